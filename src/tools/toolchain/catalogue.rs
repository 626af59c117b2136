//! Finds a library's toolchain among the user's and the bundled ones, and gathers what it inherits.

use std::collections::BTreeMap;
use std::env::consts::{ARCH, OS};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, bail};
use serde::Deserialize;
use toml::Spanned;

use super::build::plain_extension;
use super::command::{ASSEMBLE, COMPILE, LINK, RUN, Template};
use super::messages::MessagePattern;
use super::{Settings, Unable};
use crate::source::{Error, File, Origin};

/// The bundled entry that every toolchain starts from.
const DEFAULTS: &str = "defaults";

/// How one target is assembled, linked and run.
#[derive(Clone, Debug, Default)]
pub struct Toolchain {
    pub(super) name: String,
    pub(super) assemble: Option<Template>,
    /// Stands in for `assemble` on a large input.
    pub(super) assemble_large: Option<Template>,
    /// How the assembler spells a message about a line.
    pub(super) messages: Vec<MessagePattern>,
    /// Whether the assembler records the path of its input, which is a temporary one.
    pub(super) blank_paths: bool,
    /// What `{compiler}` stands for.
    pub(super) compiler: Option<Template>,
    /// Makes an object of a C file. Without it, `link` is given the file.
    pub(super) compile: Option<Template>,
    /// Prints the path of a file of the C library, or something else if that is missing.
    pub(super) find_c_library: Option<Template>,
    pub(super) link: Option<Template>,
    /// How `link` is told of a library, and of a folder of them.
    pub(super) link_library: Option<Template>,
    pub(super) link_folder: Option<Template>,
    pub(super) link_script: Option<Arc<File>>,
    pub(super) run: Option<Template>,
    /// The hosts that have a `run` of their own.
    pub(super) running_hosts: Vec<String>,
    /// Variables for `run`, where the user has set none.
    pub(super) environment: BTreeMap<String, String>,
    pub(super) library_search: Option<LibrarySearch>,
    /// Whether the program's lines end in a carriage return and a line feed.
    pub(super) crlf: bool,
    /// The source of a program that `run` needs beside the user's.
    pub(super) harness: Option<Arc<File>>,
    pub(super) build_harness: Option<Template>,
    /// Whether the input's end has to be spelled out, for a device that has none.
    pub(super) framed_input: bool,
    /// Whether `run` needs each comma in a path twice, to tell it from one between options.
    pub(super) doubled_commas: bool,
    /// Of the program's file name.
    pub extension: String,
    /// Of a shared library's.
    pub shared_extension: String,
    /// The Debian packages of each tool.
    pub(super) packages: BTreeMap<String, String>,
}

/// How a program is told where its shared libraries are.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct LibrarySearch {
    pub variable: String,
    pub separator: String,
    /// Those that every program needs.
    #[serde(default)]
    pub folders: Vec<PathBuf>,
}

type Words = Option<Spanned<Vec<String>>>;
type TemplateReader = fn(&[String], &[&'static str], &Path) -> Result<Option<Template>, String>;

/// A table of the file. What it leaves out comes from the one that it is `like`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ToolchainEntry {
    description: Option<String>,
    like: Option<Spanned<String>>,
    assemble: Words,
    assemble_large: Words,
    messages: Option<Vec<Spanned<String>>>,
    blank_paths: Option<bool>,
    compiler: Words,
    compile: Words,
    find_c_library: Words,
    link: Words,
    link_library: Words,
    link_folder: Words,
    link_script: Option<Spanned<String>>,
    run: Words,
    #[serde(default)]
    environment: BTreeMap<String, String>,
    library_search: Option<LibrarySearch>,
    crlf: Option<bool>,
    harness: Option<Spanned<String>>,
    build_harness: Words,
    framed_input: Option<bool>,
    doubled_commas: Option<bool>,
    extension: Option<String>,
    shared_extension: Option<String>,
    #[serde(default)]
    packages: BTreeMap<String, String>,
    /// Changes that apply when Capy itself runs on a host of that name.
    #[serde(default)]
    host: BTreeMap<String, ToolchainEntry>,
}

struct Catalogue {
    settings: Settings,
    entries: BTreeMap<String, ToolchainEntry>,
}

/// The names of the host that Capy runs on, the most exact last.
pub fn host_names() -> [String; 3] {
    [ARCH.into(), OS.into(), format!("{ARCH}-{OS}")]
}

impl Toolchain {
    /// `named` is the library's `toolchain` line, and `stem` its file name with no extension.
    pub fn choose(named: Option<&str>, stem: &str, users_file: Option<&Path>) -> Result<Toolchain> {
        let users = users_file.map(|path| Catalogue::read(Origin::Disk(path.to_owned()))).transpose()?;
        let bundled = Catalogue::bundled()?;
        let wanted = named.unwrap_or(stem);
        let own_choice = users.as_ref().and_then(|users| {
            let only = users.entries.keys().next().filter(|_| users.entries.len() == 1);
            [stem, wanted].into_iter().find(|name| users.entries.contains_key(*name)).or(only.map(String::as_str))
        });
        let name = own_choice.unwrap_or(wanted);
        let catalogues: Vec<&Catalogue> = users.iter().chain([&bundled]).collect();
        let mut toolchain = Toolchain { name: name.to_owned(), ..Toolchain::default() };
        toolchain.inherit(DEFAULTS, &[&bundled], &mut Vec::new())?;
        if !toolchain.inherit(name, &catalogues, &mut Vec::new())? {
            bail!(Unable::Usage(format!(
                "there is no toolchain `{name}`\n\
                 name a bundled one in the library with `toolchain NAME`, or give your own with `--toolchain FILE`\n\
                 `capy list` shows the bundled ones"
            )));
        }
        Ok(toolchain)
    }

    /// Whether the file is a list of toolchains, and has one by any of these names.
    pub fn is_in(file: &Path, names: &[&str]) -> bool {
        let catalogue = Catalogue::read(Origin::Disk(file.to_owned()));
        catalogue.is_ok_and(|catalogue| names.iter().any(|name| catalogue.entries.contains_key(*name)))
    }

    /// The name and the description of each bundled one that is meant for use.
    pub fn bundled() -> Result<Vec<(String, String)>> {
        let entries = Catalogue::bundled()?.entries.into_iter();
        Ok(entries.filter_map(|(name, entry)| Some((name, entry.description?))).collect())
    }

    /// Applies the first entry of this name that is not being applied already, so that a user's entry can be
    /// `like` the bundled one that it replaces. Tells whether there was one.
    fn inherit<'a>(
        &mut self,
        name: &str,
        catalogues: &[&'a Catalogue],
        open: &mut Vec<&'a ToolchainEntry>,
    ) -> Result<bool, Error> {
        let mut found = catalogues.iter().enumerate().filter_map(|(at, list)| Some((at, list.entries.get(name)?)));
        let Some((at, entry)) = found.find(|(_, entry)| !open.iter().any(|other| std::ptr::eq(*other, *entry))) else {
            return Ok(false);
        };
        let settings = &catalogues[at].settings;
        open.push(entry);
        for entry in std::iter::once(entry).chain(host_names().iter().filter_map(|name| entry.host.get(name))) {
            if let Some(like) = &entry.like
                && !crate::source::limits::with_stack(|| self.inherit(like.get_ref(), &catalogues[at..], open))?
            {
                let message = format!("there is no toolchain `{like}`, or it is in turn like this one");
                return Err(settings.fault(like.span(), message));
            }
            self.apply(entry, settings)?;
        }
        open.pop();
        Ok(true)
    }

    fn apply(&mut self, entry: &ToolchainEntry, settings: &Settings) -> Result<(), Error> {
        // What was written for an inherited tool goes with it.
        if entry.assemble.is_some() {
            (self.assemble_large, self.blank_paths) = (None, false);
        }
        if entry.link.as_ref().is_some_and(|link| link.get_ref().iter().all(|word| word != "{compiler}")) {
            (self.compile, self.find_c_library) = (None, None);
        }
        if entry.run.is_some() {
            self.environment.clear();
            self.running_hosts.clear();
        }
        self.running_hosts.extend(entry.host.iter().filter(|(_, own)| own.run.is_some()).map(|(name, _)| name.clone()));
        let (command, arguments): (TemplateReader, TemplateReader) = (Template::command, Template::arguments);
        let templates = [
            (&mut self.assemble, &entry.assemble, command, ASSEMBLE),
            (&mut self.assemble_large, &entry.assemble_large, command, ASSEMBLE),
            (&mut self.compiler, &entry.compiler, command, &[]),
            (&mut self.compile, &entry.compile, command, COMPILE),
            (&mut self.find_c_library, &entry.find_c_library, command, &["compiler"]),
            (&mut self.link, &entry.link, command, LINK),
            (&mut self.link_library, &entry.link_library, arguments, &["name"]),
            (&mut self.link_folder, &entry.link_folder, arguments, &["folder"]),
            (&mut self.run, &entry.run, command, RUN),
            (&mut self.build_harness, &entry.build_harness, command, ASSEMBLE),
        ];
        for (template, words, read, holes) in templates {
            if let Some(words) = words {
                let new = read(words.get_ref(), holes, settings.folder());
                *template = new.map_err(|message| settings.fault(words.span(), message))?;
            }
        }
        if let Some(patterns) = &entry.messages {
            let read = |text: &Spanned<String>| {
                MessagePattern::new(text.get_ref()).map_err(|message| settings.fault(text.span(), message))
            };
            self.messages = patterns.iter().map(read).collect::<Result<_, _>>()?;
        }
        for (file, path) in [(&mut self.harness, &entry.harness), (&mut self.link_script, &entry.link_script)] {
            if let Some(path) = path {
                *file = Some(settings.read_beside(path)?);
            }
        }
        self.blank_paths = entry.blank_paths.unwrap_or(self.blank_paths);
        self.crlf = entry.crlf.unwrap_or(self.crlf);
        self.framed_input = entry.framed_input.unwrap_or(self.framed_input);
        self.doubled_commas = entry.doubled_commas.unwrap_or(self.doubled_commas);
        for (extension, text) in
            [(&mut self.extension, &entry.extension), (&mut self.shared_extension, &entry.shared_extension)]
        {
            if let Some(text) = text {
                *extension = plain_extension(text);
            }
        }
        self.library_search = entry.library_search.clone().or(self.library_search.take());
        self.environment.extend(entry.environment.clone());
        self.packages.extend(entry.packages.clone());
        Ok(())
    }

    pub(super) fn lacks(&self, step: &str) -> Unable {
        Unable::Usage(format!("the toolchain `{}` has no `{step}` command", self.name))
    }
}

impl Catalogue {
    fn bundled() -> Result<Catalogue, Error> {
        Catalogue::read(Origin::Bundled("toolchains.toml".into()))
    }

    fn read(origin: Origin) -> Result<Catalogue, Error> {
        let settings = Settings::read(origin)?;
        Ok(Catalogue { entries: settings.parse()?, settings })
    }
}
