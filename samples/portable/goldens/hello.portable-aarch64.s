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
.type print_number, %function
print_number:
    stp x29, x30, [sp, -16]!
    mov x29, sp
    str x19, [sp, -16]!
    cmp x0, 0
    b.ge .L1_2
    mov x19, x0
    mov x0, 45
    bl putchar
    mov x0, x19
    neg x0, x0
.L1_1:
    ldr x19, [sp], 16
    ldp x29, x30, [sp], 16
    b print_unsigned
.L1_2:
    mov x19, x0
    b .L1_1
.size print_number, . - print_number

.balign 4
.type main, %function
main:
    stp x29, x30, [sp, -16]!
    mov x29, sp
    str x19, [sp, -16]!
    adrp x19, string.0
    add x19, x19, :lo12:string.0
    mov w4, 72
.L2_1:
    uxtb w0, w4
    bl putchar
    ldrb w4, [x19, 1]
    add x19, x19, 1
    uxtb w13, w4
    cbnz w13, .L2_1
    mov x0, 0
    ldr x19, [sp], 16
    ldp x29, x30, [sp], 16
    ret
.size main, . - main

.section .rodata
string.0:
    .ascii "Hello, world!"
    .byte 10, 0

.section .note.GNU-stack, "", %progbits
