//! Takes a list's entries one by one, and keeps count of what became of them.

use super::ListOptions;
use crate::{
    ALL_LENGTHS, Error, Lengths, MAX_LETTERS, Note, Remedy, Setting, WordList,
    list::Builder,
    word::{Flaw, stands_alone},
    wording::{counted, grouped, quote},
};

const EXAMPLES: usize = 3;

#[derive(Clone, Debug, Default)]
pub(super) struct Skipped {
    pub count: u64,
    examples: Vec<String>,
}

impl Skipped {
    fn add(&mut self, text: &str) {
        self.count += 1;
        if self.examples.len() < EXAMPLES {
            self.examples.push(quote(text));
        }
    }

    fn describe(&self, why: &str) -> Option<String> {
        let examples = match self.examples.join(", ") {
            none if none.is_empty() => none,
            some => format!(" ({some})"),
        };
        (self.count > 0).then(|| format!("{} {why}{examples}", grouped(self.count)))
    }
}

/// What was read from a list's file.
#[derive(Clone, Debug, Default)]
pub struct ListReport {
    pub(super) form: String,
    pub(super) notes: Vec<String>,
    advice: Vec<Note>,
    pub(super) entries: u64,
    pub(super) not_words: Skipped,
    too_long: Skipped,
    capitalized: Skipped,
    marked: Skipped,
    words: usize,
}

impl ListReport {
    /// What the user should hear whatever the command: a line that was dropped but could have
    /// been an entry, say, or that most of the file was skipped.
    pub fn advice(&self) -> &[Note] {
        &self.advice
    }

    /// [`Self::advice`] as text.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// The form, the columns, and how many entries were kept and skipped, with examples. The
    /// figures are whole only where every length was read.
    pub fn summary(&self) -> String {
        let skipped =
            self.not_words.count + self.too_long.count + self.capitalized.count + self.marked.count;
        let duplicates = self.entries.saturating_sub(skipped + self.words as u64);
        let mut summary = format!("read as {}; kept {}", self.form, counted(self.words, "word"));
        if duplicates > 0 {
            summary += &format!("; merged {}", counted(duplicates, "duplicate"));
        }
        format!("{summary}; skipped {}", self.skips())
    }

    pub(super) fn counts(&self) -> [u64; 4] {
        [self.entries, self.not_words.count, self.too_long.count, self.capitalized.count]
    }

    /// Counts what was read since `before` so many `times` more.
    pub(super) fn repeat_since(&mut self, before: [u64; 4], times: u64) {
        let counts = [
            &mut self.entries,
            &mut self.not_words.count,
            &mut self.too_long.count,
            &mut self.capitalized.count,
        ];
        counts
            .into_iter()
            .zip(before)
            .for_each(|(count, before)| *count += (*count - before) * times);
    }

    fn skips(&self) -> String {
        let kinds = [
            self.not_words.describe("with more than letters"),
            self.too_long.describe(&format!("past the limit of {MAX_LETTERS} letters")),
            self.capitalized.describe("capitalized"),
            self.marked.describe("marked as no word by the .aff file"),
        ];
        kinds.into_iter().flatten().reduce(|a, b| a + ", " + &b).unwrap_or("none".into())
    }
}

pub(super) struct Entries<'a> {
    options: &'a ListOptions,
    pub builder: Builder,
    pub report: ListReport,
    /// Until a word is seen every entry is examined, to tell a list with none.
    pub has_word: bool,
}

impl<'a> Entries<'a> {
    pub fn new(options: &'a ListOptions) -> Self {
        Self {
            options,
            builder: Builder::default(),
            report: ListReport::default(),
            has_word: false,
        }
    }

    /// Entries with a score are kept at every length, since ranks depend on them all.
    pub fn add(&mut self, text: &str, score: Option<f64>) {
        if text.is_empty() {
            return;
        }
        self.report.entries += 1;
        if self.options.skip_capitalized && is_capitalized(text) {
            return self.report.capitalized.add(text);
        }
        let lengths = if score.is_some() { &ALL_LENGTHS } else { &self.options.lengths };
        if self.has_word && *lengths != ALL_LENGTHS && !could_fit(text, lengths) {
            return;
        }
        match self.builder.push(text, score, |length| lengths.contains(&length)) {
            Ok(()) => self.has_word = true,
            Err(Flaw::NotLetters) => self.report.not_words.add(text),
            Err(Flaw::TooLong) => self.report.too_long.add(text),
        }
    }

    pub fn skip_marked(&mut self, stem: &str) {
        self.report.entries += 1;
        self.report.marked.add(stem);
    }

    pub fn finish(self) -> Result<(WordList, ListReport), Error> {
        let mut report = self.report;
        let wrong_form = |cause: &str| {
            let (form, skips) = (&report.form, report.skips());
            Note::new(format!("{cause}: read as {form}, and skipped {skips}"))
                .remedy(Remedy::using(Setting::ListFormat))
                .remedy(Remedy::using(Setting::Column).detail("if that is the wrong form"))
        };
        if !self.has_word {
            return Err(match report.entries {
                0 => Error::input("the list has no words: put a word on each line"),
                _ => wrong_form("the list has no words").into(),
            });
        }
        let is_most = 2 * (report.not_words.count + report.too_long.count) > report.entries;
        let most = is_most.then(|| wrong_form("most of the list was skipped"));
        report.advice = report.notes.drain(..).map(Note::from).chain(most).collect();
        report.notes = report.advice.iter().map(Note::to_string).collect();
        let list = self.builder.finish();
        report.words = list.len();
        Ok((list, report))
    }
}

/// `Paris` and `McCoy` are, and `HOT` and `iPod` are not.
pub(super) fn is_capitalized(text: &str) -> bool {
    text.starts_with(char::is_uppercase) && text.contains(char::is_lowercase)
}

/// False only for a word, or a near word, of another length. It spares the cost of normalising:
/// a letter takes at least one character, and exactly one where all stand alone.
fn could_fit(text: &str, lengths: &Lengths) -> bool {
    let is_spoiled = text.bytes().any(|byte| byte.is_ascii() && !byte.is_ascii_alphanumeric());
    let chars = text.chars().count();
    is_spoiled
        || lengths.contains(&chars)
        || (chars > *lengths.end() && !text.chars().all(stands_alone))
}
