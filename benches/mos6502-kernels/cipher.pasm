# The stream cipher RC4: bytes, at indexes of 8 bits.
include "common.pasm"

const key u8[8] = [3, 141, 59, 26, 53, 58, 97, 93]
var state u8[256]

proc schedule()
    var i u8
    var j u8
    while 1
        state[i] = i
        i += 1
        if i == 0
            break
        end
    end
    while 1
        var held = state[i]
        j += held + key[i & 7]
        state[i] = state[j]
        state[j] = held
        i += 1
        if i == 0
            break
        end
    end
end

proc digest(count u16) u8
    var i u8
    var j u8
    var sum u8
    while count != 0
        i += 1
        var first = state[i]
        j += first
        var second = state[j]
        state[i] = second
        state[j] = first
        sum = sum + sum ^ state[first + second]
        count -= 1
    end
    return sum
end

export proc main() int
    for round = u8(0), 4
        schedule()
        show(u16(digest(5000 + u16(round))))
    end
end
