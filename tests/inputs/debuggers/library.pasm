export var counter i32 = 41
export var zeroed i64
export var cells i32[4] = [1, 2, 3, 4]
export var bounds ptr[2] = [&cells[1], &cells[4]]
export var action ptr = bump
# Code for GNU as cannot spell `size` on x86-64, nor `odd-name` on any CPU.
export var size i32
export var odd i32
export var to_size ptr = &size
%if defined(ODD_NAMES)
attribute odd link "odd-name"
%endif

export proc bump() i32
    counter += 1
    zeroed += 5
    size += 6
    odd += 7
    cells[counter & 3] = 30
    return counter
end

export proc own_action() ptr
    return bump
end

%if defined(THREADS)
export var mine i32 = 7
var hidden i32 = 100
attribute mine thread
attribute hidden thread

export proc bump_mine() i32
    hidden += 1
    mine += 1
    return hidden + mine
end
%endif
