//! Sketches a template in library code, keeping only how values flow: into variables, fields, items and helpers.
//!
//! The sketch is never run. Every branch is taken, a variable holds all that is ever put in it, and whatever has no
//! counterpart becomes [`opaque`].

use minijinja::machinery::ast::{self, BinOpKind, CallArg, Stmt};
use rustc_hash::FxHashMap;

use super::{ENVIRONMENT, Jinja, line_number};
use crate::macros::script::{Binary, Builtin, Expr, Root, Slot, Statement, StatementKind, Value};
use crate::source::Span;

/// Above the slots of the code around the template.
const FIRST_SLOT: Slot = usize::MAX / 2;

struct Outliner<'j> {
    jinja: &'j Jinja,
    line_starts: Vec<usize>,
    locals: FxHashMap<&'j str, Vec<Slot>>,
    declared: Vec<&'j str>,
    /// The slots of each macro's parameters.
    macros: FxHashMap<&'j str, Vec<(&'j str, Slot)>>,
    next_slot: Slot,
    statements: Vec<Statement>,
}

pub fn outline(jinja: &Jinja) -> Vec<Statement> {
    let breaks = memchr::memchr_iter(b'\n', jinja.text.as_bytes()).map(|at| at + 1);
    let line_starts = std::iter::once(0).chain(breaks).collect();
    let (locals, declared, macros, statements) = Default::default();
    let mut outliner = Outliner { jinja, line_starts, locals, declared, macros, next_slot: FIRST_SLOT, statements };
    if let Ok(template) = minijinja::machinery::parse(&jinja.text, "", ENVIRONMENT.syntax().clone()) {
        outliner.statement(&template);
    }
    outliner.statements
}

/// A value that is made of these in a way that is not followed.
fn opaque(parts: Vec<Expr>) -> Expr {
    Expr::Filter("".into(), parts.into(), Span::default())
}

fn either(a: Expr, b: Expr) -> Expr {
    Expr::Chain(Box::new(a), vec![(Binary::Or, b, Span::default())])
}

/// `value`, once `looked_at` has been.
fn after(looked_at: Vec<Expr>, value: Expr) -> Expr {
    Expr::If(Box::new([opaque(looked_at), value, Expr::Constant(Value::Null)]))
}

fn list_of(item: Expr) -> Expr {
    Expr::List([item].into(), Span::default())
}

fn path(whole: Expr, steps: Vec<Expr>, span: Span) -> Expr {
    Expr::Path(Root::Computed(Box::new(whole)), steps.into(), span)
}

fn any_item(list: Expr) -> Expr {
    path(list, vec![opaque(Vec::new())], Span::default())
}

fn key(name: &str) -> Expr {
    Expr::Constant(Value::string(name))
}

fn constant_text(expr: &Expr) -> Option<String> {
    Some(expr.as_constant()?.as_str()?.into_owned())
}

impl<'j> Outliner<'j> {
    fn push(&mut self, kind: StatementKind) {
        self.statements.push(Statement { kind, span: Span::default() });
    }

    fn new_slot(&mut self) -> Slot {
        self.next_slot += 1;
        self.next_slot
    }

    /// Lets the value be used more than once, at no greater size.
    fn stored(&mut self, value: Expr) -> Expr {
        let slot = self.new_slot();
        self.push(StatementKind::Let(slot, value));
        Expr::Variable(slot)
    }

    fn look_at(&mut self, expr: &ast::Expr<'j>) {
        let value = self.expr(expr);
        self.stored(value);
    }

    fn declare(&mut self, name: &'j str) -> Slot {
        let slot = self.new_slot();
        self.locals.entry(name).or_default().push(slot);
        self.declared.push(name);
        slot
    }

    fn assign(&mut self, target: &ast::Expr<'j>, value: Expr) {
        match target {
            ast::Expr::Var(variable) => {
                // In a branch, the name may also keep the value that it had.
                let value = either(value, self.variable(variable.id).unwrap_or(Expr::Constant(Value::Null)));
                let slot = self.declare(variable.id);
                self.push(StatementKind::Let(slot, value));
            }
            ast::Expr::List(parts) => {
                let whole = self.stored(value);
                for (position, part) in parts.items.iter().enumerate() {
                    self.bind(part, path(whole.clone(), vec![Expr::Constant(position.into())], Span::default()));
                }
            }
            _ => drop(self.stored(value)),
        }
    }

    /// As [`Outliner::assign`], for a new variable that hides any other of its name.
    fn bind(&mut self, target: &ast::Expr<'j>, value: Expr) {
        let ast::Expr::Var(variable) = target else { return self.assign(target, value) };
        let slot = self.declare(variable.id);
        self.push(StatementKind::Let(slot, value));
    }

    fn scoped(&mut self, inside: impl FnOnce(&mut Self)) {
        let outer = self.declared.len();
        inside(self);
        for name in self.declared.drain(outer..) {
            self.locals.get_mut(name).and_then(Vec::pop);
        }
    }

    fn body(&mut self, statements: &[Stmt<'j>]) {
        statements.iter().for_each(|statement| self.statement(statement));
    }

    fn statement(&mut self, statement: &Stmt<'j>) {
        match statement {
            Stmt::Template(template) => self.body(&template.children),
            Stmt::EmitExpr(emit) => {
                let value = self.expr(&emit.expr);
                self.push(StatementKind::Write(value));
            }
            Stmt::ForLoop(each) => {
                let item = any_item(self.expr(&each.iter));
                self.scoped(|this| {
                    this.bind(&each.target, item);
                    each.filter_expr.iter().for_each(|test| this.look_at(test));
                    this.body(&each.body);
                });
                self.body(&each.else_body);
            }
            Stmt::IfCond(choice) => {
                self.look_at(&choice.expr);
                self.body(&choice.true_body);
                self.body(&choice.false_body);
            }
            Stmt::WithBlock(with) => self.scoped(|this| {
                for (target, value) in &with.assignments {
                    let value = this.expr(value);
                    this.bind(target, value);
                }
                this.body(&with.body);
            }),
            Stmt::Set(set) => {
                let value = self.expr(&set.expr);
                self.assign(&set.target, value);
            }
            Stmt::SetBlock(set) => {
                self.body(&set.body);
                self.assign(&set.target, Expr::Constant(Value::Null));
            }
            Stmt::Macro(declaration) => self.declare_macro(declaration),
            Stmt::CallBlock(block) => {
                self.call(&block.call);
                self.declare_macro(&block.macro_decl);
            }
            Stmt::Do(statement) => drop(self.call(&statement.call)),
            Stmt::AutoEscape(block) => self.body(&block.body),
            Stmt::FilterBlock(block) => self.body(&block.body),
            Stmt::Block(block) => self.body(&block.body),
            _ => {}
        }
    }

    fn declare_macro(&mut self, declaration: &ast::Macro<'j>) {
        self.scoped(|this| {
            let names = declaration
                .args
                .iter()
                .filter_map(|one| if let ast::Expr::Var(one) = one { Some(one.id) } else { None });
            let parameters = names.map(|name| (name, this.declare(name))).collect();
            this.macros.insert(declaration.name, parameters);
            this.body(&declaration.body);
        });
    }

    fn variable(&self, name: &str) -> Option<Expr> {
        let local = self.locals.get(name).and_then(|slots| slots.last()).map(|slot| Expr::Variable(*slot));
        let outer = || self.jinja.variables.binary_search_by(|variable| variable.0.as_str().cmp(name)).ok();
        local.or_else(|| Some(self.jinja.variables[outer()?].1.clone()))
    }

    /// The last `length` bytes of a piece of the template, in the library.
    fn span_of(&self, piece: minijinja::machinery::Span, length: usize) -> Span {
        let end = piece.end_offset as usize;
        let number = self.line_starts.partition_point(|start| *start < end).max(1);
        let (line, column) = (line_number(&self.jinja.lines, number), end - self.line_starts[number - 1]);
        Span { start: line.start + column.saturating_sub(length) as u32, end: line.start + column as u32 }
    }

    fn exprs<'e>(&mut self, parts: impl IntoIterator<Item = &'e ast::Expr<'j>>) -> Vec<Expr>
    where
        'j: 'e,
    {
        parts.into_iter().map(|part| self.expr(part)).collect()
    }

    fn expr(&mut self, expr: &ast::Expr<'j>) -> Expr {
        match expr {
            ast::Expr::Var(variable) => self.variable(variable.id).unwrap_or_else(|| opaque(Vec::new())),
            ast::Expr::Const(constant) => constant.value.as_str().map_or(Expr::Constant(Value::Null), key),
            ast::Expr::GetAttr(get) => {
                path(self.expr(&get.expr), vec![key(get.name)], self.span_of(get.span(), get.name.len()))
            }
            ast::Expr::GetItem(get) => {
                let (whole, step) = (self.expr(&get.expr), self.expr(&get.subscript_expr));
                let name = constant_text(&step);
                let span = self.span_of(get.span(), name.as_ref().map_or(0, |name| name.len() + "['']".len()));
                path(whole, vec![if name.is_some() { step } else { opaque(vec![step]) }], span)
            }
            ast::Expr::Slice(slice) => after(
                self.exprs([&slice.start, &slice.stop, &slice.step].into_iter().flatten()),
                self.expr(&slice.expr),
            ),
            ast::Expr::IfExpr(choice) => {
                let otherwise = choice.false_expr.as_ref().map_or(Expr::Constant(Value::Null), |no| self.expr(no));
                Expr::If(Box::new([self.expr(&choice.test_expr), self.expr(&choice.true_expr), otherwise]))
            }
            ast::Expr::BinOp(both) => match both.op {
                BinOpKind::ScAnd | BinOpKind::ScOr | BinOpKind::Add => {
                    either(self.expr(&both.left), self.expr(&both.right))
                }
                _ => opaque(self.exprs([&both.left, &both.right])),
            },
            ast::Expr::UnaryOp(unary) => opaque(self.exprs([&unary.expr])),
            ast::Expr::Compare(chain) => {
                opaque(self.exprs(chain.ops.iter().map(|link| &link.expr).chain([&chain.expr])))
            }
            ast::Expr::Test(test) => opaque([self.exprs([&test.expr]), self.arguments(&test.args).0].concat()),
            ast::Expr::List(list) => Expr::List(self.exprs(&list.items).into(), Span::default()),
            ast::Expr::Tuple(tuple) => Expr::List(self.exprs(&tuple.items).into(), Span::default()),
            ast::Expr::Map(map) => {
                Expr::Map(self.exprs(&map.keys).into_iter().zip(self.exprs(&map.values)).collect(), Span::default())
            }
            ast::Expr::Call(call) => self.call(call),
            ast::Expr::Filter(filter) => self.filter(filter),
        }
    }

    /// By position, and by keyword.
    fn arguments(&mut self, given: &[CallArg<'j>]) -> (Vec<Expr>, Vec<(&'j str, Expr)>) {
        let (mut positional, mut keywords) = (Vec::new(), Vec::new());
        for argument in given {
            match argument {
                CallArg::Pos(value) => positional.push(self.expr(value)),
                CallArg::Kwarg(name, value) => {
                    let value = self.expr(value);
                    keywords.push((*name, if value.as_constant().is_some() { value } else { self.stored(value) }));
                }
                CallArg::PosSplat(value) | CallArg::KwargSplat(value) => self.look_at(value),
            }
        }
        (positional, keywords)
    }

    fn helper(&self, name: &str, arguments: Vec<Expr>) -> Result<Expr, Vec<Expr>> {
        match ((self.jinja.names.find_helper)(name), Builtin::named(name)) {
            (Some((number, arity)), _) if arity == arguments.len() => {
                Ok(Expr::Helper(number, arguments.into(), Span::default()))
            }
            (None, Some(builtin)) if builtin.arity == arguments.len() => {
                Ok(Expr::Builtin(builtin, arguments.into(), Span::default()))
            }
            _ => Err(arguments),
        }
    }

    fn call(&mut self, call: &ast::Call<'j>) -> Expr {
        let (mut positional, keywords) = self.arguments(&call.args);
        let ast::Expr::Var(callee) = &call.expr else {
            positional.push(self.expr(&call.expr));
            return opaque(positional);
        };
        let Some(parameters) = self.macros.get(callee.id).cloned() else {
            let value = self.helper(callee.id, positional).unwrap_or_else(opaque);
            return self.stored(value);
        };
        let named = keywords
            .into_iter()
            .filter_map(|(name, value)| Some((*parameters.iter().find(|own| own.0 == name)?, value)));
        for ((_, slot), value) in parameters.iter().copied().zip(positional).chain(named) {
            self.push(StatementKind::Let(slot, value));
        }
        Expr::Constant(Value::Null)
    }

    fn filter(&mut self, filter: &ast::Spanned<ast::Filter<'j>>) -> Expr {
        let subject = filter.expr.as_ref().map_or(Expr::Constant(Value::Null), |subject| self.expr(subject));
        let (subject, (positional, keywords)) = (self.stored(subject), self.arguments(&filter.args));
        let mut positional = match self.helper(filter.name, [positional, vec![subject.clone()]].concat()) {
            Ok(call) if keywords.is_empty() => return call,
            Ok(call) => vec![call, subject.clone()],
            Err(arguments) => arguments,
        };
        positional.pop();
        let span = self.span_of(filter.span(), (filter.span().end_offset - filter.span().start_offset) as usize);
        let first = positional.first().and_then(constant_text);
        let attribute =
            keywords.iter().find(|keyword| keyword.0 == "attribute").and_then(|keyword| constant_text(&keyword.1));
        let attribute = attribute
            .or(first.clone().filter(|_| ["groupby", "rejectattr", "selectattr", "sum"].contains(&filter.name)));
        let item = any_item(subject.clone());
        let paths = attribute.iter().flat_map(|paths| paths.split(','));
        let mut keys: Vec<_> =
            paths.map(|one| path(item.clone(), one.trim().split('.').map(key).collect(), span)).collect();
        let value = match filter.name {
            "map" => match (keys.pop(), first) {
                (Some(attribute), _) => list_of(attribute),
                (_, Some(name)) => {
                    list_of(self.helper(&name, [&positional[1..], &[item]].concat()).unwrap_or_else(opaque))
                }
                _ => opaque(Vec::new()),
            },
            "attr" => first.map_or_else(|| opaque(Vec::new()), |name| path(subject, vec![key(&name)], span)),
            "first" | "last" | "max" | "min" => item,
            "items" | "dictsort" => list_of(Expr::Map([(key("1"), item)].into(), span)),
            "groupby" => list_of(Expr::Map([(key("1"), subject.clone()), (key("list"), subject)].into(), span)),
            "batch" | "slice" => list_of(subject),
            "chain" | "d" | "default" => positional.drain(..).fold(subject, either),
            "list" | "reject" | "rejectattr" | "reverse" | "select" | "selectattr" | "sort" | "unique" => subject,
            _ => opaque(Vec::new()),
        };
        after([positional, keys].concat(), value)
    }
}
