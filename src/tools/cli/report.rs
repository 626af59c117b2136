//! Writes errors and warnings to stderr, for people or as JSON, and picks the exit status.

use std::io::Write;
use std::process::ExitCode;
use std::sync::OnceLock;

use clap::ValueEnum;
use serde_json::json;

use crate::tools::toolchain::Unable;
use crate::{Diagnostic, Error, Severity};

#[derive(Clone, Copy, ValueEnum)]
pub enum Format {
    Human,
    Json,
}

/// What the tools said first, of many builds that succeeded.
#[derive(Default)]
pub struct ToolWarnings(OnceLock<Vec<Diagnostic>>);

impl ToolWarnings {
    pub fn note(&self, warnings: &[Diagnostic]) {
        if !warnings.is_empty() {
            self.0.get_or_init(|| warnings.to_vec());
        }
    }

    pub fn all(&self) -> &[Diagnostic] {
        self.0.get().map_or(&[], Vec::as_slice)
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
}

pub fn diagnostics_of(error: &anyhow::Error) -> Vec<Diagnostic> {
    match error.downcast_ref::<Error>() {
        Some(error) => [error.remarks(), error.diagnostics()].concat(),
        None => vec![Diagnostic::unplaced(Severity::Error, &format!("{error:#}"))],
    }
}

/// In colour, with an empty line between one and the next, unless both are notes.
pub fn drawn(diagnostics: &[Diagnostic]) -> String {
    let groups = diagnostics.chunk_by(|a, b| a.severity() == Severity::Note && b.severity() == Severity::Note);
    let lines = |group: &[Diagnostic]| String::from_iter(group.iter().map(|each| each.render(true) + "\n"));
    groups.map(lines).collect::<Vec<_>>().join("\n")
}

fn as_json(diagnostic: &Diagnostic) -> serde_json::Value {
    let location = diagnostic.location();
    json!({
        "severity": match diagnostic.severity() {
            Severity::Error => "error",
            Severity::Warning => "warning",
            Severity::Note => "note",
        },
        "message": diagnostic.message(),
        "file": location.map(|location| location.file()),
        "line": location.map(|location| location.line()),
        "column": location.map(|location| location.columns().start),
        "end_column": location.map(|location| location.columns().end),
        "hints": diagnostic.hints(),
        "rendered": diagnostic.to_string(),
    })
}
