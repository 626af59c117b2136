.globl main

.section .text
.balign 4
.type print_unsigned, %function
print_unsigned:
    .cfi_startproc
    stp x29, x30, [sp, -16]!
    .cfi_def_cfa_offset 16
    .cfi_offset x29, -16
    .cfi_offset x30, -8
    mov x29, sp
    stp x19, x20, [sp, -16]!
    .cfi_def_cfa_offset 32
    .cfi_offset x19, -32
    .cfi_offset x20, -24
    sub sp, sp, 16
    .cfi_def_cfa_offset 48
    mov x19, x0
    cmp x19, 10
    b.lo .L1_4
    mov x4, -13107
    movk x4, 52428, lsl 16
    movk x4, 52428, lsl 32
    movk x4, 52428, lsl 48
    umulh x6, x19, x4
    lsr x20, x6, 3
    cmp x20, 10
    b.lo .L1_3
    mov x11, 39322
    movk x11, 39321, lsl 16
    movk x11, 39321, lsl 32
    movk x11, 6553, lsl 48
    umulh x0, x20, x11
    cmp x0, 10
    b.lo .L1_5
    mov x1, -13107
    movk x1, 52428, lsl 16
    movk x1, 52428, lsl 32
    movk x1, 52428, lsl 48
    umulh x1, x0, x1
    lsr x1, x1, 3
    cmp x1, 10
    b.lo .L1_6
    str x0, [sp, 8]
    mov x0, 39322
    movk x0, 39321, lsl 16
    movk x0, 39321, lsl 32
    movk x0, 6553, lsl 48
    umulh x0, x1, x0
    str x1, [sp, 0]
    bl print_unsigned
.L1_1:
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
.L1_2:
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
.L1_3:
    mov x0, 39322
    movk x0, 39321, lsl 16
    movk x0, 39321, lsl 32
    movk x0, 6553, lsl 48
    umulh x0, x20, x0
    mov x1, 10
    msub x0, x0, x1, x20
    add x0, x0, 48
    bl putchar
.L1_4:
    mov x6, -13107
    movk x6, 52428, lsl 16
    movk x6, 52428, lsl 32
    movk x6, 52428, lsl 48
    umulh x8, x19, x6
    lsr x11, x8, 3
    mov x12, 10
    msub x14, x11, x12, x19
    add x0, x14, 48
    .cfi_remember_state
    add sp, sp, 16
    .cfi_def_cfa sp, 32
    ldp x19, x20, [sp], 16
    .cfi_restore x19
    .cfi_restore x20
    .cfi_def_cfa_offset 16
    ldp x29, x30, [sp], 16
    .cfi_restore x29
    .cfi_restore x30
    .cfi_def_cfa_offset 0
    b putchar
    .cfi_restore_state
.L1_5:
    str x0, [sp, 8]
    b .L1_2
.L1_6:
    str x1, [sp, 0]
    str x0, [sp, 8]
    b .L1_1
    .cfi_endproc
.size print_unsigned, . - print_unsigned

.balign 4
.type fail, %function
fail:
    .cfi_startproc
    adrp x1, problem
    add x1, x1, :lo12:problem
    ldr x3, [x1]
    cbnz x3, .L3_1
    adrp x8, problem
    add x8, x8, :lo12:problem
    str x0, [x8]
.L3_1:
    mov x0, 0
    ret
    .cfi_endproc
.size fail, . - fail

.balign 4
.type add, %function
add:
    .cfi_startproc
    add x0, x0, x1
    ret
    .cfi_endproc
.size add, . - add

.balign 4
.type subtract, %function
subtract:
    .cfi_startproc
    sub x0, x0, x1
    ret
    .cfi_endproc
.size subtract, . - subtract

.balign 4
.type multiply, %function
multiply:
    .cfi_startproc
    mul x0, x0, x1
    ret
    .cfi_endproc
.size multiply, . - multiply

.balign 4
.type divide, %function
divide:
    .cfi_startproc
    cbz x1, .L7_1
    sdiv x0, x0, x1
    ret
.L7_1:
    adrp x4, problem
    add x4, x4, :lo12:problem
    ldr x6, [x4]
    cbnz x6, .L7_2
    adrp x11, problem
    add x11, x11, :lo12:problem
    adrp x12, string.0
    add x12, x12, :lo12:string.0
    str x12, [x11]
.L7_2:
    mov x0, 0
    ret
    .cfi_endproc
.size divide, . - divide

.balign 4
.type remainder, %function
remainder:
    .cfi_startproc
    cbz x1, .L8_1
    sdiv x10, x0, x1
    b .L8_3
.L8_1:
    adrp x4, problem
    add x4, x4, :lo12:problem
    ldr x6, [x4]
    cbz x6, .L8_2
    mov x10, 0
    b .L8_3
.L8_2:
    adrp x13, problem
    add x13, x13, :lo12:problem
    adrp x14, string.0
    add x14, x14, :lo12:string.0
    str x14, [x13]
    mov x10, 0
.L8_3:
    msub x0, x10, x1, x0
    ret
    .cfi_endproc
.size remainder, . - remainder

.balign 4
.type power, %function
power:
    .cfi_startproc
    mov x15, x0
    cmp x1, 0
    b.lt .L9_3
    cmp x1, 0
    b.eq .L9_4
    mov x0, 1
.L9_1:
    and x14, x1, 1
    mov x2, x15
    mul x15, x0, x2
    cmp x14, 0
    csel x0, x15, x0, ne
    mul x2, x2, x2
    asr x1, x1, 1
    cmp x1, 0
    b.eq .L9_2
    mov x15, x2
    b .L9_1
.L9_2:
    ret
.L9_3:
    adrp x0, string.1
    add x0, x0, :lo12:string.1
    b fail
.L9_4:
    mov x0, 1
    ret
    .cfi_endproc
.size power, . - power

.balign 4
.type entry_for, %function
entry_for:
    .cfi_startproc
    cmp x1, 0
    b.le .L12_8
    mov x7, 33
    mov x2, 5381
    mov x13, 0
.L12_1:
    mul x14, x2, x7
    ldrb w15, [x13, x0]
    eor x2, x14, x15
    add x13, x13, 1
    cmp x13, x1
    b.lt .L12_1
.L12_2:
    and x3, x2, 63
    mov x4, 24
    mul x3, x3, x4
    adrp x4, variables
    add x4, x4, :lo12:variables
    add x4, x4, x3
    ldrb w4, [x4, 15]
    cbz w4, .L12_7
.L12_3:
    cmp x1, 0
    b.le .L12_5
    adrp x4, variables
    add x4, x4, :lo12:variables
    add x4, x3, x4
    mov x5, 0
.L12_4:
    ldrb w6, [x5, x4]
    ldrb w7, [x5, x0]
    cmp w6, w7
    b.ne .L12_6
    add x5, x5, 1
    cmp x5, x1
    b.lt .L12_4
.L12_5:
    adrp x4, variables
    add x4, x4, :lo12:variables
    add x4, x4, x3
    ldrb w5, [x4, 15]
    cmp x5, x1
    b.eq .L12_7
.L12_6:
    add x2, x2, 1
    and x14, x2, 63
    mov x15, 24
    mul x3, x14, x15
    adrp x4, variables
    add x4, x4, :lo12:variables
    add x4, x4, x3
    ldrb w4, [x4, 15]
    cbnz w4, .L12_3
.L12_7:
    adrp x0, variables
    add x0, x0, :lo12:variables
    add x0, x3, x0
    ret
.L12_8:
    mov x2, 5381
    b .L12_2
    .cfi_endproc
.size entry_for, . - entry_for

.balign 4
.type peek, %function
peek:
    .cfi_startproc
    adrp x1, cursor
    add x1, x1, :lo12:cursor
    ldr x7, [x1]
    ldrb w12, [x7]
    uxtb w5, w12
    cmp w5, 32
    b.ne .L15_2
    adrp x11, cursor
    add x11, x11, :lo12:cursor
.L15_1:
    add x0, x7, 1
    str x0, [x11]
    ldrb w12, [x7, 1]
    uxtb w1, w12
    cmp w1, 32
    b.ne .L15_2
    mov x7, x0
    b .L15_1
.L15_2:
    uxtb w0, w12
    ret
    .cfi_endproc
.size peek, . - peek

.balign 4
.type take_name, %function
take_name:
    .cfi_startproc
    adrp x1, cursor
    add x1, x1, :lo12:cursor
    ldr x6, [x1]
    ldrb w4, [x6]
    cmp w4, 32
    b.ne .L18_2
    adrp x9, cursor
    add x9, x9, :lo12:cursor
.L18_1:
    add x14, x6, 1
    str x14, [x9]
    ldrb w15, [x6, 1]
    cmp w15, 32
    b.ne .L18_6
    mov x6, x14
    b .L18_1
.L18_2:
    adrp x0, cursor
    add x0, x0, :lo12:cursor
    ldr x0, [x0]
    ldrb w1, [x0]
    orr w1, w1, 32
    sub w1, w1, 97
    uxtb w1, w1
    cmp w1, 26
    b.hs .L18_4
    adrp x1, cursor
    add x1, x1, :lo12:cursor
.L18_3:
    add x2, x0, 1
    str x2, [x1]
    ldrb w0, [x0, 1]
    orr w0, w0, 32
    sub w0, w0, 97
    uxtb w0, w0
    cmp w0, 26
    b.hs .L18_7
    mov x0, x2
    b .L18_3
.L18_4:
    sub x0, x0, x6
    cmp x0, 15
    b.gt .L18_5
    ret
.L18_5:
    adrp x0, string.4
    add x0, x0, :lo12:string.4
    b fail
.L18_6:
    mov x6, x14
    b .L18_2
.L18_7:
    mov x0, x2
    b .L18_4
    .cfi_endproc
.size take_name, . - take_name

.balign 4
.type operand, %function
operand:
    .cfi_startproc
    stp x29, x30, [sp, -16]!
    .cfi_def_cfa_offset 16
    .cfi_offset x29, -16
    .cfi_offset x30, -8
    mov x29, sp
    sub sp, sp, 16
    .cfi_def_cfa_offset 32
    adrp x1, cursor
    add x1, x1, :lo12:cursor
    ldr x6, [x1]
    ldrb w1, [x6]
    uxtb w5, w1
    cmp w5, 32
    b.ne .L19_2
    adrp x12, cursor
    add x12, x12, :lo12:cursor
.L19_1:
    add x6, x6, 1
    str x6, [x12]
    ldrb w1, [x6]
    uxtb w0, w1
    cmp w0, 32
    b.eq .L19_1
.L19_2:
    uxtb w0, w1
    cmp w0, 45
    cset w0, eq
    add x0, x6, x0
    adrp x2, cursor
    add x2, x2, :lo12:cursor
    str x0, [x2]
    uxtb w1, w1
    cmp w1, 45
    b.eq .L19_14
    ldrb w1, [x0]
    uxtb w2, w1
    cmp w2, 32
    b.ne .L19_4
    adrp x2, cursor
    add x2, x2, :lo12:cursor
.L19_3:
    add x0, x0, 1
    str x0, [x2]
    ldrb w1, [x0]
    uxtb w3, w1
    cmp w3, 32
    b.eq .L19_3
.L19_4:
    uxtb w2, w1
    cmp w2, 40
    cset w2, eq
    add x4, x0, x2
    adrp x6, cursor
    add x6, x6, :lo12:cursor
    str x4, [x6]
    uxtb w10, w1
    cmp w10, 40
    b.ne .L19_8
    mov w0, 1
    bl expression
    str x0, [sp, 8]
    adrp x0, cursor
    add x0, x0, :lo12:cursor
    ldr x1, [x0]
    ldrb w2, [x1]
    uxtb w0, w2
    cmp w0, 32
    b.eq .L19_5
    ldr x0, [sp, 8]
    b .L19_7
.L19_5:
    ldr x0, [sp, 8]
    adrp x3, cursor
    add x3, x3, :lo12:cursor
.L19_6:
    add x1, x1, 1
    str x1, [x3]
    ldrb w2, [x1]
    uxtb w4, w2
    cmp w4, 32
    b.eq .L19_6
.L19_7:
    uxtb w3, w2
    cmp w3, 41
    cset w3, eq
    add x1, x1, x3
    adrp x3, cursor
    add x3, x3, :lo12:cursor
    str x1, [x3]
    uxtb w1, w2
    cmp w1, 41
    b.eq .L19_11
    b .L19_15
.L19_8:
    bl peek
    sub w0, w0, 48
    uxtb w1, w0
    cmp w1, 10
    b.hs .L19_10
    adrp x4, cursor
    add x4, x4, :lo12:cursor
    ldr x1, [x4]
    ldrb w7, [x1]
    sub w14, w7, 48
    uxtb w10, w14
    cmp w10, 10
    b.hs .L19_17
    adrp x2, cursor
    add x2, x2, :lo12:cursor
    mov x3, 10
    mov x0, 0
.L19_9:
    uxtb w4, w14
    madd x0, x0, x3, x4
    add x1, x1, 1
    str x1, [x2]
    ldrb w4, [x1]
    sub w14, w4, 48
    uxtb w4, w14
    cmp w4, 10
    b.lo .L19_9
    b .L19_11
.L19_10:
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
    cbz x1, .L19_16
    ldrb w1, [x0, 15]
    cbz w1, .L19_12
    ldr x0, [x0, 16]
.L19_11:
    .cfi_remember_state
    add sp, sp, 16
    .cfi_def_cfa sp, 16
    ldp x29, x30, [sp], 16
    .cfi_restore x29
    .cfi_restore x30
    .cfi_def_cfa_offset 0
    ret
    .cfi_restore_state
.L19_12:
    adrp x0, string.7
    add x0, x0, :lo12:string.7
.L19_13:
    .cfi_remember_state
    add sp, sp, 16
    .cfi_def_cfa sp, 16
    ldp x29, x30, [sp], 16
    .cfi_restore x29
    .cfi_restore x30
    .cfi_def_cfa_offset 0
    b fail
    .cfi_restore_state
.L19_14:
    mov w0, 3
    bl expression
    neg x0, x0
    .cfi_remember_state
    add sp, sp, 16
    .cfi_def_cfa sp, 16
    ldp x29, x30, [sp], 16
    .cfi_restore x29
    .cfi_restore x30
    .cfi_def_cfa_offset 0
    ret
    .cfi_restore_state
.L19_15:
    str x0, [sp, 8]
    adrp x0, string.5
    add x0, x0, :lo12:string.5
    bl fail
    ldr x0, [sp, 8]
    b .L19_11
.L19_16:
    adrp x0, string.6
    add x0, x0, :lo12:string.6
    b .L19_13
.L19_17:
    mov x0, 0
    b .L19_11
    .cfi_endproc
.size operand, . - operand

.balign 4
.type expression, %function
expression:
    .cfi_startproc
    stp x29, x30, [sp, -16]!
    .cfi_def_cfa_offset 16
    .cfi_offset x29, -16
    .cfi_offset x30, -8
    mov x29, sp
    stp x19, x20, [sp, -16]!
    .cfi_def_cfa_offset 32
    .cfi_offset x19, -32
    .cfi_offset x20, -24
    str x21, [sp, -16]!
    .cfi_def_cfa_offset 48
    .cfi_offset x21, -48
    mov x21, x0
    bl operand
    mov x19, x0
    adrp x4, cursor
    add x4, x4, :lo12:cursor
    ldr x10, [x4]
    ldrb w1, [x10]
    uxtb w8, w1
    cmp w8, 32
    b.ne .L20_2
    adrp x14, cursor
    add x14, x14, :lo12:cursor
.L20_1:
    add x0, x10, 1
    str x0, [x14]
    ldrb w1, [x10, 1]
    uxtb w2, w1
    cmp w2, 32
    b.ne .L20_2
    mov x10, x0
    b .L20_1
.L20_2:
    adrp x2, operators
    add x2, x2, :lo12:operators
    mov x3, 0
.L20_3:
    add x0, x2, x3, lsl 4
    ldrb w4, [x0]
    cmp w4, w1, uxtb
    b.eq .L20_4
    add x3, x3, 1
    cmp x3, 6
    b.lt .L20_3
    mov x0, 0
.L20_4:
    cmp x0, 0
    b.eq .L20_10
.L20_5:
    ldrb w1, [x0, 1]
    cmp w1, w21, uxtb
    b.lo .L20_10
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
    b.ne .L20_7
    adrp x2, cursor
    add x2, x2, :lo12:cursor
.L20_6:
    add x3, x0, 1
    str x3, [x2]
    ldrb w1, [x0, 1]
    uxtb w0, w1
    cmp w0, 32
    b.ne .L20_7
    mov x0, x3
    b .L20_6
.L20_7:
    adrp x2, operators
    add x2, x2, :lo12:operators
    mov x3, 0
.L20_8:
    add x0, x2, x3, lsl 4
    ldrb w4, [x0]
    cmp w4, w1, uxtb
    b.eq .L20_9
    add x3, x3, 1
    cmp x3, 6
    b.lt .L20_8
    mov x0, 0
.L20_9:
    cmp x0, 0
    b.ne .L20_5
.L20_10:
    mov x0, x19
    .cfi_remember_state
    ldr x21, [sp], 16
    .cfi_restore x21
    .cfi_def_cfa_offset 32
    ldp x19, x20, [sp], 16
    .cfi_restore x19
    .cfi_restore x20
    .cfi_def_cfa_offset 16
    ldp x29, x30, [sp], 16
    .cfi_restore x29
    .cfi_restore x30
    .cfi_def_cfa_offset 0
    ret
    .cfi_restore_state
    .cfi_endproc
.size expression, . - expression

.balign 4
.type main, %function
main:
    .cfi_startproc
    stp x29, x30, [sp, -16]!
    .cfi_def_cfa_offset 16
    .cfi_offset x29, -16
    .cfi_offset x30, -8
    mov x29, sp
    stp x19, x20, [sp, -16]!
    .cfi_def_cfa_offset 32
    .cfi_offset x19, -32
    .cfi_offset x20, -24
    stp x21, x22, [sp, -16]!
    .cfi_def_cfa_offset 48
    .cfi_offset x21, -48
    .cfi_offset x22, -40
.L22_1:
    bl getchar
    uxth w3, w0
    cmp w3, 10
    b.eq .L22_33
    mov x19, 0
.L22_2:
    mov w11, 65535
    cmp w11, w0, uxth
    b.eq .L22_5
    cmp x19, 127
    b.ne .L22_3
    adrp x0, problem
    add x0, x0, :lo12:problem
    ldr x0, [x0]
    cbnz x0, .L22_4
    adrp x0, problem
    add x0, x0, :lo12:problem
    adrp x1, string.3
    add x1, x1, :lo12:string.3
    str x1, [x0]
    b .L22_4
.L22_3:
    adrp x1, line
    add x1, x1, :lo12:line
    strb w0, [x1, x19]
    add x19, x19, 1
.L22_4:
    bl getchar
    uxth w1, w0
    cmp w1, 10
    b.ne .L22_2
.L22_5:
    adrp x1, line
    add x1, x1, :lo12:line
    strb wzr, [x1, x19]
    adrp x1, cursor
    add x1, x1, :lo12:cursor
    adrp x2, line
    add x2, x2, :lo12:line
    str x2, [x1]
    cmp x19, 0
    b.gt .L22_6
    mov w1, 65535
    cmp w1, w0, uxth
    b.eq .L22_24
.L22_6:
    bl take_name
    mov x19, x0
    adrp x0, cursor
    add x0, x0, :lo12:cursor
    ldr x0, [x0]
    sub x21, x0, x19
    cbz x19, .L22_9
    ldrb w14, [x0]
    uxtb w2, w14
    cmp w2, 32
    b.ne .L22_8
    adrp x9, cursor
    add x9, x9, :lo12:cursor
.L22_7:
    add x0, x0, 1
    str x0, [x9]
    ldrb w14, [x0]
    uxtb w15, w14
    cmp w15, 32
    b.eq .L22_7
.L22_8:
    uxtb w1, w14
    cmp w1, 61
    cset w1, eq
    add x0, x0, x1
    adrp x1, cursor
    add x1, x1, :lo12:cursor
    str x0, [x1]
    uxtb w0, w14
    cmp w0, 61
    b.eq .L22_10
.L22_9:
    adrp x0, cursor
    add x0, x0, :lo12:cursor
    adrp x1, line
    add x1, x1, :lo12:line
    str x1, [x0]
    mov x19, 0
.L22_10:
    mov w0, 1
    bl expression
    mov x20, x0
    adrp x0, cursor
    add x0, x0, :lo12:cursor
    ldr x0, [x0]
    ldrb w1, [x0]
    uxtb w2, w1
    cmp w2, 32
    b.ne .L22_12
    adrp x2, cursor
    add x2, x2, :lo12:cursor
.L22_11:
    add x0, x0, 1
    str x0, [x2]
    ldrb w1, [x0]
    uxtb w3, w1
    cmp w3, 32
    b.eq .L22_11
.L22_12:
    uxtb w11, w1
    cbz w11, .L22_13
    adrp x14, problem
    add x14, x14, :lo12:problem
    ldr x0, [x14]
    cbnz x0, .L22_14
    adrp x0, problem
    add x0, x0, :lo12:problem
    adrp x1, string.8
    add x1, x1, :lo12:string.8
    str x1, [x0]
    b .L22_14
.L22_13:
    cmp x19, 0
    cset w22, gt
    cmp x19, 0
    b.le .L22_14
    adrp x0, problem
    add x0, x0, :lo12:problem
    ldr x0, [x0]
    cbz x0, .L22_25
.L22_14:
    adrp x7, line
    add x7, x7, :lo12:line
    ldrb w11, [x7]
    uxtb w10, w11
    cbz w10, .L22_16
    adrp x19, line
    add x19, x19, :lo12:line
.L22_15:
    uxtb w0, w11
    bl putchar
    add x19, x19, 1
    ldrb w11, [x19]
    uxtb w0, w11
    cbnz w0, .L22_15
.L22_16:
    adrp x0, problem
    add x0, x0, :lo12:problem
    ldr x0, [x0]
    cmp x0, 0
    b.eq .L22_19
    adrp x19, string.9
    add x19, x19, :lo12:string.9
    mov w0, 32
.L22_17:
    uxtb w0, w0
    bl putchar
    add x19, x19, 1
    ldrb w0, [x19]
    uxtb w1, w0
    cbnz w1, .L22_17
    adrp x0, problem
    add x0, x0, :lo12:problem
    ldr x19, [x0]
    ldrb w0, [x19]
    uxtb w1, w0
    cbz w1, .L22_22
.L22_18:
    uxtb w0, w0
    bl putchar
    add x19, x19, 1
    ldrb w0, [x19]
    uxtb w2, w0
    cbnz w2, .L22_18
    b .L22_22
.L22_19:
    adrp x19, string.10
    add x19, x19, :lo12:string.10
    mov w10, 32
.L22_20:
    uxtb w0, w10
    bl putchar
    add x19, x19, 1
    ldrb w10, [x19]
    uxtb w0, w10
    cbnz w0, .L22_20
    cmp x20, 0
    b.lt .L22_32
.L22_21:
    mov x0, x20
    bl print_unsigned
.L22_22:
    adrp x19, string.11
    add x19, x19, :lo12:string.11
    mov w0, 10
.L22_23:
    uxtb w0, w0
    bl putchar
    add x19, x19, 1
    ldrb w0, [x19]
    uxtb w1, w0
    cbnz w1, .L22_23
    adrp x0, problem
    add x0, x0, :lo12:problem
    str xzr, [x0]
    b .L22_1
.L22_24:
    mov x0, 0
    .cfi_remember_state
    ldp x21, x22, [sp], 16
    .cfi_restore x21
    .cfi_restore x22
    .cfi_def_cfa_offset 32
    ldp x19, x20, [sp], 16
    .cfi_restore x19
    .cfi_restore x20
    .cfi_def_cfa_offset 16
    ldp x29, x30, [sp], 16
    .cfi_restore x29
    .cfi_restore x30
    .cfi_def_cfa_offset 0
    ret
    .cfi_restore_state
.L22_25:
    mov x0, x21
    mov x1, x19
    bl entry_for
    ldrb w1, [x0, 15]
    cbnz w1, .L22_30
    adrp x1, variable_count
    add x1, x1, :lo12:variable_count
    ldr x1, [x1]
    cmp x1, 63
    b.eq .L22_31
    add x1, x1, 1
    adrp x2, variable_count
    add x2, x2, :lo12:variable_count
    str x1, [x2]
    cmp x19, 40
    cset w1, hi
    sub x2, x21, x0
    add x3, x2, 7
    cmp x3, 14
    cset w3, hi
    tst x2, 7
    cset w2, eq
    and x1, x1, x3
    and x2, x1, x2
    and x4, x2, x22
    cmp x4, 0
    b.ne .L22_26
    mov x1, 0
    b .L22_29
.L22_26:
    mov x11, 0
.L22_27:
    add x15, x11, x0
    add x1, x11, 1
    ldrb w2, [x11, x21]
    strb w2, [x15]
    add x2, x15, 1
    and x2, x2, 7
    cmp x2, 0
    b.eq .L22_28
    mov x11, x1
    b .L22_27
.L22_28:
    add x2, x1, x0
    add x3, x1, x21
    ldr x4, [x1, x21]
    str x4, [x1, x0]
    ldr x4, [x3, 8]
    str x4, [x2, 8]
    ldr x4, [x3, 16]
    str x4, [x2, 16]
    ldr x3, [x3, 24]
    str x3, [x2, 24]
    add x1, x1, 32
    sub x2, x19, x1
    cmp x2, 32
    b.hi .L22_28
.L22_29:
    ldrb w2, [x1, x21]
    strb w2, [x1, x0]
    add x1, x1, 1
    cmp x1, x19
    b.lt .L22_29
    strb w19, [x0, 15]
.L22_30:
    str x20, [x0, 16]
    b .L22_14
.L22_31:
    adrp x0, string.2
    add x0, x0, :lo12:string.2
    bl fail
    b .L22_14
.L22_32:
    mov x0, 45
    bl putchar
    neg x20, x20
    b .L22_21
.L22_33:
    mov x19, 0
    b .L22_5
    .cfi_endproc
.size main, . - main

.section .rodata
.type string.0, %object
.size string.0, 17
string.0:
    .ascii "division by zero"
    .byte 0
.type string.1, %object
.size string.1, 18
string.1:
    .ascii "negative exponent"
    .byte 0
.type string.2, %object
.size string.2, 19
string.2:
    .ascii "too many variables"
    .byte 0
.type string.3, %object
.size string.3, 21
string.3:
    .ascii "the line is too long"
    .byte 0
.type string.4, %object
.size string.4, 21
string.4:
    .ascii "the name is too long"
    .byte 0
.type string.5, %object
.size string.5, 26
string.5:
    .ascii "a bracket is never closed"
    .byte 0
.type string.6, %object
.size string.6, 18
string.6:
    .ascii "expected a number"
    .byte 0
.type string.7, %object
.size string.7, 17
string.7:
    .ascii "unknown variable"
    .byte 0
.type string.8, %object
.size string.8, 21
string.8:
    .ascii "expected an operator"
    .byte 0
.type string.9, %object
.size string.9, 5
string.9:
    .ascii "  ! "
    .byte 0
.type string.10, %object
.size string.10, 6
string.10:
    .ascii "  -> "
    .byte 0
.type string.11, %object
.size string.11, 2
string.11:
    .byte 10, 0

.section .data.rel.ro, "aw"
.balign 8
.type operators, %object
.size operators, 96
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
.type problem, %object
.size problem, 8
problem:
    .zero 8
.balign 8
.type variables, %object
.size variables, 1536
variables:
    .zero 1536
.balign 8
.type variable_count, %object
.size variable_count, 8
variable_count:
    .zero 8
.balign 8
.type line, %object
.size line, 128
line:
    .zero 128
.balign 8
.type cursor, %object
.size cursor, 8
cursor:
    .zero 8

.section .note.GNU-stack, "", %progbits
