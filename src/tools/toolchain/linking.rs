//! What the link command is given: objects, libraries and the user's own arguments, in an order that works.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::command::{Template, as_operand};
use super::{Part, Toolchain, Unable};

/// Something for the linker that is no file.
#[derive(Clone, Debug)]
pub enum LinkOption {
    /// A library to search for, by name.
    Library(OsString),
    /// A folder to search in.
    Folder(PathBuf),
    /// An argument of the link command.
    Verbatim(OsString),
}

/// A file that Capy leaves to the toolchain, as its name tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    /// C, or assembly for the C compiler.
    Source,
    Object,
    Archive,
    Shared,
}

impl FileKind {
    pub fn of(path: &Path) -> Option<FileKind> {
        match path.extension().and_then(OsStr::to_str)? {
            "c" | "s" | "S" => Some(FileKind::Source),
            "o" | "obj" => Some(FileKind::Object),
            "a" | "lib" | "tbd" => Some(FileKind::Archive),
            "so" | "dll" | "dylib" => Some(FileKind::Shared),
            _ => {
                // As in `libz.so.1.2.13`.
                let (_, version) = path.file_name()?.to_str()?.rsplit_once(".so.")?;
                version.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.').then_some(FileKind::Shared)
            }
        }
    }
}

impl Part {
    fn is_library(&self) -> bool {
        matches!(self, Part::Linked(file) if matches!(FileKind::of(file), Some(FileKind::Archive | FileKind::Shared)))
    }

    /// Where a program that was linked with this may have to look for a shared library.
    pub(super) fn library_folder(&self) -> Option<PathBuf> {
        let folder = match self {
            Part::Option(LinkOption::Folder(folder)) => as_operand(folder),
            Part::Linked(file) if FileKind::of(file) == Some(FileKind::Shared) => as_operand(file).parent()?.into(),
            _ => return None,
        };
        std::path::absolute(folder).ok()
    }
}

/// A linker takes from a library only what the files before it need. So the files keep their order, and so do the
/// options, but these wait for the last file that is no library.
pub fn in_link_order(parts: &[Part]) -> Vec<&Part> {
    let is_option = |part: &&Part| matches!(part, Part::Option(_) | Part::ForCompiler(_));
    let last_code = parts.iter().rposition(|part| !is_option(&part) && !part.is_library());
    let (early, late) = parts.split_at(last_code.map_or(0, |at| at + 1));
    let (options, files): (Vec<&Part>, Vec<&Part>) = early.iter().partition(is_option);
    files.into_iter().chain(options).chain(late).collect()
}

impl Toolchain {
    pub(super) fn spell(&self, option: &LinkOption) -> Result<Vec<OsString>, Unable> {
        let filled = |template: &Option<Template>, key: &str, value: (&str, &Path)| {
            template.as_ref().ok_or_else(|| self.lacks(key))?.words(self, &[value], &[])
        };
        match option {
            LinkOption::Library(name) => filled(&self.link_library, "link_library", ("name", Path::new(name))),
            LinkOption::Folder(folder) => filled(&self.link_folder, "link_folder", ("folder", &as_operand(folder))),
            LinkOption::Verbatim(argument) => Ok(vec![argument.clone()]),
        }
    }
}

/// The file, spelled so that a tool takes it for one.
pub fn linkable(file: &Path) -> Result<PathBuf> {
    std::fs::File::open(file).with_context(|| format!("cannot read {}", file.display()))?;
    refuse_options_file(file)?;
    Ok(as_operand(file))
}

/// A compiler driver hands the bare name to its passes, which read `@name` as a file of options.
pub fn refuse_options_file(file: &Path) -> Result<()> {
    if file.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"@")) {
        let file = file.display();
        bail!(Unable::Usage(format!("rename {file}: to a linker, a name that starts with `@` means options")));
    }
    Ok(())
}
