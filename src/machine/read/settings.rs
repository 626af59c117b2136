//! The `machine` section: facts about the machine as a whole.

use crate::ir::{Type, VaList};
use crate::macros::library::{Block, Words};
use crate::source::{Fault, Outcome, Span};

const SETTINGS: [&str; 10] =
    ["word", "align", "unaligned", "byte_order", "stack_slot", "stack_align", "va_list", "prefer", "reach", "indent"];

pub struct MachineSettings {
    pub span: Span,
    pub word: Option<Type>,
    /// No type needs more than this.
    pub largest_alignment: Option<u64>,
    pub is_big_endian: bool,
    pub allows_unaligned: bool,
    pub prefers_size: Option<bool>,
    /// The least size and alignment of an argument on the stack.
    pub stack_slot: Option<u32>,
    /// The most that such an argument is aligned to.
    pub stack_align: Option<u32>,
    pub va_list: Option<VaList>,
    pub indent: String,
    pub reach: Option<(u64, Span)>,
}

impl MachineSettings {
    /// A later section changes only what it names.
    pub fn read<'b>(sections: impl Iterator<Item = &'b Block>) -> Outcome<MachineSettings> {
        let mut settings = MachineSettings {
            span: Span::default(),
            word: None,
            largest_alignment: None,
            is_big_endian: false,
            allows_unaligned: false,
            prefers_size: None,
            stack_slot: None,
            stack_align: None,
            va_list: None,
            indent: "    ".into(),
            reach: None,
        };
        for section in sections {
            settings.span = section.span();
            Words::after_keyword(section.line()).finish()?;
            section.body.iter().try_for_each(|line| settings.read_line(line))?;
        }
        Ok(settings)
    }

    /// ```text
    /// setting := ("word" | "align" | "reach" | "stack_slot" | "stack_align") INTEGER
    ///          | "va_list" INTEGER ("by" "reference")? | "indent" STRING
    ///          | "byte_order" ("little" | "big") | "unaligned" ("works" | "traps") | "prefer" ("size" | "speed")
    /// ```
    fn read_line(&mut self, line: &Block) -> Outcome<()> {
        let mut words = Words::after_keyword(line.line());
        let one_of = |words: &mut Words, allowed: &[u32], complaint| {
            let number = u32::try_from(words.integer()?).ok().filter(|number| allowed.contains(number));
            number.ok_or_else(|| Fault::new(words.last_span(), complaint))
        };
        match line.keyword() {
            "word" => self.word = Type::integer(one_of(&mut words, &[16, 32, 64], "a word has 16, 32 or 64 bits")?),
            "align" => {
                let bytes = one_of(&mut words, &[1, 2, 4, 8], "an alignment is 1, 2, 4 or 8 bytes")?;
                self.largest_alignment = Some(bytes.into());
            }
            "indent" => self.indent = words.string("the text before each instruction")?,
            "reach" => {
                let bytes = u64::try_from(words.integer()?)
                    .map_err(|_| Fault::new(words.last_span(), "a reach is a number of bytes"))?;
                self.reach = Some((bytes, line.span()));
            }
            "byte_order" => self.is_big_endian = !either(&mut words, "little", "big")?,
            "unaligned" => self.allows_unaligned = either(&mut words, "works", "traps")?,
            "prefer" => self.prefers_size = Some(either(&mut words, "size", "speed")?),
            "stack_slot" => self.stack_slot = Some(one_of(&mut words, &[1, 2, 4, 8], "a slot has 1, 2, 4 or 8 bytes")?),
            "stack_align" => {
                self.stack_align =
                    Some(one_of(&mut words, &[1, 2, 4, 8, 16], "an alignment is 1, 2, 4, 8 or 16 bytes")?)
            }
            "va_list" => {
                let bytes = u64::try_from(words.integer()?).ok().filter(|bytes| (1..=256).contains(bytes));
                let bytes = bytes.ok_or_else(|| Fault::new(words.last_span(), "a `va_list` has 1 to 256 bytes"))?;
                let is_by_reference = words.take("by");
                if is_by_reference {
                    words.expect("reference")?;
                }
                if !is_by_reference && self.word.is_none_or(|word| u64::from(word.bytes()) != bytes) {
                    let fault = Fault::new(line.span(), "only a `va_list` of one `word` can be passed as it is");
                    return Err(fault.hint("add `by reference`, or put the `word` line above this one"));
                }
                self.va_list = Some(VaList { bytes, is_by_reference });
            }
            _ => return Err(words.unknown_keyword("a setting of a machine", &SETTINGS)),
        }
        words.finish()
    }
}

/// Whether the next word is the first of the two.
fn either(words: &mut Words, first: &str, second: &str) -> Outcome<bool> {
    let is_first = words.take(first);
    if is_first || words.take(second) { Ok(is_first) } else { Err(words.expected(&format!("`{first}` or `{second}`"))) }
}
