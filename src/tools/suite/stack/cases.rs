//! The cases for the stack language, each of which leans on a few of a CPU's helpers.

use super::model::predict;
use super::{STACK_DEPTH, Stack};
use crate::ir::Type;
use crate::tools::suite::{Case, MOST_STEPS, edges, lines};

const COMPARES: [&str; 6] = ["eq", "ne", "lt", "le", "gt", "ge"];

/// One of the language's two types.
struct TypeSamples {
    name: &'static str,
    /// Literals, the most telling first.
    values: Vec<String>,
    /// The lines that print the top of the stack.
    show: String,
}

/// A compare that feeds a branch directly is what peephole rules most often rewrite.
fn branching_compares(TypeSamples { name, values, .. }: &TypeSamples) -> String {
    let tests = lines(COMPARES, |op| {
        lines(["a b", "a a", "b a"], |operands| {
            let choice = format!("{op} {operands}\nif\ncall putchar 65\nelse\ncall putchar 66\nend");
            format!("{choice}\nloop\n{op} {operands}\nbreak if\ncall putchar 67\nbreak\nend")
        })
    });
    format!("proc compare_{name}s@\n{name} a {}\n{name} b {}\n{tests}end", values[0], values[1])
}

impl Stack {
    fn int(&self) -> TypeSamples {
        let values = edges::integers(self.word).iter().map(i64::to_string).collect();
        TypeSamples { name: "int", values, show: format!("setarg 0\nsetarg 1 {}\ncall show_bits", self.word.bits()) }
    }

    fn kinds(&self) -> Vec<TypeSamples> {
        let values = edges::floats(Type::F64).into_iter().filter(|x| x.is_finite()).map(|x| format!("{x:?}")).collect();
        let float = TypeSamples { name: "float", values, show: "setarg 0\ncall show_float".into() };
        std::iter::once(self.int()).chain(self.has_floats.then_some(float)).collect()
    }

    fn is_specified(&self, statement: &str) -> bool {
        predict(&format!("proc main\n{statement}\nend\n"), self.word.bits(), 0, MOST_STEPS).is_some()
    }

    pub(super) fn ops(&self) -> Vec<Case> {
        let (kinds, mut cases) = (self.kinds(), Vec::new());
        let (int, many) = (&kinds[0], edges::many_integers(self.word));
        for chunk in many.chunks(50) {
            let uses = |n| format!("push {n}\n{0}\naddi five {n}\n{0}\nand five {n}\n{0}\nlt five {n}\n{0}", int.show);
            cases.push(Case::new("constants", format!("proc case@\nint five 5\n{}end\n", lines(chunk, uses))));
        }
        for kind in &kinds {
            let own =
                if kind.name == "int" { "addi subi muli divi remi and or xor shl shr" } else { "addf subf mulf divf" };
            for (op, result) in own.split(' ').map(|op| (op, kind)).chain(COMPARES.map(|op| (op, int))) {
                cases.extend((0..kind.values.len()).map(|left| self.binary(op, kind, left, result)));
            }
            let conversion =
                (if kind.name == "int" { "itof" } else { "ftoi" }, kinds.iter().find(|to| to.name != kind.name));
            for (op, result) in [("neg", Some(kind)), conversion].into_iter().filter_map(|(op, to)| Some((op, to?))) {
                let statements =
                    kind.values.iter().map(|value| format!("{op} {value}")).filter(|it| self.is_specified(it));
                let body = lines(statements, |statement| format!("{statement}\n{}", result.show));
                cases.push(Case::new(format!("`{op}` on {}s", kind.name), format!("proc case@\n{body}end\n")));
            }
        }
        let nan = |op| format!("divf 0.0 0.0\n{op} 1.0\n{0}\npush 1.0\ndivf 0.0 0.0\n{op}\n{0}", int.show);
        cases.extend(
            self.has_floats
                .then(|| Case::new("compares with a NaN", format!("proc case@\n{}end\n", lines(COMPARES, nan)))),
        );
        cases
    }

    /// The right operand comes from each kind of place in turn, and values wait below it on the stack.
    fn binary(&self, op: &str, kind: &TypeSamples, left: usize, result: &TypeSamples) -> Case {
        let (a, name, below) = (&kind.values[left], kind.name, left % (STACK_DEPTH - 1));
        let counts = [1, self.word.bits() / 2, self.word.bits() - 1].map(|count| count.to_string());
        let rights = kind.values.iter().chain(counts.iter().filter(|_| op.starts_with("sh")));
        let body = lines(rights.filter(|b| self.is_specified(&format!("{op} {a} {b}"))).enumerate(), |(right, b)| {
            let statement = match (left + right) % 4 {
                0 => format!("{op} {a} {b}"),
                1 => format!("push {a}\npush {b}\n{op}"),
                2 => format!("push {b}\npop local\n{op} {a} local"),
                _ => format!("push {b}\npop global@\npush {a}\n{op} global@"),
            };
            format!("{statement}\n{}", result.show)
        });
        let waiting = lines(&kind.values[..below], |value| format!("push {value}"));
        let shown = lines(0..below, |_| kind.show.clone());
        let text = format!("{name} global@ 0\nproc case@\n{name} local 0\n{waiting}{body}{shown}end\n");
        Case::new(format!("`{op}` on the {name} {a}"), text)
    }

    pub(super) fn data(&self) -> Vec<Case> {
        let show = self.int().show;
        let memory = |kind: TypeSamples| {
            let (name, letter, each) = (kind.name, &kind.name[..1], || kind.values.iter().enumerate());
            let globals = lines(each(), |(n, value)| format!("{name} global{n}_@ {value}"));
            let stores = lines(each(), |(n, _)| format!("addi room@ {}\nstore{letter} global{n}_@", 8 * n));
            let loads = lines(0..=kind.values.len(), |n| format!("addi room@ {}\nload{letter}\n{}", 8 * n, kind.show));
            Case::new(
                format!("{name}s in memory"),
                format!("buffer room@ 128\n{globals}proc case@\n{stores}{loads}end\n"),
            )
        };
        let text: String = (1..=255).map(|byte| format!("\\x{byte:02x}1")).collect();
        let bytes = format!(
            "string text@ \"{text}\"\nbuffer copy@ 512\nproc case@\nint left 511\nloop left\nsubi left 1\npop left
            addi copy@ left\naddi text@ left\nload8\nstore8\nend\npush 511\npop left
            loop left\nsubi left 1\npop left\naddi copy@ left\nload8\n{show}\nend\nend\n"
        );
        self.kinds().into_iter().map(memory).chain([Case::new("a string with every byte", bytes)]).collect()
    }

    pub(super) fn branches(&self) -> Vec<Case> {
        let int = self.int();
        let tests = lines(&int.values, |value| {
            format!(
                "if {value}\npush 1\nelse\npush 2\nend\n{}\nloop\nbreak if {value}\ncall putchar 65\nbreak\nend",
                int.show
            )
        });
        let lengths: &[usize] = if self.word.bits() <= 16 { &[10, 300] } else { &[10, 300, 10_000] };
        let far = lengths.iter().map(|&length| {
            let filler = lines(0..length, |n| format!("addi total {}\npop total", n % 7));
            let turn = format!("subi left 1\npop left\nand left 1\nif\n{filler}end\npush total\n{}", int.show);
            let text = format!("proc case@\nint total 0\nint left 4\nloop left\n{turn}\nend\nend\n");
            Case::new(format!("jumps over {} lines", 2 * length), text)
        });
        let kinds = self.kinds();
        let calls = lines(&kinds, |kind| format!("call compare_{}s@", kind.name));
        let text = format!("{}proc case@\n{tests}{calls}end\n", lines(&kinds, branching_compares));
        std::iter::once(Case::new("tests of edge values and of compares", text)).chain(far).collect()
    }

    /// The stack is full on both sides of the call.
    pub(super) fn calls(&self) -> Vec<Case> {
        let kinds = self.kinds();
        let case = |(count, mixture): (usize, &[TypeSamples])| {
            let each = |count| mixture.iter().cycle().take(count).enumerate();
            let value = |n: usize, kind: &TypeSamples| kind.values[n % kind.values.len()].clone();
            let suffix = |kind: &TypeSamples| if kind.name == "float" { ":float" } else { "" };
            let parameters: String = each(count).map(|(n, kind)| format!(" p{n}{}", suffix(kind))).collect();
            let arguments: String = each(count).map(|(n, kind)| format!(" {}", value(n, kind))).collect();
            let shown = lines(each(count), |(n, kind)| format!("push p{n}\n{}", kind.show));
            let fill = |from| lines(each(STACK_DEPTH - 1), |(n, kind)| format!("push {}", value(n + from, kind)));
            let mut waiting: Vec<_> = each(STACK_DEPTH - 1).map(|(_, kind)| kind.show.clone() + "\n").collect();
            waiting.reverse();
            let (emptying, result) = (waiting.concat(), &mixture[0]);
            let text = format!(
                "proc callee@{parameters} -> {}\n{}{shown}{emptying}return p0\nend
                proc case@\n{}call callee@{arguments}\n{}\n{emptying}end\n",
                result.name,
                fill(1),
                fill(4),
                result.show,
            );
            Case::new(format!("a call with {count} arguments"), text)
        };
        let mixtures = kinds.chunks(1).chain(self.has_floats.then_some(&kinds[..]));
        mixtures.flat_map(|mixture| [1, 3, 9, 40].map(|count| (count, mixture))).map(case).collect()
    }

    pub(super) fn frames(&self) -> Vec<Case> {
        let (show, most) = (self.int().show, if self.word.bits() <= 16 { 256 } else { 8_192 });
        let powers = (4..).map(|power| 1usize << power).take_while(|locals| *locals <= most);
        let counts = powers.flat_map(|power| if power <= 1_024 { power - 4..power + 2 } else { power + 1..power + 2 });
        let case = |locals| {
            let declared = lines(0..locals, |n| format!("int v{n} {n}"));
            let summed = lines(0..locals, |n| format!("{} v{n}", ["addi", "xor"][n % 2]));
            let text = format!("proc case@\n{declared}call show_bits 0 4\npush 0\n{summed}{show}\nend\n");
            Case::new(format!("a frame of {locals} locals"), text)
        };
        counts.map(case).collect()
    }
}
