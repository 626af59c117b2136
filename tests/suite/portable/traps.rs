//! The faults that small back ends keep having, each with its right answer worked out by hand.

use std::fmt::Write;

use super::{SMALL_TARGETS, TARGETS, executed};

/// `given` hides a value from the optimiser, and `expect` prints a dot or a cross.
const PRELUDE: &str = "
    extern putchar(int) int
    var hidden int
    proc given(n int) int
        volatile int[&hidden] = n
        return volatile int[&hidden]
    end
    proc expect(holds int)
        putchar(int(u8[\"x.\"][holds]))
    end";

#[track_caller]
fn holds_on(targets: &[&str], declarations: &str, statements: &str) {
    let source = format!("{PRELUDE}\n{declarations}\nexport proc main() int\n{statements}\nend\n");
    for (target, level) in targets.iter().flat_map(|target| [(target, "-O0"), (target, "-O2")]) {
        assert_eq!(
            executed(&source, target, &[level]),
            ".".repeat(statements.matches("expect(").count()),
            "{target} {level}"
        );
    }
}

#[track_caller]
fn holds(declarations: &str, statements: &str) {
    holds_on(&[&TARGETS[..], &SMALL_TARGETS].concat(), declarations, statements);
}

fn listed(numbers: impl Iterator<Item = usize>, item: impl Fn(usize) -> String) -> String {
    numbers.map(item).collect::<Vec<_>>().join(", ")
}

#[test]
fn arguments_swap_and_rotate_with_every_register_full() {
    let (parameters, weighed) = (listed(0..32, |n| format!("p{n} int")), listed(0..32, |n| format!("p{n} * {n}")));
    let mut declarations = format!("export proc weigh({parameters}) int\nreturn {}\nend\n", weighed.replace(',', " +"));
    let mut statements = String::new();
    for (name, order) in [("swapped", (|n| n ^ 1) as fn(usize) -> usize), ("rotated", |n| (n + 1) % 32)] {
        let arguments = listed((0..32).map(order), |n| format!("p{n}"));
        writeln!(declarations, "export proc {name}({parameters}) int\nreturn weigh({arguments})\nend").unwrap();
        let sum: usize = (0..32).map(|n| order(n) * n).sum();
        writeln!(statements, "expect({name}({}) == {sum})", listed(0..32, |n| format!("given({n})"))).unwrap();
    }
    holds(&declarations, &statements);
}

#[test]
fn a_two_address_result_may_be_the_second_operand() {
    holds("", "var x = given(3)\nvar y = given(10)\nx = y - x\nexpect(x == 7 && y == 10)\nx = x - x\nexpect(x == 0)");
}

#[test]
fn a_load_is_not_folded_into_two_users_or_past_a_store() {
    let statements = "var p = ptr int(given(int(&cell)))
        var before = p[0]
        p[0] = given(1)
        expect(before + given(0) == 5)
        var once = p[0]
        p[0] = once + once
        expect(once + p[0] == 3)
        expect(cell + bump() == 2 && cell == 3)";
    holds("var cell int = 5\nproc bump() int\ncell += 1\nend", statements);
}

#[test]
fn a_constant_may_stand_on_the_left_of_a_compare() {
    let statements = "var n = given(-4)
        expect(3 > n && !(3 < n) && -4 <= n && -4 >= n)
        expect((3 < uint(n)) + (3 >= uint(n)) * 2 == 1)";
    holds("", statements);
}

#[test]
fn only_unequal_holds_with_a_nan_as_a_value_and_as_a_branch() {
    let mut statements = String::from("var path int\n");
    for ty in ["f32", "f64"] {
        writeln!(statements, "var nan_{ty} = {ty}(given(0)) / {ty}(given(0))").unwrap();
        for sign in ["==", "!=", "<", "<=", ">", ">="] {
            for test in [format!("nan_{ty} {sign} 1.0"), format!("{ty}(given(1)) {sign} nan_{ty}")] {
                let wanted = u8::from(sign == "!=");
                writeln!(statements, "expect(({test}) == {wanted})\npath = 0\nif {test}\npath = given(1)\nend")
                    .unwrap();
                writeln!(statements, "if !({test})\npath += given(2)\nend\nexpect(path == {})", 2 - wanted).unwrap();
            }
        }
    }
    holds_on(&TARGETS, "", &statements);
}

#[test]
fn a_32_bit_move_of_a_register_to_itself_is_not_dead() {
    let declarations = "export proc low(n int) int\nreturn int(u32(n))\nend";
    holds_on(&TARGETS, declarations, "expect(low(given(-1)) == 0xFFFF_FFFF)\nexpect(int(u32(given(-2))) >> 31 == 1)");
}

#[test]
fn shifts_that_fold_together_may_pass_the_width() {
    let statements = "var n = i16(given(-3))
        expect(n << 9 << 9 == 0 && u16(n) >> 9 >> 9 == 0 && n >> 9 >> 9 == -1)
        if given(0)
            given(int(n << 200))
        end";
    holds("", statements);
}

#[test]
fn frames_pass_the_reach_of_each_offset() {
    for (bytes, targets) in [(264, 7), (2_056, 7), (4_104, 7), (32_776, 6)] {
        let declarations = format!(
            "export proc framed(n int) int
                var area u8[{bytes}]
                for i = 0, {bytes}
                    volatile u8[area][i] = u8(given(i))
                end
                return n + int(area[1]) + int(area[{bytes} - 1])
            end"
        );
        let statements = "var kept = given(100)\nexpect(framed(kept) == kept + 1 + 7)";
        holds_on(&[&TARGETS[..], &SMALL_TARGETS].concat()[..targets], &declarations, statements);
    }
}

/// With a float, `snprintf` saves vector registers, which needs an aligned stack.
#[test]
fn any_number_of_saved_registers_leaves_the_stack_aligned() {
    let (mut declarations, mut statements) =
        (String::from("extern snprintf(ptr, uint, ptr, ...) i32\n"), String::new());
    for count in 1..7 {
        let values: String = (0..count).map(|n| format!("var v{n} = given(1)\n")).collect();
        let sum = listed(0..count, |n| format!("v{n}")).replace(',', " +");
        let call = "int(snprintf(0, 0, \"%.1f\", 2.5))";
        writeln!(declarations, "export proc saves{count}() int\n{values}return {call} + {sum}\nend").unwrap();
        writeln!(statements, "expect(saves{count}() == {})", 3 + count).unwrap();
    }
    holds_on(&TARGETS, &declarations, &statements);
}

#[test]
fn pinned_registers_under_pressure_do_not_stop_the_spiller() {
    let values: String = (0..20).map(|n| format!("var v{n} = given({})\n", n + 2)).collect();
    let turns: String =
        (0..20).map(|n| format!("v{n} = (v{n} * 64 / v{0} << (v{0} & 1)) % 50 + 2\n", (n + 7) % 20)).collect();
    let mut numbers: Vec<usize> = (2..22).collect();
    for n in (0..3).flat_map(|_| 0..20) {
        numbers[n] = ((numbers[n] * 64 / numbers[(n + 7) % 20]) << (numbers[(n + 7) % 20] & 1)) % 50 + 2;
    }
    let checks: String = numbers.iter().enumerate().map(|(n, number)| format!("expect(v{n} == {number})\n")).collect();
    holds("", &format!("{values}for i = 0, given(3)\n{turns}end\n{checks}"));
}

#[test]
fn a_value_outlives_a_test_whose_arms_have_gone() {
    let declarations = "export proc chosen(a int, b int, p ptr int) int
            if a < b
                a = p[0]
            end
            if p
                for i = 1, 1
                    a += b
                end
            end
            given(0)
            return a
        end";
    holds(declarations, "expect(chosen(given(1), given(2), &hidden) == 2)\nexpect(chosen(given(3), given(2), 0) == 3)");
}

/// As a tree, the last value has 2^300 leaves.
#[test]
fn a_long_chain_of_shared_values_takes_no_exponential_time() {
    let chain = "n = n + n - (n & n)\np = p + (p - p)\n".repeat(300);
    holds(
        "",
        &format!("var n = given(9)\nvar p = ptr(given(int(&hidden)))\n{chain}expect(n == 9 && int[p] == hidden)"),
    );
}
