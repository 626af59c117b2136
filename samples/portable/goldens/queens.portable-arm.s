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
.type count, %function
count:
    .fnstart
    .cfi_startproc
    push {r4, r5, r6, r7, r8, r9, lr}
    .cfi_def_cfa sp, 28
    .cfi_offset r4, -28
    .cfi_offset r5, -24
    .cfi_offset r6, -20
    .cfi_offset r7, -16
    .cfi_offset r8, -12
    .cfi_offset r9, -8
    .cfi_offset lr, -4
    sub sp, sp, #4
    .cfi_def_cfa sp, 32
    cmp r1, r0
    bne .L3_1
    movs r0, #1
    b .L3_6
.L3_1:
    orrs r12, r1, r2
    orrs r12, r12, r3
    mov r7, r3
    bics r4, r0, r12
    mov r3, r0
    cmp r4, #0
    bne .L3_2
    movs r0, #0
    b .L3_6
.L3_2:
    movs r0, #0
    mov r9, r0
.L3_3:
    negs r0, r4
    ands r0, r0, r4
    eors r4, r4, r0
    mov r5, r1
    orrs r1, r0, r5
    mov r6, r2
    orrs r2, r0, r6
    orrs r0, r0, r7
    mov r8, r3
    cmp r1, r8
    beq .L3_7
    lsls r2, r2, #1
    lsrs r3, r0, #1
    mov r0, r8
    bl count
    mov r1, r9
.L3_4:
    adds r1, r1, r0
    mov r9, r1
    cmp r4, #0
    beq .L3_5
    mov r1, r5
    mov r2, r6
    mov r3, r8
    b .L3_3
.L3_5:
    mov r0, r9
.L3_6:
    .cfi_remember_state
    add sp, sp, #4
    .cfi_def_cfa sp, 28
    pop {r4, r5, r6, r7, r8, r9, pc}
    .cfi_restore_state
.L3_7:
    movs r0, #1
    mov r1, r9
    b .L3_4
    .cfi_endproc
    .save {r4, r5, r6, r7, r8, r9, lr}
    .pad #4
    .fnend
.size count, . - count

.balign 4
.type main, %function
main:
    .fnstart
    .cfi_startproc
    push {r4, r5, lr}
    .cfi_def_cfa sp, 12
    .cfi_offset r4, -12
    .cfi_offset r5, -8
    .cfi_offset lr, -4
    sub sp, sp, #4
    .cfi_def_cfa sp, 16
    movs r4, #4
.L4_1:
    cmp r4, #0
    blt .L4_6
    mov r0, r4
.L4_2:
    bl print_unsigned
    movw r5, #:lower16:(string.0 - (. + 12))
    movt r5, #:upper16:(string.0 - (. + 8))
    add r5, pc
    movs r0, #32
.L4_3:
    uxtb r0, r0
    bl putchar
    ldrb r0, [r5, #1]
    adds r5, r5, #1
    uxtb r1, r0
    cmp r1, #0
    bne .L4_3
    movs r0, #1
    lsls r0, r0, r4
    subs r0, r0, #1
    bne .L4_7
    movs r0, #1
.L4_4:
    bl print_unsigned
    movw r5, #:lower16:(string.1 - (. + 12))
    movt r5, #:upper16:(string.1 - (. + 8))
    add r5, pc
    movs r0, #10
.L4_5:
    uxtb r0, r0
    bl putchar
    ldrb r0, [r5, #1]
    adds r5, r5, #1
    uxtb r12, r0
    cmp r12, #0
    bne .L4_5
    adds r4, r4, #1
    cmp r4, #10
    blt .L4_1
    movs r0, #0
    .cfi_remember_state
    add sp, sp, #4
    .cfi_def_cfa sp, 12
    pop {r4, r5, pc}
    .cfi_restore_state
.L4_6:
    movs r0, #45
    bl putchar
    negs r0, r4
    b .L4_2
.L4_7:
    movs r1, #0
    movs r2, #0
    movs r3, #0
    bl count
    cmp r0, #0
    blt .L4_8
    mov r5, r0
    b .L4_4
.L4_8:
    mov r5, r0
    movs r0, #45
    bl putchar
    mov r0, r5
    negs r0, r0
    b .L4_4
    .cfi_endproc
    .save {r4, r5, lr}
    .pad #4
    .fnend
.size main, . - main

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

.section .note.GNU-stack, "", %progbits
