# Text in and out for the samples, from the two functions that every target has.

extern putchar(int) int
# C's `int` has 16 bits on one target and 32 on the others. Its low half serves for all.
extern getchar() i16

const END_OF_INPUT = -1

proc print(text ptr u8)
    while text[0] != 0
        putchar(int(text[0]))
        text += 1
    end
end

proc print_unsigned(n uint)
    if n >= 10
        print_unsigned(n / 10)
    end
    putchar('0' + int(n % 10))
end

proc print_number(n int)
    if n < 0
        putchar('-')
        n = -n
    end
    print_unsigned(uint(n))
end
