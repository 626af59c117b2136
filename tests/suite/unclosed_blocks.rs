//! The block that lacks its closer is blamed, and not the one that is left open in the end.

use capy::{Error, Input, Library, Options};

use crate::sandbox::CHECKOUT;

fn blamed_lines(error: &Error) -> Vec<usize> {
    error.diagnostics().iter().map(|each| each.location().unwrap().line()).collect()
}

/// The lines that end in `# here`.
fn marked_lines(text: &str) -> Vec<usize> {
    (1..).zip(text.lines()).filter(|(_, line)| line.ends_with("# here")).map(|(number, _)| number).collect()
}

#[track_caller]
fn assert_blames_marks(library: &Library, source: &str) {
    let error = library.transpile(Input::text("source", source), &Options::default()).unwrap_err();
    assert_eq!(blamed_lines(&error), marked_lines(source), "{source}\n{error}");
}

fn bundled(name: &str) -> Library {
    Library::open(name, &Options::default()).unwrap()
}

#[test]
fn in_the_portable_language() {
    let library = bundled("portable/x86_64");
    for source in [
        "proc f(n int) int\n if n # here\n return 1\n return 2\nend\n\nproc g()\nend\n",
        "proc f(n int)\n  if n # here\n    n = 1\n  if n\n    n = 2\n  end\nend\n",
        "proc f(n int)\n  if n\n    while n # here\n      n = 1\n  else\n    n = 2\n  end\nend\n",
        "proc f(n int)\n  if n # here\n    n = 1\n  while n # here\n    n = 2\nend\n",
        "proc f(n int)\n  if n # here\n    n = 1\nend\nproc g(n int)\n  while n # here\n    n = 2\nend\n",
        "proc f(n int)\nif n # here\n  n = 1\nn = 2\nend\n",
        "struct S # here\n  x int\n\nproc f()\nend\n",
        // Neither a label at the margin nor an untidy `end` makes a suspect.
        "proc f(n int) # here\n  if n\nlabel again\n    n = 1\n end\n\nproc g()\nend\n",
        "proc f(n int)\n  if n\n    n = 1\nend\nend\nproc g() # here\n",
    ] {
        assert_blames_marks(&library, source);
    }
}

#[test]
fn the_errors_that_follow_from_it_do_not_hide_it() {
    let later: String = (0..50).map(|n| format!("proc p{n}\n    push 1\nend\n")).collect();
    let library = bundled("stack/x86_64");
    assert_blames_marks(&library, &format!("proc f a\n    if a # here\n        addi a 1\nend\n{later}"));
    assert_blames_marks(&library, &format!("proc f\n    asm # here\n        nop\nend\n{later}"));
}

#[test]
fn in_braces_and_among_other_closers() {
    let text = "function b\nblock_open \"{\" close \"}\"\nend\nfunction w\nblock_closer wend\nend
        function d\nblock_dedent\nend\nfunction x\nend\n";
    let library = Library::load(Input::text("lib.capy", text), &Options::default()).unwrap();
    for source in [
        "b {\n  b {\n    b { # here\n      x\n    x\n  }\n}\n",
        "w\n  b {\n    b { # here\n      x\n  }\nwend\n",
        "d\n  w\n    w # here\n      x\n  wend\n",
    ] {
        assert_blames_marks(&library, source);
    }
}

/// Calls `each` with the text less one `end`, and the line of the block that it closed.
fn without_each_end(text: &str, mut each: impl FnMut(String, usize)) {
    let lines: Vec<&str> = text.lines().collect();
    let indent = |line: &str| line.len() - line.trim_start().len();
    for (gap, end) in lines.iter().enumerate().filter(|(_, line)| line.trim() == "end") {
        let is_opener = |line: &&str| {
            let word = line.split_whitespace().next().unwrap_or("#");
            indent(line) == indent(end) && !["else", "elif", "label", "#"].contains(&word)
        };
        let opener = lines[..gap].iter().rposition(is_opener).unwrap();
        each([&lines[..gap], &lines[gap + 1..]].concat().join("\n"), opener + 1);
    }
}

#[test]
fn whichever_end_of_a_sample_is_left_out() {
    let library = bundled("portable/x86_64");
    let mut options = Options::default();
    options.search_path.push(format!("{CHECKOUT}/samples/portable").into());
    without_each_end(include_str!("../../samples/portable/queens.pasm"), |source, opener| {
        let error = library.transpile(Input::text("source", source), &options).unwrap_err();
        assert_eq!(blamed_lines(&error), [opener], "{error}");
    });
}

#[test]
fn whichever_end_of_a_library_is_left_out() {
    let libraries = [
        include_str!("../../libraries/machine/x86_64.capy"),
        include_str!("../../samples/teaching/typed-ops/lib.capy"),
    ];
    for text in libraries {
        without_each_end(text, |library, opener| {
            let error = Library::load(Input::text("lib.capy", library), &Options::default()).unwrap_err();
            assert_eq!(blamed_lines(&error), [opener], "{error}");
        });
    }
}
