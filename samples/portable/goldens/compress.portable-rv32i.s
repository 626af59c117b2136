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
.type put_tree, %function
put_tree:
    addi sp, sp, -16
    sw s0, 0(sp)
    sw ra, 4(sp)
.L1_1:
    slti a2, a0, 289
    la a1, position
    lw a1, 0(a1)
    andi a3, a1, 7
    bne a3, zero, .L1_2
    la a4, packed
    lw a4, 0(a4)
    li a5, 4096
    bge a4, a5, .L1_2
    la a5, packed
    add a4, a5, a4
    sb zero, 4(a4)
    la a4, packed
    lw a4, 0(a4)
    addi a4, a4, 1
    la a5, packed
    sw a4, 0(a5)
.L1_2:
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
    addi a1, a1, 1
    la a2, position
    sw a1, 0(a2)
    li a2, 289
    blt a0, a2, .L1_3
    slli a0, a0, 3
    la a1, nodes
    add s0, a0, a1
    lh a0, 4(s0)
    call put_tree
    lh a0, 6(s0)
    j .L1_1
.L1_3:
    li a2, -1
    la a3, position
    li a4, 7
    la a6, packed
    li t4, 4096
    li a5, 8
.L1_4:
    andi a7, a1, 7
    bne a7, zero, .L1_5
    lw t0, 0(a6)
    bge t0, t4, .L1_5
    add t0, a6, t0
    sb zero, 4(t0)
    lw t0, 0(a6)
    addi t0, t0, 1
    sw t0, 0(a6)
.L1_5:
    lw t0, 0(a6)
    add t5, t0, a6
    lb t0, 3(t5)
    srl t1, a0, a5
    andi t1, t1, 1
    sub a7, a4, a7
    sll a7, t1, a7
    or a7, t0, a7
    sb a7, 3(t5)
    addi a1, a1, 1
    sw a1, 0(a3)
    addi a5, a5, -1
    blt a2, a5, .L1_4
    lw s0, 0(sp)
    lw ra, 4(sp)
    addi sp, sp, 16
    ret
.size put_tree, . - put_tree

.balign 4
.type get_tree, %function
get_tree:
    addi sp, sp, -48
    sw s0, 0(sp)
    sw s1, 4(sp)
    sw s2, 8(sp)
    sw s3, 12(sp)
    sw s4, 16(sp)
    sw s5, 20(sp)
    sw s6, 24(sp)
    sw s7, 28(sp)
    sw ra, 32(sp)
    la a0, position
    lw a4, 0(a0)
    srli a0, a4, 3
    la a1, packed
    add a1, a0, a1
    andi a0, a4, 7
    li a2, 7
    sub a0, a2, a0
    lbu a1, 4(a1)
    andi a0, a0, 255
    srl a0, a1, a0
    andi a0, a0, 1
    andi a2, a0, 255
    addi a1, a4, 1
    la a0, position
    sw a1, 0(a0)
    beq a2, zero, .L2_1
    srli a0, a1, 3
    la a2, packed
    add a2, a0, a2
    andi a0, a1, 7
    li a1, 7
    sub a0, a1, a0
    lbu a1, 4(a2)
    andi a0, a0, 255
    srl a0, a1, a0
    andi a0, a0, 1
    andi a0, a0, 255
    addi a2, a4, 2
    slli a1, a0, 1
    srli a0, a2, 3
    la a3, packed
    add a3, a0, a3
    andi a0, a2, 7
    li a2, 7
    sub a0, a2, a0
    lbu a2, 4(a3)
    andi a0, a0, 255
    srl a0, a2, a0
    andi a0, a0, 1
    andi a0, a0, 255
    or a0, a1, a0
    addi a2, a4, 3
    slli a1, a0, 1
    srli a0, a2, 3
    la a3, packed
    add a3, a0, a3
    andi a0, a2, 7
    li a2, 7
    sub a0, a2, a0
    lbu a2, 4(a3)
    andi a0, a0, 255
    srl a0, a2, a0
    andi a0, a0, 1
    andi a0, a0, 255
    or a0, a1, a0
    addi a2, a4, 4
    slli a1, a0, 1
    srli a0, a2, 3
    la a3, packed
    add a3, a0, a3
    andi a0, a2, 7
    li a2, 7
    sub a0, a2, a0
    lbu a2, 4(a3)
    andi a0, a0, 255
    srl a0, a2, a0
    andi a0, a0, 1
    andi a0, a0, 255
    or a0, a1, a0
    addi a2, a4, 5
    slli a1, a0, 1
    srli a0, a2, 3
    la a3, packed
    add a3, a0, a3
    andi a0, a2, 7
    li a2, 7
    sub a0, a2, a0
    lbu a2, 4(a3)
    andi a0, a0, 255
    srl a0, a2, a0
    andi a0, a0, 1
    andi a0, a0, 255
    or a0, a1, a0
    addi a2, a4, 6
    slli a1, a0, 1
    srli a0, a2, 3
    la a3, packed
    add a3, a0, a3
    andi a0, a2, 7
    li a2, 7
    sub a0, a2, a0
    lbu a2, 4(a3)
    andi a0, a0, 255
    srl a0, a2, a0
    andi a0, a0, 1
    andi a0, a0, 255
    or a0, a1, a0
    addi a2, a4, 7
    slli a1, a0, 1
    srli a0, a2, 3
    la a3, packed
    add a3, a0, a3
    andi a0, a2, 7
    li a2, 7
    sub a0, a2, a0
    lbu a2, 4(a3)
    andi a0, a0, 255
    srl a0, a2, a0
    andi a0, a0, 1
    andi a0, a0, 255
    or a0, a1, a0
    addi a2, a4, 8
    slli a1, a0, 1
    srli a0, a2, 3
    la a3, packed
    add a3, a0, a3
    andi a0, a2, 7
    li a2, 7
    sub a0, a2, a0
    lbu a2, 4(a3)
    andi a0, a0, 255
    srl a0, a2, a0
    andi a0, a0, 1
    andi a0, a0, 255
    or a0, a1, a0
    addi a2, a4, 9
    slli a1, a0, 1
    srli a0, a2, 3
    la a3, packed
    add a3, a0, a3
    andi a0, a2, 7
    li a2, 7
    sub a0, a2, a0
    lbu a2, 4(a3)
    andi a0, a0, 255
    srl a0, a2, a0
    andi a0, a0, 1
    andi a0, a0, 255
    or a0, a1, a0
    addi a1, a4, 10
    la a2, position
    sw a1, 0(a2)
    lw s0, 0(sp)
    lw s1, 4(sp)
    lw s2, 8(sp)
    lw s3, 12(sp)
    lw s4, 16(sp)
    lw s5, 20(sp)
    lw s6, 24(sp)
    lw s7, 28(sp)
    lw ra, 32(sp)
    addi sp, sp, 48
    ret
.L2_1:
    la a0, node_count
    lw s7, 0(a0)
    addi a1, s7, 1
    la a0, node_count
    sw a1, 0(a0)
    slli a1, s7, 3
    la a0, nodes
    add s0, a1, a0
    li s1, 0
.L2_2:
    slli s2, s1, 1
    la a2, position
    lw a1, 0(a2)
    srli a2, a1, 3
    la a4, packed
    add a2, a2, a4
    andi a4, a1, 7
    li a5, 7
    sub a3, a5, a4
    lbu a2, 4(a2)
    andi a4, a3, 255
    srl a3, a2, a4
    andi a3, a3, 1
    andi a3, a3, 255
    addi a2, a1, 1
    la a5, position
    sw a2, 0(a5)
    beq a3, zero, .L2_3
    srli a5, a2, 3
    la a7, packed
    add a3, a5, a7
    andi a6, a2, 7
    li a7, 7
    sub a5, a7, a6
    lbu a4, 4(a3)
    andi a6, a5, 255
    srl a5, a4, a6
    andi a5, a5, 1
    andi a5, a5, 255
    addi a3, a1, 2
    slli a2, a5, 1
    srli a6, a3, 3
    la t0, packed
    add a4, a6, t0
    andi a7, a3, 7
    li t0, 7
    sub a6, t0, a7
    lbu a5, 4(a4)
    andi a7, a6, 255
    srl a6, a5, a7
    andi a6, a6, 1
    andi a6, a6, 255
    or a5, a2, a6
    addi a3, a1, 3
    slli a2, a5, 1
    srli a6, a3, 3
    la t0, packed
    add a4, a6, t0
    andi a7, a3, 7
    li t0, 7
    sub a6, t0, a7
    lbu a5, 4(a4)
    andi a7, a6, 255
    srl a6, a5, a7
    andi a6, a6, 1
    andi a6, a6, 255
    or a5, a2, a6
    addi a3, a1, 4
    slli a2, a5, 1
    srli a6, a3, 3
    la t0, packed
    add a4, a6, t0
    andi a7, a3, 7
    li t0, 7
    sub a6, t0, a7
    lbu a5, 4(a4)
    andi a7, a6, 255
    srl a6, a5, a7
    andi a6, a6, 1
    andi a6, a6, 255
    or a5, a2, a6
    addi a3, a1, 5
    slli a2, a5, 1
    srli a6, a3, 3
    la t0, packed
    add a4, a6, t0
    andi a7, a3, 7
    li t0, 7
    sub a6, t0, a7
    lbu a5, 4(a4)
    andi a7, a6, 255
    srl a6, a5, a7
    andi a6, a6, 1
    andi a6, a6, 255
    or a5, a2, a6
    addi a3, a1, 6
    slli a2, a5, 1
    srli a6, a3, 3
    la t0, packed
    add a4, a6, t0
    andi a7, a3, 7
    li t0, 7
    sub a6, t0, a7
    lbu a5, 4(a4)
    andi a7, a6, 255
    srl a6, a5, a7
    andi a6, a6, 1
    andi a6, a6, 255
    or a5, a2, a6
    addi a3, a1, 7
    slli a2, a5, 1
    srli a6, a3, 3
    la t0, packed
    add a4, a6, t0
    andi a7, a3, 7
    li t0, 7
    sub a6, t0, a7
    lbu a5, 4(a4)
    andi a7, a6, 255
    srl a6, a5, a7
    andi a6, a6, 1
    andi a6, a6, 255
    or a5, a2, a6
    addi a3, a1, 8
    slli a2, a5, 1
    srli a6, a3, 3
    la t0, packed
    add a4, a6, t0
    andi a7, a3, 7
    li t0, 7
    sub a6, t0, a7
    lbu a5, 4(a4)
    andi a7, a6, 255
    srl a6, a5, a7
    andi a6, a6, 1
    andi a6, a6, 255
    or a5, a2, a6
    addi a3, a1, 9
    slli a2, a5, 1
    srli a6, a3, 3
    la t0, packed
    add a4, a6, t0
    andi a7, a3, 7
    li t0, 7
    sub a6, t0, a7
    lbu a5, 4(a4)
    andi a7, a6, 255
    srl a6, a5, a7
    andi a6, a6, 1
    andi a6, a6, 255
    or s3, a2, a6
    addi a5, a1, 10
    la a6, position
    sw a5, 0(a6)
    j .L2_5
.L2_3:
    la a6, node_count
    lw s3, 0(a6)
    addi a7, s3, 1
    la t0, node_count
    sw a7, 0(t0)
    slli a7, s3, 3
    la t1, nodes
    add s4, a7, t1
    li s5, 0
.L2_4:
    slli s6, s5, 1
    call get_tree
    add t1, s6, s4
    sh a0, 4(t1)
    addi s5, s5, 1
    li t2, 2
    blt s5, t2, .L2_4
.L2_5:
    add t0, s2, s0
    sh s3, 4(t0)
    addi s1, s1, 1
    li t1, 2
    blt s1, t1, .L2_2
    mv a0, s7
    lw s0, 0(sp)
    lw s1, 4(sp)
    lw s2, 8(sp)
    lw s3, 12(sp)
    lw s4, 16(sp)
    lw s5, 20(sp)
    lw s6, 24(sp)
    lw s7, 28(sp)
    lw ra, 32(sp)
    addi sp, sp, 48
    ret
.size get_tree, . - get_tree

.balign 4
.type put_code, %function
put_code:
    addi sp, sp, -32
    sw s0, 0(sp)
    sw s1, 4(sp)
    sw s2, 8(sp)
    sw s3, 12(sp)
    sw ra, 16(sp)
    slli a4, a0, 3
    mv s3, a0
    la a6, nodes
    add a5, a4, a6
    lh s1, 2(a5)
    li a6, -1
    beq s1, a6, .L3_5
    slli a7, s1, 3
    la t1, nodes
    add s0, a7, t1
    lh a0, 2(s0)
    li t2, -1
    beq a0, t2, .L3_3
    slli t3, a0, 3
    la t5, nodes
    add s2, t3, t5
    lh t4, 2(s2)
    li a1, -1
    beq t4, a1, .L3_1
    call put_code
.L3_1:
    lh a0, 6(s2)
    xor a0, a0, s1
    sltiu a1, a0, 1
    la a0, position
    lw a0, 0(a0)
    andi a4, a0, 7
    bne a4, zero, .L3_2
    la a2, packed
    lw a2, 0(a2)
    li a3, 4096
    bge a2, a3, .L3_2
    la a3, packed
    add a2, a3, a2
    sb zero, 4(a2)
    la a2, packed
    lw a2, 0(a2)
    addi a2, a2, 1
    la a3, packed
    sw a2, 0(a3)
.L3_2:
    la a2, packed
    lw a2, 0(a2)
    la a3, packed
    add a2, a2, a3
    lb a3, 3(a2)
    li a5, 7
    sub a4, a5, a4
    sll a1, a1, a4
    or a1, a3, a1
    sb a1, 3(a2)
    addi a0, a0, 1
    la a1, position
    sw a0, 0(a1)
.L3_3:
    lh a0, 6(s0)
    mv a3, s3
    xor a0, a0, a3
    sltiu a6, a0, 1
    la a0, position
    lw a3, 0(a0)
    andi t4, a3, 7
    bne t4, zero, .L3_4
    la a0, packed
    lw a0, 0(a0)
    li a1, 4096
    bge a0, a1, .L3_4
    la a1, packed
    add a0, a1, a0
    sb zero, 4(a0)
    la a0, packed
    lw a0, 0(a0)
    addi a0, a0, 1
    la a1, packed
    sw a0, 0(a1)
.L3_4:
    la a0, packed
    lw a0, 0(a0)
    la a1, packed
    add a0, a0, a1
    lb a1, 3(a0)
    li a2, 7
    sub a2, a2, t4
    sll a2, a6, a2
    or a1, a1, a2
    sb a1, 3(a0)
    addi a0, a3, 1
    la a1, position
    sw a0, 0(a1)
.L3_5:
    lw s0, 0(sp)
    lw s1, 4(sp)
    lw s2, 8(sp)
    lw s3, 12(sp)
    lw ra, 16(sp)
    addi sp, sp, 32
    ret
.size put_code, . - put_code

.balign 4
.type main, %function
main:
    addi sp, sp, -16
    sw s0, 0(sp)
    sw s1, 4(sp)
    sw s2, 8(sp)
    sw ra, 12(sp)
    li s0, 0
.L4_1:
    call getchar
    slli a1, a0, 16
    srli a1, a1, 16
    li a2, 65535
    beq a1, a2, .L4_3
    la a1, original
    lw a1, 0(a1)
    li a2, 4096
    bge a1, a2, .L4_2
    la a2, original
    add a1, a2, a1
    sb a0, 4(a1)
    la a0, original
    lw a0, 0(a0)
    addi a0, a0, 1
    la a1, original
    sw a0, 0(a1)
.L4_2:
    addi s0, s0, 1
    li a0, 2048
    blt s0, a0, .L4_1
.L4_3:
    la a0, original
    lw a1, 0(a0)
    bge zero, a1, .L4_138
    li a0, 0
    li a2, 0
.L4_4:
    slli a3, a0, 2
    la a4, tokens
    add a3, a3, a4
    la a4, original
    add a4, a4, a2
    lbu a4, 4(a4)
    sh a4, 0(a3)
    li a5, 1
    li a4, 1
.L4_5:
    blt a2, a4, .L4_9
    sub a6, a2, a4
    la t0, original
    add a7, a6, t0
    li t0, 34
    la t1, original
    li a6, 0
.L4_6:
    add t2, a6, a2
    bge t2, a1, .L4_7
    add t3, a6, a7
    add t4, t1, t2
    lbu t2, 4(t3)
    lbu t4, 4(t4)
    bne t2, t4, .L4_7
    addi a6, a6, 1
    blt a6, t0, .L4_6
.L4_7:
    li a7, 3
    blt a6, a7, .L4_8
    bge a5, a6, .L4_8
    addi a5, a6, 254
    sh a5, 0(a3)
    sh a4, 2(a3)
    mv a5, a6
.L4_8:
    addi a4, a4, 1
    li a6, 1024
    blt a4, a6, .L4_5
.L4_9:
    add a2, a2, a5
    addi a0, a0, 1
    blt a2, a1, .L4_4
.L4_10:
    slli a1, a0, 2
    la a2, tokens
    add a1, a1, a2
    li a2, 256
    sh a2, 0(a1)
    addi s0, a0, 1
    li t5, 578
    li a0, -1
    la a1, nodes
    li a2, 0
.L4_11:
    slli a3, a2, 3
    add a3, a3, a1
    sh zero, 0(a3)
    sh a0, 2(a3)
    sh zero, 8(a3)
    sh a0, 10(a3)
    addi a2, a2, 2
    blt a2, t5, .L4_11
    la a0, node_count
    li a1, 289
    sw a1, 0(a0)
    bge zero, s0, .L4_13
    la a0, nodes
    la a1, tokens
    li a2, 0
.L4_12:
    slli a3, a2, 2
    add a3, a3, a1
    lhu a3, 0(a3)
    slli a3, a3, 3
    add a3, a3, a0
    lh a4, 0(a3)
    addi a4, a4, 1
    sh a4, 0(a3)
    addi a2, a2, 1
    blt a2, s0, .L4_12
.L4_13:
    la a0, node_count
    lw a0, 0(a0)
.L4_14:
    bge zero, a0, .L4_139
    la a1, nodes
    li a2, -1
    li a3, 65535
    li a4, -1
    mv t1, a4
    li a4, 0
.L4_15:
    slli a5, a4, 3
    add a6, a5, a1
    lh a5, 0(a6)
    slli a7, a5, 16
    srai a7, a7, 16
    bge zero, a7, .L4_16
    lhu a6, 2(a6)
    bne a6, a3, .L4_16
    mv t5, t1
    beq t5, a2, .L4_140
    mv a6, t1
    slli a6, a6, 3
    add a6, a6, a1
    slli a5, a5, 16
    srai a5, a5, 16
    lh a6, 0(a6)
    bge a5, a6, .L4_16
    mv t1, a4
.L4_16:
    addi a4, a4, 1
    blt a4, a0, .L4_15
    mv a1, t1
.L4_17:
    slli a1, a1, 3
    la a2, nodes
    add t5, a1, a2
    sh a0, 2(t5)
    bge zero, a0, .L4_20
    la a2, nodes
    li a3, -1
    li a4, 65535
    li a1, -1
    li a5, 0
.L4_18:
    slli a6, a5, 3
    add a7, a6, a2
    lh a6, 0(a7)
    slli t0, a6, 16
    srai t0, t0, 16
    bge zero, t0, .L4_19
    lhu a7, 2(a7)
    bne a7, a4, .L4_19
    beq a1, a3, .L4_141
    slli a7, a1, 3
    add a7, a7, a2
    slli a6, a6, 16
    srai a6, a6, 16
    lh a7, 0(a7)
    bge a6, a7, .L4_19
    mv a1, a5
.L4_19:
    addi a5, a5, 1
    blt a5, a0, .L4_18
    li a2, -1
    beq a1, a2, .L4_20
    slli a2, a1, 3
    la a3, nodes
    add a2, a2, a3
    sh a0, 2(a2)
    slli a3, a0, 3
    la a4, nodes
    add a3, a3, a4
    lh a4, 0(t5)
    lh a2, 0(a2)
    add a2, a4, a2
    sh a2, 0(a3)
    mv t5, t1
    sh t5, 4(a3)
    sh a1, 6(a3)
    addi a0, a0, 1
    la a1, node_count
    sw a0, 0(a1)
    j .L4_14
.L4_20:
    li a2, -1
    sh a2, 2(t5)
    mv a0, t1
    call put_tree
    bge zero, s0, .L4_26
    li s1, 0
.L4_21:
    slli a4, s1, 2
    la a6, tokens
    add s2, a4, a6
    lhu a0, 0(s2)
    slli a6, a0, 3
    la t0, nodes
    add a7, a6, t0
    lh a6, 2(a7)
    li t0, -1
    beq a6, t0, .L4_22
    call put_code
.L4_22:
    lhu t2, 0(s2)
    li t3, 256
    bgeu t3, t2, .L4_25
    lhu a1, 2(s2)
    la t4, position
    lw a0, 0(t4)
    li a2, -1
    la a3, position
    li a4, 7
    la t1, packed
    li a5, 4096
    li a6, 9
.L4_23:
    andi t2, a0, 7
    bne t2, zero, .L4_24
    lw a7, 0(t1)
    bge a7, a5, .L4_24
    add a7, t1, a7
    sb zero, 4(a7)
    lw a7, 0(t1)
    addi a7, a7, 1
    sw a7, 0(t1)
.L4_24:
    lw a7, 0(t1)
    add a7, a7, t1
    lb t0, 3(a7)
    srl t3, a1, a6
    andi t3, t3, 1
    sub t2, a4, t2
    sll t2, t3, t2
    or t0, t0, t2
    sb t0, 3(a7)
    addi a0, a0, 1
    sw a0, 0(a3)
    addi a6, a6, -1
    blt a2, a6, .L4_23
.L4_25:
    addi s1, s1, 1
    blt s1, s0, .L4_21
.L4_26:
    la a0, position
    sw zero, 0(a0)
    li a0, 578
    li a1, -1
    la a2, nodes
    li a3, 0
.L4_27:
    slli a4, a3, 3
    add a4, a4, a2
    sh zero, 0(a4)
    sh a1, 2(a4)
    sh zero, 8(a4)
    sh a1, 10(a4)
    addi a3, a3, 2
    blt a3, a0, .L4_27
    la a0, node_count
    li a1, 289
    sw a1, 0(a0)
    call get_tree
    la a1, position
    lw a1, 0(a1)
.L4_28:
    li a2, 289
    blt a0, a2, .L4_142
    li a2, 289
    la a3, position
    li a4, 7
    la a5, packed
    la a6, nodes
    mv t2, a0
.L4_29:
    slli a7, t2, 3
    add a7, a7, a6
    srli t0, a1, 3
    add t0, t0, a5
    andi t1, a1, 7
    sub t1, a4, t1
    lbu t0, 4(t0)
    andi t1, t1, 255
    srl t0, t0, t1
    andi t0, t0, 1
    andi t0, t0, 255
    addi a1, a1, 1
    sw a1, 0(a3)
    slli t0, t0, 1
    add a7, a7, t0
    lh t2, 4(a7)
    bge t2, a2, .L4_29
.L4_30:
    li a2, 256
    beq t2, a2, .L4_35
    li a2, 256
    bge t2, a2, .L4_31
    la a3, restored
    lw a2, 0(a3)
    li a4, 4096
    bge a2, a4, .L4_28
    la a5, restored
    add a5, a5, a2
    sb t2, 4(a5)
    la a6, restored
    lw a6, 0(a6)
    addi a6, a6, 1
    la a7, restored
    sw a6, 0(a7)
    j .L4_28
.L4_31:
    la t0, restored
    lw a2, 0(t0)
    li a3, 10
    la a4, position
    li a5, 7
    la t0, packed
    li t3, 0
    li a6, 0
.L4_32:
    slli a7, t3, 1
    srli t4, a1, 3
    add t3, t4, t0
    andi t5, a1, 7
    sub t4, a5, t5
    lbu t3, 4(t3)
    andi t4, t4, 255
    srl t3, t3, t4
    andi t3, t3, 1
    andi t3, t3, 255
    or t3, a7, t3
    addi a1, a1, 1
    sw a1, 0(a4)
    addi a6, a6, 1
    blt a6, a3, .L4_32
    sub a2, a2, t3
    add t1, a2, t2
    addi a3, t1, -254
    bge a2, a3, .L4_28
    la a4, restored
    li t3, 4096
.L4_33:
    add a5, a4, a2
    lb t4, 4(a5)
    lw a5, 0(a4)
    bge a5, t3, .L4_34
    add a5, a4, a5
    sb t4, 4(a5)
    lw a5, 0(a4)
    addi a5, a5, 1
    sw a5, 0(a4)
.L4_34:
    addi a2, a2, 1
    blt a2, a3, .L4_33
    j .L4_28
.L4_35:
    la s0, string.2
    li a0, 111
.L4_36:
    andi a0, a0, 255
    call putchar
    addi s0, s0, 1
    lb a0, 0(s0)
    andi a1, a0, 255
    bne a1, zero, .L4_36
    la a0, original
    lw a0, 0(a0)
    bge a0, zero, .L4_143
    mv s0, a0
    li a0, 45
    call putchar
    mv a0, s0
    sub a0, zero, a0
.L4_37:
    call print_unsigned
    la s0, string.0
    li a0, 32
.L4_38:
    andi a0, a0, 255
    call putchar
    addi s0, s0, 1
    lb a0, 0(s0)
    andi a1, a0, 255
    bne a1, zero, .L4_38
    la a0, original
    lw a0, 0(a0)
    bge zero, a0, .L4_144
    li a1, 4129
    li a2, -32768
    la a3, original
    li a5, 0
    li a4, 0
.L4_39:
    add a6, a3, a4
    lbu a6, 4(a6)
    slli a6, a6, 8
    xor a5, a5, a6
    and a6, a5, a2
    slli a6, a6, 16
    srli a6, a6, 16
    beq a6, zero, .L4_40
    slli a5, a5, 1
    xor a5, a5, a1
    j .L4_41
.L4_40:
    slli a5, a5, 1
.L4_41:
    and a6, a5, a2
    slli a6, a6, 16
    srli a6, a6, 16
    beq a6, zero, .L4_42
    slli a5, a5, 1
    xor a5, a5, a1
    j .L4_43
.L4_42:
    slli a5, a5, 1
.L4_43:
    and a6, a5, a2
    slli a6, a6, 16
    srli a6, a6, 16
    beq a6, zero, .L4_44
    slli a5, a5, 1
    xor a5, a5, a1
    j .L4_45
.L4_44:
    slli a5, a5, 1
.L4_45:
    and a6, a5, a2
    slli a6, a6, 16
    srli a6, a6, 16
    beq a6, zero, .L4_46
    slli a5, a5, 1
    xor a5, a5, a1
    j .L4_47
.L4_46:
    slli a5, a5, 1
.L4_47:
    and a6, a5, a2
    slli a6, a6, 16
    srli a6, a6, 16
    beq a6, zero, .L4_48
    slli a5, a5, 1
    xor a5, a5, a1
    j .L4_49
.L4_48:
    slli a5, a5, 1
.L4_49:
    and a6, a5, a2
    slli a6, a6, 16
    srli a6, a6, 16
    beq a6, zero, .L4_50
    slli a5, a5, 1
    xor a5, a5, a1
    j .L4_51
.L4_50:
    slli a5, a5, 1
.L4_51:
    and a6, a5, a2
    slli a6, a6, 16
    srli a6, a6, 16
    beq a6, zero, .L4_52
    slli a5, a5, 1
    xor a5, a5, a1
    j .L4_53
.L4_52:
    slli a5, a5, 1
.L4_53:
    and a6, a5, a2
    slli a6, a6, 16
    srli a6, a6, 16
    beq a6, zero, .L4_54
    slli a5, a5, 1
    xor a5, a5, a1
    j .L4_55
.L4_54:
    slli a5, a5, 1
.L4_55:
    addi a4, a4, 1
    blt a4, a0, .L4_39
.L4_56:
    slli a0, a5, 16
    srli a0, a0, 16
    call print_unsigned
    la s0, string.1
    li a2, 10
.L4_57:
    andi a0, a2, 255
    call putchar
    addi s0, s0, 1
    lb a2, 0(s0)
    andi a5, a2, 255
    bne a5, zero, .L4_57
    la s0, string.3
    li a4, 112
.L4_58:
    andi a0, a4, 255
    call putchar
    addi s0, s0, 1
    lb a4, 0(s0)
    andi a7, a4, 255
    bne a7, zero, .L4_58
    la a7, packed
    lw a0, 0(a7)
    bge a0, zero, .L4_145
    mv s0, a0
    li a0, 45
    call putchar
    mv a0, s0
    sub a0, zero, a0
.L4_59:
    call print_unsigned
    la s0, string.0
    li t2, 32
.L4_60:
    andi a0, t2, 255
    call putchar
    addi s0, s0, 1
    lb t2, 0(s0)
    andi t5, t2, 255
    bne t5, zero, .L4_60
    la t5, packed
    lw a0, 0(t5)
    bge zero, a0, .L4_146
    li a1, 4129
    li a2, -32768
    la a3, packed
    li a5, 0
    li a4, 0
.L4_61:
    add a6, a3, a4
    lbu a6, 4(a6)
    slli a6, a6, 8
    xor a5, a5, a6
    and a6, a5, a2
    slli a6, a6, 16
    srli a6, a6, 16
    beq a6, zero, .L4_62
    slli a5, a5, 1
    xor t5, a5, a1
    j .L4_63
.L4_62:
    slli t5, a5, 1
.L4_63:
    and a5, t5, a2
    slli a5, a5, 16
    srli a5, a5, 16
    beq a5, zero, .L4_64
    slli a5, t5, 1
    xor a5, a5, a1
    j .L4_65
.L4_64:
    slli a5, t5, 1
.L4_65:
    and a6, a5, a2
    slli a6, a6, 16
    srli a6, a6, 16
    beq a6, zero, .L4_66
    slli a5, a5, 1
    xor a5, a5, a1
    j .L4_67
.L4_66:
    slli a5, a5, 1
.L4_67:
    and a6, a5, a2
    slli a6, a6, 16
    srli a6, a6, 16
    beq a6, zero, .L4_68
    slli a5, a5, 1
    xor a5, a5, a1
    j .L4_69
.L4_68:
    slli a5, a5, 1
.L4_69:
    and a6, a5, a2
    slli a6, a6, 16
    srli a6, a6, 16
    beq a6, zero, .L4_70
    slli a5, a5, 1
    xor a5, a5, a1
    j .L4_71
.L4_70:
    slli a5, a5, 1
.L4_71:
    and a6, a5, a2
    slli a6, a6, 16
    srli a6, a6, 16
    beq a6, zero, .L4_72
    slli a5, a5, 1
    xor a5, a5, a1
    j .L4_73
.L4_72:
    slli a5, a5, 1
.L4_73:
    and a6, a5, a2
    slli a6, a6, 16
    srli a6, a6, 16
    beq a6, zero, .L4_74
    slli a5, a5, 1
    xor a5, a5, a1
    j .L4_75
.L4_74:
    slli a5, a5, 1
.L4_75:
    and a6, a5, a2
    slli a6, a6, 16
    srli a6, a6, 16
    beq a6, zero, .L4_76
    slli a5, a5, 1
    xor a5, a5, a1
    j .L4_77
.L4_76:
    slli a5, a5, 1
.L4_77:
    addi a4, a4, 1
    blt a4, a0, .L4_61
.L4_78:
    slli a0, a5, 16
    srli a0, a0, 16
    call print_unsigned
    la s0, string.1
    li a0, 10
.L4_79:
    andi a0, a0, 255
    call putchar
    addi s0, s0, 1
    lb a0, 0(s0)
    andi a1, a0, 255
    bne a1, zero, .L4_79
    la s0, string.4
    li a0, 114
.L4_80:
    andi a0, a0, 255
    call putchar
    addi s0, s0, 1
    lb a0, 0(s0)
    andi a1, a0, 255
    bne a1, zero, .L4_80
    la a0, restored
    lw a0, 0(a0)
    bge a0, zero, .L4_147
    mv s0, a0
    li a0, 45
    call putchar
    mv a0, s0
    sub a0, zero, a0
.L4_81:
    call print_unsigned
    la s0, string.0
    li a0, 32
.L4_82:
    andi a0, a0, 255
    call putchar
    addi s0, s0, 1
    lb a0, 0(s0)
    andi a1, a0, 255
    bne a1, zero, .L4_82
    la a0, restored
    lw a0, 0(a0)
    bge zero, a0, .L4_148
    li a1, 4129
    li a2, -32768
    la a3, restored
    li a5, 0
    li a4, 0
.L4_83:
    add a6, a3, a4
    lbu a6, 4(a6)
    slli a6, a6, 8
    xor a5, a5, a6
    and a6, a5, a2
    slli a6, a6, 16
    srli a6, a6, 16
    beq a6, zero, .L4_84
    slli a5, a5, 1
    xor a5, a5, a1
    j .L4_85
.L4_84:
    slli a5, a5, 1
.L4_85:
    and a6, a5, a2
    slli a6, a6, 16
    srli a6, a6, 16
    beq a6, zero, .L4_86
    slli a5, a5, 1
    xor a5, a5, a1
    j .L4_87
.L4_86:
    slli a5, a5, 1
.L4_87:
    and a6, a5, a2
    slli a6, a6, 16
    srli a6, a6, 16
    beq a6, zero, .L4_88
    slli a5, a5, 1
    xor a5, a5, a1
    j .L4_89
.L4_88:
    slli a5, a5, 1
.L4_89:
    and a6, a5, a2
    slli a6, a6, 16
    srli a6, a6, 16
    beq a6, zero, .L4_90
    slli a5, a5, 1
    xor a5, a5, a1
    j .L4_91
.L4_90:
    slli a5, a5, 1
.L4_91:
    and a6, a5, a2
    slli a6, a6, 16
    srli a6, a6, 16
    beq a6, zero, .L4_92
    slli a5, a5, 1
    xor a5, a5, a1
    j .L4_93
.L4_92:
    slli a5, a5, 1
.L4_93:
    and a6, a5, a2
    slli a6, a6, 16
    srli a6, a6, 16
    beq a6, zero, .L4_94
    slli a5, a5, 1
    xor a5, a5, a1
    j .L4_95
.L4_94:
    slli a5, a5, 1
.L4_95:
    and a6, a5, a2
    slli a6, a6, 16
    srli a6, a6, 16
    beq a6, zero, .L4_96
    slli a5, a5, 1
    xor a5, a5, a1
    j .L4_97
.L4_96:
    slli a5, a5, 1
.L4_97:
    and a6, a5, a2
    slli a6, a6, 16
    srli a6, a6, 16
    beq a6, zero, .L4_98
    slli a5, a5, 1
    xor a5, a5, a1
    j .L4_99
.L4_98:
    slli a5, a5, 1
.L4_99:
    addi a4, a4, 1
    blt a4, a0, .L4_83
.L4_100:
    slli a0, a5, 16
    srli a0, a0, 16
    call print_unsigned
    la s0, string.1
    li a0, 10
.L4_101:
    andi a0, a0, 255
    call putchar
    addi s0, s0, 1
    lb a0, 0(s0)
    andi a2, a0, 255
    bne a2, zero, .L4_101
    la a2, original
    lw a6, 0(a2)
    bge zero, a6, .L4_149
    li a0, 4129
    li a1, -32768
    la a5, original
    li a4, 0
    li a2, 0
.L4_102:
    add t0, a5, a2
    lbu t0, 4(t0)
    slli t0, t0, 8
    xor a3, a4, t0
    and t0, a3, a1
    slli t0, t0, 16
    srli t0, t0, 16
    beq t0, zero, .L4_103
    slli t1, a3, 1
    xor a3, t1, a0
    j .L4_104
.L4_103:
    slli a3, a3, 1
.L4_104:
    and t2, a3, a1
    slli t2, t2, 16
    srli t2, t2, 16
    beq t2, zero, .L4_105
    slli t3, a3, 1
    xor a4, t3, a0
    j .L4_106
.L4_105:
    slli a4, a3, 1
.L4_106:
    and t4, a4, a1
    slli t4, t4, 16
    srli t4, t4, 16
    beq t4, zero, .L4_107
    slli t5, a4, 1
    xor a7, t5, a0
    j .L4_108
.L4_107:
    slli a7, a4, 1
.L4_108:
    and a3, a7, a1
    slli a3, a3, 16
    srli a3, a3, 16
    beq a3, zero, .L4_109
    slli a3, a7, 1
    xor t0, a3, a0
    j .L4_110
.L4_109:
    slli t0, a7, 1
.L4_110:
    and a3, t0, a1
    slli a3, a3, 16
    srli a3, a3, 16
    beq a3, zero, .L4_111
    slli a3, t0, 1
    xor t2, a3, a0
    j .L4_112
.L4_111:
    slli t2, t0, 1
.L4_112:
    and a3, t2, a1
    slli a3, a3, 16
    srli a3, a3, 16
    beq a3, zero, .L4_113
    slli a3, t2, 1
    xor t4, a3, a0
    j .L4_114
.L4_113:
    slli t4, t2, 1
.L4_114:
    and a3, t4, a1
    slli a3, a3, 16
    srli a3, a3, 16
    beq a3, zero, .L4_115
    slli a3, t4, 1
    xor t4, a3, a0
    j .L4_116
.L4_115:
    slli t4, t4, 1
.L4_116:
    and a3, t4, a1
    slli a3, a3, 16
    srli a3, a3, 16
    beq a3, zero, .L4_117
    slli a3, t4, 1
    xor a4, a3, a0
    j .L4_118
.L4_117:
    slli a4, t4, 1
.L4_118:
    addi a2, a2, 1
    blt a2, a6, .L4_102
.L4_119:
    la a0, restored
    lw a0, 0(a0)
    bge zero, a0, .L4_150
    li a1, 4129
    li a2, -32768
    la a3, restored
    li a6, 0
    li a5, 0
.L4_120:
    add a7, a3, a5
    lbu a7, 4(a7)
    slli a7, a7, 8
    xor a6, a6, a7
    and a7, a6, a2
    slli a7, a7, 16
    srli a7, a7, 16
    beq a7, zero, .L4_121
    slli a6, a6, 1
    xor a6, a6, a1
    j .L4_122
.L4_121:
    slli a6, a6, 1
.L4_122:
    and a7, a6, a2
    slli a7, a7, 16
    srli a7, a7, 16
    beq a7, zero, .L4_123
    slli a6, a6, 1
    xor a6, a6, a1
    j .L4_124
.L4_123:
    slli a6, a6, 1
.L4_124:
    and a7, a6, a2
    slli a7, a7, 16
    srli a7, a7, 16
    beq a7, zero, .L4_125
    slli a6, a6, 1
    xor a6, a6, a1
    j .L4_126
.L4_125:
    slli a6, a6, 1
.L4_126:
    and a7, a6, a2
    slli a7, a7, 16
    srli a7, a7, 16
    beq a7, zero, .L4_127
    slli a6, a6, 1
    xor a6, a6, a1
    j .L4_128
.L4_127:
    slli a6, a6, 1
.L4_128:
    and a7, a6, a2
    slli a7, a7, 16
    srli a7, a7, 16
    beq a7, zero, .L4_129
    slli a6, a6, 1
    xor a6, a6, a1
    j .L4_130
.L4_129:
    slli a6, a6, 1
.L4_130:
    and a7, a6, a2
    slli a7, a7, 16
    srli a7, a7, 16
    beq a7, zero, .L4_131
    slli a6, a6, 1
    xor a6, a6, a1
    j .L4_132
.L4_131:
    slli a6, a6, 1
.L4_132:
    and a7, a6, a2
    slli a7, a7, 16
    srli a7, a7, 16
    beq a7, zero, .L4_133
    slli a6, a6, 1
    xor a6, a6, a1
    j .L4_134
.L4_133:
    slli a6, a6, 1
.L4_134:
    and a7, a6, a2
    slli a7, a7, 16
    srli a7, a7, 16
    beq a7, zero, .L4_135
    slli a6, a6, 1
    xor a6, a6, a1
    j .L4_136
.L4_135:
    slli a6, a6, 1
.L4_136:
    addi a5, a5, 1
    blt a5, a0, .L4_120
.L4_137:
    xor a0, a4, a6
    slli a0, a0, 16
    srli a0, a0, 16
    sltu a0, zero, a0
    lw s0, 0(sp)
    lw s1, 4(sp)
    lw s2, 8(sp)
    lw ra, 12(sp)
    addi sp, sp, 16
    ret
.L4_138:
    li a0, 0
    j .L4_10
.L4_139:
    li a1, -1
    mv t1, a1
    j .L4_17
.L4_140:
    mv t1, a4
    j .L4_16
.L4_141:
    mv a1, a5
    j .L4_19
.L4_142:
    mv t2, a0
    j .L4_30
.L4_143:
    mv s0, a0
    j .L4_37
.L4_144:
    li a5, 0
    j .L4_56
.L4_145:
    mv s0, a0
    j .L4_59
.L4_146:
    li a5, 0
    j .L4_78
.L4_147:
    mv s0, a0
    j .L4_81
.L4_148:
    li a5, 0
    j .L4_100
.L4_149:
    li a4, 0
    j .L4_119
.L4_150:
    li a6, 0
    j .L4_137
.size main, . - main

.balign 4
.type routine.1.divide, %function
routine.1.divide:
    bgeu a1, a0, .L5_7
    li t1, 1
.L5_1:
    bge zero, a1, .L5_8
    add a1, a1, a1
    add t1, t1, t1
    bgeu a1, a0, .L5_9
    mv a3, a0
    j .L5_1
.L5_2:
    beq t1, zero, .L5_10
    li a0, 0
    mv a4, a0
    mv a0, a3
.L5_3:
    bltu a0, a1, .L5_11
    sub a0, a0, a1
    mv a3, a0
    mv a0, a4
    or a0, a0, t1
.L5_4:
    srli a1, a1, 1
    srli t1, t1, 1
    beq t1, zero, .L5_5
    mv a4, a0
    mv a0, a3
    j .L5_3
.L5_5:
    beq a2, zero, .L5_6
    mv a0, a3
    ret
.L5_6:
    ret
.L5_7:
    li t1, 1
    mv a3, a0
    j .L5_2
.L5_8:
    mv a3, a0
    j .L5_2
.L5_9:
    mv a3, a0
    j .L5_2
.L5_10:
    li a0, 0
    j .L5_5
.L5_11:
    mv a3, a0
    mv a0, a4
    j .L5_4
.size routine.1.divide, . - routine.1.divide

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
.balign 4
original:
    .zero 4100
.balign 4
packed:
    .zero 4100
.balign 4
restored:
    .zero 4100
.balign 4
position:
    .zero 4
.balign 4
tokens:
    .zero 16388
.balign 4
nodes:
    .zero 4624
.balign 4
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
