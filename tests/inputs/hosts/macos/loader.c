/* Runs a Mach-O program for AArch64 on Linux, so that the tests need no Mac: `loader PROGRAM [ARGUMENT...]`.
 *
 * It maps the segments at a new address, obeys the linker's lists of addresses to mend, and starts `main`. Names that
 * the program lacks come from the C library of Linux. That takes fixed arguments in registers as Apple's does, and the
 * variadic procs that the tests call have an adapter here. */

#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum { SEGMENT = 0x19, DYLD_INFO = 0x80000022, MAIN = 0x80000028 };
enum { CONSTRUCTORS = 0x09, THREAD_VALUES = 0x11, THREAD_ZEROS = 0x12 };

struct command { uint32_t kind, size; };
struct segment {
    struct command command;
    char name[16];
    uint64_t address, size, offset, file_size;
    uint32_t most_rights, rights, sections, flags;
};
struct section {
    char name[16], segment[16];
    uint64_t address, size;
    uint32_t offset, align, relocations, relocation_count, flags, reserved[3];
};
struct dyld_info {
    struct command command;
    struct { uint32_t offset, size; } rebase, bind, weak_bind, lazy_bind;
};

static struct segment *segments[16];
static uintptr_t slide, thread_start, thread_end;

static void fail(const char *what, const char *which) {
    fprintf(stderr, "loader: %s %s\n", what, which);
    exit(125);
}

/* ---- What stands in for Apple's C library ---- */

/* Apple's `va_list` is the address of the arguments. Linux's reads the same from there once no registers are left. */
#define FROM(arguments) va_list list; memset(&list, 0, sizeof list); list.__stack = arguments
int apple_vprintf(const char *format, void *arguments) { FROM(arguments); return vprintf(format, list); }
int apple_vfprintf(FILE *to, const char *format, void *arguments) {
    FROM(arguments);
    return vfprintf(to, format, list);
}
int apple_vsnprintf(char *to, size_t size, const char *format, void *arguments) {
    FROM(arguments);
    return vsnprintf(to, size, format, list);
}

/* A thread-local's record has its offset in the third word. */
void *thread_address(uintptr_t *record) {
    static __thread char *copy;
    if (!copy) {
        copy = aligned_alloc(16384, thread_end - thread_start + 16384) + thread_start % 16384;
        memcpy(copy, (void *)thread_start, thread_end - thread_start);
    }
    return copy + record[2];
}

/* The variadic arguments start at the stack pointer. The finder of thread-locals may change only x0, x16 and x17. */
__asm__(".macro adapter name, list\n .globl apple_\\name\n apple_\\name: mov \\list, sp\n b apple_v\\name\n .endm\n"
        "adapter printf, x1\n adapter fprintf, x2\n adapter snprintf, x3\n"
        ".globl apple__tlv_bootstrap\n apple__tlv_bootstrap:\n"
        ".irp n, 1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,30\n str x\\n, [sp, -16]!\n .endr\n"
        ".irp n, 0,1,2,3,4,5,6,7,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31\n str q\\n, [sp, -16]!\n .endr\n"
        "bl thread_address\n"
        ".irp n, 31,30,29,28,27,26,25,24,23,22,21,20,19,18,17,16,7,6,5,4,3,2,1,0\n ldr q\\n, [sp], 16\n .endr\n"
        ".irp n, 30,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1\n ldr x\\n, [sp], 16\n .endr\n"
        "ret\n");

/* What clang calls to guard and to fill arrays. */
uintptr_t apple___stack_chk_guard = 0x5AFE;
void apple_memset_pattern16(char *to, const char *pattern, size_t size) {
    for (size_t at = 0; at < size; at++) to[at] = pattern[at % 16];
}

static uintptr_t find(const char *name) {
    /* Every name is bound at the start, so this is never called. */
    if (!strcmp(name, "dyld_stub_binder")) return 0;
    char adapter[256];
    snprintf(adapter, sizeof adapter, "apple%s", name);
    void *found = name[0] == '_' ? dlsym(RTLD_DEFAULT, adapter) ?: dlsym(RTLD_DEFAULT, name + 1) : NULL;
    if (!found) fail("there is no symbol", name);
    return (uintptr_t)found;
}

/* ---- The linker's lists: a byte has an operation and a small operand, and numbers in LEB128 may follow ---- */

static uint64_t number(const uint8_t **next, int is_signed) {
    uint64_t value = 0, byte, shift = 0;
    do {
        byte = *(*next)++;
        value |= (byte & 127) << shift;
        shift += 7;
    } while (byte & 128);
    return is_signed && shift < 64 && byte & 64 ? value | ~0ull << shift : value;
}

static void rebase(const uint8_t *next, const uint8_t *end) {
    uintptr_t place = 0;
    while (next < end) {
        uint64_t operation = *next >> 4, operand = *next++ & 15, count = 0, gap = 0;
        switch (operation) {
        case 0: case 1: break;
        case 2: place = segments[operand]->address + slide + number(&next, 0); break;
        case 3: place += number(&next, 0); break;
        case 4: place += 8 * operand; break;
        case 5: count = operand; break;
        case 6: count = number(&next, 0); break;
        case 7: count = 1, gap = number(&next, 0); break;
        case 8: count = number(&next, 0), gap = number(&next, 0); break;
        default: fail("cannot read the list of", "own addresses");
        }
        for (; count--; place += 8 + gap) *(uintptr_t *)place += slide;
    }
}

static void bind(const uint8_t *next, const uint8_t *end) {
    uintptr_t place = 0, addend = 0;
    const char *name = "";
    while (next < end) {
        uint64_t operation = *next >> 4, operand = *next++ & 15, count = 0, gap = 0;
        switch (operation) {
        case 0: case 1: case 3: case 5: break;
        case 2: number(&next, 0); break;
        case 4: name = (const char *)next, next += strlen(name) + 1; break;
        case 6: addend = number(&next, 1); break;
        case 7: place = segments[operand]->address + slide + number(&next, 0); break;
        case 8: place += number(&next, 0); break;
        case 9: count = 1; break;
        case 10: count = 1, gap = number(&next, 0); break;
        case 11: count = 1, gap = 8 * operand; break;
        case 12: count = number(&next, 0), gap = number(&next, 0); break;
        default: fail("cannot read the list of", "others' addresses");
        }
        for (; count--; place += 8 + gap) *(uintptr_t *)place = find(name) + addend;
    }
}

/* ---- Loading ---- */

static uint8_t *read_file(const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file || fseek(file, 0, SEEK_END)) fail("cannot read", path);
    size_t size = ftell(file);
    uint8_t *bytes = malloc(size);
    rewind(file);
    if (size < 32 || fread(bytes, 1, size, file) != size || memcmp(bytes, "\xCF\xFA\xED\xFE\x0C\0\0\x01", 8))
        fail("this is no Mach-O file for AArch64:", path);
    fclose(file);
    return bytes;
}

int main(int count, char **arguments) {
    uint8_t *file = read_file(count > 1 ? arguments[1] : ""), *next = file + 32;
    struct dyld_info *lists = NULL;
    uint64_t entry = 0, total = 0;
    for (uint32_t left = ((uint32_t *)file)[4]; left--; next += ((struct command *)next)->size) {
        switch (((struct command *)next)->kind) {
        case SEGMENT: segments[total++] = (struct segment *)next; break;
        case DYLD_INFO: lists = (struct dyld_info *)next; break;
        case MAIN: entry = ((uint64_t *)next)[1]; break;
        }
    }
    if (!lists || !entry) fail("there is no entry or no list of addresses in", arguments[1]);

    /* The first segment only keeps low addresses empty. */
    uint64_t start = segments[1]->address, size = segments[total - 1]->address + segments[total - 1]->size - start;
    void *room = mmap(NULL, size + 32768, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (room == MAP_FAILED) fail("there is no room for", arguments[1]);
    slide = ((uintptr_t)room | 16383) + 1 - start;
    for (uint64_t n = 1; n < total; n++)
        memcpy((void *)(segments[n]->address + slide), file + segments[n]->offset, segments[n]->file_size);

    /* As on a Mac, an address in a segment that cannot be written is a crash. */
    struct section *constructors = NULL;
    for (uint64_t n = 1; n < total; n++) {
        mprotect((void *)(segments[n]->address + slide), segments[n]->size, segments[n]->rights);
        struct section *section = (struct section *)(segments[n] + 1);
        for (uint32_t left = segments[n]->sections; left--; section++) {
            uint8_t kind = section->flags;
            if (kind == CONSTRUCTORS) constructors = section;
            if (kind != THREAD_VALUES && kind != THREAD_ZEROS) continue;
            thread_start = thread_start ?: section->address + slide;
            thread_end = section->address + slide + section->size;
        }
    }
    rebase(file + lists->rebase.offset, file + lists->rebase.offset + lists->rebase.size);
    bind(file + lists->bind.offset, file + lists->bind.offset + lists->bind.size);
    bind(file + lists->lazy_bind.offset, file + lists->lazy_bind.offset + lists->lazy_bind.size);

    for (uint64_t n = 0; constructors && n < constructors->size / 8; n++)
        ((void (**)(void))(constructors->address + slide))[n]();
    return ((int (*)(int, char **))(start + slide + entry))(count - 1, arguments + 1);
}
