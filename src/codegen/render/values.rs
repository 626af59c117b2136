//! Registers and symbols as a machine's templates see them.

use cranelift_entity::SecondaryMap;
use smol_str::SmolStr;

use super::repeats::Repeats;
use crate::ir::{SymbolId, Symbols, Type};
use crate::machine::{ClassId, Code, Machine, Part, RegisterId};
use crate::macros::script::records::{REGISTER, SYMBOL};
use crate::macros::script::{Evaluator, Value};
use crate::source::{Outcome, Span};

/// One for each thread, so that no two threads count references to the same value.
pub struct Values<'a> {
    pub machine: &'a Machine,
    pub symbols: &'a Symbols,
    pub(super) repeats: Repeats,
    registers: Vec<Value>,
    spelled: SecondaryMap<SymbolId, Value>,
}

impl<'a> Values<'a> {
    pub fn new(machine: &'a Machine, symbols: &'a Symbols) -> Values<'a> {
        let registers = vec![Value::Null; machine.registers.all.len() * Type::ALL.len()];
        Values { machine, symbols, repeats: Repeats::default(), registers, spelled: SecondaryMap::new() }
    }

    /// Prints as its name at this type. `.8` to `.64` are its other names.
    #[inline]
    pub fn register(&mut self, register: RegisterId, ty: Type) -> Value {
        let (known, registers) =
            (&mut self.registers[usize::from(register) * Type::ALL.len() + ty as usize], &self.machine.registers);
        if matches!(known, Value::Null) {
            let width = |ty: Type| REGISTER.field(itoa::Buffer::new().format(ty.bits())).map(|field| field.name);
            let mut names = Vec::from_iter(
                registers.names(register).filter_map(|(ty, name)| Some((width(ty)?, Value::string(name.clone())))),
            );
            // A class may hold an integer and a float of one width, and then the later name counts.
            names.reverse();
            names.sort_by_key(|name| name.0);
            names.dedup_by_key(|name| name.0);
            let facts = [
                ("bits", (ty.bits() as usize).into()),
                ("float", ty.is_float().into()),
                ("class", Value::string(registers.class(register).name.clone())),
            ];
            let content = REGISTER.value(facts.into_iter().chain(names));
            *known = Value::record(registers.name(register, ty).clone(), content, Span::default());
        }
        known.clone()
    }

    pub fn whole_register(&mut self, register: RegisterId) -> Value {
        self.register(register, self.machine.registers.class(register).full)
    }

    /// Prints as the machine spells it.
    pub fn symbol(&mut self, id: SymbolId, evaluator: &mut Evaluator) -> Outcome<Value> {
        if matches!(self.spelled[id], Value::Null) {
            let symbol = &self.symbols[id];
            let facts = symbol.facts().map(|(fact, holds)| (fact, holds.into()));
            let (section, text) =
                (symbol.section.as_ref(), |text: Option<&SmolStr>| text.cloned().map_or(Value::Null, Value::string));
            let facts = SYMBOL.value(facts.into_iter().chain([
                ("name", Value::string(symbol.linked_as().clone())),
                ("number", (id.0 as usize).into()),
                ("made_up", symbol.is_made_up.into()),
                ("thread", symbol.is_thread_local.into()),
                ("common", symbol.is_common.into()),
                ("section", text(section.map(|section| &section.name))),
                ("section_flags", text(section.and_then(|section| section.flags.as_ref()))),
                ("align", symbol.align.map_or(Value::Null, |align| Value::Int(align.into()))),
            ]));
            let base = evaluator.stack.len();
            evaluator.stack.push(Value::record(symbol.linked_as().clone(), facts.clone(), symbol.span));
            let spelling = self.part(Part::SymbolName, 0)?.value(evaluator, base, &Value::Null)?;
            self.spelled[id] = Value::record(spelling.text(), facts, symbol.span);
        }
        Ok(self.spelled[id].clone())
    }

    #[inline]
    pub fn part(&self, part: Part, class: ClassId) -> Outcome<&'a Code> {
        let machine = self.machine;
        let class_name = || part.is_by_class().then(|| machine.registers.classes[class].name.as_str());
        machine.parts.get(part, class).ok_or_else(|| part.missing(class_name(), machine.span))
    }
}
