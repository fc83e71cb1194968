//! Takes a list's entries one by one, and keeps count of what became of them.

use super::options::ListOptions;
use crate::{
    ALL_LENGTHS, Error, Lengths, MAX_LETTERS, Note, Remedy, Setting, WordList,
    list::Builder,
    word::{Flaw, stands_alone},
    wording::{counted, grouped, quote},
};

const EXAMPLES: usize = 3;

/// Why an entry was not kept.
#[derive(Clone, Copy)]
pub(super) enum Skip {
    NotWord,
    TooLong,
    Capitalized,
    MarkedAsNoWord,
    Label,
    Title,
}

const SKIPS: usize = Skip::Title as usize + 1;

/// What was read from a list's file.
#[derive(Clone, Debug, Default)]
pub struct ListReport {
    pub(super) form: String,
    pub(super) advice: Vec<Note>,
    pub(super) counts: Counts,
    examples: [Vec<String>; SKIPS],
    words: usize,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Counts {
    pub entries: u64,
    /// Of those, the ones that were skipped, by [`Skip`].
    pub skipped: [u64; SKIPS],
}

impl Counts {
    /// Counts what was read since `before` so many `times` more.
    pub fn repeat_since(&mut self, before: Self, times: u64) {
        self.entries += (self.entries - before.entries) * times;
        for (count, before) in self.skipped.iter_mut().zip(before.skipped) {
            *count += (*count - before) * times;
        }
    }
}

impl ListReport {
    /// What the user should hear whatever the command: a line that was dropped but could have
    /// been an entry, say, or that most of the file was skipped.
    pub fn advice(&self) -> &[Note] {
        &self.advice
    }

    /// The form, the columns, and how many entries were kept and skipped, with examples. The
    /// figures are whole only where every length was read.
    pub fn summary(&self) -> String {
        let skipped: u64 = self.counts.skipped.iter().sum();
        let duplicates = self.counts.entries.saturating_sub(skipped + self.words as u64);
        let mut summary = format!("read as {}; kept {}", self.form, counted(self.words, "word"));
        if duplicates > 0 {
            summary += &format!("; merged {}", counted(duplicates, "duplicate"));
        }
        format!("{summary}; skipped {}", self.skips())
    }

    fn skips(&self) -> String {
        let reasons: [&str; SKIPS] = [
            "with more than letters",
            &format!("past the limit of {MAX_LETTERS} letters"),
            "capitalized",
            "marked as no word by the .aff file",
            "taken as a label",
            "taken as a title or a sum",
        ];
        let kinds = (0..SKIPS).filter(|&kind| self.counts.skipped[kind] > 0).map(|kind| {
            let examples = match self.examples[kind].join(", ") {
                none if none.is_empty() => none,
                some => format!(" ({some})"),
            };
            format!("{} {}{examples}", grouped(self.counts.skipped[kind]), reasons[kind])
        });
        kinds.reduce(|a, b| a + ", " + &b).unwrap_or("none".into())
    }
}

pub(super) struct Entries<'a> {
    pub options: &'a ListOptions,
    pub builder: Builder,
    pub report: ListReport,
    /// Until a word is seen every entry is examined, to tell a list with none.
    pub has_word: bool,
    pub has_doubt: bool,
    has_dotted_capital: bool,
}

impl<'a> Entries<'a> {
    pub fn new(options: &'a ListOptions) -> Self {
        let (builder, report, has_word, has_doubt, has_dotted_capital) = Default::default();
        Self { options, builder, report, has_word, has_doubt, has_dotted_capital }
    }

    /// Entries with a score are kept at every length, since ranks depend on them all.
    pub fn add(&mut self, text: &str, score: Option<f64>) {
        if text.is_empty() {
            return;
        }
        if self.options.skip_capitalized && is_capitalized(text) {
            return self.skip(text, Skip::Capitalized);
        }
        let lengths = if score.is_some() { &ALL_LENGTHS } else { &self.options.lengths };
        if !self.has_word || *lengths == ALL_LENGTHS || could_fit(text, lengths) {
            match self.builder.push(text, score, |length| lengths.contains(&length)) {
                Ok(()) => self.has_word = true,
                Err(Flaw::NotLetters) => return self.skip(text, Skip::NotWord),
                Err(Flaw::TooLong) => return self.skip(text, Skip::TooLong),
            }
        }
        self.report.counts.entries += 1;
    }

    pub fn skip(&mut self, text: &str, why: Skip) {
        self.report.counts.entries += 1;
        self.report.counts.skipped[why as usize] += 1;
        let examples = &mut self.report.examples[why as usize];
        examples.extend((examples.len() < EXAMPLES).then(|| quote(text)));
    }

    pub fn note(&mut self, note: Note) {
        self.report.advice.push(note);
    }

    /// Notes a row that may have been misread, unless one has been noted already.
    pub fn doubt(&mut self, note: impl FnOnce() -> Note) {
        if !std::mem::replace(&mut self.has_doubt, true) {
            self.note(note());
        }
    }

    /// Sees what the file's start shows of its letters, since words of other lengths are not read.
    pub fn look_at_start(&mut self, text: &str) {
        self.has_dotted_capital = memchr::memmem::find(text.as_bytes(), "İ".as_bytes()).is_some();
    }

    pub fn finish(self) -> Result<(WordList, ListReport), Error> {
        let mut report = self.report;
        let wrong_form = |cause: &str| {
            let (form, skips) = (&report.form, report.skips());
            Note::new(format!("{cause}: read as {form}, and skipped {skips}"))
                .remedy(Remedy::using(Setting::ListFormat))
                .remedy(Remedy::using(Setting::Column).detail("if that is the wrong form"))
        };
        let Counts { entries, skipped } = report.counts;
        if !self.has_word {
            return Err(match entries {
                0 => Error::input("the list has no words: put a word on each line"),
                _ => wrong_form("the list has no words").into(),
            });
        }
        let flawed = skipped[Skip::NotWord as usize] + skipped[Skip::TooLong as usize];
        let most = (2 * flawed > entries).then(|| wrong_form("most of the list was skipped"));
        let dotted = (self.has_dotted_capital || self.builder.has_met('İ')).then(|| {
            Note::new(
                "both “İ” and “I” were read as “i”; if “I” stands for “ı” here, as in Turkish, \
                 give the list in lower case",
            )
        });
        report.advice.extend(dotted.into_iter().chain(most));
        let mut list = self.builder.finish();
        list.traits.loaded = self.options.lengths.clone();
        report.words = list.len();
        Ok((list, report))
    }
}

/// The note for a text that could have been an entry.
pub(super) fn dropped(line: u64, text: &str, role: &str) -> Note {
    Note::new(format!("{} was taken as {role}, not as an entry", quote(text.trim()))).at(line)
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
