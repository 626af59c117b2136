divert(-1)
The same statements as lib.capy.

define(`pool0', `rax') define(`pool1', `rcx') define(`pool2', `rdx')
define(`pool3', `rsi') define(`pool4', `rdi') define(`pool5', `r8')
define(`top', 0)
define(`labels', 0)

define(`copy', `    mov r11, [$2]
    mov [$1], r11')
define(`element', `    lea r11, [$1+eval($2 * 8)]')
define(`push', `    mov defn(`pool'top), [$1]define(`top', incr(top))')
define(`pop', `define(`top', decr(top))    add [$1], defn(`pool'top)')
define(`repeat', `pushdef(`label', `again'labels)pushdef(`counter', `$1')define(`labels', incr(labels))label:')
define(`end', `    dec qword [counter]
    jnz label`'popdef(`label', `counter')')
divert(0)dnl
