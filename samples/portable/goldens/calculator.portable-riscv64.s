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
    li a1, -3689348814741910323
    mulhu a1, a0, a1
    mv s3, a0
    srli s2, a1, 3
    li a0, 10
    bltu s2, a0, .L0_3
    li a0, 1844674407370955162
    mulhu s0, s2, a0
    li a0, 10
    bltu s0, a0, .L0_2
    li a0, -3689348814741910323
    mulhu a0, s0, a0
    srli s1, a0, 3
    li a0, 10
    bltu s1, a0, .L0_1
    li a0, 1844674407370955162
    mulhu a0, s1, a0
    call print_unsigned
.L0_1:
    li a0, 1844674407370955162
    mulhu a0, s1, a0
    li a1, 10
    mul a0, a0, a1
    sub a0, s1, a0
    addi a0, a0, 48
    call putchar
.L0_2:
    li a0, -3689348814741910323
    mulhu a0, s0, a0
    srli a0, a0, 3
    li a1, 10
    mul a0, a0, a1
    sub a0, s0, a0
    addi a0, a0, 48
    call putchar
.L0_3:
    li a0, 1844674407370955162
    mulhu a0, s2, a0
    li a1, 10
    mul a0, a0, a1
    sub a0, s2, a0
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
    call putchar
    ld s0, 0(sp)
    ld s1, 8(sp)
    ld s2, 16(sp)
    ld s3, 24(sp)
    ld ra, 32(sp)
    addi sp, sp, 48
    ret
.L0_5:
    mv s3, a0
    j .L0_4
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
    mul a0, a0, a1
    ret
.size multiply, . - multiply

.balign 4
.type divide, %function
divide:
    bne a1, zero, .L4_2
    lla t1, problem
    ld t1, 0(t1)
    bne t1, zero, .L4_1
    lla t2, problem
    lla t4, string.0
    sd t4, 0(t2)
.L4_1:
    li a0, 0
    ret
.L4_2:
    div a0, a0, a1
    ret
.size divide, . - divide

.balign 4
.type remainder, %function
remainder:
    bne a1, zero, .L5_1
    lla t5, problem
    ld t5, 0(t5)
    bne t5, zero, .L5_3
    lla a2, problem
    lla a3, string.0
    sd a3, 0(a2)
    li t0, 0
    j .L5_2
.L5_1:
    div t0, a0, a1
.L5_2:
    mul a1, t0, a1
    sub a0, a0, a1
    ret
.L5_3:
    li t0, 0
    j .L5_2
.size remainder, . - remainder

.balign 4
.type power, %function
power:
    mv a3, a0
    bge a1, zero, .L6_2
    lla a0, problem
    ld a0, 0(a0)
    bne a0, zero, .L6_1
    lla a0, problem
    lla a1, string.1
    sd a1, 0(a0)
.L6_1:
    li a0, 0
    ret
.L6_2:
    beq a1, zero, .L6_6
    li a0, 1
    mv a2, a0
.L6_3:
    andi a0, a1, 1
    beq a0, zero, .L6_7
    mv a0, a2
    mv a2, a3
    mul a0, a0, a2
.L6_4:
    mul a2, a2, a2
    srai a1, a1, 1
    beq a1, zero, .L6_5
    mv a3, a2
    mv a2, a0
    j .L6_3
.L6_5:
    ret
.L6_6:
    li a0, 1
    ret
.L6_7:
    mv a0, a2
    mv a2, a3
    j .L6_4
.size power, . - power

.balign 4
.type operand, %function
operand:
    addi sp, sp, -16
    sd ra, 0(sp)
    lla t2, cursor
    ld a0, 0(t2)
    lb a1, 0(a0)
    andi t3, a1, 255
    li t5, 32
    bne t3, t5, .L7_2
    li t2, 32
    lla t4, cursor
.L7_1:
    addi a0, a0, 1
    sd a0, 0(t4)
    lb a1, 0(a0)
    andi a2, a1, 255
    beq a2, t2, .L7_1
.L7_2:
    xori a2, a1, 45
    andi a2, a2, 255
    sltiu a2, a2, 1
    add a0, a0, a2
    lla a2, cursor
    sd a0, 0(a2)
    andi a1, a1, 255
    li a2, 45
    bne a1, a2, .L7_3
    li a0, 3
    call expression
    sub a0, zero, a0
    ld ra, 0(sp)
    addi sp, sp, 16
    ret
.L7_3:
    lb a3, 0(a0)
    andi a1, a3, 255
    li a2, 32
    bne a1, a2, .L7_5
    li a1, 32
    lla a2, cursor
.L7_4:
    addi a0, a0, 1
    sd a0, 0(a2)
    lb a3, 0(a0)
    andi a4, a3, 255
    beq a4, a1, .L7_4
.L7_5:
    xori a1, a3, 40
    andi a1, a1, 255
    sltiu a1, a1, 1
    add a0, a0, a1
    lla a1, cursor
    sd a0, 0(a1)
    andi a1, a3, 255
    li a2, 40
    bne a1, a2, .L7_8
    li a0, 1
    call expression
    lla a1, cursor
    ld t4, 0(a1)
    lb t2, 0(t4)
    andi a1, t2, 255
    li a2, 32
    bne a1, a2, .L7_7
    li a1, 32
    lla a2, cursor
.L7_6:
    addi t4, t4, 1
    sd t4, 0(a2)
    lb t2, 0(t4)
    andi a3, t2, 255
    beq a3, a1, .L7_6
.L7_7:
    xori a1, t2, 41
    andi a1, a1, 255
    sltiu a1, a1, 1
    add a1, t4, a1
    lla a2, cursor
    sd a1, 0(a2)
    andi a1, t2, 255
    li a2, 41
    beq a1, a2, .L7_29
    lla a1, problem
    ld a1, 0(a1)
    bne a1, zero, .L7_29
    lla a1, problem
    lla a2, string.5
    sd a2, 0(a1)
    j .L7_29
.L7_8:
    lb a2, 0(a0)
    andi a1, a2, 255
    li a3, 32
    bne a1, a3, .L7_10
    li a1, 32
    lla a3, cursor
.L7_9:
    addi a0, a0, 1
    sd a0, 0(a3)
    lb a2, 0(a0)
    andi a4, a2, 255
    beq a4, a1, .L7_9
.L7_10:
    addiw a0, a2, -48
    andi a0, a0, 255
    li a1, 10
    bgeu a0, a1, .L7_12
    lla a0, cursor
    ld a1, 0(a0)
    lb a0, 0(a1)
    addiw a3, a0, -48
    andi a0, a3, 255
    li a2, 10
    bgeu a0, a2, .L7_30
    li a2, 10
    lla a4, cursor
    li a5, 10
    li a0, 0
.L7_11:
    mul a0, a0, a5
    andi a3, a3, 255
    add a0, a0, a3
    addi a1, a1, 1
    sd a1, 0(a4)
    lb a3, 0(a1)
    addiw a3, a3, -48
    andi a6, a3, 255
    bltu a6, a2, .L7_11
    j .L7_29
.L7_12:
    lla a0, cursor
    ld a1, 0(a0)
    lbu a0, 0(a1)
    li a2, 32
    bne a0, a2, .L7_14
    li a0, 32
    lla a2, cursor
.L7_13:
    addi a1, a1, 1
    sd a1, 0(a2)
    lbu a3, 0(a1)
    beq a3, a0, .L7_13
.L7_14:
    lla a0, cursor
    ld a0, 0(a0)
    lb a2, 0(a0)
    ori a2, a2, 32
    addiw a2, a2, -97
    andi a2, a2, 255
    li a3, 26
    bgeu a2, a3, .L7_16
    li a2, 26
    lla a3, cursor
.L7_15:
    addi a0, a0, 1
    sd a0, 0(a3)
    lb a4, 0(a0)
    ori a4, a4, 32
    addiw a4, a4, -97
    andi a4, a4, 255
    bltu a4, a2, .L7_15
.L7_16:
    sub a1, a0, a1
    li a2, 15
    bge a2, a1, .L7_17
    lla a1, problem
    ld a1, 0(a1)
    bne a1, zero, .L7_31
    lla a1, problem
    lla a2, string.4
    sd a2, 0(a1)
    li t5, 5381
    li a1, 0
    li a2, 0
    j .L7_19
.L7_17:
    sub a0, a0, a1
    slt a2, zero, a1
    bge zero, a1, .L7_32
    li a3, 33
    li t5, 5381
    li a4, 0
.L7_18:
    mul a5, t5, a3
    add a6, a4, a0
    lbu a6, 0(a6)
    xor t5, a5, a6
    addi a4, a4, 1
    blt a4, a1, .L7_18
.L7_19:
    andi a3, t5, 63
    li a4, 24
    mul a3, a3, a4
    lla a4, variables
    add a4, a4, a3
    lbu a4, 15(a4)
    beq a4, zero, .L7_24
.L7_20:
    beq a2, zero, .L7_22
    lla a4, variables
    add a4, a3, a4
    li a5, 0
.L7_21:
    add a6, a5, a4
    add a7, a5, a0
    lbu a6, 0(a6)
    lbu a7, 0(a7)
    bne a6, a7, .L7_23
    addi a5, a5, 1
    blt a5, a1, .L7_21
.L7_22:
    lla a7, variables
    add a7, a7, a3
    lbu a7, 15(a7)
    beq a7, a1, .L7_24
.L7_23:
    addi t5, t5, 1
    andi t0, t5, 63
    li t2, 24
    mul a3, t0, t2
    lla t2, variables
    add t2, t2, a3
    lbu t2, 15(t2)
    bne t2, zero, .L7_20
.L7_24:
    bne a1, zero, .L7_26
    lla t3, problem
    ld t3, 0(t3)
    bne t3, zero, .L7_25
    lla t4, problem
    lla a0, string.6
    sd a0, 0(t4)
.L7_25:
    li a0, 0
    ld ra, 0(sp)
    addi sp, sp, 16
    ret
.L7_26:
    lla a0, variables
    add t1, a3, a0
    lbu a0, 15(t1)
    bne a0, zero, .L7_28
    lla a0, problem
    ld a0, 0(a0)
    bne a0, zero, .L7_27
    lla a0, problem
    lla a1, string.7
    sd a1, 0(a0)
.L7_27:
    li a0, 0
    ld ra, 0(sp)
    addi sp, sp, 16
    ret
.L7_28:
    ld a0, 16(t1)
.L7_29:
    ld ra, 0(sp)
    addi sp, sp, 16
    ret
.L7_30:
    li a0, 0
    j .L7_29
.L7_31:
    li t5, 5381
    li a1, 0
    li a2, 0
    j .L7_19
.L7_32:
    li t5, 5381
    j .L7_19
.size operand, . - operand

.balign 4
.type expression, %function
expression:
    addi sp, sp, -64
    sd s0, 0(sp)
    sd s1, 8(sp)
    sd s2, 16(sp)
    sd s3, 24(sp)
    sd s4, 32(sp)
    sd s5, 40(sp)
    sd ra, 48(sp)
    mv s0, a0
    call operand
    lla a1, cursor
    ld a1, 0(a1)
    lb a2, 0(a1)
    andi a3, a2, 255
    li a4, 32
    bne a3, a4, .L8_2
    li a3, 32
    lla a4, cursor
.L8_1:
    addi a5, a1, 1
    sd a5, 0(a4)
    lb a2, 1(a1)
    andi a1, a2, 255
    bne a1, a3, .L8_2
    mv a1, a5
    j .L8_1
.L8_2:
    li a3, 6
    lla a4, operators
    li a5, 0
.L8_3:
    slli a6, a5, 4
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
    lla a7, cursor
    ld a7, 0(a7)
    addi a7, a7, 1
    lla t0, cursor
    sd a7, 0(t0)
    ld s0, 8(a1)
    lb s1, 2(a1)
    call operand
    mv s4, a0
    lla t2, cursor
    ld a5, 0(t2)
    lb a2, 0(a5)
    andi t3, a2, 255
    li t5, 32
    bne t3, t5, .L8_7
    li t2, 32
    lla t5, cursor
.L8_6:
    addi t3, a5, 1
    sd t3, 0(t5)
    lb a2, 1(a5)
    andi a1, a2, 255
    bne a1, t2, .L8_7
    mv a5, t3
    j .L8_6
.L8_7:
    li t0, 6
    lla a3, operators
    li t3, 0
.L8_8:
    slli a1, t3, 4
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
    lla a2, cursor
    ld a2, 0(a2)
    addi a2, a2, 1
    lla a3, cursor
    sd a2, 0(a3)
    ld s5, 8(a1)
    lbu a0, 2(a1)
    call expression
    mv a1, a0
    mv a0, s4
    jalr s5
    lla a1, cursor
    ld a1, 0(a1)
    lb t2, 0(a1)
    andi a2, t2, 255
    li a3, 32
    bne a2, a3, .L8_12
    li a2, 32
    lla a3, cursor
.L8_11:
    addi a4, a1, 1
    sd a4, 0(a3)
    lb t2, 1(a1)
    andi a1, t2, 255
    bne a1, a2, .L8_12
    mv a1, a4
    j .L8_11
.L8_12:
    li a2, 6
    lla a3, operators
    li a4, 0
.L8_13:
    slli a1, a4, 4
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
    lla a1, cursor
    ld a1, 0(a1)
    lb a2, 0(a1)
    andi a3, a2, 255
    li a4, 32
    bne a3, a4, .L8_17
    li a3, 32
    lla a4, cursor
.L8_16:
    addi a5, a1, 1
    sd a5, 0(a4)
    lb a2, 1(a1)
    andi a1, a2, 255
    bne a1, a3, .L8_17
    mv a1, a5
    j .L8_16
.L8_17:
    li a3, 6
    lla a4, operators
    li a5, 0
.L8_18:
    slli a1, a5, 4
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
    ld s0, 0(sp)
    ld s1, 8(sp)
    ld s2, 16(sp)
    ld s3, 24(sp)
    ld s4, 32(sp)
    ld s5, 40(sp)
    ld ra, 48(sp)
    addi sp, sp, 64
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
    addi sp, sp, -32
    sd s0, 0(sp)
    sd s1, 8(sp)
    sd s2, 16(sp)
    sd ra, 24(sp)
.L9_1:
    call getchar
    slli a1, a0, 48
    srli a1, a1, 48
    li a2, 10
    beq a1, a2, .L9_38
    li s0, 0
.L9_2:
    slli a1, a0, 48
    srli a1, a1, 48
    li a2, 65535
    beq a1, a2, .L9_5
    li a1, 127
    bne s0, a1, .L9_3
    lla a0, problem
    ld a0, 0(a0)
    bne a0, zero, .L9_4
    lla a0, problem
    lla a1, string.3
    sd a1, 0(a0)
    j .L9_4
.L9_3:
    lla a1, line
    add a1, a1, s0
    sb a0, 0(a1)
    addi s0, s0, 1
.L9_4:
    call getchar
    slli a1, a0, 48
    srli a1, a1, 48
    li a2, 10
    bne a1, a2, .L9_2
.L9_5:
    lla a1, line
    add a1, a1, s0
    sb zero, 0(a1)
    lla a1, cursor
    lla a2, line
    sd a2, 0(a1)
    blt zero, s0, .L9_6
    slli a0, a0, 48
    srli a0, a0, 48
    li a1, 65535
    beq a0, a1, .L9_37
.L9_6:
    lla a0, line
    lbu a0, 0(a0)
    li a1, 32
    bne a0, a1, .L9_39
    li a0, 32
    lla a2, cursor
    lla a1, line
.L9_7:
    addi a1, a1, 1
    sd a1, 0(a2)
    lbu a3, 0(a1)
    beq a3, a0, .L9_7
.L9_8:
    lla a0, cursor
    ld s1, 0(a0)
    lb a2, 0(s1)
    ori a2, a2, 32
    addiw a2, a2, -97
    andi a2, a2, 255
    li a3, 26
    bgeu a2, a3, .L9_10
    li a2, 26
    lla a3, cursor
.L9_9:
    addi s1, s1, 1
    sd s1, 0(a3)
    lb a4, 0(s1)
    ori a4, a4, 32
    addiw a4, a4, -97
    andi a4, a4, 255
    bltu a4, a2, .L9_9
.L9_10:
    sub s0, s1, a1
    li a1, 15
    bge a1, s0, .L9_11
    lla a1, problem
    ld a1, 0(a1)
    bne a1, zero, .L9_14
    lla a1, problem
    lla a2, string.4
    sd a2, 0(a1)
    j .L9_14
.L9_11:
    sub s1, s1, s0
    beq s0, zero, .L9_14
    lla a1, cursor
    ld a1, 0(a1)
    lb a2, 0(a1)
    andi a3, a2, 255
    li a4, 32
    bne a3, a4, .L9_13
    li a3, 32
    lla a4, cursor
.L9_12:
    addi a1, a1, 1
    sd a1, 0(a4)
    lb a2, 0(a1)
    andi a5, a2, 255
    beq a5, a3, .L9_12
.L9_13:
    xori a5, a2, 61
    andi a5, a5, 255
    sltiu a5, a5, 1
    add a4, a1, a5
    lla a5, cursor
    sd a4, 0(a5)
    andi a3, a2, 255
    li a5, 61
    beq a3, a5, .L9_15
.L9_14:
    lla a4, cursor
    lla a6, line
    sd a6, 0(a4)
    li s0, 0
.L9_15:
    li a0, 1
    call expression
    mv s2, a0
    lla a7, cursor
    ld a3, 0(a7)
    lb a1, 0(a3)
    andi t0, a1, 255
    li t2, 32
    bne t0, t2, .L9_17
    li a7, 32
    lla t1, cursor
.L9_16:
    addi a3, a3, 1
    sd a3, 0(t1)
    lb a1, 0(a3)
    andi t4, a1, 255
    beq t4, a7, .L9_16
.L9_17:
    andi t4, a1, 255
    beq t4, zero, .L9_18
    lla t5, problem
    ld t5, 0(t5)
    bne t5, zero, .L9_27
    lla a0, problem
    lla a1, string.8
    sd a1, 0(a0)
    j .L9_27
.L9_18:
    bge zero, s0, .L9_27
    lla a0, problem
    ld a0, 0(a0)
    bne a0, zero, .L9_27
    li a2, 33
    li a1, 5381
    li a3, 0
.L9_19:
    mul a1, a1, a2
    add a0, a3, s1
    lbu a0, 0(a0)
    xor a1, a1, a0
    addi a3, a3, 1
    blt a3, s0, .L9_19
    andi a2, a1, 63
    li a0, 24
    mul a2, a2, a0
    lla a0, variables
    add a0, a0, a2
    lbu a0, 15(a0)
    beq a0, zero, .L9_23
.L9_20:
    lla a0, variables
    add a3, a2, a0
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
    li a0, 24
    mul a2, a2, a0
    lla a0, variables
    add a0, a0, a2
    lbu a0, 15(a0)
    bne a0, zero, .L9_20
.L9_23:
    lla a0, variables
    add a1, a2, a0
    lbu a0, 15(a1)
    bne a0, zero, .L9_40
    lla a0, variable_count
    ld a2, 0(a0)
    li a0, 63
    bne a2, a0, .L9_24
    lla a0, problem
    ld a0, 0(a0)
    bne a0, zero, .L9_27
    lla a0, problem
    lla a1, string.2
    sd a1, 0(a0)
    j .L9_27
.L9_24:
    addi a2, a2, 1
    lla a0, variable_count
    sd a2, 0(a0)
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
    sd a0, 16(a1)
    mv s2, a0
.L9_27:
    lla a0, line
    lb a0, 0(a0)
    andi a1, a0, 255
    beq a1, zero, .L9_29
    lla s0, line
.L9_28:
    andi a0, a0, 255
    call putchar
    addi s0, s0, 1
    lb a0, 0(s0)
    andi a1, a0, 255
    bne a1, zero, .L9_28
.L9_29:
    lla a0, problem
    ld a0, 0(a0)
    beq a0, zero, .L9_32
    lla s0, string.9
    li a0, 32
.L9_30:
    andi a0, a0, 255
    call putchar
    addi s0, s0, 1
    lb a0, 0(s0)
    andi a1, a0, 255
    bne a1, zero, .L9_30
    lla a0, problem
    ld s0, 0(a0)
    lb a0, 0(s0)
    andi a1, a0, 255
    beq a1, zero, .L9_35
.L9_31:
    andi a0, a0, 255
    call putchar
    addi s0, s0, 1
    lb a0, 0(s0)
    andi a1, a0, 255
    bne a1, zero, .L9_31
    j .L9_35
.L9_32:
    lla s0, string.10
    li a0, 32
.L9_33:
    andi a0, a0, 255
    call putchar
    addi s0, s0, 1
    lb a0, 0(s0)
    andi a1, a0, 255
    bne a1, zero, .L9_33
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
    lla s0, string.11
    li a0, 10
.L9_36:
    andi a0, a0, 255
    call putchar
    addi s0, s0, 1
    lb a0, 0(s0)
    andi a3, a0, 255
    bne a3, zero, .L9_36
    lla a3, problem
    sd zero, 0(a3)
    j .L9_1
.L9_37:
    li a0, 0
    ld s0, 0(sp)
    ld s1, 8(sp)
    ld s2, 16(sp)
    ld ra, 24(sp)
    addi sp, sp, 32
    ret
.L9_38:
    li s0, 0
    j .L9_5
.L9_39:
    lla a1, line
    j .L9_8
.L9_40:
    mv a0, s2
    j .L9_26
.L9_41:
    mv a0, s2
    j .L9_34
.size main, . - main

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
.balign 8
operators:
    .byte 43, 1, 2
    .zero 5
    .dc.a add
    .byte 45, 1, 2
    .zero 5
    .dc.a subtract
    .byte 42, 2, 3
    .zero 5
    .dc.a multiply
    .byte 47, 2, 3
    .zero 5
    .dc.a divide
    .byte 37, 2, 3
    .zero 5
    .dc.a remainder
    .byte 94, 3, 3
    .zero 5
    .dc.a power

.section .bss
.balign 8
problem:
    .zero 8
.balign 8
variables:
    .zero 1536
.balign 8
variable_count:
    .zero 8
.balign 8
line:
    .zero 128
.balign 8
cursor:
    .zero 8

.section .note.GNU-stack, "", %progbits
