extern in_new_thread(ptr)

var counter i32 = 5
attribute counter thread
var zeroed int[3]
attribute zeroed thread

proc bump()
    counter += 10
    zeroed[2] += 1
end

export proc main() i32
    bump()
    in_new_thread(bump)
    bump()
    return counter + i32(zeroed[2])
end
