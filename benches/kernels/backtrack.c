#include "common.h"

enum { N = 12 };
static u8 columns[N], rising[2 * N], falling[2 * N];

static long place(long row) {
    if (row == N)
        return 1;
    long total = 0;
    for (long column = 0; column < N; column++) {
        if (!columns[column] && !rising[row + column] && !falling[row - column + N]) {
            columns[column] = rising[row + column] = falling[row - column + N] = 1;
            total += place(row + 1);
            columns[column] = rising[row + column] = falling[row - column + N] = 0;
        }
    }
    return total;
}

int main(void) {
    printf("%ld\n", place(0) + place(0) + place(0));
    return 0;
}
