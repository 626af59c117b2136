//! A source in, and the printed IR of its last proc out.

use super::{CallPlans, Setting, legalise};
use crate::{Input, Library, Options};

fn legalised(target: &str, source: &str) -> String {
    let library = Library::open(target, &Options::default()).unwrap();
    let (machine, mut files) = (library.machine.as_ref().unwrap(), library.files.clone());
    let file = Input::text("test.pasm", source.replace("; ", "\n")).add_to(&mut files).unwrap();
    let recording = crate::macros::expand::expand(&library.loaded, file, &mut files).unwrap().recording;
    let mut module = crate::front::lower::module(recording, &machine.target).unwrap();
    module.symbols.values_mut().for_each(|symbol| symbol.returns_twice = symbol.name == "save");
    let mut proc = module.procs.pop().unwrap();
    let setting = Setting { machine, symbols: &module.symbols, routines: &[], optimises: false, cleaner: None };
    legalise(&mut proc, setting, &mut CallPlans::default(), &mut library.loaded.evaluator()).unwrap();
    proc.to_string()
}

#[test]
fn an_op_with_no_tile_is_rewritten_or_widened() {
    insta::assert_snapshot!(legalised("portable/riscv64", "proc f(a int, b u8) int; return -a + int(b / 3); end"));
}

#[test]
fn a_branch_gets_a_compare_of_its_own_at_a_type_that_has_tiles() {
    insta::assert_snapshot!(legalised("portable/riscv64", "proc f(a i8, b i8) int; if a > b; return 1; end; end"));
}

#[test]
fn values_are_converted_to_the_types_that_they_travel_as() {
    let source = "extern g(u32, ...) i8; proc f(a u32, x f64) i8; return g(a, x); end";
    insta::assert_snapshot!(legalised("portable/riscv64", source));
}

#[test]
fn a_value_that_lives_across_a_second_return_has_a_slot_of_its_own() {
    let source = "extern save() int; proc f(a int, b int) int; var c = a + b; if save(); return c; end; end";
    insta::assert_snapshot!(legalised("portable/x86_64", source));
}
