//! Reads a TOML file, and reports its faults with file and line as for any other input.

use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use toml::Spanned;

use crate::source::{Error, ErrorKind, Fault, File, Files, Origin, Span};

/// A TOML file's text, kept so that later faults can point into it.
#[derive(Debug)]
pub struct Settings {
    files: Files,
    file: Arc<File>,
}

impl Settings {
    pub fn read(origin: Origin) -> Result<Settings, Error> {
        let mut files = Files::default();
        let file = files.read(origin, Span::default());
        let file = file.map_err(|fault| Error::new(ErrorKind::Read, fault.into(), &files))?;
        Ok(Settings { files, file })
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, Error> {
        toml::from_str(&crate::source::bytes::shown(&self.file.text))
            .map_err(|cause| self.fault(cause.span().unwrap_or_default(), cause.message()))
    }

    pub fn fault(&self, bytes: Range<usize>, message: impl Into<String>) -> Error {
        Error::new(ErrorKind::Source, Fault::new(self.file.span(bytes.start, bytes.end), message).into(), &self.files)
    }

    /// Reads a file that this one names.
    pub fn read_beside(&self, path: &Spanned<String>) -> Result<Arc<File>, Error> {
        let origin = match self.file.origin.folder() {
            Some(folder) => Origin::Disk(folder.join(path.get_ref())),
            None => Origin::Bundled(path.get_ref().clone()),
        };
        let file = self.files.clone().read(origin, Span::default());
        file.map_err(|fault| self.fault(path.span(), fault.message.clone()))
    }

    /// The folder that paths in the file are relative to.
    pub fn folder(&self) -> &Path {
        self.file.origin.folder().unwrap_or(Path::new(""))
    }
}
