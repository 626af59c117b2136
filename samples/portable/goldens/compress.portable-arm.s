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
.type checksum, %function
checksum:
    .fnstart
    .cfi_startproc
    push {r4, r5, r6, r8, lr}
    .cfi_def_cfa sp, 20
    .cfi_offset r4, -20
    .cfi_offset r5, -16
    .cfi_offset r6, -12
    .cfi_offset r8, -8
    .cfi_offset lr, -4
    ldr r1, [r0]
    cmp r1, #0
    ble .L4_3
    movw r2, #4129
    movw r3, #32768
    movt r3, #65535
    movs r4, #0
    movs r12, #0
.L4_1:
    adds r5, r12, r0
    ldrb r5, [r5, #4]
    eors r4, r4, r5, lsl #8
    ands r6, r4, r3
    lsls r4, r4, #1
    eors r5, r4, r2
    uxth r6, r6
    cmp r6, #0
    it ne
    movne r4, r5
    ands r6, r4, r3
    lsls r4, r4, #1
    eors r5, r4, r2
    uxth r6, r6
    cmp r6, #0
    it ne
    movne r4, r5
    ands r6, r4, r3
    lsls r4, r4, #1
    eors r5, r4, r2
    uxth r6, r6
    cmp r6, #0
    it ne
    movne r4, r5
    ands r6, r4, r3
    lsls r4, r4, #1
    eors r5, r4, r2
    uxth r6, r6
    cmp r6, #0
    it ne
    movne r4, r5
    ands r6, r4, r3
    lsls r4, r4, #1
    eors r5, r4, r2
    uxth r6, r6
    cmp r6, #0
    it ne
    movne r4, r5
    ands r8, r4, r3
    lsls r4, r4, #1
    eors r5, r4, r2
    uxth r6, r8
    cmp r6, #0
    it ne
    movne r4, r5
    ands r6, r4, r3
    lsls r4, r4, #1
    eors r5, r4, r2
    uxth r6, r6
    cmp r6, #0
    it ne
    movne r4, r5
    ands r6, r4, r3
    lsls r4, r4, #1
    eors r5, r4, r2
    uxth r6, r6
    cmp r6, #0
    it ne
    movne r4, r5
    adds r12, r12, #1
    cmp r12, r1
    blt .L4_1
.L4_2:
    uxth r0, r4
    .cfi_remember_state
    pop {r4, r5, r6, r8, pc}
    .cfi_restore_state
.L4_3:
    movs r4, #0
    b .L4_2
    .cfi_endproc
    .save {r4, r5, r6, r8, lr}
    .fnend
.size checksum, . - checksum

.balign 4
.type clear_tree, %function
clear_tree:
    .fnstart
    .cfi_startproc
    push {r11, lr}
    .cfi_def_cfa sp, 8
    .cfi_offset r11, -8
    .cfi_offset lr, -4
    movw r12, #578
    mov r0, #-1
    movw r1, #:lower16:(nodes - (. + 12))
    movt r1, #:upper16:(nodes - (. + 8))
    add r1, pc
    movs r2, #0
    movs r3, #0
.L9_1:
    adds r11, r1, r3, lsl #3
    strh r2, [r1, r3, lsl #3]
    strh r0, [r11, #2]
    adds r3, r3, #1
    cmp r3, r12
    blt .L9_1
    movw r0, #:lower16:(node_count - (. + 12))
    movt r0, #:upper16:(node_count - (. + 8))
    add r0, pc
    movw r1, #289
    str r1, [r0]
    .cfi_remember_state
    pop {r11, pc}
    .cfi_restore_state
    .cfi_endproc
    .save {r11, lr}
    .fnend
.size clear_tree, . - clear_tree

.balign 4
.type put_tree, %function
put_tree:
    .fnstart
    .cfi_startproc
    push {r4, r5, r6, r7, r8, lr}
    .cfi_def_cfa sp, 24
    .cfi_offset r4, -24
    .cfi_offset r5, -20
    .cfi_offset r6, -16
    .cfi_offset r7, -12
    .cfi_offset r8, -8
    .cfi_offset lr, -4
.L12_1:
    movw r3, #289
    cmp r0, r3
    ite lt
    movlt r2, #1
    movge r2, #0
    movw r12, #:lower16:(position - (. + 12))
    movt r12, #:upper16:(position - (. + 8))
    add r12, pc
    ldr r1, [r12]
    ands r3, r1, #7
    bne .L12_2
    movw r12, #:lower16:(packed - (. + 12))
    movt r12, #:upper16:(packed - (. + 8))
    add r12, pc
    ldr r12, [r12]
    cmp r12, #4096
    bge .L12_2
    movw r4, #:lower16:(packed - (. + 12))
    movt r4, #:upper16:(packed - (. + 8))
    add r4, pc
    adds r12, r4, r12
    movs r4, #0
    strb r4, [r12, #4]
    movw r12, #:lower16:(packed - (. + 12))
    movt r12, #:upper16:(packed - (. + 8))
    add r12, pc
    ldr r12, [r12]
    adds r12, r12, #1
    movw r4, #:lower16:(packed - (. + 12))
    movt r4, #:upper16:(packed - (. + 8))
    add r4, pc
    str r12, [r4]
.L12_2:
    movw r12, #:lower16:(packed - (. + 12))
    movt r12, #:upper16:(packed - (. + 8))
    add r12, pc
    ldr r12, [r12]
    movw r4, #:lower16:(packed - (. + 12))
    movt r4, #:upper16:(packed - (. + 8))
    add r4, pc
    adds r12, r12, r4
    ldrb r4, [r12, #3]
    rsbs r3, r3, #7
    lsls r2, r2, r3
    orrs r2, r4, r2
    strb r2, [r12, #3]
    adds r12, r1, #1
    movw r1, #:lower16:(position - (. + 12))
    movt r1, #:upper16:(position - (. + 8))
    add r1, pc
    str r12, [r1]
    movw r1, #289
    cmp r0, r1
    blt .L12_3
    movw r1, #:lower16:(nodes - (. + 12))
    movt r1, #:upper16:(nodes - (. + 8))
    add r1, pc
    adds r4, r1, r0, lsl #3
    ldrsh r0, [r4, #4]
    bl put_tree
    ldrsh r0, [r4, #6]
    b .L12_1
.L12_3:
    movw r1, #:lower16:(position - (. + 12))
    movt r1, #:upper16:(position - (. + 8))
    add r1, pc
    movw r2, #:lower16:(packed - (. + 12))
    movt r2, #:upper16:(packed - (. + 8))
    add r2, pc
    movs r3, #0
    movs r4, #8
.L12_4:
    ands r5, r12, #7
    bne .L12_5
    ldr r6, [r2]
    cmp r6, #4096
    bge .L12_5
    adds r6, r2, r6
    strb r3, [r6, #4]
    ldr r6, [r2]
    adds r6, r6, #1
    str r6, [r2]
.L12_5:
    ldr r6, [r2]
    adds r6, r6, r2
    ldrb r7, [r6, #3]
    lsrs r8, r0, r4
    ands r8, r8, #1
    rsbs r5, r5, #7
    lsls r5, r8, r5
    orrs r5, r7, r5
    strb r5, [r6, #3]
    adds r12, r12, #1
    str r12, [r1]
    subs r4, r4, #1
    cmp r4, #-1
    bgt .L12_4
    .cfi_remember_state
    pop {r4, r5, r6, r7, r8, pc}
    .cfi_restore_state
    .cfi_endproc
    .save {r4, r5, r6, r7, r8, lr}
    .fnend
.size put_tree, . - put_tree

.balign 4
.type get_tree, %function
get_tree:
    .fnstart
    .cfi_startproc
    movw r1, #:lower16:(position - (. + 12))
    movt r1, #:upper16:(position - (. + 8))
    add r1, pc
    ldr r2, [r1]
    movw r12, #:lower16:(packed - (. + 12))
    movt r12, #:upper16:(packed - (. + 8))
    add r12, pc
    adds r12, r12, r2, lsr #3
    ands r0, r2, #7
    rsbs r1, r0, #7
    ldrb r0, [r12, #4]
    uxtb r1, r1
    lsrs r0, r0, r1
    ands r0, r0, #1
    uxtb r0, r0
    adds r1, r2, #1
    movw r3, #:lower16:(position - (. + 12))
    movt r3, #:upper16:(position - (. + 8))
    add r3, pc
    str r1, [r3]
    cmp r0, #0
    beq .L13_1
    movw r0, #:lower16:(packed - (. + 12))
    movt r0, #:upper16:(packed - (. + 8))
    add r0, pc
    adds r0, r0, r1, lsr #3
    ands r1, r1, #7
    rsbs r1, r1, #7
    ldrb r0, [r0, #4]
    uxtb r1, r1
    lsrs r0, r0, r1
    ands r0, r0, #1
    uxtb r1, r0
    adds r3, r2, #2
    movw r0, #:lower16:(packed - (. + 12))
    movt r0, #:upper16:(packed - (. + 8))
    add r0, pc
    adds r0, r0, r3, lsr #3
    ands r3, r3, #7
    rsbs r3, r3, #7
    ldrb r0, [r0, #4]
    uxtb r3, r3
    lsrs r0, r0, r3
    ands r0, r0, #1
    uxtb r3, r0
    orrs r12, r3, r1, lsl #1
    adds r1, r2, #3
    movw r0, #:lower16:(packed - (. + 12))
    movt r0, #:upper16:(packed - (. + 8))
    add r0, pc
    adds r0, r0, r1, lsr #3
    ands r1, r1, #7
    rsbs r1, r1, #7
    ldrb r0, [r0, #4]
    uxtb r1, r1
    lsrs r0, r0, r1
    ands r0, r0, #1
    uxtb r0, r0
    orrs r1, r0, r12, lsl #1
    adds r3, r2, #4
    movw r0, #:lower16:(packed - (. + 12))
    movt r0, #:upper16:(packed - (. + 8))
    add r0, pc
    adds r0, r0, r3, lsr #3
    ands r3, r3, #7
    rsbs r3, r3, #7
    ldrb r0, [r0, #4]
    uxtb r3, r3
    lsrs r0, r0, r3
    ands r0, r0, #1
    uxtb r0, r0
    orrs r1, r0, r1, lsl #1
    adds r3, r2, #5
    movw r0, #:lower16:(packed - (. + 12))
    movt r0, #:upper16:(packed - (. + 8))
    add r0, pc
    adds r0, r0, r3, lsr #3
    ands r3, r3, #7
    rsbs r3, r3, #7
    ldrb r0, [r0, #4]
    uxtb r3, r3
    lsrs r0, r0, r3
    ands r3, r0, #1
    uxtb r12, r3
    orrs r1, r12, r1, lsl #1
    adds r0, r2, #6
    movw r12, #:lower16:(packed - (. + 12))
    movt r12, #:upper16:(packed - (. + 8))
    add r12, pc
    adds r12, r12, r0, lsr #3
    ands r0, r0, #7
    rsbs r3, r0, #7
    ldrb r0, [r12, #4]
    uxtb r3, r3
    lsrs r0, r0, r3
    ands r0, r0, #1
    uxtb r0, r0
    orrs r1, r0, r1, lsl #1
    adds r3, r2, #7
    movw r0, #:lower16:(packed - (. + 12))
    movt r0, #:upper16:(packed - (. + 8))
    add r0, pc
    adds r0, r0, r3, lsr #3
    ands r3, r3, #7
    rsbs r3, r3, #7
    ldrb r0, [r0, #4]
    uxtb r3, r3
    lsrs r0, r0, r3
    ands r0, r0, #1
    uxtb r0, r0
    orrs r1, r0, r1, lsl #1
    adds r3, r2, #8
    movw r0, #:lower16:(packed - (. + 12))
    movt r0, #:upper16:(packed - (. + 8))
    add r0, pc
    adds r0, r0, r3, lsr #3
    ands r3, r3, #7
    rsbs r3, r3, #7
    ldrb r0, [r0, #4]
    uxtb r3, r3
    lsrs r3, r0, r3
    ands r12, r3, #1
    uxtb r12, r12
    orrs r1, r12, r1, lsl #1
    adds r12, r2, #9
    movw r0, #:lower16:(packed - (. + 12))
    movt r0, #:upper16:(packed - (. + 8))
    add r0, pc
    adds r0, r0, r12, lsr #3
    ands r3, r12, #7
    rsbs r3, r3, #7
    ldrb r0, [r0, #4]
    uxtb r3, r3
    lsrs r0, r0, r3
    ands r0, r0, #1
    uxtb r0, r0
    orrs r0, r0, r1, lsl #1
    adds r1, r2, #10
    movw r2, #:lower16:(position - (. + 12))
    movt r2, #:upper16:(position - (. + 8))
    add r2, pc
    str r1, [r2]
    bx lr
.L13_1:
    push {r4, r5, r6, lr}
    .cfi_def_cfa sp, 16
    .cfi_offset r4, -16
    .cfi_offset r5, -12
    .cfi_offset r6, -8
    .cfi_offset lr, -4
    movw r0, #:lower16:(node_count - (. + 12))
    movt r0, #:upper16:(node_count - (. + 8))
    add r0, pc
    ldr r6, [r0]
    adds r0, r6, #1
    movw r1, #:lower16:(node_count - (. + 12))
    movt r1, #:upper16:(node_count - (. + 8))
    add r1, pc
    str r0, [r1]
    movw r0, #:lower16:(nodes - (. + 12))
    movt r0, #:upper16:(nodes - (. + 8))
    add r0, pc
    adds r4, r0, r6, lsl #3
    movs r5, #0
.L13_2:
    bl get_tree
    adds r1, r4, r5, lsl #1
    strh r0, [r1, #4]
    adds r5, r5, #1
    cmp r5, #2
    blt .L13_2
    mov r0, r6
    .cfi_remember_state
    pop {r4, r5, r6, pc}
    .cfi_restore_state
    .cfi_endproc
    .save {r4, r5, r6, lr}
    .fnend
.size get_tree, . - get_tree

.balign 4
.type put_code, %function
put_code:
    .fnstart
    .cfi_startproc
    push {r4, r5, lr}
    .cfi_def_cfa sp, 12
    .cfi_offset r4, -12
    .cfi_offset r5, -8
    .cfi_offset lr, -4
    sub sp, sp, #4
    .cfi_def_cfa sp, 16
    movw r1, #:lower16:(nodes - (. + 12))
    movt r1, #:upper16:(nodes - (. + 8))
    add r1, pc
    adds r3, r1, r0, lsl #3
    mov r5, r0
    ldrsh r0, [r3, #2]
    cmp r0, #-1
    bne .L14_1
    .cfi_remember_state
    add sp, sp, #4
    .cfi_def_cfa sp, 12
    pop {r4, r5, pc}
    .cfi_restore_state
.L14_1:
    movw r12, #:lower16:(nodes - (. + 12))
    movt r12, #:upper16:(nodes - (. + 8))
    add r12, pc
    adds r4, r12, r0, lsl #3
    ldrsh r12, [r4, #2]
    cmp r12, #-1
    beq .L14_2
    bl put_code
.L14_2:
    ldrsh r0, [r4, #6]
    mov r1, r5
    cmp r0, r1
    ite eq
    moveq r1, #1
    movne r1, #0
    movw r0, #:lower16:(position - (. + 12))
    movt r0, #:upper16:(position - (. + 8))
    add r0, pc
    ldr r0, [r0]
    ands r2, r0, #7
    bne .L14_3
    movw r3, #:lower16:(packed - (. + 12))
    movt r3, #:upper16:(packed - (. + 8))
    add r3, pc
    ldr r3, [r3]
    cmp r3, #4096
    bge .L14_3
    movw r12, #:lower16:(packed - (. + 12))
    movt r12, #:upper16:(packed - (. + 8))
    add r12, pc
    adds r3, r12, r3
    movs r12, #0
    strb r12, [r3, #4]
    movw r3, #:lower16:(packed - (. + 12))
    movt r3, #:upper16:(packed - (. + 8))
    add r3, pc
    ldr r3, [r3]
    adds r3, r3, #1
    movw r12, #:lower16:(packed - (. + 12))
    movt r12, #:upper16:(packed - (. + 8))
    add r12, pc
    str r3, [r12]
.L14_3:
    movw r3, #:lower16:(packed - (. + 12))
    movt r3, #:upper16:(packed - (. + 8))
    add r3, pc
    ldr r3, [r3]
    movw r12, #:lower16:(packed - (. + 12))
    movt r12, #:upper16:(packed - (. + 8))
    add r12, pc
    adds r3, r3, r12
    ldrb r12, [r3, #3]
    rsbs r2, r2, #7
    lsls r1, r1, r2
    orrs r12, r12, r1
    strb r12, [r3, #3]
    adds r12, r0, #1
    movw r0, #:lower16:(position - (. + 12))
    movt r0, #:upper16:(position - (. + 8))
    add r0, pc
    str r12, [r0]
    .cfi_remember_state
    add sp, sp, #4
    .cfi_def_cfa sp, 12
    pop {r4, r5, pc}
    .cfi_restore_state
    .cfi_endproc
    .save {r4, r5, lr}
    .pad #4
    .fnend
.size put_code, . - put_code

.balign 4
.type describe, %function
describe:
    .fnstart
    .cfi_startproc
    push {r4, r5, lr}
    .cfi_def_cfa sp, 12
    .cfi_offset r4, -12
    .cfi_offset r5, -8
    .cfi_offset lr, -4
    sub sp, sp, #4
    .cfi_def_cfa sp, 16
    mov r4, r1
    ldrb r12, [r0]
    mov r5, r0
    uxtb r2, r12
    cmp r2, #0
    beq .L17_2
.L17_1:
    uxtb r0, r12
    bl putchar
    mov r0, r5
    ldrb r12, [r0, #1]
    adds r0, r0, #1
    uxtb r1, r12
    cmp r1, #0
    beq .L17_2
    mov r5, r0
    b .L17_1
.L17_2:
    ldr r0, [r4]
    cmp r0, #0
    blt .L17_6
    mov r5, r0
.L17_3:
    bl print_unsigned
    movw r5, #:lower16:(string.0 - (. + 12))
    movt r5, #:upper16:(string.0 - (. + 8))
    add r5, pc
    movs r0, #32
.L17_4:
    uxtb r0, r0
    bl putchar
    ldrb r0, [r5, #1]
    adds r5, r5, #1
    uxtb r1, r0
    cmp r1, #0
    bne .L17_4
    mov r0, r4
    bl checksum
    uxth r0, r0
    bl print_unsigned
    movw r4, #:lower16:(string.1 - (. + 12))
    movt r4, #:upper16:(string.1 - (. + 8))
    add r4, pc
    movs r0, #10
.L17_5:
    uxtb r0, r0
    bl putchar
    ldrb r0, [r4, #1]
    adds r4, r4, #1
    uxtb r12, r0
    cmp r12, #0
    bne .L17_5
    .cfi_remember_state
    add sp, sp, #4
    .cfi_def_cfa sp, 12
    pop {r4, r5, pc}
    .cfi_restore_state
.L17_6:
    mov r5, r0
    movs r0, #45
    bl putchar
    mov r0, r5
    negs r0, r0
    b .L17_3
    .cfi_endproc
    .save {r4, r5, lr}
    .pad #4
    .fnend
.size describe, . - describe

.balign 4
.type main, %function
main:
    .fnstart
    .cfi_startproc
    push {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    .cfi_def_cfa sp, 36
    .cfi_offset r4, -36
    .cfi_offset r5, -32
    .cfi_offset r6, -28
    .cfi_offset r7, -24
    .cfi_offset r8, -20
    .cfi_offset r9, -16
    .cfi_offset r10, -12
    .cfi_offset r11, -8
    .cfi_offset lr, -4
    sub sp, sp, #4
    .cfi_def_cfa sp, 40
    movs r4, #0
.L18_1:
    bl getchar
    uxth r12, r0
    movw r1, #65535
    cmp r12, r1
    beq .L18_3
    movw r12, #:lower16:(original - (. + 12))
    movt r12, #:upper16:(original - (. + 8))
    add r12, pc
    ldr r1, [r12]
    cmp r1, #4096
    bge .L18_2
    movw r2, #:lower16:(original - (. + 12))
    movt r2, #:upper16:(original - (. + 8))
    add r2, pc
    adds r1, r2, r1
    strb r0, [r1, #4]
    movw r0, #:lower16:(original - (. + 12))
    movt r0, #:upper16:(original - (. + 8))
    add r0, pc
    ldr r0, [r0]
    adds r0, r0, #1
    movw r1, #:lower16:(original - (. + 12))
    movt r1, #:upper16:(original - (. + 8))
    add r1, pc
    str r0, [r1]
.L18_2:
    adds r4, r4, #1
    cmp r4, #2048
    blt .L18_1
.L18_3:
    movw r0, #:lower16:(original - (. + 12))
    movt r0, #:upper16:(original - (. + 8))
    add r0, pc
    ldr r12, [r0]
    cmp r12, #0
    ble .L18_35
    movs r0, #0
    movs r1, #0
.L18_4:
    movw r2, #:lower16:(tokens - (. + 12))
    movt r2, #:upper16:(tokens - (. + 8))
    add r2, pc
    adds r2, r2, r0, lsl #2
    movw r3, #:lower16:(original - (. + 12))
    movt r3, #:upper16:(original - (. + 8))
    add r3, pc
    adds r3, r3, r1
    ldrb r3, [r3, #4]
    strh r3, [r2]
    movs r4, #1
    movs r3, #1
.L18_5:
    cmp r3, r1
    bgt .L18_9
    subs r6, r1, r3
    movw r7, #:lower16:(original - (. + 12))
    movt r7, #:upper16:(original - (. + 8))
    add r7, pc
    adds r10, r6, r7
    movw r6, #:lower16:(original - (. + 12))
    movt r6, #:upper16:(original - (. + 8))
    add r6, pc
    movs r5, #0
.L18_6:
    adds r7, r5, r1
    cmp r7, r12
    bge .L18_7
    adds r9, r5, r10
    adds r8, r6, r7
    ldrb r7, [r9, #4]
    ldrb r8, [r8, #4]
    cmp r7, r8
    bne .L18_7
    adds r5, r5, #1
    cmp r5, #34
    blt .L18_6
.L18_7:
    cmp r5, #3
    blt .L18_8
    cmp r5, r4
    ble .L18_8
    adds r4, r5, #254
    strh r4, [r2]
    strh r3, [r2, #2]
    mov r4, r5
.L18_8:
    adds r3, r3, #1
    cmp r3, #1024
    blt .L18_5
.L18_9:
    adds r1, r1, r4
    adds r0, r0, #1
    cmp r1, r12
    blt .L18_4
.L18_10:
    movw r12, #:lower16:(tokens - (. + 12))
    movt r12, #:upper16:(tokens - (. + 8))
    add r12, pc
    mov r1, #256
    strh r1, [r12, r0, lsl #2]
    adds r4, r0, #1
    bl clear_tree
    cmp r4, #0
    ble .L18_12
    movw r0, #:lower16:(nodes - (. + 12))
    movt r0, #:upper16:(nodes - (. + 8))
    add r0, pc
    movw r1, #:lower16:(tokens - (. + 12))
    movt r1, #:upper16:(tokens - (. + 8))
    add r1, pc
    movs r2, #0
.L18_11:
    ldrh r3, [r1, r2, lsl #2]
    lsls r3, r3, #3
    ldrh r12, [r3, r0]
    adds r12, r12, #1
    strh r12, [r3, r0]
    adds r2, r2, #1
    cmp r2, r4
    blt .L18_11
.L18_12:
    movw r0, #:lower16:(node_count - (. + 12))
    movt r0, #:upper16:(node_count - (. + 8))
    add r0, pc
    ldr r1, [r0]
.L18_13:
    cmp r1, #0
    ble .L18_36
    movw r2, #:lower16:(nodes - (. + 12))
    movt r2, #:upper16:(nodes - (. + 8))
    add r2, pc
    movw r3, #65535
    mov r0, #-1
    movs r12, #0
.L18_14:
    adds r6, r2, r12, lsl #3
    ldrh r5, [r2, r12, lsl #3]
    sxth r7, r5
    cmp r7, #0
    ble .L18_15
    ldrh r6, [r6, #2]
    cmp r6, r3
    bne .L18_15
    cmp r0, #-1
    beq .L18_37
    sxth r6, r5
    ldrsh r7, [r2, r0, lsl #3]
    cmp r6, r7
    it lt
    movlt r0, r12
.L18_15:
    adds r12, r12, #1
    cmp r12, r1
    blt .L18_14
.L18_16:
    movw r2, #:lower16:(nodes - (. + 12))
    movt r2, #:upper16:(nodes - (. + 8))
    add r2, pc
    adds r2, r2, r0, lsl #3
    strh r1, [r2, #2]
    cmp r1, #0
    ble .L18_19
    movw r12, #:lower16:(nodes - (. + 12))
    movt r12, #:upper16:(nodes - (. + 8))
    add r12, pc
    movw r5, #65535
    mov r3, #-1
    movs r6, #0
.L18_17:
    adds r8, r12, r6, lsl #3
    ldrh r7, [r12, r6, lsl #3]
    sxth r9, r7
    cmp r9, #0
    ble .L18_18
    ldrh r8, [r8, #2]
    cmp r8, r5
    bne .L18_18
    cmp r3, #-1
    beq .L18_38
    sxth r7, r7
    ldrsh r8, [r12, r3, lsl #3]
    cmp r7, r8
    it lt
    movlt r3, r6
.L18_18:
    adds r6, r6, #1
    cmp r6, r1
    blt .L18_17
    cmp r3, #-1
    beq .L18_19
    movw r12, #:lower16:(nodes - (. + 12))
    movt r12, #:upper16:(nodes - (. + 8))
    add r12, pc
    adds r12, r12, r3, lsl #3
    strh r1, [r12, #2]
    movw r12, #:lower16:(nodes - (. + 12))
    movt r12, #:upper16:(nodes - (. + 8))
    add r12, pc
    adds r12, r12, r1, lsl #3
    ldrh r2, [r2]
    movw r9, #:lower16:(nodes - (. + 12))
    movt r9, #:upper16:(nodes - (. + 8))
    add r9, pc
    ldrh r11, [r9, r3, lsl #3]
    adds r2, r2, r11
    movw r5, #:lower16:(nodes - (. + 12))
    movt r5, #:upper16:(nodes - (. + 8))
    add r5, pc
    strh r2, [r5, r1, lsl #3]
    strh r0, [r12, #4]
    strh r3, [r12, #6]
    adds r1, r1, #1
    movw r0, #:lower16:(node_count - (. + 12))
    movt r0, #:upper16:(node_count - (. + 8))
    add r0, pc
    str r1, [r0]
    b .L18_13
.L18_19:
    mov r1, #-1
    strh r1, [r2, #2]
    bl put_tree
    cmp r4, #0
    ble .L18_25
    movs r9, #0
.L18_20:
    movw r0, #:lower16:(tokens - (. + 12))
    movt r0, #:upper16:(tokens - (. + 8))
    add r0, pc
    adds r5, r0, r9, lsl #2
    movw r0, #:lower16:(tokens - (. + 12))
    movt r0, #:upper16:(tokens - (. + 8))
    add r0, pc
    ldrh r0, [r0, r9, lsl #2]
    movw r1, #:lower16:(nodes - (. + 12))
    movt r1, #:upper16:(nodes - (. + 8))
    add r1, pc
    adds r1, r1, r0, lsl #3
    ldrsh r1, [r1, #2]
    cmp r1, #-1
    bne .L18_34
.L18_21:
    movw r0, #:lower16:(tokens - (. + 12))
    movt r0, #:upper16:(tokens - (. + 8))
    add r0, pc
    ldrh r0, [r0, r9, lsl #2]
    cmp r0, #256
    bls .L18_24
    ldrh r12, [r5, #2]
    movw r3, #:lower16:(position - (. + 12))
    movt r3, #:upper16:(position - (. + 8))
    add r3, pc
    ldr r0, [r3]
    movw r1, #:lower16:(position - (. + 12))
    movt r1, #:upper16:(position - (. + 8))
    add r1, pc
    movw r2, #:lower16:(packed - (. + 12))
    movt r2, #:upper16:(packed - (. + 8))
    add r2, pc
    movs r3, #0
    movs r5, #9
.L18_22:
    ands r6, r0, #7
    bne .L18_23
    ldr r7, [r2]
    cmp r7, #4096
    bge .L18_23
    adds r7, r2, r7
    strb r3, [r7, #4]
    ldr r7, [r2]
    adds r7, r7, #1
    str r7, [r2]
.L18_23:
    ldr r7, [r2]
    adds r7, r7, r2
    ldrb r8, [r7, #3]
    lsrs r10, r12, r5
    ands r10, r10, #1
    rsbs r6, r6, #7
    lsls r6, r10, r6
    orrs r6, r8, r6
    strb r6, [r7, #3]
    adds r0, r0, #1
    str r0, [r1]
    subs r5, r5, #1
    cmp r5, #-1
    bgt .L18_22
.L18_24:
    adds r9, r9, #1
    cmp r9, r4
    blt .L18_20
.L18_25:
    movw r12, #:lower16:(position - (. + 12))
    movt r12, #:upper16:(position - (. + 8))
    add r12, pc
    movs r0, #0
    str r0, [r12]
    bl clear_tree
    bl get_tree
    movw r12, #:lower16:(position - (. + 12))
    movt r12, #:upper16:(position - (. + 8))
    add r12, pc
    ldr r12, [r12]
.L18_26:
    movw r1, #289
    cmp r0, r1
    blt .L18_39
    movw r2, #289
    movw r3, #:lower16:(position - (. + 12))
    movt r3, #:upper16:(position - (. + 8))
    add r3, pc
    movw r4, #:lower16:(packed - (. + 12))
    movt r4, #:upper16:(packed - (. + 8))
    add r4, pc
    movw r5, #:lower16:(nodes - (. + 12))
    movt r5, #:upper16:(nodes - (. + 8))
    add r5, pc
    mov r1, r0
.L18_27:
    adds r1, r5, r1, lsl #3
    adds r6, r4, r12, lsr #3
    ands r7, r12, #7
    rsbs r7, r7, #7
    ldrb r6, [r6, #4]
    uxtb r7, r7
    lsrs r6, r6, r7
    ands r6, r6, #1
    uxtb r6, r6
    adds r12, r12, #1
    str r12, [r3]
    adds r1, r1, r6, lsl #1
    ldrsh r1, [r1, #4]
    cmp r1, r2
    bge .L18_27
.L18_28:
    cmp r1, #256
    beq .L18_33
    cmp r1, #256
    bge .L18_29
    movw r2, #:lower16:(restored - (. + 12))
    movt r2, #:upper16:(restored - (. + 8))
    add r2, pc
    ldr r2, [r2]
    cmp r2, #4096
    bge .L18_26
    movw r3, #:lower16:(restored - (. + 12))
    movt r3, #:upper16:(restored - (. + 8))
    add r3, pc
    adds r2, r3, r2
    strb r1, [r2, #4]
    movw r1, #:lower16:(restored - (. + 12))
    movt r1, #:upper16:(restored - (. + 8))
    add r1, pc
    ldr r1, [r1]
    adds r1, r1, #1
    movw r2, #:lower16:(restored - (. + 12))
    movt r2, #:upper16:(restored - (. + 8))
    add r2, pc
    str r1, [r2]
    b .L18_26
.L18_29:
    movw r2, #:lower16:(restored - (. + 12))
    movt r2, #:upper16:(restored - (. + 8))
    add r2, pc
    ldr r2, [r2]
    movw r3, #:lower16:(position - (. + 12))
    movt r3, #:upper16:(position - (. + 8))
    add r3, pc
    movw r4, #:lower16:(packed - (. + 12))
    movt r4, #:upper16:(packed - (. + 8))
    add r4, pc
    movs r5, #0
    movs r6, #0
.L18_30:
    adds r7, r4, r12, lsr #3
    ands r8, r12, #7
    rsbs r8, r8, #7
    ldrb r7, [r7, #4]
    uxtb r8, r8
    lsrs r7, r7, r8
    ands r7, r7, #1
    uxtb r7, r7
    orrs r5, r7, r5, lsl #1
    adds r12, r12, #1
    str r12, [r3]
    adds r6, r6, #1
    cmp r6, #10
    blt .L18_30
    subs r2, r2, r5
    adds r1, r2, r1
    subs r1, r1, #254
    cmp r2, r1
    bge .L18_26
    movw r3, #:lower16:(restored - (. + 12))
    movt r3, #:upper16:(restored - (. + 8))
    add r3, pc
.L18_31:
    adds r4, r3, r2
    ldrb r4, [r4, #4]
    ldr r5, [r3]
    cmp r5, #4096
    bge .L18_32
    adds r5, r3, r5
    strb r4, [r5, #4]
    ldr r4, [r3]
    adds r4, r4, #1
    str r4, [r3]
.L18_32:
    adds r2, r2, #1
    cmp r2, r1
    blt .L18_31
    b .L18_26
.L18_33:
    movw r0, #:lower16:(string.2 - (. + 12))
    movt r0, #:upper16:(string.2 - (. + 8))
    add r0, pc
    movw r1, #:lower16:(original - (. + 12))
    movt r1, #:upper16:(original - (. + 8))
    add r1, pc
    bl describe
    movw r0, #:lower16:(string.3 - (. + 12))
    movt r0, #:upper16:(string.3 - (. + 8))
    add r0, pc
    movw r1, #:lower16:(packed - (. + 12))
    movt r1, #:upper16:(packed - (. + 8))
    add r1, pc
    bl describe
    movw r0, #:lower16:(string.4 - (. + 12))
    movt r0, #:upper16:(string.4 - (. + 8))
    add r0, pc
    movw r1, #:lower16:(restored - (. + 12))
    movt r1, #:upper16:(restored - (. + 8))
    add r1, pc
    bl describe
    movw r0, #:lower16:(original - (. + 12))
    movt r0, #:upper16:(original - (. + 8))
    add r0, pc
    bl checksum
    mov r4, r0
    movw r0, #:lower16:(restored - (. + 12))
    movt r0, #:upper16:(restored - (. + 8))
    add r0, pc
    bl checksum
    mov r1, r0
    mov r0, r4
    uxth r0, r0
    uxth r1, r1
    cmp r0, r1
    ite ne
    movne r0, #1
    moveq r0, #0
    .cfi_remember_state
    add sp, sp, #4
    .cfi_def_cfa sp, 36
    pop {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .cfi_restore_state
.L18_34:
    bl put_code
    b .L18_21
.L18_35:
    movs r0, #0
    b .L18_10
.L18_36:
    mov r0, #-1
    b .L18_16
.L18_37:
    mov r0, r12
    b .L18_15
.L18_38:
    mov r3, r6
    b .L18_18
.L18_39:
    mov r1, r0
    b .L18_28
    .cfi_endproc
    .save {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    .pad #4
    .fnend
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

.section .note.GNU-stack, "", %progbits
