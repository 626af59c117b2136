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
.type fail, %function
fail:
    .fnstart
    .cfi_startproc
    movw r1, #:lower16:(problem - (. + 12))
    movt r1, #:upper16:(problem - (. + 8))
    add r1, pc
    ldr r3, [r1]
    cmp r3, #0
    bne .L3_1
    movw r12, #:lower16:(problem - (. + 12))
    movt r12, #:upper16:(problem - (. + 8))
    add r12, pc
    str r0, [r12]
.L3_1:
    movs r0, #0
    bx lr
    .cfi_endproc
    .fnend
.size fail, . - fail

.balign 4
.type add, %function
add:
    .fnstart
    .cfi_startproc
    adds r0, r0, r1
    bx lr
    .cfi_endproc
    .fnend
.size add, . - add

.balign 4
.type subtract, %function
subtract:
    .fnstart
    .cfi_startproc
    subs r0, r0, r1
    bx lr
    .cfi_endproc
    .fnend
.size subtract, . - subtract

.balign 4
.type multiply, %function
multiply:
    .fnstart
    .cfi_startproc
    mul r0, r0, r1
    bx lr
    .cfi_endproc
    .fnend
.size multiply, . - multiply

.balign 4
.type divide, %function
divide:
    .fnstart
    .cfi_startproc
    cmp r1, #0
    bne .L7_2
    movw r2, #:lower16:(problem - (. + 12))
    movt r2, #:upper16:(problem - (. + 8))
    add r2, pc
    ldr r12, [r2]
    cmp r12, #0
    bne .L7_1
    movw r12, #:lower16:(problem - (. + 12))
    movt r12, #:upper16:(problem - (. + 8))
    add r12, pc
    movw r0, #:lower16:(string.0 - (. + 12))
    movt r0, #:upper16:(string.0 - (. + 8))
    add r0, pc
    str r0, [r12]
.L7_1:
    movs r0, #0
    bx lr
.L7_2:
    sdiv r0, r0, r1
    bx lr
    .cfi_endproc
    .fnend
.size divide, . - divide

.balign 4
.type remainder, %function
remainder:
    .fnstart
    .cfi_startproc
    cmp r1, #0
    bne .L8_1
    movw r2, #:lower16:(problem - (. + 12))
    movt r2, #:upper16:(problem - (. + 8))
    add r2, pc
    ldr r12, [r2]
    cmp r12, #0
    bne .L8_3
    movw r12, #:lower16:(problem - (. + 12))
    movt r12, #:upper16:(problem - (. + 8))
    add r12, pc
    movw r2, #:lower16:(string.0 - (. + 12))
    movt r2, #:upper16:(string.0 - (. + 8))
    add r2, pc
    str r2, [r12]
    movs r2, #0
    b .L8_2
.L8_1:
    sdiv r2, r0, r1
.L8_2:
    mls r0, r2, r1, r0
    bx lr
.L8_3:
    movs r2, #0
    b .L8_2
    .cfi_endproc
    .fnend
.size remainder, . - remainder

.balign 4
.type power, %function
power:
    .fnstart
    .cfi_startproc
    mov r2, r0
    cmp r1, #0
    blt .L9_3
    cmp r1, #0
    bne .L9_1
    movs r0, #1
    bx lr
.L9_1:
    movs r0, #1
.L9_2:
    ands r3, r1, #1
    mul r12, r0, r2
    cmp r3, #0
    it ne
    movne r0, r12
    mul r2, r2, r2
    asrs r1, r1, #1
    bne .L9_2
    bx lr
.L9_3:
    movw r0, #:lower16:(string.1 - (. + 12))
    movt r0, #:upper16:(string.1 - (. + 8))
    add r0, pc
    b.w fail
    .cfi_endproc
    .fnend
.size power, . - power

.balign 4
.type entry_for, %function
entry_for:
    .fnstart
    .cfi_startproc
    push {r4, r5, r6, lr}
    .cfi_def_cfa sp, 16
    .cfi_offset r4, -16
    .cfi_offset r5, -12
    .cfi_offset r6, -8
    .cfi_offset lr, -4
    cmp r1, #0
    ble .L12_8
    movs r12, #33
    movw r2, #5381
    movs r3, #0
.L12_1:
    mul r2, r2, r12
    ldrb r4, [r3, r0]
    eors r2, r2, r4
    adds r3, r3, #1
    cmp r3, r1
    blt .L12_1
.L12_2:
    ands r3, r2, #63
    movs r12, #20
    mul r3, r3, r12
    movw r12, #:lower16:(variables - (. + 12))
    movt r12, #:upper16:(variables - (. + 8))
    add r12, pc
    adds r12, r12, r3
    ldrb r12, [r12, #15]
    cmp r12, #0
    beq .L12_7
.L12_3:
    cmp r1, #0
    ble .L12_5
    movw r12, #:lower16:(variables - (. + 12))
    movt r12, #:upper16:(variables - (. + 8))
    add r12, pc
    adds r12, r3, r12
    movs r4, #0
.L12_4:
    ldrb r5, [r4, r12]
    ldrb r6, [r4, r0]
    cmp r5, r6
    bne .L12_6
    adds r4, r4, #1
    cmp r4, r1
    blt .L12_4
.L12_5:
    movw r12, #:lower16:(variables - (. + 12))
    movt r12, #:upper16:(variables - (. + 8))
    add r12, pc
    adds r12, r12, r3
    ldrb r12, [r12, #15]
    cmp r12, r1
    beq .L12_7
.L12_6:
    adds r2, r2, #1
    ands r3, r2, #63
    movs r12, #20
    mul r3, r3, r12
    movw r12, #:lower16:(variables - (. + 12))
    movt r12, #:upper16:(variables - (. + 8))
    add r12, pc
    adds r12, r12, r3
    ldrb r12, [r12, #15]
    cmp r12, #0
    bne .L12_3
.L12_7:
    movw r0, #:lower16:(variables - (. + 12))
    movt r0, #:upper16:(variables - (. + 8))
    add r0, pc
    adds r0, r3, r0
    .cfi_remember_state
    pop {r4, r5, r6, pc}
    .cfi_restore_state
.L12_8:
    movw r2, #5381
    b .L12_2
    .cfi_endproc
    .save {r4, r5, r6, lr}
    .fnend
.size entry_for, . - entry_for

.balign 4
.type take_name, %function
take_name:
    .fnstart
    .cfi_startproc
    movw r1, #:lower16:(cursor - (. + 12))
    movt r1, #:upper16:(cursor - (. + 8))
    add r1, pc
    ldr r12, [r1]
    ldrb r0, [r12]
    cmp r0, #32
    bne .L18_2
    movw r0, #:lower16:(cursor - (. + 12))
    movt r0, #:upper16:(cursor - (. + 8))
    add r0, pc
.L18_1:
    adds r1, r12, #1
    str r1, [r0]
    ldrb r2, [r12, #1]
    cmp r2, #32
    bne .L18_6
    mov r12, r1
    b .L18_1
.L18_2:
    movw r0, #:lower16:(cursor - (. + 12))
    movt r0, #:upper16:(cursor - (. + 8))
    add r0, pc
    ldr r0, [r0]
    ldrb r1, [r0]
    orrs r1, r1, #32
    subs r1, r1, #97
    uxtb r1, r1
    cmp r1, #26
    bhs .L18_4
    movw r1, #:lower16:(cursor - (. + 12))
    movt r1, #:upper16:(cursor - (. + 8))
    add r1, pc
.L18_3:
    adds r2, r0, #1
    str r2, [r1]
    ldrb r0, [r0, #1]
    orrs r0, r0, #32
    subs r0, r0, #97
    uxtb r0, r0
    cmp r0, #26
    bhs .L18_7
    mov r0, r2
    b .L18_3
.L18_4:
    subs r0, r0, r12
    cmp r0, #15
    bgt .L18_5
    bx lr
.L18_5:
    movw r0, #:lower16:(string.4 - (. + 12))
    movt r0, #:upper16:(string.4 - (. + 8))
    add r0, pc
    b.w fail
.L18_6:
    mov r12, r1
    b .L18_2
.L18_7:
    mov r0, r2
    b .L18_4
    .cfi_endproc
    .fnend
.size take_name, . - take_name

.balign 4
.type operand, %function
operand:
    .fnstart
    .cfi_startproc
    push {r4, lr}
    .cfi_def_cfa sp, 8
    .cfi_offset r4, -8
    .cfi_offset lr, -4
    movw r1, #:lower16:(cursor - (. + 12))
    movt r1, #:upper16:(cursor - (. + 8))
    add r1, pc
    ldr r12, [r1]
    ldrb r1, [r12]
    uxtb r0, r1
    cmp r0, #32
    bne .L19_2
    movw r0, #:lower16:(cursor - (. + 12))
    movt r0, #:upper16:(cursor - (. + 8))
    add r0, pc
.L19_1:
    adds r12, r12, #1
    str r12, [r0]
    ldrb r1, [r12]
    uxtb r2, r1
    cmp r2, #32
    beq .L19_1
.L19_2:
    uxtb r0, r1
    cmp r0, #45
    ite eq
    moveq r0, #1
    movne r0, #0
    adds r0, r12, r0
    movw r2, #:lower16:(cursor - (. + 12))
    movt r2, #:upper16:(cursor - (. + 8))
    add r2, pc
    str r0, [r2]
    uxtb r1, r1
    cmp r1, #45
    beq .L19_17
    ldrb r1, [r0]
    uxtb r2, r1
    cmp r2, #32
    bne .L19_4
    movw r2, #:lower16:(cursor - (. + 12))
    movt r2, #:upper16:(cursor - (. + 8))
    add r2, pc
.L19_3:
    adds r0, r0, #1
    str r0, [r2]
    ldrb r1, [r0]
    uxtb r3, r1
    cmp r3, #32
    beq .L19_3
.L19_4:
    uxtb r2, r1
    cmp r2, #40
    ite eq
    moveq r2, #1
    movne r2, #0
    adds r0, r0, r2
    movw r12, #:lower16:(cursor - (. + 12))
    movt r12, #:upper16:(cursor - (. + 8))
    add r12, pc
    str r0, [r12]
    uxtb r12, r1
    cmp r12, #40
    beq .L19_13
    ldrb r1, [r0]
    uxtb r2, r1
    cmp r2, #32
    bne .L19_6
    movw r2, #:lower16:(cursor - (. + 12))
    movt r2, #:upper16:(cursor - (. + 8))
    add r2, pc
.L19_5:
    adds r0, r0, #1
    str r0, [r2]
    ldrb r1, [r0]
    uxtb r3, r1
    cmp r3, #32
    beq .L19_5
.L19_6:
    subs r0, r1, #48
    uxtb r0, r0
    cmp r0, #10
    bhs .L19_9
    movw r0, #:lower16:(cursor - (. + 12))
    movt r0, #:upper16:(cursor - (. + 8))
    add r0, pc
    ldr r12, [r0]
    ldrb r0, [r12]
    subs r3, r0, #48
    uxtb r1, r3
    cmp r1, #10
    blo .L19_7
    movs r0, #0
    .cfi_remember_state
    pop {r4, pc}
    .cfi_restore_state
.L19_7:
    movw r2, #:lower16:(cursor - (. + 12))
    movt r2, #:upper16:(cursor - (. + 8))
    add r2, pc
    movs r1, #10
    movs r0, #0
.L19_8:
    uxtb r3, r3
    mla r0, r0, r1, r3
    adds r12, r12, #1
    str r12, [r2]
    ldrb r3, [r12]
    subs r3, r3, #48
    uxtb r4, r3
    cmp r4, #10
    blo .L19_8
    .cfi_remember_state
    pop {r4, pc}
    .cfi_restore_state
.L19_9:
    bl take_name
    mov r2, r0
    movw r0, #:lower16:(cursor - (. + 12))
    movt r0, #:upper16:(cursor - (. + 8))
    add r0, pc
    ldr r0, [r0]
    mov r1, r2
    subs r0, r0, r1
    mov r4, r2
    mov r1, r4
    bl entry_for
    mov r1, r4
    cmp r1, #0
    beq .L19_11
    ldrb r1, [r0, #15]
    cmp r1, #0
    beq .L19_10
    ldr r0, [r0, #16]
    b .L19_16
.L19_10:
    movw r0, #:lower16:(string.7 - (. + 12))
    movt r0, #:upper16:(string.7 - (. + 8))
    add r0, pc
    b .L19_12
.L19_11:
    movw r0, #:lower16:(string.6 - (. + 12))
    movt r0, #:upper16:(string.6 - (. + 8))
    add r0, pc
.L19_12:
    .cfi_remember_state
    pop {r4, lr}
    .cfi_restore r4, lr
    .cfi_def_cfa sp, 0
    b.w fail
    .cfi_restore_state
.L19_13:
    movs r0, #1
    bl expression
    mov r4, r0
    movw r12, #:lower16:(cursor - (. + 12))
    movt r12, #:upper16:(cursor - (. + 8))
    add r12, pc
    ldr r12, [r12]
    ldrb r0, [r12]
    uxtb r1, r0
    cmp r1, #32
    bne .L19_15
    movw r1, #:lower16:(cursor - (. + 12))
    movt r1, #:upper16:(cursor - (. + 8))
    add r1, pc
.L19_14:
    adds r12, r12, #1
    str r12, [r1]
    ldrb r0, [r12]
    uxtb r2, r0
    cmp r2, #32
    beq .L19_14
.L19_15:
    uxtb r1, r0
    cmp r1, #41
    ite eq
    moveq r1, #1
    movne r1, #0
    adds r1, r12, r1
    movw r2, #:lower16:(cursor - (. + 12))
    movt r2, #:upper16:(cursor - (. + 8))
    add r2, pc
    str r1, [r2]
    uxtb r0, r0
    cmp r0, #41
    bne .L19_18
    mov r0, r4
.L19_16:
    .cfi_remember_state
    pop {r4, pc}
    .cfi_restore_state
.L19_17:
    movs r0, #3
    bl expression
    negs r0, r0
    .cfi_remember_state
    pop {r4, pc}
    .cfi_restore_state
.L19_18:
    movw r0, #:lower16:(string.5 - (. + 12))
    movt r0, #:upper16:(string.5 - (. + 8))
    add r0, pc
    bl fail
    mov r0, r4
    b .L19_16
    .cfi_endproc
    .save {r4, lr}
    .fnend
.size operand, . - operand

.balign 4
.type expression, %function
expression:
    .fnstart
    .cfi_startproc
    push {r4, r5, r6, r10, lr}
    .cfi_def_cfa sp, 20
    .cfi_offset r4, -20
    .cfi_offset r5, -16
    .cfi_offset r6, -12
    .cfi_offset r10, -8
    .cfi_offset lr, -4
    sub sp, sp, #4
    .cfi_def_cfa sp, 24
    mov r5, r0
    bl operand
    mov r6, r0
    movw r2, #:lower16:(cursor - (. + 12))
    movt r2, #:upper16:(cursor - (. + 8))
    add r2, pc
    ldr r12, [r2]
    ldrb r2, [r12]
    uxtb r0, r2
    cmp r0, #32
    bne .L20_2
    movw r1, #:lower16:(cursor - (. + 12))
    movt r1, #:upper16:(cursor - (. + 8))
    add r1, pc
.L20_1:
    adds r3, r12, #1
    str r3, [r1]
    ldrb r2, [r12, #1]
    uxtb r0, r2
    cmp r0, #32
    bne .L20_2
    mov r12, r3
    b .L20_1
.L20_2:
    movw r3, #:lower16:(operators - (. + 12))
    movt r3, #:upper16:(operators - (. + 8))
    add r3, pc
    movs r12, #0
.L20_3:
    adds r1, r3, r12, lsl #3
    ldrb r4, [r1]
    uxtb r0, r2
    cmp r4, r0
    beq .L20_4
    adds r12, r12, #1
    cmp r12, #6
    blt .L20_3
    movs r1, #0
.L20_4:
    cmp r1, #0
    bne .L20_5
    mov r0, r6
    b .L20_10
.L20_5:
    ldrb r2, [r1, #1]
    mov r4, r5
    uxtb r0, r4
    cmp r2, r0
    blo .L20_11
    movw r0, #:lower16:(cursor - (. + 12))
    movt r0, #:upper16:(cursor - (. + 8))
    add r0, pc
    ldr r0, [r0]
    adds r2, r0, #1
    movw r3, #:lower16:(cursor - (. + 12))
    movt r3, #:upper16:(cursor - (. + 8))
    add r3, pc
    str r2, [r3]
    ldr r10, [r1, #4]
    ldrb r0, [r1, #2]
    bl expression
    mov r1, r0
    mov r0, r6
    blx r10
    movw r1, #:lower16:(cursor - (. + 12))
    movt r1, #:upper16:(cursor - (. + 8))
    add r1, pc
    ldr r1, [r1]
    ldrb r2, [r1]
    uxtb r3, r2
    cmp r3, #32
    bne .L20_7
    movw r3, #:lower16:(cursor - (. + 12))
    movt r3, #:upper16:(cursor - (. + 8))
    add r3, pc
.L20_6:
    adds r12, r1, #1
    str r12, [r3]
    ldrb r2, [r1, #1]
    uxtb r1, r2
    cmp r1, #32
    bne .L20_7
    mov r1, r12
    b .L20_6
.L20_7:
    movw r3, #:lower16:(operators - (. + 12))
    movt r3, #:upper16:(operators - (. + 8))
    add r3, pc
    movs r12, #0
.L20_8:
    adds r1, r3, r12, lsl #3
    ldrb r5, [r1]
    uxtb r6, r2
    cmp r5, r6
    beq .L20_9
    adds r12, r12, #1
    cmp r12, #6
    blt .L20_8
    movs r1, #0
.L20_9:
    cmp r1, #0
    beq .L20_10
    mov r5, r4
    mov r6, r0
    b .L20_5
.L20_10:
    .cfi_remember_state
    add sp, sp, #4
    .cfi_def_cfa sp, 20
    pop {r4, r5, r6, r10, pc}
    .cfi_restore_state
.L20_11:
    mov r0, r6
    b .L20_10
    .cfi_endproc
    .save {r4, r5, r6, r10, lr}
    .pad #4
    .fnend
.size expression, . - expression

.balign 4
.type main, %function
main:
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
.L22_1:
    bl getchar
    uxth r3, r0
    cmp r3, #10
    beq .L22_32
    movs r4, #0
.L22_2:
    uxth r1, r0
    movw r2, #65535
    cmp r1, r2
    beq .L22_5
    cmp r4, #127
    bne .L22_3
    movw r0, #:lower16:(problem - (. + 12))
    movt r0, #:upper16:(problem - (. + 8))
    add r0, pc
    ldr r0, [r0]
    cmp r0, #0
    bne .L22_4
    movw r0, #:lower16:(problem - (. + 12))
    movt r0, #:upper16:(problem - (. + 8))
    add r0, pc
    movw r1, #:lower16:(string.3 - (. + 12))
    movt r1, #:upper16:(string.3 - (. + 8))
    add r1, pc
    str r1, [r0]
    b .L22_4
.L22_3:
    movw r1, #:lower16:(line - (. + 12))
    movt r1, #:upper16:(line - (. + 8))
    add r1, pc
    strb r0, [r1, r4]
    adds r4, r4, #1
.L22_4:
    bl getchar
    uxth r1, r0
    cmp r1, #10
    bne .L22_2
.L22_5:
    movw r1, #:lower16:(line - (. + 12))
    movt r1, #:upper16:(line - (. + 8))
    add r1, pc
    movs r2, #0
    strb r2, [r1, r4]
    movw r1, #:lower16:(cursor - (. + 12))
    movt r1, #:upper16:(cursor - (. + 8))
    add r1, pc
    movw r2, #:lower16:(line - (. + 12))
    movt r2, #:upper16:(line - (. + 8))
    add r2, pc
    str r2, [r1]
    cmp r4, #0
    bgt .L22_6
    uxth r0, r0
    movw r1, #65535
    cmp r0, r1
    beq .L22_30
.L22_6:
    bl take_name
    movw r12, #:lower16:(cursor - (. + 12))
    movt r12, #:upper16:(cursor - (. + 8))
    add r12, pc
    ldr r12, [r12]
    subs r4, r12, r0
    cmp r0, #0
    beq .L22_9
    ldrb r1, [r12]
    uxtb r2, r1
    cmp r2, #32
    bne .L22_8
    movw r2, #:lower16:(cursor - (. + 12))
    movt r2, #:upper16:(cursor - (. + 8))
    add r2, pc
.L22_7:
    adds r12, r12, #1
    str r12, [r2]
    ldrb r1, [r12]
    uxtb r3, r1
    cmp r3, #32
    beq .L22_7
.L22_8:
    uxtb r2, r1
    cmp r2, #61
    ite eq
    moveq r2, #1
    movne r2, #0
    adds r2, r12, r2
    movw r3, #:lower16:(cursor - (. + 12))
    movt r3, #:upper16:(cursor - (. + 8))
    add r3, pc
    str r2, [r3]
    uxtb r1, r1
    cmp r1, #61
    beq .L22_33
.L22_9:
    movw r0, #:lower16:(cursor - (. + 12))
    movt r0, #:upper16:(cursor - (. + 8))
    add r0, pc
    movw r1, #:lower16:(line - (. + 12))
    movt r1, #:upper16:(line - (. + 8))
    add r1, pc
    str r1, [r0]
    movs r0, #0
    mov r5, r0
.L22_10:
    movs r0, #1
    bl expression
    mov r7, r0
    movw r0, #:lower16:(cursor - (. + 12))
    movt r0, #:upper16:(cursor - (. + 8))
    add r0, pc
    ldr r3, [r0]
    ldrb r12, [r3]
    uxtb r2, r12
    cmp r2, #32
    bne .L22_12
    movw r1, #:lower16:(cursor - (. + 12))
    movt r1, #:upper16:(cursor - (. + 8))
    add r1, pc
.L22_11:
    adds r3, r3, #1
    str r3, [r1]
    ldrb r12, [r3]
    uxtb r0, r12
    cmp r0, #32
    beq .L22_11
.L22_12:
    uxtb r0, r12
    cmp r0, #0
    beq .L22_13
    movw r0, #:lower16:(problem - (. + 12))
    movt r0, #:upper16:(problem - (. + 8))
    add r0, pc
    ldr r0, [r0]
    cmp r0, #0
    bne .L22_20
    movw r0, #:lower16:(problem - (. + 12))
    movt r0, #:upper16:(problem - (. + 8))
    add r0, pc
    movw r1, #:lower16:(string.8 - (. + 12))
    movt r1, #:upper16:(string.8 - (. + 8))
    add r1, pc
    str r1, [r0]
    b .L22_20
.L22_13:
    mov r0, r5
    cmp r0, #0
    ite gt
    movgt r6, #1
    movle r6, #0
    cmp r0, #0
    ble .L22_20
    mov r5, r0
    movw r0, #:lower16:(problem - (. + 12))
    movt r0, #:upper16:(problem - (. + 8))
    add r0, pc
    ldr r0, [r0]
    cmp r0, #0
    bne .L22_20
    mov r0, r4
    mov r1, r5
    bl entry_for
    ldrb r1, [r0, #15]
    cmp r1, #0
    bne .L22_34
    movw r1, #:lower16:(variable_count - (. + 12))
    movt r1, #:upper16:(variable_count - (. + 8))
    add r1, pc
    ldr r1, [r1]
    cmp r1, #63
    beq .L22_19
    adds r1, r1, #1
    movw r2, #:lower16:(variable_count - (. + 12))
    movt r2, #:upper16:(variable_count - (. + 8))
    add r2, pc
    str r1, [r2]
    cmp r5, #20
    ite hi
    movhi r3, #1
    movls r3, #0
    subs r2, r4, r0
    adds r12, r2, #3
    cmp r12, #6
    ite hi
    movhi r1, #1
    movls r1, #0
    tst r2, #3
    ite eq
    moveq r12, #1
    movne r12, #0
    ands r1, r3, r1
    ands r1, r1, r12
    ands r1, r1, r6
    bne .L22_14
    movs r1, #0
    b .L22_17
.L22_14:
    movs r3, #0
.L22_15:
    adds r2, r3, r0
    adds r1, r3, #1
    ldrb r3, [r3, r4]
    strb r3, [r2]
    adds r2, r2, #1
    ands r2, r2, #3
    beq .L22_16
    mov r3, r1
    b .L22_15
.L22_16:
    adds r2, r1, r0
    adds r3, r1, r4
    ldr r12, [r1, r4]
    str r12, [r1, r0]
    ldr r12, [r3, #4]
    str r12, [r2, #4]
    ldr r12, [r3, #8]
    str r12, [r2, #8]
    ldr r3, [r3, #12]
    str r3, [r2, #12]
    adds r1, r1, #16
    subs r2, r5, r1
    cmp r2, #16
    bhi .L22_16
.L22_17:
    ldrb r3, [r1, r4]
    strb r3, [r1, r0]
    adds r1, r1, #1
    cmp r1, r5
    blt .L22_17
    strb r5, [r0, #15]
    mov r12, r7
.L22_18:
    str r12, [r0, #16]
    mov r7, r12
    b .L22_20
.L22_19:
    movw r0, #:lower16:(string.2 - (. + 12))
    movt r0, #:upper16:(string.2 - (. + 8))
    add r0, pc
    bl fail
.L22_20:
    movw r0, #:lower16:(line - (. + 12))
    movt r0, #:upper16:(line - (. + 8))
    add r0, pc
    ldrb r0, [r0]
    uxtb r1, r0
    cmp r1, #0
    beq .L22_22
    movw r4, #:lower16:(line - (. + 12))
    movt r4, #:upper16:(line - (. + 8))
    add r4, pc
.L22_21:
    uxtb r0, r0
    bl putchar
    adds r4, r4, #1
    ldrb r0, [r4]
    uxtb r1, r0
    cmp r1, #0
    bne .L22_21
.L22_22:
    movw r0, #:lower16:(problem - (. + 12))
    movt r0, #:upper16:(problem - (. + 8))
    add r0, pc
    ldr r0, [r0]
    cmp r0, #0
    beq .L22_25
    movw r4, #:lower16:(string.9 - (. + 12))
    movt r4, #:upper16:(string.9 - (. + 8))
    add r4, pc
    movs r0, #32
.L22_23:
    uxtb r0, r0
    bl putchar
    adds r4, r4, #1
    ldrb r0, [r4]
    uxtb r1, r0
    cmp r1, #0
    bne .L22_23
    movw r12, #:lower16:(problem - (. + 12))
    movt r12, #:upper16:(problem - (. + 8))
    add r12, pc
    ldr r4, [r12]
    ldrb r12, [r4]
    uxtb r0, r12
    cmp r0, #0
    beq .L22_28
.L22_24:
    uxtb r0, r12
    bl putchar
    adds r4, r4, #1
    ldrb r12, [r4]
    uxtb r0, r12
    cmp r0, #0
    bne .L22_24
    b .L22_28
.L22_25:
    movw r4, #:lower16:(string.10 - (. + 12))
    movt r4, #:upper16:(string.10 - (. + 8))
    add r4, pc
    movs r0, #32
.L22_26:
    uxtb r0, r0
    bl putchar
    adds r4, r4, #1
    ldrb r0, [r4]
    uxtb r1, r0
    cmp r1, #0
    bne .L22_26
    mov r0, r7
    cmp r0, #0
    blt .L22_31
    mov r0, r7
.L22_27:
    bl print_unsigned
.L22_28:
    movw r4, #:lower16:(string.11 - (. + 12))
    movt r4, #:upper16:(string.11 - (. + 8))
    add r4, pc
    movs r0, #10
.L22_29:
    uxtb r0, r0
    bl putchar
    adds r4, r4, #1
    ldrb r0, [r4]
    uxtb r12, r0
    cmp r12, #0
    bne .L22_29
    movw r0, #:lower16:(problem - (. + 12))
    movt r0, #:upper16:(problem - (. + 8))
    add r0, pc
    movs r1, #0
    str r1, [r0]
    b .L22_1
.L22_30:
    movs r0, #0
    .cfi_remember_state
    add sp, sp, #4
    .cfi_def_cfa sp, 20
    pop {r4, r5, r6, r7, pc}
    .cfi_restore_state
.L22_31:
    movs r0, #45
    bl putchar
    mov r0, r7
    negs r0, r0
    mov r7, r0
    b .L22_27
.L22_32:
    movs r4, #0
    b .L22_5
.L22_33:
    mov r5, r0
    b .L22_10
.L22_34:
    mov r12, r7
    b .L22_18
    .cfi_endproc
    .save {r4, r5, r6, r7, lr}
    .pad #4
    .fnend
.size main, . - main

.section .rodata
.type string.0, %object
.size string.0, 17
string.0:
    .ascii "division by zero"
    .byte 0
.type string.1, %object
.size string.1, 18
string.1:
    .ascii "negative exponent"
    .byte 0
.type string.2, %object
.size string.2, 19
string.2:
    .ascii "too many variables"
    .byte 0
.type string.3, %object
.size string.3, 21
string.3:
    .ascii "the line is too long"
    .byte 0
.type string.4, %object
.size string.4, 21
string.4:
    .ascii "the name is too long"
    .byte 0
.type string.5, %object
.size string.5, 26
string.5:
    .ascii "a bracket is never closed"
    .byte 0
.type string.6, %object
.size string.6, 18
string.6:
    .ascii "expected a number"
    .byte 0
.type string.7, %object
.size string.7, 17
string.7:
    .ascii "unknown variable"
    .byte 0
.type string.8, %object
.size string.8, 21
string.8:
    .ascii "expected an operator"
    .byte 0
.type string.9, %object
.size string.9, 5
string.9:
    .ascii "  ! "
    .byte 0
.type string.10, %object
.size string.10, 6
string.10:
    .ascii "  -> "
    .byte 0
.type string.11, %object
.size string.11, 2
string.11:
    .byte 10, 0

.section .data.rel.ro, "aw"
.balign 4
.type operators, %object
.size operators, 48
operators:
    .byte 43, 1, 2
    .zero 1
    .dc.a add
    .byte 45, 1, 2
    .zero 1
    .dc.a subtract
    .byte 42, 2, 3
    .zero 1
    .dc.a multiply
    .byte 47, 2, 3
    .zero 1
    .dc.a divide
    .byte 37, 2, 3
    .zero 1
    .dc.a remainder
    .byte 94, 3, 3
    .zero 1
    .dc.a power

.section .bss
.balign 4
.type problem, %object
.size problem, 4
problem:
    .zero 4
.balign 4
.type variables, %object
.size variables, 1280
variables:
    .zero 1280
.balign 4
.type variable_count, %object
.size variable_count, 4
variable_count:
    .zero 4
.balign 4
.type line, %object
.size line, 128
line:
    .zero 128
.balign 4
.type cursor, %object
.size cursor, 4
cursor:
    .zero 4

.section .note.GNU-stack, "", %progbits
