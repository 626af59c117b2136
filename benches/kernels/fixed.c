#include "common.h"

enum { TAPS = 32, N = 4096 };
static int weights[TAPS], samples[N + TAPS];

static long long filtered(const int *first) {
    long long sum = 0;
    for (long i = 0; i < TAPS; i++)
        sum += (long long)first[i] * weights[i];
    return sum;
}

int main(void) {
    u32 state = 1;
    for (long i = 0; i < N + TAPS; i++) {
        state = state * 1664525 + 1013904223;
        samples[i] = (int)state >> 8;
    }
    long long total = 0;
    for (long round = 0; round < 2000; round++) {
        weights[round % TAPS] = samples[round] >> 4;
        for (long i = 0; i < N; i++)
            total += filtered(&samples[i]) / ((long long)samples[i] << (round & 15) | 1) - (total >> 16);
    }
    printf("%lld\n", total);
    return 0;
}
