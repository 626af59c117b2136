# The Miller-Rabin test, with products and remainders of 64 bits.
extern printf(ptr, ...) i32

const witnesses u32[] = [2, 7, 61]

proc times(a u32, b u32, modulus u32) u32
    return u32(u64(a) * u64(b) % u64(modulus))
end

proc power(base u32, exponent u32, modulus u32) u32
    var result u32 = 1
    while exponent != 0
        if exponent & 1
            result = times(result, base, modulus)
        end
        base = times(base, base, modulus)
        exponent >>= 1
    end
    return result
end

proc is_prime(n u32) int
    var odd = n - 1
    var twos int
    while odd & 1 == 0
        odd >>= 1
        twos += 1
    end
    for i = 0, len(witnesses)
        var x = power(witnesses[i], odd, n)
        if x == 1
            continue
        end
        var left = twos - 1
        while left > 0 && x != n - 1
            x = times(x, x, n)
            left -= 1
        end
        if x != n - 1
            return 0
        end
    end
    return 1
end

export proc main() i32
    var total u64
    for n = u32(4_000_000_001), 4_001_500_000, 2
        if is_prime(n)
            total += u64(n)
        end
    end
    printf("%llu\n", total)
end
