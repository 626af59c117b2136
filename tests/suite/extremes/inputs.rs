//! Inputs that are very large in one way, and inputs that pass a limit. `benches/extremes.rs` measures them.

/// A library and a source. A library with a line break in it is text, and any other a bundled name.
pub struct Job {
    pub library: String,
    pub source: String,
    /// Further files, each with its name.
    pub others: Vec<(String, String)>,
}

impl Job {
    fn new(library: impl Into<String>, source: impl Into<String>) -> Job {
        Job { library: library.into(), source: source.into(), others: Vec::new() }
    }

    /// Writes the files, and gives the arguments of `capy`.
    pub fn write(self, folder: &std::path::Path) -> std::io::Result<[String; 3]> {
        let library = if self.library.contains('\n') { "lib.capy".into() } else { self.library.clone() };
        let files = [("lib.capy".into(), self.library), ("source".into(), self.source)];
        files.into_iter().chain(self.others).try_for_each(|(name, text)| std::fs::write(folder.join(name), text))?;
        Ok(["run".into(), library, "source".into()])
    }
}

fn each(count: usize, text: impl Fn(usize) -> String) -> String {
    (0..count).map(text).collect()
}

fn portable(declarations: String, body: String) -> Job {
    Job::new(
        "portable/x86_64",
        format!("extern g(...) int\n{declarations}export proc f(x int, p ptr int) int\n{body}return x\nend\n"),
    )
}

fn in_proc(body: String) -> Job {
    portable(String::new(), body)
}

/// The statement `f` has this effect.
fn effect(definitions: &str, statements: &str) -> Job {
    Job::new(format!("{definitions}\nfunction f\n{statements}\nend\n"), "f\n")
}

const ECHO: &str = "function say\narg capture words tail\nwrite words\nend\n";
const BLOCKS: &str = "function open\nblock_closer end\nwrite `${unique}\\n${body}`\nend\n";

/// A name, a size that is large for real use, and the job at any size.
type Large = (&'static str, usize, fn(usize) -> Job);

pub const LARGE: [Large; 32] = [
    ("words on a line", 100_000, |n| Job::new(ECHO, format!("say{}\n", " word".repeat(n)))),
    ("quotes on a line", 100_000, |n| Job::new(ECHO, format!("say {}\n", "\\\"".repeat(n)))),
    ("operands of a statement", 20_000, |n| {
        Job::new(
            "function n\nbare\narg capture n int\nwrite n\nend\nfunction f\narg capture all n*\nwrite all\nend\n",
            format!("f{}", " 1".repeat(n)),
        )
    }),
    ("operators in a capture", 20_000, |n| {
        Job::new("function f\narg capture n any\nwrite n\nend\n", format!("f 1{}", " + a".repeat(n)))
    }),
    ("operators in a library", 20_000, |n| effect("", &format!("write 1{}", " + 1".repeat(n)))),
    ("nested blocks", 9_000, |n| Job::new(BLOCKS, "open\n".repeat(n) + &"end\n".repeat(n))),
    ("functions", 5_000, |n| {
        Job::new(each(n, |n| format!("function f{n}\nwrite {n}\nend\n")), each(n, |n| format!("f{n}\n")))
    }),
    ("definitions in a source", 2_000, |n| Job::new(ECHO, each(n, |n| format!("define f{n}\nwrite {n}\nend\nf{n}\n")))),
    ("helpers", 5_000, |n| effect(&each(n, |n| format!("helper h{n} a = a + {n}\n")), "write (h0 1)")),
    ("keys of a map", 20_000, |n| {
        let library = "context\nall {}\nend\nfunction f\narg capture key ident\nset context.all[key] 1\nend\n";
        Job::new(library, each(n, |n| format!("f key{n}\n")))
    }),
    ("stack: procs", 2_000, |n| {
        Job::new("stack/x86_64", each(n, |n| format!("proc f{n} a -> int\naddi a {n}\nreturn\nend\n")))
    }),
    ("stack: nested blocks", 2_000, |n| {
        Job::new("stack/x86_64", format!("proc f a\n{}{}end\n", "if a\n".repeat(n), "end\n".repeat(n)))
    }),
    ("stack: locals", 5_000, |n| {
        Job::new("stack/x86_64", format!("proc f\n{}end\n", each(n, |n| format!("int v{n} 1\n"))))
    }),
    ("portable: operators", 10_000, |n| in_proc(format!("x = x{}\n", " * x + 3".repeat(n / 2)))),
    ("portable: `&&`", 5_000, |n| in_proc(format!("x = x{}\n", each(n, |n| format!(" && p[{n}]"))))),
    ("portable: brackets", 900, |n| in_proc(format!("x = {}x{}\n", each(n, |n| format!("(p[{n}] - ")), ")".repeat(n)))),
    ("portable: nested `if`", 5_000, |n| in_proc(each(n, |n| format!("if p[{n}]\nx += {n}\n")) + &"end\n".repeat(n))),
    ("portable: nested `while`", 500, |n| in_proc(each(n, |n| format!("while p[{n}]\nx += 1\n")) + &"end\n".repeat(n))),
    ("portable: `elif`", 5_000, |n| {
        in_proc(format!("if p[0]\n{}end\n", each(n, |n| format!("elif x == {n}\nx = g({n})\n"))))
    }),
    ("portable: loops in a row", 2_000, |n| in_proc(each(n, |n| format!("for i = 0, x\np[i] += {n}\nend\n")))),
    ("portable: labels", 5_000, |n| {
        in_proc(each(n, |at| format!("label l{at}\nx += p[{at}]\nif x & 1\ngoto l{}\nend\n", at * 7 % n)))
    }),
    ("portable: locals", 5_000, |n| in_proc(each(n, |n| format!("var v{n} = p[{n}]\nif v{n}\nx ^= v{n}\nend\n")))),
    ("portable: values alive at once", 1_000, |n| {
        in_proc(each(n, |n| format!("var v{n} = g()\n")) + &each(n, |n| format!("p[{n}] = v{n}\n")))
    }),
    ("portable: stores", 10_000, |n| in_proc(each(n, |n| format!("p[{n}] = p[{}] + x\n", n / 2)))),
    ("portable: arguments", 2_000, |n| in_proc(format!("g(x{})\n", each(n, |n| format!(", {n}"))))),
    ("portable: procs that call the next", 3_000, |n| {
        let declared = each(n, |n| format!("proc p{n}(x int) int\nreturn p{}(x) + 1\nend\n", n + 1));
        portable(format!("{declared}proc p{n}(x int) int\nend\n"), "x = p0(x)\n".into())
    }),
    ("portable: globals", 10_000, |n| portable(each(n, |n| format!("export var v{n} int = {n}\n")), String::new())),
    ("portable: fields", 10_000, |n| {
        portable(
            format!("struct S\n{}end\n", each(n, |n| format!("f{n} int\n"))),
            each(n, |n| format!("S[p].f{n} = x\n")),
        )
    }),
    ("portable: quotes in a string", 100_000, |n| in_proc(format!("g(\"{}\")\n", "a\\\"".repeat(n)))),
    ("portable: a local's string", 100_000, |n| in_proc(format!("var s u8[] = \"{}\"\ng(s)\n", "a".repeat(n)))),
    ("portable: strings", 20_000, |n| {
        portable(format!("export var names ptr[] = [{}]\n", each(n, |n| format!("\"n{n}\\n\", "))), String::new())
    }),
    ("portable: elements of a table", 100_000, |n| {
        portable(format!("export var table i32[] = [{}]\n", each(n, |n| format!("{n}, "))), String::new())
    }),
];

/// A name, the limit that is passed, and the job.
type Runaway = (&'static str, &'static str, fn() -> Job);

pub const RUNAWAY: [Runaway; 28] = [
    ("long warnings", "work for one statement", || {
        effect("", "let text = (indent 300000 \"x\")\nfor i in (range 10000)\nwarning text\nend")
    }),
    ("pools that grow", "the size of the pools", || {
        let library = "function f\nwrite (kind (pool \"g\" (indent 200000 `${unique}`)))\nend\n";
        Job::new(library, "f\n".repeat(5_000))
    }),
    ("a long list as a key", "work for one statement", || {
        effect("", "let key = (range 500000)\nlet map = {a: line}\nfor i in key\nwrite map[key]\nend")
    }),
    ("endless `expand`", "`expand` depth", || effect("", "expand \"f\"")),
    ("`expand` that doubles", "work for one statement", || {
        Job::new("function f\narg capture n int\nif n\nexpand `f ${n - 1}\\nf ${n - 1}`\nend\nend\n", "f 100\n")
    }),
    ("`expand` of a constant that doubles", "work for one statement", || {
        Job::new("function f\narg capture a any\nexpand `f ${[a, a]}`\nend\n", "f true\n")
    }),
    ("endless helper", "helper recursion", || effect("helper h n = (h n)", "write (h 1)")),
    ("helper that doubles", "work for one statement", || {
        effect("helper h n = (if n ((h (n - 1)) + (h (n - 1))) 1)", "write (h 100)")
    }),
    ("string that doubles", "limit on", || effect("helper h s = (h (s + s))", "write (h \"x\")")),
    ("list that doubles", "limit on", || effect("helper h s = (h [s, s])", "write (h 1)")),
    ("huge range", "limit on", || effect("", "write (len (range 10000000000))")),
    ("huge indent", "limit on", || effect("", "write (indent 10000000000 \"x\")")),
    ("huge filter", "work for one statement", || effect("", "write `${\"%9999999999s\" | format \"x\"}`")),
    ("loops in Jinja", "work for one statement", || {
        effect("", &format!("jinja\n{}{}\nend", "{% for i in range(9999) %}".repeat(3), "{% endfor %}".repeat(3)))
    }),
    ("string that doubles in Jinja", "work for one statement", || {
        effect("", &format!("jinja\n{{% set s = 'x' %}}{}\nend", "{% set s = s ~ s %}".repeat(60)))
    }),
    ("too much output", "output size", || {
        Job::new("function f\nwrite (indent 500000 \"x\")\nend\n", "f\n".repeat(100_000))
    }),
    ("blocks", "block depth", || Job::new(BLOCKS, "open\n".repeat(200_000))),
    ("brackets in a library", "nesting", || {
        effect("", &format!("write {}1{}", "(".repeat(100_000), ")".repeat(100_000)))
    }),
    ("holes in holes", "nesting", || effect("", &format!("write {}1{}", "`${".repeat(100_000), "}`".repeat(100_000)))),
    ("blocks in a library", "nesting", || effect("", &("if 1\n".repeat(100_000) + &"end\n".repeat(100_000)))),
    ("brackets in a capture", "nesting", || {
        Job::new("function f\narg capture n int\nend\n", format!("f {}1{}", "(".repeat(100_000), ")".repeat(100_000)))
    }),
    ("brackets in a program", "nesting", || in_proc(format!("x = {}x{}\n", "(".repeat(100_000), ")".repeat(100_000)))),
    ("prefix operators", "nesting", || in_proc(format!("x = {}x\n", "~".repeat(100_000)))),
    ("huge array", "the size of an array or struct", || portable("var huge i64[1 << 40]\n".into(), String::new())),
    ("huge frame", "the arrays and structs of one proc", || in_proc(each(9, |n| format!("var a{n} u8[1 << 29]\n")))),
    ("chain of includes", "include depth", || Job {
        others: (0..300).map(|n| (format!("file{n}"), format!("include \"file{}\"\n", n + 1))).collect(),
        ..Job::new("portable/x86_64", "include \"file0\"\n")
    }),
    ("includes that double", "includes", || Job {
        others: (0..=40)
            .map(|n| (format!("file{n}"), format!("include \"file{}\"\n", n + 1).repeat(if n < 40 { 2 } else { 0 })))
            .collect(),
        ..Job::new("portable/x86_64", "include \"file0\"\n")
    }),
    ("loops in a machine", "the size of a machine", || {
        let loops = "for a in (range 999)\n".repeat(3);
        Job::new(format!("import \"portable/rv32i\"\n{loops}form f = reg r\nend\nend\nend\n"), "")
    }),
];
