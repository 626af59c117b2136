//! The built-in helpers that respell names and values for other languages.

use super::{Value, check_output_size};
use crate::source::Outcome;

const SEPARATORS: [char; 4] = [' ', '_', '-', '.'];

fn with_first(word: &str, change: fn(&mut str)) -> String {
    let mut word = word.to_owned();
    word.get_mut(..1).into_iter().for_each(change);
    word
}

pub fn pascal_case(text: &str) -> String {
    text.split(SEPARATORS).map(|word| with_first(word, str::make_ascii_uppercase)).collect()
}

pub fn camel_case(text: &str) -> String {
    with_first(&pascal_case(text), str::make_ascii_lowercase)
}

pub fn snake_case(text: &str) -> String {
    let mut snake = String::new();
    for c in text.chars() {
        snake.extend((c.is_ascii_uppercase() && !snake.is_empty()).then_some('_'));
        snake.push(if SEPARATORS.contains(&c) { '_' } else { c.to_ascii_lowercase() });
    }
    snake
}

pub fn escaped_html(text: &str) -> String {
    let entities = [('&', "&amp;"), ('<', "&lt;"), ('>', "&gt;"), ('"', "&quot;"), ('\'', "&#39;")];
    entities.into_iter().fold(text.to_owned(), |text, (mark, entity)| text.replace(mark, entity))
}

pub fn stars(count: i128) -> String {
    (0..5).map(|star| if star < count { '★' } else { '☆' }).collect()
}

pub fn percent(part: i128, whole: i128) -> i128 {
    part.saturating_mul(100).checked_div(whole).unwrap_or(0).clamp(0, 100)
}

/// How a language writes a value.
pub struct Notation {
    /// For `null`, `false` and `true`.
    words: [&'static str; 3],
    has_item_on_each_line: bool,
}

pub const INDENTED_JSON: Notation = Notation { words: ["null", "false", "true"], has_item_on_each_line: true };
pub const PYTHON: Notation = Notation { words: ["None", "False", "True"], has_item_on_each_line: false };

impl Notation {
    pub fn spell(&self, value: &Value) -> Outcome<Value> {
        let mut text = String::new();
        self.write(value, 0, &mut text).map(|()| Value::string(text))
    }

    fn write(&self, value: &Value, depth: usize, out: &mut String) -> Outcome<()> {
        let line = |depth| if self.has_item_on_each_line { format!("\n{}", "  ".repeat(depth)) } else { String::new() };
        match value.content() {
            Value::Null => out.push_str(self.words[0]),
            Value::Bool(flag) => out.push_str(self.words[1 + usize::from(*flag)]),
            collection if collection.count().is_some_and(|count| count > 0) => {
                let [open, close] = if collection.is_map() { ['{', '}'] } else { ['[', ']'] };
                for (position, (key, item)) in super::entries(collection)?.enumerate() {
                    out.push(if position == 0 { open } else { ',' });
                    out.extend((position > 0 && !self.has_item_on_each_line).then_some(' '));
                    out.push_str(&line(depth + 1));
                    if collection.is_map() {
                        key.print_json(out);
                        out.push_str(": ");
                    }
                    self.write(&item, depth + 1, out)?;
                }
                out.extend([line(depth), close.into()]);
            }
            other => other.print_json(out),
        }
        check_output_size(out.len())
    }
}
