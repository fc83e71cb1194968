//! An engine's words: a built-in list, or else the user's own.

use serde::Deserialize;
use tsify::Tsify;
use wordladder_core::{Error, Lengths, ListRecipe, WordList};

use crate::{Failure, given, with_parts};

/// Which built-in list is wanted, as the page's controls say it. What is empty takes its default.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct ListSettings {
    pub language: String,
    pub dictionary: String,
    pub age: String,
    pub ignore_accents: bool,
}

impl ListSettings {
    pub fn recipe(&self) -> Result<ListRecipe, Error> {
        let mut recipe = ListRecipe::default().ignore_accents(self.ignore_accents);
        recipe.language = given(&self.language).map(str::parse).transpose()?;
        recipe.dictionary = given(&self.dictionary).map(str::parse).transpose()?;
        recipe.age = given(&self.age).map(str::parse).transpose()?;
        Ok(recipe)
    }
}

#[derive(Default)]
pub struct Lists {
    /// Exactly the list last asked for, so that no answer depends on earlier questions.
    builtin: Option<(ListSettings, Lengths, WordList)>,
    pub own: Option<WordList>,
}

impl Lists {
    /// A list that has its words of these lengths. The user's own is taken as it was read.
    pub fn get(&mut self, settings: &ListSettings, lengths: Lengths) -> Result<&WordList, Failure> {
        match self.own {
            Some(ref own) => Ok(own),
            None => self.builtin(settings, lengths),
        }
    }

    pub fn builtin(
        &mut self,
        settings: &ListSettings,
        lengths: Lengths,
    ) -> Result<&WordList, Failure> {
        let list = match self.builtin.take() {
            Some((its, held, list)) if its == *settings && held == lengths => list,
            _ => with_parts(|| assemble(&settings.recipe()?, lengths.clone()))?,
        };
        Ok(&self.builtin.insert((settings.clone(), lengths, list)).2)
    }
}

fn assemble(recipe: &ListRecipe, lengths: Lengths) -> Result<WordList, Failure> {
    // The core stops at the first part that is missing, which would fetch them one after another.
    let lexicon = recipe.language.clone().unwrap_or_default();
    for length in wordladder_core::ALL_LENGTHS.filter(|length| lengths.contains(length)) {
        let names = WordList::parts_for(length, recipe.dictionary.unwrap_or_default());
        names.iter().flatten().for_each(|name| lexicon.look_for_part(name));
    }
    Ok(recipe.builtin_list(lengths)?)
}

#[cfg(test)]
impl Lists {
    /// An own list of these words, in which those marked with a `?` are uncommon.
    pub fn of(words: &str) -> Self {
        let list = |words: &mut dyn Iterator<Item = &str>| -> WordList {
            let words: Vec<_> = words.map(|w| w.trim_end_matches('?').parse().unwrap()).collect();
            words.iter().collect()
        };
        let common = list(&mut words.split(' ').filter(|word| !word.ends_with('?')));
        Self {
            own: Some(list(&mut words.split(' ')).with_common_words(&common)),
            ..Self::default()
        }
    }
}
