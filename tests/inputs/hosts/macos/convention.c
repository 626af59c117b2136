#include <stdarg.h>

int printf(const char *, ...);

struct three { float x[3]; };
struct two { long x[2]; };
struct small { signed char x[3]; };
struct wide { _Alignas(16) long x[2]; };

#define MIX struct two p, struct two q, struct two r, struct two s, \
    signed char a, unsigned char b, short c, signed char d, int e, struct small f, unsigned char g, long h
#define FLOATS double p, double q, double r, double s, double t, double u, struct three a, float b, float c, double d

long our_mix(MIX), our_floats(FLOATS), our_odd(int, struct wide), our_variadic(int, ...), our_narrow(int);

long their_mix(MIX) { return printf("%ld %d %d %d %d %d %d %d %ld\n", s.x[1], a, b, c, d, e, f.x[2], g, h); }
long their_floats(FLOATS) { return printf("%g %g %g %g %g %g\n", u, a.x[0], a.x[2], b, c, d); }
long their_odd(int a, struct wide b) { return printf("%d %ld %ld\n", a, b.x[0], b.x[1]); }
long their_narrow(signed char a, unsigned short b) { return printf("%d %d\n", a, b); }

long their_variadic(int count, ...) {
    va_list rest;
    va_start(rest, count);
    int a = va_arg(rest, int);
    double b = va_arg(rest, double);
    return printf("%d %d %g %ld\n", count, a, b, va_arg(rest, long));
}

int main(void) {
    struct two two = {{1, 2}};
    our_mix(two, two, two, two, -3, 204, -5, 6, -7, (struct small){{0, 0, 8}}, 9, -10);
    our_floats(0, 0, 0, 0, 0, 1.5, (struct three){{2.5, 0, 3.5}}, 4.5, 5.5, 6.5);
    our_odd(1, (struct wide){{2, 3}});
    our_variadic(3, -1, 2.5, 1L << 40);
    our_narrow(0x123480FF);
}
