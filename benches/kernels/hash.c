#include "common.h"

struct Entry { u64 key; u32 count; };

enum { SIZE = 1 << 16 };
static struct Entry table[SIZE];

static u64 mix(u64 x) {
    x = (x ^ x >> 33) * 0xFF51AFD7ED558CCD;
    return x ^ x >> 29;
}

static struct Entry *find(u64 key) {
    u64 at = mix(key) & (SIZE - 1);
    while (table[at].key != 0 && table[at].key != key)
        at = (at + 1) & (SIZE - 1);
    return &table[at];
}

int main(void) {
    u64 state = 1, total = 0;
    for (long i = 0; i < 20000000; i++) {
        state = state * 6364136223846793005 + 1442695040888963407;
        u64 key = (state >> 40) % 40000 + 1;
        struct Entry *entry = find(key);
        entry->key = key;
        entry->count += 1;
        total += entry->count;
    }
    printf("%llu\n", total);
    return 0;
}
