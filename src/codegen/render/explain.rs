//! Shows, for each statement, its typed tree, the tiles that cover it, and where its values live.

use std::fmt::Write;

use rustc_hash::FxHashMap;

use super::credits::rules_at;
use super::{Compiled, Values, Written};
use crate::codegen::allocate::Home;
use crate::codegen::select::{Kind, Role, Virtual};
use crate::ir::{Bits, Op, Payload, ValueId, fold};
use crate::machine::Signature;
use crate::source::{Files, Span};

struct Explainer<'a> {
    compiled: Compiled<'a>,
    values: &'a Values<'a>,
    files: &'a Files,
    homes: FxHashMap<Virtual, Vec<Home>>,
    /// How often each value is an operand, and the statement that last uses it.
    uses: FxHashMap<ValueId, (usize, Span)>,
    out: String,
}

pub fn explain(compiled: Compiled, written: &Written, values: &Values, files: &Files) -> String {
    let Compiled { proc, code, allocated, .. } = compiled;
    let mut explainer = Explainer {
        compiled,
        values,
        files,
        homes: FxHashMap::default(),
        uses: FxHashMap::default(),
        out: String::new(),
    };
    for &(register, place) in &allocated.homes {
        let places = explainer.homes.entry(register).or_default();
        places.extend((!places.contains(&place)).then_some(place));
    }
    for instruction in &code.instructions {
        let inputs =
            code.operands_of(instruction).iter().filter(|operand| matches!(operand.role, Role::Input | Role::Tied));
        inputs.for_each(|operand| explainer.count_use(operand.register, instruction.span));
    }
    code.blocks
        .iter()
        .flat_map(|block| &block.arguments)
        .for_each(|argument| explainer.count_use(*argument, Span::default()));
    let _ = writeln!(
        explainer.out,
        "proc {}: a frame of {} bytes",
        values.symbols[proc.symbol].name, allocated.frame_bytes
    );
    let mut texts = vec![Vec::new(); code.instructions.len()];
    for (text, line) in written.text.lines().zip(&written.lines) {
        let rule = line.rule.map(|rule| format!("  (peephole, {})", files.cite(rule))).unwrap_or_default();
        line.instruction.inspect(|index| texts[*index].push(format!("  code   {}{rule}", text.trim())));
    }
    let is_shown = |index: &usize| !texts[*index].is_empty() || !code.instructions[*index].operands.is_empty();
    let shown: Vec<usize> = (0..code.instructions.len()).filter(is_shown).collect();
    for statement in shown.chunk_by(|a, b| code.instructions[*a].span == code.instructions[*b].span) {
        explainer.statement(statement, &texts);
    }
    explainer.out + "\n"
}

impl Explainer<'_> {
    fn count_use(&mut self, register: Virtual, span: Span) {
        if let Some(value) = self.compiled.code.values[register as usize].1 {
            let uses = self.uses.entry(value).or_default();
            *uses = (uses.0 + 1, span);
        }
    }

    fn statement(&mut self, instructions: &[usize], texts: &[Vec<String>]) {
        let code = self.compiled.code;
        let span = code.instructions[instructions[0]].span;
        let mut lines =
            vec![format!("\n{}: {}", self.files.cite(span), self.files.text(span).lines().next().unwrap_or(""))];
        for instruction in instructions.iter().map(|index| &code.instructions[*index]) {
            if let Kind::Tile { root, .. } = instruction.kind
                && !self.compiled.proc[root].op.is_constant()
                && !self.is_inner(root, span)
            {
                let result = self.uses.contains_key(&root).then(|| format!("{} = ", self.name(root)));
                lines.push(format!("  tree   {}{}", result.unwrap_or_default(), self.tree(root, span, 0)));
            }
        }
        for &index in instructions {
            let instruction = &code.instructions[index];
            if let Kind::Tile { bound, .. } = instruction.kind {
                self.rules(bound as usize, &mut lines);
            }
            lines.extend_from_slice(&texts[index]);
            for operand in code.operands_of(instruction).iter().filter(|operand| operand.role == Role::Result) {
                let value = code.values[operand.register as usize].1.map_or_else(String::new, |value| self.name(value));
                lines.push(format!("  value  {value} lives in {}", self.places(operand.register, operand.ty)));
            }
        }
        self.out += &(lines.join("\n") + "\n");
    }

    /// A line for the tile that starts at `start`, and one for each form in it.
    fn rules(&self, start: usize, lines: &mut Vec<String>) {
        for (rule, cost) in rules_at(start, self.compiled.code, self.values.machine) {
            let rule = &self.values.machine.rules[rule];
            let text = rule.described(self.files).replacen(' ', "   ", 1);
            lines.push(format!("  {text}  (cost {cost}, {})", self.files.cite(rule.span)));
        }
    }

    fn places(&self, register: Virtual, ty: crate::ir::Type) -> String {
        let place = |place: &Home| match place {
            Home::Register(register) => self.values.machine.registers.name(*register, ty).to_string(),
            Home::Spill(offset) => format!("the frame at {offset}"),
        };
        self.homes.get(&register).map_or_else(
            || "no place, as nothing reads it".into(),
            |places| places.iter().map(place).collect::<Vec<_>>().join(" and "),
        )
    }

    /// Whether the value is shown as part of its user's tree.
    fn is_inner(&self, value: ValueId, statement: Span) -> bool {
        let inst = &self.compiled.proc[value];
        let has_own_line =
            inst.has_effect() || matches!(inst.op, Op::Param | Op::Branch | Op::AsmOutput | Op::CallResult);
        !has_own_line
            && self
                .uses
                .get(&value)
                .is_none_or(|uses| *uses == (1, statement) && inst.span == statement && inst.variable.is_none())
    }

    fn name(&self, value: ValueId) -> String {
        let (proc, inst) = (self.compiled.proc, &self.compiled.proc[value]);
        match inst.payload {
            Payload::Number(bits) if inst.ty.is_float() => format!("{:?}", fold::float(inst.ty, bits.0)),
            Payload::Number(Bits(number)) => number.to_string(),
            Payload::Symbol(symbol) => format!("&{}", self.values.symbols[symbol].name),
            Payload::Slot(slot) => format!("slot({})", self.compiled.code.frame.offsets[slot]),
            _ => format!("{}%{}", inst.variable.map(|variable| &*proc.variables[variable]).unwrap_or(""), value.0),
        }
    }

    fn tree(&self, value: ValueId, statement: Span, depth: usize) -> String {
        const DEEPEST: usize = 12;
        let proc = self.compiled.proc;
        if proc[value].op.is_constant() || depth > 0 && (depth > DEEPEST || !self.is_inner(value, statement)) {
            return self.name(value);
        }
        let operands: Vec<String> =
            proc.operands(value).iter().map(|operand| self.tree(*operand, statement, depth + 1)).collect();
        match Signature::of(proc, value) {
            Signature { op: Op::Branch, .. } => format!("branch({})", operands.join(", ")),
            Signature { op, ty, .. } => format!("{}.{}({})", op.name(), ty.suffix(), operands.join(", ")),
        }
    }
}
