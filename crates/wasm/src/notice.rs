//! The core's notes and remedies, in terms of the page's controls.

use std::{collections::BTreeMap, slice, sync::LazyLock};

use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wordladder_core::{Action, Note, Remedy, Setting, Vocabulary};

/// A doubt or a fault, and the ways out. Each text is a clause, for the page to make a sentence of.
#[derive(Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Notice {
    /// The cause and the remedies together.
    pub text: String,
    pub cause: String,
    /// Those for which the page has a control, the likeliest first.
    pub remedies: Vec<PageRemedy>,
}

/// A change of one control.
#[derive(Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct PageRemedy {
    #[tsify(type = r#""use" | "drop" | "widen" | "raise""#)]
    pub action: String,
    /// The setting's name, such as `list-format`.
    pub setting: String,
    pub value: Option<String>,
    /// Such as: set “Encoding” to latin1.
    pub text: String,
}

impl From<&Note> for Notice {
    fn from(note: &Note) -> Self {
        let for_page = |remedy: &Remedy| {
            Some(PageRemedy {
                text: LABELS.remedies(slice::from_ref(remedy))?,
                action: format!("{:?}", remedy.action).to_lowercase(),
                setting: remedy.setting.name('-'),
                value: remedy.value.clone(),
            })
        };
        let mut cause = note.clone();
        cause.remedies.clear();
        Self {
            text: LABELS.note(note),
            cause: LABELS.note(&cause),
            remedies: note.remedies.iter().filter_map(for_page).collect(),
        }
    }
}

/// What a message calls the control of this setting.
pub fn label(setting: Setting) -> String {
    LABELS.setting(setting, None).unwrap_or_else(|| setting.name(' '))
}

/// The labels that the page itself shows. A key is a setting's name, or `name=value`.
#[derive(Deserialize)]
pub struct Labels {
    /// Controls that hold a value.
    fields: BTreeMap<String, String>,
    /// Checkboxes.
    boxes: BTreeMap<String, String>,
    /// The values that a field offers under another name.
    values: BTreeMap<String, String>,
}

pub static LABELS: LazyLock<Labels> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../web/src/labels.json")).expect("three tables")
});

fn key(setting: Setting, value: Option<&str>) -> String {
    setting.name('-') + &value.map(|value| format!("={value}")).unwrap_or_default()
}

impl Vocabulary for Labels {
    fn setting(&self, setting: Setting, value: Option<&str>) -> Option<String> {
        let whole = key(setting, value);
        if let Some(label) = self.boxes.get(&whole) {
            return Some(format!("“{label}”"));
        }
        let label = self.fields.get(&key(setting, None))?;
        Some(match (self.values.get(&whole), value) {
            (Some(shown), _) => format!("“{label}” to “{shown}”"),
            (None, Some(value)) => format!("“{label}” to {value}"),
            (None, None) => format!("“{label}”"),
        })
    }

    fn verb(&self, remedy: &Remedy) -> &'static str {
        let is_box = self.boxes.contains_key(&key(remedy.setting, remedy.value.as_deref()));
        match remedy.action {
            Action::Widen => "widen",
            Action::Raise => "raise",
            Action::Drop if is_box => "untick",
            Action::Drop => "clear",
            _ if is_box => "tick",
            _ if remedy.value.is_some() => "set",
            _ => "use",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_the_controls_and_leaves_out_what_the_page_cannot_change() {
        let mut table = Remedy::new(Action::Use, Setting::ListFormat);
        table.value = Some("table".into());
        let note = Note::new("it failed").at(3).remedy(Remedy::new(Action::Drop, Setting::Unique));
        let note = note.remedy(Remedy::new(Action::Drop, Setting::Split)).remedy(table);
        let notice = Notice::from(&note);
        let remedies = "untick “One answer only”, or set “Layout” to “A table”";
        assert_eq!(notice.text, format!("line 3: it failed: {remedies}"));
        assert_eq!(notice.cause, "line 3: it failed");
        let data: Vec<_> = notice.remedies.iter().map(|r| [&r.action, &r.setting]).collect();
        assert_eq!(data, [["drop", "unique"], ["use", "list-format"]]);
    }
}
