//! Assembles, links and runs the output with outside tools, as a TOML file describes them.

mod build;
mod catalogue;
mod cleanup;
mod command;
mod messages;
mod process;
mod program;
mod settings;

pub use build::{Assembly, Goal, Order, Part, plain_extension};
pub use catalogue::Toolchain;
pub use cleanup::Scratch;
pub use process::{Captured, Ending};
pub use program::{Program, Trial};
pub use settings::Settings;

/// The fault is not in the input, but in how the command was called or in what is installed.
#[derive(Debug)]
pub enum Unable {
    /// What was asked for cannot be done.
    Usage(String),
    /// A tool is not installed. `packages` are the Debian packages that bring it.
    MissingTool { tool: String, packages: Option<String> },
}

impl std::fmt::Display for Unable {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Unable::Usage(message) => f.write_str(message),
            Unable::MissingTool { tool, packages: None } => write!(f, "`{tool}` is not installed"),
            Unable::MissingTool { tool, packages: Some(packages) } => {
                write!(f, "`{tool}` is not installed; on Debian: apt-get install {packages}")
            }
        }
    }
}

impl std::error::Error for Unable {}
