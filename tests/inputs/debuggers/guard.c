// Runs each proc of `divers` until it overflows a stack, from every start within a page. The fault must be in the one
// guard page, and not beyond the other data under it.
#include <alloca.h>
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <sys/mman.h>
#include <ucontext.h>

enum { PAGE = 4096, OTHER = 256 * PAGE, STACK = 16 * PAGE };

extern void (*divers[])(char *);
static sigjmp_buf back;
static char *volatile fault;
static volatile int diver, start;

static void on_fault(int number, siginfo_t *details, void *context) {
    fault = details->si_addr;
    siglongjmp(back, 1);
}

static void dive(void) {
    divers[diver](alloca(start + 16));
    fault = 0;
}

int main(void) {
    static char aside[64 * PAGE];
    static ucontext_t context;
    char *guard = (char *)mmap(0, 2 * OTHER + PAGE + STACK, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) + 2 * OTHER;
    mprotect(guard - OTHER, OTHER, PROT_READ | PROT_WRITE);
    mprotect(guard + PAGE, STACK, PROT_READ | PROT_WRITE);
    sigaltstack(&(stack_t){.ss_sp = aside, .ss_size = sizeof aside}, 0);
    sigaction(SIGSEGV, &(struct sigaction){.sa_sigaction = on_fault, .sa_flags = SA_SIGINFO | SA_ONSTACK}, 0);
    for (diver = 0; divers[diver]; diver++) {
        for (start = 0; start < PAGE; start += 16) {
            if (!sigsetjmp(back, 1)) {
                getcontext(&context);
                context.uc_stack = (stack_t){.ss_sp = guard + PAGE, .ss_size = STACK};
                makecontext(&context, dive, 0);
                setcontext(&context);
            }
            if (fault < guard || fault >= guard + PAGE) {
                printf("diver %d passed over the guard page, from %d\n", diver, start);
                return 1;
            }
        }
    }
    printf("%d stopped\n", diver);
}
