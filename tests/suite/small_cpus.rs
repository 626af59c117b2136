//! The 6502, and the example of a CPU with no assembler.

use std::fs;

use crate::pages::run_examples;
use crate::sandbox::{CAPY, CHECKOUT, Sandbox, assert_has};

const MOS: &str = "portable/6502";

const SHOW: &str = r#"extern putchar(int) int
proc show(value u16)
    for shift = 12, -4, -4
        putchar(int(u8["0123456789abcdef" + (value >> shift & 15)]))
    end
    putchar(' ')
end
"#;

/// What the source prints, which must be the same with the optimiser and without.
#[track_caller]
fn printed(source: &str) -> String {
    let sandbox = Sandbox::with(&[("a.pasm", &format!("{SHOW}{source}"))]);
    let [plain, optimised] = ["-O0", "-O2"].map(|level| sandbox.capy(&["exec", level, MOS, "a.pasm"]).ok());
    assert_eq!(plain, optimised);
    plain
}

#[track_caller]
fn refusal(source: &str) -> String {
    Sandbox::with(&[("a.pasm", source)]).capy(&["build", MOS, "a.pasm"]).fails(1)
}

#[track_caller]
fn instructions(source: &str) -> String {
    let text = Sandbox::with(&[("a.pasm", source)]).capy(&["run", MOS, "a.pasm"]).ok();
    Vec::from_iter(text.lines().map(str::trim)).join("; ")
}

#[test]
fn the_6502_conforms() {
    let sandbox = Sandbox::with(&[]);
    assert_has(&sandbox.capy(&["check", "--deny-warnings", MOS]).ok(), "ok");
    let report = sandbox.capy(&["conform", MOS, "--random", "2"]).ok();
    assert!(report.ends_with(" cases passed\n"), "{report}");
}

#[test]
fn the_manual_of_the_6502_shows_real_output() {
    let sandbox = run_examples("6502.md");
    assert_eq!(sandbox.capy(&["exec", "quick.capy", "ticks.pasm"]).ok(), "abc\n");
}

#[test]
fn recursion_outgrows_the_cpus_stack() {
    // Each level keeps so many values across its call that it saves every register, and the leaf does too.
    let names = Vec::from_iter((0..14).map(|n| format!("v{n}")));
    let kept = names.iter().enumerate().map(|(n, name)| format!("var {name} = volatile u16[&one] * n + {n}\n"));
    let (kept, sum) = (String::from_iter(kept), names.join(" + "));
    let source = format!(
        "var one u16 = 1
        export proc thin(n u16) u16
            return n ? thin(n - 1) ^ n : 0
        end
        export proc fat(n u16) u16
            {kept}
            return (n ? fat(n - 1) : 0) ^ {sum}
        end
        export proc fork(n u16) u16
            return n < 2 ? thin(100) : fork(n - 1) ^ fork(n - 2) + 1
        end
        export proc main() int
            show(thin(3000))
            show(fat(500))
            show(fork(6))
        end"
    );
    let thin = |n: u16| (0..=n).fold(0, |sum, n| sum ^ n);
    let fat = (0..=500).fold(0, |sum, n: u16| sum ^ (14 * n + 91));
    let fork = (2..=6).fold([thin(100); 2], |[older, old], _| [old, old ^ (older + 1)])[1];
    assert_eq!(printed(&source), format!("{:04x} {fat:04x} {fork:04x} ", thin(3000)));
}

#[test]
fn tail_calls_take_no_stack_at_any_depth() {
    let source = "export proc nothing()
            asm ``
        end
        export proc turn(n u16) u16
            nothing()
            if n == 40000
                return n
            end
            return tail turn(n + 1)
        end
        export proc sink(n u16) u16
            return (n ? sink(n - 1) : turn(0)) ^ 1
        end
        export proc main() int
            show(sink(199))
        end";
    assert_eq!(printed(source), "9c40 ");
}

#[test]
fn input_arguments_and_the_exit_status_pass_through_sim65() {
    let source = "extern putchar(int) int
        extern getchar() int
        extern exit(int)
        export proc main(argc int, argv ptr) int
            var c = getchar()
            while c != -1
                putchar(c == 0 ? '0' : c)
                c = getchar()
            end
            if argc == 3
                exit(int(u8[ptr[argv][2]]))
            end
            return 200
        end";
    let sandbox = Sandbox::with(&[("a.pasm", source)]);
    let run = |more: &[&str]| sandbox.finish(sandbox.command(CAPY, &[&["exec", MOS, "a.pasm"], more].concat()), "a\0é");
    let [returned, exited] = [run(&[]), run(&["--", "x", "A"])];
    assert_eq!((returned.status, exited.status, &*returned.stdout), (200, 65, "a0é"));
}

#[test]
fn a_variable_in_the_zero_page_takes_the_short_instructions() {
    let source = "export var near u8\nattribute near section \"ZEROPAGE\"\nexport var far u8
        export proc main() int\nnear += 1\nfar += 1\nend";
    let sandbox = Sandbox::with(&[("a.pasm", source)]);
    let listing = sandbox.shell("$CAPY run portable/6502 a.pasm -o a.s && ca65 a.s -l a.lst && cat a.lst").ok();
    let listing = Vec::from_iter(listing.split_whitespace()).join(" ");
    assert_has(&listing, "E6 rr inc _near");
    assert_has(&listing, "EE rr rr inc _far");
}

#[test]
fn the_zero_page_has_its_values_and_its_limits() {
    let filled = |size: usize| {
        format!(
            "export var a u8[{size}] = [7]\nexport var b u16 = 0x1234\nexport var c u8
            attribute a section \"ZEROPAGE\"\nattribute b section \"ZEROPAGE\"\nattribute c section \"ZEROPAGE\"
            export proc main() int\nshow(u16(a[0]))\nshow(b)\nshow(u16(c))\nshow(u16(&c))\nend"
        )
    };
    assert_eq!(printed(&filled(181)), "0007 1234 0000 00b7 ");
    assert_has(&refusal(&format!("{}\n{SHOW}", filled(182))), "byte 185 of the zero page's free 184\n --> a.pasm:3");
    assert_has(&refusal("export var b u8 = 1\nattribute b section \"ZEROPAGE\""), "only in the file that has `main`");
    assert_has(&refusal("export proc main()\nend\nattribute main section \"ZEROPAGE\""), "a proc cannot be");
}

#[test]
fn another_file_may_use_a_variable_in_the_zero_page() {
    let sandbox = Sandbox::with(&[
        ("main.pasm", "extern var z u8\nextern twice()\nexport proc main() int\nz = 4\ntwice()\nreturn z != 8\nend"),
        ("other.pasm", "export var z u8\nattribute z section \"ZEROPAGE\"\nexport proc twice()\nz += z\nend"),
    ]);
    sandbox.capy(&["exec", MOS, "main.pasm", "other.pasm"]).ok();
    assert_has(&sandbox.capy(&["exec", MOS, "other.pasm"]).fails(1), "Unresolved external '_main'");
}

#[test]
fn a_program_that_is_too_large_is_refused_with_its_size() {
    let calls = "putchar(300)\n".repeat(6000);
    for source in [
        format!("extern putchar(int) int\nexport proc main() int\n{calls}end"),
        "export var a u8[40000]\nexport proc main() int\nvar b u8[30000]\nvolatile u8[b] = 1\nend".into(),
    ] {
        assert_has(&refusal(&source), "bytes, and beside its stack there is room for");
    }
}

#[test]
fn any_name_works_across_files() {
    let names = ["a", "x", "y", "lda", "jeq", "sp", "r0", "temp", "start", "divide16", "L0_1", "_BSS_RUN__", "_"];
    let each = |line: &dyn Fn(&str) -> String| String::from_iter(names.map(line));
    let other = format!(
        "{}export var odd u8 = 3\nattribute odd link \"größe $1\"
        export proc ratio(p u16, q u16) u16\nreturn p / q\nend",
        each(&|name| format!("export var {name} u8 = 2\n").replace("export var _BSS", "var _BSS")),
    );
    let main = format!(
        "{SHOW}{}extern var strange u8\nattribute strange link \"größe $1\"\nextern ratio(u16, u16) u16
        export proc main() int\nvar sum = strange\n{}show(ratio(2900, u16(sum)) / u16(strange))\nend",
        each(&|name| format!("extern var {name} u8\n").replace("extern var _BSS_RUN__ u8", "var _BSS_RUN__ u8 = 2")),
        each(&|name| format!("sum += volatile u8[&{name}]\n")),
    );
    let sandbox = Sandbox::with(&[("main.pasm", &main), ("other.pasm", &other)]);
    assert_eq!(sandbox.capy(&["exec", MOS, "main.pasm", "other.pasm"]).ok(), "0021 ");
}

#[test]
fn data_is_aligned_though_no_segment_is() {
    let source = "export var odd u8[3] = [1]\nexport var zeroed u8[5]\nexport var page u8[2] = [8, 9]
        export const table u16[1] = [7]\nattribute zeroed align 64\nattribute page align 256\nattribute table align 1024
        export proc main() int
            show(u16(zeroed) % 64 | u16(page) % 256 | u16(table) % 1024)
            show(u16(zeroed[4] + page[1]) + table[0])
        end";
    assert_eq!(printed(source), "0000 0010 ");
}

#[test]
fn a_word_may_overlap_the_one_that_it_is_copied_from() {
    let source = "export var bytes u8[4] = [1, 2, 3, 4]
        export proc shift(to ptr, from ptr)\nu16[to] = u16[from]\nend
        export proc main() int
            u16[bytes + 1] = u16[bytes]
            show(u16[bytes + 1])
            var at = volatile ptr[&pointer]
            shift(at + 2, at + 1)
            show(u16[bytes + 2])
        end
        export var pointer ptr = bytes";
    assert_eq!(printed(source), "0201 0201 ");
}

#[test]
fn the_routines_agree_with_rust_on_operands_of_every_length() {
    let source = "var seed u32 = 1
        var sum u32
        proc next() u32
            seed ^= seed << 13
            seed ^= seed >> 17
            seed ^= seed << 5
            return u32(i32(seed) >> (seed >> 8 & 31))
        end
        proc mix(value u32)
            sum = (sum << 1 | sum >> 31) + value
        end
        export proc main() int
            for turn = 0, 1500
                var a = next()
                var b = next() & ~1 | 2
                mix(a * b ^ a / b ^ u32(i32(a) / i32(b)) << 8)
                mix(a % b ^ u32(i32(a) % i32(b)) << (a & 31) ^ b >> (a & 31))
                mix(u32(u16(a)) * u32(u16(b)) ^ u32(u16(a) * u16(b)) << 16 ^ u32(u8(a) * u8(b)))
                mix(u32(u16(a) / u16(b)) << 16 | u32(u16(a) % u16(b)))
                mix(u32(i16(a) / i16(b)) << 16 ^ u32(i16(a) % i16(b)))
            end
            show(u16(sum >> 16))
            show(u16(sum))
        end";
    let (mut seed, mut sum) = (1u32, 0u32);
    let mut next = || {
        seed ^= seed << 13;
        seed ^= seed >> 17;
        seed ^= seed << 5;
        (seed as i32 >> (seed >> 8 & 31)) as u32
    };
    for _ in 0..1500 {
        let (a, b) = (next(), next() & !1 | 2);
        let ([p, q], [s, t]) = ([a, b].map(|n| n & 0xFFFF), [a, b].map(|n| i32::from(n as i16)));
        for value in [
            a.wrapping_mul(b) ^ (a / b) ^ ((a as i32 / b as i32) as u32) << 8,
            (a % b) ^ ((a as i32 % b as i32) as u32) << (a & 31) ^ b >> (a & 31),
            (p * q) ^ (p * q) << 16 ^ (p * q) & 0xFF,
            (p / q) << 16 | (p % q),
            ((s / t) << 16 ^ (s % t)) as u32,
        ] {
            sum = sum.rotate_left(1).wrapping_add(value);
        }
    }
    assert_eq!(printed(source), format!("{:04x} {:04x} ", sum >> 16, sum & 0xFFFF));
}

/// `capy conform` knows no address that is free, and so tries none.
#[test]
fn a_constant_address_works_alone_and_with_an_index() {
    let source = "export var i u8 = 2
        export proc main() int
            volatile u16[0xC0FF] = 0x1234
            volatile u8[ptr(0xC0FF) + uint(i)] = 0x56
            volatile u8[ptr(0xC100) + uint(i & 6)] = 0x78
            show(volatile u16[0xC0FF])
            show(volatile u16[ptr(0xC0FF) + uint(i)])
        end";
    assert_eq!(printed(source), "1234 7856 ");
}

#[test]
fn exported_procs_take_and_give_structs() {
    let source = "struct Odd
            a u8
            b u16
        end
        struct Large
            n u16[7]
        end
        export proc swap(pad u8, odd Odd, large Large, last u16) Large
            large.n[6] += odd.b + u16(odd.a) + last + u16(pad)
            return large
        end
        export proc make(a u8) Odd
            return [a, 0x300]
        end
        export proc main() int
            var large Large = [[1, 2, 3, 4, 5, 6, 0x4000]]
            var other = swap(1, make(0x20), large, 2)
            show(other.n[6])
            show(large.n[6] + other.n[0])
        end";
    assert_eq!(printed(source), "4323 4001 ");
}

#[test]
fn variadic_procs_take_every_width() {
    let source = "proc sum(first u8, ...) i64
            var rest va_list
            va_start(rest)
            return i64(first) + i64(va_arg(rest, int)) + i64(va_arg(rest, i32)) + va_arg(rest, i64)
        end
        export proc main() int
            var total = sum(1, -2, i32(0x30000), i64(0x5_0004_0000_0002))
            for shift = 48, -16, -16
                show(u16(total >> shift))
            end
        end";
    assert_eq!(printed(source), "0005 0004 0003 0001 ");
}

#[test]
fn peepholes_drop_a_reload_but_never_a_volatile_access() {
    let twice = |kind: &str| {
        instructions(&format!(
            "export proc f(n u8, p ptr u8) u8\n{kind} u8[0xD000] = n\nasm ``
            var m = p[0] + 3\np[1] = m\np[2] = m\n{kind} u8[0xD001] = m\nreturn {kind} u8[0xD001] ^ 1\nend"
        ))
    };
    assert_has(&twice("volatile"), "sta $d001; lda $d001");
    let reload = regex::Regex::new(r"adc #3; sta (r\d+); (\w+ \S+);").unwrap();
    let code = twice("");
    let found = reload.captures(&code).expect(&code);
    assert_ne!(found[2], format!("lda {}", &found[1]), "{code}");
}

#[test]
fn a_branch_is_short_only_if_it_reaches() {
    // Each store takes 3 bytes, so these bodies end on both sides of a branch's reach.
    let procs = String::from_iter((38..48).map(|count| {
        let stores = "asm `sta $D000`\n".repeat(count);
        format!("export proc f{count}(n u8)\nif n\n{stores}end\nasm `nop`\nend\n")
    }));
    let hidden = "export proc hidden(n u8)\nif n\nasm `.res 200, $EA`\nend\nasm `nop`\nend\n";
    let source = format!("{procs}{hidden}export proc main() int\nhidden(0)\nend");
    assert_eq!(printed(&source), "");
    let code = instructions(&source);
    assert_eq!((code.matches("; beq L").count(), code.matches("; jeq L").count()), (5, 6));
}

#[test]
fn the_kernels_of_the_benchmark_agree_with_cc65() {
    let sandbox = Sandbox::with(&[]);
    let script = format!(
        "cp '{CHECKOUT}'/benches/mos6502-kernels/* . && for c in *.c; do
            cl65 -t sim6502 -Oirs $c -o theirs && sim65 theirs > expected || exit
            $CAPY exec portable/6502 ${{c%.c}}.pasm | cmp - expected && echo $c
        done"
    );
    assert_eq!(sandbox.shell(&script).ok().lines().count(), 9);
}

fn homebrew() -> Sandbox {
    let sandbox = Sandbox::with(&[]);
    for entry in fs::read_dir(format!("{CHECKOUT}/examples/homebrew")).unwrap().map(Result::unwrap) {
        sandbox.write(entry.file_name().to_str().unwrap(), fs::read(entry.path()).unwrap());
    }
    sandbox
}

#[test]
fn the_homebrew_cpu_conforms() {
    let sandbox = homebrew();
    assert_has(&sandbox.capy(&["check", "--deny-warnings", "pebble.capy"]).ok(), "ok");
    assert_has(&sandbox.capy(&["test"]).ok(), "1 passed, 0 failed, 0 skipped");
    let stages = ["first steps", "data", "tiles", "everyday"].map(|stage| ["--stage", stage]).concat();
    let conform = ["conform", "pebble.capy", "--toolchain", "pebble.toml", "--random", "1"];
    assert!(sandbox.capy(&[&conform[..], &stages].concat()).ok().ends_with(" cases passed\n"));
}

#[test]
fn the_homebrew_tutorial_quotes_the_example() {
    let (sandbox, page) = (homebrew(), fs::read_to_string(format!("{CHECKOUT}/docs/tutorial-homebrew.md")).unwrap());
    let files = ["pebble.asm", "pebble.capy", "pebble.toml"].map(|name| sandbox.read(name)).concat();
    for (language, text) in page.split("\n```").skip(1).step_by(2).filter_map(|block| block.split_once('\n')) {
        if language == "console" {
            let finished = sandbox.capy(&["exec", "pebble.capy", "primes.pasm"]);
            assert_eq!(
                format!("$ capy exec pebble.capy primes.pasm\n{}{}", finished.stderr, finished.stdout),
                text.to_owned() + "\n"
            );
        } else if language != "sh" {
            assert_has(&files, text);
        }
    }
}

#[test]
fn an_error_of_customasm_is_shown_at_its_source_line() {
    let sandbox = homebrew();
    sandbox.write("a.pasm", "export proc main() int\n    asm `mul r1, r2`\nend\n");
    assert_has(&sandbox.capy(&["exec", "pebble.capy", "a.pasm"]).fails(1), "for instruction\n --> a.pasm:2");
}

#[test]
fn an_index_leads_out_of_the_zero_page() {
    let source = "export var index u8 = 0x20\nexport proc main()\nvolatile u8[0x110] = 'n'
        u8[ptr(0xF0)][index] = 'y'\nputchar(int(volatile u8[0x110]))\nend";
    assert_eq!(printed(source), "y");
}

#[test]
fn a_volatile_store_is_never_a_change_in_place() {
    let code = instructions("export proc f()\nvolatile u16[0xD020] = u16[0xD020] + 1\nend");
    assert!(code.contains("sta $d020") && code.contains("sta $d021") && !code.contains("inc $d02"), "{code}");
}
