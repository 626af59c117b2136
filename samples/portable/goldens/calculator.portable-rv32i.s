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
    bltu s0, a2, .L1_4
    li a1, 10
    li a2, 0
    mv a0, s0
    call routine.11.divide
    mv s1, a0
    li t5, 10
    bltu s1, t5, .L1_3
    li a1, 10
    li a2, 0
    mv a0, s1
    call routine.11.divide
    mv s2, a0
    li a0, 10
    bltu s2, a0, .L1_2
    li a1, 10
    li a2, 0
    mv a0, s2
    call routine.11.divide
    li a1, 10
    bltu a0, a1, .L1_5
    sw a0, 0(sp)
    li a1, 10
    li a2, 0
    call routine.11.divide
    call print_unsigned
.L1_1:
    li a1, 10
    li a2, 1
    lw a0, 0(sp)
    call routine.11.divide
    addi a0, a0, 48
    call putchar
.L1_2:
    li a1, 10
    li a2, 1
    mv a0, s2
    call routine.11.divide
    addi a0, a0, 48
    call putchar
.L1_3:
    li a1, 10
    li a2, 1
    mv a0, s1
    call routine.11.divide
    addi a0, a0, 48
    call putchar
.L1_4:
    li a1, 10
    li a2, 1
    mv a0, s0
    call routine.11.divide
    addi a0, a0, 48
    call putchar
    lw s0, 4(sp)
    lw s1, 8(sp)
    lw s2, 12(sp)
    lw ra, 16(sp)
    addi sp, sp, 32
    ret
.L1_5:
    sw a0, 0(sp)
    j .L1_1
.size print_unsigned, . - print_unsigned

.balign 4
.type fail, %function
fail:
    la a1, problem
    lw a3, 0(a1)
    bne a3, zero, .L3_1
    la t0, problem
    sw a0, 0(t0)
.L3_1:
    li a0, 0
    ret
.size fail, . - fail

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
    call routine.10.multiply
    lw ra, 0(sp)
    addi sp, sp, 16
    ret
.size multiply, . - multiply

.balign 4
.type divide, %function
divide:
    addi sp, sp, -16
    sw ra, 0(sp)
    bne a1, zero, .L7_2
    la a2, problem
    lw a4, 0(a2)
    bne a4, zero, .L7_1
    la t1, problem
    la t2, string.0
    sw t2, 0(t1)
.L7_1:
    li a0, 0
    lw ra, 0(sp)
    addi sp, sp, 16
    ret
.L7_2:
    li a2, 0
    call routine.11.divide_signed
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
    bne s1, zero, .L8_1
    la a4, problem
    lw a6, 0(a4)
    bne a6, zero, .L8_3
    la t5, problem
    la a0, string.0
    sw a0, 0(t5)
    li a0, 0
    j .L8_2
.L8_1:
    li a2, 0
    mv a0, s0
    mv a1, s1
    call routine.11.divide_signed
.L8_2:
    mv a1, s1
    call routine.10.multiply
    sub a0, s0, a0
    lw s0, 0(sp)
    lw s1, 4(sp)
    lw ra, 8(sp)
    addi sp, sp, 16
    ret
.L8_3:
    li a0, 0
    j .L8_2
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
    blt s0, zero, .L9_4
    beq s0, zero, .L9_5
    li s1, 1
.L9_1:
    andi t3, s0, 1
    beq t3, zero, .L9_2
    mv a0, s1
    mv a1, s2
    call routine.10.multiply
    mv s1, a0
.L9_2:
    mv a0, s2
    mv a1, s2
    call routine.10.multiply
    mv s2, a0
    srai s0, s0, 1
    bne s0, zero, .L9_1
.L9_3:
    mv a0, s1
    lw s0, 0(sp)
    lw s1, 4(sp)
    lw s2, 8(sp)
    lw ra, 12(sp)
    addi sp, sp, 16
    ret
.L9_4:
    la a0, string.1
    call fail
    lw s0, 0(sp)
    lw s1, 4(sp)
    lw s2, 8(sp)
    lw ra, 12(sp)
    addi sp, sp, 16
    ret
.L9_5:
    li s1, 1
    j .L9_3
.size power, . - power

.balign 4
.type entry_for, %function
entry_for:
    bge zero, a1, .L12_8
    li a2, 5381
    li t5, 0
.L12_1:
    slli t3, a2, 5
    add a2, t3, a2
    add a3, t5, a0
    lbu a3, 0(a3)
    xor a2, a2, a3
    addi t5, t5, 1
    blt t5, a1, .L12_1
.L12_2:
    andi a3, a2, 63
    slli a4, a3, 2
    slli a5, a3, 4
    add a4, a4, a5
    la a5, variables
    add a4, a4, a5
    lbu a4, 15(a4)
    beq a4, zero, .L12_7
.L12_3:
    bge zero, a1, .L12_5
    slli a4, a3, 2
    slli a5, a3, 4
    add a4, a4, a5
    la a5, variables
    add a4, a4, a5
    li a5, 0
.L12_4:
    add a6, a5, a4
    add a7, a5, a0
    lbu a6, 0(a6)
    lbu a7, 0(a7)
    bne a6, a7, .L12_6
    addi a5, a5, 1
    blt a5, a1, .L12_4
.L12_5:
    slli a4, a3, 2
    slli a5, a3, 4
    add a4, a4, a5
    la a5, variables
    add a4, a4, a5
    lbu a4, 15(a4)
    beq a4, a1, .L12_7
.L12_6:
    addi a2, a2, 1
    andi a3, a2, 63
    slli a4, a3, 2
    slli a5, a3, 4
    add a4, a4, a5
    la a5, variables
    add a4, a4, a5
    lbu a4, 15(a4)
    bne a4, zero, .L12_3
.L12_7:
    slli a0, a3, 2
    slli a1, a3, 4
    add a0, a0, a1
    la a1, variables
    add a0, a0, a1
    ret
.L12_8:
    li a2, 5381
    j .L12_2
.size entry_for, . - entry_for

.balign 4
.type take_name, %function
take_name:
    addi sp, sp, -16
    sw ra, 0(sp)
    la a1, cursor
    lw a7, 0(a1)
    lbu a5, 0(a7)
    li a6, 32
    bne a5, a6, .L18_2
    li t5, 32
    la t4, cursor
.L18_1:
    addi a0, a7, 1
    sw a0, 0(t4)
    lbu a1, 1(a7)
    bne a1, t5, .L18_6
    mv a7, a0
    j .L18_1
.L18_2:
    la a0, cursor
    lw a0, 0(a0)
    lb a1, 0(a0)
    ori a1, a1, 32
    addi a1, a1, -97
    andi a1, a1, 255
    li a2, 26
    bgeu a1, a2, .L18_4
    li a1, 26
    la a2, cursor
.L18_3:
    addi a3, a0, 1
    sw a3, 0(a2)
    lb a0, 1(a0)
    ori a0, a0, 32
    addi a0, a0, -97
    andi a0, a0, 255
    bgeu a0, a1, .L18_7
    mv a0, a3
    j .L18_3
.L18_4:
    sub a0, a0, a7
    li a1, 15
    blt a1, a0, .L18_5
    lw ra, 0(sp)
    addi sp, sp, 16
    ret
.L18_5:
    la a0, string.4
    call fail
    lw ra, 0(sp)
    addi sp, sp, 16
    ret
.L18_6:
    mv a7, a0
    j .L18_2
.L18_7:
    mv a0, a3
    j .L18_4
.size take_name, . - take_name

.balign 4
.type operand, %function
operand:
    addi sp, sp, -16
    sw ra, 8(sp)
    la a1, cursor
    lw t0, 0(a1)
    lb a1, 0(t0)
    andi a6, a1, 255
    li a7, 32
    bne a6, a7, .L19_2
    li a0, 32
    la a2, cursor
.L19_1:
    addi a3, t0, 1
    sw a3, 0(a2)
    lb a1, 1(t0)
    andi a4, a1, 255
    bne a4, a0, .L19_19
    mv t0, a3
    j .L19_1
.L19_2:
    xori a0, a1, 45
    andi a0, a0, 255
    sltiu a0, a0, 1
    add a0, t0, a0
    la a2, cursor
    sw a0, 0(a2)
    andi a1, a1, 255
    li a2, 45
    beq a1, a2, .L19_17
    lb a1, 0(a0)
    andi a2, a1, 255
    li a3, 32
    bne a2, a3, .L19_4
    li a2, 32
    la a3, cursor
.L19_3:
    addi a4, a0, 1
    sw a4, 0(a3)
    lb a1, 1(a0)
    andi a5, a1, 255
    bne a5, a2, .L19_20
    mv a0, a4
    j .L19_3
.L19_4:
    xori t3, a1, 40
    andi t5, t3, 255
    sltiu a2, t5, 1
    add a0, a0, a2
    la a2, cursor
    sw a0, 0(a2)
    andi a1, a1, 255
    li a2, 40
    beq a1, a2, .L19_12
    lb a1, 0(a0)
    andi a2, a1, 255
    li a3, 32
    bne a2, a3, .L19_6
    li a2, 32
    la a3, cursor
.L19_5:
    addi a5, a0, 1
    sw a5, 0(a3)
    lb a1, 1(a0)
    andi a6, a1, 255
    bne a6, a2, .L19_6
    mv a0, a5
    j .L19_5
.L19_6:
    addi a0, a1, -48
    andi a0, a0, 255
    li a1, 10
    bgeu a0, a1, .L19_8
    la a0, cursor
    lw a1, 0(a0)
    lb a0, 0(a1)
    addi a4, a0, -48
    andi a0, a4, 255
    li a2, 10
    bgeu a0, a2, .L19_21
    li a2, 10
    la a3, cursor
    li a0, 0
.L19_7:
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
    bgeu a1, a2, .L19_16
    mv a1, a5
    j .L19_7
.L19_8:
    call take_name
    mv a1, a0
    la a7, cursor
    lw t1, 0(a7)
    sub a0, t1, a0
    sw a1, 0(sp)
    call entry_for
    lw a1, 0(sp)
    beq a1, zero, .L19_10
    lbu a1, 15(a0)
    beq a1, zero, .L19_9
    lw a0, 16(a0)
    j .L19_16
.L19_9:
    la a0, string.7
    j .L19_11
.L19_10:
    la a0, string.6
.L19_11:
    call fail
    j .L19_16
.L19_12:
    li a0, 1
    call expression
    sw a0, 4(sp)
    la a0, cursor
    lw a2, 0(a0)
    lb a1, 0(a2)
    andi a0, a1, 255
    li a3, 32
    beq a0, a3, .L19_13
    lw a0, 4(sp)
    j .L19_15
.L19_13:
    lw a0, 4(sp)
    li a3, 32
    la a4, cursor
.L19_14:
    addi a5, a2, 1
    sw a5, 0(a4)
    lb a1, 1(a2)
    andi a2, a1, 255
    bne a2, a3, .L19_22
    mv a2, a5
    j .L19_14
.L19_15:
    xori a3, a1, 41
    andi a3, a3, 255
    sltiu a3, a3, 1
    add a2, a2, a3
    la a3, cursor
    sw a2, 0(a3)
    andi t0, a1, 255
    li t1, 41
    bne t0, t1, .L19_18
.L19_16:
    lw ra, 8(sp)
    addi sp, sp, 16
    ret
.L19_17:
    li a0, 3
    call expression
    sub a0, zero, a0
    lw ra, 8(sp)
    addi sp, sp, 16
    ret
.L19_18:
    sw a0, 4(sp)
    la a0, string.5
    call fail
    lw a0, 4(sp)
    j .L19_16
.L19_19:
    mv t0, a3
    j .L19_2
.L19_20:
    mv a0, a4
    j .L19_4
.L19_21:
    li a0, 0
    j .L19_16
.L19_22:
    mv a2, a5
    j .L19_15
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
    bne t1, t2, .L20_2
    li a0, 32
    la a2, cursor
.L20_1:
    addi a3, t3, 1
    sw a3, 0(a2)
    lb a1, 1(t3)
    andi a4, a1, 255
    bne a4, a0, .L20_2
    mv t3, a3
    j .L20_1
.L20_2:
    li a2, 6
    la a3, operators
    li a4, 0
.L20_3:
    slli a0, a4, 3
    add a0, a0, a3
    lbu a5, 0(a0)
    andi a6, a1, 255
    beq a5, a6, .L20_4
    addi a4, a4, 1
    blt a4, a2, .L20_3
    li a0, 0
.L20_4:
    beq a0, zero, .L20_10
.L20_5:
    lbu a1, 1(a0)
    andi a2, s2, 255
    bltu a1, a2, .L20_10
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
    bne a2, a3, .L20_7
    li a2, 32
    la a3, cursor
.L20_6:
    addi a4, a0, 1
    sw a4, 0(a3)
    lb a1, 1(a0)
    andi a0, a1, 255
    bne a0, a2, .L20_7
    mv a0, a4
    j .L20_6
.L20_7:
    li a2, 6
    la a3, operators
    li a4, 0
.L20_8:
    slli a0, a4, 3
    add a0, a0, a3
    lbu a5, 0(a0)
    andi a6, a1, 255
    beq a5, a6, .L20_9
    addi a4, a4, 1
    blt a4, a2, .L20_8
    li a0, 0
.L20_9:
    bne a0, zero, .L20_5
.L20_10:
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
.L22_1:
    call getchar
    slli a4, a0, 16
    srli a4, a4, 16
    li a5, 10
    beq a4, a5, .L22_31
    li s0, 0
.L22_2:
    slli a1, a0, 16
    srli a1, a1, 16
    li a2, 65535
    beq a1, a2, .L22_5
    li a1, 127
    bne s0, a1, .L22_3
    la a0, problem
    lw a0, 0(a0)
    bne a0, zero, .L22_4
    la a0, problem
    la a1, string.3
    sw a1, 0(a0)
    j .L22_4
.L22_3:
    la a1, line
    add a1, a1, s0
    sb a0, 0(a1)
    addi s0, s0, 1
.L22_4:
    call getchar
    slli a1, a0, 16
    srli a1, a1, 16
    li a2, 10
    bne a1, a2, .L22_2
.L22_5:
    la a1, line
    add a1, a1, s0
    sb zero, 0(a1)
    la a1, cursor
    la a2, line
    sw a2, 0(a1)
    blt zero, s0, .L22_6
    slli a2, a0, 16
    srli a2, a2, 16
    li a3, 65535
    beq a2, a3, .L22_29
.L22_6:
    call take_name
    mv s0, a0
    la t1, cursor
    lw a0, 0(t1)
    sub s2, a0, s0
    beq s0, zero, .L22_9
    lb a1, 0(a0)
    andi a2, a1, 255
    li a3, 32
    bne a2, a3, .L22_8
    li a2, 32
    la a3, cursor
.L22_7:
    addi a0, a0, 1
    sw a0, 0(a3)
    lb a1, 0(a0)
    andi a4, a1, 255
    beq a4, a2, .L22_7
.L22_8:
    xori a2, a1, 61
    andi a2, a2, 255
    sltiu a2, a2, 1
    add a0, a0, a2
    la a2, cursor
    sw a0, 0(a2)
    andi a0, a1, 255
    li a1, 61
    beq a0, a1, .L22_10
.L22_9:
    la a0, cursor
    la a1, line
    sw a1, 0(a0)
    li s0, 0
.L22_10:
    li a0, 1
    call expression
    mv s1, a0
    la t0, cursor
    lw a0, 0(t0)
    lb a1, 0(a0)
    andi t5, a1, 255
    li a2, 32
    bne t5, a2, .L22_12
    li a2, 32
    la a3, cursor
.L22_11:
    addi a0, a0, 1
    sw a0, 0(a3)
    lb a1, 0(a0)
    andi a4, a1, 255
    beq a4, a2, .L22_11
.L22_12:
    andi a0, a1, 255
    beq a0, zero, .L22_13
    la a0, problem
    lw a0, 0(a0)
    bne a0, zero, .L22_19
    la a0, problem
    la a1, string.8
    sw a1, 0(a0)
    j .L22_19
.L22_13:
    slt s3, zero, s0
    bge zero, s0, .L22_19
    la a0, problem
    lw a0, 0(a0)
    bne a0, zero, .L22_19
    mv a0, s2
    mv a1, s0
    call entry_for
    lbu a1, 15(a0)
    bne a1, zero, .L22_17
    la a5, variable_count
    lw t1, 0(a5)
    li t0, 63
    beq t1, t0, .L22_18
    addi t5, t1, 1
    la a1, variable_count
    sw t5, 0(a1)
    li a1, 20
    sltu a1, a1, s0
    sub a3, s2, a0
    addi a2, a3, 3
    andi a3, a3, 3
    li a4, 6
    sltu a2, a4, a2
    xori a3, a3, 0
    sltiu a3, a3, 1
    and a1, a1, a2
    and a1, a1, a3
    and a1, a1, s3
    beq a1, zero, .L22_32
    li a3, 0
.L22_14:
    add a1, a3, a0
    add a2, a3, s2
    addi a3, a3, 1
    lb a2, 0(a2)
    sb a2, 0(a1)
    addi a1, a1, 1
    andi a1, a1, 3
    bne a1, zero, .L22_14
    li t2, 16
.L22_15:
    add t1, a3, a0
    add t0, a3, s2
    lw a6, 0(t0)
    sw a6, 0(t1)
    lw t3, 4(t0)
    sw t3, 4(t1)
    lw t4, 8(t0)
    sw t4, 8(t1)
    lw a1, 12(t0)
    sw a1, 12(t1)
    addi a3, a3, 16
    sub a1, s0, a3
    bltu t2, a1, .L22_15
.L22_16:
    add a1, a3, a0
    add a2, a3, s2
    lb a2, 0(a2)
    sb a2, 0(a1)
    addi a3, a3, 1
    blt a3, s0, .L22_16
    sb s0, 15(a0)
.L22_17:
    sw s1, 16(a0)
    j .L22_19
.L22_18:
    la a0, string.2
    call fail
.L22_19:
    la a0, line
    lb a0, 0(a0)
    andi a1, a0, 255
    beq a1, zero, .L22_21
    la s0, line
.L22_20:
    andi a0, a0, 255
    call putchar
    addi s0, s0, 1
    lb a0, 0(s0)
    andi a4, a0, 255
    bne a4, zero, .L22_20
.L22_21:
    la t2, problem
    lw t4, 0(t2)
    beq t4, zero, .L22_24
    la s0, string.9
    li a0, 32
.L22_22:
    andi a0, a0, 255
    call putchar
    addi s0, s0, 1
    lb a0, 0(s0)
    andi a1, a0, 255
    bne a1, zero, .L22_22
    la a0, problem
    lw s0, 0(a0)
    lb a0, 0(s0)
    andi a1, a0, 255
    beq a1, zero, .L22_27
.L22_23:
    andi a0, a0, 255
    call putchar
    addi s0, s0, 1
    lb a0, 0(s0)
    andi a1, a0, 255
    bne a1, zero, .L22_23
    j .L22_27
.L22_24:
    la s0, string.10
    li a0, 32
.L22_25:
    andi a0, a0, 255
    call putchar
    addi s0, s0, 1
    lb a0, 0(s0)
    andi a1, a0, 255
    bne a1, zero, .L22_25
    blt s1, zero, .L22_30
.L22_26:
    mv a0, s1
    call print_unsigned
.L22_27:
    la s0, string.11
    li a0, 10
.L22_28:
    andi a0, a0, 255
    call putchar
    addi s0, s0, 1
    lb a0, 0(s0)
    andi a1, a0, 255
    bne a1, zero, .L22_28
    la a0, problem
    sw zero, 0(a0)
    j .L22_1
.L22_29:
    li a0, 0
    lw s0, 0(sp)
    lw s1, 4(sp)
    lw s2, 8(sp)
    lw s3, 12(sp)
    lw ra, 16(sp)
    addi sp, sp, 32
    ret
.L22_30:
    li a0, 45
    call putchar
    sub s1, zero, s1
    j .L22_26
.L22_31:
    li s0, 0
    j .L22_5
.L22_32:
    li a3, 0
    j .L22_16
.size main, . - main

.balign 4
.type routine.11.divide, %function
routine.11.divide:
    bgeu a1, a0, .L23_7
    li a3, 1
.L23_1:
    bge zero, a1, .L23_8
    add a1, a1, a1
    add a3, a3, a3
    bgeu a1, a0, .L23_9
    mv a4, a0
    j .L23_1
.L23_2:
    beq a3, zero, .L23_10
    li a0, 0
    mv a5, a0
    mv a0, a4
.L23_3:
    bltu a0, a1, .L23_11
    sub a0, a0, a1
    mv a4, a0
    mv a0, a5
    or a0, a0, a3
.L23_4:
    srli a1, a1, 1
    srli a3, a3, 1
    beq a3, zero, .L23_5
    mv a5, a0
    mv a0, a4
    j .L23_3
.L23_5:
    beq a2, zero, .L23_6
    mv a0, a4
    ret
.L23_6:
    ret
.L23_7:
    li a3, 1
    mv a4, a0
    j .L23_2
.L23_8:
    mv a4, a0
    j .L23_2
.L23_9:
    mv a4, a0
    j .L23_2
.L23_10:
    li a0, 0
    j .L23_5
.L23_11:
    mv a4, a0
    mv a0, a5
    j .L23_4
.size routine.11.divide, . - routine.11.divide

.balign 4
.type routine.11.divide_signed, %function
routine.11.divide_signed:
    bne a2, zero, .L24_13
    xor a3, a0, a1
.L24_1:
    blt a0, zero, .L24_10
.L24_2:
    blt a1, zero, .L24_11
.L24_3:
    bgeu a1, a0, .L24_14
    li a4, 1
.L24_4:
    bge zero, a1, .L24_5
    add a1, a1, a1
    add a4, a4, a4
    bltu a1, a0, .L24_4
.L24_5:
    beq a4, zero, .L24_15
    li a5, 0
.L24_6:
    bltu a0, a1, .L24_7
    sub a0, a0, a1
    or a5, a5, a4
.L24_7:
    srli a1, a1, 1
    srli a4, a4, 1
    bne a4, zero, .L24_6
.L24_8:
    bne a2, zero, .L24_9
    mv a0, a5
.L24_9:
    blt a3, zero, .L24_12
    ret
.L24_10:
    sub a0, zero, a0
    j .L24_2
.L24_11:
    sub a1, zero, a1
    j .L24_3
.L24_12:
    sub a0, zero, a0
    ret
.L24_13:
    mv a3, a0
    j .L24_1
.L24_14:
    li a4, 1
    j .L24_5
.L24_15:
    li a5, 0
    j .L24_8
.size routine.11.divide_signed, . - routine.11.divide_signed

.balign 4
.type routine.10.multiply, %function
routine.10.multiply:
    mv a2, a0
    beq a1, zero, .L25_3
    li a0, 0
.L25_1:
    andi t2, a1, 1
    beq t2, zero, .L25_2
    add a0, a0, a2
.L25_2:
    add a2, a2, a2
    srli a1, a1, 1
    bne a1, zero, .L25_1
    ret
.L25_3:
    li a0, 0
    ret
.size routine.10.multiply, . - routine.10.multiply

.section .rodata
.type string.0, %object
.size string.0, 17
string.0:
    .ascii "division by zero"
    .byte 0
.type string.1, %object
.size string.1, 18
string.1:
    .ascii "negative exponent"
    .byte 0
.type string.2, %object
.size string.2, 19
string.2:
    .ascii "too many variables"
    .byte 0
.type string.3, %object
.size string.3, 21
string.3:
    .ascii "the line is too long"
    .byte 0
.type string.4, %object
.size string.4, 21
string.4:
    .ascii "the name is too long"
    .byte 0
.type string.5, %object
.size string.5, 26
string.5:
    .ascii "a bracket is never closed"
    .byte 0
.type string.6, %object
.size string.6, 18
string.6:
    .ascii "expected a number"
    .byte 0
.type string.7, %object
.size string.7, 17
string.7:
    .ascii "unknown variable"
    .byte 0
.type string.8, %object
.size string.8, 21
string.8:
    .ascii "expected an operator"
    .byte 0
.type string.9, %object
.size string.9, 5
string.9:
    .ascii "  ! "
    .byte 0
.type string.10, %object
.size string.10, 6
string.10:
    .ascii "  -> "
    .byte 0
.type string.11, %object
.size string.11, 2
string.11:
    .byte 10, 0

.section .data.rel.ro, "aw"
.balign 4
.type operators, %object
.size operators, 48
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
.type problem, %object
.size problem, 4
problem:
    .zero 4
.balign 4
.type variables, %object
.size variables, 1280
variables:
    .zero 1280
.balign 4
.type variable_count, %object
.size variable_count, 4
variable_count:
    .zero 4
.balign 4
.type line, %object
.size line, 128
line:
    .zero 128
.balign 4
.type cursor, %object
.size cursor, 4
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
