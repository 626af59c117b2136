//! Settles, by how often blocks run, where each value that lives across a call will be.
//!
//! `regalloc2` does this badly. It knows no frequencies, lets any short range evict a long one, takes preserved
//! registers at random, and after two splits reloads a value at every use. So it is not given the preserved registers
//! at all. Values that pass into one another along edges are joined into webs, and each web that meets a call gets the
//! cheapest of three fates:
//!
//! - a preserved register, for those that gain the most from one;
//! - a place in the frame, from which each use loads it;
//! - no home: `regalloc2` keeps it in a register, and saves it round each call.
//!
//! Where registers run short, webs that meet no call compete for the preserved ones too.

use std::ops::Range;

use smallvec::SmallVec;

use super::liveness::{self, Points};
use super::{Home, slot_words};
use crate::codegen::select::{Kind, Role, Selected, Virtual};
use crate::machine::{ClassId, Constraint, MOST_CLASSES, Machine, RegisterId, RegisterSet};

/// With fewer registers of a class left to it, `regalloc2` would spill more than this saves.
const FEWEST_UNPRESERVED: usize = 6;
/// What an instruction costs by its size, where running once for each call of the proc costs 1.
const SPACE: f32 = 0.03;
/// To save a preserved register and restore it.
const SAVING: f32 = 0.9;
/// A value that spans fewer points relieves no shortage of registers.
const SHORTEST_RELIEF: u32 = 12;
/// How many places in the frame to try before making another.
const MOST_TRIES: usize = 24;

pub struct Homes {
    /// By virtual register. A spill counts words here.
    pub of: Vec<Option<Home>>,
    pub spill_words: u64,
    /// What `regalloc2` may not use.
    pub withheld: RegisterSet,
    /// By virtual register.
    pub points: Vec<Points>,
    /// By instruction and class: whether a value with no home lives across it.
    pub is_crossed: Vec<[bool; MOST_CLASSES]>,
}

#[derive(Clone, Copy, Default)]
struct Costs {
    /// Of loading it at each use, and storing it at each definition.
    uses: f32,
    /// Of one instruction at each call that it lives across.
    calls: f32,
    /// Of its uses where registers run short.
    crowded: f32,
}

impl Costs {
    fn prefers_memory(&self) -> bool {
        self.uses <= 2.0 * self.calls
    }

    /// What a preserved register saves. The last term is below both others, and grows with each.
    fn gain(&self) -> f32 {
        let (memory, saving) = (self.uses, 2.0 * self.calls);
        0.5 * (memory.min(saving) + self.crowded) + memory * saving / (memory + saving + f32::MIN_POSITIVE)
    }
}

struct HomePlanner<'a> {
    code: &'a Selected,
    machine: &'a Machine,
    /// A union-find forest, whose roots stand for the webs.
    parents: Vec<Virtual>,
    points: Vec<Points>,
    /// By root, for a web of more than one.
    joined: Vec<Option<Box<Points>>>,
    costs: Vec<Costs>,
    homes: Vec<Option<Home>>,
}

/// `None` leaves it all to `regalloc2`. Blocks that are not `framed` use no home.
pub fn plan(code: &Selected, machine: &Machine, sources: &[SmallVec<[u32; 2]>], framed: &[bool]) -> Option<Homes> {
    let withheld = available(code, machine)?;
    let (points, count) = (liveness::analyse(code, machine, sources)?, code.values.len());
    let mut planner = HomePlanner {
        code,
        machine,
        parents: (0..count as Virtual).collect(),
        points,
        joined: vec![None; count],
        costs: vec![Costs::default(); count],
        homes: vec![None; count],
    };
    planner.weigh(withheld, framed);
    planner.join_webs();
    let is_candidate =
        |web: &Virtual| planner.parents[*web as usize] == *web && planner.costs[*web as usize].gain() > 0.0;
    let mut webs: Vec<Virtual> = (0..count as Virtual).filter(is_candidate).collect();
    webs.sort_by_cached_key(|web| std::cmp::Reverse(planner.costs[*web as usize].gain().to_bits()));
    let entries = (0..code.blocks.len()).filter(|at| framed[*at] && sources[*at].iter().all(|x| !framed[*x as usize]));
    planner.give_registers(&webs, withheld, SAVING * entries.map(|at| code.blocks[at].frequency).sum::<f32>());
    let spill_words = planner.give_memory(&webs);
    let of = Vec::from_iter((0..count as Virtual).map(|value| planner.homes[planner.root(value)]));
    let is_crossed = planner.crossings(&of);
    Some(Homes { of, spill_words, withheld, points: planner.points, is_crossed })
}

/// The preserved registers that no instruction asks for, if the rest are enough for every instruction.
fn available(code: &Selected, machine: &Machine) -> Option<RegisterSet> {
    let registers = &machine.registers;
    let unpreserved = |class: ClassId| registers.classes[class].usable.without(registers.preserved).len();
    let fewest = (0..registers.classes.len()).map(unpreserved).min()?;
    (fewest >= FEWEST_UNPRESERVED && registers.subsets.is_empty()).then_some(())?;
    let mut taken: RegisterSet = code.frame.base.into_iter().collect();
    for instruction in &code.instructions {
        let (operands, clobbers) = (code.operands_of(instruction), code.clobbers(instruction, machine));
        let mut has_choice = false;
        for operand in operands {
            match operand.constraint {
                Constraint::Pinned(register) => taken.insert(register),
                _ => has_choice = true,
            }
        }
        taken = taken.with(clobbers);
        if has_choice && operands.len() + clobbers.len() > fewest {
            let needs = |class| operands.iter().filter(|operand| registers.class_of(operand.ty) == class).count();
            let fits = |class| needs(class) + clobbers.len() <= unpreserved(class);
            (0..registers.classes.len()).all(fits).then_some(())?;
        }
    }
    Some(registers.usable().and(registers.preserved).without(taken))
}

impl HomePlanner<'_> {
    fn class(&self, value: usize) -> ClassId {
        self.machine.registers.class_of(self.code.values[value].0)
    }

    fn root(&self, value: Virtual) -> usize {
        let mut at = value as usize;
        while self.parents[at] as usize != at {
            at = self.parents[at] as usize;
        }
        at
    }

    fn points_of(&self, web: usize) -> &Points {
        self.joined[web].as_deref().unwrap_or(&self.points[web])
    }

    fn weigh(&mut self, withheld: RegisterSet, framed: &[bool]) {
        let (code, classes) = (self.code, &self.machine.registers.classes);
        // By instruction: the cost of the calls before it, and the change in how many values of each class are live.
        let mut calls_before = Vec::with_capacity(code.instructions.len() + 1);
        let mut changes = vec![[0i32; MOST_CLASSES]; code.instructions.len() + 1];
        let mut total = 0f64;
        for block in &code.blocks {
            for instruction in &code.instructions[indices(&block.instructions)] {
                calls_before.push(total);
                total +=
                    if matches!(instruction.kind, Kind::Call { .. }) { block.frequency + SPACE } else { 0.0 } as f64;
            }
        }
        calls_before.push(total);
        for value in 0..code.values.len() {
            let class = self.class(value);
            for range in self.points[value].ranges() {
                let (first, end) = (range.start.div_ceil(2) as usize, range.end as usize / 2);
                self.costs[value].calls += (calls_before[end] - calls_before[first]).max(0.0) as f32;
                changes[range.start as usize / 2][class] += 1;
                changes[end][class] -= 1;
            }
        }
        let room: SmallVec<[i32; MOST_CLASSES]> =
            classes.iter().map(|class| class.usable.without(withheld).len() as i32).collect();
        let mut live = [0; MOST_CLASSES];
        for (block, is_framed) in code.blocks.iter().zip(framed) {
            let mut is_crowded = [false; MOST_CLASSES];
            for change in &changes[indices(&block.instructions)] {
                for class in 0..room.len() {
                    live[class] += change[class];
                    is_crowded[class] |= live[class] > room[class];
                }
            }
            let instructions = code.instructions[indices(&block.instructions)].iter().filter(|_| *is_framed);
            for operand in instructions.flat_map(|instruction| code.operands_of(instruction)) {
                let value = operand.register as usize;
                let is_long =
                    || self.points[value].ranges().iter().map(|x| x.end - x.start).sum::<u32>() >= SHORTEST_RELIEF;
                if is_crowded[self.class(value)] && is_long() {
                    self.costs[value].crowded += block.frequency;
                }
                self.costs[value].uses += block.frequency + SPACE;
            }
        }
    }

    /// Joins each argument with its parameter unless both are live at once, on the most frequent edges first.
    fn join_webs(&mut self) {
        let blocks = &self.code.blocks;
        let mut jumps: Vec<_> = blocks.iter().filter(|block| !block.arguments.is_empty()).collect();
        jumps.sort_by(|a, b| b.frequency.total_cmp(&a.frequency));
        let mut sizes = vec![1u32; if jumps.is_empty() { 0 } else { self.parents.len() }];
        for block in jumps {
            for (argument, param) in block.arguments.iter().zip(&blocks[block.successors[0] as usize].params) {
                let (a, b) = (self.root(*argument), self.root(*param));
                if a == b {
                    continue;
                }
                if self.points_of(a).overlaps(self.points_of(b)) {
                    [a, b].into_iter().for_each(|web| self.costs[web].uses += block.frequency + SPACE);
                    continue;
                }
                let (small, large) = if sizes[a] < sizes[b] { (a, b) } else { (b, a) };
                let mut points = self.joined[large].take().unwrap_or_else(|| Box::new(self.points[large].clone()));
                points.absorb(self.points_of(small));
                (self.joined[small], self.joined[large], self.parents[small]) = (None, Some(points), large as Virtual);
                sizes[large] += sizes[small];
                let (more, costs) = (self.costs[small], &mut self.costs[large]);
                (costs.uses, costs.calls, costs.crowded) =
                    (costs.uses + more.uses, costs.calls + more.calls, costs.crowded + more.crowded);
            }
        }
    }

    fn crossings(&self, homes: &[Option<Home>]) -> Vec<[bool; MOST_CLASSES]> {
        let mut changes = vec![[0i32; MOST_CLASSES]; self.code.instructions.len() + 1];
        for value in (0..homes.len()).filter(|value| homes[*value].is_none()) {
            for range in self.points[value].ranges().iter().filter(|range| range.start.div_ceil(2) < range.end / 2) {
                changes[range.start.div_ceil(2) as usize][self.class(value)] += 1;
                changes[range.end as usize / 2][self.class(value)] -= 1;
            }
        }
        let mut live = [0; MOST_CLASSES];
        let after = |change: [i32; MOST_CLASSES]| {
            live = std::array::from_fn(|class| live[class] + change[class]);
            live.map(|count| count > 0)
        };
        changes.into_iter().map(after).collect()
    }

    /// Each web takes the first register that is free for it. A register that gains less than `price` is not used.
    fn give_registers(&mut self, webs: &[Virtual], withheld: RegisterSet, price: f32) {
        let registers = &self.machine.registers;
        let mut all: SmallVec<[(RegisterId, Points, f32); 8]> =
            withheld.iter().map(|register| (register, Points::default(), 0.0)).collect();
        for web in webs.iter().map(|web| *web as usize) {
            let (class, points) = (self.class(web), self.points_of(web));
            let is_free = |register: RegisterId, busy: &Points| {
                registers.all[usize::from(register)].class == class && !busy.overlaps(points)
            };
            if let Some((register, busy, gain)) = all.iter_mut().find(|each| is_free(each.0, &each.1)) {
                busy.absorb(points);
                *gain += self.costs[web].gain();
                self.homes[web] = Some(Home::Register(*register));
            }
        }
        let unused: RegisterSet = all.iter().filter(|each| each.2 < price).map(|each| each.0).collect();
        for web in webs {
            self.homes[*web as usize].take_if(|home| matches!(*home, Home::Register(own) if unused.contains(own)));
        }
        // What a two-address instruction starts from may as well be made where its result is to be.
        for instruction in self.code.instructions.iter().rev() {
            let operands = self.code.operands_of(instruction);
            let find = |role| operands.iter().find(|operand| operand.role == role).map(|x| self.root(x.register));
            if let Some(input) = find(Role::Tied)
                && let Some(home @ Home::Register(register)) = find(Role::Result).and_then(|web| self.homes[web])
                && self.homes[input].is_none()
                && self.joined[input].is_none()
                && let Some((_, busy, _)) = all.iter_mut().find(|each| each.0 == register)
                && !busy.overlaps(&self.points[input])
            {
                busy.absorb(&self.points[input]);
                self.homes[input] = Some(home);
            }
        }
    }

    /// Returns how many words that takes.
    fn give_memory(&mut self, webs: &[Virtual]) -> u64 {
        let (mut places, mut words): (Vec<(ClassId, u64, Points)>, u64) = (Vec::new(), 0);
        for web in webs.iter().map(|web| *web as usize) {
            if self.homes[web].is_some() || !self.costs[web].prefers_memory() {
                continue;
            }
            let (class, points) = (self.class(web), self.points_of(web));
            let mut tried = (0..places.len()).rev().take(MOST_TRIES);
            let found =
                tried.find(|at| places[*at].0 == class && !places[*at].2.overlaps(points)).unwrap_or_else(|| {
                    let size = slot_words(self.machine, class) as u64;
                    words = words.next_multiple_of(size) + size;
                    places.push((class, words - size, Points::default()));
                    places.len() - 1
                });
            places[found].2.absorb(points);
            self.homes[web] = Some(Home::Spill(places[found].1));
        }
        words
    }
}

fn indices(range: &Range<u32>) -> Range<usize> {
    range.start as usize..range.end as usize
}
