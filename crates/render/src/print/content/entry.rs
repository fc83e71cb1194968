//! A puzzle as it is printed: numbered, with its text checked against the font.

use wordladder_core::{
    Action, Difficulty, Move, Moves, Note, Puzzle, PuzzleKind, Remedy, Setting, Word,
    wording::quote,
};

use super::{
    hints::{Hint, hints},
    wording::Wording,
};
use crate::{
    error::Error,
    print::{
        measure::{font::printable, paragraph::MAX_CHARACTERS},
        options::PrintOptions,
        refusal::refusal,
    },
};

pub struct Entry<'a> {
    pub number: usize,
    pub puzzle: &'a Puzzle,
    pub rungs: Vec<Rung>,
    /// Empty where there is none, as are the other texts.
    pub caption: String,
    pub date: String,
    /// A chain has none.
    pub par: Option<Par>,
}

/// What is known of a ladder that is a shortest one.
#[derive(Clone, Copy)]
pub struct Par {
    /// How many ladders are as short. `None` where they are too many to print.
    pub ladders: Option<u32>,
    pub grade: Difficulty,
    pub over_common: bool,
}

pub struct Rung {
    /// What goes in each box.
    pub letters: Vec<String>,
    /// The same for running text, where a German noun has a capital.
    pub running: Vec<String>,
    pub hint: Hint,
    pub clue: String,
    /// What to do to the word above.
    pub instruction: String,
}

impl<'a> Entry<'a> {
    pub fn new(
        number: usize,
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
        let mut rungs = rungs(ladder, options.capitals)?;
        for (at, rung) in rungs.iter_mut().enumerate() {
            rung.clue = text(puzzle.clues.get(at).and_then(Option::as_ref))?;
            if puzzle.rules.language.running_text(&ladder[at]) != ladder[at].as_str() {
                rung.running[0] = capital(&rung.letters[0]);
            }
        }
        let par = (puzzle.kind == PuzzleKind::Shortest).then(|| Par {
            ladders: u32::try_from(&puzzle.count).ok(),
            grade: puzzle.difficulty,
            over_common: puzzle.par_over_common,
        });
        let (caption, date) = (text(puzzle.caption.as_ref())?, text(puzzle.date.as_ref())?);
        let mut entry = Self { number, puzzle, rungs, caption, date, par };
        if options.hints || entry.moves() != Moves::CHANGE {
            // A bare puzzle that nobody asked hints for does not give the position away.
            let is_exact = options.hints || entry.has_clues();
            for (rung, [above, word]) in entry.rungs[1..].iter_mut().zip(ladder.array_windows()) {
                rung.instruction = instruction(above, word, is_exact, wording);
            }
        }
        Ok(entry)
    }

    pub fn moves(&self) -> Moves {
        self.puzzle.rules.moves
    }

    pub fn steps(&self, wording: &Wording) -> String {
        wording.count("steps", self.puzzle.steps() as u64)
    }

    pub fn has_clues(&self) -> bool {
        self.rungs.iter().any(|rung| !rung.clue.is_empty())
    }

    /// Whether each word to find has a clue, so that the puzzle has one answer.
    pub fn is_fully_clued(&self) -> bool {
        self.has_clues()
            && self.rungs.iter().skip(1).rev().skip(1).all(|rung| !rung.clue.is_empty())
    }

    /// Whether a solver may find another answer that is as good.
    pub fn may_have_other_answers(&self) -> bool {
        !self.is_fully_clued() && self.par.is_none_or(|par| par.ladders != Some(1))
    }

    pub fn is_over_common(&self) -> bool {
        self.par.is_some_and(|par| par.over_common)
    }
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

/// The rungs of a ladder, with no text beside them.
pub fn rungs(ladder: &[Word], capitals: bool) -> Result<Vec<Rung>, Error> {
    // Where the alphabet has a dotless i, as Turkish does, the other i keeps its dot.
    let keeps_dot = ladder.iter().any(|word| word.contains('ı'));
    let rung = |(word, hint): (&Word, Hint)| {
        printable(word)?;
        let letters = word.letters().map(|letter| match capitals {
            true if keeps_dot && letter == "i" => Ok("İ".into()),
            true => printable(letter).map(|letter| capital(&letter)),
            false => printable(letter),
        });
        let letters = letters.collect::<Result<Vec<_>, _>>()?;
        let (clue, instruction) = Default::default();
        Ok(Rung { running: letters.clone(), letters, hint, clue, instruction })
    };
    ladder.iter().zip(hints(ladder)).map(rung).collect()
}

/// A letter stays as it is if its capital would be two letters, or is not in the font.
pub fn capital(letter: &str) -> String {
    let capital = printable(&letter.replace('ß', "ẞ").to_uppercase()).ok();
    let is_one_letter =
        |capital: &String| capital.chars().filter(|c| c.is_alphabetic()).count() == 1;
    capital.filter(is_one_letter).unwrap_or_else(|| letter.into())
}

fn instruction(above: &Word, word: &Word, is_exact: bool, wording: &Wording) -> String {
    let key = match Move::between(above, word) {
        Some((Move::Change, _)) if !is_exact || word.length() == 1 => "step.change",
        Some((Move::Change, at)) if at + 1 == word.length() => "step.change.last",
        Some((Move::Change, at)) => return wording.count("step.change", at as u64 + 1),
        Some((Move::Resize, _)) if word.length() > above.length() => "step.add",
        Some((Move::Resize, _)) => "step.drop",
        Some((Move::Anagram, _)) => "step.rearrange",
        _ => return String::new(),
    };
    wording.say(key).into()
}
