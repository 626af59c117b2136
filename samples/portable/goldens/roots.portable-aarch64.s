.globl main

.section .text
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
    stp d8, d9, [sp, -16]!
    .cfi_def_cfa_offset 48
    .cfi_offset d8, -48
    .cfi_offset d9, -40
    mov x19, 0
.L1_1:
    adrp x3, numbers
    add x3, x3, :lo12:numbers
    ldr d9, [x3, x19, lsl 3]
    adrp x16, f64.3fe0000000000000
    ldr d16, [x16, :lo12:f64.3fe0000000000000]
    mov x11, 0
    fmov d8, d9
.L1_2:
    fdiv d17, d9, d8
    fadd d17, d17, d8
    fmul d8, d17, d16
    add x11, x11, 1
    cmp x11, 30
    b.lt .L1_2
    adrp x0, numbers
    add x0, x0, :lo12:numbers
    ldr d0, [x0, x19, lsl 3]
    bl sqrt
    fmov d2, d0
    adrp x0, string.0
    add x0, x0, :lo12:string.0
    fmov d0, d9
    fmov d1, d8
    bl printf
    add x19, x19, 1
    cmp x19, 4
    b.lt .L1_1
    mov w0, 0
    .cfi_remember_state
    ldp d8, d9, [sp], 16
    .cfi_restore d8
    .cfi_restore d9
    .cfi_def_cfa_offset 32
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
.balign 8
.type f64.3fe0000000000000, %object
.size f64.3fe0000000000000, 8
f64.3fe0000000000000:
    .8byte 0x3fe0000000000000

.section .rodata
.balign 8
.type numbers, %object
.size numbers, 32
numbers:
    .8byte 4611686018427387904, 4621819117588971520, 4598175219545276416, 4696837146684686336
.type string.0, %object
.size string.0, 17
string.0:
    .ascii "%g: %.10f %.10f"
    .byte 10, 0

.section .note.GNU-stack, "", %progbits
