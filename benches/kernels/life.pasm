# Conway's Game of Life on a grid whose edges join.
extern printf(ptr, ...) i32

const W = 100
const H = 75
var grids u8[2 * W * H]

proc step(from ptr u8, to ptr u8)
    for y = 0, H
        for x = 0, W
            var around int
            for dy = -1, 2
                for dx = -1, 2
                    around += int(from[(y + dy + H) % H * W + (x + dx + W) % W])
                end
            end
            to[y * W + x] = u8(around == 3 || around == 4 && from[y * W + x])
        end
    end
end

export proc main() i32
    var state u32 = 1
    for i = 0, W * H
        state = state * 1664525 + 1013904223
        grids[i] = u8(state >> 31)
    end
    for round = 0, 1500
        step(&grids[(round & 1) * W * H], &grids[(~round & 1) * W * H])
    end
    var total int
    for i = 0, W * H
        total += int(grids[i]) * i
    end
    printf("%ld\n", total)
end
