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
.type checksum, %function
checksum:
    .cfi_startproc
    ld a1, 0(a0)
    bge zero, a1, .L4_19
    li a2, 4129
    li a3, -32768
    li a5, 0
    li a4, 0
.L4_1:
    add a6, a4, a0
    lbu a6, 8(a6)
    slliw a6, a6, 8
    xor a5, a5, a6
    and a6, a5, a3
    slli a6, a6, 48
    srli a6, a6, 48
    beq a6, zero, .L4_2
    slliw a5, a5, 1
    xor a5, a5, a2
    j .L4_3
.L4_2:
    slliw a5, a5, 1
.L4_3:
    and a6, a5, a3
    slli a6, a6, 48
    srli a6, a6, 48
    beq a6, zero, .L4_4
    slliw a5, a5, 1
    xor a5, a5, a2
    j .L4_5
.L4_4:
    slliw a5, a5, 1
.L4_5:
    and a6, a5, a3
    slli a6, a6, 48
    srli a6, a6, 48
    beq a6, zero, .L4_6
    slliw a5, a5, 1
    xor a5, a5, a2
    j .L4_7
.L4_6:
    slliw a5, a5, 1
.L4_7:
    and a6, a5, a3
    slli a6, a6, 48
    srli a6, a6, 48
    beq a6, zero, .L4_8
    slliw a6, a5, 1
    xor a5, a6, a2
    j .L4_9
.L4_8:
    slliw a5, a5, 1
.L4_9:
    and a6, a5, a3
    slli a6, a6, 48
    srli a6, a6, 48
    beq a6, zero, .L4_10
    slliw a5, a5, 1
    xor a5, a5, a2
    j .L4_11
.L4_10:
    slliw a5, a5, 1
.L4_11:
    and a6, a5, a3
    slli a6, a6, 48
    srli a6, a6, 48
    beq a6, zero, .L4_12
    slliw a5, a5, 1
    xor a5, a5, a2
    j .L4_13
.L4_12:
    slliw a5, a5, 1
.L4_13:
    and a6, a5, a3
    slli a6, a6, 48
    srli a6, a6, 48
    beq a6, zero, .L4_14
    slliw a5, a5, 1
    xor a5, a5, a2
    j .L4_15
.L4_14:
    slliw a5, a5, 1
.L4_15:
    and a6, a5, a3
    slli a6, a6, 48
    srli a6, a6, 48
    beq a6, zero, .L4_16
    slliw a5, a5, 1
    xor a5, a5, a2
    j .L4_17
.L4_16:
    slliw a5, a5, 1
.L4_17:
    addi a4, a4, 1
    blt a4, a1, .L4_1
.L4_18:
    slli a0, a5, 48
    srli a0, a0, 48
    ret
.L4_19:
    li a5, 0
    j .L4_18
    .cfi_endproc
.size checksum, . - checksum

.balign 4
.type clear_tree, %function
clear_tree:
    .cfi_startproc
    li a7, 578
    li a5, -1
    lla a4, nodes
    li t1, 0
.L9_1:
    slli t0, t1, 3
    add t3, t0, a4
    sh zero, 0(t3)
    sh a5, 2(t3)
    addi t1, t1, 1
    blt t1, a7, .L9_1
    lla a0, node_count
    li a1, 289
    sd a1, 0(a0)
    ret
    .cfi_endproc
.size clear_tree, . - clear_tree

.balign 4
.type put_tree, %function
put_tree:
    .cfi_startproc
    addi sp, sp, -16
    .cfi_def_cfa_offset 16
    sd s0, 0(sp)
    sd ra, 8(sp)
    .cfi_offset s0, -16
    .cfi_offset ra, -8
.L12_1:
    slti a2, a0, 289
    lla a4, position
    ld a1, 0(a4)
    andi a3, a1, 7
    bne a3, zero, .L12_2
    lla t2, packed
    ld t5, 0(t2)
    li a4, 4096
    bge t5, a4, .L12_2
    lla a4, packed
    add a4, a4, t5
    sb zero, 8(a4)
    lla a4, packed
    ld a4, 0(a4)
    addi a4, a4, 1
    lla a5, packed
    sd a4, 0(a5)
.L12_2:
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
    blt a0, a1, .L12_3
    slli a0, a0, 3
    lla a1, nodes
    add s0, a0, a1
    lh a0, 4(s0)
    call put_tree
    lh a0, 6(s0)
    j .L12_1
.L12_3:
    li a1, -1
    lla a2, position
    li a3, 7
    lla a4, packed
    li t5, 4096
    li a5, 8
.L12_4:
    andi a6, t4, 7
    bne a6, zero, .L12_5
    ld a7, 0(a4)
    bge a7, t5, .L12_5
    add a7, a4, a7
    sb zero, 8(a7)
    ld a7, 0(a4)
    addi a7, a7, 1
    sd a7, 0(a4)
.L12_5:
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
    blt a1, a5, .L12_4
    .cfi_remember_state
    ld s0, 0(sp)
    ld ra, 8(sp)
    addi sp, sp, 16
    .cfi_def_cfa_offset 0
    .cfi_restore s0
    .cfi_restore ra
    ret
    .cfi_restore_state
    .cfi_endproc
.size put_tree, . - put_tree

.balign 4
.type get_tree, %function
get_tree:
    .cfi_startproc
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
    beq a1, zero, .L13_1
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
.L13_1:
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
    lla a0, node_count
    ld s3, 0(a0)
    addi a0, s3, 1
    lla a1, node_count
    sd a0, 0(a1)
    slli a0, s3, 3
    lla a1, nodes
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
    .cfi_endproc
.size get_tree, . - get_tree

.balign 4
.type put_code, %function
put_code:
    .cfi_startproc
    slli a2, a0, 3
    mv a4, a0
    lla a3, nodes
    add a5, a2, a3
    lh a0, 2(a5)
    li t0, -1
    bne a0, t0, .L14_1
    ret
.L14_1:
    slli t5, a0, 3
    lla a1, nodes
    add a1, t5, a1
    lh a2, 2(a1)
    li a3, -1
    beq a2, a3, .L14_4
    addi sp, sp, -32
    .cfi_def_cfa_offset 32
    sd ra, 16(sp)
    .cfi_offset ra, -16
    mv a2, a4
    sd a2, 0(sp)
    sd a1, 8(sp)
    call put_code
.L14_2:
    ld a0, 8(sp)
    lh a0, 6(a0)
    ld a1, 0(sp)
    xor a0, a0, a1
    sltiu a1, a0, 1
    lla a0, position
    ld a0, 0(a0)
    andi a2, a0, 7
    bne a2, zero, .L14_3
    lla a3, packed
    ld a3, 0(a3)
    li a4, 4096
    bge a3, a4, .L14_3
    lla a4, packed
    add a3, a4, a3
    sb zero, 8(a3)
    lla a3, packed
    ld a3, 0(a3)
    addi a3, a3, 1
    lla a4, packed
    sd a3, 0(a4)
.L14_3:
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
    .cfi_remember_state
    ld ra, 16(sp)
    addi sp, sp, 32
    .cfi_def_cfa_offset 0
    .cfi_restore ra
    ret
    .cfi_restore_state
    .cfi_def_cfa_offset 0
    .cfi_restore ra
.L14_4:
    addi sp, sp, -32
    .cfi_def_cfa_offset 32
    sd ra, 16(sp)
    .cfi_offset ra, -16
    mv a2, a4
    sd a2, 0(sp)
    sd a1, 8(sp)
    j .L14_2
    .cfi_endproc
.size put_code, . - put_code

.balign 4
.type describe, %function
describe:
    .cfi_startproc
    addi sp, sp, -32
    .cfi_def_cfa_offset 32
    sd s0, 0(sp)
    sd s1, 8(sp)
    sd ra, 16(sp)
    .cfi_offset s0, -32
    .cfi_offset s1, -24
    .cfi_offset ra, -16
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
    ld s0, 0(s1)
    blt s0, zero, .L17_6
.L17_3:
    mv a0, s0
    call print_unsigned
    lla s0, string.0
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
    slli a0, a0, 48
    srli a0, a0, 48
    call print_unsigned
    lla s0, string.1
    li a0, 10
.L17_5:
    andi a0, a0, 255
    call putchar
    lb a0, 1(s0)
    addi s0, s0, 1
    andi a1, a0, 255
    bne a1, zero, .L17_5
    .cfi_remember_state
    ld s0, 0(sp)
    ld s1, 8(sp)
    ld ra, 16(sp)
    addi sp, sp, 32
    .cfi_def_cfa_offset 0
    .cfi_restore s0
    .cfi_restore s1
    .cfi_restore ra
    ret
    .cfi_restore_state
.L17_6:
    li a0, 45
    call putchar
    sub s0, zero, s0
    j .L17_3
    .cfi_endproc
.size describe, . - describe

.balign 4
.type main, %function
main:
    .cfi_startproc
    addi sp, sp, -48
    .cfi_def_cfa_offset 48
    sd s0, 8(sp)
    sd s1, 16(sp)
    sd s2, 24(sp)
    sd ra, 32(sp)
    .cfi_offset s0, -40
    .cfi_offset s1, -32
    .cfi_offset s2, -24
    .cfi_offset ra, -16
    li s0, 0
.L18_1:
    call getchar
    slli a5, a0, 48
    srli a5, a5, 48
    li a6, 65535
    beq a5, a6, .L18_3
    lla t2, original
    ld t5, 0(t2)
    li a1, 4096
    bge t5, a1, .L18_2
    lla a1, original
    add a1, a1, t5
    sb a0, 8(a1)
    lla a0, original
    ld a0, 0(a0)
    addi a0, a0, 1
    lla a1, original
    sd a0, 0(a1)
.L18_2:
    addi s0, s0, 1
    li a0, 2048
    blt s0, a0, .L18_1
.L18_3:
    lla a0, original
    ld a1, 0(a0)
    bge zero, a1, .L18_35
    li a0, 0
    li a2, 0
.L18_4:
    slli a3, a0, 2
    lla a4, tokens
    add a3, a3, a4
    lla a4, original
    add a4, a4, a2
    lbu a4, 8(a4)
    sh a4, 0(a3)
    li a5, 1
    li a4, 1
.L18_5:
    blt a2, a4, .L18_9
    sub t1, a2, a4
    lla t2, original
    add t5, t1, t2
    li a7, 34
    lla t0, original
    li a6, 0
.L18_6:
    add t1, a6, a2
    bge t1, a1, .L18_7
    add t3, a6, t5
    add t2, t0, t1
    lbu t1, 8(t3)
    lbu t2, 8(t2)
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
    lla a1, tokens
    add a1, t5, a1
    li a2, 256
    sh a2, 0(a1)
    addi s0, a0, 1
    call clear_tree
    bge zero, s0, .L18_12
    lla a0, nodes
    lla a1, tokens
    li a2, 0
.L18_11:
    slli a3, a2, 2
    add a3, a3, a1
    lhu a3, 0(a3)
    slli a3, a3, 3
    add a3, a3, a0
    lh a4, 0(a3)
    addiw a4, a4, 1
    sh a4, 0(a3)
    addi a2, a2, 1
    blt a2, s0, .L18_11
.L18_12:
    lla a0, node_count
    ld a0, 0(a0)
.L18_13:
    bge zero, a0, .L18_36
    lla t0, nodes
    li t1, -1
    li a7, 65535
    li a1, -1
    sd a1, 0(sp)
    li a1, 0
.L18_14:
    slli t2, a1, 3
    add t3, t2, t0
    lh a2, 0(t3)
    slli t4, a2, 48
    srai t4, t4, 48
    bge zero, t4, .L18_15
    lhu a3, 2(t3)
    bne a3, a7, .L18_15
    ld t2, 0(sp)
    beq t2, t1, .L18_37
    ld t5, 0(sp)
    slli a3, t5, 3
    add a3, a3, t0
    slli a2, a2, 48
    srai a2, a2, 48
    lh a3, 0(a3)
    bge a2, a3, .L18_15
    sd a1, 0(sp)
.L18_15:
    addi a1, a1, 1
    blt a1, a0, .L18_14
    ld a1, 0(sp)
.L18_16:
    slli a1, a1, 3
    lla a2, nodes
    add a1, a1, a2
    sh a0, 2(a1)
    bge zero, a0, .L18_19
    lla a3, nodes
    li a4, -1
    li a5, 65535
    li a2, -1
    li t2, 0
.L18_17:
    slli a6, t2, 3
    add a6, a6, a3
    lh t1, 0(a6)
    slli a7, t1, 48
    srai a7, a7, 48
    bge zero, a7, .L18_18
    lhu t3, 2(a6)
    bne t3, a5, .L18_18
    beq a2, a4, .L18_38
    slli a6, a2, 3
    add a7, a6, a3
    slli a6, t1, 48
    srai a6, a6, 48
    lh a7, 0(a7)
    bge a6, a7, .L18_18
    mv a2, t2
.L18_18:
    addi t2, t2, 1
    blt t2, a0, .L18_17
    li a3, -1
    beq a2, a3, .L18_19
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
    ld t2, 0(sp)
    sh t2, 4(a3)
    sh a2, 6(a3)
    addi a0, a0, 1
    lla a1, node_count
    sd a0, 0(a1)
    j .L18_13
.L18_19:
    li a6, -1
    sh a6, 2(a1)
    ld a0, 0(sp)
    call put_tree
    bge zero, s0, .L18_25
    li s1, 0
.L18_20:
    slli a0, s1, 2
    lla a1, tokens
    add s2, a0, a1
    lhu a0, 0(s2)
    slli a1, a0, 3
    lla a2, nodes
    add a1, a1, a2
    lh a1, 2(a1)
    li a2, -1
    bne a1, a2, .L18_34
.L18_21:
    lhu a0, 0(s2)
    li a1, 256
    bgeu a1, a0, .L18_24
    lhu a0, 2(s2)
    lla a1, position
    ld a2, 0(a1)
    li a6, -1
    lla a5, position
    li a1, 7
    lla a3, packed
    li a4, 4096
    li t2, 9
.L18_22:
    andi a7, a2, 7
    bne a7, zero, .L18_23
    ld t0, 0(a3)
    bge t0, a4, .L18_23
    add t0, a3, t0
    sb zero, 8(t0)
    ld t0, 0(a3)
    addi t0, t0, 1
    sd t0, 0(a3)
.L18_23:
    ld t3, 0(a3)
    add t0, t3, a3
    lb t1, 7(t0)
    srl t3, a0, t2
    andi t3, t3, 1
    sub a7, a1, a7
    sllw a7, t3, a7
    or a7, t1, a7
    sb a7, 7(t0)
    addi a2, a2, 1
    sd a2, 0(a5)
    addi t2, t2, -1
    blt a6, t2, .L18_22
.L18_24:
    addi s1, s1, 1
    blt s1, s0, .L18_20
.L18_25:
    lla a0, position
    sd zero, 0(a0)
    call clear_tree
    call get_tree
    lla a1, position
    ld a1, 0(a1)
.L18_26:
    li a2, 289
    blt a0, a2, .L18_39
    li a2, 289
    lla a3, position
    li t0, 7
    lla a6, packed
    lla a5, nodes
    mv t4, a0
.L18_27:
    slli t1, t4, 3
    add a4, t1, a5
    srli t4, a1, 3
    add a7, t4, a6
    andi t1, a1, 7
    sub t1, t0, t1
    lbu a7, 8(a7)
    andi t1, t1, 255
    srlw a7, a7, t1
    andi a7, a7, 1
    andi a7, a7, 255
    addi a1, a1, 1
    sd a1, 0(a3)
    slli a7, a7, 1
    add a4, a4, a7
    lh t4, 4(a4)
    bge t4, a2, .L18_27
.L18_28:
    li a2, 256
    beq t4, a2, .L18_33
    li a2, 256
    bge t4, a2, .L18_29
    lla a2, restored
    ld a5, 0(a2)
    li a6, 4096
    bge a5, a6, .L18_26
    lla t2, restored
    add t5, t2, a5
    sb t4, 8(t5)
    lla a2, restored
    ld a2, 0(a2)
    addi a2, a2, 1
    lla a3, restored
    sd a2, 0(a3)
    j .L18_26
.L18_29:
    lla a2, restored
    ld a2, 0(a2)
    li a3, 10
    lla a4, position
    li a5, 7
    lla a6, packed
    li t0, 0
    li a7, 0
.L18_30:
    slli t0, t0, 1
    srli t1, a1, 3
    add t1, t1, a6
    andi t2, a1, 7
    sub t2, a5, t2
    lbu t1, 8(t1)
    andi t2, t2, 255
    srlw t1, t1, t2
    andi t1, t1, 1
    andi t1, t1, 255
    or t0, t0, t1
    addi a1, a1, 1
    sd a1, 0(a4)
    addi a7, a7, 1
    blt a7, a3, .L18_30
    sub a2, a2, t0
    add t5, a2, t4
    addi a3, t5, -254
    bge a2, a3, .L18_26
    lla a4, restored
    li a5, 4096
.L18_31:
    add a6, a4, a2
    lb a6, 8(a6)
    ld a7, 0(a4)
    bge a7, a5, .L18_32
    add a7, a4, a7
    sb a6, 8(a7)
    ld a6, 0(a4)
    addi a6, a6, 1
    sd a6, 0(a4)
.L18_32:
    addi a2, a2, 1
    blt a2, a3, .L18_31
    j .L18_26
.L18_33:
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
    mv s0, a0
    lla a0, restored
    call checksum
    xor t3, s0, a0
    slli t5, t3, 48
    srli t5, t5, 48
    sltu a0, zero, t5
    .cfi_remember_state
    ld s0, 8(sp)
    ld s1, 16(sp)
    ld s2, 24(sp)
    ld ra, 32(sp)
    addi sp, sp, 48
    .cfi_def_cfa_offset 0
    .cfi_restore s0
    .cfi_restore s1
    .cfi_restore s2
    .cfi_restore ra
    ret
    .cfi_restore_state
.L18_34:
    call put_code
    j .L18_21
.L18_35:
    li a0, 0
    j .L18_10
.L18_36:
    li a1, -1
    sd a1, 0(sp)
    j .L18_16
.L18_37:
    sd a1, 0(sp)
    j .L18_15
.L18_38:
    mv a2, t2
    j .L18_18
.L18_39:
    mv t4, a0
    j .L18_28
    .cfi_endproc
.size main, . - main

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
.balign 8
.type original, %object
.size original, 4104
original:
    .zero 4104
.balign 8
.type packed, %object
.size packed, 4104
packed:
    .zero 4104
.balign 8
.type restored, %object
.size restored, 4104
restored:
    .zero 4104
.balign 8
.type position, %object
.size position, 8
position:
    .zero 8
.balign 8
.type tokens, %object
.size tokens, 16388
tokens:
    .zero 16388
.balign 8
.type nodes, %object
.size nodes, 4624
nodes:
    .zero 4624
.balign 8
.type node_count, %object
.size node_count, 8
node_count:
    .zero 8

.section .note.GNU-stack, "", %progbits
