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
    adrp x4, numbers
    add x4, x4, :lo12:numbers
    ldr d8, [x4, x19, lsl 3]
    adrp x16, f64.3fe0000000000000
    ldr d16, [x16, :lo12:f64.3fe0000000000000]
    mov x13, 0
    fmov d1, d8
.L0_2:
    fdiv d17, d8, d1
    fadd d17, d17, d1
    fmul d1, d17, d16
    fmov d9, d1
    add x13, x13, 1
    cmp x13, 30
    b.ge .L0_3
    fmov d1, d9
    b .L0_2
.L0_3:
    adrp x0, numbers
    add x0, x0, :lo12:numbers
    ldr d0, [x0, x19, lsl 3]
    bl sqrt
    adrp x0, string.0
    add x0, x0, :lo12:string.0
    fmov d2, d0
    fmov d1, d9
    fmov d0, d8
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
