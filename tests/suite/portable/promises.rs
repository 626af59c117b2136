//! Programs that the optimiser, or the rules for names, could easily get wrong.

use super::{TARGETS, prints};

#[test]
fn an_inner_loop_may_read_an_element_that_the_outer_one_indexes() {
    let source = r#"extern printf(ptr, ...) i32
        export var ends int[4] = [2, 5, 5, 9]
        export var out int[4]
        export proc main() i32
            var i = 0
            var j = 0
            while i < 4
                while j < ends[i]
                    j += 1
                end
                out[i] = j
                i += 1
            end
            printf("%ld %ld %ld", i, j, out[2])
        end"#;
    prints(&TARGETS, source, "4 9 5");
}

#[test]
fn work_that_could_trap_stays_behind_a_call_that_never_returns() {
    for work in ["100 / (n - 1)", "100 % (n - 1)", "int(uint(100) / uint(n - 1))", "int[ptr(int(&cell) * int(n > 1))]"]
    {
        let source = format!(
            r#"extern puts(ptr) i32
            extern exit(i32)
            var cell int
            export proc f(n int) int
                if n == 0
                    puts("done")
                    exit(0)
                    return 0
                end
                return f(n - 1) + {work}
            end
            export proc main(argc i32) i32
                return i32(f(int(argc) + 2))
            end"#
        );
        prints(&TARGETS[..1], &source, "done\n");
    }
}

#[test]
fn two_externs_may_be_one_object() {
    let source = r#"extern printf(ptr, ...) i32
        extern var environ ptr
        extern var __environ ptr
        export proc main(argc i32) i32
            var old = environ
            __environ = 0
            var now = environ
            var total = 0
            for i = 0, int(argc) + 2
                __environ = ptr(i)
                total += int(environ)
            end
            __environ = old
            printf("%ld %ld", now == 0, total)
        end"#;
    prints(&TARGETS, source, "1 3");
}

#[test]
fn a_local_hides_a_struct_everywhere_but_in_a_type() {
    let source = r#"extern printf(ptr, ...) i32
        struct buf
            a i64[10]
        end
        proc pointer_size(buf ptr buf) int
            return sizeof(buf) + sizeof(buf.a)
        end
        export proc main() i32
            var buf u8[4]
            var other buf
            printf("%ld %ld %ld %ld %ld", sizeof(buf), len(buf), sizeof(buf[1]), sizeof(other), pointer_size(other))
        end"#;
    prints(&TARGETS[..1], source, "4 4 1 80 88");
}
