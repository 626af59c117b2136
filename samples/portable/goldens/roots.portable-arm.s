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
.type main, %function
main:
    .fnstart
    .cfi_startproc
    push {r4, r5, r6, r7, r8, r9, r10, lr}
    .cfi_def_cfa sp, 32
    .cfi_offset r4, -32
    .cfi_offset r5, -28
    .cfi_offset r6, -24
    .cfi_offset r7, -20
    .cfi_offset r8, -16
    .cfi_offset r9, -12
    .cfi_offset r10, -8
    .cfi_offset lr, -4
    sub sp, sp, #16
    .cfi_def_cfa sp, 48
    movs r4, #0
.L1_1:
    movw r12, #:lower16:(numbers - (. + 12))
    movt r12, #:upper16:(numbers - (. + 8))
    add r12, pc
    adds r7, r12, r4, lsl #3
    movw r12, #:lower16:(numbers - (. + 12))
    movt r12, #:upper16:(numbers - (. + 8))
    add r12, pc
    ldr r5, [r12, r4, lsl #3]
    ldr r6, [r7, #4]
    movs r8, #0
    mov r9, r5
    mov r10, r6
.L1_2:
    mov r0, r5
    mov r1, r6
    mov r2, r9
    mov r3, r10
    bl routine.1.f64_div
    mov r3, r1
    mov r2, r0
    mov r1, r10
    mov r0, r9
    bl routine.1.f64_add
    movs r2, #0
    movw r3, #0
    movt r3, #16352
    bl routine.1.f64_mul
    mov r9, r0
    mov r10, r1
    adds r8, r8, #1
    cmp r8, #30
    blt .L1_2
    movw r0, #:lower16:(numbers - (. + 12))
    movt r0, #:upper16:(numbers - (. + 8))
    add r0, pc
    ldr r0, [r0, r4, lsl #3]
    ldr r1, [r7, #4]
    bl sqrt
    mov r3, r0
    mov r2, r1
    mov r0, r9
    str r0, [sp, #0]
    mov r1, r10
    str r1, [sp, #4]
    mov r0, r3
    str r0, [sp, #8]
    mov r1, r2
    str r1, [sp, #12]
    movw r0, #:lower16:(string.0 - (. + 12))
    movt r0, #:upper16:(string.0 - (. + 8))
    add r0, pc
    mov r2, r5
    mov r3, r6
    bl printf
    adds r4, r4, #1
    cmp r4, #4
    blt .L1_1
    movs r0, #0
    .cfi_remember_state
    add sp, sp, #16
    .cfi_def_cfa sp, 32
    pop {r4, r5, r6, r7, r8, r9, r10, pc}
    .cfi_restore_state
    .cfi_endproc
    .save {r4, r5, r6, r7, r8, r9, r10, lr}
    .pad #16
    .fnend
.size main, . - main

.balign 4
.type routine.1.shift_right, %function
routine.1.shift_right:
    .fnstart
    .cfi_startproc
    push {r4, r5, r7, r9, lr}
    .cfi_def_cfa sp, 20
    .cfi_offset r4, -20
    .cfi_offset r5, -16
    .cfi_offset r7, -12
    .cfi_offset r9, -8
    .cfi_offset lr, -4
    cmp r2, #63
    ble .L2_1
    movs r0, #1
    movs r1, #0
    b .L2_2
.L2_1:
    mov r3, r0
    mov r12, r1
    lsr r3, r3, r2
    rsb r7, r2, #32
    lsl r7, r12, r7
    orrs r3, r3, r7
    subs r7, r2, #32
    it pl
    lsrpl r3, r12, r7
    lsr r12, r12, r2
    mov r5, r3
    mov r4, r12
    lsl r4, r4, r2
    rsb r9, r2, #32
    lsr r9, r5, r9
    orrs r4, r4, r9
    subs r9, r2, #32
    it pl
    lslpl r4, r5, r9
    lsl r5, r5, r2
    eors r0, r5, r0
    eors r1, r4, r1
    orrs r0, r0, r1
    cmp r0, #0
    ite ne
    movne r0, #1
    moveq r0, #0
    orrs r0, r0, r3
    mov r1, r12
.L2_2:
    .cfi_remember_state
    pop {r4, r5, r7, r9, pc}
    .cfi_restore_state
    .cfi_endproc
    .save {r4, r5, r7, r9, lr}
    .fnend
.size routine.1.shift_right, . - routine.1.shift_right

.balign 4
.type routine.1.round, %function
routine.1.round:
    .fnstart
    .cfi_startproc
    push {r4, r5, lr}
    .cfi_def_cfa sp, 12
    .cfi_offset r4, -12
    .cfi_offset r5, -8
    .cfi_offset lr, -4
    sub sp, sp, #4
    .cfi_def_cfa sp, 16
    mov r5, r0
    orrs r12, r2, r3
    beq .L3_9
    lsrs r12, r3, #16
    bne .L3_10
.L3_1:
    lsls r0, r3, #16
    orrs r3, r0, r2, lsr #16
    lsls r2, r2, #16
    lsrs r0, r3, #16
    mov r12, r1
    subs r12, r12, #16
    cmp r0, #0
    bne .L3_2
    mov r1, r12
    b .L3_1
.L3_2:
    cmp r3, #0
    blt .L3_11
.L3_3:
    mov r0, r2
    mov r1, r3
    adds r0, r0, r2
    adcs r1, r1, r3
    subs r12, r12, #1
    cmp r1, #0
    blt .L3_4
    mov r2, r0
    mov r3, r1
    b .L3_3
.L3_4:
    cmp r12, #1
    blt .L3_6
    mov r2, r0
    mov r3, r1
.L3_5:
    movw r0, #2047
    cmp r12, r0
    blt .L3_12
    movs r1, #0
    movw r12, #2047
    movs r0, #0
    mov r3, r0
    mov r0, #-2147483648
    mov r4, r0
    mov r0, r1
    b .L3_8
.L3_6:
    rsbs r2, r12, #1
    bl routine.1.shift_right
    mov r4, r1
    movs r12, #1
.L3_7:
    ands r2, r0, #1024
    movw r1, #3071
    tst r0, r1
    ite ne
    movne r1, #1
    moveq r1, #0
    mov r3, r0
    mov r0, r1
    cmp r2, #0
    it eq
    moveq r0, #0
.L3_8:
    movw r1, #2047
    mov r2, r5
    cmp r2, #0
    it eq
    moveq r1, #-1
    adds r1, r1, r12
    lsls r1, r1, #4
    uxth r1, r1
    lsls r1, r1, #16
    mov r2, r3
    lsrs r3, r2, #11
    mov r2, r4
    orrs r3, r3, r2, lsl #21
    adds r0, r0, r3
    adcs r1, r1, r2, lsr #11
    .cfi_remember_state
    add sp, sp, #4
    .cfi_def_cfa sp, 12
    pop {r4, r5, pc}
    .cfi_restore_state
.L3_9:
    movs r1, #1
    mov r12, r1
    b .L3_5
.L3_10:
    mov r12, r1
    b .L3_2
.L3_11:
    mov r0, r2
    mov r1, r3
    b .L3_4
.L3_12:
    mov r0, r2
    mov r4, r3
    b .L3_7
    .cfi_endproc
    .save {r4, r5, lr}
    .pad #4
    .fnend
.size routine.1.round, . - routine.1.round

.balign 4
.type routine.1.f64_add, %function
routine.1.f64_add:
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
    bics r12, r1, #-2147483648
    bics r4, r3, #-2147483648
    cmp r0, r2
    sbcs r5, r12, r4
    bhs .L4_13
    mov r8, r2
    mov r2, r1
    mov r1, r3
    mov r3, r2
    mov r2, r0
    mov r0, r8
    mov r8, r2
.L4_1:
    eors r12, r1, r3
    ubfx r7, r1, #20, #11
    lsls r2, r1, #11
    orrs r4, r2, r0, lsr #21
    lsls r2, r0, #11
    movw r0, #2047
    cmp r7, r0
    bne .L4_2
    eors r0, r4, #-2147483648
    orrs r0, r0, r2
    mov r7, #8192
    cmp r0, #0
    it eq
    moveq r7, #4096
    b .L4_4
.L4_2:
    cmp r7, #0
    bne .L4_4
    orrs r0, r2, r4
    beq .L4_14
    cmp r4, #0
    blt .L4_15
    movs r7, #1
.L4_3:
    mov r0, r2
    mov r5, r4
    adds r0, r0, r2
    adcs r5, r5, r4
    subs r7, r7, #1
    cmp r5, #0
    blt .L4_16
    mov r2, r0
    mov r4, r5
    b .L4_3
.L4_4:
    ubfx r6, r3, #20, #11
    lsls r0, r3, #11
    mov r3, r8
    orrs r5, r0, r3, lsr #21
    lsls r3, r3, #11
    movw r0, #2047
    cmp r6, r0
    bne .L4_5
    eors r0, r5, #-2147483648
    orrs r0, r0, r3
    mov r6, #8192
    cmp r0, #0
    it eq
    moveq r6, #4096
    b .L4_7
.L4_5:
    cmp r6, #0
    bne .L4_7
    orrs r0, r3, r5
    beq .L4_17
    cmp r5, #0
    blt .L4_18
    movs r6, #1
.L4_6:
    mov r0, r3
    mov r8, r5
    adds r0, r0, r3
    adcs r8, r8, r5
    subs r6, r6, #1
    cmp r8, #0
    blt .L4_19
    mov r3, r0
    mov r5, r8
    b .L4_6
.L4_7:
    cmp r7, #8192
    beq .L4_8
    cmp r6, #4096
    bne .L4_9
    cmp r12, #0
    bge .L4_9
.L4_8:
    movs r0, #0
    movw r1, #0
    movt r1, #32760
    .cfi_remember_state
    pop {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .cfi_restore_state
.L4_9:
    subs r0, r7, r6
    adds r6, r0, #1
    cmp r6, #63
    bgt .L4_20
    orrs r11, r5, #-2147483648
    mov r0, r3
    mov r5, r11
    lsr r0, r0, r6
    rsb r8, r6, #32
    lsl r8, r5, r8
    orrs r0, r0, r8
    subs r8, r6, #32
    it pl
    lsrpl r0, r5, r8
    lsr r5, r5, r6
    mov r9, r0
    mov r8, r5
    lsl r8, r8, r6
    rsb r10, r6, #32
    lsr r10, r9, r10
    orrs r8, r8, r10
    subs r10, r6, #32
    it pl
    lslpl r8, r9, r10
    lsl r9, r9, r6
    eors r3, r9, r3
    eors r6, r8, r11
    orrs r3, r3, r6
    cmp r3, #0
    ite ne
    movne r3, #1
    moveq r3, #0
    orrs r6, r3, r0
.L4_10:
    cmp r12, #0
    blt .L4_12
    orrs r0, r4, #-2147483648
    lsrs r2, r2, #1
    orrs r2, r2, r0, lsl #31
    mov r3, r5
    adds r6, r6, r2
    adcs r3, r3, r0, lsr #1
    mov r2, r6
.L4_11:
    orrs r0, r2, r3
    cmp r0, #0
    ite ne
    movne r0, #1
    moveq r0, #0
    cmp r1, #0
    it ge
    movge r0, #0
    adds r1, r7, #1
    .cfi_remember_state
    pop {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    .cfi_restore r4, r5, r6, r7, r8, r9, r10, r11, lr
    .cfi_def_cfa sp, 0
    b.w routine.1.round
    .cfi_restore_state
.L4_12:
    orrs r0, r4, #-2147483648
    lsrs r2, r2, #1
    orrs r2, r2, r0, lsl #31
    lsrs r3, r0, #1
    subs r2, r2, r6
    sbcs r3, r3, r5
    b .L4_11
.L4_13:
    mov r8, r2
    b .L4_1
.L4_14:
    movw r7, #61440
    movt r7, #65535
    b .L4_4
.L4_15:
    movs r7, #1
    b .L4_4
.L4_16:
    mov r2, r0
    mov r4, r5
    b .L4_4
.L4_17:
    movw r6, #61440
    movt r6, #65535
    b .L4_7
.L4_18:
    movs r6, #1
    b .L4_7
.L4_19:
    mov r3, r0
    mov r5, r8
    b .L4_7
.L4_20:
    movs r6, #1
    movs r5, #0
    b .L4_10
    .cfi_endproc
    .save {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    .fnend
.size routine.1.f64_add, . - routine.1.f64_add

.balign 4
.type routine.1.f64_mul, %function
routine.1.f64_mul:
    .fnstart
    .cfi_startproc
    push {r4, r5, r6, r7, r9, lr}
    .cfi_def_cfa sp, 24
    .cfi_offset r4, -24
    .cfi_offset r5, -20
    .cfi_offset r6, -16
    .cfi_offset r7, -12
    .cfi_offset r9, -8
    .cfi_offset lr, -4
    mov r5, r2
    eors r7, r1, r3
    mov r6, r3
    ubfx r3, r1, #20, #11
    lsls r12, r1, #11
    orrs r2, r12, r0, lsr #21
    lsls r1, r0, #11
    movw r12, #2047
    cmp r3, r12
    bne .L5_1
    eors r12, r2, #-2147483648
    orrs r0, r12, r1
    mov r3, #8192
    cmp r0, #0
    it eq
    moveq r3, #4096
    mov r0, r6
    b .L5_3
.L5_1:
    cmp r3, #0
    bne .L5_9
    orrs r0, r1, r2
    beq .L5_10
    cmp r2, #0
    blt .L5_11
    movs r3, #1
.L5_2:
    mov r12, r1
    mov r4, r2
    adds r12, r12, r1
    adcs r4, r4, r2
    subs r3, r3, #1
    cmp r4, #0
    blt .L5_12
    mov r1, r12
    mov r2, r4
    b .L5_2
.L5_3:
    ubfx r9, r0, #20, #11
    lsls r12, r0, #11
    mov r0, r5
    orrs r4, r12, r0, lsr #21
    lsls r12, r0, #11
    movw r0, #2047
    cmp r9, r0
    bne .L5_4
    eors r0, r4, #-2147483648
    orrs r0, r0, r12
    mov r9, #8192
    cmp r0, #0
    it eq
    moveq r9, #4096
    b .L5_6
.L5_4:
    cmp r9, #0
    bne .L5_6
    orrs r0, r12, r4
    beq .L5_13
    cmp r4, #0
    blt .L5_14
    movs r9, #1
.L5_5:
    mov r5, r12
    mov r6, r4
    adds r5, r5, r12
    adcs r6, r6, r4
    subs r9, r9, #1
    cmp r6, #0
    blt .L5_15
    mov r4, r6
    mov r12, r5
    b .L5_5
.L5_6:
    cmp r3, #8192
    beq .L5_7
    cmp r9, #8192
    beq .L5_7
    adds r5, r3, r9
    bne .L5_8
    cmn r3, #4096
    beq .L5_7
    cmn r9, #4096
    bne .L5_8
.L5_7:
    movs r0, #0
    movw r1, #0
    movt r1, #32760
    .cfi_remember_state
    pop {r4, r5, r6, r7, r9, pc}
    .cfi_restore_state
.L5_8:
    cmp r7, #0
    ite lt
    movlt r0, #1
    movge r0, #0
    orrs r3, r2, #-2147483648
    orrs r6, r4, #-2147483648
    umull r2, r4, r1, r12
    umull r7, r1, r1, r6
    adds r7, r7, r4
    adcs r1, r1, #0
    umull r12, r4, r3, r12
    adds r12, r12, r7
    adcs r4, r4, #0
    umull r6, r3, r3, r6
    adds r6, r6, r1
    adcs r3, r3, #0
    adds r6, r6, r4
    adcs r3, r3, #0
    orrs r1, r2, r12
    cmp r1, #0
    ite ne
    movne r1, #1
    moveq r1, #0
    orrs r2, r6, r1
    sub r1, r5, #1022
    .cfi_remember_state
    pop {r4, r5, r6, r7, r9, lr}
    .cfi_restore r4, r5, r6, r7, r9, lr
    .cfi_def_cfa sp, 0
    b.w routine.1.round
    .cfi_restore_state
.L5_9:
    mov r0, r6
    b .L5_3
.L5_10:
    movw r3, #61440
    movt r3, #65535
    mov r0, r6
    b .L5_3
.L5_11:
    movs r3, #1
    mov r0, r6
    b .L5_3
.L5_12:
    mov r0, r6
    mov r1, r12
    mov r2, r4
    b .L5_3
.L5_13:
    movw r9, #61440
    movt r9, #65535
    b .L5_6
.L5_14:
    movs r9, #1
    b .L5_6
.L5_15:
    mov r4, r6
    mov r12, r5
    b .L5_6
    .cfi_endproc
    .save {r4, r5, r6, r7, r9, lr}
    .fnend
.size routine.1.f64_mul, . - routine.1.f64_mul

.balign 4
.type routine.1.f64_div, %function
routine.1.f64_div:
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
    mov r4, r2
    eors r12, r1, r3
    mov r5, r3
    str r12, [sp, #0]
    ubfx r11, r1, #20, #11
    lsls r12, r1, #11
    orrs r2, r12, r0, lsr #21
    lsls r1, r0, #11
    movw r12, #2047
    cmp r11, r12
    bne .L6_1
    eors r12, r2, #-2147483648
    orrs r0, r12, r1
    mov r11, #8192
    cmp r0, #0
    it eq
    moveq r11, #4096
    mov r0, r5
    b .L6_3
.L6_1:
    cmp r11, #0
    bne .L6_12
    orrs r0, r1, r2
    beq .L6_13
    cmp r2, #0
    blt .L6_14
    movs r11, #1
.L6_2:
    mov r0, r1
    mov r3, r2
    adds r0, r0, r1
    adcs r3, r3, r2
    subs r11, r11, #1
    cmp r3, #0
    blt .L6_15
    mov r1, r0
    mov r2, r3
    b .L6_2
.L6_3:
    ubfx r3, r0, #20, #11
    lsls r12, r0, #11
    mov r0, r4
    orrs r4, r12, r0, lsr #21
    lsls r6, r0, #11
    movw r0, #2047
    cmp r3, r0
    bne .L6_4
    eors r0, r4, #-2147483648
    orrs r0, r0, r6
    mov r3, #8192
    cmp r0, #0
    it eq
    moveq r3, #4096
    b .L6_6
.L6_4:
    cmp r3, #0
    bne .L6_6
    orrs r12, r6, r4
    beq .L6_16
    cmp r4, #0
    blt .L6_17
    movs r3, #1
.L6_5:
    mov r0, r6
    mov r5, r4
    adds r0, r0, r6
    adcs r5, r5, r4
    subs r3, r3, #1
    cmp r5, #0
    blt .L6_18
    mov r4, r5
    mov r6, r0
    b .L6_5
.L6_6:
    orrs r0, r4, #-2147483648
    lsrs r12, r6, #1
    orrs r4, r12, r0, lsl #31
    lsrs r5, r0, #1
    cmp r11, #8192
    beq .L6_7
    cmp r3, #8192
    beq .L6_7
    cmp r11, r3
    bne .L6_8
    cmn r11, #4096
    beq .L6_7
    cmp r11, #4096
    bne .L6_8
.L6_7:
    movs r0, #0
    movw r1, #0
    movt r1, #32760
    .cfi_remember_state
    add sp, sp, #4
    .cfi_def_cfa sp, 36
    pop {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .cfi_restore_state
.L6_8:
    orrs r0, r2, #-2147483648
    lsrs r1, r1, #1
    orrs r6, r1, r0, lsl #31
    lsrs r8, r0, #1
    movs r0, #0
    movs r1, #0
    movs r7, #0
.L6_9:
    mov r2, r0
    mov r12, r1
    adds r2, r2, r0
    adcs r12, r12, r1
    cmp r6, r4
    sbcs r0, r8, r5
    blo .L6_10
    mov r0, r8
    subs r6, r6, r4
    sbcs r0, r0, r5
    orrs r2, r2, #1
    mov r8, r0
.L6_10:
    mov r9, r6
    mov r10, r8
    adds r9, r9, r6
    adcs r10, r10, r8
    adds r7, r7, #1
    cmp r7, #56
    bge .L6_11
    mov r0, r2
    mov r1, r12
    mov r6, r9
    mov r8, r10
    b .L6_9
.L6_11:
    ldr r1, [sp, #0]
    cmp r1, #0
    ite lt
    movlt r0, #1
    movge r0, #0
    subs r1, r11, r3
    add r1, r1, #1031
    orrs r3, r9, r10
    cmp r3, #0
    ite ne
    movne r3, #1
    moveq r3, #0
    orrs r2, r3, r2
    mov r3, r12
    .cfi_remember_state
    add sp, sp, #4
    .cfi_def_cfa sp, 36
    pop {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    .cfi_restore r4, r5, r6, r7, r8, r9, r10, r11, lr
    .cfi_def_cfa sp, 0
    b.w routine.1.round
    .cfi_restore_state
.L6_12:
    mov r0, r5
    b .L6_3
.L6_13:
    movw r11, #61440
    movt r11, #65535
    mov r0, r5
    b .L6_3
.L6_14:
    movs r11, #1
    mov r0, r5
    b .L6_3
.L6_15:
    mov r2, r3
    mov r1, r0
    mov r0, r5
    b .L6_3
.L6_16:
    movw r3, #61440
    movt r3, #65535
    b .L6_6
.L6_17:
    movs r3, #1
    b .L6_6
.L6_18:
    mov r4, r5
    mov r6, r0
    b .L6_6
    .cfi_endproc
    .save {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    .pad #4
    .fnend
.size routine.1.f64_div, . - routine.1.f64_div

.section .rodata
.balign 8
.type numbers, %object
.size numbers, 32
numbers:
    .4byte 0, 1073741824, 0, 1076101120, 0, 1070596096, 0, 1093567616
.type string.0, %object
.size string.0, 17
string.0:
    .ascii "%g: %.10f %.10f"
    .byte 10, 0

.section .note.GNU-stack, "", %progbits
