; Each part writes text, which the test compares.
bits 64
.format bin

.enum Colour
    red
    green = 5, blue
.endenum
db '0' + Colour.red, '0' + Colour.green, '0' + Colour.blue, ' '

.set step = 0
.rep 4
    db '0' + step
    .set step = (step || 0) * step * 2 + !step * 2
.endrep

.ifconst LEVEL == 1
    .error "not this arm"
    .include "missing.inc"
.elif LEVEL == 2 && !defined(MISSING)
    db ' b '
.else
    .const LEVEL = 9
.endif
.ifdef NAME
    db NAME, ' '
.endif
.ifndef NAME
    db 'no'
.endif

.include_once "once.inc"
.include_once "once.inc"

.rep 2, row
    .rep row + 2, column
        db ' ', '0' + row, '0' + column
    .endrep
.endrep
.rep 0
    db 'never'
.endrep
db ' '
.embed "blob"

.struct Inner
    c byte
    n dword
.endstruct

.struct Outer
    c  byte
    in Inner
    s  word
    q  qword
.endstruct Outer

.struct Named
    tag  byte
    text dword
    last word
.endstruct
.instance Named, last = 'B', text = "xyz", tag = 'A'

.assert Outer.in.n == 8, "a struct inside is aligned as its widest field is"
db ' ', '0' + Outer.q / 10, '0' + Outer.q % 10, ' ', '0' + Outer_size / 8
