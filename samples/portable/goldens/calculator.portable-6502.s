.macpack longbranch
.globalzp capy_registers
r0 = capy_registers+0
r1 = capy_registers+2
r2 = capy_registers+4
r3 = capy_registers+6
r4 = capy_registers+8
r5 = capy_registers+10
r6 = capy_registers+12
r7 = capy_registers+14
r8 = capy_registers+16
r9 = capy_registers+18
r10 = capy_registers+20
r11 = capy_registers+22
r12 = capy_registers+24
r13 = capy_registers+26
r14 = capy_registers+28
r15 = capy_registers+30
r16 = capy_registers+32
r17 = capy_registers+34
r18 = capy_registers+36
r19 = capy_registers+38
s0 = capy_registers+40
s1 = capy_registers+42
s2 = capy_registers+44
s3 = capy_registers+46
s4 = capy_registers+48
s5 = capy_registers+50
s6 = capy_registers+52
s7 = capy_registers+54
s8 = capy_registers+56
s9 = capy_registers+58
s10 = capy_registers+60
s11 = capy_registers+62
sp = capy_registers+64
overflow = capy_registers+66
temp = capy_registers+68
.export _main : absolute

.zeropage
zero_page_start:
zero_page_size = 0
capy_registers:
    .res 72

.segment "CODE"
code_start:
_print:
    tsx
    cpx #80
    bcs *+5
    jsr make_room
    lda s0
    pha
    lda s0+1
    pha
    lda r0
    sta s0
    lda r0+1
    sta s0+1
L0_1:
    ldy #0
    lda (s0),y
    sta r0
    lda #0
    sta r0+1
    lda r0
    beq L0_2
    jsr _putchar
    inc s0
    bne L0_4
    inc s0+1
L0_4:
    jmp L0_1
L0_2:
    pla
    sta s0+1
    pla
    sta s0
    rts

_print_unsigned:
    tsx
    cpx #80
    bcs *+5
    jsr make_room
    lda s0
    pha
    lda s0+1
    pha
    lda r0
    sta s0
    lda r0+1
    sta s0+1
    lda s0
    cmp #10
    lda s0+1
    sbc #0
    bcc L1_1
    lda #10
    sta r16
    lda #0
    sta r16+1
    lda s0
    sta r14
    lda s0+1
    sta r14+1
    jsr divide16
    lda r14
    sta r0
    lda r14+1
    sta r0+1
    jsr _print_unsigned
L1_1:
    lda #10
    sta r16
    lda #0
    sta r16+1
    lda s0
    sta r14
    lda s0+1
    sta r14+1
    jsr divide16
    lda #48
    clc
    adc r18
    sta r0
    lda #0
    adc r18+1
    sta r0+1
    pla
    sta s0+1
    pla
    sta s0
    jmp _putchar

_fail:
    lda _problem
    ora _problem+1
    bne L3_1
    lda r0
    sta _problem
    lda r0+1
    sta _problem+1
L3_1:
    lda #0
    sta r0
    sta r0+1
    rts

_add:
    lda r0
    clc
    adc r1
    sta r0
    lda r0+1
    adc r1+1
    sta r0+1
    rts

_subtract:
    lda r0
    sec
    sbc r1
    sta r0
    lda r0+1
    sbc r1+1
    sta r0+1
    rts

_multiply:
    lda r0
    sta r14
    lda r0+1
    sta r14+1
    lda r1
    sta r16
    lda r1+1
    sta r16+1
    jsr multiply16
    lda r18
    sta r0
    lda r18+1
    sta r0+1
    rts

_divide:
    lda r1
    ora r1+1
    beq L7_1
    lda r0
    sta r14
    lda r0+1
    sta r14+1
    lda r1
    sta r16
    lda r1+1
    sta r16+1
    jsr divide_signed16
    lda r14
    sta r0
    lda r14+1
    sta r0+1
    rts
L7_1:
    lda #<(_31_string_0)
    sta r0
    lda #>(_31_string_0)
    sta r0+1
    jmp _fail

_remainder:
    tsx
    cpx #80
    bcs *+5
    jsr make_room
    lda s0
    pha
    lda s0+1
    pha
    lda s1
    pha
    lda s1+1
    pha
    lda r0
    sta s0
    lda r0+1
    sta s0+1
    lda r1
    sta s1
    lda r1+1
    sta s1+1
    lda s0
    sta r0
    lda s0+1
    sta r0+1
    lda s1
    sta r1
    lda s1+1
    sta r1+1
    jsr _divide
    lda s1
    sta r16
    lda s1+1
    sta r16+1
    lda r0
    sta r14
    lda r0+1
    sta r14+1
    jsr multiply16
    lda s0
    sec
    sbc r18
    sta r0
    lda s0+1
    sbc r18+1
    sta r0+1
    pla
    sta s1+1
    pla
    sta s1
    pla
    sta s0+1
    pla
    sta s0
    rts

_power:
    lda r1+1
    jmi L9_5
    lda #1
    sta r3
    lda #0
    sta r3+1
    lda r0
    sta r5
    lda r0+1
    sta r5+1
    lda r3
    sta r14
    lda r3+1
    sta r14+1
L9_1:
    lda r1
    ora r1+1
    beq L9_4
    lda r1
    and #1
    bne L9_2
    lda r14
    sta r15
    lda r14+1
    sta r15+1
    lda r5
    sta r16
    lda r5+1
    sta r16+1
    jmp L9_3
L9_2:
    lda r5
    sta r16
    lda r5+1
    sta r16+1
    jsr multiply16
    lda r18
    sta r15
    lda r18+1
    sta r15+1
    lda r5
    sta r16
    lda r5+1
    sta r16+1
L9_3:
    lda r16
    sta r14
    lda r16+1
    sta r14+1
    jsr multiply16
    lda r1+1
    cmp #128
    ror
    ror r1
    sta r1+1
    lda r18
    sta r5
    lda r18+1
    sta r5+1
    lda r15
    sta r14
    lda r15+1
    sta r14+1
    jmp L9_1
L9_4:
    lda r14
    sta r0
    lda r14+1
    sta r0+1
    rts
L9_5:
    lda #<(_32_string_1)
    sta r0
    lda #>(_32_string_1)
    sta r0+1
    jmp _fail

_find_operator:
    lda r0
    sta r9
    lda r0+1
    sta r9+1
    lda #0
    sta r4
    sta r4+1
    lda #<(_operators)
    sta r0
    lda #>(_operators)
    sta r0+1
    lda r9
    sta r12
    lda r9+1
    sta r12+1
L10_1:
    ldy #0
    lda (r0),y
    eor r12
    beq L10_2
    inc r4
    bne L10_4
    inc r4+1
L10_4:
    lda #5
    clc
    adc r0
    sta r0
    bcc L10_5
    inc r0+1
L10_5:
    lda r4
    cmp #6
    lda r4+1
    eor #128
    sbc #128
    jcc L10_1
    lda #0
    sta r0
    sta r0+1
    rts
L10_2:
    rts

_entry_for:
    lda r1
    cmp #1
    lda r1+1
    eor #128
    sbc #128
    jcc L12_7
    lda #5
    sta r2
    lda #21
    sta r2+1
    lda #0
    sta r11
    sta r11+1
L12_1:
    lda r2+1
    sta r12+1
    lda r2
    asl
    rol r12+1
    asl
    rol r12+1
    asl
    rol r12+1
    asl
    rol r12+1
    asl
    rol r12+1
    clc
    adc r2
    tax
    lda r12+1
    adc r2+1
    sta r12+1
    txa
    sta r12
    lda r0
    sta r3
    lda r0+1
    sta r3+1
    lda r11
    clc
    adc r3
    sta r13
    lda r11+1
    adc r3+1
    sta r13+1
    ldy #0
    lda (r13),y
    eor r12
    sta r2
    lda #0
    eor r12+1
    sta r2+1
    inc r11
    bne L12_9
    inc r11+1
L12_9:
    lda r11
    cmp r1
    lda r11+1
    sbc r1+1
    bvc *+4
    eor #128
    bpl L12_2
    lda r3
    sta r0
    lda r3+1
    sta r0+1
    jmp L12_1
L12_2:
    lda #63
    and r2
    sta r4
    lda #0
    and r2+1
    sta r4+1
    sta r0+1
    lda r4
    asl
    rol r0+1
    asl
    rol r0+1
    asl
    rol r0+1
    clc
    adc r4
    tax
    lda r0+1
    adc r4+1
    sta r0+1
    txa
    asl
    rol r0+1
    sta r0
    clc
    adc #<(_variables)
    sta r0
    lda r0+1
    adc #>(_variables)
    sta r0+1
    ldy #15
    lda (r0),y
    beq L12_6
    lda r1
    cmp #1
    lda r1+1
    eor #128
    sbc #128
    bcc L12_4
    lda #0
    sta r4
    sta r4+1
L12_3:
    lda r4
    clc
    adc r0
    sta r5
    lda r4+1
    adc r0+1
    sta r5+1
    lda r4
    clc
    adc r3
    sta r6
    lda r4+1
    adc r3+1
    sta r6+1
    ldy #0
    lda (r5),y
    eor (r6),y
    bne L12_5
    inc r4
    bne L12_14
    inc r4+1
L12_14:
    lda r4
    cmp r1
    lda r4+1
    sbc r1+1
    bvc *+4
    eor #128
    jmi L12_3
L12_4:
    ldy #15
    lda (r0),y
    eor r1
    bne L12_16
    lda #0
    eor r1+1
    beq L12_6
L12_16:
L12_5:
    inc r2
    bne L12_17
    inc r2+1
L12_17:
    jmp L12_2
L12_6:
    rts
L12_7:
    lda #5
    sta r2
    lda #21
    sta r2+1
    lda r0
    sta r3
    lda r0+1
    sta r3+1
    jmp L12_2

_peek:
    lda _cursor
    sta r2
    lda _cursor+1
    sta r2+1
L15_1:
    ldy #0
    lda (r2),y
    sta r0
    eor #32
    bne L15_2
    inc r2
    bne L15_4
    inc r2+1
L15_4:
    lda r2
    sta _cursor
    lda r2+1
    sta _cursor+1
    jmp L15_1
L15_2:
    rts

_take:
    tsx
    cpx #80
    bcs *+5
    jsr make_room
    lda s0
    pha
    lda s0+1
    pha
    lda r0
    sta s0
    lda r0+1
    sta s0+1
    jsr _peek
    ldx #0
    lda r0
    eor s0
    bne L16_2
    inx
L16_2:
    stx r0
    lda #0
    sta r0+1
    lda _cursor
    clc
    adc r0
    sta _cursor
    lda _cursor+1
    adc r0+1
    sta _cursor+1
    pla
    sta s0+1
    pla
    sta s0
    rts

_take_name:
    tsx
    cpx #80
    bcs *+5
    jsr make_room
    jsr _peek
    lda _cursor
    sta r3
    lda _cursor+1
    sta r3+1
    lda r3
    sta r6
    lda r3+1
    sta r6+1
L18_1:
    ldy #0
    lda (r6),y
    ora #32
    clc
    adc #159
    cmp #26
    bcs L18_2
    inc r6
    bne L18_5
    inc r6+1
L18_5:
    lda r6
    sta _cursor
    lda r6+1
    sta _cursor+1
    jmp L18_1
L18_2:
    lda r6
    sec
    sbc r3
    sta r0
    lda r6+1
    sbc r3+1
    sta r0+1
    lda r0
    cmp #16
    lda r0+1
    eor #128
    sbc #128
    bcs L18_3
    rts
L18_3:
    lda #<(_35_string_4)
    sta r0
    lda #>(_35_string_4)
    sta r0+1
    jmp _fail

_expression:
    tsx
    cpx #80
    bcs *+5
    jsr make_room
    lda s0
    pha
    lda s0+1
    pha
    lda s1
    pha
    lda s1+1
    pha
    lda s2
    pha
    lda s2+1
    pha
    lda r0
    sta s2
    lda r0+1
    sta s2+1
    lda #45
    sta r0
    jsr _take
    lda r0
    ora r0+1
    beq L20_1
    lda #3
    sta r0
    jsr _expression
    lda #0
    sec
    sbc r0
    sta s0
    lda #0
    sbc r0+1
    sta s0+1
    jmp L20_8
L20_1:
    lda #40
    sta r0
    jsr _take
    lda r0
    ora r0+1
    beq L20_2
    lda #1
    sta r0
    jsr _expression
    lda r0
    sta s0
    lda r0+1
    sta s0+1
    lda #41
    sta r0
    jsr _take
    lda r0
    ora r0+1
    jne L20_8
    jmp L20_9
L20_2:
    jsr _peek
    lda r0
    clc
    adc #208
    cmp #10
    bcs L20_4
    lda _cursor
    sta r0
    lda _cursor+1
    sta r0+1
    lda #0
    sta s0
    sta s0+1
L20_3:
    ldy #0
    lda (r0),y
    clc
    adc #208
    sta r1
    cmp #10
    jcs L20_8
    lda s0+1
    sta r2+1
    lda s0
    asl
    rol r2+1
    asl
    rol r2+1
    clc
    adc s0
    tax
    lda r2+1
    adc s0+1
    sta r2+1
    txa
    asl
    rol r2+1
    sta r2
    lda r1
    clc
    adc r2
    sta s0
    lda #0
    adc r2+1
    sta s0+1
    inc r0
    bne L20_18
    inc r0+1
L20_18:
    lda r0
    sta _cursor
    lda r0+1
    sta _cursor+1
    jmp L20_3
L20_4:
    jsr _take_name
    lda r0
    sta s0
    lda r0+1
    sta s0+1
    lda _cursor
    sec
    sbc s0
    sta r0
    lda _cursor+1
    sbc s0+1
    sta r0+1
    lda s0
    sta r1
    lda s0+1
    sta r1+1
    jsr _entry_for
    lda s0
    ora s0+1
    beq L20_6
    ldy #15
    lda (r0),y
    beq L20_5
    iny
    lda (r0),y
    sta s0
    ldy #17
    lda (r0),y
    sta s0+1
    jmp L20_8
L20_5:
    lda #<(_38_string_7)
    sta r0
    lda #>(_38_string_7)
    sta r0+1
    jmp L20_7
L20_6:
    lda #<(_37_string_6)
    sta r0
    lda #>(_37_string_6)
    sta r0+1
L20_7:
    jsr _fail
    lda r0
    sta s0
    lda r0+1
    sta s0+1
L20_8:
    jsr _peek
    jsr _find_operator
    jmp L20_10
L20_9:
    lda #<(_36_string_5)
    sta r0
    lda #>(_36_string_5)
    sta r0+1
    jsr _fail
    jmp L20_8
L20_10:
    lda r0
    ora r0+1
    beq L20_11
    ldy #1
    lda (r0),y
    cmp s2
    bcc L20_11
    inc _cursor
    bne L20_23
    inc _cursor+1
L20_23:
    ldy #3
    lda (r0),y
    sta s1
    iny
    lda (r0),y
    sta s1+1
    ldy #2
    lda (r0),y
    sta r0
    jsr _expression
    lda r0
    sta r1
    lda r0+1
    sta r1+1
    lda s0
    sta r0
    lda s0+1
    sta r0+1
    jsr call_s1
    lda r0
    sta s0
    lda r0+1
    sta s0+1
    jmp L20_8
L20_11:
    lda s0
    sta r0
    lda s0+1
    sta r0+1
    pla
    sta s2+1
    pla
    sta s2
    pla
    sta s1+1
    pla
    sta s1
    pla
    sta s0+1
    pla
    sta s0
    rts

_main:
    tsx
    cpx #80
    bcs *+5
    jsr make_room
    lda s0
    pha
    lda s0+1
    pha
    lda s1
    pha
    lda s1+1
    pha
    lda s2
    pha
    lda s2+1
    pha
L22_1:
    jsr _getchar
    lda #0
    sta s0
    sta s0+1
L22_2:
    lda r0
    eor #10
    bne L22_20
    lda r0+1
    beq L22_5
L22_20:
    lda r0
    eor #255
    bne L22_21
    lda r0+1
    eor #255
    beq L22_5
L22_21:
    lda s0
    eor #127
    bne L22_22
    lda s0+1
    beq L22_3
L22_22:
    lda #<(_line)
    clc
    adc s0
    sta r12
    lda #>(_line)
    adc s0+1
    sta r12+1
    lda r0
    ldy #0
    sta (r12),y
    inc s0
    bne L22_23
    inc s0+1
L22_23:
    jmp L22_4
L22_3:
    lda #<(_34_string_3)
    sta r0
    lda #>(_34_string_3)
    sta r0+1
    jsr _fail
L22_4:
    jsr _getchar
    jmp L22_2
L22_5:
    lda #<(_line)
    clc
    adc s0
    sta r1
    lda #>(_line)
    adc s0+1
    sta r1+1
    lda #0
    ldy #0
    sta (r1),y
    lda #<(_line)
    sta _cursor
    lda #>(_line)
    sta _cursor+1
    lda s0
    cmp #1
    lda s0+1
    eor #128
    sbc #128
    bcs L22_6
    lda r0
    eor #255
    bne L22_25
    lda r0+1
    eor #255
    jeq L22_17
L22_25:
L22_6:
    jsr _take_name
    lda r0
    sta s0
    lda r0+1
    sta s0+1
    lda _cursor
    sec
    sbc s0
    sta s2
    lda _cursor+1
    sbc s0+1
    sta s2+1
    lda s0
    ora s0+1
    jne L22_18
L22_7:
    lda #<(_line)
    sta _cursor
    lda #>(_line)
    sta _cursor+1
    lda #0
    sta s0
    sta s0+1
L22_8:
    lda #1
    sta r0
    jsr _expression
    lda r0
    sta s1
    lda r0+1
    sta s1+1
    jsr _peek
    lda r0
    jne L22_12
    lda s0
    cmp #1
    lda s0+1
    eor #128
    sbc #128
    jcc L22_13
    lda _problem
    ora _problem+1
    jne L22_13
    lda s2
    sta r0
    lda s2+1
    sta r0+1
    lda s0
    sta r1
    lda s0+1
    sta r1+1
    jsr _entry_for
    ldy #15
    lda (r0),y
    bne L22_10
    lda _variable_count
    sta r2
    lda _variable_count+1
    sta r2+1
    lda r2
    eor #63
    bne L22_31
    lda r2+1
    beq L22_11
L22_31:
    lda #1
    clc
    adc r2
    sta _variable_count
    lda #0
    adc r2+1
    sta _variable_count+1
    lda #0
    sta r9
    sta r9+1
L22_9:
    lda r9
    clc
    adc r0
    sta r10
    lda r9+1
    adc r0+1
    sta r10+1
    lda r9
    clc
    adc s2
    sta r11
    lda r9+1
    adc s2+1
    sta r11+1
    ldy #0
    lda (r11),y
    sta (r10),y
    inc r9
    bne L22_32
    inc r9+1
L22_32:
    lda r9
    cmp s0
    lda r9+1
    sbc s0+1
    bvc *+4
    eor #128
    jmi L22_9
    lda s0
    ldy #15
    sta (r0),y
L22_10:
    lda s1
    ldy #16
    sta (r0),y
    lda s1+1
    iny
    sta (r0),y
    jmp L22_13
L22_11:
    lda #<(_33_string_2)
    sta r0
    lda #>(_33_string_2)
    sta r0+1
    jsr _fail
    jmp L22_13
L22_12:
    lda #<(_39_string_8)
    sta r0
    lda #>(_39_string_8)
    sta r0+1
    jsr _fail
L22_13:
    lda #<(_line)
    sta r0
    lda #>(_line)
    sta r0+1
    jsr _print
    lda _problem
    ora _problem+1
    beq L22_14
    lda #<(_40_string_9)
    sta r0
    lda #>(_40_string_9)
    sta r0+1
    jsr _print
    lda _problem
    sta r0
    lda _problem+1
    sta r0+1
    jsr _print
    jmp L22_16
L22_14:
    lda #<(_41_string_10)
    sta r0
    lda #>(_41_string_10)
    sta r0+1
    jsr _print
    lda s1+1
    bmi L22_19
L22_15:
    lda s1
    sta r0
    lda s1+1
    sta r0+1
    jsr _print_unsigned
L22_16:
    lda #<(_42_string_11)
    sta r0
    lda #>(_42_string_11)
    sta r0+1
    jsr _print
    lda #0
    sta _problem
    sta _problem+1
    jmp L22_1
L22_17:
    lda #0
    sta r0
    sta r0+1
    pla
    sta s2+1
    pla
    sta s2
    pla
    sta s1+1
    pla
    sta s1
    pla
    sta s0+1
    pla
    sta s0
    rts
L22_18:
    lda #61
    sta r0
    jsr _take
    lda r0
    ora r0+1
    jne L22_8
    jmp L22_7
L22_19:
    lda #45
    sta r0
    lda #0
    sta r0+1
    jsr _putchar
    lda #0
    sec
    sbc s1
    sta s1
    lda #0
    sbc s1+1
    sta s1+1
    jmp L22_15


.segment "BSS"
_problem:
    .res 2
.segment "RODATA"
_operators:
    .byte 43, 1, 2
    .addr _add
    .byte 45, 1, 2
    .addr _subtract
    .byte 42, 2, 3
    .addr _multiply
    .byte 47, 2, 3
    .addr _divide
    .byte 37, 2, 3
    .addr _remainder
    .byte 94, 3, 3
    .addr _power
.segment "BSS"
_variables:
    .res 1152
_variable_count:
    .res 2
_line:
    .res 128
_cursor:
    .res 2
.segment "RODATA"
_31_string_0:
    .byte "division by zero"
    .byte 0
_32_string_1:
    .byte "negative exponent"
    .byte 0
_33_string_2:
    .byte "too many variables"
    .byte 0
_34_string_3:
    .byte "the line is too long"
    .byte 0
_35_string_4:
    .byte "the name is too long"
    .byte 0
_36_string_5:
    .byte "a bracket is never closed"
    .byte 0
_37_string_6:
    .byte "expected a number"
    .byte 0
_38_string_7:
    .byte "unknown variable"
    .byte 0
_39_string_8:
    .byte "expected an operator"
    .byte 0
_40_string_9:
    .byte "  ! "
    .byte 0
_41_string_10:
    .byte "  -> "
    .byte 0
_42_string_11:
    .byte 10, 0
data_size = 1507

.segment "CODE"
make_room:
    pla
    sta temp
    pla
    sta temp+1
    ldy #0
@out:
    pla
    sta (overflow),y
    iny
    tsx
    cpx #82
    bcc @out
    tya
    sta (overflow),y
    sec
    adc overflow
    sta overflow
    bcc :+
    inc overflow+1
:   lda #>(@back-1)
    pha
    lda #<(@back-1)
    pha
    lda temp+1
    pha
    lda temp
    pha
    rts
@back:
    dec overflow+1
    ldy #255
    lda (overflow),y
    tay
    eor #255
    clc
    adc overflow
    sta overflow
    bcc @in
    inc overflow+1
@in:
    dey
    lda (overflow),y
    pha
    tya
    bne @in
    rts

call_s1:
    jmp (s1)

multiply16:
    lda r14
    sta temp
    lda #0
    beq @first
@add:
    clc
    adc temp
@double:
    asl temp
@first:
    lsr r16+1
    bcs @add
    bne @double
    tax
    ldy #0
    beq @low
@add_low:
    tya
    clc
    adc r14
    tay
    txa
    adc r14+1
    tax
@double_low:
    asl r14
    rol r14+1
@low:
    lsr r16
    bcs @add_low
    bne @double_low
    sty r18
    stx r18+1
    rts

divide_signed16:
    lda r14+1
    sta temp
    ldx #0
    jsr negate16
    lda r16+1
    sta temp+1
    ldx #4
    jsr negate16
    jsr divide16
    lda temp
    eor temp+1
    ldx #0
    jsr negate16
    lda temp
    ldx #8
    jmp negate16

divide16:
    lda r16+1
    bne @wide
    sta r18+1
    ldx #1
    jsr divide_byte
    dex
    jsr divide_byte
    sta r18
    rts
@wide:
    lda r14+1
    sta r18
    lda #0
    sta r14+1
    sta r18+1
    ldx #8
    asl r14
@bit:
    rol r18
    rol r18+1
    lda r18
    sec
    sbc r16
    tay
    lda r18+1
    sbc r16+1
    bcc @next
    sty r18
    sta r18+1
@next:
    rol r14
    dex
    bne @bit
    rts

divide_byte:
    tay
    bne @long
    ldy r14,x
    cpy r16
    bcs @long
    sta r14,x
    tya
    rts
@long:
    ldy #8
    asl r14,x
@bit:
    rol
    bcs @fits
    cmp r16
    bcc @next
@fits:
    sbc r16
    sec
@next:
    rol r14,x
    dey
    bne @bit
    rts

negate16:
    asl
    bcc @done
    .repeat 2, n
    lda #0
    sbc r14+n,x
    sta r14+n,x
    .endrepeat
@done:
    rts

_putchar:
    lda sp
    sec
    sbc #4
    sta sp
    bcs :+
    dec sp+1
:   ldy #0
    lda #r0
    sta (sp),y
    tya
    tax
    iny
    sta (sp),y
    ldy #3
    sta (sp),y
    dey
    lda #1
    sta (sp),y
    lda #1
    jsr $FFF7
    stx r0+1
    stx r1
    stx r1+1
    rts

_getchar:
    lda sp
    sec
    sbc #4
    sta sp
    bcs :+
    dec sp+1
:   ldy #0
    lda #r0
    sta (sp),y
    tya
    tax
    iny
    sta (sp),y
    ldy #3
    sta (sp),y
    dey
    lda #0
    sta (sp),y
    lda #1
    jsr $FFF6
    ldx #0
    cmp #1
    beq :+
    dex
    stx r0
:   stx r0+1
    stx r1
    stx r1+1
    rts

.export __EXEHDR__ : absolute = 1
.import __MAIN_START__, __MAIN_SIZE__, __STACKSIZE__, __BSS_RUN__, __BSS_SIZE__
.pushseg
.segment "STARTUP" ; which the linker misses if no file names it
.segment "EXEHDR"
    .byte "sim65", 2, 0, sp
    .addr __MAIN_START__, start
.popseg
start:
    cld
    ldx #0
    txa
:   sta 0,x
    inx
    bne :-
    dex
    txs
.ifdef zero_page_image
    ldx #zero_page_size
:   lda zero_page_image-1,x
    dex
    sta zero_page_start,x
    bne :-
.endif
    lda #<(__MAIN_START__ + __MAIN_SIZE__ + __STACKSIZE__)
    sta sp
    lda #>(__MAIN_START__ + __MAIN_SIZE__ + __STACKSIZE__)
    sta sp+1
    lda #<__BSS_RUN__
    sta overflow
    lda #>__BSS_RUN__
    sta overflow+1
    lda #0
    tay
    ldx #>__BSS_SIZE__
    beq @rest
@pages:
    sta (overflow),y
    iny
    bne @pages
    inc overflow+1
    dex
    bne @pages
@rest:
    cpy #<__BSS_SIZE__
    beq @cleared
    sta (overflow),y
    iny
    bne @rest
@cleared:
    lda #<(__BSS_RUN__ + __BSS_SIZE__)
    sta overflow
    lda #>(__BSS_RUN__ + __BSS_SIZE__)
    sta overflow+1
    lda #r1
    jsr $FFF8
    sta r0
    stx r0+1
    jsr _main
    lda r0
    jmp $FFF9
program_size = * - code_start + data_size
program_room = 62960
.if program_size > program_room
    .error .sprintf("the program takes %d bytes, and beside its stack there is room for %d", program_size, program_room)
.endif
