//! A tree of ops, and the case whose source comes to that tree.

mod address;
mod crowd;

use super::domain::Domain;
use super::scalar::{Scalar, float_text};
use crate::ir::{Op, Target, Type, fold};
use crate::machine::Signature;
use crate::tools::suite::{Case, Inputs, edges, lines};
use address::Cell;
pub use crowd::Survivors;

#[derive(Clone, Debug, PartialEq)]
pub enum Tree {
    /// A value in a register. Those with one number are the same value.
    Input(Type, u32),
    /// An integer is sign-extended, and a float is its bit pattern.
    Number(Type, i64),
    Symbol,
    Slot(i64),
    /// The word, by a way that no tile can see through.
    Hidden(Box<Tree>),
    Op(Signature, Vec<Tree>),
}

impl Tree {
    pub fn op(op: Op, ty: Type, operands: impl Into<Vec<Tree>>) -> Tree {
        Tree::Op(Signature::new(op, ty), operands.into())
    }

    fn ty(&self, word: Type) -> Type {
        match self {
            Tree::Input(ty, _) | Tree::Number(ty, _) => *ty,
            Tree::Op(signature, _) => signature.result(word),
            Tree::Symbol | Tree::Slot(_) | Tree::Hidden(_) => word,
        }
    }

    fn operands(&self) -> &[Tree] {
        match self {
            Tree::Op(_, operands) => operands,
            Tree::Hidden(inner) => std::slice::from_ref(inner),
            _ => &[],
        }
    }

    /// Whether its value depends on where things lie in memory.
    fn is_address(&self) -> bool {
        match self {
            Tree::Symbol | Tree::Slot(_) => true,
            Tree::Op(Signature { op: Op::Load | Op::Store, .. }, _) => false,
            _ => self.operands().iter().any(Tree::is_address),
        }
    }

    /// `None` if no source comes to this tree, or none whose result is specified.
    ///
    /// With `survivors`, values wait in registers while the tree is computed.
    pub fn case(&self, target: &Target, survivors: Option<Survivors>) -> Option<Case> {
        if self.is_address() {
            let byte = target.types().find(|ty| target.holds(*ty))?;
            return Tree::op(Op::Load, byte, [Tree::Hidden(self.clone().into())]).case(target, survivors);
        }
        let mut writer = CaseWriter::new(target);
        let (name, observations) = writer.root(self)?;
        let (entering, leaving) = survivors.map(|survivors| writer.crowd(survivors)).unwrap_or_default();
        let (inputs, parameters) = writer.inputs(survivors.is_some());
        let CaseWriter { globals, preparations, work, .. } = writer;
        let text = format!(
            "{globals}export proc case@({parameters})\n{preparations}{entering}{work}{leaving}{observations}end\n"
        );
        let name = format!("`{name}`{}", if survivors.is_some() { ", among values that outlive it" } else { "" });
        Some(Case { inputs, ..Case::new(name, text) })
    }
}

struct Parameter {
    name: String,
    ty: Type,
    domain: Domain,
}

struct CaseWriter<'a> {
    target: &'a Target,
    parameters: Vec<Parameter>,
    /// The integers in the tree. Its inputs are tried just beside them too.
    numbers: Vec<i64>,
    /// The variable that holds each input, and each address.
    variables: Vec<(Tree, String)>,
    /// For each value that the tree reads from a register, an expression that needs it.
    operands: Vec<(String, Type)>,
    globals: String,
    /// All the calls are here, so that none stands between the parts of the tree.
    preparations: String,
    work: String,
}

impl<'a> CaseWriter<'a> {
    fn new(target: &'a Target) -> CaseWriter<'a> {
        let (parameters, numbers, variables, operands, globals, preparations, work) = Default::default();
        CaseWriter { target, parameters, numbers, variables, operands, globals, preparations, work }
    }

    fn signed(&self, ty: Type) -> Scalar {
        Scalar::new(ty, true, self.target)
    }

    fn unsigned(&self, ty: Type) -> Scalar {
        Scalar::new(ty, false, self.target)
    }

    fn fresh(&self, stem: &str) -> String {
        format!("{stem}{}", self.preparations.len() + self.work.len())
    }

    /// Writes the work, and gives its gist and the statements that show what came of it.
    fn root(&mut self, tree: &Tree) -> Option<(String, String)> {
        match tree {
            Tree::Op(Signature { op: Op::Store, ty, .. }, operands) => {
                let cell = self.cell(&operands[0], *ty, None)?;
                let statement = format!("{} = {}", cell.place, self.value(&operands[1], Domain::Any)?);
                self.work += &format!("{statement}\n");
                // The bits of a NaN are unspecified, so they are gone before the window is read.
                let (scalar, Cell { variable, .. }) = (self.signed(*ty), cell);
                let stored = format!("{scalar}[{variable}_cell]");
                Some((statement, format!("{}\n{stored} = 0\nsurvey({variable}_window)\n", scalar.noted(&stored))))
            }
            // Once over the code that it guards and once to it, since a branch may be inverted.
            Tree::Op(Signature { op: Op::Branch, .. }, operands) => {
                let test = self.value(&operands[0], Domain::Any)?;
                self.work += &format!("var path = 0\nif {test}\npath += 1\nend\n");
                self.work += &format!("if {test}\ngoto taken\nend\npath += 2\nlabel taken\n");
                Some((format!("if {test}"), "note(uint(path))\n".into()))
            }
            _ => {
                let (value, ty) = (self.value(tree, Domain::Any)?, tree.ty(self.target.word));
                self.work += &format!("var result = {value}\n");
                // A machine may count on what lies above a narrow value, and then only one extension shows it.
                let narrow = (ty < self.target.word).then(|| format!("{}(result)", self.unsigned(ty)));
                let views = std::iter::once("result".to_owned()).chain(narrow);
                Some((value, lines(views, |view| self.signed(ty).noted(view))))
            }
        }
    }

    /// A new parameter, as an expression of the type. A narrow integer arrives as a word, with junk above it.
    fn parameter(&mut self, ty: Type, domain: Domain) -> String {
        let name = format!("in{}", self.parameters.len());
        self.parameters.push(Parameter { name: name.clone(), ty, domain });
        if ty < self.target.word { format!("{}({name})", self.signed(ty)) } else { name }
    }

    /// Gives an input its variable.
    fn bind(&mut self, input: &Tree, value: &str) -> String {
        let name = char::from(b'a' + self.operands.len().min(25) as u8).to_string();
        self.preparations += &format!("var {name} = {value}\n");
        self.variables.push((input.clone(), name.clone()));
        self.operands.push((name.clone(), input.ty(self.target.word)));
        name
    }

    fn variable(&self, tree: &Tree) -> Option<String> {
        self.variables.iter().find(|known| known.0 == *tree).map(|known| known.1.clone())
    }

    /// An integer has its signed type.
    fn value(&mut self, tree: &Tree, domain: Domain) -> Option<String> {
        match *tree {
            Tree::Input(ty, _) => self.variable(tree).or_else(|| {
                let parameter = self.parameter(ty, domain);
                Some(self.bind(tree, &parameter))
            }),
            Tree::Number(ty, bits) if ty.is_float() => Some(float_text(ty, fold::float(ty, bits))),
            Tree::Number(ty, n) => {
                self.numbers.push(n);
                domain.allows(n).then(|| format!("{}({n})", self.signed(ty)))
            }
            Tree::Symbol | Tree::Slot(_) => self.variable(tree),
            Tree::Hidden(ref inner) => Some(format!("hide({})", self.value(inner, domain)?)),
            Tree::Op(Signature { op: Op::Load, ty, .. }, ref operands) => {
                Some(self.cell(&operands[0], ty, Some(domain))?.place)
            }
            Tree::Op(signature, ref operands) => {
                let operand = |(index, operand): (usize, &Tree)| {
                    let text = self.value(operand, domain.of_operand(signature, index))?;
                    Some(if matches!(operand, Tree::Op(..)) && !text.ends_with(']') {
                        format!("({text})")
                    } else {
                        text
                    })
                };
                let texts = operands.iter().enumerate().map(operand).collect::<Option<Vec<_>>>()?;
                self.operation(signature, &texts)
            }
        }
    }

    fn operation(&mut self, Signature { op, ty, from }: Signature, operands: &[String]) -> Option<String> {
        use Op::*;
        let (signed, unsigned, bits) = (self.signed(ty), self.unsigned(ty), ty.bits());
        let (a, b) = (&operands[0], operands.get(1).map_or("", String::as_str));
        let sign = match op {
            Add | FAdd => "+",
            Sub | FSub => "-",
            Mul | FMul => "*",
            SDiv | UDiv | FDiv => "/",
            SRem | URem => "%",
            And => "&",
            Or => "|",
            Xor => "^",
            Shl => "<<",
            SShr | UShr => ">>",
            Eq | FEq => "==",
            Ne | FNe => "!=",
            Slt | Ult | FLt => "<",
            Sle | Ule | FLe => "<=",
            Sgt | Ugt | FGt => ">",
            Sge | Uge | FGe => ">=",
            Neg | FNeg => return Some(format!("-{a}")),
            Not => return Some(format!("~{a}")),
            SExt | Trunc | SToF | FToS | FConvert => return Some(format!("{signed}({a})")),
            ZExt | UToF => return Some(format!("{signed}({}({a}))", self.unsigned(from))),
            FToU => return Some(format!("{signed}({unsigned}({a}))")),
            // The engine makes these as it cuts wide integers into words.
            Pair => {
                return Some(format!("{signed}({}({a})) | {signed}({b}) << {}", self.unsigned(from), from.bits()));
            }
            Low => return Some(format!("{signed}({a})")),
            High => return Some(format!("{signed}({a} >> {bits})")),
            SMulWide => return Some(format!("{signed}({a}) * {signed}({b})")),
            UMulWide => return Some(format!("{signed}({0}({a})) * {signed}({0}({b}))", self.unsigned(from))),
            // The optimiser makes these from their idioms. It divides by a constant with the upper half of a product.
            SMulHi => return Some(format!("{a} / 7")),
            UMulHi => return Some(format!("{signed}({unsigned}({a}) / 7)")),
            Rotl => {
                return Some(format!("{signed}({unsigned}({a}) << {b} | {unsigned}({a}) >> (-{b} & {}))", bits - 1));
            }
            Select => {
                let chosen = self.fresh("chosen");
                self.work += &format!("var {chosen} = {}\nif {a}\n{chosen} = {b}\nend\n", operands[2]);
                return Some(chosen);
            }
            _ => return None,
        };
        Some(match op {
            UDiv | URem | UShr => format!("{signed}({unsigned}({a}) {sign} {unsigned}({b}))"),
            Ult | Ule | Ugt | Uge => format!("{unsigned}({a}) {sign} {unsigned}({b})"),
            _ => format!("{a} {sign} {b}"),
        })
    }

    /// The values of each parameter, and the text that declares the parameters.
    fn inputs(&self, is_brief: bool) -> (Vec<Inputs>, String) {
        let most = match self.parameters.len() {
            _ if is_brief => 3,
            0..=2 if self.globals.is_empty() && !self.preparations.contains("soil") => usize::MAX,
            0..=3 => 6,
            _ => 4,
        };
        let inputs = self.parameters.iter().enumerate().map(|(place, parameter)| self.values(parameter, place, most));
        let inputs: Vec<Inputs> = inputs.collect();
        let declared = self.parameters.iter().zip(&inputs).map(|(own, inputs)| format!("{} {}", own.name, inputs.ty));
        let declared = declared.collect::<Vec<_>>().join(", ");
        (inputs, declared)
    }

    fn values(&self, &Parameter { ty, domain, .. }: &Parameter, place: usize, most: usize) -> Inputs {
        if ty.is_float() {
            let values = domain.floats(ty).into_iter().take(most).map(|x| float_text(ty, x)).collect();
            return Inputs { ty: ty.name(), values };
        }
        let beside = self.numbers.iter().take(1).flat_map(|n| [*n, n.wrapping_sub(1), n.wrapping_add(1)]);
        let all = domain.integers(ty).into_iter().take(most).chain(beside.map(|n| ty.wrap(n)));
        let arrives_as = ty.max(self.target.word);
        let junk = edges::MIXED_BITS.rotate_left(13 * place as u32).checked_shl(ty.bits()).unwrap_or(0);
        let with_junk = |n| arrives_as.wrap(ty.unsigned(n) as i64 | junk).to_string();
        let values = edges::distinct(ty, all.filter(|n| domain.allows(*n))).into_iter().map(with_junk).collect();
        Inputs { ty: self.signed(arrives_as).name, values }
    }
}
