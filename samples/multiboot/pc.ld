/* The kernel lies at 1 MiB, with its Multiboot header first. The loader clears .bss. */
ENTRY(_start)

SECTIONS {
    . = 1M;
    .text : { KEEP(*(.multiboot)) *(.text*) *(.rodata*) }
    . = ALIGN(4K);
    .data : { *(.data*) }
    .bss : { *(.bss*) *(COMMON) }
    /DISCARD/ : { *(.eh_frame) }
}
