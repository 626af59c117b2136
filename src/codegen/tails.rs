//! Writes only once the instructions that several blocks end with.
//!
//! It runs when registers are known, since code that differs in its values is often the same in its registers, and
//! every epilogue is. Blocks that go on to one place are compared from their ends, the most frequent first. A block
//! that ends as an earlier one does is cut short, and jumps into the middle of that.

use std::ops::Range;
use std::rc::Rc;

use smallvec::SmallVec;

use super::allocate::{Allocated, Home, Move};
use super::select::{CodeBlock, Instruction, Kind, Selected};
use crate::legalise::Boundary;
use crate::machine::Machine;

/// How many earlier blocks each is compared with, besides the most frequent.
const MOST_RIVALS: usize = 12;
/// Instructions that are saved, for one jump more.
const LEAST_GAIN: usize = 2;
/// That jump is not felt beside a call, beside an epilogue of this length, or in a block that runs this seldom.
const LONG_EPILOGUE: usize = 5;
const SELDOM: f32 = 0.1;

#[derive(Clone, Copy)]
enum TailItem {
    Move(Home, Home),
    Instruction(u32),
}

/// Lengths count items from a block's end, without a final jump.
#[derive(Clone, Default)]
struct Fate {
    /// It loses its last items, and jumps to those of another block.
    cut: Option<(usize, usize)>,
    /// The tails that other blocks jump to, longest first.
    entries: SmallVec<[usize; 2]>,
}

struct Tails<'a> {
    code: &'a Selected,
    allocated: &'a Allocated,
    boundary: &'a Boundary,
    machine: &'a Machine,
    /// By block, of the moves.
    moves: Vec<Range<usize>>,
}

pub fn merge(code: &mut Selected, allocated: &mut Allocated, boundary: &Boundary, machine: &Machine) {
    let mut next = 0;
    let moves_of = |block: &CodeBlock| {
        let start = next;
        next += allocated.moves[start..].iter().take_while(|each| each.before < block.instructions.end).count();
        start..next
    };
    let tails = Tails { code, allocated, boundary, machine, moves: code.blocks.iter().map(moves_of).collect() };
    if let Some(fates) = tails.choose() {
        (code.blocks, code.instructions, allocated.moves, allocated.framed) = tails.rebuild(&fates);
    }
}

impl Tails<'_> {
    fn last(&self, block: usize) -> &Instruction {
        &self.code.instructions[self.code.blocks[block].instructions.end as usize - 1]
    }

    /// From the last to the first, each with the instruction that it is or stands before.
    fn items(&self, block: usize) -> impl Iterator<Item = (u32, TailItem)> {
        let (mut instructions, mut moves) =
            (self.code.blocks[block].instructions.clone(), &self.allocated.moves[self.moves[block].clone()]);
        instructions.end -= u32::from(self.last(block).kind == Kind::Jump);
        std::iter::from_fn(move || match moves.last().filter(|each| each.before == instructions.end) {
            Some(each) => {
                moves = &moves[..moves.len() - 1];
                Some((each.before, TailItem::Move(each.from, each.to)))
            }
            None => instructions.next_back().map(|index| (index, TailItem::Instruction(index))),
        })
    }

    /// Where a block jumps, past any that are empty; or else a number of its own for leaving the proc.
    fn destination(&self, mut block: usize) -> Option<usize> {
        const MOST_EMPTY: usize = 4;
        if self.last(block).kind != Kind::Jump {
            return self.last(block).kind.leaves().then_some(usize::MAX);
        }
        for _ in 0..MOST_EMPTY {
            block = self.code.blocks[block].successors[0] as usize;
            if self.items(block).next().is_some() {
                break;
            }
        }
        Some(block)
    }

    /// Equal items have equal keys.
    fn key(&self, item: TailItem) -> u32 {
        let TailItem::Instruction(index) = item else { return 0 };
        match self.code.instructions[index as usize].kind {
            Kind::Tile { rule, .. } => 2 * rule + 2,
            Kind::Call { symbol: Some(symbol), .. } | Kind::TailCall { symbol: Some(symbol), .. } => 2 * symbol.0 + 3,
            _ => 1,
        }
    }

    fn are_equal(&self, a: TailItem, b: TailItem) -> bool {
        let [a, b] = match (a, b) {
            (TailItem::Instruction(a), TailItem::Instruction(b)) => {
                [a, b].map(|index| &self.code.instructions[index as usize])
            }
            (TailItem::Move(from, to), TailItem::Move(its_from, its_to)) => return (from, to) == (its_from, its_to),
            _ => return false,
        };
        let operands = |own: &Instruction| {
            own.operands.clone().map(|at| (self.allocated.registers[at as usize], self.code.operands[at as usize].ty))
        };
        let bound_from = |start: u32| self.code.bound_from(start as usize, &self.machine.rules);
        let has_same_target = |symbol: Option<_>| symbol.is_some() || operands(a).next() == operands(b).next();
        match (a.kind, b.kind) {
            (Kind::Tile { bound, .. }, Kind::Tile { bound: its, .. }) => {
                bound_from(bound).eq(bound_from(its)) && operands(a).eq(operands(b))
            }
            (Kind::Call { symbol, id }, Kind::Call { symbol: its, id: its_id })
            | (Kind::TailCall { symbol, id }, Kind::TailCall { symbol: its, id: its_id }) => {
                let plans = self.boundary.calls[id].as_ref().zip(self.boundary.calls[its_id].as_ref());
                symbol == its && has_same_target(symbol) && plans.is_some_and(|(a, b)| Rc::ptr_eq(a, b))
            }
            (Kind::Return, Kind::Return) | (Kind::Trap, Kind::Trap) => true,
            (Kind::StoreArgument(_) | Kind::Part(..), _) => a.kind == b.kind && operands(a).eq(operands(b)),
            _ => false,
        }
    }

    fn common_length(&self, a: usize, b: usize) -> usize {
        self.items(a).zip(self.items(b)).take_while(|(a, b)| self.are_equal(a.1, b.1)).count()
    }

    /// `epilogue` is about how many instructions that takes.
    fn is_worth_cutting(&self, block: usize, length: usize, epilogue: usize) -> bool {
        let (mut gain, mut is_slow) = (length, false);
        for (_, item) in self.items(block).take(length) {
            let TailItem::Instruction(index) = item else { continue };
            match self.code.instructions[index as usize].kind {
                Kind::Call { .. } => is_slow = true,
                Kind::Return | Kind::TailCall { .. } => {
                    (gain, is_slow) = (gain + epilogue - 1, is_slow || epilogue >= LONG_EPILOGUE)
                }
                _ => {}
            }
        }
        gain >= LEAST_GAIN
            && (is_slow || self.code.blocks[block].frequency < SELDOM || self.machine.target.prefers_size)
    }

    fn choose(&self) -> Option<Vec<Fate>> {
        let (blocks, registers) = (&self.code.blocks, &self.machine.registers);
        let saved = self.allocated.written.and(registers.preserved).len();
        let epilogue = 1 + saved + usize::from(self.allocated.frame_bytes > 0);
        let ending = |block: usize| Some((self.destination(block)?, self.key(self.items(block).next()?.1)));
        let framed = (0..blocks.len()).filter(|block| self.allocated.framed[*block]);
        let mut ends = Vec::from_iter(framed.filter_map(|block| Some((ending(block)?, block))));
        // A block that only splits an edge is written where its source has room, so no other can jump into it.
        let rank = |block: usize| (blocks[block].origin.is_some(), blocks[block].frequency.to_bits(), block);
        ends.sort_unstable_by_key(|(ending, block)| (*ending, std::cmp::Reverse(rank(*block))));
        let mut fates = Vec::new();
        for group in ends.chunk_by(|a, b| a.0 == b.0) {
            for (at, &(_, block)) in group.iter().enumerate().skip(1) {
                let rivals = group[..1].iter().chain(&group[at.saturating_sub(MOST_RIVALS).max(1)..at]);
                let rivals = rivals.map(|rival| rival.1).filter(|rival| blocks[*rival].origin.is_some());
                let best =
                    rivals.rev().map(|rival| (self.common_length(block, rival), rival)).max_by_key(|each| each.0);
                let Some((length, mut keeper)) = best.filter(|best| self.is_worth_cutting(block, best.0, epilogue))
                else {
                    continue;
                };
                fates.resize(blocks.len(), Fate::default());
                while let Some((_, further)) = fates[keeper].cut.filter(|cut| cut.0 >= length) {
                    keeper = further;
                }
                fates[block].cut = Some((length, keeper));
                if let Err(place) = fates[keeper].entries.binary_search_by(|entry| length.cmp(entry)) {
                    fates[keeper].entries.insert(place, length);
                }
            }
        }
        (!fates.is_empty()).then_some(fates)
    }

    /// Each entry starts a block of its own, directly after the part before it.
    fn rebuild(&self, fates: &[Fate]) -> (Vec<CodeBlock>, Vec<Instruction>, Vec<Move>, Vec<bool>) {
        let (code, mut starts) = (self.code, vec![0]);
        fates.iter().for_each(|fate| starts.push(starts[starts.len() - 1] + 1 + fate.entries.len() as u32));
        let (mut blocks, mut framed, mut items) =
            (Vec::<CodeBlock>::with_capacity(fates.len()), Vec::new(), Vec::new());
        let (mut instructions, mut moves) =
            (Vec::with_capacity(code.instructions.len()), Vec::with_capacity(self.allocated.moves.len()));
        for (index, (block, fate)) in code.blocks.iter().zip(fates).enumerate() {
            items.clear();
            items.extend(self.items(index));
            let mut left = items.len();
            for (part, &stop) in fate.entries.iter().chain([&fate.cut.map_or(0, |cut| cut.0)]).enumerate() {
                let start = instructions.len() as u32;
                for &(_, item) in items[stop..left].iter().rev() {
                    match item {
                        TailItem::Move(from, to) => moves.push(Move { before: instructions.len() as u32, from, to }),
                        TailItem::Instruction(at) => instructions.push(code.instructions[at as usize].clone()),
                    }
                }
                let successors = match fate.cut {
                    _ if part < fate.entries.len() => [blocks.len() as u32 + 1].into_iter().collect(),
                    Some((length, keeper)) => {
                        let entry = fates[keeper].entries.partition_point(|entry| *entry > length);
                        [starts[keeper] + 1 + entry as u32].into_iter().collect()
                    }
                    None => block.successors.iter().map(|to| starts[*to as usize]).collect(),
                };
                if stop > 0 || self.last(index).kind == Kind::Jump {
                    let next =
                        stop.checked_sub(1).map_or(self.last(index), |at| &code.instructions[items[at].0 as usize]);
                    instructions.push(Instruction { kind: Kind::Jump, operands: 0..0, span: next.span });
                }
                blocks.push(CodeBlock {
                    instructions: start..instructions.len() as u32,
                    successors,
                    params: Vec::new(),
                    arguments: if part == 0 { block.arguments.clone() } else { Vec::new() },
                    starts_inner_loop: block.starts_inner_loop && part == 0,
                    ..*block
                });
                framed.push(self.allocated.framed[index]);
                left = stop;
            }
        }
        (blocks, instructions, moves, framed)
    }
}
