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
.type count, %function
count:
    addi sp, sp, -32
    sw s0, 0(sp)
    sw s1, 4(sp)
    sw s2, 8(sp)
    sw s3, 12(sp)
    sw s4, 16(sp)
    sw s5, 20(sp)
    sw ra, 24(sp)
    mv s2, a0
    mv s3, a1
    mv s5, a2
    mv s4, a3
    bne s3, s2, .L3_1
    li a0, 1
    j .L3_5
.L3_1:
    or t1, s3, s5
    or t3, t1, s4
    xori t5, t3, -1
    and s0, t5, s2
    beq s0, zero, .L3_6
    li s1, 0
.L3_2:
    sub a0, zero, s0
    and a0, a0, s0
    xor s0, s0, a0
    or a1, a0, s3
    or a2, a0, s5
    or a0, a0, s4
    beq a1, s2, .L3_7
    slli a2, a2, 1
    srli a3, a0, 1
    mv a0, s2
    call count
.L3_3:
    add s1, s1, a0
    bne s0, zero, .L3_2
.L3_4:
    mv a0, s1
.L3_5:
    lw s0, 0(sp)
    lw s1, 4(sp)
    lw s2, 8(sp)
    lw s3, 12(sp)
    lw s4, 16(sp)
    lw s5, 20(sp)
    lw ra, 24(sp)
    addi sp, sp, 32
    ret
.L3_6:
    li s1, 0
    j .L3_4
.L3_7:
    li a0, 1
    j .L3_3
.size count, . - count

.balign 4
.type main, %function
main:
    addi sp, sp, -16
    sw s0, 0(sp)
    sw s1, 4(sp)
    sw ra, 8(sp)
    li s1, 4
.L4_1:
    blt s1, zero, .L4_6
    mv a0, s1
.L4_2:
    call print_unsigned
    la s0, string.0
    li a0, 32
.L4_3:
    andi a0, a0, 255
    call putchar
    lb a0, 1(s0)
    addi s0, s0, 1
    andi a1, a0, 255
    bne a1, zero, .L4_3
    li a0, 1
    sll a0, a0, s1
    addi a0, a0, -1
    bne a0, zero, .L4_7
    li s0, 1
.L4_4:
    mv a0, s0
    call print_unsigned
    la s0, string.1
    li a0, 10
.L4_5:
    andi a0, a0, 255
    call putchar
    lb a0, 1(s0)
    addi s0, s0, 1
    andi a2, a0, 255
    bne a2, zero, .L4_5
    addi s1, s1, 1
    li t0, 10
    blt s1, t0, .L4_1
    li a0, 0
    lw s0, 0(sp)
    lw s1, 4(sp)
    lw ra, 8(sp)
    addi sp, sp, 16
    ret
.L4_6:
    li a0, 45
    call putchar
    sub a0, zero, s1
    j .L4_2
.L4_7:
    li a1, 0
    li a2, 0
    li a3, 0
    call count
    mv s0, a0
    bge s0, zero, .L4_4
    li a0, 45
    call putchar
    sub s0, zero, s0
    j .L4_4
.size main, . - main

.balign 4
.type routine.11.divide, %function
routine.11.divide:
    bgeu a1, a0, .L5_7
    li a3, 1
.L5_1:
    bge zero, a1, .L5_8
    add a1, a1, a1
    add a3, a3, a3
    bgeu a1, a0, .L5_9
    mv a4, a0
    j .L5_1
.L5_2:
    beq a3, zero, .L5_10
    li a0, 0
    mv a5, a0
    mv a0, a4
.L5_3:
    bltu a0, a1, .L5_11
    sub a0, a0, a1
    mv a4, a0
    mv a0, a5
    or a0, a0, a3
.L5_4:
    srli a1, a1, 1
    srli a3, a3, 1
    beq a3, zero, .L5_5
    mv a5, a0
    mv a0, a4
    j .L5_3
.L5_5:
    beq a2, zero, .L5_6
    mv a0, a4
    ret
.L5_6:
    ret
.L5_7:
    li a3, 1
    mv a4, a0
    j .L5_2
.L5_8:
    mv a4, a0
    j .L5_2
.L5_9:
    mv a4, a0
    j .L5_2
.L5_10:
    li a0, 0
    j .L5_5
.L5_11:
    mv a4, a0
    mv a0, a5
    j .L5_4
.size routine.11.divide, . - routine.11.divide

.section .rodata
.type string.0, %object
.size string.0, 10
string.0:
    .ascii " queens: "
    .byte 0
.type string.1, %object
.size string.1, 2
string.1:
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
