#include <stdint.h>
#include <stdio.h>

void mix(long, long, long, long, long, long, long, long, long, int,
         double, double, double, double, double, double, double, double, double, double);
double ninth(double, double, double, double, double, double, double, double, double, long);
int churn(void);

void c_mix(long a, long b, long c, long d, long e, long f, long g, long h, long i, long j,
           double p, double q, double r, double s, double t, double u, double v, double w, double x, double y) {
    printf("%ld %ld %ld %ld %ld %ld %ld %ld %ld %ld\n", a, b, c, d, e, f, g, h, i, j);
    printf("%g %g %g %g %g %g %g %g %g %g\n", p, q, r, s, t, u, v, w, x, y);
    printf("misaligned by %d\n", (int)((uintptr_t)__builtin_frame_address(0) % 16));
}

int c_narrow(void) { return -1; }

int main(void) {
    mix(1, 2, 3, 4, 5, 6, 7, 8, 9, -10, .1, .2, .3, .4, .5, .6, .7, .8, .9, 1.5);
    printf("%g\n", ninth(1, 2, 3, 4, 5, 6, 7, 8, 9, 10));

    // These live across the calls, so the compiler keeps them in the registers that a callee must preserve.
    long a = 0, b = 0, c = 0, d = 0, e = 0;
    double x = 0, y = 0, z = 0;
    for (volatile int round = 0; round < 3; round++) {
        a += churn(), b += a, c += b, d += c, e += d;
        x += a, y += x, z += y;
    }
    printf("%ld %ld %ld %ld %ld %g %g %g\n", a, b, c, d, e, x, y, z);
}
