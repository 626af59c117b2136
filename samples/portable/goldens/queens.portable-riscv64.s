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
.type count, %function
count:
    .cfi_startproc
    bne a1, a0, .L3_1
    li a0, 1
    ret
.L3_1:
    or a5, a1, a2
    or a7, a5, a3
    xori t1, a7, -1
    and t3, t1, a0
    bne t3, zero, .L3_2
    li a0, 0
    ret
.L3_2:
    addi sp, sp, -64
    .cfi_def_cfa_offset 64
    sd s0, 0(sp)
    sd s1, 8(sp)
    sd s2, 16(sp)
    sd s3, 24(sp)
    sd s4, 32(sp)
    sd s5, 40(sp)
    sd ra, 48(sp)
    .cfi_offset s0, -64
    .cfi_offset s1, -56
    .cfi_offset s2, -48
    .cfi_offset s3, -40
    .cfi_offset s4, -32
    .cfi_offset s5, -24
    .cfi_offset ra, -16
    mv s2, a0
    mv s3, a3
    mv s4, a2
    mv s5, a1
    mv s0, t3
    li s1, 0
.L3_3:
    sub a0, zero, s0
    and a0, a0, s0
    xor s0, s0, a0
    or a1, a0, s5
    or a2, a0, s4
    or a0, a0, s3
    beq a1, s2, .L3_5
    slli a2, a2, 1
    srli a3, a0, 1
    mv a0, s2
    call count
.L3_4:
    add s1, s1, a0
    bne s0, zero, .L3_3
    mv a0, s1
    .cfi_remember_state
    ld s0, 0(sp)
    ld s1, 8(sp)
    ld s2, 16(sp)
    ld s3, 24(sp)
    ld s4, 32(sp)
    ld s5, 40(sp)
    ld ra, 48(sp)
    addi sp, sp, 64
    .cfi_def_cfa_offset 0
    .cfi_restore s0
    .cfi_restore s1
    .cfi_restore s2
    .cfi_restore s3
    .cfi_restore s4
    .cfi_restore s5
    .cfi_restore ra
    ret
    .cfi_restore_state
.L3_5:
    li a0, 1
    j .L3_4
    .cfi_endproc
.size count, . - count

.balign 4
.type main, %function
main:
    .cfi_startproc
    addi sp, sp, -32
    .cfi_def_cfa_offset 32
    sd s0, 0(sp)
    sd s1, 8(sp)
    sd ra, 16(sp)
    .cfi_offset s0, -32
    .cfi_offset s1, -24
    .cfi_offset ra, -16
    li s1, 4
.L4_1:
    mv a0, s1
    call print_unsigned
    lla s0, string.0
    li a7, 32
.L4_2:
    andi a0, a7, 255
    call putchar
    lb a7, 1(s0)
    addi s0, s0, 1
    andi a0, a7, 255
    bne a0, zero, .L4_2
    li a0, 1
    sll a0, a0, s1
    addi a0, a0, -1
    bne a0, zero, .L4_5
    li s0, 1
.L4_3:
    mv a0, s0
    call print_unsigned
    lla s0, string.1
    li a0, 10
.L4_4:
    andi a0, a0, 255
    call putchar
    lb a0, 1(s0)
    addi s0, s0, 1
    andi a1, a0, 255
    bne a1, zero, .L4_4
    addi s1, s1, 1
    li a0, 10
    blt s1, a0, .L4_1
    li a0, 0
    .cfi_remember_state
    ld s0, 0(sp)
    ld s1, 8(sp)
    ld ra, 16(sp)
    addi sp, sp, 32
    .cfi_def_cfa_offset 0
    .cfi_restore s0
    .cfi_restore s1
    .cfi_restore ra
    ret
    .cfi_restore_state
.L4_5:
    li a1, 0
    li a2, 0
    li a3, 0
    call count
    mv s0, a0
    bge s0, zero, .L4_3
    li a0, 45
    call putchar
    sub s0, zero, s0
    j .L4_3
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
