//! Lowers an expression, either for its value or as a branch.

use smallvec::SmallVec;

use super::builder::Builder;
use crate::front::check::typed::{Expr, ExprId, LabelId};
use crate::ir::{BlockId, Call, Edge, Exit, Inst, Op, Payload, Type, ValueId};
use crate::source::limits;

impl Builder<'_> {
    #[inline]
    pub fn value(&mut self, expr: ExprId) -> ValueId {
        match self.body[expr] {
            Expr::Number(ty, bits) => self.proc.number(ty, bits),
            Expr::Symbol(symbol) => self.proc.constant(self.word, Payload::Symbol(symbol)),
            Expr::Local(local) => self.read(local),
            _ => limits::with_stack(|| self.compute(expr)),
        }
    }

    fn compute(&mut self, expr: ExprId) -> ValueId {
        match self.body[expr] {
            Expr::Number(..) | Expr::Symbol(_) | Expr::Local(_) => self.value(expr),
            Expr::Slot(slot) => self.proc.constant(self.word, Payload::Slot(slot)),
            Expr::Load { ty, address, is_volatile } => {
                let address = self.value(address);
                self.push(Inst::new(Op::Load, ty, &[address], self.span).with_volatility(is_volatile))
            }
            Expr::Unary(op, ty, operand) => {
                let operand = self.value(operand);
                self.apply(op, ty, &[operand])
            }
            Expr::Binary(..) => self.chain(expr),
            Expr::ShortCircuit { .. } => {
                self.choose(expr, self.word, |this, arm| this.proc.number(this.word, [1, 0][arm]))
            }
            Expr::Choice { ty, test, arms } => self.choose(test, ty, |this, arm| this.value(arms[arm])),
            Expr::Copy { to, from, bytes, unit } => {
                let operands = [self.value(to), self.value(from), self.proc.number(self.word, bytes.into())];
                self.push(Inst::new(Op::CopyMemory, unit, &operands, self.span));
                operands[0]
            }
            Expr::Effect(op, ty, operand) => {
                let operand = self.value(operand);
                self.push(Inst::new(op, ty, &[operand], self.span))
            }
            Expr::Call(index) => {
                let (body, call) = (self.body, &self.body.calls[index as usize]);
                let operands =
                    body.operands[call.operands.clone()].iter().map(|operand| self.value(*operand)).collect();
                let call = self
                    .proc
                    .add_call(Call { is_tail: call.is_tail, ..Call::new(operands, call.shape.clone()) }, self.span);
                self.append(call)
            }
        }
    }

    /// A chain of operators leans left, and may be too long to recurse on.
    fn chain(&mut self, mut first: ExprId) -> ValueId {
        let mut pending = SmallVec::<[_; 4]>::new();
        while let Expr::Binary(op, ty, left, right) = self.body[first] {
            pending.push((op, ty, right));
            first = left;
        }
        let mut left = self.value(first);
        for &(op, ty, right) in pending.iter().rev() {
            let right = self.value(right);
            left = self.apply(op, ty, &[left, right]);
        }
        left
    }

    #[inline]
    fn apply(&mut self, op: Op, ty: Type, operands: &[ValueId]) -> ValueId {
        let inst = Inst::new(op, ty, operands, self.span);
        self.proc.folded(&inst).unwrap_or_else(|| self.push(inst))
    }

    /// What `arm` gives for 0 if the test holds, and else for 1, by way of branches.
    fn choose(&mut self, test: ExprId, ty: Type, arm: impl Fn(&mut Self, usize) -> ValueId) -> ValueId {
        let (result, [yes, no, after]) = (self.variables.add(ty, None.into()), [(); 3].map(|()| self.add_label()));
        self.branch(test, [yes, no]);
        for (number, label) in [yes, no].into_iter().enumerate() {
            self.place(label);
            if self.is_reachable {
                let value = arm(self, number);
                self.write(result, value);
                self.jump(after);
            }
        }
        self.place(after);
        self.read(result)
    }

    /// Ends the block, going to the first label if the test is not zero and to the second if it is.
    pub fn branch(&mut self, mut test: ExprId, [mut yes, mut no]: [LabelId; 2]) {
        let mut pending = SmallVec::<[_; 4]>::new();
        loop {
            match self.body[test] {
                Expr::ShortCircuit { stops_at, left, right } => {
                    let undecided = self.add_label();
                    pending.push((undecided, right, [yes, no]));
                    *(if stops_at { &mut no } else { &mut yes }) = undecided;
                    test = left;
                }
                Expr::Binary(op @ (Op::Eq | Op::Ne), _, left, right)
                    if matches!(self.body[right], Expr::Number(_, 0)) && self.is_test(left) =>
                {
                    (test, yes, no) = if op == Op::Eq { (left, no, yes) } else { (left, yes, no) };
                }
                _ => break,
            }
        }
        self.branch_on_value(test, [yes, no]);
        for &(undecided, right, labels) in pending.iter().rev() {
            self.place(undecided);
            if self.is_reachable {
                limits::with_stack(|| self.branch(right, labels));
            }
        }
    }

    fn is_test(&self, expr: ExprId) -> bool {
        match self.body[expr] {
            Expr::Binary(op, ..) => op.is_compare(),
            other => matches!(other, Expr::ShortCircuit { .. }),
        }
    }

    fn branch_on_value(&mut self, expr: ExprId, labels: [LabelId; 2]) {
        let mut test = self.value(expr);
        if !self.is_test(expr) {
            let zero = self.proc.number(self.proc[test].ty, 0);
            test = self.apply(Op::Ne, self.word, &[test, zero]);
        }
        match self.proc.as_integer(test) {
            Some(known) => self.jump(labels[usize::from(known == 0)]),
            None => self.leave(Exit::Branch { test, edges: labels.map(|label| Edge::to(BlockId(label))) }),
        }
    }
}
