//! Just enough of the portable language's expressions to take those of the idioms apart.

use std::sync::LazyLock;

use regex::Regex;

static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r#""[^"]*"|'[^']*'|\d[\w.]*|(?:volatile )?[\w@]+|\.\w+|&&|\|\||<<=?|>>=?|[-+*/%&|^=!<>]=|\S"#;
    Regex::new(pattern).expect("the pattern is valid")
});

/// From the loosest to the tightest.
const OPERATORS: [&[&str]; 9] = [
    &["||"],
    &["&&"],
    &["==", "!=", "<", "<=", ">", ">="],
    &["|"],
    &["^"],
    &["&"],
    &["<<", ">>"],
    &["+", "-"],
    &["*", "/", "%"],
];

/// `operators := prefixed (OPERATOR prefixed)*`, `prefixed := PREFIX* (chain | "(" operators ")")`
pub enum Phrase<'a> {
    /// A name or a literal, and what follows it: `a`, `f(x)`, `u8[p][i]`, `nodes[i].key`.
    Chain(&'a str, Vec<Suffix<'a>>),
    Prefix(&'a str, Box<Phrase<'a>>),
    Infix(Box<Phrase<'a>>, &'a str, Box<Phrase<'a>>),
}

pub enum Suffix<'a> {
    /// With its dot.
    Field(&'a str),
    Index(Phrase<'a>),
    Arguments(Vec<Phrase<'a>>),
}

/// The tokens of a line that are left, last first.
pub struct Phrases<'a>(Vec<&'a str>);

impl<'a> Phrases<'a> {
    pub fn new(text: &'a str) -> Phrases<'a> {
        let mut tokens: Vec<_> = TOKEN.find_iter(text).map(|token| token.as_str()).collect();
        tokens.reverse();
        Phrases(tokens)
    }

    pub fn token(&mut self) -> Option<&'a str> {
        self.0.pop()
    }

    fn token_among(&mut self, wanted: &[&str]) -> Option<&'a str> {
        self.0.pop_if(|token| wanted.contains(token))
    }

    pub fn phrase(&mut self) -> Phrase<'a> {
        self.operators(0)
    }

    /// `list := (phrase ("," phrase)*)? ")"?`
    pub fn list(&mut self) -> Vec<Phrase<'a>> {
        let mut phrases = Vec::new();
        while !self.0.is_empty() && self.token_among(&[")"]).is_none() {
            phrases.push(self.phrase());
            self.token_among(&[","]);
        }
        phrases
    }

    fn operators(&mut self, level: usize) -> Phrase<'a> {
        let Some(operators) = OPERATORS.get(level) else { return self.prefixed() };
        let mut left = self.operators(level + 1);
        while let Some(operator) = self.token_among(operators) {
            left = Phrase::Infix(left.into(), operator, self.operators(level + 1).into());
        }
        left
    }

    /// The opening bracket has been taken.
    fn bracketed(&mut self) -> Phrase<'a> {
        let inside = self.phrase();
        self.token();
        inside
    }

    /// `chain := TOKEN (FIELD | "[" phrase "]" | "(" list)*`
    fn prefixed(&mut self) -> Phrase<'a> {
        let head = match self.token().unwrap_or_default() {
            prefix @ ("-" | "~" | "!" | "&") => return Phrase::Prefix(prefix, self.prefixed().into()),
            "(" => return self.bracketed(),
            head => head,
        };
        let mut suffixes = Vec::new();
        while let Some(token) = self.0.pop_if(|token| token.starts_with(['.', '[', '('])) {
            suffixes.push(match token {
                "[" => Suffix::Index(self.bracketed()),
                "(" => Suffix::Arguments(self.list()),
                field => Suffix::Field(field),
            });
        }
        Phrase::Chain(head, suffixes)
    }
}

impl Phrase<'_> {
    /// Whether it is an untyped constant. In the idioms only those have a name with no small letter.
    pub fn is_untyped(&self) -> bool {
        match self {
            Phrase::Chain("sizeof" | "len", _) => true,
            Phrase::Chain(head, _) => {
                head.starts_with(|c: char| c.is_ascii_digit() || c == '\'')
                    || !head.contains(|c: char| c.is_ascii_lowercase() || c == '"')
            }
            Phrase::Prefix(prefix, operand) => *prefix != "!" && operand.is_untyped(),
            Phrase::Infix(left, operator, right) => {
                !OPERATORS[..3].concat().contains(operator) && left.is_untyped() && right.is_untyped()
            }
        }
    }
}
