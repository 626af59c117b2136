//! Finds the source's line behind each line of a finished output.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::macros::script::{LinePlace, Text, TextPlace, Trace, Value, WrittenBy};
use crate::source::{File, Files, Span};

#[derive(Clone, Debug)]
pub struct LineMap {
    pub files: Files,
    pub(super) lines: Vec<MappedLine>,
    pub(super) has_marks: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct MappedLine {
    pub span: Span,
    pub source: LineSource,
    pub by: WrittenBy,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum LineSource {
    Written,
    Verbatim,
    /// By the file's template.
    #[default]
    LaidOut,
    /// By `--annotate`.
    Comment,
}

impl LineMap {
    /// A line that a function wrote has that statement's place. One that the file's template laid out from `context`
    /// has the place of the statement that stored its text, or else that of the line above it, if it is indented deeper.
    pub fn of(output: Text, trace: &Trace, files: &Files) -> (String, LineMap) {
        let mapped = |LinePlace { span, is_verbatim, by }| match is_verbatim {
            _ if span == Span::default() => MappedLine::default(),
            true => MappedLine { span, source: LineSource::Verbatim, by },
            false => MappedLine { span, source: LineSource::Written, by },
        };
        let (mut lines, mut recalled) =
            (Vec::from_iter(output.line_places().into_iter().map(mapped)), None::<(Span, usize)>);
        let text = output.into_string();
        for (place, line) in lines.iter_mut().zip(text.lines()) {
            let indent = line.len() - line.trim_ascii_start().len();
            let above = recalled.take().filter(|(_, its_indent)| indent > *its_indent);
            if place.span == Span::default() {
                recalled = above.or_else(|| Some((trace.recall(line)?, indent)));
                place.span = recalled.map(|(span, _)| span).unwrap_or_default();
            }
        }
        (text, LineMap { files: files.clone(), lines, has_marks: false })
    }

    /// For a file that goes to the assembler as it is.
    pub fn of_itself(file: &Arc<File>, files: Files) -> LineMap {
        let mut end = 0;
        let place = |line: &str| {
            let start = end + line.len() - line.trim_ascii_start().len();
            end += line.len();
            let span = file.span(start, start + line.trim_ascii().len());
            MappedLine { span, source: LineSource::Verbatim, by: WrittenBy::Unknown }
        };
        LineMap { lines: file.text.split_inclusive('\n').map(place).collect(), files, has_marks: false }
    }

    /// The place behind a line of the output, counted from 1.
    pub fn place(&self, line: usize) -> Span {
        line.checked_sub(1).and_then(|index| self.lines.get(index)).map(|place| place.span).unwrap_or_default()
    }

    /// For each line, its place and what wrote it. `template` laid out the file.
    pub fn authors(&self, template: WrittenBy) -> impl Iterator<Item = (Span, WrittenBy)> {
        self.lines
            .iter()
            .map(move |line| (line.span, if line.source == LineSource::LaidOut { template } else { line.by }))
    }
}

/// A block's body and sections, among its variables.
pub fn placed_parts(variables: &[Value]) -> Vec<Arc<Text>> {
    let outputs = variables.iter().filter_map(|value| if let Value::Output(text) = value { Some(text) } else { None });
    outputs.filter(|text| text.has_places()).cloned().collect()
}

/// Gives back the places that a text has lost because helpers rebuilt it from these parts.
///
/// A line that reads as the parts' next line does is taken for that one. Any other is looked for among all of them,
/// and counts only if just one reads so, or if it is their first. What follows the last of them gets `end`, if any.
pub fn with_places_from(parts: &[Arc<Text>], mut text: Text, end: Option<Span>) -> Text {
    if parts.is_empty() || text.has_places() {
        end.inspect(|end| text.place_end(*end));
        return text;
    }
    let (flat, rebuilt) = (Vec::from_iter(parts.iter().map(|part| part.as_flat())), text.into_string());
    let own_lines =
        parts.iter().zip(&flat).flat_map(|(part, flat)| flat.lines().map(str::trim_ascii).zip(part.line_places()));
    let known = Vec::from_iter(own_lines.filter(|(line, _)| !line.is_empty()));
    let mut positions = FxHashMap::<&str, Option<usize>>::default();
    for (position, (line, _)) in known.iter().enumerate() {
        positions.entry(line).and_modify(|sole| *sole = sole.filter(|first| *first == 0)).or_insert(Some(position));
    }
    let mut next = 0;
    let place = |line: &str| {
        let position = if known.get(next).is_some_and(|own| own.0 == line) { next } else { (*positions.get(line)?)? };
        next = position + 1;
        Some(known[position].1)
    };
    let mut places = Vec::from_iter(rebuilt.lines().map(str::trim_ascii).map(place).map(Option::unwrap_or_default));
    if let Some((span, last)) = end.zip(places.iter().rposition(|place| place.span != Span::default())) {
        places[last + 1..].fill(LinePlace { span, ..LinePlace::default() });
    }
    Text::from(rebuilt).placed(TextPlace::Each(places)).share().into()
}

/// The lines of a text for `expand` that still read as they did in a file: the offset of each one's first token, and
/// its place there.
pub fn excerpts(text: &str, places: &[LinePlace], files: &Files) -> Vec<(u32, u32)> {
    let mut end = 0;
    let excerpt = |(line, place): (&str, &LinePlace)| {
        end += line.len();
        let is_unchanged = place.is_verbatim && line.trim_ascii() == files.text(place.span);
        is_unchanged.then(|| ((end - line.trim_ascii_start().len()) as u32, place.span.start))
    };
    text.split_inclusive('\n').zip(places).filter_map(excerpt).collect()
}
