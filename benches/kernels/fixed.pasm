# Fixed-point numbers with 16 bits of fraction: a filter that sums in 64 bits, and a signed division of 64.
extern printf(ptr, ...) i32

const TAPS = 32
const N = 4096
var weights i32[TAPS]
var samples i32[N + TAPS]

proc filtered(first ptr i32) i64
    var sum i64
    for i = 0, TAPS
        sum += i64(first[i]) * i64(weights[i])
    end
    return sum
end

export proc main() i32
    var state u32 = 1
    for i = 0, N + TAPS
        state = state * 1664525 + 1013904223
        samples[i] = i32(state) >> 8
    end
    var total i64
    for round = 0, 2000
        weights[round % TAPS] = samples[round] >> 4
        for i = 0, N
            total += filtered(&samples[i]) / (i64(samples[i]) << (round & 15) | 1) - (total >> 16)
        end
    end
    printf("%lld\n", total)
end
