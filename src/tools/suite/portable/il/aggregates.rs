//! Structs and unions as arguments and results, with every number of registers left.

use super::{Draft, Setting, c_type, constant, letter, sample};
use crate::ir::Type;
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
/// These are aligned to 16 bytes, which moves them to an even register or a later place on the stack.
const ALIGNED_SHAPES: [&str; 5] = ["w", "wwww", "ll", "dd", "wwwww"];
/// The words and the floats that stand before the aggregate. Conventions have 6 to 8 registers for each.
const CROWDS: [(usize, usize); 5] = [(0, 0), (5, 7), (7, 5), (8, 0), (9, 9)];

/// One aggregate, and the scalars that are passed before it. An address follows it.
struct Signature<'a> {
    setting: Setting<'a>,
    variants: Vec<Vec<Type>>,
    before: Vec<Type>,
    /// The aggregate is the first argument past a `...`.
    is_variadic: bool,
    is_aligned: bool,
}

fn signatures<'a>(
    setting: Setting<'a>,
    shapes: &'a [&str],
    crowds: &'a [(usize, usize)],
) -> impl Iterator<Item = Signature<'a>> {
    let ty = move |name: char| setting.types().find(|ty| letter(*ty).starts_with(name));
    let variants = move |shape: &&str| shape.split('|').map(|variant| variant.chars().map(ty).collect()).collect();
    let float = setting.types().rfind(|ty| ty.is_float() && setting.target.holds(*ty));
    shapes.iter().filter_map(variants).flat_map(move |variants: Vec<Vec<Type>>| {
        crowds.iter().map(move |&(words, floats)| {
            let words = vec![setting.target.word.max(Type::I32); words];
            let before = [words, float.map_or(Vec::new(), |ty| vec![ty; floats])].concat();
            Signature { setting, variants: variants.clone(), before, is_variadic: false, is_aligned: false }
        })
    })
}

/// Private procs need agree with nothing, so the engine can pass for a machine that does not say how.
pub fn within_one_file(setting: Setting) -> Vec<Draft> {
    let draft = |signature: Signature| Draft {
        name: signature.described(),
        il: signature.il(""),
        notes: signature.notes(1),
        ..Draft::default()
    };
    let crowds = if setting.target.word == Type::I16 { &[(1, 0)][..] } else { &[CROWDS[0], CROWDS[2]] };
    signatures(setting, &SHAPES, crowds).map(draft).collect()
}

/// The IL calls C, which calls the IL. Each notes its arguments, and then the result on the way back.
pub fn with_c(setting: Setting) -> Vec<Draft> {
    let draft = |signature: Signature| Draft {
        name: signature.described(),
        il: signature.il("export "),
        c: signature.c(),
        notes: signature.notes(2),
    };
    let placed = |shapes| {
        let variadic = |signature| Signature { is_variadic: true, ..signature };
        signatures(setting, shapes, &CROWDS).chain(signatures(setting, shapes, &[(1, 0), (7, 0)]).map(variadic))
    };
    let aligned = placed(&ALIGNED_SHAPES).map(|signature| Signature { is_aligned: true, ..signature });
    placed(&SHAPES).chain(aligned).map(draft).collect()
}

impl Signature<'_> {
    fn described(&self) -> String {
        let place = if self.is_variadic { " and a `...`" } else { "" };
        format!("`{}` after {} arguments{place}", self.il_type(), self.before.len())
    }

    fn members(&self) -> impl Iterator<Item = (Type, i64)> {
        self.variants[0].iter().enumerate().map(|(n, ty)| (*ty, sample(*ty, 20 + n)))
    }

    /// The arguments so many times, and then the result as often.
    fn notes(&self, times: usize) -> Vec<i64> {
        let before = self.before.iter().enumerate().map(|(n, ty)| (*ty, sample(*ty, n)));
        let members = Vec::from_iter(self.members().flat_map(|member| self.setting.notes(member)));
        let arguments = [before.flat_map(|each| self.setting.notes(each)).collect(), members.clone(), vec![77]];
        [arguments.concat().repeat(times), members.repeat(times)].concat()
    }

    /// Each member of the first variant, with its offset.
    fn placed(&self) -> impl Iterator<Item = (Type, u64)> {
        self.variants[0].iter().scan(0u64, |end, &ty| {
            let target = self.setting.target;
            let align = if target.word < Type::I32 { ty.bytes().into() } else { target.alignments[ty as usize]? };
            let offset = end.next_multiple_of(align);
            *end = offset + u64::from(ty.bytes());
            Some((ty, offset))
        })
    }

    fn il_type(&self) -> String {
        let body =
            |variant: &Vec<Type>| format!("{{ {} }}", Vec::from_iter(variant.iter().map(|ty| letter(*ty))).join(", "));
        let bodies = Vec::from_iter(self.variants.iter().map(body)).join(" ");
        let alignment = if self.is_aligned { "align 16 " } else { "" };
        if self.variants.len() == 1 { format!("{alignment}{bodies}") } else { format!("{alignment}{{ {bodies} }}") }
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
                format!("{}\n{load}\n{}", at(base, offset), self.setting.noted(ty, &temporary))
            })
        };
        let stores = lines(self.placed().zip(self.members()), |((ty, offset), (_, number))| {
            format!("{}\n    store{} {}, %at", at("%value", offset), letter(ty), constant(ty, number))
        });
        let parameters: String = before().map(|(n, ty)| format!("{} %p{n}, ", letter(*ty))).collect();
        let arguments: String =
            before().map(|(n, ty)| format!("{} {}, ", letter(*ty), constant(*ty, sample(*ty, n)))).collect();
        format!(
            "type :t№ = {}\n{linkage}function :t№ $back№({parameters}:t№ %value, ¤ %after) {{\n@start\n{}{}    \
             call $note(¤ %after)\n    ret %value\n}}\n\
             export function $run№() {{\n@start\n    %value ={} alloc{} 64\n{stores}    \
             %result =:t№ call ${}№({arguments}{}:t№ %value, ¤ 77)\n{}    ret\n}}\n",
            self.il_type(),
            lines(before(), |(n, ty)| self.setting.noted(*ty, &format!("%p{n}"))),
            members_of("%value"),
            letter(Setting::alone(self.setting.target).address),
            if self.is_aligned { 16 } else { 8 },
            if linkage.is_empty() { "back" } else { "there" },
            if self.is_variadic { "..., " } else { "" },
            members_of("%result"),
        )
    }

    fn c(&self) -> String {
        let before = || self.before.iter().enumerate();
        let variants = self.variants.iter().enumerate().map(|(number, variant)| {
            let members: String = variant.iter().enumerate().map(|(n, ty)| format!("{} m{n}; ", c_type(*ty))).collect();
            let alignment = if self.is_aligned { " __attribute__((aligned(16)))" } else { "" };
            format!("struct {{ {members}}} v{number}{alignment}; ")
        });
        let parameters: String = before().map(|(n, ty)| format!("{} p{n}, ", c_type(*ty))).collect();
        let members_of = |base: &str| {
            lines(self.variants[0].iter().enumerate(), |(n, ty)| self.setting.c_noted(*ty, &format!("{base}.v0.m{n}")))
        };
        let rest = match self.is_variadic {
            true => format!(
                "...) {{\n    __builtin_va_list rest;\n    __builtin_va_start(rest, p{});\n    \
                 T№ value = __builtin_va_arg(rest, T№);\n    WORD after = __builtin_va_arg(rest, WORD);\n    \
                 __builtin_va_end(rest);",
                self.before.len() - 1
            ),
            false => "T№ value, WORD after) {".into(),
        };
        format!(
            "typedef {} {{ {}}} T№;\nT№ back№({parameters}T№, WORD);\nT№ there№({parameters}{rest}\n{}{}    \
             note(after);\n    T№ result = back№({}value, after);\n{}    return result;\n}}\n",
            if self.variants.len() == 1 { "struct" } else { "union" },
            variants.collect::<String>(),
            lines(before(), |(n, ty)| self.setting.c_noted(*ty, &format!("p{n}"))),
            members_of("value"),
            before().map(|(n, _)| format!("p{n}, ")).collect::<String>(),
            members_of("result"),
        )
    }
}
