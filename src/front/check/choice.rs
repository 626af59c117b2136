//! Checks `test ? a : b`.

use super::checker::{Checked, Checker};
use super::term::{Code, Term, Value};
use super::typed::Expr;
use super::types::Type;
use crate::front::tree::{ListId, Node, NodeId};
use crate::source::limits;

impl Checker<'_> {
    /// As [`Checker::term`], but the arms of a choice adapt to the type that their place wants.
    #[inline]
    pub fn term_for(&mut self, tree: NodeId, wanted: Type) -> Checked<Term> {
        match self.forest[tree] {
            Node::Choice(parts) => limits::with_stack(|| self.choice(parts, Some(wanted), tree)),
            _ => self.term(tree),
        }
    }

    pub fn choice(&mut self, parts: ListId, wanted: Option<Type>, whole: NodeId) -> Checked<Term> {
        let [test, yes, no] = std::array::from_fn(|position| self.forest.list(parts)[position]);
        let test = self.term(test).and_then(|term| self.condition(term, test))?;
        let known = if let Code::Number(truth) = test.code { Some(truth != 0) } else { None };
        let (a, b) = match wanted {
            Some(ty) if ty.is_aggregate() => (self.whole(yes, ty)?, self.whole(no, ty)?),
            Some(ty) => (self.coerced(yes, ty)?, self.coerced(no, ty)?),
            None => match (self.term(yes)?, self.term(no)?, known) {
                (a @ Term::Integer(_), b @ Term::Integer(_), Some(holds))
                | (a @ Term::Float(_), b @ Term::Float(_), Some(holds)) => return Ok(if holds { a } else { b }),
                (a @ Term::Float(_), b @ Term::Integer(_), _) => {
                    self.unify(false, (b, no), (a, yes), self.forest.span(whole)).map(|(b, a)| (a, b))?
                }
                (a, b, _) => self.unify(false, (a, yes), (b, no), self.forest.span(whole))?,
            },
        };
        let code = known.map(|holds| if holds { a.code } else { b.code }).unwrap_or_else(|| {
            let (ty, test, arms) = (self.held_as(a.ty.scalar()), self.expr(test), [self.expr(a), self.expr(b)]);
            Code::Computed(self.add(Expr::Choice { ty, test, arms }))
        });
        // Two addresses of different things make a plain one.
        Ok(Term::Value(Value { ty: if a.ty == b.ty { a.ty } else { a.ty.scalar().into() }, code }))
    }
}
