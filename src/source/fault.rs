//! A problem as the stages report it: a span and words, not yet tied to a file name and line.

use std::fmt::Display;
use std::ops::{Deref, DerefMut};

use smol_str::SmolStr;

use super::Span;

pub type Outcome<T> = Result<T, Fault>;

/// Boxed, so that an [`Outcome`] is no larger than its value on the hot paths.
#[derive(Clone, Debug)]
pub struct Fault(Box<Details>);

#[derive(Clone, Debug)]
pub struct Details {
    pub span: Span,
    pub message: String,
    pub hints: Vec<String>,
    /// Other places that explain the fault.
    pub notes: Vec<(Span, String)>,
    /// If it arose inside `expand`: the functions that it came through, the innermost first.
    pub expanded_by: Option<Vec<SmolStr>>,
    /// A limit was passed, so the run stops here.
    pub is_limit: bool,
    /// Capy is at fault, and not its input.
    pub is_internal: bool,
    /// Though library code met it, the source alone is at fault.
    pub is_the_sources: bool,
}

impl Fault {
    #[cold]
    pub fn new(span: Span, message: impl Into<String>) -> Fault {
        Fault(Box::new(Details {
            span,
            message: message.into(),
            hints: Vec::new(),
            notes: Vec::new(),
            expanded_by: None,
            is_limit: false,
            is_internal: false,
            is_the_sources: false,
        }))
    }

    /// A fault whose place a caller supplies, with [`Fault::or_at`].
    #[cold]
    pub fn unplaced(message: impl Into<String>) -> Fault {
        Fault::new(Span::default(), message)
    }

    #[cold]
    pub fn limit(span: Span, name: &str, most: impl Display, unit: &str) -> Fault {
        let mut fault = Fault::new(span, format!("this passes the limit on {name}, which is {most} {unit}"));
        fault.is_limit = true;
        fault
    }

    /// A bug in Capy, met in the proc with this name and place, if in any.
    #[cold]
    pub fn internal(proc: Option<(&str, Span)>, cause: impl Display) -> Fault {
        let (within, span) = proc.map(|(name, span)| (format!(" in proc `{name}`"), span)).unwrap_or_default();
        let mut fault = Fault::new(span, format!("internal error{within}: {cause}"));
        fault.is_internal = true;
        fault.note(Span::default(), "this is a bug in Capy, not in your input; please report it")
    }

    pub fn or_at(mut self, span: Span) -> Fault {
        if self.span == Span::default() {
            self.span = span;
        }
        self
    }

    pub fn hint(mut self, hint: impl Into<String>) -> Fault {
        self.hints.push(hint.into());
        self
    }

    /// Adds a general hint, unless there is a better one already.
    pub fn or_hint(self, hint: impl Into<String>) -> Fault {
        if self.hints.is_empty() { self.hint(hint) } else { self }
    }

    pub fn note(mut self, span: Span, note: impl Into<String>) -> Fault {
        self.notes.push((span, note.into()));
        self
    }

    /// Adds "did you mean" when one of `names` is close to `name`.
    pub fn suggest<S: AsRef<str>>(self, name: &str, names: impl IntoIterator<Item = S>) -> Fault {
        match suggestion(name, names) {
            Some(same) if same.as_ref().eq_ignore_ascii_case(name) => {
                self.hint(format!("upper and lower case differ: did you mean `{}`?", same.as_ref()))
            }
            Some(near) => self.hint(format!("did you mean `{}`?", near.as_ref())),
            None => self,
        }
    }
}

impl Details {
    /// The note that names the functions in `expanded_by`.
    pub(super) fn expansion_note(&self) -> Option<String> {
        const MOST_NAMED: usize = 7;
        let name = |(position, function): (usize, &SmolStr)| match position {
            0 => format!(", in `{function}`"),
            MOST_NAMED => ", from …".to_owned(),
            _ => format!(", from `{function}`"),
        };
        let names: String = self.expanded_by.as_ref()?.iter().enumerate().take(MOST_NAMED + 1).map(name).collect();
        Some(format!("inside `expand`{names}"))
    }
}

impl Deref for Fault {
    type Target = Details;

    fn deref(&self) -> &Details {
        &self.0
    }
}

impl DerefMut for Fault {
    fn deref_mut(&mut self) -> &mut Details {
        &mut self.0
    }
}

impl From<Fault> for Vec<Fault> {
    fn from(fault: Fault) -> Self {
        vec![fault]
    }
}

/// The one of `names` that was most likely meant by `name`: the same in another case, or else the nearest.
pub fn suggestion<S: AsRef<str>>(name: &str, names: impl IntoIterator<Item = S>) -> Option<S> {
    let mut names: Vec<S> = names.into_iter().filter(|other| other.as_ref() != name).collect();
    names.sort_by(|a, b| a.as_ref().cmp(b.as_ref()));
    match names.iter().position(|other| other.as_ref().eq_ignore_ascii_case(name)) {
        Some(same) => Some(names.swap_remove(same)),
        None => nearest(name, names),
    }
}

/// The first of the names that are fewest edits from `name`, if it is close enough to be a slip.
pub fn nearest<S: AsRef<str>>(name: &str, names: impl IntoIterator<Item = S>) -> Option<S> {
    // Edit distance is quadratic, and nobody mistypes a name this long.
    const LONGEST: usize = 256;
    let length = name.chars().count();
    let most = (length / 3).max(1);
    let alike =
        names.into_iter().filter(|other| length <= LONGEST && other.as_ref().chars().count().abs_diff(length) <= most);
    let scored = alike.map(|other| (strsim::osa_distance(name, other.as_ref()), other));
    scored.filter(|(edits, _)| *edits <= most).min_by_key(|(edits, _)| *edits).map(|(_, other)| other)
}

/// "a, b or c".
pub fn one_of<S: Display>(choices: impl IntoIterator<Item = S>) -> String {
    let mut choices: Vec<String> = choices.into_iter().map(|choice| choice.to_string()).collect();
    let last = choices.pop().unwrap_or_default();
    if choices.is_empty() { last } else { format!("{} or {last}", choices.join(", ")) }
}
