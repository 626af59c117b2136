# The digits of pi by a spigot: multiplication and division of 32 bits.
include "common.pasm"

const TERMS = 210
var rests u16[TERMS + 1]

export proc main() int
    for i = u16(0), TERMS
        rests[i] = 2000
    end
    var held u16
    for terms = u16(TERMS), 0, -14
        var sum u32
        var i = terms
        while 1
            sum += u32(rests[i]) * 10000
            var odd = i + i - 1
            rests[i] = u16(sum % u32(odd))
            sum /= u32(odd)
            i -= 1
            if i == 0
                break
            end
            sum *= u32(i)
        end
        show(held + u16(sum / 10000))
        held = u16(sum % 10000)
    end
end
