# A binary search tree: structs, pointers and recursion.
include "common.pasm"

struct Node
    left  ptr Node
    right ptr Node
    key   u16
    count u8
end

var nodes Node[1024]
var unused ptr Node = nodes
var root ptr Node

proc insert(key u16)
    var link ptr = &root
    var node = root
    while node
        if node.key == key
            node.count += 1
            return
        end
        link = key < node.key ? &node.left : &node.right
        node = ptr[link]
    end
    node = unused
    unused += sizeof(Node)
    node.key = key
    node.count = 1
    ptr[link] = node
end

proc weigh(node ptr Node, depth u8) u16
    if !node
        return 0
    end
    return (weigh(node.left, depth + 1) ^ u16(node.count)) + (weigh(node.right, depth + 1) ^ u16(depth))
end

export proc main() int
    var seed u16 = 1
    for i = u16(0), 1500
        seed = seed * 5 + 13849
        insert(seed >> 6)
    end
    for round = u8(0), 4
        show(weigh(root, round))
    end
end
