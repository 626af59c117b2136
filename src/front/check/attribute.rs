//! What a source says of a symbol beyond its type: its alignment, section and link name, and that it is thread-local.

use smol_str::SmolStr;

use super::checker::{Checked, Checker, name_at};
use super::term::{Code, Term};
use super::typed::Expr;
use crate::front::tree::{Node, NodeId, Record};
use crate::ir::{Data, Linkage, Section, Symbol};
use crate::source::{Fault, bytes, limits};

impl Checker<'_> {
    fn kind_of(&self, attribute: &Record) -> &str {
        self.forest.text(name_at(self.forest, attribute.operand(1)))
    }

    /// `data` is the symbol's own, if it has any.
    pub fn give_attribute(&mut self, record: &Record, symbol: &mut Symbol, data: Option<&mut Data>) -> Checked<()> {
        let kind = record.operand(1);
        let refusal = match (self.kind_of(record), record.operands[2], record.operands[3]) {
            ("align" | "section", ..) if symbol.linkage == Linkage::Extern => "an extern is placed where it is defined",
            ("thread", ..) if symbol.is_proc || data.as_ref().is_some_and(|data| data.is_read_only) => {
                "only a variable can be thread-local"
            }
            ("thread", None, None) => {
                symbol.is_thread_local = true;
                return Ok(());
            }
            ("align", Some(bytes), None) => {
                let bytes = self.alignment(bytes)?;
                match data {
                    Some(data) => data.align = data.align.max(bytes),
                    None => symbol.align = Some(bytes),
                }
                return Ok(());
            }
            ("section", Some(name), flags) => {
                let flags = flags.map(|flags| self.text(flags)).transpose()?;
                symbol.section = Some(Section { name: self.text(name)?, flags });
                return Ok(());
            }
            ("link", Some(name), None) => return self.text(name).map(|name| symbol.link_name = Some(name)),
            _ => r#"expected `thread`, `align BYTES`, `section "NAME"`, `section "NAME" "FLAGS"` or `link "NAME"`"#,
        };
        Err(self.fault(kind, refusal).into())
    }

    /// Inside a proc, only a local in memory can be aligned.
    pub fn align_local(&mut self, record: &Record) -> Checked<()> {
        let local = self.locals.get(&name_at(self.forest, record.operand(0))).and_then(|local| local.0);
        if let Some(Term::Memory(_, Code::Computed(address), _)) = local
            && let (Expr::Slot(slot), "align", [.., Some(bytes), None, _]) =
                (self.body[address], self.kind_of(record), record.operands)
        {
            let bytes = self.alignment(bytes)?;
            self.body.slots[slot].align = self.body.slots[slot].align.max(bytes);
            return Ok(());
        }
        Err(Fault::new(record.span, "inside a proc, an attribute is `align BYTES`, for a local array or struct").into())
    }

    fn alignment(&mut self, tree: NodeId) -> Checked<u64> {
        let bytes = if let Term::Integer(bytes) = self.term(tree)? { u64::try_from(bytes).unwrap_or(0) } else { 0 };
        match bytes {
            _ if !bytes.is_power_of_two() => Err(self.fault(tree, "an alignment is a power of two").into()),
            ..=limits::ALIGNMENT => Ok(bytes),
            _ => Err(Fault::limit(self.forest.span(tree), "alignment", limits::ALIGNMENT, "bytes").into()),
        }
    }

    fn text(&self, tree: NodeId) -> Checked<SmolStr> {
        let text = if let Node::String(text) = self.forest[tree] {
            str::from_utf8(self.forest.string(text)).ok()
        } else {
            None
        };
        let text = text.filter(|text| !text.is_empty() && !text.contains(char::is_control));
        let text = text.ok_or_else(|| self.fault(tree, "expected a string of printable characters"))?;
        Ok(bytes::encode(text.as_bytes()).into())
    }
}
