/* The other half is with-c.pasm. */
#include <stdio.h>

struct mixed { float pair[2]; int count; };
struct nested { struct { signed char a; short b; } inner; double x; };
struct large { long cells[3]; };
union either { double x; long n; };

struct mixed c_mixed(struct mixed m) { m.pair[1] += 2; return m; }
struct nested c_nested(struct nested n) { n.x += 8; return n; }
struct large c_large(long first, struct large l) { l.cells[0] = first; return l; }
union either c_either(union either e) { e.x += 1; return e; }

struct mixed our_mixed(struct mixed);
struct nested our_nested(struct nested);
struct large our_large(struct large);
union either our_either(union either);
void say(const char *, ...), show_alignments(void);
double total(long, ...);
long triangle(long), is_even(long);

int main(void) {
    struct mixed m = our_mixed((struct mixed){{1.5, 0.5}, 6});
    struct nested n = our_nested((struct nested){{2, -4}, 0.25});
    struct large l = our_large((struct large){{0, 20, 30}});
    printf("%g %g %d | %d %d %g | ", m.pair[0], m.pair[1], m.count, n.inner.a, n.inner.b, n.x);
    printf("%ld %ld %ld | %g | ", l.cells[0], l.cells[1], l.cells[2], our_either((union either){0.5}).x);
    say("%d %s %g | ", 5, "x", 0.5);
    printf("%g | ", total(9, 1, .25, 2, .25, 3, .25, 4, .25, 5, .25, 6, .25, 7, .25, 8, .25, -18, .75));
    printf("%ld | %ld | ", triangle(100), is_even(50000000));
    show_alignments();
    return 0;
}
