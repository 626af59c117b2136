//! On random machines and random trees, the tiler's cover costs just what an exhaustive search finds.

use std::fmt;

use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};

use crate::sandbox::Sandbox;

/// An expression, or a pattern.
#[derive(Clone, Debug)]
enum Tree {
    /// In a pattern: any value in a register.
    Register,
    /// In a pattern: any constant up to this one.
    Number(u8),
    /// Only in a pattern.
    Form(usize),
    Op(&'static str, Vec<Tree>),
}

#[derive(Clone, Debug)]
struct Rule {
    /// `None` for a tile.
    form: Option<usize>,
    pattern: Tree,
    cost: u32,
}

const BINARY: [(&str, &str); 3] = [("add", "+"), ("sub", "-"), ("xor", "^")];
const FORMS: usize = 2;

fn ops(leaf: impl Strategy<Value = Tree> + Clone + 'static, depth: u32) -> impl Strategy<Value = Tree> + Clone {
    let op = |inner: BoxedStrategy<Tree>| {
        // An op of constants alone would be folded before tiling.
        let variable = inner.clone().prop_filter("folded", |tree| !matches!(tree, Tree::Number(_)));
        let binary = (0..BINARY.len(), variable.clone(), inner, any::<bool>());
        let ordered =
            |(op, a, b, swaps): (usize, _, _, _)| Tree::Op(BINARY[op].0, if swaps { vec![b, a] } else { vec![a, b] });
        prop_oneof![
            3 => binary.prop_map(ordered),
            1 => variable.prop_map(|address| Tree::Op("load", vec![address])),
        ]
    };
    op(leaf.prop_recursive(depth, 12, 2, op).boxed()).boxed()
}

/// Those that make every tree legal, and then random ones. A form may use only forms before it.
fn machines() -> impl Strategy<Value = Vec<Rule>> {
    let rule = |form: Option<usize>| {
        let usable = form.unwrap_or(FORMS);
        let operand = (0..=usable).prop_map(move |n| if n == usable { Tree::Register } else { Tree::Form(n) });
        let pattern = ops(prop_oneof![3 => operand, 1 => (1..9u8).prop_map(Tree::Number)], 1);
        (pattern, 0..12u32).prop_map(move |(pattern, cost)| Rule { form, pattern, cost })
    };
    let some = |form| proptest::collection::vec(rule(form), 1..8);
    (some(None), some(Some(0)), some(Some(1)), [0..6u32, 0..6, 0..6, 0..6]).prop_map(|(tiles, first, second, costs)| {
        let plain = BINARY.map(|(op, _)| Tree::Op(op, vec![Tree::Register; 2])).into_iter();
        let plain = plain.chain([Tree::Op("load", vec![Tree::Register]), Tree::Number(9)]);
        let chains =
            [(Some(0), Tree::Register), (Some(1), Tree::Form(0)), (None, Tree::Form(1)), (Some(0), Tree::Number(3))];
        let chains = chains.into_iter().zip(costs).map(|((form, pattern), cost)| Rule { form, pattern, cost });
        plain
            .map(|pattern| Rule { form: None, pattern, cost: 7 })
            .chain(chains)
            .chain(tiles)
            .chain(first)
            .chain(second)
            .collect()
    })
}

/// The cost of every cover of the tree. `seen` holds the goals that chain rules have passed through here.
fn covers(rules: &[Rule], tree: &Tree, goal: Option<usize>, seen: &[Option<usize>]) -> Vec<u32> {
    match (tree, goal) {
        _ if seen.contains(&goal) => return Vec::new(),
        (Tree::Register, None) => return vec![0],
        _ => {}
    }
    let seen = [seen, &[goal]].concat();
    let by_rule = |rule: &Rule| {
        fits(rules, &rule.pattern, tree, &seen).into_iter().map(|cost| cost + rule.cost).collect::<Vec<_>>()
    };
    let mut costs: Vec<u32> = rules.iter().filter(|rule| rule.form == goal).flat_map(by_rule).collect();
    costs.sort_unstable();
    costs.dedup();
    costs
}

fn fits(rules: &[Rule], pattern: &Tree, tree: &Tree, seen: &[Option<usize>]) -> Vec<u32> {
    match (pattern, tree) {
        (Tree::Register, _) => covers(rules, tree, None, seen),
        (Tree::Form(form), _) => covers(rules, tree, Some(*form), seen),
        (Tree::Number(most), Tree::Number(n)) if n <= most => vec![0],
        (Tree::Op(op, parts), Tree::Op(its, operands)) if op == its => {
            let reversed: Vec<_> = operands.iter().rev().cloned().collect();
            let in_order = |operands: &Vec<Tree>| {
                let each = parts.iter().zip(operands).map(|(part, operand)| fits(rules, part, operand, &[]));
                each.fold(vec![0], |sums, costs| {
                    sums.iter().flat_map(|sum| costs.iter().map(move |cost| sum + cost)).collect()
                })
            };
            std::iter::once(operands).chain((*op != "sub").then_some(&reversed)).flat_map(in_order).collect()
        }
        _ => Vec::new(),
    }
}

/// As a source has it.
impl fmt::Display for Tree {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Tree::Number(n) => write!(f, "{n}"),
            Tree::Op(op, operands) => match BINARY.iter().find(|known| known.0 == *op) {
                Some((_, sign)) => write!(f, "({} {sign} {})", operands[0], operands[1]),
                None => write!(f, "int[ptr({})]", operands[0]),
            },
            _ => f.write_str("x"),
        }
    }
}

fn pattern_text(pattern: &Tree, names: &mut usize, guard: &mut String) -> String {
    *names += 1;
    match pattern {
        Tree::Register => format!("reg r{names}"),
        Tree::Form(form) => format!("form{form} f{names}"),
        // The largest constant has no guard, which makes every constant legal.
        Tree::Number(most) => {
            *guard += &if *most < 9 { format!(" and n{names} <= {most}") } else { String::new() };
            format!("const(n{names})")
        }
        Tree::Op(op, parts) => format!(
            "{op}({})",
            parts.iter().map(|part| pattern_text(part, names, guard)).collect::<Vec<_>>().join(", ")
        ),
    }
}

fn library(rules: &[Rule]) -> String {
    let rule = |rule: &Rule| {
        let (mut guard, head) = (String::new(), rule.form.map_or("tile reg".into(), |form| format!("form form{form}")));
        let pattern = pattern_text(&rule.pattern, &mut 0, &mut guard);
        format!("{head} = {pattern}{} cost {} `text`\n", guard.replacen(" and", " if", 1), rule.cost)
    };
    let start = "import \"portable/language\"\nimport \"portable/gnu\"\nmachine\nword 32\nend
        registers general i32\nfor n in (range 30)\n`r${n}`\nend\nend
        convention\npass args[0] in r0\npass result in r0\nend\non move `move`\non prologue ``\non epilogue `ret`\n";
    start.to_owned() + &rules.iter().map(rule).collect::<String>()
}

#[test]
fn the_cover_is_the_cheapest() {
    let config = ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    let leaf = prop_oneof![2 => Just(Tree::Register), 1 => (1..9u8).prop_map(Tree::Number)];
    let inputs = (machines(), proptest::collection::vec(ops(leaf, 3), 1..40));
    let check = |(rules, trees): (Vec<Rule>, Vec<Tree>)| {
        let proc = |(n, tree)| format!("export proc p{n}(x int) int\nreturn {tree}\nend\n");
        let source: String = trees.iter().enumerate().map(proc).collect();
        let sandbox = Sandbox::with(&[("cpu.capy", &library(&rules)), ("trees.pasm", &source)]);
        let explanation = sandbox.capy(&["explain", "-O0", "cpu.capy", "trees.pasm"]).ok();
        let number = |rest: &str| rest.split(',').next().unwrap().parse::<u32>().unwrap();
        let cost_of = |proc: &str| proc.split("(cost ").skip(1).map(number).sum();
        let found: Vec<u32> = explanation.split(": a frame of").skip(1).map(cost_of).collect();
        let least: Vec<u32> = trees.iter().map(|tree| covers(&rules, tree, None, &[])[0]).collect();
        prop_assert_eq!(found, least);
        Ok(())
    };
    TestRunner::new(config).run(&inputs, check).unwrap();
}
