.globl main

.section .text
.balign 4
.type main, %function
main:
    stp x29, x30, [sp, -16]!
    mov x29, sp
    str x19, [sp, -16]!
    stp d8, d9, [sp, -16]!
    mov x19, 0
.L0_1:
    adrp x3, numbers
    add x3, x3, :lo12:numbers
    ldr d9, [x3, x19, lsl 3]
    adrp x16, f64.3fe0000000000000
    ldr d16, [x16, :lo12:f64.3fe0000000000000]
    mov x11, 0
    fmov d8, d9
.L0_2:
    fdiv d17, d9, d8
    fadd d17, d17, d8
    fmul d8, d17, d16
    add x11, x11, 1
    cmp x11, 30
    b.lt .L0_2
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
    b.lt .L0_1
    mov w0, 0
    ldp d8, d9, [sp], 16
    ldr x19, [sp], 16
    ldp x29, x30, [sp], 16
    ret
.size main, . - main

.section .rodata
.balign 8
f64.3fe0000000000000:
    .8byte 0x3fe0000000000000

.section .rodata
.balign 8
numbers:
    .8byte 4611686018427387904, 4621819117588971520, 4598175219545276416, 4696837146684686336
string.0:
    .ascii "%g: %.10f %.10f"
    .byte 10, 0

.section .note.GNU-stack, "", %progbits
