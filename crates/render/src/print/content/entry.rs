//! A puzzle as it is printed: numbered, with its text checked against the font.

use wordladder_core::{
    Age, Difficulty, Move, Moves, Note, Puzzle, PuzzleKind, Word,
    front_end::{Action, Remedy, Setting},
    wording::quote,
};

use super::{
    rung::{Cuts, Rung, rungs},
    steps::{Telling, describe},
    wording::Wording,
};
use crate::{
    error::Error,
    print::{
        measure::{font::printable, paragraph::MAX_CHARACTERS},
        options::{Layout, PrintOptions},
        refusal::refusal,
    },
};

pub struct Entry<'a> {
    /// Among all the puzzles, from 1.
    pub place: usize,
    /// What it is printed with.
    pub number: u64,
    pub puzzle: &'a Puzzle,
    pub rungs: Vec<Rung>,
    /// Empty where there is none, as are the other texts.
    pub caption: String,
    pub date: String,
    /// The clues that are printed out of order. The rungs then have none.
    pub mixed_clues: Vec<String>,
    /// A chain has none.
    pub par: Option<Par>,
    /// Whether a teacher reads its words aloud.
    pub is_dictated: bool,
    /// Whether a box holds a sound, and not a letter.
    pub has_sound_boxes: bool,
}

/// What is known of a ladder that is a shortest one.
#[derive(Clone, Copy)]
pub struct Par {
    /// How many ladders are as short. `None` where they are too many to print.
    pub ladders: Option<u32>,
    pub grade: Difficulty,
    pub over_common: bool,
}

impl<'a> Entry<'a> {
    pub fn new(
        place: usize,
        puzzle: &'a Puzzle,
        options: &PrintOptions,
        wording: &Wording,
    ) -> Result<Self, Error> {
        let ladder = &puzzle.ladder;
        if ladder.is_empty() {
            return Err(Error::NoLadder);
        }
        if !options.allow_coarse && has_coarse_answer(puzzle) {
            return Err(coarse_answer(puzzle));
        }
        if puzzle.rules.language.code() != wording.code() {
            let cause = format!(
                "this puzzle is in {} and the first is not, so print each language by itself",
                puzzle.rules.language.name()
            );
            return Err(Error::Refused(Note::new(cause)));
        }
        let text = |text: Option<&String>| match printable(text.map_or("", String::as_str))? {
            text if text.chars().count() > MAX_CHARACTERS => Err(text_too_long(puzzle)),
            text => Ok(text),
        };
        let (caption, date) = (text(puzzle.caption.as_ref())?, text(puzzle.date.as_ref())?);
        let (language, moves) = (&puzzle.rules.language, puzzle.rules.moves);
        let cuts = match moves.allows(Move::Sound) {
            true => Cuts::by_sound(ladder, language),
            false => Cuts::by_letter(ladder),
        };
        let mut rungs = rungs(ladder, &cuts, language, options.capitals)?;
        let clue = |at: usize| text(puzzle.clues.get(at).and_then(Option::as_ref));
        let is_chain = puzzle.kind == PuzzleKind::Chain;
        let is_dictated = is_chain
            && (moves.allows(Move::Sound) || puzzle.lesson.is_some())
            && puzzle.clues.iter().all(Option::is_none);
        let is_last_to_find = (is_dictated || (is_chain && !clue(puzzle.steps())?.is_empty()))
            && !names(&caption, puzzle.to());
        rungs[puzzle.steps()].is_given = !is_last_to_find || puzzle.steps() == 0;
        for (at, rung) in rungs.iter_mut().enumerate().filter(|(_, rung)| !rung.is_given) {
            rung.clue = clue(at)?;
        }
        let mixed_clues = if options.mixed_clues { mixed(&mut rungs, ladder) } else { Vec::new() };
        let par = (puzzle.kind == PuzzleKind::Shortest).then(|| Par {
            ladders: u32::try_from(&puzzle.count).ok(),
            grade: puzzle.difficulty,
            over_common: puzzle.par_over_common,
        });
        let number =
            options.first_number.map_or(1, |first| u64::from(first.get())) + place as u64 - 1;
        let has_sound_boxes = cuts.are_sounds;
        let mut entry = Self {
            place,
            number,
            puzzle,
            rungs,
            caption,
            date,
            mixed_clues,
            par,
            is_dictated,
            has_sound_boxes,
        };
        let is_plain_lesson = is_dictated && puzzle.lesson.is_some() && moves == Moves::SOUND;
        let telling = match () {
            () if options.hints || options.layout == Layout::Script => Telling::Place,
            // The rule says it all, or the teacher does.
            () if moves == Moves::CHANGE || is_plain_lesson => Telling::Nothing,
            // A bare puzzle that nobody asked hints for does not give the place away.
            () if entry.has_clues() => Telling::Place,
            () => Telling::Kind,
        };
        describe(&mut entry.rungs, ladder, &cuts, moves, telling, wording);
        Ok(entry)
    }

    pub fn moves(&self) -> Moves {
        self.puzzle.rules.moves
    }

    pub fn steps(&self, wording: &Wording) -> String {
        wording.count("steps", self.puzzle.steps() as u64)
    }

    fn clues(&self) -> usize {
        self.mixed_clues.len() + self.rungs.iter().filter(|rung| !rung.clue.is_empty()).count()
    }

    pub fn has_clues(&self) -> bool {
        self.clues() > 0
    }

    /// Whether each word to find has a clue, so that the puzzle has one answer.
    pub fn is_fully_clued(&self) -> bool {
        self.has_clues() && self.clues() == self.words_to_find().count()
    }

    pub fn words_to_find(&self) -> impl Iterator<Item = &Word> {
        let words = self.puzzle.ladder.iter().zip(&self.rungs);
        words.filter_map(|(word, rung)| (!rung.is_given).then_some(word))
    }

    pub fn shows_last_word(&self) -> bool {
        self.rungs[self.puzzle.steps()].is_given
    }

    /// Whether its readers are still learning to read.
    pub fn is_for_beginners(&self) -> bool {
        let is_phonics = self.par.is_none() && (self.has_sound_boxes || self.is_dictated);
        self.puzzle.rules.age.map_or(is_phonics, |age| Some(&age) == Age::ALL.first())
    }

    /// Whether a solver may find another answer that is as good.
    pub fn may_have_other_answers(&self) -> bool {
        !self.is_fully_clued()
            && !self.is_dictated
            && self.par.is_none_or(|par| par.ladders != Some(1))
    }

    /// The most familiar words alone are such a list too.
    pub fn is_over_own_list(&self) -> bool {
        self.par.is_some() && (self.puzzle.list.is_some() || self.puzzle.rules.top.is_some())
    }

    pub fn is_over_common(&self) -> bool {
        self.par.is_some_and(|par| par.over_common)
    }
}

fn names(caption: &str, word: &Word) -> bool {
    let mut words = caption.split(|letter: char| !letter.is_alphanumeric());
    words.any(|named| named.parse::<Word>().is_ok_and(|named| named == *word))
}

/// Takes the clues from their rungs, and shuffles them so that none keeps its place (Sattolo's
/// method). The order depends on the ladder alone, so a reprint has the same.
fn mixed(rungs: &mut [Rung], ladder: &[Word]) -> Vec<String> {
    let clues = rungs.iter_mut().map(|rung| std::mem::take(&mut rung.clue));
    let mut clues: Vec<_> = clues.filter(|clue| !clue.is_empty()).collect();
    let stir = |state: u64, byte: u8| (state ^ u64::from(byte)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mut state = ladder.iter().flat_map(|word| word.bytes()).fold(0, stir);
    for last in (1..clues.len()).rev() {
        state = stir(state, 1);
        clues.swap(last, ((state >> 32) % last as u64) as usize);
    }
    clues
}

/// A coarse end is there because the user named it.
fn has_coarse_answer(puzzle: &Puzzle) -> bool {
    let is_coarse = |word| puzzle.rules.language.is_coarse(word);
    let is_only_at_ends = || {
        [puzzle.from(), puzzle.to()].into_iter().any(is_coarse)
            && !puzzle.ladder[..puzzle.steps()].iter().skip(1).any(is_coarse)
    };
    puzzle.coarse && !is_only_at_ends()
}

fn coarse_answer(puzzle: &Puzzle) -> Error {
    let [from, to] = [puzzle.from(), puzzle.to()].map(|end| quote(end));
    let cause = format!(
        "the answer from {from} to {to} needs a coarse word, and cannot be printed unless you \
         change the ends or write the ladder yourself"
    );
    let common = Remedy::new(Action::Use, Setting::Common)
        .detail("for an everyday answer, which may be longer");
    match puzzle.kind == PuzzleKind::Shortest && !puzzle.par_over_common {
        true => refusal(cause, common),
        false => Error::Refused(Note::new(cause)),
    }
}

pub fn text_too_long(puzzle: &Puzzle) -> Error {
    Error::TextTooLong { from: puzzle.from().to_string(), to: puzzle.to().to_string() }
}
