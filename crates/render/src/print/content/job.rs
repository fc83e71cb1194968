//! Everything that a layout prints, checked and numbered.

use wordladder_core::{
    Difficulty,
    front_end::{Action, Remedy, Setting},
};

use super::{entry::Entry, rung::capitalized, wording::Wording};
use crate::{
    error::Error,
    print::{
        measure::{font::printable, style::Lettering},
        options::{Layout, PrintOptions, Section},
        refusal::refusal,
    },
};

/// Of a section's name. Files cannot have longer ones.
const MAX_NAME_CHARACTERS: usize = 255;

pub struct Job<'a> {
    pub options: &'a PrintOptions,
    pub wording: Wording,
    pub lettering: Lettering,
    pub title: String,
    /// Empty where there is none.
    pub author: String,
    /// The sections that have puzzles, cut where a lesson begins.
    pub chapters: Vec<Chapter<'a>>,
}

pub struct Chapter<'a> {
    /// Empty for a lone section, or where the layout prints no names.
    pub name: String,
    pub is_lesson: bool,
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
            let name = if has_names { name(section, index, &wording)? } else { String::new() };
            for puzzles in section.puzzles.chunk_by(|a, b| a.lesson == b.lesson) {
                let entries = puzzles.iter().zip(&mut numbers).map(|(puzzle, at)| {
                    Entry::new(at, puzzle, options, &wording).map_err(|error| error.in_puzzle(at))
                });
                let entries: Vec<_> = entries.collect::<Result<_, _>>()?;
                let lesson =
                    puzzles[0].lesson.as_deref().filter(|_| options.layout != Layout::Card);
                let lesson = lesson_name(lesson.unwrap_or_default(), &wording);
                let lesson = lesson.map_err(|error| error.in_puzzle(entries[0].place))?;
                let between = if name.is_empty() || lesson.is_empty() { "" } else { " · " };
                let (name, is_lesson) = (format!("{name}{between}{lesson}"), !lesson.is_empty());
                chapters.push(Chapter { name, is_lesson, entries });
            }
        }
        let any =
            |test: fn(&Entry<'a>) -> bool| chapters.iter().flat_map(|its| &its.entries).any(test);
        if options.mixed_clues && !any(Entry::has_clues) {
            let remedy = Remedy::new(Action::Use, Setting::Clues).detail("when you make them");
            return Err(refusal("these puzzles have no clues to mix", remedy));
        }
        let lettering = Lettering {
            is_large: options.large_print,
            is_for_beginners: any(Entry::is_for_beginners),
        };
        Ok(Self { options, wording, lettering, title, author: options.printed_author()?, chapters })
    }

    pub fn last_number(&self) -> u64 {
        self.chapters.last().and_then(|its| its.entries.last()).map_or(0, |entry| entry.number)
    }

    pub fn entries(&self) -> impl Iterator<Item = &Entry<'a>> {
        self.chapters.iter().flat_map(|chapter| &chapter.entries)
    }
}

fn name(section: &Section, index: usize, wording: &Wording) -> Result<String, Error> {
    let name = printable_name(&section.name)?;
    Ok(match name.to_lowercase().parse::<Difficulty>() {
        Ok(grade) => capitalized(wording.grade(grade)),
        Err(_) if name.is_empty() => wording.fill("section", &[("number", &index)]),
        Err(_) => capitalized(&name),
    })
}

/// It keeps its case, since a lesson may be named after a spelling.
fn lesson_name(name: &str, wording: &Wording) -> Result<String, Error> {
    let name = printable_name(name)?;
    Ok(match name.parse::<u32>() {
        Ok(number) => wording.fill("lesson", &[("number", &number)]),
        Err(_) => name,
    })
}

fn printable_name(name: &str) -> Result<String, Error> {
    printable(&name.chars().take(MAX_NAME_CHARACTERS).collect::<String>())
}
