//! Capy as the back end of a tiny language: a Brainfuck compiler for every CPU that has a `portable/` library.
//!
//! ```sh
//! echo '++++++++[>++++++++<-]>+.' | cargo run --example brainfuck portable/x86_64 >a.asm
//! nasm -felf64 a.asm && gcc a.o && ./a.out
//! ```

use std::error::Error;
use std::io;
use std::process::ExitCode;

use capy::{Input, Library, Options};

const OPENING: &str = "\
extern getchar() i32
extern putchar(i32) i32
var tape u8[30000]

proc read() u8
    var c = getchar()
    if c < 0
        return 0
    end
    return u8(c)
end

export proc main() i32
    var head ptr = tape
";

/// The front end: it writes the portable language, and knows nothing of registers or calling conventions.
fn lower(program: &str) -> Result<String, &'static str> {
    let commands: Vec<char> = program.chars().filter(|c| "+-<>.,[]".contains(*c)).collect();
    let (mut source, mut depth) = (OPENING.to_owned(), 0_usize);
    for run in commands.chunk_by(|a, b| a == b && "+-<>".contains(*a)) {
        source += &match run[0] {
            sign @ ('+' | '-') => format!("u8[head] {sign}= {}\n", run.len() % 256),
            '>' => format!("head += {}\n", run.len()),
            '<' => format!("head -= {}\n", run.len()),
            '.' => "putchar(i32(u8[head]))\n".to_owned(),
            ',' => "u8[head] = read()\n".to_owned(),
            '[' => {
                depth += 1;
                "while u8[head] != 0\n".to_owned()
            }
            _ => {
                depth = depth.checked_sub(1).ok_or("a `]` has no `[`")?;
                "end\n".to_owned()
            }
        };
    }
    if depth == 0 { Ok(source + "end\n") } else { Err("a `[` has no `]`") }
}

/// Compiles a program to assembly for `target`, which is a bundled library's name or a path.
pub fn compile(program: &str, target: &str) -> Result<String, Box<dyn Error>> {
    let options = Options::default();
    let library = Library::open(target, &options)?;
    Ok(library.transpile(Input::text("program.pasm", lower(program)?), &options)?.text)
}

fn main() -> ExitCode {
    let target = std::env::args().nth(1).unwrap_or("portable/x86_64".to_owned());
    match io::read_to_string(io::stdin()).map_err(Into::into).and_then(|program| compile(&program, &target)) {
        Ok(assembly) => {
            print!("{assembly}");
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}
