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

_append:
    ldy #0
    lda (r0),y
    sta r2
    iny
    lda (r0),y
    sta r2+1
    eor #128
    cmp #144
    bcs L3_1
    lda r0
    clc
    adc r2
    sta r6
    lda r0+1
    adc r2+1
    sta r6+1
    lda r1
    ldy #2
    sta (r6),y
    lda #1
    ldy #0
    clc
    adc (r0),y
    tax
    lda #0
    ldy #1
    adc (r0),y
    sta (r0),y
    txa
    ldy #0
    sta (r0),y
L3_1:
    rts

_checksum:
    ldy #0
    lda (r0),y
    sta r16
    iny
    lda (r0),y
    sta r16+1
    lda r0
    sta r2
    lda r0+1
    sta r2+1
    lda r16
    cmp #1
    lda r16+1
    eor #128
    sbc #128
    jcc L4_5
    lda #0
    sta r0
    sta r0+1
    lda #0
    sta r1
    sta r1+1
L4_1:
    lda r1
    clc
    adc r2
    sta r12
    lda r1+1
    adc r2+1
    sta r12+1
    lda r0+1
    ldy #2
    eor (r12),y
    sta r0+1
    lda #0
    sta r3
    sta r3+1
L4_2:
    lda r0
    and #0
    sta r4
    lda r0+1
    and #128
    sta r4+1
    lda r4
    ora r4+1
    beq L4_3
    lda r0
    asl
    eor #33
    sta r0
    lda r0+1
    rol
    eor #16
    sta r0+1
    jmp L4_4
L4_3:
    lda r0
    asl
    sta r0
    lda r0+1
    rol
    sta r0+1
L4_4:
    inc r3
    bne L4_8
    inc r3+1
L4_8:
    lda r3
    cmp #8
    lda r3+1
    eor #128
    sbc #128
    jcc L4_2
    inc r1
    bne L4_10
    inc r1+1
L4_10:
    lda r1
    cmp r16
    lda r1+1
    sbc r16+1
    bvc *+4
    eor #128
    jmi L4_1
    rts
L4_5:
    lda #0
    sta r0
    sta r0+1
    rts

_put_bits:
    lda r1
    clc
    adc #255
    sta r2
    lda r1+1
    adc #255
    sta r2+1
    bpl L5_1
    rts
L5_1:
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
    sta s1
    lda r0+1
    sta s1+1
    lda r2
    sta s0
    lda r2+1
    sta s0+1
L5_2:
    lda _position
    and #7
    jeq L5_4
L5_3:
    lda _packed
    clc
    adc #<(_packed)
    sta r0
    lda _packed+1
    adc #>(_packed)
    sta r0+1
    lda s1
    sta r19
    lda s1+1
    sta r19+1
    ldx s0
    beq L5_9
L5_8:
    lsr
    ror r19
    dex
    bne L5_8
    sta r19+1
L5_9:
    lda #1
    and r19
    sta r2
    lda _position
    sta r1
    lda _position+1
    sta r1+1
    lda #7
    and r1
    sta r3
    lda #0
    and r1+1
    sta r3+1
    lda #7
    sec
    sbc r3
    sta r3
    lda r2
    ldx r3
    beq L5_11
L5_10:
    asl
    dex
    bne L5_10
    sta r2
L5_11:
    ldy #1
    lda (r0),y
    ora r2
    sta (r0),y
    lda #1
    clc
    adc r1
    sta _position
    lda #0
    adc r1+1
    sta _position+1
    lda s0
    bne L5_12
    dec s0+1
L5_12:
    dec s0
    lda s0+1
    jpl L5_2
    pla
    sta s1+1
    pla
    sta s1
    pla
    sta s0+1
    pla
    sta s0
    rts
L5_4:
    lda #<(_packed)
    sta r0
    lda #>(_packed)
    sta r0+1
    lda #0
    sta r1
    jsr _append
    jmp L5_3

_get_bits:
    lda r0
    cmp #1
    lda r0+1
    eor #128
    sbc #128
    jcc L6_3
    lda r0
    sta r3
    lda r0+1
    sta r3+1
    lda _position
    sta r16
    lda _position+1
    sta r16+1
    lda #0
    sta r0
    sta r0+1
    lda #0
    sta r19
    sta r19+1
L6_1:
    lda r16
    sta r12
    lda r16+1
    lsr
    ror r12
    lsr
    ror r12
    lsr
    ror r12
    sta r12+1
    lda r12
    clc
    adc #<(_packed)
    sta r14
    lda r12+1
    adc #>(_packed)
    sta r14+1
    ldy #2
    lda (r14),y
    sta r1
    lda #7
    and r16
    sta r17
    lda #0
    and r16+1
    sta r17+1
    lda #7
    sec
    sbc r17
    sta r2
    lda r1
    ldx r2
    beq L6_7
L6_6:
    lsr
    dex
    bne L6_6
    sta r1
L6_7:
    lda r1
    and #1
    sta r1
    lda r0
    asl
    ora r1
    sta r0
    lda r0+1
    rol
    sta r0+1
    inc r16
    bne L6_8
    inc r16+1
L6_8:
    lda r16
    sta _position
    lda r16+1
    sta _position+1
    inc r19
    bne L6_9
    inc r19+1
L6_9:
    lda r3
    sta r1
    lda r3+1
    sta r1+1
    lda r19
    cmp r1
    lda r19+1
    sbc r1+1
    bvc *+4
    eor #128
    bpl L6_2
    lda r1
    sta r3
    lda r1+1
    sta r3+1
    jmp L6_1
L6_2:
    rts
L6_3:
    lda #0
    sta r0
    sta r0+1
    rts

_clear_tree:
    lda #0
    sta r4
    sta r4+1
L9_1:
    lda r4+1
    sta r5+1
    lda r4
    asl
    rol r5+1
    asl
    rol r5+1
    asl
    rol r5+1
    sta r5
    clc
    adc #<(_nodes)
    sta r6
    lda r5+1
    adc #>(_nodes)
    sta r6+1
    lda #0
    ldy #0
    sta (r6),y
    lda #0
    iny
    sta (r6),y
    lda #255
    ldy #2
    sta (r6),y
    lda #255
    iny
    sta (r6),y
    inc r4
    bne L9_3
    inc r4+1
L9_3:
    lda r4+1
    eor #128
    cmp #130
    jcc L9_1
    bne L9_4
    lda r4
    cmp #66
    jcc L9_1
L9_4:
    lda #33
    sta _node_count
    lda #1
    sta _node_count+1
    rts

_lightest_orphan:
    lda _node_count
    sta r11
    lda _node_count+1
    sta r11+1
    lda r11
    cmp #1
    lda r11+1
    eor #128
    sbc #128
    jcc L10_3
    lda #255
    sta r0
    sta r0+1
    lda #0
    sta r15
    sta r15+1
L10_1:
    lda r15+1
    sta r12+1
    lda r15
    asl
    rol r12+1
    asl
    rol r12+1
    asl
    rol r12+1
    sta r12
    clc
    adc #<(_nodes)
    sta r13
    lda r12+1
    adc #>(_nodes)
    sta r13+1
    ldy #0
    lda (r13),y
    sta r17
    iny
    lda (r13),y
    sta r17+1
    lda r17
    cmp #1
    lda r17+1
    eor #128
    sbc #128
    bcc L10_2
    ldy #2
    lda (r13),y
    eor #255
    bne L10_2
    ldy #3
    lda (r13),y
    eor #255
    bne L10_2
    lda r0
    eor #255
    bne L10_9
    lda r0+1
    eor #255
    beq L10_4
L10_9:
    lda r0+1
    sta r1+1
    lda r0
    asl
    rol r1+1
    asl
    rol r1+1
    asl
    rol r1+1
    sta r1
    clc
    adc #<(_nodes)
    sta r1
    lda r1+1
    adc #>(_nodes)
    sta r1+1
    lda r17
    ldy #0
    cmp (r1),y
    lda r17+1
    iny
    sbc (r1),y
    bvc *+4
    eor #128
    bpl L10_2
    lda r15
    sta r0
    lda r15+1
    sta r0+1
L10_2:
    inc r15
    bne L10_12
    inc r15+1
L10_12:
    lda r15
    cmp r11
    lda r15+1
    sbc r11+1
    bvc *+4
    eor #128
    jmi L10_1
    rts
L10_3:
    lda #255
    sta r0
    sta r0+1
    rts
L10_4:
    lda r15
    sta r0
    lda r15+1
    sta r0+1
    jmp L10_2

_put_tree:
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
L12_1:
    ldx #0
    lda s0
    cmp #33
    lda s0+1
    eor #128
    sbc #129
    bcs L12_4
    inx
L12_4:
    stx r0
    lda #0
    sta r0+1
    lda #1
    sta r1
    lda #0
    sta r1+1
    jsr _put_bits
    lda s0
    cmp #33
    lda s0+1
    eor #128
    sbc #129
    bcc L12_2
    lda s0+1
    sta r10+1
    lda s0
    asl
    rol r10+1
    asl
    rol r10+1
    asl
    rol r10+1
    sta r10
    clc
    adc #<(_nodes)
    sta s0
    lda r10+1
    adc #>(_nodes)
    sta s0+1
    ldy #4
    lda (s0),y
    sta r0
    iny
    lda (s0),y
    sta r0+1
    jsr _put_tree
    ldy #6
    lda (s0),y
    tax
    iny
    lda (s0),y
    sta s0+1
    stx s0
    jmp L12_1
L12_2:
    lda #9
    sta r1
    lda #0
    sta r1+1
    lda s0
    sta r0
    lda s0+1
    sta r0+1
    pla
    sta s0+1
    pla
    sta s0
    jmp _put_bits

_get_tree:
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
    lda s3
    pha
    lda s3+1
    pha
    lda #1
    sta r0
    lda #0
    sta r0+1
    jsr _get_bits
    lda r0
    ora r0+1
    jne L13_2
    lda _node_count
    sta s3
    lda _node_count+1
    sta s3+1
    lda #1
    clc
    adc s3
    sta _node_count
    lda #0
    adc s3+1
    sta _node_count+1
    lda s3+1
    sta r9+1
    lda s3
    asl
    rol r9+1
    asl
    rol r9+1
    asl
    rol r9+1
    sta r9
    clc
    adc #<(_nodes)
    sta s2
    lda r9+1
    adc #>(_nodes)
    sta s2+1
    lda #0
    sta s0
    sta s0+1
L13_1:
    lda s0
    asl
    sta s1
    lda s0+1
    rol
    sta s1+1
    jsr _get_tree
    lda s1
    clc
    adc s2
    sta r17
    lda s1+1
    adc s2+1
    sta r17+1
    lda r0
    ldy #4
    sta (r17),y
    lda r0+1
    iny
    sta (r17),y
    inc s0
    bne L13_5
    inc s0+1
L13_5:
    lda s0
    cmp #2
    lda s0+1
    eor #128
    sbc #128
    jcc L13_1
    lda s3
    sta r0
    lda s3+1
    sta r0+1
    pla
    sta s3+1
    pla
    sta s3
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
L13_2:
    lda #9
    sta r0
    lda #0
    sta r0+1
    pla
    sta s3+1
    pla
    sta s3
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
    jmp _get_bits

_put_code:
    lda r0+1
    sta r1+1
    lda r0
    asl
    rol r1+1
    asl
    rol r1+1
    asl
    rol r1+1
    sta r1
    clc
    adc #<(_nodes)
    sta r3
    lda r1+1
    adc #>(_nodes)
    sta r3+1
    ldy #2
    lda (r3),y
    sta r5
    iny
    lda (r3),y
    sta r5+1
    lda r5
    eor #255
    bne L14_1
    lda r5+1
    eor #255
    bne L14_1
    rts
L14_1:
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
    sta s1
    lda r0+1
    sta s1+1
    lda r5
    sta s0
    lda r5+1
    sta s0+1
    lda s0
    sta r0
    lda s0+1
    sta r0+1
    jsr _put_code
    lda s0+1
    sta r12+1
    lda s0
    asl
    rol r12+1
    asl
    rol r12+1
    asl
    rol r12+1
    sta r12
    clc
    adc #<(_nodes)
    sta r15
    lda r12+1
    adc #>(_nodes)
    sta r15+1
    ldx #0
    ldy #6
    lda (r15),y
    eor s1
    bne L14_5
    ldy #7
    lda (r15),y
    eor s1+1
L14_5:
    bne L14_6
    inx
L14_6:
    stx r0
    lda #0
    sta r0+1
    lda #1
    sta r1
    lda #0
    sta r1+1
    pla
    sta s1+1
    pla
    sta s1
    pla
    sta s0+1
    pla
    sta s0
    jmp _put_bits

_describe:
    tsx
    cpx #80
    bcs *+5
    jsr make_room
    lda s0
    pha
    lda s0+1
    pha
    lda sp
    clc
    adc #254
    sta sp
    lda sp+1
    adc #255
    sta sp+1
    lda r1
    sta s0
    lda r1+1
    sta s0+1
    jsr _print
    ldy #0
    lda (s0),y
    sta r0
    iny
    lda (s0),y
    sta r0+1
    bmi L17_2
    lda r0
    ldy #0
    sta (sp),y
    lda r0+1
    ldy #1
    sta (sp),y
L17_1:
    jsr _print_unsigned
    lda #<(_28_string_0)
    sta r0
    lda #>(_28_string_0)
    sta r0+1
    jsr _print
    lda s0
    sta r0
    lda s0+1
    sta r0+1
    jsr _checksum
    jsr _print_unsigned
    lda #<(_29_string_1)
    sta r0
    lda #>(_29_string_1)
    sta r0+1
    lda sp
    clc
    adc #2
    sta sp
    lda sp+1
    adc #0
    sta sp+1
    pla
    sta s0+1
    pla
    sta s0
    jmp _print
L17_2:
    lda r0
    ldy #0
    sta (sp),y
    lda r0+1
    iny
    sta (sp),y
    lda #45
    sta r0
    lda #0
    sta r0+1
    jsr _putchar
    ldy #0
    lda (sp),y
    sta r0
    iny
    lda (sp),y
    sta r0+1
    lda #0
    sec
    sbc r0
    sta r0
    lda #0
    sbc r0+1
    sta r0+1
    jmp L17_1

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
    lda #0
    sta s0
    sta s0+1
L18_1:
    jsr _getchar
    lda r0
    eor #255
    bne L18_23
    lda r0+1
    eor #255
    beq L18_2
L18_23:
    lda r0
    sta r1
    lda r0+1
    sta r1+1
    lda #<(_original)
    sta r0
    lda #>(_original)
    sta r0+1
    jsr _append
    inc s0
    bne L18_24
    inc s0+1
L18_24:
    lda s0+1
    eor #128
    cmp #136
    jcc L18_1
L18_2:
    lda _original
    sta r1
    lda _original+1
    sta r1+1
    lda #0
    sta r0
    sta r0+1
    lda #0
    sta r2
    sta r2+1
L18_3:
    lda r2
    cmp r1
    lda r2+1
    sbc r1+1
    bvc *+4
    eor #128
    jpl L18_9
    lda r0+1
    sta r3+1
    lda r0
    asl
    rol r3+1
    asl
    rol r3+1
    sta r3
    clc
    adc #<(_tokens)
    sta r3
    lda r3+1
    adc #>(_tokens)
    sta r3+1
    lda #<(_original)
    clc
    adc r2
    sta r4
    lda #>(_original)
    adc r2+1
    sta r4+1
    ldy #2
    lda (r4),y
    ldy #0
    sta (r3),y
    lda #0
    iny
    sta (r3),y
    lda #1
    sta r4
    lda #0
    sta r4+1
    lda #1
    sta r5
    lda #0
    sta r5+1
L18_4:
    lda r2
    cmp r5
    lda r2+1
    sbc r5+1
    bvc *+4
    eor #128
    jmi L18_8
    lda r2
    sec
    sbc r5
    sta r6
    lda r2+1
    sbc r5+1
    sta r6+1
    lda r6
    clc
    adc #<(_original)
    sta r7
    lda r6+1
    adc #>(_original)
    sta r7+1
    lda #0
    sta r6
    sta r6+1
L18_5:
    lda r6
    cmp #34
    lda r6+1
    eor #128
    sbc #128
    bcs L18_6
    lda r6
    clc
    adc r2
    sta r8
    lda r6+1
    adc r2+1
    sta r8+1
    lda r8
    cmp r1
    lda r8+1
    sbc r1+1
    bvc *+4
    eor #128
    bpl L18_6
    lda r6
    clc
    adc r7
    sta r9
    lda r6+1
    adc r7+1
    sta r9+1
    lda #<(_original)
    clc
    adc r8
    sta r8
    lda #>(_original)
    adc r8+1
    sta r8+1
    ldy #2
    lda (r9),y
    eor (r8),y
    bne L18_6
    inc r6
    bne L18_32
    inc r6+1
L18_32:
    jmp L18_5
L18_6:
    lda r6
    cmp #3
    lda r6+1
    eor #128
    sbc #128
    bcc L18_7
    lda r4
    cmp r6
    lda r4+1
    sbc r6+1
    bvc *+4
    eor #128
    bpl L18_7
    lda #254
    clc
    adc r6
    ldy #0
    sta (r3),y
    lda #0
    adc r6+1
    ldy #1
    sta (r3),y
    lda r5
    iny
    sta (r3),y
    lda r5+1
    ldy #3
    sta (r3),y
    lda r6
    sta r4
    lda r6+1
    sta r4+1
L18_7:
    inc r5
    bne L18_35
    inc r5+1
L18_35:
    lda r5+1
    eor #128
    cmp #132
    jcc L18_4
L18_8:
    lda r2
    clc
    adc r4
    sta r2
    lda r2+1
    adc r4+1
    sta r2+1
    inc r0
    bne L18_37
    inc r0+1
L18_37:
    jmp L18_3
L18_9:
    lda r0+1
    sta r18+1
    lda r0
    asl
    rol r18+1
    asl
    rol r18+1
    sta r18
    clc
    adc #<(_tokens)
    sta r1
    lda r18+1
    adc #>(_tokens)
    sta r1+1
    lda #0
    ldy #0
    sta (r1),y
    lda #1
    iny
    sta (r1),y
    lda #1
    clc
    adc r0
    sta s2
    lda #0
    adc r0+1
    sta s2+1
    jsr _clear_tree
    lda s2
    cmp #1
    lda s2+1
    eor #128
    sbc #128
    bcc L18_11
    lda #0
    sta r0
    sta r0+1
L18_10:
    lda r0+1
    sta r1+1
    lda r0
    asl
    rol r1+1
    asl
    rol r1+1
    sta r1
    clc
    adc #<(_tokens)
    sta r1
    lda r1+1
    adc #>(_tokens)
    sta r1+1
    ldy #1
    lda (r1),y
    tax
    ldy #0
    lda (r1),y
    stx r1+1
    asl
    rol r1+1
    asl
    rol r1+1
    asl
    rol r1+1
    sta r1
    clc
    adc #<(_nodes)
    sta r1
    lda r1+1
    adc #>(_nodes)
    sta r1+1
    lda #1
    ldy #0
    clc
    adc (r1),y
    tax
    lda #0
    ldy #1
    adc (r1),y
    sta (r1),y
    txa
    ldy #0
    sta (r1),y
    inc r0
    bne L18_43
    inc r0+1
L18_43:
    lda r0
    cmp s2
    lda r0+1
    sbc s2+1
    bvc *+4
    eor #128
    jmi L18_10
L18_11:
    jsr _lightest_orphan
    lda r0
    sta s0
    lda r0+1
    sta s0+1
    sta r0+1
    lda s0
    asl
    rol r0+1
    asl
    rol r0+1
    asl
    rol r0+1
    sta r0
    clc
    adc #<(_nodes)
    sta s1
    lda r0+1
    adc #>(_nodes)
    sta s1+1
    lda _node_count
    tax
    lda _node_count+1
    ldy #3
    sta (s1),y
    txa
    ldy #2
    sta (s1),y
    jsr _lightest_orphan
    lda r0
    eor #255
    bne L18_46
    lda r0+1
    eor #255
    jeq L18_12
L18_46:
    lda r0+1
    sta r18+1
    lda r0
    asl
    rol r18+1
    asl
    rol r18+1
    asl
    rol r18+1
    sta r18
    clc
    adc #<(_nodes)
    sta r2
    lda r18+1
    adc #>(_nodes)
    sta r2+1
    lda _node_count
    sta r1
    lda _node_count+1
    sta r1+1
    lda r1
    ldy #2
    sta (r2),y
    lda r1+1
    iny
    sta (r2),y
    lda r1+1
    sta r3+1
    lda r1
    asl
    rol r3+1
    asl
    rol r3+1
    asl
    rol r3+1
    sta r3
    clc
    adc #<(_nodes)
    sta r3
    lda r3+1
    adc #>(_nodes)
    sta r3+1
    ldy #0
    lda (s1),y
    clc
    adc (r2),y
    tax
    ldy #1
    lda (s1),y
    adc (r2),y
    sta (r3),y
    txa
    ldy #0
    sta (r3),y
    lda s0
    ldy #4
    sta (r3),y
    lda s0+1
    iny
    sta (r3),y
    lda r0
    ldy #6
    sta (r3),y
    lda r0+1
    iny
    sta (r3),y
    lda #1
    clc
    adc r1
    sta _node_count
    lda #0
    adc r1+1
    sta _node_count+1
    jmp L18_11
L18_12:
    lda #255
    ldy #2
    sta (s1),y
    lda #255
    iny
    sta (s1),y
    lda s0
    sta r0
    lda s0+1
    sta r0+1
    jsr _put_tree
    lda s2
    cmp #1
    lda s2+1
    eor #128
    sbc #128
    bcc L18_15
    lda #0
    sta s0
    sta s0+1
L18_13:
    lda s0+1
    sta r10+1
    lda s0
    asl
    rol r10+1
    asl
    rol r10+1
    sta r10
    clc
    adc #<(_tokens)
    sta s1
    lda r10+1
    adc #>(_tokens)
    sta s1+1
    ldy #0
    lda (s1),y
    sta r0
    iny
    lda (s1),y
    sta r0+1
    jsr _put_code
    lda #0
    ldy #0
    cmp (s1),y
    lda #1
    iny
    sbc (s1),y
    jcc L18_22
L18_14:
    inc s0
    bne L18_52
    inc s0+1
L18_52:
    lda s0
    cmp s2
    lda s0+1
    sbc s2+1
    bvc *+4
    eor #128
    jmi L18_13
L18_15:
    lda #0
    sta _position
    sta _position+1
    jsr _clear_tree
    jsr _get_tree
    lda r0
    sta s2
    lda r0+1
    sta s2+1
L18_16:
    lda s2
    sta s1
    lda s2+1
    sta s1+1
L18_17:
    lda s1
    cmp #33
    lda s1+1
    eor #128
    sbc #129
    bcc L18_18
    lda s1+1
    sta r0+1
    lda s1
    asl
    rol r0+1
    asl
    rol r0+1
    asl
    rol r0+1
    sta r0
    clc
    adc #<(_nodes)
    sta s0
    lda r0+1
    adc #>(_nodes)
    sta s0+1
    lda #1
    sta r0
    lda #0
    sta r0+1
    jsr _get_bits
    lda r0
    asl
    sta r0
    lda r0+1
    rol
    sta r0+1
    lda s0
    clc
    adc r0
    sta r0
    lda s0+1
    adc r0+1
    sta r0+1
    ldy #4
    lda (r0),y
    sta s1
    iny
    lda (r0),y
    sta s1+1
    jmp L18_17
L18_18:
    lda s1
    bne L18_56
    lda s1+1
    eor #1
    jeq L18_21
L18_56:
    lda s1+1
    eor #128
    cmp #129
    bcs L18_19
    lda #<(_restored)
    sta r0
    lda #>(_restored)
    sta r0+1
    lda s1
    sta r1
    lda s1+1
    sta r1+1
    jsr _append
    jmp L18_16
L18_19:
    lda _restored
    sta s0
    lda _restored+1
    sta s0+1
    lda #10
    sta r0
    lda #0
    sta r0+1
    jsr _get_bits
    lda s0
    sec
    sbc r0
    sta s0
    lda s0+1
    sbc r0+1
    sta s0+1
    lda s0
    clc
    adc s1
    sta r9
    lda s0+1
    adc s1+1
    sta r9+1
    lda r9
    clc
    adc #2
    sta s1
    lda r9+1
    adc #255
    sta s1+1
    lda s0
    cmp s1
    lda s0+1
    sbc s1+1
    bvc *+4
    eor #128
    jpl L18_16
L18_20:
    lda #<(_restored)
    clc
    adc s0
    sta r15
    lda #>(_restored)
    adc s0+1
    sta r15+1
    ldy #2
    lda (r15),y
    sta r1
    lda #<(_restored)
    sta r0
    lda #>(_restored)
    sta r0+1
    jsr _append
    inc s0
    bne L18_60
    inc s0+1
L18_60:
    lda s0
    cmp s1
    lda s0+1
    sbc s1+1
    bvc *+4
    eor #128
    jmi L18_20
    jmp L18_16
L18_21:
    lda #<(_30_string_2)
    sta r0
    lda #>(_30_string_2)
    sta r0+1
    lda #<(_original)
    sta r1
    lda #>(_original)
    sta r1+1
    jsr _describe
    lda #<(_31_string_3)
    sta r0
    lda #>(_31_string_3)
    sta r0+1
    lda #<(_packed)
    sta r1
    lda #>(_packed)
    sta r1+1
    jsr _describe
    lda #<(_32_string_4)
    sta r0
    lda #>(_32_string_4)
    sta r0+1
    lda #<(_restored)
    sta r1
    lda #>(_restored)
    sta r1+1
    jsr _describe
    lda #<(_original)
    sta r0
    lda #>(_original)
    sta r0+1
    jsr _checksum
    lda r0
    sta s0
    lda r0+1
    sta s0+1
    lda #<(_restored)
    sta r0
    lda #>(_restored)
    sta r0+1
    jsr _checksum
    ldx #0
    lda s0
    eor r0
    bne L18_62
    lda s0+1
    eor r0+1
L18_62:
    beq L18_63
    inx
L18_63:
    stx r0
    lda #0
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
L18_22:
    ldy #2
    lda (s1),y
    sta r0
    iny
    lda (s1),y
    sta r0+1
    lda #10
    sta r1
    lda #0
    sta r1+1
    jsr _put_bits
    jmp L18_14


.segment "BSS"
_original:
    .res 4098
_packed:
    .res 4098
_restored:
    .res 4098
_position:
    .res 2
_tokens:
    .res 16388
_nodes:
    .res 4624
_node_count:
    .res 2
.segment "RODATA"
_28_string_0:
    .byte " bytes, CRC "
    .byte 0
_29_string_1:
    .byte 10, 0
_30_string_2:
    .byte "original: "
    .byte 0
_31_string_3:
    .byte "packed:   "
    .byte 0
_32_string_4:
    .byte "restored: "
    .byte 0
data_size = 33358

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
program_room = 62958
.if program_size > program_room
    .error .sprintf("the program takes %d bytes, and beside its stack there is room for %d", program_size, program_room)
.endif
