# Rolls two dice 720 times, and draws how often each sum came up. What changes most lives in the zero page, where an
# instruction is a byte shorter and a cycle faster.
extern putchar(int) int

export var seed u16 = 0xACE1
var rolls u8
attribute seed section "ZEROPAGE"
attribute rolls section "ZEROPAGE"

var counts u8[13]

proc die() u8
    seed ^= seed << 7
    seed ^= seed >> 9
    seed ^= seed << 8
    # In the zero page, `asm` has short instructions too.
    asm `inc {rolls}` uses rolls
    return u8(seed % 6) + 1
end

export proc main() int
    for n = 0, 720
        counts[die() + die()] += 1
    end
    for sum = u8(2), 13
        putchar(sum < 10 ? ' ' : '1')
        putchar(int(sum % 10) + '0')
        putchar(' ')
        for n = u8(0), counts[sum] / 4
            putchar('#')
        end
        putchar('\n')
    end
    # The status is 0 if both variables are where they should be, and the count has wrapped as it should.
    return uint(&seed) > 255 || uint(&rolls) > 255 || rolls != u8(2 * 720)
end
