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
.type checksum, %function
checksum:
    lw a1, 0(a0)
    bge zero, a1, .L4_19
    li a2, 4129
    li a3, -32768
    li a5, 0
    li a4, 0
.L4_1:
    add a6, a4, a0
    lbu a6, 4(a6)
    slli a6, a6, 8
    xor a5, a5, a6
    and a6, a5, a3
    slli a6, a6, 16
    srli a6, a6, 16
    beq a6, zero, .L4_2
    slli a5, a5, 1
    xor a5, a5, a2
    j .L4_3
.L4_2:
    slli a5, a5, 1
.L4_3:
    and a6, a5, a3
    slli a6, a6, 16
    srli a6, a6, 16
    beq a6, zero, .L4_4
    slli a5, a5, 1
    xor a5, a5, a2
    j .L4_5
.L4_4:
    slli a5, a5, 1
.L4_5:
    and a6, a5, a3
    slli a6, a6, 16
    srli a6, a6, 16
    beq a6, zero, .L4_6
    slli a5, a5, 1
    xor a5, a5, a2
    j .L4_7
.L4_6:
    slli a5, a5, 1
.L4_7:
    and a6, a5, a3
    slli a6, a6, 16
    srli a6, a6, 16
    beq a6, zero, .L4_8
    slli a6, a5, 1
    xor a5, a6, a2
    j .L4_9
.L4_8:
    slli a5, a5, 1
.L4_9:
    and a6, a5, a3
    slli a6, a6, 16
    srli a6, a6, 16
    beq a6, zero, .L4_10
    slli a5, a5, 1
    xor a5, a5, a2
    j .L4_11
.L4_10:
    slli a5, a5, 1
.L4_11:
    and a6, a5, a3
    slli a6, a6, 16
    srli a6, a6, 16
    beq a6, zero, .L4_12
    slli a5, a5, 1
    xor a5, a5, a2
    j .L4_13
.L4_12:
    slli a5, a5, 1
.L4_13:
    and a6, a5, a3
    slli a6, a6, 16
    srli a6, a6, 16
    beq a6, zero, .L4_14
    slli a5, a5, 1
    xor a5, a5, a2
    j .L4_15
.L4_14:
    slli a5, a5, 1
.L4_15:
    and a6, a5, a3
    slli a6, a6, 16
    srli a6, a6, 16
    beq a6, zero, .L4_16
    slli a5, a5, 1
    xor a5, a5, a2
    j .L4_17
.L4_16:
    slli a5, a5, 1
.L4_17:
    addi a4, a4, 1
    blt a4, a1, .L4_1
.L4_18:
    slli a0, a5, 16
    srli a0, a0, 16
    ret
.L4_19:
    li a5, 0
    j .L4_18
.size checksum, . - checksum

.balign 4
.type clear_tree, %function
clear_tree:
    li a7, 578
    li a5, -1
    la a4, nodes
    li t1, 0
.L9_1:
    slli t0, t1, 3
    add t3, t0, a4
    sh zero, 0(t3)
    sh a5, 2(t3)
    addi t1, t1, 1
    blt t1, a7, .L9_1
    la a0, node_count
    li a1, 289
    sw a1, 0(a0)
    ret
.size clear_tree, . - clear_tree

.balign 4
.type put_tree, %function
put_tree:
    addi sp, sp, -16
    sw s0, 0(sp)
    sw ra, 4(sp)
.L12_1:
    slti a2, a0, 289
    la a4, position
    lw a1, 0(a4)
    andi a3, a1, 7
    bne a3, zero, .L12_2
    la t2, packed
    lw t5, 0(t2)
    li a4, 4096
    bge t5, a4, .L12_2
    la a4, packed
    add a4, a4, t5
    sb zero, 4(a4)
    la a4, packed
    lw a4, 0(a4)
    addi a4, a4, 1
    la a5, packed
    sw a4, 0(a5)
.L12_2:
    la a4, packed
    lw a4, 0(a4)
    la a5, packed
    add a4, a4, a5
    lb a5, 3(a4)
    li a6, 7
    sub a3, a6, a3
    sll a2, a2, a3
    or a2, a5, a2
    sb a2, 3(a4)
    addi t4, a1, 1
    la a1, position
    sw t4, 0(a1)
    li a1, 289
    blt a0, a1, .L12_3
    slli a0, a0, 3
    la a1, nodes
    add s0, a0, a1
    lh a0, 4(s0)
    call put_tree
    lh a0, 6(s0)
    j .L12_1
.L12_3:
    li a1, -1
    la a2, position
    li a3, 7
    la a4, packed
    li t5, 4096
    li a5, 8
.L12_4:
    andi a6, t4, 7
    bne a6, zero, .L12_5
    lw a7, 0(a4)
    bge a7, t5, .L12_5
    add a7, a4, a7
    sb zero, 4(a7)
    lw a7, 0(a4)
    addi a7, a7, 1
    sw a7, 0(a4)
.L12_5:
    lw a7, 0(a4)
    add a7, a7, a4
    lb t0, 3(a7)
    srl t1, a0, a5
    andi t1, t1, 1
    sub a6, a3, a6
    sll a6, t1, a6
    or a6, t0, a6
    sb a6, 3(a7)
    addi t4, t4, 1
    sw t4, 0(a2)
    addi a5, a5, -1
    blt a1, a5, .L12_4
    lw s0, 0(sp)
    lw ra, 4(sp)
    addi sp, sp, 16
    ret
.size put_tree, . - put_tree

.balign 4
.type get_tree, %function
get_tree:
    addi sp, sp, -32
    sw s0, 0(sp)
    sw s1, 4(sp)
    sw s2, 8(sp)
    sw s3, 12(sp)
    sw ra, 16(sp)
    la a1, position
    lw t4, 0(a1)
    srli a5, t4, 3
    la a6, packed
    add t2, a5, a6
    andi t1, t4, 7
    li t3, 7
    sub a1, t3, t1
    lbu a0, 4(t2)
    andi a1, a1, 255
    srl a0, a0, a1
    andi a0, a0, 1
    andi a1, a0, 255
    addi a0, t4, 1
    la a2, position
    sw a0, 0(a2)
    beq a1, zero, .L13_1
    srli a1, a0, 3
    la a2, packed
    add a1, a1, a2
    andi a0, a0, 7
    li a2, 7
    sub a2, a2, a0
    lbu a0, 4(a1)
    andi a1, a2, 255
    srl a0, a0, a1
    andi a0, a0, 1
    andi a1, a0, 255
    addi a0, t4, 2
    slli a4, a1, 1
    srli a1, a0, 3
    la a2, packed
    add a1, a1, a2
    andi a0, a0, 7
    li a2, 7
    sub a5, a2, a0
    lbu a7, 4(a1)
    andi t0, a5, 255
    srl t2, a7, t0
    andi t5, t2, 1
    andi a0, t5, 255
    or a0, a4, a0
    addi a1, t4, 3
    slli a0, a0, 1
    srli a2, a1, 3
    la a3, packed
    add a2, a2, a3
    andi a1, a1, 7
    li a3, 7
    sub a3, a3, a1
    lbu a1, 4(a2)
    andi a2, a3, 255
    srl a1, a1, a2
    andi a1, a1, 1
    andi a1, a1, 255
    or a0, a0, a1
    addi a1, t4, 4
    slli a0, a0, 1
    srli a2, a1, 3
    la a3, packed
    add a2, a2, a3
    andi a1, a1, 7
    li a3, 7
    sub a3, a3, a1
    lbu a1, 4(a2)
    andi a2, a3, 255
    srl a3, a1, a2
    andi a5, a3, 1
    andi a7, a5, 255
    or t2, a0, a7
    addi a1, t4, 5
    slli a0, t2, 1
    srli a2, a1, 3
    la a3, packed
    add a2, a2, a3
    andi a1, a1, 7
    li a3, 7
    sub a3, a3, a1
    lbu a1, 4(a2)
    andi a2, a3, 255
    srl a1, a1, a2
    andi a1, a1, 1
    andi a1, a1, 255
    or a0, a0, a1
    addi a1, t4, 6
    slli a0, a0, 1
    srli a2, a1, 3
    la a3, packed
    add a2, a2, a3
    andi a1, a1, 7
    li a3, 7
    sub a3, a3, a1
    lbu a1, 4(a2)
    andi a2, a3, 255
    srl a1, a1, a2
    andi a1, a1, 1
    andi a1, a1, 255
    or a3, a0, a1
    addi a7, t4, 7
    slli a0, a3, 1
    srli t0, a7, 3
    la t1, packed
    add a1, t0, t1
    andi t5, a7, 7
    li a2, 7
    sub a2, a2, t5
    lbu a1, 4(a1)
    andi a2, a2, 255
    srl a1, a1, a2
    andi a1, a1, 1
    andi a1, a1, 255
    or a0, a0, a1
    addi a1, t4, 8
    slli a0, a0, 1
    srli a2, a1, 3
    la a3, packed
    add a2, a2, a3
    andi a1, a1, 7
    li a3, 7
    sub a3, a3, a1
    lbu a1, 4(a2)
    andi a2, a3, 255
    srl a1, a1, a2
    andi a1, a1, 1
    andi a1, a1, 255
    or a1, a0, a1
    addi a0, t4, 9
    slli t3, a1, 1
    srli a1, a0, 3
    la a2, packed
    add a7, a1, a2
    andi a6, a0, 7
    li t0, 7
    sub t5, t0, a6
    lbu a0, 4(a7)
    andi a1, t5, 255
    srl a0, a0, a1
    andi a0, a0, 1
    andi a0, a0, 255
    or a0, t3, a0
    addi a1, t4, 10
    la a2, position
    sw a1, 0(a2)
    j .L13_3
.L13_1:
    la a0, node_count
    lw s3, 0(a0)
    addi a0, s3, 1
    la a1, node_count
    sw a0, 0(a1)
    slli a0, s3, 3
    la a1, nodes
    add s2, a0, a1
    li s0, 0
.L13_2:
    slli s1, s0, 1
    call get_tree
    add a1, s1, s2
    sh a0, 4(a1)
    addi s0, s0, 1
    li a0, 2
    blt s0, a0, .L13_2
    mv a0, s3
.L13_3:
    lw s0, 0(sp)
    lw s1, 4(sp)
    lw s2, 8(sp)
    lw s3, 12(sp)
    lw ra, 16(sp)
    addi sp, sp, 32
    ret
.size get_tree, . - get_tree

.balign 4
.type put_code, %function
put_code:
    addi sp, sp, -16
    sw ra, 8(sp)
    slli a2, a0, 3
    sw a0, 4(sp)
    la a3, nodes
    add a5, a2, a3
    lh a0, 2(a5)
    li t0, -1
    beq a0, t0, .L14_3
    slli t5, a0, 3
    la a1, nodes
    add a1, t5, a1
    lh a2, 2(a1)
    li a3, -1
    beq a2, a3, .L14_1
    sw a1, 0(sp)
    call put_code
    lw a1, 0(sp)
.L14_1:
    lh a0, 6(a1)
    lw a1, 4(sp)
    xor a0, a0, a1
    sltiu a1, a0, 1
    la a0, position
    lw a0, 0(a0)
    andi a2, a0, 7
    bne a2, zero, .L14_2
    la a3, packed
    lw a3, 0(a3)
    li a4, 4096
    bge a3, a4, .L14_2
    la a4, packed
    add a3, a4, a3
    sb zero, 4(a3)
    la a3, packed
    lw a3, 0(a3)
    addi a3, a3, 1
    la a4, packed
    sw a3, 0(a4)
.L14_2:
    la a3, packed
    lw a3, 0(a3)
    la a4, packed
    add t4, a3, a4
    lb t3, 3(t4)
    li t0, 7
    sub t2, t0, a2
    sll t5, a1, t2
    or a1, t3, t5
    sb a1, 3(t4)
    addi a0, a0, 1
    la a1, position
    sw a0, 0(a1)
.L14_3:
    lw ra, 8(sp)
    addi sp, sp, 16
    ret
.size put_code, . - put_code

.balign 4
.type describe, %function
describe:
    addi sp, sp, -16
    sw s0, 0(sp)
    sw s1, 4(sp)
    sw ra, 8(sp)
    mv s0, a0
    mv s1, a1
    lb a5, 0(s0)
    andi a4, a5, 255
    beq a4, zero, .L17_2
.L17_1:
    andi a0, a5, 255
    call putchar
    lb a5, 1(s0)
    addi s0, s0, 1
    andi a0, a5, 255
    bne a0, zero, .L17_1
.L17_2:
    lw s0, 0(s1)
    blt s0, zero, .L17_6
.L17_3:
    mv a0, s0
    call print_unsigned
    la s0, string.0
    li a0, 32
.L17_4:
    andi a0, a0, 255
    call putchar
    lb a0, 1(s0)
    addi s0, s0, 1
    andi a1, a0, 255
    bne a1, zero, .L17_4
    mv a0, s1
    call checksum
    slli a0, a0, 16
    srli a0, a0, 16
    call print_unsigned
    la s0, string.1
    li a0, 10
.L17_5:
    andi a0, a0, 255
    call putchar
    lb a0, 1(s0)
    addi s0, s0, 1
    andi a1, a0, 255
    bne a1, zero, .L17_5
    lw s0, 0(sp)
    lw s1, 4(sp)
    lw ra, 8(sp)
    addi sp, sp, 16
    ret
.L17_6:
    li a0, 45
    call putchar
    sub s0, zero, s0
    j .L17_3
.size describe, . - describe

.balign 4
.type main, %function
main:
    addi sp, sp, -32
    sw s0, 4(sp)
    sw s1, 8(sp)
    sw s2, 12(sp)
    sw ra, 16(sp)
    li s0, 0
.L18_1:
    call getchar
    slli a5, a0, 16
    srli a5, a5, 16
    li a6, 65535
    beq a5, a6, .L18_3
    la t2, original
    lw t5, 0(t2)
    li a1, 4096
    bge t5, a1, .L18_2
    la a1, original
    add a1, a1, t5
    sb a0, 4(a1)
    la a0, original
    lw a0, 0(a0)
    addi a0, a0, 1
    la a1, original
    sw a0, 0(a1)
.L18_2:
    addi s0, s0, 1
    li a0, 2048
    blt s0, a0, .L18_1
.L18_3:
    la a0, original
    lw a1, 0(a0)
    bge zero, a1, .L18_35
    li a0, 0
    li a2, 0
.L18_4:
    slli a3, a0, 2
    la a4, tokens
    add a3, a3, a4
    la a4, original
    add a4, a4, a2
    lbu a4, 4(a4)
    sh a4, 0(a3)
    li a5, 1
    li a4, 1
.L18_5:
    blt a2, a4, .L18_9
    sub t1, a2, a4
    la t2, original
    add t5, t1, t2
    li a7, 34
    la t0, original
    li a6, 0
.L18_6:
    add t1, a6, a2
    bge t1, a1, .L18_7
    add t3, a6, t5
    add t2, t0, t1
    lbu t1, 4(t3)
    lbu t2, 4(t2)
    bne t1, t2, .L18_7
    addi a6, a6, 1
    blt a6, a7, .L18_6
.L18_7:
    li a7, 3
    blt a6, a7, .L18_8
    bge a5, a6, .L18_8
    addi a5, a6, 254
    sh a5, 0(a3)
    sh a4, 2(a3)
    mv a5, a6
.L18_8:
    addi a4, a4, 1
    li a6, 1024
    blt a4, a6, .L18_5
.L18_9:
    add a2, a2, a5
    addi a0, a0, 1
    blt a2, a1, .L18_4
.L18_10:
    slli t5, a0, 2
    la a1, tokens
    add a1, t5, a1
    li a2, 256
    sh a2, 0(a1)
    addi s0, a0, 1
    call clear_tree
    bge zero, s0, .L18_12
    la a0, nodes
    la a1, tokens
    li a2, 0
.L18_11:
    slli a3, a2, 2
    add a3, a3, a1
    lhu a3, 0(a3)
    slli a3, a3, 3
    add a3, a3, a0
    lh a4, 0(a3)
    addi a4, a4, 1
    sh a4, 0(a3)
    addi a2, a2, 1
    blt a2, s0, .L18_11
.L18_12:
    la a0, node_count
    lw a0, 0(a0)
.L18_13:
    bge zero, a0, .L18_36
    la t0, nodes
    li t1, -1
    li a7, 65535
    li a1, -1
    sw a1, 0(sp)
    li a1, 0
.L18_14:
    slli t2, a1, 3
    add t3, t2, t0
    lh a2, 0(t3)
    slli t4, a2, 16
    srai t4, t4, 16
    bge zero, t4, .L18_15
    lhu a3, 2(t3)
    bne a3, a7, .L18_15
    lw t2, 0(sp)
    beq t2, t1, .L18_37
    lw t5, 0(sp)
    slli a3, t5, 3
    add a3, a3, t0
    slli a2, a2, 16
    srai a2, a2, 16
    lh a3, 0(a3)
    bge a2, a3, .L18_15
    sw a1, 0(sp)
.L18_15:
    addi a1, a1, 1
    blt a1, a0, .L18_14
    lw a1, 0(sp)
.L18_16:
    slli a1, a1, 3
    la a2, nodes
    add a1, a1, a2
    sh a0, 2(a1)
    bge zero, a0, .L18_19
    la a3, nodes
    li a4, -1
    li a5, 65535
    li a2, -1
    li t2, 0
.L18_17:
    slli a6, t2, 3
    add a6, a6, a3
    lh t1, 0(a6)
    slli a7, t1, 16
    srai a7, a7, 16
    bge zero, a7, .L18_18
    lhu t3, 2(a6)
    bne t3, a5, .L18_18
    beq a2, a4, .L18_38
    slli a6, a2, 3
    add a7, a6, a3
    slli a6, t1, 16
    srai a6, a6, 16
    lh a7, 0(a7)
    bge a6, a7, .L18_18
    mv a2, t2
.L18_18:
    addi t2, t2, 1
    blt t2, a0, .L18_17
    li a3, -1
    beq a2, a3, .L18_19
    slli a3, a2, 3
    la a4, nodes
    add a4, a3, a4
    sh a0, 2(a4)
    slli a3, a0, 3
    la a5, nodes
    add a3, a3, a5
    lh a1, 0(a1)
    lh a4, 0(a4)
    add a1, a1, a4
    sh a1, 0(a3)
    lw t2, 0(sp)
    sh t2, 4(a3)
    sh a2, 6(a3)
    addi a0, a0, 1
    la a1, node_count
    sw a0, 0(a1)
    j .L18_13
.L18_19:
    li a6, -1
    sh a6, 2(a1)
    lw a0, 0(sp)
    call put_tree
    bge zero, s0, .L18_25
    li s1, 0
.L18_20:
    slli a0, s1, 2
    la a1, tokens
    add s2, a0, a1
    lhu a0, 0(s2)
    slli a1, a0, 3
    la a2, nodes
    add a1, a1, a2
    lh a1, 2(a1)
    li a2, -1
    bne a1, a2, .L18_34
.L18_21:
    lhu a0, 0(s2)
    li a1, 256
    bgeu a1, a0, .L18_24
    lhu a0, 2(s2)
    la a1, position
    lw a2, 0(a1)
    li a6, -1
    la a5, position
    li a1, 7
    la a3, packed
    li a4, 4096
    li t2, 9
.L18_22:
    andi a7, a2, 7
    bne a7, zero, .L18_23
    lw t0, 0(a3)
    bge t0, a4, .L18_23
    add t0, a3, t0
    sb zero, 4(t0)
    lw t0, 0(a3)
    addi t0, t0, 1
    sw t0, 0(a3)
.L18_23:
    lw t3, 0(a3)
    add t0, t3, a3
    lb t1, 3(t0)
    srl t3, a0, t2
    andi t3, t3, 1
    sub a7, a1, a7
    sll a7, t3, a7
    or a7, t1, a7
    sb a7, 3(t0)
    addi a2, a2, 1
    sw a2, 0(a5)
    addi t2, t2, -1
    blt a6, t2, .L18_22
.L18_24:
    addi s1, s1, 1
    blt s1, s0, .L18_20
.L18_25:
    la a0, position
    sw zero, 0(a0)
    call clear_tree
    call get_tree
    la a1, position
    lw a1, 0(a1)
.L18_26:
    li a2, 289
    blt a0, a2, .L18_39
    li a2, 289
    la a3, position
    li t0, 7
    la a6, packed
    la a5, nodes
    mv t4, a0
.L18_27:
    slli t1, t4, 3
    add a4, t1, a5
    srli t4, a1, 3
    add a7, t4, a6
    andi t1, a1, 7
    sub t1, t0, t1
    lbu a7, 4(a7)
    andi t1, t1, 255
    srl a7, a7, t1
    andi a7, a7, 1
    andi a7, a7, 255
    addi a1, a1, 1
    sw a1, 0(a3)
    slli a7, a7, 1
    add a4, a4, a7
    lh t4, 4(a4)
    bge t4, a2, .L18_27
.L18_28:
    li a2, 256
    beq t4, a2, .L18_33
    li a2, 256
    bge t4, a2, .L18_29
    la a2, restored
    lw a5, 0(a2)
    li a6, 4096
    bge a5, a6, .L18_26
    la t2, restored
    add t5, t2, a5
    sb t4, 4(t5)
    la a2, restored
    lw a2, 0(a2)
    addi a2, a2, 1
    la a3, restored
    sw a2, 0(a3)
    j .L18_26
.L18_29:
    la a2, restored
    lw a2, 0(a2)
    li a3, 10
    la a4, position
    li a5, 7
    la a6, packed
    li t0, 0
    li a7, 0
.L18_30:
    slli t0, t0, 1
    srli t1, a1, 3
    add t1, t1, a6
    andi t2, a1, 7
    sub t2, a5, t2
    lbu t1, 4(t1)
    andi t2, t2, 255
    srl t1, t1, t2
    andi t1, t1, 1
    andi t1, t1, 255
    or t0, t0, t1
    addi a1, a1, 1
    sw a1, 0(a4)
    addi a7, a7, 1
    blt a7, a3, .L18_30
    sub a2, a2, t0
    add t5, a2, t4
    addi a3, t5, -254
    bge a2, a3, .L18_26
    la a4, restored
    li a5, 4096
.L18_31:
    add a6, a4, a2
    lb a6, 4(a6)
    lw a7, 0(a4)
    bge a7, a5, .L18_32
    add a7, a4, a7
    sb a6, 4(a7)
    lw a6, 0(a4)
    addi a6, a6, 1
    sw a6, 0(a4)
.L18_32:
    addi a2, a2, 1
    blt a2, a3, .L18_31
    j .L18_26
.L18_33:
    la a0, string.2
    la a1, original
    call describe
    la a0, string.3
    la a1, packed
    call describe
    la a0, string.4
    la a1, restored
    call describe
    la a0, original
    call checksum
    mv s0, a0
    la a0, restored
    call checksum
    xor t3, s0, a0
    slli t5, t3, 16
    srli t5, t5, 16
    sltu a0, zero, t5
    lw s0, 4(sp)
    lw s1, 8(sp)
    lw s2, 12(sp)
    lw ra, 16(sp)
    addi sp, sp, 32
    ret
.L18_34:
    call put_code
    j .L18_21
.L18_35:
    li a0, 0
    j .L18_10
.L18_36:
    li a1, -1
    sw a1, 0(sp)
    j .L18_16
.L18_37:
    sw a1, 0(sp)
    j .L18_15
.L18_38:
    mv a2, t2
    j .L18_18
.L18_39:
    mv t4, a0
    j .L18_28
.size main, . - main

.balign 4
.type routine.11.divide, %function
routine.11.divide:
    bgeu a1, a0, .L19_7
    li a3, 1
.L19_1:
    bge zero, a1, .L19_8
    add a1, a1, a1
    add a3, a3, a3
    bgeu a1, a0, .L19_9
    mv a4, a0
    j .L19_1
.L19_2:
    beq a3, zero, .L19_10
    li a0, 0
    mv a5, a0
    mv a0, a4
.L19_3:
    bltu a0, a1, .L19_11
    sub a0, a0, a1
    mv a4, a0
    mv a0, a5
    or a0, a0, a3
.L19_4:
    srli a1, a1, 1
    srli a3, a3, 1
    beq a3, zero, .L19_5
    mv a5, a0
    mv a0, a4
    j .L19_3
.L19_5:
    beq a2, zero, .L19_6
    mv a0, a4
    ret
.L19_6:
    ret
.L19_7:
    li a3, 1
    mv a4, a0
    j .L19_2
.L19_8:
    mv a4, a0
    j .L19_2
.L19_9:
    mv a4, a0
    j .L19_2
.L19_10:
    li a0, 0
    j .L19_5
.L19_11:
    mv a4, a0
    mv a0, a5
    j .L19_4
.size routine.11.divide, . - routine.11.divide

.section .rodata
.type string.0, %object
.size string.0, 13
string.0:
    .ascii " bytes, CRC "
    .byte 0
.type string.1, %object
.size string.1, 2
string.1:
    .byte 10, 0
.type string.2, %object
.size string.2, 11
string.2:
    .ascii "original: "
    .byte 0
.type string.3, %object
.size string.3, 11
string.3:
    .ascii "packed:   "
    .byte 0
.type string.4, %object
.size string.4, 11
string.4:
    .ascii "restored: "
    .byte 0

.section .bss
.balign 4
.type original, %object
.size original, 4100
original:
    .zero 4100
.balign 4
.type packed, %object
.size packed, 4100
packed:
    .zero 4100
.balign 4
.type restored, %object
.size restored, 4100
restored:
    .zero 4100
.balign 4
.type position, %object
.size position, 4
position:
    .zero 4
.balign 4
.type tokens, %object
.size tokens, 16388
tokens:
    .zero 16388
.balign 4
.type nodes, %object
.size nodes, 4624
nodes:
    .zero 4624
.balign 4
.type node_count, %object
.size node_count, 4
node_count:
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
