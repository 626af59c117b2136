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
.type checksum, %function
checksum:
    .cfi_startproc
    ldr x1, [x0]
    cmp x1, 0
    b.le .L4_3
    mov w2, 4129
    mov w4, 0
    mov x3, 0
.L4_1:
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
    b.lt .L4_1
.L4_2:
    uxth w0, w4
    ret
.L4_3:
    mov w4, 0
    b .L4_2
    .cfi_endproc
.size checksum, . - checksum

.balign 4
.type clear_tree, %function
clear_tree:
    .cfi_startproc
    mov w4, -1
    adrp x3, nodes
    add x3, x3, :lo12:nodes
    mov x8, 0
.L9_1:
    lsl x7, x8, 3
    add x10, x3, x8, lsl 3
    strh wzr, [x7, x3]
    strh w4, [x10, 2]
    add x8, x8, 1
    cmp x8, 578
    b.lt .L9_1
    adrp x0, node_count
    add x0, x0, :lo12:node_count
    mov x1, 289
    str x1, [x0]
    ret
    .cfi_endproc
.size clear_tree, . - clear_tree

.balign 4
.type put_tree, %function
put_tree:
    .cfi_startproc
    stp x29, x30, [sp, -16]!
    .cfi_def_cfa_offset 16
    .cfi_offset x29, -16
    .cfi_offset x30, -8
    mov x29, sp
    str x19, [sp, -16]!
    .cfi_def_cfa_offset 32
    .cfi_offset x19, -32
.L12_1:
    cmp x0, 289
    cset w2, lt
    adrp x4, position
    add x4, x4, :lo12:position
    ldr x1, [x4]
    and x3, x1, 7
    cbnz x3, .L12_2
    adrp x10, packed
    add x10, x10, :lo12:packed
    ldr x12, [x10]
    cmp x12, 4096
    b.ge .L12_2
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
.L12_2:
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
    b.lt .L12_3
    adrp x1, nodes
    add x1, x1, :lo12:nodes
    add x19, x1, x0, lsl 3
    ldrsh x0, [x19, 4]
    bl put_tree
    ldrsh x0, [x19, 6]
    b .L12_1
.L12_3:
    adrp x1, position
    add x1, x1, :lo12:position
    mov x12, 7
    adrp x9, packed
    add x9, x9, :lo12:packed
    mov x2, 8
.L12_4:
    and x15, x8, 7
    cbnz x15, .L12_5
    ldr x11, [x9]
    cmp x11, 4096
    b.ge .L12_5
    add x3, x9, x11
    strb wzr, [x3, 8]
    ldr x3, [x9]
    add x3, x3, 1
    str x3, [x9]
.L12_5:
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
    b.gt .L12_4
    .cfi_remember_state
    ldr x19, [sp], 16
    .cfi_restore x19
    .cfi_def_cfa_offset 16
    ldp x29, x30, [sp], 16
    .cfi_restore x29
    .cfi_restore x30
    .cfi_def_cfa_offset 0
    ret
    .cfi_restore_state
    .cfi_endproc
.size put_tree, . - put_tree

.balign 4
.type get_tree, %function
get_tree:
    .cfi_startproc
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
    b.eq .L13_1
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
.L13_1:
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
.L13_2:
    bl get_tree
    add x12, x20, x19, lsl 1
    strh w0, [x12, 4]
    add x19, x19, 1
    cmp x19, 2
    b.lt .L13_2
    mov x0, x21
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
.size get_tree, . - get_tree

.balign 4
.type put_code, %function
put_code:
    .cfi_startproc
    adrp x1, nodes
    add x1, x1, :lo12:nodes
    add x3, x1, x0, lsl 3
    mov x1, x0
    ldrsh x0, [x3, 2]
    cmn x0, 1
    b.ne .L14_1
    ret
.L14_1:
    adrp x8, nodes
    add x8, x8, :lo12:nodes
    add x12, x8, x0, lsl 3
    ldrsh x11, [x12, 2]
    cmn x11, 1
    b.eq .L14_4
    stp x29, x30, [sp, -16]!
    .cfi_def_cfa_offset 16
    .cfi_offset x29, -16
    .cfi_offset x30, -8
    mov x29, sp
    sub sp, sp, 16
    .cfi_def_cfa_offset 32
    str x1, [sp, 0]
    str x12, [sp, 8]
    bl put_code
.L14_2:
    ldr x0, [sp, 8]
    ldrsh x0, [x0, 6]
    ldr x1, [sp, 0]
    cmp x0, x1
    cset w1, eq
    adrp x0, position
    add x0, x0, :lo12:position
    ldr x0, [x0]
    and x2, x0, 7
    cbnz x2, .L14_3
    adrp x3, packed
    add x3, x3, :lo12:packed
    ldr x3, [x3]
    cmp x3, 4096
    b.ge .L14_3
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
.L14_3:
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
    .cfi_remember_state
    add sp, sp, 16
    .cfi_def_cfa sp, 16
    ldp x29, x30, [sp], 16
    .cfi_restore x29
    .cfi_restore x30
    .cfi_def_cfa_offset 0
    ret
    .cfi_restore_state
    .cfi_def_cfa_offset 0
    .cfi_restore x29
    .cfi_restore x30
.L14_4:
    stp x29, x30, [sp, -16]!
    .cfi_def_cfa_offset 16
    .cfi_offset x29, -16
    .cfi_offset x30, -8
    mov x29, sp
    sub sp, sp, 16
    .cfi_def_cfa_offset 32
    str x1, [sp, 0]
    str x12, [sp, 8]
    b .L14_2
    .cfi_endproc
.size put_code, . - put_code

.balign 4
.type describe, %function
describe:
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
    mov x19, x0
    mov x20, x1
    ldrb w5, [x19]
    uxtb w4, w5
    cbz w4, .L17_2
.L17_1:
    uxtb w0, w5
    bl putchar
    ldrb w5, [x19, 1]
    add x19, x19, 1
    uxtb w0, w5
    cbnz w0, .L17_1
.L17_2:
    ldr x19, [x20]
    cmp x19, 0
    b.lt .L17_6
.L17_3:
    mov x0, x19
    bl print_unsigned
    adrp x19, string.0
    add x19, x19, :lo12:string.0
    mov w0, 32
.L17_4:
    uxtb w0, w0
    bl putchar
    ldrb w0, [x19, 1]
    add x19, x19, 1
    uxtb w1, w0
    cbnz w1, .L17_4
    mov x0, x20
    bl checksum
    uxth w0, w0
    bl print_unsigned
    adrp x19, string.1
    add x19, x19, :lo12:string.1
    mov w0, 10
.L17_5:
    uxtb w0, w0
    bl putchar
    ldrb w0, [x19, 1]
    add x19, x19, 1
    uxtb w1, w0
    cbnz w1, .L17_5
    .cfi_remember_state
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
.L17_6:
    mov x0, 45
    bl putchar
    neg x19, x19
    b .L17_3
    .cfi_endproc
.size describe, . - describe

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
    mov x19, 0
.L18_1:
    bl getchar
    mov w4, 65535
    cmp w4, w0, uxth
    b.eq .L18_3
    adrp x8, original
    add x8, x8, :lo12:original
    ldr x10, [x8]
    cmp x10, 4096
    b.ge .L18_2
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
.L18_2:
    add x19, x19, 1
    cmp x19, 2048
    b.lt .L18_1
.L18_3:
    adrp x0, original
    add x0, x0, :lo12:original
    ldr x4, [x0]
    cmp x4, 0
    b.le .L18_35
    mov x12, 0
    mov x7, 0
.L18_4:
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
.L18_5:
    cmp x13, x7
    b.gt .L18_9
    sub x1, x7, x13
    adrp x2, original
    add x2, x2, :lo12:original
    add x6, x1, x2
    adrp x8, original
    add x8, x8, :lo12:original
    mov x0, 0
.L18_6:
    add x10, x0, x7
    cmp x10, x4
    b.ge .L18_7
    add x15, x0, x6
    add x2, x8, x10
    ldrb w1, [x15, 8]
    ldrb w2, [x2, 8]
    cmp w1, w2
    b.ne .L18_7
    add x0, x0, 1
    cmp x0, 34
    b.lt .L18_6
.L18_7:
    cmp x0, 3
    b.lt .L18_8
    cmp x0, x14
    b.le .L18_8
    add x1, x0, 254
    strh w1, [x5]
    strh w13, [x5, 2]
    mov x14, x0
.L18_8:
    add x13, x13, 1
    cmp x13, 1024
    b.lt .L18_5
.L18_9:
    add x7, x7, x14
    add x12, x12, 1
    cmp x7, x4
    b.lt .L18_4
.L18_10:
    lsl x0, x12, 2
    adrp x1, tokens
    add x1, x1, :lo12:tokens
    mov w2, 256
    strh w2, [x0, x1]
    add x19, x12, 1
    bl clear_tree
    cmp x19, 0
    b.le .L18_12
    adrp x0, nodes
    add x0, x0, :lo12:nodes
    adrp x12, tokens
    add x12, x12, :lo12:tokens
    mov x1, 0
.L18_11:
    lsl x2, x1, 2
    ldrh w2, [x2, x12]
    lsl x2, x2, 3
    ldrh w3, [x2, x0]
    add w3, w3, 1
    strh w3, [x2, x0]
    add x1, x1, 1
    cmp x1, x19
    b.lt .L18_11
.L18_12:
    adrp x0, node_count
    add x0, x0, :lo12:node_count
    ldr x1, [x0]
.L18_13:
    cmp x1, 0
    b.le .L18_36
    adrp x2, nodes
    add x2, x2, :lo12:nodes
    mov w3, 65535
    mov x0, -1
    mov x4, 0
.L18_14:
    lsl x5, x4, 3
    add x6, x2, x4, lsl 3
    ldrh w5, [x5, x2]
    sxth w7, w5
    cmp w7, 0
    b.le .L18_15
    ldrh w6, [x6, 2]
    cmp w6, w3
    b.ne .L18_15
    cmn x0, 1
    b.eq .L18_37
    lsl x6, x0, 3
    ldrsh w8, [x6, x2]
    cmp w8, w5, sxth
    csel x0, x4, x0, gt
.L18_15:
    add x4, x4, 1
    cmp x4, x1
    b.lt .L18_14
.L18_16:
    adrp x2, nodes
    add x2, x2, :lo12:nodes
    add x2, x2, x0, lsl 3
    strh w1, [x2, 2]
    cmp x1, 0
    b.le .L18_19
    adrp x4, nodes
    add x4, x4, :lo12:nodes
    mov w5, 65535
    mov x3, -1
    mov x6, 0
.L18_17:
    lsl x7, x6, 3
    add x8, x4, x6, lsl 3
    ldrh w7, [x7, x4]
    sxth w9, w7
    cmp w9, 0
    b.le .L18_18
    ldrh w8, [x8, 2]
    cmp w8, w5
    b.ne .L18_18
    cmn x3, 1
    b.eq .L18_38
    lsl x8, x3, 3
    ldrsh w8, [x8, x4]
    cmp w8, w7, sxth
    csel x3, x6, x3, gt
.L18_18:
    add x6, x6, 1
    cmp x6, x1
    b.lt .L18_17
    cmn x3, 1
    b.eq .L18_19
    lsl x7, x3, 3
    adrp x4, nodes
    add x4, x4, :lo12:nodes
    add x6, x4, x3, lsl 3
    strh w1, [x6, 2]
    lsl x5, x1, 3
    adrp x10, nodes
    add x10, x10, :lo12:nodes
    add x4, x10, x1, lsl 3
    ldrh w2, [x2]
    adrp x14, nodes
    add x14, x14, :lo12:nodes
    ldrh w6, [x7, x14]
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
    b .L18_13
.L18_19:
    mov w1, -1
    strh w1, [x2, 2]
    bl put_tree
    cmp x19, 0
    b.le .L18_25
    mov x20, 0
.L18_20:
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
    b.ne .L18_34
.L18_21:
    adrp x2, tokens
    add x2, x2, :lo12:tokens
    ldrh w4, [x21, x2]
    cmp w4, 256
    b.ls .L18_24
    ldrh w0, [x22, 2]
    adrp x9, position
    add x9, x9, :lo12:position
    ldr x1, [x9]
    adrp x2, position
    add x2, x2, :lo12:position
    mov x3, 7
    adrp x4, packed
    add x4, x4, :lo12:packed
    mov x5, 9
.L18_22:
    and x6, x1, 7
    cbnz x6, .L18_23
    ldr x7, [x4]
    cmp x7, 4096
    b.ge .L18_23
    add x7, x4, x7
    strb wzr, [x7, 8]
    ldr x7, [x4]
    add x7, x7, 1
    str x7, [x4]
.L18_23:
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
    b.gt .L18_22
.L18_24:
    add x20, x20, 1
    cmp x20, x19
    b.lt .L18_20
.L18_25:
    adrp x8, position
    add x8, x8, :lo12:position
    str xzr, [x8]
    bl clear_tree
    bl get_tree
    adrp x13, position
    add x13, x13, :lo12:position
    ldr x6, [x13]
.L18_26:
    cmp x0, 289
    b.lt .L18_39
    adrp x2, position
    add x2, x2, :lo12:position
    mov x3, 7
    adrp x4, packed
    add x4, x4, :lo12:packed
    adrp x5, nodes
    add x5, x5, :lo12:nodes
    mov x1, x0
.L18_27:
    add x1, x5, x1, lsl 3
    add x7, x4, x6, lsr 3
    and x8, x6, 7
    sub x8, x3, x8
    ldrb w7, [x7, 8]
    uxtb w8, w8
    lsr w7, w7, w8
    and w7, w7, 1
    add x6, x6, 1
    str x6, [x2]
    add x1, x1, w7, uxtb 1
    ldrsh x1, [x1, 4]
    cmp x1, 289
    b.ge .L18_27
.L18_28:
    cmp x1, 256
    b.eq .L18_33
    cmp x1, 256
    b.ge .L18_29
    adrp x9, restored
    add x9, x9, :lo12:restored
    ldr x11, [x9]
    cmp x11, 4096
    b.ge .L18_26
    adrp x15, restored
    add x15, x15, :lo12:restored
    add x2, x15, x11
    strb w1, [x2, 8]
    adrp x1, restored
    add x1, x1, :lo12:restored
    ldr x1, [x1]
    add x1, x1, 1
    adrp x2, restored
    add x2, x2, :lo12:restored
    str x1, [x2]
    b .L18_26
.L18_29:
    adrp x2, restored
    add x2, x2, :lo12:restored
    ldr x2, [x2]
    adrp x3, position
    add x3, x3, :lo12:position
    mov x4, 7
    adrp x5, packed
    add x5, x5, :lo12:packed
    mov x7, 0
    mov x8, 0
.L18_30:
    add x9, x5, x6, lsr 3
    and x10, x6, 7
    sub x10, x4, x10
    ldrb w9, [x9, 8]
    uxtb w10, w10
    lsr w9, w9, w10
    and w9, w9, 1
    uxtb w9, w9
    orr x7, x9, x7, lsl 1
    add x6, x6, 1
    str x6, [x3]
    add x8, x8, 1
    cmp x8, 10
    b.lt .L18_30
    sub x2, x2, x7
    add x12, x2, x1
    sub x1, x12, 254
    cmp x2, x1
    b.ge .L18_26
    adrp x3, restored
    add x3, x3, :lo12:restored
.L18_31:
    add x4, x3, x2
    ldrb w4, [x4, 8]
    ldr x5, [x3]
    cmp x5, 4096
    b.ge .L18_32
    add x5, x3, x5
    strb w4, [x5, 8]
    ldr x4, [x3]
    add x4, x4, 1
    str x4, [x3]
.L18_32:
    add x2, x2, 1
    cmp x2, x1
    b.lt .L18_31
    b .L18_26
.L18_33:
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
    uxth w15, w19
    cmp w15, w0, uxth
    cset w0, ne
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
.L18_34:
    bl put_code
    b .L18_21
.L18_35:
    mov x12, 0
    b .L18_10
.L18_36:
    mov x0, -1
    b .L18_16
.L18_37:
    mov x0, x4
    b .L18_15
.L18_38:
    mov x3, x6
    b .L18_18
.L18_39:
    mov x1, x0
    b .L18_28
    .cfi_endproc
.size main, . - main

.section .rodata
.type string.0, %object
.size string.0, 13
string.0:
    .ascii " bytes, CRC "
    .byte 0
.type string.1, %object
.size string.1, 2
string.1:
    .byte 10, 0
.type string.2, %object
.size string.2, 11
string.2:
    .ascii "original: "
    .byte 0
.type string.3, %object
.size string.3, 11
string.3:
    .ascii "packed:   "
    .byte 0
.type string.4, %object
.size string.4, 11
string.4:
    .ascii "restored: "
    .byte 0

.section .bss
.balign 8
.type original, %object
.size original, 4104
original:
    .zero 4104
.balign 8
.type packed, %object
.size packed, 4104
packed:
    .zero 4104
.balign 8
.type restored, %object
.size restored, 4104
restored:
    .zero 4104
.balign 8
.type position, %object
.size position, 8
position:
    .zero 8
.balign 8
.type tokens, %object
.size tokens, 16388
tokens:
    .zero 16388
.balign 8
.type nodes, %object
.size nodes, 4624
nodes:
    .zero 4624
.balign 8
.type node_count, %object
.size node_count, 8
node_count:
    .zero 8

.section .note.GNU-stack, "", %progbits
