# The queens problem, with arrays of the lines that are under attack.
extern printf(ptr, ...) i32

const N = 12
var columns u8[N]
var rising u8[2 * N]
var falling u8[2 * N]

proc place(row int) int
    if row == N
        return 1
    end
    var total int
    for column = 0, N
        if !columns[column] && !rising[row + column] && !falling[row - column + N]
            columns[column] = 1
            rising[row + column] = 1
            falling[row - column + N] = 1
            total += place(row + 1)
            columns[column] = 0
            rising[row + column] = 0
            falling[row - column + N] = 0
        end
    end
    return total
end

export proc main() i32
    printf("%ld\n", place(0) + place(0) + place(0))
end
