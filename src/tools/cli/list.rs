//! `capy list`: the bundled libraries, the parts that they share, and the toolchains.

use std::fmt::Write;
use std::process::ExitCode;

use anyhow::Result;
use rayon::prelude::*;

use super::output::{HEADING, print_styled};
use super::target::Target;
use crate::macros::library;
use crate::source::{Files, Origin, Span, bundled_names};
use crate::tools::toolchain::Toolchain;
use crate::{Library, Options};

#[derive(clap::Args)]
pub struct Arguments {}

impl Arguments {
    pub fn run(self) -> Result<ExitCode> {
        let names = bundled_names();
        let width = names.iter().map(|name| name.len()).max().unwrap_or(0);
        let (libraries, parts): (Vec<&str>, Vec<&str>) = names.into_par_iter().partition(|name| stands_alone(name));
        let mut text = String::new();
        for (heading, names) in [("Libraries", libraries), ("\nShared parts, for a library to import", parts)] {
            writeln!(text, "{HEADING}{heading}:{HEADING:#}")?;
            for name in names {
                let line = format!("  {name:width$}  {}", own_description(name).unwrap_or_default());
                writeln!(text, "{}", line.trim_end())?;
            }
        }
        writeln!(text, "\n{HEADING}Toolchains, for a library's `toolchain` line:{HEADING:#}")?;
        for (name, description) in Toolchain::bundled()? {
            writeln!(text, "  {name:width$}  {description}")?;
        }
        print_styled(&text)?;
        Ok(ExitCode::SUCCESS)
    }
}

/// Whether it has statements to write a program with, and a toolchain to build one.
fn stands_alone(name: &str) -> bool {
    Library::open(name, &Options::default()).is_ok_and(|library| {
        library.loaded.grammar.statements().next().is_some() && Target::new(library, Options::default(), None).is_ok()
    })
}

fn own_description(name: &str) -> Option<String> {
    library::own_description(&Files::default().read(Origin::Bundled(format!("{name}.capy")), Span::default()).ok()?)
}
