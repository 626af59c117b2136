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
global $_start:function ..@size2
static $write_port:function ..@size3
static $read_port:function ..@size4
static $print:function ..@size7
static $print_number:function ..@size8
static $stop:function ..@size9
static $run:function ..@size10
static $routine.12.short_quotient:function ..@size17
static $routine.12.quotient:function ..@size18
static $routine.12.remainder:function ..@size19
static $routine.3.f64_to_64:function ..@size25
%pragma elf lprefix .L

section .text
align 16
$_start:
    %define unwind.proc $_start
    %define unwind.reached 0
    [section .eh_frame]
    dd ..@entry_end2-($-$$)-4, $+4-..@common, $_start-$-8, ..@size2
    db 0
    __SECT__
    sub esp, 12
    unwind.rule 12, 4, 16
    mov ecx, cr0
    and ecx, ~4     ; no emulation of floats
    mov cr0, ecx
    mov ecx, cr4
    or ecx, 0x600   ; the kernel looks after SSE's registers and exceptions
    mov cr4, ecx
    fninit
    mov esp, $stack + 16384 - 8
    push ebx
    push eax
    call $run
    add esp, 12
    unwind.rule 12, 4, 4
    ret
    unwind.rule 12, 4, 16
    [section .eh_frame]
    align 4, db 0
    ..@entry_end2 equ $-$$
    __SECT__
    ..@size2 equ $-$_start

align 16
$write_port:
    %define unwind.proc $write_port
    %define unwind.reached 0
    [section .eh_frame]
    dd ..@entry_end3-($-$$)-4, $+4-..@common, $write_port-$-8, ..@size3
    db 0
    __SECT__
    sub esp, 12
    unwind.rule 12, 4, 16
    mov edx, [esp+16]
    mov eax, [esp+20]
    out dx, al
    add esp, 12
    unwind.rule 12, 4, 4
    ret
    unwind.rule 12, 4, 16
    [section .eh_frame]
    align 4, db 0
    ..@entry_end3 equ $-$$
    __SECT__
    ..@size3 equ $-$write_port

align 16
$read_port:
    %define unwind.proc $read_port
    %define unwind.reached 0
    [section .eh_frame]
    dd ..@entry_end4-($-$$)-4, $+4-..@common, $read_port-$-8, ..@size4
    db 0
    __SECT__
    sub esp, 12
    unwind.rule 12, 4, 16
    mov edx, [esp+16]
    in al, dx
    movzx eax, al
    add esp, 12
    unwind.rule 12, 4, 4
    ret
    unwind.rule 12, 4, 16
    [section .eh_frame]
    align 4, db 0
    ..@entry_end4 equ $-$$
    __SECT__
    ..@size4 equ $-$read_port

align 16
$print:
    %define unwind.proc $print
    %define unwind.reached 0
    [section .eh_frame]
    dd ..@entry_end7-($-$$)-4, $+4-..@common, $print-$-8, ..@size7
    db 0
    __SECT__
    push ebx
    unwind.rule 14, 8, 131, 2
    push esi
    unwind.rule 14, 12, 134, 3
    sub esp, 20
    unwind.rule 12, 4, 32
    mov esi, [esp+32]
    movzx ebx, byte [esi]
    test bl, bl
    je near .L4
.L1:
    mov eax, 1021
    mov [esp], eax
    call $read_port
    test al, 32
    jz near .L1
    movzx eax, bl
    mov ecx, 1016
    mov [esp], ecx
    mov [esp+4], eax
    call $write_port
    cmp bl, 10
    jne near .L2
    mov ecx, [$cursor]
    mov ebx, 1717986919
    mov eax, ecx
    imul ebx
    sar edx, 5
    mov eax, ecx
    sar eax, 31
    sub edx, eax
    imul edx, edx, 80
    mov eax, ecx
    sub eax, edx
    mov edx, 80
    sub edx, eax
    lea eax, [edx+ecx]
    mov [$cursor], eax
    jmp near .L3
.L2:
    mov eax, [$cursor]
    movzx ecx, bl
    or ecx, 1792
    mov [eax*2+753664], cx
    add dword [$cursor], 1
.L3:
    movzx ebx, byte [esi+1]
    add esi, 1
    test bl, bl
    jne near .L1
.L4:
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
    ..@entry_end7 equ $-$$
    __SECT__
    ..@size7 equ $-$print

align 16
$print_number:
    %define unwind.proc $print_number
    %define unwind.reached 0
    [section .eh_frame]
    dd ..@entry_end8-($-$$)-4, $+4-..@common, $print_number-$-8, ..@size8
    db 0
    __SECT__
    push ebx
    unwind.rule 14, 8, 131, 2
    push ebp
    unwind.rule 14, 12, 133, 3
    sub esp, 36
    unwind.rule 12, 4, 48
    mov ebp, [esp+48]
    mov ebx, [esp+52]
    mov eax, ebx
    cmp ebp, 10
    sbb eax, 0
    jb near .L1
    mov [esp], ebp
    mov [esp+4], ebx
    mov eax, 10
    mov [esp+8], eax
    xor eax, eax
    mov [esp+12], eax
    call $routine.12.quotient
    mov [esp], eax
    mov [esp+4], edx
    call $print_number
.L1:
    mov [esp], ebp
    mov [esp+4], ebx
    mov eax, 10
    mov [esp+8], eax
    xor eax, eax
    mov [esp+12], eax
    call $routine.12.remainder
    lea ebx, [eax+48]
.L2:
    mov eax, 1021
    mov [esp], eax
    call $read_port
    test al, 32
    jz near .L2
    movzx eax, bl
    mov ecx, 1016
    mov [esp], ecx
    mov [esp+4], eax
    call $write_port
    cmp bl, 10
    jne near .L3
    mov ecx, [$cursor]
    mov ebx, 1717986919
    mov eax, ecx
    imul ebx
    sar edx, 5
    mov eax, ecx
    sar eax, 31
    sub edx, eax
    imul edx, edx, 80
    mov eax, ecx
    sub eax, edx
    mov edx, 80
    sub edx, eax
    lea eax, [edx+ecx]
    mov [$cursor], eax
    jmp near .L4
.L3:
    mov eax, [$cursor]
    movzx ecx, bl
    or ecx, 1792
    mov [eax*2+753664], cx
    add dword [$cursor], 1
.L4:
    add esp, 36
    unwind.rule 12, 4, 12
    pop ebp
    unwind.rule 12, 4, 8
    pop ebx
    unwind.rule 12, 4, 4
    ret
    unwind.rule 12, 4, 48
    [section .eh_frame]
    align 4, db 0
    ..@entry_end8 equ $-$$
    __SECT__
    ..@size8 equ $-$print_number

align 16
$stop:
    %define unwind.proc $stop
    %define unwind.reached 0
    [section .eh_frame]
    dd ..@entry_end9-($-$$)-4, $+4-..@common, $stop-$-8, ..@size9
    db 0
    __SECT__
    sub esp, 28
    unwind.rule 12, 4, 32
    mov ecx, [esp+32]
    movzx eax, cl
    mov ecx, 240
    mov [esp], ecx
    mov [esp+4], eax
    call $write_port
    mov eax, 244
    mov [esp], eax
    xor eax, eax
    mov [esp+4], eax
    call $write_port
    align 32
..@L6_1:
    hlt
    jmp near ..@L6_1
    [section .eh_frame]
    align 4, db 0
    ..@entry_end9 equ $-$$
    __SECT__
    ..@size9 equ $-$stop

align 16
$run:
    %define unwind.proc $run
    %define unwind.reached 0
    [section .eh_frame]
    dd ..@entry_end10-($-$$)-4, $+4-..@common, $run-$-8, ..@size10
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
    mov eax, [esp+48]
    mov ebx, [esp+52]
    xor ecx, ecx
    align 32
.L1:
    mov word [ecx*2+753664], 1824
    add ecx, 1
    cmp ecx, 2000
    jl near .L1
    cmp eax, 732803074
    jne near .L2
    test dword [ebx], 1
    jnz near .L3
.L2:
    mov eax, $string.0
    mov [esp], eax
    call $print
    mov eax, 1
    mov [esp], eax
    call $stop
.L3:
    mov eax, [ebx+8]
    add eax, 1023
    shr eax, 10
    lea ebx, [eax+1]
    mov eax, $string.1
    mov [esp], eax
    call $print
    mov [esp], ebx
    xor eax, eax
    mov [esp+4], eax
    call $print_number
    mov eax, $string.2
    mov [esp], eax
    call $print
    mov eax, ebx
    shr eax, 16
    xorps xmm0, xmm0
    cvtsi2sd xmm0, eax
    mulsd xmm0, qword [f64.40f0000000000000]
    and ebx, 65535
    xorps xmm1, xmm1
    cvtsi2sd xmm1, ebx
    addsd xmm0, xmm1
    mulsd xmm0, qword [f64.4020c6f7a0b5ed8d]
    addsd xmm0, qword [f64.3fe0000000000000]
    movd ecx, xmm0
    pshufd xmm1, xmm0, 1
    movd eax, xmm1
    mov [esp], ecx
    mov [esp+4], eax
    call $routine.3.f64_to_64
    mov [esp], eax
    mov [esp+4], edx
    call $print_number
    mov eax, $string.3
    mov [esp], eax
    call $print
    mov esi, 1
    xor ebx, ebx
    mov ecx, 2
    xor edi, edi
    align 32
.L4:
    mov eax, esi
    mul ecx
    mov ebp, eax
    imul esi, edi
    imul ebx, ecx
    lea eax, [esi+ebx]
    lea ebx, [edx+eax]
    mov eax, edi
    add ecx, 1
    adc eax, 0
    mov edx, eax
    cmp ecx, 21
    sbb edx, 0
    jae near .L5
    mov esi, ebp
    mov edi, eax
    jmp near .L4
.L5:
    mov eax, $string.4
    mov [esp], eax
    call $print
    mov eax, ebp
    mov [esp], eax
    mov [esp+4], ebx
    call $print_number
    mov eax, $string.5
    mov [esp], eax
    call $print
    lea eax, [esp+48]
    mov dword [eax], 0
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
    jmp near $stop
    unwind.rule 12, 4, 48
    [section .eh_frame]
    align 4, db 0
    ..@entry_end10 equ $-$$
    __SECT__
    ..@size10 equ $-$run

align 16
$routine.12.short_quotient:
    %define unwind.proc $routine.12.short_quotient
    %define unwind.reached 0
    [section .eh_frame]
    dd ..@entry_end17-($-$$)-4, $+4-..@common, $routine.12.short_quotient-$-8, ..@size17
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
    mov edi, [esp+48]
    mov esi, [esp+52]
    mov [esp+4], esi
    mov eax, [esp+56]
    mov [esp+12], eax
    mov edx, [esp+60]
    bsr ecx, edx
    mov [esp], ecx
    mov ecx, [esp+4]
    mov eax, ecx
    shld eax, edi, 31
    mov esi, ecx
    mov [esp+16], edi
    mov ebp, esi
    shr ebp, 1
    mov edi, [esp+12]
    mov ecx, edx
    shld ecx, edi, 31
    mov ebx, edx
    shr ebx, 1
    mov [esp+8], edx
    mov edx, ecx
    mov ecx, [esp]
    mov esi, ebx
    xor edi, edi
    shrd edx, esi, cl
    shr esi, cl
    test cl, 32
    cmovnz edx, esi
    cmovnz esi, edi
    mov ecx, edx
    mov edx, ebp
    div ecx
    mov ecx, [esp]
    shr eax, cl
    test eax, eax
    setne cl
    movzx ecx, cl
    sub eax, ecx
    mov ecx, eax
    mov ebx, [esp+12]
    mul ebx
    mov ebx, [esp+8]
    mov esi, ecx
    imul esi, ebx
    lea ebp, [edx+esi]
    mov edx, [esp+4]
    mov edi, [esp+16]
    mov esi, edx
    sub edi, eax
    sbb esi, ebp
    mov edx, [esp+12]
    mov eax, esi
    cmp edi, edx
    sbb eax, ebx
    setae al
    movzx eax, al
    add eax, ecx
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
    [section .eh_frame]
    align 4, db 0
    ..@entry_end17 equ $-$$
    __SECT__
    ..@size17 equ $-$routine.12.short_quotient

align 16
$routine.12.quotient:
    %define unwind.proc $routine.12.quotient
    %define unwind.reached 0
    [section .eh_frame]
    dd ..@entry_end18-($-$$)-4, $+4-..@common, $routine.12.quotient-$-8, ..@size18
    db 0
    __SECT__
    push ebx
    unwind.rule 14, 8, 131, 2
    push esi
    unwind.rule 14, 12, 134, 3
    sub esp, 36
    unwind.rule 12, 4, 48
    mov eax, [esp+48]
    mov ebx, eax
    mov eax, [esp+52]
    mov ecx, [esp+56]
    mov edx, [esp+60]
    test edx, edx
    jnz near ..@L9_2
    cmp eax, ecx
    jb near ..@L9_3
    xor edx, edx
    div ecx
    mov esi, eax
    mov eax, ebx
..@L9_1:
    div ecx
    mov edx, esi
    add esp, 36
    unwind.rule 12, 4, 12
    pop esi
    unwind.rule 12, 4, 8
    pop ebx
    unwind.rule 12, 4, 4
    ret
    unwind.rule 12, 4, 48
..@L9_2:
    mov [esp], ebx
    mov [esp+4], eax
    mov [esp+8], ecx
    mov [esp+12], edx
    call $routine.12.short_quotient
    xor edx, edx
    add esp, 36
    unwind.rule 12, 4, 12
    pop esi
    unwind.rule 12, 4, 8
    pop ebx
    unwind.rule 12, 4, 4
    ret
    unwind.rule 12, 4, 48
..@L9_3:
    xor edx, edx
    mov esi, edx
    mov edx, eax
    mov eax, ebx
    jmp near ..@L9_1
    [section .eh_frame]
    align 4, db 0
    ..@entry_end18 equ $-$$
    __SECT__
    ..@size18 equ $-$routine.12.quotient

align 16
$routine.12.remainder:
    %define unwind.proc $routine.12.remainder
    %define unwind.reached 0
    [section .eh_frame]
    dd ..@entry_end19-($-$$)-4, $+4-..@common, $routine.12.remainder-$-8, ..@size19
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
    mov eax, [esp+48]
    mov edi, eax
    mov eax, [esp+52]
    mov ecx, [esp+56]
    mov esi, [esp+60]
    test esi, esi
    jnz near ..@L10_3
    cmp eax, ecx
    jb near ..@L10_4
    xor edx, edx
    div ecx
    mov eax, edi
..@L10_1:
    div ecx
    mov eax, edx
    xor edx, edx
..@L10_2:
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
..@L10_3:
    mov ebp, eax
    mov eax, edi
    mov [esp], eax
    mov eax, ebp
    mov [esp+4], eax
    mov [esp+8], ecx
    mov ebx, ecx
    mov [esp+12], esi
    call $routine.12.short_quotient
    mov ecx, eax
    mul ebx
    imul ecx, esi
    add ecx, edx
    mov ebx, ebp
    mov edx, eax
    mov eax, edi
    mov esi, ebx
    sub eax, edx
    sbb esi, ecx
    mov edx, esi
    jmp near ..@L10_2
..@L10_4:
    mov edx, eax
    mov eax, edi
    jmp near ..@L10_1
    [section .eh_frame]
    align 4, db 0
    ..@entry_end19 equ $-$$
    __SECT__
    ..@size19 equ $-$routine.12.remainder

align 16
$routine.3.f64_to_64:
    %define unwind.proc $routine.3.f64_to_64
    %define unwind.reached 0
    [section .eh_frame]
    dd ..@entry_end25-($-$$)-4, $+4-..@common, $routine.3.f64_to_64-$-8, ..@size25
    db 0
    __SECT__
    push ebx
    unwind.rule 14, 8, 131, 2
    push esi
    unwind.rule 14, 12, 134, 3
    mov eax, [esp+12]
    mov ebx, [esp+16]
    mov ecx, ebx
    shr ecx, 20
    and ecx, 2047
    add ecx, -1023
    mov edx, ebx
    shld edx, eax, 11
    shl eax, 11
    test ecx, ecx
    jl near .L3
    or edx, -2147483648
    not ecx
    and ecx, 63
    xor esi, esi
    shrd eax, edx, cl
    shr edx, cl
    test cl, 32
    cmovnz eax, edx
    cmovnz edx, esi
    test ebx, ebx
    jl near .L2
.L1:
    pop esi
    unwind.rule 12, 4, 8
    pop ebx
    unwind.rule 12, 4, 4
    ret
    unwind.rule 12, 4, 12
.L2:
    mov ecx, edx
    neg eax
    adc ecx, 0
    neg ecx
    mov edx, ecx
    jmp near .L1
.L3:
    xor eax, eax
    xor edx, edx
    jmp near .L1
    [section .eh_frame]
    align 4, db 0
    ..@entry_end25 equ $-$$
    __SECT__
    ..@size25 equ $-$routine.3.f64_to_64

section .rodata
align 8
static f64.3fe0000000000000:data 8
f64.3fe0000000000000:
    dq 0x3fe0000000000000
static f64.4020c6f7a0b5ed8d:data 8
f64.4020c6f7a0b5ed8d:
    dq 0x4020c6f7a0b5ed8d
static f64.40f0000000000000:data 8
f64.40f0000000000000:
    dq 0x40f0000000000000

section .multiboot alloc noexec nowrite
align 4
global $header:data 12
$header:
    dd 464367618, 2, -464367620
section .rodata
static $string.0:data 29
$string.0:
    db "This is no Multiboot loader"
    db 10, 0
static $string.1:data 13
$string.1:
    db "Booted with "
    db 0
static $string.2:data 14
$string.2:
    db " MiB"
    db 10
    db "That is "
    db 0
static $string.3:data 15
$string.3:
    db " million bits"
    db 10, 0
static $string.4:data 7
$string.4:
    db "20! = "
    db 0
static $string.5:data 2
$string.5:
    db 10, 0

section .bss
alignb 16
static $stack:data 16384
$stack:
    resb 16384
alignb 4
static $cursor:data 4
$cursor:
    resb 4

section .note.GNU-stack noalloc noexec nowrite progbits
