; What `capy exec` puts around an 8086 program in QEMU: an option ROM that boots it, and connects the services for
; text to the user's streams. With `dos` set to 1 it starts a .com file, and serves the console calls of DOS too.

OUTPUT = 0xE9                   ; ports that libraries/toolchains.toml gives to QEMU
STATUS = 0xF0
POWER_OFF = 0xF4
SERIAL = 0x3F8                  ; the input: a 1 before each byte, and a 0 at the end
END_OF_INPUT = -1
NOTHING = -2
COM_SEGMENT = 0x1000

use16
rom:
    db 0x55, 0xAA, (rom_end - rom) / 512
    jmp install
    db 0x1C - $ dup 0           ; no PCI or Plug and Play header

; With ds = 0.
macro hook number, handler, previous {
    if ~ previous eq
        push dword [4 * number]
        pop dword [cs:previous]
    end if
    mov word [4 * number], handler
    mov [4 * number + 2], cs
}

; The BIOS calls int 0x19 to boot, and has printed its banner by then.
install:
    push ds
    push 0
    pop ds
    hook 0x19, boot
    pop ds
    retf

; A ROM cannot hold variables, so this one moves to the top of memory.
boot:
    cld
    xor si, si
    mov ds, si
    mov ss, si
    mov sp, 0x7C00
    sub word [0x413], (rom_end - rom + 1023) / 1024
    imul ax, [0x413], 64
    mov es, ax
    xor di, di
    mov cx, rom_end
    rep movs byte [es:di], [cs:si]
    push es
    push moved
    retf
moved:
    hook 0x00, divide_error
    hook 0x10, video, bios_video
    hook 0x15, system, bios_system
    hook 0x16, keyboard
    hook 0x18, power_off
    ; Real memory is not clean either.
    push 0x7C0
    call soil
    push COM_SEGMENT
    call soil
    sti
    mov dl, 0x80
if dos
    hook 0x20, terminate
    hook 0x21, dos_call
    push cs
    pop ds
    mov si, packet
.load:
    mov ah, 0x42
    int 0x13
    jc .loaded
    add word [packet.segment], 512 / 16
    inc [packet.sector]
    jns .load
.loaded:
    mov ax, COM_SEGMENT
    mov ds, ax
    mov es, ax
    mov ss, ax
    xor sp, sp
    mov word [0], 0x20CD        ; int 0x20, for a program that ends with ret
    mov word [0x80], 0x0D00     ; an empty command line
    push 0
    jmp COM_SEGMENT:0x100

packet:
    dw 16, 1, 0
.segment dw COM_SEGMENT + 0x10
.sector db 0, 7 dup 0
else
    push ds
    pop es
    mov ax, 0x0201
    mov bx, 0x7C00
    mov cx, 1
    mov dh, 0
    int 0x13
    jc power_off
    cmp word [0x7DFE], 0xAA55
    jne power_off
    jmp 0:0x7C00
end if

; Fills the segment that is on the stack.
soil:
    pop bx
    pop es
    xor di, di
    mov cx, 0x8000
    mov ax, 0xCCCC
    rep stosw
    jmp bx

; ---- Output and the end ----

; Writes al. A carriage return waits, and is dropped if a line feed follows.
put:
    push ax
    cmp al, 10
    je .write
    call flush
    cmp al, 13
    jne .write
    mov [cs:held_return], 1
    pop ax
    ret
.write:
    mov [cs:held_return], 0
    out OUTPUT, al
    pop ax
    ret

flush:
    shr [cs:held_return], 1
    jnc .done
    push ax
    mov al, 13
    out OUTPUT, al
    pop ax
.done:
    ret

video:
    cmp ah, 0x0E
    jne .other
    call put
    iret
.other:
    jmp [cs:bios_video]

system:
    cmp ah, 0x4C
    je exit
    jmp [cs:bios_system]

; The BIOS would return to the division for ever. This is the status that a shell shows for SIGFPE.
divide_error:
    mov al, 136
    jmp exit
terminate:
    mov al, 0
exit:
    out STATUS, al
power_off:
    call flush
    out POWER_OFF, al

; ---- Input ----

; Gives the next byte in ax without taking it, or END_OF_INPUT, or NOTHING if none has come yet.
peek:
    cmp [cs:next_input], NOTHING
    jne .known
    push dx
    mov dx, SERIAL + 5
    in al, dx
    test al, 1
    jz .waiting
    call receive
    dec ax
    js .received
    call receive
.received:
    mov [cs:next_input], ax
.waiting:
    pop dx
.known:
    mov ax, [cs:next_input]
    ret

receive:
    mov dx, SERIAL + 5
    in al, dx
    test al, 1
    jz receive
    mov dx, SERIAL
    in al, dx
    mov ah, 0
    ret

; Waits for the next byte, or END_OF_INPUT, and takes it.
take:
    call peek
    cmp ax, NOTHING
    je take
    cmp ax, END_OF_INPUT
    je .done
    mov [cs:next_input], NOTHING
.done:
    ret

; Services 0 and 1, and their twins 0x10 and 0x11. A line feed is the Enter key.
keyboard:
    sti
    and ah, not 0x10
    cmp ah, 1
    ja .other
    je .poll
    call take
    jmp .key
.poll:
    call peek
.key:
    cmp ax, 10
    jne .done
    mov ax, 0x1C0D
.done:
    cmp ax, NOTHING
    retf 2
.other:
    mov al, 0                   ; no shift key is down
    iret

; ---- DOS ----

if dos
dos_call:
    sti
    cld
    irp service, <0x00, terminate>, <0x4C, exit>, <0x02, .character>, <0x09, .string>, <0x40, .write>, \
                 <0x01, .key>, <0x07, .key>, <0x08, .key>, <0x3F, .read> {
        match number =, handler, service \{
            cmp ah, number
            je handler
        \}
    }
    mov ax, 1                   ; no such function
    stc
    retf 2
.character:
    mov al, dl
    call put
    iret
.key:
    call take
    iret
.string:
    push si
    mov si, dx
@@: lodsb
    cmp al, '$'
    je .done
    call put
    jmp @b
.write:
    push si
    mov si, dx
@@: call .count
    jae .done
    lodsb
    call put
    jmp @b
.read:
    push si
    mov si, dx
@@: call .count
    jae .done
    call take
    cmp ax, END_OF_INPUT
    je .done
    mov [si], al
    inc si
    cmp al, 10
    jne @b
.done:
    call .count
    pop si
    clc
    retf 2
; Gives in ax the bytes from dx to si, compared with the cx that were asked for.
.count:
    mov ax, si
    sub ax, dx
    cmp ax, cx
    ret
end if

bios_video dd 0
bios_system dd 0
next_input dw NOTHING
held_return db 0

; A ROM is whole sectors, whose bytes add up to 0.
    db (-$ - 1) and 511 dup 0
sum = 0
repeat $
    load value byte from % - 1
    sum = sum + value
end repeat
    db (-sum) and 255
rom_end:
