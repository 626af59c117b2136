; Counts the letters, digits and blanks of its input, and finds the longest word. For x86-64 Linux.

default rel

.enum Kind
    letter, digit, blank, other
    count
.endenum

.struct Tally
    of_kind dword[Kind.count]
    longest dword
    lines   dword
.endstruct

.extern getchar()
.extern printf(format, ...)

section .text
global main

.proc kind_of(character dword)
    .switch [character]
    .case 'a' to 'z', 'A' to 'Z'
        .return Kind.letter
    .case '0' to '9'
        .return Kind.digit
    .case ' ', 9, 10
        .return Kind.blank
    .endswitch
    .return Kind.other
.endproc

.proc read_into(tally) uses rbx, r12
    mov rbx, [tally]
    xor r12d, r12d                  ; the length of the word so far
    .repeat
        .invoke getchar
        .break if eax < 0
        .if eax == 10
            inc dword [rbx + Tally.lines]
        .endif
        .invoke kind_of, eax
        inc dword [rbx + 4 * rax + Tally.of_kind]
        .if eax == Kind.letter || eax == Kind.digit
            inc r12d
        .else
            xor r12d, r12d
        .endif
        .if r12d > [rbx + Tally.longest]
            mov [rbx + Tally.longest], r12d
        .endif
    .until false
.endproc

.proc main() uses rbx
    .invoke read_into, addr tally_of_input
    .for ebx = 0, Kind.count
        lea rsi, [names]
        lea rdx, [tally_of_input]
        .invoke printf, `%-8.8s%4d\n`, addr [rsi + 8 * rbx], dword [rdx + 4 * rbx + Tally.of_kind]
    .endfor
    .invoke printf, `%d lines, and the longest word has %d letters\n`, \
        [tally_of_input + Tally.lines], [tally_of_input + Tally.longest]
    .return 0
.endproc

section .data
names:  db "letters digits  blanks  others  "
tally_of_input:
    .instance Tally
