//! Reads what an assembler said, and moves each message to the line of the source that is behind it.

use std::path::Path;

use regex::Regex;

use super::Assembly;
use crate::source::{Diagnostic, Fault, Severity, Span, limits};

/// How one kind of message is spelled.
#[derive(Clone, Debug)]
pub struct MessagePattern(Regex);

impl MessagePattern {
    pub fn new(text: &str) -> Result<MessagePattern, String> {
        let regex =
            regex::RegexBuilder::new(text).multi_line(true).crlf(true).build().map_err(|cause| cause.to_string())?;
        let is_missing = |wanted: &&str| regex.capture_names().flatten().all(|name| name != *wanted);
        match ["file", "line", "message"].into_iter().find(is_missing) {
            Some(name) => Err(format!("this pattern needs a group `(?<{name}>…)`")),
            None => Ok(MessagePattern(regex)),
        }
    }
}

/// Takes the messages about `input` out of `said`, and gives them in order.
pub fn take(said: &mut String, patterns: &[MessagePattern], input: &Path, assembly: &Assembly) -> Vec<Diagnostic> {
    let Some(places) = &assembly.places else { return Vec::new() };
    let mut found = Vec::new();
    for groups in patterns.iter().flat_map(|pattern| pattern.0.captures_iter(said)) {
        let group = |name| groups.name(name).map_or("", |group| group.as_str().trim());
        let Ok(line) = group("line").parse::<usize>() else { continue };
        // An assembler that follows the marks for a line table names the source's own line.
        let place = match Path::new(group("file")).file_name() == input.file_name() {
            true => Some((places.place(line), Some(line))),
            false => places.place_in(group("file"), line).map(|span| (span, None)),
        };
        if let Some(place) = place {
            let milder = [("warning", Severity::Warning), ("note", Severity::Note)];
            let severity =
                milder.iter().find(|kind| groups.name(kind.0).is_some()).map_or(Severity::Error, |kind| kind.1);
            found.push((groups.get_match().range(), severity, place, group("message").to_owned()));
        }
    }
    found.sort_by_key(|(bytes, ..)| bytes.start);
    found.dedup_by(|later, earlier| later.0.start < earlier.0.end);

    let (mut rest, mut done) = (String::new(), 0);
    for (bytes, ..) in &found {
        rest += said[std::mem::replace(&mut done, bytes.end)..bytes.start].trim_start_matches(['\r', '\n']);
    }
    *said = rest + said[done..].trim_start_matches(['\r', '\n']);

    // Warnings must not crowd the errors out.
    let mut counts = [0, 0];
    let count = found.len();
    found.retain(|(_, severity, ..)| {
        let count = &mut counts[usize::from(*severity == Severity::Error)];
        *count += 1;
        *count <= limits::ERRORS
    });
    if count > found.len() {
        *said += &format!("and {} more messages\n", count - found.len());
    }
    let lines = Vec::from_iter(assembly.text.split(|byte| *byte == b'\n').filter(|_| count > 0));
    let placed = |(_, severity, (span, line), message): (_, _, (Span, Option<usize>), String)| {
        let mut fault = Fault::new(span, message);
        if let Some(line) = line {
            let generated = lines.get(line.wrapping_sub(1)).map(|text| String::from_utf8_lossy(text.trim_ascii()));
            let note = format!("line {line} of the assembly is: {}", generated.unwrap_or_default());
            fault = fault.note(Span::default(), note);
        }
        Diagnostic::new(severity, &fault, &places.files)
    };
    found.into_iter().map(placed).collect()
}
