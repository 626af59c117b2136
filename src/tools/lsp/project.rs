//! `capy.toml`, which says how the files below it are compiled.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Deserialize;
use toml::{Spanned, Value};

use super::workspace::{Document, View};
use crate::macros::library::locate;
use crate::source::{Diagnostic, Fault, FileSystem, Files, Origin, Outcome, Severity, Span, bundled_names};
use crate::{Language, Options};

pub const FILE_NAME: &str = "capy.toml";

const DEFAULTS: [(&str, &str); 3] = [("pasm", "portable/x86_64"), ("ssa", "portable/x86_64"), ("sasm", "stack/x86_64")];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ProjectFile {
    library: Option<Spanned<String>>,
    #[serde(default)]
    extensions: BTreeMap<Spanned<String>, Spanned<String>>,
    #[serde(default)]
    include: Vec<Spanned<PathBuf>>,
    #[serde(default)]
    defines: BTreeMap<String, Spanned<Value>>,
}

/// Each library is a bundled one's name, or an absolute path.
#[derive(Default)]
pub struct Project {
    library: Option<PathBuf>,
    extensions: BTreeMap<String, PathBuf>,
    search_path: Vec<PathBuf>,
    defines: BTreeMap<String, String>,
}

impl Project {
    /// That of the nearest `capy.toml` at or above a path.
    pub fn above(path: &Path, view: &Arc<View>) -> Result<Project, Box<Diagnostic>> {
        let mut places = path.ancestors().skip(1).map(|folder| folder.join(FILE_NAME));
        let Some(path) = places.find(|place| view.is_file(place)) else { return Ok(Project::default()) };
        let mut files = Files::default().looking_in(&(view.clone() as _), &[]);
        Project::read(&path, view, &mut files).map_err(|fault| Diagnostic::new(Severity::Error, &fault, &files).into())
    }

    fn read(path: &Path, view: &Arc<View>, files: &mut Files) -> Outcome<Project> {
        let file = files.read(Origin::Disk(path.to_owned()), Span::default())?;
        let (folder, span) = (path.parent().unwrap_or(path), |at: Range<usize>| file.span(at.start, at.end));
        let manifest: ProjectFile = toml::from_str(&file.text)
            .map_err(|error| Fault::new(span(error.span().unwrap_or(0..0)), error.message().trim_end()))?;

        let mut project = Project::default();
        for named in &manifest.include {
            let place = folder.join(named.get_ref());
            view.note([(place.clone(), None)]);
            if !place.is_dir() {
                return Err(Fault::new(span(named.span()), format!("there is no folder {}", place.display())));
            }
            project.search_path.push(place);
        }
        let files = files.looking_in(&(view.clone() as _), &project.search_path);
        // As on the command line, a bundled library's name comes before a file's.
        let library = |name: &Spanned<String>| match bundled_names().contains(&name.get_ref().as_str()) {
            true => Ok(PathBuf::from(name.get_ref())),
            false => locate(name.get_ref(), &file.origin, &files, span(name.span())).map(|origin| match origin {
                Origin::Disk(path) => path,
                bundled => bundled.to_string().trim_end_matches(".capy").into(),
            }),
        };
        project.library = manifest.library.as_ref().map(library).transpose()?;
        for (extension, name) in &manifest.extensions {
            if extension.get_ref().is_empty() || extension.get_ref().contains(['.', '*', '/']) {
                let fault = Fault::new(span(extension.span()), "expected an extension, with no dot or pattern");
                return Err(fault.hint("for example: asm = \"macros/nasm\""));
            }
            project.extensions.insert(extension.get_ref().clone(), library(name)?);
        }
        for (name, value) in &manifest.defines {
            let text = match value.get_ref() {
                Value::String(text) if !text.contains(['\n', '\r']) => text.clone(),
                Value::Integer(number) => number.to_string(),
                _ => return Err(Fault::new(span(value.span()), "expected an integer, or a string of one line")),
            };
            project.defines.insert(name.clone(), text);
        }
        Ok(project)
    }

    pub fn library_for(&self, source: &Document) -> Option<PathBuf> {
        if let Some(library) = source.tested_library() {
            return Some(library);
        }
        let mut extensions = source.path.extension().and_then(|own| own.to_str()).into_iter().chain(source.language);
        let named = extensions.find_map(|extension| self.extensions.get(extension)).or(self.library.as_ref());
        let by_default = DEFAULTS.iter().find(|default| Some(default.0) == source.language);
        named.cloned().or(by_default.map(|default| default.1.into()))
    }

    pub fn own_libraries(&self) -> impl Iterator<Item = &PathBuf> {
        self.library.iter().chain(self.extensions.values()).filter(|library| library.is_absolute())
    }

    pub fn options(&self, document: &Document, view: &Arc<View>) -> Options {
        Options {
            search_path: self.search_path.clone(),
            defines: self.defines.clone(),
            from: (document.language == Some("ssa")).then_some(Language::Qbe),
            file_system: view.clone(),
            ..Options::default()
        }
    }
}
