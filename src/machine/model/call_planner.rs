//! Runs a machine's calling convention, to learn where the arguments and the result of a call go.

use std::sync::Arc;

use super::arguments::{describe, layout_of, words_of};
use super::{CallPlan, Content, Location, Machine, Piece, RegisterId, RegisterSet, Stacked};
use crate::ir::{Aggregate, Argument, CallShape, Field, Type};
use crate::macros::script::records::USED;
use crate::macros::script::{Activation, Evaluator, Host, Passing, Slot, Text, Value, run};
use crate::source::{Fault, Outcome, Span, limits};

/// Where `used` stands among the convention's variables.
const USED_SLOT: Slot = 3;
/// More words of one aggregate on the stack are copied there as a block.
const MOST_STACKED_PIECES: u64 = 4;

struct CallPlanner<'m, 'e, 'p> {
    machine: &'m Machine,
    evaluator: &'e mut Evaluator<'p>,
    shape: &'m CallShape,
    /// The arguments, then the result.
    values: Vec<Passed>,
    taken: RegisterSet,
    plan: CallPlan,
}

/// An argument or a result, as far as it has been dealt with.
struct Passed {
    /// As wide as it has been extended.
    argument: Argument,
    /// If it can be passed in pieces.
    layout: Option<Arc<Aggregate>>,
    /// No register holds it whole.
    needs_pieces: bool,
    is_by_reference: bool,
    /// The scalar or the address has its place.
    is_placed: bool,
    /// A bit for each byte of an aggregate that has one.
    placed_bytes: u64,
}

impl Machine {
    pub fn plan_call(&self, shape: &CallShape, evaluator: &mut Evaluator) -> Outcome<CallPlan> {
        let convention = self.convention.as_ref().ok_or_else(|| {
            Fault::new(self.span, "the machine has no `convention`")
                .hint("add one, with `pass arg in REGISTER` and `pass result in REGISTER`")
        })?;
        if shape.has_environment && !convention.claims.environment {
            return Err(Fault::new(convention.span, "this convention has no place for an `env` argument")
                .hint("begin it `convention with environment`, and add `pass environment in REGISTER`"));
        }
        if shape.values().any(|value| self.is_unclaimed(value)) {
            return self.plan_plainly(shape, evaluator);
        }
        let (base, count, first) = (evaluator.stack.len(), shape.arguments.len(), usize::from(shape.has_environment));
        // The environment has the last index, so that those of `args` are as they would be without it.
        let describe = |index: usize, argument| {
            let is_variadic = shape.fixed.is_some_and(|fixed| (fixed..count).contains(&(index + first)));
            describe(index, argument, is_variadic, &self.target)
        };
        evaluator.state.start_statement();
        evaluator.stack.extend([
            Value::list(shape.arguments[first..].iter().enumerate().map(|(index, argument)| describe(index, argument))),
            shape.result.as_ref().map_or(Value::Null, |result| describe(count - first, result)),
            shape.fixed.is_some().into(),
            Value::Null,
            shape.arguments[..first].first().map_or(Value::Null, |environment| describe(count, environment)),
        ]);
        evaluator.stack.resize(base + convention.slots, Value::Null);
        let passed = |argument: &Argument| Passed {
            argument: Argument { ty: self.target.limbs(argument.ty).0, ..argument.clone() },
            layout: layout_of(argument, &self.target),
            needs_pieces: argument.aggregate.is_some() || self.target.limbs(argument.ty).1 > 1,
            is_by_reference: false,
            is_placed: false,
            placed_bytes: 0,
        };
        let (values, taken, plan) = (shape.values().map(passed).collect(), RegisterSet::default(), CallPlan::default());
        let mut planner = CallPlanner { machine: self, evaluator, shape, values, taken, plan };
        planner.count_used(base);
        let outcome =
            run(&mut planner, &convention.body, Activation { base, here: Span::default() }, &mut Text::default());
        planner.evaluator.stack.truncate(base);
        outcome.and_then(|()| planner.finish()).map_err(|fault| fault.or_at(convention.span))
    }
}

/// A bit for each of these bytes that is among the first 64.
fn byte_set(offset: u64, size: u64) -> u64 {
    let below = |end: u64| if end < 64 { (1 << end) - 1 } else { u64::MAX };
    below(offset + size) & !below(offset)
}

fn refusal<T>(message: impl Into<String>) -> Outcome<T> {
    Err(Fault::unplaced(message.into()))
}

impl CallPlanner<'_, '_, '_> {
    /// `used` counts the argument registers of each class that are taken, and the bytes on the stack.
    fn count_used(&mut self, base: usize) {
        let classes = self.machine.registers.classes.iter();
        let counts = classes.map(|class| (class.name.clone(), self.taken.and(class.usable).len().into()));
        self.evaluator.stack[base + USED_SLOT] =
            USED.value_with_classes([("stack", (self.plan.stack_bytes as usize).into())], counts);
    }

    fn is_result(&self, of: usize) -> bool {
        of == self.shape.arguments.len()
    }

    fn name(&self, of: usize) -> String {
        match of.checked_sub(self.shape.has_environment.into()) {
            _ if self.is_result(of) => "the result".into(),
            Some(index) => format!("argument {index}"),
            None => "the environment".into(),
        }
    }

    /// Which of `values` a record stands for, or is a piece of.
    fn value_of(&self, record: &Value) -> Option<usize> {
        let index = usize::try_from(record.get(&Value::string("index"))?.as_int()?).ok()?;
        let of = match self.shape.has_environment {
            true if index == self.shape.arguments.len() => 0,
            has_environment => index.saturating_add(has_environment.into()),
        };
        (of < self.values.len()).then_some(of)
    }

    fn find_register(&self, name: &Value) -> Outcome<RegisterId> {
        if name.as_str().is_none() {
            return refusal(format!("expected the name of a register, found {}", name.describe()));
        }
        self.machine.registers.find_usable(&name.text(), Span::default())
    }

    fn take_register(&mut self, name: &Value, is_argument: bool) -> Outcome<Location> {
        let register = self.find_register(name)?;
        if is_argument && self.taken.contains(register) {
            return refusal(format!("another argument is in `{}` already", name.text()));
        }
        if !is_argument && self.plan.results.iter().any(|piece| piece.location == Location::Register(register)) {
            return refusal(format!("another piece of the result is in `{}` already", name.text()));
        }
        self.taken = self.taken.with(is_argument.then_some(register).into_iter().collect());
        Ok(Location::Register(register))
    }

    fn take_stack(&mut self, size: u64, align: u64) -> Outcome<u32> {
        let align = self.machine.stack_align.map_or(align, |most| align.min(most.into()));
        let offset = u64::from(self.plan.stack_bytes).next_multiple_of(align);
        if offset.saturating_add(size) > limits::FRAME_BYTES {
            return Err(Fault::limit(Span::default(), "the arguments of a call", limits::FRAME_BYTES, "bytes"));
        }
        self.plan.stack_bytes = (offset + size) as u32;
        Ok(offset as u32)
    }

    /// Gives a piece the register, or with none, the next place on the stack.
    fn place(
        &mut self,
        of: usize,
        content: Content,
        ty: Type,
        register: Option<&Value>,
        is_argument: bool,
    ) -> Outcome<()> {
        let location = match register {
            Some(name) => self.take_register(name, is_argument)?,
            None if !is_argument => return refusal("a result goes in a register"),
            None => {
                let (least, align) =
                    (self.machine.stack_slot, self.machine.target.alignments[ty as usize].unwrap_or(1));
                Location::Stack(self.take_stack(ty.bytes().max(least).into(), align.max(least.into()))?)
            }
        };
        let pieces = if is_argument { &mut self.plan.arguments } else { &mut self.plan.results };
        pieces.push(Piece {
            of,
            content,
            location,
            ty,
            is_signed: false,
            is_extra: matches!(content, Content::Number(_)),
        });
        Ok(())
    }

    fn claim_bytes(&mut self, of: usize, offset: u64, size: u64) -> Outcome<()> {
        let (value, bytes) = (&mut self.values[of], byte_set(offset, size));
        if value.is_by_reference || value.placed_bytes & bytes != 0 {
            return refusal("this value is passed twice");
        }
        value.placed_bytes |= bytes;
        Ok(())
    }

    fn pass_bytes(&mut self, of: usize, (offset, size): (u64, u64), ty: Type, register: Option<&Value>) -> Outcome<()> {
        self.claim_bytes(of, offset, size)?;
        self.place(of, Content::Bytes { offset, size }, ty, register, !self.is_result(of))
    }

    /// One of an aggregate's `fields` or `words`.
    fn pass_piece(&mut self, of: usize, piece: &Value, register: Option<&Value>) -> Outcome<()> {
        let (word, read) =
            (self.machine.target.word, |name| piece.get(&Value::string(name)).cloned().unwrap_or_default());
        let is_it = |offset: u64, size: u64| {
            [read("offset").as_int(), read("size").as_int()] == [Some(offset.into()), Some(size.into())]
        };
        let found = self.values[of].layout.as_ref().and_then(|aggregate| match read("word").is_true() {
            true => words_of(aggregate, word).find(|(offset, size)| is_it(*offset, *size)).map(|bytes| (bytes, word)),
            false => {
                let is_named = |field: &&Field| {
                    is_it(field.offset, field.ty.bytes().into()) && field.ty.is_float() == read("float").is_true()
                };
                aggregate.fields.iter().find(is_named).map(|field| ((field.offset, field.ty.bytes().into()), field.ty))
            }
        });
        let Some((bytes, ty)) = found else { return refusal(format!("this is no piece of {}", self.name(of))) };
        match self.machine.target.limbs(ty) {
            (limb, _) if limb.bits() == ty.bits() => self.pass_bytes(of, bytes, limb, register),
            _ => refusal(format!("no register holds this piece of {}; pass its `words`", self.name(of))),
        }
    }

    /// Word by word in the registers, and what is left on the stack.
    fn pass_aggregate(&mut self, of: usize, aggregate: &Aggregate, registers: &[Value]) -> Outcome<()> {
        let (word, mut offset) = (self.machine.target.word, 0);
        for (bytes, register) in words_of(aggregate, word).zip(registers) {
            self.pass_bytes(of, bytes, word, Some(register))?;
            offset += bytes.1;
        }
        let (rest, step) = (aggregate.size - offset, u64::from(word.bytes()));
        if rest > 0 && self.is_result(of) {
            return refusal("a result goes in registers, or by reference");
        }
        self.values[of].is_placed = true;
        if rest == 0 {
            return Ok(());
        }
        self.claim_bytes(of, offset, rest)?;
        let least = step.max(self.machine.stack_slot.into());
        let at = self
            .take_stack(rest.next_multiple_of(least), if offset == 0 { aggregate.align.max(least) } else { least })?;
        if rest > MOST_STACKED_PIECES * step {
            self.plan.stacked.push(Stacked { of, offset, at });
            return Ok(());
        }
        self.plan.arguments.extend((0..rest).step_by(step as usize).map(|done| Piece {
            of,
            content: Content::Bytes { offset: offset + done, size: step.min(rest - done) },
            location: Location::Stack(at + done as u32),
            ty: word,
            is_signed: false,
            is_extra: false,
        }));
        Ok(())
    }

    /// `place` is a register, a list of them, or `None` for the stack.
    fn pass_value(&mut self, of: usize, place: Option<&Value>) -> Outcome<()> {
        let (value, is_argument) = (&self.values[of], !self.is_result(of));
        let is_cut = value.needs_pieces || place.is_some_and(|place| place.as_list().is_some());
        if let Some(aggregate) = value.layout.clone().filter(|_| is_cut && !value.is_by_reference) {
            let registers = place.map_or(&[][..], |place| place.as_list().unwrap_or(std::slice::from_ref(place)));
            return self.pass_aggregate(of, &aggregate, registers);
        }
        let place = place.map(|place| place.as_list().and_then(<[Value]>::first).unwrap_or(place));
        let content = if value.is_by_reference { Content::Address } else { Content::Scalar };
        if value.is_by_reference && !is_argument {
            return self.place(of, content, self.machine.target.word, place, false);
        }
        if std::mem::replace(&mut self.values[of].is_placed, true) || self.values[of].placed_bytes != 0 {
            return refusal("this value is passed twice");
        }
        self.place(of, content, self.values[of].argument.ty, place, is_argument)
    }

    /// With no `place`, a later statement gives the address one.
    fn pass_by_reference(&mut self, of: usize, place: Option<Option<&Value>>) -> Outcome<()> {
        let is_result = self.is_result(of);
        let value = &mut self.values[of];
        if value.argument.aggregate.is_none() && !(is_result && value.needs_pieces) {
            return refusal("only an aggregate, or a result that no register holds, is passed by reference");
        }
        if std::mem::replace(&mut value.is_by_reference, true) || value.placed_bytes != 0 {
            return refusal("this value is passed twice");
        }
        value.is_placed = place.is_some();
        match place {
            Some(place) => self.place(of, Content::Address, self.machine.target.word, place, true),
            None if self.is_result(of) => {
                refusal("say where the address goes: `by reference in REGISTER` or `by reference on stack`")
            }
            None => Ok(()),
        }
    }

    fn extend(&mut self, of: usize, bits: &Value, is_signed: bool) -> Outcome<()> {
        let wide = bits.as_int().and_then(|bits| Type::integer(bits.try_into().ok()?));
        let Some(wide) = wide.filter(|ty| self.machine.target.holds(*ty)) else {
            return refusal(format!("the machine has no integer of {} bits", bits.describe()));
        };
        let is_integer = self.shape.values().nth(of).is_some_and(|own| own.aggregate.is_none() && !own.ty.is_float());
        let argument = &mut self.values[of].argument;
        if is_integer && wide > argument.ty {
            let is_stacked = |piece: &Piece| piece.of == of && !piece.is_extra && piece.location.register().is_none();
            if wide.bytes() > self.machine.stack_slot && self.plan.arguments.iter().any(is_stacked) {
                return refusal("extend an argument before it is passed on the stack");
            }
            (argument.ty, argument.is_signed) = (wide, argument.is_signed || is_signed);
        }
        Ok(())
    }

    /// A number of bytes on the stack, or a register.
    fn skip(&mut self, what: &Value) -> Outcome<()> {
        match what.as_int().map(u64::try_from) {
            Some(Ok(bytes)) => self.take_stack(bytes, 1).map(drop),
            _ => self.find_register(what).map(|register| self.taken.insert(register)),
        }
    }

    fn obey(&mut self, how: Passing, what: Value, detail: &Value) -> Outcome<()> {
        let is_piece = what.get(&Value::string("offset")).is_some();
        match (how, self.value_of(&what), what.as_int()) {
            (Passing::Note, ..) => self.plan.note = what,
            (Passing::Skip, ..) => self.skip(&what)?,
            (Passing::InRegister, None, Some(number)) => {
                self.place(0, Content::Number(number as i64), self.machine.target.word, Some(detail), true)?
            }
            (_, None, _) => return refusal(format!("expected one of `args`, or `result`, found {}", what.describe())),
            (Passing::InRegister, Some(of), _) if is_piece => self.pass_piece(of, &what, Some(detail))?,
            (Passing::OnStack, Some(of), _) if is_piece => self.pass_piece(of, &what, None)?,
            _ if is_piece => return refusal("a piece can only be passed in a register or on the stack"),
            (Passing::InRegister, Some(of), _) => self.pass_value(of, Some(detail))?,
            (Passing::OnStack, Some(of), _) => self.pass_value(of, None)?,
            (Passing::ByReference, Some(of), _) => self.pass_by_reference(of, None)?,
            (Passing::ReferenceInRegister, Some(of), _) => self.pass_by_reference(of, Some(Some(detail)))?,
            (Passing::ReferenceOnStack, Some(of), _) => self.pass_by_reference(of, Some(None))?,
            (Passing::Extend | Passing::SignExtend, Some(of), _) => {
                self.extend(of, detail, how == Passing::SignExtend)?
            }
            (Passing::AlsoInRegister, Some(of), _) => {
                if self.is_result(of) || self.values[of].needs_pieces {
                    return refusal("only a scalar argument can have a second place");
                }
                self.place(of, Content::Scalar, self.values[of].argument.ty, Some(detail), true)?;
                self.plan.arguments.last_mut().into_iter().for_each(|piece| piece.is_extra = true);
            }
        }
        Ok(())
    }

    fn check_is_passed(&self, of: usize) -> Outcome<()> {
        let Passed { argument, layout, is_by_reference, is_placed, placed_bytes, .. } = &self.values[of];
        let ty = self.shape.values().nth(of).map_or(argument.ty, |own| own.ty);
        let what = match &argument.aggregate {
            _ if *is_placed => return Ok(()),
            Some(_) if *is_by_reference => "an address".into(),
            Some(aggregate) => {
                let fields = aggregate.fields.iter().map(|field| byte_set(field.offset, field.ty.bytes().into()));
                let needed = fields.reduce(|all, field| all | field).unwrap_or(byte_set(0, aggregate.size));
                if needed & !placed_bytes == 0 && aggregate.size <= Aggregate::LARGEST_DESCRIBED {
                    return Ok(());
                }
                format!("an aggregate of {} bytes, or not all of it", aggregate.size)
            }
            None if layout.is_some() && *placed_bytes == byte_set(0, ty.bytes().into()) => return Ok(()),
            None => format!("an {}", ty.name()),
        };
        refusal(format!("the convention does not pass {}, {what}", self.name(of)))
    }

    /// Settles the type that the piece travels as, now that its width and its register are known.
    fn settle(&self, piece: &mut Piece) -> Outcome<()> {
        if piece.content == Content::Scalar {
            (piece.ty, piece.is_signed) = (self.values[piece.of].argument.ty, self.values[piece.of].argument.is_signed);
        }
        let (registers, Location::Register(register)) = (&self.machine.registers, piece.location) else {
            return Ok(());
        };
        let as_float = match piece.content {
            Content::Bytes { size: 4, .. } => Some(Type::F32),
            Content::Bytes { size: 8, .. } => Some(Type::F64),
            _ => None,
        };
        let mut choices = [Some(piece.ty), Type::integer(piece.ty.bits()), as_float].into_iter().flatten();
        let Some(ty) = choices.find(|ty| registers.class(register).types.contains(ty)) else {
            let what = if let Content::Number(_) = piece.content {
                "an integer".into()
            } else {
                format!("{}, an {}", self.name(piece.of), piece.ty.name())
            };
            return refusal(format!("`{}` cannot hold {what}", registers.full_name(register)));
        };
        piece.ty = ty;
        Ok(())
    }

    fn finish(mut self) -> Outcome<CallPlan> {
        (0..self.values.len()).try_for_each(|of| self.check_is_passed(of))?;
        let mut plan = std::mem::take(&mut self.plan);
        plan.arguments.iter_mut().chain(&mut plan.results).try_for_each(|piece| self.settle(piece))?;
        plan.arguments.sort_by_key(|piece| (piece.is_extra, piece.of));
        let plain = |piece: &Piece| Argument::scalar(piece.ty, false);
        let result = plan.results.first().filter(|piece| piece.content == Content::Scalar).map(plain);
        let shape = CallShape { arguments: plan.arguments.iter().map(plain).collect(), result, ..CallShape::default() };
        Ok(CallPlan { shape: Arc::new(shape), ..plan })
    }
}

impl<'p> Host<'p> for CallPlanner<'_, '_, 'p> {
    fn evaluator(&mut self) -> &mut Evaluator<'p> {
        self.evaluator
    }

    fn pass(&mut self, how: Passing, what: Value, detail: Value, frame: Activation) -> Outcome<()> {
        self.obey(how, what, &detail).map(|()| self.count_used(frame.base))
    }
}
