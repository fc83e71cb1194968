//! The core's notes and remedies, in terms of JavaScript's options.

use serde::Serialize;
use tsify::Tsify;
use wordladder_core::{
    self as core, Note,
    front_end::{Setting, Vocabulary},
};

/// A doubt or a fault, and the ways out.
#[derive(Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Notice {
    /// The cause and the remedies together.
    pub message: String,
    /// What was found. It names no option.
    pub cause: String,
    /// The option whose value is at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub option: Option<String>,
    /// The changes that may help, the likeliest first.
    pub remedies: Vec<Remedy>,
}

/// A change of one option.
#[derive(Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Remedy {
    #[tsify(type = r#""use" | "drop" | "widen" | "raise""#)]
    pub action: String,
    pub option: String,
    /// The value to give it, where one is known.
    pub value: Option<String>,
    /// The words that follow the option in a sentence.
    pub detail: String,
}

impl From<&Note> for Notice {
    fn from(note: &Note) -> Self {
        let remedy = |remedy: &core::front_end::Remedy| Remedy {
            action: format!("{:?}", remedy.action).to_lowercase(),
            option: camel_case(&remedy.setting.name('_')),
            value: remedy.value.clone(),
            detail: remedy.detail.clone(),
        };
        let mut cause = note.clone();
        cause.remedies.clear();
        Self {
            message: OptionNames.note(note),
            cause: OptionNames.note(&cause),
            option: None,
            remedies: note.remedies.iter().map(remedy).collect(),
        }
    }
}

pub fn camel_case(snake_case: &str) -> String {
    let mut words = snake_case.split('_');
    let first = words.next().unwrap_or_default().to_owned();
    words.fold(first, |name, word| name + &word[..1].to_ascii_uppercase() + &word[1..])
}

pub struct OptionNames;

impl Vocabulary for OptionNames {
    fn setting(&self, setting: Setting, value: Option<&str>) -> Option<String> {
        let value = value.map(|value| match value.parse::<u64>() {
            Ok(number) => format!(": {number}"),
            Err(_) => format!(": \"{value}\""),
        });
        Some(format!("`{}{}`", camel_case(&setting.name('_')), value.unwrap_or_default()))
    }
}

#[cfg(test)]
mod tests {
    use wordladder_core::front_end::Action;

    use super::*;

    #[test]
    fn names_the_options() {
        let mut table = core::front_end::Remedy::new(Action::Use, Setting::ListFormat);
        table.value = Some("table".into());
        let unique = core::front_end::Remedy::new(Action::Drop, Setting::Unique);
        let notice = Notice::from(&Note::new("it failed").at(3).remedy(unique).remedy(table));
        let remedies = "drop `unique`, or use `listFormat: \"table\"`";
        assert_eq!(notice.message, format!("line 3: it failed: {remedies}"));
        assert_eq!(notice.cause, "line 3: it failed");
        let data: Vec<_> = notice.remedies.iter().map(|it| [&it.action, &it.option]).collect();
        assert_eq!(data, [["drop", "unique"], ["use", "listFormat"]]);
    }
}
