#include "common.h"

#define SIZE 8000
static u8 crossed[SIZE];

static u16 count_primes(void) {
    register u16 i, multiple, count = 0;
    for (i = 0; i < SIZE; ++i)
        crossed[i] = 0;
    for (i = 2; i < SIZE; ++i)
        if (!crossed[i]) {
            ++count;
            for (multiple = i + i; multiple < SIZE; multiple += i)
                crossed[multiple] = 1;
        }
    return count;
}

int main(void) {
    u8 round;
    for (round = 0; round < 3; ++round)
        show(count_primes());
    return 0;
}
