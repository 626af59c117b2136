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
    li t2, 10
    bltu a0, t2, .L0_6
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
    addi sp, sp, -32
    sw s0, 0(sp)
    sw s1, 4(sp)
    sw s2, 8(sp)
    sw s3, 12(sp)
    sw s4, 16(sp)
    sw s5, 20(sp)
    sw ra, 24(sp)
    bne a1, a0, .L1_1
    li a0, 1
    lw s0, 0(sp)
    lw s1, 4(sp)
    lw s2, 8(sp)
    lw s3, 12(sp)
    lw s4, 16(sp)
    lw s5, 20(sp)
    lw ra, 24(sp)
    addi sp, sp, 32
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
    lw s0, 0(sp)
    lw s1, 4(sp)
    lw s2, 8(sp)
    lw s3, 12(sp)
    lw s4, 16(sp)
    lw s5, 20(sp)
    lw ra, 24(sp)
    addi sp, sp, 32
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
    addi sp, sp, -16
    sw s0, 0(sp)
    sw s1, 4(sp)
    sw s4, 8(sp)
    sw ra, 12(sp)
    li s0, 4
.L2_1:
    bge s0, zero, .L2_6
    li a0, 45
    call putchar
    sub a0, zero, s0
.L2_2:
    call print_unsigned
    la s4, string.0
    li a0, 32
.L2_3:
    andi a0, a0, 255
    call putchar
    lb a0, 1(s4)
    addi s4, s4, 1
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
    andi t1, a0, 255
    bne t1, zero, .L2_5
    addi s0, s0, 1
    li a0, 10
    blt s0, a0, .L2_1
    li a0, 0
    lw s0, 0(sp)
    lw s1, 4(sp)
    lw s4, 8(sp)
    lw ra, 12(sp)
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
    li a3, 1
.L3_1:
    bge zero, a1, .L3_8
    add a1, a1, a1
    add a3, a3, a3
    bgeu a1, a0, .L3_9
    mv a4, a0
    j .L3_1
.L3_2:
    beq a3, zero, .L3_10
    li a0, 0
    mv a5, a0
    mv a0, a4
.L3_3:
    bltu a0, a1, .L3_11
    sub a0, a0, a1
    mv a4, a0
    mv a0, a5
    or a0, a0, a3
.L3_4:
    srli a1, a1, 1
    srli a3, a3, 1
    beq a3, zero, .L3_5
    mv a5, a0
    mv a0, a4
    j .L3_3
.L3_5:
    beq a2, zero, .L3_6
    mv a0, a4
    ret
.L3_6:
    ret
.L3_7:
    li a3, 1
    mv a4, a0
    j .L3_2
.L3_8:
    mv a4, a0
    j .L3_2
.L3_9:
    mv a4, a0
    j .L3_2
.L3_10:
    li a0, 0
    j .L3_5
.L3_11:
    mv a4, a0
    mv a0, a5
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
