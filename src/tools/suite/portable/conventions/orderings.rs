//! The signatures worth trying. Where an argument goes depends on the kinds of those before it, so every short
//! ordering of the kinds is tried, at the start of a list and where the registers run out.

use super::super::scalar::Scalar;
use super::call::{Call, Passed};
use super::calls::{MANY, parameter_lists};
use crate::ir::{Argument, CallShape, Type};
use crate::machine::Machine;
use crate::macros::script::Evaluator;

pub struct Orderings {
    int: Passed,
    scalars: Vec<Scalar>,
    /// The word, each integer from 32 bits up, and each float.
    kinds: Vec<Passed>,
    structs: Vec<Passed>,
    /// For the word, and for a float with registers of its own: as many arguments as go in registers.
    filling: Vec<Vec<Passed>>,
}

/// Every list of this many of the items.
fn lists<T: Clone>(items: &[T], length: usize) -> Vec<Vec<T>> {
    (0..length).fold(vec![Vec::new()], |shorter, _| {
        let longer = |list: Vec<T>| items.iter().map(move |item| [&list[..], std::slice::from_ref(item)].concat());
        shorter.into_iter().flat_map(longer).collect()
    })
}

fn filling(scalar: Scalar, machine: &Machine, evaluator: &mut Evaluator) -> Vec<Passed> {
    let shape = CallShape { arguments: vec![Argument::scalar(scalar.ty, true); MANY], ..CallShape::default() };
    let pieces = machine.plan_call(&shape, evaluator).map_or(Vec::new(), |plan| plan.arguments);
    vec![Passed::Scalar(scalar); pieces.iter().filter(|piece| piece.location.register().is_some()).count()]
}

impl Orderings {
    pub fn new(machine: &Machine, scalars: Vec<Scalar>, evaluator: &mut Evaluator) -> Orderings {
        let (target, word) = (&machine.target, machine.target.word);
        let of_type = |ty: &Type| scalars.iter().copied().find(|scalar| scalar.ty == *ty);
        let kinds = Type::ALL.iter().filter(|ty| **ty >= word.min(Type::I32)).filter_map(of_type);
        let shapes: [&[Type]; 6] = [
            &[Type::I8; 3],
            &[word; 2],
            &[Type::F32; 2],
            &[Type::F64, Type::I32],
            if word < Type::I64 { &[Type::I64] } else { &[Type::F64; 2] },
            &[word; 5],
        ];
        let structs = shapes.iter().filter_map(|shape| shape.iter().map(of_type).collect::<Option<_>>());
        let classes = [word].into_iter().chain(Scalar::widest_held_float(target).map(|float| float.ty));
        Orderings {
            int: Passed::Scalar(Scalar::new(word, true, target)),
            kinds: kinds.map(Passed::Scalar).collect(),
            structs: structs.map(Passed::Struct).collect(),
            filling: classes.filter_map(|ty| of_type(&ty)).map(|scalar| filling(scalar, machine, evaluator)).collect(),
            scalars,
        }
    }

    /// Each list ends in a narrow integer, the last of the kinds and a word, which show what its ordering has left
    /// behind. The results take turns, at a pace that does not keep step with any parameter.
    fn calls(&self, lists: impl IntoIterator<Item = Vec<Passed>>, results: &[Passed]) -> Vec<Call> {
        let ending = [Passed::Scalar(self.scalars[0]), self.kinds[self.kinds.len() - 1].clone(), self.int.clone()];
        let call = |(turn, list): (usize, Vec<Passed>)| Call {
            parameters: list.into_iter().chain(ending.clone()).collect(),
            fixed: None,
            result: results[(turn + turn / 7) % results.len()].clone(),
        };
        lists.into_iter().enumerate().map(call).collect()
    }

    /// Whether C passes it past a `...` as it is.
    fn is_promoted(&self, passed: &Passed) -> bool {
        self.kinds.contains(passed) && !matches!(passed, Passed::Scalar(Scalar { ty: Type::F32, .. }))
    }

    /// Of each type with each sign, and of all in turn. Each gives its last type.
    pub fn runs(&self) -> Vec<Call> {
        let call = |parameters: Vec<Passed>, fixed| Call {
            result: parameters[parameters.len() - 1].clone(),
            parameters,
            fixed,
        };
        let lists = parameter_lists(&self.scalars);
        let lists = || lists.iter().map(|list| Vec::from_iter(list.iter().copied().map(Passed::Scalar)));
        let variadic = lists().filter_map(|mut list| {
            list.retain(|passed| self.is_promoted(passed));
            (!list.is_empty()).then(|| call([vec![self.int.clone()], list].concat(), Some(1)))
        });
        lists().map(|list| call(list, None)).chain(variadic).collect()
    }

    pub fn of_scalars(&self, length: usize) -> Vec<Call> {
        self.calls(lists(&self.kinds, length), &self.kinds)
    }

    /// The arguments that leave so many registers of one class.
    fn leaving(&self, count: usize) -> impl Iterator<Item = &[Passed]> {
        self.filling.iter().filter_map(move |all| all.get(count..))
    }

    /// Each two kinds, with one register of a class left, with two for words, and with none at all.
    pub fn at_the_last_registers(&self) -> Vec<Call> {
        let (all, pairs) = (self.filling.concat(), lists(&self.kinds, 2));
        let starts = self.leaving(1).chain(self.leaving(2).take(1)).chain([&all[..]]);
        self.calls(starts.flat_map(|start| pairs.iter().map(move |pair| [start, pair].concat())), &self.kinds)
    }

    /// Each struct before and after each kind and each struct, and with one or two registers of a class left.
    pub fn with_structs(&self) -> Vec<Call> {
        let all = [&self.structs[..], &self.kinds].concat();
        let pairs = lists(&all, 2).into_iter().filter(|pair| pair.iter().any(|each| self.structs.contains(each)));
        let last = |start| self.structs.iter().map(move |last| [start, std::slice::from_ref(last)].concat());
        self.calls(pairs.chain(self.leaving(1).chain(self.leaving(2)).flat_map(last)), &all)
    }

    /// Here the structs count as one kind, and take turns.
    pub fn with_a_struct_among_three(&self) -> Vec<Call> {
        let kinds = Vec::from_iter(self.kinds.iter().map(Some).chain([None]));
        let mut structs = self.structs.iter().cycle();
        let with_structs = lists(&kinds, 3).into_iter().filter(|list| list.contains(&None));
        let filled =
            with_structs.map(|list| list.iter().filter_map(|it| it.or_else(|| structs.next())).cloned().collect());
        self.calls(filled, &[&self.structs[..], &self.kinds].concat())
    }

    /// Each ordering after one word. Those that are one shorter come after each other kind, after two words, and
    /// after all but one of the registers of a class.
    pub fn variadic(&self, length: usize) -> Vec<Call> {
        let promoted = Vec::from_iter(self.kinds.iter().filter(|kind| self.is_promoted(kind)).cloned());
        let int = &self.int;
        let others = self.kinds.iter().filter(|kind| *kind != int).map(|kind| vec![kind.clone()]);
        let runs = self.leaving(1).filter(|run| run.len() > 2).map(<[Passed]>::to_vec).chain([vec![int.clone(); 2]]);
        let heads = [(vec![int.clone()], length)].into_iter().chain(others.chain(runs).map(|head| (head, length - 1)));
        let calls = heads.flat_map(|(head, length)| {
            // The last fixed parameter must be one that C would not promote.
            let head = [&head[..], if self.is_promoted(&head[0]) { &[] } else { std::slice::from_ref(int) }].concat();
            lists(&promoted, length).into_iter().zip(self.kinds.iter().cycle()).map(move |(tail, result)| Call {
                parameters: [&head[..], &tail, std::slice::from_ref(int)].concat(),
                fixed: Some(head.len()),
                result: result.clone(),
            })
        });
        calls.collect()
    }
}
