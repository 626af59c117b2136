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
.type fail, %function
fail:
    la a1, problem
    lw a3, 0(a1)
    bne a3, zero, .L1_1
    la t0, problem
    sw a0, 0(t0)
.L1_1:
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
    bne a1, zero, .L5_1
    la a0, string.0
    call fail
    lw ra, 0(sp)
    addi sp, sp, 16
    ret
.L5_1:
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
    call divide
    mv a1, s1
    call routine.0.multiply
    sub a0, s0, a0
    lw s0, 0(sp)
    lw s1, 4(sp)
    lw ra, 8(sp)
    addi sp, sp, 16
    ret
.size remainder, . - remainder

.balign 4
.type power, %function
power:
    addi sp, sp, -16
    sw s0, 0(sp)
    sw s4, 4(sp)
    sw s11, 8(sp)
    sw ra, 12(sp)
    bge a1, zero, .L7_1
    la a0, string.1
    call fail
    lw s0, 0(sp)
    lw s4, 4(sp)
    lw s11, 8(sp)
    lw ra, 12(sp)
    addi sp, sp, 16
    ret
.L7_1:
    beq a1, zero, .L7_5
    mv a2, a1
    li a1, 1
    mv s4, a1
    mv s0, a0
    mv s11, a2
.L7_2:
    andi a0, s11, 1
    beq a0, zero, .L7_6
    mv a0, s4
    mv a1, s0
    call routine.0.multiply
    mv a1, s0
    mv s4, a0
.L7_3:
    mv a0, a1
    call routine.0.multiply
    srai s11, s11, 1
    beq s11, zero, .L7_7
    mv s0, a0
    j .L7_2
.L7_4:
    lw s0, 0(sp)
    lw s4, 4(sp)
    lw s11, 8(sp)
    lw ra, 12(sp)
    addi sp, sp, 16
    ret
.L7_5:
    li a1, 1
    mv a0, a1
    j .L7_4
.L7_6:
    mv a1, s0
    j .L7_3
.L7_7:
    mv a0, s4
    j .L7_4
.size power, . - power

.balign 4
.type entry_for, %function
entry_for:
    bge zero, a1, .L8_8
    li a2, 5381
    li t5, 0
.L8_1:
    slli t3, a2, 5
    add a2, t3, a2
    add a3, t5, a0
    lbu a3, 0(a3)
    xor a2, a2, a3
    addi t5, t5, 1
    blt t5, a1, .L8_1
.L8_2:
    andi a3, a2, 63
    slli a4, a3, 2
    slli a5, a3, 4
    add a4, a4, a5
    la a5, variables
    add a4, a4, a5
    lbu a4, 15(a4)
    beq a4, zero, .L8_7
.L8_3:
    bge zero, a1, .L8_5
    slli a4, a3, 2
    slli a5, a3, 4
    add a4, a4, a5
    la a5, variables
    add a4, a4, a5
    li a5, 0
.L8_4:
    add a6, a5, a4
    add a7, a5, a0
    lbu a6, 0(a6)
    lbu a7, 0(a7)
    bne a6, a7, .L8_6
    addi a5, a5, 1
    blt a5, a1, .L8_4
.L8_5:
    slli a4, a3, 2
    slli a5, a3, 4
    add a4, a4, a5
    la a5, variables
    add a4, a4, a5
    lbu a4, 15(a4)
    beq a4, a1, .L8_7
.L8_6:
    addi a2, a2, 1
    andi a3, a2, 63
    slli a4, a3, 2
    slli a5, a3, 4
    add a4, a4, a5
    la a5, variables
    add a4, a4, a5
    lbu a4, 15(a4)
    bne a4, zero, .L8_3
.L8_7:
    slli a0, a3, 2
    slli a1, a3, 4
    add a0, a0, a1
    la a1, variables
    add a0, a0, a1
    ret
.L8_8:
    li a2, 5381
    j .L8_2
.size entry_for, . - entry_for

.balign 4
.type peek, %function
peek:
    la a1, cursor
    lw t0, 0(a1)
    lb a0, 0(t0)
    andi a6, a0, 255
    li a7, 32
    bne a6, a7, .L9_2
    li a1, 32
    la a2, cursor
.L9_1:
    addi a3, t0, 1
    sw a3, 0(a2)
    lb a0, 1(t0)
    andi a4, a0, 255
    bne a4, a1, .L9_2
    mv t0, a3
    j .L9_1
.L9_2:
    andi a0, a0, 255
    ret
.size peek, . - peek

.balign 4
.type take_name, %function
take_name:
    addi sp, sp, -16
    sw ra, 0(sp)
    call peek
    la a2, cursor
    lw a0, 0(a2)
    lb a5, 0(a0)
    ori a7, a5, 32
    addi t1, a7, -97
    andi t4, t1, 255
    li t5, 26
    bgeu t4, t5, .L10_4
    li a1, 26
    la a2, cursor
    mv a4, a0
.L10_1:
    addi a3, a4, 1
    sw a3, 0(a2)
    lb a4, 1(a4)
    ori a4, a4, 32
    addi a4, a4, -97
    andi a4, a4, 255
    bgeu a4, a1, .L10_2
    mv a4, a3
    j .L10_1
.L10_2:
    sub a0, a3, a0
    li a1, 15
    bge a1, a0, .L10_3
    la a0, string.4
    call fail
    lw ra, 0(sp)
    addi sp, sp, 16
    ret
.L10_3:
    lw ra, 0(sp)
    addi sp, sp, 16
    ret
.L10_4:
    mv a3, a0
    j .L10_2
.size take_name, . - take_name

.balign 4
.type operand, %function
operand:
    addi sp, sp, -16
    sw s0, 0(sp)
    sw ra, 4(sp)
    call peek
    xori a2, a0, 45
    andi a4, a2, 255
    sltiu a7, a4, 1
    la t0, cursor
    lw t2, 0(t0)
    add t4, t2, a7
    la a1, cursor
    sw t4, 0(a1)
    andi a0, a0, 255
    li a1, 45
    bne a0, a1, .L11_1
    li a0, 3
    call expression
    sub a0, zero, a0
    lw s0, 0(sp)
    lw ra, 4(sp)
    addi sp, sp, 16
    ret
.L11_1:
    call peek
    xori a1, a0, 40
    andi a1, a1, 255
    sltiu a1, a1, 1
    la a2, cursor
    lw a2, 0(a2)
    add a1, a2, a1
    la a2, cursor
    sw a1, 0(a2)
    andi a0, a0, 255
    li a1, 40
    bne a0, a1, .L11_2
    li a0, 1
    call expression
    mv s0, a0
    call peek
    xori a1, a0, 41
    andi a1, a1, 255
    sltiu a1, a1, 1
    la a2, cursor
    lw a2, 0(a2)
    add a3, a2, a1
    la a5, cursor
    sw a3, 0(a5)
    andi t2, a0, 255
    li t3, 41
    beq t2, t3, .L11_8
    la a0, string.5
    call fail
    mv a0, s0
    j .L11_7
.L11_2:
    call peek
    addi a0, a0, -48
    andi a0, a0, 255
    li a1, 10
    bgeu a0, a1, .L11_4
    la a0, cursor
    lw a1, 0(a0)
    lb a0, 0(a1)
    addi a4, a0, -48
    andi a0, a4, 255
    li a2, 10
    bgeu a0, a2, .L11_9
    li a2, 10
    la a3, cursor
    li a0, 0
.L11_3:
    slli a5, a0, 1
    slli a0, a0, 3
    add a0, a5, a0
    andi a4, a4, 255
    add a0, a0, a4
    addi a5, a1, 1
    sw a5, 0(a3)
    lb a4, 1(a1)
    addi a4, a4, -48
    andi a6, a4, 255
    bgeu a6, a2, .L11_7
    mv a1, a5
    j .L11_3
.L11_4:
    call take_name
    mv a2, a0
    la a0, cursor
    lw a0, 0(a0)
    mv a1, a2
    sub a0, a0, a1
    mv s0, a2
    mv a1, s0
    call entry_for
    mv a1, s0
    bne a1, zero, .L11_5
    la a0, string.6
    call fail
    lw s0, 0(sp)
    lw ra, 4(sp)
    addi sp, sp, 16
    ret
.L11_5:
    lbu a1, 15(a0)
    bne a1, zero, .L11_6
    la a0, string.7
    call fail
    lw s0, 0(sp)
    lw ra, 4(sp)
    addi sp, sp, 16
    ret
.L11_6:
    lw a0, 16(a0)
.L11_7:
    lw s0, 0(sp)
    lw ra, 4(sp)
    addi sp, sp, 16
    ret
.L11_8:
    mv a0, s0
    j .L11_7
.L11_9:
    li a0, 0
    j .L11_7
.size operand, . - operand

.balign 4
.type expression, %function
expression:
    addi sp, sp, -16
    sw s0, 0(sp)
    sw s1, 4(sp)
    sw s4, 8(sp)
    sw ra, 12(sp)
    mv s0, a0
    call operand
    mv s1, a0
    la a2, cursor
    lw t1, 0(a2)
    lb a2, 0(t1)
    andi a7, a2, 255
    li t0, 32
    bne a7, t0, .L12_2
    li a1, 32
    la a3, cursor
.L12_1:
    addi a4, t1, 1
    sw a4, 0(a3)
    lb a2, 1(t1)
    andi a0, a2, 255
    bne a0, a1, .L12_2
    mv t1, a4
    j .L12_1
.L12_2:
    li a3, 6
    la a4, operators
    li a5, 0
.L12_3:
    slli a0, a5, 3
    add a1, a0, a4
    lbu a6, 0(a1)
    andi a0, a2, 255
    beq a6, a0, .L12_4
    addi a5, a5, 1
    blt a5, a3, .L12_3
    li a1, 0
.L12_4:
    beq a1, zero, .L12_11
.L12_5:
    lbu a2, 1(a1)
    andi a0, s0, 255
    bltu a2, a0, .L12_12
    la a5, cursor
    lw a7, 0(a5)
    addi t1, a7, 1
    la t3, cursor
    sw t1, 0(t3)
    lw s4, 4(a1)
    lbu a0, 2(a1)
    call expression
    mv a1, a0
    mv a0, s1
    jalr s4
    la a1, cursor
    lw a1, 0(a1)
    lb a2, 0(a1)
    andi a3, a2, 255
    li a4, 32
    bne a3, a4, .L12_7
    li a3, 32
    la a4, cursor
.L12_6:
    addi a5, a1, 1
    sw a5, 0(a4)
    lb a2, 1(a1)
    andi a1, a2, 255
    bne a1, a3, .L12_7
    mv a1, a5
    j .L12_6
.L12_7:
    li a3, 6
    la a4, operators
    li a5, 0
.L12_8:
    slli a1, a5, 3
    add a1, a1, a4
    lbu a6, 0(a1)
    andi a7, a2, 255
    beq a6, a7, .L12_9
    addi a5, a5, 1
    blt a5, a3, .L12_8
    li a1, 0
.L12_9:
    beq a1, zero, .L12_10
    mv s1, a0
    j .L12_5
.L12_10:
    lw s0, 0(sp)
    lw s1, 4(sp)
    lw s4, 8(sp)
    lw ra, 12(sp)
    addi sp, sp, 16
    ret
.L12_11:
    mv a0, s1
    j .L12_10
.L12_12:
    mv a0, s1
    j .L12_10
.size expression, . - expression

.balign 4
.type main, %function
main:
    addi sp, sp, -32
    sw s0, 0(sp)
    sw s1, 4(sp)
    sw s2, 8(sp)
    sw s3, 12(sp)
    sw s8, 16(sp)
    sw ra, 20(sp)
.L13_1:
    call getchar
    slli a4, a0, 16
    srli a4, a4, 16
    li a5, 10
    beq a4, a5, .L13_26
    li s0, 0
.L13_2:
    slli a1, a0, 16
    srli a1, a1, 16
    li a2, 65535
    beq a1, a2, .L13_5
    li a1, 127
    bne s0, a1, .L13_3
    la a0, problem
    lw a0, 0(a0)
    bne a0, zero, .L13_4
    la a0, problem
    la a1, string.3
    sw a1, 0(a0)
    j .L13_4
.L13_3:
    la a1, line
    add a1, a1, s0
    sb a0, 0(a1)
    addi s0, s0, 1
.L13_4:
    call getchar
    slli a1, a0, 16
    srli a1, a1, 16
    li a2, 10
    bne a1, a2, .L13_2
.L13_5:
    la a1, line
    add a1, a1, s0
    sb zero, 0(a1)
    la a1, cursor
    la a2, line
    sw a2, 0(a1)
    blt zero, s0, .L13_6
    slli t0, a0, 16
    srli t0, t0, 16
    li t1, 65535
    beq t0, t1, .L13_25
.L13_6:
    call take_name
    la a1, cursor
    lw a1, 0(a1)
    sub s1, a1, a0
    beq a0, zero, .L13_7
    mv s0, a0
    call peek
    xori a1, a0, 61
    andi a1, a1, 255
    sltiu a1, a1, 1
    la a2, cursor
    lw a2, 0(a2)
    add a1, a2, a1
    la a2, cursor
    sw a1, 0(a2)
    andi a0, a0, 255
    li a1, 61
    beq a0, a1, .L13_8
.L13_7:
    la a0, cursor
    la a1, line
    sw a1, 0(a0)
    li s0, 0
.L13_8:
    li a0, 1
    call expression
    mv s2, a0
    call peek
    andi a0, a0, 255
    beq a0, zero, .L13_9
    la a0, string.8
    call fail
    j .L13_15
.L13_9:
    slt s8, zero, s0
    bge zero, s0, .L13_15
    la a6, problem
    lw t0, 0(a6)
    bne t0, zero, .L13_15
    mv a0, s1
    mv a1, s0
    call entry_for
    lbu t5, 15(a0)
    bne t5, zero, .L13_27
    la a1, variable_count
    lw a1, 0(a1)
    li a2, 63
    bne a1, a2, .L13_10
    la a0, string.2
    call fail
    j .L13_15
.L13_10:
    addi a1, a1, 1
    la a2, variable_count
    sw a1, 0(a2)
    li a1, 20
    sltu a1, a1, s0
    sub a3, s1, a0
    addi a2, a3, 3
    andi a3, a3, 3
    li a4, 6
    sltu a2, a4, a2
    xori a3, a3, 0
    sltiu a3, a3, 1
    and a1, a1, a2
    and a1, a1, a3
    and a1, a1, s8
    beq a1, zero, .L13_28
    li a1, 0
.L13_11:
    add a5, a1, a0
    add a4, a1, s1
    addi a1, a1, 1
    lb a7, 0(a4)
    sb a7, 0(a5)
    addi t3, a5, 1
    andi t5, t3, 3
    bne t5, zero, .L13_11
    li a2, 16
.L13_12:
    add a3, a1, a0
    add a4, a1, s1
    lw a5, 0(a4)
    sw a5, 0(a3)
    lw a5, 4(a4)
    sw a5, 4(a3)
    lw a5, 8(a4)
    sw a5, 8(a3)
    lw a4, 12(a4)
    sw a4, 12(a3)
    addi a1, a1, 16
    sub a3, s0, a1
    bltu a2, a3, .L13_12
.L13_13:
    add a2, a1, a0
    add a3, a1, s1
    lb a3, 0(a3)
    sb a3, 0(a2)
    addi a1, a1, 1
    blt a1, s0, .L13_13
    sb s0, 15(a0)
    mv a1, s2
.L13_14:
    sw a1, 16(a0)
    mv s2, a1
.L13_15:
    la a3, line
    lb t0, 0(a3)
    andi a6, t0, 255
    beq a6, zero, .L13_17
    la s0, line
.L13_16:
    andi a0, t0, 255
    call putchar
    addi s0, s0, 1
    lb t0, 0(s0)
    andi a0, t0, 255
    bne a0, zero, .L13_16
.L13_17:
    la a0, problem
    lw a0, 0(a0)
    beq a0, zero, .L13_20
    la s0, string.9
    li a0, 32
.L13_18:
    andi a0, a0, 255
    call putchar
    addi s0, s0, 1
    lb a0, 0(s0)
    andi a1, a0, 255
    bne a1, zero, .L13_18
    la a0, problem
    lw s0, 0(a0)
    lb a0, 0(s0)
    andi a1, a0, 255
    beq a1, zero, .L13_23
.L13_19:
    andi a0, a0, 255
    call putchar
    addi s0, s0, 1
    lb a0, 0(s0)
    andi a6, a0, 255
    bne a6, zero, .L13_19
    j .L13_23
.L13_20:
    la s3, string.10
    li a0, 32
.L13_21:
    andi a0, a0, 255
    call putchar
    addi s3, s3, 1
    lb a0, 0(s3)
    andi a1, a0, 255
    bne a1, zero, .L13_21
    mv a0, s2
    bge a0, zero, .L13_29
    li a0, 45
    call putchar
    mv a0, s2
    sub a0, zero, a0
    mv s2, a0
.L13_22:
    call print_unsigned
.L13_23:
    la s0, string.11
    li a0, 10
.L13_24:
    andi a0, a0, 255
    call putchar
    addi s0, s0, 1
    lb a0, 0(s0)
    andi a1, a0, 255
    bne a1, zero, .L13_24
    la a0, problem
    sw zero, 0(a0)
    j .L13_1
.L13_25:
    li a0, 0
    lw s0, 0(sp)
    lw s1, 4(sp)
    lw s2, 8(sp)
    lw s3, 12(sp)
    lw s8, 16(sp)
    lw ra, 20(sp)
    addi sp, sp, 32
    ret
.L13_26:
    li s0, 0
    j .L13_5
.L13_27:
    mv a1, s2
    j .L13_14
.L13_28:
    li a1, 0
    j .L13_13
.L13_29:
    mv a0, s2
    j .L13_22
.size main, . - main

.balign 4
.type routine.1.divide, %function
routine.1.divide:
    bgeu a1, a0, .L14_7
    li a3, 1
.L14_1:
    bge zero, a1, .L14_8
    add a1, a1, a1
    add a3, a3, a3
    bgeu a1, a0, .L14_9
    mv a4, a0
    j .L14_1
.L14_2:
    beq a3, zero, .L14_10
    li a0, 0
    mv a5, a0
    mv a0, a4
.L14_3:
    bltu a0, a1, .L14_11
    sub a0, a0, a1
    mv a4, a0
    mv a0, a5
    or a0, a0, a3
.L14_4:
    srli a1, a1, 1
    srli a3, a3, 1
    beq a3, zero, .L14_5
    mv a5, a0
    mv a0, a4
    j .L14_3
.L14_5:
    beq a2, zero, .L14_6
    mv a0, a4
    ret
.L14_6:
    ret
.L14_7:
    li a3, 1
    mv a4, a0
    j .L14_2
.L14_8:
    mv a4, a0
    j .L14_2
.L14_9:
    mv a4, a0
    j .L14_2
.L14_10:
    li a0, 0
    j .L14_5
.L14_11:
    mv a4, a0
    mv a0, a5
    j .L14_4
.size routine.1.divide, . - routine.1.divide

.balign 4
.type routine.1.divide_signed, %function
routine.1.divide_signed:
    addi sp, sp, -16
    sw s0, 0(sp)
    sw ra, 4(sp)
    bne a2, zero, .L15_5
    xor s0, a0, a1
.L15_1:
    bge a0, zero, .L15_2
    sub a0, zero, a0
.L15_2:
    bge a1, zero, .L15_3
    sub a1, zero, a1
.L15_3:
    call routine.1.divide
    bge s0, zero, .L15_4
    sub a0, zero, a0
    lw s0, 0(sp)
    lw ra, 4(sp)
    addi sp, sp, 16
    ret
.L15_4:
    lw s0, 0(sp)
    lw ra, 4(sp)
    addi sp, sp, 16
    ret
.L15_5:
    mv s0, a0
    j .L15_1
.size routine.1.divide_signed, . - routine.1.divide_signed

.balign 4
.type routine.0.multiply, %function
routine.0.multiply:
    mv a2, a0
    beq a1, zero, .L16_3
    li a0, 0
.L16_1:
    andi t2, a1, 1
    beq t2, zero, .L16_2
    add a0, a0, a2
.L16_2:
    add a2, a2, a2
    srli a1, a1, 1
    bne a1, zero, .L16_1
    ret
.L16_3:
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
