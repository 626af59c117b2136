//! Finds the functions and options of a loaded library that no source can ever reach. In doubt it keeps quiet.

use rustc_hash::FxHashSet;

use super::{Capture, CaptureBase, CaptureType, Element, Function, FunctionId, Grammar, Literal, Loaded};
use super::{Repeat, Takes};
use crate::source::literal::Number;
use crate::source::{Fault, File, Scanner, Syntax, one_of};

/// The warnings, in the order of the files.
pub fn lint(library: &Loaded) -> Vec<Fault> {
    let grammar = &library.grammar;
    let functions: Vec<FunctionId> = grammar.ids().collect();
    let captures = functions.iter().flat_map(|id| grammar.function(*id).captures());
    let captured: FxHashSet<FunctionId> = captures.flat_map(choices).copied().collect();

    let mut warnings = Vec::new();
    for &id in functions.iter().filter(|id| !grammar.hooks.contains(id)) {
        let function = grammar.function(id);
        // An operand or a closer is found by the function that names it, whatever the order of statements.
        let is_statement_only = !captured.contains(&id) && !grammar.ends_a_block(id);
        let dead = commented_out(function, captured.contains(&id), &grammar.syntax)
            .or_else(|| follows_tail(function))
            .or_else(|| is_statement_only.then(|| has_no_shape(function).or_else(|| shadowed(id, grammar)))?);
        warnings.extend(dead);
        warnings
            .extend(function.captures().filter_map(|capture| impossible_options(function, capture, &grammar.syntax)));
    }
    warnings.sort_by_key(|warning| warning.span);
    let mut said = FxHashSet::default();
    warnings.retain(|warning| said.insert(warning.message.clone()));
    warnings.extend(library.peepholes.lint(library));
    warnings
}

fn choices(capture: &Capture) -> &[FunctionId] {
    if let Takes::Functions { choices, .. } = &capture.takes { choices } else { &[] }
}

fn never(function: &Function, why: &str) -> Fault {
    Fault::new(function.span, format!("`{}` can never match: {why}", function.name))
}

fn has_no_shape(function: &Function) -> Option<Fault> {
    (function.shape.is_empty() && function.delimiters().is_none())
        .then(|| never(function, "it is `bare` and has no `arg`").hint("add an `arg`, or remove `bare`"))
}

fn commented_out(function: &Function, is_operand: bool, syntax: &Syntax) -> Option<Fault> {
    let is_cut_short = |literal: &&Literal| {
        let mut scanner = Scanner::new(File::detached(literal.text.clone()), syntax, Some(Default::default()));
        scanner.advance();
        scanner.line().len() < literal.len()
    };
    // The default marker is an ordinary token when it touches an operand, as in `#5`, so only a line's start counts.
    let exposed = if syntax.comment_markers.is_empty() { usize::from(!is_operand) } else { function.shape.len() };
    let literal = function.shape.iter().take(exposed).filter_map(Element::as_literal).find(is_cut_short)?;
    let fault = never(function, &format!("`{}` starts a comment in a source", literal.text));
    Some(fault.hint("choose other comment markers in a `comments` section"))
}

fn follows_tail(function: &Function) -> Option<Fault> {
    let tail = function.shape.iter().position(|element| element.as_capture().is_some_and(is_plain_tail))?;
    let starved = function.shape[tail + 1..].iter().find(|element| !is_optional(element))?;
    Some(never(function, &format!("a `tail` takes the rest of the line, which leaves nothing for `{starved}`")))
}

fn is_plain_tail(capture: &Capture) -> bool {
    let Takes::Value(kind) = &capture.takes else { return false };
    kind.base == CaptureBase::Tail && !kind.is_narrowed() && kind.reserved.is_empty()
}

fn is_optional(element: &Element) -> bool {
    element.as_capture().is_some_and(|capture| {
        capture.default.is_some() || matches!(capture.takes, Takes::Functions { repeat: Repeat::AnyNumber, .. })
    })
}

fn impossible_options(function: &Function, capture: &Capture, syntax: &Syntax) -> Option<Fault> {
    let Takes::Value(kind) = &capture.takes else { return None };
    let dead: Vec<_> =
        kind.options.iter().filter(|option| !kind.allows(option) || !can_give(&kind.base, option, syntax)).collect();
    let listed = one_of(dead.iter().map(|option| format!("`{option}`")));
    let why = format!("the type `{}` can never give {listed}", kind.name);
    let fault = match dead.len() {
        0 => return None,
        all if all == kind.options.len() && capture.default.is_none() => never(function, &why),
        _ => Fault::new(function.span, why),
    };
    Some(fault.hint("an option must also fit the type's `base` and its `pattern`"))
}

fn can_give(base: &CaptureBase, text: &str, syntax: &Syntax) -> bool {
    let is_name = |text: &str| {
        let literal = Literal::new(text, syntax);
        literal.len() == 1 && literal.line().name(0) == Some(text)
    };
    // The types of literals also take a bare name, and the numbers a constant in brackets.
    match base {
        CaptureBase::Ident | CaptureBase::Bool => is_name(text),
        CaptureBase::DottedIdent => text.split('.').all(is_name),
        CaptureBase::Int => is_name(text) || text.starts_with('(') || matches!(syntax.number(text), Ok(Number::Int(_))),
        CaptureBase::Float => is_name(text) || text.starts_with('(') || syntax.number(text).is_ok(),
        CaptureBase::Word => text.contains(['"', '\'', '`']) || !(text.is_empty() || text.contains([' ', '\t', ','])),
        _ => true,
    }
}

fn shadowed(id: FunctionId, grammar: &Grammar) -> Option<Fault> {
    let function = grammar.function(id);
    let earlier = grammar
        .candidates(function.first_literal().map_or("", |literal| literal.line().word(0)))
        .take_while(|other| *other != id);
    let winner = earlier.map(|other| grammar.function(other)).find(|other| {
        (function.is_private || !other.is_private)
            && other.followed_by_indent.is_none_or(|wanted| function.followed_by_indent == Some(wanted))
            && other.delimiters() == function.delimiters()
            && shape_covers(&other.shape, &function.shape)
    })?;
    let fault = never(function, &format!("`{}` is tried first, and takes every line that it would", winner.name));
    let fault = fault.note(winner.span, format!("`{}` has the shape `{}`", winner.name, winner.usage()));
    Some(fault.hint(format!("give `{}` a higher `priority`, or narrow `{}`", function.name, winner.name)))
}

/// Whether `wide` fits every line that `narrow` fits, element by element.
fn shape_covers(wide: &[Element], mut narrow: &[Element]) -> bool {
    let mut follows_capture = false;
    for (index, element) in wide.iter().enumerate() {
        if narrow.is_empty() {
            return wide[index..].iter().all(is_optional);
        }
        if let Element::Capture(capture) = element {
            if is_plain_tail(capture) {
                let has_text = is_optional(element) || !narrow.iter().all(is_optional);
                return has_text && wide[index + 1..].iter().all(is_optional);
            }
            // A comma between two captures is allowed without being written in the shape.
            if follows_capture && narrow.len() > 1 && narrow[0].as_literal().is_some_and(|comma| comma.text == ",") {
                narrow = &narrow[1..];
            }
        }
        if !element_covers(element, &narrow[0], narrow.get(1)) {
            return false;
        }
        (narrow, follows_capture) = (&narrow[1..], element.as_capture().is_some());
    }
    narrow.is_empty()
}

fn element_covers(wide: &Element, narrow: &Element, next: Option<&Element>) -> bool {
    match (wide, narrow) {
        (Element::Literal(wide), Element::Literal(narrow)) => wide == narrow,
        (Element::Literal(_), Element::Capture(_)) => false,
        (Element::Capture(wide), Element::Literal(word)) => {
            let Takes::Value(kind) = &wide.takes else { return false };
            let takes_names =
                kind.base == CaptureBase::Ident || is_wider(&kind.base, &CaptureBase::Ident) && ends_operand(next);
            let is_allowed = kind.allows(&word.text) && !kind.reserved.contains(&word.text);
            takes_names && is_allowed && word.len() == 1 && word.line().name(0).is_some()
        }
        (Element::Capture(wide), Element::Capture(narrow)) => capture_covers(wide, narrow, next),
    }
}

fn capture_covers(wide: &Capture, narrow: &Capture, next: Option<&Element>) -> bool {
    if narrow.default.is_some() && wide.default.is_none() {
        return false;
    }
    match (&wide.takes, &narrow.takes) {
        (Takes::Value(a), Takes::Value(b)) if a.name == b.name => true,
        // Where the narrow one is left out, a wider type might take what comes next.
        (Takes::Value(a), Takes::Value(b)) => (narrow.default.is_none() || next.is_none()) && type_covers(a, b, next),
        (Takes::Functions { repeat, separator, .. }, Takes::Functions { repeat: other, separator: between, .. }) => {
            choices(wide) == choices(narrow) && repeat == other && separator == between
        }
        _ => false,
    }
}

fn type_covers(wide: &CaptureType, narrow: &CaptureType, next: Option<&Element>) -> bool {
    if !wide.reserved.is_subset(&narrow.reserved) {
        return false;
    }
    if wide.base != narrow.base {
        return !wide.is_narrowed() && is_wider(&wide.base, &narrow.base) && ends_operand(next);
    }
    match (&wide.pattern, &narrow.pattern) {
        _ if !narrow.options.is_empty() => narrow.options.iter().all(|option| wide.allows(option)),
        (Some(a), Some(b)) => wide.options.is_empty() && a.as_str() == b.as_str(),
        _ => !wide.is_narrowed(),
    }
}

fn is_wider(wide: &CaptureBase, narrow: &CaptureBase) -> bool {
    match wide {
        CaptureBase::Any => is_one_operand(narrow),
        CaptureBase::Single => {
            matches!(narrow, CaptureBase::Ident | CaptureBase::Raw | CaptureBase::String | CaptureBase::Bool)
        }
        CaptureBase::Raw => matches!(narrow, CaptureBase::Ident | CaptureBase::String | CaptureBase::Bool),
        CaptureBase::Word => matches!(narrow, CaptureBase::Ident | CaptureBase::DottedIdent | CaptureBase::Bool),
        CaptureBase::DottedIdent | CaptureBase::Ident => matches!(narrow, CaptureBase::Ident | CaptureBase::Bool),
        CaptureBase::Float => *narrow == CaptureBase::Int,
        _ => false,
    }
}

fn is_one_operand(base: &CaptureBase) -> bool {
    use CaptureBase::{Bool, DottedIdent, Float, Ident, Int, Raw, Single, String};
    matches!(base, Ident | DottedIdent | Raw | Int | Float | String | Bool | Single)
}

/// Whether a wider type is sure to stop where the narrow one does, and not run on into `next`.
fn ends_operand(next: Option<&Element>) -> bool {
    next.is_none_or(|next| match next {
        Element::Literal(literal) => literal.text == "," || literal.line().name(0).is_some(),
        Element::Capture(capture) => matches!(&capture.takes, Takes::Value(kind) if is_one_operand(&kind.base)),
    })
}
