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
.type print_number, %function
print_number:
    addi sp, sp, -16
    sw ra, 4(sp)
    blt a0, zero, .L2_2
.L2_1:
    call print_unsigned
    lw ra, 4(sp)
    addi sp, sp, 16
    ret
.L2_2:
    sw a0, 0(sp)
    li a0, 45
    call putchar
    lw a0, 0(sp)
    sub a0, zero, a0
    j .L2_1
.size print_number, . - print_number

.balign 4
.type main, %function
main:
    addi sp, sp, -16
    sw s0, 0(sp)
    sw ra, 4(sp)
    la s0, string.0
    li a3, 72
.L3_1:
    andi a0, a3, 255
    call putchar
    lb a3, 1(s0)
    addi s0, s0, 1
    andi t3, a3, 255
    bne t3, zero, .L3_1
    li a0, 0
    lw s0, 0(sp)
    lw ra, 4(sp)
    addi sp, sp, 16
    ret
.size main, . - main

.balign 4
.type routine.11.divide, %function
routine.11.divide:
    bgeu a1, a0, .L4_7
    li a3, 1
.L4_1:
    bge zero, a1, .L4_8
    add a1, a1, a1
    add a3, a3, a3
    bgeu a1, a0, .L4_9
    mv a4, a0
    j .L4_1
.L4_2:
    beq a3, zero, .L4_10
    li a0, 0
    mv a5, a0
    mv a0, a4
.L4_3:
    bltu a0, a1, .L4_11
    sub a0, a0, a1
    mv a4, a0
    mv a0, a5
    or a0, a0, a3
.L4_4:
    srli a1, a1, 1
    srli a3, a3, 1
    beq a3, zero, .L4_5
    mv a5, a0
    mv a0, a4
    j .L4_3
.L4_5:
    beq a2, zero, .L4_6
    mv a0, a4
    ret
.L4_6:
    ret
.L4_7:
    li a3, 1
    mv a4, a0
    j .L4_2
.L4_8:
    mv a4, a0
    j .L4_2
.L4_9:
    mv a4, a0
    j .L4_2
.L4_10:
    li a0, 0
    j .L4_5
.L4_11:
    mv a4, a0
    mv a0, a5
    j .L4_4
.size routine.11.divide, . - routine.11.divide

.section .rodata
.type string.0, %object
.size string.0, 15
string.0:
    .ascii "Hello, world!"
    .byte 10, 0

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
