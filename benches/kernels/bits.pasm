# Counting, reversing and rotating bits.
extern printf(ptr, ...) i32

proc count_ones(x u32) u32
    x -= x >> 1 & 0x5555_5555
    x = (x & 0x3333_3333) + (x >> 2 & 0x3333_3333)
    return (x + (x >> 4) & 0x0F0F_0F0F) * 0x0101_0101 >> 24
end

proc reversed(x u32) u32
    x = x >> 1 & 0x5555_5555 | (x & 0x5555_5555) << 1
    x = x >> 2 & 0x3333_3333 | (x & 0x3333_3333) << 2
    x = x >> 4 & 0x0F0F_0F0F | (x & 0x0F0F_0F0F) << 4
    x = x >> 8 & 0x00FF_00FF | (x & 0x00FF_00FF) << 8
    return x >> 16 | x << 16
end

proc crc_byte(crc u32) u32
    for bit = 0, 8
        crc = crc >> 1 ^ 0xEDB8_8320 & -(crc & 1)
    end
    return crc
end

export proc main() i32
    var x u32 = 1
    var total u32
    for i = 0, 20_000_000
        x ^= x << 13
        x ^= x >> 17
        x ^= x << 5
        total = (total << 3 | total >> 29) + count_ones(x) + (reversed(x) ^ crc_byte(x))
    end
    printf("%u\n", total)
end
