//! Writes errors and warnings to stderr, for people or as JSON, and picks the exit status.

use std::io::Write;
use std::process::ExitCode;
use std::sync::OnceLock;

use clap::ValueEnum;
use serde_json::json;

use crate::source::{Fault, Files};
use crate::tools::toolchain::Unable;
use crate::{Diagnostic, Error, Severity};

#[derive(Clone, Copy, ValueEnum)]
pub enum Format {
    Human,
    Json,
}

/// What the tools said first, of many builds that succeeded.
#[derive(Default)]
pub struct ToolWarnings(OnceLock<String>);

impl ToolWarnings {
    pub fn note(&self, text: &str) {
        if !text.is_empty() {
            self.0.get_or_init(|| text.to_owned());
        }
    }

    pub fn text(&self) -> &str {
        self.0.get().map_or("", String::as_str)
    }
}

impl Format {
    pub fn report(self, diagnostics: &[Diagnostic]) {
        let text = match self {
            Format::Human => drawn(diagnostics),
            Format::Json => diagnostics.iter().map(|diagnostic| format!("{}\n", as_json(diagnostic))).collect(),
        };
        // The stream drops the colours unless they are wanted. If it is closed, there is nobody left to tell.
        anstream::stderr().write_all(text.as_bytes()).ok();
    }

    pub fn fail(self, error: &anyhow::Error) -> ExitCode {
        self.report(&diagnostics_of(error));
        ExitCode::from(if error.is::<Unable>() { 2 } else { 1 })
    }

    /// Passes on what the tools of a successful build had to say.
    pub fn tool_warnings(self, text: &str) {
        if !text.is_empty() {
            self.report(&[unplaced(Severity::Warning, &format!("from the toolchain\n{text}"))]);
        }
    }
}

pub fn diagnostics_of(error: &anyhow::Error) -> Vec<Diagnostic> {
    match error.downcast_ref::<Error>() {
        Some(error) => error.diagnostics().to_vec(),
        None => vec![unplaced(Severity::Error, &format!("{error:#}"))],
    }
}

/// In colour, with an empty line between one and the next.
pub fn drawn(diagnostics: &[Diagnostic]) -> String {
    diagnostics.iter().map(|diagnostic| diagnostic.render(true) + "\n").collect::<Vec<_>>().join("\n")
}

/// The first line is the message, and the others are notes.
fn unplaced(severity: Severity, text: &str) -> Diagnostic {
    let mut lines = text.lines();
    let fault = Fault::unplaced(lines.next().unwrap_or_default());
    let fault = lines.fold(fault, |fault, line| fault.note(Default::default(), line));
    Diagnostic::new(severity, &fault, &Files::default())
}

fn as_json(diagnostic: &Diagnostic) -> serde_json::Value {
    let location = diagnostic.location();
    json!({
        "severity": if diagnostic.severity() == Severity::Error { "error" } else { "warning" },
        "message": diagnostic.message(),
        "file": location.map(|location| location.file()),
        "line": location.map(|location| location.line()),
        "column": location.map(|location| location.columns().start),
        "end_column": location.map(|location| location.columns().end),
        "hints": diagnostic.hints(),
        "rendered": diagnostic.to_string(),
    })
}
