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
.type print_number, %function
print_number:
    addi sp, sp, -16
    sd s0, 0(sp)
    sd ra, 8(sp)
    bge a0, zero, .L1_2
    mv s0, a0
    li a0, 45
    call putchar
    mv a0, s0
    sub a0, zero, a0
.L1_1:
    ld s0, 0(sp)
    ld ra, 8(sp)
    addi sp, sp, 16
    tail print_unsigned
.L1_2:
    mv s0, a0
    j .L1_1
.size print_number, . - print_number

.balign 4
.type main, %function
main:
    addi sp, sp, -16
    sd s0, 0(sp)
    sd ra, 8(sp)
    lla s0, string.0
    li a4, 72
.L2_1:
    andi a0, a4, 255
    call putchar
    lb a4, 1(s0)
    addi s0, s0, 1
    andi t5, a4, 255
    bne t5, zero, .L2_1
    li a0, 0
    ld s0, 0(sp)
    ld ra, 8(sp)
    addi sp, sp, 16
    ret
.size main, . - main

.section .rodata
string.0:
    .ascii "Hello, world!"
    .byte 10, 0

.section .note.GNU-stack, "", %progbits
