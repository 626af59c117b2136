//! Output under construction. A block's body is linked into its parent, not copied, so deep nesting stays linear.

use std::sync::Arc;

use crate::source::limits;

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
}

#[derive(Debug)]
struct Link {
    before: String,
    inner: Arc<Text>,
    indent: usize,
}

impl Text {
    /// Room that stays unused costs no memory, and growing would copy the text.
    pub fn flat(likely_bytes: usize) -> Text {
        let mut text = Text::from(String::with_capacity(likely_bytes.min(limits::OUTPUT_BYTES)));
        text.copies_always = true;
        text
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

    /// Pieces that a copy must visit.
    pub fn work(&self) -> usize {
        self.size() / 16
    }

    pub fn append(&mut self, inner: &Arc<Text>) {
        if self.copies_always || inner.size() < SMALL_BYTES {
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
        if self.links.is_empty() {
            return std::mem::take(&mut self.tail);
        }
        let mut whole = String::with_capacity(self.size());
        self.write_to(&mut whole);
        whole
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
