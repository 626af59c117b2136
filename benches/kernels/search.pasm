# Breadth-first search through a maze, with 32-bit indexes.
extern printf(ptr, ...) i32

const SIDE = 512
const steps i32[] = [1, -1, SIDE, -SIDE]
var walls u8[SIDE * SIDE]
var distances i32[SIDE * SIDE]
var queue i32[SIDE * SIDE]

proc flood(start i32) i32
    for i = i32(0), SIDE * SIDE
        distances[i] = -1
    end
    var head i32
    var tail i32 = 1
    queue[0] = start
    distances[start] = 0
    while head < tail
        var cell = queue[head]
        head += 1
        for way = i32(0), 4
            var next = cell + steps[way]
            if !walls[next] && distances[next] < 0
                distances[next] = distances[cell] + 1
                queue[tail] = next
                tail += 1
            end
        end
    end
    return distances[queue[tail - 1]]
end

export proc main() i32
    var state u32 = 1
    for i = i32(0), SIDE * SIDE
        state = state * 1664525 + 1013904223
        walls[i] = u8(state >> 30 == 0 || i < SIDE || i >= SIDE * (SIDE - 1) || i % SIDE == 0)
    end
    var total i32
    for round = i32(1), 60
        total += flood(round * (8 * SIDE + 7))
    end
    printf("%d\n", total)
end
