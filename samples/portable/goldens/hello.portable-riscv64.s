.option pic
.globl main

.section .text
.balign 4
.type print_unsigned, %function
print_unsigned:
    .cfi_startproc
    addi sp, sp, -48
    .cfi_def_cfa_offset 48
    sd s0, 16(sp)
    sd s1, 24(sp)
    sd ra, 32(sp)
    .cfi_offset s0, -32
    .cfi_offset s1, -24
    .cfi_offset ra, -16
    mv s0, a0
    li a2, 10
    bltu s0, a2, .L1_4
    li a6, -3689348814741910323
    mulhu t0, s0, a6
    srli s1, t0, 3
    li t3, 10
    bltu s1, t3, .L1_3
    li a0, 1844674407370955162
    mulhu a0, s1, a0
    li a1, 10
    bltu a0, a1, .L1_5
    li a1, -3689348814741910323
    mulhu a1, a0, a1
    srli a1, a1, 3
    li a2, 10
    bltu a1, a2, .L1_6
    mv a2, a1
    sd a0, 8(sp)
    li a0, 1844674407370955162
    mulhu a0, a2, a0
    sd a2, 0(sp)
    call print_unsigned
.L1_1:
    li a1, 1844674407370955162
    ld a0, 0(sp)
    mulhu a1, a0, a1
    li a2, 10
    mul a1, a1, a2
    sub a0, a0, a1
    addi a0, a0, 48
    call putchar
.L1_2:
    li a1, -3689348814741910323
    ld a0, 8(sp)
    mulhu a1, a0, a1
    srli a1, a1, 3
    li a2, 10
    mul a1, a1, a2
    sub a0, a0, a1
    addi a0, a0, 48
    call putchar
.L1_3:
    li a6, 1844674407370955162
    mulhu t1, s1, a6
    li t2, 10
    mul t4, t1, t2
    sub a0, s1, t4
    addi a0, a0, 48
    call putchar
.L1_4:
    li a0, -3689348814741910323
    mulhu a0, s0, a0
    srli a0, a0, 3
    li a1, 10
    mul a0, a0, a1
    sub a0, s0, a0
    addi a0, a0, 48
    .cfi_remember_state
    ld s0, 16(sp)
    ld s1, 24(sp)
    ld ra, 32(sp)
    addi sp, sp, 48
    .cfi_def_cfa_offset 0
    .cfi_restore s0
    .cfi_restore s1
    .cfi_restore ra
    tail putchar
    .cfi_restore_state
.L1_5:
    sd a0, 8(sp)
    j .L1_2
.L1_6:
    sd a1, 0(sp)
    sd a0, 8(sp)
    j .L1_1
    .cfi_endproc
.size print_unsigned, . - print_unsigned

.balign 4
.type print_number, %function
print_number:
    .cfi_startproc
    addi sp, sp, -16
    .cfi_def_cfa_offset 16
    sd ra, 8(sp)
    .cfi_offset ra, -8
    blt a0, zero, .L2_2
.L2_1:
    .cfi_remember_state
    ld ra, 8(sp)
    addi sp, sp, 16
    .cfi_def_cfa_offset 0
    .cfi_restore ra
    tail print_unsigned
    .cfi_restore_state
.L2_2:
    sd a0, 0(sp)
    li a0, 45
    call putchar
    ld a0, 0(sp)
    sub a0, zero, a0
    j .L2_1
    .cfi_endproc
.size print_number, . - print_number

.balign 4
.type main, %function
main:
    .cfi_startproc
    addi sp, sp, -16
    .cfi_def_cfa_offset 16
    sd s0, 0(sp)
    sd ra, 8(sp)
    .cfi_offset s0, -16
    .cfi_offset ra, -8
    lla s0, string.0
    li a3, 72
.L3_1:
    andi a0, a3, 255
    call putchar
    lb a3, 1(s0)
    addi s0, s0, 1
    andi t3, a3, 255
    bne t3, zero, .L3_1
    li a0, 0
    .cfi_remember_state
    ld s0, 0(sp)
    ld ra, 8(sp)
    addi sp, sp, 16
    .cfi_def_cfa_offset 0
    .cfi_restore s0
    .cfi_restore ra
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
