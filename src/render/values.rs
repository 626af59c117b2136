//! Registers and symbols as a machine's templates see them.

use cranelift_entity::SecondaryMap;

use crate::ir::{SymbolId, Symbols, Type};
use crate::machine::{ClassId, Code, Machine, Part, RegisterId};
use crate::script::{Evaluator, Value};
use crate::source::{Outcome, Span};

/// One for each thread, so that no two threads count references to the same value.
pub struct Values<'a> {
    pub machine: &'a Machine,
    pub symbols: &'a Symbols,
    registers: Vec<Value>,
    spelled: SecondaryMap<SymbolId, Value>,
}

impl<'a> Values<'a> {
    pub fn new(machine: &'a Machine, symbols: &'a Symbols) -> Values<'a> {
        let registers = vec![Value::Null; machine.registers.all.len() * Type::ALL.len()];
        Values { machine, symbols, registers, spelled: SecondaryMap::new() }
    }

    /// Prints as its name at this type. `.8` to `.64` are its other names.
    #[inline]
    pub fn register(&mut self, register: RegisterId, ty: Type) -> Value {
        let (known, registers) =
            (&mut self.registers[usize::from(register) * Type::ALL.len() + ty as usize], &self.machine.registers);
        if matches!(known, Value::Null) {
            let names =
                registers.names(register).map(|(ty, name)| (ty.bits().to_string(), Value::string(name.clone())));
            let facts = [
                ("bits", (ty.bits() as usize).into()),
                ("float", ty.is_float().into()),
                ("class", Value::string(registers.class(register).name.clone())),
            ];
            let content = Value::map(names.chain(facts.map(|(key, value)| (key.to_owned(), value))));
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
            let facts = Value::map(
                facts
                    .into_iter()
                    .chain([("name", Value::string(symbol.name.clone())), ("number", (id.0 as usize).into())]),
            );
            let base = evaluator.stack.len();
            evaluator.stack.push(Value::record(symbol.name.clone(), facts.clone(), symbol.span));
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
