#include "common.h"

#define N 12
static u16 base[N][N], power[N][N], product[N][N];

static void multiply(void) {
    register u8 i, j, k;
    register u16 sum;
    for (i = 0; i < N; ++i)
        for (j = 0; j < N; ++j) {
            sum = 0;
            for (k = 0; k < N; ++k)
                sum += power[i][k] * base[k][j];
            product[i][j] = sum % 1009;
        }
}

int main(void) {
    register u8 i, j, round;
    for (i = 0; i < N; ++i)
        for (j = 0; j < N; ++j) {
            base[i][j] = i * 37 + j;
            power[i][j] = i ^ j;
        }
    for (round = 0; round < 3; ++round) {
        multiply();
        for (i = 0; i < N; ++i)
            for (j = 0; j < N; ++j)
                power[i][j] = product[i][j];
        show(power[round][N - 1]);
    }
    return 0;
}
