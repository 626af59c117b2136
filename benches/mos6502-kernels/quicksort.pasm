# Quicksort: signed words, pointers and recursion.
include "common.pasm"

const COUNT = 1000
var numbers int[COUNT]

proc sort(first ptr int, last ptr int)
    if first >= last
        return
    end
    var pivot = first[uint(last - first) >> 2]
    var left = first
    var right = last
    while left <= right
        while left[0] < pivot
            left += 2
        end
        while right[0] > pivot
            right -= 2
        end
        if left <= right
            var held = left[0]
            left[0] = right[0]
            right[0] = held
            left += 2
            right -= 2
        end
    end
    sort(first, right)
    sort(left, last)
end

export proc main() int
    var seed u16 = 1
    for i = u16(0), COUNT
        seed ^= seed << 7
        seed ^= seed >> 9
        seed ^= seed << 8
        numbers[i] = int(seed)
    end
    sort(numbers, &numbers[COUNT - 1])
    var sum u16
    for i = u16(0), COUNT
        sum += u16(numbers[i]) ^ i
    end
    show(sum)
end
