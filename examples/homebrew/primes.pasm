# Prints the primes below 100, from a sieve of bytes, and then their product modulo 2^32.
extern putchar(int) int

var crossed u8[100]

proc print(text ptr u8)
    while text[0]
        putchar(int(text[0]))
        text += 1
    end
end

proc print_number(n u32)
    if n >= 10
        print_number(n / 10)
    end
    putchar('0' + int(n % 10))
end

export proc main() int
    var product u32 = 1
    for n = 2, len(crossed)
        if !crossed[n]
            print(n > 2 ? " " : "")
            print_number(u32(n))
            product *= u32(n)
            var multiple = n + n
            while multiple < len(crossed)
                crossed[multiple] = 1
                multiple += n
            end
        end
    end
    print("\nproduct: ")
    print_number(product)
    print("\n")
end
