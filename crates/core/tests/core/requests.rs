//! Short ways to write requests.

use serde_json::{Value, json};
use wordladder_core::settings;

/// The request that has these settings.
#[track_caller]
pub fn of<T: serde::de::DeserializeOwned>(settings: Value) -> T {
    settings::fill(serde_json::from_value(settings).unwrap()).unwrap()
}

/// Changes one setting of a request that has no clues of its own.
pub trait With: serde::Serialize + serde::de::DeserializeOwned {
    #[track_caller]
    fn with(&self, name: &str, value: impl serde::Serialize) -> Self {
        let mut settings = json!(self);
        settings[name] = json!(value);
        of(settings)
    }
}

impl With for wordladder_core::PuzzleRequest {}
impl With for wordladder_core::ChainRequest {}

#[test]
fn a_setting_may_be_written_as_people_type_it() {
    use wordladder_core::{Difficulty, Grades, PuzzleRequest};
    for steps in [json!("5-6"), json!([5, 6]), json!(" 5 – 6 ")] {
        assert_eq!(of::<PuzzleRequest>(json!({ "steps": steps })).steps, Some(5..=6));
    }
    for grades in [json!("easy, HARD"), json!(["easy", "hard"])] {
        let request: PuzzleRequest =
            of(json!({ "difficulty": grades, "seed": "18446744073709551615" }));
        assert_eq!(request.difficulty, Grades::InTurn(vec![Difficulty::Easy, Difficulty::Hard]));
        assert_eq!(request.run.seed, u64::MAX);
    }
    for (name, value, is_misuse) in [
        ("stpes", json!(5), true),
        ("ends", json!("hot"), true),
        ("linked", json!(1), true),
        ("number", json!(0), false),
        ("steps", json!([6, 5]), false),
        ("from", json!("c t"), false),
    ] {
        let given =
            serde_json::from_value(json!({ "seed": 1, name: value, "unique": true })).unwrap();
        let bad = settings::fill::<PuzzleRequest>(given).unwrap_err();
        assert_eq!((bad.name.as_str(), bad.is_misuse), (name, is_misuse), "{bad}");
    }
}
