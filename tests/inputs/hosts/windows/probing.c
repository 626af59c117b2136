/* A stack grows by moving its guard page down when that is touched. A proc that steps over the page leaves it there. */

#include <stdio.h>
#include <windows.h>

typedef long long Proc(long long);
Proc large, huge, growing;

static char *guard;
static int guards_above;

long long twice(long long n) { return 2 * n; }

long long fill(char *room, long long n) {
    for (char *page = guard; page > room; page -= 4096) {
        MEMORY_BASIC_INFORMATION about;
        VirtualQuery(page, &about, sizeof about);
        guards_above += (about.Protect & PAGE_GUARD) != 0;
    }
    return n;
}

int main(int count, char **arguments) {
    DWORD old;
    guard = (char *)((DWORD64)&old & ~4095ull) - 2 * 4096;
    if (!VirtualProtect(guard, 4096, PAGE_READWRITE | PAGE_GUARD, &old)) return 1;
    (arguments[1][0] == 'l' ? large : arguments[1][0] == 'h' ? huge : growing)(9);
    printf("%d guard pages were stepped over\n", guards_above);
}
