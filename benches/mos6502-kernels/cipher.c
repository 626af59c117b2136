#include "common.h"

static const u8 key[8] = {3, 141, 59, 26, 53, 58, 97, 93};
static u8 state[256];

static void schedule(void) {
    register u8 i = 0, j = 0, held;
    do
        state[i] = i;
    while (++i);
    do {
        held = state[i];
        j += held + key[i & 7];
        state[i] = state[j];
        state[j] = held;
    } while (++i);
}

static u8 digest(u16 count) {
    register u8 i = 0, j = 0, sum = 0, first, second;
    for (; count; --count) {
        first = state[++i];
        j += first;
        second = state[j];
        state[i] = second;
        state[j] = first;
        sum = (sum + sum) ^ state[(u8)(first + second)];
    }
    return sum;
}

int main(void) {
    u8 round;
    for (round = 0; round < 4; ++round) {
        schedule();
        show(digest(5000 + round));
    }
    return 0;
}
