//! Structs and unions as arguments and results, with every number of registers left.

use super::{Draft, c_noted, c_type, constant, letter, noted, sample};
use crate::ir::{Target, Type};
use crate::tools::suite::lines;

/// A letter for each member. After a `|` come those of a second struct, which shares a union with the first.
const SHAPES: [&str; 32] = [
    "ww",
    "b",
    "bbb",
    "hb",
    "hhh",
    "w",
    "www",
    "wwwww",
    "l",
    "ll",
    "lll",
    "bl",
    "s",
    "ss",
    "sss",
    "ssss",
    "sssss",
    "d",
    "dd",
    "dddd",
    "sw",
    "bs",
    "sd",
    "dl",
    "wd",
    "ssl",
    "bbbbbbbbbbbbbbbbb",
    "hwhwhwhwh",
    "s|w",
    "dd|l",
    "ss|s",
    "ww|h",
];
/// The words and the floats that stand before the aggregate. Conventions have 6 to 8 registers for each.
const CROWDS: [(usize, usize); 5] = [(0, 0), (5, 7), (7, 5), (8, 0), (9, 9)];

/// One aggregate, and the scalars that are passed before it. A word follows it.
struct Signature<'a> {
    target: &'a Target,
    variants: Vec<Vec<Type>>,
    before: Vec<Type>,
}

fn signatures<'a>(target: &'a Target, crowds: &'a [(usize, usize)]) -> impl Iterator<Item = Signature<'a>> {
    let ty =
        |name: char| target.types().find(|ty| letter(*ty).starts_with(name) && (ty.is_float() || *ty <= target.word));
    let variants = move |shape: &str| shape.split('|').map(|variant| variant.chars().map(ty).collect()).collect();
    SHAPES.into_iter().filter_map(variants).flat_map(move |variants: Vec<Vec<Type>>| {
        crowds.iter().map(move |&(words, floats)| {
            let floats = target.types().rfind(|ty| ty.is_float()).map_or(Vec::new(), |ty| vec![ty; floats]);
            Signature { target, variants: variants.clone(), before: [vec![target.word; words], floats].concat() }
        })
    })
}

/// Private procs need agree with nothing, so the engine can pass for a machine that does not say how.
pub fn within_one_file(target: &Target) -> Vec<Draft> {
    let draft = |signature: Signature| Draft {
        name: signature.described(),
        il: signature.il(""),
        notes: [signature.arguments(), signature.members()].concat(),
        ..Draft::default()
    };
    signatures(target, &[CROWDS[0], CROWDS[2]]).map(draft).collect()
}

/// The IL calls C, which calls the IL. Each notes its arguments, and then the result on the way back.
pub fn with_c(target: &Target) -> Vec<Draft> {
    let draft = |signature: Signature| Draft {
        name: signature.described(),
        il: signature.il("export "),
        c: signature.c(),
        notes: [signature.arguments(), signature.arguments(), signature.members(), signature.members()].concat(),
    };
    signatures(target, &CROWDS).map(draft).collect()
}

impl Signature<'_> {
    fn described(&self) -> String {
        format!("`{}` after {} arguments", self.il_type(), self.before.len())
    }

    fn members(&self) -> Vec<i64> {
        self.variants[0].iter().enumerate().map(|(n, ty)| sample(*ty, 20 + n)).collect()
    }

    fn arguments(&self) -> Vec<i64> {
        self.before.iter().enumerate().map(|(n, ty)| sample(*ty, n)).chain(self.members()).chain([77]).collect()
    }

    /// Each member of the first variant, with its offset.
    fn placed(&self) -> impl Iterator<Item = (Type, u64)> {
        self.variants[0].iter().scan(0u64, |end, &ty| {
            let offset = end.next_multiple_of(self.target.alignments[ty as usize]?);
            *end = offset + u64::from(ty.bytes());
            Some((ty, offset))
        })
    }

    fn il_type(&self) -> String {
        let body =
            |variant: &Vec<Type>| format!("{{ {} }}", Vec::from_iter(variant.iter().map(|ty| letter(*ty))).join(", "));
        let bodies = Vec::from_iter(self.variants.iter().map(body)).join(" ");
        if self.variants.len() == 1 { bodies } else { format!("{{ {bodies} }}") }
    }

    /// If `back` is exported, the call goes by way of C.
    fn il(&self, linkage: &str) -> String {
        let before = || self.before.iter().enumerate();
        let at = |base: &str, offset| format!("    %at =¤ add {base}, {offset}");
        let members_of = |base: &str| {
            lines(self.placed(), |(ty, offset)| {
                let (held, sign) = (letter(ty.max(Type::I32)), if ty < Type::I32 { "s" } else { "" });
                let temporary = format!("%{held}");
                let load = format!("    {temporary} ={held} load{sign}{} %at", letter(ty));
                format!("{}\n{load}\n{}", at(base, offset), noted(ty, &temporary, self.target))
            })
        };
        let stores = lines(self.placed().zip(self.members()), |((ty, offset), number)| {
            format!("{}\n    store{} {}, %at", at("%value", offset), letter(ty), constant(ty, number))
        });
        let parameters: String = before().map(|(n, ty)| format!("{} %p{n}, ", letter(*ty))).collect();
        let arguments: String =
            before().map(|(n, ty)| format!("{} {}, ", letter(*ty), constant(*ty, sample(*ty, n)))).collect();
        format!(
            "type :t№ = {}\n{linkage}function :t№ $back№({parameters}:t№ %value, ¤ %after) {{\n@start\n{}{}    \
             call $note(¤ %after)\n    ret %value\n}}\n\
             export function $run№() {{\n@start\n    %value =¤ alloc8 64\n{stores}    \
             %result =:t№ call ${}№({arguments}:t№ %value, ¤ 77)\n{}    ret\n}}\n",
            self.il_type(),
            lines(before(), |(n, ty)| noted(*ty, &format!("%p{n}"), self.target)),
            members_of("%value"),
            if linkage.is_empty() { "back" } else { "there" },
            members_of("%result"),
        )
    }

    fn c(&self) -> String {
        let before = || self.before.iter().enumerate();
        let variants = self.variants.iter().enumerate().map(|(number, variant)| {
            let members: String = variant.iter().enumerate().map(|(n, ty)| format!("{} m{n}; ", c_type(*ty))).collect();
            format!("struct {{ {members}}} v{number}; ")
        });
        let parameters: String = before().map(|(n, ty)| format!("{} p{n}, ", c_type(*ty))).collect();
        let members_of = |base: &str| lines(0..self.variants[0].len(), |n| c_noted(&format!("{base}.v0.m{n}")));
        format!(
            "typedef {} {{ {}}} T№;\nT№ back№({parameters}T№, WORD);\nT№ there№({parameters}T№ value, WORD after) {{\n{}{}{}\n    \
             T№ result = back№({}value, after);\n{}    return result;\n}}\n",
            if self.variants.len() == 1 { "struct" } else { "union" },
            variants.collect::<String>(),
            lines(before(), |(n, _)| c_noted(&format!("p{n}"))),
            members_of("value"),
            c_noted("after"),
            before().map(|(n, _)| format!("p{n}, ")).collect::<String>(),
            members_of("result"),
        )
    }
}
