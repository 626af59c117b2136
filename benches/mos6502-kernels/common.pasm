extern putchar(int) int

proc show(value u16)
    for i = u8(0), 4
        putchar(int(u8["0123456789abcdef" + (value >> 12)]))
        value <<= 4
    end
    putchar('\n')
end
