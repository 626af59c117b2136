//! Rewrites a compiled template, so that it calls the [`guards`] wherever minijinja would do unbounded work.

use std::collections::BTreeMap;

use minijinja::machinery::{CompiledTemplate, Instruction, Instructions};
use rustc_hash::{FxHashMap, FxHashSet};

use super::bridge::{FindHelper, JinjaCallee};
use super::size::text_length;
use super::{JinjaValue, filters, guards};

/// minijinja caches this many filters, and as many tests, by number.
const MOST_CACHED: usize = 50;
const UNCACHED: u8 = !0;
/// Of `PushLoop`.
const RECURSIVE: u8 = 2;

pub struct Bytecode<'s> {
    pub main: Instructions<'s>,
    pub blocks: BTreeMap<&'s str, Instructions<'s>>,
    /// It has a macro or a block, which minijinja runs by recursion.
    pub recurses: bool,
    /// About the fuel that it needs, for each 100 that it would need with no guards.
    pub percent_of_plain: u64,
}

fn each<'i, 's>(code: &'i Instructions<'s>) -> impl Iterator<Item = &'i Instruction<'s>> {
    (0..).map_while(|at| code.get(at))
}

impl<'s> Bytecode<'s> {
    pub fn guarded(plain: &CompiledTemplate<'s>, find_helper: &FindHelper) -> Bytecode<'s> {
        let all = || plain.blocks.values().chain([&plain.instructions]).flat_map(each);
        let has_recursive_loop = all().any(|one| matches!(one, Instruction::PushLoop(flags) if flags & RECURSIVE != 0));
        let rewrite = |code| Instrumenter::new(code, find_helper, has_recursive_loop).rewritten();
        let mut guarded = Bytecode {
            main: rewrite(&plain.instructions),
            blocks: plain.blocks.iter().map(|(name, code)| (*name, rewrite(code))).collect(),
            recurses: !plain.blocks.is_empty() || all().any(|one| matches!(one, Instruction::BuildMacro(..))),
            percent_of_plain: 0,
        };
        guarded.percent_of_plain = (100 * guarded.all().count() / all().count().max(1)).clamp(100, 150) as u64;
        guarded
    }

    fn all(&self) -> impl Iterator<Item = &Instruction<'s>> {
        self.blocks.values().chain([&self.main]).flat_map(each)
    }

    /// Each name that it looks up, whether or not it sets that name too.
    pub fn names_read(&self) -> impl Iterator<Item = &'s str> {
        self.all().filter_map(|one| match one {
            Instruction::Lookup(name) | Instruction::CallFunction(name, _) => Some(*name),
            _ => None,
        })
    }
}

fn target_of<'i>(instruction: &'i mut Instruction) -> Option<&'i mut u32> {
    use Instruction::{BuildMacro, Iterate, Jump, JumpIfFalse, JumpIfFalseOrPop, JumpIfTrueOrPop};
    match instruction {
        Iterate(to)
        | Jump(to)
        | JumpIfFalse(to)
        | JumpIfFalseOrPop(to)
        | JumpIfTrueOrPop(to)
        | BuildMacro(_, to, _) => Some(to),
        _ => None,
    }
}

struct Instrumenter<'r, 's> {
    plain: &'r Instructions<'s>,
    find_helper: &'r FindHelper,
    has_recursive_loop: bool,
    jumped_to: FxHashSet<u32>,
    /// Before each plain instruction, and at the end: the number of `with` blocks around it.
    withs: Vec<usize>,
    out: Instructions<'s>,
    /// The plain instruction being rewritten, whose place in the source each new one gets.
    at: u32,
    /// The next instruction of `out`.
    next: u32,
    /// The numbers of filters, and of tests.
    numbers: [FxHashMap<&'s str, u8>; 2],
}

impl<'r, 's> Instrumenter<'r, 's> {
    fn new(plain: &'r Instructions<'s>, find_helper: &'r FindHelper, has_recursive_loop: bool) -> Self {
        let jumped_to = each(plain).filter_map(|one| target_of(&mut one.clone()).copied()).collect();
        let mut withs = vec![0];
        for (at, one) in each(plain).enumerate() {
            withs.push(
                withs[at] + usize::from(matches!(one, Instruction::PushWith))
                    - usize::from(matches!(one, Instruction::PopFrame)),
            );
        }
        let out = Instructions::new(plain.name(), plain.source());
        Instrumenter {
            plain,
            find_helper,
            has_recursive_loop,
            jumped_to,
            withs,
            out,
            at: 0,
            next: 0,
            numbers: Default::default(),
        }
    }

    fn rewritten(mut self) -> Instructions<'s> {
        let (mut moved, mut jumps) = (Vec::new(), Vec::new());
        for (at, one) in (0..).zip(each(self.plain)) {
            self.at = at;
            moved.push(self.next);
            self.rewrite(one.clone());
            jumps.extend(target_of(&mut one.clone()).map(|_| self.next - 1));
        }
        moved.push(self.next);
        for jump in jumps {
            if let Some(to) = self.out.get_mut(jump).and_then(target_of) {
                *to = moved[*to as usize];
            }
        }
        self.out
    }

    /// A plain jump is the last of the instructions that stand for it.
    fn rewrite(&mut self, plain: Instruction<'s>) {
        use Instruction::*;
        let constant = self.short_constant_on_top();
        match plain {
            Eq | Ne | Lt | Lte | Gt | Gte if constant.is_none() => {
                let same = |other: &Instruction| std::mem::discriminant(other) == std::mem::discriminant(&plain);
                self.test(guards::COMPARISONS[[Eq, Ne, Lt, Lte, Gt, Gte].iter().position(same).unwrap_or(0)], Some(2));
            }
            In => self.test(guards::CONTAINS, Some(2)),
            CompareAndPreserve(_) => {
                [guards::BEFORE_WALKING, guards::BEFORE_PRINTING].into_iter().for_each(|guard| self.look_at_two(guard));
                self.add(plain);
            }
            StringConcat => {
                self.look_at_two(guards::BEFORE_PRINTING);
                self.add(plain);
            }
            Add if constant.is_none() => {
                self.if_container(2);
                self.filter(guards::JOINED, Some(2));
                self.add(Jump(self.next + 2));
                self.add(plain);
            }
            Mul | Slice => {
                if let Slice = plain {
                    self.pass_through(guards::SLICE_OPERANDS, 4);
                }
                self.add(plain);
                self.if_container(1);
                self.filter(guards::MEASURED, Some(1));
            }
            GetItem
                if constant
                    .is_none_or(|key| key.as_str().is_none() && key.as_usize().is_none_or(|index| index > 64)) =>
            {
                self.add(Swap);
                self.filter(guards::ITEM, Some(2));
            }
            BuildList(_) | BuildTuple(_) => {
                self.add(plain);
                self.filter(guards::MEASURED, Some(1));
            }
            BuildMap(pairs) => {
                self.add(BuildList(Some(2 * pairs)));
                self.filter(guards::MAP_OF, Some(1));
            }
            MergeKwargs(maps) => {
                self.pass_through(guards::KEYWORD_OPERANDS, maps);
                self.add(plain);
            }
            SetAttr(name) => {
                self.add(LoadConst(name.into()));
                self.test(guards::ASSIGN, Some(3));
                self.add(DiscardTop);
            }
            ApplyFilter(name, count, _) => match JinjaCallee::helper(name, self.find_helper) {
                None if !filters::filter_needs_guard(name) => self.filter(name, count),
                helper => {
                    let count = self.push_callee(helper.unwrap_or_else(|| JinjaCallee::jinjas(name)), count);
                    self.filter(guards::FILTER, count);
                }
            },
            PerformTest(name, count, _) if filters::test_needs_guard(name) => {
                let count = self.push_callee(JinjaCallee::jinjas(name), count);
                self.test(guards::TEST, count);
            }
            PerformTest(name, count, _) => self.test(name, count),
            CallMethod(name @ ("changed" | "cycle"), count) => {
                let count = self.push_callee(JinjaCallee::jinjas(name), count);
                self.filter(guards::METHOD, count);
            }
            // A call of a loop jumps straight to its `PushLoop`, past the guard.
            PushLoop(_) | FastRecurse | CallFunction(_, Some(1)) => {
                if self.has_recursive_loop || matches!(plain, PushLoop(_)) {
                    self.look_at_top(guards::BEFORE_ITERATING);
                }
                self.add(plain);
            }
            // minijinja lets `break` and `continue` leave a `with` open, and then panics.
            Jump(to) => {
                (self.withs[to as usize]..self.withs[self.at as usize]).for_each(|_| self.add(PopFrame));
                self.add(plain);
            }
            _ => self.add(plain),
        }
    }

    /// With such an operand, most operators take constant time.
    fn short_constant_on_top(&self) -> Option<&'r JinjaValue> {
        let before = self.at.checked_sub(1).filter(|_| !self.jumped_to.contains(&self.at))?;
        let Some(Instruction::LoadConst(value)) = self.plain.get(before) else { return None };
        (value.as_object().is_none() && text_length(value) < 256).then_some(value)
    }

    fn add(&mut self, instruction: Instruction<'s>) {
        self.next = 1 + match self.plain.get_span(self.at) {
            Some(span) => self.out.add_with_span(instruction, span),
            None => self.out.add_with_line(instruction, self.plain.get_line(self.at).unwrap_or(1) as u16),
        };
    }

    fn number(&mut self, table: usize, name: &'s str) -> u8 {
        let next = self.numbers[table].len();
        *self.numbers[table].entry(name).or_insert(if next < MOST_CACHED { next as u8 } else { UNCACHED })
    }

    fn filter(&mut self, name: &'s str, count: Option<u16>) {
        let number = self.number(0, name);
        self.add(Instruction::ApplyFilter(name, count, number));
    }

    fn test(&mut self, name: &'s str, count: Option<u16>) {
        let number = self.number(1, name);
        self.add(Instruction::PerformTest(name, count, number));
    }

    fn look_at_top(&mut self, guard: &'s str) {
        self.add(Instruction::DupTop);
        self.test(guard, Some(1));
        self.add(Instruction::DiscardTop);
    }

    fn look_at_two(&mut self, guard: &'s str) {
        if self.short_constant_on_top().is_none() {
            self.look_at_top(guard);
        }
        self.add(Instruction::Swap);
        self.look_at_top(guard);
        self.add(Instruction::Swap);
    }

    /// Shows the guard this many operands, and leaves them as they were.
    fn pass_through(&mut self, guard: &'s str, operands: usize) {
        self.add(Instruction::BuildList(Some(operands)));
        self.filter(guard, Some(1));
        self.add(Instruction::UnpackList(operands));
    }

    /// Skips the next instructions unless the value on top is a container.
    fn if_container(&mut self, skipped: u32) {
        self.add(Instruction::DupTop);
        self.test(guards::IS_CONTAINER, Some(1));
        self.add(Instruction::JumpIfFalse(self.next + 1 + skipped));
    }

    /// Makes the callee one more argument. After a `*list` the count is not known, and lies on top of the arguments.
    fn push_callee(&mut self, callee: JinjaCallee, count: Option<u16>) -> Option<u16> {
        self.add(Instruction::LoadConst(JinjaValue::from_object(callee)));
        if count.is_none() {
            [Instruction::Swap, Instruction::LoadConst(1.into()), Instruction::Add]
                .into_iter()
                .for_each(|one| self.add(one));
        }
        count.map(|count| count + 1)
    }
}
