.globl main

.section .text
.balign 4
.type print_unsigned, %function
print_unsigned:
    addi sp, sp, -32
    sw s0, 4(sp)
    sw s1, 8(sp)
    sw s2, 12(sp)
    sw ra, 16(sp)
    mv s0, a0
    li a2, 10
    bltu s0, a2, .L0_4
    li a1, 10
    li a2, 0
    mv a0, s0
    call routine.1.divide
    mv s1, a0
    li t5, 10
    bltu s1, t5, .L0_3
    li a1, 10
    li a2, 0
    mv a0, s1
    call routine.1.divide
    mv s2, a0
    li a0, 10
    bltu s2, a0, .L0_2
    li a1, 10
    li a2, 0
    mv a0, s2
    call routine.1.divide
    li a1, 10
    bltu a0, a1, .L0_5
    sw a0, 0(sp)
    li a1, 10
    li a2, 0
    call routine.1.divide
    call print_unsigned
.L0_1:
    li a1, 10
    li a2, 1
    lw a0, 0(sp)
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
    lw s0, 4(sp)
    lw s1, 8(sp)
    lw s2, 12(sp)
    lw ra, 16(sp)
    addi sp, sp, 32
    ret
.L0_5:
    sw a0, 0(sp)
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
    mv s2, a0
    mv s3, a1
    mv s5, a2
    mv s4, a3
    bne s3, s2, .L1_1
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
    or t1, s3, s5
    or t3, t1, s4
    xori t5, t3, -1
    and s0, t5, s2
    beq s0, zero, .L1_5
    li s1, 0
.L1_2:
    sub a0, zero, s0
    and a0, a0, s0
    xor s0, s0, a0
    or a1, a0, s3
    or a2, a0, s5
    or a0, a0, s4
    beq a1, s2, .L1_6
    slli a2, a2, 1
    srli a3, a0, 1
    mv a0, s2
    call count
.L1_3:
    add s1, s1, a0
    bne s0, zero, .L1_2
.L1_4:
    mv a0, s1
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
    li s1, 0
    j .L1_4
.L1_6:
    li a0, 1
    j .L1_3
.size count, . - count

.balign 4
.type main, %function
main:
    addi sp, sp, -16
    sw s0, 0(sp)
    sw s1, 4(sp)
    sw ra, 8(sp)
    li s1, 4
.L2_1:
    blt s1, zero, .L2_6
    mv a0, s1
.L2_2:
    call print_unsigned
    la s0, string.0
    li a0, 32
.L2_3:
    andi a0, a0, 255
    call putchar
    lb a0, 1(s0)
    addi s0, s0, 1
    andi a1, a0, 255
    bne a1, zero, .L2_3
    li a0, 1
    sll a0, a0, s1
    addi a0, a0, -1
    bne a0, zero, .L2_7
    li s0, 1
.L2_4:
    mv a0, s0
    call print_unsigned
    la s0, string.1
    li a0, 10
.L2_5:
    andi a0, a0, 255
    call putchar
    lb a0, 1(s0)
    addi s0, s0, 1
    andi a2, a0, 255
    bne a2, zero, .L2_5
    addi s1, s1, 1
    li t0, 10
    blt s1, t0, .L2_1
    li a0, 0
    lw s0, 0(sp)
    lw s1, 4(sp)
    lw ra, 8(sp)
    addi sp, sp, 16
    ret
.L2_6:
    li a0, 45
    call putchar
    sub a0, zero, s1
    j .L2_2
.L2_7:
    li a1, 0
    li a2, 0
    li a3, 0
    call count
    mv s0, a0
    bge s0, zero, .L2_4
    li a0, 45
    call putchar
    sub s0, zero, s0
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
