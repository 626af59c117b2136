.globl main

.section .text
.balign 4
.type print_unsigned, %function
print_unsigned:
    addi sp, sp, -32
    sw s0, 0(sp)
    sw s1, 4(sp)
    sw s2, 8(sp)
    sw s3, 12(sp)
    sw ra, 16(sp)
    li a1, 10
    bltu a0, a1, .L0_5
    mv s0, a0
    li a1, 10
    li a2, 0
    call routine.1.divide
    li a1, 10
    bltu a0, a1, .L0_6
    mv s1, a0
    li a1, 10
    li a2, 0
    call routine.1.divide
    li a1, 10
    bltu a0, a1, .L0_7
    mv s2, a0
    li a1, 10
    li a2, 0
    call routine.1.divide
    li a1, 10
    bltu a0, a1, .L0_8
    mv s3, a0
    li a1, 10
    li a2, 0
    call routine.1.divide
    call print_unsigned
.L0_1:
    li a1, 10
    li a2, 1
    mv a0, s3
    call routine.1.divide
    addi a0, a0, 48
    call putchar
.L0_2:
    li a1, 10
    li a2, 1
    mv a0, s2
    call routine.1.divide
    addi a0, a0, 48
    call putchar
.L0_3:
    li a1, 10
    li a2, 1
    mv a0, s1
    call routine.1.divide
    addi a0, a0, 48
    call putchar
.L0_4:
    li a1, 10
    li a2, 1
    mv a0, s0
    call routine.1.divide
    addi a0, a0, 48
    call putchar
    lw s0, 0(sp)
    lw s1, 4(sp)
    lw s2, 8(sp)
    lw s3, 12(sp)
    lw ra, 16(sp)
    addi sp, sp, 32
    ret
.L0_5:
    mv s0, a0
    j .L0_4
.L0_6:
    mv s1, a0
    j .L0_3
.L0_7:
    mv s2, a0
    j .L0_2
.L0_8:
    mv s3, a0
    j .L0_1
.size print_unsigned, . - print_unsigned

.balign 4
.type count, %function
count:
    addi sp, sp, -96
    sw s0, 36(sp)
    sw s1, 40(sp)
    sw s2, 44(sp)
    sw s3, 48(sp)
    sw s4, 52(sp)
    sw s5, 56(sp)
    sw s6, 60(sp)
    sw s7, 64(sp)
    sw s8, 68(sp)
    sw s9, 72(sp)
    sw s10, 76(sp)
    sw s11, 80(sp)
    sw ra, 84(sp)
    bne a1, a0, .L1_1
    li a0, 1
    lw s0, 36(sp)
    lw s1, 40(sp)
    lw s2, 44(sp)
    lw s3, 48(sp)
    lw s4, 52(sp)
    lw s5, 56(sp)
    lw s6, 60(sp)
    lw s7, 64(sp)
    lw s8, 68(sp)
    lw s9, 72(sp)
    lw s10, 76(sp)
    lw s11, 80(sp)
    lw ra, 84(sp)
    addi sp, sp, 96
    ret
.L1_1:
    or a4, a1, a2
    sw a2, 24(sp)
    sw a1, 28(sp)
    or a1, a4, a3
    sw a3, 20(sp)
    xori a1, a1, -1
    and s7, a1, a0
    mv a2, a0
    beq s7, zero, .L1_11
    sw s7, 32(sp)
    li a0, 0
    sw a0, 0(sp)
.L1_2:
    sub a0, zero, s7
    and a0, a0, s7
    xor s7, s7, a0
    lw s1, 28(sp)
    sw s7, 32(sp)
    or s8, a0, s1
    lw s2, 24(sp)
    or a1, a0, s2
    slli s4, a1, 1
    lw s6, 20(sp)
    sw s4, 12(sp)
    or a0, a0, s6
    srli s5, a0, 1
    mv s3, a2
    sw s5, 8(sp)
    beq s8, s3, .L1_12
    lw s4, 12(sp)
    or a0, s8, s4
    lw s5, 8(sp)
    sw s8, 16(sp)
    or a0, a0, s5
    xori a0, a0, -1
    and s9, a0, s3
    beq s9, zero, .L1_13
    li a0, 0
    sw a0, 4(sp)
.L1_3:
    sub a0, zero, s9
    and a0, a0, s9
    xor s9, s9, a0
    lw s8, 16(sp)
    or s10, a0, s8
    lw s4, 12(sp)
    or a1, a0, s4
    slli s11, a1, 1
    lw s5, 8(sp)
    or a0, a0, s5
    srli s0, a0, 1
    beq s10, s3, .L1_14
    or a0, s10, s11
    or a0, a0, s0
    xori a0, a0, -1
    and s2, a0, s3
    beq s2, zero, .L1_15
    li s1, 0
.L1_4:
    sub a0, zero, s2
    and a0, a0, s2
    xor s2, s2, a0
    or s6, a0, s10
    or a1, a0, s11
    slli s4, a1, 1
    or a0, a0, s0
    srli s7, a0, 1
    beq s6, s3, .L1_16
    or a0, s6, s4
    or a0, a0, s7
    xori a0, a0, -1
    and s8, a0, s3
    beq s8, zero, .L1_17
    li s5, 0
.L1_5:
    sub a0, zero, s8
    and a0, a0, s8
    xor s8, s8, a0
    or a1, a0, s6
    or a2, a0, s4
    slli a2, a2, 1
    or a0, a0, s7
    srli a3, a0, 1
    beq a1, s3, .L1_18
    mv a0, s3
    call count
.L1_6:
    add s5, s5, a0
    bne s8, zero, .L1_5
.L1_7:
    add s1, s1, s5
    bne s2, zero, .L1_4
    lw a0, 4(sp)
.L1_8:
    add a0, a0, s1
    beq s9, zero, .L1_19
    sw a0, 4(sp)
    j .L1_3
.L1_9:
    add a1, a1, a0
    lw s7, 32(sp)
    sw a1, 0(sp)
    beq s7, zero, .L1_20
    mv a2, s3
    j .L1_2
.L1_10:
    lw s0, 36(sp)
    lw s1, 40(sp)
    lw s2, 44(sp)
    lw s3, 48(sp)
    lw s4, 52(sp)
    lw s5, 56(sp)
    lw s6, 60(sp)
    lw s7, 64(sp)
    lw s8, 68(sp)
    lw s9, 72(sp)
    lw s10, 76(sp)
    lw s11, 80(sp)
    lw ra, 84(sp)
    addi sp, sp, 96
    ret
.L1_11:
    li a0, 0
    j .L1_10
.L1_12:
    li a0, 1
    lw a1, 0(sp)
    j .L1_9
.L1_13:
    li a0, 0
    lw a1, 0(sp)
    j .L1_9
.L1_14:
    li s1, 1
    lw a0, 4(sp)
    j .L1_8
.L1_15:
    li s1, 0
    lw a0, 4(sp)
    j .L1_8
.L1_16:
    li s5, 1
    j .L1_7
.L1_17:
    li s5, 0
    j .L1_7
.L1_18:
    li a0, 1
    j .L1_6
.L1_19:
    lw a1, 0(sp)
    j .L1_9
.L1_20:
    lw a0, 0(sp)
    j .L1_10
.size count, . - count

.balign 4
.type main, %function
main:
    addi sp, sp, -16
    sw s0, 0(sp)
    sw s1, 4(sp)
    sw ra, 8(sp)
    li s0, 4
.L2_1:
    bge s0, zero, .L2_6
    li a0, 45
    call putchar
    sub a0, zero, s0
.L2_2:
    call print_unsigned
    la s1, string.0
    li a0, 32
.L2_3:
    andi a0, a0, 255
    call putchar
    lb a0, 1(s1)
    addi s1, s1, 1
    andi a1, a0, 255
    bne a1, zero, .L2_3
    li a0, 1
    sll a0, a0, s0
    addi a0, a0, -1
    beq a0, zero, .L2_7
    li a1, 0
    li a2, 0
    li a3, 0
    call count
    bge a0, zero, .L2_8
    mv s1, a0
    li a0, 45
    call putchar
    mv a0, s1
    sub a0, zero, a0
.L2_4:
    call print_unsigned
    la s1, string.1
    li a0, 10
.L2_5:
    andi a0, a0, 255
    call putchar
    lb a0, 1(s1)
    addi s1, s1, 1
    andi a1, a0, 255
    bne a1, zero, .L2_5
    addi s0, s0, 1
    li a0, 10
    blt s0, a0, .L2_1
    li a0, 0
    lw s0, 0(sp)
    lw s1, 4(sp)
    lw ra, 8(sp)
    addi sp, sp, 16
    ret
.L2_6:
    mv a0, s0
    j .L2_2
.L2_7:
    li a0, 1
    j .L2_4
.L2_8:
    mv s1, a0
    j .L2_4
.size main, . - main

.balign 4
.type routine.1.divide, %function
routine.1.divide:
    bgeu a1, a0, .L3_7
    li t1, 1
.L3_1:
    bge zero, a1, .L3_8
    add a1, a1, a1
    add t1, t1, t1
    bgeu a1, a0, .L3_9
    mv a3, a0
    j .L3_1
.L3_2:
    beq t1, zero, .L3_10
    li a0, 0
    mv a4, a0
    mv a0, a3
.L3_3:
    bltu a0, a1, .L3_11
    sub a0, a0, a1
    mv a3, a0
    mv a0, a4
    or a0, a0, t1
.L3_4:
    srli a1, a1, 1
    srli t1, t1, 1
    beq t1, zero, .L3_5
    mv a4, a0
    mv a0, a3
    j .L3_3
.L3_5:
    beq a2, zero, .L3_6
    mv a0, a3
    ret
.L3_6:
    ret
.L3_7:
    li t1, 1
    mv a3, a0
    j .L3_2
.L3_8:
    mv a3, a0
    j .L3_2
.L3_9:
    mv a3, a0
    j .L3_2
.L3_10:
    li a0, 0
    j .L3_5
.L3_11:
    mv a3, a0
    mv a0, a4
    j .L3_4
.size routine.1.divide, . - routine.1.divide

.section .rodata
string.0:
    .ascii " queens: "
    .byte 0
string.1:
    .byte 10, 0

.text
.globl _start
_start:
    .option push
    .option norelax
    la gp, __global_pointer$
    .option pop
    lw a0, 0(sp)
    addi a1, sp, 4
    call main
    li a7, 93
    ecall
.text
.weak putchar
putchar:
    addi sp, sp, -16
    sb a0, 0(sp)
    li a0, 1
    mv a1, sp
    li a2, 1
    li a7, 64
    ecall
    lbu a0, 0(sp)
    addi sp, sp, 16
    ret
