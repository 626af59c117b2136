#include "common.h"

static const char text[] =
    "the 3 capybaras sat in the stream, and 12 herons stood on them; the rest swam on to the far bank.";

static u8 starts_with(const char *rest, const char *word) {
    for (; *word; ++rest, ++word)
        if (*rest != *word)
            return 0;
    return 1;
}

static u8 occurrences(register const char *rest, register const char *word) {
    register u8 count = 0;
    for (; *rest; ++rest)
        count += starts_with(rest, word);
    return count;
}

static u16 score(register const char *rest) {
    register u16 total = 0;
    for (; *rest; ++rest)
        switch (*rest) {
        case 'a': case 'e': case 'i': case 'o': case 'u':
            total += 3;
            break;
        case ' ':
            total ^= 0x155;
            break;
        case ',': case ';': case '.':
            total <<= 1;
            break;
        default:
            ++total;
        }
    return total;
}

int main(void) {
    register u16 sum = 0;
    register u8 start;
    for (start = 0; start < 60; ++start)
        sum += occurrences(text + start, "the") + occurrences(text + start, " st") + score(text + start);
    show(sum);
    return 0;
}
