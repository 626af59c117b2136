# A chain of procs, one for each kind of frame. Each calls the next through `steps`, so that none is inlined.

extern visit(int) int
signature Step(int) int
signature Variadic(int, ...) int

export var steps ptr[] = [put_off, many_exits, in_tail, allocating, variadic, placed, one_page, huge, crowded]
export var weight f64 = 1.5
export var seen int

# The quick ways out have no frame. Rare blocks, with a frame and without, stand after the epilogue.
proc put_off(n int) int
    if n < 0
        return n
    end
    if n == 1000
        return seen
    end
    if n == 1
        return tail visit(n)
    end
    var result = Step[steps[1]](n)
    if result < 0
        if visit(0) + result < 0
            return visit(0) - result
        end
        seen += visit(0)
    end
    return result + n
end

proc many_exits(n int) int
    var kept = visit(0) + n
    if kept == 2
        return visit(0) + kept
    end
    if kept == 3
        return tail visit(0)
    end
    switch kept
    case 4
        seen += visit(0)
    case 5
        seen -= visit(0)
    case 6
        seen ^= visit(0)
    case 7
        return kept * -3
    case 8
        seen |= visit(0)
    else
        return Step[steps[2]](n) * kept
    end
    return kept
end

proc in_tail(n int) int
    seen += visit(0)
    return tail Step[steps[3]](n)
end

proc allocating(n int) int
    var small ptr int = alloca(n + 8)
    var large ptr int = alloca(n * 1000 + 8)
    small[0] = n
    large[0] = visit(0)
    return Variadic[steps[4]](n, small, large, weight) + small[0]
end

proc variadic(n int, ...) int
    var rest va_list
    va_start(rest)
    var first ptr int = va_arg(rest, ptr)
    return Step[steps[5]](first[0]) + n
end

attribute placed section ".text.placed"
proc placed(n int) int
    asm `apart_from_the_rest:`
    return Step[steps[6]](n) + n
end

proc one_page(n int) int
    var cells int[512]
    cells[n] = n
    return Step[steps[7]](cells[n + visit(0)]) + 1
end

proc huge(n int) int
    if n < 0
        return 0
    end
    var cells int[4500]
    cells[n] = n
    return Step[steps[8]](cells[n + visit(0)]) + n
end

# It keeps more values across its call than any CPU has preserved registers.
proc crowded(n int) int
    var a = visit(0) + 1
    var b = visit(0) + 2
    var c = visit(0) + 3
    var d = visit(0) + 4
    var e = visit(0) + 5
    var f = visit(0) + 6
    var g = visit(0) + 7
    var x = weight * f64(a)
    var y = weight * f64(b)
    var z = weight * f64(c)
    var last = visit(n)
    return a * last + b * c + d * e + f * g + int((x * weight + y) * z)
end

export proc every_way() int
    var sum int
    for n = -1, 10
        sum += Step[steps[0]](n)
    end
    return sum + Step[steps[0]](1000) + Step[steps[7]](-1)
end
