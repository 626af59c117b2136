//! The `capy` command.

fn main() -> std::process::ExitCode {
    capy::command_line()
}
