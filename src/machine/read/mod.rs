//! Reads the lines that describe a machine, running the `for` loops around them.

mod convention;
mod parts;
mod pattern;
mod registers;
mod rewrite;
mod rule;
mod settings;

use smol_str::SmolStr;

use self::settings::MachineSettings;
use crate::ir::{Op, Target, Type};
use crate::machine::{
    Constraint, Convention, Legality, Machine, Part, Parts, Plan, Registers, Rewrite, RoutineGroup, RoutineName, Rule,
    Rules, Signature, Types,
};
use crate::macros::library::{Block, CodeRole, ExpressionParser, Loaded, Scope, Words};
use crate::macros::script::{Evaluator, Value, entries};
use crate::source::{Fault, Outcome, limits};

/// A set of nonterminals is a 64-bit mask.
const MOST_FORMS: usize = 62;
const MOST_LINES: usize = 10_000;

/// Computes, at load, the parts of a line that must be constant.
pub struct Loader<'p> {
    evaluator: Evaluator<'p>,
    pub word: Type,
    /// The types that registers hold, once those have been read.
    pub held: Types,
    /// The name of each nonterminal.
    pub forms: Vec<SmolStr>,
    lines: usize,
}

type Visit<'v, 'p> = &'v mut dyn FnMut(&mut Loader<'p>, &Block, &Scope) -> Outcome<()>;

impl<'p> Loader<'p> {
    /// `line := "for" (NAME ",")? NAME "in" expression line* "end" | definition`
    ///
    /// Calls `visit` with each line, once for each turn of the `for` loops around it.
    pub fn each_line(&mut self, blocks: &[Block], scope: &Scope, visit: Visit<'_, 'p>) -> Outcome<()> {
        for block in blocks {
            self.lines += 1;
            if self.lines > MOST_LINES {
                return Err(Fault::limit(
                    block.span(),
                    "the size of a machine",
                    MOST_LINES,
                    "lines, counting each turn of a `for`",
                ));
            }
            if block.keyword() != "for" {
                visit(self, block, scope)?;
                continue;
            }
            let mut constants = scope.clone();
            constants.role = CodeRole::Expression;
            let mut parser = ExpressionParser::new(Words::after_keyword(block.line()), &mut constants);
            let (key, item) = parser.loop_variables()?;
            parser.has_bare_words = b"[{".contains(&parser.words.mark());
            let over = self.evaluator.eval(&parser.whole_line()?, 0).map_err(|fault| fault.or_at(block.span()))?;
            for (its_key, its_item) in
                entries(&over).map_err(|fault| fault.or_at(block.span()))?.filter(|_| !block.body.is_empty())
            {
                let mut inner = scope.clone();
                key.inspect(|key| inner.declare_constant(key, its_key));
                inner.declare_constant(item, its_item);
                limits::with_stack(|| self.each_line(&block.body, &inner, visit))?;
            }
        }
        Ok(())
    }

    /// One operand that is made of literals, loop variables and helpers.
    pub fn operand(&mut self, words: &mut Words, scope: &Scope) -> Outcome<Value> {
        let (start, mut constants) = (words.at, scope.clone());
        constants.role = CodeRole::Expression;
        let mut parser = ExpressionParser::new(*words, &mut constants);
        let expr = parser.operand()?;
        words.at = parser.words.at;
        let mut is_constant = true;
        expr.each_variable(&mut |_| is_constant = false);
        let value = if is_constant {
            self.evaluator.eval(&expr, 0)
        } else {
            Err(Fault::unplaced("this must be known at load"))
        };
        value.map_err(|fault| fault.or_at(words.span_from(start)))
    }

    /// A name as it stands, a loop variable's value, or a string.
    pub fn name(&mut self, words: &mut Words, scope: &Scope, what: &str) -> Outcome<SmolStr> {
        if words.has_string() {
            return Ok(self.operand(words, scope)?.text().into());
        }
        let name = words.name(what)?;
        Ok(scope.constant(name).map_or(name.into(), |value| value.text().into()))
    }

    pub fn constraint(&mut self, words: &mut Words, scope: &Scope, registers: &Registers) -> Outcome<Constraint> {
        registers.constraint(&self.name(words, scope, "a register or a subset")?, words.last_span())
    }

    /// Comes first, since a pattern may use a form that is defined below it.
    fn name_forms(&mut self, blocks: &[Block]) -> Outcome<()> {
        for block in blocks {
            let name = block
                .line()
                .name(1)
                .filter(|name| block.keyword() == "form" && self.forms.iter().all(|form| form != name));
            self.forms.extend(name.map(SmolStr::new));
            if self.forms.len() > MOST_FORMS + 2 {
                return Err(Fault::limit(block.span(), "forms", MOST_FORMS, "names"));
            }
            if block.keyword() == "for" {
                self.name_forms(&block.body)?;
            }
        }
        Ok(())
    }
}

/// The definitions that may stand inside a `for`.
#[derive(Default)]
struct Repeatable {
    rules: Vec<Rule>,
    rewrites: Vec<Rewrite>,
    parts: Parts,
    faults: Vec<Fault>,
}

impl Machine {
    /// The library's machine, if it has a `machine` section. A shared part, such as the fallbacks, has none.
    pub fn load(library: &Loaded, name: String) -> Result<Option<Machine>, Vec<Fault>> {
        let blocks = &library.machine;
        let with_keyword = |keyword: &'static str| blocks.iter().filter(move |block| block.keyword() == keyword);
        if with_keyword("machine").next().is_none() {
            return Ok(None);
        }
        let settings = MachineSettings::read(with_keyword("machine"))?;
        let word = settings.word.ok_or_else(|| {
            Fault::new(settings.span, "the machine has no word size").hint("add a line such as `word 32`")
        })?;
        let evaluator = library.evaluator();
        let mut loader =
            Loader { evaluator, word, held: Types::ALL, forms: vec!["reg".into(), "stmt".into()], lines: 0 };
        let scope = Scope::new(&library.grammar.shared, CodeRole::Machine);
        loader.name_forms(blocks)?;
        let registers = Registers::read(blocks, &mut loader, &scope)?;
        if !registers.has(word) {
            let hint = format!("add a section that starts `registers general {}` and lists the registers", word.name());
            return Err(Fault::new(settings.span, format!("no register holds a word, which is an {}", word.name()))
                .hint(hint)
                .into());
        }
        let held: Types = Type::ALL.into_iter().filter(|ty| registers.has(*ty)).collect();
        loader.held = held;
        let (mut routines, mut routine_groups) = (Vec::new(), Vec::new());
        for block in with_keyword("routines") {
            let (group, names) = RoutineGroup::read(block)?;
            routines.extend(names.into_iter().map(|name| RoutineName { name, group: routine_groups.len() }));
            routine_groups.push(group);
        }
        let convention =
            with_keyword("convention").next_back().map(|block| Convention::read(block, &scope)).transpose()?;
        let Repeatable { rules, rewrites, parts, .. } =
            Repeatable::read(blocks, &mut loader, &scope, &registers, &routines)?;
        let rules = Rules::new(rules, loader.forms);
        let prefers_size = settings.prefers_size.unwrap_or(word == Type::I16);
        let legality = Legality::new(&rules, &rewrites, held, word, prefers_size, &mut loader.evaluator)?;
        let types = legality.types(word);
        // A prologue that was written for the types of the registers aligns the frame no further.
        let alignment = settings.largest_alignment.or(held.iter().map(|ty| ty.bytes().into()).max()).unwrap_or(1);
        let holding = |ty| if held.contains(ty) { registers.allowed(Constraint::Any, ty) } else { Default::default() };
        let has_variadics = parts.has(Part::VaStart) && convention.as_ref().is_some_and(|own| own.claims.variadics);
        let target = Target {
            name,
            word,
            is_big_endian: settings.is_big_endian,
            alignments: Type::ALL.map(|ty| types.contains(ty).then(|| alignment.min(ty.bytes().into()))),
            is_held: Type::ALL.map(|ty| held.contains(ty)),
            registers: Type::ALL.map(|ty| holding(ty).len()),
            preserved: Type::ALL.map(|ty| holding(ty).and(registers.preserved).len()),
            prefers_size,
            allows_unaligned: settings.allows_unaligned,
            va_list: settings.va_list.filter(|_| has_variadics),
            native: native_types(&legality, held, word),
        };
        let stack_slot = settings.stack_slot.unwrap_or(word.bytes());
        let MachineSettings { span, indent, reach, stack_align, .. } = settings;
        let mut machine = Machine {
            target,
            span,
            indent,
            reach,
            stack_slot,
            stack_align,
            registers,
            rules,
            parts,
            convention,
            legality,
            routines,
            routine_groups,
        };
        let tiles: Vec<_> = (0..machine.rules.all.len()).filter(|id| machine.rules.all[*id].is_tile()).collect();
        distinct(tiles.into_iter().filter_map(|id| machine.settle_constraints(id).err()).collect())?;
        Ok(Some(machine))
    }
}

impl Repeatable {
    fn read(
        blocks: &[Block],
        loader: &mut Loader,
        scope: &Scope,
        registers: &Registers,
        routines: &[RoutineName],
    ) -> Result<Repeatable, Vec<Fault>> {
        const KEYWORDS: [&str; 5] = ["form", "tile", "rewrite", "on", "for"];
        let mut all = Repeatable::default();
        for block in blocks.iter().filter(|block| KEYWORDS.contains(&block.keyword())) {
            loader.each_line(std::slice::from_ref(block), scope, &mut |loader, line, scope| {
                let read = match line.keyword() {
                    "form" | "tile" => Rule::read(line, loader, scope, registers).map(|rule| all.rules.push(rule)),
                    "rewrite" => Rewrite::read(line, loader, scope, routines).map(|rewrite| all.rewrites.push(rewrite)),
                    "on" => all.parts.read(line, scope, registers),
                    _ => Err(Words::after_keyword(line.line())
                        .unknown_keyword("a definition that a `for` can repeat", &KEYWORDS)),
                };
                match read {
                    Err(fault) if fault.is_limit => return Err(fault),
                    read => all.faults.extend(read.err()),
                }
                Ok(())
            })?;
        }
        distinct(std::mem::take(&mut all.faults)).map(|()| all)
    }
}

/// Fails with one fault for each place, however many turns of a loop found it.
fn distinct(mut faults: Vec<Fault>) -> Result<(), Vec<Fault>> {
    faults.sort_by_key(|fault| fault.span);
    faults.dedup_by_key(|fault| fault.span);
    faults.truncate(limits::ERRORS);
    if faults.is_empty() { Ok(()) } else { Err(faults) }
}

/// For each op, the types at which a tile takes it; for a conversion, from at least one type.
fn native_types(legality: &Legality, types: Types, word: Type) -> Vec<u8> {
    let mut native = vec![0; Op::ALL.len()];
    for signature in Signature::all(types, word).filter(|signature| matches!(legality.plan(*signature), Plan::Native)) {
        native[signature.op as usize] |= Types::only(signature.ty).0;
    }
    native
}
