//! Assembles, links and runs the output with outside tools, as a TOML file describes them.

mod build;
mod catalogue;
mod cleanup;
mod command;
mod depfile;
mod linking;
mod messages;
mod process;
mod program;
mod settings;
mod step;
pub mod system;

pub use build::{Assembly, Goal, Order, Part, plain_extension};
pub use catalogue::{Toolchain, host_names};
pub use cleanup::Scratch;
pub use depfile::make_rule;
pub use linking::{FileKind, LinkOption};
pub use process::{Captured, Ending};
pub use program::{Program, Trial};
pub use settings::Settings;

/// The fault is not in the input, but in how the command was called or in what is installed.
#[derive(Debug)]
pub enum Unable {
    /// What was asked for cannot be done.
    Usage(String),
    /// A tool is not installed. `packages` are the Debian packages that bring it.
    MissingTool { what: String, packages: Option<String> },
    /// The toolchain can run a program only on these hosts.
    OtherHost { toolchain: String, hosts: Vec<String> },
}

impl std::fmt::Display for Unable {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Unable::Usage(message) => f.write_str(message),
            Unable::OtherHost { toolchain, hosts } => {
                write!(f, "the toolchain `{toolchain}` runs a program only on {}", hosts.join(" or "))
            }
            Unable::MissingTool { what, packages: None } => write!(f, "{what} is not installed"),
            Unable::MissingTool { what, packages: Some(packages) } => {
                write!(f, "{what} is not installed; on Debian: apt-get install {packages}")
            }
        }
    }
}

impl std::error::Error for Unable {}
