//! Notes and errors for standard error, with the core's settings named as flags.

use std::{borrow::Cow, fmt::Display, io::Write, path::Path};

use anstyle::AnsiColor;
use wordladder_core::{
    Note,
    front_end::{Setting, Vocabulary},
};

/// Speaks of settings as the command line's flags.
pub struct Flags;

impl Vocabulary for Flags {
    fn setting(&self, setting: Setting, value: Option<&str>) -> Option<String> {
        let value = value.map(|value| format!(" {value}")).unwrap_or_default();
        Some(format!("--{}{value}", setting.name('-')))
    }
}

/// A user's text with nothing in it that a terminal would obey.
pub fn printable(text: &str) -> Cow<'_, str> {
    // These turn the direction of all that follows them on the line.
    let is_override = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let is_command = |c: char| (c.is_control() && c != '\n') || is_override(c);
    match text.contains(is_command) {
        true => text.replace('\t', " ").replace(is_command, "\u{fffd}").into(),
        false => text.into(),
    }
}

/// A file's name for messages.
pub fn name(path: &Path) -> String {
    match path == "-" {
        true => "standard input".into(),
        false => path.to_string_lossy().replace(char::is_control, "\u{fffd}"),
    }
}

pub fn note(text: impl Display) {
    say(AnsiColor::Cyan, "note", text);
}

pub fn advise(advice: &Note) {
    note(Flags.note(advice));
}

pub fn file_notes(path: &Path, notes: impl IntoIterator<Item = impl Display>) {
    notes.into_iter().for_each(|text| note(format_args!("{}: {text}", name(path))));
}

pub fn file_advice(path: &Path, advice: &[Note]) {
    file_notes(path, advice.iter().map(|advice| Flags.note(advice)));
}

pub fn error(text: impl Display) {
    say(AnsiColor::Red, "error", text);
}

/// An error with its causes, the outermost first.
pub fn worded(error: &anyhow::Error) -> String {
    let causes = error.chain().map(|cause| {
        let core = cause.downcast_ref::<wordladder_core::Error>().map(|error| error.worded(&Flags));
        let render = || Some(cause.downcast_ref::<wordladder_render::Error>()?.worded(&Flags));
        core.or_else(render).unwrap_or_else(|| cause.to_string())
    });
    causes.collect::<Vec<_>>().join(": ")
}

fn say(color: AnsiColor, label: &str, text: impl Display) {
    let style = color.on_default().bold();
    let line = format!("{style}{label}:{style:#} {}\n", printable(&text.to_string()));
    // Where standard error is closed, nobody is left to tell.
    let _ = anstream::stderr().write_all(line.as_bytes());
}
