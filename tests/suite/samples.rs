//! Every sample matches its goldens, and runs as expected on each of its targets.

use crate::sandbox::{CHECKOUT, Sandbox};

#[test]
fn all_pass_and_none_is_skipped() {
    let report = Sandbox::with(&[]).capy(&["test", &format!("{CHECKOUT}/samples")]).ok();
    assert!(report.ends_with(" passed, 0 failed, 0 skipped\n"), "{report}");
}
