#include "common.h"

static u64 state[2] = {0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9};

static u64 next(void) {
    u64 a = state[0], b = state[1], result = a + b;
    b ^= a;
    state[0] = (a << 24 | a >> 40) ^ b ^ b << 16;
    state[1] = b << 37 | b >> 27;
    return result;
}

int main(void) {
    u64 total = 0, least = 0xFFFFFFFFFFFFFFFF;
    for (long i = 0; i < 60000000; i++) {
        u64 x = next();
        total += x >> (i & 63);
        if (x < least)
            least = x;
    }
    printf("%llu %llu\n", total, least);
    return 0;
}
