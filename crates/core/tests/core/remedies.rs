//! Each remedy of a refused draw is one that works.

use proptest::prelude::*;
use serde_json::{Value, json};
use wordladder_core::{
    Error, ListRecipe, PuzzleMaker, PuzzleRequest, Rules, Solver, Work,
    front_end::{Action, Remedy},
};

use crate::{requests, seeded};

/// Draws as a front end would, from settings of the list, the rules and the request together.
fn draw(mut settings: Value) -> Result<usize, Error> {
    let mut take = |name| settings.as_object_mut().unwrap().remove(name).filter(|it| !it.is_null());
    let text = |value: Value| value.as_str().map_or(value.to_string(), Into::into);
    let (mut recipe, mut rules) = (ListRecipe::default(), Rules::default());
    recipe.age = take("age").map(|age| text(age).parse().unwrap());
    recipe.top = take("top").map(|top| text(top).parse().unwrap());
    rules.moves = take("moves").map(|moves| text(moves).parse().unwrap()).unwrap_or_default();
    rules.common = take("common").is_some();
    let request: PuzzleRequest = requests::of(settings);
    let list = recipe.builtin_list(request.builtin_lengths(rules.moves))?;
    Ok(PuzzleMaker::new(&Solver::new(&list, &rules)).draw(&request, Work::default())?.len())
}

fn following(settings: &Value, remedy: &Remedy) -> Value {
    let mut settings = settings.clone();
    settings[remedy.setting.name('_')] = match (remedy.action, &remedy.value) {
        (Action::Drop, _) => Value::Null,
        (_, Some(value)) => json!(value),
        (_, None) => json!(true),
    };
    settings
}

fn any_of(values: Value) -> impl Strategy<Value = Value> {
    prop::sample::select(values.as_array().unwrap().clone())
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn every_remedy_gives_the_puzzles(
        theme in any_of(json!([null, "winter", "music"])),
        age in any_of(json!([null, 7, 9])),
        steps in any_of(json!([null, 8, "9-10"])),
        difficulty in any_of(json!([null, "hard", "easy"])),
        (unique, linked, clues) in any::<(bool, bool, bool)>(),
    ) {
        let settings = json!({
            "theme": theme, "age": age, "steps": steps, "difficulty": difficulty, "length": 3,
            "unique": unique, "linked": linked, "clues": clues, "number": 12,
        });
        let Err(Error::TooFewPuzzles { exist, notes, .. }) = draw(settings.clone()) else {
            return Err(TestCaseError::reject("it was not refused"));
        };
        let offered = notes[0].remedies.first().and_then(|remedy| remedy.value.clone());
        prop_assert!(exist == 0 || offered == Some(exist.to_string()), "{}", notes[0]);
        for remedy in &notes[0].remedies {
            prop_assert!(draw(following(&settings, remedy)).is_ok(), "{settings}: {remedy:?}");
        }
    }
}

#[test]
fn the_mildest_remedy_that_works_is_among_those_offered() {
    let refusal = draw(json!({"theme": "music", "age": 7, "number": 12})).unwrap_err().to_string();
    assert!(refusal.contains("use `age = "), "{refusal}");
    let refusal = draw(json!({"from": "head", "to": "tail"})).unwrap_err().to_string();
    assert!(refusal.contains("(taal): use `common`"), "{refusal}");
}
