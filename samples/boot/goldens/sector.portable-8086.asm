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

stack_size = 1032
must_fit 'the code and data of a boot sector', image_end - 0x7C00, 510
must_fit 'the zeroed data of a boot sector', zeroed_end - zeroed_start, 0x10000 - 0x7E00 - 256
must_fit 'the stack of a boot sector', stack_size, 0x7C00 - 0x500

org 0x7C00
    xor ax, ax
    mov ds, ax
    mov es, ax
    mov ss, ax
    mov sp, 0x7C00
    jmp 0:start
start:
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

; text
_put:
    mov ah, 0
    or ax, 3584
    mov bx, 7
    int 0x10
    ret

_print:
    push si
    mov si, ax
.L1:
    mov al, [si]
    test al, al
    je .L2
    mov ah, 0
    call _put
    inc si
    jmp .L1
.L2:
    pop si
    ret

_main:
    push si
    push di
    mov si, ax
    mov ax, _string.1
    call _print
    and si, 255
    mov cx, 12
    mov di, cx
.L1:
    mov bx, si
    shr bx, cl
    mov di, cx
    and bx, 15
    mov al, [_string.0+bx]
    mov ah, 0
    call _put
    mov cx, di
    add cx, -4
    cmp cx, -4
    jg .L1
    mov ax, _string.2
    call _print
    xor ax, ax
    pop di
    pop si
    ret

; rodata
_string.0:
    db "0123456789ABCDEF"
    db 0
_string.1:
    db "Booted from drive "
    db 0
_string.2:
    db 13, 10, 0

; end of the image
image_end:
if $ < 0x7DFE
    db 0x7DFE - $ dup 0
end if
    dw 0xAA55
zeroed_start:
zeroed_end:
