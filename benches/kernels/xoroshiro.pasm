# Sums, shifts, rotations and comparisons of 64 bits, on the numbers of the xoroshiro128+ generator.
extern printf(ptr, ...) i32

var state u64[2] = [0x9E37_79B9_7F4A_7C15, 0xBF58_476D_1CE4_E5B9]

proc next() u64
    var a = state[0]
    var b = state[1]
    var result = a + b
    b ^= a
    state[0] = (a << 24 | a >> 40) ^ b ^ b << 16
    state[1] = b << 37 | b >> 27
    return result
end

export proc main() i32
    var total u64
    var least u64 = 0xFFFF_FFFF_FFFF_FFFF
    for i = 0, 60_000_000
        var x = next()
        total += x >> (i & 63)
        if x < least
            least = x
        end
    end
    printf("%llu %llu\n", total, least)
end
