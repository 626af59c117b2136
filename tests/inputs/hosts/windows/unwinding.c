/* Steps through each proc of frames.pasm, and has the system unwind from every instruction. That must lead back to the
 * caller, with each preserved register as the caller left it. */

#include <stdio.h>
#include <string.h>
#include <windows.h>

#define TRAP_FLAG 0x100

typedef long long Proc(long long);
Proc leaf, integers, floats, medium, large, huge, growing, variadic, counting, apart;

long long twice(long long n) { return 2 * n; }
long long fill(volatile char *room, long long n) { return room[0] = n; }

/* Calls a proc with the trap flag set, after giving every bit of the preserved registers a value. */
void stepped(long long argument, Proc *proc), back(void);
__asm__(".globl stepped, back\n stepped:\n"
        ".irp r, rbx, rbp, rsi, rdi, r12, r13, r14, r15\n push %\\r\n add %rsp, %rax\n mov %rax, %\\r\n .endr\n"
        "sub $200, %rsp\n"
        ".irp n, 6,7,8,9,10,11,12,13,14,15\n movups %xmm\\n, 16 * \\n - 64(%rsp)\n"
        "inc %rax\n movq %rax, %xmm\\n\n punpcklqdq %xmm\\n, %xmm\\n\n .endr\n"
        "pushf\n orl $0x100, (%rsp)\n popf\n call *%rdx\n back:\n"
        ".irp n, 6,7,8,9,10,11,12,13,14,15\n movups 16 * \\n - 64(%rsp), %xmm\\n\n .endr\n"
        "add $200, %rsp\n .irp r, r15, r14, r13, r12, rdi, rsi, rbp, rbx\n pop %\\r\n .endr\n ret\n");

extern char __ImageBase[], etext[];
static CONTEXT caller;
static int steps, faults;

static int is_as_the_caller_left(CONTEXT *c) {
    return c->Rip == (DWORD64)back && !memcmp(&c->Rbx, &caller.Rbx, 5 * 8) && !memcmp(&c->R12, &caller.R12, 4 * 8) &&
           !memcmp(&c->Xmm6, &caller.Xmm6, 10 * 16);
}

static void unwind_once(CONTEXT *c) {
    DWORD64 base, frame;
    void *data;
    RUNTIME_FUNCTION *entry = RtlLookupFunctionEntry(c->Rip, &base, NULL);
    if (entry) {
        RtlVirtualUnwind(UNW_FLAG_NHANDLER, base, c->Rip, entry, c, &data, &frame, NULL);
    } else {
        c->Rip = *(DWORD64 *)c->Rsp;
        c->Rsp += 8;
    }
}

static LONG WINAPI on_step(EXCEPTION_POINTERS *exception) {
    if (exception->ExceptionRecord->ExceptionCode != EXCEPTION_SINGLE_STEP) return EXCEPTION_CONTINUE_SEARCH;
    CONTEXT *here = exception->ContextRecord, c = *here;
    if (!steps++) {
        caller = c;
        caller.Rsp += 8;
    }
    if ((char *)c.Rip >= __ImageBase && (char *)c.Rip < etext) {
        for (int depth = 0; depth < 6 && c.Rip != (DWORD64)back; depth++) unwind_once(&c);
        if (!is_as_the_caller_left(&c) && faults++ < 3) printf("wrong at %#llx\n", here->Rip - (DWORD64)__ImageBase);
    }
    here->EFlags = here->Rip == (DWORD64)back ? here->EFlags & ~TRAP_FLAG : here->EFlags | TRAP_FLAG;
    return EXCEPTION_CONTINUE_EXECUTION;
}

int main(void) {
    Proc *procs[] = {leaf, integers, floats, medium, large, huge, growing, variadic, counting, apart};
    int count = sizeof procs / sizeof *procs, fewest = 1 << 30;
    /* Its first use allocates, which is a long way to step through. */
    counting(0);
    AddVectoredExceptionHandler(1, on_step);
    for (int n = 0; n < count; n++) {
        steps = 0;
        stepped(3, procs[n]);
        fewest = steps < fewest ? steps : fewest;
    }
    printf("%d procs, %s, %d faults\n", count, fewest >= 3 ? "each stepped through" : "not stepped through", faults);
}
