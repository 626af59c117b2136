#include "common.h"

u8 code[] = {
    1, 0, 2, 1, 1, 1, 0, 1, 4, 0, 8, 56, 1, 2, 0, 1, 3, 0, 2, 2, 1, 1, 0, 1, 6, 0, 8, 42,
    1, 1, 0, 3, 5, 0, 0, 1, 3, 0, 2, 1, 9, 4, 1, 1, 0, 1, 7, 0, 2, 1, 9, 4, 10, 0, 10, 0, 10, 0,
};

static long run(long start) {
    long stack[16], cells[4], top = 0, at = 0;
    cells[0] = start;
    cells[2] = 0;
    for (;;) {
        u8 op = code[at];
        long operand = code[at + 1];
        at += 2;
        switch (op) {
        case 0: stack[top++] = operand; break;
        case 1: stack[top++] = cells[operand]; break;
        case 2: cells[operand] = stack[--top]; break;
        case 3: top--; stack[top - 1] += stack[top]; break;
        case 4: top--; stack[top - 1] -= stack[top]; break;
        case 5: top--; stack[top - 1] *= stack[top]; break;
        case 6: top--; stack[top - 1] &= stack[top]; break;
        case 7: top--; stack[top - 1] >>= stack[top]; break;
        case 8: if (stack[--top] == 0) at = operand; break;
        case 9: at = operand; break;
        default: return cells[2];
        }
    }
}

int main(void) {
    long total = 0;
    for (long n = 1; n < 60000; n++)
        total += run(n);
    printf("%ld\n", total);
    return 0;
}
