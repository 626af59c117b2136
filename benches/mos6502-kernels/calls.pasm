# Little but calls: Fibonacci's numbers, and Ackermann's function, which goes 60 calls deep.
include "common.pasm"

proc fibonacci(n u8) u16
    if n < 2
        return u16(n)
    end
    return fibonacci(n - 1) + fibonacci(n - 2)
end

proc ackermann(m u8, n u16) u16
    if m == 0
        return n + 1
    elif n == 0
        return ackermann(m - 1, 1)
    end
    return ackermann(m - 1, ackermann(m, n - 1))
end

export proc main() int
    show(fibonacci(21))
    show(ackermann(3, 3))
end
