//! What a puzzle records, so that it can be judged again.

use crate::{
    Age, Dictionary, Error, Lexicon, ListRecipe, Moves, Note, Remedy, Setting, Solver, Word,
};

/// The moves and the list that a puzzle's par was counted under. A row holds only those that are
/// not the default. A user's own list must be given again.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct PuzzleRules {
    /// The kinds of step.
    pub moves: Moves,
    /// The language of the words, and of a printed page.
    pub language: Lexicon,
    /// The size of the built-in list.
    pub dictionary: Dictionary,
    /// Whether a letter with accents is the same letter as without.
    pub ignore_accents: bool,
    /// The age of the readers.
    pub age: Option<Age>,
    /// How many of the most familiar words are common.
    pub top: Option<usize>,
    /// The words that were put into the list.
    pub add: Vec<Word>,
}

impl PuzzleRules {
    /// The rules that a puzzle of this solver records.
    pub fn of(solver: &Solver) -> Self {
        let list = solver.list;
        Self {
            moves: solver.moves,
            language: list.lexicon().cloned().unwrap_or_default(),
            dictionary: list.traits.dictionary.unwrap_or_default(),
            ignore_accents: list.ignores_accents(),
            age: list.traits.age,
            top: list.traits.top,
            add: list.traits.added.clone(),
        }
    }

    /// Puts these rules into what the user chose. It is an error where the user chose otherwise.
    pub fn apply(&self, recipe: &mut ListRecipe, moves: &mut Option<Moves>) -> Result<(), Error> {
        fill(moves, stated(&self.moves), Setting::Moves, |moves| format!("the moves {moves}"))?;
        let language = stated(&self.language);
        fill(&mut recipe.language, language, Setting::Language, |its| {
            format!("{} words", its.name())
        })?;
        let size = stated(&self.dictionary);
        fill(&mut recipe.dictionary, size, Setting::Dictionary, |its| {
            format!("the {its} dictionary")
        })?;
        recipe.ignore_accents |= self.ignore_accents;
        recipe.add.extend(
            self.add.iter().filter(|word| !recipe.add.contains(word)).cloned().collect::<Vec<_>>(),
        );
        fill(&mut recipe.top, self.top, Setting::Top, |top| format!("the top {top} words"))?;
        fill(&mut recipe.age, self.age, Setting::Age, |age| format!("the words of age {age}"))
    }
}

/// A row says nothing of a rule that has its default.
fn stated<T: Clone + Default + PartialEq>(rule: &T) -> Option<T> {
    (*rule != T::default()).then(|| rule.clone())
}

fn fill<T: PartialEq>(
    chosen: &mut Option<T>,
    recorded: Option<T>,
    setting: Setting,
    describe: fn(&T) -> String,
) -> Result<(), Error> {
    match (&chosen, recorded) {
        (Some(chosen), Some(recorded)) if *chosen != recorded => {
            let [recorded, chosen] = [&recorded, chosen].map(describe);
            let note = Note::new(format!("these puzzles were made with {recorded}, not {chosen}"));
            return Err(note.remedy(Remedy::dropping(setting)).into());
        }
        (_, Some(recorded)) => *chosen = Some(recorded),
        (_, None) => {}
    }
    Ok(())
}
