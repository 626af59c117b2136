#include "common.h"

enum { W = 100, H = 75 };
static u8 grids[2 * W * H];

static void step(u8 *from, u8 *to) {
    for (long y = 0; y < H; y++) {
        for (long x = 0; x < W; x++) {
            long around = 0;
            for (long dy = -1; dy < 2; dy++)
                for (long dx = -1; dx < 2; dx++)
                    around += from[(y + dy + H) % H * W + (x + dx + W) % W];
            to[y * W + x] = around == 3 || (around == 4 && from[y * W + x]);
        }
    }
}

int main(void) {
    u32 state = 1;
    for (long i = 0; i < W * H; i++) {
        state = state * 1664525 + 1013904223;
        grids[i] = state >> 31;
    }
    for (long round = 0; round < 1500; round++)
        step(&grids[(round & 1) * W * H], &grids[(~round & 1) * W * H]);
    long total = 0;
    for (long i = 0; i < W * H; i++)
        total += grids[i] * i;
    printf("%ld\n", total);
    return 0;
}
