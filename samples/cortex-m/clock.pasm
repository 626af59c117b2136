# A program for a bare Cortex-M3, which sleeps from one interrupt to the next. It has no FPU, and no 64-bit division.
#
#     capy exec portable/arm clock.pasm board.pasm --toolchain board.toml
format bare_metal

extern putchar(int) int
extern var ticks u32

var balance f64 = 1000.0

proc print(text ptr u8)
    while text[0] != 0
        putchar(int(text[0]))
        text += 1
    end
end

proc print_number(n u64)
    if n >= 10
        print_number(n / 10)
    end
    putchar('0' + int(n % 10))
end

proc sleep(length u32)
    var start = volatile u32[&ticks]
    while volatile u32[&ticks] - start < length
        asm `wfi`
    end
end

export proc main() int
    for beat = 1, 4
        sleep(10)
        balance *= 1.25
        print("Beat ")
        print_number(u64(beat))
        print(": ")
        print_number(u64(balance * 1e9))
        print("\n")
    end
end
