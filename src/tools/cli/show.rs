//! `capy show`: a library's statements with their descriptions, or its text.

use std::fmt::{self, Write};
use std::process::ExitCode;

use anyhow::Result;

use super::flags::LibraryFlags;
use super::output::{HEADING, print, print_styled};
use crate::macros::library::{Function, FunctionId, Grammar, Takes};
use crate::source::{bundled, bytes};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    library: LibraryFlags,
    /// Write the library's own text, to start yours from
    #[arg(long, alias = "source")]
    text: bool,
}

impl Arguments {
    pub fn run(self) -> Result<ExitCode> {
        // A shared part has a text, even if it does not load by itself.
        match bundled(&format!("{}.capy", self.library.library.display())) {
            Some(text) if self.text => print(text)?,
            _ if self.text => print(&*bytes::shown(&self.library.open()?.root.text))?,
            _ => {
                let loaded = self.library.open()?.loaded;
                print_styled(&reference(&loaded.description, &loaded.grammar)?)?;
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn reference(description: &str, grammar: &Grammar) -> Result<String, fmt::Error> {
    let mut text = String::new();
    let is_public = |id: &FunctionId| !grammar.function(*id).is_private;
    let statements: Vec<_> = grammar.statements().filter(is_public).filter(|id| !grammar.ends_a_block(*id)).collect();
    writeln!(text, "{HEADING}Statements:{HEADING:#}")?;
    statements.iter().try_for_each(|id| entry(&mut text, "", grammar.function(*id), grammar))?;

    // The functions that those statements capture, and those that they capture in turn.
    let mut seen = rustc_hash::FxHashSet::default();
    let (mut shown, mut next) = (statements.clone(), 0);
    while let Some(&id) = shown.get(next) {
        for capture in grammar.function(id).captures() {
            if let Takes::Functions { choices, .. } = &capture.takes {
                shown.extend(choices.iter().copied().filter(is_public).filter(|choice| seen.insert(*choice)));
            }
        }
        next += 1;
    }
    if shown.len() > statements.len() {
        writeln!(text, "\n{HEADING}Operands:{HEADING:#}")?;
    }
    for function in shown[statements.len()..].iter().map(|id| grammar.function(*id)) {
        entry(&mut text, &format!("{} = ", function.name), function, grammar)?;
    }
    Ok(format!("{description}{}{}", if description.is_empty() { "" } else { "\n\n" }, bytes::shown(&text)))
}

fn entry(text: &mut String, label: &str, function: &Function, grammar: &Grammar) -> fmt::Result {
    let block = function.block_usage(grammar);
    writeln!(text, "  {label}{HEADING}{}{HEADING:#}{block}", function.usage())?;
    function.description.lines().try_for_each(|line| writeln!(text, "      {line}"))?;
    for capture in function.captures() {
        capture.facts().iter().try_for_each(|facts| writeln!(text, "      {}: {facts}", capture.name))?;
    }
    Ok(())
}
