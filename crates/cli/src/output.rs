//! Results, for standard output or a file.

use std::{
    fmt::Display,
    io::{self, BufWriter, IsTerminal, Write},
    path::Path,
};

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};
use anyhow::{Context, Result};
use serde::Serialize;
use wordladder_core::{Move, Word, WordList, wording::counted};

use crate::destination::{Destination, cannot_write};

const CHANGED: Style = AnsiColor::Green.on_default().bold().underline();
const DIM: Style = Style::new().dimmed();

/// How a word of a ladder is shown.
#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    Plain,
    Starred,
    Masked,
}

impl Mark {
    pub fn of(word: &Word, list: &WordList) -> Self {
        match (list.is_coarse(word), list.is_common(word)) {
            (true, _) => Self::Masked,
            (_, false) => Self::Starred,
            _ => Self::Plain,
        }
    }
}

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

    /// Writes to the place that `--output` names. A file is written whole or not at all.
    pub fn to_file(path: &Path, write: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        let destination = Destination::of(path).with_context(|| cannot_write(path))?;
        let written = destination.write(|stream| {
            let mut out =
                Self { writer: Self::buffered(stream), has_color: false, is_terminal: false };
            write(&mut out)?;
            Ok(out.flush()?)
        });
        written.map_err(|error| match error.is::<io::Error>() {
            true => error.context(cannot_write(path)),
            false => error,
        })
    }

    pub fn json(&mut self, row: &impl Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut self.writer, row)?;
        writeln!(self)
    }

    /// Refuses a PDF or a workbook that would go to a terminal, for want of a `file`.
    pub fn check_takes_binary(&self, file: Option<&Path>) -> Result<()> {
        anyhow::ensure!(
            file.is_some() || !self.is_terminal,
            "a terminal cannot show this format: add --output FILE"
        );
        Ok(())
    }

    /// One document, with a row on each line.
    pub fn json_array(&mut self, rows: impl Iterator<Item = impl Serialize>) -> io::Result<()> {
        write!(self, "[")?;
        for (index, row) in rows.enumerate() {
            writeln!(self, "{}", if index > 0 { "," } else { "" })?;
            serde_json::to_writer(&mut self.writer, &row)?;
        }
        writeln!(self, "\n]")
    }

    fn styled(&mut self, style: Style, text: impl Display) -> io::Result<()> {
        match self.has_color {
            true => write!(self, "{style}{text}{style:#}"),
            false => write!(self, "{text}"),
        }
    }

    /// A ladder whose ends need no mark.
    pub fn ladder(
        &mut self,
        ladder: &[Word],
        mut mark: impl FnMut(&Word) -> Mark,
    ) -> io::Result<()> {
        let is_end = |step| step == 0 || step + 1 == ladder.len();
        self.rungs(ladder, |step, word| if is_end(step) { Mark::Plain } else { mark(word) })
    }

    /// A ladder on a line, with each new letter highlighted.
    pub fn rungs(
        &mut self,
        ladder: &[Word],
        mut mark: impl FnMut(usize, &Word) -> Mark,
    ) -> io::Result<()> {
        for (step, word) in ladder.iter().enumerate() {
            if step > 0 {
                self.styled(DIM, " → ")?;
            }
            let before = step.checked_sub(1).map(|step| &ladder[step]).filter(|_| self.has_color);
            let mark = mark(step, word);
            match before.and_then(|before| new_letter(before, word)) {
                _ if mark == Mark::Masked => write!(self, "{}", word.masked())?,
                Some(at) => word.letters().enumerate().try_for_each(|(position, letter)| {
                    self.styled(if position == at { CHANGED } else { Style::new() }, letter)
                })?,
                None => self.write_all(word.as_bytes())?,
            }
            if mark == Mark::Starred {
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
