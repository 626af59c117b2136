use super::evaluate::Interpreter;
use super::generate::{Recipe, random_program};
use super::{Language, Portable};
use crate::ir::{Target, Type};
use crate::tools::suite::MOST_STEPS;
use crate::{Input, Library, Options};

pub fn run(source: &str, target: &Target) -> Result<Vec<u8>, String> {
    let prediction = Interpreter::new(target.clone()).unwrap().run(Input::text("test", source), 0, MOST_STEPS);
    prediction.map(|prediction| prediction.output).map_err(|error| error.to_string())
}

#[test]
fn conveniences_change_no_result_at_any_word_size() {
    for (seed, word) in (0..18).zip([Type::I16, Type::I32, Type::I64].into_iter().cycle()) {
        let target = &Target::plain(word, false);
        let [short, long] =
            [true, false].map(|has_conveniences| random_program(seed, Recipe { target, procs: 6, has_conveniences }));
        assert_ne!(short, long);
        assert_eq!(run(&short, target).unwrap(), run(&long, target).unwrap(), "seed {seed}");
    }
}

#[test]
fn the_evaluator_follows_word_size_and_byte_order() {
    let source = "extern putchar(int) int\nvar word u16 = 0x4142
        proc main()\nputchar(int(u8[&word]))\nputchar('0' + sizeof(ptr))\nend";
    assert_eq!(run(source, &Target::plain(Type::I16, true)).unwrap(), b"A2");
    assert_eq!(run(source, &Target::plain(Type::I64, false)).unwrap(), b"B8");
}

#[test]
fn the_evaluator_stops_at_exit() {
    let source = "extern putchar(int) int\nextern exit(int)\nproc stop() int\nexit(0)\nend
        proc main()\nputchar('a')\nputchar(1 / stop())\nend";
    assert_eq!(run(source, &Target::plain(Type::I64, false)).unwrap(), b"a");
}

#[test]
fn the_evaluator_refuses_what_is_unspecified() {
    for (statement, cause) in [
        ("n = 1 / n", "`sdiv` is unspecified"),
        ("n = n << 64", "`shl` is unspecified"),
        ("n = int(1e30 + f64(n))", "`ftos` is unspecified"),
        ("n = cells[0]", "uninitialised"),
        ("cells[2] = 1", "in no object"),
        ("int[cells + 1] = 1", "misaligned"),
        ("u8[\"text\"] = 1", "read-only"),
        ("goto past\nvar skipped = 1\nlabel past\nn = skipped", "skipped this local"),
        ("main()", "stack overflows"),
    ] {
        let source = format!("proc main()\n var n = 0\n var cells int[2]\n {statement}\nend\n");
        let error = run(&source, &Target::plain(Type::I64, false)).expect_err(statement);
        assert!(error.contains(cause), "{error}");
    }
}

/// A case with no specified result is left out of a run, so a slip in the suite would otherwise go unseen.
#[test]
fn every_case_has_a_specified_result_on_each_kind_of_machine() {
    let big_endian = "import \"portable/rv32i\"\nmachine\nbyte_order big\nend\n";
    let inputs = ["import \"portable/aarch64\"", "import \"portable/8086\"", big_endian];
    for library in inputs.map(|text| Library::load(Input::text("cpu", text), &Options::default()).unwrap()) {
        let language = Portable::new(&library.loaded, library.machine.as_ref().unwrap()).unwrap();
        for stage in language.stages(3) {
            for batch in language.batches(&stage.cases) {
                let is_specified =
                    |cases: &[_]| language.predict_surely(&language.program(cases, false), MOST_STEPS).is_some();
                if !is_specified(batch) {
                    panic!("{:#?}", batch.chunks(1).find(|case| !is_specified(case)));
                }
            }
        }
    }
}
