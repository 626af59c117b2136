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
.type add, %function
add:
    add x0, x0, x1
    ret
.size add, . - add

.balign 4
.type subtract, %function
subtract:
    sub x0, x0, x1
    ret
.size subtract, . - subtract

.balign 4
.type multiply, %function
multiply:
    mul x0, x0, x1
    ret
.size multiply, . - multiply

.balign 4
.type divide, %function
divide:
    cbnz x1, .L4_2
    adrp x9, problem
    add x9, x9, :lo12:problem
    ldr x9, [x9]
    cbnz x9, .L4_1
    adrp x10, problem
    add x10, x10, :lo12:problem
    adrp x12, string.0
    add x12, x12, :lo12:string.0
    str x12, [x10]
.L4_1:
    mov x0, 0
    ret
.L4_2:
    sdiv x0, x0, x1
    ret
.size divide, . - divide

.balign 4
.type remainder, %function
remainder:
    cbnz x1, .L5_1
    adrp x12, problem
    add x12, x12, :lo12:problem
    ldr x12, [x12]
    cbnz x12, .L5_3
    adrp x13, problem
    add x13, x13, :lo12:problem
    adrp x15, string.0
    add x15, x15, :lo12:string.0
    str x15, [x13]
    mov x7, 0
    b .L5_2
.L5_1:
    sdiv x7, x0, x1
.L5_2:
    msub x0, x7, x1, x0
    ret
.L5_3:
    mov x7, 0
    b .L5_2
.size remainder, . - remainder

.balign 4
.type power, %function
power:
    mov x2, x0
    cmp x1, 0
    b.ge .L6_2
    adrp x0, problem
    add x0, x0, :lo12:problem
    ldr x0, [x0]
    cbnz x0, .L6_1
    adrp x0, problem
    add x0, x0, :lo12:problem
    adrp x1, string.1
    add x1, x1, :lo12:string.1
    str x1, [x0]
.L6_1:
    mov x0, 0
    ret
.L6_2:
    cmp x1, 0
    b.ne .L6_3
    mov x0, 1
    ret
.L6_3:
    mov x0, 1
.L6_4:
    and x3, x1, 1
    mul x4, x0, x2
    cmp x3, 0
    csel x0, x4, x0, ne
    mul x2, x2, x2
    asr x1, x1, 1
    cmp x1, 0
    b.ne .L6_4
    ret
.size power, . - power

.balign 4
.type operand, %function
operand:
    stp x29, x30, [sp, -16]!
    mov x29, sp
    adrp x0, cursor
    add x0, x0, :lo12:cursor
    ldr x0, [x0]
    ldrb w1, [x0]
    uxtb w2, w1
    cmp w2, 32
    b.ne .L7_2
    adrp x2, cursor
    add x2, x2, :lo12:cursor
.L7_1:
    add x0, x0, 1
    str x0, [x2]
    ldrb w1, [x0]
    uxtb w3, w1
    cmp w3, 32
    b.eq .L7_1
.L7_2:
    uxtb w2, w1
    cmp w2, 45
    cset w2, eq
    add x0, x0, x2
    adrp x2, cursor
    add x2, x2, :lo12:cursor
    str x0, [x2]
    uxtb w1, w1
    cmp w1, 45
    b.ne .L7_3
    mov w0, 3
    bl expression
    neg x0, x0
    ldp x29, x30, [sp], 16
    ret
.L7_3:
    ldrb w1, [x0]
    uxtb w2, w1
    cmp w2, 32
    b.ne .L7_5
    adrp x2, cursor
    add x2, x2, :lo12:cursor
.L7_4:
    add x0, x0, 1
    str x0, [x2]
    ldrb w1, [x0]
    uxtb w3, w1
    cmp w3, 32
    b.eq .L7_4
.L7_5:
    uxtb w2, w1
    cmp w2, 40
    cset w2, eq
    add x0, x0, x2
    adrp x2, cursor
    add x2, x2, :lo12:cursor
    str x0, [x2]
    uxtb w1, w1
    cmp w1, 40
    b.ne .L7_8
    mov w0, 1
    bl expression
    adrp x1, cursor
    add x1, x1, :lo12:cursor
    ldr x1, [x1]
    ldrb w2, [x1]
    uxtb w3, w2
    cmp w3, 32
    b.ne .L7_7
    adrp x3, cursor
    add x3, x3, :lo12:cursor
.L7_6:
    add x1, x1, 1
    str x1, [x3]
    ldrb w2, [x1]
    uxtb w4, w2
    cmp w4, 32
    b.eq .L7_6
.L7_7:
    uxtb w5, w2
    cmp w5, 41
    cset w5, eq
    add x4, x1, x5
    adrp x5, cursor
    add x5, x5, :lo12:cursor
    str x4, [x5]
    uxtb w4, w2
    cmp w4, 41
    b.eq .L7_29
    adrp x6, problem
    add x6, x6, :lo12:problem
    ldr x6, [x6]
    cbnz x6, .L7_29
    adrp x7, problem
    add x7, x7, :lo12:problem
    adrp x9, string.5
    add x9, x9, :lo12:string.5
    str x9, [x7]
    b .L7_29
.L7_8:
    ldrb w1, [x0]
    uxtb w10, w1
    cmp w10, 32
    b.ne .L7_10
    adrp x9, cursor
    add x9, x9, :lo12:cursor
.L7_9:
    add x0, x0, 1
    str x0, [x9]
    ldrb w1, [x0]
    uxtb w13, w1
    cmp w13, 32
    b.eq .L7_9
.L7_10:
    sub w13, w1, 48
    uxtb w13, w13
    cmp w13, 10
    b.hs .L7_12
    adrp x14, cursor
    add x14, x14, :lo12:cursor
    ldr x4, [x14]
    ldrb w15, [x4]
    sub w11, w15, 48
    uxtb w0, w11
    cmp w0, 10
    b.hs .L7_30
    adrp x10, cursor
    add x10, x10, :lo12:cursor
    mov x15, 10
    mov x0, 0
.L7_11:
    uxtb w1, w11
    madd x0, x0, x15, x1
    add x4, x4, 1
    str x4, [x10]
    ldrb w1, [x4]
    sub w11, w1, 48
    uxtb w1, w11
    cmp w1, 10
    b.lo .L7_11
    b .L7_29
.L7_12:
    adrp x0, cursor
    add x0, x0, :lo12:cursor
    ldr x1, [x0]
    ldrb w0, [x1]
    cmp w0, 32
    b.ne .L7_14
    adrp x0, cursor
    add x0, x0, :lo12:cursor
.L7_13:
    add x1, x1, 1
    str x1, [x0]
    ldrb w2, [x1]
    cmp w2, 32
    b.eq .L7_13
.L7_14:
    adrp x0, cursor
    add x0, x0, :lo12:cursor
    ldr x0, [x0]
    ldrb w2, [x0]
    orr w2, w2, 32
    sub w2, w2, 97
    uxtb w2, w2
    cmp w2, 26
    b.hs .L7_16
    adrp x2, cursor
    add x2, x2, :lo12:cursor
.L7_15:
    add x0, x0, 1
    str x0, [x2]
    ldrb w3, [x0]
    orr w3, w3, 32
    sub w3, w3, 97
    uxtb w3, w3
    cmp w3, 26
    b.lo .L7_15
.L7_16:
    sub x1, x0, x1
    cmp x1, 15
    b.le .L7_17
    adrp x1, problem
    add x1, x1, :lo12:problem
    ldr x1, [x1]
    cbnz x1, .L7_31
    adrp x1, problem
    add x1, x1, :lo12:problem
    adrp x2, string.4
    add x2, x2, :lo12:string.4
    str x2, [x1]
    mov x2, 5381
    mov x1, 0
    mov x5, 0
    b .L7_19
.L7_17:
    sub x0, x0, x1
    cmp x1, 0
    cset w5, gt
    cmp x1, 0
    b.le .L7_32
    mov x3, 33
    mov x2, 5381
    mov x4, 0
.L7_18:
    mul x2, x2, x3
    ldrb w6, [x4, x0]
    eor x2, x2, x6
    add x4, x4, 1
    cmp x4, x1
    b.lt .L7_18
.L7_19:
    and x3, x2, 63
    mov x4, 24
    mul x4, x3, x4
    adrp x3, variables
    add x3, x3, :lo12:variables
    add x3, x3, x4
    ldrb w3, [x3, 15]
    cbz w3, .L7_24
.L7_20:
    cmp x5, 0
    b.eq .L7_22
    adrp x3, variables
    add x3, x3, :lo12:variables
    add x3, x4, x3
    mov x6, 0
.L7_21:
    ldrb w7, [x6, x3]
    ldrb w8, [x6, x0]
    cmp w7, w8
    b.ne .L7_23
    add x6, x6, 1
    cmp x6, x1
    b.lt .L7_21
.L7_22:
    adrp x3, variables
    add x3, x3, :lo12:variables
    add x3, x3, x4
    ldrb w3, [x3, 15]
    cmp x3, x1
    b.eq .L7_24
.L7_23:
    add x2, x2, 1
    and x3, x2, 63
    mov x4, 24
    mul x4, x3, x4
    adrp x3, variables
    add x3, x3, :lo12:variables
    add x3, x3, x4
    ldrb w3, [x3, 15]
    cbnz w3, .L7_20
.L7_24:
    cbnz x1, .L7_26
    adrp x0, problem
    add x0, x0, :lo12:problem
    ldr x0, [x0]
    cbnz x0, .L7_25
    adrp x0, problem
    add x0, x0, :lo12:problem
    adrp x1, string.6
    add x1, x1, :lo12:string.6
    str x1, [x0]
.L7_25:
    mov x0, 0
    ldp x29, x30, [sp], 16
    ret
.L7_26:
    adrp x0, variables
    add x0, x0, :lo12:variables
    add x0, x4, x0
    ldrb w1, [x0, 15]
    cbnz w1, .L7_28
    adrp x0, problem
    add x0, x0, :lo12:problem
    ldr x0, [x0]
    cbnz x0, .L7_27
    adrp x0, problem
    add x0, x0, :lo12:problem
    adrp x1, string.7
    add x1, x1, :lo12:string.7
    str x1, [x0]
.L7_27:
    mov x0, 0
    ldp x29, x30, [sp], 16
    ret
.L7_28:
    ldr x0, [x0, 16]
.L7_29:
    ldp x29, x30, [sp], 16
    ret
.L7_30:
    mov x0, 0
    b .L7_29
.L7_31:
    mov x2, 5381
    mov x1, 0
    mov x5, 0
    b .L7_19
.L7_32:
    mov x2, 5381
    b .L7_19
.size operand, . - operand

.balign 4
.type expression, %function
expression:
    stp x29, x30, [sp, -16]!
    mov x29, sp
    stp x19, x20, [sp, -16]!
    stp x21, x22, [sp, -16]!
    stp x23, x24, [sp, -16]!
    mov x19, x0
    bl operand
    adrp x1, cursor
    add x1, x1, :lo12:cursor
    ldr x3, [x1]
    ldrb w2, [x3]
    uxtb w1, w2
    cmp w1, 32
    b.ne .L8_2
    adrp x1, cursor
    add x1, x1, :lo12:cursor
.L8_1:
    add x4, x3, 1
    str x4, [x1]
    ldrb w2, [x3, 1]
    uxtb w3, w2
    cmp w3, 32
    b.ne .L8_2
    mov x3, x4
    b .L8_1
.L8_2:
    adrp x3, operators
    add x3, x3, :lo12:operators
    mov x4, 0
.L8_3:
    add x1, x3, x4, lsl 4
    ldrb w5, [x1]
    cmp w5, w2, uxtb
    b.eq .L8_4
    add x4, x4, 1
    cmp x4, 6
    b.lt .L8_3
    mov x1, 0
.L8_4:
    cmp x1, 0
    b.eq .L8_20
    mov x24, x0
.L8_5:
    ldrb w0, [x1, 1]
    mov x21, x19
    cmp w0, w21, uxtb
    b.lo .L8_21
    adrp x0, cursor
    add x0, x0, :lo12:cursor
    ldr x0, [x0]
    add x0, x0, 1
    adrp x2, cursor
    add x2, x2, :lo12:cursor
    str x0, [x2]
    ldr x19, [x1, 8]
    ldrb w20, [x1, 2]
    bl operand
    mov x23, x0
    adrp x1, cursor
    add x1, x1, :lo12:cursor
    ldr x3, [x1]
    ldrb w2, [x3]
    uxtb w1, w2
    cmp w1, 32
    b.ne .L8_7
    adrp x1, cursor
    add x1, x1, :lo12:cursor
.L8_6:
    add x4, x3, 1
    str x4, [x1]
    ldrb w2, [x3, 1]
    uxtb w3, w2
    cmp w3, 32
    b.ne .L8_7
    mov x3, x4
    b .L8_6
.L8_7:
    adrp x3, operators
    add x3, x3, :lo12:operators
    mov x4, 0
.L8_8:
    add x1, x3, x4, lsl 4
    ldrb w5, [x1]
    cmp w5, w2, uxtb
    b.eq .L8_9
    add x4, x4, 1
    cmp x4, 6
    b.lt .L8_8
    mov x1, 0
.L8_9:
    cmp x1, 0
    b.ne .L8_10
    mov x0, x24
    mov x1, x23
    b .L8_15
.L8_10:
    ldrb w2, [x1, 1]
    cmp w2, w20, uxtb
    b.lo .L8_22
    adrp x2, cursor
    add x2, x2, :lo12:cursor
    ldr x2, [x2]
    add x2, x2, 1
    adrp x3, cursor
    add x3, x3, :lo12:cursor
    str x2, [x3]
    ldr x22, [x1, 8]
    ldrb w0, [x1, 2]
    bl expression
    mov x1, x0
    mov x0, x23
    blr x22
    adrp x1, cursor
    add x1, x1, :lo12:cursor
    ldr x1, [x1]
    ldrb w2, [x1]
    uxtb w3, w2
    cmp w3, 32
    b.ne .L8_12
    adrp x3, cursor
    add x3, x3, :lo12:cursor
.L8_11:
    add x4, x1, 1
    str x4, [x3]
    ldrb w2, [x1, 1]
    uxtb w5, w2
    cmp w5, 32
    b.ne .L8_12
    mov x1, x4
    b .L8_11
.L8_12:
    adrp x5, operators
    add x5, x5, :lo12:operators
    mov x3, 0
.L8_13:
    add x1, x5, x3, lsl 4
    ldrb w7, [x1]
    cmp w7, w2, uxtb
    b.eq .L8_14
    add x3, x3, 1
    cmp x3, 6
    b.lt .L8_13
    mov x1, 0
.L8_14:
    cmp x1, 0
    b.eq .L8_23
    mov x23, x0
    b .L8_10
.L8_15:
    blr x19
    adrp x9, cursor
    add x9, x9, :lo12:cursor
    ldr x5, [x9]
    ldrb w2, [x5]
    uxtb w11, w2
    cmp w11, 32
    b.ne .L8_17
    adrp x11, cursor
    add x11, x11, :lo12:cursor
.L8_16:
    add x9, x5, 1
    str x9, [x11]
    ldrb w2, [x5, 1]
    uxtb w14, w2
    cmp w14, 32
    b.ne .L8_17
    mov x5, x9
    b .L8_16
.L8_17:
    adrp x14, operators
    add x14, x14, :lo12:operators
    mov x11, 0
.L8_18:
    add x1, x14, x11, lsl 4
    ldrb w3, [x1]
    cmp w3, w2, uxtb
    b.eq .L8_19
    add x11, x11, 1
    cmp x11, 6
    b.lt .L8_18
    mov x1, 0
.L8_19:
    cmp x1, 0
    b.eq .L8_20
    mov x19, x21
    mov x24, x0
    b .L8_5
.L8_20:
    ldp x23, x24, [sp], 16
    ldp x21, x22, [sp], 16
    ldp x19, x20, [sp], 16
    ldp x29, x30, [sp], 16
    ret
.L8_21:
    mov x0, x24
    b .L8_20
.L8_22:
    mov x0, x24
    mov x1, x23
    b .L8_15
.L8_23:
    mov x1, x0
    mov x0, x24
    b .L8_15
.size expression, . - expression

.balign 4
.type main, %function
main:
    stp x29, x30, [sp, -16]!
    mov x29, sp
    stp x19, x20, [sp, -16]!
    stp x21, x23, [sp, -16]!
    stp x26, x27, [sp, -16]!
.L9_1:
    bl getchar
    uxth w4, w0
    cmp w4, 10
    b.eq .L9_38
    mov x19, 0
.L9_2:
    mov w6, 65535
    cmp w6, w0, uxth
    b.eq .L9_5
    cmp x19, 127
    b.ne .L9_3
    adrp x9, problem
    add x9, x9, :lo12:problem
    ldr x9, [x9]
    cbnz x9, .L9_4
    adrp x10, problem
    add x10, x10, :lo12:problem
    adrp x12, string.3
    add x12, x12, :lo12:string.3
    str x12, [x10]
    b .L9_4
.L9_3:
    adrp x12, line
    add x12, x12, :lo12:line
    strb w0, [x12, x19]
    add x19, x19, 1
.L9_4:
    bl getchar
    uxth w14, w0
    cmp w14, 10
    b.ne .L9_2
.L9_5:
    adrp x15, line
    add x15, x15, :lo12:line
    strb wzr, [x15, x19]
    adrp x15, cursor
    add x15, x15, :lo12:cursor
    adrp x1, line
    add x1, x1, :lo12:line
    str x1, [x15]
    cmp x19, 0
    b.gt .L9_6
    mov w1, 65535
    cmp w1, w0, uxth
    b.eq .L9_37
.L9_6:
    adrp x0, line
    add x0, x0, :lo12:line
    ldrb w0, [x0]
    cmp w0, 32
    b.ne .L9_39
    adrp x0, cursor
    add x0, x0, :lo12:cursor
    adrp x1, line
    add x1, x1, :lo12:line
.L9_7:
    add x1, x1, 1
    str x1, [x0]
    ldrb w2, [x1]
    cmp w2, 32
    b.eq .L9_7
.L9_8:
    adrp x0, cursor
    add x0, x0, :lo12:cursor
    ldr x20, [x0]
    ldrb w2, [x20]
    orr w2, w2, 32
    sub w2, w2, 97
    uxtb w2, w2
    cmp w2, 26
    b.hs .L9_10
    adrp x2, cursor
    add x2, x2, :lo12:cursor
.L9_9:
    add x20, x20, 1
    str x20, [x2]
    ldrb w3, [x20]
    orr w3, w3, 32
    sub w3, w3, 97
    uxtb w3, w3
    cmp w3, 26
    b.lo .L9_9
.L9_10:
    sub x19, x20, x1
    cmp x19, 15
    b.le .L9_11
    adrp x1, problem
    add x1, x1, :lo12:problem
    ldr x1, [x1]
    cbnz x1, .L9_14
    adrp x1, problem
    add x1, x1, :lo12:problem
    adrp x2, string.4
    add x2, x2, :lo12:string.4
    str x2, [x1]
    b .L9_14
.L9_11:
    sub x20, x20, x19
    cbz x19, .L9_14
    adrp x1, cursor
    add x1, x1, :lo12:cursor
    ldr x1, [x1]
    ldrb w2, [x1]
    uxtb w3, w2
    cmp w3, 32
    b.ne .L9_13
    adrp x3, cursor
    add x3, x3, :lo12:cursor
.L9_12:
    add x1, x1, 1
    str x1, [x3]
    ldrb w2, [x1]
    uxtb w4, w2
    cmp w4, 32
    b.eq .L9_12
.L9_13:
    uxtb w3, w2
    cmp w3, 61
    cset w3, eq
    add x1, x1, x3
    adrp x3, cursor
    add x3, x3, :lo12:cursor
    str x1, [x3]
    uxtb w1, w2
    cmp w1, 61
    b.eq .L9_15
.L9_14:
    adrp x1, cursor
    add x1, x1, :lo12:cursor
    adrp x2, line
    add x2, x2, :lo12:line
    str x2, [x1]
    mov x19, 0
.L9_15:
    mov w0, 1
    bl expression
    mov x21, x0
    adrp x0, cursor
    add x0, x0, :lo12:cursor
    ldr x1, [x0]
    ldrb w3, [x1]
    uxtb w0, w3
    cmp w0, 32
    b.ne .L9_17
    adrp x2, cursor
    add x2, x2, :lo12:cursor
.L9_16:
    add x1, x1, 1
    str x1, [x2]
    ldrb w3, [x1]
    uxtb w0, w3
    cmp w0, 32
    b.eq .L9_16
.L9_17:
    uxtb w0, w3
    cbz w0, .L9_18
    adrp x0, problem
    add x0, x0, :lo12:problem
    ldr x0, [x0]
    cbnz x0, .L9_27
    adrp x0, problem
    add x0, x0, :lo12:problem
    adrp x1, string.8
    add x1, x1, :lo12:string.8
    str x1, [x0]
    b .L9_27
.L9_18:
    cmp x19, 0
    b.le .L9_27
    adrp x0, problem
    add x0, x0, :lo12:problem
    ldr x0, [x0]
    cbnz x0, .L9_27
    mov x2, 33
    mov x1, 5381
    mov x3, 0
.L9_19:
    mul x1, x1, x2
    ldrb w0, [x3, x20]
    eor x1, x1, x0
    add x3, x3, 1
    cmp x3, x19
    b.lt .L9_19
    and x2, x1, 63
    mov x0, 24
    mul x2, x2, x0
    adrp x0, variables
    add x0, x0, :lo12:variables
    add x0, x0, x2
    ldrb w0, [x0, 15]
    cbz w0, .L9_23
.L9_20:
    adrp x3, variables
    add x3, x3, :lo12:variables
    add x3, x2, x3
    mov x4, 0
.L9_21:
    ldrb w5, [x4, x3]
    ldrb w6, [x4, x20]
    cmp w5, w6
    b.ne .L9_22
    add x4, x4, 1
    cmp x4, x19
    b.lt .L9_21
    ldrb w5, [x3, 15]
    cmp x5, x19
    b.eq .L9_23
.L9_22:
    add x1, x1, 1
    and x6, x1, 63
    mov x8, 24
    mul x2, x6, x8
    adrp x8, variables
    add x8, x8, :lo12:variables
    add x8, x8, x2
    ldrb w8, [x8, 15]
    cbnz w8, .L9_20
.L9_23:
    adrp x9, variables
    add x9, x9, :lo12:variables
    add x1, x2, x9
    ldrb w9, [x1, 15]
    cbnz w9, .L9_40
    adrp x11, variable_count
    add x11, x11, :lo12:variable_count
    ldr x7, [x11]
    cmp x7, 63
    b.ne .L9_24
    adrp x13, problem
    add x13, x13, :lo12:problem
    ldr x13, [x13]
    cbnz x13, .L9_27
    adrp x14, problem
    add x14, x14, :lo12:problem
    adrp x0, string.2
    add x0, x0, :lo12:string.2
    str x0, [x14]
    b .L9_27
.L9_24:
    add x2, x7, 1
    adrp x0, variable_count
    add x0, x0, :lo12:variable_count
    str x2, [x0]
    mov x14, 0
.L9_25:
    ldrb w0, [x14, x20]
    strb w0, [x14, x1]
    add x14, x14, 1
    cmp x14, x19
    b.lt .L9_25
    strb w19, [x1, 15]
    mov x0, x21
.L9_26:
    str x0, [x1, 16]
    mov x21, x0
.L9_27:
    adrp x0, line
    add x0, x0, :lo12:line
    ldrb w0, [x0]
    uxtb w1, w0
    cbz w1, .L9_29
    adrp x23, line
    add x23, x23, :lo12:line
.L9_28:
    uxtb w0, w0
    bl putchar
    add x23, x23, 1
    ldrb w0, [x23]
    uxtb w1, w0
    cbnz w1, .L9_28
.L9_29:
    adrp x0, problem
    add x0, x0, :lo12:problem
    ldr x0, [x0]
    cmp x0, 0
    b.eq .L9_32
    adrp x26, string.9
    add x26, x26, :lo12:string.9
    mov w0, 32
.L9_30:
    uxtb w0, w0
    bl putchar
    add x26, x26, 1
    ldrb w0, [x26]
    uxtb w1, w0
    cbnz w1, .L9_30
    adrp x0, problem
    add x0, x0, :lo12:problem
    ldr x27, [x0]
    ldrb w0, [x27]
    uxtb w1, w0
    cbz w1, .L9_35
.L9_31:
    uxtb w0, w0
    bl putchar
    add x27, x27, 1
    ldrb w0, [x27]
    uxtb w1, w0
    cbnz w1, .L9_31
    b .L9_35
.L9_32:
    adrp x19, string.10
    add x19, x19, :lo12:string.10
    mov w0, 32
.L9_33:
    uxtb w0, w0
    bl putchar
    add x19, x19, 1
    ldrb w0, [x19]
    uxtb w1, w0
    cbnz w1, .L9_33
    mov x0, x21
    cmp x0, 0
    b.ge .L9_41
    mov x0, 45
    bl putchar
    mov x0, x21
    neg x0, x0
    mov x21, x0
.L9_34:
    bl print_unsigned
.L9_35:
    adrp x19, string.11
    add x19, x19, :lo12:string.11
    mov w0, 10
.L9_36:
    uxtb w0, w0
    bl putchar
    add x19, x19, 1
    ldrb w0, [x19]
    uxtb w1, w0
    cbnz w1, .L9_36
    adrp x0, problem
    add x0, x0, :lo12:problem
    str xzr, [x0]
    b .L9_1
.L9_37:
    mov x0, 0
    ldp x26, x27, [sp], 16
    ldp x21, x23, [sp], 16
    ldp x19, x20, [sp], 16
    ldp x29, x30, [sp], 16
    ret
.L9_38:
    mov x19, 0
    b .L9_5
.L9_39:
    adrp x1, line
    add x1, x1, :lo12:line
    b .L9_8
.L9_40:
    mov x0, x21
    b .L9_26
.L9_41:
    mov x0, x21
    b .L9_34
.size main, . - main

.section .rodata
string.0:
    .ascii "division by zero"
    .byte 0
string.1:
    .ascii "negative exponent"
    .byte 0
string.2:
    .ascii "too many variables"
    .byte 0
string.3:
    .ascii "the line is too long"
    .byte 0
string.4:
    .ascii "the name is too long"
    .byte 0
string.5:
    .ascii "a bracket is never closed"
    .byte 0
string.6:
    .ascii "expected a number"
    .byte 0
string.7:
    .ascii "unknown variable"
    .byte 0
string.8:
    .ascii "expected an operator"
    .byte 0
string.9:
    .ascii "  ! "
    .byte 0
string.10:
    .ascii "  -> "
    .byte 0
string.11:
    .byte 10, 0

.section .data.rel.ro, "aw"
.balign 8
operators:
    .byte 43, 1, 2
    .zero 5
    .dc.a add
    .byte 45, 1, 2
    .zero 5
    .dc.a subtract
    .byte 42, 2, 3
    .zero 5
    .dc.a multiply
    .byte 47, 2, 3
    .zero 5
    .dc.a divide
    .byte 37, 2, 3
    .zero 5
    .dc.a remainder
    .byte 94, 3, 3
    .zero 5
    .dc.a power

.section .bss
.balign 8
problem:
    .zero 8
.balign 8
variables:
    .zero 1536
.balign 8
variable_count:
    .zero 8
.balign 8
line:
    .zero 128
.balign 8
cursor:
    .zero 8

.section .note.GNU-stack, "", %progbits
