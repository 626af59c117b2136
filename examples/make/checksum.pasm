# A 32-bit cyclic redundancy check, one bit at a time. C calls it as it would any function.

include "polynomial.pasm"

export proc crc32(bytes ptr, length uint) u32
    var crc u32 = 0xFFFFFFFF
    var stop = bytes + length
    while bytes < stop
        crc ^= u32(u8[bytes])
        var bits = 8
        while bits > 0
            crc = (crc >> 1) ^ (POLYNOMIAL & -(crc & 1))
            bits -= 1
        end
        bytes += 1
    end
    return ~crc
end
