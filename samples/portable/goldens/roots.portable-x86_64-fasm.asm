format ELF64
extrn 'printf' as _printf
extrn 'sqrt' as _sqrt
public _main as 'main'

section '.text' executable align 16
align 16
_main:
    push rbx
    sub rsp, 16
    xor ebx, ebx
.L1:
    lea rsi, [_numbers]
    movsd xmm2, qword [rsi+rbx*8]
    xor r11d, r11d
    movaps xmm9, xmm2
    align 16
.L2:
    movaps xmm1, xmm2
    divsd xmm1, xmm9
    addsd xmm1, xmm9
    mulsd xmm1, qword [f64.3fe0000000000000]
    add r11, 1
    cmp r11, 30
    jge .L3
    movaps xmm9, xmm1
    jmp .L2
.L3:
    movsd [rsp], xmm1
    movsd [rsp+8], xmm2
    lea rax, [_numbers]
    movsd xmm0, qword [rax+rbx*8]
    call PLT _sqrt
    movaps xmm2, xmm0
    lea rdi, [_string.0]
    mov eax, 3
    movsd xmm0, [rsp+8]
    movsd xmm1, [rsp]
    call PLT _printf
    add rbx, 1
    cmp rbx, 4
    jl .L1
    xor eax, eax
    ..@at4_1 = $-_main
    add rsp, 16
    pop rbx
    ret
    ..@size4 = $-_main

section '.rodata' align 16
align 8
f64.3fe0000000000000:
    dq 0x3fe0000000000000

section '.rodata' align 16
align 8
_numbers:
    dq 4611686018427387904, 4621819117588971520, 4598175219545276416, 4696837146684686336
_string.0:
    db "%g: %.10f %.10f"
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
    unwind_entry 36, _main, ..@size4
    db 0,65,14,16,131,2,68,14,32,4
    dd ..@at4_1-0-5
    db 68,14,16,65,14,8,65,14,32,0
section '.note.GNU-stack'
