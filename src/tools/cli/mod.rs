//! The `capy` command. Each subcommand is a file with its `Arguments` and their `run`, and a variant of [`Command`].

mod build;
mod check;
mod completions;
mod conform;
mod exec;
mod explain;
mod flags;
mod linking;
mod list;
mod lsp;
mod man;
mod new;
mod output;
mod qbe;
mod report;
mod run;
mod show;
mod target;
mod test;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::source::{Error, ErrorKind, Files, internal};
use report::Format;

const EXIT_STATUS: &str = "Exit status: 0 on success, 1 for a fault in the input or a failed test, \
                           2 for wrong usage or a missing tool.";

/// A retargetable macro assembler: a new CPU is one text file and no rebuild
#[derive(Parser)]
#[command(name = "capy", version, after_help = EXIT_STATUS)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// How errors and warnings are written to stderr: for people, or as one JSON object a line
    #[arg(long, global = true, value_name = "FORMAT", default_value = "human", display_order = 100)]
    message_format: Format,
}

#[derive(Subcommand)]
enum Command {
    /// Transpile a source to assembly
    Run(run::Arguments),
    /// Transpile, assemble and link a program
    Build(build::Arguments),
    /// Build a program and run it, under QEMU if it is for another CPU
    Exec(exec::Arguments),
    /// Show how each statement became its output: the function that took it, or its tiles and registers
    Explain(explain::Arguments),
    /// Compare output with goldens, and programs with their expected output
    Test(test::Arguments),
    /// Report a library's errors, and the parts of it that can never match
    Check(check::Arguments),
    /// Run a built-in suite of programs through a library and its toolchain
    Conform(conform::Arguments),
    /// Write a starting point for a new CPU's library
    New(new::Arguments),
    /// List the bundled libraries and toolchains
    List(list::Arguments),
    /// Show a library's statements, or its text
    Show(show::Arguments),
    /// Compile QBE's IL, with the flags and the target names of `qbe`
    Qbe(qbe::Arguments),
    /// Serve an editor, by the Language Server Protocol on stdin and stdout
    Lsp(lsp::Arguments),
    /// Write a shell's completion script
    Completions(completions::Arguments),
    /// Write the manual page
    Man(man::Arguments),
}

/// Runs the `capy` command on the arguments of this process.
pub fn command_line() -> ExitCode {
    let Cli { command, message_format: format } = Cli::parse_from(qbe::process_arguments());
    internal::silence_panics();
    let outcome = internal::caught(|| match command {
        Command::Run(arguments) => arguments.run(format),
        Command::Build(arguments) => arguments.run(format),
        Command::Exec(arguments) => arguments.run(format),
        Command::Explain(arguments) => arguments.run(format),
        Command::Test(arguments) => arguments.run(format),
        Command::Check(arguments) => arguments.run(format),
        Command::Conform(arguments) => arguments.run(format),
        Command::New(arguments) => arguments.run(),
        Command::List(arguments) => arguments.run(),
        Command::Show(arguments) => arguments.run(),
        Command::Qbe(arguments) => arguments.run(),
        Command::Lsp(arguments) => arguments.run(),
        Command::Completions(arguments) => arguments.run(),
        Command::Man(arguments) => arguments.run(),
    });
    let outcome =
        outcome.unwrap_or_else(|bug| Err(Error::new(ErrorKind::Internal, bug.into(), &Files::default()).into()));
    outcome.unwrap_or_else(|error| format.fail(&error))
}
