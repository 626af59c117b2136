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
    la a2, problem
    lw a4, 0(a2)
    bne a4, zero, .L4_1
    la t1, problem
    la t2, string.0
    sw t2, 0(t1)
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
    sw s1, 4(sp)
    sw ra, 8(sp)
    mv s0, a0
    mv s1, a1
    bne s1, zero, .L5_1
    la a4, problem
    lw a6, 0(a4)
    bne a6, zero, .L5_3
    la t5, problem
    la a0, string.0
    sw a0, 0(t5)
    li a0, 0
    j .L5_2
.L5_1:
    li a2, 0
    mv a0, s0
    mv a1, s1
    call routine.1.divide_signed
.L5_2:
    mv a1, s1
    call routine.0.multiply
    sub a0, s0, a0
    lw s0, 0(sp)
    lw s1, 4(sp)
    lw ra, 8(sp)
    addi sp, sp, 16
    ret
.L5_3:
    li a0, 0
    j .L5_2
.size remainder, . - remainder

.balign 4
.type power, %function
power:
    addi sp, sp, -16
    sw s0, 0(sp)
    sw s1, 4(sp)
    sw s2, 8(sp)
    sw ra, 12(sp)
    mv s2, a0
    mv s0, a1
    blt s0, zero, .L6_4
    beq s0, zero, .L6_6
    li s1, 1
.L6_1:
    andi a0, s0, 1
    beq a0, zero, .L6_2
    mv a0, s1
    mv a1, s2
    call routine.0.multiply
    mv s1, a0
.L6_2:
    mv a0, s2
    mv a1, s2
    call routine.0.multiply
    mv s2, a0
    srai s0, s0, 1
    bne s0, zero, .L6_1
.L6_3:
    mv a0, s1
    lw s0, 0(sp)
    lw s1, 4(sp)
    lw s2, 8(sp)
    lw ra, 12(sp)
    addi sp, sp, 16
    ret
.L6_4:
    la a0, problem
    lw a0, 0(a0)
    bne a0, zero, .L6_5
    la a0, problem
    la a1, string.1
    sw a1, 0(a0)
.L6_5:
    li a0, 0
    lw s0, 0(sp)
    lw s1, 4(sp)
    lw s2, 8(sp)
    lw ra, 12(sp)
    addi sp, sp, 16
    ret
.L6_6:
    li s1, 1
    j .L6_3
.size power, . - power

.balign 4
.type entry_for, %function
entry_for:
    bge zero, a1, .L7_8
    li a2, 5381
    li t5, 0
.L7_1:
    slli t3, a2, 5
    add a2, t3, a2
    add a3, t5, a0
    lbu a3, 0(a3)
    xor a2, a2, a3
    addi t5, t5, 1
    blt t5, a1, .L7_1
.L7_2:
    andi a3, a2, 63
    slli a4, a3, 2
    slli a5, a3, 4
    add a4, a4, a5
    la a5, variables
    add a4, a4, a5
    lbu a4, 15(a4)
    beq a4, zero, .L7_7
.L7_3:
    bge zero, a1, .L7_5
    slli a4, a3, 2
    slli a5, a3, 4
    add a4, a4, a5
    la a5, variables
    add a4, a4, a5
    li a5, 0
.L7_4:
    add a6, a5, a4
    add a7, a5, a0
    lbu a6, 0(a6)
    lbu a7, 0(a7)
    bne a6, a7, .L7_6
    addi a5, a5, 1
    blt a5, a1, .L7_4
.L7_5:
    slli a4, a3, 2
    slli a5, a3, 4
    add a4, a4, a5
    la a5, variables
    add a4, a4, a5
    lbu a4, 15(a4)
    beq a4, a1, .L7_7
.L7_6:
    addi a2, a2, 1
    andi a3, a2, 63
    slli a4, a3, 2
    slli a5, a3, 4
    add a4, a4, a5
    la a5, variables
    add a4, a4, a5
    lbu a4, 15(a4)
    bne a4, zero, .L7_3
.L7_7:
    slli a0, a3, 2
    slli a1, a3, 4
    add a0, a0, a1
    la a1, variables
    add a0, a0, a1
    ret
.L7_8:
    li a2, 5381
    j .L7_2
.size entry_for, . - entry_for

.balign 4
.type take_name, %function
take_name:
    la a1, cursor
    lw a7, 0(a1)
    lbu a5, 0(a7)
    li a6, 32
    bne a5, a6, .L8_2
    li t5, 32
    la t4, cursor
.L8_1:
    addi a0, a7, 1
    sw a0, 0(t4)
    lbu a1, 1(a7)
    bne a1, t5, .L8_7
    mv a7, a0
    j .L8_1
.L8_2:
    la a0, cursor
    lw a0, 0(a0)
    lb a1, 0(a0)
    ori a1, a1, 32
    addi a1, a1, -97
    andi a1, a1, 255
    li a2, 26
    bgeu a1, a2, .L8_4
    li a1, 26
    la a2, cursor
.L8_3:
    addi a3, a0, 1
    sw a3, 0(a2)
    lb a0, 1(a0)
    ori a0, a0, 32
    addi a0, a0, -97
    andi a0, a0, 255
    bgeu a0, a1, .L8_8
    mv a0, a3
    j .L8_3
.L8_4:
    sub a0, a0, a7
    li a1, 15
    bge a1, a0, .L8_6
    la a4, problem
    lw a6, 0(a4)
    bne a6, zero, .L8_5
    la t3, problem
    la t4, string.4
    sw t4, 0(t3)
.L8_5:
    li a0, 0
    ret
.L8_6:
    ret
.L8_7:
    mv a7, a0
    j .L8_2
.L8_8:
    mv a0, a3
    j .L8_4
.size take_name, . - take_name

.balign 4
.type operand, %function
operand:
    addi sp, sp, -16
    sw ra, 4(sp)
    la a1, cursor
    lw t0, 0(a1)
    lb a1, 0(t0)
    andi a6, a1, 255
    li a7, 32
    bne a6, a7, .L9_2
    li a0, 32
    la a2, cursor
.L9_1:
    addi a3, t0, 1
    sw a3, 0(a2)
    lb a1, 1(t0)
    andi a4, a1, 255
    bne a4, a0, .L9_18
    mv t0, a3
    j .L9_1
.L9_2:
    xori a0, a1, 45
    andi a0, a0, 255
    sltiu a0, a0, 1
    add a0, t0, a0
    la a2, cursor
    sw a0, 0(a2)
    andi a1, a1, 255
    li a2, 45
    beq a1, a2, .L9_17
    lb a1, 0(a0)
    andi a2, a1, 255
    li a3, 32
    bne a2, a3, .L9_4
    li a2, 32
    la a3, cursor
.L9_3:
    addi a4, a0, 1
    sw a4, 0(a3)
    lb a1, 1(a0)
    andi a5, a1, 255
    bne a5, a2, .L9_19
    mv a0, a4
    j .L9_3
.L9_4:
    xori t3, a1, 40
    andi t5, t3, 255
    sltiu a2, t5, 1
    add a0, a0, a2
    la a2, cursor
    sw a0, 0(a2)
    andi a1, a1, 255
    li a2, 40
    beq a1, a2, .L9_13
    lb a1, 0(a0)
    andi a2, a1, 255
    li a3, 32
    bne a2, a3, .L9_6
    li a2, 32
    la a3, cursor
.L9_5:
    addi t0, a0, 1
    sw t0, 0(a3)
    lb a1, 1(a0)
    andi t1, a1, 255
    bne t1, a2, .L9_6
    mv a0, t0
    j .L9_5
.L9_6:
    addi a0, a1, -48
    andi a0, a0, 255
    li a1, 10
    bgeu a0, a1, .L9_8
    la a0, cursor
    lw a1, 0(a0)
    lb a0, 0(a1)
    addi a4, a0, -48
    andi a0, a4, 255
    li a2, 10
    bgeu a0, a2, .L9_20
    li a2, 10
    la a3, cursor
    li a0, 0
.L9_7:
    slli a5, a0, 1
    slli a0, a0, 3
    add a0, a5, a0
    andi a4, a4, 255
    add a0, a0, a4
    addi a5, a1, 1
    sw a5, 0(a3)
    lb a1, 1(a1)
    addi a4, a1, -48
    andi a1, a4, 255
    bgeu a1, a2, .L9_16
    mv a1, a5
    j .L9_7
.L9_8:
    call take_name
    mv a1, a0
    la t2, cursor
    lw t4, 0(t2)
    sub a0, t4, a0
    sw a1, 0(sp)
    call entry_for
    lw a1, 0(sp)
    bne a1, zero, .L9_10
    la a0, problem
    lw a0, 0(a0)
    bne a0, zero, .L9_9
    la a0, problem
    la a1, string.6
    sw a1, 0(a0)
.L9_9:
    li a0, 0
    lw ra, 4(sp)
    addi sp, sp, 16
    ret
.L9_10:
    lbu a1, 15(a0)
    bne a1, zero, .L9_12
    la a0, problem
    lw a0, 0(a0)
    bne a0, zero, .L9_11
    la a0, problem
    la a1, string.7
    sw a1, 0(a0)
.L9_11:
    li a0, 0
    lw ra, 4(sp)
    addi sp, sp, 16
    ret
.L9_12:
    lw a0, 16(a0)
    j .L9_16
.L9_13:
    li a0, 1
    call expression
    la a1, cursor
    lw a2, 0(a1)
    lb a1, 0(a2)
    andi a3, a1, 255
    li a4, 32
    bne a3, a4, .L9_15
    li a3, 32
    la a4, cursor
.L9_14:
    addi a5, a2, 1
    sw a5, 0(a4)
    lb a1, 1(a2)
    andi a2, a1, 255
    bne a2, a3, .L9_21
    mv a2, a5
    j .L9_14
.L9_15:
    xori t0, a1, 41
    andi t2, t0, 255
    sltiu t4, t2, 1
    add a2, a2, t4
    la a3, cursor
    sw a2, 0(a3)
    andi a1, a1, 255
    li a2, 41
    beq a1, a2, .L9_16
    la a1, problem
    lw a1, 0(a1)
    bne a1, zero, .L9_16
    la a1, problem
    la a2, string.5
    sw a2, 0(a1)
.L9_16:
    lw ra, 4(sp)
    addi sp, sp, 16
    ret
.L9_17:
    li a0, 3
    call expression
    sub a0, zero, a0
    lw ra, 4(sp)
    addi sp, sp, 16
    ret
.L9_18:
    mv t0, a3
    j .L9_2
.L9_19:
    mv a0, a4
    j .L9_4
.L9_20:
    li a0, 0
    j .L9_16
.L9_21:
    mv a2, a5
    j .L9_15
.size operand, . - operand

.balign 4
.type expression, %function
expression:
    addi sp, sp, -16
    sw s0, 0(sp)
    sw s1, 4(sp)
    sw s2, 8(sp)
    sw ra, 12(sp)
    mv s2, a0
    call operand
    mv s0, a0
    la a4, cursor
    lw t3, 0(a4)
    lb a1, 0(t3)
    andi t1, a1, 255
    li t2, 32
    bne t1, t2, .L10_2
    li a0, 32
    la a2, cursor
.L10_1:
    addi a3, t3, 1
    sw a3, 0(a2)
    lb a1, 1(t3)
    andi a4, a1, 255
    bne a4, a0, .L10_2
    mv t3, a3
    j .L10_1
.L10_2:
    li a2, 6
    la a3, operators
    li a4, 0
.L10_3:
    slli a0, a4, 3
    add a0, a0, a3
    lbu a5, 0(a0)
    andi a6, a1, 255
    beq a5, a6, .L10_4
    addi a4, a4, 1
    blt a4, a2, .L10_3
    li a0, 0
.L10_4:
    beq a0, zero, .L10_10
.L10_5:
    lbu a1, 1(a0)
    andi a2, s2, 255
    bltu a1, a2, .L10_10
    la a5, cursor
    lw a7, 0(a5)
    addi t1, a7, 1
    la t3, cursor
    sw t1, 0(t3)
    lw s1, 4(a0)
    lbu a0, 2(a0)
    call expression
    mv a1, a0
    mv a0, s0
    jalr s1
    mv s0, a0
    la a0, cursor
    lw a0, 0(a0)
    lb a1, 0(a0)
    andi a2, a1, 255
    li a3, 32
    bne a2, a3, .L10_7
    li a2, 32
    la a3, cursor
.L10_6:
    addi a4, a0, 1
    sw a4, 0(a3)
    lb a1, 1(a0)
    andi a0, a1, 255
    bne a0, a2, .L10_7
    mv a0, a4
    j .L10_6
.L10_7:
    li a2, 6
    la a3, operators
    li a4, 0
.L10_8:
    slli a0, a4, 3
    add a0, a0, a3
    lbu a5, 0(a0)
    andi a6, a1, 255
    beq a5, a6, .L10_9
    addi a4, a4, 1
    blt a4, a2, .L10_8
    li a0, 0
.L10_9:
    bne a0, zero, .L10_5
.L10_10:
    mv a0, s0
    lw s0, 0(sp)
    lw s1, 4(sp)
    lw s2, 8(sp)
    lw ra, 12(sp)
    addi sp, sp, 16
    ret
.size expression, . - expression

.balign 4
.type main, %function
main:
    addi sp, sp, -32
    sw s0, 0(sp)
    sw s1, 4(sp)
    sw s2, 8(sp)
    sw s3, 12(sp)
    sw ra, 16(sp)
.L11_1:
    call getchar
    slli a4, a0, 16
    srli a4, a4, 16
    li a5, 10
    beq a4, a5, .L11_37
    li s0, 0
.L11_2:
    slli a1, a0, 16
    srli a1, a1, 16
    li a2, 65535
    beq a1, a2, .L11_5
    li a1, 127
    bne s0, a1, .L11_3
    la a0, problem
    lw a0, 0(a0)
    bne a0, zero, .L11_4
    la a0, problem
    la a1, string.3
    sw a1, 0(a0)
    j .L11_4
.L11_3:
    la a1, line
    add a1, a1, s0
    sb a0, 0(a1)
    addi s0, s0, 1
.L11_4:
    call getchar
    slli a1, a0, 16
    srli a1, a1, 16
    li a2, 10
    bne a1, a2, .L11_2
.L11_5:
    la a1, line
    add a1, a1, s0
    sb zero, 0(a1)
    la a1, cursor
    la a2, line
    sw a2, 0(a1)
    blt zero, s0, .L11_6
    slli a2, a0, 16
    srli a2, a2, 16
    li a3, 65535
    beq a2, a3, .L11_35
.L11_6:
    la a7, line
    lbu t2, 0(a7)
    li t3, 32
    beq t2, t3, .L11_7
    la a0, line
    j .L11_9
.L11_7:
    li a1, 32
    la a2, cursor
    la a0, line
.L11_8:
    addi a0, a0, 1
    sw a0, 0(a2)
    lbu a3, 0(a0)
    beq a3, a1, .L11_8
.L11_9:
    la a1, cursor
    lw s0, 0(a1)
    lb a1, 0(s0)
    ori a1, a1, 32
    addi a1, a1, -97
    andi a1, a1, 255
    li a2, 26
    bgeu a1, a2, .L11_11
    li a1, 26
    la a2, cursor
.L11_10:
    addi s0, s0, 1
    sw s0, 0(a2)
    lb a3, 0(s0)
    ori a3, a3, 32
    addi a3, a3, -97
    andi a3, a3, 255
    bltu a3, a1, .L11_10
.L11_11:
    sub s2, s0, a0
    li a5, 15
    bge a5, s2, .L11_12
    la t0, problem
    lw t2, 0(t0)
    bne t2, zero, .L11_15
    la a0, problem
    la a1, string.4
    sw a1, 0(a0)
    j .L11_15
.L11_12:
    sub s0, s0, s2
    beq s2, zero, .L11_15
    la a0, cursor
    lw a0, 0(a0)
    lb a1, 0(a0)
    andi a2, a1, 255
    li a3, 32
    bne a2, a3, .L11_14
    li a2, 32
    la a3, cursor
.L11_13:
    addi a0, a0, 1
    sw a0, 0(a3)
    lb a1, 0(a0)
    andi a4, a1, 255
    beq a4, a2, .L11_13
.L11_14:
    xori a2, a1, 61
    andi a2, a2, 255
    sltiu a2, a2, 1
    add a0, a0, a2
    la a2, cursor
    sw a0, 0(a2)
    andi a2, a1, 255
    li a3, 61
    beq a2, a3, .L11_16
.L11_15:
    la t1, cursor
    la t2, line
    sw t2, 0(t1)
    li s2, 0
.L11_16:
    li a0, 1
    call expression
    mv s1, a0
    la a0, cursor
    lw a0, 0(a0)
    lb a1, 0(a0)
    andi a2, a1, 255
    li a3, 32
    bne a2, a3, .L11_18
    li a2, 32
    la a3, cursor
.L11_17:
    addi a0, a0, 1
    sw a0, 0(a3)
    lb a1, 0(a0)
    andi a4, a1, 255
    beq a4, a2, .L11_17
.L11_18:
    andi a0, a1, 255
    beq a0, zero, .L11_19
    la a0, problem
    lw a0, 0(a0)
    bne a0, zero, .L11_25
    la a0, problem
    la a1, string.8
    sw a1, 0(a0)
    j .L11_25
.L11_19:
    slt s3, zero, s2
    bge zero, s2, .L11_25
    la a3, problem
    lw a5, 0(a3)
    bne a5, zero, .L11_25
    mv a0, s0
    mv a1, s2
    call entry_for
    lbu t4, 15(a0)
    bne t4, zero, .L11_24
    la a1, variable_count
    lw a1, 0(a1)
    li a2, 63
    bne a1, a2, .L11_20
    la a0, problem
    lw a0, 0(a0)
    bne a0, zero, .L11_25
    la a0, problem
    la a1, string.2
    sw a1, 0(a0)
    j .L11_25
.L11_20:
    addi a1, a1, 1
    la a2, variable_count
    sw a1, 0(a2)
    li a1, 20
    sltu a1, a1, s2
    sub a3, s0, a0
    addi a2, a3, 3
    andi a3, a3, 3
    li a4, 6
    sltu a2, a4, a2
    xori a3, a3, 0
    sltiu a3, a3, 1
    and a1, a1, a2
    and a1, a1, a3
    and a1, a1, s3
    beq a1, zero, .L11_38
    li a1, 0
.L11_21:
    add t3, a1, a0
    add t2, a1, s0
    addi a1, a1, 1
    lb t5, 0(t2)
    sb t5, 0(t3)
    addi a2, t3, 1
    andi a2, a2, 3
    bne a2, zero, .L11_21
    li a2, 16
.L11_22:
    add a3, a1, a0
    add a4, a1, s0
    lw a5, 0(a4)
    sw a5, 0(a3)
    lw a5, 4(a4)
    sw a5, 4(a3)
    lw a5, 8(a4)
    sw a5, 8(a3)
    lw a4, 12(a4)
    sw a4, 12(a3)
    addi a1, a1, 16
    sub a3, s2, a1
    bltu a2, a3, .L11_22
.L11_23:
    add a2, a1, a0
    add a3, a1, s0
    lb a3, 0(a3)
    sb a3, 0(a2)
    addi a1, a1, 1
    blt a1, s2, .L11_23
    sb s2, 15(a0)
.L11_24:
    sw s1, 16(a0)
.L11_25:
    la a7, line
    lb t3, 0(a7)
    andi t2, t3, 255
    beq t2, zero, .L11_27
    la s0, line
.L11_26:
    andi a0, t3, 255
    call putchar
    addi s0, s0, 1
    lb t3, 0(s0)
    andi a0, t3, 255
    bne a0, zero, .L11_26
.L11_27:
    la a0, problem
    lw a0, 0(a0)
    beq a0, zero, .L11_30
    la s0, string.9
    li a0, 32
.L11_28:
    andi a0, a0, 255
    call putchar
    addi s0, s0, 1
    lb a0, 0(s0)
    andi a1, a0, 255
    bne a1, zero, .L11_28
    la a0, problem
    lw s0, 0(a0)
    lb a0, 0(s0)
    andi a1, a0, 255
    beq a1, zero, .L11_33
.L11_29:
    andi a0, a0, 255
    call putchar
    addi s0, s0, 1
    lb a0, 0(s0)
    andi a2, a0, 255
    bne a2, zero, .L11_29
    j .L11_33
.L11_30:
    la s0, string.10
    li t2, 32
.L11_31:
    andi a0, t2, 255
    call putchar
    addi s0, s0, 1
    lb t2, 0(s0)
    andi a0, t2, 255
    bne a0, zero, .L11_31
    blt s1, zero, .L11_36
.L11_32:
    mv a0, s1
    call print_unsigned
.L11_33:
    la s0, string.11
    li a0, 10
.L11_34:
    andi a0, a0, 255
    call putchar
    addi s0, s0, 1
    lb a0, 0(s0)
    andi a1, a0, 255
    bne a1, zero, .L11_34
    la a0, problem
    sw zero, 0(a0)
    j .L11_1
.L11_35:
    li a0, 0
    lw s0, 0(sp)
    lw s1, 4(sp)
    lw s2, 8(sp)
    lw s3, 12(sp)
    lw ra, 16(sp)
    addi sp, sp, 32
    ret
.L11_36:
    li a0, 45
    call putchar
    sub s1, zero, s1
    j .L11_32
.L11_37:
    li s0, 0
    j .L11_5
.L11_38:
    li a1, 0
    j .L11_23
.size main, . - main

.balign 4
.type routine.1.divide, %function
routine.1.divide:
    bgeu a1, a0, .L12_7
    li a3, 1
.L12_1:
    bge zero, a1, .L12_8
    add a1, a1, a1
    add a3, a3, a3
    bgeu a1, a0, .L12_9
    mv a4, a0
    j .L12_1
.L12_2:
    beq a3, zero, .L12_10
    li a0, 0
    mv a5, a0
    mv a0, a4
.L12_3:
    bltu a0, a1, .L12_11
    sub a0, a0, a1
    mv a4, a0
    mv a0, a5
    or a0, a0, a3
.L12_4:
    srli a1, a1, 1
    srli a3, a3, 1
    beq a3, zero, .L12_5
    mv a5, a0
    mv a0, a4
    j .L12_3
.L12_5:
    beq a2, zero, .L12_6
    mv a0, a4
    ret
.L12_6:
    ret
.L12_7:
    li a3, 1
    mv a4, a0
    j .L12_2
.L12_8:
    mv a4, a0
    j .L12_2
.L12_9:
    mv a4, a0
    j .L12_2
.L12_10:
    li a0, 0
    j .L12_5
.L12_11:
    mv a4, a0
    mv a0, a5
    j .L12_4
.size routine.1.divide, . - routine.1.divide

.balign 4
.type routine.1.divide_signed, %function
routine.1.divide_signed:
    bne a2, zero, .L13_13
    xor a3, a0, a1
.L13_1:
    blt a0, zero, .L13_10
.L13_2:
    blt a1, zero, .L13_11
.L13_3:
    bgeu a1, a0, .L13_14
    li a4, 1
.L13_4:
    bge zero, a1, .L13_5
    add a1, a1, a1
    add a4, a4, a4
    bltu a1, a0, .L13_4
.L13_5:
    beq a4, zero, .L13_15
    li a5, 0
.L13_6:
    bltu a0, a1, .L13_7
    sub a0, a0, a1
    or a5, a5, a4
.L13_7:
    srli a1, a1, 1
    srli a4, a4, 1
    bne a4, zero, .L13_6
.L13_8:
    bne a2, zero, .L13_9
    mv a0, a5
.L13_9:
    blt a3, zero, .L13_12
    ret
.L13_10:
    sub a0, zero, a0
    j .L13_2
.L13_11:
    sub a1, zero, a1
    j .L13_3
.L13_12:
    sub a0, zero, a0
    ret
.L13_13:
    mv a3, a0
    j .L13_1
.L13_14:
    li a4, 1
    j .L13_5
.L13_15:
    li a5, 0
    j .L13_8
.size routine.1.divide_signed, . - routine.1.divide_signed

.balign 4
.type routine.0.multiply, %function
routine.0.multiply:
    mv a2, a0
    beq a1, zero, .L14_3
    li a0, 0
.L14_1:
    andi t2, a1, 1
    beq t2, zero, .L14_2
    add a0, a0, a2
.L14_2:
    add a2, a2, a2
    srli a1, a1, 1
    bne a1, zero, .L14_1
    ret
.L14_3:
    li a0, 0
    ret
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
