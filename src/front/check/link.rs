//! Gives the symbols their final numbers, and makes data of the strings that are used.
//!
//! Procs are checked apart from one another, so until now a declared symbol has had the number of its record, and a
//! string a number after the last record's.

use rustc_hash::FxHashMap;
use smol_str::format_smolstr;

use super::checker::name_at;
use super::typed::{Proc, Program};
use crate::front::tree::{Recording, StringId};
use crate::ir::{Data, EntityRef, Item, Linkage, Symbol, SymbolId, Symbols};
use crate::source::Span;

pub struct Linker<'a> {
    recording: &'a Recording,
    final_ids: Vec<Option<SymbolId>>,
    pub symbols: Symbols,
    declared: usize,
    strings: Vec<Data>,
}

/// A proc that has its final numbers, but for its strings and its own `const`s.
pub struct HalfLinked<P> {
    pub proc: P,
    /// The provisional numbers of those. In the proc, each is higher by the count of the declared symbols.
    pub private: Vec<SymbolId>,
}

/// Each extern that is linked under the name of something in this file, with what it therefore is.
fn aliases(declared: &[(SymbolId, Symbol)]) -> FxHashMap<SymbolId, SymbolId> {
    if declared.iter().all(|(_, symbol)| symbol.link_name.is_none()) {
        return FxHashMap::default();
    }
    let (externs, defined): (Vec<_>, Vec<_>) = declared.iter().partition(|(_, each)| each.linkage == Linkage::Extern);
    let by_name = FxHashMap::from_iter(defined.into_iter().map(|(id, symbol)| (symbol.linked_as(), *id)));
    externs.into_iter().filter_map(|(id, symbol)| Some((*id, *by_name.get(symbol.linked_as())?))).collect()
}

impl<'a> Linker<'a> {
    pub fn new(recording: &'a Recording, declared: Vec<(SymbolId, Symbol)>) -> Linker<'a> {
        let final_ids = vec![None; recording.records.len() + recording.forest.string_count()];
        let mut linker = Linker { recording, final_ids, symbols: Symbols::new(), declared: 0, strings: Vec::new() };
        let aliases = aliases(&declared);
        for (id, symbol) in declared.into_iter().filter(|(id, _)| !aliases.contains_key(id)) {
            linker.add(id, symbol);
        }
        for (alias, defined) in aliases {
            linker.final_ids[alias.index()] = linker.final_ids[defined.index()];
        }
        Linker { declared: linker.symbols.len(), ..linker }
    }

    pub fn half_link(&self, mut proc: Proc) -> HalfLinked<Proc> {
        let mut private = Vec::new();
        proc.map_symbols(|symbol| {
            self.final_ids[symbol.index()].unwrap_or_else(|| {
                private.push(symbol);
                SymbolId::new(self.declared + symbol.index())
            })
        });
        HalfLinked { proc, private }
    }

    pub fn finish<P>(
        mut self,
        mut data: Vec<Data>,
        procs: Vec<HalfLinked<P>>,
        map_symbols: impl Fn(&mut P, &dyn Fn(SymbolId) -> SymbolId),
    ) -> Program<P> {
        for data in &mut data {
            self.renumber(&mut data.symbol);
            for item in &mut data.items {
                if let Item::Address(symbol, _) = item {
                    self.renumber(symbol);
                }
            }
        }
        let finish = |HalfLinked { mut proc, mut private }| {
            private.iter_mut().for_each(|symbol| self.renumber(symbol));
            let provisional = |symbol: SymbolId| symbol.index().checked_sub(self.declared);
            if !private.is_empty() {
                map_symbols(&mut proc, &|symbol| {
                    provisional(symbol).and_then(|at| self.final_ids[at]).unwrap_or(symbol)
                });
            }
            proc
        };
        let procs = procs.into_iter().map(finish).collect();
        data.append(&mut self.strings);
        Program { symbols: self.symbols, data, procs, warnings: Vec::new() }
    }

    fn add(&mut self, provisional: SymbolId, symbol: Symbol) -> SymbolId {
        *self.final_ids[provisional.index()].insert(self.symbols.push(symbol))
    }

    #[inline]
    fn renumber(&mut self, symbol: &mut SymbolId) {
        *symbol = self.final_ids[symbol.index()].unwrap_or_else(|| self.add_private(*symbol));
    }

    /// A string, or a `const` of a proc.
    fn add_private(&mut self, provisional: SymbolId) -> SymbolId {
        let (forest, records) = (&self.recording.forest, &self.recording.records);
        let record = records.get(provisional.index());
        let stem = record.map_or("string", |record| forest.text(name_at(forest, record.operand(0))));
        let name = format_smolstr!("{stem}.{}", self.symbols.len() - self.declared);
        let span = record.map_or(Span::default(), |record| record.span);
        let symbol =
            self.add(provisional, Symbol { is_made_up: true, ..Symbol::new(name, Linkage::Local, false, span) });
        if record.is_none() {
            let bytes = [forest.string(StringId(provisional.0 - records.len() as u32)), &[0]].concat();
            let size = bytes.len() as u64;
            self.strings.push(Data { symbol, size, align: 1, is_read_only: true, items: vec![Item::Bytes(bytes)] });
        }
        symbol
    }
}
