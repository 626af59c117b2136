# Searches in a text, and sorts its characters into kinds: strings by pointers, and a switch.
include "common.pasm"

const text u8[] = "the 3 capybaras sat in the stream, and 12 herons stood on them; the rest swam on to the far bank."

proc starts_with(rest ptr u8, word ptr u8) u8
    while word[0]
        if rest[0] != word[0]
            return 0
        end
        rest += 1
        word += 1
    end
    return 1
end

proc occurrences(rest ptr u8, word ptr u8) u8
    var count u8
    while rest[0]
        count += starts_with(rest, word)
        rest += 1
    end
    return count
end

proc score(rest ptr u8) u16
    var total u16
    while rest[0]
        switch rest[0]
        case 'a', 'e', 'i', 'o', 'u'
            total += 3
        case ' '
            total ^= 0x155
        case ',', ';', '.'
            total <<= 1
        else
            total += 1
        end
        rest += 1
    end
    return total
end

export proc main() int
    var sum u16
    for start = u8(0), 60
        sum += u16(occurrences(text + start, "the")) + u16(occurrences(text + start, " st")) + score(text + start)
    end
    show(sum)
end
