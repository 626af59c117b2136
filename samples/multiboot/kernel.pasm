# A kernel that GRUB or QEMU loads by the Multiboot protocol. It prints on the screen and on the first serial port.
#
#     capy build portable/i386 kernel.pasm --toolchain pc.toml -o kernel && qemu-system-i386 -kernel kernel

const HEADER_MAGIC = 0x1BAD_B002
const LOADER_MAGIC = 0x2BAD_B002
const WANTS_MEMORY_SIZE = 2

# The loader looks for this in the first 8 KiB of the file, so pc.ld puts it first.
export const header u32[] = [HEADER_MAGIC, WANTS_MEMORY_SIZE, u32(-(HEADER_MAGIC + WANTS_MEMORY_SIZE))]
attribute header section ".multiboot"

struct BootInformation
    flags     u32
    lower_kib u32
    upper_kib u32
end

const STACK_BYTES = 16384
var stack u8[STACK_BYTES]
attribute stack align 16

# The loader leaves no stack, and SSE turned off. This proc has no locals, so it needs neither.
export proc _start()
    asm `mov ecx, cr0
        and ecx, ~4     ; no emulation of floats
        mov cr0, ecx
        mov ecx, cr4
        or ecx, 0x600   ; the kernel looks after SSE's registers and exceptions
        mov cr4, ecx
        fninit
        mov esp, {stack} + {STACK_BYTES} - 8
        push ebx
        push eax
        call {run}` uses stack, STACK_BYTES, run
end

proc write_port(port u16, byte u8)
    asm `out dx, al` in dx = port, al = byte
end

proc read_port(port u16) u8
    var byte u8
    asm `in al, dx` in dx = port out byte = al
    return byte
end

const SERIAL = 0x3F8
const SCREEN = 0xB8000
const COLUMNS = 80
var cursor int

proc put(character u8)
    # Bit 5 of the line's status says that the port can take a byte.
    while read_port(SERIAL + 5) & 0x20 == 0
    end
    write_port(SERIAL, character)
    if character == '\n'
        cursor += COLUMNS - cursor % COLUMNS
    else
        volatile u16[SCREEN][cursor] = 0x0700 | u16(character)
        cursor += 1
    end
end

proc print(text ptr u8)
    while text[0] != 0
        put(text[0])
        text += 1
    end
end

proc print_number(n u64)
    if n >= 10
        print_number(n / 10)
    end
    put('0' + u8(n % 10))
end

# The two ports are QEMU's, as pc.toml sets them up. A real PC halts.
proc stop(status u8)
    write_port(0xF0, status)
    write_port(0xF4, 0)
    while 1
        asm `hlt`
    end
end

proc run(magic u32, boot ptr BootInformation)
    for cell = 0, 25 * COLUMNS
        volatile u16[SCREEN][cell] = 0x0720
    end
    if magic != LOADER_MAGIC || boot.flags & 1 == 0
        print("This is no Multiboot loader\n")
        stop(1)
    end
    # Upper memory starts at 1 MiB, and the BIOS keeps a little of its end.
    var mib = 1 + (boot.upper_kib + 1023) / 1024
    print("Booted with ")
    print_number(u64(mib))
    print(" MiB\nThat is ")
    print_number(u64(f64(mib) * 8.388608 + 0.5))
    print(" million bits\n")
    var product u64 = 1
    for n = u64(2), 21
        product *= n
    end
    print("20! = ")
    print_number(product)
    print("\n")
    stop(0)
end
