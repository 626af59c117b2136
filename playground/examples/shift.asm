; Doubles eax twelve times.
shift:
repeat edx, 3
repeat ecx, 4
    add eax, eax
end
end
    ret
