# Each call of `check` must hold, and run once.

struct Point
    x int
    y i8
end

struct Shape
    corners Point[2]
    tag     u8
    area    Measure
end

signature Measure(Point) int

union Cell
    low   u8
    bytes u8[2]
    whole u16
end

const table i16[][3] = [[1, 2, 3], [4, 5]]
var grid u8[2][3][4]
var long int[40]
var calls int
var origin Point

# ---- Switch ----

proc dense(n int) int
    switch (n)
    case 0, 2
        return 10
    case 1
    case 3
        var three = 13
        return three
    else
        return -1
    case 4, 5, 6, 7
        switch n - 4
        case 0
            return 14
        end
        return 15
    case -1
        return 9
    end
    return 11
end

proc sparse(c u8) int
    var found = 0
    for i = 0, 3
        switch c
        case 200
            found += 1
            continue
        case 'a', 255
            break
        end
        found += 10
    end
    return found
end

proc switches()
    check(dense(0) == 10 && dense(1) == 11 && dense(2) == 10 && dense(3) == 13 && dense(4) == 14 && dense(7) == 15)
    check(dense(-1) == 9 && dense(-2) == -1 && dense(8) == -1)
    check(sparse(200) == 3 && sparse(255) == 0 && sparse(56) == 30)
    switch 2
    case 1
    case 2
        check(1)
    end
end

# ---- Choices ----

proc counted(n int) int
    calls += 1
    return n
end

proc choices(yes int)
    check((yes ? counted(1) : counted(2)) == 1 && calls == 1)
    var small u8 = !yes ? 1 : yes > 5 ? 2 : 200
    small += yes ? 100 : 0
    check(small == 44)
    check(counted(3) + (yes ? counted(4) : 0) * 2 == 11)
    const PICKED = sizeof(int) > 1 ? 3 : 4
    var cells u8[PICKED]
    check(len(cells) == 3)
end

# ---- Addresses of locals ----

proc swap(a ptr int, b ptr int)
    var kept = a[0]
    a[0] = b[0]
    b[0] = kept
end

proc addresses(first int)
    var second = 2
    var total = first
    for i = 0, 3
        var fresh int
        swap(&first, &second)
        total = total * 10 + first + fresh
        swap(&fresh, &fresh)
        fresh = 5
    end
    check(total == 1212 && second == 1)
end

# ---- Aggregates ----

proc moved(p Point, by int) Point
    p.x += by
    return p
end

proc flipped(p Point) Point
    return [int(p.y), i8(p.x)]
end

proc nothing() Point
end

proc area(p Point) int
    return p.x * int(p.y)
end

proc shift_origin() int
    origin.x += 100
    return 1
end

proc aggregates(yes int)
    var a Point = [3, -4]
    var b Point = a
    a.x = 5
    check(b.x == 3 && b.y == -4)
    b = moved(a, 2)
    check(a.x == 5 && b.x == 7)
    var c = flipped(flipped(moved(b, 1)))
    a = [int(a.y), i8(a.x)]
    check(c.x == 8 && c.y == -4 && a.x == -4 && a.y == 5 && nothing().x == 0)
    a = yes ? b : c
    check(a.x == 7 && area(!yes ? b : c) == -32)
    check(moved(origin, shift_origin()).x == 1 && origin.x == 100)

    var shape Shape = [[a, c], 9, area]
    var other Shape
    other = shape
    shape.corners[1].x = 0
    check(other.area(other.corners[1]) == -32 && other.tag == 9)

    long[39] = 7
    var copy int[40] = long
    long[39] = 0
    check(copy[39] == 7)

    var cell Cell = [1]
    check(cell.whole != 0 && cell.bytes[1] == 0 && sizeof(Cell) == 2 && Cell.whole == 0)

    grid[1][2][3] = 6
    grid[0] = grid[1]
    check(grid[0][2][3] == 6 && u8[grid][23] == 6 && len(grid[0]) == 3 && sizeof(grid) == 24)
    check(len(table) == 2 && table[1][1] == 5 && table[1][2] == 0)
end

export proc main() int
    switches()
    choices(1)
    addresses(1)
    aggregates(1)
    return 0
end
