//! Where each virtual register is live.
//!
//! Instruction `i` reads at point `2i`, and writes at point `2i + 1`.

use std::ops::Range;

use smallvec::SmallVec;

use crate::codegen::select::{Instruction, Kind, Role, Selected, Virtual};
use crate::machine::Machine;

/// For each instruction, how many blocks the search may visit before it gives up.
const MOST_STEPS: usize = 40;

/// A set of points, as ranges in order that do not touch.
#[derive(Clone, Debug, Default)]
pub struct Points(SmallVec<[Range<u32>; 2]>);

impl Points {
    pub fn ranges(&self) -> &[Range<u32>] {
        &self.0
    }

    fn meets(&self, range: &Range<u32>) -> bool {
        self.0.get(self.0.partition_point(|own| own.end <= range.start)).is_some_and(|own| own.start < range.end)
    }

    pub fn contains(&self, point: u32) -> bool {
        self.meets(&(point..point + 1))
    }

    pub fn overlaps(&self, other: &Points) -> bool {
        let (few, many) = if self.0.len() < other.0.len() { (self, other) } else { (other, self) };
        few.0.iter().any(|range| many.meets(range))
    }

    /// Adds points that it does not have.
    pub fn absorb(&mut self, other: &Points) {
        for range in &other.0 {
            let at = self.0.partition_point(|own| own.end <= range.start);
            let joins_earlier = at > 0 && self.0[at - 1].end == range.start;
            match (joins_earlier, self.0.get(at).is_some_and(|later| later.start == range.end)) {
                (true, true) => self.0[at - 1].end = self.0.remove(at).end,
                (true, false) => self.0[at - 1].end = range.end,
                (false, true) => self.0[at].start = range.start,
                (false, false) => self.0.insert(at, range.clone()),
            }
        }
    }
}

/// By virtual register. `None` if so many live so long that the time would not be linear.
///
/// One pass settles the uses in a value's own block. From each other use, a walk goes back through the predecessors
/// until it meets that block, which SSA form promises on every path.
pub fn analyse(code: &Selected, machine: &Machine, predecessors: &[SmallVec<[u32; 2]>]) -> Option<Vec<Points>> {
    // Each value's block, and its range there.
    let mut own = vec![(u32::MAX, 0..0); code.values.len()];
    let mut distant: Vec<(Virtual, u32, u32)> = Vec::new();
    for (index, block) in (0..).zip(&code.blocks) {
        let start = 2 * block.instructions.start;
        block.params.iter().for_each(|param| own[*param as usize] = (index, start..start + 1));
        let mut read = |own: &mut [(u32, Range<u32>)], value: Virtual, end: u32| match &mut own[value as usize] {
            (home, range) if *home == index => range.end = range.end.max(end),
            _ => distant.push((value, index, end)),
        };
        for at in block.instructions.clone() {
            let instruction = &code.instructions[at as usize];
            let holds_inputs = writes_early(instruction, machine);
            for operand in code.operands_of(instruction) {
                match operand.role {
                    Role::Input => read(&mut own, operand.register, 2 * at + 1 + u32::from(holds_inputs)),
                    Role::Tied | Role::UpperTied => read(&mut own, operand.register, 2 * at + 1),
                    _ => own[operand.register as usize] = (index, 2 * at + 1..2 * at + 2),
                }
            }
        }
        block.arguments.iter().for_each(|argument| read(&mut own, *argument, 2 * block.instructions.end - 1));
    }
    let mut all: Vec<Points> = own
        .iter()
        .map(|(_, range)| Points(Some(range.clone()).filter(|x| !x.is_empty()).into_iter().collect()))
        .collect();

    distant.sort_unstable_by_key(|(value, ..)| *value);
    let mut steps_left = MOST_STEPS * code.instructions.len();
    // By block: the last value found live in it, and up to where.
    let mut ends = vec![(Virtual::MAX, 0); code.blocks.len()];
    let (mut unvisited, mut visited) = (Vec::new(), Vec::new());
    for uses in distant.chunk_by(|a, b| a.0 == b.0) {
        let value = uses[0].0;
        let (home, ref first) = own[value as usize];
        unvisited.extend(uses.iter().map(|&(_, block, end)| (block, end)));
        while let Some((block, end)) = unvisited.pop() {
            let known = &mut ends[block as usize];
            if known.0 == value {
                known.1 = known.1.max(end);
                continue;
            }
            *known = (value, end);
            visited.push(block);
            let sources = predecessors[block as usize].iter().filter(|_| block != home);
            unvisited.extend(sources.map(|from| (*from, 2 * code.blocks[*from as usize].instructions.end)));
        }
        steps_left = steps_left.checked_sub(visited.len())?;
        visited.sort_unstable();
        let ranges = &mut all[value as usize].0;
        ranges.clear();
        for block in visited.drain(..) {
            let start = if block == home { first.start } else { 2 * code.blocks[block as usize].instructions.start };
            match (ranges.last_mut(), ends[block as usize].1) {
                (Some(last), end) if last.end == start => last.end = end,
                (_, end) => ranges.push(start..end),
            }
        }
    }
    Some(all)
}

/// Whether the result may be written while inputs other than a tied one are yet to be read.
fn writes_early(instruction: &Instruction, machine: &Machine) -> bool {
    let Kind::Tile { rule, .. } = instruction.kind else { return false };
    let rule = &machine.rules[rule];
    rule.is_early || rule.tied.is_some() || rule.has_late_inputs()
}
