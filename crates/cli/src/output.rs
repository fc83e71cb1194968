//! Results for standard output or a file, and notes for standard error.

use std::{
    fmt::Display,
    fs::{self, File},
    io::{self, BufWriter, IsTerminal, Write},
    path::Path,
};

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};
use anyhow::{Context, Result};
use serde::Serialize;
use wordladder_core::{Move, Word, wording::counted};

use crate::input::name;

const CHANGED: Style = AnsiColor::Green.on_default().bold().underline();
const DIM: Style = Style::new().dimmed();

/// Buffered results.
pub struct Out {
    writer: BufWriter<Box<dyn Write>>,
    has_color: bool,
    pub is_terminal: bool,
}

impl Out {
    pub fn stdout() -> Self {
        let has_color = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        // Without colour nothing is styled, so the stream need not look for styles to strip.
        let stream = if has_color { AutoStream::always } else { AutoStream::always_ansi };
        let writer = Self::buffered(stream(io::stdout().lock()));
        Self { writer, has_color, is_terminal: io::stdout().is_terminal() }
    }

    fn buffered(writer: impl Write + 'static) -> BufWriter<Box<dyn Write>> {
        BufWriter::with_capacity(64 << 10, Box::new(writer))
    }

    /// Writes a file whole or not at all.
    pub fn to_file(path: &Path, write: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        let cannot = || format!("cannot write {}", name(path));
        let fill = |file: File| {
            let mut out =
                Self { writer: Self::buffered(file), has_color: false, is_terminal: false };
            write(&mut out)?;
            out.flush().with_context(cannot)
        };
        let existing = fs::metadata(path).ok();
        // A device or a pipe cannot be replaced.
        if existing.as_ref().is_some_and(|metadata| !metadata.is_file()) {
            return fill(File::create(path).with_context(cannot)?);
        }
        // A link stays, and what it points to is replaced.
        let target =
            fs::canonicalize(path).or_else(|_| std::path::absolute(path)).with_context(cannot)?;
        let folder = target.parent().with_context(cannot)?;
        // Made as any new file is: the library's own would be private to its owner.
        let draft = tempfile::Builder::new()
            .make_in(folder, |path| File::create_new(path))
            .with_context(cannot)?;
        fill(draft.as_file().try_clone().with_context(cannot)?)?;
        if let Some(existing) = existing {
            draft.as_file().set_permissions(existing.permissions()).with_context(cannot)?;
        }
        draft.as_file().sync_all().with_context(cannot)?;
        draft.persist(target).with_context(cannot)?;
        Ok(())
    }

    pub fn json(&mut self, row: &impl Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut self.writer, row)?;
        writeln!(self)
    }

    fn styled(&mut self, style: Style, text: impl Display) -> io::Result<()> {
        match self.has_color {
            true => write!(self, "{style}{text}{style:#}"),
            false => write!(self, "{text}"),
        }
    }

    /// A ladder on a line, with each new letter highlighted, and a star on the words between the
    /// ends that are `marked`.
    pub fn ladder(&mut self, ladder: &[Word], marked: impl Fn(&Word) -> bool) -> io::Result<()> {
        for (step, word) in ladder.iter().enumerate() {
            if step > 0 {
                self.styled(DIM, " → ")?;
            }
            let before = step.checked_sub(1).map(|step| &ladder[step]).filter(|_| self.has_color);
            match before.and_then(|before| new_letter(before, word)) {
                Some(at) => word.letters().enumerate().try_for_each(|(position, letter)| {
                    self.styled(if position == at { CHANGED } else { Style::new() }, letter)
                })?,
                None => self.write_all(word.as_bytes())?,
            }
            if step > 0 && step + 1 < ladder.len() && marked(word) {
                write!(self, "*")?;
            }
        }
        writeln!(self)
    }
}

/// The position of the letter that a step brings in. A deletion or an anagram brings none.
fn new_letter(before: &Word, word: &Word) -> Option<usize> {
    let (kind, at) = Move::between(before, word)?;
    (kind != Move::Anagram && word.length() >= before.length()).then_some(at)
}

impl Write for Out {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes)
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.writer.write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

/// "4 steps, 5 words": people count ladders both ways.
pub fn size(steps: usize) -> String {
    format!("{}, {}", counted(steps, "step"), counted(steps + 1, "word"))
}

pub fn note(text: impl Display) {
    say(AnsiColor::Cyan, "note", text);
}

pub fn error(text: impl Display) {
    say(AnsiColor::Red, "error", text);
}

fn say(color: AnsiColor, label: &str, text: impl Display) {
    let style = color.on_default().bold();
    // Where standard error is closed, nobody is left to tell.
    let _ = anstream::stderr().write_all(format!("{style}{label}:{style:#} {text}\n").as_bytes());
}
