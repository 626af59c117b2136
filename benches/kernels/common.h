// Each C file here does just what the .pasm file of its name does. No system header is read, so none is timed.
typedef unsigned char u8;
typedef unsigned u32;
typedef unsigned long long u64;
int printf(const char *, ...);
