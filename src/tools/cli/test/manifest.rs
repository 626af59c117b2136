//! Reads a test's TOML file into one case for each of its libraries.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use clap::Parser;
use serde::Deserialize;
use toml::Spanned;

use super::Arguments;
use super::case::{Case, Expected, ExpectedError, ExpectedRun, Golden, Test};
use crate::Options;
use crate::source::{Origin, bundled_names};
use crate::tools::cli::flags::{CodeFlags, SearchFlags};
use crate::tools::toolchain::{Settings, Trial};

pub const SUFFIX: &str = ".test.toml";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TestFile {
    source: PathBuf,
    libraries: Spanned<Vec<String>>,
    flags: Option<Spanned<Vec<String>>>,
    goldens: Option<Spanned<bool>>,
    errors: Option<Spanned<Vec<ExpectedError>>>,
    stdout: Option<PathBuf>,
    status: Option<u8>,
    stdin: Option<PathBuf>,
    #[serde(default)]
    arguments: Vec<String>,
    #[serde(default)]
    with: Vec<PathBuf>,
    timeout: Option<Spanned<f64>>,
    toolchain: Option<PathBuf>,
}

#[derive(Parser)]
#[command(no_binary_name = true, disable_help_flag = true)]
struct TestFlags {
    #[command(flatten)]
    search: SearchFlags,
    #[command(flatten)]
    code: CodeFlags,
}

pub fn tests(path: &Path, arguments: &Arguments) -> Result<Vec<Test>> {
    let settings = Settings::read(Origin::Disk(path.to_owned()))?;
    let manifest: TestFile = settings.parse()?;
    let (options, run) = (manifest.options(&settings, arguments)?, manifest.run(&settings, arguments)?);
    manifest.check(&settings, run.is_some())?;
    let file_name = path.file_name().unwrap_or_default().to_string_lossy();
    let name = file_name.trim_end_matches(SUFFIX).trim_end_matches(".toml");
    let (folder, mut labels) = (settings.folder(), BTreeSet::new());
    let test = |library: &String| {
        let is_bundled = bundled_names().contains(&library.as_str());
        let stem = || Path::new(library).file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let label = if is_bundled { library.replace('/', "-") } else { stem() };
        if !labels.insert(label.clone()) {
            bail!(
                settings.fault(manifest.libraries.span(), format!("two of these would share the golden of `{label}`"))
            );
        }
        let golden = Golden::Stem(folder.join("goldens").join(format!("{name}.{label}")));
        let expected = match &manifest.errors {
            Some(errors) => Expected::Errors(errors.get_ref().clone()),
            None => Expected::Output { golden: manifest.has_goldens().then_some(golden), run: run.clone() },
        };
        let case = Case {
            library: if is_bundled { library.into() } else { folder.join(library) },
            source: folder.join(&manifest.source),
            options: options.clone(),
            expected,
        };
        Ok(Test { name: format!("{} on {library}", path.display()), case: Ok(case) })
    };
    manifest.libraries.get_ref().iter().map(test).collect()
}

impl TestFile {
    fn has_goldens(&self) -> bool {
        self.goldens.as_ref().is_none_or(|goldens| *goldens.get_ref())
    }

    /// Refuses a test that could not fail, or that says things which would be ignored.
    fn check(&self, settings: &Settings, runs: bool) -> Result<()> {
        let feeds_a_run = self.stdin.is_some() || !self.arguments.is_empty() || !self.with.is_empty();
        let (bytes, message) = match (&self.errors, &self.goldens) {
            _ if self.libraries.get_ref().is_empty() => (self.libraries.span(), "a test needs at least one library"),
            _ if feeds_a_run && !runs => (0..0, "`stdin`, `arguments` and `with` need `stdout` or `status`"),
            (Some(errors), _) if errors.get_ref().is_empty() => (errors.span(), "list an error, or leave `errors` out"),
            (Some(errors), _) if runs => (errors.span(), "a source with errors has no `stdout` or `status`"),
            (None, Some(goldens)) if !self.has_goldens() && !runs => {
                (goldens.span(), "with no goldens, a test needs `stdout`, `status` or `errors`")
            }
            _ => return Ok(()),
        };
        bail!(settings.fault(bytes, message))
    }

    fn options(&self, settings: &Settings, arguments: &Arguments) -> Result<Options> {
        let Some(words) = &self.flags else { return Ok(arguments.search.options()) };
        let flags = TestFlags::try_parse_from(words.get_ref()).map_err(|cause| {
            let message = cause.to_string();
            settings.fault(words.span(), message.lines().next().unwrap_or_default().trim_start_matches("error: "))
        })?;
        let own = flags.search.search_path.iter().map(|folder| settings.folder().join(folder));
        Ok(flags.code.options(&SearchFlags { search_path: own.chain(arguments.search.search_path.clone()).collect() }))
    }

    fn run(&self, settings: &Settings, arguments: &Arguments) -> Result<Option<ExpectedRun>> {
        if self.stdout.is_none() && self.status.is_none() {
            return Ok(None);
        }
        let beside = |path: &PathBuf| settings.folder().join(path);
        let mut trial = Trial { arguments: self.arguments.iter().map(Into::into).collect(), ..Trial::default() };
        if let Some(path) = self.stdin.as_ref().map(beside) {
            trial.stdin = std::fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
        }
        if let Some(seconds) = &self.timeout {
            let timeout = Duration::try_from_secs_f64(*seconds.get_ref()).ok().filter(|timeout| !timeout.is_zero());
            trial.timeout = timeout.ok_or_else(|| settings.fault(seconds.span(), "expected seconds, more than 0"))?;
        }
        Ok(Some(ExpectedRun {
            with: self.with.iter().map(beside).collect(),
            toolchain: self.toolchain.as_ref().map(beside).or(arguments.toolchain.clone()),
            trial,
            stdout: self.stdout.as_ref().map(beside),
            status: self.status.unwrap_or(0),
        }))
    }
}
