# Powers of a matrix modulo a prime: multiplication and division of 16 bits, and arrays of two dimensions.
include "common.pasm"

const N = 12
var base u16[N][N]
var power u16[N][N]
var product u16[N][N]

proc multiply()
    for i = u8(0), N
        for j = u8(0), N
            var sum u16
            for k = u8(0), N
                sum += power[i][k] * base[k][j]
            end
            product[i][j] = sum % 1009
        end
    end
end

export proc main() int
    for i = u8(0), N
        for j = u8(0), N
            base[i][j] = u16(i) * 37 + u16(j)
            power[i][j] = u16(i ^ j)
        end
    end
    for round = u8(0), 3
        multiply()
        for i = u8(0), N
            for j = u8(0), N
                power[i][j] = product[i][j]
            end
        end
        show(power[round][N - 1])
    end
end
