//! The parts of a reply.

use std::collections::{BTreeSet, HashMap};

use capy::{Diagnostic, Output, Place, Severity, TracedLine};
use serde_json::{Value, json};

use crate::folder::{Visit, name_of};

/// A library can write far more than a page can take in without freezing.
const MOST_LINES: usize = 50_000;
const MOST_BYTES: usize = 2 << 20;
const MOST_PROBLEMS: usize = 100;

pub fn listing(output: &Output, lines: &[TracedLine]) -> Value {
    let whole_lines = output.text.split_inclusive('\n').take(MOST_LINES).map(str::len).sum::<usize>();
    let end = (0..=whole_lines.min(MOST_BYTES)).rfind(|at| output.text.is_char_boundary(*at)).unwrap_or(0);
    let (text, mut authors, mut numbers) = (&output.text[..end], Vec::new(), HashMap::new());
    let mut origins = Vec::new();
    for line in lines.iter().take(text.lines().count()) {
        let own = line.authors.iter().map(|author| {
            *numbers.entry(author).or_insert_with(|| {
                authors.push(json!({"name": author.name, "cost": author.cost, "place": place(&author.place)}));
                authors.len() - 1
            })
        });
        origins.push(json!({"source": line.source.as_ref().map(place), "authors": Vec::from_iter(own)}));
    }
    json!({"text": text, "isCut": end < output.text.len(), "origins": origins, "authors": authors})
}

fn place(place: &Place) -> Value {
    json!({"file": name_of(&place.file), "line": place.line})
}

pub fn problems(diagnostics: &[Diagnostic], visits: &[Visit]) -> Value {
    // Imports lead through `..`, and the engine spells a path as it came to it.
    let detours = visits.iter().filter(|visit| visit.spelling.contains("../") && visit.was_read);
    let detours = BTreeSet::from_iter(detours.map(|visit| (visit.spelling.len(), &visit.spelling, &visit.name)));
    let plain =
        |text: &str| detours.iter().rev().fold(text.to_owned(), |text, (_, long, name)| text.replace(*long, name));
    let problem = |diagnostic: &Diagnostic| {
        let place = diagnostic.location().map(|at| {
            json!({"file": name_of(at.file()), "line": at.line(), "start": at.columns().start, "end": at.columns().end})
        });
        json!({
            "severity": match diagnostic.severity() {
                Severity::Error => "error",
                Severity::Warning => "warning",
                _ => "info",
            },
            "message": plain(diagnostic.message()),
            "hints": Vec::from_iter(diagnostic.hints().iter().map(|hint| plain(hint))),
            "place": place,
            "drawn": plain(&diagnostic.render(false)),
        })
    };
    diagnostics.iter().take(MOST_PROBLEMS).map(problem).collect()
}

/// Each once, in the order of reading.
pub fn files_read(visits: &[Visit]) -> Value {
    let mut seen = BTreeSet::new();
    visits.iter().filter(|visit| visit.was_read && seen.insert(&visit.name)).map(|visit| &*visit.name).collect()
}
