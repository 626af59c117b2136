//! Each rule of the language has a tiny program that breaks it.

use super::{refusal, x86_64};

fn lines(error: &capy::Error) -> Vec<usize> {
    error.diagnostics().iter().map(|found| found.location().unwrap().line()).collect()
}

#[test]
fn each_broken_rule_is_one_error_at_its_line() {
    let (library, mut messages) = (x86_64(), String::new());
    for case in include_str!("../../inputs/portable/rejected.txt").split("\n--- ").skip(1) {
        let (name, source) = case.split_once('\n').unwrap();
        let error = refusal(&library, name, source);
        let marked = source.lines().position(|line| line.ends_with("# here")).unwrap() + 1;
        assert_eq!(lines(&error), [marked], "{error}");
        messages += &format!("{}\n\n", error.to_string().replace("    # here", "").trim_end());
    }
    insta::assert_snapshot!(messages);
}

#[test]
fn one_run_reports_faults_of_several_procs_in_order() {
    let source = "proc f()\n one()\n two()\nend\nvar g u8 = 256\nproc h()\n goto three\nend\n";
    let error = refusal(&x86_64(), "several", source);
    assert_eq!(lines(&error), [2, 3, 5, 7]);
}
