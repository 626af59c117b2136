//! Gives a loop that fills, copies or masks narrow elements a faster twin, which takes them several words at a time.
//!
//! Needs a simplified proc with rotated loops. Leaves the new blocks for `simplify`.
//!
//! ```text
//! guard:  few rounds remain, or the arrays lie badly?  ─────────────────┐
//! head:   single rounds, until the addresses are aligned                 │
//! wide:   whole words, while more than that many rounds remain           │
//! the loop as it was, which does the rest and so at least one round  ◄───┘
//! ```
//!
//! Each element is computed from the elements at the same position, so a word's lanes never mix. Only the order of
//! accesses within one word changes. That cannot show if any two arrays are the same or lie at least a word apart,
//! which the guard checks. Since the loop itself always ends the work, later code finds its values where they were.

use rustc_hash::FxHashMap;

use super::Nest;
use crate::ir::{BlockId, Data, Edge, Exit, Inst, LoopId, Op, Proc, Symbols, Target, Type, ValueId};
use crate::optimise::survey::Context;

const MOST_INSTS: usize = 20;
const WORDS_AT_A_TIME: i64 = 4;

/// Aligns data of many words as a word, so that loops between two such arrays pass their guards.
pub fn align_arrays(data: &mut [Data], symbols: &Symbols, target: &Target) {
    let word = u64::from(target.word.bytes());
    let align = target.alignments[target.word as usize].filter(|_| !target.prefers_size).unwrap_or(1);
    let arrays = data.iter_mut().filter(|data| data.size >= 16 * word && !data.is_read_only);
    // A program may walk over a section of its own, so that keeps its layout.
    arrays.filter(|data| symbols[data.symbol].section.is_none()).for_each(|data| data.align = data.align.max(align));
}

/// Returns whether anything changed.
pub fn run(proc: &mut Proc, nest: &Nest, context: &Context) -> bool {
    let sweeps: Vec<Sweep> = (0..nest.loops.all.len()).filter_map(|id| Sweep::new(proc, nest, context, id)).collect();
    sweeps.iter().for_each(|sweep| sweep.widen(proc, context.target));
    !sweeps.is_empty()
}

/// A loop of one block, in which every access goes on to the next element in each round.
struct Sweep {
    block: BlockId,
    preheader: BlockId,
    /// How much each of the block's parameters and addresses grows in a round. What is made outside does not.
    strides: FxHashMap<ValueId, i64>,
    /// The accesses, and the bitwise ops between them, in order.
    lanes: Vec<ValueId>,
    element: Type,
    /// The loop goes on while `goes_on(counter, limit)`, with the counter as it is before or after its step.
    goes_on: Op,
    counter: ValueId,
    /// `None` for zero.
    limit: Option<ValueId>,
}

/// The loop's values as one of the new blocks has them.
type Twins = FxHashMap<ValueId, ValueId>;

impl Sweep {
    fn new(proc: &Proc, nest: &Nest, context: &Context, id: LoopId) -> Option<Sweep> {
        let (&[block], preheader) = (nest.blocks(id), nest.preheader(id)) else { return None };
        let Exit::Branch { test, edges } = &proc[block].exit else { return None };
        let (params, insts) = (&proc[block].params, &proc[block].insts);
        let store = insts.iter().find(|value| proc[**value].op == Op::Store).filter(|_| insts.len() <= MOST_INSTS)?;
        let element = Some(proc[*store].ty).filter(|ty| ty.bytes() < context.target.word.bytes())?;

        let back = edges.iter().position(|edge| edge.to == block)?;
        let step = |(param, next): (&ValueId, &ValueId)| proc.with_constant(*next, Op::Add).filter(|(x, _)| x == param);
        let strides = params.iter().zip(&edges[back].args).map(step).collect::<Option<_>>()?;
        let is_outside = |value: ValueId| !params.contains(&value) && !insts.contains(&value);
        let (holds, tested, limit) = match proc[*test] {
            Inst { op, .. } if !op.is_compare() => (Op::Ne, *test, None),
            Inst { op, args: [a, b, _], .. } if is_outside(b) => (op, a, Some(b)),
            Inst { op, args: [a, b, _], .. } => (op.mirrored().filter(|_| is_outside(a))?, b, Some(a)),
        };
        let goes_on = if back == 0 { holds } else { holds.inverted()? };
        let mut counters = params.iter().zip(&edges[back].args);
        let counter = *counters.find(|(param, next)| [**param, **next].contains(&tested))?.0;

        let mut sweep = Sweep { block, preheader, strides, lanes: Vec::new(), element, goes_on, counter, limit };
        let approaches = match goes_on {
            Op::Slt | Op::Sle | Op::Ult | Op::Ule => sweep.strides[&counter] > 0,
            Op::Sgt | Op::Sge | Op::Ugt | Op::Uge => sweep.strides[&counter] < 0,
            op => op == Op::Ne,
        };
        // With a small step, the distance that many rounds cover fits even the narrowest counter.
        let most_rounds = (WORDS_AT_A_TIME + 1) * sweep.lanes_in(context.target.word);
        let reach = sweep.strides[&counter].unsigned_abs().checked_mul(most_rounds as u64)?;
        if !approaches || reach == 0 || reach > proc[counter].ty.signed_max() {
            return None;
        }
        for &value in insts.iter().filter(|value| *value != test || limit.is_none()) {
            match sweep.stride_from_operands(proc, context, value) {
                Some(stride) => _ = sweep.strides.insert(value, stride),
                None if sweep.is_lane(proc, value) => sweep.lanes.push(value),
                None => return None,
            }
        }
        Some(sweep)
    }

    fn lanes_in(&self, word: Type) -> i64 {
        (word.bytes() / self.element.bytes()).into()
    }

    fn stride(&self, proc: &Proc, value: ValueId) -> Option<i64> {
        self.strides.get(&value).copied().or_else(|| (!proc[self.block].insts.contains(&value)).then_some(0))
    }

    fn stride_from_operands(&self, proc: &Proc, context: &Context, value: ValueId) -> Option<i64> {
        let Inst { op, args: [a, b, _], .. } = proc[value];
        let strides: Vec<i64> = proc.operands(value).iter().map(|x| self.stride(proc, *x)).collect::<Option<_>>()?;
        // The guard keeps the counter short of its limit, so it cannot wrap in the sense of its test.
        let is_next = || proc.with_constant(a, Op::Add) == Some((self.counter, self.strides[&self.counter]));
        let extends_counter = |ops: [Op; 4]| (a == self.counter || is_next()) && ops.contains(&self.goes_on);
        match op {
            _ if op.is_access() || !context.can_speculate(proc, value) => None,
            _ if strides.iter().all(|stride| *stride == 0) => Some(0),
            Op::Add => strides[0].checked_add(strides[1]),
            Op::Sub => strides[0].checked_sub(strides[1]),
            Op::Mul => strides[0].checked_mul(proc.as_integer(b)?),
            Op::Shl => strides[0].checked_mul(1 << proc.as_integer(b).filter(|count| (0..8).contains(count))?),
            Op::SExt if extends_counter([Op::Slt, Op::Sle, Op::Sgt, Op::Sge]) => Some(strides[0]),
            Op::ZExt if extends_counter([Op::Ult, Op::Ule, Op::Ugt, Op::Uge]) => Some(strides[0]),
            _ => None,
        }
    }

    fn is_lane(&self, proc: &Proc, value: ValueId) -> bool {
        let (inst, operands) = (&proc[value], proc.operands(value));
        let can_repeat =
            |x: ValueId| self.stride(proc, x) == Some(0) && (!inst.ty.is_float() || proc[x].op.is_constant());
        let are_lanes = |values: &[ValueId]| values.iter().all(|x| self.lanes.contains(x) || can_repeat(*x));
        match inst.op {
            _ if inst.ty != self.element || inst.is_volatile() => false,
            Op::Load | Op::Store => {
                self.stride(proc, operands[0]) == Some(self.element.bytes().into()) && are_lanes(&operands[1..])
            }
            op => matches!(op, Op::And | Op::Or | Op::Xor | Op::Not) && are_lanes(operands),
        }
    }

    fn widen(&self, proc: &mut Proc, target: &Target) {
        let Exit::Jump(entry) = std::mem::take(&mut proc[self.preheader].exit) else {
            unreachable!("a preheader jumps")
        };
        let (word, lanes) = (target.word, self.lanes_in(target.word));
        let alignment = if target.allows_unaligned { 1 } else { target.alignments[word as usize].unwrap_or(1) as i64 };
        let needs_head = alignment > self.element.bytes().into();

        let (wide, mut twins) = self.add_block(proc);
        for number in 0..WORDS_AT_A_TIME {
            self.write_lanes(proc, wide, &mut twins, word, number * i64::from(word.bytes()));
        }
        let next = self.stepped(proc, wide, WORDS_AT_A_TIME * lanes);
        let has_room = self.has_room(proc, wide, &next, WORDS_AT_A_TIME * lanes, word);
        proc[wide].exit = branch(has_room, [wide, self.block], &next);

        let mut first = wide;
        if needs_head {
            let (head, mut twins) = self.add_block(proc);
            self.write_lanes(proc, head, &mut twins, self.element, 0);
            let (address, next) = (self.addresses(proc, &twins)[0], self.stepped(proc, head, 1));
            let following = by(proc, head, Op::Add, address, self.element.bytes().into());
            let misalignment = by(proc, head, Op::And, following, alignment - 1);
            (proc[head].exit, first) = (branch(misalignment, [head, wide], &next), head);
        }

        let (guard, start) = (self.preheader, &entry.args);
        let mut passes = self.has_room(proc, guard, start, (WORDS_AT_A_TIME + i64::from(needs_head)) * lanes, word);
        let mut tests = self.lie_well(proc, guard, start, alignment, word);
        let ends = [self.counter_in(proc, start), self.limit(proc)];
        tests.push(proc.append_for_exit(guard, self.goes_on.strict(), word, &ends));
        for test in tests {
            passes = proc.append_for_exit(guard, Op::And, word, &[passes, test]);
        }
        proc[guard].exit = branch(passes, [first, self.block], start);
    }

    /// A block with the loop's parameters and addresses.
    fn add_block(&self, proc: &mut Proc) -> (BlockId, Twins) {
        let block = proc.add_block_like(self.block, Exit::default());
        let params: Vec<_> =
            proc[self.block].params.clone().iter().map(|param| proc.add_param(block, *param)).collect();
        (block, self.write_addresses(proc, block, &params))
    }

    fn write_addresses(&self, proc: &mut Proc, block: BlockId, params: &[ValueId]) -> Twins {
        let mut twins: Twins = proc[self.block].params.iter().copied().zip(params.iter().copied()).collect();
        for value in proc[self.block].insts.clone().into_iter().filter(|value| self.strides.contains_key(value)) {
            let operands: Vec<_> = proc.operands(value).iter().map(|operand| twin(&twins, *operand)).collect();
            twins.insert(value, proc.append(block, value, proc[value].op, &operands));
        }
        twins
    }

    /// The work of as many rounds as `ty` has room for, at this offset from the addresses.
    fn write_lanes(&self, proc: &mut Proc, block: BlockId, twins: &mut Twins, ty: Type, offset: i64) {
        for &value in &self.lanes {
            let mut inst = Inst { ty, ..proc[value] };
            for (position, operand) in inst.args[..inst.op.arity()].iter_mut().enumerate() {
                let own = twin(twins, *operand);
                *operand = match position {
                    0 if inst.op.is_access() => by(proc, block, Op::Add, own, offset),
                    _ if self.lanes.contains(operand) || ty == self.element => own,
                    _ => repeated(proc, block, own, ty),
                };
            }
            twins.insert(value, proc.add(inst));
            proc[block].insts.push(twins[&value]);
        }
    }

    /// Those of the accesses, each once.
    fn addresses(&self, proc: &Proc, twins: &Twins) -> Vec<ValueId> {
        let accesses = self.lanes.iter().filter(|value| proc[**value].op.is_access());
        let mut addresses: Vec<_> = accesses.map(|access| twin(twins, proc[*access].args[0])).collect();
        addresses.sort_unstable();
        addresses.dedup();
        addresses
    }

    /// The block's parameters after so many rounds.
    fn stepped(&self, proc: &mut Proc, block: BlockId, rounds: i64) -> Vec<ValueId> {
        let params = proc[self.block].params.clone().into_iter().zip(proc[block].params.clone());
        params.map(|(model, own)| by(proc, block, Op::Add, own, self.strides[&model].wrapping_mul(rounds))).collect()
    }

    fn limit(&self, proc: &mut Proc) -> ValueId {
        self.limit.unwrap_or_else(|| proc.number(proc[self.counter].ty, 0))
    }

    fn counter_in(&self, proc: &Proc, args: &[ValueId]) -> ValueId {
        proc.passed_as(&Edge { to: self.block, args: args.into() }, self.counter)
    }

    /// Whether the loop would go on after so many more rounds, given that the counter has not passed the limit.
    fn has_room(&self, proc: &mut Proc, block: BlockId, args: &[ValueId], rounds: i64, word: Type) -> ValueId {
        let (step, counter) = (self.strides[&self.counter], self.counter_in(proc, args));
        let ends = if step > 0 { [self.limit(proc), counter] } else { [counter, self.limit(proc)] };
        let distance = proc.append(block, counter, Op::Sub, &ends);
        let covered = proc.number(proc[counter].ty, step.abs() * rounds);
        proc.append_for_exit(block, Op::Ugt, word, &[distance, covered])
    }

    /// Tests that all hold if the arrays can be brought to this alignment together, and no two partly share a word.
    fn lie_well(&self, proc: &mut Proc, block: BlockId, start: &[ValueId], alignment: i64, word: Type) -> Vec<ValueId> {
        let twins = self.write_addresses(proc, block, start);
        let (addresses, bytes) = (self.addresses(proc, &twins), i64::from(word.bytes()));
        let mut tests = Vec::new();
        let mut test = |proc: &mut Proc, op, value, constant| {
            let constant = proc.number(word, constant);
            tests.push(proc.append_for_exit(block, op, word, &[value, constant]));
        };
        let odd_bytes = by(proc, block, Op::And, addresses[0], alignment.min(self.element.bytes().into()) - 1);
        test(proc, Op::Eq, odd_bytes, 0);
        for (position, &first) in addresses.iter().enumerate() {
            for &second in &addresses[..position] {
                let distance = proc.append_for_exit(block, Op::Sub, word, &[first, second]);
                let (shifted, skew) =
                    (by(proc, block, Op::Add, distance, bytes - 1), by(proc, block, Op::And, distance, alignment - 1));
                test(proc, Op::Ugt, shifted, 2 * (bytes - 1));
                test(proc, Op::Eq, skew, 0);
            }
        }
        tests
    }
}

fn twin(twins: &Twins, value: ValueId) -> ValueId {
    twins.get(&value).copied().unwrap_or(value)
}

fn by(proc: &mut Proc, block: BlockId, op: Op, value: ValueId, constant: i64) -> ValueId {
    let (ty, constant) = (proc[value].ty, proc.number(proc[value].ty, constant));
    proc.append_for_exit(block, op, ty, &[value, constant])
}

fn branch(test: ValueId, targets: [BlockId; 2], args: &[ValueId]) -> Exit {
    Exit::Branch { test, edges: targets.map(|to| Edge { to, args: args.into() }) }
}

/// A word with the element in each of its lanes.
fn repeated(proc: &mut Proc, block: BlockId, element: ValueId, word: Type) -> ValueId {
    let ty = proc[element].ty;
    let lowest = match proc[element].number() {
        Some(bits) => proc.number(word, ty.unsigned(bits) as i64),
        None => proc.append_for_exit(block, Op::ZExt, word, &[element]),
    };
    by(proc, block, Op::Mul, lowest, (u64::MAX / ty.unsigned(-1)) as i64)
}
