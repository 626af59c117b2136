//! The `capy` command, from outside.

mod building;
mod checking;
mod interrupts;
mod linking;
mod listing;
mod output_files;
mod running;
mod testing;
mod toolchains;

use crate::sandbox::Sandbox;

/// A library whose "assembly" is a shell script, so that a test can make a program do anything.
const SCRIPT_LIBRARY: &str = r#"extension sh
preprocess
    include "include"
end
function say
    arg capture text tail
    write `echo ${text}\n`
end
function do
    arg capture command tail
    write `${command}\n`
end
"#;

const SCRIPT_TOOLCHAIN: &str = r#"[script]
assemble = ["cp", "{input}", "{output}"]
run = ["sh", "{program}", "{arguments}"]
"#;

/// Has `lib.capy`, its toolchain `tools.toml` and the source `hi.src`, besides `files`.
fn scripts(files: &[(&str, &str)]) -> Sandbox {
    let own = [("lib.capy", SCRIPT_LIBRARY), ("tools.toml", SCRIPT_TOOLCHAIN), ("hi.src", "say hi\n")];
    Sandbox::with(&[&own, files].concat())
}
