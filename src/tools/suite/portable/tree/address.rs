//! Makes the address in a tree lead to memory that the case owns, whatever constants it has.

use super::{CaseWriter, Tree};
use crate::ir::{Op, Type, fold};
use crate::machine::Signature;
use crate::tools::suite::portable::domain::Domain;
use crate::tools::suite::portable::harness::WINDOW_BYTES;
use crate::tools::suite::portable::largest_array;

/// The place of the cell in its array, if an input can make up for the rest of the address.
const FREE_OFFSET: i64 = 8;

pub struct Cell {
    /// As a statement names it.
    pub place: String,
    /// It holds the address.
    pub variable: String,
}

/// The leaves that are simply added to the rest.
fn terms(tree: &Tree) -> Vec<&Tree> {
    match tree {
        Tree::Op(Signature { op: Op::Add, .. }, operands) => operands.iter().flat_map(terms).collect(),
        Tree::Op(Signature { op: Op::Sub, .. }, operands) => terms(&operands[0]),
        Tree::Hidden(inner) => terms(inner),
        _ => vec![tree],
    }
}

impl CaseWriter<'_> {
    /// If it is `loaded`, the cell starts with a new parameter of that domain.
    pub(super) fn cell(&mut self, address: &Tree, ty: Type, loaded: Option<Domain>) -> Option<Cell> {
        let key = Tree::op(Op::Load, ty, [address.clone()]);
        let name = match self.variable(&key) {
            Some(name) => name,
            None => {
                let name = self.aim(address, ty)?;
                self.variables.push((key, name.clone()));
                name
            }
        };
        let scalar = self.signed(ty);
        if let Some(domain) = loaded {
            let value = self.parameter(ty, domain);
            self.preparations += &format!("{scalar}[{name}_cell] = {value}\n");
        }
        Some(Cell { place: format!("{scalar}[{name}]"), variable: name })
    }

    /// Declares the variable that holds the address, and beside it `…_cell` and `…_window`, which no tile sees through.
    fn aim(&mut self, address: &Tree, ty: Type) -> Option<String> {
        let (word, terms, name) = (self.target.word, terms(address), self.fresh("p"));
        let anchor = terms.iter().copied().find(|term| matches!(term, Tree::Symbol | Tree::Slot(_)));
        let free = terms.iter().copied().find(|term| matches!(term, Tree::Input(..)) && self.variable(term).is_none());
        let mut fixed: Vec<_> =
            anchor.or(free).map(|_| anchor.into_iter().chain(free).map(|leaf| (leaf, 0)).collect())?;
        let rest = self.settle(address, &mut fixed, free.is_some())?;
        let offset = if free.is_some() { FREE_OFFSET } else { rest };
        if !(0..=largest_array(self.target)).contains(&offset) || offset % i64::from(ty.bytes()) != 0 {
            return None;
        }
        let window = (offset & !7).saturating_sub(8).max(0);
        let array = self.array(anchor, &name, window + WINDOW_BYTES)?;
        self.preparations += &format!("var {name}_window = ptr(hide(int({array})) + {window})\nsoil({name}_window)\n");
        self.preparations += &format!("var {name}_cell = {name}_window + {}\n", offset - window);
        if let Some(free) = free {
            let start = if anchor.is_some() { String::new() } else { format!("int({array}) + ") };
            let input = self.bind(free, &format!("hide({start}{})", word.wrap(offset.wrapping_sub(rest))));
            // No output may depend on where the array lies.
            if let Some(operand) = self.operands.last_mut().filter(|_| anchor.is_none()) {
                operand.0 = format!("{input} - int({array})");
            }
        }
        self.variables.extend(anchor.map(|anchor| (anchor.clone(), format!("int({array})"))));
        let (numbers, text) = (self.numbers.len(), self.value(address, Domain::Any)?);
        self.numbers.truncate(numbers);
        self.variables.retain(|known| Some(&known.0) != anchor);
        self.work += &format!("var {name} = ptr({text})\n");
        Some(name)
    }

    /// The value of an address. Each input that is not `fixed` yet gets a number, a negative one if it `may_be_far`.
    fn settle<'t>(&mut self, tree: &'t Tree, fixed: &mut Vec<(&'t Tree, i64)>, may_be_far: bool) -> Option<i64> {
        if let Some(at) = fixed.iter().position(|known| known.0 == tree) {
            // The anchor and the free input count once each.
            return Some(if fixed[at].1 == 0 { fixed.remove(at).1 } else { fixed[at].1 });
        }
        match tree {
            Tree::Input(ty, _) if !ty.is_float() && self.variable(tree).is_none() => {
                let n = if may_be_far { -3 } else { 8 };
                let junk = if *ty < self.target.word { 0x5A << ty.bits() } else { 0 };
                self.bind(tree, &format!("{}(hide({}))", self.signed(*ty), n ^ junk));
                fixed.push((tree, n));
                Some(n)
            }
            Tree::Number(_, n) => Some(*n),
            Tree::Hidden(inner) => self.settle(inner, fixed, may_be_far),
            Tree::Op(Signature { op, ty, from }, operands) => {
                let a = self.settle(operands.first()?, fixed, may_be_far)?;
                let b = operands.get(1).map_or(Some(0), |operand| self.settle(operand, fixed, may_be_far))?;
                fold::evaluate(*op, *ty, *from, a, b)
            }
            _ => None,
        }
    }

    /// Declares an array of at least these bytes, aligned for every type, and gives its name.
    fn array(&mut self, anchor: Option<&Tree>, stem: &str, bytes: i64) -> Option<String> {
        let element = self.target.types().max_by_key(|ty| self.target.alignments[*ty as usize])?;
        let of_bytes = |bytes: i64| format!("{}[{}]", element.name(), bytes / i64::from(element.bytes()) + 1);
        let Some(&Tree::Slot(offset)) = anchor else {
            self.globals += &format!("var {stem}_array@ {}\n", of_bytes(bytes));
            return Some(format!("{stem}_array@"));
        };
        // The smaller of two arrays lies lower in the frame.
        if offset > 0 {
            self.preparations += &format!("var {stem}_below {}\nhide(int({stem}_below))\n", of_bytes(offset - 1));
        }
        self.preparations += &format!("var {stem}_array {}\n", of_bytes(bytes.max(offset)));
        Some(format!("{stem}_array"))
    }
}
