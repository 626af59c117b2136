//! Parses an expression or a type from a line's tokens. Only nesting recurses: a chain of operators is a loop.

use smallvec::SmallVec;

use super::{Forest, Infix, ListId, Name, Node, NodeId, Prefix};
use crate::source::{Fault, Line, Outcome, TokenKind, limits, literal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Category {
    Expression,
    /// An expression that stops at a `?`.
    Test,
    Type,
}

/// The longest tree that starts at `at`, and the index of the token after it. `None` if none can start there.
#[inline]
pub fn parse(category: Category, line: &Line, at: usize, forest: &mut Forest) -> Outcome<Option<(NodeId, usize)>> {
    let mut parser = TreeParser { line, at, depth: 0, forest };
    let tree = match (category, line.kind(at)) {
        (Category::Type, Some(TokenKind::Name)) => parser.whole_type()?,
        (Category::Type, _) | (_, None) => return Ok(None),
        (_, Some(TokenKind::Mark)) if !b"([-~!&".contains(&line.mark(at)) => return Ok(None),
        (Category::Expression, _) => parser.expression()?,
        (Category::Test, _) => parser.chain(0)?,
    };
    Ok(Some((tree, parser.at)))
}

struct TreeParser<'a, 'f> {
    line: &'a Line<'a>,
    at: usize,
    depth: usize,
    forest: &'f mut Forest,
}

impl TreeParser<'_, '_> {
    /// Adds a node that reaches from the token `start` up to the cursor.
    #[inline]
    fn add(&mut self, node: Node, start: usize) -> NodeId {
        self.forest.add(node, self.line.span(start..self.at))
    }

    #[inline]
    fn take(&mut self, mark: u8) -> bool {
        let found = self.line.mark(self.at) == mark;
        self.at += usize::from(found);
        found
    }

    #[inline]
    fn expect(&mut self, mark: u8) -> Outcome<()> {
        if self.take(mark) { Ok(()) } else { Err(self.expected(&format!("`{}`", char::from(mark)))) }
    }

    #[cold]
    fn expected(&self, what: &str) -> Fault {
        let found = self.line.describe(self.at);
        let fault = Fault::new(self.line.span_at(self.at), format!("expected {what}, found {found}"));
        if self.line.mark(self.at) == b'=' { fault.hint("`=` assigns, and `==` compares") } else { fault }
    }

    #[inline]
    fn descend(&mut self) -> Outcome<()> {
        if self.depth == limits::TREE_DEPTH {
            let span = self.line.span_at(self.at);
            return Err(Fault::limit(span, "nesting in an expression", limits::TREE_DEPTH, "levels"));
        }
        self.depth += 1;
        Ok(())
    }

    #[inline]
    fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Outcome<T>) -> Outcome<T> {
        self.descend()?;
        let inside = limits::with_stack(|| parse(self));
        self.depth -= 1;
        inside
    }

    fn closed_by(&mut self, closer: u8) -> Outcome<NodeId> {
        let inside = self.nested(Self::expression)?;
        self.expect(closer).map(|()| inside)
    }

    #[inline]
    fn infix(&self) -> Option<Infix> {
        let touching = |at| if self.line.touches(at) { self.line.mark(at) } else { 0 };
        match self.line.mark(self.at) {
            0 | b')' | b']' | b',' => None,
            first => Infix::starting([first, touching(self.at + 1), touching(self.at + 2)]),
        }
    }

    /// `expression := chain ("?" expression ":" expression)?`
    #[inline]
    fn expression(&mut self) -> Outcome<NodeId> {
        let start = self.at;
        let test = self.chain(0)?;
        // With no `:` after it, a `?` may be a library's own.
        let has_colon = || (self.at..self.line.len()).any(|at| self.line.mark(at) == b':');
        if self.line.mark(self.at) != b'?' || self.depth == 0 && !has_colon() {
            return Ok(test);
        }
        self.at += 1;
        let parts = [test, self.closed_by(b':')?, self.nested(Self::expression)?];
        let parts = self.forest.add_list(parts);
        Ok(self.add(Node::Choice(parts), start))
    }

    /// `chain := operand (INFIX operand)*`
    ///
    /// It takes the operators that bind at least as tightly as `loosest`.
    fn chain(&mut self, loosest: u8) -> Outcome<NodeId> {
        let start = self.at;
        let mut left = self.operand()?;
        while let Some(operator) = self.infix().filter(|operator| operator.precedence() >= loosest) {
            self.at += operator.spelling().len();
            let right = self.chain(operator.precedence() + 1)?;
            left = self.add(Node::Infix(operator, left, right), start);
            if operator.is_comparison()
                && let Some(next) = self.infix().filter(|next| next.is_comparison())
            {
                let span = self.line.span(self.at..self.at + next.spelling().len());
                return Err(Fault::new(span, "comparisons do not chain").hint("join them with `&&`: `a < b && b < c`"));
            }
        }
        Ok(left)
    }

    /// `operand := ("-" | "~" | "!" | "&")* postfix`
    fn operand(&mut self) -> Outcome<NodeId> {
        let start = self.at;
        let prefix = match self.line.mark(start) {
            b'-' => Prefix::Negate,
            b'~' => Prefix::Complement,
            b'!' => Prefix::Not,
            b'&' => Prefix::AddressOf,
            _ => return self.postfix(),
        };
        self.at += 1;
        let operand = self.nested(Self::operand)?;
        Ok(self.add(Node::Prefix(prefix, operand), start))
    }

    /// `postfix := primary ("(" list ")" | "[" expression "]" | "." NAME)*`
    fn postfix(&mut self) -> Outcome<NodeId> {
        let (start, depth) = (self.at, self.depth);
        let mut whole = self.primary()?;
        while let mark @ (b'(' | b'[' | b'.') = self.line.mark(self.at) {
            self.at += 1;
            let node = match mark {
                b'(' => Node::Call(whole, self.list(b')')?),
                b'[' => Node::Index(whole, self.closed_by(b']')?),
                _ => {
                    let field = self.name("the name of a field")?;
                    Node::Field(whole, self.add(Node::Name(field), self.at - 1))
                }
            };
            whole = self.add(node, start);
            // Later stages recurse on these, so each counts as a level.
            self.descend()?;
        }
        self.depth = depth;
        Ok(whole)
    }

    /// `list := (expression ("," expression)* ","?)?`, and then the closer.
    fn list(&mut self, closer: u8) -> Outcome<ListId> {
        let mut items = SmallVec::<[NodeId; 8]>::new();
        while !self.take(closer) {
            items.push(self.nested(Self::expression)?);
            if !self.take(b',') && self.line.mark(self.at) != closer {
                return Err(self.expected(&format!("`,` or `{}`", char::from(closer))));
            }
        }
        Ok(self.forest.add_list(items.iter().copied()))
    }

    /// `primary := word | NUMBER | STRING | CHARACTER | "(" expression ")" | "[" list "]"`
    #[inline]
    fn primary(&mut self) -> Outcome<NodeId> {
        let start = self.at;
        let placed = |fault: Fault| fault.or_at(self.line.span_at(start));
        let node = match self.line.kind(start) {
            Some(TokenKind::Name) => return self.word(),
            Some(TokenKind::Number) => self.forest.number_node(literal::number(self.line.word(start)).map_err(placed)?),
            Some(TokenKind::String) => quoted(self.line.word(start), self.forest).map_err(placed)?,
            _ if self.take(b'(') => {
                let inside = self.closed_by(b')')?;
                let is_index = matches!(self.forest[inside], Node::Index(..));
                return Ok(if is_index { self.add(Node::Bracketed(inside), start) } else { inside });
            }
            _ if self.take(b'[') => return self.list(b']').map(|items| self.add(Node::List(items), start)),
            _ => return Err(self.expected("a value")),
        };
        self.at += 1;
        Ok(self.add(node, start))
    }

    #[inline]
    fn name(&mut self, what: &str) -> Outcome<Name> {
        let name = self.line.name(self.at).ok_or_else(|| self.expected(what))?;
        self.at += 1;
        Ok(self.forest.intern(name))
    }

    /// `word := "ptr" word | ("sizeof" | "len") "(" expression ")" | "volatile" postfix | NAME`
    #[inline]
    fn word(&mut self) -> Outcome<NodeId> {
        let start = self.at;
        let node = match self.name("a name")? {
            Name::PTR if self.line.name(self.at).is_some() => Node::PointerTo(self.nested(Self::word)?),
            Name::SIZEOF => Node::SizeOf(self.expect(b'(').and_then(|()| self.closed_by(b')'))?),
            Name::LEN => Node::Length(self.expect(b'(').and_then(|()| self.closed_by(b')'))?),
            Name::VOLATILE => Node::Volatile(self.nested(Self::postfix)?),
            name => Node::Name(name),
        };
        Ok(self.add(node, start))
    }

    /// `type := word ("[" "]")? ("[" expression "]")*`
    fn whole_type(&mut self) -> Outcome<NodeId> {
        let start = self.at;
        let mut whole = self.word()?;
        while self.take(b'[') {
            let is_open = self.depth == 0 && self.take(b']');
            let array = if is_open { Node::OpenArray(whole) } else { Node::Index(whole, self.closed_by(b']')?) };
            whole = self.add(array, start);
            self.descend()?;
        }
        Ok(whole)
    }
}

/// A string, or a character's number.
fn quoted(typed: &str, forest: &mut Forest) -> Outcome<Node> {
    let inside = literal::unquote(typed);
    let mut characters = inside.chars();
    while characters.any(|c| c == '\\') {
        if let Some(other) = characters.next().filter(|escaped| !"ntr0x\\\"'".contains(*escaped)) {
            let fault = Fault::unplaced(format!("unknown escape `\\{}`", other.escape_debug()));
            return Err(fault.hint(r#"the escapes are \n \t \r \0 \\ \" \' and \xNN"#));
        }
    }
    let bytes = literal::unescape(inside)?;
    match (typed.as_bytes()[0], &bytes[..]) {
        (b'"', _) => Ok(forest.string_node(bytes)),
        (b'\'', &[byte]) => Ok(Node::Integer(byte.into())),
        (b'\'', _) => Err(Fault::unplaced(format!("a character is one byte, and this is {}", bytes.len()))
            .hint("a string is written in double quotes")),
        _ => Err(Fault::unplaced("a string is written in double quotes")),
    }
}
