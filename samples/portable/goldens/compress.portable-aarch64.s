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
.type put_tree, %function
put_tree:
    stp x29, x30, [sp, -16]!
    mov x29, sp
    str x19, [sp, -16]!
.L1_1:
    cmp x0, 289
    cset w2, lt
    adrp x1, position
    add x1, x1, :lo12:position
    ldr x1, [x1]
    and x3, x1, 7
    cbnz x3, .L1_2
    adrp x4, packed
    add x4, x4, :lo12:packed
    ldr x4, [x4]
    cmp x4, 4096
    b.ge .L1_2
    adrp x5, packed
    add x5, x5, :lo12:packed
    add x4, x5, x4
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
    add x1, x1, 1
    adrp x2, position
    add x2, x2, :lo12:position
    str x1, [x2]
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
    adrp x2, position
    add x2, x2, :lo12:position
    mov x3, 7
    adrp x4, packed
    add x4, x4, :lo12:packed
    mov x5, 8
.L1_4:
    and x6, x1, 7
    cbnz x6, .L1_5
    ldr x10, [x4]
    cmp x10, 4096
    b.ge .L1_5
    add x12, x4, x10
    strb wzr, [x12, 8]
    ldr x13, [x4]
    add x13, x13, 1
    str x13, [x4]
.L1_5:
    ldr x14, [x4]
    add x7, x14, x4
    ldrb w9, [x7, 7]
    lsr x8, x0, x5
    and x13, x8, 1
    sub x15, x3, x6
    lsl w14, w13, w15
    orr w13, w9, w14
    strb w13, [x7, 7]
    add x1, x1, 1
    str x1, [x2]
    sub x5, x5, 1
    cmn x5, 1
    b.gt .L1_4
    ldr x19, [sp], 16
    ldp x29, x30, [sp], 16
    ret
.size put_tree, . - put_tree

.balign 4
.type get_tree, %function
get_tree:
    stp x29, x30, [sp, -16]!
    mov x29, sp
    stp x19, x20, [sp, -16]!
    stp x21, x22, [sp, -16]!
    stp x23, x28, [sp, -16]!
    adrp x14, position
    add x14, x14, :lo12:position
    ldr x2, [x14]
    adrp x15, packed
    add x15, x15, :lo12:packed
    add x13, x15, x2, lsr 3
    and x0, x2, 7
    mov x1, 7
    sub x15, x1, x0
    ldrb w14, [x13, 8]
    uxtb w0, w15
    lsr w15, w14, w0
    and w15, w15, 1
    uxtb w14, w15
    add x13, x2, 1
    adrp x0, position
    add x0, x0, :lo12:position
    str x13, [x0]
    cmp x14, 0
    b.eq .L2_1
    adrp x0, packed
    add x0, x0, :lo12:packed
    add x15, x0, x13, lsr 3
    and x0, x13, 7
    mov x1, 7
    sub x0, x1, x0
    ldrb w1, [x15, 8]
    uxtb w0, w0
    lsr w0, w1, w0
    and w0, w0, 1
    uxtb w7, w0
    add x0, x2, 2
    adrp x1, packed
    add x1, x1, :lo12:packed
    add x1, x1, x0, lsr 3
    and x0, x0, 7
    mov x3, 7
    sub x0, x3, x0
    ldrb w1, [x1, 8]
    uxtb w0, w0
    lsr w0, w1, w0
    and w0, w0, 1
    uxtb w0, w0
    orr x7, x0, x7, lsl 1
    add x0, x2, 3
    adrp x1, packed
    add x1, x1, :lo12:packed
    add x1, x1, x0, lsr 3
    and x0, x0, 7
    mov x3, 7
    sub x0, x3, x0
    ldrb w1, [x1, 8]
    uxtb w0, w0
    lsr w0, w1, w0
    and w0, w0, 1
    uxtb w0, w0
    orr x7, x0, x7, lsl 1
    add x0, x2, 4
    adrp x1, packed
    add x1, x1, :lo12:packed
    add x1, x1, x0, lsr 3
    and x0, x0, 7
    mov x3, 7
    sub x0, x3, x0
    ldrb w1, [x1, 8]
    uxtb w0, w0
    lsr w0, w1, w0
    and w0, w0, 1
    uxtb w0, w0
    orr x7, x0, x7, lsl 1
    add x0, x2, 5
    adrp x1, packed
    add x1, x1, :lo12:packed
    add x1, x1, x0, lsr 3
    and x0, x0, 7
    mov x3, 7
    sub x0, x3, x0
    ldrb w1, [x1, 8]
    uxtb w0, w0
    lsr w0, w1, w0
    and w0, w0, 1
    uxtb w0, w0
    orr x7, x0, x7, lsl 1
    add x0, x2, 6
    adrp x1, packed
    add x1, x1, :lo12:packed
    add x1, x1, x0, lsr 3
    and x0, x0, 7
    mov x3, 7
    sub x0, x3, x0
    ldrb w1, [x1, 8]
    uxtb w0, w0
    lsr w0, w1, w0
    and w0, w0, 1
    uxtb w0, w0
    orr x7, x0, x7, lsl 1
    add x0, x2, 7
    adrp x1, packed
    add x1, x1, :lo12:packed
    add x1, x1, x0, lsr 3
    and x0, x0, 7
    mov x3, 7
    sub x0, x3, x0
    ldrb w1, [x1, 8]
    uxtb w0, w0
    lsr w0, w1, w0
    and w0, w0, 1
    uxtb w0, w0
    orr x7, x0, x7, lsl 1
    add x0, x2, 8
    adrp x1, packed
    add x1, x1, :lo12:packed
    add x1, x1, x0, lsr 3
    and x0, x0, 7
    mov x3, 7
    sub x0, x3, x0
    ldrb w1, [x1, 8]
    uxtb w0, w0
    lsr w0, w1, w0
    and w0, w0, 1
    uxtb w0, w0
    orr x7, x0, x7, lsl 1
    add x0, x2, 9
    adrp x1, packed
    add x1, x1, :lo12:packed
    add x1, x1, x0, lsr 3
    and x0, x0, 7
    mov x3, 7
    sub x0, x3, x0
    ldrb w1, [x1, 8]
    uxtb w0, w0
    lsr w0, w1, w0
    and w0, w0, 1
    uxtb w0, w0
    orr x0, x0, x7, lsl 1
    add x1, x2, 10
    adrp x2, position
    add x2, x2, :lo12:position
    str x1, [x2]
    ldp x23, x28, [sp], 16
    ldp x21, x22, [sp], 16
    ldp x19, x20, [sp], 16
    ldp x29, x30, [sp], 16
    ret
.L2_1:
    adrp x0, node_count
    add x0, x0, :lo12:node_count
    ldr x23, [x0]
    add x1, x23, 1
    adrp x0, node_count
    add x0, x0, :lo12:node_count
    str x1, [x0]
    adrp x0, nodes
    add x0, x0, :lo12:nodes
    add x19, x0, x23, lsl 3
    mov x20, 0
.L2_2:
    adrp x0, position
    add x0, x0, :lo12:position
    ldr x1, [x0]
    adrp x0, packed
    add x0, x0, :lo12:packed
    add x2, x0, x1, lsr 3
    and x3, x1, 7
    mov x0, 7
    sub x3, x0, x3
    ldrb w2, [x2, 8]
    uxtb w0, w3
    lsr w0, w2, w0
    and w0, w0, 1
    uxtb w3, w0
    add x2, x1, 1
    adrp x0, position
    add x0, x0, :lo12:position
    str x2, [x0]
    cmp x3, 0
    b.eq .L2_3
    adrp x0, packed
    add x0, x0, :lo12:packed
    add x3, x0, x2, lsr 3
    and x2, x2, 7
    mov x0, 7
    sub x2, x0, x2
    ldrb w3, [x3, 8]
    uxtb w0, w2
    lsr w0, w3, w0
    and w0, w0, 1
    uxtb w15, w0
    add x3, x1, 2
    adrp x0, packed
    add x0, x0, :lo12:packed
    add x2, x0, x3, lsr 3
    and x3, x3, 7
    mov x0, 7
    sub x3, x0, x3
    ldrb w2, [x2, 8]
    uxtb w0, w3
    lsr w0, w2, w0
    and w0, w0, 1
    uxtb w0, w0
    orr x15, x0, x15, lsl 1
    add x3, x1, 3
    adrp x0, packed
    add x0, x0, :lo12:packed
    add x2, x0, x3, lsr 3
    and x3, x3, 7
    mov x0, 7
    sub x3, x0, x3
    ldrb w2, [x2, 8]
    uxtb w0, w3
    lsr w0, w2, w0
    and w0, w0, 1
    uxtb w0, w0
    orr x15, x0, x15, lsl 1
    add x3, x1, 4
    adrp x0, packed
    add x0, x0, :lo12:packed
    add x2, x0, x3, lsr 3
    and x3, x3, 7
    mov x0, 7
    sub x3, x0, x3
    ldrb w2, [x2, 8]
    uxtb w0, w3
    lsr w0, w2, w0
    and w0, w0, 1
    uxtb w0, w0
    orr x15, x0, x15, lsl 1
    add x3, x1, 5
    adrp x0, packed
    add x0, x0, :lo12:packed
    add x2, x0, x3, lsr 3
    and x3, x3, 7
    mov x0, 7
    sub x3, x0, x3
    ldrb w2, [x2, 8]
    uxtb w0, w3
    lsr w0, w2, w0
    and w0, w0, 1
    uxtb w0, w0
    orr x15, x0, x15, lsl 1
    add x3, x1, 6
    adrp x0, packed
    add x0, x0, :lo12:packed
    add x2, x0, x3, lsr 3
    and x3, x3, 7
    mov x0, 7
    sub x3, x0, x3
    ldrb w2, [x2, 8]
    uxtb w0, w3
    lsr w0, w2, w0
    and w0, w0, 1
    uxtb w0, w0
    orr x15, x0, x15, lsl 1
    add x3, x1, 7
    adrp x0, packed
    add x0, x0, :lo12:packed
    add x2, x0, x3, lsr 3
    and x3, x3, 7
    mov x0, 7
    sub x3, x0, x3
    ldrb w2, [x2, 8]
    uxtb w0, w3
    lsr w0, w2, w0
    and w0, w0, 1
    uxtb w0, w0
    orr x15, x0, x15, lsl 1
    add x3, x1, 8
    adrp x0, packed
    add x0, x0, :lo12:packed
    add x2, x0, x3, lsr 3
    and x3, x3, 7
    mov x0, 7
    sub x3, x0, x3
    ldrb w2, [x2, 8]
    uxtb w0, w3
    lsr w0, w2, w0
    and w0, w0, 1
    uxtb w0, w0
    orr x15, x0, x15, lsl 1
    add x3, x1, 9
    adrp x0, packed
    add x0, x0, :lo12:packed
    add x2, x0, x3, lsr 3
    and x3, x3, 7
    mov x0, 7
    sub x3, x0, x3
    ldrb w2, [x2, 8]
    uxtb w0, w3
    lsr w0, w2, w0
    and w0, w0, 1
    uxtb w0, w0
    orr x21, x0, x15, lsl 1
    add x1, x1, 10
    adrp x0, position
    add x0, x0, :lo12:position
    str x1, [x0]
    b .L2_5
.L2_3:
    adrp x0, node_count
    add x0, x0, :lo12:node_count
    ldr x21, [x0]
    add x1, x21, 1
    adrp x0, node_count
    add x0, x0, :lo12:node_count
    str x1, [x0]
    adrp x0, nodes
    add x0, x0, :lo12:nodes
    add x22, x0, x21, lsl 3
    mov x28, 0
.L2_4:
    bl get_tree
    add x1, x22, x28, lsl 1
    strh w0, [x1, 4]
    add x28, x28, 1
    cmp x28, 2
    b.lt .L2_4
.L2_5:
    add x0, x19, x20, lsl 1
    strh w21, [x0, 4]
    add x20, x20, 1
    cmp x20, 2
    b.lt .L2_2
    mov x0, x23
    ldp x23, x28, [sp], 16
    ldp x21, x22, [sp], 16
    ldp x19, x20, [sp], 16
    ldp x29, x30, [sp], 16
    ret
.size get_tree, . - get_tree

.balign 4
.type put_code, %function
put_code:
    stp x29, x30, [sp, -16]!
    mov x29, sp
    stp x19, x20, [sp, -16]!
    stp x21, x22, [sp, -16]!
    adrp x1, nodes
    add x1, x1, :lo12:nodes
    add x1, x1, x0, lsl 3
    mov x22, x0
    ldrsh x20, [x1, 2]
    cmn x20, 1
    b.eq .L3_5
    adrp x0, nodes
    add x0, x0, :lo12:nodes
    add x19, x0, x20, lsl 3
    ldrsh x0, [x19, 2]
    cmn x0, 1
    b.eq .L3_3
    adrp x2, nodes
    add x2, x2, :lo12:nodes
    add x21, x2, x0, lsl 3
    ldrsh x3, [x21, 2]
    cmn x3, 1
    b.eq .L3_1
    bl put_code
.L3_1:
    ldrsh x4, [x21, 6]
    cmp x4, x20
    cset w1, eq
    adrp x5, position
    add x5, x5, :lo12:position
    ldr x0, [x5]
    and x2, x0, 7
    cbnz x2, .L3_2
    adrp x9, packed
    add x9, x9, :lo12:packed
    ldr x9, [x9]
    cmp x9, 4096
    b.ge .L3_2
    adrp x11, packed
    add x11, x11, :lo12:packed
    add x11, x11, x9
    strb wzr, [x11, 8]
    adrp x12, packed
    add x12, x12, :lo12:packed
    ldr x12, [x12]
    add x12, x12, 1
    adrp x13, packed
    add x13, x13, :lo12:packed
    str x12, [x13]
.L3_2:
    adrp x14, packed
    add x14, x14, :lo12:packed
    ldr x13, [x14]
    adrp x15, packed
    add x15, x15, :lo12:packed
    add x7, x13, x15
    ldrb w10, [x7, 7]
    mov x15, 7
    sub x15, x15, x2
    lsl w14, w1, w15
    orr w13, w10, w14
    strb w13, [x7, 7]
    add x12, x0, 1
    adrp x13, position
    add x13, x13, :lo12:position
    str x12, [x13]
.L3_3:
    ldrsh x12, [x19, 6]
    mov x0, x22
    cmp x12, x0
    cset w1, eq
    adrp x13, position
    add x13, x13, :lo12:position
    ldr x0, [x13]
    and x3, x0, 7
    cbnz x3, .L3_4
    adrp x2, packed
    add x2, x2, :lo12:packed
    ldr x2, [x2]
    cmp x2, 4096
    b.ge .L3_4
    adrp x4, packed
    add x4, x4, :lo12:packed
    add x2, x4, x2
    strb wzr, [x2, 8]
    adrp x2, packed
    add x2, x2, :lo12:packed
    ldr x2, [x2]
    add x2, x2, 1
    adrp x4, packed
    add x4, x4, :lo12:packed
    str x2, [x4]
.L3_4:
    adrp x2, packed
    add x2, x2, :lo12:packed
    ldr x2, [x2]
    adrp x4, packed
    add x4, x4, :lo12:packed
    add x15, x2, x4
    ldrb w2, [x15, 7]
    mov x4, 7
    sub x3, x4, x3
    lsl w1, w1, w3
    orr w1, w2, w1
    strb w1, [x15, 7]
    add x0, x0, 1
    adrp x1, position
    add x1, x1, :lo12:position
    str x0, [x1]
.L3_5:
    ldp x21, x22, [sp], 16
    ldp x19, x20, [sp], 16
    ldp x29, x30, [sp], 16
    ret
.size put_code, . - put_code

.balign 4
.type main, %function
main:
    stp x29, x30, [sp, -16]!
    mov x29, sp
    stp x19, x20, [sp, -16]!
    stp x21, x22, [sp, -16]!
    stp x23, x27, [sp, -16]!
    mov x23, 0
.L4_1:
    bl getchar
    mov w1, 65535
    cmp w1, w0, uxth
    b.eq .L4_3
    adrp x1, original
    add x1, x1, :lo12:original
    ldr x1, [x1]
    cmp x1, 4096
    b.ge .L4_2
    adrp x2, original
    add x2, x2, :lo12:original
    add x1, x2, x1
    strb w0, [x1, 8]
    adrp x0, original
    add x0, x0, :lo12:original
    ldr x0, [x0]
    add x0, x0, 1
    adrp x1, original
    add x1, x1, :lo12:original
    str x0, [x1]
.L4_2:
    add x23, x23, 1
    cmp x23, 2048
    b.lt .L4_1
.L4_3:
    adrp x0, original
    add x0, x0, :lo12:original
    ldr x10, [x0]
    cmp x10, 0
    b.le .L4_58
    mov x6, 0
    mov x0, 0
.L4_4:
    adrp x1, tokens
    add x1, x1, :lo12:tokens
    add x1, x1, x6, lsl 2
    adrp x2, original
    add x2, x2, :lo12:original
    add x2, x2, x0
    ldrb w2, [x2, 8]
    strh w2, [x1]
    mov x3, 1
    mov x2, 1
.L4_5:
    cmp x2, x0
    b.gt .L4_9
    sub x4, x0, x2
    adrp x5, original
    add x5, x5, :lo12:original
    add x5, x4, x5
    adrp x7, original
    add x7, x7, :lo12:original
    mov x4, 0
.L4_6:
    add x8, x4, x0
    cmp x8, x10
    b.ge .L4_7
    add x9, x4, x5
    add x8, x7, x8
    ldrb w9, [x9, 8]
    ldrb w8, [x8, 8]
    cmp w9, w8
    b.ne .L4_7
    add x4, x4, 1
    cmp x4, 34
    b.lt .L4_6
.L4_7:
    cmp x4, 3
    b.lt .L4_8
    cmp x4, x3
    b.le .L4_8
    add x3, x4, 254
    strh w3, [x1]
    strh w2, [x1, 2]
    mov x3, x4
.L4_8:
    add x2, x2, 1
    cmp x2, 1024
    b.lt .L4_5
.L4_9:
    add x0, x0, x3
    add x6, x6, 1
    cmp x0, x10
    b.lt .L4_4
.L4_10:
    lsl x0, x6, 2
    adrp x1, tokens
    add x1, x1, :lo12:tokens
    mov w2, 256
    strh w2, [x0, x1]
    add x19, x6, 1
    mov w0, -1
    adrp x1, nodes
    add x1, x1, :lo12:nodes
    mov x2, 0
.L4_11:
    lsl x4, x2, 3
    add x3, x1, x2, lsl 3
    strh wzr, [x4, x1]
    strh w0, [x3, 2]
    strh wzr, [x3, 8]
    strh w0, [x3, 10]
    add x2, x2, 2
    cmp x2, 578
    b.lt .L4_11
    adrp x4, node_count
    add x4, x4, :lo12:node_count
    mov x6, 289
    str x6, [x4]
    cmp x19, 0
    b.le .L4_13
    adrp x2, nodes
    add x2, x2, :lo12:nodes
    adrp x8, tokens
    add x8, x8, :lo12:tokens
    mov x3, 0
.L4_12:
    lsl x10, x3, 2
    ldrh w10, [x10, x8]
    lsl x7, x10, 3
    ldrh w11, [x7, x2]
    add w11, w11, 1
    strh w11, [x7, x2]
    add x3, x3, 1
    cmp x3, x19
    b.lt .L4_12
.L4_13:
    adrp x12, node_count
    add x12, x12, :lo12:node_count
    ldr x1, [x12]
.L4_14:
    cmp x1, 0
    b.le .L4_59
    adrp x8, nodes
    add x8, x8, :lo12:nodes
    mov w11, 65535
    mov x0, -1
    mov x5, 0
.L4_15:
    lsl x3, x5, 3
    add x2, x8, x5, lsl 3
    ldrh w12, [x3, x8]
    sxth w3, w12
    cmp w3, 0
    b.le .L4_16
    ldrh w2, [x2, 2]
    cmp w2, w11
    b.ne .L4_16
    cmn x0, 1
    b.eq .L4_60
    lsl x2, x0, 3
    ldrsh w2, [x2, x8]
    cmp w2, w12, sxth
    csel x0, x5, x0, gt
.L4_16:
    add x5, x5, 1
    cmp x5, x1
    b.lt .L4_15
.L4_17:
    adrp x2, nodes
    add x2, x2, :lo12:nodes
    add x2, x2, x0, lsl 3
    strh w1, [x2, 2]
    cmp x1, 0
    b.le .L4_20
    adrp x4, nodes
    add x4, x4, :lo12:nodes
    mov w5, 65535
    mov x3, -1
    mov x6, 0
.L4_18:
    lsl x7, x6, 3
    add x8, x4, x6, lsl 3
    ldrh w7, [x7, x4]
    sxth w9, w7
    cmp w9, 0
    b.le .L4_19
    ldrh w8, [x8, 2]
    cmp w8, w5
    b.ne .L4_19
    cmn x3, 1
    b.eq .L4_61
    lsl x8, x3, 3
    ldrsh w8, [x8, x4]
    cmp w8, w7, sxth
    csel x3, x6, x3, gt
.L4_19:
    add x6, x6, 1
    cmp x6, x1
    b.lt .L4_18
    cmn x3, 1
    b.eq .L4_20
    lsl x4, x3, 3
    adrp x5, nodes
    add x5, x5, :lo12:nodes
    add x5, x5, x3, lsl 3
    strh w1, [x5, 2]
    lsl x5, x1, 3
    adrp x6, nodes
    add x6, x6, :lo12:nodes
    add x6, x6, x1, lsl 3
    ldrh w2, [x2]
    adrp x7, nodes
    add x7, x7, :lo12:nodes
    ldrh w4, [x4, x7]
    add w2, w2, w4
    adrp x4, nodes
    add x4, x4, :lo12:nodes
    strh w2, [x5, x4]
    strh w0, [x6, 4]
    strh w3, [x6, 6]
    add x1, x1, 1
    adrp x0, node_count
    add x0, x0, :lo12:node_count
    str x1, [x0]
    b .L4_14
.L4_20:
    mov w1, -1
    strh w1, [x2, 2]
    bl put_tree
    cmp x19, 0
    b.le .L4_26
    mov x20, 0
.L4_21:
    lsl x21, x20, 2
    adrp x0, tokens
    add x0, x0, :lo12:tokens
    add x22, x0, x20, lsl 2
    adrp x0, tokens
    add x0, x0, :lo12:tokens
    ldrh w0, [x21, x0]
    adrp x1, nodes
    add x1, x1, :lo12:nodes
    add x1, x1, x0, lsl 3
    ldrsh x1, [x1, 2]
    cmn x1, 1
    b.eq .L4_22
    bl put_code
.L4_22:
    adrp x0, tokens
    add x0, x0, :lo12:tokens
    ldrh w0, [x21, x0]
    cmp w0, 256
    b.ls .L4_25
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
.L4_23:
    and x6, x1, 7
    cbnz x6, .L4_24
    ldr x7, [x4]
    cmp x7, 4096
    b.ge .L4_24
    add x7, x4, x7
    strb wzr, [x7, 8]
    ldr x7, [x4]
    add x7, x7, 1
    str x7, [x4]
.L4_24:
    ldr x7, [x4]
    add x7, x7, x4
    ldrb w8, [x7, 7]
    lsr x9, x0, x5
    and x9, x9, 1
    sub x6, x3, x6
    lsl w6, w9, w6
    orr w6, w8, w6
    strb w6, [x7, 7]
    add x1, x1, 1
    str x1, [x2]
    sub x5, x5, 1
    cmn x5, 1
    b.gt .L4_23
.L4_25:
    add x20, x20, 1
    cmp x20, x19
    b.lt .L4_21
.L4_26:
    adrp x0, position
    add x0, x0, :lo12:position
    str xzr, [x0]
    mov w0, -1
    adrp x1, nodes
    add x1, x1, :lo12:nodes
    mov x2, 0
.L4_27:
    lsl x4, x2, 3
    add x3, x1, x2, lsl 3
    strh wzr, [x4, x1]
    strh w0, [x3, 2]
    strh wzr, [x3, 8]
    strh w0, [x3, 10]
    add x2, x2, 2
    cmp x2, 578
    b.lt .L4_27
    adrp x5, node_count
    add x5, x5, :lo12:node_count
    mov x7, 289
    str x7, [x5]
    bl get_tree
    adrp x8, position
    add x8, x8, :lo12:position
    ldr x7, [x8]
.L4_28:
    cmp x0, 289
    b.lt .L4_62
    adrp x2, position
    add x2, x2, :lo12:position
    mov x6, 7
    adrp x9, packed
    add x9, x9, :lo12:packed
    adrp x11, nodes
    add x11, x11, :lo12:nodes
    mov x1, x0
.L4_29:
    add x1, x11, x1, lsl 3
    add x10, x9, x7, lsr 3
    and x13, x7, 7
    sub x12, x6, x13
    ldrb w10, [x10, 8]
    uxtb w12, w12
    lsr w12, w10, w12
    and w10, w12, 1
    add x7, x7, 1
    str x7, [x2]
    add x10, x1, w10, uxtb 1
    ldrsh x1, [x10, 4]
    cmp x1, 289
    b.ge .L4_29
.L4_30:
    cmp x1, 256
    b.eq .L4_35
    cmp x1, 256
    b.ge .L4_31
    adrp x2, restored
    add x2, x2, :lo12:restored
    ldr x2, [x2]
    cmp x2, 4096
    b.ge .L4_28
    adrp x3, restored
    add x3, x3, :lo12:restored
    add x2, x3, x2
    strb w1, [x2, 8]
    adrp x1, restored
    add x1, x1, :lo12:restored
    ldr x1, [x1]
    add x1, x1, 1
    adrp x2, restored
    add x2, x2, :lo12:restored
    str x1, [x2]
    b .L4_28
.L4_31:
    adrp x2, restored
    add x2, x2, :lo12:restored
    ldr x2, [x2]
    adrp x3, position
    add x3, x3, :lo12:position
    mov x4, 7
    adrp x5, packed
    add x5, x5, :lo12:packed
    mov x6, 0
    mov x8, 0
.L4_32:
    add x9, x5, x7, lsr 3
    and x10, x7, 7
    sub x10, x4, x10
    ldrb w9, [x9, 8]
    uxtb w10, w10
    lsr w9, w9, w10
    and w9, w9, 1
    uxtb w9, w9
    orr x6, x9, x6, lsl 1
    add x7, x7, 1
    str x7, [x3]
    add x8, x8, 1
    cmp x8, 10
    b.lt .L4_32
    sub x2, x2, x6
    add x1, x2, x1
    sub x1, x1, 254
    cmp x2, x1
    b.ge .L4_28
    adrp x3, restored
    add x3, x3, :lo12:restored
.L4_33:
    add x4, x3, x2
    ldrb w4, [x4, 8]
    ldr x5, [x3]
    cmp x5, 4096
    b.ge .L4_34
    add x5, x3, x5
    strb w4, [x5, 8]
    ldr x4, [x3]
    add x4, x4, 1
    str x4, [x3]
.L4_34:
    add x2, x2, 1
    cmp x2, x1
    b.lt .L4_33
    b .L4_28
.L4_35:
    adrp x19, string.2
    add x19, x19, :lo12:string.2
    mov w7, 111
.L4_36:
    uxtb w0, w7
    bl putchar
    add x19, x19, 1
    ldrb w7, [x19]
    uxtb w10, w7
    cbnz w10, .L4_36
    adrp x10, original
    add x10, x10, :lo12:original
    ldr x0, [x10]
    cmp x0, 0
    b.ge .L4_63
    mov x19, x0
    mov x0, 45
    bl putchar
    mov x0, x19
    neg x0, x0
.L4_37:
    bl print_unsigned
    adrp x19, string.0
    add x19, x19, :lo12:string.0
    mov w13, 32
.L4_38:
    uxtb w0, w13
    bl putchar
    add x19, x19, 1
    ldrb w13, [x19]
    uxtb w0, w13
    cbnz w0, .L4_38
    adrp x0, original
    add x0, x0, :lo12:original
    ldr x0, [x0]
    cmp x0, 0
    b.le .L4_64
    mov w1, 4129
    adrp x2, original
    add x2, x2, :lo12:original
    mov w4, 0
    mov x3, 0
.L4_39:
    add x5, x2, x3
    ldrb w5, [x5, 8]
    eor w5, w4, w5, lsl 8
    and w4, w5, -32768
    lsl w5, w5, 1
    eor w6, w5, w1
    uxth w4, w4
    cmp w4, 0
    csel w5, w6, w5, ne
    and w4, w5, -32768
    lsl w5, w5, 1
    eor w6, w5, w1
    uxth w4, w4
    cmp w4, 0
    csel w5, w6, w5, ne
    and w4, w5, -32768
    lsl w5, w5, 1
    eor w6, w5, w1
    uxth w4, w4
    cmp w4, 0
    csel w5, w6, w5, ne
    and w4, w5, -32768
    lsl w5, w5, 1
    eor w6, w5, w1
    uxth w4, w4
    cmp w4, 0
    csel w5, w6, w5, ne
    and w4, w5, -32768
    lsl w5, w5, 1
    eor w6, w5, w1
    uxth w4, w4
    cmp w4, 0
    csel w5, w6, w5, ne
    and w4, w5, -32768
    lsl w5, w5, 1
    eor w6, w5, w1
    uxth w4, w4
    cmp w4, 0
    csel w5, w6, w5, ne
    and w4, w5, -32768
    lsl w5, w5, 1
    eor w6, w5, w1
    uxth w4, w4
    cmp w4, 0
    csel w5, w6, w5, ne
    and w4, w5, -32768
    lsl w5, w5, 1
    eor w6, w5, w1
    uxth w4, w4
    cmp w4, 0
    csel w4, w6, w5, ne
    add x3, x3, 1
    cmp x3, x0
    b.lt .L4_39
.L4_40:
    uxth w0, w4
    bl print_unsigned
    adrp x19, string.1
    add x19, x19, :lo12:string.1
    mov w0, 10
.L4_41:
    uxtb w0, w0
    bl putchar
    add x19, x19, 1
    ldrb w0, [x19]
    uxtb w1, w0
    cbnz w1, .L4_41
    adrp x21, string.3
    add x21, x21, :lo12:string.3
    mov w0, 112
.L4_42:
    uxtb w0, w0
    bl putchar
    add x21, x21, 1
    ldrb w0, [x21]
    uxtb w1, w0
    cbnz w1, .L4_42
    adrp x0, packed
    add x0, x0, :lo12:packed
    ldr x0, [x0]
    cmp x0, 0
    b.ge .L4_65
    mov x19, x0
    mov x0, 45
    bl putchar
    mov x0, x19
    neg x0, x0
.L4_43:
    bl print_unsigned
    adrp x27, string.0
    add x27, x27, :lo12:string.0
    mov w0, 32
.L4_44:
    uxtb w0, w0
    bl putchar
    add x27, x27, 1
    ldrb w0, [x27]
    uxtb w1, w0
    cbnz w1, .L4_44
    adrp x0, packed
    add x0, x0, :lo12:packed
    ldr x0, [x0]
    cmp x0, 0
    b.le .L4_66
    mov w1, 4129
    adrp x2, packed
    add x2, x2, :lo12:packed
    mov w4, 0
    mov x3, 0
.L4_45:
    add x5, x2, x3
    ldrb w5, [x5, 8]
    eor w5, w4, w5, lsl 8
    and w4, w5, -32768
    lsl w5, w5, 1
    eor w6, w5, w1
    uxth w4, w4
    cmp w4, 0
    csel w5, w6, w5, ne
    and w4, w5, -32768
    lsl w5, w5, 1
    eor w6, w5, w1
    uxth w4, w4
    cmp w4, 0
    csel w5, w6, w5, ne
    and w4, w5, -32768
    lsl w5, w5, 1
    eor w6, w5, w1
    uxth w4, w4
    cmp w4, 0
    csel w5, w6, w5, ne
    and w4, w5, -32768
    lsl w5, w5, 1
    eor w6, w5, w1
    uxth w4, w4
    cmp w4, 0
    csel w5, w6, w5, ne
    and w4, w5, -32768
    lsl w5, w5, 1
    eor w6, w5, w1
    uxth w4, w4
    cmp w4, 0
    csel w5, w6, w5, ne
    and w4, w5, -32768
    lsl w5, w5, 1
    eor w6, w5, w1
    uxth w4, w4
    cmp w4, 0
    csel w5, w6, w5, ne
    and w4, w5, -32768
    lsl w5, w5, 1
    eor w6, w5, w1
    uxth w4, w4
    cmp w4, 0
    csel w5, w6, w5, ne
    and w4, w5, -32768
    lsl w5, w5, 1
    eor w6, w5, w1
    uxth w4, w4
    cmp w4, 0
    csel w4, w6, w5, ne
    add x3, x3, 1
    cmp x3, x0
    b.lt .L4_45
.L4_46:
    uxth w0, w4
    bl print_unsigned
    adrp x19, string.1
    add x19, x19, :lo12:string.1
    mov w0, 10
.L4_47:
    uxtb w0, w0
    bl putchar
    add x19, x19, 1
    ldrb w0, [x19]
    uxtb w1, w0
    cbnz w1, .L4_47
    adrp x19, string.4
    add x19, x19, :lo12:string.4
    mov w0, 114
.L4_48:
    uxtb w0, w0
    bl putchar
    add x19, x19, 1
    ldrb w0, [x19]
    uxtb w1, w0
    cbnz w1, .L4_48
    adrp x0, restored
    add x0, x0, :lo12:restored
    ldr x0, [x0]
    cmp x0, 0
    b.ge .L4_67
    mov x19, x0
    mov x0, 45
    bl putchar
    mov x0, x19
    neg x0, x0
.L4_49:
    bl print_unsigned
    adrp x19, string.0
    add x19, x19, :lo12:string.0
    mov w0, 32
.L4_50:
    uxtb w0, w0
    bl putchar
    add x19, x19, 1
    ldrb w0, [x19]
    uxtb w1, w0
    cbnz w1, .L4_50
    adrp x0, restored
    add x0, x0, :lo12:restored
    ldr x0, [x0]
    cmp x0, 0
    b.le .L4_68
    mov w5, 4129
    adrp x1, restored
    add x1, x1, :lo12:restored
    mov w2, 0
    mov x3, 0
.L4_51:
    add x4, x1, x3
    ldrb w4, [x4, 8]
    eor w4, w2, w4, lsl 8
    and w2, w4, -32768
    lsl w4, w4, 1
    eor w6, w4, w5
    uxth w2, w2
    cmp w2, 0
    csel w4, w6, w4, ne
    and w2, w4, -32768
    lsl w4, w4, 1
    eor w6, w4, w5
    uxth w2, w2
    cmp w2, 0
    csel w4, w6, w4, ne
    and w2, w4, -32768
    lsl w4, w4, 1
    eor w6, w4, w5
    uxth w2, w2
    cmp w2, 0
    csel w4, w6, w4, ne
    and w2, w4, -32768
    lsl w4, w4, 1
    eor w6, w4, w5
    uxth w2, w2
    cmp w2, 0
    csel w4, w6, w4, ne
    and w2, w4, -32768
    lsl w4, w4, 1
    eor w6, w4, w5
    uxth w2, w2
    cmp w2, 0
    csel w4, w6, w4, ne
    and w2, w4, -32768
    lsl w4, w4, 1
    eor w6, w4, w5
    uxth w2, w2
    cmp w2, 0
    csel w4, w6, w4, ne
    and w2, w4, -32768
    lsl w4, w4, 1
    eor w6, w4, w5
    uxth w2, w2
    cmp w2, 0
    csel w4, w6, w4, ne
    and w2, w4, -32768
    lsl w4, w4, 1
    eor w6, w4, w5
    uxth w2, w2
    cmp w2, 0
    csel w2, w6, w4, ne
    add x3, x3, 1
    cmp x3, x0
    b.lt .L4_51
.L4_52:
    uxth w0, w2
    bl print_unsigned
    adrp x19, string.1
    add x19, x19, :lo12:string.1
    mov w0, 10
.L4_53:
    uxtb w0, w0
    bl putchar
    add x19, x19, 1
    ldrb w0, [x19]
    uxtb w1, w0
    cbnz w1, .L4_53
    adrp x0, original
    add x0, x0, :lo12:original
    ldr x1, [x0]
    cmp x1, 0
    b.le .L4_69
    mov w11, 4129
    adrp x0, original
    add x0, x0, :lo12:original
    mov w10, 0
    mov x9, 0
.L4_54:
    add x2, x0, x9
    ldrb w2, [x2, 8]
    eor w3, w10, w2, lsl 8
    and w2, w3, -32768
    lsl w3, w3, 1
    eor w4, w3, w11
    uxth w2, w2
    cmp w2, 0
    csel w3, w4, w3, ne
    and w2, w3, -32768
    lsl w3, w3, 1
    eor w4, w3, w11
    uxth w2, w2
    cmp w2, 0
    csel w3, w4, w3, ne
    and w2, w3, -32768
    lsl w3, w3, 1
    eor w4, w3, w11
    uxth w2, w2
    cmp w2, 0
    csel w3, w4, w3, ne
    and w2, w3, -32768
    lsl w3, w3, 1
    eor w4, w3, w11
    uxth w2, w2
    cmp w2, 0
    csel w3, w4, w3, ne
    and w2, w3, -32768
    lsl w3, w3, 1
    eor w4, w3, w11
    uxth w2, w2
    cmp w2, 0
    csel w3, w4, w3, ne
    and w2, w3, -32768
    lsl w3, w3, 1
    eor w4, w3, w11
    uxth w2, w2
    cmp w2, 0
    csel w3, w4, w3, ne
    and w2, w3, -32768
    lsl w3, w3, 1
    eor w4, w3, w11
    uxth w2, w2
    cmp w2, 0
    csel w3, w4, w3, ne
    and w2, w3, -32768
    lsl w3, w3, 1
    eor w4, w3, w11
    uxth w2, w2
    cmp w2, 0
    csel w10, w4, w3, ne
    add x9, x9, 1
    cmp x9, x1
    b.lt .L4_54
.L4_55:
    adrp x0, restored
    add x0, x0, :lo12:restored
    ldr x5, [x0]
    cmp x5, 0
    b.le .L4_70
    mov w15, 4129
    adrp x0, restored
    add x0, x0, :lo12:restored
    mov w3, 0
    mov x13, 0
.L4_56:
    add x1, x0, x13
    ldrb w1, [x1, 8]
    eor w2, w3, w1, lsl 8
    and w1, w2, -32768
    lsl w2, w2, 1
    eor w3, w2, w15
    uxth w1, w1
    cmp w1, 0
    csel w2, w3, w2, ne
    and w1, w2, -32768
    lsl w2, w2, 1
    eor w3, w2, w15
    uxth w1, w1
    cmp w1, 0
    csel w2, w3, w2, ne
    and w1, w2, -32768
    lsl w2, w2, 1
    eor w3, w2, w15
    uxth w1, w1
    cmp w1, 0
    csel w2, w3, w2, ne
    and w1, w2, -32768
    lsl w2, w2, 1
    eor w3, w2, w15
    uxth w1, w1
    cmp w1, 0
    csel w2, w3, w2, ne
    and w1, w2, -32768
    lsl w2, w2, 1
    eor w3, w2, w15
    uxth w1, w1
    cmp w1, 0
    csel w2, w3, w2, ne
    and w1, w2, -32768
    lsl w2, w2, 1
    eor w3, w2, w15
    uxth w1, w1
    cmp w1, 0
    csel w2, w3, w2, ne
    and w1, w2, -32768
    lsl w2, w2, 1
    eor w3, w2, w15
    uxth w1, w1
    cmp w1, 0
    csel w2, w3, w2, ne
    and w1, w2, -32768
    lsl w2, w2, 1
    eor w3, w2, w15
    uxth w1, w1
    cmp w1, 0
    csel w3, w3, w2, ne
    add x13, x13, 1
    cmp x13, x5
    b.lt .L4_56
.L4_57:
    uxth w0, w10
    cmp w0, w3, uxth
    cset w0, ne
    ldp x23, x27, [sp], 16
    ldp x21, x22, [sp], 16
    ldp x19, x20, [sp], 16
    ldp x29, x30, [sp], 16
    ret
.L4_58:
    mov x6, 0
    b .L4_10
.L4_59:
    mov x0, -1
    b .L4_17
.L4_60:
    mov x0, x5
    b .L4_16
.L4_61:
    mov x3, x6
    b .L4_19
.L4_62:
    mov x1, x0
    b .L4_30
.L4_63:
    mov x19, x0
    b .L4_37
.L4_64:
    mov w4, 0
    b .L4_40
.L4_65:
    mov x19, x0
    b .L4_43
.L4_66:
    mov w4, 0
    b .L4_46
.L4_67:
    mov x19, x0
    b .L4_49
.L4_68:
    mov w2, 0
    b .L4_52
.L4_69:
    mov w10, 0
    b .L4_55
.L4_70:
    mov w3, 0
    b .L4_57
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
