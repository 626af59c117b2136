//! The `capy` command.

use capy::{Input, Library, Options};

fn main() -> anyhow::Result<()> {
    let arguments: Vec<String> = std::env::args().collect();
    let [_, _, library, source] = &arguments[..] else { anyhow::bail!("usage: capy run LIB SRC") };
    let options = Options::default();
    print!("{}", Library::open(library, &options)?.transpile(Input::file(source), &options)?.text);
    Ok(())
}
