//! Turns reads and writes of variables into values and block parameters.
//!
//! While blocks are built, a read whose write is out of sight gets a stand-in. Once all edges are known, each variable
//! is traced back from those reads to find where it is live, and its writes are spread forward through just those
//! blocks. So the work is in proportion to the live ranges, whatever the shape of the loops.

use std::collections::BinaryHeap;

use smol_str::SmolStr;

use super::simplify::Aliases;
use crate::check::typed::LocalId;
use crate::ir::{BlockId, Cfg, Dominators, Inst, Op, Proc, Type, ValueId};

pub struct Variables {
    all: Vec<Variable>,
    /// Counts the labels at which paths met, since nothing known before one holds after it.
    era: u32,
    /// Each block's last write of each variable.
    writes: Vec<Mention>,
    /// The reads that got a stand-in.
    reads: Vec<Mention>,
}

struct Variable {
    ty: Type,
    is_named: bool,
    /// Its value, with the era in which that was so.
    known: Option<(u32, ValueId)>,
    last_write: Option<usize>,
}

#[derive(Clone, Copy)]
struct Mention {
    local: LocalId,
    block: BlockId,
    value: ValueId,
}

impl Variables {
    pub fn new(locals: &[(SmolStr, Type)]) -> Variables {
        let all = locals.iter().map(|(name, ty)| Variable::new(*ty, !name.is_empty())).collect();
        Variables { all, era: 0, writes: Vec::new(), reads: Vec::new() }
    }

    pub fn add(&mut self, ty: Type) -> LocalId {
        self.all.push(Variable::new(ty, false));
        self.all.len() as LocalId - 1
    }

    pub fn forget(&mut self) {
        self.era += 1;
    }

    #[inline]
    pub fn read(&mut self, local: LocalId, block: BlockId, proc: &mut Proc) -> ValueId {
        let variable = &mut self.all[local as usize];
        let value = match variable.known {
            Some((era, value)) if era == self.era => return value,
            _ if self.era == 0 => proc.number(variable.ty, 0),
            _ => {
                let value = proc.add(Inst::new(Op::Param, variable.ty, &[], proc.span));
                self.reads.push(Mention { local, block, value });
                value
            }
        };
        variable.known = Some((self.era, value));
        value
    }

    #[inline]
    pub fn write(&mut self, local: LocalId, block: BlockId, value: ValueId, proc: &mut Proc) {
        let variable = &mut self.all[local as usize];
        if variable.is_named && !proc[value].op.is_constant() {
            proc[value].variable.get_or_insert(local);
        }
        variable.known = Some((self.era, value));
        match variable.last_write.map(|index| &mut self.writes[index]) {
            Some(earlier) if earlier.block == block => earlier.value = value,
            _ => {
                variable.last_write = Some(self.writes.len());
                self.writes.push(Mention { local, block, value });
            }
        }
    }

    /// Adds the parameters and arguments, and says what each stand-in of a reachable block stands for.
    pub fn connect(mut self, proc: &mut Proc) -> (Cfg, Aliases) {
        let (cfg, mut aliases) = (Cfg::new(proc), Aliases::default());
        for mentions in [&mut self.reads, &mut self.writes] {
            mentions.retain(|mention| cfg.is_reachable(mention.block));
            mentions.sort_unstable_by_key(|mention| (mention.local, mention.block));
        }
        let facts = vec![Facts::default(); proc.blocks.len()];
        let mut tracer =
            Tracer { dominators: Dominators::new(&cfg), cfg: &cfg, facts, local: 0, unvisited: Vec::new() };
        for reads in self.reads.chunk_by(|a, b| a.local == b.local) {
            let local = reads[0].local;
            let start = self.writes.partition_point(|write| write.local < local);
            let writes = &self.writes[start..self.writes.partition_point(|write| write.local <= local)];
            let reaches = |write: &Mention, read: &Mention| {
                write.block != read.block && tracer.dominators.dominates(write.block, read.block)
            };
            if let [only] = writes
                && reads.iter().all(|read| reaches(only, read))
            {
                reads.iter().for_each(|read| aliases.set(read.value, only.value));
                continue;
            }
            tracer.local = local;
            tracer.trace(&self.all[local as usize], reads, writes, proc);
            for read in reads {
                let value = tracer.facts(read.block).on_entry.expect("some write, or the entry, reaches every read");
                aliases.set(read.value, value);
            }
        }
        (cfg, aliases)
    }
}

impl Variable {
    fn new(ty: Type, is_named: bool) -> Variable {
        Variable { ty, is_named, known: None, last_write: None }
    }
}

/// What is known of one variable in one block.
#[derive(Clone, Copy, Default)]
struct Facts {
    about: Option<LocalId>,
    is_live_on_entry: bool,
    is_parameter: bool,
    on_entry: Option<ValueId>,
    written: Option<ValueId>,
}

struct Tracer<'a> {
    cfg: &'a Cfg,
    dominators: Dominators,
    facts: Vec<Facts>,
    local: LocalId,
    unvisited: Vec<BlockId>,
}

impl Tracer<'_> {
    #[inline]
    fn facts(&mut self, block: BlockId) -> &mut Facts {
        let facts = &mut self.facts[block.index()];
        if facts.about != Some(self.local) {
            *facts = Facts { about: Some(self.local), ..Facts::default() };
        }
        facts
    }

    fn trace(&mut self, variable: &Variable, reads: &[Mention], writes: &[Mention], proc: &mut Proc) {
        let mut sources = BinaryHeap::with_capacity(writes.len() + 1);
        for write in writes {
            self.facts(write.block).written = Some(write.value);
            sources.push((self.cfg.rank(write.block), write.block, write.value));
        }
        self.mark_live(reads);
        if self.facts(BlockId::ENTRY).is_live_on_entry {
            sources.push((0, BlockId::ENTRY, proc.number(variable.ty, 0)));
        }
        // A block's dominators come later, so every parameter that a value can meet is there when it spreads.
        while let Some((_, source, value)) = sources.pop() {
            self.unvisited.push(source);
            while let Some(block) = self.unvisited.pop() {
                for index in 0..proc[block].exit.edges().len() {
                    let to = proc[block].exit.edges()[index].to;
                    let Facts { is_live_on_entry: true, mut is_parameter, on_entry, written, .. } = *self.facts(to)
                    else {
                        continue;
                    };
                    if on_entry.is_none() {
                        is_parameter = to == source || !self.dominators.dominates(source, to);
                        let arrives = if is_parameter { self.add_parameter(variable, to, block, proc) } else { value };
                        (self.facts(to).on_entry, self.facts(to).is_parameter) = (Some(arrives), is_parameter);
                        match written {
                            Some(_) => {}
                            None if is_parameter => sources.push((self.cfg.rank(to), to, arrives)),
                            None => self.unvisited.push(to),
                        }
                    }
                    if is_parameter {
                        proc[block].exit.edges_mut()[index].args.push(value);
                    }
                }
            }
        }
    }

    fn mark_live(&mut self, reads: &[Mention]) {
        self.unvisited.extend(reads.iter().map(|read| read.block));
        while let Some(block) = self.unvisited.pop() {
            if !std::mem::replace(&mut self.facts(block).is_live_on_entry, true) {
                for &from in self.cfg.predecessors(block) {
                    if self.facts(from).written.is_none() {
                        self.unvisited.push(from);
                    }
                }
            }
        }
    }

    fn add_parameter(&self, variable: &Variable, block: BlockId, from: BlockId, proc: &mut Proc) -> ValueId {
        let inst = Inst::new(Op::Param, variable.ty, &[], proc[from].exit_span);
        let parameter = proc.add(Inst { variable: variable.is_named.then_some(self.local), ..inst });
        proc[block].params.push(parameter);
        parameter
    }
}
