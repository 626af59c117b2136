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
.type put_tree, %function
put_tree:
    addi sp, sp, -16
    sd s0, 0(sp)
    sd ra, 8(sp)
.L1_1:
    slti a2, a0, 289
    lla a4, position
    ld a1, 0(a4)
    andi a3, a1, 7
    bne a3, zero, .L1_2
    lla t2, packed
    ld t5, 0(t2)
    li a4, 4096
    bge t5, a4, .L1_2
    lla a4, packed
    add a4, a4, t5
    sb zero, 8(a4)
    lla a4, packed
    ld a4, 0(a4)
    addi a4, a4, 1
    lla a5, packed
    sd a4, 0(a5)
.L1_2:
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
    blt a0, a1, .L1_3
    slli a0, a0, 3
    lla a1, nodes
    add s0, a0, a1
    lh a0, 4(s0)
    call put_tree
    lh a0, 6(s0)
    j .L1_1
.L1_3:
    li a1, -1
    lla a2, position
    li a3, 7
    lla a4, packed
    li t5, 4096
    li a5, 8
.L1_4:
    andi a6, t4, 7
    bne a6, zero, .L1_5
    ld a7, 0(a4)
    bge a7, t5, .L1_5
    add a7, a4, a7
    sb zero, 8(a7)
    ld a7, 0(a4)
    addi a7, a7, 1
    sd a7, 0(a4)
.L1_5:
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
    blt a1, a5, .L1_4
    ld s0, 0(sp)
    ld ra, 8(sp)
    addi sp, sp, 16
    ret
.size put_tree, . - put_tree

.balign 4
.type get_tree, %function
get_tree:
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
    beq a1, zero, .L2_1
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
    ret
.L2_1:
    addi sp, sp, -48
    sd s0, 0(sp)
    sd s1, 8(sp)
    sd s2, 16(sp)
    sd s3, 24(sp)
    sd ra, 32(sp)
    lla a0, node_count
    ld s3, 0(a0)
    addi a0, s3, 1
    lla a1, node_count
    sd a0, 0(a1)
    slli a0, s3, 3
    lla a1, nodes
    add s2, a0, a1
    li s0, 0
.L2_2:
    slli s1, s0, 1
    call get_tree
    add a1, s1, s2
    sh a0, 4(a1)
    addi s0, s0, 1
    li a0, 2
    blt s0, a0, .L2_2
    mv a0, s3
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
    slli a2, a0, 3
    mv a4, a0
    lla a3, nodes
    add a5, a2, a3
    lh a0, 2(a5)
    li t0, -1
    bne a0, t0, .L3_1
    ret
.L3_1:
    slli t5, a0, 3
    lla a1, nodes
    add a1, t5, a1
    lh a2, 2(a1)
    li a3, -1
    beq a2, a3, .L3_4
    addi sp, sp, -32
    sd ra, 16(sp)
    mv a2, a4
    sd a2, 0(sp)
    sd a1, 8(sp)
    call put_code
.L3_2:
    ld a0, 8(sp)
    lh a0, 6(a0)
    ld a1, 0(sp)
    xor a0, a0, a1
    sltiu a1, a0, 1
    lla a0, position
    ld a0, 0(a0)
    andi a2, a0, 7
    bne a2, zero, .L3_3
    lla a3, packed
    ld a3, 0(a3)
    li a4, 4096
    bge a3, a4, .L3_3
    lla a4, packed
    add a3, a4, a3
    sb zero, 8(a3)
    lla a3, packed
    ld a3, 0(a3)
    addi a3, a3, 1
    lla a4, packed
    sd a3, 0(a4)
.L3_3:
    lla a5, packed
    ld t0, 0(a5)
    lla t1, packed
    add a3, t0, t1
    lb a4, 7(a3)
    li a5, 7
    sub a2, a5, a2
    sllw a1, a1, a2
    or a1, a4, a1
    sb a1, 7(a3)
    addi a0, a0, 1
    lla a1, position
    sd a0, 0(a1)
    ld ra, 16(sp)
    addi sp, sp, 32
    ret
.L3_4:
    addi sp, sp, -32
    sd ra, 16(sp)
    mv a2, a4
    sd a2, 0(sp)
    sd a1, 8(sp)
    j .L3_2
.size put_code, . - put_code

.balign 4
.type describe, %function
describe:
    addi sp, sp, -32
    sd s0, 0(sp)
    sd s1, 8(sp)
    sd ra, 16(sp)
    mv s0, a0
    mv s1, a1
    lb a5, 0(s0)
    andi a4, a5, 255
    beq a4, zero, .L4_2
.L4_1:
    andi a0, a5, 255
    call putchar
    addi s0, s0, 1
    lb a5, 0(s0)
    andi a0, a5, 255
    bne a0, zero, .L4_1
.L4_2:
    ld s0, 0(s1)
    blt s0, zero, .L4_24
.L4_3:
    mv a0, s0
    call print_unsigned
    lla s0, string.0
    li a0, 32
.L4_4:
    andi a0, a0, 255
    call putchar
    addi s0, s0, 1
    lb a0, 0(s0)
    andi a1, a0, 255
    bne a1, zero, .L4_4
    ld a0, 0(s1)
    bge zero, a0, .L4_25
    li a1, 4129
    li a2, -32768
    li a4, 0
    li a3, 0
.L4_5:
    add a5, a3, s1
    lbu a5, 8(a5)
    slliw a5, a5, 8
    xor a7, a4, a5
    and a4, a7, a2
    slli a6, a4, 48
    srli a6, a6, 48
    beq a6, zero, .L4_6
    slliw t1, a7, 1
    xor a4, t1, a1
    j .L4_7
.L4_6:
    slliw a4, a7, 1
.L4_7:
    and a5, a4, a2
    slli a5, a5, 48
    srli a5, a5, 48
    beq a5, zero, .L4_8
    slliw a4, a4, 1
    xor a4, a4, a1
    j .L4_9
.L4_8:
    slliw a4, a4, 1
.L4_9:
    and a5, a4, a2
    slli a5, a5, 48
    srli a5, a5, 48
    beq a5, zero, .L4_10
    slliw a4, a4, 1
    xor a4, a4, a1
    j .L4_11
.L4_10:
    slliw a4, a4, 1
.L4_11:
    and a5, a4, a2
    slli a5, a5, 48
    srli a5, a5, 48
    beq a5, zero, .L4_12
    slliw a4, a4, 1
    xor a4, a4, a1
    j .L4_13
.L4_12:
    slliw a4, a4, 1
.L4_13:
    and a5, a4, a2
    slli a5, a5, 48
    srli a5, a5, 48
    beq a5, zero, .L4_14
    slliw a4, a4, 1
    xor t3, a4, a1
    j .L4_15
.L4_14:
    slliw t3, a4, 1
.L4_15:
    and t4, t3, a2
    slli t5, t4, 48
    srli t5, t5, 48
    beq t5, zero, .L4_16
    slliw a4, t3, 1
    xor a4, a4, a1
    j .L4_17
.L4_16:
    slliw a4, t3, 1
.L4_17:
    and a5, a4, a2
    slli a5, a5, 48
    srli a5, a5, 48
    beq a5, zero, .L4_18
    slliw a4, a4, 1
    xor a4, a4, a1
    j .L4_19
.L4_18:
    slliw a4, a4, 1
.L4_19:
    and a5, a4, a2
    slli a5, a5, 48
    srli a5, a5, 48
    beq a5, zero, .L4_20
    slliw a4, a4, 1
    xor a4, a4, a1
    j .L4_21
.L4_20:
    slliw a4, a4, 1
.L4_21:
    addi a3, a3, 1
    blt a3, a0, .L4_5
.L4_22:
    slli a0, a4, 48
    srli a0, a0, 48
    call print_unsigned
    lla s0, string.1
    li a6, 10
.L4_23:
    andi a0, a6, 255
    call putchar
    addi s0, s0, 1
    lb a6, 0(s0)
    andi a0, a6, 255
    bne a0, zero, .L4_23
    ld s0, 0(sp)
    ld s1, 8(sp)
    ld ra, 16(sp)
    addi sp, sp, 32
    ret
.L4_24:
    li a0, 45
    call putchar
    sub s0, zero, s0
    j .L4_3
.L4_25:
    li a4, 0
    j .L4_22
.size describe, . - describe

.balign 4
.type main, %function
main:
    addi sp, sp, -32
    sd s0, 0(sp)
    sd s1, 8(sp)
    sd s2, 16(sp)
    sd ra, 24(sp)
    li s0, 0
.L5_1:
    call getchar
    slli a5, a0, 48
    srli a5, a5, 48
    li a6, 65535
    beq a5, a6, .L5_3
    lla t2, original
    ld t5, 0(t2)
    li a1, 4096
    bge t5, a1, .L5_2
    lla a1, original
    add a1, a1, t5
    sb a0, 8(a1)
    lla a0, original
    ld a0, 0(a0)
    addi a0, a0, 1
    lla a1, original
    sd a0, 0(a1)
.L5_2:
    addi s0, s0, 1
    li a0, 2048
    blt s0, a0, .L5_1
.L5_3:
    lla a0, original
    ld a1, 0(a0)
    bge zero, a1, .L5_73
    li a0, 0
    li a2, 0
.L5_4:
    slli a3, a0, 2
    lla a4, tokens
    add a3, a3, a4
    lla a4, original
    add a4, a4, a2
    lbu a4, 8(a4)
    sh a4, 0(a3)
    li a5, 1
    li a4, 1
.L5_5:
    blt a2, a4, .L5_9
    sub t1, a2, a4
    lla t2, original
    add t5, t1, t2
    li a7, 34
    lla t0, original
    li a6, 0
.L5_6:
    add t1, a6, a2
    bge t1, a1, .L5_7
    add t3, a6, t5
    add t2, t0, t1
    lbu t1, 8(t3)
    lbu t2, 8(t2)
    bne t1, t2, .L5_7
    addi a6, a6, 1
    blt a6, a7, .L5_6
.L5_7:
    li a7, 3
    blt a6, a7, .L5_8
    bge a5, a6, .L5_8
    addi a5, a6, 254
    sh a5, 0(a3)
    sh a4, 2(a3)
    mv a5, a6
.L5_8:
    addi a4, a4, 1
    li a6, 1024
    blt a4, a6, .L5_5
.L5_9:
    add a2, a2, a5
    addi a0, a0, 1
    blt a2, a1, .L5_4
.L5_10:
    slli t5, a0, 2
    lla a1, tokens
    add a1, t5, a1
    li a2, 256
    sh a2, 0(a1)
    addi s0, a0, 1
    li a0, 578
    li a1, -1
    lla a2, nodes
    li a3, 0
.L5_11:
    slli a4, a3, 3
    add a4, a4, a2
    sh zero, 0(a4)
    sh a1, 2(a4)
    addi a3, a3, 1
    blt a3, a0, .L5_11
    lla a0, node_count
    li a1, 289
    sd a1, 0(a0)
    bge zero, s0, .L5_13
    lla a0, nodes
    lla a1, tokens
    li a2, 0
.L5_12:
    slli a3, a2, 2
    add a3, a3, a1
    lhu a3, 0(a3)
    slli a3, a3, 3
    add a4, a3, a0
    lh a3, 0(a4)
    addiw a5, a3, 1
    sh a5, 0(a4)
    addi a2, a2, 1
    blt a2, s0, .L5_12
.L5_13:
    lla a0, node_count
    ld a4, 0(a0)
.L5_14:
    bge zero, a4, .L5_74
    lla a1, nodes
    li a2, -1
    li a3, 65535
    li a0, -1
    li a5, 0
.L5_15:
    slli a6, a5, 3
    add a7, a6, a1
    lh a6, 0(a7)
    slli t0, a6, 48
    srai t0, t0, 48
    bge zero, t0, .L5_16
    lhu a7, 2(a7)
    bne a7, a3, .L5_16
    beq a0, a2, .L5_75
    slli a7, a0, 3
    add a7, a7, a1
    slli a6, a6, 48
    srai a6, a6, 48
    lh a7, 0(a7)
    bge a6, a7, .L5_16
    mv a0, a5
.L5_16:
    addi a5, a5, 1
    blt a5, a4, .L5_15
.L5_17:
    slli t0, a0, 3
    lla t1, nodes
    add a1, t0, t1
    sh a4, 2(a1)
    bge zero, a4, .L5_20
    lla a3, nodes
    li a5, -1
    li a6, 65535
    li a2, -1
    li a7, 0
.L5_18:
    slli t0, a7, 3
    add t1, t0, a3
    lh t0, 0(t1)
    slli t2, t0, 48
    srai t2, t2, 48
    bge zero, t2, .L5_19
    lhu t1, 2(t1)
    bne t1, a6, .L5_19
    beq a2, a5, .L5_76
    slli t1, a2, 3
    add t1, t1, a3
    slli t0, t0, 48
    srai t0, t0, 48
    lh t1, 0(t1)
    bge t0, t1, .L5_19
    mv a2, a7
.L5_19:
    addi a7, a7, 1
    blt a7, a4, .L5_18
    li a3, -1
    beq a2, a3, .L5_20
    slli a3, a2, 3
    lla a5, nodes
    add a6, a3, a5
    sh a4, 2(a6)
    slli a7, a4, 3
    lla t0, nodes
    add a3, a7, t0
    lh t5, 0(a1)
    lh a1, 0(a6)
    addw a1, t5, a1
    sh a1, 0(a3)
    sh a0, 4(a3)
    sh a2, 6(a3)
    addi a4, a4, 1
    lla a0, node_count
    sd a4, 0(a0)
    j .L5_14
.L5_20:
    li a2, -1
    sh a2, 2(a1)
    call put_tree
    bge zero, s0, .L5_26
    li s1, 0
.L5_21:
    slli a0, s1, 2
    lla a1, tokens
    add s2, a0, a1
    lhu a0, 0(s2)
    slli a1, a0, 3
    lla a2, nodes
    add a1, a1, a2
    lh a1, 2(a1)
    li a2, -1
    bne a1, a2, .L5_72
.L5_22:
    lhu a0, 0(s2)
    li a1, 256
    bgeu a1, a0, .L5_25
    lhu a0, 2(s2)
    lla a5, position
    ld a1, 0(a5)
    li a2, -1
    lla a3, position
    li a4, 7
    lla a5, packed
    li a6, 4096
    li a7, 9
.L5_23:
    andi t0, a1, 7
    bne t0, zero, .L5_24
    ld t1, 0(a5)
    bge t1, a6, .L5_24
    add t1, a5, t1
    sb zero, 8(t1)
    ld t1, 0(a5)
    addi t1, t1, 1
    sd t1, 0(a5)
.L5_24:
    ld t1, 0(a5)
    add t1, t1, a5
    lb t2, 7(t1)
    srl t3, a0, a7
    andi t3, t3, 1
    sub t0, a4, t0
    sllw t0, t3, t0
    or t0, t2, t0
    sb t0, 7(t1)
    addi a1, a1, 1
    sd a1, 0(a3)
    addi a7, a7, -1
    blt a2, a7, .L5_23
.L5_25:
    addi s1, s1, 1
    blt s1, s0, .L5_21
.L5_26:
    lla t0, position
    sd zero, 0(t0)
    li a0, 578
    li a1, -1
    lla a2, nodes
    li a3, 0
.L5_27:
    slli a4, a3, 3
    add a4, a4, a2
    sh zero, 0(a4)
    sh a1, 2(a4)
    addi a3, a3, 1
    blt a3, a0, .L5_27
    lla a0, node_count
    li a1, 289
    sd a1, 0(a0)
    call get_tree
    lla a1, position
    ld a1, 0(a1)
.L5_28:
    li a2, 289
    blt a0, a2, .L5_77
    li a4, 289
    lla a3, position
    li a5, 7
    lla a6, packed
    lla a7, nodes
    mv a2, a0
.L5_29:
    slli a2, a2, 3
    add t1, a2, a7
    srli a2, a1, 3
    add a2, a2, a6
    andi t0, a1, 7
    sub t2, a5, t0
    lbu t0, 8(a2)
    andi t2, t2, 255
    srlw t2, t0, t2
    andi t4, t2, 1
    andi a2, t4, 255
    addi a1, a1, 1
    sd a1, 0(a3)
    slli a2, a2, 1
    add a2, t1, a2
    lh a2, 4(a2)
    bge a2, a4, .L5_29
.L5_30:
    li a3, 256
    beq a2, a3, .L5_35
    li a3, 256
    bge a2, a3, .L5_31
    lla a3, restored
    ld a3, 0(a3)
    li a4, 4096
    bge a3, a4, .L5_28
    lla a4, restored
    add a3, a4, a3
    sb a2, 8(a3)
    lla a2, restored
    ld a2, 0(a2)
    addi a3, a2, 1
    lla a5, restored
    sd a3, 0(a5)
    j .L5_28
.L5_31:
    lla t1, restored
    ld a3, 0(t1)
    li a4, 10
    lla a5, position
    li a6, 7
    lla a7, packed
    li t1, 0
    li t0, 0
.L5_32:
    slli t1, t1, 1
    srli t2, a1, 3
    add t2, t2, a7
    andi t3, a1, 7
    sub t3, a6, t3
    lbu t2, 8(t2)
    andi t3, t3, 255
    srlw t2, t2, t3
    andi t2, t2, 1
    andi t2, t2, 255
    or t1, t1, t2
    addi a1, a1, 1
    sd a1, 0(a5)
    addi t0, t0, 1
    blt t0, a4, .L5_32
    sub a6, a3, t1
    add a2, a6, a2
    addi t1, a2, -254
    bge a6, t1, .L5_28
    lla t2, restored
    li a5, 4096
.L5_33:
    add a7, t2, a6
    lb t3, 8(a7)
    ld t4, 0(t2)
    bge t4, a5, .L5_34
    add a2, t2, t4
    sb t3, 8(a2)
    ld a2, 0(t2)
    addi a2, a2, 1
    sd a2, 0(t2)
.L5_34:
    addi a6, a6, 1
    blt a6, t1, .L5_33
    j .L5_28
.L5_35:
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
    ld a1, 0(a0)
    bge zero, a1, .L5_78
    li a2, 4129
    li a3, -32768
    lla a4, original
    li a0, 0
    li a5, 0
.L5_36:
    add a6, a4, a5
    lbu a6, 8(a6)
    slliw t0, a6, 8
    xor a0, a0, t0
    and t4, a0, a3
    slli a6, t4, 48
    srli a6, a6, 48
    beq a6, zero, .L5_37
    slliw a0, a0, 1
    xor a0, a0, a2
    j .L5_38
.L5_37:
    slliw a0, a0, 1
.L5_38:
    and a6, a0, a3
    slli a6, a6, 48
    srli a6, a6, 48
    beq a6, zero, .L5_39
    slliw a0, a0, 1
    xor a0, a0, a2
    j .L5_40
.L5_39:
    slliw a0, a0, 1
.L5_40:
    and a6, a0, a3
    slli a6, a6, 48
    srli a6, a6, 48
    beq a6, zero, .L5_41
    slliw a0, a0, 1
    xor a0, a0, a2
    j .L5_42
.L5_41:
    slliw a0, a0, 1
.L5_42:
    and a6, a0, a3
    slli a6, a6, 48
    srli a6, a6, 48
    beq a6, zero, .L5_43
    slliw a0, a0, 1
    xor a6, a0, a2
    j .L5_44
.L5_43:
    slliw a6, a0, 1
.L5_44:
    and a7, a6, a3
    slli a7, a7, 48
    srli a7, a7, 48
    beq a7, zero, .L5_45
    slliw t2, a6, 1
    xor a0, t2, a2
    j .L5_46
.L5_45:
    slliw a0, a6, 1
.L5_46:
    and a6, a0, a3
    slli a6, a6, 48
    srli a6, a6, 48
    beq a6, zero, .L5_47
    slliw a0, a0, 1
    xor a0, a0, a2
    j .L5_48
.L5_47:
    slliw a0, a0, 1
.L5_48:
    and a6, a0, a3
    slli a6, a6, 48
    srli a6, a6, 48
    beq a6, zero, .L5_49
    slliw a0, a0, 1
    xor a0, a0, a2
    j .L5_50
.L5_49:
    slliw a0, a0, 1
.L5_50:
    and a6, a0, a3
    slli a6, a6, 48
    srli a6, a6, 48
    beq a6, zero, .L5_51
    slliw a0, a0, 1
    xor a0, a0, a2
    j .L5_52
.L5_51:
    slliw a0, a0, 1
.L5_52:
    addi a5, a5, 1
    blt a5, a1, .L5_36
.L5_53:
    lla t0, restored
    ld a6, 0(t0)
    bge zero, a6, .L5_79
    li a4, 4129
    li a2, -32768
    lla a1, restored
    li t3, 0
    li t5, 0
.L5_54:
    add a3, a1, t5
    lbu a3, 8(a3)
    slliw a3, a3, 8
    xor a3, t3, a3
    and a5, a3, a2
    slli a5, a5, 48
    srli a5, a5, 48
    beq a5, zero, .L5_55
    slliw a3, a3, 1
    xor a3, a3, a4
    j .L5_56
.L5_55:
    slliw a3, a3, 1
.L5_56:
    and a5, a3, a2
    slli a5, a5, 48
    srli a5, a5, 48
    beq a5, zero, .L5_57
    slliw a3, a3, 1
    xor a3, a3, a4
    j .L5_58
.L5_57:
    slliw a3, a3, 1
.L5_58:
    and a5, a3, a2
    slli a5, a5, 48
    srli a5, a5, 48
    beq a5, zero, .L5_59
    slliw a3, a3, 1
    xor t3, a3, a4
    j .L5_60
.L5_59:
    slliw t3, a3, 1
.L5_60:
    and t4, t3, a2
    slli a3, t4, 48
    srli a3, a3, 48
    beq a3, zero, .L5_61
    slliw a3, t3, 1
    xor a3, a3, a4
    j .L5_62
.L5_61:
    slliw a3, t3, 1
.L5_62:
    and a5, a3, a2
    slli a5, a5, 48
    srli a5, a5, 48
    beq a5, zero, .L5_63
    slliw a3, a3, 1
    xor a3, a3, a4
    j .L5_64
.L5_63:
    slliw a3, a3, 1
.L5_64:
    and a5, a3, a2
    slli a5, a5, 48
    srli a5, a5, 48
    beq a5, zero, .L5_65
    slliw a3, a3, 1
    xor a3, a3, a4
    j .L5_66
.L5_65:
    slliw a3, a3, 1
.L5_66:
    and a5, a3, a2
    slli a5, a5, 48
    srli a5, a5, 48
    beq a5, zero, .L5_67
    slliw a3, a3, 1
    xor a7, a3, a4
    j .L5_68
.L5_67:
    slliw a7, a3, 1
.L5_68:
    and a5, a7, a2
    slli t0, a5, 48
    srli t0, t0, 48
    beq t0, zero, .L5_69
    slliw t3, a7, 1
    xor t3, t3, a4
    j .L5_70
.L5_69:
    slliw t3, a7, 1
.L5_70:
    addi t5, t5, 1
    blt t5, a6, .L5_54
.L5_71:
    xor a0, a0, t3
    slli a0, a0, 48
    srli a0, a0, 48
    sltu a0, zero, a0
    ld s0, 0(sp)
    ld s1, 8(sp)
    ld s2, 16(sp)
    ld ra, 24(sp)
    addi sp, sp, 32
    ret
.L5_72:
    call put_code
    j .L5_22
.L5_73:
    li a0, 0
    j .L5_10
.L5_74:
    li a0, -1
    j .L5_17
.L5_75:
    mv a0, a5
    j .L5_16
.L5_76:
    mv a2, a7
    j .L5_19
.L5_77:
    mv a2, a0
    j .L5_30
.L5_78:
    li a0, 0
    j .L5_53
.L5_79:
    li t3, 0
    j .L5_71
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
