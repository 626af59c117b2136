//! Gives the symbols their final numbers, and makes data of the strings that are used.
//!
//! Procs are checked apart from one another, so until now a declared symbol has had the number of its record, and a
//! string a number after the last record's.

use smol_str::format_smolstr;

use super::checker::name_at;
use super::typed::{Expr, Proc, Program, Statement};
use crate::front::tree::{Recording, StringId};
use crate::ir::{Data, EntityRef, Item, Linkage, Symbol, SymbolId, Symbols};
use crate::source::Span;

struct Linker<'a> {
    recording: &'a Recording,
    final_ids: Vec<Option<SymbolId>>,
    symbols: Symbols,
    declared: usize,
    strings: Vec<Data>,
}

pub fn link(
    recording: &Recording,
    declared: Vec<(SymbolId, Symbol)>,
    mut data: Vec<Data>,
    mut procs: Vec<Proc>,
) -> Program {
    let final_ids = vec![None; recording.records.len() + recording.forest.string_count()];
    let mut linker =
        Linker { recording, final_ids, symbols: Symbols::new(), declared: declared.len(), strings: Vec::new() };
    for (id, symbol) in declared {
        linker.add(id, symbol);
    }
    for data in &mut data {
        linker.renumber(&mut data.symbol);
        for item in &mut data.items {
            if let Item::Address(symbol, _) = item {
                linker.renumber(symbol);
            }
        }
    }
    for proc in &mut procs {
        linker.renumber(&mut proc.symbol);
        for expr in &mut proc.body.exprs {
            if let Expr::Symbol(symbol) = expr {
                linker.renumber(symbol);
            }
        }
        for (statement, _) in &mut proc.body.statements {
            if let Statement::Asm(asm) = statement {
                asm.code.symbols.iter_mut().for_each(|(_, symbol)| linker.renumber(symbol));
            }
        }
    }
    data.append(&mut linker.strings);
    Program { symbols: linker.symbols, data, procs, warnings: Vec::new() }
}

impl Linker<'_> {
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
