//! What a user should hear, as data: a cause, and the settings that could mend it.
//!
//! The core does not know whether a setting is a flag, a keyword or a control. Each front end says
//! that with a [`Vocabulary`].

use std::fmt;

/// Something that a user can choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each is the field of that name in a recipe, rules or a request")]
pub enum Setting {
    Add,
    Age,
    Avoid,
    BothEnds,
    Clean,
    ClueFile,
    ClueStyle,
    Clues,
    Column,
    Common,
    CommonWords,
    Dictionary,
    Difficulty,
    Encoding,
    Ends,
    Exclude,
    Focus,
    From,
    IgnoreAccents,
    Language,
    Layout,
    Length,
    Lesson,
    Lessons,
    Letters,
    Linked,
    ListFormat,
    Method,
    Moves,
    Number,
    Pairs,
    Pattern,
    PerPage,
    Pin,
    PlainEnds,
    Puzzle,
    Seed,
    Sounds,
    Split,
    StartDate,
    Steps,
    Taught,
    Theme,
    Through,
    To,
    Top,
    Unique,
    Via,
    Words,
}

impl Setting {
    /// The setting's name in lower case, with `joiner` between its words: `common_words`.
    pub fn name(self, joiner: char) -> String {
        let mut name = String::new();
        for letter in format!("{self:?}").chars() {
            name.extend((letter.is_uppercase() && !name.is_empty()).then_some(joiner));
            name.push(letter.to_ascii_lowercase());
        }
        name
    }
}

/// What to do with a setting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Turn it on, or give it a value.
    Use,
    /// Leave it at its default.
    Drop,
    /// Make its range wider.
    Widen,
    /// Make its number larger.
    Raise,
}

/// A change of one setting that may help.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Remedy {
    /// What to do.
    pub action: Action,
    /// What to do it to.
    pub setting: Setting,
    /// The value to give the setting, where one is known.
    pub value: Option<String>,
    /// The words that follow the setting in a sentence, such as "to add and drop letters too".
    pub detail: String,
}

impl Remedy {
    /// A remedy with no value and no detail.
    pub fn new(action: Action, setting: Setting) -> Self {
        Self { action, setting, value: None, detail: String::new() }
    }

    pub(crate) fn using(setting: Setting) -> Self {
        Self::new(Action::Use, setting)
    }

    pub(crate) fn setting_to(setting: Setting, value: impl ToString) -> Self {
        Self { value: Some(value.to_string()), ..Self::using(setting) }
    }

    pub(crate) fn dropping(setting: Setting) -> Self {
        Self::new(Action::Drop, setting)
    }

    pub(crate) fn those_that_apply<I: IntoIterator<Item = (bool, Self)>>(
        remedies: I,
    ) -> impl Iterator<Item = Self> + use<I> {
        remedies.into_iter().filter_map(|(applies, remedy)| applies.then_some(remedy))
    }

    /// Adds the words that follow the setting.
    pub fn detail(self, detail: impl Into<String>) -> Self {
        Self { detail: detail.into(), ..self }
    }
}

/// How a front end speaks of settings.
pub trait Vocabulary {
    /// What users call the setting here, with the `value` if there is one. `None` says that they
    /// cannot change it here, and leaves its remedies out.
    fn setting(&self, setting: Setting, value: Option<&str>) -> Option<String>;

    /// The verb that goes before the setting.
    fn verb(&self, remedy: &Remedy) -> &'static str {
        ["use", "drop", "widen", "raise"][remedy.action as usize]
    }

    /// The remedies as one command, such as "drop this, or widen that", unless none applies here.
    fn remedies(&self, remedies: &[Remedy]) -> Option<String> {
        let phrase = |remedy: &Remedy| {
            let setting = self.setting(remedy.setting, remedy.value.as_deref())?;
            Some(format!("{} {setting} {}", self.verb(remedy), remedy.detail).trim().to_owned())
        };
        match &remedies.iter().filter_map(phrase).collect::<Vec<_>>()[..] {
            [] => None,
            [only] => Some(only.clone()),
            [first, second] => Some(format!("{first}, or {second}")),
            [earlier @ .., last] => Some(format!("{}; or {last}", earlier.join("; "))),
        }
    }

    /// The whole note: its line, its cause and its remedies.
    fn note(&self, note: &Note) -> String {
        let line = note.line.map(|line| format!("line {line}: ")).unwrap_or_default();
        let remedies = self.remedies(&note.remedies).map(|remedies| format!(": {remedies}"));
        format!("{line}{}{}", note.cause, remedies.unwrap_or_default())
    }
}

/// Speaks of settings as a Rust program's fields.
struct Fields;

impl Vocabulary for Fields {
    fn setting(&self, setting: Setting, value: Option<&str>) -> Option<String> {
        let value = value.map(|value| format!(" = {value:?}")).unwrap_or_default();
        Some(format!("`{}{value}`", setting.name('_')))
    }
}

/// A doubt or a fault, and the ways out. It displays with the settings named as Rust's fields.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Note {
    /// The line of the file that it is about, from 1.
    pub line: Option<u64>,
    /// What was found, in lower case and with no full stop. It names no setting.
    pub cause: String,
    /// The changes that may help, the likeliest first.
    pub remedies: Vec<Remedy>,
}

impl Note {
    /// A note with no line and no remedy.
    pub fn new(cause: impl Into<String>) -> Self {
        Self { cause: cause.into(), ..Self::default() }
    }

    /// Says which line it is about.
    pub fn at(self, line: u64) -> Self {
        Self { line: Some(line), ..self }
    }

    /// Adds a remedy.
    pub fn remedy(self, remedy: Remedy) -> Self {
        self.remedies([remedy])
    }

    pub(crate) fn remedies(mut self, remedies: impl IntoIterator<Item = Remedy>) -> Self {
        self.remedies.extend(remedies);
        self
    }
}

impl From<String> for Note {
    fn from(cause: String) -> Self {
        Self::new(cause)
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Fields.note(self))
    }
}
