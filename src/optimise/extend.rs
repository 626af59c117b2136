//! Extends a narrow load once, where it stands, so that one instruction does both and its users share the result.
//!
//! Needs a tidy proc. Leaves truncations for the users that wanted less. `simplify` would undo it, so it comes last.

use cranelift_entity::SecondaryMap;

use crate::ir::{Inst, Op, Proc, Replacements, Type, ValueId};

#[derive(Clone, Copy, Default)]
struct LoadUsers {
    count: u32,
    /// The kind of the first extension, and the widest type of that kind.
    extension: Option<(Op, Type)>,
    is_in_other_block: bool,
}

pub fn run(proc: &mut Proc, word: Type) {
    let is_narrow_load = |inst: &Inst| inst.op == Op::Load && inst.ty < word;
    let mut users = SecondaryMap::<ValueId, LoadUsers>::new();
    let mut homes = SecondaryMap::new();
    for (id, block) in &proc.blocks {
        block.insts.iter().filter(|value| is_narrow_load(&proc[**value])).for_each(|load| homes[*load] = Some(id));
    }
    if homes.is_empty() {
        return;
    }
    for (id, block) in &proc.blocks {
        proc.uses_in(id).filter(|value| homes[*value].is_some()).for_each(|load| users[load].count += 1);
        for &Inst { op, ty, args: [load, ..], .. } in block.insts.iter().map(|value| &proc[*value]) {
            if matches!(op, Op::ZExt | Op::SExt) && homes[load].is_some() {
                let (kind, widest) = users[load].extension.get_or_insert((op, ty));
                *widest = if *kind == op { ty.max(*widest) } else { *widest };
                users[load].is_in_other_block |= homes[load] != Some(id);
            }
        }
    }
    // For each load: its extension, and the truncation of that.
    let mut made = SecondaryMap::<ValueId, Option<[ValueId; 2]>>::new();
    for (load, its) in users.iter().filter(|(_, its)| its.count > 1 || its.is_in_other_block) {
        let Some((op, ty)) = its.extension else { continue };
        let wide = proc.add(Inst { variable: proc[load].variable, ..Inst::new(op, ty, &[load], proc[load].span) });
        made[load] = Some([wide, proc.derive(load, Op::Trunc, &[wide])]);
    }
    if made.is_empty() {
        return;
    }
    let mut replacements = Replacements::default();
    made.iter()
        .filter_map(|(load, made)| Some((load, (*made)?[1])))
        .for_each(|(load, narrow)| replacements.set(load, narrow));
    for &value in proc.blocks.values().flat_map(|block| &block.insts) {
        let Inst { op, ty, args: [load, ..], .. } = proc.insts[value];
        match made[load].filter(|[wide, _]| op == proc.insts[*wide].op) {
            Some([wide, _]) if ty == proc.insts[wide].ty => replacements.set(value, wide),
            Some([wide, _]) => (proc.insts[value].op, proc.insts[value].args[0]) = (Op::Trunc, wide),
            None => {}
        }
    }
    for block in proc.block_ids() {
        proc.map_operands(block, |value| replacements.resolve(value));
        let kept = proc[block]
            .insts
            .iter()
            .filter(|value| made[**value].is_some() || replacements.resolve(**value) == **value);
        let with_made = |value: &ValueId| [*value].into_iter().chain(made[*value].into_iter().flatten());
        proc[block].insts = kept.flat_map(with_made).collect();
    }
}
