//! Cases made from the machine's own rules: each tile with each of its forms, and constants at the ends of each guard.

mod constants;

use rustc_hash::{FxHashMap, FxHashSet};

use super::domain::Domain;
use super::tree::{Survivors, Tree};
use crate::ir::{Op, Type};
use crate::machine::{Machine, Nonterminal, Pattern, RuleId, Signature};
use crate::macros::script::{Evaluator, Slot};
use crate::tools::suite::Case;

/// Forms inside forms, apart from chain rules. One that can hold itself counts twice, since it multiplies the trees.
const DEEPEST: usize = 5;
const MOST_SHAPES: usize = 600;

pub struct TileCases {
    pub alone: Vec<Case>,
    /// Among values that outlive them.
    pub crowded: Vec<Case>,
}

/// Something that some case should have. The trees are too many to try all, so one is kept only for a new feature.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Feature {
    /// A rule with these constants, at a type and a size of access.
    Rule(RuleId, Type, u8, Vec<i64>),
    /// A form as an operand of another rule.
    Operand(RuleId, Type, RuleId),
    /// A constant as a tile's text meets it.
    Constant(RuleId, Type, i64),
}

/// A tree that a rule matches.
#[derive(Clone)]
struct MatchedTree {
    tree: Tree,
    /// The outermost rule; none for a plain register.
    rule: Option<RuleId>,
    features: Vec<Feature>,
    /// The least or greatest that a guard takes, outside any address.
    extremes: Vec<i64>,
}

/// What is known of a position in a tree.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Position {
    ty: Type,
    access: u8,
    domain: Domain,
}

/// A pattern with its types settled.
#[derive(Clone)]
enum TypedPattern {
    Op(Signature, Vec<TypedPattern>),
    Leaf(Tree),
    Constant(Op, Position, Slot),
    Operand(Nonterminal, Position, Slot),
    Repeat(Slot),
}

/// A rule, its type, its size of access and its constants.
type Probe = (RuleId, Type, u8, Vec<constants::Hole>);

struct Deriver<'a, 'p> {
    machine: &'a Machine,
    evaluator: Evaluator<'p>,
    inputs: u32,
    /// A bit for each form that can hold itself.
    recursive: u64,
    constants: FxHashMap<Probe, Vec<Vec<i64>>>,
}

pub fn cases(machine: &Machine, evaluator: Evaluator) -> TileCases {
    let mut deriver =
        Deriver { machine, evaluator, inputs: 0, recursive: recursive_forms(machine), constants: FxHashMap::default() };
    let (mut cases, mut seen) = (TileCases { alone: Vec::new(), crowded: Vec::new() }, FxHashSet::default());
    let mut crowded_with = FxHashSet::default();
    for (id, _) in (0..).zip(&machine.rules.all).filter(|(_, rule)| rule.is_tile()) {
        for ty in machine.target.types() {
            let position = Position { ty, access: 0, domain: Domain::Any };
            for mut shape in deriver.of_rule(id, position, Nonterminal::REG.bit(), 0) {
                let own_type = if let Tree::Op(signature, _) = shape.tree { signature.from } else { ty };
                shape.features.extend(shape.extremes.iter().map(|n| Feature::Constant(id, own_type, *n)));
                let is_new = shape.features.iter().any(|feature| !seen.contains(feature));
                let Some(case) = is_new.then(|| shape.tree.case(&machine.target, None)).flatten() else { continue };
                cases.alone.push(case);
                // Once for the tile at each type, and once more for each form that comes directly under it.
                let forms = shape.features.iter().filter_map(|feature| match feature {
                    Feature::Operand(user, _, form) if *user == id => Some((id, None, *form)),
                    _ => None,
                });
                if forms.chain([(id, Some((ty, own_type)), id)]).filter(|key| crowded_with.insert(*key)).count() > 0 {
                    let crowded = [Survivors::First, Survivors::AllButFirst, Survivors::AllAlone].map(Some);
                    cases.crowded.extend(crowded.into_iter().filter_map(|each| shape.tree.case(&machine.target, each)));
                }
                seen.extend(shape.features);
            }
        }
    }
    cases
}

fn recursive_forms(machine: &Machine) -> u64 {
    let forms = || machine.rules.all.iter().filter(|rule| !rule.is_tile());
    let is_recursive = |form: &Nonterminal| {
        let (mut inside, mut before) = (0, None);
        while before.replace(inside) != Some(inside) {
            let holders = forms().filter(|rule| rule.nonterminal.bit() & (inside | form.bit()) != 0);
            inside = holders.flat_map(|rule| rule.operands()).fold(inside, |all, operand| all | operand.0.bit());
        }
        inside & form.bit() != 0
    };
    forms().map(|rule| rule.nonterminal).filter(is_recursive).fold(0, |all, form| all | form.bit())
}

impl Deriver<'_, '_> {
    /// `visited` holds the nonterminals that chain rules have passed through at this position.
    fn of_nonterminal(
        &mut self,
        goal: Nonterminal,
        position: Position,
        visited: u64,
        depth: usize,
    ) -> Vec<MatchedTree> {
        if visited & goal.bit() != 0 || depth > DEEPEST {
            return Vec::new();
        }
        if goal == Nonterminal::REG {
            self.inputs += 1;
            let tree = Tree::Input(position.ty, self.inputs);
            return vec![MatchedTree { tree, rule: None, features: Vec::new(), extremes: Vec::new() }];
        }
        let ids = (0..).zip(&self.machine.rules.all).filter(|(_, rule)| rule.nonterminal == goal).map(|(id, _)| id);
        let lists: Vec<_> = ids.map(|id| self.of_rule(id, position, visited | goal.bit(), depth)).collect();
        // In turns, so that every rule has its share if there are too many.
        let longest = lists.iter().map(Vec::len).max().unwrap_or(0);
        let in_turns = (0..longest).flat_map(|turn| lists.iter().filter_map(move |list| list.get(turn)));
        in_turns.take(MOST_SHAPES).cloned().collect()
    }

    fn of_rule(&mut self, id: RuleId, position: Position, visited: u64, depth: usize) -> Vec<MatchedTree> {
        let (pattern, mut shapes) = (&self.machine.rules[id].pattern, Vec::new());
        let step = 1 + usize::from(self.recursive & self.machine.rules[id].nonterminal.bit() != 0);
        let (visited, depth) = if pattern.root().is_some() { (0, depth + step) } else { (visited, depth) };
        for part in self.settled(pattern, position) {
            let ty = if let TypedPattern::Op(signature, _) = part { signature.ty } else { position.ty };
            let (mut operands, mut holes) = (Vec::new(), Vec::new());
            part.each_leaf(&mut |leaf| match *leaf {
                TypedPattern::Operand(goal, position, slot) => {
                    operands.push((slot, self.of_nonterminal(goal, position, visited, depth)))
                }
                TypedPattern::Constant(op, position, slot) => holes.push((op, position, slot)),
                _ => {}
            });
            let constants = self.constants_for(id, ty, position.access, &holes);
            let counts = || operands.iter().map(|operand| operand.1.len()).chain([constants.len()]);
            // Each choice of each operand comes up, but not each combination.
            let turns = counts().max().filter(|_| counts().all(|count| count > 0)).unwrap_or(0);
            let mut pairings = Vec::from_iter((0..turns).map(|turn| (turn % constants.len(), turn)));
            // Both extremes meet the plainest operands, since with another the whole tree may be a constant.
            if turns > 1 && constants.len() > 1 && operands.iter().any(|operand| operand.1.len() > 1) {
                pairings.insert(1, (1, 0));
            }
            for (choice, turn) in pairings {
                let numbers = &constants[choice];
                let mut bound: Vec<_> =
                    holes.iter().zip(numbers).map(|(hole, n)| (hole.2, constant(hole, *n))).collect();
                let mut features = vec![Feature::Rule(id, ty, position.access, numbers.clone())];
                let mut extremes = if position.access == 0 && choice < 2 { numbers.clone() } else { Vec::new() };
                for (slot, choices) in &operands {
                    let inner = &choices[turn % choices.len()];
                    bound.push((*slot, inner.tree.clone()));
                    features.extend(inner.rule.map(|form| Feature::Operand(id, ty, form)));
                    features.extend_from_slice(&inner.features);
                    extremes.extend(&inner.extremes);
                }
                shapes.extend(part.tree(&bound).map(|tree| MatchedTree { tree, rule: Some(id), features, extremes }));
            }
        }
        shapes
    }

    /// Each way to give the pattern's ops their types.
    fn settled(&self, pattern: &Pattern, position: Position) -> Vec<TypedPattern> {
        let word = self.machine.target.word;
        match *pattern {
            Pattern::Repeat(slot) => vec![TypedPattern::Repeat(slot)],
            _ if !self.machine.result_types(pattern).contains(position.ty) => Vec::new(),
            Pattern::Operand { nonterminal, slot, .. } => vec![TypedPattern::Operand(nonterminal, position, slot)],
            Pattern::Constant { op, slot, .. } => vec![TypedPattern::Constant(op, position, slot)],
            Pattern::Exactly { value, .. } => {
                vec![TypedPattern::Leaf(Tree::Number(
                    position.ty,
                    if position.ty.is_float() { value } else { position.ty.wrap(value) },
                ))]
            }
            Pattern::Op { op, types, ref operands, .. } => {
                let signatures = self.machine.signatures(pattern, op, types).into_iter();
                let at_types = |signature: Signature| {
                    let of_operand = |(index, operand)| {
                        let own_access = if index == 0 { signature.ty.bytes() as u8 } else { 0 };
                        let access = if matches!(op, Op::Load | Op::Store) { own_access } else { position.access };
                        let ty = signature.tiled_operand(index, word, self.machine.legality.held);
                        let domain = position.domain.of_operand(signature, index);
                        self.settled(operand, Position { ty, access, domain })
                    };
                    let choices: Vec<Vec<TypedPattern>> = operands.iter().enumerate().map(of_operand).collect();
                    let turns =
                        choices.iter().map(Vec::len).max().filter(|_| choices.iter().all(|list| !list.is_empty()));
                    let parts = move |turn: usize| {
                        choices.iter().map(|list: &Vec<TypedPattern>| list[turn % list.len()].clone()).collect()
                    };
                    (0..turns.unwrap_or(0)).map(move |turn: usize| TypedPattern::Op(signature, parts(turn)))
                };
                signatures.filter(|signature| signature.result(word) == position.ty).flat_map(at_types).collect()
            }
        }
    }
}

fn constant(&(op, position, _): &constants::Hole, n: i64) -> Tree {
    match op {
        Op::Symbol => Tree::Symbol,
        Op::Slot => Tree::Slot(n),
        _ => Tree::Number(position.ty, n),
    }
}

impl TypedPattern {
    fn each_leaf(&self, visit: &mut impl FnMut(&TypedPattern)) {
        match self {
            TypedPattern::Op(_, operands) => operands.iter().for_each(|operand| operand.each_leaf(visit)),
            leaf => visit(leaf),
        }
    }

    fn tree(&self, bound: &[(Slot, Tree)]) -> Option<Tree> {
        match self {
            TypedPattern::Op(signature, operands) => {
                Some(Tree::Op(*signature, operands.iter().map(|operand| operand.tree(bound)).collect::<Option<_>>()?))
            }
            TypedPattern::Leaf(tree) => Some(tree.clone()),
            TypedPattern::Constant(.., slot) | TypedPattern::Operand(.., slot) | TypedPattern::Repeat(slot) => {
                bound.iter().find(|known| known.0 == *slot).map(|known| known.1.clone())
            }
        }
    }
}
