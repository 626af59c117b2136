//! Each pass on a small source: what it must do, and what it must leave alone.

use super::interpreter::Interpreter;
use super::{modules, target};
use crate::ir::{Cfg, Dominators, Loops, Module, Type};

/// Every case may use these. Its proc is `f(a, b)`, and is called with the address of `shared` as `p`.
const PRELUDE: &str = "
    extern show(int)
    var g int
    var h int
    var bytes u8[256]
    var words int[64]
    export var shared int[64]
    export proc test(a int, b int) int
        var result = f(a, b, shared)
        var i = 0
        while i < 64
            show(words[i] + 3 * shared[i] + 5 * int(u32[bytes][i]) + 7 * g + 11 * h)
            i += 1
        end
        return result
    end
";

struct Optimised(Module);

/// Optimises a body for `f`, and checks that it does what it did.
fn optimised(body: &str, procs: &str) -> Optimised {
    let source = format!("{PRELUDE}\n{procs}\nexport proc f(a int, b int, p ptr) int\n{body}\nend\n");
    let modules = modules(&source.replace("; ", "\n"), &target(Type::I64, &[]));
    let mut machines = modules.each_ref().map(|module| Interpreter::new(module, Type::I64));
    for (a, b) in (0..12).flat_map(|a| [0, 1, 2, 7].map(|b| (a, b))) {
        let [plain, optimised] = machines.each_mut().map(|machine| machine.call("test", &[a, b]));
        assert_eq!(plain, optimised, "f({a}, {b})");
    }
    assert_eq!(machines[0].effects, machines[1].effects);
    let [_, module] = modules;
    Optimised(module)
}

impl Optimised {
    fn proc(&self, name: &str) -> Option<&crate::ir::Proc> {
        self.0.procs.iter().find(|proc| self.0.symbols[proc.symbol].name == name)
    }

    /// The printed blocks of `f` that lie in at least `depth` loops.
    fn text(&self, depth: u32) -> String {
        let proc = self.proc("f").unwrap();
        let cfg = Cfg::new(proc);
        let loops = Loops::new(&cfg, &Dominators::new(&cfg));
        let mut block = None;
        let printed = proc.to_string();
        let lines = printed.lines().filter(|line| {
            if line.starts_with('b') {
                block = Some(block.map_or(0, |block| block + 1));
            }
            loops.depth(crate::ir::BlockId(block.unwrap())) >= depth
        });
        lines.map(str::trim).collect::<Vec<_>>().join("\n")
    }

    #[track_caller]
    fn has(&self, count: usize, text: &str) -> &Self {
        assert_eq!(self.text(0).matches(text).count(), count, "`{text}` in\n{}", self.text(0));
        self
    }

    #[track_caller]
    fn has_in_loop(&self, count: usize, text: &str) -> &Self {
        assert_eq!(self.text(1).matches(text).count(), count, "`{text}` in the loops of\n{}", self.text(0));
        self
    }
}

fn f(body: &str) -> Optimised {
    optimised(body, "")
}

#[test]
fn constants_fold_through_branches_and_tables() {
    optimised(
        "var x = 3; if x > 2; x = table[x - 2]; else; show(1); end; return x + a - a",
        "const table int[] = [4, 9]",
    )
    .has(1, "return 9")
    .has(0, "=");
}

#[test]
fn equal_values_are_computed_once() {
    f("var x = a * b; if a; show(b * a); end; return x").has(1, "mul");
    f("if a; show(a * b); end; return a * b").has(2, "mul");
}

#[test]
fn a_branch_that_an_earlier_one_decides_goes() {
    f("if a < b; show(1); if b >= a; show(2); else; show(3); end; end").has(1, "branch").has(2, "call");
    f("if a - 5 < b; show(1); if uint(a - 5) < uint(b); show(2); end; end").has(2, "branch");
}

#[test]
fn loads_are_reused_unless_a_store_may_overlap() {
    f("g = a; int[p] = b; words[b] = 1; return g").has(0, "load");
    f("shared[1] = a; int[p][b] = 0; return shared[1]").has(1, "load");
    f("int[p] = a; u8[p + 7] = 1; return int[p]").has(1, "load");
    f("int[p] = a; u8[p + 8] = 1; return int[p]").has(0, "load");
    f("g = a; int[&h + (&g - &h) * b * int(b < 2)] = 0; return g").has(1, "load");
    f("g = a; show(1); return g").has(1, "load");
}

#[test]
fn a_store_goes_only_if_nothing_can_read_it() {
    f("g = a; h = 1; g = b").has(2, "store");
    f("shared[0] = a; h = int[p]; shared[0] = b").has(3, "store");
}

#[test]
fn volatile_accesses_all_happen() {
    f("volatile int[p] = a; volatile int[p] = a; var x = volatile int[p]; while a < 9; x = volatile int[p]; a += 1; end")
        .has(4, "volatile")
        .has_in_loop(1, "volatile");
}

#[test]
fn shifts_that_meet_are_a_rotate() {
    f("var x = u32(a); return int(x << 30 | x >> 2)").has(1, "rotl");
    f("var x = u16(a * 999); return int(x << (b & 15) | x >> (-b & 15))").has(1, "rotl");
    f("var x = i32(-a); return int(x << 30 | x >> 2)").has(0, "rotl");
    f("var x = u16(a); return int(x << (b & 15) ^ x >> (-b & 15))").has(0, "rotl");
}

#[test]
fn short_arms_become_selects_unless_they_could_trap() {
    f("if a < b; a = b * 3; elif a > 9; a = 2; end; return a").has(0, "branch").has(2, "select");
    f("if a > 4; b += 1; end; return b").has(0, "branch").has(0, "select");
    f("if a & 1; words[b] = a; else; words[b] = 2; end").has(0, "branch").has(1, "store");
    f("if b; a = a / b; end; return a").has(1, "branch");
    f("p = ptr(int(p) * int(b > 0)); if b; a = int[p]; end; return a").has(1, "branch");
}

#[test]
fn a_flag_is_threaded_past_its_test() {
    f("var ok = 0; if a > 3; show(1); ok = 1; end; var c = a * b; if ok; show(c); end; return c").has(1, "branch");
}

#[test]
fn a_range_takes_one_branch() {
    f("if a >= 3 && a < 8; show(1); end").has(1, "branch");
    f("if a < 3 || a > 8; show(1); end").has(1, "branch");
}

#[test]
fn a_long_chain_of_tests_becomes_one_exit() {
    let arms: String = [9, 1, 4, 3, 1, 10, -2, 7].map(|case| format!("elif a == {case}; show({case}); ")).concat();
    f(&format!("if a == 0; show(b); {arms}else; show(99); end")).has(1, "switch").has(0, "eq");
}

#[test]
fn loops_end_with_their_only_branch() {
    f("while a < 9; show(a); a += 1; end; return a").has_in_loop(1, "branch").has_in_loop(0, "jump");
    f("while a * b < 30; if a > 8; break; end; a += 2; end; return a * b").has_in_loop(0, "jump");
}

#[test]
fn invariants_leave_the_loop_unless_they_could_trap_or_change() {
    f("while a < 9; words[a] = b * b + g; a += 1; end").has_in_loop(0, "mul").has_in_loop(0, "load");
    f("while a < 9; int[p][a] = shared[b] + 1; a += 1; end").has_in_loop(1, "load");
    f("while a < 9; if b; words[a] = 50 / b; end; a += 1; end").has_in_loop(1, "sdiv");
    f("p = ptr(int(p) * int(b > 0)); while a < 9; if b; words[a] = int[p]; end; a += 1; end").has_in_loop(1, "load");
    f("while a < 9; int[p][a + b * 4] = a; a += 1; end").has_in_loop(2, "add");
}

#[test]
fn a_global_is_carried_round_a_loop() {
    f("while a < 9; if a & 1; g += a; end; int[p][a] = g; a += 1; end").has_in_loop(0, "load");
    f("while a < 9; shared[2] += a; int[p][a] = b; a += 1; end").has_in_loop(1, "load");
}

#[test]
fn a_product_of_the_counter_becomes_a_counter() {
    f("while a < 9; int[p][a * b + 1] = a; a += 1; end").has_in_loop(0, "mul").has_in_loop(0, "shl");
}

#[test]
fn counted_loops_run_as_many_rounds_when_unrolled() {
    f("var i = 0; while i < 4; a = a * b + i; i += 1; end; return a + i").has(0, "branch");
    for ty in ["int", "i8", "u8"] {
        for (start, test, step) in [(0, "< 40", "+= 1"), (1, "<= 9", "+= 2"), (9, "> 2", "-= 3"), (0, "!= 12", "+= 4")]
            .into_iter()
            .chain([(120, "> 100", "+= 3"), (3, "!= 0", "-= 1"), (5, ">= 5", "-= 1"), (1, "== 1", "+= 1")])
        {
            if ty != "int" || start != 120 {
                f(&format!("var i {ty} = {start}; while i {test}; a ^= a + int(i); i {step}; end; return a + int(i)"));
            }
        }
    }
}

#[test]
fn fills_and_copies_go_by_words_whatever_their_count_and_place() {
    for sweep in [
        "var i = 1; while i < 242; bytes[i] = 200; i += 1; end; return i",
        "for i = a, 30 * b; u8[p][i] = u8(a); end",
        "for i = i32(a), i32(14 * b); u16[p][i + 1] = u16[p][i] * 0 + 9; end",
        "var q = p + a; var n = 33 * b; while n != 0; u8[q] = 7; q += 1; n -= 1; end; return q - p",
        "var q = p + a; while q < p + 33 * b; u8[q] ^= u8(a); q += 1; end; return q - p",
        "for i = 0, 7 * b; f32[p][i] = 1.5; end",
        "for i = 0, 64; words[i] = i * i * 0x1234567; end; for i = 0, 30 * b; bytes[i] = ~u8[words][i + a]; end",
        // At every distance, forwards and backwards, these overlap.
        "for i = 0, 64; shared[i] = i * 0x123456789; end; for i = 0, 30 * b; u8[p][i + a] = u8[p][i + 2] & 0x7F; end",
    ] {
        assert!(f(sweep).text(1).matches("store.64").count() >= 4, "{sweep}");
    }
    f("for i = 0, 30 * b; u8[p][i] = u8(i); end").has(0, "store.64");
    f("for i = 0, 30 * b; volatile u8[p][i] = 0; end").has(0, "store.64");
    f("for i = 0, 30 * b; u8[p][2 * i] = 0; end").has(0, "store.64");
}

#[test]
fn a_proc_is_optimised_the_same_in_a_file_of_any_size() {
    let copy = |n: usize| {
        format!(
            "proc clamp{n}(x int) int; if x < 0; return 0; elif x > 99; show(x); end; return x * x; end
            export proc user{n}(a int) int; for i = 0, 4; a += i * a; end
            while a < 50; a += clamp{n}(a) + clamp{n}(-a); end; return clamp{n}(a); end\n"
        )
    };
    let shapes = [1, 400].map(|copies| {
        let source = format!("extern show(int)\n{}", (0..copies).map(copy).collect::<String>());
        let [_, optimised] = modules(&source.replace("; ", "\n"), &target(Type::I64, &[]));
        let ops = |proc: &crate::ir::Proc| {
            proc.blocks.values().flat_map(|block| &block.insts).map(|value| proc[*value].op).collect::<Vec<_>>()
        };
        ops(optimised.procs.last().unwrap())
    });
    assert_eq!(shapes[0], shapes[1]);
}

#[test]
fn inlined_procs_are_dropped_but_unused_ones_stay() {
    let procs = "proc pick(x int) int; var cells int[2]; cells[0] = 1; cells[1] = x; return cells[x & 1]; end; proc idle(); end";
    let module = optimised("return pick(a) + pick(b)", procs);
    module.has(0, "call");
    assert!(module.proc("pick").is_none() && module.proc("idle").is_some());
}

#[test]
fn recursion_at_the_tail_becomes_a_loop() {
    f("if b == 0; return a; end; return f(b, a % b, p)").has(0, "call");
    f("if a < 2; return b; end; return a * f(a - 1, b, p)").has(0, "call");
    f("if a < 2; return 1; end; g += 1; return f(a - 1, b, p) + g").has(1, "call");
    f("if a < 2; return a; end; return f(a - 1, b, p) * 3 ^ f(a - 2, b + 1, p) + b");
}

#[test]
fn dead_variables_do_not_pile_up_along_a_chain_of_inlined_calls() {
    let link = |n: usize| format!("proc p{n}(x int) int\nreturn p{0}(x) - p{0}(x) + 1\nend\n", n + 1);
    let source =
        (0..16).map(link).collect::<String>() + "proc p16(x int) int\nend\nexport proc f() int\nreturn p0(1)\nend";
    let [_, optimised] = super::modules(&source, &super::target(crate::ir::Type::I64, &[]));
    assert!(optimised.procs.iter().all(|proc| proc.variables.len() < 200));
}

#[test]
fn a_local_aggregate_leaves_memory_unless_an_offset_varies_or_its_address_escapes() {
    f("var t int[2]; t[0] = a; t[1] = b; while t[0] < 9; t[1] += t[0]; t[0] += 1; end; return t[1]").has(0, "slot");
    f("var t u16[4] = [u16(a), 2, u16(b)]; u8[t][1] = 9; return int[t] + int(u8[t][4])").has(0, "slot");
    f("var t int[2] = [a, b]; return t[a & 1]").has(1, "load");
    f("var t int[1] = [a]; g = int(t); int[ptr(g)] = b; show(1); g = 0; return t[0]").has(1, "load");
}

#[test]
fn a_narrow_load_is_extended_once() {
    f("var x = u8[p][a]; if i32(x) > i32(b); show(int(x)); end; bytes[b] = x").has(1, "zext");
    f("var x = i8[p][a]; show(int(x)); show(int(u8(x)))").has(1, "sext").has(1, "zext");
}

#[test]
fn a_cheap_value_moves_to_the_rare_block_that_uses_it() {
    let text = f("var x = a ^ 77; if b < 0; show(x); end").text(0);
    assert!(text.find("branch") < text.find("xor"), "{text}");
    f("var x = a ^ 77; if b < 2; show(x); else; show(1); g = x; end").has(1, "xor");
}
