# A hash table with open addressing.
extern printf(ptr, ...) i32

struct Entry
    key   u64
    count u32
end

const SIZE = 1 << 16
var table Entry[SIZE]

proc mix(x u64) u64
    x = (x ^ x >> 33) * 0xFF51_AFD7_ED55_8CCD
    return x ^ x >> 29
end

proc find(key u64) ptr Entry
    var at = mix(key) & SIZE - 1
    while table[at].key != 0 && table[at].key != key
        at = at + 1 & SIZE - 1
    end
    return table[at]
end

export proc main() i32
    var state u64 = 1
    var total u64
    for i = 0, 20_000_000
        state = state * 6364136223846793005 + 1442695040888963407
        var key = (state >> 40) % 40_000 + 1
        var entry = find(key)
        entry.key = key
        entry.count += 1
        total += u64(entry.count)
    end
    printf("%llu\n", total)
end
