//! Learns what only the library can tell of a module's symbols, before the optimiser relies on them.

use rustc_hash::FxHashSet;

use crate::codegen::render::Values;
use crate::ir::{Behaviour, Linkage, Module, SymbolId};
use crate::machine::{Machine, Part};
use crate::macros::script::{Evaluator, Value};
use crate::source::Outcome;

/// `written` is the text that the source's statements wrote beside what they emitted.
pub fn describe(module: &mut Module, written: &str, machine: &Machine, evaluator: &mut Evaluator) -> Outcome<()> {
    let asms = || module.procs.iter().flat_map(|proc| proc.asms.values());
    let texts = asms().map(|asm| asm.text.as_str()).chain([written]);
    let used_words: FxHashSet<String> = texts.flat_map(words).map(str::to_ascii_lowercase).collect();
    let is_spelled = |name: &str| words(name).all(|word| used_words.contains(&word.to_ascii_lowercase()));
    module.has_assembly = !used_words.is_empty() || asms().next().is_some();

    let mut named: Vec<SymbolId> = asms().flat_map(|asm| &asm.symbols).map(|(_, symbol)| *symbol).collect();
    let (mut externs, mut values) = (Vec::new(), Values::new(machine, &module.symbols));
    for (id, symbol) in module.symbols.iter().filter(|(_, symbol)| symbol.is_proc) {
        evaluator.state.start_statement();
        match symbol.linkage {
            Linkage::Extern => {
                let returns_twice = ask(Part::ReturnsTwice, id, &mut values, evaluator)?.is_true();
                externs.push((id, returns_twice, behaviour(&ask(Part::Behaviour, id, &mut values, evaluator)?.text())));
            }
            // Text may spell a proc's name itself. If that is missed, the assembler reports it.
            Linkage::Local if module.has_assembly => {
                let spelling = values.symbol(id, evaluator)?;
                named.extend((is_spelled(symbol.linked_as()) || is_spelled(&spelling.text())).then_some(id));
            }
            _ => {}
        }
    }
    named.iter().for_each(|id| module.symbols[*id].is_named_in_assembly = true);
    for (id, returns_twice, behaviour) in externs {
        (module.symbols[id].returns_twice, module.symbols[id].behaviour) = (returns_twice, behaviour);
    }
    Ok(())
}

/// Marks the exported symbols, unless the file is known to be for a program or exports what a program starts at.
pub fn share(module: &mut Module, known: Option<bool>, machine: &Machine, evaluator: &mut Evaluator) -> Outcome<()> {
    let (mut is_shared, mut values) = (known.unwrap_or(true), Values::new(machine, &module.symbols));
    if known.is_none() && machine.parts.has(Part::StartsProgram) {
        for (id, _) in module.symbols.iter().filter(|(_, symbol)| symbol.is_proc && symbol.linkage == Linkage::Export) {
            evaluator.state.start_statement();
            is_shared &= !ask(Part::StartsProgram, id, &mut values, evaluator)?.is_true();
        }
    }
    module.symbols.values_mut().for_each(|symbol| symbol.is_shared = is_shared && symbol.linkage == Linkage::Export);
    Ok(())
}

/// What the part says of the symbol, or `null` if the machine has no such part.
fn ask(part: Part, symbol: SymbolId, values: &mut Values, evaluator: &mut Evaluator) -> Outcome<Value> {
    let Some(code) = values.machine.parts.get(part, 0) else { return Ok(Value::Null) };
    let (base, described) = (evaluator.stack.len(), values.symbol(symbol, evaluator)?);
    evaluator.stack.push(described);
    code.value(evaluator, base, &Value::Null)
}

fn behaviour(name: &str) -> Behaviour {
    match name {
        "never_returns" => Behaviour::NeverReturns,
        "copies" => Behaviour::Copies,
        "moves" => Behaviour::Moves,
        "fills" => Behaviour::Fills,
        _ => Behaviour::Unknown,
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}
