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

stack_size = 1040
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

_append:
    push si
    mov bx, ax
    mov ax, dx
    mov si, [bx]
    cmp si, 4096
    jge .L1
    mov byte [bx+si+2], al
    inc word [bx]
.L1:
    pop si
    ret

_checksum:
    push si
    push di
    mov si, ax
    mov dx, [si]
    test dx, dx
    jle .L6
    xor ax, ax
    mov cx, ax
    xor bx, bx
.L1:
    mov al, [bx+si+2]
    mov ah, 0
    mov ah, al
    mov al, 0
    mov di, ax
    mov ax, cx
    mov cx, di
    xor ax, cx
    xor cx, cx
.L2:
    mov di, ax
    and di, -32768
    test di, di
    jz .L3
    shl ax, 1
    xor ax, 4129
    jmp .L4
.L3:
    shl ax, 1
.L4:
    inc cx
    cmp cx, 8
    jl .L2
    inc bx
    cmp bx, dx
    jge .L5
    mov cx, ax
    jmp .L1
.L5:
    pop di
    pop si
    ret
.L6:
    xor ax, ax
    jmp .L5

_put_bits:
    push si
    push di
    push bp
    push cx
    mov bp, sp
    mov si, ax
    dec dx
    cmp dx, -1
    jle .L3
    mov [bp], dx
.L1:
    test word [_position], 7
    jz .L4
.L2:
    mov bx, [_packed]
    add bx, _packed
    mov cx, [bp]
    mov ax, si
    shr ax, cl
    and ax, 1
    mov dx, [_position]
    mov di, dx
    and di, 7
    mov cx, 7
    sub cx, di
    shl al, cl
    or byte [bx+1], al
    inc dx
    mov word [_position], dx
    mov cx, [bp]
    dec cx
    cmp cx, -1
    jle .L3
    mov [bp], cx
    jmp .L1
.L3:
    pop cx
    pop bp
    pop di
    pop si
    ret
.L4:
    mov ax, _packed
    xor dx, dx
    call _append
    jmp .L2

_get_bits:
    push si
    push di
    push bp
    push cx
    mov bp, sp
    test ax, ax
    jle .L3
    mov di, ax
    xor ax, ax
    mov [bp], ax
    xor bx, bx
.L1:
    shl ax, 1
    mov [bp], ax
    mov dx, [_position]
    mov si, dx
    shr si, 1
    shr si, 1
    shr si, 1
    mov al, [_packed+2+si]
    mov si, dx
    and si, 7
    mov cx, 7
    sub cx, si
    shr al, cl
    and ax, 1
    mov ah, 0
    mov cx, [bp]
    or cx, ax
    mov [bp], cx
    inc dx
    mov word [_position], dx
    inc bx
    mov ax, di
    cmp bx, ax
    jge .L4
    mov di, ax
    mov ax, [bp]
    jmp .L1
.L2:
    pop cx
    pop bp
    pop di
    pop si
    ret
.L3:
    xor ax, ax
    mov [bp], ax
    jmp .L2
.L4:
    mov ax, [bp]
    jmp .L2

_clear_tree:
    xor ax, ax
.L1:
    mov bx, ax
    shl bx, 1
    shl bx, 1
    shl bx, 1
    mov word [_nodes+bx], 0
    mov word [_nodes+2+bx], -1
    inc ax
    cmp ax, 578
    jl .L1
    mov word [_node_count], 289
    ret

_lightest_orphan:
    push si
    mov bx, [_node_count]
    test bx, bx
    jle .L4
    mov ax, -1
    xor dx, dx
.L1:
    mov si, dx
    shl si, 1
    shl si, 1
    shl si, 1
    mov cx, [_nodes+si]
    test cx, cx
    jle .L2
    cmp word [_nodes+2+si], -1
    jne .L2
    cmp ax, -1
    je .L5
    mov si, ax
    shl si, 1
    shl si, 1
    shl si, 1
    cmp cx, word [_nodes+si]
    jge .L2
    mov ax, dx
.L2:
    inc dx
    cmp dx, bx
    jl .L1
.L3:
    pop si
    ret
.L4:
    mov ax, -1
    jmp .L3
.L5:
    mov ax, dx
    jmp .L2

_put_tree:
    push si
    mov si, ax
    mov bx, si
.L1:
    cmp bx, 289
    mov ax, 0
    jge .L3
    inc ax
.L3:
    mov si, bx
    mov dx, 1
    call _put_bits
    mov ax, si
    cmp ax, 289
    jl .L2
    mov si, ax
    shl si, 1
    shl si, 1
    shl si, 1
    mov ax, [_nodes+4+si]
    call _put_tree
    mov ax, [_nodes+6+si]
    mov bx, ax
    jmp .L1
.L2:
    mov dx, 9
    call _put_bits
    pop si
    ret

_get_tree:
    push si
    push di
    push bp
    push cx
    push cx
    mov bp, sp
    mov ax, 1
    call _get_bits
    test ax, ax
    jnz .L4
    mov bx, [_node_count]
    mov ax, bx
    inc ax
    mov word [_node_count], ax
    mov di, bx
    shl di, 1
    shl di, 1
    shl di, 1
    mov [bp+2], bx
    add di, _nodes
    mov [bp], di
    xor di, di
.L1:
    mov si, di
    shl si, 1
    call _get_tree
    mov bx, si
    mov si, [bp]
    mov word [bx+si+4], ax
    inc di
    cmp di, 2
    jge .L2
    mov [bp], si
    jmp .L1
.L2:
    mov ax, [bp+2]
.L3:
    pop cx
    pop cx
    pop bp
    pop di
    pop si
    ret
.L4:
    mov ax, 9
    call _get_bits
    jmp .L3

_put_code:
    push si
    push di
    mov bx, ax
    shl bx, 1
    shl bx, 1
    shl bx, 1
    mov di, ax
    mov si, [_nodes+2+bx]
    cmp si, -1
    jne .L2
.L1:
    pop di
    pop si
    ret
.L2:
    mov ax, si
    call _put_code
    shl si, 1
    shl si, 1
    shl si, 1
    mov ax, di
    cmp ax, word [_nodes+6+si]
    mov ax, 0
    jne .L3
    inc ax
.L3:
    mov dx, 1
    call _put_bits
    jmp .L1

_describe:
    push si
    push di
    mov si, dx
    call _print
    mov ax, [si]
    test ax, ax
    jl .L2
    mov di, ax
.L1:
    call _print_unsigned
    mov ax, _string.0
    call _print
    mov ax, si
    call _checksum
    call _print_unsigned
    mov ax, _string.1
    call _print
    pop di
    pop si
    ret
.L2:
    mov di, ax
    mov ax, 45
    call _putchar
    mov ax, di
    neg ax
    jmp .L1

_main:
    push si
    push di
    push bp
    sub sp, 8
    mov bp, sp
    xor si, si
.L1:
    call _getchar
    cmp ax, -1
    je .L2
    mov dx, ax
    mov dh, 0
    mov ax, _original
    call _append
    inc si
    cmp si, 2048
    jl .L1
.L2:
    mov ax, [_original]
    mov [bp], ax
    xor dx, dx
    mov [bp+6], dx
    xor si, si
    mov [bp+4], si
.L3:
    cmp si, ax
    jge .L9
    mov dx, [bp+6]
    mov [bp], ax
    mov di, dx
    shl di, 1
    shl di, 1
    add di, _tokens
    mov [bp+2], di
    mov al, [_original+2+si]
    mov [bp+4], si
    mov ah, 0
    mov word [di], ax
    mov dx, 1
    mov cx, 1
    mov bx, [bp+4]
.L4:
    cmp cx, bx
    jg .L23
    mov bx, [bp+4]
    mov si, bx
    sub si, cx
    add si, _original
    xor bx, bx
.L5:
    cmp bx, 34
    jge .L6
    mov ax, [bp+4]
    mov di, bx
    add di, ax
    cmp di, word [_original]
    jge .L6
    mov al, [bx+si+2]
    cmp al, byte [_original+2+di]
    jne .L6
    inc bx
    jmp .L5
.L6:
    cmp bx, 3
    jl .L7
    cmp bx, dx
    jle .L7
    mov dx, bx
    add dx, 254
    mov di, [bp+2]
    mov word [di], dx
    mov word [di+2], cx
    mov dx, bx
.L7:
    inc cx
    cmp cx, 1024
    jge .L24
    mov bx, [bp+4]
    jmp .L4
.L8:
    mov cx, [bp+4]
    add cx, dx
    mov dx, [bp+6]
    mov [bp+4], cx
    inc dx
    mov [bp+6], dx
    mov si, [bp+4]
    mov ax, [bp]
    jmp .L3
.L9:
    mov dx, [bp+6]
    mov bx, dx
    shl bx, 1
    shl bx, 1
    mov word [_tokens+bx], 256
    inc dx
    mov [bp+6], dx
    call _clear_tree
    mov ax, [bp+6]
    test ax, ax
    jle .L25
    xor bx, bx
.L10:
    mov si, bx
    shl si, 1
    shl si, 1
    mov si, [_tokens+si]
    shl si, 1
    shl si, 1
    shl si, 1
    inc word [_nodes+si]
    inc bx
    cmp bx, ax
    jge .L26
    mov [bp+6], ax
    jmp .L10
.L11:
    call _lightest_orphan
    mov di, ax
    shl di, 1
    shl di, 1
    shl di, 1
    mov [bp], ax
    add di, _nodes
    mov bx, [_node_count]
    mov word [di+2], bx
    call _lightest_orphan
    cmp ax, -1
    je .L12
    mov bx, ax
    shl bx, 1
    shl bx, 1
    shl bx, 1
    mov cx, ax
    mov ax, bx
    mov bx, [_node_count]
    mov si, ax
    mov word [_nodes+2+si], bx
    mov si, bx
    shl si, 1
    shl si, 1
    shl si, 1
    mov dx, [di]
    mov di, ax
    add dx, word [_nodes+di]
    mov word [_nodes+si], dx
    mov ax, [bp]
    mov word [_nodes+4+si], ax
    mov ax, cx
    mov word [_nodes+6+si], ax
    inc bx
    mov word [_node_count], bx
    jmp .L11
.L12:
    mov ax, [bp]
    mov word [di+2], -1
    call _put_tree
    mov di, [bp+6]
    test di, di
    jle .L15
    xor di, di
.L13:
    mov si, di
    shl si, 1
    shl si, 1
    mov ax, [_tokens+si]
    call _put_code
    cmp word [_tokens+si], 256
    ja .L22
.L14:
    inc di
    mov bx, [bp+6]
    cmp di, bx
    jl .L13
.L15:
    mov word [_position], 0
    call _clear_tree
    call _get_tree
    mov [bp+6], ax
.L16:
    mov bx, [bp+6]
.L17:
    cmp bx, 289
    jl .L18
    shl bx, 1
    shl bx, 1
    shl bx, 1
    add bx, _nodes
    mov di, bx
    mov ax, 1
    call _get_bits
    mov si, ax
    shl si, 1
    mov bx, di
    mov bx, [bx+si+4]
    jmp .L17
.L18:
    cmp bx, 256
    je .L21
    cmp bx, 256
    jge .L19
    mov dx, bx
    mov dh, 0
    mov ax, _restored
    call _append
    jmp .L16
.L19:
    mov di, bx
    mov si, [_restored]
    mov ax, 10
    call _get_bits
    sub si, ax
    mov bx, di
    mov di, si
    add di, bx
    add di, -254
    cmp si, di
    jge .L16
.L20:
    mov al, [_restored+2+si]
    mov dx, ax
    mov dh, 0
    mov ax, _restored
    call _append
    inc si
    cmp si, di
    jl .L20
    jmp .L16
.L21:
    mov ax, _string.2
    mov dx, _original
    call _describe
    mov ax, _string.3
    mov dx, _packed
    call _describe
    mov ax, _string.4
    mov dx, _restored
    call _describe
    mov ax, _original
    call _checksum
    mov di, ax
    mov ax, _restored
    call _checksum
    mov bx, di
    cmp bx, ax
    mov ax, 0
    je .L27
    inc ax
.L27:
    add sp, 8
    pop bp
    pop di
    pop si
    ret
.L22:
    mov ax, [_tokens+2+si]
    mov dx, 10
    call _put_bits
    jmp .L14
.L23:
    mov cx, [bp+4]
    jmp .L8
.L24:
    mov cx, [bp+4]
    jmp .L8
.L25:
    mov [bp+6], ax
    jmp .L11
.L26:
    mov [bp+6], ax
    jmp .L11

; rodata
_string.0:
    db " bytes, CRC "
    db 0
_string.1:
    db 10, 0
_string.2:
    db "original: "
    db 0
_string.3:
    db "packed:   "
    db 0
_string.4:
    db "restored: "
    db 0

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
_original:
    rb 4098
align 2
_packed:
    rb 4098
align 2
_restored:
    rb 4098
align 2
_position:
    rb 2
align 2
_tokens:
    rb 16388
align 2
_nodes:
    rb 4624
align 2
_node_count:
    rb 2

zeroed_end:
