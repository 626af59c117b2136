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
.type add, %function
add:
    add a0, a0, a1
    ret
.size add, . - add

.balign 4
.type subtract, %function
subtract:
    sub a0, a0, a1
    ret
.size subtract, . - subtract

.balign 4
.type multiply, %function
multiply:
    addi sp, sp, -16
    sw ra, 0(sp)
    call routine.0.multiply
    lw ra, 0(sp)
    addi sp, sp, 16
    ret
.size multiply, . - multiply

.balign 4
.type divide, %function
divide:
    addi sp, sp, -16
    sw ra, 0(sp)
    bne a1, zero, .L4_2
    la t2, problem
    lw t2, 0(t2)
    bne t2, zero, .L4_1
    la t3, problem
    la t5, string.0
    sw t5, 0(t3)
.L4_1:
    li a0, 0
    lw ra, 0(sp)
    addi sp, sp, 16
    ret
.L4_2:
    li a2, 0
    call routine.1.divide_signed
    lw ra, 0(sp)
    addi sp, sp, 16
    ret
.size divide, . - divide

.balign 4
.type remainder, %function
remainder:
    addi sp, sp, -16
    sw s0, 0(sp)
    sw s3, 4(sp)
    sw ra, 8(sp)
    mv a3, a0
    bne a1, zero, .L5_1
    mv s3, a1
    la a0, problem
    lw a0, 0(a0)
    bne a0, zero, .L5_3
    la a0, problem
    la a1, string.0
    sw a1, 0(a0)
    li a0, 0
    mv a1, s3
    mv s0, a3
    j .L5_2
.L5_1:
    mv s3, a1
    li a2, 0
    mv s0, a3
    mv a0, s0
    call routine.1.divide_signed
    mv a1, s3
.L5_2:
    call routine.0.multiply
    sub a0, s0, a0
    lw s0, 0(sp)
    lw s3, 4(sp)
    lw ra, 8(sp)
    addi sp, sp, 16
    ret
.L5_3:
    li a0, 0
    mv a1, s3
    mv s0, a3
    j .L5_2
.size remainder, . - remainder

.balign 4
.type power, %function
power:
    addi sp, sp, -16
    sw s0, 0(sp)
    sw s1, 4(sp)
    sw s7, 8(sp)
    sw ra, 12(sp)
    bge a1, zero, .L6_2
    la a0, problem
    lw a0, 0(a0)
    bne a0, zero, .L6_1
    la a0, problem
    la a1, string.1
    sw a1, 0(a0)
.L6_1:
    li a0, 0
    lw s0, 0(sp)
    lw s1, 4(sp)
    lw s7, 8(sp)
    lw ra, 12(sp)
    addi sp, sp, 16
    ret
.L6_2:
    beq a1, zero, .L6_6
    li t5, 1
    mv s7, t5
    mv s0, a1
    mv s1, a0
.L6_3:
    andi a0, s0, 1
    beq a0, zero, .L6_7
    mv a0, s7
    mv a1, s1
    call routine.0.multiply
    mv a1, s1
    mv s7, a0
.L6_4:
    mv a0, a1
    call routine.0.multiply
    srai s0, s0, 1
    beq s0, zero, .L6_8
    mv s1, a0
    j .L6_3
.L6_5:
    lw s0, 0(sp)
    lw s1, 4(sp)
    lw s7, 8(sp)
    lw ra, 12(sp)
    addi sp, sp, 16
    ret
.L6_6:
    li t5, 1
    mv a0, t5
    j .L6_5
.L6_7:
    mv a1, s1
    j .L6_4
.L6_8:
    mv a0, s7
    j .L6_5
.size power, . - power

.balign 4
.type operand, %function
operand:
    addi sp, sp, -16
    sw ra, 0(sp)
    la a0, cursor
    lw t1, 0(a0)
    lb t0, 0(t1)
    andi a0, t0, 255
    li a1, 32
    bne a0, a1, .L7_2
    li a0, 32
    la a1, cursor
.L7_1:
    addi t1, t1, 1
    sw t1, 0(a1)
    lb t0, 0(t1)
    andi a2, t0, 255
    beq a2, a0, .L7_1
.L7_2:
    xori a0, t0, 45
    andi a0, a0, 255
    sltiu a0, a0, 1
    add a7, t1, a0
    la a0, cursor
    sw a7, 0(a0)
    andi a0, t0, 255
    li a1, 45
    bne a0, a1, .L7_3
    li a0, 3
    call expression
    sub a0, zero, a0
    lw ra, 0(sp)
    addi sp, sp, 16
    ret
.L7_3:
    lb a1, 0(a7)
    andi a0, a1, 255
    li a2, 32
    bne a0, a2, .L7_5
    li a0, 32
    la a2, cursor
.L7_4:
    addi a7, a7, 1
    sw a7, 0(a2)
    lb a1, 0(a7)
    andi a3, a1, 255
    beq a3, a0, .L7_4
.L7_5:
    xori a0, a1, 40
    andi a0, a0, 255
    sltiu a0, a0, 1
    add a0, a7, a0
    la a2, cursor
    sw a0, 0(a2)
    andi a1, a1, 255
    li a2, 40
    bne a1, a2, .L7_8
    li a0, 1
    call expression
    la a1, cursor
    lw a1, 0(a1)
    lb a2, 0(a1)
    andi a3, a2, 255
    li a4, 32
    bne a3, a4, .L7_7
    li a3, 32
    la a4, cursor
.L7_6:
    addi a1, a1, 1
    sw a1, 0(a4)
    lb a2, 0(a1)
    andi a5, a2, 255
    beq a5, a3, .L7_6
.L7_7:
    xori a3, a2, 41
    andi a3, a3, 255
    sltiu a3, a3, 1
    add a1, a1, a3
    la a3, cursor
    sw a1, 0(a3)
    andi a1, a2, 255
    li a2, 41
    beq a1, a2, .L7_29
    la a1, problem
    lw a1, 0(a1)
    bne a1, zero, .L7_29
    la a1, problem
    la a2, string.5
    sw a2, 0(a1)
    j .L7_29
.L7_8:
    lb a2, 0(a0)
    andi a1, a2, 255
    li a3, 32
    bne a1, a3, .L7_10
    li a1, 32
    la a3, cursor
.L7_9:
    addi a0, a0, 1
    sw a0, 0(a3)
    lb a2, 0(a0)
    andi a4, a2, 255
    beq a4, a1, .L7_9
.L7_10:
    addi a0, a2, -48
    andi a0, a0, 255
    li a1, 10
    bgeu a0, a1, .L7_12
    la a0, cursor
    lw a1, 0(a0)
    lb a0, 0(a1)
    addi a3, a0, -48
    andi a0, a3, 255
    li a2, 10
    bgeu a0, a2, .L7_30
    li a2, 10
    la a4, cursor
    li a0, 0
.L7_11:
    slli a5, a0, 1
    slli a0, a0, 3
    add a0, a5, a0
    andi a3, a3, 255
    add a0, a0, a3
    addi a1, a1, 1
    sw a1, 0(a4)
    lb a3, 0(a1)
    addi a3, a3, -48
    andi a5, a3, 255
    bltu a5, a2, .L7_11
    j .L7_29
.L7_12:
    la a0, cursor
    lw a0, 0(a0)
    lbu a1, 0(a0)
    li a2, 32
    bne a1, a2, .L7_14
    li a1, 32
    la a2, cursor
.L7_13:
    addi a0, a0, 1
    sw a0, 0(a2)
    lbu a3, 0(a0)
    beq a3, a1, .L7_13
.L7_14:
    la a1, cursor
    lw a6, 0(a1)
    lb a1, 0(a6)
    ori a1, a1, 32
    addi a1, a1, -97
    andi a1, a1, 255
    li a2, 26
    bgeu a1, a2, .L7_16
    li a1, 26
    la a2, cursor
.L7_15:
    addi a6, a6, 1
    sw a6, 0(a2)
    lb a4, 0(a6)
    ori a4, a4, 32
    addi a4, a4, -97
    andi a3, a4, 255
    bltu a3, a1, .L7_15
.L7_16:
    sub a3, a6, a0
    li a5, 15
    bge a5, a3, .L7_17
    la a7, problem
    lw a7, 0(a7)
    bne a7, zero, .L7_31
    la a7, problem
    la t1, string.4
    sw t1, 0(a7)
    li a1, 5381
    li a3, 0
    li a0, 0
    j .L7_19
.L7_17:
    sub a6, a6, a3
    slt a0, zero, a3
    bge zero, a3, .L7_32
    li a1, 5381
    li a7, 0
.L7_18:
    slli t5, a1, 5
    add t3, t5, a1
    add a1, a7, a6
    lbu a1, 0(a1)
    xor a1, t3, a1
    addi a7, a7, 1
    blt a7, a3, .L7_18
.L7_19:
    andi a2, a1, 63
    slli t4, a2, 2
    slli a4, a2, 4
    add t4, t4, a4
    la a4, variables
    add t5, t4, a4
    lbu t5, 15(t5)
    beq t5, zero, .L7_24
.L7_20:
    beq a0, zero, .L7_22
    slli a4, a2, 2
    slli a5, a2, 4
    add a4, a4, a5
    la a5, variables
    add a4, a4, a5
    li t1, 0
.L7_21:
    add a5, t1, a4
    add a7, t1, a6
    lbu a5, 0(a5)
    lbu a7, 0(a7)
    bne a5, a7, .L7_23
    addi t1, t1, 1
    blt t1, a3, .L7_21
.L7_22:
    slli a4, a2, 2
    slli a5, a2, 4
    add a4, a4, a5
    la a5, variables
    add a4, a4, a5
    lbu a4, 15(a4)
    beq a4, a3, .L7_24
.L7_23:
    addi a1, a1, 1
    andi a2, a1, 63
    slli a4, a2, 2
    slli a5, a2, 4
    add a4, a4, a5
    la a5, variables
    add a4, a4, a5
    lbu a4, 15(a4)
    bne a4, zero, .L7_20
.L7_24:
    bne a3, zero, .L7_26
    la a0, problem
    lw a0, 0(a0)
    bne a0, zero, .L7_25
    la a0, problem
    la a1, string.6
    sw a1, 0(a0)
.L7_25:
    li a0, 0
    lw ra, 0(sp)
    addi sp, sp, 16
    ret
.L7_26:
    slli a0, a2, 2
    slli a1, a2, 4
    add a0, a0, a1
    la a1, variables
    add a0, a0, a1
    lbu a1, 15(a0)
    bne a1, zero, .L7_28
    la a0, problem
    lw a0, 0(a0)
    bne a0, zero, .L7_27
    la a0, problem
    la a1, string.7
    sw a1, 0(a0)
.L7_27:
    li a0, 0
    lw ra, 0(sp)
    addi sp, sp, 16
    ret
.L7_28:
    lw a0, 16(a0)
.L7_29:
    lw ra, 0(sp)
    addi sp, sp, 16
    ret
.L7_30:
    li a0, 0
    j .L7_29
.L7_31:
    li a1, 5381
    li a3, 0
    li a0, 0
    j .L7_19
.L7_32:
    li a1, 5381
    j .L7_19
.size operand, . - operand

.balign 4
.type expression, %function
expression:
    addi sp, sp, -32
    sw s0, 0(sp)
    sw s1, 4(sp)
    sw s2, 8(sp)
    sw s3, 12(sp)
    sw s4, 16(sp)
    sw s5, 20(sp)
    sw ra, 24(sp)
    mv s0, a0
    call operand
    la a1, cursor
    lw a1, 0(a1)
    lb a2, 0(a1)
    andi a3, a2, 255
    li a4, 32
    bne a3, a4, .L8_2
    li a3, 32
    la a4, cursor
.L8_1:
    addi a5, a1, 1
    sw a5, 0(a4)
    lb a2, 1(a1)
    andi a1, a2, 255
    bne a1, a3, .L8_2
    mv a1, a5
    j .L8_1
.L8_2:
    li a3, 6
    la a4, operators
    li a5, 0
.L8_3:
    slli a6, a5, 3
    add a1, a6, a4
    lbu a6, 0(a1)
    andi a7, a2, 255
    beq a6, a7, .L8_4
    addi a5, a5, 1
    blt a5, a3, .L8_3
    li a1, 0
.L8_4:
    beq a1, zero, .L8_20
    mv s3, a0
.L8_5:
    lbu a4, 1(a1)
    mv s2, s0
    andi a6, s2, 255
    bltu a4, a6, .L8_21
    la a7, cursor
    lw a7, 0(a7)
    addi a7, a7, 1
    la t0, cursor
    sw a7, 0(t0)
    lw s0, 4(a1)
    lb s1, 2(a1)
    call operand
    mv s4, a0
    la t2, cursor
    lw a5, 0(t2)
    lb a2, 0(a5)
    andi t3, a2, 255
    li t5, 32
    bne t3, t5, .L8_7
    li t2, 32
    la t5, cursor
.L8_6:
    addi t3, a5, 1
    sw t3, 0(t5)
    lb a2, 1(a5)
    andi a1, a2, 255
    bne a1, t2, .L8_7
    mv a5, t3
    j .L8_6
.L8_7:
    li t0, 6
    la a3, operators
    li t3, 0
.L8_8:
    slli a1, t3, 3
    add a1, a1, a3
    lbu a4, 0(a1)
    andi a5, a2, 255
    beq a4, a5, .L8_9
    addi t3, t3, 1
    blt t3, t0, .L8_8
    li a1, 0
.L8_9:
    beq a1, zero, .L8_22
.L8_10:
    lbu a2, 1(a1)
    andi a3, s1, 255
    bltu a2, a3, .L8_23
    la a2, cursor
    lw a2, 0(a2)
    addi a2, a2, 1
    la a3, cursor
    sw a2, 0(a3)
    lw s5, 4(a1)
    lbu a0, 2(a1)
    call expression
    mv a1, a0
    mv a0, s4
    jalr s5
    la a1, cursor
    lw a1, 0(a1)
    lb t2, 0(a1)
    andi a2, t2, 255
    li a3, 32
    bne a2, a3, .L8_12
    li a2, 32
    la a3, cursor
.L8_11:
    addi a4, a1, 1
    sw a4, 0(a3)
    lb t2, 1(a1)
    andi a1, t2, 255
    bne a1, a2, .L8_12
    mv a1, a4
    j .L8_11
.L8_12:
    li a2, 6
    la a3, operators
    li a4, 0
.L8_13:
    slli a1, a4, 3
    add a1, a1, a3
    lbu a5, 0(a1)
    andi a6, t2, 255
    beq a5, a6, .L8_14
    addi a4, a4, 1
    blt a4, a2, .L8_13
    li a1, 0
.L8_14:
    beq a1, zero, .L8_24
    mv s4, a0
    j .L8_10
.L8_15:
    jalr s0
    la a1, cursor
    lw a1, 0(a1)
    lb a2, 0(a1)
    andi a3, a2, 255
    li a4, 32
    bne a3, a4, .L8_17
    li a3, 32
    la a4, cursor
.L8_16:
    addi a5, a1, 1
    sw a5, 0(a4)
    lb a2, 1(a1)
    andi a1, a2, 255
    bne a1, a3, .L8_17
    mv a1, a5
    j .L8_16
.L8_17:
    li a3, 6
    la a4, operators
    li a5, 0
.L8_18:
    slli a1, a5, 3
    add a1, a1, a4
    lbu a6, 0(a1)
    andi a7, a2, 255
    beq a6, a7, .L8_19
    addi a5, a5, 1
    blt a5, a3, .L8_18
    li a1, 0
.L8_19:
    beq a1, zero, .L8_20
    mv s0, s2
    mv s3, a0
    j .L8_5
.L8_20:
    lw s0, 0(sp)
    lw s1, 4(sp)
    lw s2, 8(sp)
    lw s3, 12(sp)
    lw s4, 16(sp)
    lw s5, 20(sp)
    lw ra, 24(sp)
    addi sp, sp, 32
    ret
.L8_21:
    mv a0, s3
    j .L8_20
.L8_22:
    mv a0, s3
    mv a1, s4
    j .L8_15
.L8_23:
    mv a0, s3
    mv a1, s4
    j .L8_15
.L8_24:
    mv a1, a0
    mv a0, s3
    j .L8_15
.size expression, . - expression

.balign 4
.type main, %function
main:
    addi sp, sp, -16
    sw s0, 0(sp)
    sw s1, 4(sp)
    sw s2, 8(sp)
    sw ra, 12(sp)
.L9_1:
    call getchar
    slli a1, a0, 16
    srli a1, a1, 16
    li a2, 10
    beq a1, a2, .L9_38
    li s0, 0
.L9_2:
    slli a1, a0, 16
    srli a1, a1, 16
    li a2, 65535
    beq a1, a2, .L9_5
    li a1, 127
    bne s0, a1, .L9_3
    la a0, problem
    lw a0, 0(a0)
    bne a0, zero, .L9_4
    la a0, problem
    la a1, string.3
    sw a1, 0(a0)
    j .L9_4
.L9_3:
    la a1, line
    add a1, a1, s0
    sb a0, 0(a1)
    addi s0, s0, 1
.L9_4:
    call getchar
    slli a1, a0, 16
    srli a1, a1, 16
    li a2, 10
    bne a1, a2, .L9_2
.L9_5:
    la a1, line
    add a1, a1, s0
    sb zero, 0(a1)
    la a1, cursor
    la a2, line
    sw a2, 0(a1)
    blt zero, s0, .L9_6
    slli a0, a0, 16
    srli a0, a0, 16
    li a1, 65535
    beq a0, a1, .L9_37
.L9_6:
    la a0, line
    lbu a0, 0(a0)
    li a1, 32
    bne a0, a1, .L9_39
    li a0, 32
    la a2, cursor
    la a1, line
.L9_7:
    addi a1, a1, 1
    sw a1, 0(a2)
    lbu a3, 0(a1)
    beq a3, a0, .L9_7
.L9_8:
    la a0, cursor
    lw s1, 0(a0)
    lb a2, 0(s1)
    ori a2, a2, 32
    addi a2, a2, -97
    andi a2, a2, 255
    li a3, 26
    bgeu a2, a3, .L9_10
    li a2, 26
    la a3, cursor
.L9_9:
    addi s1, s1, 1
    sw s1, 0(a3)
    lb a4, 0(s1)
    ori a4, a4, 32
    addi a4, a4, -97
    andi a4, a4, 255
    bltu a4, a2, .L9_9
.L9_10:
    sub s0, s1, a1
    li a1, 15
    bge a1, s0, .L9_11
    la a1, problem
    lw a1, 0(a1)
    bne a1, zero, .L9_14
    la a2, problem
    la a4, string.4
    sw a4, 0(a2)
    j .L9_14
.L9_11:
    sub s1, s1, s0
    beq s0, zero, .L9_14
    la a7, cursor
    lw a1, 0(a7)
    lb a2, 0(a1)
    andi t0, a2, 255
    li t2, 32
    bne t0, t2, .L9_13
    li a7, 32
    la t1, cursor
.L9_12:
    addi a1, a1, 1
    sw a1, 0(t1)
    lb a2, 0(a1)
    andi t4, a2, 255
    beq t4, a7, .L9_12
.L9_13:
    xori t5, a2, 61
    andi t5, t5, 255
    sltiu t5, t5, 1
    add t4, a1, t5
    la t5, cursor
    sw t4, 0(t5)
    andi t3, a2, 255
    li t5, 61
    beq t3, t5, .L9_15
.L9_14:
    la t4, cursor
    la a1, line
    sw a1, 0(t4)
    li s0, 0
.L9_15:
    li a0, 1
    call expression
    mv s2, a0
    la a0, cursor
    lw t3, 0(a0)
    lb a6, 0(t3)
    andi a1, a6, 255
    li a0, 32
    bne a1, a0, .L9_17
    li a1, 32
    la a2, cursor
.L9_16:
    addi t3, t3, 1
    sw t3, 0(a2)
    lb a6, 0(t3)
    andi a0, a6, 255
    beq a0, a1, .L9_16
.L9_17:
    andi a0, a6, 255
    beq a0, zero, .L9_18
    la a0, problem
    lw a0, 0(a0)
    bne a0, zero, .L9_27
    la a0, problem
    la a1, string.8
    sw a1, 0(a0)
    j .L9_27
.L9_18:
    bge zero, s0, .L9_27
    la a0, problem
    lw a0, 0(a0)
    bne a0, zero, .L9_27
    li a1, 5381
    li a2, 0
.L9_19:
    slli a0, a1, 5
    add a1, a0, a1
    add a0, a2, s1
    lbu a0, 0(a0)
    xor a1, a1, a0
    addi a2, a2, 1
    blt a2, s0, .L9_19
    andi a2, a1, 63
    slli a3, a2, 2
    slli a0, a2, 4
    add a3, a3, a0
    la a0, variables
    add a0, a3, a0
    lbu a0, 15(a0)
    beq a0, zero, .L9_23
.L9_20:
    slli a3, a2, 2
    slli a0, a2, 4
    add a3, a3, a0
    la a0, variables
    add a3, a3, a0
    li a4, 0
.L9_21:
    add a5, a4, a3
    add a6, a4, s1
    lbu a5, 0(a5)
    lbu a0, 0(a6)
    bne a5, a0, .L9_22
    addi a4, a4, 1
    blt a4, s0, .L9_21
    lbu a0, 15(a3)
    beq a0, s0, .L9_23
.L9_22:
    addi a1, a1, 1
    andi a2, a1, 63
    slli a3, a2, 2
    slli a0, a2, 4
    add a3, a3, a0
    la a0, variables
    add a0, a3, a0
    lbu a0, 15(a0)
    bne a0, zero, .L9_20
.L9_23:
    slli a1, a2, 2
    slli a0, a2, 4
    add a1, a1, a0
    la a0, variables
    add a1, a1, a0
    lbu a0, 15(a1)
    bne a0, zero, .L9_40
    la a0, variable_count
    lw a2, 0(a0)
    li a0, 63
    bne a2, a0, .L9_24
    la a0, problem
    lw a0, 0(a0)
    bne a0, zero, .L9_27
    la a0, problem
    la a1, string.2
    sw a1, 0(a0)
    j .L9_27
.L9_24:
    addi a2, a2, 1
    la a0, variable_count
    sw a2, 0(a0)
    li a2, 0
.L9_25:
    add a3, a2, a1
    add a0, a2, s1
    lb a0, 0(a0)
    sb a0, 0(a3)
    addi a2, a2, 1
    blt a2, s0, .L9_25
    sb s0, 15(a1)
    mv a0, s2
.L9_26:
    sw a0, 16(a1)
    mv s2, a0
.L9_27:
    la a0, line
    lb a0, 0(a0)
    andi a1, a0, 255
    beq a1, zero, .L9_29
    la s0, line
.L9_28:
    andi a0, a0, 255
    call putchar
    addi s0, s0, 1
    lb a0, 0(s0)
    andi a1, a0, 255
    bne a1, zero, .L9_28
.L9_29:
    la a0, problem
    lw a0, 0(a0)
    beq a0, zero, .L9_32
    la s0, string.9
    li a0, 32
.L9_30:
    andi a0, a0, 255
    call putchar
    addi s0, s0, 1
    lb a0, 0(s0)
    andi a1, a0, 255
    bne a1, zero, .L9_30
    la a0, problem
    lw s0, 0(a0)
    lb a0, 0(s0)
    andi a1, a0, 255
    beq a1, zero, .L9_35
.L9_31:
    andi a0, a0, 255
    call putchar
    addi s0, s0, 1
    lb a0, 0(s0)
    andi a2, a0, 255
    bne a2, zero, .L9_31
    j .L9_35
.L9_32:
    la s0, string.10
    li a2, 32
.L9_33:
    andi a0, a2, 255
    call putchar
    addi s0, s0, 1
    lb a2, 0(s0)
    andi a5, a2, 255
    bne a5, zero, .L9_33
    mv a0, s2
    bge a0, zero, .L9_41
    li a0, 45
    call putchar
    mv a0, s2
    sub a0, zero, a0
    mv s2, a0
.L9_34:
    call print_unsigned
.L9_35:
    la s0, string.11
    li t0, 10
.L9_36:
    andi a0, t0, 255
    call putchar
    addi s0, s0, 1
    lb t0, 0(s0)
    andi t3, t0, 255
    bne t3, zero, .L9_36
    la t3, problem
    sw zero, 0(t3)
    j .L9_1
.L9_37:
    li a0, 0
    lw s0, 0(sp)
    lw s1, 4(sp)
    lw s2, 8(sp)
    lw ra, 12(sp)
    addi sp, sp, 16
    ret
.L9_38:
    li s0, 0
    j .L9_5
.L9_39:
    la a1, line
    j .L9_8
.L9_40:
    mv a0, s2
    j .L9_26
.L9_41:
    mv a0, s2
    j .L9_34
.size main, . - main

.balign 4
.type routine.1.divide, %function
routine.1.divide:
    bgeu a1, a0, .L10_7
    li t1, 1
.L10_1:
    bge zero, a1, .L10_8
    add a1, a1, a1
    add t1, t1, t1
    bgeu a1, a0, .L10_9
    mv a3, a0
    j .L10_1
.L10_2:
    beq t1, zero, .L10_10
    li a0, 0
    mv a4, a0
    mv a0, a3
.L10_3:
    bltu a0, a1, .L10_11
    sub a0, a0, a1
    mv a3, a0
    mv a0, a4
    or a0, a0, t1
.L10_4:
    srli a1, a1, 1
    srli t1, t1, 1
    beq t1, zero, .L10_5
    mv a4, a0
    mv a0, a3
    j .L10_3
.L10_5:
    beq a2, zero, .L10_6
    mv a0, a3
    ret
.L10_6:
    ret
.L10_7:
    li t1, 1
    mv a3, a0
    j .L10_2
.L10_8:
    mv a3, a0
    j .L10_2
.L10_9:
    mv a3, a0
    j .L10_2
.L10_10:
    li a0, 0
    j .L10_5
.L10_11:
    mv a3, a0
    mv a0, a4
    j .L10_4
.size routine.1.divide, . - routine.1.divide

.balign 4
.type routine.1.divide_signed, %function
routine.1.divide_signed:
    bne a2, zero, .L11_11
    xor a5, a0, a1
.L11_1:
    bge a0, zero, .L11_2
    sub a0, zero, a0
.L11_2:
    bge a1, zero, .L11_3
    sub a1, zero, a1
.L11_3:
    bgeu a1, a0, .L11_12
    li a3, 1
.L11_4:
    bge zero, a1, .L11_13
    add a1, a1, a1
    add a3, a3, a3
    bgeu a1, a0, .L11_14
    mv a4, a0
    j .L11_4
.L11_5:
    beq a3, zero, .L11_15
    li a0, 0
.L11_6:
    bltu a4, a1, .L11_7
    sub a4, a4, a1
    or a0, a0, a3
.L11_7:
    srli a1, a1, 1
    srli a3, a3, 1
    bne a3, zero, .L11_6
.L11_8:
    beq a2, zero, .L11_9
    mv a0, a4
.L11_9:
    bge a5, zero, .L11_10
    sub a0, zero, a0
    ret
.L11_10:
    ret
.L11_11:
    mv a5, a0
    j .L11_1
.L11_12:
    li a3, 1
    mv a4, a0
    j .L11_5
.L11_13:
    mv a4, a0
    j .L11_5
.L11_14:
    mv a4, a0
    j .L11_5
.L11_15:
    li a0, 0
    j .L11_8
.size routine.1.divide_signed, . - routine.1.divide_signed

.balign 4
.type routine.0.multiply, %function
routine.0.multiply:
    mv a3, a0
    beq a1, zero, .L12_4
    li a0, 0
    mv a2, a0
.L12_1:
    andi a0, a1, 1
    beq a0, zero, .L12_5
    mv a0, a2
    mv a2, a3
    add a0, a0, a2
.L12_2:
    add a2, a2, a2
    srli a1, a1, 1
    beq a1, zero, .L12_3
    mv a3, a2
    mv a2, a0
    j .L12_1
.L12_3:
    ret
.L12_4:
    li a0, 0
    ret
.L12_5:
    mv a0, a2
    mv a2, a3
    j .L12_2
.size routine.0.multiply, . - routine.0.multiply

.section .rodata
string.0:
    .ascii "division by zero"
    .byte 0
string.1:
    .ascii "negative exponent"
    .byte 0
string.2:
    .ascii "too many variables"
    .byte 0
string.3:
    .ascii "the line is too long"
    .byte 0
string.4:
    .ascii "the name is too long"
    .byte 0
string.5:
    .ascii "a bracket is never closed"
    .byte 0
string.6:
    .ascii "expected a number"
    .byte 0
string.7:
    .ascii "unknown variable"
    .byte 0
string.8:
    .ascii "expected an operator"
    .byte 0
string.9:
    .ascii "  ! "
    .byte 0
string.10:
    .ascii "  -> "
    .byte 0
string.11:
    .byte 10, 0

.section .data.rel.ro, "aw"
.balign 4
operators:
    .byte 43, 1, 2
    .zero 1
    .dc.a add
    .byte 45, 1, 2
    .zero 1
    .dc.a subtract
    .byte 42, 2, 3
    .zero 1
    .dc.a multiply
    .byte 47, 2, 3
    .zero 1
    .dc.a divide
    .byte 37, 2, 3
    .zero 1
    .dc.a remainder
    .byte 94, 3, 3
    .zero 1
    .dc.a power

.section .bss
.balign 4
problem:
    .zero 4
.balign 4
variables:
    .zero 1280
.balign 4
variable_count:
    .zero 4
.balign 4
line:
    .zero 128
.balign 4
cursor:
    .zero 4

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
.text
.weak getchar
getchar:
    addi sp, sp, -16
    li a0, 0
    mv a1, sp
    li a2, 1
    li a7, 63
    ecall
    mv a1, a0
    lbu a0, 0(sp)
    bgtz a1, 1f
    li a0, -1
1:  addi sp, sp, 16
    ret
