//! Builds SSA form: turns reads and writes of variables into values and block parameters.
//!
//! While blocks are walked, a read whose write is out of sight gets a stand-in. Once all edges are known, each variable
//! is dealt with alone, in two steps:
//!
//! 1. From each read, walk back to the writes, and mark the blocks on whose entry the variable is live.
//! 2. Spread each write forward through just those blocks. Where the write's block dominates the block reached, the
//!    value arrives as it is. Where it does not, the block lies on its dominance frontier: it gains a parameter, and
//!    that is spread as one more write.
//!
//! This places parameters on the iterated dominance frontier, pruned by liveness, as Cytron, Ferrante, Rosen, Wegman
//! and Zadeck do ("Efficiently Computing Static Single Assignment Form and the Control Dependence Graph", 1991), but
//! builds no frontier sets. Writes spread in falling order of rank, so a write goes before any that dominates it. When
//! a value reaches a block that its own dominates, then, every nearer write has spread already, and would have given
//! the block a parameter if it could reach it. Each live edge is crossed once, so the work is in proportion to the
//! live ranges, whatever the shape of the loops.

use std::collections::BinaryHeap;

use cranelift_entity::packed_option::PackedOption;
use cranelift_entity::{PrimaryMap, SecondaryMap};

use super::{BlockId, Cfg, Dominators, Inst, Op, Proc, Replacements, Type, ValueId, VariableId};

#[derive(Default)]
pub struct Variables {
    all: PrimaryMap<VariableId, Variable>,
    /// Counts the places at which paths met, since nothing known before one holds after it.
    era: u32,
    /// Each block's last write of each variable.
    writes: Vec<Mention>,
    /// The reads that got a stand-in.
    reads: Vec<Mention>,
}

struct Variable {
    ty: Type,
    /// Among the proc's `variables`.
    name: PackedOption<VariableId>,
    /// Its value, with the era in which that was so.
    known: Option<(u32, ValueId)>,
    last_write: Option<usize>,
}

#[derive(Clone, Copy)]
struct Mention {
    id: VariableId,
    block: BlockId,
    value: ValueId,
}

impl Variables {
    /// A variable that is zero until it is written.
    pub fn add(&mut self, ty: Type, name: PackedOption<VariableId>) -> VariableId {
        self.all.push(Variable { ty, name, known: None, last_write: None })
    }

    /// To be called before each block but the entry, unless its only way in is from the block just walked.
    pub fn forget(&mut self) {
        self.era += 1;
    }

    #[inline]
    pub fn read(&mut self, id: VariableId, block: BlockId, proc: &mut Proc) -> ValueId {
        let variable = &mut self.all[id];
        let value = match variable.known {
            Some((era, value)) if era == self.era => return value,
            _ if self.era == 0 => proc.number(variable.ty, 0),
            _ => {
                let value = proc.add(Inst::new(Op::Param, variable.ty, &[], proc.span));
                self.reads.push(Mention { id, block, value });
                value
            }
        };
        variable.known = Some((self.era, value));
        value
    }

    #[inline]
    pub fn write(&mut self, id: VariableId, block: BlockId, value: ValueId, proc: &mut Proc) {
        let variable = &mut self.all[id];
        if !proc[value].op.is_constant() && proc[value].variable.is_none() {
            proc[value].variable = variable.name;
        }
        variable.known = Some((self.era, value));
        match variable.last_write.map(|index| &mut self.writes[index]) {
            Some(earlier) if earlier.block == block => earlier.value = value,
            _ => {
                variable.last_write = Some(self.writes.len());
                self.writes.push(Mention { id, block, value });
            }
        }
    }

    /// Adds the parameters and arguments, and says what each stand-in of a reachable block stands for.
    pub fn connect(mut self, proc: &mut Proc, cfg: &Cfg) -> Replacements {
        let mut stand_ins = Replacements::default();
        for mentions in [&mut self.reads, &mut self.writes] {
            mentions.retain(|mention| cfg.is_reachable(mention.block));
            mentions.sort_unstable_by_key(|mention| (mention.id, mention.block));
        }
        let facts = proc.by_block(Facts::default());
        let mut tracer =
            Tracer { dominators: Dominators::new(cfg), cfg, facts, id: VariableId::default(), unvisited: Vec::new() };
        for reads in self.reads.chunk_by(|a, b| a.id == b.id) {
            let id = reads[0].id;
            let start = self.writes.partition_point(|write| write.id < id);
            let writes = &self.writes[start..self.writes.partition_point(|write| write.id <= id)];
            let reaches = |write: &Mention, read: &Mention| {
                write.block != read.block && tracer.dominators.dominates(write.block, read.block)
            };
            if let [only] = writes
                && reads.iter().all(|read| reaches(only, read))
            {
                reads.iter().for_each(|read| stand_ins.set(read.value, only.value));
                continue;
            }
            tracer.id = id;
            tracer.trace(&self.all[id], reads, writes, proc);
            for read in reads {
                let value = tracer.facts(read.block).on_entry.expect("some write, or the entry, reaches every read");
                stand_ins.set(read.value, value);
            }
        }
        stand_ins
    }
}

/// Restores SSA form after values have gained further definitions, each given as the value and its new twin.
///
/// Every use of such a value comes to mean whichever definition ran last.
pub fn reconnect(proc: &mut Proc, twins: &[(ValueId, ValueId)]) {
    let (cfg, mut variables) = (Cfg::new(proc), Variables::default());
    let mut ids = proc.by_value(None);
    for &(value, twin) in twins {
        let id = *ids[value].get_or_insert_with(|| variables.add(proc[value].ty, proc[value].variable));
        ids[twin] = Some(id);
    }
    for &block in &cfg.order {
        variables.forget();
        let mut own = std::mem::take(&mut proc[block]);
        let read = |variables: &mut Variables, proc: &mut Proc, value: ValueId| {
            ids[value].map_or(value, |id| variables.read(id, block, proc))
        };
        for &value in own.params.iter().chain(&own.insts) {
            for index in 0..proc.operands(value).len() {
                let operand = proc.operands(value)[index];
                proc.operands_mut(value)[index] = read(&mut variables, proc, operand);
            }
            ids[value].into_iter().for_each(|id| variables.write(id, block, value, proc));
        }
        own.exit.map_operands(|operand| read(&mut variables, proc, operand));
        proc[block] = own;
    }
    variables.connect(proc, &cfg).apply(proc, &cfg);
}

/// What is known of one variable in one block.
#[derive(Clone, Copy, Default)]
struct Facts {
    about: Option<VariableId>,
    is_live_on_entry: bool,
    is_parameter: bool,
    on_entry: Option<ValueId>,
    written: Option<ValueId>,
}

struct Tracer<'a> {
    cfg: &'a Cfg,
    dominators: Dominators,
    facts: SecondaryMap<BlockId, Facts>,
    id: VariableId,
    unvisited: Vec<BlockId>,
}

impl Tracer<'_> {
    #[inline]
    fn facts(&mut self, block: BlockId) -> &mut Facts {
        let facts = &mut self.facts[block];
        if facts.about != Some(self.id) {
            *facts = Facts { about: Some(self.id), ..Facts::default() };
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
        let parameter = proc.add(Inst { variable: variable.name, ..inst });
        proc[block].params.push(parameter);
        parameter
    }
}
