//! The names that a source declares, and how they are found in a language that has no machine.

use std::ops::Range;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};
use smol_str::SmolStr;

use super::survey::{SourceFile, Statement, Survey};
use crate::macros::expand::Match;
use crate::macros::library::{FunctionId, Takes};
use crate::macros::script::{self, Change, Expr, Flavour, Slot, StatementKind, Value};
use crate::source::{File, Syntax};
use crate::tools::lsp::guide::{Entry, Kind, offsets};

pub struct Name {
    pub text: SmolStr,
    pub kind: Kind,
    pub file: Arc<File>,
    pub at: Range<usize>,
    pub declaration: Range<usize>,
    /// With the block that it opens.
    pub whole: Range<usize>,
    /// The part of its file that sees it, if it is local.
    pub sight: Option<Range<usize>>,
    /// In a program: the record that declares it, and for a field that of its struct.
    pub record: usize,
    pub owner: Option<usize>,
}

/// How surely a mention of a name declares it, the surest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Certainty {
    /// A label, or a block's own name.
    Certain,
    /// A block's parameter, or a key that is captured as `name`.
    Likely,
    /// Any other key, which may be a mere use.
    Possible,
}

impl Name {
    pub fn is_listed(&self) -> bool {
        self.sight.is_none() || self.kind == Kind::Label
    }

    pub fn entry(&self, syntax: &Syntax) -> Entry {
        let entry = Entry::declared(&self.file, self.at.clone(), self.kind, self.declaration.clone(), syntax);
        Entry { name: self.text.to_string(), ..entry }
    }
}

/// A library does not say which operands are declarations, but it must remember those. So a name counts as declared
/// where it is a key that a function sets in `context`, a capture called `name` in the opener of a block, or a label.
pub fn stored(survey: &Survey) -> Vec<Name> {
    let (mut keys, mut ranked) = (FxHashMap::default(), Vec::new());
    for part in &survey.parts {
        for statement in &part.statements {
            let (grammar, opens) = (&survey.grammar, statement.end > statement.extent.end);
            let label = statement.label.clone().map(|at| name(part, statement, at, Kind::Label, None));
            ranked.extend(label.map(|label| (Certainty::Certain, label)));
            let is_scope = |block: &&Statement| block.function.is_some_and(|id| !grammar.function(id).is_transparent);
            let outermost = part.around(statement.parent).filter(is_scope).last().map(Statement::whole);
            let (mut unread, mut is_first) = (Vec::from_iter(&statement.found), true);
            while let Some(Match { function: id, captures, .. }) = unread.pop() {
                let own_keys = keys.entry(*id).or_insert_with(|| keys_set_by(*id, survey));
                for (slot, (capture, taken)) in grammar.function(*id).captures().zip(captures).enumerate() {
                    let is_free = matches!(&capture.takes, Takes::Value(kind) if kind.options.is_empty());
                    let (at, is_called_name) = (offsets(taken.span, &part.file), capture.name == "name");
                    let is_name =
                        matches!(&taken.value, Value::Str(text, Flavour::Name) if *text == part.file.text[at.clone()]);
                    if !(is_free && is_name && (own_keys.contains(&slot) || opens && is_called_name)) {
                        continue;
                    }
                    // An opener's first name is the block's own, and the others are its parameters.
                    let (certainty, kind, sight) = match opens {
                        true if std::mem::take(&mut is_first) => {
                            (Certainty::Certain, Kind::Function, outermost.clone())
                        }
                        true => (Certainty::Likely, Kind::Variable, Some(statement.whole())),
                        false if is_called_name => (Certainty::Likely, Kind::Variable, outermost.clone()),
                        false => (Certainty::Possible, Kind::Variable, outermost.clone()),
                    };
                    ranked.push((certainty, name(part, statement, at, kind, sight)));
                }
                unread.extend(captures.iter().flat_map(|taken| &taken.items).rev());
            }
        }
    }
    // A library may also remember the uses of a name. The declaration is the likeliest of them, or else the first.
    ranked.sort_by_key(|(certainty, name)| (*certainty, name.sight.is_some()));
    let mut seen = FxHashSet::default();
    ranked.retain(|(certainty, name)| {
        let is_use = *certainty == Certainty::Possible && seen.contains(&(name.text.clone(), None));
        let is_new = seen.insert((name.text.clone(), name.sight.clone().map(|sight| (name.file.base, sight))));
        *certainty == Certainty::Certain || is_new && !is_use
    });
    ranked.into_iter().map(|(_, name)| name).collect()
}

fn name(part: &SourceFile, statement: &Statement, at: Range<usize>, kind: Kind, sight: Option<Range<usize>>) -> Name {
    let (text, file) = (part.file.text[at.clone()].into(), part.file.clone());
    let whole = if kind == Kind::Label { at.clone() } else { statement.whole() };
    Name { text, kind, file, at, declaration: statement.extent.clone(), whole, sight, record: 0, owner: None }
}

/// The variables `x` for which a function has a `set context.PATH[x]`.
fn keys_set_by(id: FunctionId, survey: &Survey) -> FxHashSet<Slot> {
    let function = survey.grammar.function(id);
    let mut unread: Vec<&script::Statement> = function.before.iter().chain(&function.state_pass).collect();
    let mut slots = FxHashSet::default();
    while let Some(statement) = unread.pop() {
        match &statement.kind {
            StatementKind::Change { change: Change::Set, path, .. } => {
                if let Some(Expr::Variable(slot)) = path.last() {
                    slots.insert(*slot);
                }
            }
            StatementKind::If { arms, otherwise } => unread.extend(arms.iter().flat_map(|arm| &arm.1).chain(otherwise)),
            StatementKind::For { body, .. } => unread.extend(body),
            _ => {}
        }
    }
    slots
}
