//! The operators of an `expr`.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prefix {
    Negate,
    Complement,
    Not,
    AddressOf,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Infix {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    ShiftLeft,
    ShiftRight,
    And,
    Xor,
    Or,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Both,
    Either,
}

impl Infix {
    /// Those that `emit update` takes.
    pub const ARITHMETIC: [Infix; 10] = {
        use Infix::*;
        [Add, Subtract, Multiply, Divide, Remainder, ShiftLeft, ShiftRight, And, Xor, Or]
    };

    /// The operator that these touching marks start with. One that ends in `=` to assign is none.
    #[inline]
    pub(super) fn starting(marks: [u8; 3]) -> Option<Infix> {
        Some(match marks {
            [b'=', b'=', _] => Infix::Equal,
            [b'!', b'=', _] => Infix::NotEqual,
            [b'<', b'=', _] => Infix::LessOrEqual,
            [b'>', b'=', _] => Infix::GreaterOrEqual,
            [_, b'=', _] | [b'<', b'<', b'='] | [b'>', b'>', b'='] | [b'-', b'>', _] => return None,
            [b'<', b'<', _] => Infix::ShiftLeft,
            [b'>', b'>', _] => Infix::ShiftRight,
            [b'&', b'&', _] => Infix::Both,
            [b'|', b'|', _] => Infix::Either,
            [b'+', ..] => Infix::Add,
            [b'-', ..] => Infix::Subtract,
            [b'*', ..] => Infix::Multiply,
            [b'/', ..] => Infix::Divide,
            [b'%', ..] => Infix::Remainder,
            [b'&', ..] => Infix::And,
            [b'^', ..] => Infix::Xor,
            [b'|', ..] => Infix::Or,
            [b'<', ..] => Infix::Less,
            [b'>', ..] => Infix::Greater,
            _ => return None,
        })
    }

    #[inline]
    pub fn spelling(self) -> &'static str {
        const SPELLINGS: [&str; 18] =
            ["+", "-", "*", "/", "%", "<<", ">>", "&", "^", "|", "==", "!=", "<", "<=", ">", ">=", "&&", "||"];
        SPELLINGS[self as usize]
    }

    /// Higher binds tighter.
    #[inline]
    pub(super) fn precedence(self) -> u8 {
        match self {
            Infix::Multiply | Infix::Divide | Infix::Remainder => 8,
            Infix::Add | Infix::Subtract => 7,
            Infix::ShiftLeft | Infix::ShiftRight => 6,
            Infix::And => 5,
            Infix::Xor => 4,
            Infix::Or => 3,
            Infix::Both => 1,
            Infix::Either => 0,
            _ => 2,
        }
    }

    #[inline]
    pub fn is_comparison(self) -> bool {
        (Infix::Equal..=Infix::GreaterOrEqual).contains(&self)
    }
}
