# Typed, structured assembly that names no register.

export proc total(cells ptr int, count int) int
    var sum int
    for i = 0, count
        sum += cells[i]
    end
    return sum
end
