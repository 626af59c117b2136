#include "common.h"

#define TERMS 210
static u16 rests[TERMS + 1];

int main(void) {
    register u16 i, odd, terms;
    u16 held = 0;
    u32 sum;
    for (i = 0; i < TERMS; ++i)
        rests[i] = 2000;
    for (terms = TERMS; terms; terms -= 14) {
        sum = 0;
        for (i = terms;;) {
            sum += (u32)rests[i] * 10000;
            odd = i + i - 1;
            rests[i] = sum % odd;
            sum /= odd;
            if (!--i)
                break;
            sum *= i;
        }
        show(held + (u16)(sum / 10000));
        held = sum % 10000;
    }
    return 0;
}
