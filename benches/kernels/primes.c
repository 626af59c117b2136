#include "common.h"

static const u32 witnesses[] = {2, 7, 61};

static u32 times(u32 a, u32 b, u32 modulus) {
    return (u64)a * b % modulus;
}

static u32 power(u32 base, u32 exponent, u32 modulus) {
    u32 result = 1;
    while (exponent != 0) {
        if (exponent & 1)
            result = times(result, base, modulus);
        base = times(base, base, modulus);
        exponent >>= 1;
    }
    return result;
}

static long is_prime(u32 n) {
    u32 odd = n - 1;
    long twos = 0;
    while ((odd & 1) == 0) {
        odd >>= 1;
        twos += 1;
    }
    for (long i = 0; i < 3; i++) {
        u32 x = power(witnesses[i], odd, n);
        if (x == 1)
            continue;
        long left = twos - 1;
        while (left > 0 && x != n - 1) {
            x = times(x, x, n);
            left -= 1;
        }
        if (x != n - 1)
            return 0;
    }
    return 1;
}

int main(void) {
    u64 total = 0;
    for (u32 n = 4000000001u; n < 4001500000u; n += 2)
        if (is_prime(n))
            total += n;
    printf("%llu\n", total);
    return 0;
}
