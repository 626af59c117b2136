//! Plain NASM comes through byte for byte.

use crate::sandbox::Sandbox;

#[test]
fn however_it_is_saved() {
    let plain = include_str!("../../inputs/nasm/plain.asm");
    let latin_1 = [plain.as_bytes(), b"; caf\xE9\n    db '\xA9'\n"].concat();
    let no_last_break = plain.trim_end().into();
    for saved in [plain.into(), plain.replace('\n', "\r\n").into_bytes(), latin_1, no_last_break] {
        let sandbox = Sandbox::with(&[]);
        sandbox.write("plain.asm", &saved);
        sandbox.shell("nasm -felf64 -w-label-orphan plain.asm").ok();
        for command in ["run macros/nasm plain.asm", "run macros/nasm --annotate - < plain.asm"] {
            sandbox.shell(&format!("$CAPY {command} | cmp - plain.asm")).ok();
        }
    }
}
