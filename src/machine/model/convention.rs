//! Runs a machine's calling convention, to learn where the arguments and the result of a call go.

use std::sync::Arc;

use super::{Machine, RegisterId, RegisterSet};
use crate::ir::{Argument, CallShape, Type};
use crate::macros::library::{Block, CodeRole, FieldCheck, Possible, Scope, Words, statements};
use crate::macros::script::records::{self, Holds};
use crate::macros::script::{Activation, Evaluator, Host, Passing, Slot, Statement, Text, Value, run};
use crate::source::{Fault, Outcome, Span};

#[derive(Debug)]
pub struct Convention {
    body: Vec<Statement>,
    slots: usize,
    pub span: Span,
}

const VARIABLES: [(&str, Holds); 4] = [
    ("args", Holds::Many(&Holds::Record(&records::ARGUMENT))),
    ("result", Holds::Record(&records::ARGUMENT)),
    ("variadic", Holds::Plain),
    ("used", Holds::Record(&records::USED)),
];
const USED: Slot = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Location {
    Register(RegisterId),
    /// Bytes from the first argument on the stack.
    Stack(u32),
}

#[derive(Clone, Copy, Debug)]
pub struct Placement {
    pub location: Location,
    /// The type that the value travels as.
    pub ty: Type,
    /// How a narrower integer is made that wide.
    pub is_signed: bool,
}

#[derive(Debug, Default)]
pub struct CallPlan {
    pub arguments: Vec<Placement>,
    pub result: Option<Placement>,
    /// Numbers that a caller passes besides.
    pub extras: Vec<(i64, RegisterId)>,
    pub stack_bytes: u32,
    /// The values as they travel, with the extras after the arguments.
    pub shape: Arc<CallShape>,
}

impl CallPlan {
    /// Where each of a call's operands after its target goes.
    pub fn locations(&self) -> impl Iterator<Item = Location> {
        let extras = self.extras.iter().map(|extra| Location::Register(extra.1));
        self.arguments.iter().map(|placement| placement.location).chain(extras)
    }
}

impl Convention {
    pub fn read(block: &Block, scope: &Scope) -> Outcome<Convention> {
        Words::after_keyword(block.line()).finish()?;
        let mut scope = scope.clone();
        scope.role = CodeRole::Convention;
        for (name, _) in VARIABLES {
            scope.declare(name);
        }
        Ok(Convention { body: statements(&block.body, &mut scope)?, slots: scope.slots, span: block.span() })
    }

    pub fn check_fields(&self, check: &mut FieldCheck) {
        let mut variables = VARIABLES.iter().map(|variable| Possible::of(variable.1)).enumerate().collect();
        check.settle(|check| check.statements(&self.body, &mut variables));
    }
}

struct CallPlanner<'m, 'e, 'p> {
    machine: &'m Machine,
    evaluator: &'e mut Evaluator<'p>,
    /// The arguments, then the result.
    values: Vec<(Argument, Option<Location>)>,
    argument_count: usize,
    taken: RegisterSet,
    plan: CallPlan,
}

impl Machine {
    pub fn plan_call(&self, shape: &CallShape, evaluator: &mut Evaluator) -> Outcome<CallPlan> {
        let convention = self.convention.as_ref().ok_or_else(|| {
            Fault::new(self.span, "the machine has no `convention`")
                .hint("add one, with `pass arg in REGISTER` and `pass result in REGISTER`")
        })?;
        let describe = |index: usize, argument: &Argument| {
            records::ARGUMENT.value([
                ("index", index.into()),
                ("float", argument.ty.is_float().into()),
                ("bits", (argument.ty.bits() as usize).into()),
                ("pointer", argument.is_pointer.into()),
                ("signed", argument.is_signed.into()),
                ("variadic", shape.fixed.is_some_and(|fixed| (fixed..shape.arguments.len()).contains(&index)).into()),
            ])
        };
        let (base, argument_count) = (evaluator.stack.len(), shape.arguments.len());
        evaluator.state.start_statement();
        evaluator
            .stack
            .push(Value::list(shape.arguments.iter().enumerate().map(|(index, argument)| describe(index, argument))));
        evaluator.stack.push(shape.result.as_ref().map_or(Value::Null, |result| describe(argument_count, result)));
        evaluator.stack.push(shape.fixed.is_some().into());
        evaluator.stack.resize(base + convention.slots, Value::Null);
        let values = shape.arguments.iter().chain(&shape.result).map(|value| (value.clone(), None)).collect();
        let mut planner = CallPlanner {
            machine: self,
            evaluator,
            values,
            argument_count,
            taken: RegisterSet::default(),
            plan: CallPlan::default(),
        };
        planner.count_used(base);
        let outcome =
            run(&mut planner, &convention.body, Activation { base, here: Span::default() }, &mut Text::default());
        planner.evaluator.stack.truncate(base);
        outcome.and_then(|()| planner.finish()).map_err(|fault| fault.or_at(convention.span))
    }
}

impl CallPlanner<'_, '_, '_> {
    /// `used` counts the argument registers of each class that are taken, and the bytes on the stack.
    fn count_used(&mut self, base: usize) {
        let classes = self.machine.registers.classes.iter();
        let counts = classes
            .map(|class| (class.name.clone(), (self.taken.len() - self.taken.without(class.usable).len()).into()));
        self.evaluator.stack[base + USED] =
            records::USED.value_with_classes([("stack", (self.plan.stack_bytes as usize).into())], counts);
    }

    fn register(&mut self, name: &Value, is_argument: bool) -> Outcome<RegisterId> {
        if name.as_str().is_none() {
            return Err(Fault::unplaced(format!("expected the name of a register, found {}", name.describe())));
        }
        let register = self.machine.registers.find_usable(&name.text(), Span::default())?;
        if is_argument && self.taken.contains(register) {
            return Err(Fault::unplaced(format!("another argument is in `{}` already", name.text())));
        }
        if is_argument {
            self.taken.insert(register);
        }
        Ok(register)
    }

    fn finish(mut self) -> Outcome<CallPlan> {
        let registers = &self.machine.registers;
        for (index, &(Argument { mut ty, is_signed, .. }, location)) in self.values.iter().enumerate() {
            let name = || if index < self.argument_count { format!("argument {index}") } else { "the result".into() };
            let location = location
                .ok_or_else(|| Fault::unplaced(format!("the convention does not pass {}, an {}", name(), ty.name())))?;
            if let Location::Register(register) = location {
                let holds = |ty: &Type| registers.class(register).types.contains(ty);
                let refusal = || {
                    Fault::unplaced(format!(
                        "`{}` cannot hold {}, an {}",
                        registers.full_name(register),
                        name(),
                        ty.name()
                    ))
                };
                ty = Some(ty).filter(holds).or(Type::integer(ty.bits()).filter(holds)).ok_or_else(refusal)?;
            }
            let placement = Placement { location, ty, is_signed };
            if index < self.argument_count {
                self.plan.arguments.push(placement)
            } else {
                self.plan.result = Some(placement)
            }
        }
        let plain = |ty| Argument::scalar(ty, false);
        let extras = self.plan.extras.iter().map(|_| self.machine.target.word);
        let arguments = self.plan.arguments.iter().map(|placement| placement.ty).chain(extras).map(plain).collect();
        let shape =
            CallShape { arguments, result: self.plan.result.map(|result| plain(result.ty)), ..CallShape::default() };
        Ok(CallPlan { shape: Arc::new(shape), ..self.plan })
    }
}

impl<'p> Host<'p> for CallPlanner<'_, '_, 'p> {
    fn evaluator(&mut self) -> &mut Evaluator<'p> {
        self.evaluator
    }

    fn pass(&mut self, how: Passing, what: Value, detail: Value, frame: Activation) -> Outcome<()> {
        let index =
            what.get(&Value::string("index")).and_then(Value::as_int).and_then(|index| usize::try_from(index).ok());
        let Some(index) = index.filter(|index| *index < self.values.len()) else {
            let number = what.as_int().filter(|_| how == Passing::InRegister);
            let number = number.ok_or_else(|| {
                Fault::unplaced(format!("expected one of `args`, or `result`, found {}", what.describe()))
            })?;
            let register = self.register(&detail, true)?;
            if !self.machine.registers.class(register).types.contains(&self.machine.target.word) {
                return Err(Fault::unplaced(format!("`{}` cannot hold an integer", detail.text())));
            }
            self.plan.extras.push((number as i64, register));
            self.count_used(frame.base);
            return Ok(());
        };
        let (value, location) = self.values[index].clone();
        match how {
            Passing::Extend | Passing::SignExtend => {
                let wide = detail
                    .as_int()
                    .and_then(|bits| Type::integer(bits.try_into().ok()?))
                    .filter(|ty| self.machine.target.has(*ty));
                let wide = wide.ok_or_else(|| {
                    Fault::unplaced(format!("the machine has no integer of {} bits", detail.describe()))
                })?;
                if !value.ty.is_float() && wide > value.ty {
                    if matches!(location, Some(Location::Stack(_))) && wide.bytes() > self.machine.stack_slot {
                        return Err(Fault::unplaced("extend an argument before it is passed on the stack"));
                    }
                    self.values[index].0 =
                        Argument { ty: wide, is_signed: value.is_signed || how == Passing::SignExtend, ..value };
                }
                return Ok(());
            }
            _ if location.is_some() => return Err(Fault::unplaced("this value is passed twice")),
            Passing::InRegister => {
                self.values[index].1 = Some(Location::Register(self.register(&detail, index < self.argument_count)?))
            }
            Passing::OnStack if index == self.argument_count => {
                return Err(Fault::unplaced("a result goes in a register"));
            }
            Passing::OnStack => {
                let target = &self.machine.target;
                let align = (target.alignments[value.ty as usize].unwrap_or(1) as u32).max(self.machine.stack_slot);
                let offset = self.plan.stack_bytes.next_multiple_of(align);
                self.plan.stack_bytes = offset + value.ty.bytes().max(self.machine.stack_slot);
                self.values[index].1 = Some(Location::Stack(offset));
            }
        }
        self.count_used(frame.base);
        Ok(())
    }
}
