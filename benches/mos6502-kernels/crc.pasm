# CRC-32, a bit at a time and by a table: shifts and bitwise ops of 32 bits.
include "common.pasm"

var table u32[256]

proc fill_table()
    for n = u16(0), 256
        var crc = u32(n)
        for bit = u8(0), 8
            crc = crc & 1 ? crc >> 1 ^ 0xEDB8_8320 : crc >> 1
        end
        table[n] = crc
    end
end

proc update(crc u32, bytes ptr u8, count u16) u32
    while count != 0
        crc = table[u8(crc) ^ bytes[0]] ^ crc >> 8
        bytes += 1
        count -= 1
    end
    return crc
end

export proc main() int
    fill_table()
    var crc u32 = 0xFFFF_FFFF
    for round = u8(0), 4
        crc = update(crc, table, sizeof(table))
    end
    show(u16(crc >> 16))
    show(u16(crc))
end
