//! Splits a function's statements into its write pass and its state pass, once, at load.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::script::{Expr, Slot, Statement, StatementKind};

#[derive(Clone, Copy, PartialEq)]
pub enum Pass {
    Write,
    State,
}

/// The statements that have an effect in `pass`, with the `let`, `if` and `for` statements that they need.
pub fn for_pass(statements: &[Statement], pass: Pass) -> Vec<Statement> {
    let mut needs = Needs { pass, edges: FxHashMap::default(), blocks: 0 };
    needs.collect(statements, Need::Effect);
    let (mut needed, mut unvisited) = (FxHashSet::from_iter([Need::Effect]), vec![Need::Effect]);
    while let Some(need) = unvisited.pop() {
        unvisited.extend(needs.edges.remove(&need).into_iter().flatten().filter(|next| needed.insert(*next)));
    }
    kept(statements, pass, &needed)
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
            for expr in expressions(&statement.kind) {
                expr.each_variable(&mut |slot| edges.push(Need::Variable(slot)));
            }
            match &statement.kind {
                StatementKind::If { arms, otherwise } => {
                    arms.iter().map(|arm| &arm.1).chain([otherwise]).for_each(|body| self.collect(body, owner));
                }
                StatementKind::For { body, .. } => self.collect(body, owner),
                _ => {}
            }
        }
    }
}

fn pass_of(effect: &StatementKind) -> Pass {
    if matches!(effect, StatementKind::Change { .. }) { Pass::State } else { Pass::Write }
}

/// The expressions of the statement's own line.
fn expressions(kind: &StatementKind) -> Vec<&Expr> {
    match kind {
        StatementKind::Write(value) | StatementKind::Expand(value) | StatementKind::Let(_, value) => vec![value],
        StatementKind::Jinja(jinja) => jinja.variables.iter().map(|variable| &variable.1).collect(),
        StatementKind::Emit(_, operands) => operands.iter().map(|operand| &operand.0).collect(),
        StatementKind::Error { message, at } => at.iter().chain([message]).collect(),
        StatementKind::Change { path, value, .. } => path.iter().chain([value]).collect(),
        StatementKind::If { arms, .. } => arms.iter().map(|arm| &arm.0).collect(),
        StatementKind::For { over, .. } => vec![over],
        StatementKind::Pass(_, what, detail) => vec![what, detail],
    }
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
