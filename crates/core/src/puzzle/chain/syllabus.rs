//! What a request says that the class has been taught.

use super::{ChainRequest, spellings::Spellings};
use crate::{Error, Lexicon, Note, Setting, Sounds, Word};

#[derive(Default)]
pub(super) struct Syllabus {
    /// What was taught before any lesson, with the focus.
    pub known: Spellings,
    pub focus: Spellings,
    /// Each lesson's name, what it adds and its focus, up to the last that is asked for.
    pub lessons: Vec<(String, Spellings, Spellings)>,
    /// All of those together.
    whole: Spellings,
    /// With nothing but a focus, the other spellings may be any.
    limits_spellings: bool,
}

impl Syllabus {
    pub fn new(request: &ChainRequest, lexicon: &Lexicon) -> Result<Self, Error> {
        let parse = |text: &Option<String>, setting| {
            text.as_ref()
                .map_or(Ok(Spellings::default()), |text| Spellings::parse(text, lexicon, setting))
        };
        let (mut known, focus) =
            (parse(&request.taught, Setting::Taught)?, parse(&request.focus, Setting::Focus)?);
        known.add(&focus);
        let (mut whole, mut lessons) = (known.clone(), Vec::new());
        let last = request.lesson.as_ref().map_or(usize::MAX, |wanted| *wanted.end());
        for lesson in request.lessons.iter().flat_map(|table| &table.0).take(last) {
            let parse = |text: &str| {
                Spellings::parse(text, lexicon, Setting::Lessons).map_err(|error| match error {
                    Error::Refused(note) => {
                        let cause = format!("in the lesson “{}”, {}", lesson.name, note.cause);
                        Note { line: lesson.line, cause, ..*note }.into()
                    }
                    other => other,
                })
            };
            // What stands in brackets is taught, and gets no practice of its own.
            let parts: Vec<&str> = lesson.spellings.split(['(', ')']).collect();
            let outside = Vec::from_iter(parts.iter().copied().step_by(2)).join(" ");
            let new = parse(&parts.join(" "))?;
            let focus = if parts.len() > 1 { parse(&outside)? } else { new.clone() };
            whole.add(&new);
            lessons.push((lesson.name.clone(), new, focus));
        }
        Ok(Self {
            known,
            focus,
            lessons,
            whole,
            limits_spellings: request.taught.is_some() || request.lessons.is_some(),
        })
    }

    /// Whether the word may be in a chain. A term asks again for each lesson, and only then of shapes.
    pub fn admits(&self, word: &Word, its: &Sounds) -> bool {
        match self.limits_spellings {
            true => {
                self.whole.spell(word, its)
                    && (!self.lessons.is_empty() || self.whole.allow_shape(its))
            }
            false => self.whole.trusts(word, its),
        }
    }
}
