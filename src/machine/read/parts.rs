//! Reads an `on` line.

use crate::machine::{ClassId, Code, Part, Parts, Registers};
use crate::macros::library::{Block, Scope, Words};
use crate::source::{Fault, Outcome};

impl Parts {
    /// `part := "on" NAME ("." CLASS)? ("(" (NAME ","?)* ")")? text`
    pub fn read(&mut self, block: &Block, scope: &Scope, registers: &Registers) -> Outcome<()> {
        let (mut scope, mut words) = (scope.clone(), Words::after_keyword(block.line()));
        let name = words.name("the name of a part")?;
        let unknown = || {
            Fault::new(words.last_span(), format!("a machine has no part `{name}`"))
                .suggest(name, Part::all().map(Part::name))
        };
        let part = Part::all().find(|part| part.name() == name).ok_or_else(unknown)?;
        let class =
            (part.is_by_class() && words.take(".")).then(|| class(&mut words, &scope, registers)).transpose()?;
        let parameters = part.parameters().count();
        if words.touches() && words.take("(") {
            while !words.take(")") {
                if scope.slots == parameters {
                    return Err(words.expected("`)`").hint(format!("the parameters are ({})", part.parameter_names())));
                }
                scope.declare(words.name("a name for the parameter")?);
                words.take(",");
            }
        }
        // The parameters that it has no use for may be left out.
        let named_parameters = std::mem::replace(&mut scope.slots, parameters);
        let mut code = Code::read(words, block, &mut scope)?;
        code.named_parameters = named_parameters;
        let is_of_symbol =
            matches!(part, Part::SymbolName | Part::ReturnsTwice | Part::Behaviour | Part::StartsProgram);
        if is_of_symbol && code.reads_frame() {
            return Err(Fault::new(block.span(), "a symbol is the same in every proc, so `frame` is not known here"));
        }
        self.define(part, class, code, &block.file)
    }
}

fn class(words: &mut Words, scope: &Scope, registers: &Registers) -> Outcome<ClassId> {
    let name = words.name("a class of registers")?;
    let name = scope.constant(name).map_or(name.into(), |value| value.text());
    let names = || registers.classes.iter().map(|class| &class.name);
    let unknown = || Fault::new(words.last_span(), format!("there is no class `{name}`")).suggest(&name, names());
    names().position(|class| *class == *name).ok_or_else(unknown)
}
