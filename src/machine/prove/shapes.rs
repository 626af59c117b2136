//! Runs a machine's convention on many shapes of call, to learn what it needs and where it fails.

use std::sync::Arc;

use crate::ir::{Aggregate, Argument, CallShape, Field, Op, Type};
use crate::machine::{CallPlan, Content, Location, Machine, Signature, Types};
use crate::macros::script::Evaluator;
use crate::source::{Fault, Span};

/// What calls ask of the rest of a machine.
pub struct Calls {
    /// The `bits` that take floats to integer registers and back.
    pub conversions: Vec<Signature>,
    /// The types that go on the stack.
    pub stacked: Types,
    /// For each faulty line, from the shortest call that shows it.
    pub faults: Vec<Fault>,
}

impl Machine {
    pub fn try_convention(&self, evaluator: &mut Evaluator) -> Calls {
        let mut calls = Calls { conversions: Vec::new(), stacked: Types::NONE, faults: Vec::new() };
        for shape in self.shapes() {
            let planned = self.plan_call(&shape, evaluator).and_then(|plan| {
                calls.note_needs(&shape, &plan, self.types());
                self.lacks_target_register(&plan).map_or(Ok(()), Err)
            });
            let Err(fault) = planned else { continue };
            let is_last = fault.is_limit || self.convention.is_none();
            if self.convention.is_none() {
                calls.faults.push(fault);
            } else if calls.faults.iter().all(|known| known.span != fault.span) {
                calls.faults.push(fault.note(Span::default(), format!("this is for a call of {}", described(&shape))));
            }
            if is_last {
                break;
            }
        }
        calls
    }

    /// Each type as a result, and runs of one type or of two that outnumber all the registers; the shortest first.
    fn shapes(&self) -> Vec<CallShape> {
        let signs = |ty: Type| [true, false].map(|is_signed| Argument::scalar(ty, is_signed && !ty.is_float()));
        let mut kinds: Vec<Argument> = self.target.types().flat_map(signs).collect();
        kinds.dedup();
        kinds.push(Argument::pointer(self.target.word));
        let mut shapes = vec![CallShape::default()];
        shapes.extend(kinds.iter().map(|result| CallShape { result: Some(result.clone()), ..CallShape::default() }));
        let most = self.registers.usable().len() + 2;
        for count in (1..=most).filter(|count| *count <= 10 || *count == most) {
            for (first, second) in kinds.iter().flat_map(|first| kinds.iter().map(move |second| (first, second))) {
                if first != second && count < most {
                    continue;
                }
                let arguments: Vec<_> =
                    (0..count).map(|at| if at % 2 == 0 { first } else { second }).cloned().collect();
                // Past a `...` the language has widened what is narrow.
                let is_promoted = |each: &Argument| match each.ty {
                    Type::F32 => !self.target.has(Type::F64),
                    ty => ty >= Type::I32.min(self.target.word),
                };
                let variadic = arguments[1..].iter().all(is_promoted).then_some(Some(1));
                for fixed in [None].into_iter().chain(variadic) {
                    shapes.push(CallShape {
                        arguments: arguments.clone(),
                        fixed,
                        result: Some(second.clone()),
                        has_environment: false,
                    });
                }
            }
        }
        let last = shapes.last().filter(|_| self.claims().environment).cloned();
        shapes.extend(last.map(|shape| CallShape { has_environment: true, ..shape }));
        for aggregate in self.aggregates() {
            for (count, fixed) in [1, most].into_iter().flat_map(|count| [(count, None), (count, Some(1))]) {
                let (arguments, result) = (vec![aggregate.clone(); count], Some(aggregate.clone()));
                shapes.push(CallShape { arguments, fixed, result, has_environment: false });
            }
        }
        shapes
    }

    /// If the convention claims them: an opaque one, and structs of one type or of two, up to the large.
    fn aggregates(&self) -> Vec<Argument> {
        let align = |ty: Type| self.target.alignments[ty as usize].unwrap_or(1);
        let mut all = vec![Aggregate::new(12, 4, false, [])];
        for (first, second) in self.target.types().flat_map(|first| self.target.types().map(move |ty| (first, ty))) {
            for count in if first == second { &[1, 2, 3, 4, 5, 100][..] } else { &[2] } {
                let (step, align) = (u64::from(first.bytes().max(second.bytes())), align(first).max(align(second)));
                let fields = (0..*count).map(|n| Field {
                    offset: n * step,
                    ty: if n == 0 { first } else { second },
                    is_pointer: false,
                });
                all.push(Aggregate::new(count * step, align, false, fields));
            }
        }
        let claimed = all.into_iter().filter(|_| self.claims().aggregates);
        claimed.map(|aggregate| Argument::aggregate(self.target.word, Arc::new(aggregate))).collect()
    }

    fn lacks_target_register(&self, plan: &CallPlan) -> Option<Fault> {
        let span = self.convention.as_ref()?.span;
        self.target_registers(plan).is_empty().then(|| {
            Fault::new(span, "the arguments leave no register for the address of an indirect call")
                .hint("pass one more argument on the stack")
        })
    }
}

impl Calls {
    fn note_needs(&mut self, shape: &CallShape, plan: &CallPlan, held: Types) {
        let values = Vec::from_iter(shape.values());
        for piece in plan.arguments.iter().chain(&plan.results) {
            if matches!(piece.location, Location::Stack(_)) {
                self.stacked = self.stacked.with(Types::only(piece.ty));
            }
            let Some(value) = values.get(piece.of).filter(|_| piece.content == Content::Scalar) else { continue };
            let ty = piece.ty;
            let there = Signature { op: Op::Bits, ty, from: value.ty };
            if ty.is_float() != value.ty.is_float() && there.is_within(held) && !self.conversions.contains(&there) {
                self.conversions.extend([there, Signature { ty: value.ty, from: ty, ..there }]);
            }
        }
    }
}

/// As an `extern` line would have it.
fn described(shape: &CallShape) -> String {
    let name = |each: &Argument| match each.is_signed || each.ty.is_float() {
        _ if each.aggregate.is_some() => each.aggregate.iter().map(|own| described_aggregate(own)).collect(),
        _ if each.is_pointer => "ptr".to_owned(),
        true => each.ty.name().to_owned(),
        false => format!("u{}", each.ty.bits()),
    };
    let mut names: Vec<String> = shape.arguments.iter().map(name).collect();
    shape.fixed.inspect(|fixed| names.insert(*fixed, "...".into()));
    let result = shape.result.as_ref().map_or_else(String::new, |result| format!(" {}", name(result)));
    format!("`f({}){result}`", names.join(", "))
}

fn described_aggregate(aggregate: &Aggregate) -> String {
    match &aggregate.fields[..] {
        [] => format!("{{{} bytes}}", aggregate.size),
        fields => format!("{{{}}}", Vec::from_iter(fields.iter().map(|field| field.ty.name())).join(", ")),
    }
}
