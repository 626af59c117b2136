//! Fills the holes of idioms with other idioms, and keeps track of what is in sight.

use std::sync::LazyLock;

use fastrand::Rng;
use regex::{Captures, Regex};

use super::idiom::{IDIOMS, Idiom, alternatives, first_hole, starts_loop};
use crate::ir::Target;
use crate::tools::suite::nesting_of;
use crate::tools::suite::portable::scalar::Scalar;

/// Past any of these, each hole gets the first idiom that applies.
const MOST_IDIOMS: usize = 2_000;
const DEEPEST_IDIOM: usize = 20;
const DEEPEST_OF_ONE_KIND: usize = 3;

static FRESH_NAME: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\$(\w+)(@?)").expect("the pattern is valid"));

/// A text that an idiom has made known.
#[derive(Clone)]
struct Offer {
    kind: String,
    /// `None` if it serves at every type.
    ty: Option<Scalar>,
    text: String,
    /// How deep the loops that it calls nest.
    loops: u32,
}

/// What holds to the end of a block or an idiom.
#[derive(Clone, Default)]
struct Surroundings {
    offers: Vec<Offer>,
    withdrawn: Vec<Offer>,
    bindings: Vec<(String, String)>,
    /// Those around this line, and around the call for which its proc was written.
    loops: u32,
}

/// The start of a proc, or the top level: where an idiom declares what it needs.
#[derive(Default)]
struct Declarations {
    text: String,
    offers: Vec<Offer>,
}

/// A use of an idiom.
#[derive(Clone, Copy)]
struct Instance {
    ty: Scalar,
    /// It goes into each fresh name.
    number: usize,
    /// Those around it.
    loops: u32,
}

struct Composer<'a> {
    random: &'a mut Rng,
    target: &'a Target,
    scalars: Vec<Scalar>,
    /// A program keeps mostly to a few types, so that its values meet and its pointers alias.
    favourites: Vec<Scalar>,
    /// The `N` of the idioms.
    size: u32,
    top: Declarations,
    start: Declarations,
    around: Surroundings,
    /// The kinds of the idioms that are being filled in.
    path: Vec<&'static str>,
    /// The deepest nest of loops since the innermost of those began.
    deepest: u32,
    used: Vec<&'static Idiom>,
}

/// The text of a case. If it `exits`, it does so for its last input.
pub fn program(random: &mut Rng, target: &Target, exits: bool) -> String {
    let mut composer = Composer::new(random, target);
    composer.program(exits);
    composer.top.text
}

impl Instance {
    /// With its type and its fresh names. The number of a case will be kept apart from this one's.
    fn applied_to(self, line: &str) -> String {
        let fresh =
            |name: &Captures| format!("{}_{}{}", &name[1], self.number, if name[2].is_empty() { "" } else { "_@" });
        FRESH_NAME.replace_all(line, fresh).replace('§', self.ty.name)
    }
}

impl<'a> Composer<'a> {
    fn new(random: &'a mut Rng, target: &'a Target) -> Composer<'a> {
        let size = if random.u8(..5) == 0 { random.u32(11..=40) } else { random.u32(2..=10) };
        let (scalars, (top, start, around, favourites, path, used)) = (Scalar::all(target), Default::default());
        Composer { random, target, scalars, favourites, size, top, start, around, path, deepest: 0, used }
    }

    fn program(&mut self, exits: bool) {
        let int = Scalar::new(self.target.word, true, self.target);
        let index = if self.random.bool() { int } else { self.some_type(true) };
        self.favourites = vec![index, self.some_type(true), self.some_type(false)];
        let floats: Vec<_> = self.scalars.iter().copied().filter(|each| each.is_float()).collect();
        if self.below(4) == 0 {
            self.favourites.extend(self.random.choice(floats));
        }
        self.around.bindings = vec![("N".into(), self.size.to_string()), ("I".into(), index.name.into())];
        self.idiom(if exits { "exiting_program" } else { "program" }, int);
    }

    fn below(&mut self, bound: usize) -> usize {
        self.random.u32(..bound as u32) as usize
    }

    fn some_type(&mut self, is_integer: bool) -> Scalar {
        let is_usual = !self.favourites.is_empty() && self.below(8) > 0;
        let all = if is_usual { &self.favourites } else { &self.scalars };
        let fitting: Vec<_> = all.iter().copied().filter(|each| !is_integer || !each.is_float()).collect();
        fitting[self.below(fitting.len())]
    }

    fn type_named(&self, name: &str) -> Option<Scalar> {
        let sized = |each: &Scalar| Scalar::sized(each.ty, each.is_signed()).name;
        self.scalars.iter().copied().find(|each| each.name == name || sized(each) == name)
    }

    fn bound(&self, name: &str) -> Option<&String> {
        self.around.bindings.iter().rfind(|binding| binding.0 == name).map(|binding| &binding.1)
    }

    /// Each loop has about `N` turns, so this bounds the time that a program takes.
    fn has_time_for(&self, loops: u32) -> bool {
        loops == 0 || self.around.loops + loops <= if self.size <= 10 { 3 } else { 2 }
    }

    /// Oldest first.
    fn in_sight(&self, kind: &str, ty: Scalar) -> impl Iterator<Item = &Offer> {
        let is_withdrawn =
            |offer: &Offer| self.around.withdrawn.iter().any(|it| it.kind == offer.kind && it.text == offer.text);
        let all = self.top.offers.iter().chain(&self.start.offers).chain(&self.around.offers);
        let alike = all.filter(move |offer| offer.kind == kind && offer.ty.is_none_or(|its| its == ty));
        alike.filter(move |offer| !is_withdrawn(offer) && self.has_time_for(offer.loops))
    }

    fn applies(&self, idiom: &Idiom, ty: Scalar) -> bool {
        let holds = |condition: &&str| match *condition {
            "integer" => !ty.is_float(),
            "signed" => ty.is_signed(),
            "unsigned" => !ty.is_float() && !ty.is_signed(),
            "float" => ty.is_float(),
            other => self.bound(other.strip_prefix('!').expect("the condition is known")).is_none(),
        };
        idiom.conditions.iter().all(holds)
            && self.has_time_for(idiom.loops)
            && idiom.types.iter().all(|ty| self.target.has(*ty))
            && idiom.wants.iter().all(|kind| self.in_sight(kind, ty).next().is_some())
            && idiom.delegate().is_none_or(|kind| IDIOMS[kind].iter().any(|idiom| self.applies(idiom, ty)))
    }

    fn choose(&mut self, kind: &str, ty: Scalar) -> &'static Idiom {
        let fitting: Vec<&Idiom> = IDIOMS[kind].iter().filter(|idiom| self.applies(idiom, ty)).collect();
        let nesting = self.path.iter().filter(|outer| **outer == kind).count();
        let must_end =
            self.used.len() > MOST_IDIOMS || self.path.len() > DEEPEST_IDIOM || nesting >= DEEPEST_OF_ONE_KIND;
        let weighted = || fitting.iter().flat_map(|idiom| std::iter::repeat_n(*idiom, idiom.weight as usize));
        let roll = if must_end || fitting.is_empty() { 0 } else { self.below(weighted().count()) };
        weighted().nth(roll).unwrap_or_else(|| panic!("no `{kind}` applies to {ty} in {:?}", self.path))
    }

    /// Chooses an idiom, and gives those of its lines that stay where it stands.
    fn idiom(&mut self, kind: &str, ty: Scalar) -> String {
        let (kind, _) = IDIOMS.get_key_value(kind).unwrap_or_else(|| panic!("there is no kind `{kind}`"));
        let idiom = self.choose(kind, ty);
        self.used.push(idiom);
        self.path.push(kind);
        let (around, loops) = (self.around.clone(), self.around.loops);
        let deepest = std::mem::replace(&mut self.deepest, loops + idiom.loops);
        let text = self.lines(&mut idiom.lines.iter().copied(), Instance { ty, number: self.used.len(), loops });
        (self.around, self.deepest) = (around, self.deepest.max(deepest));
        self.path.pop();
        text.trim_end().into()
    }

    /// To the end of the idiom, or of the proc that they are in.
    fn lines(&mut self, lines: &mut dyn Iterator<Item = &str>, own: Instance) -> String {
        let (mut text, mut outer) = (String::new(), Vec::new());
        while let Some(line) = lines.next() {
            let line = own.applied_to(line);
            if let Some(directive) = line.strip_prefix('%') {
                self.directive(directive, own);
                continue;
            }
            if line.starts_with("proc ") {
                self.proc(&line, lines, own);
                continue;
            }
            let (closes, opens) = nesting_of(&line);
            if closes {
                let Some(around) = outer.pop() else { break };
                self.around = around;
            }
            outer.extend(opens.then(|| self.around.clone()));
            if starts_loop(&line) {
                // How to go on with an outer loop says nothing of this one.
                self.around.offers.retain(|offer| offer.kind != "next");
                self.around.offers.push(Offer { kind: "next".into(), ty: None, text: "break".into(), loops: 0 });
                self.around.loops += 1;
            }
            text += &(self.filled(&line, own.ty).replace('⏎', "\n") + "\n");
        }
        text
    }

    fn proc(&mut self, heading: &str, lines: &mut dyn Iterator<Item = &str>, own: Instance) {
        let (heading, linkage) = (self.filled(heading, own.ty), self.idiom("linkage", own.ty));
        let inside = Surroundings { offers: Vec::new(), ..self.around.clone() };
        let (around, start) = (std::mem::replace(&mut self.around, inside), std::mem::take(&mut self.start));
        let body = self.lines(lines, own);
        self.top.text += &format!("{linkage} {heading}\n{}{body}end\n", self.start.text);
        (self.around, self.start) = (around, start);
    }

    fn directive(&mut self, line: &str, own: Instance) {
        let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
        match word {
            "let" => {
                let (name, text) = rest.split_once(" = ").expect("a `%let` has a value");
                let text = self.filled(text, own.ty);
                self.around.bindings.push((name.into(), text));
            }
            "offer" | "withdraw" => {
                let offer = self.offer(rest, own.ty);
                if word == "offer" { &mut self.around.offers } else { &mut self.around.withdrawn }.push(offer);
            }
            "repeats" => self.around.loops += 1,
            "top" | "start" => {
                let offer = rest.strip_prefix("%offer ").map(|offer| self.offer(offer, own.ty));
                let text =
                    if offer.is_none() { self.filled(rest, own.ty).replace('⏎', "\n") + "\n" } else { "".into() };
                let declarations = if word == "top" { &mut self.top } else { &mut self.start };
                declarations.offers.extend(offer.map(|offer| Offer { loops: self.deepest - own.loops, ..offer }));
                declarations.text += &text;
            }
            _ => panic!("there is no `%{word}`"),
        }
    }

    fn offer(&mut self, line: &str, ty: Scalar) -> Offer {
        let line = self.filled(line, ty);
        let (heading, text) = line.split_once(": ").expect("an offer has a text");
        let (kind, ty) = heading.split_once(' ').map_or((heading, None), |(kind, ty)| (kind, self.type_named(ty)));
        Offer { kind: kind.into(), ty, text: text.into(), loops: 0 }
    }

    fn filled(&mut self, mut rest: &str, ty: Scalar) -> String {
        let mut text = String::new();
        while let Some((before, hole, after)) = first_hole(rest) {
            text += before;
            text += &match &alternatives(hole)[..] {
                [only] => {
                    let hole = self.filled(only, ty);
                    self.hole(&hole, ty)
                }
                choices => {
                    let choice = choices[self.below(choices.len())];
                    self.filled(choice, ty)
                }
            };
            rest = after;
        }
        text + rest
    }

    fn hole(&mut self, hole: &str, ty: Scalar) -> String {
        if let Some((low, high)) = hole.split_once("..") {
            let number = |text: &str| text.trim_start_matches('=').parse::<i64>().expect("a range is of numbers");
            return self.random.i64(number(low)..number(high) + i64::from(high.starts_with('='))).to_string();
        }
        match hole.split_once(' ').unwrap_or((hole, "")) {
            ("any" | "integer", _) => self.some_type(hole == "integer").name.into(),
            ("unsigned", _) => Scalar::new(ty.ty, false, self.target).name.into(),
            ("bits", _) => ty.bits().to_string(),
            ("list", kind) => (0..self.size + 3).map(|_| self.item(kind, ty)).collect::<Vec<_>>().join(", "),
            ("every", kind) => self.in_sight(kind, ty).map(|offer| offer.text.clone() + "\n").collect(),
            ("known", kind) => {
                let offers: Vec<_> = self.in_sight(kind, ty).cloned().collect();
                let offer = &offers[self.below(offers.len()).max(self.below(offers.len()))];
                self.deepest = self.deepest.max(self.around.loops + offer.loops);
                offer.text.clone()
            }
            (name, "") => self.bound(name).cloned().unwrap_or_else(|| self.idiom(name, ty)),
            (kind, ty) => self.idiom(kind, self.type_named(ty).expect("the machine has the type")),
        }
    }

    /// An element of a list, which may be anything however deep the list stands.
    fn item(&mut self, kind: &str, ty: Scalar) -> String {
        let path = std::mem::take(&mut self.path);
        let text = self.idiom(kind, ty);
        self.path = path;
        text
    }
}

#[cfg(test)]
mod tests {
    use rustc_hash::FxHashSet;

    use super::*;
    use crate::ir::Type;

    /// A slip in a condition, or in the kind of an offer, would otherwise only make the programs poorer.
    #[test]
    fn every_idiom_is_used() {
        let (target, mut used) = (Target::plain(Type::I64, false), FxHashSet::default());
        for seed in 0..2_000 {
            let random = &mut Rng::with_seed(seed);
            let mut composer = Composer::new(random, &target);
            composer.program(seed % 8 == 0);
            used.extend(composer.used.into_iter().map(std::ptr::from_ref));
        }
        let unused = IDIOMS.values().flatten().filter(|idiom| !used.contains(&std::ptr::from_ref(*idiom)));
        assert_eq!(unused.map(|idiom| idiom.lines.join("\n")).collect::<Vec<_>>(), [""; 0]);
    }
}
