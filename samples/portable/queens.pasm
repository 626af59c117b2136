# Counts the ways to place n queens so that none attacks another. Each mask has a bit for each column.
include "print.pasm"

proc count(all uint, columns uint, rising uint, falling uint) int
    if columns == all
        return 1
    end
    var total int
    var free = all & ~(columns | rising | falling)
    while free != 0
        var queen = free & -free
        free ^= queen
        total += count(all, columns | queen, (rising | queen) << 1, (falling | queen) >> 1)
    end
    return total
end

export proc main() int
    for n = 4, 10
        print_number(n)
        print(" queens: ")
        print_number(count((uint(1) << n) - 1, 0, 0, 0))
        print("\n")
    end
end
