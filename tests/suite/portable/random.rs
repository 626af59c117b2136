//! Random programs print the same in the evaluator and on every target.

use capy::{Input, Recipe, random_program};

use super::{TARGETS, evaluated, executed};

const FULL: Recipe = Recipe { word_bits: 64, has_floats: true, procs: 12, has_conveniences: true };

/// `CAPY_SEEDS=500 cargo test random` tries more.
fn seeds() -> u64 {
    std::env::var("CAPY_SEEDS").map_or(6, |count| count.parse().unwrap())
}

#[test]
fn machine_code_agrees_with_the_evaluator() {
    for seed in 0..seeds() {
        let source = random_program(seed, FULL);
        let expected = evaluated(&source, 64);
        assert_eq!(expected.lines().count(), FULL.procs + 1);
        for target in TARGETS {
            for flags in [&[][..], &["-O0"]] {
                assert_eq!(executed(&source, target, flags), expected, "seed {seed} on {target} {flags:?}");
            }
        }
    }
}

#[test]
fn conveniences_change_no_result_at_any_word_size() {
    for seed in 0..seeds() {
        for word_bits in [16, 32, 64] {
            let recipe = Recipe { word_bits, has_floats: seed % 2 == 0, procs: 6, ..FULL };
            let [short, long] =
                [true, false].map(|has_conveniences| random_program(seed, Recipe { has_conveniences, ..recipe }));
            assert_ne!(short, long);
            assert_eq!(evaluated(&short, word_bits), evaluated(&long, word_bits), "seed {seed}, {word_bits} bits");
        }
    }
}

#[test]
fn the_evaluator_follows_word_size_and_byte_order() {
    let source = "
        extern getchar() int
        extern putchar(int) int
        extern exit(int)
        var word u16 = 0x4142
        proc main()
            putchar(int(u8[&word]))
            putchar(getchar())
            exit(sizeof(ptr) + getchar())
        end";
    for (word_bits, is_big_endian, output, status) in [(16, true, b"A!", 1), (64, false, b"B!", 7)] {
        let run = capy::evaluate(Input::text("order", source), word_bits, is_big_endian, b"!").unwrap();
        assert_eq!((&run.output[..], run.status), (&output[..], status));
    }
}
