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
    mov x1, -13107
    movk x1, 52428, lsl 16
    movk x1, 52428, lsl 32
    movk x1, 52428, lsl 48
    umulh x1, x0, x1
    mov x21, x0
    lsr x19, x1, 3
    cmp x19, 10
    b.lo .L0_3
    mov x0, 39322
    movk x0, 39321, lsl 16
    movk x0, 39321, lsl 32
    movk x0, 6553, lsl 48
    umulh x27, x19, x0
    cmp x27, 10
    b.lo .L0_2
    mov x0, -13107
    movk x0, 52428, lsl 16
    movk x0, 52428, lsl 32
    movk x0, 52428, lsl 48
    umulh x0, x27, x0
    lsr x20, x0, 3
    cmp x20, 10
    b.lo .L0_1
    mov x0, 39322
    movk x0, 39321, lsl 16
    movk x0, 39321, lsl 32
    movk x0, 6553, lsl 48
    umulh x0, x20, x0
    bl print_unsigned
.L0_1:
    mov x0, 39322
    movk x0, 39321, lsl 16
    movk x0, 39321, lsl 32
    movk x0, 6553, lsl 48
    umulh x0, x20, x0
    mov x1, 10
    msub x0, x0, x1, x20
    add x0, x0, 48
    bl putchar
.L0_2:
    mov x0, -13107
    movk x0, 52428, lsl 16
    movk x0, 52428, lsl 32
    movk x0, 52428, lsl 48
    umulh x0, x27, x0
    lsr x0, x0, 3
    mov x1, 10
    msub x0, x0, x1, x27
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
    mov x1, -13107
    movk x1, 52428, lsl 16
    movk x1, 52428, lsl 32
    movk x1, 52428, lsl 48
    mov x0, x21
    umulh x1, x0, x1
    lsr x1, x1, 3
    mov x2, 10
    msub x0, x1, x2, x0
    add x0, x0, 48
    bl putchar
    ldp x21, x27, [sp], 16
    ldp x19, x20, [sp], 16
    ldp x29, x30, [sp], 16
    ret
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
    stp x25, x26, [sp, -16]!
    stp x27, x28, [sp, -16]!
    sub sp, sp, 96
    cmp x1, x0
    b.ne .L1_1
    mov x0, 1
    add sp, sp, 96
    ldp x27, x28, [sp], 16
    ldp x25, x26, [sp], 16
    ldp x23, x24, [sp], 16
    ldp x21, x22, [sp], 16
    ldp x19, x20, [sp], 16
    ldp x29, x30, [sp], 16
    ret
.L1_1:
    orr x4, x1, x2
    str x2, [sp, 64]
    str x1, [sp, 72]
    orr x1, x4, x3
    str x3, [sp, 56]
    bic x26, x0, x1
    mov x2, x0
    cmp x26, 0
    b.ne .L1_2
    mov x0, 0
    b .L1_14
.L1_2:
    str x26, [sp, 80]
    mov x0, 0
    str x0, [sp, 0]
.L1_3:
    neg x0, x26
    and x0, x0, x26
    eor x26, x26, x0
    ldr x21, [sp, 72]
    str x26, [sp, 80]
    orr x28, x0, x21
    ldr x22, [sp, 64]
    orr x1, x0, x22
    lsl x19, x1, 1
    ldr x25, [sp, 56]
    str x19, [sp, 32]
    orr x0, x0, x25
    lsr x24, x0, 1
    mov x23, x2
    str x24, [sp, 24]
    cmp x28, x23
    b.eq .L1_15
    ldr x19, [sp, 32]
    orr x0, x28, x19
    ldr x24, [sp, 24]
    str x28, [sp, 40]
    orr x0, x0, x24
    bic x0, x23, x0
    mov x8, x0
    cmp x8, 0
    b.ne .L1_4
    mov x27, 0
    ldr x0, [sp, 0]
    b .L1_13
.L1_4:
    str x8, [sp, 48]
    mov x27, 0
    str x27, [sp, 8]
    ldr x21, [sp, 48]
.L1_5:
    neg x0, x21
    ldr x21, [sp, 48]
    and x0, x0, x21
    eor x21, x21, x0
    ldr x28, [sp, 40]
    str x21, [sp, 48]
    orr x20, x0, x28
    ldr x19, [sp, 32]
    orr x1, x0, x19
    lsl x22, x1, 1
    ldr x24, [sp, 24]
    str x22, [sp, 16]
    orr x0, x0, x24
    lsr x22, x0, 1
    cmp x20, x23
    b.eq .L1_16
    ldr x0, [sp, 16]
    orr x1, x20, x0
    orr x0, x1, x22
    bic x19, x23, x0
    cmp x19, 0
    b.ne .L1_6
    mov x25, 0
    ldr x27, [sp, 8]
    b .L1_12
.L1_6:
    mov x25, 0
.L1_7:
    neg x0, x19
    and x0, x0, x19
    eor x19, x19, x0
    orr x26, x0, x20
    ldr x1, [sp, 16]
    orr x1, x0, x1
    lsl x24, x1, 1
    orr x0, x0, x22
    lsr x28, x0, 1
    cmp x26, x23
    b.eq .L1_17
    orr x0, x26, x24
    orr x0, x0, x28
    bic x21, x23, x0
    cmp x21, 0
    b.ne .L1_8
    mov x27, 0
    b .L1_11
.L1_8:
    mov x27, 0
.L1_9:
    neg x0, x21
    and x0, x0, x21
    eor x21, x21, x0
    orr x1, x0, x26
    orr x2, x0, x24
    lsl x2, x2, 1
    orr x0, x0, x28
    lsr x3, x0, 1
    cmp x1, x23
    b.eq .L1_18
    mov x0, x23
    bl count
.L1_10:
    add x27, x27, x0
    cmp x21, 0
    b.ne .L1_9
.L1_11:
    add x25, x25, x27
    cmp x19, 0
    b.ne .L1_7
    ldr x27, [sp, 8]
.L1_12:
    add x27, x27, x25
    ldr x21, [sp, 48]
    cmp x21, 0
    b.eq .L1_19
    ldr x21, [sp, 48]
    str x27, [sp, 8]
    b .L1_5
.L1_13:
    add x0, x0, x27
    ldr x26, [sp, 80]
    cmp x26, 0
    b.eq .L1_14
    mov x2, x23
    str x0, [sp, 0]
    b .L1_3
.L1_14:
    add sp, sp, 96
    ldp x27, x28, [sp], 16
    ldp x25, x26, [sp], 16
    ldp x23, x24, [sp], 16
    ldp x21, x22, [sp], 16
    ldp x19, x20, [sp], 16
    ldp x29, x30, [sp], 16
    ret
.L1_15:
    mov x27, 1
    ldr x0, [sp, 0]
    b .L1_13
.L1_16:
    mov x25, 1
    ldr x27, [sp, 8]
    b .L1_12
.L1_17:
    mov x27, 1
    b .L1_11
.L1_18:
    mov x0, 1
    b .L1_10
.L1_19:
    ldr x0, [sp, 0]
    b .L1_13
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
    mov w0, 32
.L2_2:
    uxtb w0, w0
    bl putchar
    ldrb w0, [x20, 1]
    add x20, x20, 1
    uxtb w1, w0
    cbnz w1, .L2_2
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
