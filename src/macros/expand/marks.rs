//! Puts into a finished output the marks from which an assembler makes a line table.

use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use super::places::{LineMap, LineSource, MappedLine};
use crate::macros::library::LineTable;
use crate::macros::script::records::PLACE;
use crate::macros::script::{Evaluator, Value, check_output_size};
use crate::source::{Outcome, Position, Span};

/// A mark may depend on the start of its line, and a line of data may be of any length.
const LONGEST_TEXT: usize = 1000;

impl LineMap {
    /// Whether the assembler is to make a line table.
    pub fn has_marks(&self) -> bool {
        self.has_marks
    }

    /// The first statement that was marked with this place, for an assembler whose messages follow the marks.
    pub fn place_in(&self, file: &str, line: usize) -> Option<Span> {
        let is_there = |own: Position| own.file == file && own.line as usize == line;
        let mut spans = self.lines.iter().filter(|_| self.has_marks).map(|own| own.span);
        spans.find(|span| self.files.position(*span).is_some_and(is_there))
    }

    /// The output with a mark before each line whose place is new. From now on this maps that text.
    pub fn mark(&mut self, output: &str, table: &LineTable, evaluator: &mut Evaluator) -> Outcome<String> {
        let Some(mark) = &table.mark else { return Ok(output.into()) };
        let (mut text, mut numbers) = (String::with_capacity(2 * output.len()), FxHashMap::<SmolStr, usize>::default());
        let (mut at_hand, mut last_marked, mut is_continued) = ((Span::default(), None), None, false);
        let places = std::mem::take(&mut self.lines).into_iter().chain(std::iter::repeat(MappedLine::default()));
        for (line, place) in output.split_inclusive('\n').zip(places) {
            let content = line.trim_ascii();
            if at_hand.0 != place.span {
                at_hand = (place.span, self.files.position(place.span));
            }
            // To some assemblers a backslash joins the next line to its own.
            let may_start = !std::mem::replace(&mut is_continued, content.ends_with('\\'));
            match &at_hand.1 {
                Some(position) if !content.is_empty() => {
                    if may_start && place.source != LineSource::Comment && last_marked.as_ref() != Some(position) {
                        let number = numbers.get(&position.file).copied().unwrap_or(numbers.len() + 1);
                        let spelled = mark.spell([describe(position, number, content, place)], evaluator)?;
                        if !spelled.is_empty() {
                            numbers.insert(position.file.clone(), number);
                            last_marked = Some(position.clone());
                            self.lines.extend(spelled.lines().map(|_| place));
                            text.push_str(&spelled);
                        }
                    }
                }
                // What follows may be in another section.
                _ => last_marked = None,
            }
            text.push_str(line);
            self.lines.push(place);
            check_output_size(text.len())?;
        }
        self.has_marks = !numbers.is_empty();
        let (mut files, mut head) = (Vec::from_iter(numbers), String::new());
        files.sort_by_key(|file| file.1);
        for (listing, (path, number)) in table.file.iter().cycle().zip(files) {
            head += &listing.spell([number.into(), Value::string(path)], evaluator)?;
            check_output_size(head.len() + text.len())?;
        }
        self.lines.splice(..0, head.lines().map(|_| MappedLine::default()));
        Ok(head + &text)
    }
}

fn describe(position: &Position, number: usize, line: &str, place: MappedLine) -> Value {
    let end = line.char_indices().nth(LONGEST_TEXT).map_or(line.len(), |(at, _)| at);
    PLACE.value([
        ("file", Value::string(position.file.clone())),
        ("number", number.into()),
        ("line", Value::Int(position.line.into())),
        ("column", Value::Int(position.column.into())),
        ("text", Value::string(&line[..end])),
        ("laid_out", (place.source == LineSource::LaidOut).into()),
    ])
}
