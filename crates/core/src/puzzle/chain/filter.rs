//! Which words a request lets into its chains.

use super::{
    ChainRequest,
    spellings::{is_shape, items, shape_by_letters, shape_by_sounds},
    syllabus::Syllabus,
};
use crate::{
    Age, Error, Lengths, Lexicon, Move, Note, Remedy, Setting, Solver, Sounds, Word,
    lexicon::Table, list::WordId, puzzle::clues::ClueBook, wording::quote,
};

/// Why a word cannot be in a chain, though the user named it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Obstacle {
    Unlisted,
    Avoided,
    Coarse,
    Length,
    Pattern,
    Letters,
    Untaught,
}

impl Obstacle {
    /// What is true of the word, to follow "is".
    pub fn describe(self) -> &'static str {
        match self {
            Self::Unlisted => "not in the word list",
            Self::Avoided => "among the words to avoid",
            Self::Coarse => "coarse, and not for children",
            Self::Length => "not of the length asked for",
            Self::Pattern => "not of the pattern asked for, in spelling and in sound",
            Self::Letters => "not spelt with the letters given",
            Self::Untaught => "not one that the class can sound out",
        }
    }

    pub fn remedy(self) -> Option<Remedy> {
        Some(match self {
            Self::Unlisted => Remedy::using(Setting::Add).detail("to put a word in"),
            Self::Avoided => Remedy::dropping(Setting::Avoid),
            Self::Coarse => return None,
            Self::Length => Remedy::dropping(Setting::Length),
            Self::Pattern => Remedy::dropping(Setting::Pattern),
            Self::Letters => Remedy::using(Setting::Letters).detail("with more letters"),
            Self::Untaught => Remedy::using(Setting::Taught)
                .detail("with its spellings, or with it as an example, as in ai=said"),
        })
    }
}

pub(super) struct WordFilter<'a> {
    solver: &'a Solver<'a>,
    clues: Option<&'a ClueBook<'a>>,
    /// Where the request says what the class was taught.
    syllabus: Option<&'a Syllabus>,
    /// The lengths of the ends.
    pub lengths: Lengths,
    shapes: Vec<String>,
    letters: Option<Word>,
    /// An age that the list does not keep to already, and the table of ages.
    age: Option<(Age, Table)>,
    is_for_children: bool,
    /// Words that a teacher would not read aloud, with spaces between.
    not_dictated: &'static str,
    /// These two are empty unless they are needed.
    sounds: Table,
    first_sounds: Table,
}

impl<'a> WordFilter<'a> {
    pub fn new(
        solver: &'a Solver<'a>,
        request: &ChainRequest,
        syllabus: &'a Syllabus,
        clues: Option<&'a ClueBook<'a>>,
    ) -> Result<Self, Error> {
        let (list, teaches) = (solver.list, request.teaches());
        let lexicon = list.lexicon().cloned().unwrap_or_default();
        let table = |name| match teaches || !request.pattern.is_empty() {
            true => lexicon.require(name, "sounds", Setting::Pattern),
            false => Ok(Table::default()),
        };
        let letters =
            request.letters.as_deref().map(|text| parse_letters(text, &lexicon)).transpose()?;
        let filter = Self {
            solver,
            clues,
            syllabus: teaches.then_some(syllabus),
            lengths: request.lengths_in(solver),
            shapes: request.pattern.iter().map(|shape| shape.to_lowercase()).collect(),
            letters: letters.map(|letters| list.spelling(&letters).into_owned()),
            age: request.implied_age(list).map(|age| (age, lexicon.table("ages"))),
            is_for_children: teaches || list.traits.age.is_some(),
            not_dictated: lexicon.table("language").get("not-dictated").unwrap_or_default(),
            sounds: table("sounds")?,
            first_sounds: table("first-sounds")?,
        };
        filter.check_shapes().map(|()| filter)
    }

    /// Whether a chain may take the word unasked. Avoided words pass here, and the search keeps
    /// off them, so that a run can also be planned without them.
    pub fn offers(&self, id: WordId) -> bool {
        let list = self.solver.list;
        list.familiarity(id).is_everyday() && self.has_length(id, false) && {
            let word = list.word(id);
            let is_young = |(age, ages): (Age, Table)| {
                ages.get(&word).is_some_and(|its| its.parse().is_ok_and(|its: Age| its <= age))
                    || list.traits.added.contains(&word)
            };
            self.age.is_none_or(is_young)
                && self.clues.is_none_or(|clues| clues.get(&word).is_some())
                && self.misfit(&word).is_none()
                && (self.syllabus.is_none() || self.suits_dictation(&word))
        }
    }

    /// A child would read `tiled` as til-ed, and some words sound like others that are unfit.
    fn suits_dictation(&self, word: &Word) -> bool {
        let its = self.sounds.get(word).map(Sounds::from_row);
        let hides_ending = its.is_some_and(
            |its| matches!(its.spellings[..], [.., vowel, _, "d"] if vowel.contains('_')),
        );
        !hides_ending && !self.not_dictated.split(' ').any(|other| other == word.as_str())
    }

    /// Finds a word that the user named. It need not be common, or have a clue.
    pub fn admit(&self, word: &Word, is_end: bool) -> Result<WordId, Obstacle> {
        let list = self.solver.list;
        match list.find(word) {
            None => Err(Obstacle::Unlisted),
            Some(id) if self.solver.avoided.contains(&id) => Err(Obstacle::Avoided),
            Some(_) if self.is_for_children && list.is_coarse(word) => Err(Obstacle::Coarse),
            Some(id) if !self.has_length(id, is_end) => Err(Obstacle::Length),
            Some(id) => self.misfit(&list.word(id)).map_or(Ok(id), Err),
        }
    }

    fn has_length(&self, id: WordId, is_end: bool) -> bool {
        (!is_end && self.solver.moves.changes_length()) || self.lengths.contains(&id.length())
    }

    fn misfit(&self, word: &Word) -> Option<Obstacle> {
        let its = self.sounds.get(word).map(Sounds::from_row);
        let has_shape = || {
            its.as_ref()
                .and_then(|its| self.shape(its))
                .is_some_and(|shape| self.shapes.contains(&shape))
        };
        let has_others = |taught: &Word| {
            !word.letters().all(|letter| taught.letters().any(|other| other == letter))
        };
        let is_untaught =
            |syllabus: &Syllabus| !its.as_ref().is_some_and(|its| syllabus.admits(word, its));
        if !self.shapes.is_empty() && !has_shape() {
            Some(Obstacle::Pattern)
        } else if self.letters.as_ref().is_some_and(has_others) {
            Some(Obstacle::Letters)
        } else {
            self.syllabus.is_some_and(is_untaught).then_some(Obstacle::Untaught)
        }
    }

    fn shape(&self, its: &Sounds) -> Option<String> {
        match self.solver.moves.allows(Move::Sound) {
            // A class that was taught may have met the word as an example.
            true => (self.syllabus.is_some() || !its.breaks_rules).then(|| shape_by_sounds(its)),
            false => shape_by_letters(its, self.first_sounds),
        }
    }

    fn check_shapes(&self) -> Result<(), Error> {
        for shape in &self.shapes {
            let is_closed = shape.matches(['v', 'e']).count() == 1 && shape.ends_with('c');
            if !is_shape(shape) {
                return Err(Error::refused(format!(
                    "{} is not a shape: write c for each consonant and v for each vowel, as in cvc",
                    quote(shape)
                )));
            } else if !is_closed && !self.solver.moves.allows(Move::Sound) {
                let cause = format!(
                    "{} is not the shape of a word with one short vowel, as cvc is",
                    quote(shape)
                );
                let by_sounds = Remedy::setting_to(Setting::Moves, Move::Sound.name());
                return Err(Note::new(cause).remedy(by_sounds.detail("to count sounds")).into());
            }
        }
        Ok(())
    }
}

fn parse_letters(text: &str, lexicon: &Lexicon) -> Result<Word, Error> {
    let (text, is_list) = (text.to_lowercase(), items(text).count() > 1);
    let is_one_sound = |item: &&str| {
        item.len() > 1 && lexicon.table("first-sounds").contains(&item.replace('-', "_"))
    };
    if let Some(item) = items(&text).filter(|_| is_list).find(is_one_sound) {
        let cause =
            format!("{} is one spelling, and would count here as separate letters", quote(item));
        let taught =
            Remedy::setting_to(Setting::Taught, items(&text).collect::<Vec<_>>().join(","));
        return Err(Note::new(cause).remedy(taught.detail("in their place")).into());
    }
    items(&text).collect::<String>().parse().map_err(|_| {
        Error::refused(format!(
            "{} is not a set of letters: write each, as in satpin",
            quote(&text)
        ))
    })
}
