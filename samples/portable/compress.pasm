# Compresses its input with LZ77 and a Huffman code, expands the result, and checks that nothing has changed.
include "print.pasm"

const CAPACITY = 4096

struct Buffer
    length int
    bytes  u8[CAPACITY]
end

var original Buffer
var packed Buffer
var restored Buffer

proc append(buffer ptr Buffer, byte u8)
    if buffer.length < CAPACITY
        buffer.bytes[buffer.length] = byte
        buffer.length += 1
    end
end

# CRC-16/XMODEM.
proc checksum(buffer ptr Buffer) u16
    var crc u16
    for i = 0, buffer.length
        crc ^= u16(buffer.bytes[i]) << 8
        for bit = 0, 8
            if crc & 0x8000
                crc = crc << 1 ^ 0x1021
            else
                crc <<= 1
            end
        end
    end
    return crc
end

# ---- Bits, the highest of each byte first ----

var position uint

proc put_bits(value uint, count int)
    for shift = count - 1, -1, -1
        if position % 8 == 0
            append(packed, 0)
        end
        packed.bytes[packed.length - 1] |= u8(value >> shift & 1) << 7 - position % 8
        position += 1
    end
end

proc get_bits(count int) uint
    var value uint
    for i = 0, count
        value = value << 1 | uint(packed.bytes[position / 8] >> 7 - position % 8 & 1)
        position += 1
    end
    return value
end

# ---- LZ77: a symbol is a byte, the end, or the length of a copy of earlier text ----

const END = 256
const SHORTEST = 3
const LONGEST = 34
const SYMBOLS = END + 2 + LONGEST - SHORTEST
const SYMBOL_BITS = 9
const DISTANCE_BITS = 10

struct Token
    symbol   u16
    distance u16
end

var tokens Token[CAPACITY + 1]

proc common_length(earlier int, at int) int
    var length int
    while length < LONGEST && at + length < original.length
        if original.bytes[earlier + length] != original.bytes[at + length]
            break
        end
        length += 1
    end
    return length
end

# Fills `tokens`, and gives their number.
proc tokenise() int
    var count int
    var at int
    while at < original.length
        var token = tokens[count]
        var best = 1
        token.symbol = u16(original.bytes[at])
        for distance = 1, 1 << DISTANCE_BITS
            if distance > at
                break
            end
            var length = common_length(at - distance, at)
            if length >= SHORTEST && length > best
                best = length
                token.symbol = u16(END + 1 + length - SHORTEST)
                token.distance = u16(distance)
            end
        end
        at += best
        count += 1
    end
    tokens[count].symbol = END
    return count + 1
end

# ---- The Huffman tree: the symbols are its first nodes ----

const NONE = -1

struct Node
    weight   i16
    parent   i16
    children i16[2]
end

var nodes Node[2 * SYMBOLS]
var node_count int

proc clear_tree()
    for i = 0, len(nodes)
        nodes[i].weight = 0
        nodes[i].parent = NONE
    end
    node_count = SYMBOLS
end

proc lightest_orphan() int
    var best = NONE
    for i = 0, node_count
        var node = nodes[i]
        if node.weight > 0 && node.parent == NONE && (best == NONE || node.weight < nodes[best].weight)
            best = i
        end
    end
    return best
end

# Joins the two lightest trees until one is left, and gives its root.
proc build_tree() int
    while 1
        var first = lightest_orphan()
        nodes[first].parent = i16(node_count)
        var second = lightest_orphan()
        if second == NONE
            nodes[first].parent = NONE
            return first
        end
        nodes[second].parent = i16(node_count)
        var joined = nodes[node_count]
        joined.weight = nodes[first].weight + nodes[second].weight
        joined.children[0] = i16(first)
        joined.children[1] = i16(second)
        node_count += 1
    end
end

# A leaf is a 1 and its symbol. Any other node is a 0 and its two children.
proc put_tree(node int)
    put_bits(uint(node < SYMBOLS), 1)
    if node < SYMBOLS
        put_bits(uint(node), SYMBOL_BITS)
    else
        put_tree(int(nodes[node].children[0]))
        put_tree(int(nodes[node].children[1]))
    end
end

proc get_tree() int
    if get_bits(1)
        return int(get_bits(SYMBOL_BITS))
    end
    var node = node_count
    node_count += 1
    for side = 0, 2
        nodes[node].children[side] = i16(get_tree())
    end
    return node
end

# The way from the root down to the node.
proc put_code(node int)
    var parent = int(nodes[node].parent)
    if parent != NONE
        put_code(parent)
        put_bits(uint(int(nodes[parent].children[1]) == node), 1)
    end
end

# ---- Both ways ----

proc compress()
    var count = tokenise()
    clear_tree()
    for i = 0, count
        nodes[tokens[i].symbol].weight += 1
    end
    put_tree(build_tree())
    for i = 0, count
        put_code(int(tokens[i].symbol))
        if tokens[i].symbol > END
            put_bits(uint(tokens[i].distance), DISTANCE_BITS)
        end
    end
end

proc expand()
    position = 0
    clear_tree()
    var root = get_tree()
    while 1
        var node = root
        while node >= SYMBOLS
            node = int(nodes[node].children[get_bits(1)])
        end
        if node == END
            return
        elif node < END
            append(restored, u8(node))
        else
            var from = restored.length - int(get_bits(DISTANCE_BITS))
            for i = from, from + node - END - 1 + SHORTEST
                append(restored, restored.bytes[i])
            end
        end
    end
end

proc describe(name ptr u8, buffer ptr Buffer)
    print(name)
    print_number(buffer.length)
    print(" bytes, CRC ")
    print_unsigned(uint(checksum(buffer)))
    print("\n")
end

export proc main() int
    # Half, so that even text that grows has room once it is packed.
    for i = 0, CAPACITY / 2
        var next = getchar()
        if next == END_OF_INPUT
            break
        end
        append(original, u8(next))
    end
    compress()
    expand()
    describe("original: ", original)
    describe("packed:   ", packed)
    describe("restored: ", restored)
    return checksum(original) != checksum(restored)
end
