//! Where `--output` leads. A file is replaced whole or not at all; a stream is added to.

use std::{
    fs::{self, File, Metadata},
    io::{self, Seek, Write},
    path::{Path, PathBuf},
    sync::{
        Arc, LazyLock,
        atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst},
    },
};

use anyhow::{Context, Result, bail, ensure};
use signal_hook::{
    consts::{SIGINT, SIGTERM},
    flag,
    low_level::emulate_default_handler,
};
use tempfile::{Builder, NamedTempFile, TempPath};

use crate::messages::name;

/// As many as Linux follows.
const MAX_LINKS: usize = 40;

pub enum Destination {
    Stdout,
    Stderr,
    /// A device, a named pipe, or a descriptor that the shell opened.
    Stream(PathBuf),
    /// The place of a regular file, which need not exist yet, with every link followed.
    File(PathBuf),
}

impl Destination {
    /// Fails where the path cannot or should not be written.
    pub fn of(path: &Path) -> Result<Self> {
        let mut path = std::path::absolute(path)?;
        let descriptors = fs::canonicalize("/dev/fd").ok();
        for _ in 0..MAX_LINKS {
            let is_folder = path.is_dir() || path.to_string_lossy().ends_with('/');
            let (Some(folder), Some(file), false) = (path.parent(), path.file_name(), is_folder)
            else {
                bail!("it is a folder: name a file in it");
            };
            let folder = fs::canonicalize(folder).context("its folder cannot be opened")?;
            if Some(&folder) == descriptors.as_ref() {
                return Ok(match file.to_str() {
                    Some("1") => Self::Stdout,
                    Some("2") => Self::Stderr,
                    _ => Self::Stream(path),
                });
            }
            match fs::read_link(&path) {
                Ok(target) => path = folder.join(target),
                Err(_) => return Self::at(folder.join(file)),
            }
        }
        bail!("its links lead in a circle")
    }

    fn at(path: PathBuf) -> Result<Self> {
        match fs::metadata(&path) {
            Ok(found) if !found.is_file() => return Ok(Self::Stream(path)),
            Ok(found) => {
                // Replacing a file needs no right to write it, so that right is asked for here.
                ensure!(
                    !found.permissions().readonly(),
                    "it is read-only: make it writable, or choose another name"
                );
                File::options().append(true).open(&path)?;
            }
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            Err(error) => return Err(error.into()),
        }
        tempfile::tempfile_in(folder_of(&path)).context("its folder takes no new file")?;
        Ok(Self::File(path))
    }

    /// Refuses, before any work, an output that cannot be written or that would replace an input.
    pub fn check<'a>(output: &Path, mut inputs: impl Iterator<Item = &'a Path>) -> Result<()> {
        if let Self::File(file) = Self::of(output).with_context(|| cannot_write(output))?
            && inputs.any(|input| is_same_file(input, &file))
        {
            bail!("{}: this command reads it too, so choose another name", cannot_write(output));
        }
        Ok(())
    }

    pub fn write(self, fill: impl FnOnce(Box<dyn Write>) -> Result<()>) -> Result<()> {
        match self {
            Self::Stdout => fill(Box::new(io::stdout())),
            Self::Stderr => fill(Box::new(io::stderr())),
            Self::Stream(path) => fill(Box::new(File::options().append(true).open(path)?)),
            Self::File(path) => {
                // It has no name while it is written, so nothing is left if the process is stopped.
                let content = tempfile::tempfile_in(folder_of(&path))?;
                fill(Box::new(content.try_clone()?))?;
                Ok(uninterrupted(|| {
                    let draft = linked(&content, &path).or_else(|_| copied(&content, &path))?;
                    draft.persist(&path).map_err(|failure| failure.error)
                })?)
            }
        }
    }
}

pub fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", name(path))
}

/// Whether an input, which may be `-`, is the regular file that `other` leads to.
pub fn is_same_file(input: &Path, other: &Path) -> bool {
    let input = if input == "-" { Path::new("/dev/stdin") } else { input };
    match (fs::canonicalize(input), fs::canonicalize(other)) {
        (Ok(input), Ok(other)) => input == other && input.is_file(),
        _ => false,
    }
}

/// Makes Ctrl-C wait for a step that would leave a draft behind if it were stopped.
fn uninterrupted(step: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
    static FLAGS: LazyLock<(Arc<AtomicBool>, Arc<AtomicUsize>)> = LazyLock::new(|| {
        let (may_stop, pending) = (Arc::new(AtomicBool::new(true)), Arc::<AtomicUsize>::default());
        for signal in [SIGINT, SIGTERM] {
            // Where a handler is refused, the signal only stops the command sooner.
            let _ = flag::register_conditional_default(signal, may_stop.clone());
            let _ = flag::register_usize(signal, pending.clone(), signal as usize);
        }
        (may_stop, pending)
    });
    let (may_stop, pending) = &*FLAGS;
    may_stop.store(false, SeqCst);
    let outcome = step();
    may_stop.store(true, SeqCst);
    match pending.load(SeqCst) {
        0 => outcome,
        signal => emulate_default_handler(signal as i32),
    }
}

fn folder_of(file: &Path) -> &Path {
    file.parent().expect("a folder was joined to the name")
}

/// Gives the content a hidden name beside `target`, at once.
#[cfg(target_os = "linux")]
fn linked(content: &File, target: &Path) -> io::Result<TempPath> {
    use rustix::fs::{AtFlags, CWD, linkat};
    use std::os::fd::AsRawFd;

    make_ready(content, target)?;
    let source = format!("/proc/self/fd/{}", content.as_raw_fd());
    let link = |name: &Path| Ok(linkat(CWD, &source, CWD, name, AtFlags::SYMLINK_FOLLOW)?);
    Ok(Builder::new().make_in(folder_of(target), link)?.into_temp_path())
}

#[cfg(not(target_os = "linux"))]
fn linked(_: &File, _: &Path) -> io::Result<TempPath> {
    Err(io::ErrorKind::Unsupported.into())
}

/// The same, where the system cannot give a name to a file that has none.
fn copied(mut content: &File, target: &Path) -> io::Result<TempPath> {
    let mut draft = NamedTempFile::new_in(folder_of(target))?;
    content.rewind()?;
    io::copy(&mut content, draft.as_file_mut())?;
    make_ready(draft.as_file(), target)?;
    Ok(draft.into_temp_path())
}

/// Gives a draft the owner and the permissions of the file that it replaces, and flushes it to disk.
fn make_ready(draft: &File, target: &Path) -> io::Result<()> {
    let model = fs::metadata(target).or_else(|_| of_a_new_file(folder_of(target)))?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Only root may give a file away, but any member may give it to a group.
        let _ = fchown(draft, None, Some(model.gid()));
        let _ = fchown(draft, Some(model.uid()), None);
    }
    if draft.metadata()?.permissions() != model.permissions() {
        draft.set_permissions(model.permissions())?;
    }
    draft.sync_all()
}

/// A temporary file is private to its owner, but a result should follow the user's umask.
fn of_a_new_file(folder: &Path) -> io::Result<Metadata> {
    Builder::new().make_in(folder, |name| File::create_new(name))?.as_file().metadata()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// It runs itself again, since the signal ends the process.
    #[cfg(unix)]
    #[test]
    fn ctrl_c_waits_for_the_last_step_and_then_ends_the_command() {
        use std::os::unix::process::ExitStatusExt;
        const PROOF: &str = "WORDLADDER_TEST_PROOF";
        if let Some(proof) = std::env::var_os(PROOF) {
            let step =
                || signal_hook::low_level::raise(SIGINT).and_then(|()| fs::write(proof, "done"));
            return uninterrupted(step).unwrap();
        }
        let proof = NamedTempFile::new().unwrap();
        let mut again = std::process::Command::new(std::env::current_exe().unwrap());
        let ended = again.arg("ctrl_c_waits").env(PROOF, proof.path()).output().unwrap().status;
        assert_eq!((ended.signal(), fs::read(&proof).unwrap()), (Some(SIGINT), b"done".into()));
    }

    #[test]
    fn a_copied_draft_has_the_content_and_ordinary_permissions() {
        let folder = tempfile::tempdir().unwrap();
        let mut content = tempfile::tempfile_in(&folder).unwrap();
        content.write_all(b"cold,warm\n").unwrap();
        let draft = copied(&content, &folder.path().join("new.csv")).unwrap();
        assert_eq!(fs::read(&draft).unwrap(), b"cold,warm\n");
        let ordinary = File::create(folder.path().join("other.csv")).unwrap().metadata().unwrap();
        assert_eq!(fs::metadata(&draft).unwrap().permissions(), ordinary.permissions());
    }
}
