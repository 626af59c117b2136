.globl main

.section .text
.balign 4
.type print, %function
print:
    stp x29, x30, [sp, -16]!
    mov x29, sp
    str x19, [sp, -16]!
    ldrb w4, [x0]
    mov x19, x0
    uxtb w2, w4
    cbz w2, .L0_2
.L0_1:
    uxtb w0, w4
    bl putchar
    mov x0, x19
    ldrb w4, [x0, 1]
    add x0, x0, 1
    uxtb w1, w4
    cbz w1, .L0_2
    mov x19, x0
    b .L0_1
.L0_2:
    ldr x19, [sp], 16
    ldp x29, x30, [sp], 16
    ret
.size print, . - print

.balign 4
.type print_unsigned, %function
print_unsigned:
    stp x29, x30, [sp, -16]!
    mov x29, sp
    stp x19, x20, [sp, -16]!
    stp x21, x27, [sp, -16]!
    cmp x0, 10
    b.lo .L1_5
    mov x3, -13107
    movk x3, 52428, lsl 16
    movk x3, 52428, lsl 32
    movk x3, 52428, lsl 48
    umulh x5, x0, x3
    mov x21, x0
    lsr x19, x5, 3
    cmp x19, 10
    b.lo .L1_3
    mov x10, 39322
    movk x10, 39321, lsl 16
    movk x10, 39321, lsl 32
    movk x10, 6553, lsl 48
    umulh x20, x19, x10
    cmp x20, 10
    b.lo .L1_2
    mov x15, -13107
    movk x15, 52428, lsl 16
    movk x15, 52428, lsl 32
    movk x15, 52428, lsl 48
    umulh x0, x20, x15
    lsr x27, x0, 3
    cmp x27, 10
    b.lo .L1_1
    mov x0, 39322
    movk x0, 39321, lsl 16
    movk x0, 39321, lsl 32
    movk x0, 6553, lsl 48
    umulh x0, x27, x0
    bl print_unsigned
.L1_1:
    mov x0, 39322
    movk x0, 39321, lsl 16
    movk x0, 39321, lsl 32
    movk x0, 6553, lsl 48
    umulh x0, x27, x0
    mov x1, 10
    msub x0, x0, x1, x27
    add x0, x0, 48
    bl putchar
.L1_2:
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
.L1_3:
    mov x0, 39322
    movk x0, 39321, lsl 16
    movk x0, 39321, lsl 32
    movk x0, 6553, lsl 48
    umulh x0, x19, x0
    mov x1, 10
    msub x0, x0, x1, x19
    add x0, x0, 48
    bl putchar
.L1_4:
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
.L1_5:
    mov x21, x0
    b .L1_4
.size print_unsigned, . - print_unsigned

.balign 4
.type checksum, %function
checksum:
    ldr x1, [x0]
    cmp x1, 0
    b.le .L2_3
    mov w2, 4129
    mov w4, 0
    mov x3, 0
.L2_1:
    add x13, x3, x0
    ldrb w15, [x13, 8]
    eor w4, w4, w15, lsl 8
    and w5, w4, -32768
    lsl w4, w4, 1
    eor w6, w4, w2
    uxth w5, w5
    cmp w5, 0
    csel w4, w6, w4, ne
    and w5, w4, -32768
    lsl w4, w4, 1
    eor w6, w4, w2
    uxth w5, w5
    cmp w5, 0
    csel w4, w6, w4, ne
    and w5, w4, -32768
    lsl w4, w4, 1
    eor w6, w4, w2
    uxth w5, w5
    cmp w5, 0
    csel w4, w6, w4, ne
    and w5, w4, -32768
    lsl w4, w4, 1
    eor w6, w4, w2
    uxth w5, w5
    cmp w5, 0
    csel w4, w6, w4, ne
    and w5, w4, -32768
    lsl w4, w4, 1
    eor w6, w4, w2
    uxth w5, w5
    cmp w5, 0
    csel w5, w6, w4, ne
    and w7, w5, -32768
    lsl w9, w5, 1
    eor w11, w9, w2
    uxth w13, w7
    cmp w13, 0
    csel w15, w11, w9, ne
    and w5, w15, -32768
    lsl w4, w15, 1
    eor w6, w4, w2
    uxth w5, w5
    cmp w5, 0
    csel w4, w6, w4, ne
    and w5, w4, -32768
    lsl w4, w4, 1
    eor w6, w4, w2
    uxth w5, w5
    cmp w5, 0
    csel w4, w6, w4, ne
    add x3, x3, 1
    cmp x3, x1
    b.lt .L2_1
.L2_2:
    uxth w0, w4
    ret
.L2_3:
    mov w4, 0
    b .L2_2
.size checksum, . - checksum

.balign 4
.type clear_tree, %function
clear_tree:
    mov w4, -1
    adrp x3, nodes
    add x3, x3, :lo12:nodes
    mov x8, 0
.L3_1:
    lsl x7, x8, 3
    add x10, x3, x8, lsl 3
    strh wzr, [x7, x3]
    strh w4, [x10, 2]
    add x8, x8, 1
    cmp x8, 578
    b.lt .L3_1
    adrp x0, node_count
    add x0, x0, :lo12:node_count
    mov x1, 289
    str x1, [x0]
    ret
.size clear_tree, . - clear_tree

.balign 4
.type put_tree, %function
put_tree:
    stp x29, x30, [sp, -16]!
    mov x29, sp
    str x24, [sp, -16]!
.L4_1:
    cmp x0, 289
    cset w2, lt
    adrp x4, position
    add x4, x4, :lo12:position
    ldr x1, [x4]
    and x3, x1, 7
    cbnz x3, .L4_2
    adrp x10, packed
    add x10, x10, :lo12:packed
    ldr x12, [x10]
    cmp x12, 4096
    b.ge .L4_2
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
.L4_2:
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
    b.lt .L4_3
    adrp x1, nodes
    add x1, x1, :lo12:nodes
    add x24, x1, x0, lsl 3
    ldrsh x0, [x24, 4]
    bl put_tree
    ldrsh x0, [x24, 6]
    b .L4_1
.L4_3:
    adrp x1, position
    add x1, x1, :lo12:position
    mov x12, 7
    adrp x9, packed
    add x9, x9, :lo12:packed
    mov x2, 8
.L4_4:
    and x15, x8, 7
    cbnz x15, .L4_5
    ldr x11, [x9]
    cmp x11, 4096
    b.ge .L4_5
    add x3, x9, x11
    strb wzr, [x3, 8]
    ldr x3, [x9]
    add x3, x3, 1
    str x3, [x9]
.L4_5:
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
    b.gt .L4_4
    ldr x24, [sp], 16
    ldp x29, x30, [sp], 16
    ret
.size put_tree, . - put_tree

.balign 4
.type get_tree, %function
get_tree:
    stp x29, x30, [sp, -16]!
    mov x29, sp
    stp x19, x20, [sp, -16]!
    str x21, [sp, -16]!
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
    b.eq .L5_1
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
    ldr x21, [sp], 16
    ldp x19, x20, [sp], 16
    ldp x29, x30, [sp], 16
    ret
.L5_1:
    adrp x0, node_count
    add x0, x0, :lo12:node_count
    ldr x21, [x0]
    add x0, x21, 1
    adrp x2, node_count
    add x2, x2, :lo12:node_count
    str x0, [x2]
    adrp x5, nodes
    add x5, x5, :lo12:nodes
    add x19, x5, x21, lsl 3
    mov x20, 0
.L5_2:
    bl get_tree
    add x14, x19, x20, lsl 1
    strh w0, [x14, 4]
    add x20, x20, 1
    cmp x20, 2
    b.lt .L5_2
    mov x0, x21
    ldr x21, [sp], 16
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
    adrp x1, nodes
    add x1, x1, :lo12:nodes
    add x3, x1, x0, lsl 3
    mov x20, x0
    ldrsh x0, [x3, 2]
    cmn x0, 1
    b.eq .L6_3
    adrp x8, nodes
    add x8, x8, :lo12:nodes
    add x19, x8, x0, lsl 3
    ldrsh x11, [x19, 2]
    cmn x11, 1
    b.eq .L6_1
    bl put_code
.L6_1:
    ldrsh x0, [x19, 6]
    mov x1, x20
    cmp x0, x1
    cset w1, eq
    adrp x0, position
    add x0, x0, :lo12:position
    ldr x0, [x0]
    and x2, x0, 7
    cbnz x2, .L6_2
    adrp x3, packed
    add x3, x3, :lo12:packed
    ldr x3, [x3]
    cmp x3, 4096
    b.ge .L6_2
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
.L6_2:
    adrp x3, packed
    add x3, x3, :lo12:packed
    ldr x3, [x3]
    adrp x4, packed
    add x4, x4, :lo12:packed
    add x3, x3, x4
    ldrb w4, [x3, 7]
    mov x5, 7
    sub x2, x5, x2
    lsl w1, w1, w2
    orr w4, w4, w1
    strb w4, [x3, 7]
    add x9, x0, 1
    adrp x11, position
    add x11, x11, :lo12:position
    str x9, [x11]
.L6_3:
    ldp x19, x20, [sp], 16
    ldp x29, x30, [sp], 16
    ret
.size put_code, . - put_code

.balign 4
.type describe, %function
describe:
    stp x29, x30, [sp, -16]!
    mov x29, sp
    stp x19, x20, [sp, -16]!
    mov x19, x1
    bl print
    ldr x0, [x19]
    cmp x0, 0
    b.ge .L7_2
    mov x20, x0
    mov x0, 45
    bl putchar
    mov x0, x20
    neg x0, x0
.L7_1:
    bl print_unsigned
    adrp x0, string.0
    add x0, x0, :lo12:string.0
    bl print
    mov x0, x19
    bl checksum
    uxth w0, w0
    bl print_unsigned
    adrp x0, string.1
    add x0, x0, :lo12:string.1
    ldp x19, x20, [sp], 16
    ldp x29, x30, [sp], 16
    b print
.L7_2:
    mov x20, x0
    b .L7_1
.size describe, . - describe

.balign 4
.type main, %function
main:
    stp x29, x30, [sp, -16]!
    mov x29, sp
    stp x19, x20, [sp, -16]!
    stp x21, x23, [sp, -16]!
    mov x19, 0
.L8_1:
    bl getchar
    mov w5, 65535
    cmp w5, w0, uxth
    b.eq .L8_3
    adrp x9, original
    add x9, x9, :lo12:original
    ldr x11, [x9]
    cmp x11, 4096
    b.ge .L8_2
    adrp x15, original
    add x15, x15, :lo12:original
    add x1, x15, x11
    strb w0, [x1, 8]
    adrp x0, original
    add x0, x0, :lo12:original
    ldr x0, [x0]
    add x0, x0, 1
    adrp x1, original
    add x1, x1, :lo12:original
    str x0, [x1]
.L8_2:
    add x19, x19, 1
    cmp x19, 2048
    b.lt .L8_1
.L8_3:
    adrp x0, original
    add x0, x0, :lo12:original
    ldr x7, [x0]
    cmp x7, 0
    b.le .L8_34
    mov x15, 0
    mov x10, 0
.L8_4:
    adrp x0, tokens
    add x0, x0, :lo12:tokens
    add x8, x0, x15, lsl 2
    adrp x0, original
    add x0, x0, :lo12:original
    add x0, x0, x10
    ldrb w0, [x0, 8]
    strh w0, [x8]
    mov x1, 1
    mov x0, 1
.L8_5:
    cmp x0, x10
    b.gt .L8_9
    sub x4, x10, x0
    adrp x5, original
    add x5, x5, :lo12:original
    add x9, x4, x5
    adrp x11, original
    add x11, x11, :lo12:original
    mov x2, 0
.L8_6:
    add x13, x2, x10
    cmp x13, x7
    b.ge .L8_7
    add x3, x2, x9
    add x4, x11, x13
    ldrb w3, [x3, 8]
    ldrb w4, [x4, 8]
    cmp w3, w4
    b.ne .L8_7
    add x2, x2, 1
    cmp x2, 34
    b.lt .L8_6
.L8_7:
    cmp x2, 3
    b.lt .L8_8
    cmp x2, x1
    b.le .L8_8
    add x1, x2, 254
    strh w1, [x8]
    strh w0, [x8, 2]
    mov x1, x2
.L8_8:
    add x0, x0, 1
    cmp x0, 1024
    b.lt .L8_5
.L8_9:
    add x10, x10, x1
    add x15, x15, 1
    cmp x10, x7
    b.lt .L8_4
.L8_10:
    lsl x3, x15, 2
    adrp x4, tokens
    add x4, x4, :lo12:tokens
    mov w5, 256
    strh w5, [x3, x4]
    add x19, x15, 1
    bl clear_tree
    cmp x19, 0
    b.le .L8_12
    adrp x0, nodes
    add x0, x0, :lo12:nodes
    adrp x15, tokens
    add x15, x15, :lo12:tokens
    mov x1, 0
.L8_11:
    lsl x2, x1, 2
    ldrh w2, [x2, x15]
    lsl x2, x2, 3
    ldrh w3, [x2, x0]
    add w3, w3, 1
    strh w3, [x2, x0]
    add x1, x1, 1
    cmp x1, x19
    b.lt .L8_11
.L8_12:
    adrp x0, node_count
    add x0, x0, :lo12:node_count
    ldr x1, [x0]
.L8_13:
    cmp x1, 0
    b.le .L8_35
    adrp x2, nodes
    add x2, x2, :lo12:nodes
    mov w3, 65535
    mov x0, -1
    mov x4, 0
.L8_14:
    lsl x5, x4, 3
    add x6, x2, x4, lsl 3
    ldrh w5, [x5, x2]
    sxth w7, w5
    cmp w7, 0
    b.le .L8_15
    ldrh w6, [x6, 2]
    cmp w6, w3
    b.ne .L8_15
    cmn x0, 1
    b.eq .L8_36
    lsl x7, x0, 3
    ldrsh w11, [x7, x2]
    cmp w11, w5, sxth
    csel x0, x4, x0, gt
.L8_15:
    add x4, x4, 1
    cmp x4, x1
    b.lt .L8_14
.L8_16:
    adrp x2, nodes
    add x2, x2, :lo12:nodes
    add x2, x2, x0, lsl 3
    strh w1, [x2, 2]
    cmp x1, 0
    b.le .L8_19
    adrp x4, nodes
    add x4, x4, :lo12:nodes
    mov w5, 65535
    mov x3, -1
    mov x6, 0
.L8_17:
    lsl x7, x6, 3
    add x8, x4, x6, lsl 3
    ldrh w7, [x7, x4]
    sxth w9, w7
    cmp w9, 0
    b.le .L8_18
    ldrh w8, [x8, 2]
    cmp w8, w5
    b.ne .L8_18
    cmn x3, 1
    b.eq .L8_37
    lsl x8, x3, 3
    ldrsh w8, [x8, x4]
    cmp w8, w7, sxth
    csel x3, x6, x3, gt
.L8_18:
    add x6, x6, 1
    cmp x6, x1
    b.lt .L8_17
    cmn x3, 1
    b.eq .L8_19
    lsl x10, x3, 3
    adrp x7, nodes
    add x7, x7, :lo12:nodes
    add x9, x7, x3, lsl 3
    strh w1, [x9, 2]
    lsl x5, x1, 3
    adrp x13, nodes
    add x13, x13, :lo12:nodes
    add x4, x13, x1, lsl 3
    ldrh w2, [x2]
    adrp x6, nodes
    add x6, x6, :lo12:nodes
    ldrh w6, [x10, x6]
    add w2, w2, w6
    adrp x6, nodes
    add x6, x6, :lo12:nodes
    strh w2, [x5, x6]
    strh w0, [x4, 4]
    strh w3, [x4, 6]
    add x1, x1, 1
    adrp x0, node_count
    add x0, x0, :lo12:node_count
    str x1, [x0]
    b .L8_13
.L8_19:
    mov w1, -1
    strh w1, [x2, 2]
    bl put_tree
    cmp x19, 0
    b.le .L8_25
    mov x23, 0
.L8_20:
    lsl x21, x23, 2
    adrp x0, tokens
    add x0, x0, :lo12:tokens
    add x20, x0, x23, lsl 2
    adrp x0, tokens
    add x0, x0, :lo12:tokens
    ldrh w0, [x21, x0]
    adrp x1, nodes
    add x1, x1, :lo12:nodes
    add x1, x1, x0, lsl 3
    ldrsh x1, [x1, 2]
    cmn x1, 1
    b.eq .L8_21
    bl put_code
.L8_21:
    adrp x6, tokens
    add x6, x6, :lo12:tokens
    ldrh w9, [x21, x6]
    cmp w9, 256
    b.ls .L8_24
    ldrh w0, [x20, 2]
    adrp x15, position
    add x15, x15, :lo12:position
    ldr x1, [x15]
    adrp x2, position
    add x2, x2, :lo12:position
    mov x3, 7
    adrp x4, packed
    add x4, x4, :lo12:packed
    mov x5, 9
.L8_22:
    and x6, x1, 7
    cbnz x6, .L8_23
    ldr x7, [x4]
    cmp x7, 4096
    b.ge .L8_23
    add x7, x4, x7
    strb wzr, [x7, 8]
    ldr x7, [x4]
    add x7, x7, 1
    str x7, [x4]
.L8_23:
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
    b.gt .L8_22
.L8_24:
    add x23, x23, 1
    cmp x23, x19
    b.lt .L8_20
.L8_25:
    adrp x0, position
    add x0, x0, :lo12:position
    str xzr, [x0]
    bl clear_tree
    bl get_tree
    adrp x1, position
    add x1, x1, :lo12:position
    ldr x1, [x1]
.L8_26:
    cmp x0, 289
    b.lt .L8_38
    adrp x3, position
    add x3, x3, :lo12:position
    mov x4, 7
    adrp x5, packed
    add x5, x5, :lo12:packed
    adrp x6, nodes
    add x6, x6, :lo12:nodes
    mov x2, x0
.L8_27:
    add x2, x6, x2, lsl 3
    add x7, x5, x1, lsr 3
    and x8, x1, 7
    sub x8, x4, x8
    ldrb w7, [x7, 8]
    uxtb w8, w8
    lsr w7, w7, w8
    and w7, w7, 1
    add x1, x1, 1
    str x1, [x3]
    add x2, x2, w7, uxtb 1
    ldrsh x2, [x2, 4]
    cmp x2, 289
    b.ge .L8_27
.L8_28:
    cmp x2, 256
    b.eq .L8_33
    cmp x2, 256
    b.ge .L8_29
    adrp x3, restored
    add x3, x3, :lo12:restored
    ldr x3, [x3]
    cmp x3, 4096
    b.ge .L8_26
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
    b .L8_26
.L8_29:
    adrp x3, restored
    add x3, x3, :lo12:restored
    ldr x3, [x3]
    adrp x4, position
    add x4, x4, :lo12:position
    mov x5, 7
    adrp x6, packed
    add x6, x6, :lo12:packed
    mov x7, 0
    mov x8, 0
.L8_30:
    add x9, x6, x1, lsr 3
    and x10, x1, 7
    sub x10, x5, x10
    ldrb w9, [x9, 8]
    uxtb w10, w10
    lsr w9, w9, w10
    and w9, w9, 1
    uxtb w9, w9
    orr x7, x9, x7, lsl 1
    add x1, x1, 1
    str x1, [x4]
    add x8, x8, 1
    cmp x8, 10
    b.lt .L8_30
    sub x3, x3, x7
    add x2, x3, x2
    sub x2, x2, 254
    cmp x3, x2
    b.ge .L8_26
    adrp x4, restored
    add x4, x4, :lo12:restored
.L8_31:
    add x5, x4, x3
    ldrb w5, [x5, 8]
    ldr x6, [x4]
    cmp x6, 4096
    b.ge .L8_32
    add x6, x4, x6
    strb w5, [x6, 8]
    ldr x5, [x4]
    add x5, x5, 1
    str x5, [x4]
.L8_32:
    add x3, x3, 1
    cmp x3, x2
    b.lt .L8_31
    b .L8_26
.L8_33:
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
    bl checksum
    mov x19, x0
    adrp x0, restored
    add x0, x0, :lo12:restored
    bl checksum
    mov x6, x19
    uxth w1, w6
    cmp w1, w0, uxth
    cset w0, ne
    ldp x21, x23, [sp], 16
    ldp x19, x20, [sp], 16
    ldp x29, x30, [sp], 16
    ret
.L8_34:
    mov x15, 0
    b .L8_10
.L8_35:
    mov x0, -1
    b .L8_16
.L8_36:
    mov x0, x4
    b .L8_15
.L8_37:
    mov x3, x6
    b .L8_18
.L8_38:
    mov x2, x0
    b .L8_28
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
