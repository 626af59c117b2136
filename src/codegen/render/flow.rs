//! Decides, once the moves are known, which blocks are written, and which jumps and labels they need.

use rustc_hash::FxHashSet;

use super::order;
use crate::codegen::allocate::Allocated;
use crate::codegen::select::{Kind, Selected};
use crate::machine::{Machine, Rules};

/// An interpreter's way from the end of one case to the next is repeated if it has no more instructions than this,
const LONGEST_DISPATCH: usize = 12;
/// and chooses among at least so many cases.
const FEWEST_CASES: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// The block's instructions, but for a final jump or branch.
    Body(usize),
    /// The same once more, with no label, in place of a jump there.
    Repeat(usize),
    /// The final branch of `block`.
    Branch { block: usize, to: usize, is_inverted: bool },
    /// One of these for each successor, in order, comes before the [`Step::Table`] that defines a table.
    Case { to: usize },
    /// The final jump of `block`, by way of a table.
    Table { block: usize },
    /// In place of the end of `block`.
    Jump { block: usize, to: usize },
    /// In place of a jump to a block that only returns.
    Return { block: usize },
}

impl Step {
    /// The block whose label it needs.
    pub fn target(&self) -> Option<usize> {
        if let Step::Branch { to, .. } | Step::Jump { to, .. } | Step::Case { to } = self { Some(*to) } else { None }
    }
}

struct Flow<'a> {
    code: &'a Selected,
    rules: &'a Rules,
    entrances: &'a [bool],
    /// The proc has a jump table, and the machine has space to spare.
    may_repeat: bool,
    /// For each block, the first with any code that control reaches from it.
    forwarded: Vec<usize>,
    steps: Vec<Step>,
    /// Blocks on edges that are written after all the others.
    out_of_line: Vec<usize>,
}

/// `entrances` are the blocks that start with a late prologue. With no frame, a return is as short as a jump.
pub fn plan(
    code: &Selected,
    allocated: &Allocated,
    machine: &Machine,
    entrances: &[bool],
    has_frame: bool,
) -> Vec<Step> {
    let rules = &machine.rules;
    let mut flow = Flow {
        code,
        rules,
        entrances,
        may_repeat: !machine.target.prefers_size
            && code.blocks.iter().any(|block| block.successors.len() >= FEWEST_CASES),
        forwarded: forward_empty_blocks(code, allocated, entrances),
        steps: Vec::new(),
        out_of_line: Vec::new(),
    };
    let written: Vec<usize> = order::blocks(code)
        .into_iter()
        .filter(|&block| code.blocks[block].origin.is_some() && flow.forwarded[block] == block)
        .collect();
    for (index, &block) in written.iter().enumerate() {
        let (own, next) = (&code.blocks[block], written.get(index + 1).copied());
        flow.steps.push(Step::Body(block));
        match (&own.successors[..], code.instructions[own.instructions.end as usize - 1].kind) {
            (&[yes, no], Kind::Tile { rule, .. }) => {
                flow.branch(block, [yes, no].map(|to| flow.forwarded[to as usize]), rules[rule].is_invertible, next)
            }
            (_, Kind::JumpTable) => flow.table(block),
            _ => flow.leave(block, next),
        }
    }
    for block in std::mem::take(&mut flow.out_of_line) {
        flow.steps.push(Step::Body(block));
        flow.leave(block, None);
    }
    for step in flow.steps.iter_mut().filter(|_| !has_frame) {
        if let Step::Jump { block, to } = *step
            && only_returns(to, code, allocated)
        {
            *step = Step::Return { block };
        }
    }
    if has_frame { flow.steps } else { without_unreached(flow.steps, code) }
}

fn only_returns(block: usize, code: &Selected, allocated: &Allocated) -> bool {
    let own = &code.blocks[block];
    let has_moves = allocated.moves.binary_search_by_key(&own.instructions.start, |each| each.before).is_ok();
    code.instructions[own.instructions.start as usize].kind == Kind::Return && !has_moves
}

/// Drops a block that only returns, once every jump to it has become a return.
fn without_unreached(mut steps: Vec<Step>, code: &Selected) -> Vec<Step> {
    let targets: FxHashSet<usize> = steps.iter().filter_map(Step::target).collect();
    let mut falls = true;
    steps.retain(|step| {
        let is_return = |block: usize| code.blocks[block].successors.is_empty();
        let is_dropped = matches!(*step, Step::Body(block) if is_return(block) && !falls && !targets.contains(&block));
        falls = matches!(*step, Step::Branch { .. }) || matches!(*step, Step::Body(block) if !is_return(block));
        !is_dropped
    });
    steps
}

fn forward_empty_blocks(code: &Selected, allocated: &Allocated, entrances: &[bool]) -> Vec<usize> {
    let mut moves = allocated.moves.iter().peekable();
    let mut forwarded: Vec<usize> = (0..code.blocks.len()).collect();
    let mut is_settled = vec![true; forwarded.len()];
    for (index, block) in code.blocks.iter().enumerate() {
        let has_moves = std::iter::from_fn(|| moves.next_if(|next| next.before < block.instructions.end)).count() > 0;
        if let (&[to], 1, false) = (&block.successors[..], block.instructions.len(), has_moves || entrances[index]) {
            (forwarded[index], is_settled[index]) = (to as usize, false);
        }
    }
    let mut path = Vec::new();
    for start in 0..forwarded.len() {
        let mut block = start;
        while !std::mem::replace(&mut is_settled[block], true) {
            path.push(block);
            block = forwarded[block];
        }
        // A loop of empty blocks keeps one of them, which jumps to itself.
        let end = if path.contains(&block) { block } else { forwarded[block] };
        path.drain(..).for_each(|passed| forwarded[passed] = end);
    }
    forwarded
}

impl Flow<'_> {
    fn is_edge(&self, block: usize) -> bool {
        self.code.blocks[block].origin.is_none()
    }

    /// Where a jump at the end of the block leads.
    fn after(&self, block: usize) -> Option<usize> {
        self.code.blocks[block].successors.first().map(|to| self.forwarded[*to as usize])
    }

    fn leave(&mut self, block: usize, next: Option<usize>) {
        self.after(block).filter(|to| Some(*to) != next).into_iter().for_each(|to| self.jump(block, to));
    }

    fn jump(&mut self, block: usize, to: usize) {
        let own = &self.code.blocks[block];
        let is_hot = self.may_repeat && own.loop_depth > 0 && own.frequency > order::NEVER;
        if !(is_hot && self.repeat_dispatch(to, LONGEST_DISPATCH)) {
            self.steps.push(Step::Jump { block, to });
        }
    }

    /// Repeats the way from the block to a jump table, if there is one of so few instructions. That saves a jump or two
    /// on each turn of the loop, and the processor can predict each copy by itself.
    fn repeat_dispatch(&mut self, block: usize, most: usize) -> bool {
        let (own, start) = (&self.code.blocks[block], self.steps.len());
        let Some(left) = most.checked_sub(own.instructions.len()).filter(|_| !self.entrances[block]) else {
            return false;
        };
        let mut kinds = own.instructions.clone().map(|index| self.code.instructions[index as usize].kind);
        let last = kinds.next_back().filter(|_| kinds.all(|kind| matches!(kind, Kind::Tile { .. })));
        self.steps.push(Step::Repeat(block));
        let is_found = match (last, &own.successors[..]) {
            (Some(Kind::JumpTable), cases) if cases.len() >= FEWEST_CASES => {
                self.steps.push(Step::Table { block });
                true
            }
            (Some(Kind::Jump), &[to]) => self.repeat_dispatch(self.forwarded[to as usize], left),
            (Some(Kind::Tile { rule, .. }), &[yes, no]) => {
                let ways = [(false, yes, no), (true, no, yes)];
                ways[..1 + usize::from(self.rules[rule].is_invertible)].iter().any(|&(is_inverted, taken, onward)| {
                    self.steps.truncate(start + 1);
                    self.steps.push(Step::Branch { block, to: self.forwarded[taken as usize], is_inverted });
                    self.repeat_dispatch(self.forwarded[onward as usize], left)
                })
            }
            _ => false,
        };
        self.steps.truncate(if is_found { self.steps.len() } else { start });
        is_found
    }

    fn table(&mut self, block: usize) {
        for to in self.code.blocks[block].successors.iter().map(|to| self.forwarded[*to as usize]) {
            self.steps.push(Step::Case { to });
            self.out_of_line.extend(self.is_edge(to).then_some(to));
        }
        self.steps.push(Step::Table { block });
    }

    /// The branch jumps one way, and the other way's moves, if it has any, follow it directly.
    fn branch(&mut self, block: usize, targets: [usize; 2], is_invertible: bool, next: Option<usize>) {
        let blocks = &self.code.blocks;
        let stays = |way: usize| blocks[blocks[block].successors[way] as usize].loop_depth >= blocks[block].loop_depth;
        let weights =
            order::shares(self.code, &blocks[block]).unwrap_or([0, 1].map(|way| if stays(way) { 8.0 } else { 1.0 }));
        // The jumps that are taken if this way falls through.
        let penalty = |falls: usize| {
            let jumps = |way: usize| match (way == falls, self.is_edge(targets[way])) {
                (true, true) => usize::from(self.after(targets[way]) != next),
                (true, false) => usize::from(Some(targets[way]) != next),
                (false, is_edge) => 1 + usize::from(is_edge),
            };
            jumps(0) as f32 * weights[0] + jumps(1) as f32 * weights[1]
        };
        let is_inverted = is_invertible && penalty(0) < penalty(1);
        let (taken, falls) = (targets[usize::from(is_inverted)], targets[usize::from(!is_inverted)]);
        self.steps.push(Step::Branch { block, to: taken, is_inverted });
        self.out_of_line.extend(self.is_edge(taken).then_some(taken));
        if self.is_edge(falls) {
            self.steps.push(Step::Body(falls));
            self.leave(falls, next);
        } else if Some(falls) != next {
            self.jump(block, falls);
        }
    }
}
