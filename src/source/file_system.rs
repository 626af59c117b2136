//! The one way in which the engine reads a file that is not bundled.

use std::fmt::Debug;
use std::io::{self, Read};
use std::panic::RefUnwindSafe;
use std::path::{Path, PathBuf};

/// Where [`Input::file`](crate::Input::file), `import` and `include` find files. The default is the disk.
///
/// ```
/// use std::io::{Read, Result};
/// use std::path::Path;
///
/// #[derive(Debug)]
/// struct OneFile;
///
/// impl capy::FileSystem for OneFile {
///     fn is_file(&self, path: &Path) -> bool {
///         path == Path::new("six.pasm")
///     }
///
///     fn open(&self, _: &Path) -> Result<Box<dyn Read + '_>> {
///         Ok(Box::new("const SIX = 6".as_bytes()))
///     }
/// }
///
/// let mut options = capy::Options::default();
/// options.file_system = std::sync::Arc::new(OneFile);
/// let source = capy::Input::text("main", "include \"six.pasm\"\nexport proc f() int\nreturn SIX * 7\nend");
/// let output = capy::Library::open("portable/x86_64", &options)?.transpile(source, &options)?;
/// assert!(output.text.contains("42"));
/// # Ok::<(), capy::Error>(())
/// ```
pub trait FileSystem: Debug + Send + Sync + RefUnwindSafe {
    /// Whether a search for a file ends here.
    fn is_file(&self, path: &Path) -> bool;

    /// The file's bytes.
    ///
    /// # Errors
    /// If there is no such file, or it cannot be read.
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>>;

    /// A name that is equal for any two paths to one file. By default, the path itself.
    fn identity(&self, path: &Path) -> PathBuf {
        path.to_owned()
    }
}

#[derive(Debug)]
pub struct Disk;

impl FileSystem for Disk {
    fn is_file(&self, path: &Path) -> bool {
        path.is_file()
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>> {
        Ok(Box::new(std::fs::File::open(path)?))
    }

    fn identity(&self, path: &Path) -> PathBuf {
        path.canonicalize().unwrap_or_else(|_| path.to_owned())
    }
}
