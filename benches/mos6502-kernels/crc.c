#include "common.h"

static u32 table[256];

static void fill_table(void) {
    register u16 n;
    register u8 bit;
    u32 crc;
    for (n = 0; n < 256; ++n) {
        crc = n;
        for (bit = 0; bit < 8; ++bit)
            crc = (u8)crc & 1 ? crc >> 1 ^ 0xEDB88320 : crc >> 1;
        table[n] = crc;
    }
}

static u32 update(u32 crc, register const u8 *bytes, register u16 count) {
    for (; count; --count) {
        crc = table[(u8)((u8)crc ^ *bytes)] ^ crc >> 8;
        ++bytes;
    }
    return crc;
}

int main(void) {
    u32 crc = 0xFFFFFFFF;
    u8 round;
    fill_table();
    for (round = 0; round < 4; ++round)
        crc = update(crc, (const u8 *)table, sizeof table);
    show(crc >> 16);
    show(crc);
    return 0;
}
