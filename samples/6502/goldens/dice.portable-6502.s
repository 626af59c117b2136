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
.export _seed : absolute
.export _main : absolute

.zeropage
zero_page_start:
_seed:
    .res 2
_rolls:
    .res 1
zero_page_size = 3
capy_registers:
    .res 72

.segment "CODE"
code_start:
_die:
    tsx
    cpx #80
    bcs *+5
    jsr make_room
    lda _seed
    sta r1
    lda _seed+1
    sta r1+1
    sta r3+1
    lda r1
    asl
    rol r3+1
    asl
    rol r3+1
    asl
    rol r3+1
    asl
    rol r3+1
    asl
    rol r3+1
    asl
    rol r3+1
    asl
    rol r3+1
    sta r3
    eor r1
    sta r5
    lda r3+1
    eor r1+1
    sta r5+1
    lsr
    eor r5
    sta r7
    lda #0
    eor r5+1
    sta r7+1
    lda #0
    eor r7
    sta _seed
    lda r7
    eor r7+1
    sta _seed+1
    inc _rolls
    lda _seed
    sta r14
    lda _seed+1
    sta r14+1
    lda #6
    sta r16
    lda #0
    sta r16+1
    jsr divide16
    ldx r18
    inx
    stx r0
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
    lda #0
    sta s0
    sta s0+1
L1_1:
    jsr _die
    lda r0
    sta s1
    lda r0+1
    sta s1+1
    jsr _die
    lda s1
    clc
    adc r0
    tax
    lda s1
    clc
    adc r0
    tay
    lda _counts,y
    clc
    adc #1
    sta _counts,x
    inc s0
    bne L1_11
    inc s0+1
L1_11:
    lda s0+1
    eor #128
    cmp #130
    jcc L1_1
    bne L1_12
    lda s0
    cmp #208
    jcc L1_1
L1_12:
    lda #2
    sta s2
L1_2:
    lda s2
    cmp #10
    jcs L1_7
    lda #32
    sta r0
    lda #0
    sta r0+1
L1_3:
    jsr _putchar
    lda s2
    sta r14
    lda #0
    sta r14+1
    lda #10
    sta r16
    lda #0
    sta r16+1
    jsr divide16
    lda #48
    clc
    adc r18
    sta r0
    lda #0
    adc #0
    sta r0+1
    jsr _putchar
    lda #32
    sta r0
    lda #0
    sta r0+1
    jsr _putchar
    ldy s2
    lda _counts,y
    lsr
    lsr
    sta s1
    lda #0
    cmp s1
    bcs L1_5
    lda #0
    sta s0
L1_4:
    lda #35
    sta r0
    lda #0
    sta r0+1
    jsr _putchar
    inc s0
    lda s0
    cmp s1
    jcc L1_4
L1_5:
    lda #10
    sta r0
    lda #0
    sta r0+1
    jsr _putchar
    inc s2
    lda s2
    cmp #13
    jcc L1_2
    lda #255
    cmp #<(_seed)
    lda #0
    sbc #>(_seed)
    bcc L1_8
    lda #255
    cmp #<(_rolls)
    lda #0
    sbc #>(_rolls)
    bcc L1_9
    lda _rolls
    eor #160
    beq L1_10
    lda #1
    sta r0
    lda #0
    sta r0+1
L1_6:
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
L1_7:
    lda #49
    sta r0
    lda #0
    sta r0+1
    jmp L1_3
L1_8:
    lda #1
    sta r0
    lda #0
    sta r0+1
    jmp L1_6
L1_9:
    lda #1
    sta r0
    lda #0
    sta r0+1
    jmp L1_6
L1_10:
    lda #0
    sta r0
    sta r0+1
    jmp L1_6


.segment "RODATA"
zero_page_image:
    .word 44257
    .res 1
.segment "BSS"
_counts:
    .res 13
data_size = 16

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
program_room = 62960
.if program_size > program_room
    .error .sprintf("the program takes %d bytes, and beside its stack there is room for %d", program_size, program_room)
.endif
