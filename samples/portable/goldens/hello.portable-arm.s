.syntax unified
.cpu cortex-m3
.thumb
.cfi_sections .debug_frame
.eabi_attribute 7, 0
.eabi_attribute 24, 1
.eabi_attribute 25, 1
.globl main

.section .text
.balign 4
.type print_unsigned, %function
print_unsigned:
    .fnstart
    .cfi_startproc
    push {r4, r5, r6, r7, lr}
    .cfi_def_cfa sp, 20
    .cfi_offset r4, -20
    .cfi_offset r5, -16
    .cfi_offset r6, -12
    .cfi_offset r7, -8
    .cfi_offset lr, -4
    sub sp, sp, #4
    .cfi_def_cfa sp, 24
    cmp r0, #10
    blo .L1_5
    movw r12, #52429
    movt r12, #52428
    umull r1, r12, r0, r12
    mov r7, r0
    lsrs r4, r12, #3
    cmp r4, #10
    blo .L1_3
    movw r12, #39322
    movt r12, #6553
    umull r0, r5, r4, r12
    cmp r5, #10
    blo .L1_2
    movw r0, #52429
    movt r0, #52428
    umull r1, r0, r5, r0
    lsrs r6, r0, #3
    cmp r6, #10
    blo .L1_1
    movw r0, #39322
    movt r0, #6553
    umull r1, r0, r6, r0
    bl print_unsigned
.L1_1:
    movw r0, #39322
    movt r0, #6553
    umull r1, r0, r6, r0
    movs r1, #10
    mls r0, r0, r1, r6
    adds r0, r0, #48
    bl putchar
.L1_2:
    movw r0, #52429
    movt r0, #52428
    umull r1, r0, r5, r0
    lsrs r0, r0, #3
    movs r1, #10
    mls r0, r0, r1, r5
    adds r0, r0, #48
    bl putchar
.L1_3:
    movw r0, #39322
    movt r0, #6553
    umull r1, r3, r4, r0
    movs r12, #10
    mls r12, r3, r12, r4
    adds r0, r12, #48
    bl putchar
.L1_4:
    movw r1, #52429
    movt r1, #52428
    mov r0, r7
    umull r2, r1, r0, r1
    lsrs r1, r1, #3
    movs r2, #10
    mls r0, r1, r2, r0
    adds r0, r0, #48
    .cfi_remember_state
    add sp, sp, #4
    .cfi_def_cfa sp, 20
    pop {r4, r5, r6, r7, lr}
    .cfi_restore r4, r5, r6, r7, lr
    .cfi_def_cfa sp, 0
    b.w putchar
    .cfi_restore_state
.L1_5:
    mov r7, r0
    b .L1_4
    .cfi_endproc
    .save {r4, r5, r6, r7, lr}
    .pad #4
    .fnend
.size print_unsigned, . - print_unsigned

.balign 4
.type print_number, %function
print_number:
    .fnstart
    .cfi_startproc
    push {r5, lr}
    .cfi_def_cfa sp, 8
    .cfi_offset r5, -8
    .cfi_offset lr, -4
    cmp r0, #0
    blt .L2_2
    mov r5, r0
.L2_1:
    .cfi_remember_state
    pop {r5, lr}
    .cfi_restore r5, lr
    .cfi_def_cfa sp, 0
    b.w print_unsigned
    .cfi_restore_state
.L2_2:
    mov r5, r0
    movs r0, #45
    bl putchar
    mov r0, r5
    negs r0, r0
    b .L2_1
    .cfi_endproc
    .save {r5, lr}
    .fnend
.size print_number, . - print_number

.balign 4
.type main, %function
main:
    .fnstart
    .cfi_startproc
    push {r5, lr}
    .cfi_def_cfa sp, 8
    .cfi_offset r5, -8
    .cfi_offset lr, -4
    movw r5, #:lower16:(string.0 - (. + 12))
    movt r5, #:upper16:(string.0 - (. + 8))
    add r5, pc
    movs r12, #72
.L3_1:
    uxtb r0, r12
    bl putchar
    ldrb r12, [r5, #1]
    adds r5, r5, #1
    uxtb r0, r12
    cmp r0, #0
    bne .L3_1
    movs r0, #0
    .cfi_remember_state
    pop {r5, pc}
    .cfi_restore_state
    .cfi_endproc
    .save {r5, lr}
    .fnend
.size main, . - main

.section .rodata
.type string.0, %object
.size string.0, 15
string.0:
    .ascii "Hello, world!"
    .byte 10, 0

.section .note.GNU-stack, "", %progbits
