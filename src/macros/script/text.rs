//! Output under construction. A block's body is linked into its parent, not copied, so deep nesting stays linear.

use std::borrow::Cow;
use std::sync::Arc;

use crate::source::{Span, limits};

/// Below this size a copy is cheaper than a link.
const SMALL_BYTES: usize = 512;

#[derive(Debug, Default)]
pub struct Text {
    links: Vec<Link>,
    /// What follows the last link.
    pub tail: String,
    /// An upper bound on the bytes in `links`.
    linked_bytes: usize,
    /// Counted by [`Text::share`].
    line_breaks: usize,
    /// The whole output gains nothing from links, and would only keep the pieces alive.
    copies_always: bool,
    place: TextPlace,
    /// It, or a text in it, has a place.
    has_places: bool,
}

/// Where in the source a text comes from, unless a text inside it knows better.
#[derive(Debug, Default)]
pub enum TextPlace {
    #[default]
    Unknown,
    WrittenFor(Span, WrittenBy),
    /// A line that passed through.
    Copied(Span),
    /// For each line, the statement that it was written for.
    Lines(Vec<Span>),
    /// For each line, where it stood in the source.
    Verbatim(Vec<Span>),
    /// For each line, the place that it had in the text that this one was made from.
    Each(Vec<LinePlace>),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LinePlace {
    pub span: Span,
    pub is_verbatim: bool,
    pub by: WrittenBy,
}

/// What in the library wrote a text.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum WrittenBy {
    #[default]
    Unknown,
    /// The function or peephole rule at this offset among the files.
    Definition(u32),
    /// The machine, as this line of all that it wrote.
    Machine(u32),
}

#[derive(Debug)]
struct Link {
    before: String,
    inner: Arc<Text>,
    indent: usize,
}

impl TextPlace {
    fn of_line(&self, number: usize) -> LinePlace {
        let among = |spans: &Vec<Span>| spans.get(number).copied().unwrap_or_default();
        let (span, is_verbatim, by) = match self {
            TextPlace::Unknown => Default::default(),
            TextPlace::WrittenFor(span, by) => (*span, false, *by),
            TextPlace::Copied(span) => (*span, true, WrittenBy::Unknown),
            TextPlace::Lines(spans) => (among(spans), false, WrittenBy::Unknown),
            TextPlace::Verbatim(spans) => (among(spans), true, WrittenBy::Unknown),
            TextPlace::Each(own) => return own.get(number).copied().unwrap_or_default(),
        };
        LinePlace { span, is_verbatim, by }
    }
}

impl Text {
    /// Room that stays unused costs no memory, and growing would copy the text.
    pub fn flat(likely_bytes: usize) -> Text {
        let mut text = Text::from(String::with_capacity(likely_bytes.min(limits::OUTPUT_BYTES)));
        text.copies_always = true;
        text
    }

    pub fn placed(mut self, place: TextPlace) -> Text {
        (self.place, self.has_places) = (place, true);
        self
    }

    pub fn has_places(&self) -> bool {
        self.has_places
    }

    /// For each line, the place of the innermost placed text that holds its first character other than a blank.
    pub fn line_places(&self) -> Vec<LinePlace> {
        // A line may span several texts. It is open until its line break, and settled once it has more than blanks.
        let (mut places, mut is_open, mut is_settled) = (Vec::new(), false, false);
        let mut note = |text: &str, place: &TextPlace, around: LinePlace| {
            for (number, line) in text.split_inclusive('\n').enumerate() {
                let own = place.of_line(number);
                let own = if own.span == Span::default() {
                    LinePlace { is_verbatim: own.is_verbatim, ..around }
                } else {
                    own
                };
                if !is_open || !is_settled {
                    places.truncate(places.len() - usize::from(is_open));
                    places.push(own);
                    is_settled = !line.trim_ascii().is_empty();
                }
                is_open = !line.ends_with('\n');
            }
        };
        let mut path = vec![(self, 0, &self.place, LinePlace::default())];
        while let Some((text, next, place, around)) = path.pop() {
            let around = if let TextPlace::WrittenFor(..) = place { place.of_line(0) } else { around };
            let Some(Link { before, inner, .. }) = text.links.get(next) else {
                note(&text.tail, place, around);
                continue;
            };
            note(before, place, around);
            let its_place = if let TextPlace::Unknown = inner.place { place } else { &inner.place };
            path.extend([(text, next + 1, place, around), (&**inner, 0, its_place, around)]);
        }
        places
    }

    /// Gives a place to what follows the last text in it that has one.
    pub fn place_end(&mut self, span: Span) {
        if self.has_places && !self.tail.is_empty() {
            let end = Text::from(std::mem::take(&mut self.tail));
            self.link(end.placed(TextPlace::WrittenFor(span, WrittenBy::Unknown)).share(), 0);
        }
    }

    /// The text with a line `…` for each stretch that has places of its own.
    pub fn outline(&self) -> String {
        let mut outline = String::new();
        for Link { before, inner, .. } in &self.links {
            outline.push_str(before);
            match inner.has_places {
                true if outline.ends_with("…\n") || inner.size() == 0 => {}
                true => outline.push_str("…\n"),
                false => inner.write_to(&mut outline),
            }
        }
        outline + &self.tail
    }

    /// Appends `rendered`, with a link in place of each of the `parts` that it holds whole, so as to keep their places.
    pub fn append_finding<'t>(&mut self, rendered: &str, parts: impl Iterator<Item = &'t Arc<Text>>) {
        let position = |part: &'t Arc<Text>| {
            let flat = part.as_flat();
            rendered.find(&*flat).map(|start| (start..start + flat.len(), part))
        };
        let (mut found, mut done) = (Vec::from_iter(parts.filter(|part| part.has_places).filter_map(position)), 0);
        found.sort_by_key(|(range, _)| range.start);
        for (range, part) in found {
            if let Some(before) = rendered.get(done..range.start) {
                self.tail.push_str(before);
                self.append(part);
                done = range.end;
            }
        }
        self.tail.push_str(&rendered[done..]);
    }

    pub fn indented(inner: Arc<Text>, indent: usize) -> Arc<Text> {
        let mut text = Text::default();
        text.link(inner, indent);
        text.share()
    }

    /// Exact, unless something was indented: then empty lines count as indented too.
    pub fn size(&self) -> usize {
        self.linked_bytes.saturating_add(self.tail.len())
    }

    /// The steps that it takes to copy the text.
    pub fn work(&self) -> usize {
        self.size() / limits::BYTES_PER_STEP
    }

    pub fn append(&mut self, inner: &Arc<Text>) {
        if inner.size() == 0 {
            // Links to nothing could be doubled for ever, and pass no limit.
            self.has_places |= inner.has_places;
        } else if self.copies_always || inner.size() < SMALL_BYTES && !inner.has_places {
            inner.write_to(&mut self.tail);
        } else {
            self.link(inner.clone(), 0);
        }
    }

    pub fn share(mut self) -> Arc<Text> {
        let count = |text: &str| memchr::memchr_iter(b'\n', text.as_bytes()).count();
        let linked = self.links.iter().map(|link| link.inner.line_breaks.saturating_add(count(&link.before)));
        self.line_breaks = linked.fold(count(&self.tail), usize::saturating_add);
        Arc::new(self)
    }

    pub fn into_string(mut self) -> String {
        if self.links.is_empty() { std::mem::take(&mut self.tail) } else { self.as_flat().into_owned() }
    }

    pub fn as_flat(&self) -> Cow<'_, str> {
        if self.links.is_empty() {
            return self.tail.as_str().into();
        }
        let mut whole = String::with_capacity(self.size());
        self.write_to(&mut whole);
        whole.into()
    }

    /// All of the text, as the `tail`.
    #[inline]
    pub fn flattened(&mut self) -> &mut String {
        if !self.links.is_empty() {
            *self = std::mem::take(self).into_string().into();
        }
        &mut self.tail
    }

    pub fn write_to(&self, out: &mut String) {
        if self.links.is_empty() {
            return out.push_str(&self.tail);
        }
        let mut margin = Margin::default();
        let mut path = vec![(self, 0, 0)];
        while let Some((text, next, indent)) = path.pop() {
            if let Some(link) = text.links.get(next) {
                margin.write(&link.before, out);
                margin.width += link.indent;
                margin.owed += link.indent;
                path.extend([(text, next + 1, indent), (&*link.inner, 0, link.indent)]);
            } else {
                margin.write(&text.tail, out);
                margin.width -= indent;
                margin.owed = margin.owed.saturating_sub(indent);
            }
        }
    }

    fn link(&mut self, inner: Arc<Text>, indent: usize) {
        let margins = inner.line_breaks.saturating_add(1).saturating_mul(indent);
        self.linked_bytes = self.size().saturating_add(inner.size()).saturating_add(margins);
        self.has_places |= inner.has_places;
        self.links.push(Link { before: std::mem::take(&mut self.tail), inner, indent });
    }
}

impl From<String> for Text {
    fn from(tail: String) -> Text {
        let mut text = Text::default();
        text.tail = tail;
        text
    }
}

impl From<Arc<Text>> for Text {
    fn from(inner: Arc<Text>) -> Text {
        let mut text = Text::default();
        text.link(inner, 0);
        text
    }
}

/// The links nest as deep as the source's blocks, too deep for the default, recursive drop.
impl Drop for Text {
    fn drop(&mut self) {
        while let Some(link) = self.links.pop() {
            if let Some(mut inner) = Arc::into_inner(link.inner) {
                self.links.append(&mut inner.links);
            }
        }
    }
}

/// Indentation is owed at the start of a line, and paid only if the line turns out to have text.
#[derive(Default)]
struct Margin {
    width: usize,
    owed: usize,
}

impl Margin {
    fn write(&mut self, text: &str, out: &mut String) {
        if self.width == 0 {
            return out.push_str(text);
        }
        for line in text.split_inclusive('\n') {
            if line != "\n" {
                out.extend(std::iter::repeat_n(' ', self.owed));
            }
            out.push_str(line);
            self.owed = if line.ends_with('\n') { self.width } else { 0 };
        }
    }
}
