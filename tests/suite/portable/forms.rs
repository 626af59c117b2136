//! What C has and a small language might not: switches, unions, structs as values, variadic procs and attributes.

use super::{SMALL_TARGETS, TARGETS, prints};
use crate::sandbox::{Sandbox, assert_has};

/// Each `check` in the program prints a dot, or else an `X`.
#[track_caller]
fn holds_everywhere(program: &str) {
    let source = format!("extern putchar(i16) i16\nproc check(holds int)\nputchar(holds ? '.' : 'X')\nend\n{program}");
    let dots = ".".repeat(program.matches("check(").count());
    prints(&TARGETS, &source.replace("putchar(i16) i16", "putchar(i32) i32"), &dots);
    prints(&SMALL_TARGETS, &source.replace("putchar(i16) i16", "putchar(int) int"), &dots);
}

#[test]
fn on_every_machine() {
    holds_everywhere(include_str!("../../inputs/portable/forms.pasm"));
}

#[test]
fn the_new_words_are_still_names() {
    holds_everywhere(
        "struct va_list\nunion int\nend\nproc tail(alloca int) int\nreturn alloca + 1\nend
        proc va_arg(a int) int\nreturn tail(a)\nend
        export proc main() int\nvar union va_list\nvar attribute = 1\nunion.union = va_arg(attribute)\nattribute += 2
        check(union.union == 2 && attribute == 3)\ncheck(sizeof(u8[ptr(4)][2]) == 1)\nend\n",
    );
}

#[test]
fn an_importers_own_statements_come_first() {
    let library = "import \"portable/x86_64\"
        function when\narg literal \"switch\"\narg capture test expr\nblock_closer end\nemit assign \"n\" test\nend
        function with_case\narg literal \"case\"\narg capture by expr\nemit update \"*\" \"n\" by\nend
        function pick\narg literal \"pick\"\narg capture test expr\narg literal \"?\"\narg capture a expr\narg literal \":\"\narg capture b expr
        emit update \"+\" \"n\" `${test} + ${a} + ${b}`\nend";
    let source = "export proc main() int\nvar n int\nswitch 2\nend\ncase 10\npick 1 ? 2 : 3\nreturn n\nend";
    Sandbox::with(&[("own.capy", library), ("a.pasm", source)]).capy(&["exec", "own.capy", "a.pasm"]).fails(26);
}

#[test]
fn with_c() {
    let files = [
        ("a.pasm", include_str!("../../inputs/portable/with-c.pasm")),
        ("b.c", include_str!("../../inputs/portable/with-c.c")),
    ];
    let expected = "1.5 2.5 7 | 3 -4 8.25 | 10 20 60 | 2.5 | 5 x 0.5 | 21.75 | 4950 | 1 | 0 0 | done\n";
    for (target, level) in TARGETS.iter().flat_map(|target| [(target, "-O0"), (target, "-O2")]) {
        assert_eq!(
            Sandbox::with(&files).capy(&["exec", target, level, "a.pasm", "b.c"]).ok(),
            expected,
            "{target} {level}"
        );
    }
}

#[test]
fn each_thread_has_its_own_variable() {
    let source =
        "extern printf(ptr, ...) i32\nextern pthread_create(ptr, ptr, ptr, ptr) i32\nextern pthread_join(ptr, ptr) i32
        var own int = 5\nattribute own thread\nproc other(unused ptr) ptr\nown += 10\nreturn ptr(own)\nend
        export proc main() i32\nvar thread ptr\nvar result int\nown = 1\npthread_create(&thread, 0, other, 0)
        pthread_join(thread, &result)\nprintf(\"%ld %ld\", own, result)\nend\n";
    prints(&Vec::from_iter(TARGETS.into_iter().filter(|target| !target.ends_with("fasm"))), source, "1 15");
}

#[test]
fn silent_traps_get_a_warning_and_their_lookalikes_none() {
    let source = "struct S\nkey i32\nnext i32\nend\nextern exit(i32)\nproc die()\nexit(1)\nend
        export proc traps(p ptr S, q ptr i32) int    # warned
        if p[0] == p[1]    # warned
        return 1\nend
        q += 1    # warned
        for r = q, q + 16    # warned
        end\nend
        export proc fine(p ptr S, q ptr i32) int\nif &p[0] == &p[1] || p[0] == p\nreturn 1\nend
        q += 8\nq = ptr(q) + 1\nq = p + S.next\ndie()\nend
        export proc endless(n int) int\nwhile 1\nif n\nreturn 1\nend\nend\nend\nexport proc silent() int\nend\n";
    let finished =
        Sandbox::with(&[("a.pasm", source)]).capy(&["run", TARGETS[0], "a.pasm", "--message-format", "json"]);
    assert_has(&finished.stdout, "traps");
    let line = |warning: &str| serde_json::from_str::<serde_json::Value>(warning).unwrap()["line"].as_u64().unwrap();
    let marked = (1..).zip(source.lines()).filter(|(_, text)| text.ends_with("warned")).map(|(line, _)| line);
    assert_eq!(Vec::from_iter(finished.stderr.lines().map(line)), Vec::from_iter(marked));
}
