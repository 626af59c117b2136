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
.type put_tree, %function
put_tree:
    stp x29, x30, [sp, -16]!
    mov x29, sp
    str x19, [sp, -16]!
.L1_1:
    cmp x0, 289
    cset w2, lt
    adrp x4, position
    add x4, x4, :lo12:position
    ldr x1, [x4]
    and x3, x1, 7
    cbnz x3, .L1_2
    adrp x10, packed
    add x10, x10, :lo12:packed
    ldr x12, [x10]
    cmp x12, 4096
    b.ge .L1_2
    adrp x4, packed
    add x4, x4, :lo12:packed
    add x4, x4, x12
    strb wzr, [x4, 8]
    adrp x4, packed
    add x4, x4, :lo12:packed
    ldr x4, [x4]
    add x4, x4, 1
    adrp x5, packed
    add x5, x5, :lo12:packed
    str x4, [x5]
.L1_2:
    adrp x4, packed
    add x4, x4, :lo12:packed
    ldr x4, [x4]
    adrp x5, packed
    add x5, x5, :lo12:packed
    add x4, x4, x5
    ldrb w5, [x4, 7]
    mov x6, 7
    sub x3, x6, x3
    lsl w2, w2, w3
    orr w2, w5, w2
    strb w2, [x4, 7]
    add x8, x1, 1
    adrp x1, position
    add x1, x1, :lo12:position
    str x8, [x1]
    cmp x0, 289
    b.lt .L1_3
    adrp x1, nodes
    add x1, x1, :lo12:nodes
    add x19, x1, x0, lsl 3
    ldrsh x0, [x19, 4]
    bl put_tree
    ldrsh x0, [x19, 6]
    b .L1_1
.L1_3:
    adrp x1, position
    add x1, x1, :lo12:position
    mov x12, 7
    adrp x9, packed
    add x9, x9, :lo12:packed
    mov x2, 8
.L1_4:
    and x15, x8, 7
    cbnz x15, .L1_5
    ldr x11, [x9]
    cmp x11, 4096
    b.ge .L1_5
    add x3, x9, x11
    strb wzr, [x3, 8]
    ldr x3, [x9]
    add x3, x3, 1
    str x3, [x9]
.L1_5:
    ldr x3, [x9]
    add x3, x3, x9
    ldrb w4, [x3, 7]
    lsr x5, x0, x2
    and x5, x5, 1
    sub x6, x12, x15
    lsl w5, w5, w6
    orr w4, w4, w5
    strb w4, [x3, 7]
    add x8, x8, 1
    str x8, [x1]
    sub x2, x2, 1
    cmn x2, 1
    b.gt .L1_4
    ldr x19, [sp], 16
    ldp x29, x30, [sp], 16
    ret
.size put_tree, . - put_tree

.balign 4
.type get_tree, %function
get_tree:
    adrp x1, position
    add x1, x1, :lo12:position
    ldr x2, [x1]
    adrp x4, packed
    add x4, x4, :lo12:packed
    add x8, x4, x2, lsr 3
    and x7, x2, 7
    mov x9, 7
    sub x12, x9, x7
    ldrb w15, [x8, 8]
    uxtb w0, w12
    lsr w0, w15, w0
    and w0, w0, 1
    uxtb w0, w0
    add x1, x2, 1
    adrp x3, position
    add x3, x3, :lo12:position
    str x1, [x3]
    cmp x0, 0
    b.eq .L2_1
    adrp x0, packed
    add x0, x0, :lo12:packed
    add x0, x0, x1, lsr 3
    and x1, x1, 7
    mov x3, 7
    sub x1, x3, x1
    ldrb w0, [x0, 8]
    uxtb w1, w1
    lsr w0, w0, w1
    and w0, w0, 1
    uxtb w1, w0
    add x3, x2, 2
    adrp x0, packed
    add x0, x0, :lo12:packed
    add x0, x0, x3, lsr 3
    and x3, x3, 7
    mov x4, 7
    sub x3, x4, x3
    ldrb w0, [x0, 8]
    uxtb w3, w3
    lsr w3, w0, w3
    and w4, w3, 1
    uxtb w7, w4
    orr x1, x7, x1, lsl 1
    add x11, x2, 3
    adrp x12, packed
    add x12, x12, :lo12:packed
    add x0, x12, x11, lsr 3
    and x15, x11, 7
    mov x3, 7
    sub x3, x3, x15
    ldrb w0, [x0, 8]
    uxtb w3, w3
    lsr w0, w0, w3
    and w0, w0, 1
    uxtb w0, w0
    orr x1, x0, x1, lsl 1
    add x3, x2, 4
    adrp x0, packed
    add x0, x0, :lo12:packed
    add x0, x0, x3, lsr 3
    and x3, x3, 7
    mov x4, 7
    sub x3, x4, x3
    ldrb w0, [x0, 8]
    uxtb w3, w3
    lsr w0, w0, w3
    and w0, w0, 1
    uxtb w0, w0
    orr x4, x0, x1, lsl 1
    add x0, x2, 5
    adrp x1, packed
    add x1, x1, :lo12:packed
    add x1, x1, x0, lsr 3
    and x0, x0, 7
    mov x3, 7
    sub x5, x3, x0
    ldrb w8, [x1, 8]
    uxtb w9, w5
    lsr w11, w8, w9
    and w13, w11, 1
    uxtb w0, w13
    orr x1, x0, x4, lsl 1
    add x3, x2, 6
    adrp x0, packed
    add x0, x0, :lo12:packed
    add x0, x0, x3, lsr 3
    and x3, x3, 7
    mov x4, 7
    sub x3, x4, x3
    ldrb w0, [x0, 8]
    uxtb w3, w3
    lsr w0, w0, w3
    and w0, w0, 1
    uxtb w0, w0
    orr x1, x0, x1, lsl 1
    add x3, x2, 7
    adrp x0, packed
    add x0, x0, :lo12:packed
    add x0, x0, x3, lsr 3
    and x3, x3, 7
    mov x4, 7
    sub x3, x4, x3
    ldrb w0, [x0, 8]
    uxtb w3, w3
    lsr w0, w0, w3
    and w0, w0, 1
    uxtb w3, w0
    orr x13, x3, x1, lsl 1
    add x5, x2, 8
    adrp x6, packed
    add x6, x6, :lo12:packed
    add x10, x6, x5, lsr 3
    and x9, x5, 7
    mov x11, 7
    sub x14, x11, x9
    ldrb w0, [x10, 8]
    uxtb w1, w14
    lsr w0, w0, w1
    and w0, w0, 1
    uxtb w0, w0
    orr x1, x0, x13, lsl 1
    add x3, x2, 9
    adrp x0, packed
    add x0, x0, :lo12:packed
    add x0, x0, x3, lsr 3
    and x3, x3, 7
    mov x4, 7
    sub x3, x4, x3
    ldrb w0, [x0, 8]
    uxtb w3, w3
    lsr w0, w0, w3
    and w0, w0, 1
    uxtb w0, w0
    orr x0, x0, x1, lsl 1
    add x1, x2, 10
    adrp x2, position
    add x2, x2, :lo12:position
    str x1, [x2]
    ret
.L2_1:
    stp x29, x30, [sp, -16]!
    mov x29, sp
    stp x19, x20, [sp, -16]!
    str x21, [sp, -16]!
    adrp x0, node_count
    add x0, x0, :lo12:node_count
    ldr x21, [x0]
    add x0, x21, 1
    adrp x2, node_count
    add x2, x2, :lo12:node_count
    str x0, [x2]
    adrp x5, nodes
    add x5, x5, :lo12:nodes
    add x20, x5, x21, lsl 3
    mov x19, 0
.L2_2:
    bl get_tree
    add x12, x20, x19, lsl 1
    strh w0, [x12, 4]
    add x19, x19, 1
    cmp x19, 2
    b.lt .L2_2
    mov x0, x21
    ldr x21, [sp], 16
    ldp x19, x20, [sp], 16
    ldp x29, x30, [sp], 16
    ret
.size get_tree, . - get_tree

.balign 4
.type put_code, %function
put_code:
    adrp x1, nodes
    add x1, x1, :lo12:nodes
    add x3, x1, x0, lsl 3
    mov x1, x0
    ldrsh x0, [x3, 2]
    cmn x0, 1
    b.ne .L3_1
    ret
.L3_1:
    adrp x8, nodes
    add x8, x8, :lo12:nodes
    add x12, x8, x0, lsl 3
    ldrsh x11, [x12, 2]
    cmn x11, 1
    b.eq .L3_4
    stp x29, x30, [sp, -16]!
    mov x29, sp
    sub sp, sp, 16
    str x1, [sp, 0]
    str x12, [sp, 8]
    bl put_code
.L3_2:
    ldr x0, [sp, 8]
    ldrsh x0, [x0, 6]
    ldr x1, [sp, 0]
    cmp x0, x1
    cset w1, eq
    adrp x0, position
    add x0, x0, :lo12:position
    ldr x0, [x0]
    and x2, x0, 7
    cbnz x2, .L3_3
    adrp x3, packed
    add x3, x3, :lo12:packed
    ldr x3, [x3]
    cmp x3, 4096
    b.ge .L3_3
    adrp x4, packed
    add x4, x4, :lo12:packed
    add x3, x4, x3
    strb wzr, [x3, 8]
    adrp x3, packed
    add x3, x3, :lo12:packed
    ldr x3, [x3]
    add x3, x3, 1
    adrp x4, packed
    add x4, x4, :lo12:packed
    str x3, [x4]
.L3_3:
    adrp x3, packed
    add x3, x3, :lo12:packed
    ldr x3, [x3]
    adrp x4, packed
    add x4, x4, :lo12:packed
    add x6, x3, x4
    ldrb w5, [x6, 7]
    mov x3, 7
    sub x4, x3, x2
    lsl w7, w1, w4
    orr w10, w5, w7
    strb w10, [x6, 7]
    add x15, x0, 1
    adrp x0, position
    add x0, x0, :lo12:position
    str x15, [x0]
    add sp, sp, 16
    ldp x29, x30, [sp], 16
    ret
.L3_4:
    stp x29, x30, [sp, -16]!
    mov x29, sp
    sub sp, sp, 16
    str x1, [sp, 0]
    str x12, [sp, 8]
    b .L3_2
.size put_code, . - put_code

.balign 4
.type describe, %function
describe:
    stp x29, x30, [sp, -16]!
    mov x29, sp
    stp x19, x20, [sp, -16]!
    mov x19, x0
    mov x20, x1
    ldrb w5, [x19]
    uxtb w4, w5
    cbz w4, .L4_2
.L4_1:
    uxtb w0, w5
    bl putchar
    add x19, x19, 1
    ldrb w5, [x19]
    uxtb w0, w5
    cbnz w0, .L4_1
.L4_2:
    ldr x19, [x20]
    cmp x19, 0
    b.lt .L4_8
.L4_3:
    mov x0, x19
    bl print_unsigned
    adrp x19, string.0
    add x19, x19, :lo12:string.0
    mov w0, 32
.L4_4:
    uxtb w0, w0
    bl putchar
    add x19, x19, 1
    ldrb w0, [x19]
    uxtb w1, w0
    cbnz w1, .L4_4
    ldr x0, [x20]
    cmp x0, 0
    b.le .L4_9
    mov w1, 4129
    mov w3, 0
    mov x2, 0
.L4_5:
    add x4, x2, x20
    ldrb w4, [x4, 8]
    eor w4, w3, w4, lsl 8
    and w3, w4, -32768
    lsl w4, w4, 1
    eor w6, w4, w1
    uxth w8, w3
    cmp w8, 0
    csel w10, w6, w4, ne
    and w12, w10, -32768
    lsl w14, w10, 1
    eor w3, w14, w1
    uxth w4, w12
    cmp w4, 0
    csel w3, w3, w14, ne
    and w4, w3, -32768
    lsl w3, w3, 1
    eor w5, w3, w1
    uxth w4, w4
    cmp w4, 0
    csel w3, w5, w3, ne
    and w4, w3, -32768
    lsl w3, w3, 1
    eor w5, w3, w1
    uxth w4, w4
    cmp w4, 0
    csel w3, w5, w3, ne
    and w4, w3, -32768
    lsl w3, w3, 1
    eor w5, w3, w1
    uxth w4, w4
    cmp w4, 0
    csel w3, w5, w3, ne
    and w4, w3, -32768
    lsl w3, w3, 1
    eor w5, w3, w1
    uxth w4, w4
    cmp w4, 0
    csel w3, w5, w3, ne
    and w4, w3, -32768
    lsl w3, w3, 1
    eor w5, w3, w1
    uxth w6, w4
    cmp w6, 0
    csel w7, w5, w3, ne
    and w10, w7, -32768
    lsl w12, w7, 1
    eor w14, w12, w1
    uxth w3, w10
    cmp w3, 0
    csel w3, w14, w12, ne
    add x2, x2, 1
    cmp x2, x0
    b.lt .L4_5
.L4_6:
    uxth w0, w3
    bl print_unsigned
    adrp x19, string.1
    add x19, x19, :lo12:string.1
    mov w0, 10
.L4_7:
    uxtb w0, w0
    bl putchar
    add x19, x19, 1
    ldrb w0, [x19]
    uxtb w1, w0
    cbnz w1, .L4_7
    ldp x19, x20, [sp], 16
    ldp x29, x30, [sp], 16
    ret
.L4_8:
    mov x0, 45
    bl putchar
    neg x19, x19
    b .L4_3
.L4_9:
    mov w3, 0
    b .L4_6
.size describe, . - describe

.balign 4
.type main, %function
main:
    stp x29, x30, [sp, -16]!
    mov x29, sp
    stp x19, x20, [sp, -16]!
    stp x21, x22, [sp, -16]!
    mov x19, 0
.L5_1:
    bl getchar
    mov w4, 65535
    cmp w4, w0, uxth
    b.eq .L5_3
    adrp x8, original
    add x8, x8, :lo12:original
    ldr x10, [x8]
    cmp x10, 4096
    b.ge .L5_2
    adrp x14, original
    add x14, x14, :lo12:original
    add x1, x14, x10
    strb w0, [x1, 8]
    adrp x0, original
    add x0, x0, :lo12:original
    ldr x0, [x0]
    add x0, x0, 1
    adrp x1, original
    add x1, x1, :lo12:original
    str x0, [x1]
.L5_2:
    add x19, x19, 1
    cmp x19, 2048
    b.lt .L5_1
.L5_3:
    adrp x0, original
    add x0, x0, :lo12:original
    ldr x4, [x0]
    cmp x4, 0
    b.le .L5_41
    mov x12, 0
    mov x7, 0
.L5_4:
    adrp x0, tokens
    add x0, x0, :lo12:tokens
    add x5, x0, x12, lsl 2
    adrp x0, original
    add x0, x0, :lo12:original
    add x0, x0, x7
    ldrb w0, [x0, 8]
    strh w0, [x5]
    mov x14, 1
    mov x13, 1
.L5_5:
    cmp x13, x7
    b.gt .L5_9
    sub x1, x7, x13
    adrp x2, original
    add x2, x2, :lo12:original
    add x6, x1, x2
    adrp x8, original
    add x8, x8, :lo12:original
    mov x0, 0
.L5_6:
    add x10, x0, x7
    cmp x10, x4
    b.ge .L5_7
    add x15, x0, x6
    add x2, x8, x10
    ldrb w1, [x15, 8]
    ldrb w2, [x2, 8]
    cmp w1, w2
    b.ne .L5_7
    add x0, x0, 1
    cmp x0, 34
    b.lt .L5_6
.L5_7:
    cmp x0, 3
    b.lt .L5_8
    cmp x0, x14
    b.le .L5_8
    add x1, x0, 254
    strh w1, [x5]
    strh w13, [x5, 2]
    mov x14, x0
.L5_8:
    add x13, x13, 1
    cmp x13, 1024
    b.lt .L5_5
.L5_9:
    add x7, x7, x14
    add x12, x12, 1
    cmp x7, x4
    b.lt .L5_4
.L5_10:
    lsl x0, x12, 2
    adrp x1, tokens
    add x1, x1, :lo12:tokens
    mov w2, 256
    strh w2, [x0, x1]
    add x19, x12, 1
    mov w10, -1
    adrp x9, nodes
    add x9, x9, :lo12:nodes
    mov x14, 0
.L5_11:
    lsl x13, x14, 3
    add x0, x9, x14, lsl 3
    strh wzr, [x13, x9]
    strh w10, [x0, 2]
    add x14, x14, 1
    cmp x14, 578
    b.lt .L5_11
    adrp x0, node_count
    add x0, x0, :lo12:node_count
    mov x1, 289
    str x1, [x0]
    cmp x19, 0
    b.le .L5_13
    adrp x0, nodes
    add x0, x0, :lo12:nodes
    adrp x1, tokens
    add x1, x1, :lo12:tokens
    mov x2, 0
.L5_12:
    lsl x3, x2, 2
    ldrh w3, [x3, x1]
    lsl x3, x3, 3
    ldrh w4, [x3, x0]
    add w4, w4, 1
    strh w4, [x3, x0]
    add x2, x2, 1
    cmp x2, x19
    b.lt .L5_12
.L5_13:
    adrp x0, node_count
    add x0, x0, :lo12:node_count
    ldr x1, [x0]
.L5_14:
    cmp x1, 0
    b.le .L5_42
    adrp x9, nodes
    add x9, x9, :lo12:nodes
    mov w8, 65535
    mov x0, -1
    mov x2, 0
.L5_15:
    lsl x10, x2, 3
    add x12, x9, x2, lsl 3
    ldrh w3, [x10, x9]
    sxth w13, w3
    cmp w13, 0
    b.le .L5_16
    ldrh w4, [x12, 2]
    cmp w4, w8
    b.ne .L5_16
    cmn x0, 1
    b.eq .L5_43
    lsl x4, x0, 3
    ldrsh w4, [x4, x9]
    cmp w4, w3, sxth
    csel x0, x2, x0, gt
.L5_16:
    add x2, x2, 1
    cmp x2, x1
    b.lt .L5_15
.L5_17:
    adrp x2, nodes
    add x2, x2, :lo12:nodes
    add x12, x2, x0, lsl 3
    strh w1, [x12, 2]
    cmp x1, 0
    b.le .L5_20
    adrp x2, nodes
    add x2, x2, :lo12:nodes
    mov w3, 65535
    mov x13, -1
    mov x4, 0
.L5_18:
    lsl x5, x4, 3
    add x6, x2, x4, lsl 3
    ldrh w5, [x5, x2]
    sxth w7, w5
    cmp w7, 0
    b.le .L5_19
    ldrh w6, [x6, 2]
    cmp w6, w3
    b.ne .L5_19
    cmn x13, 1
    b.eq .L5_44
    lsl x9, x13, 3
    ldrsh w14, [x9, x2]
    cmp w14, w5, sxth
    csel x13, x4, x13, gt
.L5_19:
    add x4, x4, 1
    cmp x4, x1
    b.lt .L5_18
    cmn x13, 1
    b.eq .L5_20
    lsl x2, x13, 3
    adrp x3, nodes
    add x3, x3, :lo12:nodes
    add x3, x3, x13, lsl 3
    strh w1, [x3, 2]
    lsl x4, x1, 3
    adrp x3, nodes
    add x3, x3, :lo12:nodes
    add x3, x3, x1, lsl 3
    ldrh w5, [x12]
    adrp x6, nodes
    add x6, x6, :lo12:nodes
    ldrh w2, [x2, x6]
    add w2, w5, w2
    adrp x5, nodes
    add x5, x5, :lo12:nodes
    strh w2, [x4, x5]
    strh w0, [x3, 4]
    strh w13, [x3, 6]
    add x1, x1, 1
    adrp x0, node_count
    add x0, x0, :lo12:node_count
    str x1, [x0]
    b .L5_14
.L5_20:
    mov w1, -1
    strh w1, [x12, 2]
    bl put_tree
    cmp x19, 0
    b.le .L5_26
    mov x20, 0
.L5_21:
    lsl x21, x20, 2
    adrp x7, tokens
    add x7, x7, :lo12:tokens
    add x22, x7, x20, lsl 2
    adrp x10, tokens
    add x10, x10, :lo12:tokens
    ldrh w0, [x21, x10]
    adrp x13, nodes
    add x13, x13, :lo12:nodes
    add x15, x13, x0, lsl 3
    ldrsh x1, [x15, 2]
    cmn x1, 1
    b.ne .L5_40
.L5_22:
    adrp x0, tokens
    add x0, x0, :lo12:tokens
    ldrh w0, [x21, x0]
    cmp w0, 256
    b.ls .L5_25
    ldrh w0, [x22, 2]
    adrp x1, position
    add x1, x1, :lo12:position
    ldr x1, [x1]
    adrp x2, position
    add x2, x2, :lo12:position
    mov x3, 7
    adrp x4, packed
    add x4, x4, :lo12:packed
    mov x5, 9
.L5_23:
    and x6, x1, 7
    cbnz x6, .L5_24
    ldr x7, [x4]
    cmp x7, 4096
    b.ge .L5_24
    add x7, x4, x7
    strb wzr, [x7, 8]
    ldr x7, [x4]
    add x7, x7, 1
    str x7, [x4]
.L5_24:
    ldr x7, [x4]
    add x7, x7, x4
    ldrb w8, [x7, 7]
    lsr x9, x0, x5
    and x9, x9, 1
    sub x6, x3, x6
    lsl w9, w9, w6
    orr w11, w8, w9
    strb w11, [x7, 7]
    add x1, x1, 1
    str x1, [x2]
    sub x5, x5, 1
    cmn x5, 1
    b.gt .L5_23
.L5_25:
    add x20, x20, 1
    cmp x20, x19
    b.lt .L5_21
.L5_26:
    adrp x0, position
    add x0, x0, :lo12:position
    str xzr, [x0]
    mov w0, -1
    adrp x1, nodes
    add x1, x1, :lo12:nodes
    mov x2, 0
.L5_27:
    lsl x4, x2, 3
    add x3, x1, x2, lsl 3
    strh wzr, [x4, x1]
    strh w0, [x3, 2]
    add x2, x2, 1
    cmp x2, 578
    b.lt .L5_27
    adrp x0, node_count
    add x0, x0, :lo12:node_count
    mov x1, 289
    str x1, [x0]
    bl get_tree
    adrp x1, position
    add x1, x1, :lo12:position
    ldr x1, [x1]
.L5_28:
    cmp x0, 289
    b.lt .L5_45
    adrp x14, position
    add x14, x14, :lo12:position
    mov x8, 7
    adrp x7, packed
    add x7, x7, :lo12:packed
    adrp x9, nodes
    add x9, x9, :lo12:nodes
    mov x2, x0
.L5_29:
    add x2, x9, x2, lsl 3
    add x15, x7, x1, lsr 3
    and x13, x1, 7
    sub x4, x8, x13
    ldrb w3, [x15, 8]
    uxtb w4, w4
    lsr w3, w3, w4
    and w3, w3, 1
    add x1, x1, 1
    str x1, [x14]
    add x2, x2, w3, uxtb 1
    ldrsh x2, [x2, 4]
    cmp x2, 289
    b.ge .L5_29
.L5_30:
    cmp x2, 256
    b.eq .L5_35
    cmp x2, 256
    b.ge .L5_31
    adrp x3, restored
    add x3, x3, :lo12:restored
    ldr x3, [x3]
    cmp x3, 4096
    b.ge .L5_28
    adrp x4, restored
    add x4, x4, :lo12:restored
    add x3, x4, x3
    strb w2, [x3, 8]
    adrp x2, restored
    add x2, x2, :lo12:restored
    ldr x2, [x2]
    add x2, x2, 1
    adrp x3, restored
    add x3, x3, :lo12:restored
    str x2, [x3]
    b .L5_28
.L5_31:
    adrp x3, restored
    add x3, x3, :lo12:restored
    ldr x11, [x3]
    adrp x8, position
    add x8, x8, :lo12:position
    mov x3, 7
    adrp x4, packed
    add x4, x4, :lo12:packed
    mov x9, 0
    mov x13, 0
.L5_32:
    add x5, x4, x1, lsr 3
    and x6, x1, 7
    sub x10, x3, x6
    ldrb w12, [x5, 8]
    uxtb w14, w10
    lsr w14, w12, w14
    and w5, w14, 1
    uxtb w5, w5
    orr x9, x5, x9, lsl 1
    add x1, x1, 1
    str x1, [x8]
    add x13, x13, 1
    cmp x13, 10
    b.lt .L5_32
    sub x3, x11, x9
    add x2, x3, x2
    sub x2, x2, 254
    cmp x3, x2
    b.ge .L5_28
    adrp x4, restored
    add x4, x4, :lo12:restored
.L5_33:
    add x5, x4, x3
    ldrb w5, [x5, 8]
    ldr x6, [x4]
    cmp x6, 4096
    b.ge .L5_34
    add x6, x4, x6
    strb w5, [x6, 8]
    ldr x5, [x4]
    add x5, x5, 1
    str x5, [x4]
.L5_34:
    add x3, x3, 1
    cmp x3, x2
    b.lt .L5_33
    b .L5_28
.L5_35:
    adrp x0, string.2
    add x0, x0, :lo12:string.2
    adrp x1, original
    add x1, x1, :lo12:original
    bl describe
    adrp x0, string.3
    add x0, x0, :lo12:string.3
    adrp x1, packed
    add x1, x1, :lo12:packed
    bl describe
    adrp x0, string.4
    add x0, x0, :lo12:string.4
    adrp x1, restored
    add x1, x1, :lo12:restored
    bl describe
    adrp x0, original
    add x0, x0, :lo12:original
    ldr x1, [x0]
    cmp x1, 0
    b.le .L5_46
    mov w2, 4129
    adrp x3, original
    add x3, x3, :lo12:original
    mov w0, 0
    mov x4, 0
.L5_36:
    add x5, x3, x4
    ldrb w5, [x5, 8]
    eor w8, w0, w5, lsl 8
    and w10, w8, -32768
    lsl w12, w8, 1
    eor w14, w12, w2
    uxth w0, w10
    cmp w0, 0
    csel w0, w14, w12, ne
    and w5, w0, -32768
    lsl w0, w0, 1
    eor w6, w0, w2
    uxth w5, w5
    cmp w5, 0
    csel w0, w6, w0, ne
    and w5, w0, -32768
    lsl w0, w0, 1
    eor w6, w0, w2
    uxth w5, w5
    cmp w5, 0
    csel w0, w6, w0, ne
    and w5, w0, -32768
    lsl w0, w0, 1
    eor w6, w0, w2
    uxth w5, w5
    cmp w5, 0
    csel w0, w6, w0, ne
    and w5, w0, -32768
    lsl w0, w0, 1
    eor w6, w0, w2
    uxth w5, w5
    cmp w5, 0
    csel w0, w6, w0, ne
    and w5, w0, -32768
    lsl w0, w0, 1
    eor w6, w0, w2
    uxth w5, w5
    cmp w5, 0
    csel w5, w6, w0, ne
    and w7, w5, -32768
    lsl w9, w5, 1
    eor w11, w9, w2
    uxth w13, w7
    cmp w13, 0
    csel w15, w11, w9, ne
    and w5, w15, -32768
    lsl w0, w15, 1
    eor w6, w0, w2
    uxth w5, w5
    cmp w5, 0
    csel w0, w6, w0, ne
    add x4, x4, 1
    cmp x4, x1
    b.lt .L5_36
.L5_37:
    adrp x1, restored
    add x1, x1, :lo12:restored
    ldr x1, [x1]
    cmp x1, 0
    b.le .L5_47
    mov w2, 4129
    adrp x3, restored
    add x3, x3, :lo12:restored
    mov w5, 0
    mov x4, 0
.L5_38:
    add x6, x3, x4
    ldrb w6, [x6, 8]
    eor w5, w5, w6, lsl 8
    and w6, w5, -32768
    lsl w5, w5, 1
    eor w7, w5, w2
    uxth w6, w6
    cmp w6, 0
    csel w6, w7, w5, ne
    and w5, w6, -32768
    lsl w6, w6, 1
    eor w8, w6, w2
    uxth w10, w5
    cmp w10, 0
    csel w12, w8, w6, ne
    and w14, w12, -32768
    lsl w5, w12, 1
    eor w6, w5, w2
    uxth w7, w14
    cmp w7, 0
    csel w5, w6, w5, ne
    and w6, w5, -32768
    lsl w5, w5, 1
    eor w7, w5, w2
    uxth w6, w6
    cmp w6, 0
    csel w5, w7, w5, ne
    and w6, w5, -32768
    lsl w5, w5, 1
    eor w7, w5, w2
    uxth w6, w6
    cmp w6, 0
    csel w5, w7, w5, ne
    and w6, w5, -32768
    lsl w5, w5, 1
    eor w7, w5, w2
    uxth w6, w6
    cmp w6, 0
    csel w5, w7, w5, ne
    and w6, w5, -32768
    lsl w5, w5, 1
    eor w7, w5, w2
    uxth w6, w6
    cmp w6, 0
    csel w5, w7, w5, ne
    and w6, w5, -32768
    lsl w5, w5, 1
    eor w7, w5, w2
    uxth w8, w6
    cmp w8, 0
    csel w5, w7, w5, ne
    add x4, x4, 1
    cmp x4, x1
    b.lt .L5_38
.L5_39:
    uxth w0, w0
    cmp w0, w5, uxth
    cset w0, ne
    ldp x21, x22, [sp], 16
    ldp x19, x20, [sp], 16
    ldp x29, x30, [sp], 16
    ret
.L5_40:
    bl put_code
    b .L5_22
.L5_41:
    mov x12, 0
    b .L5_10
.L5_42:
    mov x0, -1
    b .L5_17
.L5_43:
    mov x0, x2
    b .L5_16
.L5_44:
    mov x13, x4
    b .L5_19
.L5_45:
    mov x2, x0
    b .L5_30
.L5_46:
    mov w0, 0
    b .L5_37
.L5_47:
    mov w5, 0
    b .L5_39
.size main, . - main

.section .rodata
string.0:
    .ascii " bytes, CRC "
    .byte 0
string.1:
    .byte 10, 0
string.2:
    .ascii "original: "
    .byte 0
string.3:
    .ascii "packed:   "
    .byte 0
string.4:
    .ascii "restored: "
    .byte 0

.section .bss
.balign 8
original:
    .zero 4104
.balign 8
packed:
    .zero 4104
.balign 8
restored:
    .zero 4104
.balign 8
position:
    .zero 8
.balign 8
tokens:
    .zero 16388
.balign 8
nodes:
    .zero 4624
.balign 8
node_count:
    .zero 8

.section .note.GNU-stack, "", %progbits
