# A boot sector: 512 bytes that a PC's BIOS loads and runs. It prints through the BIOS's own teletype service.
#
#     capy build portable/8086 sector.pasm && qemu-system-i386 -drive format=raw,file=sector.img
format boot_sector

proc put(character u8)
    # bh is the page, and bl the colour.
    asm `int 0x10` in ax = 0x0E00 | int(character), bx = 7 clobbers ax
end

proc print(text ptr u8)
    while text[0] != 0
        put(text[0])
        text += 1
    end
end

proc print_hex(n uint)
    for shift = 12, -4, -4
        put(u8["0123456789ABCDEF"][n >> shift & 15])
    end
end

export proc main(drive u8)
    print("Booted from drive ")
    print_hex(uint(drive))
    print("\r\n")
end
