//! Does what `wasm-bindgen --target web` does, at the version in the lock file, with far less to compile than that command.

use wasm_bindgen_cli_support::Bindgen;

fn main() -> anyhow::Result<()> {
    let module = "target/wasm32-unknown-unknown/release/capy_playground.wasm";
    Bindgen::new()
        .input_path(module)
        .web(true)?
        .typescript(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .omit_default_module_path(true)
        .generate("bindings")
}
