MEMORY {
    flash (rx) : ORIGIN = 0x08000000, LENGTH = 1M
    ram (rw) : ORIGIN = 0x20000000, LENGTH = 128K
}

ENTRY(reset)
stack_top = ORIGIN(ram) + LENGTH(ram);

SECTIONS {
    .text : { KEEP(*(.vectors)) *(.text*) *(.rodata*) *(.data.rel.ro*) } > flash
    /* `reset` copies this from the flash, and clears what follows it. */
    .data : ALIGN(8) { data_start = .; *(.data*) . = ALIGN(4); data_end = .; } > ram AT > flash
    data_image = LOADADDR(.data);
    .bss : { *(.bss*) *(COMMON) . = ALIGN(4); bss_end = .; } > ram
}
