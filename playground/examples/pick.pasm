export proc pick(table ptr int, index int, unwanted int) int
    var flags = table[index]
    return flags & ~unwanted
end
