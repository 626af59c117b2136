// Uses library.pasm as a shared library. The linker gives the program its own copy of the data, on most CPUs.
#include <pthread.h>
#include <stdio.h>

extern int counter, cells[4], *bounds[2];
extern long zeroed;
extern int size, *to_size;
#ifdef ODD_NAMES
extern int odd __asm__("\"odd-name\"");
#else
extern int odd;
#endif
extern int (*action)(void);
int bump(void), (*own_action(void))(void);

#ifdef THREADS
extern __thread int mine;
int bump_mine(void);

static void *show_mine(void *unused) {
    int sum = bump_mine();
    printf(" %d %d", sum, mine);
    return unused;
}
#endif

int main(void) {
    int result = bump();
    printf("%d %d %ld %d", result, counter, zeroed, cells[2]);
    printf(" %d %d %d %d", bounds[0] == cells + 1, bounds[1] == cells + 4, action == bump, own_action() == bump);
    printf(" %d %d %d", size, odd, to_size == &size);
#ifdef THREADS
    pthread_t thread;
    mine = 20;
    pthread_create(&thread, 0, show_mine, 0);
    pthread_join(thread, 0);
    show_mine(0);
#endif
}
