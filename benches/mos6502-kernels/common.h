/* Each C file here does just what the .pasm file of its name does. As cc65's manual advises, the types are unsigned
   and as narrow as will do, and the pointers that a loop steps are `register` variables. */
#include <stdio.h>

typedef unsigned char u8;
typedef unsigned u16;
typedef unsigned long u32;

static void show(u16 value) {
    u8 i;
    for (i = 0; i < 4; ++i) {
        putchar("0123456789abcdef"[value >> 12]);
        value <<= 4;
    }
    putchar('\n');
}
