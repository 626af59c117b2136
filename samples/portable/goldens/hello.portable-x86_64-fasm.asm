format ELF64
extrn 'putchar' as _putchar
public _main as 'main'

section '.text' executable align 16
align 16
_print_unsigned:
    push rbx
    push rbp
    sub rsp, 24
    mov rbx, rdi
    cmp rbx, 10
    jb .L4
    mov rdi, -3689348814741910323
    mov rax, rbx
    mul rdi
    mov rbp, rdx
    shr rbp, 3
    cmp rbp, 10
    jb .L3
    mov rcx, 1844674407370955162
    mov rax, rbp
    mul rcx
    mov [rsp+8], rdx
    cmp rdx, 10
    jb .L2
    mov rcx, -3689348814741910323
    mov rax, [rsp+8]
    mul rcx
    shr rdx, 3
    cmp rdx, 10
    jb .L5
    mov [rsp], rdx
    mov rcx, 1844674407370955162
    mov rax, [rsp]
    mul rcx
    mov rdi, rdx
    call _print_unsigned
.L1:
    mov rcx, 1844674407370955162
    mov r8, [rsp]
    mov rax, r8
    mul rcx
    imul rax, rdx, 10
    sub r8, rax
    lea rdi, [r8+48]
    call PLT _putchar
.L2:
    mov rcx, -3689348814741910323
    mov r10, [rsp+8]
    mov rax, r10
    mul rcx
    shr rdx, 3
    imul rax, rdx, 10
    sub r10, rax
    lea rdi, [r10+48]
    call PLT _putchar
.L3:
    mov rcx, 1844674407370955162
    mov rax, rbp
    mul rcx
    imul rcx, rdx, 10
    mov rsi, rbp
    sub rsi, rcx
    lea rdi, [rsi+48]
    call PLT _putchar
.L4:
    mov r11, -3689348814741910323
    mov rax, rbx
    mul r11
    shr rdx, 3
    imul rax, rdx, 10
    mov rcx, rbx
    sub rcx, rax
    lea rdi, [rcx+48]
    ..@at3_1 = $-_print_unsigned
    add rsp, 24
    pop rbp
    pop rbx
    jmp PLT _putchar
.L5:
    mov [rsp], rdx
    jmp .L1
    ..@size3 = $-_print_unsigned

align 16
_print_number:
    sub rsp, 8
    test rdi, rdi
    jl .L2
.L1:
    ..@at4_1 = $-_print_number
    add rsp, 8
    jmp _print_unsigned
.L2:
    mov [rsp], rdi
    mov edi, 45
    call PLT _putchar
    mov rdi, [rsp]
    neg rdi
    jmp .L1
    ..@size4 = $-_print_number

align 16
_main:
    push rbx
    lea rbx, [_string.0]
    mov esi, 72
.L1:
    movzx edi, sil
    call PLT _putchar
    movzx esi, byte [rbx+1]
    add rbx, 1
    test sil, sil
    jne .L1
    xor eax, eax
    ..@at5_1 = $-_main
    pop rbx
    ret
    ..@size5 = $-_main

section '.rodata' align 16
_string.0:
    db "Hello, world!"
    db 10, 0

macro unwind_entry length, start, size {
    dd length
    db 0, 0, 0
    call start+4
    store dword $-8-..@common at $-8
    dd size
}
section '.eh_frame' align 4
..@common:
    dd 20, 0
    db 1, "zR", 0, 1, 120, 16, 1, 27, 12, 7, 8, 144, 1, 0, 0
    unwind_entry 44, _print_unsigned, ..@size3
    db 0,65,14,16,131,2,65,14,24,134,3,68,14,48,4
    dd ..@at3_1-0-6
    db 68,14,24,65,14,16,65,14,8,65,14,48,0
    unwind_entry 28, _print_number, ..@size4
    db 0,68,14,16,4
    dd ..@at4_1-0-4
    db 68,14,8,65,14,16,0
    unwind_entry 32, _main, ..@size5
    db 0,65,14,16,131,2,4
    dd ..@at5_1-0-1
    db 65,14,8,65,14,16,0,0,0
section '.note.GNU-stack'
