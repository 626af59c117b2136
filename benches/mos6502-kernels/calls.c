#include "common.h"

static u16 fibonacci(u8 n) {
    if (n < 2)
        return n;
    return fibonacci(n - 1) + fibonacci(n - 2);
}

static u16 ackermann(u8 m, u16 n) {
    if (m == 0)
        return n + 1;
    if (n == 0)
        return ackermann(m - 1, 1);
    return ackermann(m - 1, ackermann(m, n - 1));
}

int main(void) {
    show(fibonacci(21));
    show(ackermann(3, 3));
    return 0;
}
