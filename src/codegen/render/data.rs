//! Describes a module's symbols and data to the library's `file_template`.

use super::Values;
use crate::ir::{Data, Item, SymbolId};
use crate::macros::script::records::{DATA, ITEM, MODULE};
use crate::macros::script::{Evaluator, Generator, Value};
use crate::source::{Fault, Outcome};

/// So that a line of output stays readable.
const NUMBERS_IN_ITEM: usize = 8;
const CHARACTERS_IN_ITEM: usize = 80;

/// `module`, for the symbols and the data that the program has a use for.
pub fn module_value<'d>(
    symbols: impl Iterator<Item = SymbolId>,
    data: impl Iterator<Item = &'d Data>,
    is_shared: bool,
    values: &mut Values,
    evaluator: &mut Evaluator,
) -> Outcome<Value> {
    let (data, all_symbols, word_bytes) = (Vec::from_iter(data), values.symbols, values.machine.target.word.bytes());
    let size = size_within_reach(&data, values)?;
    let mut spell = |symbol| {
        evaluator.state.start_statement();
        values.symbol(symbol, evaluator)
    };
    let named = symbols.map(|id| Ok((all_symbols[id].name.clone(), spell(id)?))).collect::<Outcome<Vec<_>>>()?;
    let typical_item = numbers_item(1, [0; NUMBERS_IN_ITEM].into_iter());
    let data = data.iter().map(|data| describe(data, word_bytes.into(), &typical_item, &mut spell));
    let data = data.collect::<Outcome<Vec<_>>>()?;
    let pools = evaluator.state.pools.iter().map(|(group, kept)| (group.clone(), Value::list(kept.values().cloned())));
    Ok(MODULE.value([
        ("symbols", Value::list(named.iter().map(|(_, symbol)| symbol.clone()))),
        ("named", Value::map(named)),
        ("data", Value::list(data)),
        ("size", Value::Int(size.into())),
        ("shared", is_shared.into()),
        ("pools", Value::map(pools)),
    ]))
}

/// The bytes of all the data, each piece rounded up to its alignment.
fn size_within_reach(data: &[&Data], values: &Values) -> Outcome<u64> {
    let size = data.iter().map(|data| data.size.next_multiple_of(data.align.max(1))).sum();
    let Some((reach, setting)) = values.machine.reach.filter(|reach| size > reach.0) else { return Ok(size) };
    let largest = data.iter().max_by_key(|data| data.size).map(|data| values.symbols[data.symbol].span);
    let fault = Fault::limit(largest.unwrap_or_default(), "the data of a program", reach, "bytes").or_at(setting);
    let fault = fault.hint(format!("its globals and strings take {size} bytes, but there is room for {reach}"));
    Err(fault.note(setting, "the machine's code reaches no more"))
}

fn describe(
    data: &Data,
    word_bytes: u64,
    typical_item: &Value,
    spell: &mut impl FnMut(SymbolId) -> Outcome<Value>,
) -> Outcome<Value> {
    let (mut items, mut filled, mut last_type) = (Items::default(), 0, None);
    for item in &data.items {
        filled += match item {
            Item::Number(ty, number) => {
                items.add_number(ty.bytes() as u8, *number, last_type == Some(*ty));
                ty.bytes().into()
            }
            Item::Address(symbol, offset) => {
                let fields = [("symbol", spell(*symbol)?), ("offset", Value::Int((*offset).into()))];
                items.add_whole(item_of("address", fields));
                word_bytes
            }
            Item::Bytes(bytes) => {
                items.add_bytes(bytes);
                bytes.len() as u64
            }
            Item::Zeros(count) => {
                items.add_zeros(*count);
                *count
            }
        };
        last_type = if let Item::Number(ty, _) = item { Some(*ty) } else { None };
    }
    items.add_zeros(data.size.saturating_sub(filled));
    let is_zero = data.items.iter().all(|item| matches!(item, Item::Zeros(_) | Item::Number(_, 0)));
    Ok(DATA.value([
        ("symbol", spell(data.symbol)?),
        ("size", Value::Int(data.size.into())),
        ("align", Value::Int(data.align.into())),
        ("read_only", data.is_read_only.into()),
        ("zero", is_zero.into()),
        ("addresses", data.items.iter().any(|item| matches!(item, Item::Address(..))).into()),
        ("items", Value::generated(items, typical_item)),
    ]))
}

/// The `items` of one piece of data. As values they would take hundreds of bytes each, and a string with many quotes
/// has one for every other byte, so each is made only when it is read.
#[derive(Debug, Default)]
struct Items {
    lines: Vec<ItemRecipe>,
    bytes: Vec<u8>,
    numbers: Vec<i64>,
    whole: Vec<Value>,
}

/// One item, as a stretch of a vector of [`Items`].
#[derive(Clone, Copy, Debug)]
enum ItemRecipe {
    Text { start: u32, length: u8 },
    Bytes { start: u32, length: u8 },
    Numbers { start: u32, length: u8, size: u8 },
    Zeros(u32),
    Whole(u32),
}

impl Items {
    /// A float is its bit pattern, which no assembler can round differently.
    fn add_number(&mut self, size: u8, number: i64, follows_its_type: bool) {
        match self.lines.last_mut().filter(|_| follows_its_type) {
            Some(ItemRecipe::Numbers { length, .. }) if usize::from(*length) < NUMBERS_IN_ITEM => *length += 1,
            _ => self.lines.push(ItemRecipe::Numbers { start: self.numbers.len() as u32, length: 1, size }),
        }
        self.numbers.push(number);
    }

    /// Text holds only printable ASCII with no quote or backslash, which is safe between any assembler's quotes.
    fn add_bytes(&mut self, bytes: &[u8]) {
        let is_plain = |byte: &u8| matches!(byte, b' '..=b'~') && !matches!(byte, b'"' | b'\'' | b'`' | b'\\');
        let mut start = self.bytes.len() as u32;
        self.bytes.extend_from_slice(bytes);
        for run in bytes.chunk_by(|a, b| is_plain(a) == is_plain(b)) {
            let is_text = is_plain(&run[0]);
            for line in run.chunks(if is_text { CHARACTERS_IN_ITEM } else { NUMBERS_IN_ITEM }) {
                let length = line.len() as u8;
                self.lines.push(if is_text {
                    ItemRecipe::Text { start, length }
                } else {
                    ItemRecipe::Bytes { start, length }
                });
                start += u32::from(length);
            }
        }
    }

    /// No object is larger than 2^31 bytes.
    fn add_zeros(&mut self, count: u64) {
        self.lines.extend((count > 0).then_some(ItemRecipe::Zeros(count as u32)));
    }

    fn add_whole(&mut self, item: Value) {
        self.lines.push(ItemRecipe::Whole(self.whole.len() as u32));
        self.whole.push(item);
    }
}

impl Generator for Items {
    fn count(&self) -> usize {
        self.lines.len()
    }

    fn item(&self, index: usize) -> Value {
        let stretch = |start: u32, length: u8| start as usize..start as usize + usize::from(length);
        match self.lines[index] {
            ItemRecipe::Text { start, length } => {
                item_of("text", [("text", Value::string(String::from_utf8_lossy(&self.bytes[stretch(start, length)])))])
            }
            ItemRecipe::Bytes { start, length } => {
                numbers_item(1, self.bytes[stretch(start, length)].iter().map(|byte| (*byte).into()))
            }
            ItemRecipe::Numbers { start, length, size } => {
                numbers_item(size, self.numbers[stretch(start, length)].iter().copied())
            }
            ItemRecipe::Zeros(count) => item_of("zeros", [("size", Value::Int(count.into()))]),
            ItemRecipe::Whole(number) => self.whole[number as usize].clone(),
        }
    }
}

fn item_of<const N: usize>(kind: &'static str, fields: [(&'static str, Value); N]) -> Value {
    ITEM.value([("kind", Value::string(smol_str::SmolStr::new_static(kind)))].into_iter().chain(fields))
}

fn numbers_item(size: u8, values: impl Iterator<Item = i64>) -> Value {
    let values = Value::list(values.map(|n| Value::Int(n.into())));
    item_of("numbers", [("size", Value::Int(size.into())), ("values", values)])
}
