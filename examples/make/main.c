/* Prints the CRC-32 of each argument. The checksum itself is in checksum.pasm. */

#include <stdint.h>
#include <stdio.h>
#include <string.h>

uint32_t crc32(const char *bytes, size_t length);

int main(int argc, char **argv) {
    for (int i = 1; i < argc; i++)
        printf("%08x  %s\n", crc32(argv[i], strlen(argv[i])), argv[i]);
    return 0;
}
