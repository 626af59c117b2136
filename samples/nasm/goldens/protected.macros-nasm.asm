; A boot sector that builds a GDT, enters protected mode, and prints from both modes to QEMU's debug port.

bits 16
org 0x7C00

CONSOLE_PORT equ 233
STATUS_PORT equ 240
EXIT_PORT equ 244

Descriptor.limit_low equ 0
Descriptor.base_low equ 2
Descriptor.base_middle equ 4
Descriptor.access equ 5
Descriptor.flags equ 6
Descriptor.base_high equ 7
Descriptor_size equ 8

TablePointer.limit equ 0
TablePointer.base equ 2
TablePointer_size equ 6

Access.writable equ 2
Access.code equ 8
Access.ordinary equ 16
Access.present equ 128

FLAT_32_BITS equ 207
CODE equ 8
DATA equ 16

start:
    cli
    xor ax, ax
    mov ds, ax
    mov ss, ax
    mov sp, 0x7C00
    cld
    jmp ..@skip0_0
..@string0_0: db `real mode\n`, 0
..@skip0_0:
    push word ..@string0_0
    call print16
    add sp, 2

    lgdt [table_pointer]
    mov eax, cr0
    or al, 1
    mov cr0, eax
    jmp CODE:protected

print16:
    push bp
    mov bp, sp
    sub sp, 2
    mov [bp-2], si
%define text bp+4
    mov si, [text]
    jmp ..@next2
..@loop2:
        lodsb
        out CONSOLE_PORT, al
..@next2:
    cmp byte [si], 0
    jne ..@loop2
    mov si, [bp-2]
    mov sp, bp
    pop bp
    ret
%undef text

bits 32

print32:
    push ebp
    mov ebp, esp
    sub esp, 4
    mov [ebp-4], esi
%define text ebp+8
    mov esi, [text]
    jmp ..@next4
..@loop4:
        lodsb
        out CONSOLE_PORT, al
..@next4:
    cmp byte [esi], 0
    jne ..@loop4
    mov esi, [ebp-4]
    mov esp, ebp
    pop ebp
    ret
%undef text

protected:
    mov ax, DATA
    mov ds, ax
    mov ss, ax
    mov esp, 0x7C00

    ; Real mode could not reach this address.
    mov dword [0x200000], 0xCAFE
    mov eax, cr0
    test al, 1
    jz ..@else5
    cmp dword [0x200000], 0xCAFE
    jne ..@else5
    jmp ..@skip6_0
..@string6_0: db `protected mode, with memory above 1 MiB\n`, 0
..@skip6_0:
    push dword ..@string6_0
    call print32
    add esp, 4
..@else5:

    mov al, 0
    out STATUS_PORT, al
    out EXIT_PORT, al
    hlt

align 8
table:
    times 8 db 0
    dw 0xFFFF
    times 3 db 0
    db Access.present | Access.ordinary | Access.code | Access.writable
    db FLAT_32_BITS
    times 1 db 0
    dw 0xFFFF
    times 3 db 0
    db Access.present | Access.ordinary | Access.writable
    db FLAT_32_BITS
    times 1 db 0
table_pointer:
    dw table_pointer - table - 1
    dd table

times 510 - ($ - $$) db 0
dw 0xAA55
