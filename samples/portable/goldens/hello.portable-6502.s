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

_main:
    tsx
    cpx #80
    bcs *+5
    jsr make_room
    lda s0
    pha
    lda s0+1
    pha
    lda #<(_6_string_0)
    sta s0
    lda #>(_6_string_0)
    sta s0+1
L3_1:
    ldy #0
    lda (s0),y
    sta r0
    lda #0
    sta r0+1
    lda r0
    beq L3_2
    jsr _putchar
    inc s0
    bne L3_4
    inc s0+1
L3_4:
    jmp L3_1
L3_2:
    lda #0
    sta r0
    sta r0+1
    pla
    sta s0+1
    pla
    sta s0
    rts


.segment "RODATA"
_6_string_0:
    .byte "Hello, world!"
    .byte 10, 0
data_size = 15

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
