//! `--no-spill`, `--annotate` and `capy explain`; and the number of threads, which must not show.

use crate::sandbox::{CAPY, CHECKOUT, Sandbox, assert_has};

const COUNT: &str = "\
export proc count(cells ptr i32, n int) int
    var hits int
    for i = 0, n
        cells[i] += 1
        if i & 4
            hits += i
        end
    end
    return hits
end
";

fn with_count(arguments: &[&str]) -> String {
    Sandbox::with(&[("count.pasm", COUNT)]).capy(&[arguments, &["count.pasm"]].concat()).ok()
}

#[test]
fn the_cheapest_tiles_are_chosen() {
    let assembly = with_count(&["run", "-O0", "portable/x86_64"]);
    for pattern in [r"xor (\w+), \w+\n", r"add dword \[\w+\+\w+\*4\], 1\n", r"cmp \w+, \w+\n +jl", r"test \w+, 4\n +jz"]
    {
        assert!(regex::Regex::new(pattern).unwrap().is_match(&assembly), "no {pattern} in\n{assembly}");
    }
}

#[test]
fn explain_shows_trees_tiles_and_places() {
    let explanation = with_count(&["explain", "-O0", "portable/rv32i"]);
    insta::assert_snapshot!(regex::Regex::new(r"capy:\d+").unwrap().replace_all(&explanation, "capy:LINE"));
}

#[test]
fn annotations_add_comments_and_nothing_else() {
    let annotated = with_count(&["run", "--annotate", "portable/x86_64"]);
    assert_has(&annotated, "    ; cells[i] += 1\n");
    let code: String = annotated.split_inclusive('\n').filter(|line| !line.trim_start().starts_with(';')).collect();
    assert_eq!(code, with_count(&["run", "portable/x86_64"]));
}

#[test]
fn no_spill_names_the_proc_and_the_variable() {
    assert_eq!(with_count(&["run", "--no-spill", "portable/x86_64"]), with_count(&["run", "portable/x86_64"]));
    let source = "extern f() f64\nexport proc both() f64\n    var first = f()\n    return first + f()\nend\n";
    let message = Sandbox::with(&[("both.pasm", source)]).capy(&["run", "--no-spill", "portable/x86_64", "both.pasm"]);
    assert_has(&message.fails(1), "proc `both` has too few registers, and would spill the variable `first`");
}

#[test]
fn the_output_is_the_same_on_any_number_of_threads() {
    let kernel = std::fs::read_to_string(format!("{CHECKOUT}/benches/kernels/particles.pasm")).unwrap();
    let (shared, procs) = kernel.split_at(kernel.find("proc advance").unwrap());
    let copy = |n| {
        procs
            .replace("advance", &format!("advance{n}"))
            .replace("main", &format!("main{n}"))
            .replace("0.5", &format!("{n}.5"))
    };
    let sandbox = Sandbox::with(&[("many.pasm", &(0..200).map(copy).fold(shared.to_owned(), |all, copy| all + &copy))]);
    let [one, many] = ["1", "7"].map(|threads| {
        let mut command = sandbox.command(CAPY, &["run", "portable/aarch64", "many.pasm"]);
        command.env("RAYON_NUM_THREADS", threads);
        sandbox.finish(command, "").ok()
    });
    assert!(one == many);
}
