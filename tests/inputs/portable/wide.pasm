# Every op on the wide types, over their edges. Each line of output is a hash of one kind of result.

extern putchar(int) i16

export var edges u64[12] = [
    0, 1, 0xFFFF, 0x1_0000, 0x7FFF_FFFF, 0x8000_0000, 0xFFFF_FFFF, 0x1_0000_0000,
    0x7FFF_FFFF_FFFF_FFFF, 0x8000_0000_0000_0001, 0xFFFF_FFFF_FFFF_FFFD, 0x0123_4567_89AB_CDEF,
]
export var floats f64[6] = [0.0, -1.5, 0.1, 3e9, 1e-310, 123456789.125]
var hash u32

struct Mixed
    byte i8
    long i64
    half u16
end

export var stored Mixed[2]

export proc mix(value u64)
    hash = (hash << 5 | hash >> 27) + u32(value) ^ u32(value >> 32) + 0x9E37
end

proc show()
    for digit = 0, 8
        putchar('a' + int(hash & 15))
        hash >>= 4
    end
    putchar('\n')
end

export proc arithmetic(a u64, b u64)
    mix(a + b)
    mix(a - b)
    mix(-a ^ ~b)
    mix(a * b)
    mix(u64(u32(a)) * u64(u32(b)))
    mix(u64(i64(i32(a)) * i64(i32(b))))
    mix(u64(u32(a) * u32(b) - u32(b >> 7)))
    if b != 0
        mix(a / b + a % b * 3)
        mix(u64(i64(a) / i64(b) + i64(a) % i64(b) * 3))
    end
    if u32(b) != 0 && i32(b) != -1
        mix(u64(u32(a) / u32(b) + u32(a) % u32(b) * 3))
        mix(u64(i32(a) / i32(b) + i32(a) % i32(b) * 3))
    end
end

export proc compares(a u64, b u64)
    mix(u64((a < b) | (a <= b) << 1 | (a == b) << 2 | (i64(a) > i64(b)) << 3 | (i64(a) >= 0) << 4 | (a > 0xFFFF_FFFF) << 5))
    mix(u64((u32(a) >= u32(b)) | (i32(a) < i32(b)) << 1 | (i32(a) > -1) << 2))
    if i64(a) <= i64(b) && u32(a) > u32(b) || i32(a) >= i32(b) && a != b
        mix(a)
    end
    switch a
    case 1, 0x1_0000_0000
        mix(7)
    case 0xFFFF_FFFF
        mix(b)
    end
end

export proc shifts(a u64, count u8)
    mix(a << count)
    mix(a >> count)
    mix(u64(i64(a) >> count))
    mix(u64(u32(a) << (count & 31) ^ u32(a) >> (count & 31) ^ u32(i32(a) >> (count & 31))))
    mix(a << 1 ^ a >> 1 ^ a << 17 ^ a >> 32 ^ a << 45 ^ u64(i64(a) >> 3) ^ u64(i64(a) >> 63) + u64(i64(a) >> 40))
    mix(a << (a & 63))
end

export proc crossing(a i8, b i64, c u16, d f32, e i64, f f64, g u32) i64
    return i64(a) + b * 3 + i64(c) + i64(d) - e + i64(f) + i64(g)
end

export proc soft(x f64, y f64)
    var narrow = f32(x) * 0.75 + f32(y)
    var all f64[2] = [x * y - y / 3.0, f64(narrow)]
    mix(u64[all] ^ u64[all][1])
    mix(u64((x < y) | (x == y) << 1 | (f32(x) >= f32(y)) << 2) + u64(i64(x * 1024.0)))
end

export proc main() int
    for i = 0, len(edges)
        var a = edges[i]
        for j = 0, len(edges)
            arithmetic(a, edges[j])
        end
        show()
        for j = 0, len(edges)
            compares(a, edges[j])
        end
        show()
        for count = 0, 64, 7
            shifts(a, u8(count))
            shifts(a, u8(count & 48))
        end
        show()
        stored[i & 1].byte = i8(a)
        stored[i & 1].long = i64(a)
        stored[i & 1].half = u16(a >> 8)
        mix(u64(crossing(stored[0].byte, stored[1].long, stored[0].half, f32(u16(a)), i64(a), f64(i32(a)), u32(a))))
        soft(floats[i % 6], f64(a))
        soft(floats[i % 6], floats[i / 2])
        show()
    end
    return 0
end
