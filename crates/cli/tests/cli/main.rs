//! The real binary, held to the contract in `docs/commands.md`.

mod algorithms_page;
mod batch;
mod calendar;
mod cases;
mod chain;
mod coarse;
mod generate;
mod graph;
mod help;
mod language_tables;
mod languages;
mod licences;
mod lists;
mod print;
mod puzzle_files;
mod rungs;
mod saved_files;
mod settings;
mod solve;
mod stored_rows;
mod trace;
#[cfg(unix)]
mod unix;
mod writing;

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use serde_json::Value;
use tempfile::TempDir;

struct Ran {
    code: i32,
    out: String,
    err: String,
}

impl Ran {
    fn rows(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    fn is(&self, code: i32, out: &str) {
        assert_eq!((self.code, self.out.trim_end()), (code, out), "{}", self.err);
    }

    #[track_caller]
    fn is_refusal(&self, naming: &[&str]) {
        self.is(2, "");
        assert!(naming.iter().all(|part| self.err.contains(part)), "{}", self.err);
    }
}

/// A folder to run in. It starts with `six.txt`, the list of the classic example.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = Self(TempDir::new().unwrap());
        folder.write("six.txt", "hot\ndot\ndog\nlot\nlog\ncog\n");
        folder
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), content).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    /// Arguments are split at spaces.
    fn command(&self, args: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_wordladder"));
        command
            .args(args.split(' '))
            .current_dir(self.0.path())
            .env_remove("CLICOLOR_FORCE")
            .env_remove("NO_COLOR");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    fn run(&self, args: &str) -> Ran {
        self.feed(args, "")
    }

    fn feed(&self, args: &str, input: impl AsRef<[u8]>) -> Ran {
        finish(&mut self.command(args), input.as_ref())
    }
}

fn finish(command: &mut Command, input: &[u8]) -> Ran {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // A refusal may come before the input is all taken.
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { code: output.status.code().unwrap(), out, err }
}

fn cases_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases")
}

fn case_files(kind: &str, expected: usize) -> Vec<PathBuf> {
    let files: Vec<_> = fs::read_dir(cases_folder().join(kind))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    assert_eq!(files.len(), expected);
    files
}
