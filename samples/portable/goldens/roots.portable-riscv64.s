.option pic
.globl main

.section .text
.balign 4
.type main, %function
main:
    .cfi_startproc
    addi sp, sp, -32
    .cfi_def_cfa_offset 32
    sd s0, 0(sp)
    fsd fs0, 8(sp)
    fsd fs1, 16(sp)
    sd ra, 24(sp)
    .cfi_offset s0, -32
    .cfi_offset fs0, -24
    .cfi_offset fs1, -16
    .cfi_offset ra, -8
    li s0, 0
.L1_1:
    slli a4, s0, 3
    lla a5, numbers
    add a0, a4, a5
    fld fs1, 0(a0)
    li a1, 30
    fld ft4, f64.3fe0000000000000, t6
    li a2, 0
    fmv.d fs0, fs1
.L1_2:
    fdiv.d ft7, fs1, fs0
    fadd.d ft10, ft7, fs0
    fmul.d fs0, ft10, ft4
    addi a2, a2, 1
    blt a2, a1, .L1_2
    fld fa0, 0(a0)
    call sqrt
    fmv.x.d a1, fs1
    fmv.x.d a2, fs0
    fmv.x.d a3, fa0
    lla a0, string.0
    call printf
    addi s0, s0, 1
    li a0, 4
    blt s0, a0, .L1_1
    li a0, 0
    .cfi_remember_state
    ld s0, 0(sp)
    fld fs0, 8(sp)
    fld fs1, 16(sp)
    ld ra, 24(sp)
    addi sp, sp, 32
    .cfi_def_cfa_offset 0
    .cfi_restore s0
    .cfi_restore fs0
    .cfi_restore fs1
    .cfi_restore ra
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
