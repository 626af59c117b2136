//! Turns gathered definitions into a library that is ready to run.

use std::collections::BTreeMap;
use std::sync::Arc;

use smol_str::SmolStr;

use super::imports::{self, Definitions};
use super::spelling::{self, IncludeWord, Ownership};
use super::{
    Block, CaptureType, CodeRole, ExpressionParser, Function, Grammar, LineTable, Names, Scope, Words, statements,
};
use crate::macros::expand::comment_marker;
use crate::macros::peephole::{PeepholeRule, Peepholes};
use crate::macros::script::{Evaluator, Expr, Helper, SharedCode, State, Value};
use crate::source::{Fault, File, Files, Outcome, Span, bytes, limits, one_of};

#[derive(Debug)]
pub struct Loaded {
    pub description: String,
    /// Of the output's file name.
    pub extension: Option<String>,
    /// The name of the toolchain that assembles, links and runs the output, as the first `context` has it.
    pub toolchain: Option<String>,
    /// What computes that name, if a source has a say in it.
    toolchain_choice: Option<(Expr, Span)>,
    /// What starts a comment in the output.
    pub output_comment: Option<String>,
    pub include_words: Vec<IncludeWord>,
    pub ownership: Ownership,
    pub grammar: Grammar,
    pub program: Arc<SharedCode>,
    /// The first value of each field of `context`.
    pub context: Vec<Value>,
    /// Its statements run in order, as `write_pass`.
    pub file_template: Option<Function>,
    /// The further outputs, by name.
    pub outputs: BTreeMap<String, Function>,
    pub peepholes: Peepholes,
    pub line_table: LineTable,
    /// The lines that describe a machine, for a later stage to compile.
    pub machine: Vec<Block>,
}

/// Keeps going after a faulty definition, so that one run reports several.
struct Faults(Vec<Fault>);

impl Faults {
    fn keep<T>(&mut self, outcome: Outcome<T>) -> Option<T> {
        outcome.map_err(|fault| self.0.push(fault)).ok()
    }

    fn stop_if_any(&mut self) -> Result<(), Vec<Fault>> {
        self.0.sort_by_key(|fault| fault.span);
        self.0.truncate(limits::ERRORS);
        if self.0.is_empty() { Ok(()) } else { Err(std::mem::take(&mut self.0)) }
    }
}

pub fn load(root: &Arc<File>, files: &mut Files) -> Result<Loaded, Vec<Fault>> {
    let (definitions, faults) = imports::gather(root, files)?;
    let mut faults = Faults(faults);

    let mut grammar = announce(&definitions, &mut faults);
    faults.stop_if_any()?;
    let helpers =
        definitions.of_kind("helper").filter_map(|(_, block)| faults.keep(helper(block, &grammar.shared))).collect();
    let defined = definitions.of_kind("function").filter_map(|(name, block)| {
        let defined = Words { line: block.line(), at: 2 }.finish().and_then(|()| grammar.define(name, block));
        faults.keep(defined)
    });
    let defined: Vec<_> = defined.collect();
    grammar.settle();
    faults.keep(grammar.refuse_left_recursion(defined));
    let file_template =
        definitions.single("file_template").and_then(|block| faults.keep(file_template(block, &grammar.shared)));
    let output = |(name, block): (&SmolStr, _)| {
        Some((name.to_string(), faults.keep(self::file_template(block, &grammar.shared))?))
    };
    let outputs = definitions.of_kind("output").filter_map(output).collect();
    let include_words = faults.keep(spelling::include_words(&definitions, &grammar.syntax)).unwrap_or_default();
    let ownership = faults.keep(spelling::ownership(&definitions)).unwrap_or_default();
    let rules =
        definitions.peepholes.iter().filter_map(|block| faults.keep(PeepholeRule::read(block, &grammar))).collect();
    let line_table = faults.keep(LineTable::read(&definitions, &grammar.shared)).unwrap_or_default();
    let computed = definitions.single("toolchain").filter(|block| block.line().word(1) == "(");
    let toolchain_choice = computed.and_then(|block| {
        let mut scope = Scope::new(&grammar.shared, CodeRole::Expression);
        let choice = ExpressionParser::new(Words::after_keyword(block.line()), &mut scope).whole_line();
        Some((faults.keep(choice)?, block.span()))
    });
    faults.stop_if_any()?;

    let program = Arc::new(SharedCode { helpers, own_keys: definitions.own_keys() });
    let mut loaded = Loaded {
        description: definitions.single("description").map(metadata).unwrap_or_default(),
        extension: definitions.single("extension").map(metadata),
        toolchain: definitions.single("toolchain").map(metadata),
        toolchain_choice,
        context: first_context(&definitions, &grammar.shared, &program)?,
        output_comment: definitions.single("output_comment").map(metadata),
        ownership,
        outputs,
        include_words,
        grammar,
        program,
        file_template,
        peepholes: Peepholes { rules, comment: String::new() },
        line_table,
        machine: definitions.machine,
    };
    loaded.toolchain = loaded.toolchain_for(&loaded.context)?;
    if !loaded.peepholes.rules.is_empty() {
        // A marker that the library does not state may also start an operand, as in `#5`.
        let marker = comment_marker(&loaded, loaded.toolchain.as_deref()).0;
        loaded.peepholes.comment = loaded.output_comment.clone().unwrap_or_else(|| format!("{marker} "));
    }
    Ok(loaded)
}

impl Loaded {
    /// For library code that runs outside any source.
    pub fn evaluator(&self) -> Evaluator<'_> {
        Evaluator::new(&self.program, State::new(self.context.clone()))
    }

    /// The `file_template` of a further output.
    pub fn output(&self, name: &str) -> Outcome<&Function> {
        self.outputs.get(name).ok_or_else(|| {
            let fault = Fault::unplaced(format!("this library has no output `{name}`"));
            match self.outputs.is_empty() {
                true => fault.hint(format!("a library adds one with `file_template {name}`")),
                false => fault.hint(format!("choose {}", one_of(self.outputs.keys().map(|name| format!("`{name}`"))))),
            }
        })
    }

    /// The name of the toolchain for a source that leaves this `context`.
    pub fn toolchain_for(&self, context: &[Value]) -> Outcome<Option<String>> {
        let Some((choice, span)) = &self.toolchain_choice else { return Ok(self.toolchain.clone()) };
        let name = Evaluator::new(&self.program, State::new(context.to_vec())).eval(choice, 0);
        Ok(Some(bytes::shown(&name.map_err(|fault| fault.or_at(*span))?.text()).into()))
    }
}

/// Makes every name known before any code is compiled, so that order does not matter.
fn announce(definitions: &Definitions, faults: &mut Faults) -> Grammar {
    let mut grammar = Grammar::default();
    grammar.syntax = Arc::new(faults.keep(spelling::syntax(definitions)).unwrap_or_default());
    for (name, _) in definitions.of_kind("field") {
        grammar.shared.add_field(name);
    }
    grammar.shared.helpers = Arc::new(definitions.helpers());
    for (name, block) in definitions.of_kind("type") {
        grammar.types.extend(
            faults
                .keep(CaptureType::compile(name, block, &grammar.syntax))
                .map(|compiled| (name.clone(), Arc::new(compiled))),
        );
    }
    definitions.of_kind("function").for_each(|(name, block)| grammar.announce(name, block));
    definitions
        .of_kind("file_template")
        .chain(definitions.of_kind("output"))
        .for_each(|(_, block)| grammar.announce_fields(block));
    grammar
}

/// `helper := "helper" NAME NAME* "=" expression`
fn helper(block: &Block, names: &Names) -> Outcome<Helper> {
    let mut words = Words::after_keyword(block.line());
    words.name("the helper's name")?;
    Ok(Helper { body: parameters_and_body(words, names)?.1, steps: block.steps() })
}

/// The number of parameters before the `=`, and what follows it.
pub(super) fn parameters_and_body(mut words: Words, names: &Names) -> Outcome<(usize, Expr)> {
    let mut scope = Scope::new(names, CodeRole::Expression);
    while !words.take("=") {
        let parameter = words.name("a parameter or `=`")?;
        if scope.is_variable(parameter) {
            return Err(Fault::new(words.last_span(), format!("this helper has a parameter `{parameter}` already")));
        }
        scope.declare(parameter);
    }
    Ok((scope.slots, ExpressionParser::new(words, &mut scope).whole_line()?))
}

/// `file_template := "file_template" NAME? statement* "end"`
fn file_template(block: &Block, names: &Names) -> Outcome<Function> {
    Words { line: block.line(), at: 2 }.finish()?;
    let mut scope = Scope::new(names, CodeRole::FileTemplate);
    let write_pass = statements(&block.body, &mut scope)?;
    Ok(Function { write_pass, slots: scope.slots, specials: scope.specials, span: block.span(), ..Function::default() })
}

/// A string, or the rest of the line as it stands.
pub(super) fn metadata(block: &Block) -> String {
    let line = block.line();
    bytes::shown(&Words::after_keyword(line).string("").unwrap_or_else(|_| line.typed(1..line.len()).to_owned())).into()
}

fn first_context(definitions: &Definitions, names: &Names, program: &Arc<SharedCode>) -> Outcome<Vec<Value>> {
    let mut evaluator = Evaluator::new(program, State::new(vec![Value::Null; names.field_count()]));
    for (field, (_, block)) in definitions.of_kind("field").enumerate() {
        let mut scope = Scope::new(names, CodeRole::Expression);
        let mut parser = ExpressionParser::new(Words::after_keyword(block.line()), &mut scope);
        parser.has_bare_words = true;
        let value = evaluator.eval(&parser.whole_line()?, 0).map_err(|fault| fault.or_at(block.span()))?;
        evaluator.state.context[field] = value.stored();
    }
    Ok(evaluator.state.context)
}
