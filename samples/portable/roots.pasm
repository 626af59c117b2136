# Floats, and calls of the C library: square roots by Newton's method, beside libm's.
extern printf(ptr, ...) i32
extern sqrt(f64) f64

proc root(x f64) f64
    var guess = x
    for round = 0, 30
        guess = (guess + x / guess) / 2
    end
    return guess
end

const numbers f64[] = [2, 10, 0.25, 1_000_000]

export proc main() i32
    for i = 0, len(numbers)
        printf("%g: %.10f %.10f\n", numbers[i], root(numbers[i]), sqrt(numbers[i]))
    end
end
