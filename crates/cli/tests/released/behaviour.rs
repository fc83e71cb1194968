//! What a program of release 0.1.0 can rely on beyond types. It passes against that release too.

use wordladder_core::{
    ChosenPair, Error, ListOptions, Method, PuzzleRequest, Rules, Solver, Source, Word, WordList,
    Work,
};
use wordladder_render::{puzzle_csv_header, puzzle_csv_row};

fn word(text: &str) -> Word {
    text.parse().unwrap()
}

fn read(bytes: &[u8]) -> Result<WordList, Error> {
    WordList::read(Source::new(bytes), &ListOptions::default()).map(|(list, _)| list)
}

#[test]
fn failures_keep_their_variants() {
    assert!(matches!(read(b"hot\nm\xe8re\n"), Err(Error::Input { line: Some(2), .. })));
    assert!(matches!(read(b"english,french\nhot,chaud\n\0"), Err(Error::Input { .. })));
    let pairs = ChosenPair::read_all(Source::new(&b"cold warm\nm\xe8re pere\n"[..]));
    assert!(matches!(pairs, Err(Error::Input { line: Some(2), .. })));

    let list = read(b"hot\ndot\ndog\nlot\nlog\ncog\n").unwrap();
    assert!(matches!(list.clone().with_top(3), Err(Error::Request(_))));
    let solver = Solver::new(&list, &Rules::default());
    let mut request = PuzzleRequest::default();
    (request.steps, request.number) = (Some(2..=3), Some(8));
    let too_many = solver.generate(&request, Work::default());
    assert!(matches!(too_many, Err(Error::TooFewPuzzles { exist: 7, .. })));
    let drawn = solver.puzzles_from(&[], &request, Work::default());
    assert!(matches!(drawn, Err(Error::Request(_))));
    request.from = Some(word("qqq"));
    assert!(matches!(solver.generate(&request, Work::default()), Err(Error::Request(_))));

    let mut rules = Rules::default();
    rules.moves = "resize".parse().unwrap();
    let run = Method::Scan.run(&Solver::new(&list, &rules), &word("hot"), &word("cog"));
    assert!(matches!(run.outcome, Err(Error::Request(_))));
}

#[test]
fn the_first_puzzles_header_fits_every_row() {
    let list = WordList::english(4..=4);
    let mut request = PuzzleRequest::default();
    // One ladder has a coarse end, which a later release may mark.
    let pairs = [["cold", "warm"], ["damn", "dame"], ["shit", "shot"]];
    let pairs = pairs.map(|ends| ChosenPair::new(ends.map(word)));
    request.start_date = Some("2027-01-01".into());
    let solver = Solver::new(&list, &Rules::default());
    let (puzzles, _) = solver.puzzles_from(&pairs, &request, Work::default()).unwrap();
    let header = puzzle_csv_header(&puzzles[0]);
    assert_eq!(header, "from,to,steps,ladder,count,difficulty,date\n");
    for puzzle in &puzzles {
        assert_eq!(puzzle_csv_row(puzzle).split(',').count(), 7, "{puzzle:?}");
    }
}
