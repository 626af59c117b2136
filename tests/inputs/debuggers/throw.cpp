// Takes a backtrace and throws from under the chain in frames.pasm.
#include <execinfo.h>
#include <stdio.h>
#include <unwind.h>

extern "C" long (*steps[9])(long);
int main();

#ifdef __arm__
// Its unwinder tells where a function starts only while it walks the stack.
static void *_Unwind_FindEnclosingFunction(void *address) {
    void *search[2] = {address, 0};
    _Unwind_Backtrace([](_Unwind_Context *context, void *data) {
        void **search = (void **)data;
        if (_Unwind_GetIP(context) == (_Unwind_Ptr)search[0])
            search[1] = (void *)(_Unwind_GetRegionStart(context) | 1);
        return _URC_NO_REASON;
    }, search);
    return search[1];
}
#endif

extern "C" long visit(long n) {
    if (n == 0)
        return 0;
    void *returns[32];
    int count = backtrace(returns, 32);
    for (int i = 0; i < count; i++) {
        void *start = _Unwind_FindEnclosingFunction(returns[i]);
        for (int step = 0; step < 9; step++)
            if (start == (void *)steps[step])
                printf("%d ", step);
        if (((long)start | 1) == ((long)main | 1))
            printf("main ");
    }
    throw n;
}

volatile long whole = 1;
volatile double real = 0.5;

// The values live across the call, in the preserved registers.
__attribute__((noinline)) static void catching() {
    long a = whole, b = whole + 1, c = whole + 2, d = whole + 3, e = whole + 4, f = whole + 5;
    double x = real, y = real + 1, z = real + 2;
    asm volatile("" : "+r"(a), "+r"(b), "+r"(c), "+r"(d), "+r"(e), "+r"(f));
    try {
        steps[0](9);
    } catch (long n) {
        printf("caught %ld: %ld %ld %ld %ld %ld %ld %g %g %g", n, a, b, c, d, e, f, x, y, z);
    }
}

int main() {
    catching();
    puts("");
}
