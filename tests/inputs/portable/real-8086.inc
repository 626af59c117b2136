; Put before a program, these macros make a later CPU do what the 8086 does. They follow the list of differences in
; Intel's manual for the 80286; the rest of that list concerns instructions that Capy does not write.

; The least quotient is a divide error.
macro idiv divisor& {
    local ..start, ..opcode, ..done
..start:
    IDIV divisor
    load ..opcode byte from ..start
    if ..opcode = 0xF6
        cmp al, 0x80
    else
        cmp ax, 0x8000
    end if
    JNE ..done
    int 0
..done:
}

; A count is not cut to 5 bits, so one of 32 or more shifts everything out. A rotation comes to the same either way.
macro whole_count [name, itself] {
    macro name value, count \{
        \local ..small, ..done
        if count eq cl
            cmp cl, 32
            JB ..small
            itself value, 31
            jmp ..done
        end if
..small:
        itself value, count
..done:
    \}
}
whole_count shl,SHL, shr,SHR, sar,SAR

; It pushes the value that sp has afterwards.
macro push value& {
    PUSH value
    if value eq sp
        PUSH bp
        mov bp, sp
        sub word [bp+2], 2
        pop bp
    end if
}
