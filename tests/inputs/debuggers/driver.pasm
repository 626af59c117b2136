extern every_way() int
export var reached int

export proc visit(n int) int
    if n == 9
        reached += n
    end
    return 0
end

export proc main() i32
    return i32(every_way() & 0)
end
