.globl main

.section .text
.balign 4
.type print_unsigned, %function
print_unsigned:
    stp x29, x30, [sp, -16]!
    mov x29, sp
    stp x19, x20, [sp, -16]!
    sub sp, sp, 16
    mov x19, x0
    cmp x19, 10
    b.lo .L0_4
    mov x4, -13107
    movk x4, 52428, lsl 16
    movk x4, 52428, lsl 32
    movk x4, 52428, lsl 48
    umulh x6, x19, x4
    lsr x20, x6, 3
    cmp x20, 10
    b.lo .L0_3
    mov x11, 39322
    movk x11, 39321, lsl 16
    movk x11, 39321, lsl 32
    movk x11, 6553, lsl 48
    umulh x0, x20, x11
    cmp x0, 10
    b.lo .L0_5
    mov x1, -13107
    movk x1, 52428, lsl 16
    movk x1, 52428, lsl 32
    movk x1, 52428, lsl 48
    umulh x1, x0, x1
    lsr x1, x1, 3
    cmp x1, 10
    b.lo .L0_6
    str x0, [sp, 8]
    mov x0, 39322
    movk x0, 39321, lsl 16
    movk x0, 39321, lsl 32
    movk x0, 6553, lsl 48
    umulh x0, x1, x0
    str x1, [sp, 0]
    bl print_unsigned
.L0_1:
    mov x1, 39322
    movk x1, 39321, lsl 16
    movk x1, 39321, lsl 32
    movk x1, 6553, lsl 48
    ldr x0, [sp, 0]
    umulh x1, x0, x1
    mov x2, 10
    msub x0, x1, x2, x0
    add x0, x0, 48
    bl putchar
.L0_2:
    mov x1, -13107
    movk x1, 52428, lsl 16
    movk x1, 52428, lsl 32
    movk x1, 52428, lsl 48
    ldr x0, [sp, 8]
    umulh x1, x0, x1
    lsr x1, x1, 3
    mov x2, 10
    msub x0, x1, x2, x0
    add x0, x0, 48
    bl putchar
.L0_3:
    mov x0, 39322
    movk x0, 39321, lsl 16
    movk x0, 39321, lsl 32
    movk x0, 6553, lsl 48
    umulh x0, x20, x0
    mov x1, 10
    msub x0, x0, x1, x20
    add x0, x0, 48
    bl putchar
.L0_4:
    mov x6, -13107
    movk x6, 52428, lsl 16
    movk x6, 52428, lsl 32
    movk x6, 52428, lsl 48
    umulh x8, x19, x6
    lsr x11, x8, 3
    mov x12, 10
    msub x14, x11, x12, x19
    add x0, x14, 48
    add sp, sp, 16
    ldp x19, x20, [sp], 16
    ldp x29, x30, [sp], 16
    b putchar
.L0_5:
    str x0, [sp, 8]
    b .L0_2
.L0_6:
    str x1, [sp, 0]
    str x0, [sp, 8]
    b .L0_1
.size print_unsigned, . - print_unsigned

.balign 4
.type count, %function
count:
    cmp x1, x0
    b.ne .L1_1
    mov x0, 1
    ret
.L1_1:
    orr x5, x1, x2
    orr x7, x5, x3
    bic x9, x0, x7
    cmp x9, 0
    b.ne .L1_2
    mov x0, 0
    ret
.L1_2:
    stp x29, x30, [sp, -16]!
    mov x29, sp
    stp x19, x20, [sp, -16]!
    stp x21, x22, [sp, -16]!
    stp x23, x24, [sp, -16]!
    mov x21, x0
    mov x22, x3
    mov x23, x2
    mov x24, x1
    mov x19, x9
    mov x20, 0
.L1_3:
    neg x0, x19
    and x0, x0, x19
    eor x19, x19, x0
    orr x1, x0, x24
    orr x2, x0, x23
    orr x0, x0, x22
    cmp x1, x21
    b.eq .L1_5
    lsl x2, x2, 1
    lsr x3, x0, 1
    mov x0, x21
    bl count
.L1_4:
    add x20, x20, x0
    cmp x19, 0
    b.ne .L1_3
    mov x0, x20
    ldp x23, x24, [sp], 16
    ldp x21, x22, [sp], 16
    ldp x19, x20, [sp], 16
    ldp x29, x30, [sp], 16
    ret
.L1_5:
    mov x0, 1
    b .L1_4
.size count, . - count

.balign 4
.type main, %function
main:
    stp x29, x30, [sp, -16]!
    mov x29, sp
    stp x19, x20, [sp, -16]!
    mov x20, 4
.L2_1:
    mov x0, x20
    bl print_unsigned
    adrp x19, string.0
    add x19, x19, :lo12:string.0
    mov w7, 32
.L2_2:
    uxtb w0, w7
    bl putchar
    ldrb w7, [x19, 1]
    add x19, x19, 1
    uxtb w15, w7
    cbnz w15, .L2_2
    mov x0, 1
    lsl x0, x0, x20
    sub x0, x0, 1
    cbnz x0, .L2_5
    mov x19, 1
.L2_3:
    mov x0, x19
    bl print_unsigned
    adrp x19, string.1
    add x19, x19, :lo12:string.1
    mov w0, 10
.L2_4:
    uxtb w0, w0
    bl putchar
    ldrb w0, [x19, 1]
    add x19, x19, 1
    uxtb w1, w0
    cbnz w1, .L2_4
    add x20, x20, 1
    cmp x20, 10
    b.lt .L2_1
    mov x0, 0
    ldp x19, x20, [sp], 16
    ldp x29, x30, [sp], 16
    ret
.L2_5:
    mov x1, 0
    mov x2, 0
    mov x3, 0
    bl count
    mov x19, x0
    cmp x19, 0
    b.ge .L2_3
    mov x0, 45
    bl putchar
    neg x19, x19
    b .L2_3
.size main, . - main

.section .rodata
string.0:
    .ascii " queens: "
    .byte 0
string.1:
    .byte 10, 0

.section .note.GNU-stack, "", %progbits
