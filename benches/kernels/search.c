#include "common.h"

enum { SIDE = 512 };
static const int steps[] = {1, -1, SIDE, -SIDE};
static u8 walls[SIDE * SIDE];
static int distances[SIDE * SIDE], queue[SIDE * SIDE];

static int flood(int start) {
    for (int i = 0; i < SIDE * SIDE; i++)
        distances[i] = -1;
    int head = 0, tail = 1;
    queue[0] = start;
    distances[start] = 0;
    while (head < tail) {
        int cell = queue[head++];
        for (int way = 0; way < 4; way++) {
            int next = cell + steps[way];
            if (!walls[next] && distances[next] < 0) {
                distances[next] = distances[cell] + 1;
                queue[tail++] = next;
            }
        }
    }
    return distances[queue[tail - 1]];
}

int main(void) {
    u32 state = 1;
    for (int i = 0; i < SIDE * SIDE; i++) {
        state = state * 1664525 + 1013904223;
        walls[i] = state >> 30 == 0 || i < SIDE || i >= SIDE * (SIDE - 1) || i % SIDE == 0;
    }
    int total = 0;
    for (int round = 1; round < 60; round++)
        total += flood(round * (8 * SIDE + 7));
    printf("%d\n", total);
    return 0;
}
