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
.type fail, %function
fail:
    lla a1, problem
    ld a3, 0(a1)
    bne a3, zero, .L1_1
    lla t0, problem
    sd a0, 0(t0)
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
    mul a0, a0, a1
    ret
.size multiply, . - multiply

.balign 4
.type divide, %function
divide:
    bne a1, zero, .L5_1
    lla a0, string.0
    tail fail
.L5_1:
    div a0, a0, a1
    ret
.size divide, . - divide

.balign 4
.type remainder, %function
remainder:
    addi sp, sp, -32
    sd s0, 0(sp)
    sd s1, 8(sp)
    sd ra, 16(sp)
    mv s0, a0
    mv s1, a1
    call divide
    mul a4, a0, s1
    sub a0, s0, a4
    ld s0, 0(sp)
    ld s1, 8(sp)
    ld ra, 16(sp)
    addi sp, sp, 32
    ret
.size remainder, . - remainder

.balign 4
.type power, %function
power:
    mv a3, a0
    bge a1, zero, .L7_1
    lla a0, string.1
    tail fail
.L7_1:
    beq a1, zero, .L7_5
    li a0, 1
    mv a2, a0
.L7_2:
    andi a0, a1, 1
    beq a0, zero, .L7_6
    mv a0, a2
    mv a2, a3
    mul a0, a0, a2
.L7_3:
    mul a2, a2, a2
    srai a1, a1, 1
    beq a1, zero, .L7_4
    mv a3, a2
    mv a2, a0
    j .L7_2
.L7_4:
    ret
.L7_5:
    li a0, 1
    ret
.L7_6:
    mv a0, a2
    mv a2, a3
    j .L7_3
.size power, . - power

.balign 4
.type entry_for, %function
entry_for:
    bge zero, a1, .L8_8
    li a7, 33
    li a2, 5381
    li a3, 0
.L8_1:
    mul a2, a2, a7
    add a4, a3, a0
    lbu a4, 0(a4)
    xor a2, a2, a4
    addi a3, a3, 1
    blt a3, a1, .L8_1
.L8_2:
    andi a3, a2, 63
    li a4, 24
    mul a3, a3, a4
    lla a4, variables
    add a4, a4, a3
    lbu a4, 15(a4)
    beq a4, zero, .L8_7
.L8_3:
    bge zero, a1, .L8_5
    lla a4, variables
    add a4, a3, a4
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
    lla a6, variables
    add t0, a6, a3
    lbu t3, 15(t0)
    beq t3, a1, .L8_7
.L8_6:
    addi a2, a2, 1
    andi a3, a2, 63
    li a4, 24
    mul a3, a3, a4
    lla a4, variables
    add a4, a4, a3
    lbu a4, 15(a4)
    bne a4, zero, .L8_3
.L8_7:
    lla a0, variables
    add a0, a3, a0
    ret
.L8_8:
    li a2, 5381
    j .L8_2
.size entry_for, . - entry_for

.balign 4
.type peek, %function
peek:
    lla a1, cursor
    ld t0, 0(a1)
    lb a0, 0(t0)
    andi a6, a0, 255
    li a7, 32
    bne a6, a7, .L9_2
    li a1, 32
    lla a2, cursor
.L9_1:
    addi a3, t0, 1
    sd a3, 0(a2)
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
    sd ra, 0(sp)
    call peek
    lla a2, cursor
    ld a0, 0(a2)
    lb a5, 0(a0)
    ori a7, a5, 32
    addiw t1, a7, -97
    andi t4, t1, 255
    li t5, 26
    bgeu t4, t5, .L10_4
    li a1, 26
    lla a2, cursor
    mv a4, a0
.L10_1:
    addi a3, a4, 1
    sd a3, 0(a2)
    lb a4, 1(a4)
    ori a4, a4, 32
    addiw a4, a4, -97
    andi a4, a4, 255
    bgeu a4, a1, .L10_2
    mv a4, a3
    j .L10_1
.L10_2:
    sub a0, a3, a0
    li a1, 15
    bge a1, a0, .L10_3
    lla a0, string.4
    ld ra, 0(sp)
    addi sp, sp, 16
    tail fail
.L10_3:
    ld ra, 0(sp)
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
    sd s0, 0(sp)
    sd ra, 8(sp)
    call peek
    xori a2, a0, 45
    andi a4, a2, 255
    sltiu a7, a4, 1
    lla t0, cursor
    ld t2, 0(t0)
    add t4, t2, a7
    lla a1, cursor
    sd t4, 0(a1)
    andi a0, a0, 255
    li a1, 45
    bne a0, a1, .L11_1
    li a0, 3
    call expression
    sub a0, zero, a0
    ld s0, 0(sp)
    ld ra, 8(sp)
    addi sp, sp, 16
    ret
.L11_1:
    call peek
    xori a1, a0, 40
    andi a1, a1, 255
    sltiu a1, a1, 1
    lla a2, cursor
    ld a2, 0(a2)
    add a1, a2, a1
    lla a2, cursor
    sd a1, 0(a2)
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
    lla a2, cursor
    ld a2, 0(a2)
    add a3, a2, a1
    lla a5, cursor
    sd a3, 0(a5)
    andi t2, a0, 255
    li t3, 41
    beq t2, t3, .L11_8
    lla a0, string.5
    call fail
    mv a0, s0
    j .L11_7
.L11_2:
    call peek
    addiw a0, a0, -48
    andi a0, a0, 255
    li a1, 10
    bgeu a0, a1, .L11_4
    lla a0, cursor
    ld a1, 0(a0)
    lb a0, 0(a1)
    addiw a4, a0, -48
    andi a0, a4, 255
    li a2, 10
    bgeu a0, a2, .L11_9
    li a2, 10
    lla a3, cursor
    li a5, 10
    li a0, 0
.L11_3:
    mul a0, a0, a5
    andi a4, a4, 255
    add a0, a0, a4
    addi a1, a1, 1
    sd a1, 0(a3)
    lb a4, 0(a1)
    addiw a4, a4, -48
    andi a6, a4, 255
    bltu a6, a2, .L11_3
    j .L11_7
.L11_4:
    call take_name
    mv t4, a0
    lla t5, cursor
    ld a0, 0(t5)
    mv a1, t4
    sub a0, a0, a1
    mv s0, t4
    mv a1, s0
    call entry_for
    mv a1, s0
    bne a1, zero, .L11_5
    lla a0, string.6
    ld s0, 0(sp)
    ld ra, 8(sp)
    addi sp, sp, 16
    tail fail
.L11_5:
    lbu a1, 15(a0)
    bne a1, zero, .L11_6
    lla a0, string.7
    ld s0, 0(sp)
    ld ra, 8(sp)
    addi sp, sp, 16
    tail fail
.L11_6:
    ld a0, 16(a0)
.L11_7:
    ld s0, 0(sp)
    ld ra, 8(sp)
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
    addi sp, sp, -32
    sd s0, 0(sp)
    sd s1, 8(sp)
    sd s4, 16(sp)
    sd ra, 24(sp)
    mv s0, a0
    call operand
    mv s1, a0
    lla a2, cursor
    ld t1, 0(a2)
    lb a2, 0(t1)
    andi a7, a2, 255
    li t0, 32
    bne a7, t0, .L12_2
    li a1, 32
    lla a3, cursor
.L12_1:
    addi a4, t1, 1
    sd a4, 0(a3)
    lb a2, 1(t1)
    andi a0, a2, 255
    bne a0, a1, .L12_2
    mv t1, a4
    j .L12_1
.L12_2:
    li a3, 6
    lla a4, operators
    li a5, 0
.L12_3:
    slli a0, a5, 4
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
    lla a5, cursor
    ld a7, 0(a5)
    addi t1, a7, 1
    lla t3, cursor
    sd t1, 0(t3)
    ld s4, 8(a1)
    lbu a0, 2(a1)
    call expression
    mv a1, a0
    mv a0, s1
    jalr s4
    lla a1, cursor
    ld a1, 0(a1)
    lb a2, 0(a1)
    andi a3, a2, 255
    li a4, 32
    bne a3, a4, .L12_7
    li a3, 32
    lla a4, cursor
.L12_6:
    addi a5, a1, 1
    sd a5, 0(a4)
    lb a2, 1(a1)
    andi a1, a2, 255
    bne a1, a3, .L12_7
    mv a1, a5
    j .L12_6
.L12_7:
    li a3, 6
    lla a4, operators
    li a5, 0
.L12_8:
    slli a1, a5, 4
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
    ld s0, 0(sp)
    ld s1, 8(sp)
    ld s4, 16(sp)
    ld ra, 24(sp)
    addi sp, sp, 32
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
    addi sp, sp, -48
    sd s0, 0(sp)
    sd s1, 8(sp)
    sd s2, 16(sp)
    sd s3, 24(sp)
    sd s8, 32(sp)
    sd ra, 40(sp)
.L13_1:
    call getchar
    slli a4, a0, 48
    srli a4, a4, 48
    li a5, 10
    beq a4, a5, .L13_26
    li s0, 0
.L13_2:
    slli a1, a0, 48
    srli a1, a1, 48
    li a2, 65535
    beq a1, a2, .L13_5
    li a1, 127
    bne s0, a1, .L13_3
    lla a0, problem
    ld a0, 0(a0)
    bne a0, zero, .L13_4
    lla a0, problem
    lla a1, string.3
    sd a1, 0(a0)
    j .L13_4
.L13_3:
    lla a1, line
    add a1, a1, s0
    sb a0, 0(a1)
    addi s0, s0, 1
.L13_4:
    call getchar
    slli a1, a0, 48
    srli a1, a1, 48
    li a2, 10
    bne a1, a2, .L13_2
.L13_5:
    lla a1, line
    add a1, a1, s0
    sb zero, 0(a1)
    lla a1, cursor
    lla a2, line
    sd a2, 0(a1)
    blt zero, s0, .L13_6
    slli t0, a0, 48
    srli t0, t0, 48
    li t1, 65535
    beq t0, t1, .L13_25
.L13_6:
    call take_name
    lla a1, cursor
    ld a1, 0(a1)
    sub s1, a1, a0
    beq a0, zero, .L13_7
    mv s0, a0
    call peek
    xori a1, a0, 61
    andi a1, a1, 255
    sltiu a1, a1, 1
    lla a2, cursor
    ld a2, 0(a2)
    add a1, a2, a1
    lla a2, cursor
    sd a1, 0(a2)
    andi a0, a0, 255
    li a1, 61
    beq a0, a1, .L13_8
.L13_7:
    lla a0, cursor
    lla a1, line
    sd a1, 0(a0)
    li s0, 0
.L13_8:
    li a0, 1
    call expression
    mv s2, a0
    call peek
    andi a0, a0, 255
    beq a0, zero, .L13_9
    lla a0, string.8
    call fail
    j .L13_15
.L13_9:
    slt s8, zero, s0
    bge zero, s0, .L13_15
    lla a6, problem
    ld t0, 0(a6)
    bne t0, zero, .L13_15
    mv a0, s1
    mv a1, s0
    call entry_for
    lbu t5, 15(a0)
    bne t5, zero, .L13_27
    lla a1, variable_count
    ld a1, 0(a1)
    li a2, 63
    bne a1, a2, .L13_10
    lla a0, string.2
    call fail
    j .L13_15
.L13_10:
    addi a1, a1, 1
    lla a2, variable_count
    sd a1, 0(a2)
    li a1, 40
    sltu a1, a1, s0
    sub a3, s1, a0
    addi a2, a3, 7
    andi a3, a3, 7
    li a4, 14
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
    andi t5, t3, 7
    bne t5, zero, .L13_11
    li a2, 32
.L13_12:
    add a3, a1, a0
    add a4, a1, s1
    ld a5, 0(a4)
    sd a5, 0(a3)
    ld a5, 8(a4)
    sd a5, 8(a3)
    ld a5, 16(a4)
    sd a5, 16(a3)
    ld a4, 24(a4)
    sd a4, 24(a3)
    addi a1, a1, 32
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
    sd a1, 16(a0)
    mv s2, a1
.L13_15:
    lla a3, line
    lb t0, 0(a3)
    andi a6, t0, 255
    beq a6, zero, .L13_17
    lla s0, line
.L13_16:
    andi a0, t0, 255
    call putchar
    addi s0, s0, 1
    lb t0, 0(s0)
    andi a0, t0, 255
    bne a0, zero, .L13_16
.L13_17:
    lla a0, problem
    ld a0, 0(a0)
    beq a0, zero, .L13_20
    lla s0, string.9
    li a0, 32
.L13_18:
    andi a0, a0, 255
    call putchar
    addi s0, s0, 1
    lb a0, 0(s0)
    andi a1, a0, 255
    bne a1, zero, .L13_18
    lla a0, problem
    ld s0, 0(a0)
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
    lla s3, string.10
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
    lla s0, string.11
    li a0, 10
.L13_24:
    andi a0, a0, 255
    call putchar
    addi s0, s0, 1
    lb a0, 0(s0)
    andi a1, a0, 255
    bne a1, zero, .L13_24
    lla a0, problem
    sd zero, 0(a0)
    j .L13_1
.L13_25:
    li a0, 0
    ld s0, 0(sp)
    ld s1, 8(sp)
    ld s2, 16(sp)
    ld s3, 24(sp)
    ld s8, 32(sp)
    ld ra, 40(sp)
    addi sp, sp, 48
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
