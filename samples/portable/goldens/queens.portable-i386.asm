%use smartalign
alignmode p6
%macro unwind.rule 1+.nolist
    %%at equ $-unwind.proc
    [section .eh_frame]
    db 4
    dd %%at-unwind.reached
    db %1
    __SECT__
    %xdefine unwind.reached %%at
%endmacro
section .eh_frame progbits alloc align=4
..@common:
    dd 20, 0
    db 1, "zR", 0, 1, 124, 8, 1, 0x1B    ; words of 4 bytes, the return address in column 8, relative addresses
    db 0x0C, 4, 4, 0x88, 1, 0, 0         ; a proc starts with only that on the stack
extern $putchar
static $print_unsigned:function ..@size3
static $count:function ..@size5
global $main:function ..@size6
%pragma elf lprefix .L

section .text
align 16
$print_unsigned:
    %define unwind.proc $print_unsigned
    %define unwind.reached 0
    [section .eh_frame]
    dd ..@entry_end3-($-$$)-4, $+4-..@common, $print_unsigned-$-8, ..@size3
    db 0
    __SECT__
    push ebx
    unwind.rule 14, 8, 131, 2
    push esi
    unwind.rule 14, 12, 134, 3
    push edi
    unwind.rule 14, 16, 135, 4
    push ebp
    unwind.rule 14, 20, 133, 5
    sub esp, 12
    unwind.rule 12, 4, 32
    mov ebx, [esp+32]
    cmp ebx, 10
    jb near .L4
    mov ecx, -858993459
    mov eax, ebx
    mul ecx
    shr edx, 3
    cmp edx, 10
    jb near .L5
    mov edi, edx
    mov ecx, 429496730
    mov eax, edi
    mul ecx
    mov ecx, edx
    cmp ecx, 10
    jb near .L6
    mov esi, -858993459
    mov eax, ecx
    mul esi
    mov ebp, ecx
    shr edx, 3
    cmp edx, 10
    jb near .L7
    mov esi, edx
    mov ecx, 429496730
    mov eax, esi
    mul ecx
    mov [esp], edx
    call $print_unsigned
.L1:
    mov ecx, 429496730
    mov eax, esi
    mul ecx
    imul eax, edx, 10
    sub esi, eax
    lea eax, [esi+48]
    mov [esp], eax
    call $putchar
.L2:
    mov esi, -858993459
    mov ecx, ebp
    mov eax, ecx
    mul esi
    shr edx, 3
    imul eax, edx, 10
    sub ecx, eax
    lea eax, [ecx+48]
    mov [esp], eax
    call $putchar
.L3:
    mov ecx, 429496730
    mov esi, edi
    mov eax, esi
    mul ecx
    imul ecx, edx, 10
    sub esi, ecx
    lea eax, [esi+48]
    mov [esp], eax
    call $putchar
.L4:
    mov ecx, -858993459
    mov eax, ebx
    mul ecx
    shr edx, 3
    imul eax, edx, 10
    sub ebx, eax
    lea eax, [ebx+48]
    lea ecx, [esp+32]
    mov [ecx], eax
    add esp, 12
    unwind.rule 12, 4, 20
    pop ebp
    unwind.rule 12, 4, 16
    pop edi
    unwind.rule 12, 4, 12
    pop esi
    unwind.rule 12, 4, 8
    pop ebx
    unwind.rule 12, 4, 4
    jmp near $putchar
    unwind.rule 12, 4, 32
.L5:
    mov edi, edx
    jmp near .L3
.L6:
    mov ebp, ecx
    jmp near .L2
.L7:
    mov esi, edx
    jmp near .L1
    [section .eh_frame]
    align 4, db 0
    ..@entry_end3 equ $-$$
    __SECT__
    ..@size3 equ $-$print_unsigned

align 16
$count:
    %define unwind.proc $count
    %define unwind.reached 0
    [section .eh_frame]
    dd ..@entry_end5-($-$$)-4, $+4-..@common, $count-$-8, ..@size5
    db 0
    __SECT__
    push ebx
    unwind.rule 14, 8, 131, 2
    push esi
    unwind.rule 14, 12, 134, 3
    push edi
    unwind.rule 14, 16, 135, 4
    push ebp
    unwind.rule 14, 20, 133, 5
    sub esp, 44
    unwind.rule 12, 4, 64
    mov esi, [esp+64]
    mov ebx, [esp+68]
    mov edi, [esp+72]
    mov [esp+16], edi
    mov eax, [esp+76]
    mov [esp+20], eax
    cmp ebx, esi
    jne near .L1
    mov eax, 1
    jmp near .L5
.L1:
    mov edi, [esp+16]
    mov ebp, ebx
    or ebp, edi
    mov eax, [esp+20]
    or ebp, eax
    not ebp
    and ebp, esi
    test ebp, ebp
    jnz near .L2
    xor eax, eax
    jmp near .L5
.L2:
    xor eax, eax
    mov [esp+24], eax
.L3:
    mov ecx, ebp
    neg ecx
    and ecx, ebp
    xor ebp, ecx
    mov edi, ecx
    or edi, ebx
    mov eax, [esp+16]
    mov edx, ecx
    or edx, eax
    mov eax, [esp+20]
    or ecx, eax
    cmp edi, esi
    je near .L6
    shl edx, 1
    shr ecx, 1
    mov [esp], esi
    mov [esp+4], edi
    mov [esp+8], edx
    mov [esp+12], ecx
    call $count
    mov ecx, [esp+24]
.L4:
    add ecx, eax
    mov [esp+24], ecx
    test ebp, ebp
    jnz near .L3
    mov eax, [esp+24]
.L5:
    add esp, 44
    unwind.rule 12, 4, 20
    pop ebp
    unwind.rule 12, 4, 16
    pop edi
    unwind.rule 12, 4, 12
    pop esi
    unwind.rule 12, 4, 8
    pop ebx
    unwind.rule 12, 4, 4
    ret
    unwind.rule 12, 4, 64
.L6:
    mov eax, 1
    mov ecx, [esp+24]
    jmp near .L4
    [section .eh_frame]
    align 4, db 0
    ..@entry_end5 equ $-$$
    __SECT__
    ..@size5 equ $-$count

align 16
$main:
    %define unwind.proc $main
    %define unwind.reached 0
    [section .eh_frame]
    dd ..@entry_end6-($-$$)-4, $+4-..@common, $main-$-8, ..@size6
    db 0
    __SECT__
    push ebx
    unwind.rule 14, 8, 131, 2
    push esi
    unwind.rule 14, 12, 134, 3
    sub esp, 36
    unwind.rule 12, 4, 48
    mov ecx, 4
    mov esi, ecx
.L1:
    test ecx, ecx
    jl near .L7
    mov esi, ecx
    mov eax, esi
.L2:
    mov [esp], eax
    call $print_unsigned
    mov ebx, $string.0
    mov eax, 32
.L3:
    movzx eax, al
    mov [esp], eax
    call $putchar
    movzx eax, byte [ebx+1]
    add ebx, 1
    test al, al
    jne near .L3
    mov eax, 1
    mov ecx, esi
    shl eax, cl
    add eax, -1
    test eax, eax
    jne near .L8
    mov eax, 1
.L4:
    mov [esp], eax
    call $print_unsigned
    mov ebx, $string.1
    mov eax, 10
.L5:
    movzx eax, al
    mov [esp], eax
    call $putchar
    movzx eax, byte [ebx+1]
    add ebx, 1
    test al, al
    jne near .L5
    mov ecx, esi
    add ecx, 1
    mov esi, ecx
    cmp ecx, 10
    jge near .L6
    mov ecx, esi
    jmp near .L1
.L6:
    xor eax, eax
    add esp, 36
    unwind.rule 12, 4, 12
    pop esi
    unwind.rule 12, 4, 8
    pop ebx
    unwind.rule 12, 4, 4
    ret
    unwind.rule 12, 4, 48
.L7:
    mov esi, ecx
    mov eax, 45
    mov [esp], eax
    call $putchar
    mov ecx, esi
    mov eax, ecx
    neg eax
    jmp near .L2
.L8:
    mov [esp], eax
    xor eax, eax
    mov [esp+4], eax
    xor eax, eax
    mov [esp+8], eax
    xor eax, eax
    mov [esp+12], eax
    call $count
    test eax, eax
    jl near .L9
    mov ebx, eax
    jmp near .L4
.L9:
    mov ebx, eax
    mov eax, 45
    mov [esp], eax
    call $putchar
    mov eax, ebx
    neg eax
    jmp near .L4
    [section .eh_frame]
    align 4, db 0
    ..@entry_end6 equ $-$$
    __SECT__
    ..@size6 equ $-$main

section .rodata
static $string.0:data 10
$string.0:
    db " queens: "
    db 0
static $string.1:data 2
$string.1:
    db 10, 0

section .note.GNU-stack noalloc noexec nowrite progbits
