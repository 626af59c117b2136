.globl main

.section .text
.balign 4
.type print_unsigned, %function
print_unsigned:
    stp x29, x30, [sp, -16]!
    mov x29, sp
    stp x19, x20, [sp, -16]!
    stp x21, x27, [sp, -16]!
    cmp x0, 10
    b.lo .L0_5
    mov x3, -13107
    movk x3, 52428, lsl 16
    movk x3, 52428, lsl 32
    movk x3, 52428, lsl 48
    umulh x5, x0, x3
    mov x21, x0
    lsr x19, x5, 3
    cmp x19, 10
    b.lo .L0_3
    mov x10, 39322
    movk x10, 39321, lsl 16
    movk x10, 39321, lsl 32
    movk x10, 6553, lsl 48
    umulh x20, x19, x10
    cmp x20, 10
    b.lo .L0_2
    mov x15, -13107
    movk x15, 52428, lsl 16
    movk x15, 52428, lsl 32
    movk x15, 52428, lsl 48
    umulh x0, x20, x15
    lsr x27, x0, 3
    cmp x27, 10
    b.lo .L0_1
    mov x0, 39322
    movk x0, 39321, lsl 16
    movk x0, 39321, lsl 32
    movk x0, 6553, lsl 48
    umulh x0, x27, x0
    bl print_unsigned
.L0_1:
    mov x0, 39322
    movk x0, 39321, lsl 16
    movk x0, 39321, lsl 32
    movk x0, 6553, lsl 48
    umulh x0, x27, x0
    mov x1, 10
    msub x0, x0, x1, x27
    add x0, x0, 48
    bl putchar
.L0_2:
    mov x0, -13107
    movk x0, 52428, lsl 16
    movk x0, 52428, lsl 32
    movk x0, 52428, lsl 48
    umulh x0, x20, x0
    lsr x0, x0, 3
    mov x1, 10
    msub x0, x0, x1, x20
    add x0, x0, 48
    bl putchar
.L0_3:
    mov x0, 39322
    movk x0, 39321, lsl 16
    movk x0, 39321, lsl 32
    movk x0, 6553, lsl 48
    umulh x0, x19, x0
    mov x1, 10
    msub x0, x0, x1, x19
    add x0, x0, 48
    bl putchar
.L0_4:
    mov x6, -13107
    movk x6, 52428, lsl 16
    movk x6, 52428, lsl 32
    movk x6, 52428, lsl 48
    mov x0, x21
    umulh x8, x0, x6
    lsr x11, x8, 3
    mov x12, 10
    msub x15, x11, x12, x0
    add x0, x15, 48
    ldp x21, x27, [sp], 16
    ldp x19, x20, [sp], 16
    ldp x29, x30, [sp], 16
    b putchar
.L0_5:
    mov x21, x0
    b .L0_4
.size print_unsigned, . - print_unsigned

.balign 4
.type count, %function
count:
    stp x29, x30, [sp, -16]!
    mov x29, sp
    stp x19, x20, [sp, -16]!
    stp x21, x22, [sp, -16]!
    stp x23, x24, [sp, -16]!
    cmp x1, x0
    b.ne .L1_1
    mov x0, 1
    ldp x23, x24, [sp], 16
    ldp x21, x22, [sp], 16
    ldp x19, x20, [sp], 16
    ldp x29, x30, [sp], 16
    ret
.L1_1:
    orr x5, x1, x2
    orr x7, x5, x3
    bic x19, x0, x7
    mov x4, x0
    cmp x19, 0
    b.ne .L1_2
    mov x0, 0
    b .L1_5
.L1_2:
    mov x0, 0
    mov x24, x0
.L1_3:
    neg x0, x19
    and x0, x0, x19
    eor x19, x19, x0
    mov x20, x1
    orr x1, x0, x20
    mov x21, x2
    orr x2, x0, x21
    lsl x2, x2, 1
    mov x22, x3
    orr x0, x0, x22
    lsr x3, x0, 1
    mov x23, x4
    cmp x1, x23
    b.eq .L1_6
    mov x0, x23
    bl count
    mov x1, x24
.L1_4:
    add x1, x1, x0
    mov x24, x1
    cmp x19, 0
    b.eq .L1_7
    mov x1, x20
    mov x2, x21
    mov x3, x22
    mov x4, x23
    b .L1_3
.L1_5:
    ldp x23, x24, [sp], 16
    ldp x21, x22, [sp], 16
    ldp x19, x20, [sp], 16
    ldp x29, x30, [sp], 16
    ret
.L1_6:
    mov x0, 1
    mov x1, x24
    b .L1_4
.L1_7:
    mov x0, x24
    b .L1_5
.size count, . - count

.balign 4
.type main, %function
main:
    stp x29, x30, [sp, -16]!
    mov x29, sp
    stp x19, x20, [sp, -16]!
    mov x19, 4
.L2_1:
    mov x0, x19
    bl print_unsigned
    adrp x20, string.0
    add x20, x20, :lo12:string.0
    mov w8, 32
.L2_2:
    uxtb w0, w8
    bl putchar
    ldrb w8, [x20, 1]
    add x20, x20, 1
    uxtb w0, w8
    cbnz w0, .L2_2
    mov x0, 1
    lsl x0, x0, x19
    sub x0, x0, 1
    cbz x0, .L2_5
    mov x1, 0
    mov x2, 0
    mov x3, 0
    bl count
    cmp x0, 0
    b.ge .L2_6
    mov x20, x0
    mov x0, 45
    bl putchar
    mov x0, x20
    neg x0, x0
.L2_3:
    bl print_unsigned
    adrp x20, string.1
    add x20, x20, :lo12:string.1
    mov w0, 10
.L2_4:
    uxtb w0, w0
    bl putchar
    ldrb w0, [x20, 1]
    add x20, x20, 1
    uxtb w1, w0
    cbnz w1, .L2_4
    add x19, x19, 1
    cmp x19, 10
    b.lt .L2_1
    mov x0, 0
    ldp x19, x20, [sp], 16
    ldp x29, x30, [sp], 16
    ret
.L2_5:
    mov x0, 1
    b .L2_3
.L2_6:
    mov x20, x0
    b .L2_3
.size main, . - main

.section .rodata
string.0:
    .ascii " queens: "
    .byte 0
string.1:
    .byte 10, 0

.section .note.GNU-stack, "", %progbits
