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

stack_size = 1042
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

_print_number:
    push si
    test ax, ax
    jl .L2
    mov si, ax
.L1:
    call _print_unsigned
    pop si
    ret
.L2:
    mov si, ax
    mov ax, 45
    call _putchar
    mov ax, si
    neg ax
    jmp .L1

_count:
    push si
    push di
    push bp
    sub sp, 10
    mov bp, sp
    mov di, [bp+18]
    mov si, di
    cmp dx, ax
    jne .L1
    mov ax, 1
    jmp .L4
.L1:
    mov di, dx
    or di, cx
    mov bx, si
    mov [bp+2], dx
    mov [bp+4], cx
    or di, bx
    not di
    and di, ax
    mov [bp+6], ax
    xor ax, ax
    mov [bp+8], ax
.L2:
    test di, di
    jz .L3
    mov bx, di
    neg bx
    and bx, di
    xor di, bx
    mov ax, [bp+2]
    mov dx, bx
    or dx, ax
    mov ax, [bp+4]
    mov cx, bx
    or cx, ax
    shl cx, 1
    or bx, si
    shr bx, 1
    mov [bp], bx
    mov ax, [bp+6]
    call _count
    mov bx, ax
    mov ax, [bp+8]
    add ax, bx
    mov [bp+8], ax
    jmp .L2
.L3:
    mov ax, [bp+8]
.L4:
    add sp, 10
    pop bp
    pop di
    pop si
    ret

_main:
    push si
    push bp
    push cx
    mov bp, sp
    mov cx, 4
    mov si, cx
.L1:
    mov ax, si
    call _print_number
    mov ax, _string.0
    call _print
    mov ax, 1
    mov cx, si
    shl ax, cl
    dec ax
    xor bx, bx
    mov [bp], bx
    xor dx, dx
    xor cx, cx
    call _count
    call _print_number
    mov ax, _string.1
    call _print
    mov cx, si
    inc cx
    mov si, cx
    cmp cx, 10
    jl .L1
    xor ax, ax
    pop cx
    pop bp
    pop si
    ret

; rodata
_string.0:
    db " queens: "
    db 0
_string.1:
    db 10, 0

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
zeroed_end:
