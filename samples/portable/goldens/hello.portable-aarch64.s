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
.type print_number, %function
print_number:
    .cfi_startproc
    stp x29, x30, [sp, -16]!
    .cfi_def_cfa_offset 16
    .cfi_offset x29, -16
    .cfi_offset x30, -8
    mov x29, sp
    sub sp, sp, 16
    .cfi_def_cfa_offset 32
    cmp x0, 0
    b.lt .L2_2
.L2_1:
    .cfi_remember_state
    add sp, sp, 16
    .cfi_def_cfa sp, 16
    ldp x29, x30, [sp], 16
    .cfi_restore x29
    .cfi_restore x30
    .cfi_def_cfa_offset 0
    b print_unsigned
    .cfi_restore_state
.L2_2:
    str x0, [sp, 0]
    mov x0, 45
    bl putchar
    ldr x0, [sp, 0]
    neg x0, x0
    b .L2_1
    .cfi_endproc
.size print_number, . - print_number

.balign 4
.type main, %function
main:
    .cfi_startproc
    stp x29, x30, [sp, -16]!
    .cfi_def_cfa_offset 16
    .cfi_offset x29, -16
    .cfi_offset x30, -8
    mov x29, sp
    str x19, [sp, -16]!
    .cfi_def_cfa_offset 32
    .cfi_offset x19, -32
    adrp x19, string.0
    add x19, x19, :lo12:string.0
    mov w3, 72
.L3_1:
    uxtb w0, w3
    bl putchar
    ldrb w3, [x19, 1]
    add x19, x19, 1
    uxtb w11, w3
    cbnz w11, .L3_1
    mov x0, 0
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
.size main, . - main

.section .rodata
.type string.0, %object
.size string.0, 15
string.0:
    .ascii "Hello, world!"
    .byte 10, 0

.section .note.GNU-stack, "", %progbits
