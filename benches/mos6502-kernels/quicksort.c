#include "common.h"

#define COUNT 1000
static int numbers[COUNT];

static void sort(int *first, int *last) {
    register int *left, *right;
    register int pivot;
    int held;
    if (first >= last)
        return;
    pivot = first[(u16)(last - first) >> 1];
    left = first;
    right = last;
    while (left <= right) {
        while (*left < pivot)
            ++left;
        while (*right > pivot)
            --right;
        if (left <= right) {
            held = *left;
            *left = *right;
            *right = held;
            ++left;
            --right;
        }
    }
    sort(first, right);
    sort(left, last);
}

int main(void) {
    register u16 seed = 1, sum = 0, i;
    for (i = 0; i < COUNT; ++i) {
        seed ^= seed << 7;
        seed ^= seed >> 9;
        seed ^= seed << 8;
        numbers[i] = seed;
    }
    sort(numbers, &numbers[COUNT - 1]);
    for (i = 0; i < COUNT; ++i)
        sum += numbers[i] ^ i;
    show(sum);
    return 0;
}
