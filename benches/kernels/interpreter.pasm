# A bytecode interpreter, which sums the lengths of Collatz sequences.
extern printf(ptr, ...) i32

# Each instruction is an op and one operand.
export var code u8[] = [
    1, 0, 2, 1, 1, 1, 0, 1, 4, 0, 8, 56, 1, 2, 0, 1, 3, 0, 2, 2, 1, 1, 0, 1, 6, 0, 8, 42,
    1, 1, 0, 3, 5, 0, 0, 1, 3, 0, 2, 1, 9, 4, 1, 1, 0, 1, 7, 0, 2, 1, 9, 4, 10, 0, 10, 0, 10, 0,
]

proc run(start int) int
    var stack int[16]
    var cells int[4]
    cells[0] = start
    cells[2] = 0
    var top int
    var at int
    while 1
        var op = code[at]
        var operand = int(code[at + 1])
        at += 2
        if op == 0
            stack[top] = operand
            top += 1
        elif op == 1
            stack[top] = cells[operand]
            top += 1
        elif op == 2
            top -= 1
            cells[operand] = stack[top]
        elif op == 3
            top -= 1
            stack[top - 1] += stack[top]
        elif op == 4
            top -= 1
            stack[top - 1] -= stack[top]
        elif op == 5
            top -= 1
            stack[top - 1] *= stack[top]
        elif op == 6
            top -= 1
            stack[top - 1] &= stack[top]
        elif op == 7
            top -= 1
            stack[top - 1] >>= stack[top]
        elif op == 8
            top -= 1
            if stack[top] == 0
                at = operand
            end
        elif op == 9
            at = operand
        else
            return cells[2]
        end
    end
end

export proc main() i32
    var total int
    for n = 1, 60_000
        total += run(n)
    end
    printf("%ld\n", total)
end
