//! The bounds that keep any input from exhausting time, memory or the stack. `docs/limits.md` lists them for users.

/// Bytes in all the files of one run.
pub const INPUT_BYTES: usize = 256 << 20;
/// Bytes of output, and of any one value.
pub const OUTPUT_BYTES: usize = 256 << 20;
/// Open blocks in a source.
pub const BLOCK_DEPTH: usize = 100_000;
/// Brackets in an expression, blocks in a library, lists in lists, and captures in captures.
pub const NESTING: usize = 256;
/// Brackets, prefix operators, calls, indexes and fields inside one another in an `expr` or a `type`.
pub const TREE_DEPTH: usize = 10_000;
/// Operators in a row in a Jinja tag, with the `elif`s before it.
pub const JINJA_CHAIN: usize = 2_000;
/// Statements, operands and operators that a library may `emit` for one source.
pub const PROGRAM_NODES: usize = 20_000_000;
/// Bytes in an array or a struct. A machine's address space may be the tighter bound.
pub const OBJECT_BYTES: u64 = (1 << 31) - 1;
/// The lengths of an array of arrays.
pub const DIMENSIONS: usize = 4;
/// The alignment that a source may ask for, in bytes.
pub const ALIGNMENT: u64 = 4096;
/// Bytes in all the arrays and structs of one proc. Half a machine's address space may be the tighter bound.
pub const FRAME_BYTES: u64 = 1 << 30;
/// `expand` inside `expand`.
pub const EXPAND_DEPTH: usize = 1_000;
/// A helper that calls a helper.
pub const HELPER_DEPTH: usize = 2_000;
/// Files that include or import one another.
pub const FILE_DEPTH: usize = 200;
/// Times that `include` reads a file in one run.
pub const INCLUDES: usize = 50_000;
/// Steps of library code for one statement. A step is about one token of that code.
pub const STATEMENT_STEPS: u64 = 40_000_000;
/// Bytes of text that one step copies or searches.
pub const BYTES_PER_STEP: usize = 16;
/// Steps that each statement gives back to the allowance, and so the most that a long run of them may average.
pub const SUSTAINED_STEPS: u64 = 50_000;
/// Lines that peephole rules may write in one place.
pub const PEEPHOLE_REPLACEMENTS: usize = 10_000;
/// Bytes in the name of a file that a source states as its place.
pub const PATH_BYTES: usize = 4096;
/// Warnings and `print`s shown in one run.
pub const REMARKS: usize = 10_000;
/// Bytes of their messages, and again of the lines that they show.
pub const REMARK_BYTES: usize = 16 << 20;
/// Errors reported in one run.
pub const ERRORS: usize = 20;

/// Runs one level of a recursion, on a new stretch of stack if this one is nearly used up.
#[inline]
pub fn with_stack<T>(level: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(512 << 10, 8 << 20, level)
}
