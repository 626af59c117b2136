# The start-up code of an STM32F205, the Cortex-M3 of a Netduino 2: its vector table, its serial port, and a clock.
format bare_metal

# board.ld defines these addresses.
extern var stack_top u32
extern var data_image u32
extern var data_start u32
extern var data_end u32
extern var bss_end u32

extern main() int

# The CPU takes its first stack pointer from here, and then the address of each handler. It saves the registers that a
# proc may change, so any proc can be one.
export const vectors ptr[16] = [
    &stack_top, reset, fault, fault, fault, fault, fault, 0, 0, 0, 0, fault, fault, 0, fault, tick,
]
attribute vectors section ".vectors"

const SERIAL_STATUS = 0x4001_1000
const SERIAL_DATA = 0x4001_1004
const SERIAL_CONTROL = 0x4001_100C
const TRANSMITTER_ON = 0x2008
const TRANSMITTER_EMPTY = 0x80

const TIMER_CONTROL = 0xE000_E010
const TIMER_RELOAD = 0xE000_E014

export var ticks u32

export proc reset()
    var image ptr = &data_image
    for at = ptr(&data_start), ptr(&data_end), 4
        u32[at] = u32[image]
        image += 4
    end
    for at = ptr(&data_end), ptr(&bss_end), 4
        u32[at] = 0
    end
    # That is enough for QEMU. A real port also needs its clock, its pins and its speed.
    volatile u32[SERIAL_CONTROL] = TRANSMITTER_ON
    # SysTick interrupts every 120,000 cycles of the CPU's clock.
    volatile u32[TIMER_RELOAD] = 119_999
    volatile u32[TIMER_CONTROL] = 7
    exit(main())
end

proc tick()
    ticks += 1
end

proc fault()
    exit(255)
end

export proc putchar(character int) int
    while volatile u32[SERIAL_STATUS] & TRANSMITTER_EMPTY == 0
    end
    volatile u32[SERIAL_DATA] = u32(character)
    return character
end

# Semihosting: a request to the debugger, which here is QEMU.
export proc exit(status int)
    const EXIT_WITH_STATUS = 0x20
    const PROGRAM_ENDED = 0x2_0026
    var request int[2] = [PROGRAM_ENDED, status]
    asm `bkpt 0xAB` in r0 = EXIT_WITH_STATUS, r1 = request clobbers r0
end
