//! `capy new`: writes a folder with a library to fill in, its toolchain and a first test.

use std::fs;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use include_dir::{Dir, include_dir};

use super::output::{folder_of, print};
use crate::tools::toolchain::{Scratch, Unable};

/// `common/` and a folder for each kind. `NAME` stands for the library's name, in paths and in text.
static TEMPLATES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/templates");

#[derive(clap::Args)]
pub struct Arguments {
    /// The folder to make. The library is named after it
    #[arg(value_name = "NAME")]
    folder: PathBuf,
    /// For the stack language, and not the portable one
    #[arg(long)]
    stack: bool,
}

impl Arguments {
    pub fn run(self) -> Result<ExitCode> {
        let is_plain = |name: &&str| {
            name.starts_with(|c: char| c.is_ascii_alphanumeric())
                && name.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c))
        };
        let Some(name) = self.folder.file_name().and_then(|name| name.to_str()).filter(is_plain) else {
            bail!(Unable::Usage(
                "a library's name starts with a letter or a digit, and may also hold `-` and `_`".into()
            ));
        };
        let shown = self.folder.display();
        if self.folder.symlink_metadata().is_ok() {
            bail!("{shown} exists already");
        }
        self.write(name).with_context(|| format!("cannot write {shown}"))?;
        print(format!(
            "Made {shown}. Fill in {name}.capy and {name}.toml there, led by these commands:\n    \
             capy check {name}.capy\n    capy conform {name}.capy\n    capy test --bless\n"
        ))?;
        Ok(ExitCode::SUCCESS)
    }

    /// The folder appears whole or not at all.
    fn write(&self, name: &str) -> Result<()> {
        let scratch = Scratch::within(folder_of(&self.folder))?;
        let staged = scratch.path().join(name);
        fs::create_dir(&staged)?;
        let folders = ["common", if self.stack { "stack" } else { "portable" }].map(|kind| TEMPLATES.get_dir(kind));
        for file in folders.into_iter().flatten().flat_map(Dir::files) {
            let file_name = file.path().file_name().unwrap_or_default().to_string_lossy().replace("NAME", name);
            fs::write(staged.join(file_name), file.contents_utf8().unwrap_or_default().replace("NAME", name))?;
        }
        Ok(fs::rename(staged, &self.folder)?)
    }
}
