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

_print_number:
    tsx
    cpx #80
    bcs *+5
    jsr make_room
    lda sp
    clc
    adc #254
    sta sp
    lda sp+1
    adc #255
    sta sp+1
    lda r0+1
    bmi L2_2
L2_1:
    lda sp
    clc
    adc #2
    sta sp
    lda sp+1
    adc #0
    sta sp+1
    jmp _print_unsigned
L2_2:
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
    jmp L2_1

_count:
    lda r1
    eor r0
    bne L3_1
    lda r1+1
    eor r0+1
    bne L3_1
    lda #1
    sta r0
    lda #0
    sta r0+1
    rts
L3_1:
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
    lda s4
    pha
    lda s4+1
    pha
    lda s5
    pha
    lda s5+1
    pha
    lda r0
    sta s2
    lda r0+1
    sta s2+1
    lda r3
    sta s3
    lda r3+1
    sta s3+1
    lda r2
    sta s4
    lda r2+1
    sta s4+1
    lda r1
    sta s5
    lda r1+1
    sta s5+1
    lda s5
    ora s4
    ora s3
    eor #255
    and s2
    sta s0
    lda s5+1
    ora s4+1
    ora s3+1
    eor #255
    and s2+1
    sta s0+1
    lda #0
    sta s1
    sta s1+1
L3_2:
    lda s0
    ora s0+1
    beq L3_3
    lda #0
    sec
    sbc s0
    and s0
    sta r16
    lda #0
    sbc s0+1
    and s0+1
    sta r16+1
    lda s0
    eor r16
    sta s0
    lda s0+1
    eor r16+1
    sta s0+1
    lda r16
    ora s5
    sta r1
    lda r16+1
    ora s5+1
    sta r1+1
    lda r16
    ora s4
    asl
    sta r2
    lda r16+1
    ora s4+1
    rol
    sta r2+1
    lda r16
    ora s3
    sta r0
    lda r16+1
    ora s3+1
    sta r0+1
    lda r0
    sta r3
    lda r0+1
    lsr
    ror r3
    sta r3+1
    lda s2
    sta r0
    lda s2+1
    sta r0+1
    jsr _count
    lda s1
    clc
    adc r0
    sta s1
    lda s1+1
    adc r0+1
    sta s1+1
    jmp L3_2
L3_3:
    lda s1
    sta r0
    lda s1+1
    sta r0+1
    pla
    sta s5+1
    pla
    sta s5
    pla
    sta s4+1
    pla
    sta s4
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

_main:
    tsx
    cpx #80
    bcs *+5
    jsr make_room
    lda s0
    pha
    lda s0+1
    pha
    lda #4
    sta s0
    lda #0
    sta s0+1
L4_1:
    lda s0
    sta r0
    lda s0+1
    sta r0+1
    jsr _print_number
    lda #<(_7_string_0)
    sta r0
    lda #>(_7_string_0)
    sta r0+1
    jsr _print
    lda #1
    sta r9
    lda #0
    sta r9+1
    lda r9
    ldx s0
    beq L4_3
L4_2:
    asl
    rol r9+1
    dex
    bne L4_2
    sta r9
L4_3:
    lda r9
    clc
    adc #255
    sta r0
    lda r9+1
    adc #255
    sta r0+1
    lda #0
    sta r1
    sta r1+1
    lda #0
    sta r2
    sta r2+1
    lda #0
    sta r3
    sta r3+1
    jsr _count
    jsr _print_number
    lda #<(_8_string_1)
    sta r0
    lda #>(_8_string_1)
    sta r0+1
    jsr _print
    inc s0
    bne L4_5
    inc s0+1
L4_5:
    lda s0
    cmp #10
    lda s0+1
    eor #128
    sbc #128
    jcc L4_1
    lda #0
    sta r0
    sta r0+1
    pla
    sta s0+1
    pla
    sta s0
    rts


.segment "RODATA"
_7_string_0:
    .byte " queens: "
    .byte 0
_8_string_1:
    .byte 10, 0
data_size = 12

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
