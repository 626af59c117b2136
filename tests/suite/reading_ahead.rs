//! A large source is matched on a second thread, ahead of the run. That must never show.

use crate::sandbox::{CAPY, Sandbox, assert_has};

/// Enough for a source of 200 kB.
const COPIES: usize = 1500;

/// What `capy run` prints, which must be the same on one thread and on several.
fn on_any_threads(sandbox: &Sandbox, library: &str, status: i32) -> String {
    let [one, many] = ["1", "3"].map(|threads| {
        let mut command = sandbox.command(CAPY, &["run", library, "main"]);
        command.env("RAYON_NUM_THREADS", threads);
        let finished = sandbox.finish(command, "");
        if status == 0 { finished.ok() } else { finished.fails(status) }
    });
    assert!(one == many);
    one
}

const LIBRARY: &str = "preprocess\ninclude \"include\"\nend
    function say\narg capture what any\nwrite `${what};`\nend
    function rest\narg capture what tail\nwrite `${what};`\nend
    function twice\nblock_closer end\nbefore\nrun_while turn < 2\nend\nwrite body\nend
    function never\nblock_closer end\nbefore\nrun_if false\nend\nend
    function quote\nblock_verbatim end\nwrite `<${body}>`\nend
    function again\narg capture what any\nexpand `say ${what}`\nend";

fn winding_source() -> (String, String) {
    let source = |n| {
        format!(
            "say {n}\n\ntwice\n say t{n}\n include \"part\"\nend\nnever\n say no\nend\nrest ( open\nsay b{n}\nrest )
quote\n say q{n}\nend\nsay f(\n{n})\nagain a{n}\n"
        )
    };
    let output = |n| format!("{n};t{n};p;t{n};p;( open;b{n};);<say q{n}\n>f(\n{n});a{n};");
    ((0..COPIES).map(source).collect(), (0..COPIES).map(output).collect())
}

#[test]
fn lines_are_still_repeated_skipped_joined_and_included() {
    let (source, output) = winding_source();
    let sandbox = Sandbox::with(&[("lib.capy", LIBRARY), ("part", "say p"), ("main", &source)]);
    assert!(on_any_threads(&sandbox, "lib.capy", 0) == output);
}

#[test]
fn a_define_holds_from_its_own_line_on() {
    let half = "say 1\n".repeat(20 * COPIES);
    let source = format!("{half}define say\narg capture what any\nwrite \"new;\"\nend\n{half}");
    let sandbox = Sandbox::with(&[("lib.capy", LIBRARY), ("main", &source)]);
    assert!(on_any_threads(&sandbox, "lib.capy", 0) == "1;".repeat(20 * COPIES) + &"new;".repeat(20 * COPIES));
}

#[test]
fn an_error_has_its_place_however_far_the_other_thread_is() {
    let (source, _) = winding_source();
    let sandbox = Sandbox::with(&[("lib.capy", LIBRARY), ("part", "say p")]);
    sandbox.write("main", format!("include \"missing\"\n{source}"));
    assert_has(&on_any_threads(&sandbox, "lib.capy", 1), "--> main:1:9");
    sandbox.write("main", format!("{source}sya 1\n"));
    assert_has(&on_any_threads(&sandbox, "lib.capy", 1), &format!("--> main:{}:1", source.lines().count() + 1));
}

#[test]
fn every_kind_of_tree_arrives_whole() {
    let copy = |n| {
        format!(
            "const table{n} i64[] = [{n}, 5000000000, -(1 + 2)]
const name{n} u8[] = \"text{n}\"
proc p{n}(at ptr Pair, i int) i64
%if sizeof(Pair) != 16
    no such statement
%endif
    return (i > 0 ? at.second + volatile i64[at][i] : (table{n}[i]) * i64(1.5 * f64(i + len(name{n}))))
end\n"
        )
    };
    let source = (0..COPIES).map(copy).fold("struct Pair\nfirst i64\nsecond i64\nend\n".to_owned(), |a, b| a + &b);
    let assembly = on_any_threads(&Sandbox::with(&[("main", &source)]), "portable/x86_64", 0);
    assert_has(&assembly, &format!("{}, 5000000000, -3", COPIES - 1));
}
