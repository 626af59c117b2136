# A sieve of primes: bytes, at indexes of 16 bits.
include "common.pasm"

const SIZE = 8000
var crossed u8[SIZE]

proc count_primes() u16
    var count u16
    for i = u16(0), SIZE
        crossed[i] = 0
    end
    for i = u16(2), SIZE
        if !crossed[i]
            count += 1
            var multiple = i + i
            while multiple < SIZE
                crossed[multiple] = 1
                multiple += i
            end
        end
    end
    return count
end

export proc main() int
    for round = u8(0), 3
        show(count_primes())
    end
end
