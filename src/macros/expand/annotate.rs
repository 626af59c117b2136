//! Puts the source's statements into a finished output as comments, for `--annotate`.

use super::places::{LineMap, LineSource, MappedLine};
use crate::macros::library::Loaded;
use crate::macros::script::WrittenBy;
use crate::source::{Fault, Span, bundled};

const LONGEST_COMMENT: usize = 200;

impl LineMap {
    /// The output with each statement as a comment before its lines. From now on this maps that text.
    pub fn annotate(&mut self, output: &str, marker: &str) -> String {
        let (mut text, mut last) = (String::with_capacity(2 * output.len()), Span::default());
        let places = std::mem::take(&mut self.lines).into_iter().chain(std::iter::repeat(MappedLine::default()));
        for (line, place) in output.split_inclusive('\n').zip(places) {
            // To some assemblers a backslash joins the next line to its own, even in a comment.
            let may_start = !line.trim_ascii().is_empty() && !text.trim_ascii_end().ends_with('\\');
            if may_start
                && std::mem::replace(&mut last, place.span) != place.span
                && place.source != LineSource::Verbatim
            {
                let words = self.files.text(place.span).split(|c: char| c.is_whitespace() || c.is_control());
                let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
                let comment: String = words.join(" ").chars().take(LONGEST_COMMENT).collect();
                if !comment.is_empty() && comment != line.trim_ascii() {
                    let indent = &line[..line.len() - line.trim_ascii_start().len()];
                    text.extend([indent, marker, " ", comment.trim_end_matches(['\\', ' ']), "\n"]);
                    self.lines.push(MappedLine { source: LineSource::Comment, by: WrittenBy::Unknown, ..place });
                }
            }
            text.push_str(line);
            self.lines.push(place);
        }
        text
    }
}

/// What starts a comment in a library's output, and a warning if that is only a guess.
pub fn comment_marker<'a>(library: &'a Loaded, toolchain: Option<&str>) -> (&'a str, Option<Fault>) {
    let listed = |kind: &str, name: &str| {
        let rows = bundled("output-comments.txt")?.lines().map(|row| Vec::from_iter(row.split_whitespace()));
        rows.filter(|row| row.len() > 2 && row[0] == kind).find(|row| row[2..].contains(&name)).map(|row| row[1])
    };
    let (syntax, stated) = (&library.grammar.syntax, library.output_comment.as_deref());
    let sources_own = syntax.comment_markers.first().map(String::as_str);
    let known = stated
        .or(sources_own.filter(|_| syntax.passes_through))
        .or_else(|| listed("toolchain", toolchain?))
        .or_else(|| listed("extension", library.extension.as_deref()?));
    let marker = known.or(sources_own).or_else(|| listed("extension", "*")).unwrap_or_default();
    let doubt = Fault::unplaced(format!("the comments start with `{marker}`, which is a guess"));
    (marker, known.is_none().then(|| doubt.hint("the library can say what starts one, with `output_comment`")))
}
