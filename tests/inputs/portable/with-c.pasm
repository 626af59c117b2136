# The other half is with-c.c.

struct Mixed
    pair  f32[2]
    count i32
end

struct Inner
    a i8
    b i16
end

struct Nested
    inner Inner
    x     f64
end

struct Large
    cells i64[3]
end

union Either
    x f64
    n i64
end

extern vprintf(ptr, va_list) i32
extern print(ptr, ...) i32
extern print(ptr, ...) i32
attribute print link "printf"
extern c_mixed(Mixed) Mixed
extern c_nested(Nested) Nested
extern c_large(int, Large) Large
extern c_either(Either) Either

export var lined_up u8[3]
attribute lined_up align 256, section ".data.own", link "lined.up"

export proc our_mixed(m Mixed) Mixed
    m.count += 1
    return c_mixed(m)
end

export proc our_nested(n Nested) Nested
    n.inner.a += 1
    return c_nested(n)
end

export proc our_large(l Large) Large
    l.cells[2] *= 2
    return c_large(10, l)
end

export proc our_either(e Either) Either
    e.x += 1
    return c_either(e)
end

proc relay(format ptr, list va_list)
    vprintf(format, list)
end

export proc say(format ptr, ...)
    var list va_list
    va_start(list)
    relay(format, list)
end

export proc total(count int, ...) f64
    var list va_list
    va_start(list)
    var again va_list = list
    var sum f64
    for i = 0, count
        sum += f64(va_arg(list, i8)) + f64(va_arg(list, f32))
    end
    return sum + f64(va_arg(again, i32))
end

export proc triangle(n int) int
    var cells ptr int = alloca(n * sizeof(int))
    var sum = 0
    for i = 0, n
        cells[i] = i
    end
    for i = 0, n
        sum += cells[i]
    end
    return sum
end

export proc is_even(n int) int
    if n == 0
        return 1
    end
    return tail is_odd(n - 1)
end

proc is_odd(n int) int
    if n == 0
        return 0
    end
    return tail is_even(n - 1)
end

export proc show_alignments()
    var local u8[5]
    attribute local align 64
    print("%d %d | ", uint(&lined_up) % 256, uint(&local) % 64)
    return tail say("done\n")
end
