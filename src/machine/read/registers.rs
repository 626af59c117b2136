//! Reads `registers`, `subset`, `preserve` and `reserve`, and numbers the registers for the allocator.

use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use super::Loader;
use crate::ir::Type;
use crate::machine::{Class, ClassId, MOST_CLASSES, Register, RegisterId, RegisterSet, Registers, Subset};
use crate::macros::library::{Block, Scope, Words};
use crate::source::{Fault, Outcome, Span};

/// The allocator tells no more registers of a class apart.
const MOST_IN_CLASS: usize = 63;

impl Registers {
    pub fn read(blocks: &[Block], loader: &mut Loader, scope: &Scope) -> Outcome<Registers> {
        let mut registers = Registers::default();
        for block in latest(blocks, "registers") {
            registers.read_class(block, loader, scope)?;
        }
        for block in blocks.iter().filter(|block| block.keyword() == "reserve") {
            let reserved = registers.read_list(Words::after_keyword(block.line()))?;
            registers.classes.iter_mut().for_each(|class| class.usable = class.usable.without(reserved));
        }
        // The last file that says which registers are preserved says it all, so an importer can change the convention.
        let lines = blocks.iter().filter(|block| block.keyword() == "preserve");
        let last_file = lines.clone().next_back().map(|block| block.file.base);
        for block in lines.filter(|block| Some(block.file.base) == last_file) {
            registers.preserved = registers.preserved.with(registers.read_list(Words::after_keyword(block.line()))?);
        }
        for block in latest(blocks, "subset") {
            registers.read_subset(block)?;
        }
        (0..registers.classes.len()).try_for_each(|class| registers.number(class))?;
        Ok(registers)
    }

    /// `class := "registers" NAME TYPE+ (NAME+ ("," NAME+)* NEWLINE)* "end"`
    fn read_class(&mut self, block: &Block, loader: &mut Loader, scope: &Scope) -> Outcome<()> {
        let (mut words, class) = (Words::after_keyword(block.line()), self.classes.len());
        if class == MOST_CLASSES {
            return Err(Fault::limit(block.span(), "register classes", MOST_CLASSES, "classes"));
        }
        let (name, mut types) = (words.name("the name of the class")?.into(), Vec::new());
        while types.is_empty() || !words.is_done() {
            let ty =
                Type::named(words.peek()).ok_or_else(|| words.expected("a type: i8, i16, i32, i64, f32 or f64"))?;
            if self.class_of[ty as usize].replace(class).is_some() {
                return Err(Fault::new(words.span(), format!("a class holds {} already", ty.name())));
            }
            types.push(ty);
            words.at += 1;
        }
        let full = types.iter().copied().max_by_key(|ty| (ty.bits(), !ty.is_float())).unwrap_or(Type::I8);
        self.classes.push(Class { name, types, full, usable: RegisterSet::default() });
        loader.each_line(&block.body, scope, &mut |loader, line, scope| {
            let mut words = Words { line: line.line(), at: 0 };
            while !words.is_done() {
                let mut names = Vec::new();
                while names.is_empty() || !words.is_done() && !words.take(",") {
                    let name = loader.name(&mut words, scope, "the name of a register");
                    let name = name.map_err(|fault| fault.hint("put a name that has a mark in it in quotes"))?;
                    names.push((name, words.last_span()));
                }
                self.add(class, &names)?;
            }
            Ok(())
        })
    }

    /// With fewer names than types, the last name serves for the rest.
    fn add(&mut self, class: ClassId, names: &[(SmolStr, Span)]) -> Outcome<()> {
        let (id, Class { types, usable, .. }) = (self.all.len() as RegisterId, &mut self.classes[class]);
        if let Some((_, span)) = names.get(types.len()) {
            return Err(Fault::new(*span, "this register has more names than its class has types")
                .hint("put a comma between registers"));
        }
        if usable.len() == MOST_IN_CLASS {
            return Err(Fault::limit(names[0].1, "registers in a class", MOST_IN_CLASS, "registers"));
        }
        for (name, span) in names {
            if self.by_name.insert(name.clone(), id).is_some_and(|earlier| earlier != id) {
                return Err(Fault::new(*span, format!("another register is called `{name}` already")));
            }
        }
        usable.insert(id);
        let names = (0..types.len()).map(|index| names[index.min(names.len() - 1)].0.clone()).collect();
        self.all.push(Register { class, names, number: 0 });
        Ok(())
    }

    /// `registers := ((NAME | STRING) ","?)*`
    fn read_list(&self, mut words: Words) -> Outcome<RegisterSet> {
        let mut set = RegisterSet::default();
        while !words.is_done() {
            let name =
                if words.has_string() { words.string("a register")? } else { words.name("a register")?.to_owned() };
            set.insert(self.find(&name, words.last_span())?);
            words.take(",");
        }
        Ok(set)
    }

    /// `subset := "subset" NAME registers`
    fn read_subset(&mut self, block: &Block) -> Outcome<()> {
        let mut words = Words::after_keyword(block.line());
        let name = words.name("the name of the subset")?.into();
        let members = self.read_list(words)?;
        let class =
            self.classes.iter().position(|class| !members.is_empty() && members.without(class.usable).is_empty());
        let class = class
            .ok_or_else(|| Fault::new(block.span(), "a subset has registers of one class, and no reserved one"))?;
        if self.subsets.len() == MOST_IN_CLASS {
            return Err(Fault::limit(block.span(), "subsets", MOST_IN_CLASS, "subsets"));
        }
        self.subsets.push(Subset { name, members, class, limit: 0, span: block.span() });
        Ok(())
    }

    /// The allocator can hold a value only to the numbers below a power of two. So the smallest subset is numbered
    /// first, and each larger one goes on from the next power of two, which leaves gaps that no register has.
    fn number(&mut self, class: ClassId) -> Outcome<()> {
        let mut subsets: Vec<&mut Subset> = self.subsets.iter_mut().filter(|subset| subset.class == class).collect();
        subsets.sort_by_key(|subset| subset.members.len());
        let (mut numbered, mut next) = (RegisterSet::default(), 0usize);
        let mut number = |registers: RegisterSet, next: &mut usize| {
            for register in registers.iter() {
                self.all[usize::from(register)].number = *next;
                *next += 1;
            }
        };
        let usable = self.classes[class].usable;
        for subset in subsets {
            if !numbered.without(subset.members).is_empty() {
                let fault = Fault::new(
                    subset.span,
                    "the subsets of a class must nest, and this one leaves out part of a smaller one",
                );
                return Err(fault.hint("where they cannot nest, pin the operand to one register"));
            }
            number(subset.members.without(numbered), &mut next);
            (numbered, next) = (subset.members, next.next_power_of_two());
            subset.limit = next;
            if next + usable.without(numbered).len() > MOST_IN_CLASS {
                return Err(Fault::new(subset.span, "this subset is too large for its class")
                    .hint("a subset has at most 32 registers"));
            }
        }
        number(usable.without(numbered), &mut next);
        Ok(())
    }
}

/// The blocks with this keyword, where a later one replaces an earlier one of the same name.
fn latest<'b>(blocks: &'b [Block], keyword: &str) -> Vec<&'b Block> {
    let (mut kept, mut positions) = (Vec::new(), FxHashMap::default());
    for block in blocks.iter().filter(|block| block.keyword() == keyword) {
        let position = *positions.entry(block.line().word(1)).or_insert(kept.len());
        kept.resize(kept.len().max(position + 1), block);
        kept[position] = block;
    }
    kept
}
