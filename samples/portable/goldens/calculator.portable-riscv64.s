.option pic
.globl main

.section .text
.balign 4
.type print_unsigned, %function
print_unsigned:
    .cfi_startproc
    addi sp, sp, -48
    .cfi_def_cfa_offset 48
    sd s0, 16(sp)
    sd s1, 24(sp)
    sd ra, 32(sp)
    .cfi_offset s0, -32
    .cfi_offset s1, -24
    .cfi_offset ra, -16
    mv s0, a0
    li a2, 10
    bltu s0, a2, .L1_4
    li a6, -3689348814741910323
    mulhu t0, s0, a6
    srli s1, t0, 3
    li t3, 10
    bltu s1, t3, .L1_3
    li a0, 1844674407370955162
    mulhu a0, s1, a0
    li a1, 10
    bltu a0, a1, .L1_5
    li a1, -3689348814741910323
    mulhu a1, a0, a1
    srli a1, a1, 3
    li a2, 10
    bltu a1, a2, .L1_6
    mv a2, a1
    sd a0, 8(sp)
    li a0, 1844674407370955162
    mulhu a0, a2, a0
    sd a2, 0(sp)
    call print_unsigned
.L1_1:
    li a1, 1844674407370955162
    ld a0, 0(sp)
    mulhu a1, a0, a1
    li a2, 10
    mul a1, a1, a2
    sub a0, a0, a1
    addi a0, a0, 48
    call putchar
.L1_2:
    li a1, -3689348814741910323
    ld a0, 8(sp)
    mulhu a1, a0, a1
    srli a1, a1, 3
    li a2, 10
    mul a1, a1, a2
    sub a0, a0, a1
    addi a0, a0, 48
    call putchar
.L1_3:
    li a6, 1844674407370955162
    mulhu t1, s1, a6
    li t2, 10
    mul t4, t1, t2
    sub a0, s1, t4
    addi a0, a0, 48
    call putchar
.L1_4:
    li a0, -3689348814741910323
    mulhu a0, s0, a0
    srli a0, a0, 3
    li a1, 10
    mul a0, a0, a1
    sub a0, s0, a0
    addi a0, a0, 48
    .cfi_remember_state
    ld s0, 16(sp)
    ld s1, 24(sp)
    ld ra, 32(sp)
    addi sp, sp, 48
    .cfi_def_cfa_offset 0
    .cfi_restore s0
    .cfi_restore s1
    .cfi_restore ra
    tail putchar
    .cfi_restore_state
.L1_5:
    sd a0, 8(sp)
    j .L1_2
.L1_6:
    sd a1, 0(sp)
    sd a0, 8(sp)
    j .L1_1
    .cfi_endproc
.size print_unsigned, . - print_unsigned

.balign 4
.type fail, %function
fail:
    .cfi_startproc
    lla a1, problem
    ld a3, 0(a1)
    bne a3, zero, .L3_1
    lla t0, problem
    sd a0, 0(t0)
.L3_1:
    li a0, 0
    ret
    .cfi_endproc
.size fail, . - fail

.balign 4
.type add, %function
add:
    .cfi_startproc
    add a0, a0, a1
    ret
    .cfi_endproc
.size add, . - add

.balign 4
.type subtract, %function
subtract:
    .cfi_startproc
    sub a0, a0, a1
    ret
    .cfi_endproc
.size subtract, . - subtract

.balign 4
.type multiply, %function
multiply:
    .cfi_startproc
    mul a0, a0, a1
    ret
    .cfi_endproc
.size multiply, . - multiply

.balign 4
.type divide, %function
divide:
    .cfi_startproc
    beq a1, zero, .L7_1
    div a0, a0, a1
    ret
.L7_1:
    lla a4, problem
    ld a6, 0(a4)
    bne a6, zero, .L7_2
    lla t3, problem
    lla t4, string.0
    sd t4, 0(t3)
.L7_2:
    li a0, 0
    ret
    .cfi_endproc
.size divide, . - divide

.balign 4
.type remainder, %function
remainder:
    .cfi_startproc
    beq a1, zero, .L8_1
    div t2, a0, a1
    j .L8_3
.L8_1:
    lla a4, problem
    ld a6, 0(a4)
    beq a6, zero, .L8_2
    li t2, 0
    j .L8_3
.L8_2:
    lla t5, problem
    lla a2, string.0
    sd a2, 0(t5)
    li t2, 0
.L8_3:
    mul a1, t2, a1
    sub a0, a0, a1
    ret
    .cfi_endproc
.size remainder, . - remainder

.balign 4
.type power, %function
power:
    .cfi_startproc
    mv a2, a0
    blt a1, zero, .L9_3
    beq a1, zero, .L9_4
    li a0, 1
.L9_1:
    andi t4, a1, 1
    beq t4, zero, .L9_2
    mul a0, a0, a2
.L9_2:
    mul a2, a2, a2
    srai a1, a1, 1
    bne a1, zero, .L9_1
    ret
.L9_3:
    lla a0, string.1
    tail fail
.L9_4:
    li a0, 1
    ret
    .cfi_endproc
.size power, . - power

.balign 4
.type entry_for, %function
entry_for:
    .cfi_startproc
    bge zero, a1, .L12_8
    li a7, 33
    li a2, 5381
    li a3, 0
.L12_1:
    mul a2, a2, a7
    add a4, a3, a0
    lbu a4, 0(a4)
    xor a2, a2, a4
    addi a3, a3, 1
    blt a3, a1, .L12_1
.L12_2:
    andi a3, a2, 63
    li a4, 24
    mul a3, a3, a4
    lla a4, variables
    add a4, a4, a3
    lbu a4, 15(a4)
    beq a4, zero, .L12_7
.L12_3:
    bge zero, a1, .L12_5
    lla a4, variables
    add a4, a3, a4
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
    lla a6, variables
    add t0, a6, a3
    lbu t3, 15(t0)
    beq t3, a1, .L12_7
.L12_6:
    addi a2, a2, 1
    andi a3, a2, 63
    li a4, 24
    mul a3, a3, a4
    lla a4, variables
    add a4, a4, a3
    lbu a4, 15(a4)
    bne a4, zero, .L12_3
.L12_7:
    lla a0, variables
    add a0, a3, a0
    ret
.L12_8:
    li a2, 5381
    j .L12_2
    .cfi_endproc
.size entry_for, . - entry_for

.balign 4
.type peek, %function
peek:
    .cfi_startproc
    lla a1, cursor
    ld t0, 0(a1)
    lb a0, 0(t0)
    andi a6, a0, 255
    li a7, 32
    bne a6, a7, .L15_2
    li a1, 32
    lla a2, cursor
.L15_1:
    addi a3, t0, 1
    sd a3, 0(a2)
    lb a0, 1(t0)
    andi a4, a0, 255
    bne a4, a1, .L15_2
    mv t0, a3
    j .L15_1
.L15_2:
    andi a0, a0, 255
    ret
    .cfi_endproc
.size peek, . - peek

.balign 4
.type take_name, %function
take_name:
    .cfi_startproc
    lla a1, cursor
    ld a7, 0(a1)
    lbu a5, 0(a7)
    li a6, 32
    bne a5, a6, .L18_2
    li t5, 32
    lla t4, cursor
.L18_1:
    addi a0, a7, 1
    sd a0, 0(t4)
    lbu a1, 1(a7)
    bne a1, t5, .L18_6
    mv a7, a0
    j .L18_1
.L18_2:
    lla a0, cursor
    ld a0, 0(a0)
    lb a1, 0(a0)
    ori a1, a1, 32
    addiw a1, a1, -97
    andi a1, a1, 255
    li a2, 26
    bgeu a1, a2, .L18_4
    li a1, 26
    lla a2, cursor
.L18_3:
    addi a3, a0, 1
    sd a3, 0(a2)
    lb a0, 1(a0)
    ori a0, a0, 32
    addiw a0, a0, -97
    andi a0, a0, 255
    bgeu a0, a1, .L18_7
    mv a0, a3
    j .L18_3
.L18_4:
    sub a0, a0, a7
    li a1, 15
    blt a1, a0, .L18_5
    ret
.L18_5:
    lla a0, string.4
    tail fail
.L18_6:
    mv a7, a0
    j .L18_2
.L18_7:
    mv a0, a3
    j .L18_4
    .cfi_endproc
.size take_name, . - take_name

.balign 4
.type operand, %function
operand:
    .cfi_startproc
    addi sp, sp, -32
    .cfi_def_cfa_offset 32
    sd ra, 16(sp)
    .cfi_offset ra, -16
    lla a1, cursor
    ld a7, 0(a1)
    lb a1, 0(a7)
    andi a6, a1, 255
    li t0, 32
    bne a6, t0, .L19_2
    li a0, 32
    lla a2, cursor
.L19_1:
    addi a7, a7, 1
    sd a7, 0(a2)
    lb a1, 0(a7)
    andi a3, a1, 255
    beq a3, a0, .L19_1
.L19_2:
    xori a0, a1, 45
    andi a0, a0, 255
    sltiu a0, a0, 1
    add a0, a7, a0
    lla a2, cursor
    sd a0, 0(a2)
    andi a1, a1, 255
    li a2, 45
    beq a1, a2, .L19_14
    lb a2, 0(a0)
    andi a1, a2, 255
    li a3, 32
    bne a1, a3, .L19_4
    li a1, 32
    lla a3, cursor
.L19_3:
    addi a0, a0, 1
    sd a0, 0(a3)
    lb a2, 0(a0)
    andi a4, a2, 255
    beq a4, a1, .L19_3
.L19_4:
    xori t3, a2, 40
    andi t5, t3, 255
    sltiu a1, t5, 1
    add a0, a0, a1
    lla a1, cursor
    sd a0, 0(a1)
    andi a0, a2, 255
    li a1, 40
    bne a0, a1, .L19_8
    li a0, 1
    call expression
    sd a0, 8(sp)
    lla a0, cursor
    ld a1, 0(a0)
    lb a2, 0(a1)
    andi a0, a2, 255
    li a3, 32
    beq a0, a3, .L19_5
    ld a0, 8(sp)
    j .L19_7
.L19_5:
    ld a0, 8(sp)
    li a3, 32
    lla a4, cursor
.L19_6:
    addi a1, a1, 1
    sd a1, 0(a4)
    lb a2, 0(a1)
    andi a5, a2, 255
    beq a5, a3, .L19_6
.L19_7:
    xori a3, a2, 41
    andi a3, a3, 255
    sltiu a3, a3, 1
    add a4, a1, a3
    lla a6, cursor
    sd a4, 0(a6)
    andi t3, a2, 255
    li t4, 41
    beq t3, t4, .L19_11
    j .L19_15
.L19_8:
    call peek
    addiw a0, a0, -48
    andi a0, a0, 255
    li a1, 10
    bgeu a0, a1, .L19_10
    lla a0, cursor
    ld a1, 0(a0)
    lb a0, 0(a1)
    addiw a4, a0, -48
    andi a0, a4, 255
    li a2, 10
    bgeu a0, a2, .L19_17
    li a2, 10
    lla a3, cursor
    li a5, 10
    li a0, 0
.L19_9:
    mul a0, a0, a5
    andi a4, a4, 255
    add a0, a0, a4
    addi a1, a1, 1
    sd a1, 0(a3)
    lb a4, 0(a1)
    addiw a4, a4, -48
    andi a6, a4, 255
    bltu a6, a2, .L19_9
    j .L19_11
.L19_10:
    call take_name
    mv a2, a0
    lla a0, cursor
    ld a0, 0(a0)
    mv a1, a2
    sub a0, a0, a1
    sd a2, 0(sp)
    ld a1, 0(sp)
    call entry_for
    ld a1, 0(sp)
    beq a1, zero, .L19_16
    lbu a1, 15(a0)
    beq a1, zero, .L19_12
    ld a0, 16(a0)
.L19_11:
    .cfi_remember_state
    ld ra, 16(sp)
    addi sp, sp, 32
    .cfi_def_cfa_offset 0
    .cfi_restore ra
    ret
    .cfi_restore_state
.L19_12:
    lla a0, string.7
.L19_13:
    .cfi_remember_state
    ld ra, 16(sp)
    addi sp, sp, 32
    .cfi_def_cfa_offset 0
    .cfi_restore ra
    tail fail
    .cfi_restore_state
.L19_14:
    li a0, 3
    call expression
    sub a0, zero, a0
    .cfi_remember_state
    ld ra, 16(sp)
    addi sp, sp, 32
    .cfi_def_cfa_offset 0
    .cfi_restore ra
    ret
    .cfi_restore_state
.L19_15:
    sd a0, 8(sp)
    lla a0, string.5
    call fail
    ld a0, 8(sp)
    j .L19_11
.L19_16:
    lla a0, string.6
    j .L19_13
.L19_17:
    li a0, 0
    j .L19_11
    .cfi_endproc
.size operand, . - operand

.balign 4
.type expression, %function
expression:
    .cfi_startproc
    addi sp, sp, -32
    .cfi_def_cfa_offset 32
    sd s0, 0(sp)
    sd s1, 8(sp)
    sd s2, 16(sp)
    sd ra, 24(sp)
    .cfi_offset s0, -32
    .cfi_offset s1, -24
    .cfi_offset s2, -16
    .cfi_offset ra, -8
    mv s2, a0
    call operand
    mv s0, a0
    lla a4, cursor
    ld t3, 0(a4)
    lb a1, 0(t3)
    andi t1, a1, 255
    li t2, 32
    bne t1, t2, .L20_2
    li a0, 32
    lla a2, cursor
.L20_1:
    addi a3, t3, 1
    sd a3, 0(a2)
    lb a1, 1(t3)
    andi a4, a1, 255
    bne a4, a0, .L20_2
    mv t3, a3
    j .L20_1
.L20_2:
    li a2, 6
    lla a3, operators
    li a4, 0
.L20_3:
    slli a0, a4, 4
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
    bne a2, a3, .L20_7
    li a2, 32
    lla a3, cursor
.L20_6:
    addi a4, a0, 1
    sd a4, 0(a3)
    lb a1, 1(a0)
    andi a0, a1, 255
    bne a0, a2, .L20_7
    mv a0, a4
    j .L20_6
.L20_7:
    li a2, 6
    lla a3, operators
    li a4, 0
.L20_8:
    slli a0, a4, 4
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
    .cfi_remember_state
    ld s0, 0(sp)
    ld s1, 8(sp)
    ld s2, 16(sp)
    ld ra, 24(sp)
    addi sp, sp, 32
    .cfi_def_cfa_offset 0
    .cfi_restore s0
    .cfi_restore s1
    .cfi_restore s2
    .cfi_restore ra
    ret
    .cfi_restore_state
    .cfi_endproc
.size expression, . - expression

.balign 4
.type main, %function
main:
    .cfi_startproc
    addi sp, sp, -48
    .cfi_def_cfa_offset 48
    sd s0, 0(sp)
    sd s1, 8(sp)
    sd s2, 16(sp)
    sd s3, 24(sp)
    sd ra, 32(sp)
    .cfi_offset s0, -48
    .cfi_offset s1, -40
    .cfi_offset s2, -32
    .cfi_offset s3, -24
    .cfi_offset ra, -16
.L22_1:
    call getchar
    slli a4, a0, 48
    srli a4, a4, 48
    li a5, 10
    beq a4, a5, .L22_32
    li s0, 0
.L22_2:
    slli a1, a0, 48
    srli a1, a1, 48
    li a2, 65535
    beq a1, a2, .L22_5
    li a1, 127
    bne s0, a1, .L22_3
    lla a0, problem
    ld a0, 0(a0)
    bne a0, zero, .L22_4
    lla a0, problem
    lla a1, string.3
    sd a1, 0(a0)
    j .L22_4
.L22_3:
    lla a1, line
    add a1, a1, s0
    sb a0, 0(a1)
    addi s0, s0, 1
.L22_4:
    call getchar
    slli a1, a0, 48
    srli a1, a1, 48
    li a2, 10
    bne a1, a2, .L22_2
.L22_5:
    lla a1, line
    add a1, a1, s0
    sb zero, 0(a1)
    lla a1, cursor
    lla a2, line
    sd a2, 0(a1)
    blt zero, s0, .L22_6
    slli a2, a0, 48
    srli a2, a2, 48
    li a3, 65535
    beq a2, a3, .L22_24
.L22_6:
    call take_name
    mv s0, a0
    lla t1, cursor
    ld a0, 0(t1)
    sub s2, a0, s0
    beq s0, zero, .L22_9
    lb a1, 0(a0)
    andi a2, a1, 255
    li a3, 32
    bne a2, a3, .L22_8
    li a2, 32
    lla a3, cursor
.L22_7:
    addi a0, a0, 1
    sd a0, 0(a3)
    lb a1, 0(a0)
    andi a4, a1, 255
    beq a4, a2, .L22_7
.L22_8:
    xori a2, a1, 61
    andi a2, a2, 255
    sltiu a2, a2, 1
    add a0, a0, a2
    lla a2, cursor
    sd a0, 0(a2)
    andi a0, a1, 255
    li a1, 61
    beq a0, a1, .L22_10
.L22_9:
    lla a0, cursor
    lla a1, line
    sd a1, 0(a0)
    li s0, 0
.L22_10:
    li a0, 1
    call expression
    mv s1, a0
    lla t0, cursor
    ld a0, 0(t0)
    lb a1, 0(a0)
    andi t5, a1, 255
    li a2, 32
    bne t5, a2, .L22_12
    li a2, 32
    lla a3, cursor
.L22_11:
    addi a0, a0, 1
    sd a0, 0(a3)
    lb a1, 0(a0)
    andi a4, a1, 255
    beq a4, a2, .L22_11
.L22_12:
    andi a0, a1, 255
    beq a0, zero, .L22_13
    lla a0, problem
    ld a0, 0(a0)
    bne a0, zero, .L22_14
    lla a0, problem
    lla a1, string.8
    sd a1, 0(a0)
    j .L22_14
.L22_13:
    slt s3, zero, s0
    bge zero, s0, .L22_14
    lla a0, problem
    ld a0, 0(a0)
    beq a0, zero, .L22_25
.L22_14:
    lla a0, line
    lb a0, 0(a0)
    andi a1, a0, 255
    beq a1, zero, .L22_16
    lla s0, line
.L22_15:
    andi a0, a0, 255
    call putchar
    addi s0, s0, 1
    lb a0, 0(s0)
    andi a4, a0, 255
    bne a4, zero, .L22_15
.L22_16:
    lla t2, problem
    ld t4, 0(t2)
    beq t4, zero, .L22_19
    lla s0, string.9
    li a0, 32
.L22_17:
    andi a0, a0, 255
    call putchar
    addi s0, s0, 1
    lb a0, 0(s0)
    andi a1, a0, 255
    bne a1, zero, .L22_17
    lla a0, problem
    ld s0, 0(a0)
    lb a0, 0(s0)
    andi a1, a0, 255
    beq a1, zero, .L22_22
.L22_18:
    andi a0, a0, 255
    call putchar
    addi s0, s0, 1
    lb a0, 0(s0)
    andi a1, a0, 255
    bne a1, zero, .L22_18
    j .L22_22
.L22_19:
    lla s0, string.10
    li a0, 32
.L22_20:
    andi a0, a0, 255
    call putchar
    addi s0, s0, 1
    lb a0, 0(s0)
    andi a1, a0, 255
    bne a1, zero, .L22_20
    blt s1, zero, .L22_31
.L22_21:
    mv a0, s1
    call print_unsigned
.L22_22:
    lla s0, string.11
    li a0, 10
.L22_23:
    andi a0, a0, 255
    call putchar
    addi s0, s0, 1
    lb a0, 0(s0)
    andi a1, a0, 255
    bne a1, zero, .L22_23
    lla a0, problem
    sd zero, 0(a0)
    j .L22_1
.L22_24:
    li a0, 0
    .cfi_remember_state
    ld s0, 0(sp)
    ld s1, 8(sp)
    ld s2, 16(sp)
    ld s3, 24(sp)
    ld ra, 32(sp)
    addi sp, sp, 48
    .cfi_def_cfa_offset 0
    .cfi_restore s0
    .cfi_restore s1
    .cfi_restore s2
    .cfi_restore s3
    .cfi_restore ra
    ret
    .cfi_restore_state
.L22_25:
    mv a0, s2
    mv a1, s0
    call entry_for
    lbu a1, 15(a0)
    bne a1, zero, .L22_29
    lla a5, variable_count
    ld t1, 0(a5)
    li t0, 63
    beq t1, t0, .L22_30
    addi t5, t1, 1
    lla a1, variable_count
    sd t5, 0(a1)
    li a1, 40
    sltu a1, a1, s0
    sub a3, s2, a0
    addi a2, a3, 7
    andi a3, a3, 7
    li a4, 14
    sltu a2, a4, a2
    xori a3, a3, 0
    sltiu a3, a3, 1
    and a1, a1, a2
    and a1, a1, a3
    and a1, a1, s3
    beq a1, zero, .L22_33
    li a3, 0
.L22_26:
    add a1, a3, a0
    add a2, a3, s2
    addi a3, a3, 1
    lb a2, 0(a2)
    sb a2, 0(a1)
    addi a1, a1, 1
    andi a1, a1, 7
    bne a1, zero, .L22_26
    li t2, 32
.L22_27:
    add t1, a3, a0
    add t0, a3, s2
    ld a6, 0(t0)
    sd a6, 0(t1)
    ld t3, 8(t0)
    sd t3, 8(t1)
    ld t4, 16(t0)
    sd t4, 16(t1)
    ld a1, 24(t0)
    sd a1, 24(t1)
    addi a3, a3, 32
    sub a1, s0, a3
    bltu t2, a1, .L22_27
.L22_28:
    add a1, a3, a0
    add a2, a3, s2
    lb a2, 0(a2)
    sb a2, 0(a1)
    addi a3, a3, 1
    blt a3, s0, .L22_28
    sb s0, 15(a0)
.L22_29:
    sd s1, 16(a0)
    j .L22_14
.L22_30:
    lla a0, string.2
    call fail
    j .L22_14
.L22_31:
    li a0, 45
    call putchar
    sub s1, zero, s1
    j .L22_21
.L22_32:
    li s0, 0
    j .L22_5
.L22_33:
    li a3, 0
    j .L22_28
    .cfi_endproc
.size main, . - main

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
.balign 8
.type operators, %object
.size operators, 96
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
.type problem, %object
.size problem, 8
problem:
    .zero 8
.balign 8
.type variables, %object
.size variables, 1536
variables:
    .zero 1536
.balign 8
.type variable_count, %object
.size variable_count, 8
variable_count:
    .zero 8
.balign 8
.type line, %object
.size line, 128
line:
    .zero 128
.balign 8
.type cursor, %object
.size cursor, 8
cursor:
    .zero 8

.section .note.GNU-stack, "", %progbits
