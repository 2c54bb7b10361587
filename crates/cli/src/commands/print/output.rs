//! The file to write, which is replaced whole or not at all.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail};
use tempfile::{Builder, NamedTempFile};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Pdf,
    Svg,
    Png,
}

pub struct Output {
    pub format: Format,
    name: PathBuf,
    /// Where any symbolic link leads.
    target: PathBuf,
}

impl Output {
    /// Fails now, and not after the work, if the file cannot be made.
    pub fn new(name: &Path) -> Result<Self> {
        let extension = name.extension().unwrap_or_default().to_ascii_lowercase();
        let format = match extension.to_str() {
            Some("pdf") => Format::Pdf,
            Some("svg") => Format::Svg,
            Some("png") => Format::Png,
            _ => bail!("{}: the output's name must end in .pdf, .svg or .png", name.display()),
        };
        let target = fs::canonicalize(name).unwrap_or_else(|_| name.to_owned());
        let output = Self { format, name: name.to_owned(), target };
        output.draft().with_context(|| output.failure())?;
        Ok(output)
    }

    pub fn write(&self, bytes: &[u8]) -> Result<()> {
        let replace = || -> io::Result<()> {
            let mut draft = self.draft()?;
            draft.write_all(bytes)?;
            draft.as_file().sync_all()?;
            draft.persist(&self.target)?;
            Ok(())
        };
        replace().with_context(|| self.failure())
    }

    /// A file in the same folder, so that renaming it is atomic. It is deleted when dropped.
    fn draft(&self) -> io::Result<NamedTempFile> {
        let folder = self.target.parent().unwrap_or(Path::new(""));
        // Left to itself, tempfile would make a file that only its owner can read.
        let draft =
            Builder::new().prefix(".bezzel-").make_in(folder, |path| fs::File::create_new(path))?;
        match fs::metadata(&self.target) {
            Ok(old) if !old.is_file() => {
                return Err(io::Error::other("it is not an ordinary file"));
            }
            Ok(old) if old.permissions().readonly() => {
                return Err(io::Error::other("it is read-only"));
            }
            Ok(old) => draft.as_file().set_permissions(old.permissions())?,
            Err(_) => {}
        }
        Ok(draft)
    }

    fn failure(&self) -> String {
        format!("cannot write {}", self.name.display())
    }
}
