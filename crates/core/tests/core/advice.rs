//! Whatever is offered for a question with no answer gives one.

use proptest::{prelude::*, sample::select};
use wordladder_core::{
    Dictionary, Judge, Ladder, ListRecipe, Question, Route, Rules, Solver, Word, WordList, Work,
    front_end::{Action, Remedy, Setting},
};

use crate::{
    read,
    reference::questions,
    rungs::{question, rows},
    seeded, word,
};

/// All that a user chooses, so that a remedy can be taken as they would take it.
#[derive(Clone, Default)]
struct Choices {
    own: Option<WordList>,
    has_builtin: bool,
    added: Vec<Word>,
    recipe: ListRecipe,
    rules: Rules,
}

impl Choices {
    fn list(&self, question: &Question) -> WordList {
        let resizes = self.rules.moves.changes_length();
        let lengths = if resizes { question.lengths_to_explain() } else { question.lengths() };
        let builtin = self.has_builtin.then(|| self.recipe.builtin_words(lengths).unwrap());
        let added = (!self.added.is_empty()).then(|| self.added.iter().collect());
        let lists = self.own.clone().into_iter().chain(builtin).chain(added);
        let list = self.recipe.make(lists, None).unwrap();
        // A stored list counts as whole, which spares the test the other lengths.
        if resizes { WordList::restore(&list.snapshot()).unwrap() } else { list }
    }

    fn answer(&self, question: &Question) -> Option<Ladder> {
        let list = self.list(question);
        Solver::new(&list, &self.rules).answer(question, Work::default()).unwrap().ok()
    }

    fn taking(&self, remedy: &Remedy) -> Self {
        let (mut new, value) = (self.clone(), remedy.value.as_deref().unwrap_or_default());
        let is_used = remedy.action == Action::Use;
        match remedy.setting {
            Setting::Add => new.added.push(word(value)),
            Setting::Avoid if is_used => new.rules.avoid.extend(value.split(',').map(word)),
            Setting::Avoid => new.rules.avoid.clear(),
            Setting::Clean => new.rules.clean = is_used,
            Setting::Common => new.rules.common = is_used,
            Setting::Dictionary => new.recipe.dictionary = value.parse().ok(),
            Setting::IgnoreAccents => new.recipe.ignore_accents = is_used,
            Setting::Moves => new.rules.moves = value.parse().unwrap(),
            Setting::Words => new.has_builtin = true,
            other => panic!("{other:?} cannot be taken"),
        }
        new
    }

    /// Takes each remedy, and returns their settings.
    fn take_advice(&self, question: &Question) -> Vec<Setting> {
        let list = self.list(question);
        let solver = Solver::new(&list, &self.rules);
        let remedies = match solver.answer(question, Work::default()).unwrap() {
            Ok(ladder) => {
                let remedies = solver.alternatives(question, &ladder).remedies;
                for remedy in &remedies {
                    let other = self.taking(remedy).answer(question).expect("a ladder");
                    let is_plain = solver.unasked(question, &other).all(|it| list.is_common(it));
                    assert!(is_plain, "{remedy:?} gives {other:?}");
                }
                remedies
            }
            Err(reason) => {
                let explanation = solver.explain(question, reason);
                assert!(!explanation.cause.is_empty());
                for remedy in &explanation.remedies {
                    assert!(self.taking(remedy).answer(question).is_some(), "{remedy:?}");
                }
                if let Some(ladder) = explanation.instead {
                    let rules = self.rules.clone().common(false);
                    assert!(
                        Judge::new(&Solver::new(&list, &rules)).check(&ladder, None, None).is_ok()
                    );
                }
                explanation.remedies
            }
        };
        remedies.iter().map(|remedy| remedy.setting).collect()
    }
}

fn english(dictionary: Dictionary) -> Choices {
    let recipe = ListRecipe::default().dictionary(dictionary);
    Choices { has_builtin: true, recipe, ..Choices::default() }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_remedy_for_two_words_works(q in questions(9), has_via: bool) {
        let route = if has_via { Route::default().via(word(&q.via)) } else { Route::default() };
        let question = Question::new(word(&q.from), word(&q.to)).route(route);
        Choices { own: Some(q.list()), rules: q.rules(), ..Choices::default() }.take_advice(&question);
    }

    #[test]
    fn every_remedy_for_a_row_works((q, row) in rows(false)) {
        let choices = Choices { own: Some(q.list()), rules: q.rules(), ..Choices::default() };
        choices.take_advice(&question(&row.join(" ")));
    }
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn every_remedy_for_the_built_in_list_works(
        from in select(&["fire", "cold", "envy", "ugly", "cat", "idea", "wram"]),
        to in select(&["gold", "okay", "echo", "warm", "argh", "ski", "qqqq"]),
        dictionary in select(Dictionary::ALL),
        common in prop::bool::weighted(0.3),
    ) {
        let choices = Choices { rules: Rules::default().common(common), ..english(dictionary) };
        choices.take_advice(&Question::new(word(from), word(to)));
    }
}

#[test]
fn the_remedies_that_work_are_offered() {
    let own = |words| Choices { own: Some(read(words)), ..Choices::default() };
    let cases = [
        (english(Dictionary::Medium), "fire gold", vec![Setting::Avoid, Setting::Common]),
        (english(Dictionary::Large), "cat dogs", vec![Setting::Moves]),
        (own("mère\npère"), "mere pere", vec![Setting::IgnoreAccents]),
        (own("cat\ndog"), "cat dog", vec![Setting::Words]),
    ];
    for (choices, row, expected) in cases {
        assert!(choices.take_advice(&question(row)).starts_with(&expected), "{row}");
    }
    assert_eq!(english(Dictionary::Large).take_advice(&question("cold qqqq")), []);
}
