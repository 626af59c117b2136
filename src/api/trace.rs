//! Says where each line of an output comes from, in the source and in the library.

use super::{Input, Library, Options, Output};
use crate::codegen::{Credit, Detail};
use crate::macros::script::WrittenBy;
use crate::source::{Error, Files, Span, bytes};

/// A definition's line may be of any length, and many lines of output may name it.
const LONGEST_NAME: usize = 200;

/// Where one line of an output comes from.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TracedLine {
    /// The statement that it was written for, if any.
    pub source: Option<Place>,
    /// The function or part that wrote it, or its tile and then the forms in that. In a machine's code, a peephole rule
    /// that changed it comes first. A line that was copied from the source has none, and neither has a blank one.
    pub authors: Vec<Author>,
}

/// A definition in a library.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Author {
    /// How it starts, as in `function repeat`, `tile reg = add(reg a, reg b)` or `on prologue`.
    pub name: String,
    /// Of a tile or a form: its own cost, as `capy explain` shows it.
    pub cost: Option<u32>,
    /// Where it is defined.
    pub place: Place,
}

/// A line in one of the files that were read.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Place {
    /// The file's path as it was given, or the name of a bundled library or of a text in memory.
    pub file: String,
    /// From 1.
    pub line: usize,
}

impl Library {
    /// As [`Library::transpile`], and gives the origin of each line of the output. The remarks end with the warnings
    /// about the library itself that `capy run` shows.
    ///
    /// ```
    /// # use capy::{Input, Library, Options};
    /// let options = Options::default();
    /// let source = Input::text("sum.pasm", "export proc sum(a int, b int) int\n    return a + b\nend\n");
    /// let (output, lines) = Library::open("portable/rv32i", &options)?.trace(source, &options)?;
    /// let (_, add) = output.text.lines().zip(&lines).find(|(text, _)| text.contains("add a0")).unwrap();
    /// assert_eq!(add.source.as_ref().unwrap().line, 2);
    /// assert_eq!((&*add.authors[0].name, add.authors[0].cost), ("tile reg = add(reg a, reg b)", Some(1)));
    /// # Ok::<(), capy::Error>(())
    /// ```
    ///
    /// # Errors
    /// Those of [`Library::transpile`].
    pub fn trace(&self, source: Input, options: &Options) -> Result<(Output, Vec<TracedLine>), Error> {
        let options = Options { keeps_places: true, ..options.clone() };
        let (mut output, report) = self.translate(source, &options, Detail::Credits)?;
        output.remarks.extend(self.doubts());
        let places = output.places.take().expect("places were asked for");
        let (files, template) = (&places.files, self.loaded.file_template.as_ref());
        let template = template.map_or(WrittenBy::Unknown, |template| WrittenBy::Definition(template.span.start));
        let traced = |(text, (span, by)): (&str, _)| {
            let authors = match by {
                _ if text.trim_ascii().is_empty() => Vec::new(),
                WrittenBy::Unknown => Vec::new(),
                WrittenBy::Definition(start) => Vec::from_iter(Author::at(Span { start, end: start }, files)),
                WrittenBy::Machine(number) => {
                    report.credits[number as usize].iter().filter_map(|credit| self.author(*credit, files)).collect()
                }
            };
            TracedLine { source: Place::of(span, files), authors }
        };
        let origins = places.authors(template).chain(std::iter::repeat(Default::default()));
        let lines = output.text.lines().zip(origins).map(traced).collect();
        Ok((output, lines))
    }

    fn author(&self, credit: Credit, files: &Files) -> Option<Author> {
        let (name, cost, span) = match credit {
            Credit::Peephole(span) => return Author::at(span, files),
            Credit::Part(part, span) => (format!("on {}", part.name()), None, span),
            Credit::Rule(id, cost) => {
                let rule = &self.machine.as_ref()?.rules[id];
                (rule.described(files), Some(cost), rule.span)
            }
        };
        Some(Author { name, cost, place: Place::of(span, files)? })
    }
}

impl Author {
    /// Named by the line that `span` starts in.
    fn at(span: Span, files: &Files) -> Option<Author> {
        let file = files.containing(span)?;
        let line = file.text[file.line_of(span).1..].trim_start().chars().take_while(|c| *c != '\n');
        let name = bytes::shown(&line.take(LONGEST_NAME).collect::<String>()).trim_end().to_owned();
        Some(Author { name, cost: None, place: Place::of(span, files)? })
    }
}

impl Place {
    fn of(span: Span, files: &Files) -> Option<Place> {
        files.containing(span).map(|file| Place { file: file.origin.to_string(), line: file.line_of(span).0 })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each line as `text | source line | authors`.
    fn traced(library: &str, source: &str, options: &Options) -> Vec<String> {
        let library = Library::load(Input::text("lib.capy", library), options).unwrap();
        let (output, lines) = library.trace(Input::text("in", source), options).unwrap();
        assert_eq!(output.text, library.transpile(Input::text("in", source), options).unwrap().text);
        let shown = |(text, line): (&str, &TracedLine)| {
            let own = |author: &Author| (author.place.file == "lib.capy").then(|| format!(":{}", author.place.line));
            let authors = line.authors.iter().map(|author| author.name.clone() + &own(author).unwrap_or_default());
            let source = line.source.as_ref().map_or(0, |place| place.line);
            format!("{} | {source} | {}", text.trim(), Vec::from_iter(authors).join("; "))
        };
        output.text.lines().zip(&lines).map(shown).collect()
    }

    #[test]
    fn a_line_is_credited_to_the_innermost_function_or_to_the_rule_that_changed_it() {
        let library = "pass_through\nend\nfunction twice\n block_closer end\n write `in\\n${body}out\\n`\nend\n\
            function bump\n write `add 1\\nnop\\n`\nend\npeephole `add 1` = `inc`\n\
            file_template\n write `head\\n${body}`\nend\n";
        let expected = [
            "head | 0 | file_template:11",
            "in | 1 | function twice:3",
            "raw | 2 | ",
            "inc | 3 | peephole `add 1` = `inc`:10",
            "nop | 3 | function bump:7",
            "out | 1 | function twice:3",
        ];
        assert_eq!(traced(library, "twice\nraw\nbump\nend\n", &Options::default()), expected);
    }

    #[test]
    fn a_machines_lines_are_credited_also_when_they_repeat() {
        let library = "import \"portable/rv32i\"\ntile reg = mul(reg a, reg b) `mul ${dst}, ${a}, ${b}`\n\
            peephole `ret` = `jr ra`\n";
        let proc = |name| format!("export proc {name}(p ptr int, n int) int\n return p[1] * n\nend\n");
        for annotate in [false, true] {
            let lines = traced(library, &(proc("f") + &proc("g")), &Options { annotate, ..Options::default() });
            let origins = |start: &str| {
                let own = lines.iter().filter(|line| line.starts_with(start));
                Vec::from_iter(own.map(|line| line.split_once(" | ").unwrap().1.to_owned()))
            };
            let both = |authors: &str| [2, 5].map(|line| format!("{line} | {authors}"));
            assert_eq!(origins("mul "), both("tile reg = mul(reg a, reg b):2"));
            let load = "tile reg = load(addr p); form addr = add(reg base, imm n); form imm = const(n)";
            assert_eq!(origins("lw "), both(load));
            assert_eq!(origins("jr "), both("peephole `ret` = `jr ra`:3; on epilogue"));
        }
    }
}
