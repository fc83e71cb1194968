//! The daily schedule holds words, so it must stay true as the word data is mended.

mod schedule;

use std::collections::HashSet;

use jiff::{
    ToSpan,
    civil::{Date, Weekday, date},
};
use schedule::{Day, days};
use wordladder_core::{
    Dictionary, ListRecipe, Puzzle, PuzzleMaker, PuzzleRequest, Rules, Solver, Work,
};
use wordladder_wasm::{
    Lists,
    page::play::{self, Game},
};

/// The first release's days, with the default dictionary and no caption.
const UNLINKED: &str = "\
    duds-gone-4 sale-lead-5 tune-were-4 teeth-binds-5 books-slash-6 sped-skip-4 lands-biked-5 \
    hoots-fears-5 good-sane-5 trace-clank-4 tours-rails-5 bins-nick-4 done-ears-5 \
    grave-phony-5 kill-kale-4 flea-meet-4 beet-fits-4 bone-scam-6 boat-term-4 wrong-swore-6 \
    token-marks-5 store-slick-4 bird-vent-4 maids-wilts-5 stamp-plugs-5 ribs-bike-4";
const FIRST_LINKED_DAY: Date = date(2026, 12, 27);

fn linked_days() -> Vec<Day> {
    days().into_iter().filter(|day| day.date >= FIRST_LINKED_DAY).collect()
}

fn game(Day { ends: [from, to], dictionary, .. }: &Day) -> Game {
    let (from, to, dictionary) = (from.to_string(), to.to_string(), dictionary.to_string());
    Game { from, to, dictionary, played: Vec::new() }
}

#[test]
fn the_days_that_were_played_stay_as_they_were() {
    let days = days().into_iter().take_while(|day| day.date < FIRST_LINKED_DAY);
    let days = days.map(|Day { ends: [from, to], par, dictionary, .. }| {
        assert_eq!(dictionary, Dictionary::Large);
        format!("{from}-{to}-{par}")
    });
    assert_eq!(days.collect::<Vec<_>>().join(" "), UNLINKED);
}

#[test]
fn three_years_have_no_day_missing_and_no_pair_twice() {
    let mut seen = HashSet::new();
    for (expected, mut day) in date(2026, 12, 1).series(1.day()).zip(days()) {
        assert_eq!(day.date, expected);
        day.ends.sort();
        assert!(seen.insert(day.ends), "{expected} repeats an earlier day");
    }
    assert!(linked_days().len() > 3 * 366);
}

#[test]
fn every_par_holds_and_the_clues_lead_home_at_par() {
    let (mut lists, mut days) = (Lists::default(), days());
    // So that each list is put together once.
    days.sort_by_key(|day| (day.dictionary, day.ends[0].length()));
    for day in days {
        assert_eq!(play::open(&mut lists, &game(&day)).unwrap().par, day.par, "{day}");
        if day.date >= FIRST_LINKED_DAY {
            let way = play::clues(&mut lists, &game(&day), Default::default()).unwrap().way;
            assert!(way.len() == day.par && way.iter().all(Option::is_some), "{day}: {way:?}");
        }
    }
}

#[test]
fn a_caption_names_both_ends_and_the_dictionary_is_huge() {
    for day in linked_days() {
        let caption = day.caption.as_deref().unwrap_or_default();
        assert!(day.ends.iter().all(|end| caption.contains(&end.to_uppercase())), "{day}");
        assert_eq!(day.dictionary, Dictionary::Huge, "{day}");
    }
}

#[test]
fn each_day_is_a_sound_puzzle_and_points_rise_from_monday_to_saturday() {
    let list = ListRecipe::default().dictionary(Dictionary::Huge).builtin_list(3..=6).unwrap();
    let maker = PuzzleMaker::new(&Solver::new(&list, &Rules::default()));
    let days = linked_days();
    let pairs: Vec<_> = days.iter().map(|day| Puzzle::pair(day.ends.clone())).collect();
    let (puzzles, flaws) =
        maker.complete(&pairs, &PuzzleRequest::default(), Work::default()).unwrap().with_advice();
    assert_eq!(flaws, []);
    let points: Vec<_> = puzzles.iter().map(|puzzle| maker.points(puzzle).unwrap()).collect();
    for (day, [before, points]) in days[1..].iter().zip(points.array_windows()) {
        let is_free = matches!(day.date.weekday(), Weekday::Sunday | Weekday::Monday);
        assert!(is_free || points > before, "{day} has {points} points, after {before}");
    }
}
