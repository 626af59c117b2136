extern putchar(int) int

export proc main() int
    putchar('H')
    putchar('i')
    putchar('\n')
end
