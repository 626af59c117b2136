//! Finds a library's toolchain among the user's and the bundled ones, and gathers what it inherits.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Result, bail};
use serde::Deserialize;
use toml::Spanned;

use super::build::plain_extension;
use super::command::{ASSEMBLE, LINK, RUN, Template};
use super::messages::Pattern;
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
    pub(super) messages: Vec<Pattern>,
    pub(super) link: Option<Template>,
    pub(super) run: Option<Template>,
    /// The source of a program that `run` needs beside the user's.
    pub(super) harness: Option<Arc<File>>,
    pub(super) build_harness: Option<Template>,
    /// Whether the input's end has to be spelled out, for a device that has none.
    pub(super) framed_input: bool,
    /// Whether `run` needs each comma in a path twice, to tell it from one between options.
    pub(super) doubled_commas: bool,
    /// Of the program's file name.
    pub extension: String,
    /// The Debian packages of each tool.
    pub(super) packages: BTreeMap<String, String>,
}

/// A table of the file. What it leaves out comes from the one that it is `like`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    description: Option<String>,
    like: Option<Spanned<String>>,
    assemble: Option<Spanned<Vec<String>>>,
    assemble_large: Option<Spanned<Vec<String>>>,
    messages: Option<Vec<Spanned<String>>>,
    link: Option<Spanned<Vec<String>>>,
    run: Option<Spanned<Vec<String>>>,
    harness: Option<Spanned<String>>,
    build_harness: Option<Spanned<Vec<String>>>,
    framed_input: Option<bool>,
    doubled_commas: Option<bool>,
    extension: Option<String>,
    #[serde(default)]
    packages: BTreeMap<String, String>,
    /// Changes that apply when Capy itself runs on the CPU of that name.
    #[serde(default)]
    host: BTreeMap<String, Entry>,
}

struct Catalogue {
    settings: Settings,
    entries: BTreeMap<String, Entry>,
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
        open: &mut Vec<&'a Entry>,
    ) -> Result<bool, Error> {
        let mut found = catalogues.iter().enumerate().filter_map(|(at, list)| Some((at, list.entries.get(name)?)));
        let Some((at, entry)) = found.find(|(_, entry)| !open.iter().any(|other| std::ptr::eq(*other, *entry))) else {
            return Ok(false);
        };
        let settings = &catalogues[at].settings;
        open.push(entry);
        for entry in std::iter::once(entry).chain(entry.host.get(std::env::consts::ARCH)) {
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

    fn apply(&mut self, entry: &Entry, settings: &Settings) -> Result<(), Error> {
        if entry.assemble.is_some() {
            self.assemble_large = None;
        }
        let steps = [
            (&mut self.assemble, &entry.assemble, ASSEMBLE),
            (&mut self.assemble_large, &entry.assemble_large, ASSEMBLE),
            (&mut self.link, &entry.link, LINK),
            (&mut self.run, &entry.run, RUN),
            (&mut self.build_harness, &entry.build_harness, ASSEMBLE),
        ];
        for (step, words, holes) in steps {
            if let Some(words) = words {
                let template = Template::new(words.get_ref(), holes, settings.folder());
                *step = template.map_err(|message| settings.fault(words.span(), message))?;
            }
        }
        if let Some(patterns) = &entry.messages {
            let read = |text: &Spanned<String>| {
                Pattern::new(text.get_ref()).map_err(|message| settings.fault(text.span(), message))
            };
            self.messages = patterns.iter().map(read).collect::<Result<_, _>>()?;
        }
        if let Some(path) = &entry.harness {
            self.harness = Some(settings.read_beside(path)?);
        }
        self.framed_input = entry.framed_input.unwrap_or(self.framed_input);
        self.doubled_commas = entry.doubled_commas.unwrap_or(self.doubled_commas);
        if let Some(extension) = &entry.extension {
            self.extension = plain_extension(extension);
        }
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
