; A boot sector that builds a GDT, enters protected mode, and prints from both modes to QEMU's debug port.

bits 16
org 0x7C00

.const CONSOLE_PORT = 0xE9
.const STATUS_PORT  = 0xF0
.const EXIT_PORT    = 0xF4

.struct Descriptor packed
    limit_low   word
    base_low    word
    base_middle byte
    access      byte
    flags       byte                ; with the limit's top four bits
    base_high   byte
.endstruct

.struct TablePointer packed
    limit word
    base  dword
.endstruct

.enum Access
    writable = 1 << 1               ; for code, readable
    code     = 1 << 3
    ordinary = 1 << 4
    present  = 1 << 7
.endenum

.const FLAT_32_BITS = 0xCF          ; pages of 4 KiB, and all 4 GiB of them
.const CODE = 1 * Descriptor_size
.const DATA = 2 * Descriptor_size

start:
    cli
    xor ax, ax
    mov ds, ax
    mov ss, ax
    mov sp, 0x7C00
    cld
    .invoke print16, `real mode\n`

    lgdt [table_pointer]
    mov eax, cr0
    or al, 1
    mov cr0, eax
    jmp CODE:protected

.proc print16(text) uses si
    mov si, [text]
    .while byte [si] != 0
        lodsb
        out CONSOLE_PORT, al
    .endwhile
.endproc

bits 32

.proc print32(text) uses esi
    mov esi, [text]
    .while byte [esi] != 0
        lodsb
        out CONSOLE_PORT, al
    .endwhile
.endproc

protected:
    mov ax, DATA
    mov ds, ax
    mov ss, ax
    mov esp, 0x7C00

    ; Real mode could not reach this address.
    mov dword [0x200000], 0xCAFE
    mov eax, cr0
    .if al & 1 && dword [0x200000] == 0xCAFE
        .invoke print32, `protected mode, with memory above 1 MiB\n`
    .endif

    mov al, 0
    out STATUS_PORT, al
    out EXIT_PORT, al
    hlt

align 8
table:
    .instance Descriptor
    .instance Descriptor, limit_low = 0xFFFF, flags = FLAT_32_BITS, \
        access = Access.present | Access.ordinary | Access.code | Access.writable
    .instance Descriptor, limit_low = 0xFFFF, flags = FLAT_32_BITS, \
        access = Access.present | Access.ordinary | Access.writable
table_pointer:
    .instance TablePointer, limit = table_pointer - table - 1, base = table

times 510 - ($ - $$) db 0
dw 0xAA55
