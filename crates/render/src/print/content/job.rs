//! Everything that a layout prints, checked and numbered.

use wordladder_core::Difficulty;

use super::{
    entry::{Entry, capital},
    wording::Wording,
};
use crate::{
    error::Error,
    print::{
        measure::font::printable,
        options::{Layout, PrintOptions, Section},
    },
};

/// Of a section's name. Files cannot have longer ones.
const MAX_NAME_CHARACTERS: usize = 255;

pub struct Job<'a> {
    pub options: &'a PrintOptions,
    pub wording: Wording,
    pub title: String,
    /// The sections that have puzzles.
    pub chapters: Vec<Chapter<'a>>,
}

pub struct Chapter<'a> {
    /// Empty where it is the only one, or the layout prints no names.
    pub name: String,
    pub entries: Vec<Entry<'a>>,
}

impl<'a> Job<'a> {
    pub fn new(sections: &'a [Section], options: &'a PrintOptions) -> Result<Self, Error> {
        let sections: Vec<_> = sections.iter().filter(|each| !each.puzzles.is_empty()).collect();
        options.check_count(sections.iter().map(|section| section.puzzles.len()).sum())?;
        let wording = Wording::new(sections[0].puzzles[0].rules.language.clone());
        let title = Some(options.printed_title()?).filter(|title| !title.is_empty());
        let title = title.unwrap_or_else(|| wording.say("title").into());

        let has_names = sections.len() > 1 && options.layout != Layout::Card;
        let (mut chapters, mut numbers) = (Vec::new(), 1..);
        for (index, section) in (1..).zip(sections) {
            let entries = section.puzzles.iter().zip(&mut numbers);
            let entries = entries.map(|(puzzle, at)| {
                Entry::new(at, puzzle, options, &wording).map_err(|error| error.in_puzzle(at))
            });
            let entries = entries.collect::<Result<_, _>>()?;
            let name = if has_names { name(section, index, &wording)? } else { String::new() };
            chapters.push(Chapter { name, entries });
        }
        Ok(Self { options, wording, title, chapters })
    }

    pub fn entries(&self) -> impl Iterator<Item = &Entry<'a>> {
        self.chapters.iter().flat_map(|chapter| &chapter.entries)
    }
}

fn name(section: &Section, index: usize, wording: &Wording) -> Result<String, Error> {
    let name = printable(&section.name.chars().take(MAX_NAME_CHARACTERS).collect::<String>())?;
    Ok(match name.to_lowercase().parse::<Difficulty>() {
        Ok(grade) => capitalized(wording.grade(grade)),
        Err(_) if name.is_empty() => wording.fill("section", &[("number", &index)]),
        Err(_) => capitalized(&name),
    })
}

pub fn capitalized(text: &str) -> String {
    let (first, rest) = text.split_at(text.ceil_char_boundary(1));
    capital(first) + rest
}
