//! Puts into a finished output the marks from which a line table is made.

use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use super::places::{LineMap, LineSource, MappedLine};
use crate::macros::library::LineTable;
use crate::macros::script::records::PLACE;
use crate::macros::script::{Evaluator, Value, check_output_size};
use crate::source::{Origin, Outcome, Position, Span};

/// A mark may depend on the start of its line, and a line of data may be of any length.
const LONGEST_TEXT: usize = 1000;

struct Marker<'m, 'p> {
    table: &'m LineTable,
    evaluator: &'m mut Evaluator<'p>,
    text: String,
    lines: Vec<MappedLine>,
    /// Of the files that a mark has named, from 1.
    numbers: FxHashMap<SmolStr, usize>,
    marks: Vec<Value>,
    /// The place of the last mark, unless its run has ended.
    open: Option<Position>,
}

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
        let (text, lines, numbers, marks, open) = Default::default();
        let mut marker = Marker { table, evaluator, text, lines, numbers, marks, open };
        let (mut at_hand, mut is_continued) = ((Span::default(), None), false);
        let places = std::mem::take(&mut self.lines).into_iter().chain(std::iter::repeat(MappedLine::default()));
        for (line, place) in output.split_inclusive('\n').zip(places) {
            let content = line.trim_ascii();
            if at_hand.0 != place.span {
                at_hand = (place.span, self.files.position(place.span));
            }
            // To some assemblers a backslash joins the next line to its own.
            if !std::mem::replace(&mut is_continued, content.ends_with('\\')) && place.source != LineSource::Comment {
                marker.before(content, place, at_hand.1.as_ref())?;
            }
            marker.add(line, place)?;
        }
        self.has_marks = !marker.marks.is_empty();
        if self.has_marks {
            marker.finish(&self.files.identity(&Origin::Disk(".".into())).to_string())?;
        }
        self.lines = marker.lines;
        Ok(marker.text)
    }
}

impl Marker<'_, '_> {
    fn before(&mut self, line: &str, place: MappedLine, position: Option<&Position>) -> Outcome<()> {
        if let Some(open) = self.open.clone() {
            let has_ended = match &self.table.end {
                Some(_) => self.write(true, &open, line, place)?,
                // What follows may be in another section.
                None => line.is_empty() || position.is_none(),
            };
            self.open.take_if(|_| has_ended);
        }
        if let Some(position) = position.filter(|position| !line.is_empty() && self.open.as_ref() != Some(position))
            && self.write(false, position, line, place)?
        {
            self.open = Some(position.clone());
        }
        Ok(())
    }

    /// Gives whether the library has a mark, or an end, for this line.
    fn write(&mut self, ends: bool, position: &Position, line: &str, place: MappedLine) -> Outcome<bool> {
        let Some(hook) = (if ends { &self.table.end } else { &self.table.mark }) else { return Ok(false) };
        let number = self.numbers.get(&position.file).copied().unwrap_or(self.numbers.len() + 1);
        let length = line.char_indices().nth(LONGEST_TEXT).map_or(line.len(), |(at, _)| at);
        let described = PLACE.value([
            ("file", Value::string(position.file.clone())),
            ("number", number.into()),
            ("line", Value::Int(position.line.into())),
            ("column", Value::Int(position.column.into())),
            ("text", Value::string(&line[..length])),
            ("laid_out", (place.source == LineSource::LaidOut).into()),
            ("verbatim", (place.source == LineSource::Verbatim).into()),
            ("index", self.marks.len().into()),
            ("starts", self.open.is_none().into()),
            ("ends", ends.into()),
        ]);
        let spelled = hook.spell([described.clone()], self.evaluator)?;
        if !spelled.is_empty() {
            self.numbers.insert(position.file.clone(), number);
            self.marks.push(described);
            self.add(&spelled, place)?;
        }
        Ok(!spelled.is_empty())
    }

    fn add(&mut self, text: &str, place: MappedLine) -> Outcome<()> {
        if !text.is_empty() && !self.text.is_empty() && !self.text.ends_with('\n') {
            self.text.push('\n');
        }
        self.text.push_str(text);
        self.lines.extend(text.split_inclusive('\n').map(|_| place));
        check_output_size(self.text.len())
    }

    fn finish(&mut self, folder: &str) -> Outcome<()> {
        self.before("", MappedLine::default(), None)?;
        let (mut files, mut head) = (Vec::from_iter(self.numbers.drain()), String::new());
        files.sort_by_key(|file| file.1);
        for (listing, (path, number)) in self.table.file.iter().cycle().zip(&files) {
            head += &listing.spell([(*number).into(), Value::string(path.clone())], self.evaluator)?;
            check_output_size(head.len() + self.text.len())?;
        }
        self.text.insert_str(0, &head);
        self.lines.splice(..0, head.lines().map(|_| MappedLine::default()));
        let Some(data) = &self.table.data else { return Ok(()) };
        let (files, marks) = (files.into_iter().map(|file| Value::string(file.0)), std::mem::take(&mut self.marks));
        let text = data.write([Value::list(files), Value::list(marks), Value::string(folder)], self.evaluator)?;
        self.add(&text, MappedLine::default())
    }
}
