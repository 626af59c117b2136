// Runs a memory image on Pebble. pebble.asm describes the instructions.
#include <stdint.h>
#include <stdio.h>

enum { ADD, SUB, AND, OR, XOR, SHL, SHR, SAR, LTU, LT, LD, ST, BEQ, BNE, JAL };
enum { START = 0x8000, EXIT = 0xFFFE, CONSOLE = 0xFFFF, NEXT_WORD = 15, FAILURE = 125 };

static uint16_t memory[1 << 16], r[16];

static int run(void) {
    for (uint16_t pc = START;;) {
        uint16_t word = memory[pc++], *d = &r[word >> 8 & 15], a = r[word >> 4 & 15];
        uint16_t b = (word & 15) == NEXT_WORD ? memory[pc++] : r[word & 15], address = a + b;
        switch (word >> 12) {
        case ADD: *d = a + b; break;
        case SUB: *d = a - b; break;
        case AND: *d = a & b; break;
        case OR:  *d = a | b; break;
        case XOR: *d = a ^ b; break;
        case SHL: *d = a << (b & 15); break;
        case SHR: *d = a >> (b & 15); break;
        case SAR: *d = (int16_t)a >> (b & 15); break;
        case LTU: *d = a < b; break;
        case LT:  *d = (int16_t)a < (int16_t)b; break;
        case LD:  *d = address == CONSOLE ? getchar() : memory[address]; break;
        case ST:
            if (address == EXIT) return *d & 255;
            if (address == CONSOLE) putchar(*d);
            memory[address] = *d;
            break;
        case BEQ: if (*d == a) pc = b; break;
        case BNE: if (*d != a) pc = b; break;
        case JAL: *d = pc; pc = b; break;
        default:
            fprintf(stderr, "%04x is no instruction, just before %04x\n", word, pc);
            return FAILURE;
        }
        r[0] = 0;
    }
}

int main(int argc, char **argv) {
    FILE *image = argc == 2 ? fopen(argv[1], "rb") : NULL;
    if (!image) {
        fprintf(stderr, "usage: emulator IMAGE, a file that can be read\n");
        return FAILURE;
    }
    // The high byte of a word comes first.
    unsigned char bytes[2];
    for (long at = 0; at < 1 << 16 && fread(bytes, 2, 1, image); at++)
        memory[at] = bytes[0] << 8 | bytes[1];
    return run();
}
