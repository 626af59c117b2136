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
.type count, %function
count:
    .cfi_startproc
    cmp x1, x0
    b.ne .L3_1
    mov x0, 1
    ret
.L3_1:
    orr x5, x1, x2
    orr x7, x5, x3
    bic x9, x0, x7
    cmp x9, 0
    b.ne .L3_2
    mov x0, 0
    ret
.L3_2:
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
    stp x23, x24, [sp, -16]!
    .cfi_def_cfa_offset 64
    .cfi_offset x23, -64
    .cfi_offset x24, -56
    mov x21, x0
    mov x22, x3
    mov x23, x2
    mov x24, x1
    mov x19, x9
    mov x20, 0
.L3_3:
    neg x0, x19
    and x0, x0, x19
    eor x19, x19, x0
    orr x1, x0, x24
    orr x2, x0, x23
    orr x0, x0, x22
    cmp x1, x21
    b.eq .L3_5
    lsl x2, x2, 1
    lsr x3, x0, 1
    mov x0, x21
    bl count
.L3_4:
    add x20, x20, x0
    cmp x19, 0
    b.ne .L3_3
    mov x0, x20
    .cfi_remember_state
    ldp x23, x24, [sp], 16
    .cfi_restore x23
    .cfi_restore x24
    .cfi_def_cfa_offset 48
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
.L3_5:
    mov x0, 1
    b .L3_4
    .cfi_endproc
.size count, . - count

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
    mov x20, 4
.L4_1:
    mov x0, x20
    bl print_unsigned
    adrp x19, string.0
    add x19, x19, :lo12:string.0
    mov w7, 32
.L4_2:
    uxtb w0, w7
    bl putchar
    ldrb w7, [x19, 1]
    add x19, x19, 1
    uxtb w15, w7
    cbnz w15, .L4_2
    mov x0, 1
    lsl x0, x0, x20
    sub x0, x0, 1
    cbnz x0, .L4_5
    mov x19, 1
.L4_3:
    mov x0, x19
    bl print_unsigned
    adrp x19, string.1
    add x19, x19, :lo12:string.1
    mov w0, 10
.L4_4:
    uxtb w0, w0
    bl putchar
    ldrb w0, [x19, 1]
    add x19, x19, 1
    uxtb w1, w0
    cbnz w1, .L4_4
    add x20, x20, 1
    cmp x20, 10
    b.lt .L4_1
    mov x0, 0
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
.L4_5:
    mov x1, 0
    mov x2, 0
    mov x3, 0
    bl count
    mov x19, x0
    cmp x19, 0
    b.ge .L4_3
    mov x0, 45
    bl putchar
    neg x19, x19
    b .L4_3
    .cfi_endproc
.size main, . - main

.section .rodata
.type string.0, %object
.size string.0, 10
string.0:
    .ascii " queens: "
    .byte 0
.type string.1, %object
.size string.1, 2
string.1:
    .byte 10, 0

.section .note.GNU-stack, "", %progbits
