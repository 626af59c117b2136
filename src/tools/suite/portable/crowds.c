typedef float f32;
typedef double f64;
typedef float vector __attribute__((vector_size(16)));
/* More values than any class has registers. They are numbered in octal. */
#define EIGHT(F, n) F(n##0) F(n##1) F(n##2) F(n##3) F(n##4) F(n##5) F(n##6) F(n##7)
#define EACH(F) EIGHT(F, 00) EIGHT(F, 01) EIGHT(F, 02) EIGHT(F, 03) EIGHT(F, 04)
#define LOAD(n) Value value##n = from[n];
#define STORE(n) to[n] = value##n;
/* The first proc writes every register that C may. The second keeps a value in each that C takes to be preserved. */
#define CROWD(T) \
    __attribute__((noinline, unused)) static void fill_registers_##T(void) { \
        typedef T Value; \
        static volatile T from[40], to[40]; \
        EACH(LOAD) EACH(STORE) \
        (void)to; \
    } \
    __attribute__((noinline, unused)) static WORD bytes_lost_##T(void (*call)(void)) { \
        typedef T Value; \
        static volatile T from[40], to[40]; \
        static volatile WORD turns = 1; \
        WORD n, lost = 0; \
        for (n = 0; n < sizeof from; n++) ((volatile char *)from)[n] = (n & 31) + 1; \
        EACH(LOAD) \
        for (n = 0; n < turns; n++) { call(); EACH(STORE) } \
        for (n = 0; n < sizeof from; n++) lost += ((volatile char *)from)[n] != ((volatile char *)to)[n]; \
        return lost; \
    }
