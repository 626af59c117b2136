.option pic
.globl main

.section .text
.balign 4
.type print, %function
print:
    addi sp, sp, -16
    sd s0, 0(sp)
    sd ra, 8(sp)
    lb a4, 0(a0)
    mv s0, a0
    andi a2, a4, 255
    beq a2, zero, .L0_2
.L0_1:
    andi a0, a4, 255
    call putchar
    mv a0, s0
    lb a4, 1(a0)
    addi a0, a0, 1
    andi a1, a4, 255
    beq a1, zero, .L0_2
    mv s0, a0
    j .L0_1
.L0_2:
    ld s0, 0(sp)
    ld ra, 8(sp)
    addi sp, sp, 16
    ret
.size print, . - print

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
    bltu a0, a1, .L1_5
    li a5, -3689348814741910323
    mulhu a7, a0, a5
    mv s3, a0
    srli s0, a7, 3
    li t2, 10
    bltu s0, t2, .L1_3
    li a0, 1844674407370955162
    mulhu s1, s0, a0
    li a0, 10
    bltu s1, a0, .L1_2
    li a0, -3689348814741910323
    mulhu a0, s1, a0
    srli s2, a0, 3
    li a0, 10
    bltu s2, a0, .L1_1
    li a0, 1844674407370955162
    mulhu a0, s2, a0
    call print_unsigned
.L1_1:
    li a0, 1844674407370955162
    mulhu a0, s2, a0
    li a1, 10
    mul a0, a0, a1
    sub a0, s2, a0
    addi a0, a0, 48
    call putchar
.L1_2:
    li a0, -3689348814741910323
    mulhu a0, s1, a0
    srli a0, a0, 3
    li a1, 10
    mul a0, a0, a1
    sub a0, s1, a0
    addi a0, a0, 48
    call putchar
.L1_3:
    li a5, 1844674407370955162
    mulhu t0, s0, a5
    li t1, 10
    mul t3, t0, t1
    sub a0, s0, t3
    addi a0, a0, 48
    call putchar
.L1_4:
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
.L1_5:
    mv s3, a0
    j .L1_4
.size print_unsigned, . - print_unsigned

.balign 4
.type checksum, %function
checksum:
    ld a1, 0(a0)
    bge zero, a1, .L2_19
    li a2, 4129
    li a3, -32768
    li a5, 0
    li a4, 0
.L2_1:
    add a6, a4, a0
    lbu a6, 8(a6)
    slliw a6, a6, 8
    xor a5, a5, a6
    and a6, a5, a3
    slli a6, a6, 48
    srli a6, a6, 48
    beq a6, zero, .L2_2
    slliw a5, a5, 1
    xor a5, a5, a2
    j .L2_3
.L2_2:
    slliw a5, a5, 1
.L2_3:
    and a6, a5, a3
    slli a6, a6, 48
    srli a6, a6, 48
    beq a6, zero, .L2_4
    slliw a5, a5, 1
    xor a5, a5, a2
    j .L2_5
.L2_4:
    slliw a5, a5, 1
.L2_5:
    and a6, a5, a3
    slli a6, a6, 48
    srli a6, a6, 48
    beq a6, zero, .L2_6
    slliw a5, a5, 1
    xor a5, a5, a2
    j .L2_7
.L2_6:
    slliw a5, a5, 1
.L2_7:
    and a6, a5, a3
    slli a6, a6, 48
    srli a6, a6, 48
    beq a6, zero, .L2_8
    slliw a6, a5, 1
    xor a5, a6, a2
    j .L2_9
.L2_8:
    slliw a5, a5, 1
.L2_9:
    and a6, a5, a3
    slli a6, a6, 48
    srli a6, a6, 48
    beq a6, zero, .L2_10
    slliw a5, a5, 1
    xor a5, a5, a2
    j .L2_11
.L2_10:
    slliw a5, a5, 1
.L2_11:
    and a6, a5, a3
    slli a6, a6, 48
    srli a6, a6, 48
    beq a6, zero, .L2_12
    slliw a5, a5, 1
    xor a5, a5, a2
    j .L2_13
.L2_12:
    slliw a5, a5, 1
.L2_13:
    and a6, a5, a3
    slli a6, a6, 48
    srli a6, a6, 48
    beq a6, zero, .L2_14
    slliw a5, a5, 1
    xor a5, a5, a2
    j .L2_15
.L2_14:
    slliw a5, a5, 1
.L2_15:
    and a6, a5, a3
    slli a6, a6, 48
    srli a6, a6, 48
    beq a6, zero, .L2_16
    slliw a5, a5, 1
    xor a5, a5, a2
    j .L2_17
.L2_16:
    slliw a5, a5, 1
.L2_17:
    addi a4, a4, 1
    blt a4, a1, .L2_1
.L2_18:
    slli a0, a5, 48
    srli a0, a0, 48
    ret
.L2_19:
    li a5, 0
    j .L2_18
.size checksum, . - checksum

.balign 4
.type clear_tree, %function
clear_tree:
    li a7, 578
    li a5, -1
    lla a4, nodes
    li t1, 0
.L3_1:
    slli t0, t1, 3
    add t3, t0, a4
    sh zero, 0(t3)
    sh a5, 2(t3)
    addi t1, t1, 1
    blt t1, a7, .L3_1
    lla a0, node_count
    li a1, 289
    sd a1, 0(a0)
    ret
.size clear_tree, . - clear_tree

.balign 4
.type put_tree, %function
put_tree:
    addi sp, sp, -16
    sd s0, 0(sp)
    sd ra, 8(sp)
.L4_1:
    slti a2, a0, 289
    lla a4, position
    ld a1, 0(a4)
    andi a3, a1, 7
    bne a3, zero, .L4_2
    lla t2, packed
    ld t5, 0(t2)
    li a4, 4096
    bge t5, a4, .L4_2
    lla a4, packed
    add a4, a4, t5
    sb zero, 8(a4)
    lla a4, packed
    ld a4, 0(a4)
    addi a4, a4, 1
    lla a5, packed
    sd a4, 0(a5)
.L4_2:
    lla a4, packed
    ld a4, 0(a4)
    lla a5, packed
    add a4, a4, a5
    lb a5, 7(a4)
    li a6, 7
    sub a3, a6, a3
    sllw a2, a2, a3
    or a2, a5, a2
    sb a2, 7(a4)
    addi t4, a1, 1
    lla a1, position
    sd t4, 0(a1)
    li a1, 289
    blt a0, a1, .L4_3
    slli a0, a0, 3
    lla a1, nodes
    add s0, a0, a1
    lh a0, 4(s0)
    call put_tree
    lh a0, 6(s0)
    j .L4_1
.L4_3:
    li a1, -1
    lla a2, position
    li a3, 7
    lla a4, packed
    li t5, 4096
    li a5, 8
.L4_4:
    andi a6, t4, 7
    bne a6, zero, .L4_5
    ld a7, 0(a4)
    bge a7, t5, .L4_5
    add a7, a4, a7
    sb zero, 8(a7)
    ld a7, 0(a4)
    addi a7, a7, 1
    sd a7, 0(a4)
.L4_5:
    ld a7, 0(a4)
    add a7, a7, a4
    lb t0, 7(a7)
    srl t1, a0, a5
    andi t1, t1, 1
    sub a6, a3, a6
    sllw a6, t1, a6
    or a6, t0, a6
    sb a6, 7(a7)
    addi t4, t4, 1
    sd t4, 0(a2)
    addi a5, a5, -1
    blt a1, a5, .L4_4
    ld s0, 0(sp)
    ld ra, 8(sp)
    addi sp, sp, 16
    ret
.size put_tree, . - put_tree

.balign 4
.type get_tree, %function
get_tree:
    addi sp, sp, -48
    sd s0, 0(sp)
    sd s1, 8(sp)
    sd s2, 16(sp)
    sd s3, 24(sp)
    sd ra, 32(sp)
    lla a1, position
    ld t4, 0(a1)
    srli a5, t4, 3
    lla a6, packed
    add t2, a5, a6
    andi t1, t4, 7
    li t3, 7
    sub a1, t3, t1
    lbu a0, 8(t2)
    andi a1, a1, 255
    srlw a0, a0, a1
    andi a0, a0, 1
    andi a1, a0, 255
    addi a0, t4, 1
    lla a2, position
    sd a0, 0(a2)
    beq a1, zero, .L5_1
    srli a1, a0, 3
    lla a2, packed
    add a1, a1, a2
    andi a0, a0, 7
    li a2, 7
    sub a2, a2, a0
    lbu a0, 8(a1)
    andi a1, a2, 255
    srlw a0, a0, a1
    andi a0, a0, 1
    andi a1, a0, 255
    addi a0, t4, 2
    slli a4, a1, 1
    srli a1, a0, 3
    lla a2, packed
    add a1, a1, a2
    andi a0, a0, 7
    li a2, 7
    sub a5, a2, a0
    lbu a7, 8(a1)
    andi t0, a5, 255
    srlw t2, a7, t0
    andi t5, t2, 1
    andi a0, t5, 255
    or a0, a4, a0
    addi a1, t4, 3
    slli a0, a0, 1
    srli a2, a1, 3
    lla a3, packed
    add a2, a2, a3
    andi a1, a1, 7
    li a3, 7
    sub a3, a3, a1
    lbu a1, 8(a2)
    andi a2, a3, 255
    srlw a1, a1, a2
    andi a1, a1, 1
    andi a1, a1, 255
    or a0, a0, a1
    addi a1, t4, 4
    slli a0, a0, 1
    srli a2, a1, 3
    lla a3, packed
    add a2, a2, a3
    andi a1, a1, 7
    li a3, 7
    sub a3, a3, a1
    lbu a1, 8(a2)
    andi a2, a3, 255
    srlw a3, a1, a2
    andi a5, a3, 1
    andi a7, a5, 255
    or t2, a0, a7
    addi a1, t4, 5
    slli a0, t2, 1
    srli a2, a1, 3
    lla a3, packed
    add a2, a2, a3
    andi a1, a1, 7
    li a3, 7
    sub a3, a3, a1
    lbu a1, 8(a2)
    andi a2, a3, 255
    srlw a1, a1, a2
    andi a1, a1, 1
    andi a1, a1, 255
    or a0, a0, a1
    addi a1, t4, 6
    slli a0, a0, 1
    srli a2, a1, 3
    lla a3, packed
    add a2, a2, a3
    andi a1, a1, 7
    li a3, 7
    sub a3, a3, a1
    lbu a1, 8(a2)
    andi a2, a3, 255
    srlw a1, a1, a2
    andi a1, a1, 1
    andi a1, a1, 255
    or a3, a0, a1
    addi a7, t4, 7
    slli a0, a3, 1
    srli t0, a7, 3
    lla t1, packed
    add a1, t0, t1
    andi t5, a7, 7
    li a2, 7
    sub a2, a2, t5
    lbu a1, 8(a1)
    andi a2, a2, 255
    srlw a1, a1, a2
    andi a1, a1, 1
    andi a1, a1, 255
    or a0, a0, a1
    addi a1, t4, 8
    slli a0, a0, 1
    srli a2, a1, 3
    lla a3, packed
    add a2, a2, a3
    andi a1, a1, 7
    li a3, 7
    sub a3, a3, a1
    lbu a1, 8(a2)
    andi a2, a3, 255
    srlw a1, a1, a2
    andi a1, a1, 1
    andi a1, a1, 255
    or a1, a0, a1
    addi a0, t4, 9
    slli t3, a1, 1
    srli a1, a0, 3
    lla a2, packed
    add a7, a1, a2
    andi a6, a0, 7
    li t0, 7
    sub t5, t0, a6
    lbu a0, 8(a7)
    andi a1, t5, 255
    srlw a0, a0, a1
    andi a0, a0, 1
    andi a0, a0, 255
    or a0, t3, a0
    addi a1, t4, 10
    lla a2, position
    sd a1, 0(a2)
    ld s0, 0(sp)
    ld s1, 8(sp)
    ld s2, 16(sp)
    ld s3, 24(sp)
    ld ra, 32(sp)
    addi sp, sp, 48
    ret
.L5_1:
    lla a0, node_count
    ld s2, 0(a0)
    addi a0, s2, 1
    lla a1, node_count
    sd a0, 0(a1)
    slli a0, s2, 3
    lla a1, nodes
    add s0, a0, a1
    li s1, 0
.L5_2:
    slli s3, s1, 1
    call get_tree
    add a1, s3, s0
    sh a0, 4(a1)
    addi s1, s1, 1
    li a0, 2
    blt s1, a0, .L5_2
    mv a0, s2
    ld s0, 0(sp)
    ld s1, 8(sp)
    ld s2, 16(sp)
    ld s3, 24(sp)
    ld ra, 32(sp)
    addi sp, sp, 48
    ret
.size get_tree, . - get_tree

.balign 4
.type put_code, %function
put_code:
    addi sp, sp, -32
    sd s0, 0(sp)
    sd s5, 8(sp)
    sd ra, 16(sp)
    slli a2, a0, 3
    mv s0, a0
    lla a3, nodes
    add a5, a2, a3
    lh a0, 2(a5)
    li t0, -1
    beq a0, t0, .L6_3
    slli t5, a0, 3
    lla a1, nodes
    add s5, t5, a1
    lh a1, 2(s5)
    li a2, -1
    beq a1, a2, .L6_1
    call put_code
.L6_1:
    lh a0, 6(s5)
    mv a1, s0
    xor a0, a0, a1
    sltiu a1, a0, 1
    lla a0, position
    ld a0, 0(a0)
    andi a2, a0, 7
    bne a2, zero, .L6_2
    lla a3, packed
    ld a3, 0(a3)
    li a4, 4096
    bge a3, a4, .L6_2
    lla a4, packed
    add a3, a4, a3
    sb zero, 8(a3)
    lla a3, packed
    ld a3, 0(a3)
    addi a3, a3, 1
    lla a4, packed
    sd a3, 0(a4)
.L6_2:
    lla a3, packed
    ld a3, 0(a3)
    lla a4, packed
    add t4, a3, a4
    lb t3, 7(t4)
    li t0, 7
    sub t2, t0, a2
    sllw t5, a1, t2
    or a1, t3, t5
    sb a1, 7(t4)
    addi a0, a0, 1
    lla a1, position
    sd a0, 0(a1)
.L6_3:
    ld s0, 0(sp)
    ld s5, 8(sp)
    ld ra, 16(sp)
    addi sp, sp, 32
    ret
.size put_code, . - put_code

.balign 4
.type describe, %function
describe:
    addi sp, sp, -32
    sd s0, 0(sp)
    sd s1, 8(sp)
    sd ra, 16(sp)
    mv s0, a1
    call print
    ld a0, 0(s0)
    bge a0, zero, .L7_2
    mv s1, a0
    li a0, 45
    call putchar
    mv a0, s1
    sub a0, zero, a0
.L7_1:
    call print_unsigned
    lla a0, string.0
    call print
    mv a0, s0
    call checksum
    slli a0, a0, 48
    srli a0, a0, 48
    call print_unsigned
    lla a0, string.1
    ld s0, 0(sp)
    ld s1, 8(sp)
    ld ra, 16(sp)
    addi sp, sp, 32
    tail print
.L7_2:
    mv s1, a0
    j .L7_1
.size describe, . - describe

.balign 4
.type main, %function
main:
    addi sp, sp, -48
    sd s0, 0(sp)
    sd s1, 8(sp)
    sd s2, 16(sp)
    sd s4, 24(sp)
    sd ra, 32(sp)
    li s0, 0
.L8_1:
    call getchar
    slli a6, a0, 48
    srli a6, a6, 48
    li a7, 65535
    beq a6, a7, .L8_3
    lla t3, original
    ld a1, 0(t3)
    li a2, 4096
    bge a1, a2, .L8_2
    lla a2, original
    add a1, a2, a1
    sb a0, 8(a1)
    lla a0, original
    ld a0, 0(a0)
    addi a0, a0, 1
    lla a1, original
    sd a0, 0(a1)
.L8_2:
    addi s0, s0, 1
    li a0, 2048
    blt s0, a0, .L8_1
.L8_3:
    lla a0, original
    ld a1, 0(a0)
    bge zero, a1, .L8_34
    li a0, 0
    li a2, 0
.L8_4:
    slli a3, a0, 2
    lla a4, tokens
    add a3, a3, a4
    lla a4, original
    add a4, a4, a2
    lbu a4, 8(a4)
    sh a4, 0(a3)
    li a5, 1
    li a4, 1
.L8_5:
    blt a2, a4, .L8_9
    sub t4, a2, a4
    lla t5, original
    add a7, t4, t5
    li t0, 34
    lla t1, original
    li a6, 0
.L8_6:
    add t2, a6, a2
    bge t2, a1, .L8_7
    add t4, a6, a7
    add t3, t1, t2
    lbu t2, 8(t4)
    lbu t3, 8(t3)
    bne t2, t3, .L8_7
    addi a6, a6, 1
    blt a6, t0, .L8_6
.L8_7:
    li a7, 3
    blt a6, a7, .L8_8
    bge a5, a6, .L8_8
    addi a5, a6, 254
    sh a5, 0(a3)
    sh a4, 2(a3)
    mv a5, a6
.L8_8:
    addi a4, a4, 1
    li a6, 1024
    blt a4, a6, .L8_5
.L8_9:
    add a2, a2, a5
    addi a0, a0, 1
    blt a2, a1, .L8_4
.L8_10:
    slli a1, a0, 2
    lla a2, tokens
    add a1, a1, a2
    li a2, 256
    sh a2, 0(a1)
    addi s0, a0, 1
    call clear_tree
    bge zero, s0, .L8_12
    lla a0, nodes
    lla a1, tokens
    li a2, 0
.L8_11:
    slli a3, a2, 2
    add a3, a3, a1
    lhu a3, 0(a3)
    slli a3, a3, 3
    add a3, a3, a0
    lh a4, 0(a3)
    addiw a4, a4, 1
    sh a4, 0(a3)
    addi a2, a2, 1
    blt a2, s0, .L8_11
.L8_12:
    lla a0, node_count
    ld a0, 0(a0)
.L8_13:
    bge zero, a0, .L8_35
    lla t3, nodes
    li t4, -1
    li t2, 65535
    li a3, -1
    mv t0, a3
    li a1, 0
.L8_14:
    slli t5, a1, 3
    add a3, t5, t3
    lh a2, 0(a3)
    slli a4, a2, 48
    srai a4, a4, 48
    bge zero, a4, .L8_15
    lhu a3, 2(a3)
    bne a3, t2, .L8_15
    mv a3, t0
    beq a3, t4, .L8_36
    mv a3, t0
    slli a3, a3, 3
    add a3, a3, t3
    slli a2, a2, 48
    srai a2, a2, 48
    lh a3, 0(a3)
    bge a2, a3, .L8_15
    mv t0, a1
.L8_15:
    addi a1, a1, 1
    blt a1, a0, .L8_14
    mv a1, t0
.L8_16:
    slli a1, a1, 3
    lla a2, nodes
    add a1, a1, a2
    sh a0, 2(a1)
    bge zero, a0, .L8_19
    lla a3, nodes
    li a4, -1
    li a5, 65535
    li a2, -1
    li t5, 0
.L8_17:
    slli a6, t5, 3
    add a6, a6, a3
    lh t4, 0(a6)
    slli a7, t4, 48
    srai a7, a7, 48
    bge zero, a7, .L8_18
    lhu a6, 2(a6)
    bne a6, a5, .L8_18
    beq a2, a4, .L8_37
    slli a6, a2, 3
    add a7, a6, a3
    slli a6, t4, 48
    srai a6, a6, 48
    lh a7, 0(a7)
    bge a6, a7, .L8_18
    mv a2, t5
.L8_18:
    addi t5, t5, 1
    blt t5, a0, .L8_17
    li a3, -1
    beq a2, a3, .L8_19
    slli a3, a2, 3
    lla a4, nodes
    add a4, a3, a4
    sh a0, 2(a4)
    slli a3, a0, 3
    lla a5, nodes
    add a3, a3, a5
    lh a1, 0(a1)
    lh a4, 0(a4)
    addw a1, a1, a4
    sh a1, 0(a3)
    mv a1, t0
    sh a1, 4(a3)
    sh a2, 6(a3)
    addi a0, a0, 1
    lla a4, node_count
    sd a0, 0(a4)
    j .L8_13
.L8_19:
    li t1, -1
    sh t1, 2(a1)
    mv a0, t0
    call put_tree
    bge zero, s0, .L8_25
    li s1, 0
.L8_20:
    slli a0, s1, 2
    lla a1, tokens
    add s2, a0, a1
    lhu a0, 0(s2)
    slli a1, a0, 3
    lla a2, nodes
    add a1, a1, a2
    lh a1, 2(a1)
    li a2, -1
    beq a1, a2, .L8_21
    call put_code
.L8_21:
    lhu a0, 0(s2)
    li a1, 256
    bgeu a1, a0, .L8_24
    lhu a0, 2(s2)
    lla a1, position
    ld a7, 0(a1)
    li t3, -1
    lla t2, position
    li a3, 7
    lla a1, packed
    li a2, 4096
    li a4, 9
.L8_22:
    andi t0, a7, 7
    bne t0, zero, .L8_23
    ld a5, 0(a1)
    bge a5, a2, .L8_23
    add a6, a1, a5
    sb zero, 8(a6)
    ld t1, 0(a1)
    addi t4, t1, 1
    sd t4, 0(a1)
.L8_23:
    ld a5, 0(a1)
    add a5, a5, a1
    lb a6, 7(a5)
    srl t1, a0, a4
    andi t1, t1, 1
    sub t0, a3, t0
    sllw t0, t1, t0
    or a6, a6, t0
    sb a6, 7(a5)
    addi a7, a7, 1
    sd a7, 0(t2)
    addi a4, a4, -1
    blt t3, a4, .L8_22
.L8_24:
    addi s1, s1, 1
    blt s1, s0, .L8_20
.L8_25:
    lla a0, position
    sd zero, 0(a0)
    call clear_tree
    call get_tree
    lla a1, position
    ld a3, 0(a1)
.L8_26:
    li a2, 289
    blt a0, a2, .L8_38
    li a2, 289
    lla a4, position
    li a5, 7
    lla a6, packed
    lla t5, nodes
    mv a1, a0
.L8_27:
    slli a1, a1, 3
    add a1, a1, t5
    srli a7, a3, 3
    add a7, a7, a6
    andi t0, a3, 7
    sub t0, a5, t0
    lbu a7, 8(a7)
    andi t0, t0, 255
    srlw a7, a7, t0
    andi a7, a7, 1
    andi a7, a7, 255
    addi a3, a3, 1
    sd a3, 0(a4)
    slli a7, a7, 1
    add a1, a1, a7
    lh a1, 4(a1)
    bge a1, a2, .L8_27
.L8_28:
    li a2, 256
    beq a1, a2, .L8_33
    li t0, 256
    bge a1, t0, .L8_29
    lla t3, restored
    ld a2, 0(t3)
    li a4, 4096
    bge a2, a4, .L8_26
    lla a4, restored
    add a2, a4, a2
    sb a1, 8(a2)
    lla a1, restored
    ld a1, 0(a1)
    addi a1, a1, 1
    lla a2, restored
    sd a1, 0(a2)
    j .L8_26
.L8_29:
    lla a2, restored
    ld a2, 0(a2)
    li a4, 10
    lla a5, position
    li a6, 7
    lla a7, packed
    li t1, 0
    li t0, 0
.L8_30:
    slli t1, t1, 1
    srli t2, a3, 3
    add t2, t2, a7
    andi t3, a3, 7
    sub t3, a6, t3
    lbu t2, 8(t2)
    andi t3, t3, 255
    srlw t2, t2, t3
    andi t2, t2, 1
    andi t2, t2, 255
    or t1, t1, t2
    addi a3, a3, 1
    sd a3, 0(a5)
    addi t0, t0, 1
    blt t0, a4, .L8_30
    sub a2, a2, t1
    add a1, a2, a1
    addi a1, a1, -254
    bge a2, a1, .L8_26
    lla a4, restored
    li a5, 4096
.L8_31:
    add a6, a4, a2
    lb a6, 8(a6)
    ld a7, 0(a4)
    bge a7, a5, .L8_32
    add a7, a4, a7
    sb a6, 8(a7)
    ld a6, 0(a4)
    addi a6, a6, 1
    sd a6, 0(a4)
.L8_32:
    addi a2, a2, 1
    blt a2, a1, .L8_31
    j .L8_26
.L8_33:
    lla a0, string.2
    lla a1, original
    call describe
    lla a0, string.3
    lla a1, packed
    call describe
    lla a0, string.4
    lla a1, restored
    call describe
    lla a0, original
    call checksum
    mv s4, a0
    lla a0, restored
    call checksum
    mv a1, s4
    xor a0, a1, a0
    slli a0, a0, 48
    srli a0, a0, 48
    sltu a0, zero, a0
    ld s0, 0(sp)
    ld s1, 8(sp)
    ld s2, 16(sp)
    ld s4, 24(sp)
    ld ra, 32(sp)
    addi sp, sp, 48
    ret
.L8_34:
    li a0, 0
    j .L8_10
.L8_35:
    li a1, -1
    mv t0, a1
    j .L8_16
.L8_36:
    mv t0, a1
    j .L8_15
.L8_37:
    mv a2, t5
    j .L8_18
.L8_38:
    mv a1, a0
    j .L8_28
.size main, . - main

.section .rodata
string.0:
    .ascii " bytes, CRC "
    .byte 0
string.1:
    .byte 10, 0
string.2:
    .ascii "original: "
    .byte 0
string.3:
    .ascii "packed:   "
    .byte 0
string.4:
    .ascii "restored: "
    .byte 0

.section .bss
.balign 8
original:
    .zero 4104
.balign 8
packed:
    .zero 4104
.balign 8
restored:
    .zero 4104
.balign 8
position:
    .zero 8
.balign 8
tokens:
    .zero 16388
.balign 8
nodes:
    .zero 4624
.balign 8
node_count:
    .zero 8

.section .note.GNU-stack, "", %progbits
