//! Takes a list's entries one by one, and keeps count of what became of them.

use super::options::ListOptions;
use crate::{
    ALL_LENGTHS, Error, Lengths, MAX_LETTERS, Note, Remedy, WordList,
    format::{records::Record, typed::is_spelt},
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
            "barred by the .aff file",
            "taken as a label",
            "taken as a title or a sum",
        ];
        let kinds = (0..SKIPS).filter(|&kind| self.counts.skipped[kind] > 0).map(|kind| {
            let examples: Vec<String> = self.examples[kind].iter().map(|it| quote(it)).collect();
            let examples = match examples.join(", ") {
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
    /// Whether the form is a guess that the caller did not steer, and so must lose no words.
    pub is_guessed: bool,
    /// Whether a numbered word had a capital, as a heading has.
    pub has_capitals: bool,
    /// Whether the list is so short that each entry was meant.
    pub is_short: bool,
    /// The lines of a short list that head its parts.
    pub headings: Vec<u64>,
    /// The first line that the guess would lose a word of.
    pub loss: Option<Note>,
    /// The first rows with their lines, and the settings that would read them otherwise.
    start: Vec<(u64, String)>,
    remedies: Vec<Remedy>,
}

impl<'a> Entries<'a> {
    pub fn new(options: &'a ListOptions) -> Self {
        Self {
            options,
            builder: Builder::default(),
            report: ListReport::default(),
            has_word: false,
            has_doubt: false,
            has_dotted_capital: false,
            is_guessed: false,
            has_capitals: false,
            is_short: false,
            headings: Vec::new(),
            loss: None,
            start: Vec::new(),
            remedies: Vec::new(),
        }
    }

    /// A fresh start for a later part of the same file, with what has been learnt so far.
    pub fn for_part(&self) -> Self {
        let Self { has_word, has_doubt, is_guessed, .. } = *self;
        let builder = self.builder.for_part();
        Self { builder, has_word, has_doubt, is_guessed, ..Self::new(self.options) }
    }

    /// Adds the words and the counts of the next part.
    pub fn append(&mut self, part: Self) {
        self.has_dotted_capital |= part.builder.has_met('İ');
        self.builder.append(part.builder);
        let (report, more) = (&mut self.report, part.report);
        report.counts.entries += more.counts.entries;
        for (kind, examples) in more.examples.into_iter().enumerate() {
            report.counts.skipped[kind] += more.counts.skipped[kind];
            report.examples[kind].extend(examples);
            report.examples[kind].truncate(EXAMPLES);
        }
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
        let shown = &text[..text.floor_char_boundary(MAX_LETTERS)];
        examples.extend((examples.len() < EXAMPLES).then(|| shown.into()));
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

    /// Hears of a line whose words the form cannot take. The `remedy` settles the form, so that the
    /// line is skipped with a note.
    pub fn lose(&mut self, line: u64, text: &str, why: &str, remedy: fn() -> Remedy) {
        if !self.is_guessed {
            let cause = || format!("{} was skipped, since {why}", quote(text.trim()));
            self.doubt(|| Note::new(cause()).at(line));
        } else if self.loss.is_none() {
            let cause = format!("{} would be lost, since {why}", quote(text.trim()));
            self.loss = Some(
                Note::new(cause)
                    .at(line)
                    .remedy(remedy().detail("to skip it, if you cannot mend the line")),
            );
        }
    }

    /// Notes an entry of a short list that has a word among spaces, markup or punctuation.
    pub fn note_phrase(&mut self, line: impl FnOnce() -> u64, entry: &str) {
        let is_between = |c: char| " \u{a0}<>*_!?()/".contains(c);
        // `Week 3` is a heading.
        let is_phrase = || entry.contains(is_between) && !entry.contains(char::is_numeric);
        let ends_sentence = || entry.strip_suffix('.').is_some_and(is_spelt);
        if self.is_short
            && (ends_sentence() || is_phrase() && entry.split(is_between).any(is_spelt))
        {
            let cause = format!("{} was skipped, since it is not one word", quote(entry));
            self.doubt(|| Note::new(cause).at(line()));
        }
    }

    pub fn refuse(&mut self, loss: Note) {
        self.loss.get_or_insert(loss);
    }

    /// Keeps what a refusal of the whole file would show.
    pub fn guessed(&mut self, rows: &[Record], remedies: &[Remedy]) {
        self.start = rows.iter().map(|row| (row.line, row.text.into())).collect();
        self.remedies = remedies.into();
    }

    /// Sees what the file's start shows of its letters, since words of other lengths are not read.
    pub fn look_at_start(&mut self, text: &str) {
        self.has_dotted_capital = memchr::memmem::find(text.as_bytes(), "İ".as_bytes()).is_some();
    }

    pub fn finish(self) -> Result<(WordList, ListReport), Error> {
        let mut report = self.report;
        let Counts { entries, skipped } = report.counts;
        let wrong_form = |cause: &str| {
            let (form, skips) = (&report.form, report.skips());
            // The scan of a plain list keeps no example of an entry with an apostrophe.
            let example = report.examples[Skip::NotWord as usize].first().map_or("'", |it| it);
            let line = self.start.iter().find(|(_, text)| text.contains(example));
            let note = Note::new(format!("{cause}: read as {form}, and skipped {skips}"));
            Note { line: line.map(|&(line, _)| line), ..note }
        };
        let flawed = skipped[Skip::NotWord as usize] + skipped[Skip::TooLong as usize];
        let most = (2 * flawed > entries).then(|| wrong_form("most of the list was skipped"));
        if !self.has_word {
            return Err(match entries {
                0 => Error::refused("the list has no words: put a word on each line"),
                _ => {
                    let others = self.remedies.iter().skip(1).cloned();
                    Note { line: None, ..wrong_form("the list has no words") }
                        .remedies(others)
                        .into()
                }
            });
        }
        if let Some(loss) = self.loss {
            return Err(loss.into());
        }
        if most.is_some() && self.is_guessed {
            return Err(wrong_form("most entries are not words").remedies(self.remedies).into());
        }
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
