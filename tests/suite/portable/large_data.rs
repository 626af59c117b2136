//! Data that is large, or has many parts.

use super::{SMALL_TARGETS, TARGETS};
use crate::sandbox::{Sandbox, assert_has};

/// `count` arrays, each of which is written at both ends, and the globals around them.
fn arrays(count: usize, size: u64) -> String {
    let each = |line: &dyn Fn(usize) -> String| (0..count).map(line).collect::<String>();
    let globals = each(&|n| format!("var a{n} u8[{size}]\nvar after{n} u8[3]\n"));
    let writes = each(&|n| format!("mark(a{n}, {size})\nmark(after{n}, 3)\n"));
    let reads = each(&|n| format!("sum += int(a{n}[0] + a{n}[{size} - 1] + after{n}[2])\n"));
    format!(
        "{globals}export proc mark(p ptr u8, n int)\np[0] += 1\np[n - 1] += 2\nend
        export proc main() i32\nvar sum = 0\n{writes}{reads}return i32(sum)\nend\n"
    )
}

#[test]
fn zeroed_data_up_to_the_reach_builds_and_runs() {
    let sandbox = Sandbox::with(&[("one.pasm", &arrays(1, 300_000_000)), ("many.pasm", &arrays(16, 0x7F0_0000 - 16))]);
    for target in TARGETS {
        assert_eq!(sandbox.capy(&["exec", target, "many.pasm"]).status, 16 * 5, "{target}");
    }
    sandbox.write("large.pasm", arrays(2, 0x7E00_0000 - 16));
    assert_eq!(sandbox.capy(&["exec", "portable/rv32i", "large.pasm"]).status, 2 * 5);
    let link = "$CAPY run portable/x86_64-fasm one.pasm -o one.asm && fasm one.asm one.o >/dev/null";
    assert_eq!(
        sandbox.shell(&format!("{link} && gcc -Wl,--gc-sections one.o && size a.out >sizes && ./a.out")).status,
        5
    );
    let zeroed: u64 = sandbox.read("sizes").split_whitespace().nth(8).unwrap().parse().unwrap();
    assert!((300_000_000..300_100_000).contains(&zeroed), "{zeroed}");
}

#[test]
fn a_flat_binary_holds_none_of_it() {
    let sandbox = Sandbox::with(&[("a.pasm", &format!("format flat at 0x100000\n{}", arrays(2, 300_000_001)))]);
    sandbox.capy(&["build", "portable/x86_64-fasm", "a.pasm", "-o", "a.bin"]).ok();
    let image = std::fs::read(sandbox.path("a.bin")).unwrap();
    // `mov rcx, zeroed_end - zeroed_start`, in the start-up code.
    let count = image.windows(7).find_map(|code| code.strip_prefix(b"\x48\xC7\xC1")).unwrap();
    assert!((600_000_008..600_000_040).contains(&u32::from_le_bytes(count.try_into().unwrap())));
    assert!(image.len() < 1000);
}

#[test]
fn more_than_the_machine_reaches_is_refused() {
    for target in TARGETS.into_iter().chain(SMALL_TARGETS) {
        let (count, size) = match target {
            "portable/8086" => (3, 30_000),
            "portable/rv32i" => (3, 1_500_000_000),
            _ => (2, 1_500_000_000),
        };
        let source = arrays(count, size).replace("i32", "int");
        let message = Sandbox::with(&[("a.pasm", &source)]).capy(&["run", target, "a.pasm"]).fails(1);
        assert_has(&message, "the limit on the data of a program");
        assert_has(&message, "--> a.pasm:");
    }
}

#[test]
fn a_long_local_string_is_copied_each_time() {
    let text: String = (0..500).map(|n| format!("{n} ")).collect();
    let source = format!(
        "extern putchar(int) int\nstruct S\nfirst int\ntext u8[2000]\nend\nexport proc main() int\nfor turn = 0, 2
        var s S = [turn, \"{text}\"]\nvar i = 0\nwhile s.text[i]\nputchar(int(s.text[i]))\ns.text[i] = '!'\ni += 1\nend
        s.text[i] = '!'\nend\nend\n"
    );
    let sandbox = Sandbox::with(&[("a.pasm", &source)]);
    for target in TARGETS.into_iter().chain(SMALL_TARGETS) {
        assert_eq!(sandbox.capy(&["exec", target, "a.pasm"]).ok(), text.repeat(2), "{target}");
    }
}

#[test]
fn items_are_a_list_like_any_other() {
    let library = "import \"portable/rv32i\"\nfile_template\nlet items = module.data[0].items
        write `${len items} ${kind items} ${items[-1]} ${items[1].values[0]} ${items[9]}${items[0] in items}\\n`
        write `${(reverse items)[0] == items[-1]} ${len (items + items)} ${items == (items + [])}\\n${items}\\n`
        set context.copy items\nset context.copy[0].text \"changed\"\nwrite `${context.copy[0]}\\n`
        jinja\n{{ items | map(attribute='kind') | join(',') }} {{ items[1:] | length }} {{ items[0] | tojson }}\nend\nend\n";
    let sandbox = Sandbox::with(&[("cpu.capy", library), ("a.pasm", "export var s u8[9] = \"ab\\xFF\"\n")]);
    let expected = r#"3 list {"kind":"zeros","size":6} 255 true
true 6 true
[{"kind":"text","text":"ab"},{"kind":"numbers","size":1,"values":[255]},{"kind":"zeros","size":6}]
{"kind":"text","text":"changed"}
text,numbers,zeros 2 {"kind": "text", "text": "ab"}
"#;
    assert_eq!(sandbox.capy(&["run", "cpu.capy", "a.pasm"]).ok(), expected);
}
