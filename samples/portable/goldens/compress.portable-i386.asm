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
static $checksum:function ..@size9
static $clear_tree:function ..@size18
static $put_tree:function ..@size21
static $get_tree:function ..@size22
static $put_code:function ..@size23
static $describe:function ..@size26
global $main:function ..@size27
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
$checksum:
    %define unwind.proc $checksum
    %define unwind.reached 0
    [section .eh_frame]
    dd ..@entry_end9-($-$$)-4, $+4-..@common, $checksum-$-8, ..@size9
    db 0
    __SECT__
    push ebx
    unwind.rule 14, 8, 131, 2
    push esi
    unwind.rule 14, 12, 134, 3
    push edi
    unwind.rule 14, 16, 135, 4
    mov eax, [esp+16]
    mov ecx, [eax]
    test ecx, ecx
    jle near .L3
    xor ebx, ebx
    xor edx, edx
    align 32
.L1:
    movzx esi, byte [edx+eax+4]
    shl esi, 8
    xor ebx, esi
    mov esi, ebx
    shl esi, 1
    mov edi, esi
    xor edi, 4129
    test bx, -32768
    cmovnz esi, edi
    mov ebx, esi
    shl ebx, 1
    mov edi, ebx
    xor edi, 4129
    test si, -32768
    cmovnz ebx, edi
    mov esi, ebx
    shl esi, 1
    mov edi, esi
    xor edi, 4129
    test bx, -32768
    cmovnz esi, edi
    mov ebx, esi
    shl ebx, 1
    mov edi, ebx
    xor edi, 4129
    test si, -32768
    cmovnz ebx, edi
    mov esi, ebx
    shl esi, 1
    mov edi, esi
    xor edi, 4129
    test bx, -32768
    cmovnz esi, edi
    mov ebx, esi
    shl ebx, 1
    mov edi, ebx
    xor edi, 4129
    test si, -32768
    cmovnz ebx, edi
    mov esi, ebx
    shl esi, 1
    mov edi, esi
    xor edi, 4129
    test bx, -32768
    cmovnz esi, edi
    mov ebx, esi
    shl ebx, 1
    mov edi, ebx
    xor edi, 4129
    test si, -32768
    cmovnz ebx, edi
    add edx, 1
    cmp edx, ecx
    jl near .L1
.L2:
    movzx eax, bx
    pop edi
    unwind.rule 12, 4, 12
    pop esi
    unwind.rule 12, 4, 8
    pop ebx
    unwind.rule 12, 4, 4
    ret
    unwind.rule 12, 4, 16
.L3:
    xor ebx, ebx
    jmp near .L2
    [section .eh_frame]
    align 4, db 0
    ..@entry_end9 equ $-$$
    __SECT__
    ..@size9 equ $-$checksum

align 16
$clear_tree:
    %define unwind.proc $clear_tree
    %define unwind.reached 0
    [section .eh_frame]
    dd ..@entry_end18-($-$$)-4, $+4-..@common, $clear_tree-$-8, ..@size18
    db 0
    __SECT__
    xor edx, edx
    align 32
.L1:
    mov word [edx*8+$nodes], 0
    mov word [edx*8+$nodes+2], -1
    add edx, 1
    cmp edx, 578
    jl near .L1
    mov dword [$node_count], 289
    ret
    [section .eh_frame]
    align 4, db 0
    ..@entry_end18 equ $-$$
    __SECT__
    ..@size18 equ $-$clear_tree

align 16
$put_tree:
    %define unwind.proc $put_tree
    %define unwind.reached 0
    [section .eh_frame]
    dd ..@entry_end21-($-$$)-4, $+4-..@common, $put_tree-$-8, ..@size21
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
    mov edi, [esp+32]
.L1:
    cmp edi, 289
    setl al
    movzx eax, al
    mov esi, [$position]
    mov edx, esi
    and edx, 7
    test edx, edx
    jne near .L2
    mov ecx, [$packed]
    cmp ecx, 4096
    jge near .L2
    mov byte [ecx+$packed+4], 0
    add dword [$packed], 1
.L2:
    mov ebx, [$packed]
    add ebx, $packed
    mov ecx, 7
    sub ecx, edx
    shl eax, cl
    or byte [ebx+3], al
    lea eax, [esi+1]
    mov [$position], eax
    cmp edi, 289
    jl near .L3
    movsx eax, word [edi*8+$nodes+4]
    mov [esp], eax
    call $put_tree
    movsx edi, word [edi*8+$nodes+6]
    jmp near .L1
.L3:
    mov ecx, 8
    mov ebp, ecx
    align 32
.L4:
    mov edx, eax
    and edx, 7
    test edx, edx
    jne near .L5
    mov ecx, [$packed]
    cmp ecx, 4096
    jge near .L5
    mov byte [ecx+$packed+4], 0
    add dword [$packed], 1
.L5:
    mov esi, [$packed]
    add esi, $packed
    mov ecx, ebp
    mov ebx, edi
    shr ebx, cl
    and ebx, 1
    mov ecx, 7
    sub ecx, edx
    shl ebx, cl
    or byte [esi+3], bl
    add eax, 1
    mov [$position], eax
    mov ecx, ebp
    add ecx, -1
    cmp ecx, -1
    jle near .L6
    mov ebp, ecx
    jmp near .L4
.L6:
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
    ret
    unwind.rule 12, 4, 32
    [section .eh_frame]
    align 4, db 0
    ..@entry_end21 equ $-$$
    __SECT__
    ..@size21 equ $-$put_tree

align 16
$get_tree:
    %define unwind.proc $get_tree
    %define unwind.reached 0
    [section .eh_frame]
    dd ..@entry_end22-($-$$)-4, $+4-..@common, $get_tree-$-8, ..@size22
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
    mov ebp, [$position]
    mov eax, ebp
    shr eax, 3
    mov ebx, ebp
    and ebx, 7
    mov edx, 7
    sub edx, ebx
    movzx eax, byte [eax+$packed+4]
    movzx ecx, dl
    shr ax, cl
    and eax, 1
    movzx edx, al
    lea eax, [ebp+1]
    mov [$position], eax
    test edx, edx
    jz near .L1
    mov edx, eax
    shr edx, 3
    and eax, 7
    mov ebx, 7
    sub ebx, eax
    movzx eax, byte [edx+$packed+4]
    movzx ecx, bl
    shr ax, cl
    and eax, 1
    movzx eax, al
    lea edx, [ebp+2]
    shl eax, 1
    mov ebx, edx
    shr ebx, 3
    and edx, 7
    mov esi, 7
    sub esi, edx
    movzx edx, byte [ebx+$packed+4]
    mov ecx, esi
    and ecx, 255
    shr dx, cl
    and edx, 1
    movzx ecx, dl
    or eax, ecx
    lea edx, [ebp+3]
    shl eax, 1
    mov ebx, edx
    shr ebx, 3
    and edx, 7
    mov esi, 7
    sub esi, edx
    movzx edx, byte [ebx+$packed+4]
    mov ecx, esi
    and ecx, 255
    shr dx, cl
    and edx, 1
    movzx ecx, dl
    or eax, ecx
    lea edx, [ebp+4]
    shl eax, 1
    mov ebx, edx
    shr ebx, 3
    and edx, 7
    mov esi, 7
    sub esi, edx
    movzx edx, byte [ebx+$packed+4]
    mov ecx, esi
    and ecx, 255
    shr dx, cl
    and edx, 1
    movzx ecx, dl
    or eax, ecx
    lea edx, [ebp+5]
    shl eax, 1
    mov ebx, edx
    shr ebx, 3
    and edx, 7
    mov esi, 7
    sub esi, edx
    movzx edx, byte [ebx+$packed+4]
    mov ecx, esi
    and ecx, 255
    shr dx, cl
    and edx, 1
    movzx ecx, dl
    or eax, ecx
    lea edx, [ebp+6]
    shl eax, 1
    mov ebx, edx
    shr ebx, 3
    and edx, 7
    mov esi, 7
    sub esi, edx
    movzx edx, byte [ebx+$packed+4]
    mov ecx, esi
    and ecx, 255
    shr dx, cl
    and edx, 1
    movzx ecx, dl
    or eax, ecx
    lea edx, [ebp+7]
    shl eax, 1
    mov ebx, edx
    shr ebx, 3
    and edx, 7
    mov esi, 7
    sub esi, edx
    movzx edx, byte [ebx+$packed+4]
    mov ecx, esi
    and ecx, 255
    shr dx, cl
    and edx, 1
    movzx ecx, dl
    or eax, ecx
    lea edx, [ebp+8]
    shl eax, 1
    mov ebx, edx
    shr ebx, 3
    and edx, 7
    mov edi, 7
    sub edi, edx
    movzx edx, byte [ebx+$packed+4]
    mov ecx, edi
    and ecx, 255
    shr dx, cl
    and edx, 1
    movzx ecx, dl
    or eax, ecx
    lea edx, [ebp+9]
    shl eax, 1
    mov ebx, edx
    shr ebx, 3
    and edx, 7
    mov esi, 7
    sub esi, edx
    movzx edx, byte [ebx+$packed+4]
    mov ecx, esi
    and ecx, 255
    shr dx, cl
    and edx, 1
    movzx edx, dl
    or eax, edx
    lea ecx, [ebp+10]
    mov [$position], ecx
    jmp near .L3
.L1:
    mov edi, [$node_count]
    lea eax, [edi+1]
    mov [$node_count], eax
    lea ebx, [edi*8+$nodes]
    xor esi, esi
.L2:
    call $get_tree
    mov [ebx+esi*2+4], ax
    add esi, 1
    cmp esi, 2
    jl near .L2
    mov eax, edi
.L3:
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
    ret
    unwind.rule 12, 4, 32
    [section .eh_frame]
    align 4, db 0
    ..@entry_end22 equ $-$$
    __SECT__
    ..@size22 equ $-$get_tree

align 16
$put_code:
    %define unwind.proc $put_code
    %define unwind.reached 0
    [section .eh_frame]
    dd ..@entry_end23-($-$$)-4, $+4-..@common, $put_code-$-8, ..@size23
    db 0
    __SECT__
    push ebx
    unwind.rule 14, 8, 131, 2
    push esi
    unwind.rule 14, 12, 134, 3
    sub esp, 20
    unwind.rule 12, 4, 32
    mov ebx, [esp+32]
    movsx esi, word [ebx*8+$nodes+2]
    cmp esi, -1
    je near .L3
    movsx eax, word [esi*8+$nodes+2]
    cmp eax, -1
    je near .L1
    mov [esp], esi
    call $put_code
.L1:
    movsx eax, word [esi*8+$nodes+6]
    cmp eax, ebx
    sete al
    movzx eax, al
    mov esi, eax
    mov eax, [$position]
    mov edx, eax
    and edx, 7
    test edx, edx
    jne near .L2
    mov ecx, [$packed]
    cmp ecx, 4096
    jge near .L2
    mov byte [ecx+$packed+4], 0
    add dword [$packed], 1
.L2:
    mov ebx, [$packed]
    add ebx, $packed
    mov ecx, 7
    sub ecx, edx
    mov edx, esi
    shl edx, cl
    or byte [ebx+3], dl
    add eax, 1
    mov [$position], eax
.L3:
    add esp, 20
    unwind.rule 12, 4, 12
    pop esi
    unwind.rule 12, 4, 8
    pop ebx
    unwind.rule 12, 4, 4
    ret
    unwind.rule 12, 4, 32
    [section .eh_frame]
    align 4, db 0
    ..@entry_end23 equ $-$$
    __SECT__
    ..@size23 equ $-$put_code

align 16
$describe:
    %define unwind.proc $describe
    %define unwind.reached 0
    [section .eh_frame]
    dd ..@entry_end26-($-$$)-4, $+4-..@common, $describe-$-8, ..@size26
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
    mov edi, [esp+32]
    mov ebx, [esp+36]
    movzx eax, byte [edi]
    test al, al
    je near .L2
.L1:
    movzx eax, al
    mov [esp], eax
    call $putchar
    movzx eax, byte [edi+1]
    add edi, 1
    test al, al
    jne near .L1
.L2:
    mov esi, [ebx]
    test esi, esi
    jl near .L6
.L3:
    mov [esp], esi
    call $print_unsigned
    mov esi, $string.0
    mov eax, 32
.L4:
    movzx eax, al
    mov [esp], eax
    call $putchar
    movzx eax, byte [esi+1]
    add esi, 1
    test al, al
    jne near .L4
    mov [esp], ebx
    call $checksum
    movzx eax, ax
    mov [esp], eax
    call $print_unsigned
    mov ebx, $string.1
    mov ecx, 10
.L5:
    movzx eax, cl
    mov [esp], eax
    call $putchar
    movzx ecx, byte [ebx+1]
    add ebx, 1
    test cl, cl
    jne near .L5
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
.L6:
    mov eax, 45
    mov [esp], eax
    call $putchar
    neg esi
    jmp near .L3
    [section .eh_frame]
    align 4, db 0
    ..@entry_end26 equ $-$$
    __SECT__
    ..@size26 equ $-$describe

align 16
$main:
    %define unwind.proc $main
    %define unwind.reached 0
    [section .eh_frame]
    dd ..@entry_end27-($-$$)-4, $+4-..@common, $main-$-8, ..@size27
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
    xor esi, esi
.L1:
    call $getchar
    cmp ax, -1
    je near .L3
    mov ecx, [$original]
    cmp ecx, 4096
    jge near .L2
    mov [ecx+$original+4], al
    add dword [$original], 1
.L2:
    add esi, 1
    cmp esi, 2048
    jl near .L1
.L3:
    mov ecx, [$original]
    test ecx, ecx
    jle near .L35
    xor eax, eax
    mov [esp+16], eax
    xor edx, edx
    mov edi, [esp+16]
.L4:
    lea eax, [edi*4+$tokens]
    mov [esp+8], eax
    mov [esp+16], edi
    movzx ebx, byte [edx+$original+4]
    mov [eax], bx
    mov eax, 1
    mov [esp+12], eax
    mov esi, 1
.L5:
    cmp esi, edx
    jg near .L36
    mov eax, edx
    sub eax, esi
    add eax, $original
    xor ebp, ebp
    align 32
.L6:
    lea edi, [ebp+edx]
    cmp edi, ecx
    jge near .L7
    movzx ebx, byte [ebp+eax+4]
    cmp bl, byte [edi+$original+4]
    jne near .L7
    add ebp, 1
    cmp ebp, 34
    jl near .L6
.L7:
    cmp ebp, 3
    jl near .L37
    mov eax, [esp+12]
    cmp ebp, eax
    jle near .L38
    lea eax, [ebp+254]
    mov ebx, [esp+8]
    mov [ebx], ax
    mov [ebx+2], si
    mov eax, ebp
.L8:
    add esi, 1
    cmp esi, 1024
    jge near .L9
    mov [esp+8], ebx
    mov [esp+12], eax
    jmp near .L5
.L9:
    add edx, eax
    mov edi, [esp+16]
    add edi, 1
    cmp edx, ecx
    jl near .L4
.L10:
    mov word [edi*4+$tokens], 256
    lea eax, [edi+1]
    mov [esp+8], eax
    call $clear_tree
    mov ecx, [esp+8]
    test ecx, ecx
    jle near .L39
    xor eax, eax
    align 32
.L11:
    movzx edx, word [eax*4+$tokens]
    shl edx, 3
    add word [edx+$nodes], 1
    add eax, 1
    cmp eax, ecx
    jge near .L40
    mov [esp+8], ecx
    jmp near .L11
.L12:
    mov eax, [$node_count]
.L13:
    test eax, eax
    jle near .L41
    mov ecx, -1
    xor edx, edx
    align 32
.L14:
    movzx ebx, word [edx*8+$nodes]
    test bx, bx
    jle near .L15
    cmp word [edx*8+$nodes+2], -1
    jne near .L15
    cmp ecx, -1
    je near .L42
    cmp bx, word [ecx*8+$nodes]
    cmovl ecx, edx
.L15:
    add edx, 1
    cmp edx, eax
    jl near .L14
.L16:
    lea edx, [ecx*8+$nodes]
    mov [edx+2], ax
    test eax, eax
    jle near .L19
    mov esi, -1
    xor edi, edi
    align 32
.L17:
    movzx ebx, word [edi*8+$nodes]
    test bx, bx
    jle near .L18
    cmp word [edi*8+$nodes+2], -1
    jne near .L18
    cmp esi, -1
    je near .L43
    cmp bx, word [esi*8+$nodes]
    cmovl esi, edi
.L18:
    add edi, 1
    cmp edi, eax
    jl near .L17
    cmp esi, -1
    je near .L19
    mov [esi*8+$nodes+2], ax
    movzx edx, word [edx]
    movzx ebx, word [esi*8+$nodes]
    add edx, ebx
    mov [eax*8+$nodes], dx
    mov [eax*8+$nodes+4], cx
    mov [eax*8+$nodes+6], si
    add eax, 1
    mov [$node_count], eax
    jmp near .L13
.L19:
    mov word [edx+2], -1
    mov [esp], ecx
    call $put_tree
    mov esi, [esp+8]
    test esi, esi
    jle near .L25
    xor esi, esi
.L20:
    movzx eax, word [esi*4+$tokens]
    movsx ecx, word [eax*8+$nodes+2]
    cmp ecx, -1
    jne near .L34
.L21:
    cmp word [esi*4+$tokens], 256
    jbe near .L24
    movzx eax, word [esi*4+$tokens+2]
    mov edx, [$position]
    mov ecx, 9
    mov [esp+16], ecx
    align 32
.L22:
    mov edi, edx
    and edi, 7
    test edi, edi
    jne near .L23
    mov ecx, [$packed]
    cmp ecx, 4096
    jge near .L23
    mov byte [ecx+$packed+4], 0
    add dword [$packed], 1
.L23:
    mov ebp, [$packed]
    add ebp, $packed
    mov ecx, [esp+16]
    mov ebx, eax
    shr ebx, cl
    and ebx, 1
    mov ecx, 7
    sub ecx, edi
    shl ebx, cl
    or byte [ebp+3], bl
    add edx, 1
    mov [$position], edx
    mov ecx, [esp+16]
    add ecx, -1
    cmp ecx, -1
    jle near .L24
    mov [esp+16], ecx
    jmp near .L22
.L24:
    add esi, 1
    mov eax, [esp+8]
    cmp esi, eax
    jl near .L20
.L25:
    mov dword [$position], 0
    call $clear_tree
    call $get_tree
    mov [esp+8], eax
    mov edi, [$position]
    mov [esp+12], edi
    mov ecx, [esp+8]
.L26:
    cmp ecx, 289
    jl near .L44
    mov [esp+8], ecx
    mov edx, [esp+8]
    align 32
.L27:
    lea edx, [edx*8+$nodes]
    mov edi, [esp+12]
    mov ebx, edi
    shr ebx, 3
    mov esi, edi
    and esi, 7
    mov eax, 7
    sub eax, esi
    movzx ebx, byte [ebx+$packed+4]
    movzx ecx, al
    shr bx, cl
    and ebx, 1
    movzx eax, bl
    add edi, 1
    mov [$position], edi
    mov [esp+12], edi
    movsx edx, word [edx+eax*2+4]
    cmp edx, 289
    jge near .L27
.L28:
    cmp edx, 256
    je near .L33
    cmp edx, 256
    jge near .L29
    mov eax, [$restored]
    cmp eax, 4096
    jge near .L45
    mov [eax+$restored+4], dl
    add dword [$restored], 1
    mov ecx, [esp+8]
    jmp near .L26
.L29:
    mov [esp+16], edx
    mov edx, [$restored]
    xor esi, esi
    xor edi, edi
    align 32
.L30:
    shl esi, 1
    mov eax, [esp+12]
    mov ebp, eax
    shr ebp, 3
    mov ebx, eax
    and ebx, 7
    mov eax, 7
    sub eax, ebx
    movzx ebp, byte [ebp+$packed+4]
    movzx ecx, al
    shr bp, cl
    and ebp, 1
    mov eax, ebp
    and eax, 255
    or esi, eax
    mov eax, [esp+12]
    add eax, 1
    mov [esp+12], eax
    mov [$position], eax
    add edi, 1
    cmp edi, 10
    jl near .L30
    sub edx, esi
    mov eax, [esp+16]
    add eax, edx
    lea ebx, [eax-254]
    cmp edx, ebx
    jge near .L46
    align 32
.L31:
    movzx eax, byte [edx+$restored+4]
    mov esi, [$restored]
    cmp esi, 4096
    jge near .L32
    mov [esi+$restored+4], al
    add dword [$restored], 1
.L32:
    add edx, 1
    cmp edx, ebx
    jl near .L31
    mov ecx, [esp+8]
    jmp near .L26
.L33:
    mov eax, $string.2
    mov [esp], eax
    mov eax, $original
    mov [esp+4], eax
    call $describe
    mov eax, $string.3
    mov [esp], eax
    mov eax, $packed
    mov [esp+4], eax
    call $describe
    mov eax, $string.4
    mov [esp], eax
    mov eax, $restored
    mov [esp+4], eax
    call $describe
    mov eax, $original
    mov [esp], eax
    call $checksum
    mov ebx, eax
    mov eax, $restored
    mov [esp], eax
    call $checksum
    mov ecx, ebx
    cmp cx, ax
    setne al
    movzx eax, al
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
.L34:
    mov [esp], eax
    call $put_code
    jmp near .L21
.L35:
    xor eax, eax
    mov edi, eax
    jmp near .L10
.L36:
    mov eax, [esp+12]
    jmp near .L9
.L37:
    mov eax, [esp+12]
    mov ebx, [esp+8]
    jmp near .L8
.L38:
    mov ebx, [esp+8]
    jmp near .L8
.L39:
    mov [esp+8], ecx
    jmp near .L12
.L40:
    mov [esp+8], ecx
    jmp near .L12
.L41:
    mov ecx, -1
    jmp near .L16
.L42:
    mov ecx, edx
    jmp near .L15
.L43:
    mov esi, edi
    jmp near .L18
.L44:
    mov [esp+8], ecx
    mov edx, [esp+8]
    jmp near .L28
.L45:
    mov ecx, [esp+8]
    jmp near .L26
.L46:
    mov ecx, [esp+8]
    jmp near .L26
    [section .eh_frame]
    align 4, db 0
    ..@entry_end27 equ $-$$
    __SECT__
    ..@size27 equ $-$main

section .rodata
static $string.0:data 13
$string.0:
    db " bytes, CRC "
    db 0
static $string.1:data 2
$string.1:
    db 10, 0
static $string.2:data 11
$string.2:
    db "original: "
    db 0
static $string.3:data 11
$string.3:
    db "packed:   "
    db 0
static $string.4:data 11
$string.4:
    db "restored: "
    db 0

section .bss
alignb 4
static $original:data 4100
$original:
    resb 4100
alignb 4
static $packed:data 4100
$packed:
    resb 4100
alignb 4
static $restored:data 4100
$restored:
    resb 4100
alignb 4
static $position:data 4
$position:
    resb 4
alignb 4
static $tokens:data 16388
$tokens:
    resb 16388
alignb 4
static $nodes:data 4624
$nodes:
    resb 4624
alignb 4
static $node_count:data 4
$node_count:
    resb 4

section .note.GNU-stack noalloc noexec nowrite progbits
