# A calculator with variables. Each line of its input is an expression, or `name = expression`.
include "print.pasm"

# ---- Errors: the first of a line is kept ----

var problem ptr u8

proc fail(message ptr u8) int
    if problem == 0
        problem = message
    end
    return 0
end

# ---- Operators ----

signature Operation(int, int) int

proc add(a int, b int) int
    return a + b
end

proc subtract(a int, b int) int
    return a - b
end

proc multiply(a int, b int) int
    return a * b
end

proc divide(a int, b int) int
    if b == 0
        return fail("division by zero")
    end
    return a / b
end

proc remainder(a int, b int) int
    return a - divide(a, b) * b
end

proc power(base int, exponent int) int
    if exponent < 0
        return fail("negative exponent")
    end
    var result = 1
    while exponent != 0
        if exponent & 1
            result *= base
        end
        base *= base
        exponent >>= 1
    end
    return result
end

struct Operator
    sign       u8
    precedence u8
    # The least precedence in its right operand. Its own makes it group to the right.
    inner      u8
    operation  ptr
end

const TIGHTEST = 3
const operators Operator[] = [
    ['+', 1, 2, add], ['-', 1, 2, subtract],
    ['*', 2, 3, multiply], ['/', 2, 3, divide], ['%', 2, 3, remainder],
    ['^', TIGHTEST, TIGHTEST, power],
]

proc find_operator(sign u8) ptr Operator
    for i = 0, len(operators)
        if operators[i].sign == sign
            return operators[i]
        end
    end
    return 0
end

# ---- Variables, in a hash table with open addressing ----

struct Variable
    name   u8[15]
    length u8
    value  int
end

var variables Variable[64]
var variable_count int

proc is_called(variable ptr Variable, name ptr u8, length int) int
    for i = 0, length
        if variable.name[i] != name[i]
            return 0
        end
    end
    return int(variable.length) == length
end

# The variable's entry, or the free one where it belongs.
proc entry_for(name ptr u8, length int) ptr Variable
    var hash uint = 5381
    for i = 0, length
        hash = hash * 33 ^ uint(name[i])
    end
    while 1
        var entry = variables[hash % len(variables)]
        if entry.length == 0 || is_called(entry, name, length)
            return entry
        end
        hash += 1
    end
end

proc assign(name ptr u8, length int, value int)
    var entry = entry_for(name, length)
    if entry.length == 0
        # One entry stays free, so that every search ends.
        if variable_count == len(variables) - 1
            fail("too many variables")
            return
        end
        variable_count += 1
        for i = 0, length
            entry.name[i] = name[i]
        end
        entry.length = u8(length)
    end
    entry.value = value
end

# ---- Reading a line ----

var line u8[128]
var cursor ptr u8

# Gives 0 once the input has ended.
proc read_line() int
    var length int
    var next = getchar()
    while next != '\n' && next != END_OF_INPUT
        if length == len(line) - 1
            fail("the line is too long")
        else
            line[length] = u8(next)
            length += 1
        end
        next = getchar()
    end
    line[length] = 0
    cursor = line
    return length > 0 || next != END_OF_INPUT
end

proc peek() u8
    while cursor[0] == ' '
        cursor += 1
    end
    return cursor[0]
end

proc take(mark u8) int
    var is_there = peek() == mark
    cursor += is_there
    return is_there
end

proc is_digit(c u8) int
    return c - '0' < 10
end

# Moves past a name, and gives its length.
proc take_name() int
    peek()
    var start = cursor
    while (cursor[0] | 32) - 'a' < 26
        cursor += 1
    end
    if cursor - start > len(variables[0].name)
        return fail("the name is too long")
    end
    return cursor - start
end

# ---- Expressions, by precedence climbing ----

proc operand() int
    var value int
    if take('-')
        return -expression(TIGHTEST)
    elif take('(')
        value = expression(1)
        if !take(')')
            fail("a bracket is never closed")
        end
    elif is_digit(peek())
        while is_digit(cursor[0])
            value = 10 * value + int(cursor[0] - '0')
            cursor += 1
        end
    else
        var length = take_name()
        var entry = entry_for(cursor - length, length)
        if length == 0
            return fail("expected a number")
        elif entry.length == 0
            return fail("unknown variable")
        end
        value = entry.value
    end
    return value
end

proc expression(least u8) int
    var value = operand()
    var operator = find_operator(peek())
    while operator != 0 && operator.precedence >= least
        cursor += 1
        value = Operation[operator.operation](value, expression(operator.inner))
        operator = find_operator(peek())
    end
    return value
end

proc statement() int
    var length = take_name()
    var name = cursor - length
    if length == 0 || !take('=')
        cursor = line
        length = 0
    end
    var value = expression(1)
    if peek() != 0
        fail("expected an operator")
    elif length > 0 && problem == 0
        assign(name, length, value)
    end
    return value
end

export proc main() int
    while read_line()
        var value = statement()
        print(line)
        if problem != 0
            print("  ! ")
            print(problem)
        else
            print("  -> ")
            print_number(value)
        end
        print("\n")
        problem = 0
    end
end
