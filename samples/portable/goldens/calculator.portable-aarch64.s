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
.type fail, %function
fail:
    adrp x1, problem
    add x1, x1, :lo12:problem
    ldr x3, [x1]
    cbnz x3, .L1_1
    adrp x8, problem
    add x8, x8, :lo12:problem
    str x0, [x8]
.L1_1:
    mov x0, 0
    ret
.size fail, . - fail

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
    cbnz x1, .L5_1
    adrp x0, string.0
    add x0, x0, :lo12:string.0
    b fail
.L5_1:
    sdiv x0, x0, x1
    ret
.size divide, . - divide

.balign 4
.type remainder, %function
remainder:
    stp x29, x30, [sp, -16]!
    mov x29, sp
    stp x19, x20, [sp, -16]!
    mov x19, x1
    mov x20, x0
    bl divide
    msub x0, x0, x19, x20
    ldp x19, x20, [sp], 16
    ldp x29, x30, [sp], 16
    ret
.size remainder, . - remainder

.balign 4
.type power, %function
power:
    mov x15, x0
    cmp x1, 0
    b.ge .L7_1
    adrp x0, string.1
    add x0, x0, :lo12:string.1
    b fail
.L7_1:
    cmp x1, 0
    b.ne .L7_2
    mov x0, 1
    ret
.L7_2:
    mov x0, 1
.L7_3:
    and x3, x1, 1
    mov x2, x15
    mul x4, x0, x2
    cmp x3, 0
    csel x0, x4, x0, ne
    mul x2, x2, x2
    asr x1, x1, 1
    cmp x1, 0
    b.eq .L7_4
    mov x15, x2
    b .L7_3
.L7_4:
    ret
.size power, . - power

.balign 4
.type entry_for, %function
entry_for:
    cmp x1, 0
    b.le .L8_8
    mov x7, 33
    mov x2, 5381
    mov x13, 0
.L8_1:
    mul x14, x2, x7
    ldrb w15, [x13, x0]
    eor x2, x14, x15
    add x13, x13, 1
    cmp x13, x1
    b.lt .L8_1
.L8_2:
    and x3, x2, 63
    mov x4, 24
    mul x3, x3, x4
    adrp x4, variables
    add x4, x4, :lo12:variables
    add x4, x4, x3
    ldrb w4, [x4, 15]
    cbz w4, .L8_7
.L8_3:
    cmp x1, 0
    b.le .L8_5
    adrp x4, variables
    add x4, x4, :lo12:variables
    add x4, x3, x4
    mov x5, 0
.L8_4:
    ldrb w6, [x5, x4]
    ldrb w7, [x5, x0]
    cmp w6, w7
    b.ne .L8_6
    add x5, x5, 1
    cmp x5, x1
    b.lt .L8_4
.L8_5:
    adrp x4, variables
    add x4, x4, :lo12:variables
    add x4, x4, x3
    ldrb w5, [x4, 15]
    cmp x5, x1
    b.eq .L8_7
.L8_6:
    add x2, x2, 1
    and x14, x2, 63
    mov x15, 24
    mul x3, x14, x15
    adrp x4, variables
    add x4, x4, :lo12:variables
    add x4, x4, x3
    ldrb w4, [x4, 15]
    cbnz w4, .L8_3
.L8_7:
    adrp x0, variables
    add x0, x0, :lo12:variables
    add x0, x3, x0
    ret
.L8_8:
    mov x2, 5381
    b .L8_2
.size entry_for, . - entry_for

.balign 4
.type peek, %function
peek:
    adrp x1, cursor
    add x1, x1, :lo12:cursor
    ldr x7, [x1]
    ldrb w12, [x7]
    uxtb w5, w12
    cmp w5, 32
    b.ne .L9_2
    adrp x11, cursor
    add x11, x11, :lo12:cursor
.L9_1:
    add x0, x7, 1
    str x0, [x11]
    ldrb w12, [x7, 1]
    uxtb w1, w12
    cmp w1, 32
    b.ne .L9_2
    mov x7, x0
    b .L9_1
.L9_2:
    uxtb w0, w12
    ret
.size peek, . - peek

.balign 4
.type take_name, %function
take_name:
    stp x29, x30, [sp, -16]!
    mov x29, sp
    bl peek
    adrp x2, cursor
    add x2, x2, :lo12:cursor
    ldr x15, [x2]
    ldrb w5, [x15]
    orr w7, w5, 32
    sub w9, w7, 97
    uxtb w11, w9
    cmp w11, 26
    b.hs .L10_4
    adrp x0, cursor
    add x0, x0, :lo12:cursor
    mov x2, x15
.L10_1:
    add x1, x2, 1
    str x1, [x0]
    ldrb w2, [x2, 1]
    orr w2, w2, 32
    sub w2, w2, 97
    uxtb w2, w2
    cmp w2, 26
    b.hs .L10_2
    mov x2, x1
    b .L10_1
.L10_2:
    sub x0, x1, x15
    cmp x0, 15
    b.le .L10_3
    adrp x0, string.4
    add x0, x0, :lo12:string.4
    ldp x29, x30, [sp], 16
    b fail
.L10_3:
    ldp x29, x30, [sp], 16
    ret
.L10_4:
    mov x1, x15
    b .L10_2
.size take_name, . - take_name

.balign 4
.type operand, %function
operand:
    stp x29, x30, [sp, -16]!
    mov x29, sp
    str x19, [sp, -16]!
    bl peek
    uxtb w2, w0
    cmp w2, 45
    cset w5, eq
    adrp x6, cursor
    add x6, x6, :lo12:cursor
    ldr x8, [x6]
    add x10, x8, x5
    adrp x12, cursor
    add x12, x12, :lo12:cursor
    str x10, [x12]
    uxtb w0, w0
    cmp w0, 45
    b.ne .L11_1
    mov w0, 3
    bl expression
    neg x0, x0
    ldr x19, [sp], 16
    ldp x29, x30, [sp], 16
    ret
.L11_1:
    bl peek
    uxtb w1, w0
    cmp w1, 40
    cset w1, eq
    adrp x2, cursor
    add x2, x2, :lo12:cursor
    ldr x2, [x2]
    add x1, x2, x1
    adrp x2, cursor
    add x2, x2, :lo12:cursor
    str x1, [x2]
    uxtb w0, w0
    cmp w0, 40
    b.ne .L11_2
    mov w0, 1
    bl expression
    mov x19, x0
    bl peek
    uxtb w1, w0
    cmp w1, 41
    cset w1, eq
    adrp x2, cursor
    add x2, x2, :lo12:cursor
    ldr x2, [x2]
    add x1, x2, x1
    adrp x2, cursor
    add x2, x2, :lo12:cursor
    str x1, [x2]
    uxtb w0, w0
    cmp w0, 41
    b.eq .L11_8
    adrp x0, string.5
    add x0, x0, :lo12:string.5
    bl fail
    mov x0, x19
    b .L11_7
.L11_2:
    bl peek
    sub w10, w0, 48
    uxtb w12, w10
    cmp w12, 10
    b.hs .L11_4
    adrp x15, cursor
    add x15, x15, :lo12:cursor
    ldr x1, [x15]
    ldrb w0, [x1]
    sub w4, w0, 48
    uxtb w0, w4
    cmp w0, 10
    b.hs .L11_9
    adrp x2, cursor
    add x2, x2, :lo12:cursor
    mov x3, 10
    mov x0, 0
.L11_3:
    uxtb w4, w4
    madd x0, x0, x3, x4
    add x1, x1, 1
    str x1, [x2]
    ldrb w4, [x1]
    sub w4, w4, 48
    uxtb w5, w4
    cmp w5, 10
    b.lo .L11_3
    b .L11_7
.L11_4:
    bl take_name
    mov x9, x0
    adrp x0, cursor
    add x0, x0, :lo12:cursor
    ldr x0, [x0]
    mov x11, x9
    sub x0, x0, x11
    mov x19, x9
    mov x1, x19
    bl entry_for
    mov x9, x19
    cbnz x9, .L11_5
    adrp x0, string.6
    add x0, x0, :lo12:string.6
    ldr x19, [sp], 16
    ldp x29, x30, [sp], 16
    b fail
.L11_5:
    ldrb w5, [x0, 15]
    cbnz w5, .L11_6
    adrp x0, string.7
    add x0, x0, :lo12:string.7
    ldr x19, [sp], 16
    ldp x29, x30, [sp], 16
    b fail
.L11_6:
    ldr x0, [x0, 16]
.L11_7:
    ldr x19, [sp], 16
    ldp x29, x30, [sp], 16
    ret
.L11_8:
    mov x0, x19
    b .L11_7
.L11_9:
    mov x0, 0
    b .L11_7
.size operand, . - operand

.balign 4
.type expression, %function
expression:
    stp x29, x30, [sp, -16]!
    mov x29, sp
    stp x19, x20, [sp, -16]!
    str x23, [sp, -16]!
    mov x19, x0
    bl operand
    mov x20, x0
    adrp x2, cursor
    add x2, x2, :lo12:cursor
    ldr x8, [x2]
    ldrb w15, [x8]
    uxtb w6, w15
    cmp w6, 32
    b.ne .L12_2
    adrp x12, cursor
    add x12, x12, :lo12:cursor
.L12_1:
    add x1, x8, 1
    str x1, [x12]
    ldrb w15, [x8, 1]
    uxtb w0, w15
    cmp w0, 32
    b.ne .L12_2
    mov x8, x1
    b .L12_1
.L12_2:
    adrp x2, operators
    add x2, x2, :lo12:operators
    mov x3, 0
.L12_3:
    add x1, x2, x3, lsl 4
    ldrb w0, [x1]
    cmp w0, w15, uxtb
    b.eq .L12_4
    add x3, x3, 1
    cmp x3, 6
    b.lt .L12_3
    mov x1, 0
.L12_4:
    cmp x1, 0
    b.ne .L12_5
    mov x0, x20
    b .L12_10
.L12_5:
    ldrb w0, [x1, 1]
    mov x23, x19
    cmp w0, w23, uxtb
    b.lo .L12_11
    adrp x0, cursor
    add x0, x0, :lo12:cursor
    ldr x0, [x0]
    add x2, x0, 1
    adrp x0, cursor
    add x0, x0, :lo12:cursor
    str x2, [x0]
    ldr x19, [x1, 8]
    ldrb w0, [x1, 2]
    bl expression
    mov x1, x0
    mov x0, x20
    blr x19
    adrp x11, cursor
    add x11, x11, :lo12:cursor
    ldr x1, [x11]
    ldrb w2, [x1]
    uxtb w15, w2
    cmp w15, 32
    b.ne .L12_7
    adrp x3, cursor
    add x3, x3, :lo12:cursor
.L12_6:
    add x4, x1, 1
    str x4, [x3]
    ldrb w2, [x1, 1]
    uxtb w1, w2
    cmp w1, 32
    b.ne .L12_7
    mov x1, x4
    b .L12_6
.L12_7:
    adrp x3, operators
    add x3, x3, :lo12:operators
    mov x4, 0
.L12_8:
    add x1, x3, x4, lsl 4
    ldrb w5, [x1]
    cmp w5, w2, uxtb
    b.eq .L12_9
    add x4, x4, 1
    cmp x4, 6
    b.lt .L12_8
    mov x1, 0
.L12_9:
    cmp x1, 0
    b.eq .L12_10
    mov x19, x23
    mov x20, x0
    b .L12_5
.L12_10:
    ldr x23, [sp], 16
    ldp x19, x20, [sp], 16
    ldp x29, x30, [sp], 16
    ret
.L12_11:
    mov x0, x20
    b .L12_10
.size expression, . - expression

.balign 4
.type main, %function
main:
    stp x29, x30, [sp, -16]!
    mov x29, sp
    stp x19, x20, [sp, -16]!
    stp x21, x22, [sp, -16]!
    stp x23, x25, [sp, -16]!
    str x27, [sp, -16]!
.L13_1:
    bl getchar
    uxth w3, w0
    cmp w3, 10
    b.eq .L13_27
    mov x23, 0
.L13_2:
    mov w13, 65535
    cmp w13, w0, uxth
    b.eq .L13_5
    cmp x23, 127
    b.ne .L13_3
    adrp x0, problem
    add x0, x0, :lo12:problem
    ldr x0, [x0]
    cbnz x0, .L13_4
    adrp x0, problem
    add x0, x0, :lo12:problem
    adrp x1, string.3
    add x1, x1, :lo12:string.3
    str x1, [x0]
    b .L13_4
.L13_3:
    adrp x1, line
    add x1, x1, :lo12:line
    strb w0, [x1, x23]
    add x23, x23, 1
.L13_4:
    bl getchar
    uxth w1, w0
    cmp w1, 10
    b.ne .L13_2
.L13_5:
    adrp x1, line
    add x1, x1, :lo12:line
    strb wzr, [x1, x23]
    adrp x1, cursor
    add x1, x1, :lo12:cursor
    adrp x2, line
    add x2, x2, :lo12:line
    str x2, [x1]
    cmp x23, 0
    b.gt .L13_6
    mov w1, 65535
    cmp w1, w0, uxth
    b.eq .L13_26
.L13_6:
    bl take_name
    adrp x1, cursor
    add x1, x1, :lo12:cursor
    ldr x2, [x1]
    sub x19, x2, x0
    cbz x0, .L13_7
    mov x21, x0
    bl peek
    uxtb w8, w0
    cmp w8, 61
    cset w11, eq
    adrp x12, cursor
    add x12, x12, :lo12:cursor
    ldr x14, [x12]
    add x1, x14, x11
    adrp x2, cursor
    add x2, x2, :lo12:cursor
    str x1, [x2]
    uxtb w0, w0
    cmp w0, 61
    b.eq .L13_8
.L13_7:
    adrp x0, cursor
    add x0, x0, :lo12:cursor
    adrp x1, line
    add x1, x1, :lo12:line
    str x1, [x0]
    mov x21, 0
.L13_8:
    mov w0, 1
    bl expression
    mov x22, x0
    bl peek
    uxtb w0, w0
    cbz w0, .L13_9
    adrp x0, string.8
    add x0, x0, :lo12:string.8
    bl fail
    b .L13_16
.L13_9:
    cmp x21, 0
    cset w20, gt
    cmp x21, 0
    b.le .L13_16
    adrp x0, problem
    add x0, x0, :lo12:problem
    ldr x0, [x0]
    cbnz x0, .L13_16
    mov x27, x21
    mov x0, x19
    mov x1, x27
    bl entry_for
    ldrb w1, [x0, 15]
    cbnz w1, .L13_28
    adrp x1, variable_count
    add x1, x1, :lo12:variable_count
    ldr x2, [x1]
    cmp x2, 63
    b.ne .L13_10
    adrp x0, string.2
    add x0, x0, :lo12:string.2
    bl fail
    b .L13_16
.L13_10:
    add x8, x2, 1
    adrp x10, variable_count
    add x10, x10, :lo12:variable_count
    str x8, [x10]
    cmp x27, 40
    cset w1, hi
    sub x15, x19, x0
    add x2, x15, 7
    cmp x2, 14
    cset w3, hi
    tst x15, 7
    cset w2, eq
    and x1, x1, x3
    and x1, x1, x2
    and x1, x1, x20
    cmp x1, 0
    b.ne .L13_11
    mov x1, 0
    b .L13_14
.L13_11:
    mov x3, 0
.L13_12:
    add x2, x3, x0
    add x1, x3, 1
    ldrb w3, [x3, x19]
    strb w3, [x2]
    add x2, x2, 1
    and x2, x2, 7
    cmp x2, 0
    b.eq .L13_13
    mov x3, x1
    b .L13_12
.L13_13:
    add x2, x1, x0
    add x3, x1, x19
    ldr x4, [x1, x19]
    str x4, [x1, x0]
    ldr x4, [x3, 8]
    str x4, [x2, 8]
    ldr x4, [x3, 16]
    str x4, [x2, 16]
    ldr x3, [x3, 24]
    str x3, [x2, 24]
    add x1, x1, 32
    sub x7, x27, x1
    cmp x7, 32
    b.hi .L13_13
.L13_14:
    ldrb w2, [x1, x19]
    strb w2, [x1, x0]
    add x1, x1, 1
    cmp x1, x27
    b.lt .L13_14
    strb w27, [x0, 15]
    mov x1, x22
.L13_15:
    str x1, [x0, 16]
    mov x22, x1
.L13_16:
    adrp x0, line
    add x0, x0, :lo12:line
    ldrb w0, [x0]
    uxtb w1, w0
    cbz w1, .L13_18
    adrp x19, line
    add x19, x19, :lo12:line
.L13_17:
    uxtb w0, w0
    bl putchar
    add x19, x19, 1
    ldrb w0, [x19]
    uxtb w1, w0
    cbnz w1, .L13_17
.L13_18:
    adrp x0, problem
    add x0, x0, :lo12:problem
    ldr x0, [x0]
    cmp x0, 0
    b.eq .L13_21
    adrp x19, string.9
    add x19, x19, :lo12:string.9
    mov w0, 32
.L13_19:
    uxtb w0, w0
    bl putchar
    add x19, x19, 1
    ldrb w0, [x19]
    uxtb w9, w0
    cbnz w9, .L13_19
    adrp x15, problem
    add x15, x15, :lo12:problem
    ldr x25, [x15]
    ldrb w0, [x25]
    uxtb w1, w0
    cbz w1, .L13_24
.L13_20:
    uxtb w0, w0
    bl putchar
    add x25, x25, 1
    ldrb w0, [x25]
    uxtb w1, w0
    cbnz w1, .L13_20
    b .L13_24
.L13_21:
    adrp x19, string.10
    add x19, x19, :lo12:string.10
    mov w0, 32
.L13_22:
    uxtb w0, w0
    bl putchar
    add x19, x19, 1
    ldrb w0, [x19]
    uxtb w1, w0
    cbnz w1, .L13_22
    mov x0, x22
    cmp x0, 0
    b.ge .L13_29
    mov x0, 45
    bl putchar
    mov x0, x22
    neg x0, x0
    mov x22, x0
.L13_23:
    bl print_unsigned
.L13_24:
    adrp x19, string.11
    add x19, x19, :lo12:string.11
    mov w10, 10
.L13_25:
    uxtb w0, w10
    bl putchar
    add x19, x19, 1
    ldrb w10, [x19]
    uxtb w0, w10
    cbnz w0, .L13_25
    adrp x0, problem
    add x0, x0, :lo12:problem
    str xzr, [x0]
    b .L13_1
.L13_26:
    mov x0, 0
    ldr x27, [sp], 16
    ldp x23, x25, [sp], 16
    ldp x21, x22, [sp], 16
    ldp x19, x20, [sp], 16
    ldp x29, x30, [sp], 16
    ret
.L13_27:
    mov x23, 0
    b .L13_5
.L13_28:
    mov x1, x22
    b .L13_15
.L13_29:
    mov x0, x22
    b .L13_23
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
