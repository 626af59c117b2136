//! What each type of capture takes from a line.

use crate::front::tree::{self, Category, Forest};
use crate::macros::library::{CaptureBase, CaptureType, Literal, constant};
use crate::macros::script::{Binary, Flavour, Value};
use crate::source::literal::Number;
use crate::source::{Fault, Line, TokenKind};

/// A capture's value, and the index of the token after it.
type Taken = (Value, usize);

pub enum Refusal {
    /// The tokens are of another kind.
    Mismatch,
    /// It is a bare name, which a literal's type takes only as a last resort.
    BareName,
    /// The tokens are of the right kind, but faulty.
    Faulty(Fault),
}

impl From<Fault> for Refusal {
    fn from(fault: Fault) -> Refusal {
        Refusal::Faulty(fault)
    }
}

/// Parses the trees of one line, once, though many functions may start with the same one.
pub struct Trees<'f> {
    pub forest: &'f mut Forest,
    /// The work that is not yet paid for.
    pub tokens_read: usize,
    first: Option<(Category, usize, Taken)>,
}

impl<'f> Trees<'f> {
    pub fn new(forest: &'f mut Forest) -> Trees<'f> {
        Trees { forest, tokens_read: 0, first: None }
    }

    #[inline]
    fn take(&mut self, category: Category, line: &Line, at: usize) -> Result<Taken, Refusal> {
        if let Some((_, _, taken)) = self.first.as_ref().filter(|first| (first.0, first.1) == (category, at)) {
            return Ok(taken.clone());
        }
        let nodes_before = self.forest.node_count();
        let parsed = tree::parse(category, line, at, self.forest);
        self.tokens_read += 2 * (self.forest.node_count() - nodes_before);
        let (tree, end) = parsed?.ok_or(Refusal::Mismatch)?;
        let taken = (Value::Str(line.typed(at..end).into(), Flavour::Tree(tree)), end);
        self.first.get_or_insert_with(|| (category, at, taken.clone()));
        Ok(taken)
    }
}

/// The token at which a capture is tried.
pub struct CaptureSite<'a> {
    pub line: &'a Line<'a>,
    pub at: usize,
    /// The literal that the shape has next.
    pub next: Option<&'a Literal>,
    pub takes_bare_names: bool,
}

/// With a space or a quote of a word processor's, two words would pass for one name.
#[inline]
fn is_spoiled(name: &str) -> bool {
    !name.is_ascii() && name.contains(|c: char| c.is_whitespace() || "“”„‘’\u{200b}\u{feff}".contains(c))
}

/// The name at this token, if [`CaptureSite::take`] would plainly take just that.
#[inline]
pub fn lone_name<'a>(wanted: &CaptureType, line: &Line<'a>, at: usize) -> Option<&'a str> {
    let is_plain = matches!(wanted.base, CaptureBase::Ident | CaptureBase::Single | CaptureBase::Raw);
    line.name(at).filter(|name| is_plain && !wanted.is_narrowed() && wanted.reserved.is_empty() && name.is_ascii())
}

impl CaptureSite<'_> {
    #[inline]
    pub fn take(&self, wanted: &CaptureType, trees: &mut Trees) -> Result<Taken, Refusal> {
        let (value, end) = self.take_base(&wanted.base, trees).map_err(|refusal| match refusal {
            Refusal::Faulty(fault) => Refusal::Faulty(fault.or_at(self.line.span_at(self.at))),
            other => other,
        })?;
        if !wanted.reserved.is_empty() && wanted.reserved.contains(&*value.text()) {
            let message = format!("`{}` is a reserved word", value.text());
            return Err(Fault::new(self.line.span(self.at..end), message).hint("choose another name").into());
        }
        if self.line.syntax.ignores_case
            && let Some(option) = wanted.options.iter().find(|option| option.eq_ignore_ascii_case(&value.text()))
            && matches!(value, Value::Str(..))
        {
            return Ok((Value::Str(option.into(), Flavour::Name), end));
        }
        let is_allowed = !wanted.is_narrowed()
            || match value.as_int() {
                Some(_) => wanted.allows(self.line.typed(self.at..end)) || wanted.allows(&value.text()),
                None if value.as_str().is_some() => wanted.allows(&value.text()),
                None => wanted.allows(&value.typed()),
            };
        if is_allowed { Ok((value, end)) } else { Err(Refusal::Mismatch) }
    }

    #[inline]
    fn take_base(&self, base: &CaptureBase, trees: &mut Trees) -> Result<Taken, Refusal> {
        use TokenKind::{Name, Number as Digits, Sign, String};
        let (line, at) = (self.line, self.at);
        match (base, line.kind(at).ok_or(Refusal::Mismatch)?) {
            (CaptureBase::Ident, Name) if is_spoiled(line.word(at)) => Err(Refusal::Mismatch),
            (CaptureBase::Ident | CaptureBase::Raw | CaptureBase::Single, Name) => {
                Ok(self.text_up_to(at + 1, Flavour::Name))
            }
            (CaptureBase::DottedIdent, Name) => Ok(self.text_up_to(self.after_dots(at + 1), Flavour::Name)),
            (CaptureBase::Raw, String) => Ok((Value::string(line.syntax.string(line.word(at))?), at + 1)),
            (CaptureBase::String | CaptureBase::Single, String) => self.string(),
            (CaptureBase::Bool, Name) if matches!(line.word(at), "true" | "false") => {
                Ok((Value::Bool(line.word(at) == "true"), at + 1))
            }
            (CaptureBase::Int | CaptureBase::Float | CaptureBase::String | CaptureBase::Bool, Name) => {
                self.takes_bare_names.then(|| self.text_up_to(at + 1, Flavour::Name)).ok_or(Refusal::BareName)
            }
            (CaptureBase::Int | CaptureBase::Float | CaptureBase::Single, Digits | Sign) => {
                let end = self.after_number(at);
                self.number(base, line.syntax.number(line.typed(at..end))?.into(), end)
            }
            (CaptureBase::Int | CaptureBase::Float, _) if line.mark(at) == b'(' => {
                let end = self.after_brackets(at).filter(|end| self.is_constant(*end)).ok_or(Refusal::Mismatch)?;
                self.number(base, constant(line.part(at..end))?, end)
            }
            (CaptureBase::Word, _) if line.mark(at) != b',' => {
                let end = (at + 1..).find(|&next| !line.touches(next) || line.mark(next) == b',').unwrap_or(at);
                Ok(self.text_up_to(
                    end,
                    if end == at + 1 && line.name(at).is_some() { Flavour::Name } else { Flavour::Text },
                ))
            }
            (CaptureBase::Tail, _) => {
                let gap =
                    |next: usize| &line.text[line.tokens[next - 1].end as usize..line.tokens[next].start as usize];
                Ok(self.text_up_to(
                    (at + 1..line.len()).find(|&next| gap(next).contains('\n')).unwrap_or(line.len()),
                    Flavour::Text,
                ))
            }
            (CaptureBase::Tree(Category::Expression), _)
                if self.next.is_some_and(|next| next.text.starts_with('?')) =>
            {
                trees.take(Category::Test, line, at)
            }
            (CaptureBase::Tree(category), _) => trees.take(*category, line, at),
            (CaptureBase::Any, _) => self.any(),
            (CaptureBase::Group(open, close), _) => self.group(open, close).ok_or(Refusal::Mismatch),
            (CaptureBase::Until(stops, exceptions), _) => self.until(stops, exceptions).ok_or(Refusal::Mismatch),
            // Only a source can name a file, and never a library, by way of `expand` or a default.
            (CaptureBase::Embedded, String) if line.stands_for.is_none() => self.string(),
            _ => Err(Refusal::Mismatch),
        }
    }

    /// It also stops at a bracket that it did not open.
    fn until(&self, stops: &[Literal], exceptions: &[Literal]) -> Option<Taken> {
        let (line, mut at) = (self.line, self.at);
        while at < line.len() && !b")]}".contains(&line.mark(at)) {
            at = match exceptions.iter().find(|exception| exception.stands_at(line, at)) {
                Some(exception) => at + exception.len(),
                None if stops.iter().any(|stop| stop.stands_at(line, at)) => break,
                None if b"([{".contains(&line.mark(at)) => self.after_brackets(at)?,
                None => at + 1,
            };
        }
        let is_name = at == self.at + 1 && line.name(self.at).is_some();
        (at > self.at).then(|| self.text_up_to(at, if is_name { Flavour::Name } else { Flavour::Text }))
    }

    #[inline]
    fn text_up_to(&self, end: usize, flavour: Flavour) -> Taken {
        (Value::Str(self.line.typed(self.at..end).into(), flavour), end)
    }

    fn string(&self) -> Result<Taken, Refusal> {
        let typed = self.line.word(self.at);
        Ok((Value::literal(typed, Value::string(self.line.syntax.string(typed)?)), self.at + 1))
    }

    fn number(&self, base: &CaptureBase, value: Value, end: usize) -> Result<Taken, Refusal> {
        match (base, &value) {
            (CaptureBase::Int, Value::Int(_)) => Ok((value, end)),
            (CaptureBase::Float | CaptureBase::Single, Value::Int(_) | Value::Float(_)) => {
                Ok((Value::literal(self.line.typed(self.at..end), value), end))
            }
            _ => Err(Refusal::Mismatch),
        }
    }

    /// `any := operand (INFIX operand)*`
    fn any(&self) -> Result<Taken, Refusal> {
        let (line, at) = (self.line, self.at);
        let mut end = self.after_operand(at).ok_or(Refusal::Mismatch)?;
        while let Some((_, _, length)) = Binary::at(line, end).filter(|_| line.kind(end) != Some(TokenKind::Sign)) {
            let is_next_literal = self.next.is_some_and(|next| next.len() >= length && next.stands_at(line, end));
            match self.after_operand(end + length) {
                Some(after) if !is_next_literal => end = after,
                _ => break,
            }
        }
        let typed = line.typed(at..end);
        match line.kind(at) {
            Some(TokenKind::Number | TokenKind::Sign) if end == self.after_number(at) => {
                match line.syntax.number(typed)? {
                    Number::Int(n) => Ok((Value::Int(n), end)),
                    Number::Float(x) => Ok((Value::literal(typed, Value::Float(x)), end)),
                }
            }
            Some(TokenKind::String) if end == at + 1 => self.string(),
            _ => Ok(match self.is_constant(end).then(|| constant(line.part(at..end))) {
                Some(Ok(value)) => (Value::literal(typed, value), end),
                Some(Err(fault)) if fault.is_limit => return Err(fault.into()),
                _ if line.name(at).is_some() && end == self.after_dots(at + 1) => self.text_up_to(end, Flavour::Name),
                _ => self.text_up_to(end, Flavour::Text),
            }),
        }
    }

    fn is_constant(&self, end: usize) -> bool {
        let is_keyword = |name| matches!(name, "true" | "false" | "null" | "and" | "or" | "not" | "in");
        (self.at..end).all(|at| self.line.name(at).is_none_or(is_keyword))
    }

    /// `operand := ("-" | "~" | "not")* (NAME dots | brackets | NUMBER | STRING) (brackets dots)*`
    fn after_operand(&self, mut at: usize) -> Option<usize> {
        let line = self.line;
        let is_prefix = |at| line.kind(at) == Some(TokenKind::Mark) && matches!(line.mark(at), b'-' | b'~');
        let starts_operand =
            |at| line.kind(at).is_some_and(|kind| kind != TokenKind::Mark) || b"([{-~".contains(&line.mark(at));
        while is_prefix(at) || line.name(at) == Some("not") && starts_operand(at + 1) {
            at += 1;
        }
        at = match line.kind(at)? {
            TokenKind::Name => self.after_dots(at + 1),
            TokenKind::Mark => self.after_brackets(at)?,
            _ => self.after_number(at),
        };
        while let Some(after) = line.touches(at).then(|| self.after_brackets(at)).flatten() {
            at = self.after_dots(after);
        }
        Some(at)
    }

    fn after_number(&self, at: usize) -> usize {
        at + 1 + usize::from(self.line.kind(at) == Some(TokenKind::Sign))
    }

    #[inline]
    fn after_dots(&self, mut at: usize) -> usize {
        let line = self.line;
        while line.mark(at) == b'.' && line.touches(at) && line.touches(at + 1) && line.name(at + 1).is_some() {
            at += 2;
        }
        at
    }

    fn after_brackets(&self, start: usize) -> Option<usize> {
        let mut closers = smallvec::SmallVec::<[u8; 16]>::new();
        for at in start..self.line.len() {
            match self.line.mark(at) {
                b'(' => closers.push(b')'),
                b'[' => closers.push(b']'),
                b'{' => closers.push(b'}'),
                closer @ (b')' | b']' | b'}') => drop(closers.pop().filter(|wanted| *wanted == closer)?),
                _ if closers.is_empty() => return None,
                _ => {}
            }
            if closers.is_empty() {
                return Some(at + 1);
            }
        }
        None
    }

    fn group(&self, open: &Literal, close: &Literal) -> Option<Taken> {
        let (line, inside) = (self.line, self.at + open.len());
        let (mut at, mut depth) = (open.stands_at(line, self.at).then_some(inside)?, 1);
        while at < line.len() {
            if close.stands_at(line, at) {
                depth -= 1;
                if depth == 0 {
                    return Some((Value::Str(line.typed(inside..at).into(), Flavour::Text), at + close.len()));
                }
                at += close.len();
            } else if open.stands_at(line, at) {
                depth += 1;
                at += open.len();
            } else {
                at += 1;
            }
        }
        None
    }
}
