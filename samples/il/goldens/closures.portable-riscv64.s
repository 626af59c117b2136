.option pic
.globl main

.section .text
.balign 4
.type step, %function
step:
    .cfi_startproc
    addi sp, sp, -16
    .cfi_def_cfa_offset 16
    fsd fa0, 0(sp)
    fsd fa1, 8(sp)
    fld ft3, 0(sp)
    fld ft6, 8(sp)
    fld ft7, 0(t5)
    fld ft5, 8(t5)
    fmul.d ft4, ft3, ft7
    fmul.d ft8, ft6, ft5
    fsub.d ft8, ft4, ft8
    fld ft9, f64.3ff0000000000000, t6
    fadd.d fa0, ft8, ft9
    fmul.d fa1, ft3, ft5
    fmul.d fa2, ft6, ft7
    fadd.d fa1, fa1, fa2
    fsd fa0, 0(sp)
    fsd fa1, 8(sp)
    fld fa0, 0(sp)
    fld fa1, 8(sp)
    .cfi_remember_state
    addi sp, sp, 16
    .cfi_def_cfa_offset 0
    ret
    .cfi_restore_state
    .cfi_endproc
.size step, . - step

.balign 4
.type main, %function
main:
    .cfi_startproc
    addi sp, sp, -48
    .cfi_def_cfa_offset 48
    sd s0, 32(sp)
    sd ra, 40(sp)
    .cfi_offset s0, -16
    .cfi_offset ra, -8
    fmv.d.x fa1, zero
    fsd fa1, 0(sp)
    fmv.d.x fa4, zero
    fsd fa4, 8(sp)
    li s0, 0
.L2_1:
    fld fa0, 0(sp)
    fld fa1, 8(sp)
    lla t5, factor
    call step
    fsd fa0, 16(sp)
    fsd fa1, 24(sp)
    addi a0, sp, 16
    addi a0, a0, 16
    addi a1, sp, 0
    addi a2, sp, 16
.L2_2:
    lb a3, 0(a2)
    sb a3, 0(a1)
    lb a3, 1(a2)
    sb a3, 1(a1)
    lb a3, 2(a2)
    sb a3, 2(a1)
    lb a3, 3(a2)
    sb a3, 3(a1)
    addi a1, a1, 4
    addi a2, a2, 4
    bne a2, a0, .L2_2
    addiw s0, s0, 1
    fld fa1, 0(sp)
    fld fa0, 8(sp)
    fmv.x.d a2, fa1
    fmv.x.d a3, fa0
    lla a0, line
    mv a1, s0
    call printf
    li a0, 5
    blt s0, a0, .L2_1
    li a0, 0
    .cfi_remember_state
    ld s0, 32(sp)
    ld ra, 40(sp)
    addi sp, sp, 48
    .cfi_def_cfa_offset 0
    .cfi_restore s0
    .cfi_restore ra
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
