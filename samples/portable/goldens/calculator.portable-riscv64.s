.option pic
.globl main

.section .text
.balign 4
.type print_unsigned, %function
print_unsigned:
    addi sp, sp, -48
    sd s0, 16(sp)
    sd s1, 24(sp)
    sd ra, 32(sp)
    mv s0, a0
    li a2, 10
    bltu s0, a2, .L0_4
    li a6, -3689348814741910323
    mulhu t0, s0, a6
    srli s1, t0, 3
    li t3, 10
    bltu s1, t3, .L0_3
    li a0, 1844674407370955162
    mulhu a0, s1, a0
    li a1, 10
    bltu a0, a1, .L0_5
    li a1, -3689348814741910323
    mulhu a1, a0, a1
    srli a1, a1, 3
    li a2, 10
    bltu a1, a2, .L0_6
    mv a2, a1
    sd a0, 8(sp)
    li a0, 1844674407370955162
    mulhu a0, a2, a0
    sd a2, 0(sp)
    call print_unsigned
.L0_1:
    li a1, 1844674407370955162
    ld a0, 0(sp)
    mulhu a1, a0, a1
    li a2, 10
    mul a1, a1, a2
    sub a0, a0, a1
    addi a0, a0, 48
    call putchar
.L0_2:
    li a1, -3689348814741910323
    ld a0, 8(sp)
    mulhu a1, a0, a1
    srli a1, a1, 3
    li a2, 10
    mul a1, a1, a2
    sub a0, a0, a1
    addi a0, a0, 48
    call putchar
.L0_3:
    li a6, 1844674407370955162
    mulhu t1, s1, a6
    li t2, 10
    mul t4, t1, t2
    sub a0, s1, t4
    addi a0, a0, 48
    call putchar
.L0_4:
    li a0, -3689348814741910323
    mulhu a0, s0, a0
    srli a0, a0, 3
    li a1, 10
    mul a0, a0, a1
    sub a0, s0, a0
    addi a0, a0, 48
    ld s0, 16(sp)
    ld s1, 24(sp)
    ld ra, 32(sp)
    addi sp, sp, 48
    tail putchar
.L0_5:
    sd a0, 8(sp)
    j .L0_2
.L0_6:
    sd a1, 0(sp)
    sd a0, 8(sp)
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
    mul a0, a0, a1
    ret
.size multiply, . - multiply

.balign 4
.type divide, %function
divide:
    beq a1, zero, .L4_1
    div a0, a0, a1
    ret
.L4_1:
    lla a4, problem
    ld a6, 0(a4)
    bne a6, zero, .L4_2
    lla t3, problem
    lla t4, string.0
    sd t4, 0(t3)
.L4_2:
    li a0, 0
    ret
.size divide, . - divide

.balign 4
.type remainder, %function
remainder:
    beq a1, zero, .L5_1
    div t2, a0, a1
    j .L5_3
.L5_1:
    lla a4, problem
    ld a6, 0(a4)
    beq a6, zero, .L5_2
    li t2, 0
    j .L5_3
.L5_2:
    lla t5, problem
    lla a2, string.0
    sd a2, 0(t5)
    li t2, 0
.L5_3:
    mul a1, t2, a1
    sub a0, a0, a1
    ret
.size remainder, . - remainder

.balign 4
.type power, %function
power:
    mv a3, a0
    blt a1, zero, .L6_4
    beq a1, zero, .L6_6
    li a0, 1
    mv a2, a0
.L6_1:
    andi a0, a1, 1
    beq a0, zero, .L6_7
    mv a0, a2
    mv a2, a3
    mul a0, a0, a2
.L6_2:
    mul a2, a2, a2
    srai a1, a1, 1
    beq a1, zero, .L6_3
    mv a3, a2
    mv a2, a0
    j .L6_1
.L6_3:
    ret
.L6_4:
    lla a0, problem
    ld a0, 0(a0)
    bne a0, zero, .L6_5
    lla a0, problem
    lla a1, string.1
    sd a1, 0(a0)
.L6_5:
    li a0, 0
    ret
.L6_6:
    li a0, 1
    ret
.L6_7:
    mv a0, a2
    mv a2, a3
    j .L6_2
.size power, . - power

.balign 4
.type entry_for, %function
entry_for:
    bge zero, a1, .L7_8
    li a7, 33
    li a2, 5381
    li a3, 0
.L7_1:
    mul a2, a2, a7
    add a4, a3, a0
    lbu a4, 0(a4)
    xor a2, a2, a4
    addi a3, a3, 1
    blt a3, a1, .L7_1
.L7_2:
    andi a3, a2, 63
    li a4, 24
    mul a3, a3, a4
    lla a4, variables
    add a4, a4, a3
    lbu a4, 15(a4)
    beq a4, zero, .L7_7
.L7_3:
    bge zero, a1, .L7_5
    lla a4, variables
    add a4, a3, a4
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
    lla a6, variables
    add t0, a6, a3
    lbu t3, 15(t0)
    beq t3, a1, .L7_7
.L7_6:
    addi a2, a2, 1
    andi a3, a2, 63
    li a4, 24
    mul a3, a3, a4
    lla a4, variables
    add a4, a4, a3
    lbu a4, 15(a4)
    bne a4, zero, .L7_3
.L7_7:
    lla a0, variables
    add a0, a3, a0
    ret
.L7_8:
    li a2, 5381
    j .L7_2
.size entry_for, . - entry_for

.balign 4
.type take_name, %function
take_name:
    lla a1, cursor
    ld a7, 0(a1)
    lbu a5, 0(a7)
    li a6, 32
    bne a5, a6, .L8_2
    li t5, 32
    lla t4, cursor
.L8_1:
    addi a0, a7, 1
    sd a0, 0(t4)
    lbu a1, 1(a7)
    bne a1, t5, .L8_7
    mv a7, a0
    j .L8_1
.L8_2:
    lla a0, cursor
    ld a0, 0(a0)
    lb a1, 0(a0)
    ori a1, a1, 32
    addiw a1, a1, -97
    andi a1, a1, 255
    li a2, 26
    bgeu a1, a2, .L8_4
    li a1, 26
    lla a2, cursor
.L8_3:
    addi a3, a0, 1
    sd a3, 0(a2)
    lb a0, 1(a0)
    ori a0, a0, 32
    addiw a0, a0, -97
    andi a0, a0, 255
    bgeu a0, a1, .L8_8
    mv a0, a3
    j .L8_3
.L8_4:
    sub a0, a0, a7
    li a1, 15
    bge a1, a0, .L8_6
    lla a4, problem
    ld a6, 0(a4)
    bne a6, zero, .L8_5
    lla t3, problem
    lla t4, string.4
    sd t4, 0(t3)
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
    lla a1, cursor
    ld a7, 0(a1)
    lb a1, 0(a7)
    andi a6, a1, 255
    li t0, 32
    bne a6, t0, .L9_2
    li a0, 32
    lla a2, cursor
.L9_1:
    addi a7, a7, 1
    sd a7, 0(a2)
    lb a1, 0(a7)
    andi a3, a1, 255
    beq a3, a0, .L9_1
.L9_2:
    xori a0, a1, 45
    andi a0, a0, 255
    sltiu a0, a0, 1
    add a0, a7, a0
    lla a2, cursor
    sd a0, 0(a2)
    andi a1, a1, 255
    li a2, 45
    beq a1, a2, .L9_18
    lb a1, 0(a0)
    andi a2, a1, 255
    li a3, 32
    bne a2, a3, .L9_4
    li a2, 32
    lla a3, cursor
.L9_3:
    addi a0, a0, 1
    sd a0, 0(a3)
    lb a1, 0(a0)
    andi a4, a1, 255
    beq a4, a2, .L9_3
.L9_4:
    xori t3, a1, 40
    andi t5, t3, 255
    sltiu a2, t5, 1
    add a0, a0, a2
    lla a2, cursor
    sd a0, 0(a2)
    andi a1, a1, 255
    li a2, 40
    beq a1, a2, .L9_14
    lb a1, 0(a0)
    andi a2, a1, 255
    li a3, 32
    bne a2, a3, .L9_6
    li a2, 32
    lla a3, cursor
.L9_5:
    addi a0, a0, 1
    sd a0, 0(a3)
    lb a1, 0(a0)
    andi t1, a1, 255
    beq t1, a2, .L9_5
.L9_6:
    addiw a0, a1, -48
    andi a0, a0, 255
    li a1, 10
    bgeu a0, a1, .L9_9
    lla a0, cursor
    ld a5, 0(a0)
    lb a0, 0(a5)
    addiw a3, a0, -48
    andi a0, a3, 255
    li a1, 10
    bltu a0, a1, .L9_7
    li a0, 0
    ret
.L9_7:
    li a1, 10
    lla a2, cursor
    li a4, 10
    li a0, 0
.L9_8:
    mul a0, a0, a4
    andi a3, a3, 255
    add a0, a0, a3
    addi a5, a5, 1
    sd a5, 0(a2)
    lb a3, 0(a5)
    addiw a3, a3, -48
    andi a6, a3, 255
    bltu a6, a1, .L9_8
    ret
.L9_9:
    addi sp, sp, -16
    sd ra, 8(sp)
    call take_name
    mv a1, a0
    lla t0, cursor
    ld t2, 0(t0)
    sub a0, t2, a0
    sd a1, 0(sp)
    call entry_for
    ld a1, 0(sp)
    beq a1, zero, .L9_12
    lbu a1, 15(a0)
    bne a1, zero, .L9_11
    lla a0, problem
    ld a0, 0(a0)
    bne a0, zero, .L9_10
    lla a0, problem
    lla a1, string.7
    sd a1, 0(a0)
.L9_10:
    li a0, 0
    ld ra, 8(sp)
    addi sp, sp, 16
    ret
.L9_11:
    ld a0, 16(a0)
    j .L9_17
.L9_12:
    lla a0, problem
    ld a0, 0(a0)
    bne a0, zero, .L9_13
    lla a0, problem
    lla a1, string.6
    sd a1, 0(a0)
.L9_13:
    li a0, 0
    ld ra, 8(sp)
    addi sp, sp, 16
    ret
.L9_14:
    addi sp, sp, -16
    sd ra, 8(sp)
    li a0, 1
    call expression
    lla a1, cursor
    ld a1, 0(a1)
    lb a2, 0(a1)
    andi a3, a2, 255
    li a4, 32
    bne a3, a4, .L9_16
    li a3, 32
    lla a4, cursor
.L9_15:
    addi a1, a1, 1
    sd a1, 0(a4)
    lb a2, 0(a1)
    andi a5, a2, 255
    beq a5, a3, .L9_15
.L9_16:
    xori a7, a2, 41
    andi t1, a7, 255
    sltiu t3, t1, 1
    add a1, a1, t3
    lla a3, cursor
    sd a1, 0(a3)
    andi a1, a2, 255
    li a2, 41
    beq a1, a2, .L9_17
    lla a1, problem
    ld a1, 0(a1)
    bne a1, zero, .L9_17
    lla a1, problem
    lla a2, string.5
    sd a2, 0(a1)
.L9_17:
    ld ra, 8(sp)
    addi sp, sp, 16
    ret
.L9_18:
    addi sp, sp, -16
    sd ra, 8(sp)
    li a0, 3
    call expression
    sub a0, zero, a0
    ld ra, 8(sp)
    addi sp, sp, 16
    ret
.size operand, . - operand

.balign 4
.type expression, %function
expression:
    addi sp, sp, -32
    sd s0, 0(sp)
    sd s1, 8(sp)
    sd s2, 16(sp)
    sd ra, 24(sp)
    mv s2, a0
    call operand
    mv s0, a0
    lla a4, cursor
    ld t3, 0(a4)
    lb a1, 0(t3)
    andi t1, a1, 255
    li t2, 32
    bne t1, t2, .L10_2
    li a0, 32
    lla a2, cursor
.L10_1:
    addi a3, t3, 1
    sd a3, 0(a2)
    lb a1, 1(t3)
    andi a4, a1, 255
    bne a4, a0, .L10_2
    mv t3, a3
    j .L10_1
.L10_2:
    li a2, 6
    lla a3, operators
    li a4, 0
.L10_3:
    slli a0, a4, 4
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
    lla a5, cursor
    ld a7, 0(a5)
    addi t1, a7, 1
    lla t3, cursor
    sd t1, 0(t3)
    ld s1, 8(a0)
    lbu a0, 2(a0)
    call expression
    mv a1, a0
    mv a0, s0
    jalr s1
    mv s0, a0
    lla a0, cursor
    ld a0, 0(a0)
    lb a1, 0(a0)
    andi a2, a1, 255
    li a3, 32
    bne a2, a3, .L10_7
    li a2, 32
    lla a3, cursor
.L10_6:
    addi a4, a0, 1
    sd a4, 0(a3)
    lb a1, 1(a0)
    andi a0, a1, 255
    bne a0, a2, .L10_7
    mv a0, a4
    j .L10_6
.L10_7:
    li a2, 6
    lla a3, operators
    li a4, 0
.L10_8:
    slli a0, a4, 4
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
    ld s0, 0(sp)
    ld s1, 8(sp)
    ld s2, 16(sp)
    ld ra, 24(sp)
    addi sp, sp, 32
    ret
.size expression, . - expression

.balign 4
.type main, %function
main:
    addi sp, sp, -48
    sd s0, 0(sp)
    sd s1, 8(sp)
    sd s2, 16(sp)
    sd s3, 24(sp)
    sd ra, 32(sp)
.L11_1:
    call getchar
    slli a4, a0, 48
    srli a4, a4, 48
    li a5, 10
    beq a4, a5, .L11_38
    li s0, 0
.L11_2:
    slli a1, a0, 48
    srli a1, a1, 48
    li a2, 65535
    beq a1, a2, .L11_5
    li a1, 127
    bne s0, a1, .L11_3
    lla a0, problem
    ld a0, 0(a0)
    bne a0, zero, .L11_4
    lla a0, problem
    lla a1, string.3
    sd a1, 0(a0)
    j .L11_4
.L11_3:
    lla a1, line
    add a1, a1, s0
    sb a0, 0(a1)
    addi s0, s0, 1
.L11_4:
    call getchar
    slli a1, a0, 48
    srli a1, a1, 48
    li a2, 10
    bne a1, a2, .L11_2
.L11_5:
    lla a1, line
    add a1, a1, s0
    sb zero, 0(a1)
    lla a1, cursor
    lla a2, line
    sd a2, 0(a1)
    blt zero, s0, .L11_6
    slli a2, a0, 48
    srli a2, a2, 48
    li a3, 65535
    beq a2, a3, .L11_30
.L11_6:
    lla a7, line
    lbu t2, 0(a7)
    li t3, 32
    beq t2, t3, .L11_7
    lla a0, line
    j .L11_9
.L11_7:
    li a1, 32
    lla a2, cursor
    lla a0, line
.L11_8:
    addi a0, a0, 1
    sd a0, 0(a2)
    lbu a3, 0(a0)
    beq a3, a1, .L11_8
.L11_9:
    lla a1, cursor
    ld s0, 0(a1)
    lb a1, 0(s0)
    ori a1, a1, 32
    addiw a1, a1, -97
    andi a1, a1, 255
    li a2, 26
    bgeu a1, a2, .L11_11
    li a1, 26
    lla a2, cursor
.L11_10:
    addi s0, s0, 1
    sd s0, 0(a2)
    lb a3, 0(s0)
    ori a3, a3, 32
    addiw a3, a3, -97
    andi a3, a3, 255
    bltu a3, a1, .L11_10
.L11_11:
    sub s2, s0, a0
    li a5, 15
    bge a5, s2, .L11_12
    lla t0, problem
    ld t2, 0(t0)
    bne t2, zero, .L11_15
    lla a0, problem
    lla a1, string.4
    sd a1, 0(a0)
    j .L11_15
.L11_12:
    sub s0, s0, s2
    beq s2, zero, .L11_15
    lla a0, cursor
    ld a0, 0(a0)
    lb a1, 0(a0)
    andi a2, a1, 255
    li a3, 32
    bne a2, a3, .L11_14
    li a2, 32
    lla a3, cursor
.L11_13:
    addi a0, a0, 1
    sd a0, 0(a3)
    lb a1, 0(a0)
    andi a4, a1, 255
    beq a4, a2, .L11_13
.L11_14:
    xori a2, a1, 61
    andi a2, a2, 255
    sltiu a2, a2, 1
    add a0, a0, a2
    lla a2, cursor
    sd a0, 0(a2)
    andi a2, a1, 255
    li a3, 61
    beq a2, a3, .L11_16
.L11_15:
    lla t1, cursor
    lla t2, line
    sd t2, 0(t1)
    li s2, 0
.L11_16:
    li a0, 1
    call expression
    mv s1, a0
    lla a0, cursor
    ld a0, 0(a0)
    lb a1, 0(a0)
    andi a2, a1, 255
    li a3, 32
    bne a2, a3, .L11_18
    li a2, 32
    lla a3, cursor
.L11_17:
    addi a0, a0, 1
    sd a0, 0(a3)
    lb a1, 0(a0)
    andi a4, a1, 255
    beq a4, a2, .L11_17
.L11_18:
    andi a0, a1, 255
    beq a0, zero, .L11_19
    lla a0, problem
    ld a0, 0(a0)
    bne a0, zero, .L11_20
    lla a0, problem
    lla a1, string.8
    sd a1, 0(a0)
    j .L11_20
.L11_19:
    slt s3, zero, s2
    bge zero, s2, .L11_20
    lla a3, problem
    ld a5, 0(a3)
    beq a5, zero, .L11_31
.L11_20:
    lla a7, line
    lb t3, 0(a7)
    andi t2, t3, 255
    beq t2, zero, .L11_22
    lla s0, line
.L11_21:
    andi a0, t3, 255
    call putchar
    addi s0, s0, 1
    lb t3, 0(s0)
    andi a0, t3, 255
    bne a0, zero, .L11_21
.L11_22:
    lla a0, problem
    ld a0, 0(a0)
    beq a0, zero, .L11_25
    lla s0, string.9
    li a0, 32
.L11_23:
    andi a0, a0, 255
    call putchar
    addi s0, s0, 1
    lb a0, 0(s0)
    andi a1, a0, 255
    bne a1, zero, .L11_23
    lla a0, problem
    ld s0, 0(a0)
    lb a0, 0(s0)
    andi a1, a0, 255
    beq a1, zero, .L11_28
.L11_24:
    andi a0, a0, 255
    call putchar
    addi s0, s0, 1
    lb a0, 0(s0)
    andi a2, a0, 255
    bne a2, zero, .L11_24
    j .L11_28
.L11_25:
    lla s0, string.10
    li t2, 32
.L11_26:
    andi a0, t2, 255
    call putchar
    addi s0, s0, 1
    lb t2, 0(s0)
    andi a0, t2, 255
    bne a0, zero, .L11_26
    blt s1, zero, .L11_37
.L11_27:
    mv a0, s1
    call print_unsigned
.L11_28:
    lla s0, string.11
    li a0, 10
.L11_29:
    andi a0, a0, 255
    call putchar
    addi s0, s0, 1
    lb a0, 0(s0)
    andi a1, a0, 255
    bne a1, zero, .L11_29
    lla a0, problem
    sd zero, 0(a0)
    j .L11_1
.L11_30:
    li a0, 0
    ld s0, 0(sp)
    ld s1, 8(sp)
    ld s2, 16(sp)
    ld s3, 24(sp)
    ld ra, 32(sp)
    addi sp, sp, 48
    ret
.L11_31:
    mv a0, s0
    mv a1, s2
    call entry_for
    lbu t4, 15(a0)
    bne t4, zero, .L11_36
    lla a1, variable_count
    ld a1, 0(a1)
    li a2, 63
    bne a1, a2, .L11_32
    lla a0, problem
    ld a0, 0(a0)
    bne a0, zero, .L11_20
    lla a0, problem
    lla a1, string.2
    sd a1, 0(a0)
    j .L11_20
.L11_32:
    addi a1, a1, 1
    lla a2, variable_count
    sd a1, 0(a2)
    li a1, 40
    sltu a1, a1, s2
    sub a3, s0, a0
    addi a2, a3, 7
    andi a3, a3, 7
    li a4, 14
    sltu a2, a4, a2
    xori a3, a3, 0
    sltiu a3, a3, 1
    and a1, a1, a2
    and a1, a1, a3
    and a1, a1, s3
    beq a1, zero, .L11_39
    li a1, 0
.L11_33:
    add t3, a1, a0
    add t2, a1, s0
    addi a1, a1, 1
    lb t5, 0(t2)
    sb t5, 0(t3)
    addi a2, t3, 1
    andi a2, a2, 7
    bne a2, zero, .L11_33
    li a2, 32
.L11_34:
    add a3, a1, a0
    add a4, a1, s0
    ld a5, 0(a4)
    sd a5, 0(a3)
    ld a5, 8(a4)
    sd a5, 8(a3)
    ld a5, 16(a4)
    sd a5, 16(a3)
    ld a4, 24(a4)
    sd a4, 24(a3)
    addi a1, a1, 32
    sub a3, s2, a1
    bltu a2, a3, .L11_34
.L11_35:
    add a2, a1, a0
    add a3, a1, s0
    lb a3, 0(a3)
    sb a3, 0(a2)
    addi a1, a1, 1
    blt a1, s2, .L11_35
    sb s2, 15(a0)
.L11_36:
    sd s1, 16(a0)
    j .L11_20
.L11_37:
    li a0, 45
    call putchar
    sub s1, zero, s1
    j .L11_27
.L11_38:
    li s0, 0
    j .L11_5
.L11_39:
    li a1, 0
    j .L11_35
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
