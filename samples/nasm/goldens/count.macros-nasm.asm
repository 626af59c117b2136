; Counts the letters, digits and blanks of its input, and finds the longest word. For x86-64 Linux.

default rel

Kind.letter equ 0
Kind.digit equ 1
Kind.blank equ 2
Kind.other equ 3
Kind.count equ 4

Tally.of_kind equ 0
Tally.longest equ 16
Tally.lines equ 20
Tally_size equ 24

extern getchar
extern printf

section .text
global main

kind_of:
    push rbp
    mov rbp, rsp
    sub rsp, 16
    mov [rbp-8], rdi
%define character rbp-8
    cmp dword [character], 'a'
    jl ..@past2_0
    cmp dword [character], 'z'
    jle ..@case2
..@past2_0:
    cmp dword [character], 'A'
    jl ..@past2_1
    cmp dword [character], 'Z'
    jle ..@case2
..@past2_1:
    cmp dword [character], '0'
    jl ..@past4_0
    cmp dword [character], '9'
    jle ..@case4
..@past4_0:
    cmp dword [character], ' '
    je ..@case6
    cmp dword [character], 9
    je ..@case6
    cmp dword [character], 10
    je ..@case6
    jmp ..@endswitch1
..@case2:
    mov eax, Kind.letter
    jmp ..@exit0
    jmp ..@endswitch1
..@case4:
    mov eax, Kind.digit
    jmp ..@exit0
    jmp ..@endswitch1
..@case6:
    mov eax, Kind.blank
    jmp ..@exit0
..@endswitch1:
    mov eax, Kind.other
    jmp ..@exit0
..@exit0:
    mov rsp, rbp
    pop rbp
    ret
%undef character

read_into:
    push rbp
    mov rbp, rsp
    sub rsp, 32
    mov [rbp-8], rbx
    mov [rbp-16], r12
    mov [rbp-24], rdi
%define tally rbp-24
    mov rbx, [tally]
    xor r12d, r12d                  ; the length of the word so far
..@loop10:
    call getchar wrt ..plt
    test eax, eax
    jl ..@done10
    cmp eax, 10
    jne ..@else13
            inc dword [rbx + Tally.lines]
..@else13:
    mov edi, eax
    call kind_of
        inc dword [rbx + 4 * rax + Tally.of_kind]
    test eax, eax
    je ..@past15
    cmp eax, Kind.digit
    jne ..@else15
..@past15:
            inc r12d
    jmp ..@endif15
..@else15:
            xor r12d, r12d
..@endif15:
    cmp r12d, dword [rbx + Tally.longest]
    jle ..@else16
            mov [rbx + Tally.longest], r12d
..@else16:
    jmp ..@loop10
..@done10:
    mov rbx, [rbp-8]
    mov r12, [rbp-16]
    mov rsp, rbp
    pop rbp
    ret
%undef tally

main:
    push rbp
    mov rbp, rsp
    sub rsp, 16
    mov [rbp-8], rbx
    lea rdi, [rel tally_of_input]
    call read_into
    mov ebx, 0
    jmp ..@test19
..@loop19:
        lea rsi, [names]
        lea rdx, [tally_of_input]
    lea rdi, [rel ..@string20_0]
    lea rsi, [rsi + 8 * rbx]
    mov edx, [rdx + 4 * rbx + Tally.of_kind]
    mov eax, 0
    call printf wrt ..plt
    add ebx, 1
..@test19:
    cmp ebx, Kind.count
    jl ..@loop19
    lea rdi, [rel ..@string21_0]
    mov esi, [tally_of_input + Tally.lines]
    mov edx, [tally_of_input + Tally.longest]
    mov eax, 0
    call printf wrt ..plt
    mov eax, 0
    jmp ..@exit17
..@exit17:
    mov rbx, [rbp-8]
    mov rsp, rbp
    pop rbp
    ret

section .data
names:  db "letters digits  blanks  others  "
tally_of_input:
    times 24 db 0

section .rodata
..@string20_0: db `%-8.8s%4d\n`, 0
..@string21_0: db `%d lines, and the longest word has %d letters\n`, 0
