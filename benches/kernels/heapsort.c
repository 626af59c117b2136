#include "common.h"

enum { N = 100000 };
static u32 items[N];

static void sift(long at, long length) {
    u32 item = items[at];
    while (2 * at + 1 < length) {
        long child = 2 * at + 1;
        if (child + 1 < length && items[child] < items[child + 1])
            child += 1;
        if (item >= items[child])
            break;
        items[at] = items[child];
        at = child;
    }
    items[at] = item;
}

int main(void) {
    u32 state = 1, total = 0;
    for (long round = 0; round < 20; round++) {
        for (long i = 0; i < N; i++)
            items[i] = state = state * 1664525 + 1013904223;
        for (long i = N / 2 - 1; i >= 0; i--)
            sift(i, N);
        for (long last = N - 1; last > 0; last--) {
            u32 largest = items[0];
            items[0] = items[last];
            items[last] = largest;
            sift(0, last);
        }
        total += items[round * 1000];
    }
    printf("%u\n", total);
    return 0;
}
