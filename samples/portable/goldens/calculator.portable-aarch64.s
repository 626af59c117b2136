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
    cbz x1, .L4_1
    sdiv x0, x0, x1
    ret
.L4_1:
    adrp x4, problem
    add x4, x4, :lo12:problem
    ldr x6, [x4]
    cbnz x6, .L4_2
    adrp x11, problem
    add x11, x11, :lo12:problem
    adrp x12, string.0
    add x12, x12, :lo12:string.0
    str x12, [x11]
.L4_2:
    mov x0, 0
    ret
.size divide, . - divide

.balign 4
.type remainder, %function
remainder:
    cbz x1, .L5_1
    sdiv x10, x0, x1
    b .L5_3
.L5_1:
    adrp x4, problem
    add x4, x4, :lo12:problem
    ldr x6, [x4]
    cbz x6, .L5_2
    mov x10, 0
    b .L5_3
.L5_2:
    adrp x13, problem
    add x13, x13, :lo12:problem
    adrp x14, string.0
    add x14, x14, :lo12:string.0
    str x14, [x13]
    mov x10, 0
.L5_3:
    msub x0, x10, x1, x0
    ret
.size remainder, . - remainder

.balign 4
.type power, %function
power:
    mov x2, x0
    cmp x1, 0
    b.lt .L6_2
    cmp x1, 0
    b.eq .L6_4
    mov x0, 1
.L6_1:
    and x3, x1, 1
    mul x4, x0, x2
    cmp x3, 0
    csel x0, x4, x0, ne
    mul x2, x2, x2
    asr x1, x1, 1
    cmp x1, 0
    b.ne .L6_1
    ret
.L6_2:
    adrp x0, problem
    add x0, x0, :lo12:problem
    ldr x0, [x0]
    cbnz x0, .L6_3
    adrp x0, problem
    add x0, x0, :lo12:problem
    adrp x1, string.1
    add x1, x1, :lo12:string.1
    str x1, [x0]
.L6_3:
    mov x0, 0
    ret
.L6_4:
    mov x0, 1
    ret
.size power, . - power

.balign 4
.type entry_for, %function
entry_for:
    cmp x1, 0
    b.le .L7_8
    mov x7, 33
    mov x2, 5381
    mov x13, 0
.L7_1:
    mul x14, x2, x7
    ldrb w15, [x13, x0]
    eor x2, x14, x15
    add x13, x13, 1
    cmp x13, x1
    b.lt .L7_1
.L7_2:
    and x3, x2, 63
    mov x4, 24
    mul x3, x3, x4
    adrp x4, variables
    add x4, x4, :lo12:variables
    add x4, x4, x3
    ldrb w4, [x4, 15]
    cbz w4, .L7_7
.L7_3:
    cmp x1, 0
    b.le .L7_5
    adrp x4, variables
    add x4, x4, :lo12:variables
    add x4, x3, x4
    mov x5, 0
.L7_4:
    ldrb w6, [x5, x4]
    ldrb w7, [x5, x0]
    cmp w6, w7
    b.ne .L7_6
    add x5, x5, 1
    cmp x5, x1
    b.lt .L7_4
.L7_5:
    adrp x4, variables
    add x4, x4, :lo12:variables
    add x4, x4, x3
    ldrb w5, [x4, 15]
    cmp x5, x1
    b.eq .L7_7
.L7_6:
    add x2, x2, 1
    and x14, x2, 63
    mov x15, 24
    mul x3, x14, x15
    adrp x4, variables
    add x4, x4, :lo12:variables
    add x4, x4, x3
    ldrb w4, [x4, 15]
    cbnz w4, .L7_3
.L7_7:
    adrp x0, variables
    add x0, x0, :lo12:variables
    add x0, x3, x0
    ret
.L7_8:
    mov x2, 5381
    b .L7_2
.size entry_for, . - entry_for

.balign 4
.type take_name, %function
take_name:
    adrp x1, cursor
    add x1, x1, :lo12:cursor
    ldr x6, [x1]
    ldrb w4, [x6]
    cmp w4, 32
    b.ne .L8_2
    adrp x9, cursor
    add x9, x9, :lo12:cursor
.L8_1:
    add x14, x6, 1
    str x14, [x9]
    ldrb w15, [x6, 1]
    cmp w15, 32
    b.ne .L8_7
    mov x6, x14
    b .L8_1
.L8_2:
    adrp x0, cursor
    add x0, x0, :lo12:cursor
    ldr x0, [x0]
    ldrb w1, [x0]
    orr w1, w1, 32
    sub w1, w1, 97
    uxtb w1, w1
    cmp w1, 26
    b.hs .L8_4
    adrp x1, cursor
    add x1, x1, :lo12:cursor
.L8_3:
    add x2, x0, 1
    str x2, [x1]
    ldrb w0, [x0, 1]
    orr w0, w0, 32
    sub w0, w0, 97
    uxtb w0, w0
    cmp w0, 26
    b.hs .L8_8
    mov x0, x2
    b .L8_3
.L8_4:
    sub x0, x0, x6
    cmp x0, 15
    b.le .L8_6
    adrp x0, problem
    add x0, x0, :lo12:problem
    ldr x0, [x0]
    cbnz x0, .L8_5
    adrp x1, problem
    add x1, x1, :lo12:problem
    adrp x2, string.4
    add x2, x2, :lo12:string.4
    str x2, [x1]
.L8_5:
    mov x0, 0
    ret
.L8_6:
    ret
.L8_7:
    mov x6, x14
    b .L8_2
.L8_8:
    mov x0, x2
    b .L8_4
.size take_name, . - take_name

.balign 4
.type operand, %function
operand:
    adrp x1, cursor
    add x1, x1, :lo12:cursor
    ldr x6, [x1]
    ldrb w1, [x6]
    uxtb w5, w1
    cmp w5, 32
    b.ne .L9_2
    adrp x12, cursor
    add x12, x12, :lo12:cursor
.L9_1:
    add x6, x6, 1
    str x6, [x12]
    ldrb w1, [x6]
    uxtb w0, w1
    cmp w0, 32
    b.eq .L9_1
.L9_2:
    uxtb w0, w1
    cmp w0, 45
    cset w0, eq
    add x0, x6, x0
    adrp x2, cursor
    add x2, x2, :lo12:cursor
    str x0, [x2]
    uxtb w1, w1
    cmp w1, 45
    b.eq .L9_18
    ldrb w1, [x0]
    uxtb w2, w1
    cmp w2, 32
    b.ne .L9_4
    adrp x2, cursor
    add x2, x2, :lo12:cursor
.L9_3:
    add x0, x0, 1
    str x0, [x2]
    ldrb w1, [x0]
    uxtb w3, w1
    cmp w3, 32
    b.eq .L9_3
.L9_4:
    uxtb w2, w1
    cmp w2, 40
    cset w2, eq
    add x0, x0, x2
    adrp x5, cursor
    add x5, x5, :lo12:cursor
    str x0, [x5]
    uxtb w9, w1
    cmp w9, 40
    b.eq .L9_14
    ldrb w1, [x0]
    uxtb w2, w1
    cmp w2, 32
    b.ne .L9_6
    adrp x2, cursor
    add x2, x2, :lo12:cursor
.L9_5:
    add x0, x0, 1
    str x0, [x2]
    ldrb w1, [x0]
    uxtb w3, w1
    cmp w3, 32
    b.eq .L9_5
.L9_6:
    sub w0, w1, 48
    uxtb w0, w0
    cmp w0, 10
    b.hs .L9_9
    adrp x0, cursor
    add x0, x0, :lo12:cursor
    ldr x9, [x0]
    ldrb w1, [x9]
    sub w7, w1, 48
    uxtb w4, w7
    cmp w4, 10
    b.lo .L9_7
    mov x0, 0
    ret
.L9_7:
    adrp x1, cursor
    add x1, x1, :lo12:cursor
    mov x14, 10
    mov x0, 0
.L9_8:
    uxtb w2, w7
    madd x0, x0, x14, x2
    add x9, x9, 1
    str x9, [x1]
    ldrb w2, [x9]
    sub w7, w2, 48
    uxtb w2, w7
    cmp w2, 10
    b.lo .L9_8
    ret
.L9_9:
    stp x29, x30, [sp, -16]!
    mov x29, sp
    sub sp, sp, 16
    bl take_name
    mov x2, x0
    adrp x0, cursor
    add x0, x0, :lo12:cursor
    ldr x0, [x0]
    mov x1, x2
    sub x0, x0, x1
    str x2, [sp, 0]
    ldr x1, [sp, 0]
    bl entry_for
    ldr x1, [sp, 0]
    cbz x1, .L9_12
    ldrb w1, [x0, 15]
    cbnz w1, .L9_11
    adrp x0, problem
    add x0, x0, :lo12:problem
    ldr x0, [x0]
    cbnz x0, .L9_10
    adrp x0, problem
    add x0, x0, :lo12:problem
    adrp x1, string.7
    add x1, x1, :lo12:string.7
    str x1, [x0]
.L9_10:
    mov x0, 0
    add sp, sp, 16
    ldp x29, x30, [sp], 16
    ret
.L9_11:
    ldr x0, [x0, 16]
    b .L9_17
.L9_12:
    adrp x0, problem
    add x0, x0, :lo12:problem
    ldr x1, [x0]
    cbnz x1, .L9_13
    adrp x6, problem
    add x6, x6, :lo12:problem
    adrp x7, string.6
    add x7, x7, :lo12:string.6
    str x7, [x6]
.L9_13:
    mov x0, 0
    add sp, sp, 16
    ldp x29, x30, [sp], 16
    ret
.L9_14:
    stp x29, x30, [sp, -16]!
    mov x29, sp
    sub sp, sp, 16
    mov w0, 1
    bl expression
    adrp x1, cursor
    add x1, x1, :lo12:cursor
    ldr x1, [x1]
    ldrb w2, [x1]
    uxtb w3, w2
    cmp w3, 32
    b.ne .L9_16
    adrp x3, cursor
    add x3, x3, :lo12:cursor
.L9_15:
    add x1, x1, 1
    str x1, [x3]
    ldrb w2, [x1]
    uxtb w4, w2
    cmp w4, 32
    b.eq .L9_15
.L9_16:
    uxtb w3, w2
    cmp w3, 41
    cset w3, eq
    add x1, x1, x3
    adrp x3, cursor
    add x3, x3, :lo12:cursor
    str x1, [x3]
    uxtb w1, w2
    cmp w1, 41
    b.eq .L9_17
    adrp x1, problem
    add x1, x1, :lo12:problem
    ldr x1, [x1]
    cbnz x1, .L9_17
    adrp x3, problem
    add x3, x3, :lo12:problem
    adrp x4, string.5
    add x4, x4, :lo12:string.5
    str x4, [x3]
.L9_17:
    add sp, sp, 16
    ldp x29, x30, [sp], 16
    ret
.L9_18:
    stp x29, x30, [sp, -16]!
    mov x29, sp
    sub sp, sp, 16
    mov w0, 3
    bl expression
    neg x0, x0
    add sp, sp, 16
    ldp x29, x30, [sp], 16
    ret
.size operand, . - operand

.balign 4
.type expression, %function
expression:
    stp x29, x30, [sp, -16]!
    mov x29, sp
    stp x19, x20, [sp, -16]!
    str x21, [sp, -16]!
    mov x21, x0
    bl operand
    mov x19, x0
    adrp x4, cursor
    add x4, x4, :lo12:cursor
    ldr x10, [x4]
    ldrb w1, [x10]
    uxtb w8, w1
    cmp w8, 32
    b.ne .L10_2
    adrp x14, cursor
    add x14, x14, :lo12:cursor
.L10_1:
    add x0, x10, 1
    str x0, [x14]
    ldrb w1, [x10, 1]
    uxtb w2, w1
    cmp w2, 32
    b.ne .L10_2
    mov x10, x0
    b .L10_1
.L10_2:
    adrp x2, operators
    add x2, x2, :lo12:operators
    mov x3, 0
.L10_3:
    add x0, x2, x3, lsl 4
    ldrb w4, [x0]
    cmp w4, w1, uxtb
    b.eq .L10_4
    add x3, x3, 1
    cmp x3, 6
    b.lt .L10_3
    mov x0, 0
.L10_4:
    cmp x0, 0
    b.eq .L10_10
.L10_5:
    ldrb w1, [x0, 1]
    cmp w1, w21, uxtb
    b.lo .L10_10
    adrp x1, cursor
    add x1, x1, :lo12:cursor
    ldr x1, [x1]
    add x1, x1, 1
    adrp x2, cursor
    add x2, x2, :lo12:cursor
    str x1, [x2]
    ldr x20, [x0, 8]
    ldrb w0, [x0, 2]
    bl expression
    mov x1, x0
    mov x0, x19
    blr x20
    mov x19, x0
    adrp x11, cursor
    add x11, x11, :lo12:cursor
    ldr x0, [x11]
    ldrb w1, [x0]
    uxtb w15, w1
    cmp w15, 32
    b.ne .L10_7
    adrp x2, cursor
    add x2, x2, :lo12:cursor
.L10_6:
    add x3, x0, 1
    str x3, [x2]
    ldrb w1, [x0, 1]
    uxtb w0, w1
    cmp w0, 32
    b.ne .L10_7
    mov x0, x3
    b .L10_6
.L10_7:
    adrp x2, operators
    add x2, x2, :lo12:operators
    mov x3, 0
.L10_8:
    add x0, x2, x3, lsl 4
    ldrb w4, [x0]
    cmp w4, w1, uxtb
    b.eq .L10_9
    add x3, x3, 1
    cmp x3, 6
    b.lt .L10_8
    mov x0, 0
.L10_9:
    cmp x0, 0
    b.ne .L10_5
.L10_10:
    mov x0, x19
    ldr x21, [sp], 16
    ldp x19, x20, [sp], 16
    ldp x29, x30, [sp], 16
    ret
.size expression, . - expression

.balign 4
.type main, %function
main:
    stp x29, x30, [sp, -16]!
    mov x29, sp
    stp x19, x20, [sp, -16]!
    stp x21, x22, [sp, -16]!
.L11_1:
    bl getchar
    uxth w3, w0
    cmp w3, 10
    b.eq .L11_39
    mov x19, 0
.L11_2:
    mov w11, 65535
    cmp w11, w0, uxth
    b.eq .L11_5
    cmp x19, 127
    b.ne .L11_3
    adrp x0, problem
    add x0, x0, :lo12:problem
    ldr x0, [x0]
    cbnz x0, .L11_4
    adrp x0, problem
    add x0, x0, :lo12:problem
    adrp x1, string.3
    add x1, x1, :lo12:string.3
    str x1, [x0]
    b .L11_4
.L11_3:
    adrp x1, line
    add x1, x1, :lo12:line
    strb w0, [x1, x19]
    add x19, x19, 1
.L11_4:
    bl getchar
    uxth w1, w0
    cmp w1, 10
    b.ne .L11_2
.L11_5:
    adrp x1, line
    add x1, x1, :lo12:line
    strb wzr, [x1, x19]
    adrp x1, cursor
    add x1, x1, :lo12:cursor
    adrp x2, line
    add x2, x2, :lo12:line
    str x2, [x1]
    cmp x19, 0
    b.gt .L11_6
    mov w1, 65535
    cmp w1, w0, uxth
    b.eq .L11_30
.L11_6:
    adrp x0, line
    add x0, x0, :lo12:line
    ldrb w0, [x0]
    cmp w0, 32
    b.eq .L11_7
    adrp x14, line
    add x14, x14, :lo12:line
    b .L11_9
.L11_7:
    adrp x3, cursor
    add x3, x3, :lo12:cursor
    adrp x14, line
    add x14, x14, :lo12:line
.L11_8:
    add x14, x14, 1
    str x14, [x3]
    ldrb w9, [x14]
    cmp w9, 32
    b.eq .L11_8
.L11_9:
    adrp x15, cursor
    add x15, x15, :lo12:cursor
    ldr x19, [x15]
    ldrb w0, [x19]
    orr w0, w0, 32
    sub w0, w0, 97
    uxtb w0, w0
    cmp w0, 26
    b.hs .L11_11
    adrp x0, cursor
    add x0, x0, :lo12:cursor
.L11_10:
    add x19, x19, 1
    str x19, [x0]
    ldrb w1, [x19]
    orr w1, w1, 32
    sub w1, w1, 97
    uxtb w1, w1
    cmp w1, 26
    b.lo .L11_10
.L11_11:
    sub x21, x19, x14
    cmp x21, 15
    b.le .L11_12
    adrp x0, problem
    add x0, x0, :lo12:problem
    ldr x0, [x0]
    cbnz x0, .L11_15
    adrp x0, problem
    add x0, x0, :lo12:problem
    adrp x1, string.4
    add x1, x1, :lo12:string.4
    str x1, [x0]
    b .L11_15
.L11_12:
    sub x19, x19, x21
    cbz x21, .L11_15
    adrp x0, cursor
    add x0, x0, :lo12:cursor
    ldr x4, [x0]
    ldrb w15, [x4]
    uxtb w3, w15
    cmp w3, 32
    b.ne .L11_14
    adrp x10, cursor
    add x10, x10, :lo12:cursor
.L11_13:
    add x4, x4, 1
    str x4, [x10]
    ldrb w15, [x4]
    uxtb w0, w15
    cmp w0, 32
    b.eq .L11_13
.L11_14:
    uxtb w0, w15
    cmp w0, 61
    cset w0, eq
    add x0, x4, x0
    adrp x1, cursor
    add x1, x1, :lo12:cursor
    str x0, [x1]
    uxtb w0, w15
    cmp w0, 61
    b.eq .L11_16
.L11_15:
    adrp x0, cursor
    add x0, x0, :lo12:cursor
    adrp x1, line
    add x1, x1, :lo12:line
    str x1, [x0]
    mov x21, 0
.L11_16:
    mov w0, 1
    bl expression
    mov x20, x0
    adrp x0, cursor
    add x0, x0, :lo12:cursor
    ldr x0, [x0]
    ldrb w1, [x0]
    uxtb w2, w1
    cmp w2, 32
    b.ne .L11_18
    adrp x2, cursor
    add x2, x2, :lo12:cursor
.L11_17:
    add x0, x0, 1
    str x0, [x2]
    ldrb w1, [x0]
    uxtb w4, w1
    cmp w4, 32
    b.eq .L11_17
.L11_18:
    uxtb w12, w1
    cbz w12, .L11_19
    adrp x15, problem
    add x15, x15, :lo12:problem
    ldr x0, [x15]
    cbnz x0, .L11_20
    adrp x0, problem
    add x0, x0, :lo12:problem
    adrp x1, string.8
    add x1, x1, :lo12:string.8
    str x1, [x0]
    b .L11_20
.L11_19:
    cmp x21, 0
    cset w22, gt
    cmp x21, 0
    b.le .L11_20
    adrp x0, problem
    add x0, x0, :lo12:problem
    ldr x0, [x0]
    cbz x0, .L11_31
.L11_20:
    adrp x0, line
    add x0, x0, :lo12:line
    ldrb w0, [x0]
    uxtb w1, w0
    cbz w1, .L11_22
    adrp x19, line
    add x19, x19, :lo12:line
.L11_21:
    uxtb w0, w0
    bl putchar
    add x19, x19, 1
    ldrb w0, [x19]
    uxtb w1, w0
    cbnz w1, .L11_21
.L11_22:
    adrp x0, problem
    add x0, x0, :lo12:problem
    ldr x0, [x0]
    cmp x0, 0
    b.eq .L11_25
    adrp x19, string.9
    add x19, x19, :lo12:string.9
    mov w0, 32
.L11_23:
    uxtb w0, w0
    bl putchar
    add x19, x19, 1
    ldrb w0, [x19]
    uxtb w1, w0
    cbnz w1, .L11_23
    adrp x0, problem
    add x0, x0, :lo12:problem
    ldr x19, [x0]
    ldrb w0, [x19]
    uxtb w1, w0
    cbz w1, .L11_28
.L11_24:
    uxtb w0, w0
    bl putchar
    add x19, x19, 1
    ldrb w0, [x19]
    uxtb w11, w0
    cbnz w11, .L11_24
    b .L11_28
.L11_25:
    adrp x19, string.10
    add x19, x19, :lo12:string.10
    mov w0, 32
.L11_26:
    uxtb w0, w0
    bl putchar
    add x19, x19, 1
    ldrb w0, [x19]
    uxtb w1, w0
    cbnz w1, .L11_26
    cmp x20, 0
    b.lt .L11_38
.L11_27:
    mov x0, x20
    bl print_unsigned
.L11_28:
    adrp x19, string.11
    add x19, x19, :lo12:string.11
    mov w0, 10
.L11_29:
    uxtb w0, w0
    bl putchar
    add x19, x19, 1
    ldrb w0, [x19]
    uxtb w1, w0
    cbnz w1, .L11_29
    adrp x0, problem
    add x0, x0, :lo12:problem
    str xzr, [x0]
    b .L11_1
.L11_30:
    mov x0, 0
    ldp x21, x22, [sp], 16
    ldp x19, x20, [sp], 16
    ldp x29, x30, [sp], 16
    ret
.L11_31:
    mov x0, x19
    mov x1, x21
    bl entry_for
    ldrb w1, [x0, 15]
    cbnz w1, .L11_37
    adrp x1, variable_count
    add x1, x1, :lo12:variable_count
    ldr x1, [x1]
    cmp x1, 63
    b.ne .L11_32
    adrp x0, problem
    add x0, x0, :lo12:problem
    ldr x0, [x0]
    cbnz x0, .L11_20
    adrp x0, problem
    add x0, x0, :lo12:problem
    adrp x1, string.2
    add x1, x1, :lo12:string.2
    str x1, [x0]
    b .L11_20
.L11_32:
    add x1, x1, 1
    adrp x2, variable_count
    add x2, x2, :lo12:variable_count
    str x1, [x2]
    cmp x21, 40
    cset w5, hi
    sub x4, x19, x0
    add x6, x4, 7
    cmp x6, 14
    cset w7, hi
    tst x4, 7
    cset w10, eq
    and x12, x5, x7
    and x14, x12, x10
    and x1, x14, x22
    cmp x1, 0
    b.ne .L11_33
    mov x1, 0
    b .L11_36
.L11_33:
    mov x3, 0
.L11_34:
    add x2, x3, x0
    add x1, x3, 1
    ldrb w3, [x3, x19]
    strb w3, [x2]
    add x2, x2, 1
    and x2, x2, 7
    cmp x2, 0
    b.eq .L11_35
    mov x3, x1
    b .L11_34
.L11_35:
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
    sub x2, x21, x1
    cmp x2, 32
    b.hi .L11_35
.L11_36:
    ldrb w3, [x1, x19]
    strb w3, [x1, x0]
    add x1, x1, 1
    cmp x1, x21
    b.lt .L11_36
    strb w21, [x0, 15]
.L11_37:
    str x20, [x0, 16]
    b .L11_20
.L11_38:
    mov x0, 45
    bl putchar
    neg x20, x20
    b .L11_27
.L11_39:
    mov x19, 0
    b .L11_5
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
