//! Every sample matches its goldens, and runs as expected on each of its targets. So do the first release's files.

use crate::sandbox::{CHECKOUT, Sandbox};

#[test]
fn all_pass_and_none_is_skipped() {
    let report = Sandbox::with(&[]).capy(&["test", &format!("{CHECKOUT}/samples")]).ok();
    assert!(report.ends_with(" passed, 0 failed, 0 skipped\n"), "{report}");
}

#[test]
fn files_of_version_1_still_work() {
    let report = Sandbox::with(&[]).capy(&["test", &format!("{CHECKOUT}/tests/inputs/released/version-1")]).ok();
    assert!(report.ends_with("\n6 passed, 0 failed, 0 skipped\n"), "{report}");
}
