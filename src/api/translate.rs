//! One run of a library over a source, from its statements to the finished output.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Input, Language, Library, Options, Output, guarded};
use crate::codegen::{Detail, Job, Report, compile, front_end, prepare};
use crate::front::il;
use crate::macros::expand::{ChosenLine, Expanded, LineMap, Remarks, Request, comment_marker, expand_as, lay_out};
use crate::macros::script::{Evaluator, Value};
use crate::source::{Diagnostic, Error, ErrorKind, Fault, File, Files, Outcome, Severity, bytes};

struct Translation<'a> {
    library: &'a Library,
    sources: &'a [Arc<File>],
    options: &'a Options,
    detail: Detail,
    chosen: Option<&'a ChosenLine>,
    files: &'a mut Files,
    remarks: &'a mut Remarks,
}

impl Library {
    /// As [`Library::transpile`], and says how the code came about.
    pub(crate) fn translate(
        &self,
        source: Input,
        options: &Options,
        detail: Detail,
    ) -> Result<(Output, Report), Error> {
        self.translate_together(vec![source], options, detail)
    }

    /// The same for one source, or for several files of IL.
    pub(crate) fn translate_together(
        &self,
        sources: Vec<Input>,
        options: &Options,
        detail: Detail,
    ) -> Result<(Output, Report), Error> {
        self.run(sources, options, detail, None, &mut Remarks::default())
    }

    /// How the source, or one line of it, became the output. Functions are explained as far as the run came.
    pub(crate) fn explain(
        &self,
        source: Input,
        options: &Options,
        chosen: Option<&ChosenLine>,
    ) -> (String, Result<Output, Error>) {
        let mut remarks = Remarks::default();
        match self.run(vec![source], options, Detail::Explanation, chosen, &mut remarks) {
            Ok((output, report)) if self.machine.is_some() && chosen.is_none() => (report.explanation, Ok(output)),
            outcome => (remarks.explanation, outcome.map(|(output, _)| output)),
        }
    }

    fn run(
        &self,
        sources: Vec<Input>,
        options: &Options,
        detail: Detail,
        chosen: Option<&ChosenLine>,
        remarks: &mut Remarks,
    ) -> Result<(Output, Report), Error> {
        let mut files = options.files(&self.files);
        let sources = sources.into_iter().map(|source| source.add_as(&self.loaded.grammar.syntax, &mut files));
        let sources = &sources.collect::<Result<Vec<_>, _>>()?;
        let translated = advising_on_bugs(options.optimise, |optimise| {
            let options = &Options { optimise, ..options.clone() };
            *remarks = Remarks::default();
            Translation { library: self, sources, options, detail, chosen, files: &mut files, remarks }.translate()
        });
        let said = Diagnostic::of_remarks(&remarks.said, &files);
        match translated {
            Ok((output, report)) => Ok((Output { remarks: said, ..output }, report)),
            Err(faults) => {
                let faults = faults.into_iter().map(|fault| self.blame_second_include(fault, &files)).collect();
                Err(Error::new(ErrorKind::Source, faults, &files).after(said))
            }
        }
    }

    fn blame_second_include(&self, fault: Fault, files: &Files) -> Fault {
        let Some((again, first)) = files.read_again(fault.span) else { return fault };
        let mut fault = fault.note(again.named_at, format!("{} is included a second time here", again.origin));
        fault.notes.extend(files.containing(first.named_at).map(|_| (first.named_at, "and first here".into())));
        let once = self.loaded.include_words.iter().find(|each| each.is_once);
        fault.hints.extend(once.map(|once| format!("`{}` reads a file only once", once.word.text)));
        fault
    }
}

impl Translation<'_> {
    fn translate(mut self) -> Result<(Output, Report), Vec<Fault>> {
        let Translation { library: Library { loaded: library, machine, root, .. }, sources, options, detail, .. } =
            self;
        let is_named_il = || machine.is_some() && sources[0].origin.to_string().ends_with(".ssa");
        let is_il = options.from.map_or_else(is_named_il, |language| language == Language::Qbe);
        let statements = if is_il { File::detached(String::new()) } else { sources[0].clone() };
        let explains_functions = detail == Detail::Explanation && (machine.is_none() || self.chosen.is_some());
        let il = machine.as_ref().filter(|_| is_il).map(|own| il::module(sources, &own.target, &mut self.files.stated));
        // As in QBE, the IL's own places give a line table with no flag.
        let has_line_table = library.line_table.mark.is_some() && (options.debug || !self.files.stated.is_empty());
        let has_peepholes = machine.is_none() && options.optimise && !library.peepholes.rules.is_empty();
        let request = Request {
            defines: Some(&options.defines),
            target: machine.as_ref().map(|machine| &machine.target),
            keeps_places: options.keeps_places
                || has_line_table
                || has_peepholes
                || options.annotate && machine.is_none(),
            is_debugging: options.debug,
            explains: explains_functions.then_some(self.chosen),
            ignores_errors: false,
        };
        let mut expanded = expand_as(request, library, statements, self.files, self.remarks)?;
        let (module, report) = match machine {
            Some(machine) => {
                let job = Job {
                    library,
                    machine,
                    optimises: options.optimise,
                    may_spill: options.spill,
                    shared: options.shared,
                    annotates: options.annotate,
                    keeps_places: options.keeps_places || has_line_table,
                    detail,
                };
                let module = match il {
                    Some(module) => prepare(module?, &mut expanded, job)?,
                    None => front_end(&mut expanded, job)?,
                };
                compile(module, job, self.files, &mut expanded.state, &mut expanded.body)?
            }
            None if is_il => {
                let fault = Fault::unplaced(format!("{} describes no machine, so it cannot take IL", root.origin));
                return Err(fault.hint("use one of the `portable/*` libraries").into());
            }
            None => (Value::Null, Report::default()),
        };
        if has_peepholes {
            let mut evaluator = Evaluator::new(&library.program, expanded.state);
            expanded.body = library.peepholes.rewrite_text(expanded.body, &mut evaluator)?;
            expanded.state = evaluator.state;
        }
        if options.debug && !has_line_table {
            let fault = Fault::unplaced(format!("{} gives no line table", root.origin));
            self.remarks.said.push((Severity::Warning, fault.hint("a library spells one with `line_mark`")));
        }
        Ok((self.finish(expanded, &module, has_line_table)?, report))
    }

    /// Runs the library's `file_template`s.
    fn finish(&mut self, expanded: Expanded, module: &Value, has_line_table: bool) -> Outcome<Output> {
        let (library, source) = (&self.library.loaded, &self.sources[0]);
        let toolchain = library.toolchain_for(&expanded.state.context)?;
        let (mut evaluator, body) = (Evaluator::new(&library.program, expanded.state), expanded.body.share());
        let mut further = BTreeMap::new();
        for name in &self.options.further {
            // No output may depend on which others are asked for.
            let context = evaluator.state.context.clone();
            let text = lay_out(library.output(name)?, &mut evaluator, body.clone(), module, source)?;
            evaluator.state.context = context;
            further.insert(name.clone(), bytes::decode_output(text.into_string(), self.files)?);
        }
        let whole = match &library.file_template {
            Some(template) => lay_out(template, &mut evaluator, body, module, source),
            None => Ok(Arc::try_unwrap(body).unwrap_or_else(|shared| shared.into())),
        };
        self.remarks.said.append(&mut evaluator.state.remarks);
        let (mut text, mut places) = match &evaluator.state.trace {
            Some(trace) => {
                let (text, places) = LineMap::of(whole?, trace, self.files);
                (text, Some(places))
            }
            None => (whole?.into_string(), None),
        };
        if let Some(places) = places.as_mut().filter(|_| self.options.annotate && self.library.machine.is_none()) {
            let (marker, doubt) = comment_marker(library, toolchain.as_deref());
            self.remarks.said.extend(doubt.map(|doubt| (Severity::Warning, doubt)));
            text = places.annotate(&text, marker);
        }
        if let Some(places) = places.as_mut().filter(|_| has_line_table) {
            text = places.mark(&text, &library.line_table, &mut evaluator)?;
        }
        let (text, exact_bytes) = match library.grammar.syntax.passes_through.then(|| bytes::decode(&text)) {
            Some(Cow::Owned(exact)) => (String::from_utf8_lossy(&exact).into_owned(), Some(exact)),
            _ => (bytes::decode_output(text, self.files)?, None),
        };
        Ok(Output {
            text,
            exact_bytes,
            dependencies: self.files.paths(),
            further,
            remarks: Vec::new(),
            toolchain,
            places,
        })
    }
}

/// After an internal error, runs again without the optimiser, to tell the user whether that is a way round it.
fn advising_on_bugs<T>(optimise: bool, mut run: impl FnMut(bool) -> Result<T, Vec<Fault>>) -> Result<T, Vec<Fault>> {
    guarded(|| run(optimise)).map_err(|mut faults| {
        if let Some(bug) = faults.iter_mut().find(|fault| fault.is_internal) {
            let has_bug = |faults: Vec<Fault>| faults.iter().any(|fault| fault.is_internal);
            let is_avoided = optimise && !guarded(|| run(false)).is_err_and(has_bug);
            bug.hints.push(if is_avoided { "`-O0` avoids it" } else { "`-O0` does not avoid it" }.into());
        }
        faults
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::{Span, internal};

    #[test]
    fn an_internal_error_names_the_proc_and_says_whether_the_optimiser_is_to_blame() {
        for (fails_unoptimised, advice) in [(false, "`-O0` avoids it"), (true, "`-O0` does not avoid it")] {
            let work = |optimise: bool| assert!(!optimise && !fails_unoptimised, "broken");
            let run = |optimise| {
                internal::in_proc("main", Span::default(), || work(optimise));
                Ok(())
            };
            let error = Error::new(ErrorKind::Source, advising_on_bugs(true, run).unwrap_err(), &Files::default());
            assert_eq!(error.kind(), ErrorKind::Internal);
            assert_eq!(error.diagnostics()[0].message(), "internal error in proc `main`: broken");
            assert_eq!(error.diagnostics()[0].hints(), [advice]);
        }
    }
}
