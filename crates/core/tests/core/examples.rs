//! Runs the programs of `examples/`, and checks what they print.

use std::cell::RefCell;

thread_local!(static PRINTED: RefCell<Vec<String>> = RefCell::default());

/// Takes the place of the standard macro in the modules below.
macro_rules! println {
    ($($text:tt)*) => { super::PRINTED.with_borrow_mut(|lines| lines.push(format!($($text)*))) };
}

#[path = "../../examples/referee.rs"]
mod referee;
#[path = "../../examples/schedule.rs"]
mod schedule;
#[path = "../../examples/solve.rs"]
mod solve;

#[test]
fn solve_lists_the_ladders_that_it_counts() {
    solve::main().unwrap();
    let [count, ladders @ .., via] = &PRINTED.take()[..] else { panic!("too few lines") };
    assert_eq!(*count, format!("{} ladders of everyday words have 4 steps", ladders.len()));
    assert_eq!(ladders[0], "cold → cord → word → ward → warm");
    assert!(via.starts_with("by way of wolf: cold") && via.contains("→ wolf →"), "{via}");
}

#[test]
fn schedule_rises_through_a_week() {
    schedule::main().unwrap();
    let days = PRINTED.take();
    assert_eq!(days.len(), 7);
    assert!(days[0].starts_with("2027-01-04: ") && days[0].ends_with("(easy)"), "{days:?}");
    assert!(days[6].starts_with("2027-01-10: ") && days[6].ends_with("(hard)"), "{days:?}");
}

#[test]
fn referee_judges_each_answer() {
    referee::main().unwrap();
    let verdicts = ["4 steps, where par is 4", "5 steps, where par is 4", "not-in-list: hog"];
    assert_eq!(PRINTED.take(), verdicts);
}
