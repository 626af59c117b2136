//! Describes a module's symbols and data to the library's `file_template`.

use super::Values;
use crate::ir::{Data, Item, SymbolId, Type};
use crate::script::{Evaluator, Value};
use crate::source::Outcome;

/// So that a line of output stays readable.
const NUMBERS_IN_ITEM: usize = 8;
const CHARACTERS_IN_ITEM: usize = 80;

/// `module`, for the symbols and the data that the program has a use for.
pub fn module_value<'d>(
    symbols: impl Iterator<Item = SymbolId>,
    data: impl Iterator<Item = &'d Data>,
    values: &mut Values,
    evaluator: &mut Evaluator,
) -> Outcome<Value> {
    let word = values.machine.target.word;
    let mut spell = |symbol| {
        evaluator.state.start_statement();
        values.symbol(symbol, evaluator)
    };
    let symbols = symbols.map(&mut spell).collect::<Outcome<Vec<_>>>()?;
    let data = data.map(|data| describe(data, word, &mut spell)).collect::<Outcome<Vec<_>>>()?;
    let pools = evaluator.state.pools.iter().map(|(group, kept)| (group.clone(), Value::list(kept.values().cloned())));
    let named =
        Value::map(symbols.iter().filter_map(|symbol| Some((symbol.as_map()?.get("name")?.text(), symbol.clone()))));
    Ok(Value::map([
        ("symbols", Value::list(symbols)),
        ("named", named),
        ("data", Value::list(data)),
        ("pools", Value::map(pools)),
    ]))
}

fn describe(data: &Data, word: Type, spell: &mut impl FnMut(SymbolId) -> Outcome<Value>) -> Outcome<Value> {
    let mut items = Vec::new();
    for run in data.items.chunk_by(|a, b| matches!((a, b), (Item::Number(a, _), Item::Number(b, _)) if a == b)) {
        match &run[0] {
            Item::Number(ty, _) => {
                let numbers: Vec<i64> =
                    run.iter().filter_map(|item| if let Item::Number(_, n) = item { Some(*n) } else { None }).collect();
                items.extend(number_items(*ty, &numbers));
            }
            Item::Address(symbol, offset) => {
                items.push(item("address", [("symbol", spell(*symbol)?), ("offset", Value::Int((*offset).into()))]))
            }
            Item::Bytes(bytes) => byte_items(bytes, &mut items),
            Item::Zeros(count) => items.extend(zeros(*count)),
        }
    }
    let size = |item: &Item| match item {
        Item::Number(ty, _) => ty.bytes().into(),
        Item::Address(..) => word.bytes().into(),
        Item::Bytes(bytes) => bytes.len() as u64,
        Item::Zeros(count) => *count,
    };
    items.extend(zeros(data.size.saturating_sub(data.items.iter().map(size).sum())));
    let is_zero = data.items.iter().all(|item| matches!(item, Item::Zeros(_) | Item::Number(_, 0)));
    Ok(Value::map([
        ("symbol", spell(data.symbol)?),
        ("size", Value::Int(data.size.into())),
        ("align", Value::Int(data.align.into())),
        ("read_only", data.is_read_only.into()),
        ("zero", is_zero.into()),
        ("addresses", data.items.iter().any(|item| matches!(item, Item::Address(..))).into()),
        ("items", Value::list(items)),
    ]))
}

fn item<const N: usize>(kind: &'static str, fields: [(&'static str, Value); N]) -> Value {
    Value::map(fields.into_iter().chain([("kind", Value::string(kind))]))
}

fn zeros(count: u64) -> Option<Value> {
    (count > 0).then(|| item("zeros", [("size", Value::Int(count.into()))]))
}

/// A float is its bit pattern, which no assembler can round differently.
fn number_items(ty: Type, numbers: &[i64]) -> impl Iterator<Item = Value> {
    numbers.chunks(NUMBERS_IN_ITEM).map(move |line| {
        item(
            "numbers",
            [
                ("size", Value::Int(ty.bytes().into())),
                ("values", Value::list(line.iter().map(|n| Value::Int((*n).into())))),
            ],
        )
    })
}

/// Text holds only printable ASCII with no quote or backslash, which is safe between any assembler's quotes.
fn byte_items(bytes: &[u8], items: &mut Vec<Value>) {
    let is_plain = |byte: &u8| (b' '..=b'~').contains(byte) && !b"\"'`\\".contains(byte);
    for run in bytes.chunk_by(|a, b| is_plain(a) == is_plain(b)) {
        if is_plain(&run[0]) {
            items.extend(
                run.chunks(CHARACTERS_IN_ITEM)
                    .map(|line| item("text", [("text", Value::string(String::from_utf8_lossy(line)))])),
            );
        } else {
            items.extend(number_items(Type::I8, &run.iter().map(|byte| i64::from(*byte)).collect::<Vec<_>>()));
        }
    }
}
