//! Gives each branch and select a compare of its own, in a sense and at a type that the machine's tiles take.
//!
//! Leaves an [`Op::Branch`] as the last instruction of each block that branches, and the old compares dead.

use cranelift_entity::EntitySet;

use crate::ir::{BlockId, Cfg, Cursor, Exit, Inst, Op, Proc, Step, Type, ValueId, rewrite};
use crate::machine::{Machine, Tester, Types, extension};
use crate::source::Outcome;

/// Returns the new compares. Each is part of its user's tile, so it needs none of its own.
pub fn run(proc: &mut Proc, cfg: &Cfg, order: &[BlockId], machine: &Machine) -> Outcome<EntitySet<ValueId>> {
    let (mut following, mut pass) = (proc.by_block(None), Conditions { machine, tested: EntitySet::new() });
    order.windows(2).for_each(|pair| following[pair[0]] = Some(pair[1]));
    rewrite(proc, cfg, |cursor, step| {
        match step {
            Step::Params(_) => {}
            Step::Inst(value) => pass.instruction(cursor, value),
            Step::Exit(block) => pass.exit(cursor, block, following[block]),
        }
        Ok(())
    })?;
    Ok(pass.tested)
}

struct Conditions<'a> {
    machine: &'a Machine,
    tested: EntitySet<ValueId>,
}

impl Conditions<'_> {
    #[inline]
    fn instruction(&mut self, cursor: &mut Cursor, value: ValueId) {
        if let Inst { op: Op::Select, ty, args: [test, yes, no], .. } = cursor.proc[value] {
            let (test, is_inverted) = self.condition(cursor, test, Tester::Select(ty), false);
            cursor.proc[value].args = if is_inverted { [test, no, yes] } else { [test, yes, no] };
        }
        cursor.keep(value);
    }

    fn exit(&mut self, cursor: &mut Cursor, block: BlockId, next: Option<BlockId>) {
        let mut exit = std::mem::take(&mut cursor.proc[block].exit);
        if let Exit::Branch { test, edges } = &mut exit {
            let (condition, is_inverted) = self.condition(cursor, *test, Tester::Branch, Some(edges[0].to) == next);
            edges.rotate_left(is_inverted.into());
            *test = cursor.make(Op::Branch, self.machine.target.word, &[condition]);
        }
        cursor.proc[block].exit = exit;
    }

    /// The value for `tester` to test in place of `test`, and whether it means the opposite.
    fn condition(
        &mut self,
        cursor: &mut Cursor,
        test: ValueId,
        tester: Tester,
        prefers_inverted: bool,
    ) -> (ValueId, bool) {
        let (legality, word) = (&self.machine.legality, self.machine.target.word);
        let Inst { mut op, args: [mut a, mut b, _], .. } = cursor.proc[test];
        let integers = legality.held.and(Types::INTEGERS);
        let testable = |op: Op, ty: Type| {
            let mut senses = [(Some(op), false), (op.inverted(), true)];
            senses.rotate_left(prefers_inverted.into());
            let types = Type::ALL.into_iter().filter(|wide| *wide == ty || *wide > ty && integers.contains(*wide));
            let mut choices = types.flat_map(|wide| {
                senses.into_iter().filter_map(move |(op, is_inverted)| Some((op?, is_inverted, wide)))
            });
            choices.find(|(op, _, wide)| legality.can_test(tester, *op, *wide))
        };
        let mut choice = if op.is_compare() { testable(op, cursor.proc[a].ty) } else { None };
        if choice.is_none() && !legality.can_test_register(tester, word) {
            (op, a, b) = (Op::Ne, test, cursor.proc.number(word, 0));
            choice = testable(op, word);
        }
        let Some((chosen, is_inverted, wide)) = choice else { return (test, false) };
        if wide != cursor.proc[a].ty {
            (a, b) = (cursor.make(extension(op, 0), wide, &[a]), cursor.make(extension(op, 1), wide, &[b]));
        }
        let compare = cursor.proc.add(Inst::new(chosen, word, &[a, b], cursor.span));
        self.tested.insert(compare);
        (cursor.keep(compare), is_inverted)
    }
}
