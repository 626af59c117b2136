.syntax unified
.cpu cortex-m3
.thumb
.cfi_sections .debug_frame
.eabi_attribute 24, 1
.eabi_attribute 25, 1
.globl main

.section .text
.balign 4
.type print_number, %function
print_number:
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
    cmp r0, #10
    sbcs r2, r1, #0
    blo .L1_5
    mov r4, r0
    mov r5, r1
    movs r12, #0
    str r12, [sp, #0]
    movs r2, #10
    movs r3, #0
    bl routine.9.divide_64
    cmp r0, #10
    sbcs r12, r1, #0
    blo .L1_6
    mov r6, r0
    mov r7, r1
    movs r0, #0
    str r0, [sp, #0]
    movs r2, #10
    movs r3, #0
    mov r0, r6
    bl routine.9.divide_64
    cmp r0, #10
    sbcs r2, r1, #0
    blo .L1_7
    mov r8, r0
    mov r9, r1
    movs r0, #0
    str r0, [sp, #0]
    movs r2, #10
    movs r3, #0
    mov r0, r8
    bl routine.9.divide_64
    cmp r0, #10
    sbcs r2, r1, #0
    blo .L1_8
    mov r10, r0
    mov r11, r1
    movs r0, #0
    str r0, [sp, #0]
    movs r2, #10
    movs r3, #0
    mov r0, r10
    bl routine.9.divide_64
    bl print_number
.L1_1:
    movs r0, #1
    str r0, [sp, #0]
    movs r2, #10
    movs r3, #0
    mov r0, r10
    mov r1, r11
    bl routine.9.divide_64
    adds r0, r0, #48
    bl putchar
.L1_2:
    movs r1, #1
    str r1, [sp, #0]
    movs r2, #10
    movs r3, #0
    mov r0, r8
    mov r1, r9
    bl routine.9.divide_64
    adds r0, r0, #48
    bl putchar
.L1_3:
    movs r0, #1
    str r0, [sp, #0]
    movs r2, #10
    movs r3, #0
    mov r0, r6
    mov r1, r7
    bl routine.9.divide_64
    adds r0, r0, #48
    bl putchar
.L1_4:
    movs r0, #1
    str r0, [sp, #0]
    movs r2, #10
    movs r3, #0
    mov r0, r4
    mov r1, r5
    bl routine.9.divide_64
    adds r0, r0, #48
    .cfi_remember_state
    add sp, sp, #4
    .cfi_def_cfa sp, 36
    pop {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    .cfi_restore r4, r5, r6, r7, r8, r9, r10, r11, lr
    .cfi_def_cfa sp, 0
    b.w putchar
    .cfi_restore_state
.L1_5:
    mov r4, r0
    mov r5, r1
    b .L1_4
.L1_6:
    mov r6, r0
    mov r7, r1
    b .L1_3
.L1_7:
    mov r8, r0
    mov r9, r1
    b .L1_2
.L1_8:
    mov r10, r0
    mov r11, r1
    b .L1_1
    .cfi_endproc
.size print_number, . - print_number

.balign 4
.type sleep, %function
sleep:
    .cfi_startproc
    push {lr}
    .cfi_def_cfa sp, 4
    .cfi_offset lr, -4
    sub sp, sp, #4
    .cfi_def_cfa sp, 8
    movw r1, #:lower16:ticks
    movt r1, #:upper16:ticks
    ldr r12, [r1]
.L2_1:
    movw r1, #:lower16:ticks
    movt r1, #:upper16:ticks
    ldr r1, [r1]
    subs r1, r1, r12
    cmp r1, r0
    it hs
    bhs .L2_2
    wfi
    b .L2_1
.L2_2:
    .cfi_remember_state
    add sp, sp, #4
    .cfi_def_cfa sp, 4
    pop {pc}
    .cfi_restore_state
    .cfi_endproc
.size sleep, . - sleep

.balign 4
.type main, %function
main:
    .cfi_startproc
    push {r4, r5, lr}
    .cfi_def_cfa sp, 12
    .cfi_offset r4, -12
    .cfi_offset r5, -8
    .cfi_offset lr, -4
    sub sp, sp, #4
    .cfi_def_cfa sp, 16
    movs r4, #1
.L3_1:
    movs r0, #10
    bl sleep
    movw r12, #:lower16:balance
    movt r12, #:upper16:balance
    ldr r0, [r12]
    movw r12, #:lower16:balance
    movt r12, #:upper16:balance
    ldr r1, [r12, #4]
    movs r2, #0
    movw r3, #0
    movt r3, #16372
    bl routine.1.f64_mul
    movw r2, #:lower16:balance
    movt r2, #:upper16:balance
    str r0, [r2]
    movw r0, #:lower16:balance
    movt r0, #:upper16:balance
    str r1, [r0, #4]
    movw r5, #:lower16:string.0
    movt r5, #:upper16:string.0
    movs r0, #66
.L3_2:
    uxtb r0, r0
    bl putchar
    adds r5, r5, #1
    ldrb r0, [r5]
    uxtb r1, r0
    cmp r1, #0
    bne .L3_2
    asrs r1, r4, #31
    mov r0, r4
    bl print_number
    movw r5, #:lower16:string.1
    movt r5, #:upper16:string.1
    movs r0, #58
.L3_3:
    uxtb r0, r0
    bl putchar
    adds r5, r5, #1
    ldrb r0, [r5]
    uxtb r1, r0
    cmp r1, #0
    bne .L3_3
    movw r12, #:lower16:balance
    movt r12, #:upper16:balance
    ldr r0, [r12]
    movw r12, #:lower16:balance
    movt r12, #:upper16:balance
    ldr r1, [r12, #4]
    movs r2, #0
    movw r3, #52581
    movt r3, #16845
    bl routine.1.f64_mul
    bl routine.3.f64_to_64
    bl print_number
    movw r5, #:lower16:string.2
    movt r5, #:upper16:string.2
    movs r0, #10
.L3_4:
    uxtb r0, r0
    bl putchar
    adds r5, r5, #1
    ldrb r0, [r5]
    uxtb r1, r0
    cmp r1, #0
    bne .L3_4
    adds r4, r4, #1
    cmp r4, #4
    blt .L3_1
    movs r0, #0
    .cfi_remember_state
    add sp, sp, #4
    .cfi_def_cfa sp, 12
    pop {r4, r5, pc}
    .cfi_restore_state
    .cfi_endproc
.size main, . - main

.balign 4
.type routine.9.divide_64, %function
routine.9.divide_64:
    .cfi_startproc
    push {r4, r5, r6, r7, r8, lr}
    .cfi_def_cfa sp, 24
    .cfi_offset r4, -24
    .cfi_offset r5, -20
    .cfi_offset r6, -16
    .cfi_offset r7, -12
    .cfi_offset r8, -8
    .cfi_offset lr, -4
    ldr r12, [sp, #24]
    movs r4, #0
    cmp r1, r2
    sbcs r5, r4, r3
    blo .L6_7
    udiv r4, r1, r2
    mov r8, r4
    mls r1, r4, r2, r1
.L6_1:
    orrs r4, r1, r3
    bne .L6_2
    udiv r1, r0, r2
    mls r1, r1, r2, r0
    udiv r0, r0, r2
    movs r4, #0
    b .L6_5
.L6_2:
    movs r6, #0
    movs r5, #0
.L6_3:
    mov r7, r1
    mov r4, r6
    adds r7, r7, r1
    adcs r4, r4, r6
    cmp r0, #0
    ite lt
    movlt r1, #1
    movge r1, #0
    orrs r1, r7, r1
    adds r0, r0, r0
    cmp r1, r2
    sbcs r6, r4, r3
    blo .L6_4
    mov r6, r4
    subs r1, r1, r2
    sbcs r6, r6, r3
    orrs r0, r0, #1
    mov r4, r6
.L6_4:
    adds r5, r5, #1
    cmp r5, #32
    bge .L6_5
    mov r6, r4
    b .L6_3
.L6_5:
    cmp r12, #0
    bne .L6_8
    mov r1, r8
.L6_6:
    .cfi_remember_state
    pop {r4, r5, r6, r7, r8, pc}
    .cfi_restore_state
.L6_7:
    movs r4, #0
    mov r8, r4
    b .L6_1
.L6_8:
    mov r8, r4
    mov r0, r1
    mov r1, r4
    b .L6_6
    .cfi_endproc
.size routine.9.divide_64, . - routine.9.divide_64

.balign 4
.type routine.1.shift_right, %function
routine.1.shift_right:
    .cfi_startproc
    push {r4, r5, r7, r9, lr}
    .cfi_def_cfa sp, 20
    .cfi_offset r4, -20
    .cfi_offset r5, -16
    .cfi_offset r7, -12
    .cfi_offset r9, -8
    .cfi_offset lr, -4
    cmp r2, #63
    ble .L8_1
    movs r0, #1
    movs r1, #0
    b .L8_2
.L8_1:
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
.L8_2:
    .cfi_remember_state
    pop {r4, r5, r7, r9, pc}
    .cfi_restore_state
    .cfi_endproc
.size routine.1.shift_right, . - routine.1.shift_right

.balign 4
.type routine.1.round, %function
routine.1.round:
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
    beq .L9_9
    lsrs r12, r3, #16
    bne .L9_10
.L9_1:
    lsls r0, r3, #16
    orrs r3, r0, r2, lsr #16
    lsls r2, r2, #16
    lsrs r0, r3, #16
    mov r12, r1
    subs r12, r12, #16
    cmp r0, #0
    bne .L9_2
    mov r1, r12
    b .L9_1
.L9_2:
    cmp r3, #0
    blt .L9_11
.L9_3:
    mov r0, r2
    mov r1, r3
    adds r0, r0, r2
    adcs r1, r1, r3
    subs r12, r12, #1
    cmp r1, #0
    blt .L9_4
    mov r2, r0
    mov r3, r1
    b .L9_3
.L9_4:
    cmp r12, #1
    blt .L9_6
    mov r2, r0
    mov r3, r1
.L9_5:
    movw r0, #2047
    cmp r12, r0
    blt .L9_12
    movs r1, #0
    movw r12, #2047
    movs r0, #0
    mov r3, r0
    mov r0, #-2147483648
    mov r4, r0
    mov r0, r1
    b .L9_8
.L9_6:
    rsbs r2, r12, #1
    bl routine.1.shift_right
    mov r4, r1
    movs r12, #1
.L9_7:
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
.L9_8:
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
.L9_9:
    movs r1, #1
    mov r12, r1
    b .L9_5
.L9_10:
    mov r12, r1
    b .L9_2
.L9_11:
    mov r0, r2
    mov r1, r3
    b .L9_4
.L9_12:
    mov r0, r2
    mov r4, r3
    b .L9_7
    .cfi_endproc
.size routine.1.round, . - routine.1.round

.balign 4
.type routine.1.f64_mul, %function
routine.1.f64_mul:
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
    bne .L11_1
    eors r12, r2, #-2147483648
    orrs r0, r12, r1
    mov r3, #8192
    cmp r0, #0
    it eq
    moveq r3, #4096
    mov r0, r6
    b .L11_3
.L11_1:
    cmp r3, #0
    bne .L11_9
    orrs r0, r1, r2
    beq .L11_10
    cmp r2, #0
    blt .L11_11
    movs r3, #1
.L11_2:
    mov r12, r1
    mov r4, r2
    adds r12, r12, r1
    adcs r4, r4, r2
    subs r3, r3, #1
    cmp r4, #0
    blt .L11_12
    mov r1, r12
    mov r2, r4
    b .L11_2
.L11_3:
    ubfx r9, r0, #20, #11
    lsls r12, r0, #11
    mov r0, r5
    orrs r4, r12, r0, lsr #21
    lsls r12, r0, #11
    movw r0, #2047
    cmp r9, r0
    bne .L11_4
    eors r0, r4, #-2147483648
    orrs r0, r0, r12
    mov r9, #8192
    cmp r0, #0
    it eq
    moveq r9, #4096
    b .L11_6
.L11_4:
    cmp r9, #0
    bne .L11_6
    orrs r0, r12, r4
    beq .L11_13
    cmp r4, #0
    blt .L11_14
    movs r9, #1
.L11_5:
    mov r5, r12
    mov r6, r4
    adds r5, r5, r12
    adcs r6, r6, r4
    subs r9, r9, #1
    cmp r6, #0
    blt .L11_15
    mov r4, r6
    mov r12, r5
    b .L11_5
.L11_6:
    cmp r3, #8192
    beq .L11_7
    cmp r9, #8192
    beq .L11_7
    adds r5, r3, r9
    bne .L11_8
    cmn r3, #4096
    beq .L11_7
    cmn r9, #4096
    bne .L11_8
.L11_7:
    movs r0, #0
    movw r1, #0
    movt r1, #32760
    .cfi_remember_state
    pop {r4, r5, r6, r7, r9, pc}
    .cfi_restore_state
.L11_8:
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
.L11_9:
    mov r0, r6
    b .L11_3
.L11_10:
    movw r3, #61440
    movt r3, #65535
    mov r0, r6
    b .L11_3
.L11_11:
    movs r3, #1
    mov r0, r6
    b .L11_3
.L11_12:
    mov r0, r6
    mov r1, r12
    mov r2, r4
    b .L11_3
.L11_13:
    movw r9, #61440
    movt r9, #65535
    b .L11_6
.L11_14:
    movs r9, #1
    b .L11_6
.L11_15:
    mov r4, r6
    mov r12, r5
    b .L11_6
    .cfi_endproc
.size routine.1.f64_mul, . - routine.1.f64_mul

.balign 4
.type routine.3.f64_to_64, %function
routine.3.f64_to_64:
    .cfi_startproc
    push {r4, lr}
    .cfi_def_cfa sp, 8
    .cfi_offset r4, -8
    .cfi_offset lr, -4
    ubfx r2, r1, #20, #11
    sub r12, r2, #1023
    lsls r2, r1, #11
    mov r4, r1
    orrs r1, r2, r0, lsr #21
    lsls r0, r0, #11
    cmp r12, #0
    blt .L19_3
    orrs r1, r1, #-2147483648
    mvns r2, r12
    ands r2, r2, #63
    lsr r0, r0, r2
    rsb r3, r2, #32
    lsl r3, r1, r3
    orrs r0, r0, r3
    subs r3, r2, #32
    it pl
    lsrpl r0, r1, r3
    lsr r1, r1, r2
    mov r2, r4
    cmp r2, #0
    blt .L19_2
.L19_1:
    .cfi_remember_state
    pop {r4, pc}
    .cfi_restore_state
.L19_2:
    mov r2, r1
    negs r0, r0
    sbc r2, r2, r2, lsl #1
    mov r1, r2
    b .L19_1
.L19_3:
    movs r0, #0
    movs r1, #0
    b .L19_1
    .cfi_endproc
.size routine.3.f64_to_64, . - routine.3.f64_to_64

.section .rodata
.type string.0, %object
.size string.0, 6
string.0:
    .ascii "Beat "
    .byte 0
.type string.1, %object
.size string.1, 3
string.1:
    .ascii ": "
    .byte 0
.type string.2, %object
.size string.2, 2
string.2:
    .byte 10, 0

.section .data
.balign 8
.type balance, %object
.size balance, 8
balance:
    .4byte 0, 1083129856

.section .note.GNU-stack, "", %progbits
