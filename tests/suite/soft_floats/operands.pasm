# Seeded operands for float ops, drawn so that ties, subnormals, cancellation and overflow are common.
# The test adds a `main`. With VERBOSE every result is printed, and without it a hash for each op.

extern putchar(i32) i32

union Cell
    u64 u64
    u32 u32
    f64 f64
    f32 f32
end

var a Cell
var b Cell
var result Cell
var state u32 = SEED
var hash u64

# Of the format in hand.
var fraction_bits int
var largest_exponent int

proc choose_format(bits int)
    fraction_bits = bits == 32 ? 23 : 52
    largest_exponent = bits == 32 ? 0xFF : 0x7FF
end

proc random() u32
    state ^= state << 13
    state ^= state >> 17
    state ^= state << 5
    return state
end

# From 0 to `mask`, which is one less than a power of two.
proc up_to(mask int) int
    return int(random() >> 8) & mask
end

proc low_ones() u64
    return ~u64(0) >> up_to(63)
end

# Long runs of equal bits make exact results and ties.
proc digits() u64
    var noise = u64(random()) << 32 | u64(random())
    var ones = low_ones()
    switch up_to(7)
    case 0
        return noise & ~ones
    case 1
        return noise | ones
    case 2
        return ones ^ low_ones()
    case 3
        return (noise & ~ones | ones ^ ones >> 1) + u64(up_to(3) - 1)
    case 4
        return u64(up_to(3) - 1)
    end
    return noise
end

proc pack(exponent int, fraction u64) u64
    var head = (exponent < 0 ? 0 : exponent > largest_exponent ? largest_exponent : exponent)
    head += up_to(1) ? largest_exponent + 1 : 0
    return u64(head) << fraction_bits | fraction & (u64(1) << fraction_bits) - 1
end

proc near(exponent int) int
    var spread = up_to(1) ? 3 : 63
    return exponent + up_to(spread) - up_to(spread)
end

proc any_exponent() int
    switch up_to(7)
    case 0
        return near(0)
    case 1
        return near(largest_exponent)
    case 2
        return near(largest_exponent >> 1)
    case 3
        # Where an f64 leaves the range of an f32.
        return near((largest_exponent >> 1) + (up_to(1) ? 127 : up_to(1) ? -126 : -149))
    end
    return up_to(largest_exponent)
end

proc one_float()
    a.u64 = pack(any_exponent(), digits())
end

# The second is often close to the first, or puts their product or quotient at an end of the range.
proc two_floats()
    var exponent = any_exponent()
    var bias = largest_exponent >> 1
    var edge = up_to(1) ? largest_exponent : up_to(1) ? 0 : -fraction_bits
    var fraction = digits()
    a.u64 = pack(exponent, fraction)
    switch up_to(7)
    case 0, 1, 2
        exponent = near(exponent)
    case 3
        exponent = near(edge + bias - exponent)
    case 4
        exponent = near(exponent + bias - edge)
    case 5, 6
        exponent = any_exponent()
    end
    b.u64 = pack(exponent, up_to(3) ? digits() : fraction ^ digits() & low_ones() >> 32)
end

# One that truncates to an integer of this type. The least signed value stands in for any that is too large.
proc fitting_float(bits int, is_signed int)
    var bias = largest_exponent >> 1
    var power = up_to(7) ? up_to(bits - 1) : up_to(1) ? -1 : -up_to(bias)
    var sign = u64(largest_exponent + 1) << fraction_bits
    a.u64 = pack(bias + power, digits())
    if is_signed && power == bits - 1
        a.u64 = pack(bias + power, 0) | sign
    elif !is_signed && power >= 0
        a.u64 &= ~sign
    end
end

proc one_integer()
    a.u64 = up_to(1) ? digits() : digits() >> up_to(63)
    if up_to(3) == 0
        a.u64 = -a.u64
    end
end

proc show(n u64, after i32)
    for digit = 0, 16
        putchar(i32(u8["0123456789abcdef"][uint(n >> 60)]))
        n <<= 4
    end
    putchar(after)
end

proc keep(n u64)
    hash = (hash << 7 | hash >> 57) + n
    %if defined(VERBOSE)
        show(a.u64, ' ')
        show(b.u64, ' ')
        show(n, '\n')
    %endif
end

# All NaNs count as one.
proc keep_f32()
    keep(result.u32 & 0x7FFF_FFFF > 0x7F80_0000 ? ~u64(0) : u64(result.u32))
end

proc keep_f64()
    keep(result.u64 & 0x7FFF_FFFF_FFFF_FFFF > 0x7FF0_0000_0000_0000 ? ~u64(0) : result.u64)
end

proc finish(name ptr u8)
    while name[0]
        putchar(i32(name[0]))
        name += 1
    end
    show(hash, '\n')
    hash = 0
end
