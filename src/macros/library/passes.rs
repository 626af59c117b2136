//! Splits a function's statements into its write pass and its state pass, once, at load.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::macros::script::{Slot, Statement, StatementKind};

#[derive(Clone, Copy, PartialEq)]
pub enum Pass {
    Write,
    State,
}

/// The statements that have an effect in `pass`, with the `let`, `if` and `for` statements that they need.
pub fn for_pass(statements: &[Statement], pass: Pass) -> Vec<Statement> {
    kept(statements, pass, &needed_by(statements, pass))
}

/// Whether a variable has a say in what the statements write.
pub fn bears_on_text(statements: &[Statement], variable: Slot) -> bool {
    needed_by(statements, Pass::Write).contains(&Need::Variable(variable))
}

/// A program slice. Each effect needs the variables that it reads and the block around it, and so does each `let` and
/// each block's head in turn; the slice is all that can be reached from the effects.
fn needed_by(statements: &[Statement], pass: Pass) -> FxHashSet<Need> {
    let mut needs = Needs { pass, edges: FxHashMap::default(), blocks: 0 };
    needs.collect(statements, Need::Effect);
    let (mut needed, mut unvisited) = (FxHashSet::from_iter([Need::Effect]), vec![Need::Effect]);
    while let Some(need) = unvisited.pop() {
        unvisited.extend(needs.edges.remove(&need).into_iter().flatten().filter(|next| needed.insert(*next)));
    }
    needed
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Need {
    Effect,
    Variable(Slot),
    /// The head of an `if` or a `for`.
    Block(usize),
}

/// For each thing, what must run for it to be right.
struct Needs {
    pass: Pass,
    edges: FxHashMap<Need, Vec<Need>>,
    blocks: usize,
}

impl Needs {
    fn collect(&mut self, statements: &[Statement], around: Need) {
        for statement in statements {
            let owner = match &statement.kind {
                StatementKind::Let(slot, _) => Need::Variable(*slot),
                StatementKind::If { .. } | StatementKind::For { .. } => {
                    self.blocks += 1;
                    Need::Block(self.blocks)
                }
                effect if pass_of(effect) == self.pass => Need::Effect,
                _ => continue,
            };
            let edges = self.edges.entry(owner).or_default();
            edges.push(around);
            for expr in statement.kind.expressions() {
                expr.each_variable(&mut |slot| edges.push(Need::Variable(slot)));
            }
            statement.kind.bodies().for_each(|body| self.collect(body, owner));
        }
    }
}

fn pass_of(effect: &StatementKind) -> Pass {
    if matches!(effect, StatementKind::Change { .. }) { Pass::State } else { Pass::Write }
}

fn kept(statements: &[Statement], pass: Pass, needed: &FxHashSet<Need>) -> Vec<Statement> {
    let keep = |statement: &Statement| {
        let kind = match &statement.kind {
            StatementKind::Let(slot, _) if needed.contains(&Need::Variable(*slot)) => statement.kind.clone(),
            StatementKind::Let(..) => return None,
            StatementKind::If { arms, otherwise } => {
                let mut arms: Vec<_> =
                    arms.iter().map(|(test, body)| (test.clone(), kept(body, pass, needed))).collect();
                let otherwise = kept(otherwise, pass, needed);
                while otherwise.is_empty() && arms.last()?.1.is_empty() {
                    arms.pop();
                }
                StatementKind::If { arms, otherwise }
            }
            StatementKind::For { key, item, over, body, steps } => {
                let body = Some(kept(body, pass, needed)).filter(|body| !body.is_empty())?;
                StatementKind::For { key: *key, item: *item, over: over.clone(), body, steps: *steps }
            }
            effect => (pass_of(effect) == pass).then(|| effect.clone())?,
        };
        Some(Statement { kind, span: statement.span })
    };
    statements.iter().filter_map(keep).collect()
}
