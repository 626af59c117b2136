use16
; FASM gives a long conditional jump the 386's encoding. These jump around a jmp instead.
macro reaching [name, itself, opposite] {
    macro name target \{
        if ~ target eqtype 0
            itself target
        else if target - $ - 2 >= -128 & target - $ - 2 <= 127
            itself short target
        else
            opposite short $ + 5
            jmp near target
        end if
    \}
}
reaching je,JE,JNE, jne,JNE,JE, jz,JZ,JNZ, jnz,JNZ,JZ, jc,JC,JNC, jnc,JNC,JC
reaching jb,JB,JAE, jae,JAE,JB, ja,JA,JBE, jbe,JBE,JA, jl,JL,JGE, jge,JGE,JL, jg,JG,JLE, jle,JLE,JG
reaching jnb,JNB,JB, jnae,JNAE,JAE, jna,JNA,JA, jnbe,JNBE,JBE, jnl,JNL,JL, jnge,JNGE,JGE, jng,JNG,JG, jnle,JNLE,JLE
reaching js,JS,JNS, jns,JNS,JS, jo,JO,JNO, jno,JNO,JO, jp,JP,JNP, jnp,JNP,JP, jpe,JPE,JPO, jpo,JPO,JPE

; Stops the assembly with a message if a part of the program is too large.
macro must_fit what, size, room {
    if size > room
        display 'error: ', what, ': '
        display_number size
        display ' bytes, but there is room for '
        display_number room
        display 10
    end if
    assert size <= room
}
macro display_number n {
    irp power, 100000000, 10000000, 1000000, 100000, 10000, 1000, 100, 10, 1 \{
        if n >= power
            display '0' + ((n) / power) mod 10
        end if
    \}
}

stack_size = 1036
must_fit 'the code, data and stack of a boot disk', zeroed_end + stack_size, 0x10000

org 0
    jmp 0x7C0:start
..last_sector db 63
..last_head db 1
start:
    cli                     ; an early 8088 takes interrupts right after a change of ss
    mov ax, cs
    mov ds, ax
    mov ss, ax
    xor sp, sp
    sti
    mov dh, 0
    push dx
    mov ah, 8               ; the drive's geometry
    int 0x13
    jc .first_sector
    and cl, 63
    jz .first_sector
    mov [..last_sector], cl
    mov [..last_head], dh
.first_sector:
    pop dx                  ; dh is the head, ch the cylinder and cl the sector
    mov cx, 1
    push cs
    pop es
    xor bx, bx
next_sector:
    add bh, 2
    inc cx
.wrap:
    cmp cl, [..last_sector]
    jbe .on_track
    mov cl, 1
    inc dh
.on_track:
    cmp dh, [..last_head]
    jbe .on_cylinder
    mov dh, 0
    inc ch
.on_cylinder:
    mov bp, 3               ; tries, since a floppy's motor may be starting
read_sector:
    mov ax, 0x0201
    int 0x13
    jnc advance
    mov ah, 0
    int 0x13
    dec bp
    jnz read_sector
    mov al, cl
    dec al
    jz .no_such_head
    mov [..last_sector], al
    jmp next_sector.wrap
.no_such_head:
    mov al, dh
    sub al, 1
    mov [..last_head], al
    jnc next_sector.wrap
unreadable:
    int 0x18                ; tells the BIOS that this disk does not boot
advance:
    cmp bx, zeroed_start
    jb next_sector
    cmp word [bx], 0x55AA
    jne unreadable
    cmp [bx+2], bx
    jne unreadable
    mov dh, 0
    cld
if zeroed_end > zeroed_start
    mov di, zeroed_start
    mov cx, zeroed_end - zeroed_start
    mov al, 0
    rep stosb
end if
    xchg ax, dx
    call _main
finish:
    mov ah, 0x4C
    int 0x15
    sti
halted:
    hlt
    jmp halted

    db 510 - $ dup 0
    dw 0xAA55

_putchar:
    mov ah, 0
    push ax
    cmp al, 10
    jne .show
    mov al, 13
    call _putchar
    mov al, 10
.show:
    mov ah, 0x0E
    mov bx, 7
    push bp                 ; some BIOSes lose it when they scroll
    int 0x10
    pop bp
    pop ax
    ret

_getchar:
    mov ah, 0
    int 0x16
    cmp ax, -1              ; no key, but the harness's end of input
    je .done
    cmp ax, 0x1C0D
    jne .plain
    mov al, 10
.plain:
    mov ah, 0
.done:
    ret

; text
_print:
    push si
    mov si, ax
.L1:
    mov al, [si]
    mov ah, 0
    test al, al
    je .L2
    call _putchar
    inc si
    jmp .L1
.L2:
    pop si
    ret

_print_unsigned:
    push si
    cmp ax, 10
    jb .L2
    mov si, ax
    mov cx, 10
    xor dx, dx
    div cx
    call _print_unsigned
.L1:
    mov bx, 10
    mov ax, si
    xor dx, dx
    div bx
    mov ax, dx
    add ax, 48
    call _putchar
    pop si
    ret
.L2:
    mov si, ax
    jmp .L1

_fail:
    cmp word [_problem], 0
    jne .L1
    mov word [_problem], ax
.L1:
    xor ax, ax
    ret

_add:
    add ax, dx
    ret

_subtract:
    sub ax, dx
    ret

_multiply:
    mov cx, dx
    mul cx
    ret

_divide:
    test dx, dx
    je .L1
    mov bx, dx
    cmp bx, 1
    je .L2
    cwd
    idiv bx
.L2:
    ret
.L1:
    mov ax, _string.0
    call _fail
    ret

_remainder:
    push si
    push di
    mov si, dx
    mov di, ax
    call _divide
    mul si
    mov bx, ax
    mov ax, di
    sub ax, bx
    pop di
    pop si
    ret

_power:
    push si
    push di
    mov si, ax
    test dx, dx
    jl .L6
    mov ax, 1
    mov cx, ax
    mov bx, dx
.L1:
    test bx, bx
    jz .L4
    mov ax, bx
    and ax, 1
    test ax, ax
    jnz .L2
    mov ax, si
    mov di, cx
    mov cx, si
    jmp .L3
.L2:
    mov ax, cx
    mov cx, si
    mul cx
    mov di, ax
    mov ax, cx
.L3:
    mul cx
    sar bx, 1
    mov si, ax
    mov cx, di
    jmp .L1
.L4:
    mov ax, cx
.L5:
    pop di
    pop si
    ret
.L6:
    mov ax, _string.1
    call _fail
    jmp .L5

_find_operator:
    push si
    xor bx, bx
    mov dx, _operators
    mov si, dx
.L1:
    cmp al, byte [si]
    je .L3
    inc bx
    mov dx, si
    add dx, 6
    cmp bx, 6
    jge .L2
    mov si, dx
    jmp .L1
.L2:
    xor ax, ax
    jmp .L4
.L3:
    mov ax, si
.L4:
    pop si
    ret

_entry_for:
    push si
    push di
    push bp
    push cx
    mov bp, sp
    mov di, ax
    test dx, dx
    jle .L8
    mov si, dx
    mov ax, 5381
    xor bx, bx
.L1:
    mov cx, 33
    mul cx
    mov [bp], ax
    mov al, [bx+di]
    mov ah, 0
    mov dx, [bp]
    xor dx, ax
    mov [bp], dx
    inc bx
    mov cx, si
    cmp bx, cx
    jge .L2
    mov si, cx
    mov ax, [bp]
    jmp .L1
.L2:
    mov dx, [bp]
.L3:
    mov ax, dx
    and ax, 63
    mov bx, 18
    mul bx
    mov si, ax
    add si, _variables
    cmp byte [si+15], 0
    je .L9
    test cx, cx
    jle .L5
    xor bx, bx
.L4:
    mov al, [bx+si]
    cmp al, byte [bx+di]
    jne .L10
    inc bx
    cmp bx, cx
    jl .L4
.L5:
    mov al, [si+15]
    mov bx, si
    mov ah, 0
    cmp ax, cx
    je .L11
    mov dx, [bp]
.L6:
    mov dx, [bp]
    inc dx
    mov [bp], dx
    jmp .L3
.L7:
    pop cx
    pop bp
    pop di
    pop si
    ret
.L8:
    mov si, dx
    mov ax, 5381
    mov [bp], ax
    mov cx, si
    jmp .L2
.L9:
    mov ax, si
    jmp .L7
.L10:
    mov dx, [bp]
    jmp .L6
.L11:
    mov ax, bx
    jmp .L7

_peek:
    mov bx, [_cursor]
.L1:
    mov al, [bx]
    cmp al, 32
    jne .L2
    inc bx
    mov word [_cursor], bx
    jmp .L1
.L2:
    mov ah, 0
    ret

_take:
    push si
    mov si, ax
    call _peek
    mov dx, si
    cmp al, dl
    mov ax, 0
    jne .L1
    inc ax
.L1:
    add word [_cursor], ax
    pop si
    ret

_take_name:
    call _peek
    mov cx, [_cursor]
    mov bx, cx
.L1:
    mov al, [bx]
    or ax, 32
    add ax, -97
    cmp al, 26
    jae .L2
    inc bx
    mov word [_cursor], bx
    jmp .L1
.L2:
    mov ax, bx
    sub ax, cx
    cmp ax, 15
    jg .L3
    ret
.L3:
    mov ax, _string.4
    call _fail
    ret

_expression:
    push si
    push di
    push bp
    push cx
    mov bp, sp
    mov di, ax
    mov ax, 45
    call _take
    test ax, ax
    jz .L1
    mov ax, 3
    call _expression
    neg ax
    mov [bp], ax
    jmp .L8
.L1:
    mov ax, 40
    call _take
    test ax, ax
    jz .L2
    mov ax, 1
    call _expression
    mov [bp], ax
    mov ax, 41
    call _take
    test ax, ax
    jne .L8
    jmp .L11
.L2:
    call _peek
    add ax, -48
    cmp al, 10
    jae .L4
    mov bx, [_cursor]
    mov cx, 10
    xor ax, ax
    mov [bp], ax
.L3:
    mov al, [bx]
    add ax, -48
    cmp al, 10
    jae .L8
    mov si, ax
    mov ax, [bp]
    mul cx
    mov dx, ax
    mov ax, si
    mov ah, 0
    add dx, ax
    inc bx
    mov word [_cursor], bx
    mov [bp], dx
    jmp .L3
.L4:
    call _take_name
    mov dx, ax
    mov ax, [_cursor]
    mov si, dx
    sub ax, si
    call _entry_for
    test si, si
    je .L6
    mov bx, ax
    cmp byte [bx+15], 0
    je .L5
    mov ax, [bx+16]
    mov [bp], ax
    jmp .L8
.L5:
    mov ax, _string.7
    jmp .L7
.L6:
    mov ax, _string.6
.L7:
    call _fail
    mov [bp], ax
.L8:
    call _peek
    mov ah, 0
    call _find_operator
    mov bx, ax
.L9:
    test bx, bx
    jz .L12
    mov ax, di
    cmp al, byte [bx+1]
    ja .L13
    mov di, ax
    inc word [_cursor]
    mov si, [bx+4]
    mov al, [bx+2]
    mov ah, 0
    call _expression
    mov dx, ax
    mov ax, [bp]
    call si
    mov si, ax
    call _peek
    mov ah, 0
    call _find_operator
    mov bx, ax
    mov [bp], si
    jmp .L9
.L10:
    pop cx
    pop bp
    pop di
    pop si
    ret
.L11:
    mov ax, _string.5
    call _fail
    jmp .L8
.L12:
    mov ax, [bp]
    jmp .L10
.L13:
    mov ax, [bp]
    jmp .L10

_main:
    push si
    push di
    push bp
    push cx
    push cx
    mov bp, sp
.L1:
    call _getchar
    xor si, si
.L2:
    cmp ax, 10
    je .L5
    cmp ax, -1
    je .L5
    cmp si, 127
    je .L3
    mov byte [_line+si], al
    inc si
    jmp .L4
.L3:
    mov ax, _string.3
    call _fail
.L4:
    call _getchar
    jmp .L2
.L5:
    mov byte [_line+si], 0
    mov word [_cursor], _line
    test si, si
    jg .L6
    cmp ax, -1
    je .L18
.L6:
    call _take_name
    mov [bp], ax
    mov si, [_cursor]
    sub si, ax
    test ax, ax
    jne .L19
.L7:
    mov word [_cursor], _line
    xor ax, ax
    mov [bp], ax
.L8:
    mov ax, 1
    call _expression
    mov [bp+2], ax
    call _peek
    test al, al
    jne .L13
    mov ax, [bp]
    test ax, ax
    jle .L14
    cmp word [_problem], 0
    jne .L14
    mov ax, si
    mov dx, [bp]
    call _entry_for
    mov di, ax
    cmp byte [di+15], 0
    jne .L21
    mov ax, [_variable_count]
    cmp ax, 63
    je .L12
    inc ax
    mov word [_variable_count], ax
    xor bx, bx
.L9:
    mov al, [bx+si]
    mov byte [bx+di], al
    inc bx
    mov ax, [bp]
    cmp bx, ax
    jge .L10
    mov [bp], ax
    jmp .L9
.L10:
    mov byte [di+15], al
    mov ax, [bp+2]
.L11:
    mov word [di+16], ax
    mov [bp+2], ax
    jmp .L14
.L12:
    mov ax, _string.2
    call _fail
    jmp .L14
.L13:
    mov ax, _string.8
    call _fail
.L14:
    mov ax, _line
    call _print
    mov bx, [_problem]
    test bx, bx
    jz .L15
    mov ax, _string.9
    call _print
    mov ax, [_problem]
    call _print
    jmp .L17
.L15:
    mov ax, _string.10
    call _print
    mov ax, [bp+2]
    test ax, ax
    jl .L20
    mov ax, [bp+2]
.L16:
    call _print_unsigned
.L17:
    mov ax, _string.11
    call _print
    mov word [_problem], 0
    jmp .L1
.L18:
    xor ax, ax
    pop cx
    pop cx
    pop bp
    pop di
    pop si
    ret
.L19:
    mov ax, 61
    call _take
    test ax, ax
    jne .L8
    jmp .L7
.L20:
    mov ax, 45
    call _putchar
    mov ax, [bp+2]
    neg ax
    mov [bp+2], ax
    jmp .L16
.L21:
    mov ax, [bp+2]
    jmp .L11

; rodata
_string.0:
    db "division by zero"
    db 0
_string.1:
    db "negative exponent"
    db 0
_string.2:
    db "too many variables"
    db 0
_string.3:
    db "the line is too long"
    db 0
_string.4:
    db "the name is too long"
    db 0
_string.5:
    db "a bracket is never closed"
    db 0
_string.6:
    db "expected a number"
    db 0
_string.7:
    db "unknown variable"
    db 0
_string.8:
    db "expected an operator"
    db 0
_string.9:
    db "  ! "
    db 0
_string.10:
    db "  -> "
    db 0
_string.11:
    db 10, 0

; relro
align 2
_operators:
    db 43, 1, 2
    db 1 dup 0
    dw _add
    db 45, 1, 2
    db 1 dup 0
    dw _subtract
    db 42, 2, 3
    db 1 dup 0
    dw _multiply
    db 47, 2, 3
    db 1 dup 0
    dw _divide
    db 37, 2, 3
    db 1 dup 0
    dw _remainder
    db 94, 3, 3
    db 1 dup 0
    dw _power

; end of the image
image_end:
    db (-$) and 511 dup 0
.mark:
    dw 0x55AA, .mark and 0xFFFF
; A BIOS does not read a hard disk of less than one cylinder.
if $ < 16 * 63 * 512
    rb 16 * 63 * 512 - $ - 1
    db 0
end if
org .mark
zeroed_start:
; bss
align 2
_problem:
    rb 2
align 2
_variables:
    rb 1152
align 2
_variable_count:
    rb 2
_line:
    rb 128
align 2
_cursor:
    rb 2

zeroed_end:
