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
.type count, %function
count:
    addi sp, sp, -176
    sd s0, 72(sp)
    sd s1, 80(sp)
    sd s2, 88(sp)
    sd s3, 96(sp)
    sd s4, 104(sp)
    sd s5, 112(sp)
    sd s6, 120(sp)
    sd s7, 128(sp)
    sd s8, 136(sp)
    sd s9, 144(sp)
    sd s10, 152(sp)
    sd s11, 160(sp)
    sd ra, 168(sp)
    bne a1, a0, .L1_1
    li a0, 1
    ld s0, 72(sp)
    ld s1, 80(sp)
    ld s2, 88(sp)
    ld s3, 96(sp)
    ld s4, 104(sp)
    ld s5, 112(sp)
    ld s6, 120(sp)
    ld s7, 128(sp)
    ld s8, 136(sp)
    ld s9, 144(sp)
    ld s10, 152(sp)
    ld s11, 160(sp)
    ld ra, 168(sp)
    addi sp, sp, 176
    ret
.L1_1:
    or a4, a1, a2
    sd a2, 48(sp)
    sd a1, 56(sp)
    or a1, a4, a3
    sd a3, 40(sp)
    xori a1, a1, -1
    and s7, a1, a0
    mv a2, a0
    beq s7, zero, .L1_11
    sd s7, 64(sp)
    li a0, 0
    sd a0, 0(sp)
.L1_2:
    sub a0, zero, s7
    and a0, a0, s7
    xor s7, s7, a0
    ld s1, 56(sp)
    sd s7, 64(sp)
    or s8, a0, s1
    ld s2, 48(sp)
    or a1, a0, s2
    slli s4, a1, 1
    ld s6, 40(sp)
    sd s4, 24(sp)
    or a0, a0, s6
    srli s5, a0, 1
    mv s3, a2
    sd s5, 16(sp)
    beq s8, s3, .L1_12
    ld s4, 24(sp)
    or a0, s8, s4
    ld s5, 16(sp)
    sd s8, 32(sp)
    or a0, a0, s5
    xori a0, a0, -1
    and s9, a0, s3
    beq s9, zero, .L1_13
    li a0, 0
    sd a0, 8(sp)
.L1_3:
    sub a0, zero, s9
    and a0, a0, s9
    xor s9, s9, a0
    ld s8, 32(sp)
    or s10, a0, s8
    ld s4, 24(sp)
    or a1, a0, s4
    slli s11, a1, 1
    ld s5, 16(sp)
    or a0, a0, s5
    srli s0, a0, 1
    beq s10, s3, .L1_14
    or a0, s10, s11
    or a0, a0, s0
    xori a0, a0, -1
    and s2, a0, s3
    beq s2, zero, .L1_15
    li s1, 0
.L1_4:
    sub a0, zero, s2
    and a0, a0, s2
    xor s2, s2, a0
    or s6, a0, s10
    or a1, a0, s11
    slli s4, a1, 1
    or a0, a0, s0
    srli s7, a0, 1
    beq s6, s3, .L1_16
    or a0, s6, s4
    or a0, a0, s7
    xori a0, a0, -1
    and s8, a0, s3
    beq s8, zero, .L1_17
    li s5, 0
.L1_5:
    sub a0, zero, s8
    and a0, a0, s8
    xor s8, s8, a0
    or a1, a0, s6
    or a2, a0, s4
    slli a2, a2, 1
    or a0, a0, s7
    srli a3, a0, 1
    beq a1, s3, .L1_18
    mv a0, s3
    call count
.L1_6:
    add s5, s5, a0
    bne s8, zero, .L1_5
.L1_7:
    add s1, s1, s5
    bne s2, zero, .L1_4
    ld a0, 8(sp)
.L1_8:
    add a0, a0, s1
    beq s9, zero, .L1_19
    sd a0, 8(sp)
    j .L1_3
.L1_9:
    add a1, a1, a0
    ld s7, 64(sp)
    sd a1, 0(sp)
    beq s7, zero, .L1_20
    mv a2, s3
    j .L1_2
.L1_10:
    ld s0, 72(sp)
    ld s1, 80(sp)
    ld s2, 88(sp)
    ld s3, 96(sp)
    ld s4, 104(sp)
    ld s5, 112(sp)
    ld s6, 120(sp)
    ld s7, 128(sp)
    ld s8, 136(sp)
    ld s9, 144(sp)
    ld s10, 152(sp)
    ld s11, 160(sp)
    ld ra, 168(sp)
    addi sp, sp, 176
    ret
.L1_11:
    li a0, 0
    j .L1_10
.L1_12:
    li a0, 1
    ld a1, 0(sp)
    j .L1_9
.L1_13:
    li a0, 0
    ld a1, 0(sp)
    j .L1_9
.L1_14:
    li s1, 1
    ld a0, 8(sp)
    j .L1_8
.L1_15:
    li s1, 0
    ld a0, 8(sp)
    j .L1_8
.L1_16:
    li s5, 1
    j .L1_7
.L1_17:
    li s5, 0
    j .L1_7
.L1_18:
    li a0, 1
    j .L1_6
.L1_19:
    ld a1, 0(sp)
    j .L1_9
.L1_20:
    ld a0, 0(sp)
    j .L1_10
.size count, . - count

.balign 4
.type main, %function
main:
    addi sp, sp, -32
    sd s0, 0(sp)
    sd s1, 8(sp)
    sd ra, 16(sp)
    li s0, 4
.L2_1:
    mv a0, s0
    call print_unsigned
    lla s1, string.0
    li a0, 32
.L2_2:
    andi a0, a0, 255
    call putchar
    lb a0, 1(s1)
    addi s1, s1, 1
    andi a1, a0, 255
    bne a1, zero, .L2_2
    li a0, 1
    sll a0, a0, s0
    addi a0, a0, -1
    beq a0, zero, .L2_5
    li a1, 0
    li a2, 0
    li a3, 0
    call count
    bge a0, zero, .L2_6
    mv s1, a0
    li a0, 45
    call putchar
    mv a0, s1
    sub a0, zero, a0
.L2_3:
    call print_unsigned
    lla s1, string.1
    li a0, 10
.L2_4:
    andi a0, a0, 255
    call putchar
    lb a0, 1(s1)
    addi s1, s1, 1
    andi a1, a0, 255
    bne a1, zero, .L2_4
    addi s0, s0, 1
    li a0, 10
    blt s0, a0, .L2_1
    li a0, 0
    ld s0, 0(sp)
    ld s1, 8(sp)
    ld ra, 16(sp)
    addi sp, sp, 32
    ret
.L2_5:
    li a0, 1
    j .L2_3
.L2_6:
    mv s1, a0
    j .L2_3
.size main, . - main

.section .rodata
string.0:
    .ascii " queens: "
    .byte 0
string.1:
    .byte 10, 0

.section .note.GNU-stack, "", %progbits
