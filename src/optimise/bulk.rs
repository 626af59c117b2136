//! Writes out a copy or a fill of a few bytes as loads and stores, which the other passes can see through.
//!
//! Needs any valid proc. Leaves copies for `simplify`. The library says which externs copy and fill.

use crate::ir::{Behaviour, Inst, Op, Proc, Symbols, Target, Type, ValueId};

const MOST_STORES: usize = 8;
/// Where the two may overlap, all is loaded first, and has to stay in registers.
const MOST_HELD: usize = 4;

#[derive(Clone, Copy)]
enum Source {
    Memory { from: ValueId, may_overlap: bool },
    Byte(u8),
}

/// Returns whether anything changed.
pub fn run(proc: &mut Proc, symbols: &Symbols, target: &Target) -> bool {
    let mut changed = false;
    for block in proc.block_ids() {
        if proc[block].insts.iter().all(|value| recognise(proc, *value, symbols, target).is_none()) {
            continue;
        }
        let mut insts = Vec::new();
        for value in std::mem::take(&mut proc[block].insts) {
            match recognise(proc, value, symbols, target) {
                Some((to, source, parts)) => {
                    write_out(proc, value, to, source, &parts, &mut insts);
                    proc.make_copy(value, to);
                    proc[value].ty = target.word;
                    changed = true;
                    insts.push(value);
                }
                None => insts.push(value),
            }
        }
        proc[block].insts = insts;
    }
    changed
}

/// The address to write at, what to write, and the type of each store.
#[inline]
fn recognise(proc: &Proc, value: ValueId, symbols: &Symbols, target: &Target) -> Option<(ValueId, Source, Vec<Type>)> {
    let (behaviour, operands, widest) = match proc[value].op {
        Op::CopyMemory => (Behaviour::Copies, proc.operands(value), proc[value].ty),
        Op::Call => {
            let call = proc.call(value).filter(|call| !call.is_tail && !call.shape.has_aggregate())?;
            (proc[value].ty == target.word && !call.shape.has_environment).then_some(())?;
            (symbols[proc.callee(value)?].behaviour, &call.operands[1..], Type::I8)
        }
        _ => return None,
    };
    let &[to, from, count] = operands else { return None };
    let source = match behaviour {
        Behaviour::Copies | Behaviour::Moves if proc[from].ty == target.word => {
            Source::Memory { from, may_overlap: behaviour == Behaviour::Moves }
        }
        Behaviour::Fills => Source::Byte(proc.as_integer(from)? as u8),
        _ => return None,
    };
    let widest = if target.allows_unaligned { target.word } else { widest };
    let mut left = u64::try_from(proc.as_integer(count)?).ok().filter(|_| proc[to].ty == target.word)?;
    let most = match behaviour {
        _ if target.prefers_size => 2,
        Behaviour::Moves => MOST_HELD,
        _ => MOST_STORES,
    };
    let next = || {
        let ty = target.types().rev().find(|ty| *ty <= widest && u64::from(ty.bytes()) <= left)?;
        left -= u64::from(ty.bytes());
        Some(ty)
    };
    let parts = std::iter::from_fn(next).take(most).collect();
    (left == 0).then_some((to, source, parts))
}

fn write_out(proc: &mut Proc, model: ValueId, to: ValueId, source: Source, parts: &[Type], insts: &mut Vec<ValueId>) {
    let (span, word) = (proc[model].span, proc[to].ty);
    let (mut offset, mut stores) = (0, Vec::new());
    for &ty in parts {
        let distance = proc.number(word, offset);
        let value = match source {
            Source::Byte(byte) => proc.number(ty, i64::from_le_bytes([byte; 8])),
            Source::Memory { from, .. } => {
                let address = proc.add(Inst::new(Op::Add, word, &[from, distance], span));
                let load = proc.add(Inst::new(Op::Load, ty, &[address], span));
                insts.extend([address, load]);
                load
            }
        };
        let address = proc.add(Inst::new(Op::Add, word, &[to, distance], span));
        stores.extend([address, proc.add(Inst::new(Op::Store, ty, &[address, value], span))]);
        if !matches!(source, Source::Memory { may_overlap: true, .. }) {
            insts.append(&mut stores);
        }
        offset += i64::from(ty.bytes());
    }
    insts.append(&mut stores);
}
