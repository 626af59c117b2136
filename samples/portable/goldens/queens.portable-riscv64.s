.option pic
.globl main

.section .text
.balign 4
.type print_unsigned, %function
print_unsigned:
    addi sp, sp, -48
    sd s0, 0(sp)
    sd s1, 8(sp)
    sd s2, 16(sp)
    sd s3, 24(sp)
    sd ra, 32(sp)
    li a1, 10
    bltu a0, a1, .L0_5
    li a5, -3689348814741910323
    mulhu a7, a0, a5
    mv s3, a0
    srli s0, a7, 3
    li t2, 10
    bltu s0, t2, .L0_3
    li a0, 1844674407370955162
    mulhu s1, s0, a0
    li a0, 10
    bltu s1, a0, .L0_2
    li a0, -3689348814741910323
    mulhu a0, s1, a0
    srli s2, a0, 3
    li a0, 10
    bltu s2, a0, .L0_1
    li a0, 1844674407370955162
    mulhu a0, s2, a0
    call print_unsigned
.L0_1:
    li a0, 1844674407370955162
    mulhu a0, s2, a0
    li a1, 10
    mul a0, a0, a1
    sub a0, s2, a0
    addi a0, a0, 48
    call putchar
.L0_2:
    li a0, -3689348814741910323
    mulhu a0, s1, a0
    srli a0, a0, 3
    li a1, 10
    mul a0, a0, a1
    sub a0, s1, a0
    addi a0, a0, 48
    call putchar
.L0_3:
    li a5, 1844674407370955162
    mulhu t0, s0, a5
    li t1, 10
    mul t3, t0, t1
    sub a0, s0, t3
    addi a0, a0, 48
    call putchar
.L0_4:
    li a1, -3689348814741910323
    mv a0, s3
    mulhu a1, a0, a1
    srli a1, a1, 3
    li a2, 10
    mul a1, a1, a2
    sub a0, a0, a1
    addi a0, a0, 48
    ld s0, 0(sp)
    ld s1, 8(sp)
    ld s2, 16(sp)
    ld s3, 24(sp)
    ld ra, 32(sp)
    addi sp, sp, 48
    tail putchar
.L0_5:
    mv s3, a0
    j .L0_4
.size print_unsigned, . - print_unsigned

.balign 4
.type count, %function
count:
    addi sp, sp, -64
    sd s0, 0(sp)
    sd s1, 8(sp)
    sd s2, 16(sp)
    sd s3, 24(sp)
    sd s4, 32(sp)
    sd s5, 40(sp)
    sd ra, 48(sp)
    bne a1, a0, .L1_1
    li a0, 1
    ld s0, 0(sp)
    ld s1, 8(sp)
    ld s2, 16(sp)
    ld s3, 24(sp)
    ld s4, 32(sp)
    ld s5, 40(sp)
    ld ra, 48(sp)
    addi sp, sp, 64
    ret
.L1_1:
    or a5, a1, a2
    or a7, a5, a3
    xori t1, a7, -1
    and s1, t1, a0
    mv a4, a0
    beq s1, zero, .L1_5
    li a0, 0
    mv s5, a0
.L1_2:
    sub a0, zero, s1
    and a0, a0, s1
    xor s1, s1, a0
    mv s0, a1
    or a1, a0, s0
    mv s2, a2
    or a2, a0, s2
    slli a2, a2, 1
    mv s3, a3
    or a0, a0, s3
    srli a3, a0, 1
    mv s4, a4
    beq a1, s4, .L1_6
    mv a0, s4
    call count
    mv a1, s5
.L1_3:
    add a1, a1, a0
    mv s5, a1
    beq s1, zero, .L1_7
    mv a1, s0
    mv a2, s2
    mv a3, s3
    mv a4, s4
    j .L1_2
.L1_4:
    ld s0, 0(sp)
    ld s1, 8(sp)
    ld s2, 16(sp)
    ld s3, 24(sp)
    ld s4, 32(sp)
    ld s5, 40(sp)
    ld ra, 48(sp)
    addi sp, sp, 64
    ret
.L1_5:
    li a0, 0
    j .L1_4
.L1_6:
    li a0, 1
    mv a1, s5
    j .L1_3
.L1_7:
    mv a0, s5
    j .L1_4
.size count, . - count

.balign 4
.type main, %function
main:
    addi sp, sp, -32
    sd s0, 0(sp)
    sd s1, 8(sp)
    sd ra, 16(sp)
    li s0, 4
.L2_1:
    mv a0, s0
    call print_unsigned
    lla s1, string.0
    li t0, 32
.L2_2:
    andi a0, t0, 255
    call putchar
    lb t0, 1(s1)
    addi s1, s1, 1
    andi a0, t0, 255
    bne a0, zero, .L2_2
    li a0, 1
    sll a0, a0, s0
    addi a0, a0, -1
    beq a0, zero, .L2_5
    li a1, 0
    li a2, 0
    li a3, 0
    call count
    bge a0, zero, .L2_6
    mv s1, a0
    li a0, 45
    call putchar
    mv a0, s1
    sub a0, zero, a0
.L2_3:
    call print_unsigned
    lla s1, string.1
    li a0, 10
.L2_4:
    andi a0, a0, 255
    call putchar
    lb a0, 1(s1)
    addi s1, s1, 1
    andi a1, a0, 255
    bne a1, zero, .L2_4
    addi s0, s0, 1
    li t0, 10
    blt s0, t0, .L2_1
    li a0, 0
    ld s0, 0(sp)
    ld s1, 8(sp)
    ld ra, 16(sp)
    addi sp, sp, 32
    ret
.L2_5:
    li a0, 1
    j .L2_3
.L2_6:
    mv s1, a0
    j .L2_3
.size main, . - main

.section .rodata
string.0:
    .ascii " queens: "
    .byte 0
string.1:
    .byte 10, 0

.section .note.GNU-stack, "", %progbits
