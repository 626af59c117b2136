.globl main

.section .text
.balign 4
.type step, %function
step:
    .cfi_startproc
    sub sp, sp, 16
    .cfi_def_cfa_offset 16
    str d0, [sp, 0]
    str d1, [sp, 8]
    ldr d17, [sp, 0]
    ldr d16, [sp, 8]
    ldr d18, [x9]
    ldr d19, [x9, 8]
    fmul d20, d17, d18
    fmul d21, d16, d19
    fsub d20, d20, d21
    adrp x16, f64.3ff0000000000000
    ldr d21, [x16, :lo12:f64.3ff0000000000000]
    fadd d24, d20, d21
    fmul d25, d17, d19
    fmul d26, d16, d18
    fadd d28, d25, d26
    str d24, [sp, 0]
    str d28, [sp, 8]
    ldr d0, [sp, 0]
    ldr d1, [sp, 8]
    .cfi_remember_state
    add sp, sp, 16
    .cfi_def_cfa sp, 0
    ret
    .cfi_restore_state
    .cfi_endproc
.size step, . - step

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
    sub sp, sp, 32
    .cfi_def_cfa_offset 64
    movi d1, 0
    str d1, [sp, 0]
    movi d4, 0
    str d4, [sp, 8]
    mov w19, 0
.L2_1:
    ldr d0, [sp, 0]
    ldr d1, [sp, 8]
    adrp x9, factor
    add x9, x9, :lo12:factor
    bl step
    str d0, [sp, 16]
    str d1, [sp, 24]
    add x0, sp, 16
    add x0, x0, 16
    add x1, sp, 0
    add x2, sp, 16
.L2_2:
    ldrb w3, [x2]
    strb w3, [x1]
    ldrb w3, [x2, 1]
    strb w3, [x1, 1]
    ldrb w3, [x2, 2]
    strb w3, [x1, 2]
    ldrb w3, [x2, 3]
    strb w3, [x1, 3]
    add x1, x1, 4
    add x2, x2, 4
    cmp x2, x0
    b.ne .L2_2
    add w19, w19, 1
    ldr d0, [sp, 0]
    ldr d1, [sp, 8]
    adrp x0, line
    add x0, x0, :lo12:line
    mov x1, x19
    bl printf
    cmp w19, 5
    b.lt .L2_1
    mov w0, 0
    .cfi_remember_state
    add sp, sp, 32
    .cfi_def_cfa sp, 32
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
.type f64.3ff0000000000000, %object
.size f64.3ff0000000000000, 8
f64.3ff0000000000000:
    .8byte 0x3ff0000000000000

.section .data
.balign 8
.type line, %object
.size line, 18
line:
    .ascii "%d terms: %g%+gi"
    .byte 10
    .byte 0
.balign 8
.type factor, %object
.size factor, 16
factor:
    .8byte 4602678819172646912, 4602678819172646912

.section .note.GNU-stack, "", %progbits
