# Heapsort, whose comparisons no branch predictor can guess.
extern printf(ptr, ...) i32

const N = 100_000
var items u32[N]

proc sift(at int, length int)
    var item = items[at]
    while 2 * at + 1 < length
        var child = 2 * at + 1
        if child + 1 < length && items[child] < items[child + 1]
            child += 1
        end
        if item >= items[child]
            break
        end
        items[at] = items[child]
        at = child
    end
    items[at] = item
end

export proc main() i32
    var state u32 = 1
    var total u32
    for round = 0, 20
        for i = 0, N
            state = state * 1664525 + 1013904223
            items[i] = state
        end
        for i = N / 2 - 1, -1, -1
            sift(i, N)
        end
        for last = N - 1, 0, -1
            var largest = items[0]
            items[0] = items[last]
            items[last] = largest
            sift(0, last)
        end
        total += items[round * 1000]
    end
    printf("%u\n", total)
end
