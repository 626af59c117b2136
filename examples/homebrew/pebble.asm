; Pebble's instructions and memory, for customasm.
;
; An instruction is four fields of four bits: the operation, and the registers d, a and b. If b is 15, the next word
; stands in for that register. r0 is always zero.

#subruledef register
{
    r0 => 0x0
    r1 => 0x1
    r2 => 0x2
    r3 => 0x3
    r4 => 0x4
    r5 => 0x5
    r6 => 0x6
    r7 => 0x7
    r8 => 0x8
    r9 => 0x9
    r10 => 0xa
    r11 => 0xb
    r12 => 0xc
    lr => 0xd
    sp => 0xe
}

#subruledef operand
{
    {b: register} => b
    #{number} => 0xf @ number`16
}

#ruledef
{
    add {d: register}, {a: register}, {b: operand} => 0x0 @ d @ a @ b
    sub {d: register}, {a: register}, {b: operand} => 0x1 @ d @ a @ b
    and {d: register}, {a: register}, {b: operand} => 0x2 @ d @ a @ b
    or  {d: register}, {a: register}, {b: operand} => 0x3 @ d @ a @ b
    xor {d: register}, {a: register}, {b: operand} => 0x4 @ d @ a @ b
    shl {d: register}, {a: register}, {b: operand} => 0x5 @ d @ a @ b
    shr {d: register}, {a: register}, {b: operand} => 0x6 @ d @ a @ b
    sar {d: register}, {a: register}, {b: operand} => 0x7 @ d @ a @ b
    ltu {d: register}, {a: register}, {b: operand} => 0x8 @ d @ a @ b  ; d = a < b, unsigned
    lt  {d: register}, {a: register}, {b: operand} => 0x9 @ d @ a @ b  ; the same, signed
    ld  {d: register}, {a: register}, {b: operand} => 0xa @ d @ a @ b  ; d = the word at a + b
    st  {d: register}, {a: register}, {b: operand} => 0xb @ d @ a @ b  ; the word at a + b = d
    beq {d: register}, {a: register}, {b: operand} => 0xc @ d @ a @ b  ; jumps to b if d == a
    bne {d: register}, {a: register}, {b: operand} => 0xd @ d @ a @ b
    jal {d: register}, {b: operand}                => 0xe @ d @ 0x0 @ b  ; jumps to b, and d = the next address
}

; Memory is 65,536 words. A label in the first half counts bytes, as Capy does. The stack has that half's last 4 KiB.
#bankdef data { bits = 8,  addr = 2,      size = 0xeffe, outp = 16 }
#bankdef code { bits = 16, addr = 0x8000, size = 0x7ffe, outp = 16 * 0x8000 }

EXIT = 0xfffe
CONSOLE = 0xffff
