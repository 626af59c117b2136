//! The frame of a pass that puts several instructions in the place of one, and leaves the edges alone.

use cranelift_entity::SecondaryMap;
use cranelift_entity::packed_option::PackedOption;

use super::{BlockId, Cfg, Inst, Op, Proc, Type, ValueId};
use crate::source::{Outcome, Span};

/// What a pass is shown next. Its operands have been replaced already.
#[derive(Clone, Copy)]
pub enum Step {
    /// The start of a block.
    Params(BlockId),
    /// It goes unless the pass keeps it.
    Inst(ValueId),
    Exit(BlockId),
}

/// The end of the block that is being written again.
pub struct Cursor<'a> {
    pub proc: &'a mut Proc,
    /// The statement that new instructions belong to.
    pub span: Span,
    written: Vec<ValueId>,
    replacements: SecondaryMap<ValueId, PackedOption<ValueId>>,
}

/// Shows `pass` every block, each after those that dominate it.
#[inline]
pub fn rewrite(proc: &mut Proc, cfg: &Cfg, mut pass: impl FnMut(&mut Cursor, Step) -> Outcome<()>) -> Outcome<()> {
    let mut cursor = Cursor { span: proc.span, proc, written: Vec::new(), replacements: SecondaryMap::new() };
    for &block in &cfg.order {
        pass(&mut cursor, Step::Params(block))?;
        let mut insts = std::mem::take(&mut cursor.proc[block].insts);
        for value in insts.drain(..) {
            cursor.span = cursor.proc[value].span;
            if !cursor.replacements.is_empty() {
                for operand in cursor.proc.operands_mut(value) {
                    *operand = cursor.replacements[*operand].expand().unwrap_or(*operand);
                }
            }
            pass(&mut cursor, Step::Inst(value))?;
        }
        cursor.span = cursor.proc[block].exit_span;
        cursor.proc[block].exit.map_operands(|operand| cursor.replacements[operand].expand().unwrap_or(operand));
        pass(&mut cursor, Step::Exit(block))?;
        cursor.proc[block].insts = std::mem::replace(&mut cursor.written, insts);
    }
    Ok(())
}

impl Cursor<'_> {
    /// Appends an instruction that no block lists.
    #[inline]
    pub fn keep(&mut self, value: ValueId) -> ValueId {
        self.written.push(value);
        value
    }

    /// Appends a new instruction, unless it is a constant.
    pub fn make(&mut self, op: Op, ty: Type, operands: &[ValueId]) -> ValueId {
        let inst = Inst::new(op, ty, operands, self.span);
        self.proc.folded(&inst).unwrap_or_else(|| {
            let value = self.proc.add(inst);
            self.keep(value)
        })
    }

    /// The address so many bytes further on.
    pub fn offset(&mut self, address: ValueId, bytes: u64) -> ValueId {
        self.proc.offset(address, bytes, self.span).map_or(address, |sum| self.keep(sum))
    }

    /// From here on, operands that were `value` are `with`, which may itself use `value`.
    pub fn replace(&mut self, value: ValueId, with: ValueId) {
        if with != value {
            self.replacements[value] = with.into();
            if self.proc[with].variable.is_none() {
                self.proc[with].variable = self.proc[value].variable;
            }
        }
    }
}
