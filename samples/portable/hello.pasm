include "print.pasm"

export proc main() int
    print("Hello, world!\n")
end
