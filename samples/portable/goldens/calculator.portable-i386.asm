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
extern $getchar
static $print_unsigned:function ..@size3
static $fail:function ..@size6
static $add:function ..@size7
static $subtract:function ..@size8
static $multiply:function ..@size9
static $divide:function ..@size10
static $remainder:function ..@size11
static $power:function ..@size12
static $entry_for:function ..@size18
static $take_name:function ..@size26
static $operand:function ..@size27
static $expression:function ..@size28
global $main:function ..@size30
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
$fail:
    %define unwind.proc $fail
    %define unwind.reached 0
    [section .eh_frame]
    dd ..@entry_end6-($-$$)-4, $+4-..@common, $fail-$-8, ..@size6
    db 0
    __SECT__
    mov ecx, [esp+4]
    cmp dword [$problem], 0
    jne near .L1
    mov [$problem], ecx
.L1:
    xor eax, eax
    ret
    [section .eh_frame]
    align 4, db 0
    ..@entry_end6 equ $-$$
    __SECT__
    ..@size6 equ $-$fail

align 16
$add:
    %define unwind.proc $add
    %define unwind.reached 0
    [section .eh_frame]
    dd ..@entry_end7-($-$$)-4, $+4-..@common, $add-$-8, ..@size7
    db 0
    __SECT__
    mov edx, [esp+4]
    mov eax, [esp+8]
    add eax, edx
    ret
    [section .eh_frame]
    align 4, db 0
    ..@entry_end7 equ $-$$
    __SECT__
    ..@size7 equ $-$add

align 16
$subtract:
    %define unwind.proc $subtract
    %define unwind.reached 0
    [section .eh_frame]
    dd ..@entry_end8-($-$$)-4, $+4-..@common, $subtract-$-8, ..@size8
    db 0
    __SECT__
    mov eax, [esp+4]
    mov edx, [esp+8]
    sub eax, edx
    ret
    [section .eh_frame]
    align 4, db 0
    ..@entry_end8 equ $-$$
    __SECT__
    ..@size8 equ $-$subtract

align 16
$multiply:
    %define unwind.proc $multiply
    %define unwind.reached 0
    [section .eh_frame]
    dd ..@entry_end9-($-$$)-4, $+4-..@common, $multiply-$-8, ..@size9
    db 0
    __SECT__
    mov eax, [esp+4]
    mov edx, [esp+8]
    imul eax, edx
    ret
    [section .eh_frame]
    align 4, db 0
    ..@entry_end9 equ $-$$
    __SECT__
    ..@size9 equ $-$multiply

align 16
$divide:
    %define unwind.proc $divide
    %define unwind.reached 0
    [section .eh_frame]
    dd ..@entry_end10-($-$$)-4, $+4-..@common, $divide-$-8, ..@size10
    db 0
    __SECT__
    mov eax, [esp+4]
    mov ecx, [esp+8]
    test ecx, ecx
    jne near .L2
    cmp dword [$problem], 0
    jne near .L1
    mov dword [$problem], $string.0
.L1:
    xor eax, eax
    ret
.L2:
    cdq
    idiv ecx
    ret
    [section .eh_frame]
    align 4, db 0
    ..@entry_end10 equ $-$$
    __SECT__
    ..@size10 equ $-$divide

align 16
$remainder:
    %define unwind.proc $remainder
    %define unwind.reached 0
    [section .eh_frame]
    dd ..@entry_end11-($-$$)-4, $+4-..@common, $remainder-$-8, ..@size11
    db 0
    __SECT__
    push ebx
    unwind.rule 14, 8, 131, 2
    mov eax, [esp+8]
    mov ebx, eax
    mov ecx, [esp+12]
    test ecx, ecx
    jne near .L1
    cmp dword [$problem], 0
    jne near .L3
    mov dword [$problem], $string.0
    xor eax, eax
    jmp near .L2
.L1:
    mov eax, ebx
    cdq
    idiv ecx
.L2:
    imul eax, ecx
    mov ecx, eax
    mov eax, ebx
    sub eax, ecx
    pop ebx
    unwind.rule 12, 4, 4
    ret
    unwind.rule 12, 4, 8
.L3:
    xor eax, eax
    jmp near .L2
    [section .eh_frame]
    align 4, db 0
    ..@entry_end11 equ $-$$
    __SECT__
    ..@size11 equ $-$remainder

align 16
$power:
    %define unwind.proc $power
    %define unwind.reached 0
    [section .eh_frame]
    dd ..@entry_end12-($-$$)-4, $+4-..@common, $power-$-8, ..@size12
    db 0
    __SECT__
    push ebx
    unwind.rule 14, 8, 131, 2
    push esi
    unwind.rule 14, 12, 134, 3
    mov ecx, [esp+12]
    mov edx, [esp+16]
    test edx, edx
    jl near .L4
    test edx, edx
    jnz near .L1
    mov eax, 1
    jmp near .L3
.L1:
    mov eax, 1
    align 32
.L2:
    mov ebx, edx
    and ebx, 1
    mov esi, eax
    imul esi, ecx
    test ebx, ebx
    cmovnz eax, esi
    imul ecx, ecx
    sar edx, 1
    test edx, edx
    jnz near .L2
.L3:
    pop esi
    unwind.rule 12, 4, 8
    pop ebx
    unwind.rule 12, 4, 4
    ret
    unwind.rule 12, 4, 12
.L4:
    lea eax, [esp+12]
    mov dword [eax], $string.1
    pop esi
    unwind.rule 12, 4, 8
    pop ebx
    unwind.rule 12, 4, 4
    jmp near $fail
    unwind.rule 12, 4, 12
    [section .eh_frame]
    align 4, db 0
    ..@entry_end12 equ $-$$
    __SECT__
    ..@size12 equ $-$power

align 16
$entry_for:
    %define unwind.proc $entry_for
    %define unwind.reached 0
    [section .eh_frame]
    dd ..@entry_end18-($-$$)-4, $+4-..@common, $entry_for-$-8, ..@size18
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
    mov ebp, [esp+20]
    mov ecx, [esp+24]
    test ecx, ecx
    jle near .L8
    mov edx, 5381
    xor eax, eax
    align 32
.L1:
    imul edx, edx, 33
    movzx esi, byte [eax+ebp]
    xor edx, esi
    add eax, 1
    cmp eax, ecx
    jl near .L1
.L2:
    mov eax, edx
    and eax, 63
    imul eax, eax, 20
    cmp byte [eax+$variables+15], 0
    je near .L7
.L3:
    test ecx, ecx
    jle near .L5
    mov esi, eax
    add esi, $variables
    xor edi, edi
    align 32
.L4:
    movzx ebx, byte [edi+esi]
    cmp bl, byte [edi+ebp]
    jne near .L6
    add edi, 1
    cmp edi, ecx
    jl near .L4
.L5:
    movzx esi, byte [eax+$variables+15]
    cmp esi, ecx
    je near .L7
.L6:
    add edx, 1
    mov eax, edx
    and eax, 63
    imul eax, eax, 20
    cmp byte [eax+$variables+15], 0
    jne near .L3
.L7:
    add eax, $variables
    pop ebp
    unwind.rule 12, 4, 16
    pop edi
    unwind.rule 12, 4, 12
    pop esi
    unwind.rule 12, 4, 8
    pop ebx
    unwind.rule 12, 4, 4
    ret
    unwind.rule 12, 4, 20
.L8:
    mov edx, 5381
    jmp near .L2
    [section .eh_frame]
    align 4, db 0
    ..@entry_end18 equ $-$$
    __SECT__
    ..@size18 equ $-$entry_for

align 16
$take_name:
    %define unwind.proc $take_name
    %define unwind.reached 0
    [section .eh_frame]
    dd ..@entry_end26-($-$$)-4, $+4-..@common, $take_name-$-8, ..@size26
    db 0
    __SECT__
    sub esp, 12
    unwind.rule 12, 4, 16
    mov edx, [$cursor]
    cmp byte [edx], 32
    jne near .L2
    align 32
.L1:
    lea eax, [edx+1]
    mov [$cursor], eax
    cmp byte [edx+1], 32
    jne near .L6
    mov edx, eax
    jmp near .L1
.L2:
    mov eax, [$cursor]
    movzx ecx, byte [eax]
    or ecx, 32
    add ecx, -97
    cmp cl, 26
    jae near .L4
    align 32
.L3:
    lea ecx, [eax+1]
    mov [$cursor], ecx
    movzx eax, byte [eax+1]
    or eax, 32
    add eax, -97
    cmp al, 26
    jae near .L7
    mov eax, ecx
    jmp near .L3
.L4:
    sub eax, edx
    cmp eax, 15
    jg near .L5
    add esp, 12
    unwind.rule 12, 4, 4
    ret
    unwind.rule 12, 4, 16
.L5:
    mov eax, $string.4
    mov [esp], eax
    call $fail
    add esp, 12
    unwind.rule 12, 4, 4
    ret
    unwind.rule 12, 4, 16
.L6:
    mov edx, eax
    jmp near .L2
.L7:
    mov eax, ecx
    jmp near .L4
    [section .eh_frame]
    align 4, db 0
    ..@entry_end26 equ $-$$
    __SECT__
    ..@size26 equ $-$take_name

align 16
$operand:
    %define unwind.proc $operand
    %define unwind.reached 0
    [section .eh_frame]
    dd ..@entry_end27-($-$$)-4, $+4-..@common, $operand-$-8, ..@size27
    db 0
    __SECT__
    push ebx
    unwind.rule 14, 8, 131, 2
    sub esp, 24
    unwind.rule 12, 4, 32
    mov eax, [$cursor]
    movzx ecx, byte [eax]
    cmp cl, 32
    jne near .L2
    align 32
.L1:
    add eax, 1
    mov [$cursor], eax
    movzx ecx, byte [eax]
    cmp cl, 32
    je near .L1
.L2:
    cmp cl, 45
    sete dl
    movzx edx, dl
    add eax, edx
    mov [$cursor], eax
    cmp cl, 45
    je near .L16
    movzx ecx, byte [eax]
    cmp cl, 32
    jne near .L4
    align 32
.L3:
    add eax, 1
    mov [$cursor], eax
    movzx ecx, byte [eax]
    cmp cl, 32
    je near .L3
.L4:
    cmp cl, 40
    sete dl
    movzx edx, dl
    add eax, edx
    mov [$cursor], eax
    cmp cl, 40
    je near .L12
    movzx ecx, byte [eax]
    cmp cl, 32
    jne near .L6
    align 32
.L5:
    add eax, 1
    mov [$cursor], eax
    movzx ecx, byte [eax]
    cmp cl, 32
    je near .L5
.L6:
    lea eax, [ecx-48]
    cmp al, 10
    jae near .L8
    mov ecx, [$cursor]
    movzx eax, byte [ecx]
    lea edx, [eax-48]
    cmp dl, 10
    jae near .L18
    xor eax, eax
    align 32
.L7:
    imul eax, eax, 10
    movzx edx, dl
    add eax, edx
    add ecx, 1
    mov [$cursor], ecx
    movzx edx, byte [ecx]
    add edx, -48
    cmp dl, 10
    jb near .L7
    jmp near .L15
.L8:
    call $take_name
    mov ecx, [$cursor]
    sub ecx, eax
    mov [esp], ecx
    mov [esp+4], eax
    mov ebx, eax
    call $entry_for
    mov ecx, ebx
    test ecx, ecx
    je near .L10
    cmp byte [eax+15], 0
    je near .L9
    mov eax, [eax+16]
    jmp near .L15
.L9:
    mov ecx, $string.7
    mov [esp], ecx
    jmp near .L11
.L10:
    mov eax, $string.6
    mov [esp], eax
.L11:
    call $fail
    jmp near .L15
.L12:
    mov eax, 1
    mov [esp], eax
    call $expression
    mov ebx, eax
    mov eax, [$cursor]
    movzx ecx, byte [eax]
    cmp cl, 32
    jne near .L14
    align 32
.L13:
    add eax, 1
    mov [$cursor], eax
    movzx ecx, byte [eax]
    cmp cl, 32
    je near .L13
.L14:
    cmp cl, 41
    sete dl
    movzx edx, dl
    add eax, edx
    mov [$cursor], eax
    cmp cl, 41
    jne near .L17
    mov eax, ebx
.L15:
    add esp, 24
    unwind.rule 12, 4, 8
    pop ebx
    unwind.rule 12, 4, 4
    ret
    unwind.rule 12, 4, 32
.L16:
    mov eax, 3
    mov [esp], eax
    call $expression
    neg eax
    add esp, 24
    unwind.rule 12, 4, 8
    pop ebx
    unwind.rule 12, 4, 4
    ret
    unwind.rule 12, 4, 32
.L17:
    mov eax, $string.5
    mov [esp], eax
    call $fail
    mov eax, ebx
    jmp near .L15
.L18:
    xor eax, eax
    jmp near .L15
    [section .eh_frame]
    align 4, db 0
    ..@entry_end27 equ $-$$
    __SECT__
    ..@size27 equ $-$operand

align 16
$expression:
    %define unwind.proc $expression
    %define unwind.reached 0
    [section .eh_frame]
    dd ..@entry_end28-($-$$)-4, $+4-..@common, $expression-$-8, ..@size28
    db 0
    __SECT__
    push ebx
    unwind.rule 14, 8, 131, 2
    push esi
    unwind.rule 14, 12, 134, 3
    push edi
    unwind.rule 14, 16, 135, 4
    sub esp, 16
    unwind.rule 12, 4, 32
    mov ebx, [esp+32]
    call $operand
    mov edi, eax
    mov ecx, [$cursor]
    movzx edx, byte [ecx]
    cmp dl, 32
    jne near .L2
    align 32
.L1:
    lea esi, [ecx+1]
    mov [$cursor], esi
    movzx edx, byte [ecx+1]
    cmp dl, 32
    jne near .L2
    mov ecx, esi
    jmp near .L1
.L2:
    xor esi, esi
    align 32
.L3:
    lea ecx, [esi*8+$operators]
    cmp dl, byte [ecx]
    je near .L4
    add esi, 1
    cmp esi, 6
    jl near .L3
    xor ecx, ecx
.L4:
    test ecx, ecx
    jnz near .L5
    mov eax, edi
    jmp near .L10
.L5:
    cmp bl, byte [ecx+1]
    ja near .L11
    add dword [$cursor], 1
    mov esi, [ecx+4]
    movzx eax, byte [ecx+2]
    mov [esp], eax
    call $expression
    mov ecx, edi
    mov [esp], ecx
    mov [esp+4], eax
    call esi
    mov ecx, [$cursor]
    movzx edx, byte [ecx]
    cmp dl, 32
    jne near .L7
    align 32
.L6:
    lea esi, [ecx+1]
    mov [$cursor], esi
    movzx edx, byte [ecx+1]
    cmp dl, 32
    jne near .L7
    mov ecx, esi
    jmp near .L6
.L7:
    xor esi, esi
    align 32
.L8:
    lea ecx, [esi*8+$operators]
    cmp dl, byte [ecx]
    je near .L9
    add esi, 1
    cmp esi, 6
    jl near .L8
    xor ecx, ecx
.L9:
    test ecx, ecx
    jz near .L10
    mov edi, eax
    jmp near .L5
.L10:
    add esp, 16
    unwind.rule 12, 4, 16
    pop edi
    unwind.rule 12, 4, 12
    pop esi
    unwind.rule 12, 4, 8
    pop ebx
    unwind.rule 12, 4, 4
    ret
    unwind.rule 12, 4, 32
.L11:
    mov eax, edi
    jmp near .L10
    [section .eh_frame]
    align 4, db 0
    ..@entry_end28 equ $-$$
    __SECT__
    ..@size28 equ $-$expression

align 16
$main:
    %define unwind.proc $main
    %define unwind.reached 0
    [section .eh_frame]
    dd ..@entry_end30-($-$$)-4, $+4-..@common, $main-$-8, ..@size30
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
    sub esp, 28
    unwind.rule 12, 4, 48
.L1:
    call $getchar
    cmp ax, 10
    je near .L31
    xor ebx, ebx
.L2:
    cmp ax, -1
    je near .L5
    cmp ebx, 127
    jne near .L3
    cmp dword [$problem], 0
    jne near .L4
    mov dword [$problem], $string.3
    jmp near .L4
.L3:
    mov [ebx+$line], al
    add ebx, 1
.L4:
    call $getchar
    cmp ax, 10
    jne near .L2
.L5:
    mov byte [ebx+$line], 0
    mov dword [$cursor], $line
    test ebx, ebx
    jg near .L6
    cmp ax, -1
    je near .L29
.L6:
    call $take_name
    mov ecx, eax
    mov eax, [$cursor]
    mov esi, eax
    sub esi, ecx
    mov ebx, ecx
    test ebx, ebx
    je near .L9
    movzx ecx, byte [eax]
    cmp cl, 32
    jne near .L8
    align 32
.L7:
    add eax, 1
    mov [$cursor], eax
    movzx ecx, byte [eax]
    cmp cl, 32
    je near .L7
.L8:
    cmp cl, 61
    sete dl
    movzx edx, dl
    add eax, edx
    mov [$cursor], eax
    cmp cl, 61
    je near .L10
.L9:
    mov dword [$cursor], $line
    xor ebx, ebx
.L10:
    mov eax, 1
    mov [esp], eax
    call $expression
    mov edi, eax
    mov eax, [$cursor]
    movzx ecx, byte [eax]
    cmp cl, 32
    jne near .L12
    align 32
.L11:
    add eax, 1
    mov [$cursor], eax
    movzx ecx, byte [eax]
    cmp cl, 32
    je near .L11
.L12:
    test cl, cl
    je near .L13
    cmp dword [$problem], 0
    jne near .L19
    mov dword [$problem], $string.8
    jmp near .L19
.L13:
    test ebx, ebx
    setg cl
    movzx ecx, cl
    mov ebp, ecx
    test ebx, ebx
    jle near .L19
    cmp dword [$problem], 0
    jne near .L19
    mov [esp], esi
    mov [esp+4], ebx
    call $entry_for
    cmp byte [eax+15], 0
    jne near .L32
    mov ecx, [$variable_count]
    cmp ecx, 63
    je near .L18
    add ecx, 1
    mov [$variable_count], ecx
    cmp ebx, 16
    seta cl
    movzx ecx, cl
    mov edx, esi
    sub edx, eax
    add edx, 3
    cmp edx, 6
    seta dl
    movzx edx, dl
    and ecx, edx
    mov edx, ebp
    and ecx, edx
    test ecx, ecx
    jnz near .L14
    xor ecx, ecx
    jmp near .L16
.L14:
    xor ecx, ecx
    align 32
.L15:
    mov edx, [ecx+esi]
    mov [ecx+eax], edx
    mov edx, [ecx+esi+4]
    mov [ecx+eax+4], edx
    mov edx, [ecx+esi+8]
    mov [ecx+eax+8], edx
    mov edx, [ecx+esi+12]
    mov [ecx+eax+12], edx
    add ecx, 16
    mov edx, ebx
    sub edx, ecx
    cmp edx, 16
    ja near .L15
    align 32
.L16:
    movzx edx, byte [ecx+esi]
    mov [ecx+eax], dl
    add ecx, 1
    cmp ecx, ebx
    jl near .L16
    mov [eax+15], bl
    mov ecx, edi
.L17:
    mov [eax+16], ecx
    mov edi, ecx
    jmp near .L19
.L18:
    mov eax, $string.2
    mov [esp], eax
    call $fail
.L19:
    movzx eax, byte [$line]
    test al, al
    je near .L21
    mov ebx, $line
.L20:
    movzx eax, al
    mov [esp], eax
    call $putchar
    add ebx, 1
    movzx eax, byte [ebx]
    test al, al
    jne near .L20
.L21:
    mov eax, [$problem]
    test eax, eax
    jz near .L24
    mov ebx, $string.9
    mov eax, 32
.L22:
    movzx eax, al
    mov [esp], eax
    call $putchar
    add ebx, 1
    movzx eax, byte [ebx]
    test al, al
    jne near .L22
    mov ebx, [$problem]
    movzx eax, byte [ebx]
    test al, al
    je near .L27
.L23:
    movzx eax, al
    mov [esp], eax
    call $putchar
    add ebx, 1
    movzx eax, byte [ebx]
    test al, al
    jne near .L23
    jmp near .L27
.L24:
    mov ebx, $string.10
    mov eax, 32
.L25:
    movzx eax, al
    mov [esp], eax
    call $putchar
    add ebx, 1
    movzx eax, byte [ebx]
    test al, al
    jne near .L25
    mov ebx, edi
    test ebx, ebx
    jl near .L30
.L26:
    mov [esp], ebx
    call $print_unsigned
.L27:
    mov ebx, $string.11
    mov eax, 10
.L28:
    movzx eax, al
    mov [esp], eax
    call $putchar
    add ebx, 1
    movzx eax, byte [ebx]
    test al, al
    jne near .L28
    mov dword [$problem], 0
    jmp near .L1
.L29:
    xor eax, eax
    add esp, 28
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
    unwind.rule 12, 4, 48
.L30:
    mov eax, 45
    mov [esp], eax
    call $putchar
    neg ebx
    jmp near .L26
.L31:
    xor ebx, ebx
    jmp near .L5
.L32:
    mov ecx, edi
    jmp near .L17
    [section .eh_frame]
    align 4, db 0
    ..@entry_end30 equ $-$$
    __SECT__
    ..@size30 equ $-$main

section .rodata
static $string.0:data 17
$string.0:
    db "division by zero"
    db 0
static $string.1:data 18
$string.1:
    db "negative exponent"
    db 0
static $string.2:data 19
$string.2:
    db "too many variables"
    db 0
static $string.3:data 21
$string.3:
    db "the line is too long"
    db 0
static $string.4:data 21
$string.4:
    db "the name is too long"
    db 0
static $string.5:data 26
$string.5:
    db "a bracket is never closed"
    db 0
static $string.6:data 18
$string.6:
    db "expected a number"
    db 0
static $string.7:data 17
$string.7:
    db "unknown variable"
    db 0
static $string.8:data 21
$string.8:
    db "expected an operator"
    db 0
static $string.9:data 5
$string.9:
    db "  ! "
    db 0
static $string.10:data 6
$string.10:
    db "  -> "
    db 0
static $string.11:data 2
$string.11:
    db 10, 0

section .data.rel.ro progbits alloc write
align 4
static $operators:data 48
$operators:
    db 43, 1, 2
    times 1 db 0
    dd $add
    db 45, 1, 2
    times 1 db 0
    dd $subtract
    db 42, 2, 3
    times 1 db 0
    dd $multiply
    db 47, 2, 3
    times 1 db 0
    dd $divide
    db 37, 2, 3
    times 1 db 0
    dd $remainder
    db 94, 3, 3
    times 1 db 0
    dd $power

section .bss
alignb 4
static $problem:data 4
$problem:
    resb 4
alignb 4
static $variables:data 1280
$variables:
    resb 1280
alignb 4
static $variable_count:data 4
$variable_count:
    resb 4
alignb 4
static $line:data 128
$line:
    resb 128
alignb 4
static $cursor:data 4
$cursor:
    resb 4

section .note.GNU-stack noalloc noexec nowrite progbits
