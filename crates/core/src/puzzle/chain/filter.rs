//! Which words a request lets into its chains.

use hashbrown::HashSet;

use super::ChainRequest;
use crate::{
    Error, Lengths, Note, Remedy, Setting, Solver, Word, list::WordId, puzzle::clues::ClueBook,
    wording::quote,
};

/// Why a word cannot be in a chain, though the user named it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Obstacle {
    Unlisted,
    Avoided,
    Length,
    Pattern,
    Letters,
}

impl Obstacle {
    /// What is true of the word, to follow "is".
    pub fn describe(self) -> &'static str {
        match self {
            Self::Unlisted => "not in the word list",
            Self::Avoided => "among the words to avoid",
            Self::Length => "not of the length asked for",
            Self::Pattern => "not of the pattern asked for, in spelling and in sound",
            Self::Letters => "not spelt with the letters given",
        }
    }

    pub fn remedy(self) -> Remedy {
        match self {
            Self::Unlisted => Remedy::using(Setting::Add).detail("to put a word in"),
            Self::Avoided => Remedy::dropping(Setting::Avoid),
            Self::Length => Remedy::dropping(Setting::Length),
            Self::Pattern => Remedy::dropping(Setting::Pattern),
            Self::Letters => Remedy::using(Setting::Letters).detail("with more letters"),
        }
    }
}

pub(super) struct WordFilter<'a> {
    solver: &'a Solver<'a>,
    clues: Option<&'a ClueBook<'a>>,
    /// The lengths of the ends.
    pub lengths: Lengths,
    /// Where there are patterns: the words that have one.
    shaped: Option<HashSet<WordId>>,
    letters: Option<Word>,
}

impl<'a> WordFilter<'a> {
    pub fn new(
        solver: &'a Solver<'a>,
        request: &ChainRequest,
        clues: Option<&'a ClueBook<'a>>,
    ) -> Result<Self, Error> {
        let shaped = (!request.pattern.is_empty()).then(|| shaped(solver, &request.pattern));
        let letters = request.letters.as_deref().map(parse_letters).transpose()?;
        let letters = letters.map(|letters| solver.list.spelling(&letters).into_owned());
        let lengths = request.lengths_in(solver);
        Ok(Self { solver, clues, lengths, shaped: shaped.transpose()?, letters })
    }

    /// Whether a chain may take the word unasked. Avoided words pass here, and the search keeps
    /// off them, so that a run can also be planned without them.
    pub fn offers(&self, id: WordId) -> bool {
        let list = self.solver.list;
        list.familiarity(id).is_everyday() && self.misfit(id, false).is_none() && {
            let word = list.word(id);
            !list.is_unfit(&word) && self.clues.is_none_or(|clues| clues.get(&word).is_some())
        }
    }

    /// Finds a word that the user named. It need not be common, or have a clue.
    pub fn admit(&self, word: &Word, is_end: bool) -> Result<WordId, Obstacle> {
        match self.solver.list.find(word) {
            None => Err(Obstacle::Unlisted),
            Some(id) if self.solver.avoided.contains(&id) => Err(Obstacle::Avoided),
            Some(id) => self.misfit(id, is_end).map_or(Ok(id), Err),
        }
    }

    fn misfit(&self, id: WordId, is_end: bool) -> Option<Obstacle> {
        let may_be_any_length = !is_end && self.solver.moves.changes_length();
        let has_others = |taught: &Word| {
            let is_taught = |letter| taught.letters().any(|other| other == letter);
            !self.solver.list.word(id).letters().all(is_taught)
        };
        if !may_be_any_length && !self.lengths.contains(&id.length()) {
            Some(Obstacle::Length)
        } else if self.shaped.as_ref().is_some_and(|shaped| !shaped.contains(&id)) {
            Some(Obstacle::Pattern)
        } else {
            self.letters.as_ref().is_some_and(has_others).then_some(Obstacle::Letters)
        }
    }
}

/// The words of the list that have one of these shapes.
fn shaped(solver: &Solver, patterns: &[String]) -> Result<HashSet<WordId>, Error> {
    let lexicon = solver.list.lexicon().cloned().unwrap_or_default();
    let table = lexicon.require("patterns", "sound patterns", Setting::Pattern)?;
    let wanted: Vec<String> = patterns.iter().map(|shape| shape.to_lowercase()).collect();
    let mut known: Vec<&str> = table.rows().map(|(_, shape)| shape).collect();
    known.sort_by_key(|&shape| (shape.len(), shape));
    known.dedup();
    if let Some(shape) = wanted.iter().find(|shape| !known.contains(&shape.as_str())) {
        let cause = format!("{} is not the shape of a word with one short vowel", quote(shape));
        let detail = format!("with any of {}", known.join(", "));
        return Err(Note::new(cause).remedy(Remedy::using(Setting::Pattern).detail(detail)).into());
    }
    let rows = table.rows().filter(|(_, shape)| wanted.iter().any(|other| other == shape));
    Ok(rows.filter_map(|(word, _)| solver.list.find_text(word)).collect())
}

fn parse_letters(text: &str) -> Result<Word, Error> {
    text.replace(|c: char| c == ',' || c.is_whitespace(), "").parse().map_err(|_| {
        Error::refused(format!("{} is not a set of letters: write each, as in satpin", quote(text)))
    })
}
