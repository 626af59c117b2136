//! All the trees of one source, in one arena, with their names and strings interned.

use std::num::NonZeroU32;
use std::ops::{Index, Range};

use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use super::{Infix, Prefix};
use crate::source::Span;
use crate::source::literal::Number;

/// These are interned first, so a scalar type's place here is its [`Name`]'s number.
pub const SCALAR_NAMES: [&str; 13] =
    ["i8", "i16", "i32", "i64", "int", "u8", "u16", "u32", "u64", "uint", "ptr", "f32", "f64"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NodeId(NonZeroU32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Name(pub u32);

/// Equal strings have one number.
#[derive(Clone, Copy, Debug)]
pub struct StringId(pub u32);

#[derive(Clone, Copy, Debug)]
pub struct ListId(u32);

/// A type is made of the same nodes as an expression: only the names' meanings tell `u8[n]` from `a[n]`.
#[derive(Clone, Copy, Debug)]
pub enum Node {
    Name(Name),
    Integer(u32),
    /// Any other number, by its place in the forest.
    Number(u32),
    String(StringId),
    /// The content of a file, which has no final zero byte.
    Bytes(StringId),
    Prefix(Prefix, NodeId),
    Infix(Infix, NodeId, NodeId),
    /// `test ? a : b`.
    Choice(ListId),
    Index(NodeId, NodeId),
    /// The second is a name.
    Field(NodeId, NodeId),
    Call(NodeId, ListId),
    List(ListId),
    SizeOf(NodeId),
    Length(NodeId),
    Volatile(NodeId),
    /// Brackets are kept only round an index, where they matter: `T[p][i]` is not `(T[p])[i]`.
    Bracketed(NodeId),
    /// `ptr T`.
    PointerTo(NodeId),
    /// `T[]`.
    OpenArray(NodeId),
    /// The operator of an `update`.
    Operator(Infix),
}

#[derive(Debug)]
pub struct Forest {
    nodes: Vec<(Node, Span)>,
    lists: Vec<(u32, u32)>,
    items: Vec<NodeId>,
    numbers: Vec<Number>,
    names: Vec<SmolStr>,
    name_ids: FxHashMap<SmolStr, Name>,
    strings: Vec<Vec<u8>>,
    string_ids: FxHashMap<Vec<u8>, StringId>,
}

/// How far the nodes of a graft have moved.
#[derive(Clone, Copy)]
pub struct Shift(u32);

impl Shift {
    #[inline]
    pub fn of(self, id: NodeId) -> NodeId {
        NodeId(NonZeroU32::new(id.0.get().wrapping_add(self.0)).expect("the node is one of the graft's"))
    }
}

impl Name {
    pub const PTR: Name = Name(10);
    pub const SIZEOF: Name = Name(13);
    pub const LEN: Name = Name(14);
    pub const VOLATILE: Name = Name(15);

    /// Whether expressions give the word a meaning of its own.
    pub fn is_reserved(self) -> bool {
        self.0 <= Name::VOLATILE.0
    }
}

impl Default for Forest {
    fn default() -> Forest {
        let (nodes, lists, items, numbers, names, name_ids, strings, string_ids) = Default::default();
        let mut forest = Forest { nodes, lists, items, numbers, names, name_ids, strings, string_ids };
        for word in SCALAR_NAMES.into_iter().chain(["sizeof", "len", "volatile"]) {
            forest.intern(word);
        }
        forest
    }
}

impl Forest {
    #[inline]
    pub fn add(&mut self, node: Node, span: Span) -> NodeId {
        let id = NodeId(NonZeroU32::MIN.saturating_add(self.nodes.len() as u32));
        self.nodes.push((node, span));
        id
    }

    /// Makes room for about this many nodes, so that a large program's are not copied as they grow.
    pub fn reserve(&mut self, nodes: usize) {
        const MOST: usize = 4 << 20;
        self.nodes.reserve(nodes.min(MOST));
    }

    #[inline]
    pub fn intern(&mut self, text: &str) -> Name {
        if let Some(name) = self.name_ids.get(text) {
            return *name;
        }
        let name = Name(self.names.len() as u32);
        self.names.push(text.into());
        self.name_ids.insert(text.into(), name);
        name
    }

    pub fn string_node(&mut self, bytes: Vec<u8>) -> Node {
        Node::String(self.intern_string(bytes))
    }

    pub fn intern_string(&mut self, bytes: Vec<u8>) -> StringId {
        *self.string_ids.entry(bytes).or_insert_with_key(|bytes| {
            self.strings.push(bytes.clone());
            StringId(self.strings.len() as u32 - 1)
        })
    }

    #[inline]
    pub fn number_node(&mut self, number: Number) -> Node {
        if let Number::Int(n) = number
            && let Ok(small) = u32::try_from(n)
        {
            return Node::Integer(small);
        }
        self.numbers.push(number);
        Node::Number(self.numbers.len() as u32 - 1)
    }

    pub(super) fn add_list(&mut self, items: impl IntoIterator<Item = NodeId>) -> ListId {
        let start = self.items.len() as u32;
        self.items.extend(items);
        self.lists.push((start, self.items.len() as u32));
        ListId(self.lists.len() as u32 - 1)
    }

    /// Copies whole trees from another forest. `names` remembers what its names are here.
    pub fn graft(&mut self, other: &Forest, nodes: Range<usize>, names: &mut Vec<Option<Name>>) -> Shift {
        let shift = Shift((self.nodes.len() as u32).wrapping_sub(nodes.start as u32));
        names.resize(other.names.len(), None);
        let list = |this: &mut Forest, id| this.add_list(other.list(id).iter().map(|item| shift.of(*item)));
        for &(node, span) in &other.nodes[nodes] {
            let node = match node {
                Node::Name(name) => {
                    Node::Name(*names[name.0 as usize].get_or_insert_with(|| self.intern(other.text(name))))
                }
                Node::Integer(_) | Node::Operator(_) => node,
                Node::Number(index) => self.number_node(other.number(index)),
                Node::String(id) => self.string_node(other.string(id).to_vec()),
                Node::Bytes(id) => Node::Bytes(self.intern_string(other.string(id).to_vec())),
                Node::Prefix(operator, operand) => Node::Prefix(operator, shift.of(operand)),
                Node::Infix(operator, left, right) => Node::Infix(operator, shift.of(left), shift.of(right)),
                Node::Choice(parts) => Node::Choice(list(self, parts)),
                Node::Index(whole, index) => Node::Index(shift.of(whole), shift.of(index)),
                Node::Field(whole, field) => Node::Field(shift.of(whole), shift.of(field)),
                Node::Call(callee, arguments) => Node::Call(shift.of(callee), list(self, arguments)),
                Node::List(items) => Node::List(list(self, items)),
                Node::SizeOf(inside) => Node::SizeOf(shift.of(inside)),
                Node::Length(inside) => Node::Length(shift.of(inside)),
                Node::Volatile(inside) => Node::Volatile(shift.of(inside)),
                Node::Bracketed(inside) => Node::Bracketed(shift.of(inside)),
                Node::PointerTo(inside) => Node::PointerTo(shift.of(inside)),
                Node::OpenArray(inside) => Node::OpenArray(shift.of(inside)),
            };
            self.nodes.push((node, span));
        }
        shift
    }

    pub fn node_count(&self) -> usize {
        self.nodes.len()
    }

    pub fn string_count(&self) -> usize {
        self.strings.len()
    }

    #[inline]
    pub fn span(&self, id: NodeId) -> Span {
        self.nodes[id.0.get() as usize - 1].1
    }

    #[inline]
    pub fn name(&self, id: NodeId) -> Option<Name> {
        if let Node::Name(name) = self[id] { Some(name) } else { None }
    }

    pub fn text(&self, name: Name) -> &SmolStr {
        &self.names[name.0 as usize]
    }

    pub fn number(&self, index: u32) -> Number {
        self.numbers[index as usize]
    }

    /// Without the final zero byte.
    pub fn string(&self, id: StringId) -> &[u8] {
        &self.strings[id.0 as usize]
    }

    #[inline]
    pub fn list(&self, id: ListId) -> &[NodeId] {
        let (start, end) = self.lists[id.0 as usize];
        &self.items[start as usize..end as usize]
    }
}

impl Index<NodeId> for Forest {
    type Output = Node;

    #[inline]
    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id.0.get() as usize - 1].0
    }
}
