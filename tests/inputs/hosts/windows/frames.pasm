# A frame of each kind that the unwind data has a code for. No proc ends in a call, since Wine cannot unwind from the
# epilogue of a tail call.
extern twice(int) int
extern fill(ptr, int) int

var visits int
attribute visits thread

export proc leaf(n int) int
    return n + 1
end

export proc integers(n int) int
    var a = twice(n)
    var b = twice(a)
    var c = twice(b)
    var d = twice(c)
    var e = twice(d)
    var f = twice(e)
    var g = twice(f)
    var h = twice(g)
    return twice(h) + a * b + c * d + e * f + g * h
end

export proc floats(n int) int
    var a = f64(twice(n))
    var b = a + f64(twice(1))
    var c = b * f64(twice(2))
    var d = c - f64(twice(3))
    var e = d * f64(twice(4))
    var f = e + f64(twice(5))
    var g = f * f64(twice(6))
    var h = g - f64(twice(7))
    var i = h * f64(twice(8))
    var j = i + f64(twice(9))
    return int(f64(twice(n)) + a + b + c + d + e + f + g + h + i + j)
end

export proc medium(n int) int
    var room u8[1000]
    return fill(room, n) + 1
end

export proc large(n int) int
    var room u8[70_000]
    return fill(room, n) + 1
end

# Its saved float lies too high for the short code.
export proc huge(n int) int
    var room u8[1_100_000]
    var kept = f64(twice(n)) * 1.5
    return int(kept * f64(fill(room, n)))
end

export proc growing(n int) int
    var kept = f64(twice(n)) * 1.5
    return int(kept * f64(fill(alloca(n * 10_000), n))) + fill(alloca(n), n)
end

export proc variadic(n int, ...) int
    var rest va_list
    va_start(rest)
    return twice(n) + (va_arg(rest, int) & 0)
end

export proc counting(n int) int
    visits += n
    return visits
end

export proc apart(n int) int
    return integers(n) + floats(n)
end
attribute apart section ".text.apart"
