//! Every documented public item of release 0.1.0, with its exact type and traits. The check is that
//! this file compiles, as it does against that release. Never edit it to suit a change.

#![expect(dead_code, reason = "nothing here has to run")]
#![allow(clippy::type_complexity, clippy::extra_unused_lifetimes)]

use std::{
    borrow::Cow,
    ffi::OsString,
    fmt::{Debug, Display},
    hash::Hash,
    io::{self, Read},
    ops::{Deref, RangeInclusive},
    panic::{RefUnwindSafe, UnwindSafe},
    str::FromStr,
};

use serde::Serialize;
use wordladder_core::{
    ALL_LENGTHS, AllLadders, Batch, BatchAnswer, BatchAnswers, BatchWord, BigUint, Case, Cases,
    ChosenPair, Difficulty, Error, Explanation, Fault, FaultKind, Generator, Ladder, Ladders,
    Lengths, ListFormat, ListOptions, ListReport, MAX_LETTERS, Method, Move, Moves, PairReader,
    PairRow, PairRows, Picture, PictureWord, Puzzle, PuzzleRequest, Reason, Route, Rules, Run,
    Score, Solver, Source, Stats, Valid, WORD_DATA_VERSION, Watch, Word, WordList, Work,
    split_ladder,
};
use wordladder_render::{self as render, Paper, Worksheet};

/// Each type meets its bounds.
macro_rules! implements {
    ($($($type:ty),+: [$($bounds:tt)+];)+) => {
        $(const _: () = {
            fn meets<T: Unpin + $($bounds)+>() {}
            fn check<'a>() { $(meets::<$type>();)+ }
        };)+
    };
}

/// Each field can be written, and has exactly its type.
macro_rules! fields {
    ($($type:ty { $($field:ident: $kind:ty),+ $(,)? })+) => {
        $(const _: () = {
            fn check<'a>(value: &mut $type) { $(let _: *mut $kind = &raw mut value.$field;)+ }
        };)+
    };
}

/// Each function or constant has its type.
macro_rules! items {
    ($($item:path: $type:ty;)+) => {
        const _: () = {
            fn check<'a>() { $(let _: $type = $item;)+ }
        };
    };
}

/// The variants exist, and cast to the numbers from 0.
macro_rules! variants {
    ($($type:ident: $($variant:ident),+;)+) => {
        $(const _: () = {
            let numbers = [$($type::$variant as usize),+];
            let mut index = 0;
            while index < numbers.len() {
                assert!(numbers[index] == index);
                index += 1;
            }
        };)+
    };
}

trait Shared: Send + Sync {}
impl<T: Send + Sync> Shared for T {}

/// Has every automatic trait.
trait Plain: Shared + UnwindSafe + RefUnwindSafe {}
impl<T: Shared + UnwindSafe + RefUnwindSafe> Plain for T {}

trait Data: Plain + Clone + Debug + 'static {}
impl<T: Plain + Clone + Debug + 'static> Data for T {}

implements! {
    Generator<'a>, PairReader<'a>, Source<'a>: [Send];
    Batch<'a>, BatchAnswers<'a>: [Shared];
    BatchAnswer<'a>, BatchWord<'a>, Work<'a>: [Shared + Copy];
    Solver<'a>, WordList: [Shared + Clone];
    Case, Run, WordList: [Shared + Debug];
    Cases, PairRow<'a>, PairRows: [Plain];
    AllLadders, Explanation, Ladders, Picture, PictureWord: [Data];
    ListOptions, ListReport, PuzzleRequest, Route, Rules, Worksheet: [Data + Default];
    Score: [Data + PartialEq];
    ChosenPair, Fault, Puzzle, Stats, Word, render::Error: [Data + Eq];
    Difficulty, FaultKind, ListFormat, Method, Move, Moves, Paper, Reason, Valid: [Data + Copy + Eq];
    Method, Moves, Paper, WordList, Work<'a>: [Default];
    Difficulty, Move, Puzzle, Stats, Word: [Serialize];
    Difficulty, ListFormat, Method, Moves, Word: [FromStr<Err = Error>];
    Paper: [FromStr<Err = render::Error>];
    Method, Moves, Word: [Display];
    Difficulty, Word: [Ord];
    Word: [Hash + Deref<Target = str>];
    WordList: [for<'w> FromIterator<&'w Word>];
    BigUint: [Data + Ord + Display + From<u64>];
    Error, render::Error: [Shared + std::error::Error];
    Error: [From<io::Error>];
    AllLadders: [Iterator<Item = Ladder>];
    Ladders: [IntoIterator<Item = Ladder, IntoIter = AllLadders>];
    Cases: [Iterator<Item = Result<Case, Error>>];
    Generator<'a>: [ExactSizeIterator<Item = Puzzle>];
}

fields! {
    Case { from: Word, to: Word, list: WordList, is_gene: bool }
    ChosenPair { ends: [Word; 2], date: Option<String> }
    Explanation { cause: String, near: Vec<Word> }
    Fault { kind: FaultKind, at: usize, word: String, message: String }
    ListOptions {
        lengths: RangeInclusive<usize>, format: Option<ListFormat>, column: Option<String>,
        skip_capitalized: bool,
    }
    PairRow<'a> { line: u64, text: &'a str, ends: Option<[&'a str; 2]>, date: Option<&'a str> }
    Picture { words: Vec<PictureWord>, count: BigUint }
    PictureWord { word: Word, layer: usize, common: bool, best: bool, next: Vec<usize> }
    Puzzle {
        ladder: Vec<Word>, count: BigUint, difficulty: Difficulty, date: Option<String>,
        par_over_common: bool,
    }
    PuzzleRequest {
        lengths: Option<Lengths>, steps: Option<RangeInclusive<usize>>, number: Option<usize>,
        seed: u64, from: Option<Word>, to: Option<Word>, ends: Option<Vec<Word>>, unique: bool,
        difficulty: Option<Difficulty>, exclude: Vec<[Word; 2]>, start_date: Option<String>,
    }
    Route { via: Option<Word>, steps: Option<usize> }
    Rules { moves: Moves, avoid: Vec<Word>, common: bool }
    Run { outcome: Result<Result<Ladder, Reason>, Error>, visited: u64 }
    Score { reward: f64, verdict: Result<Valid, Fault> }
    Stats {
        length: Option<usize>, words: usize, edges: u64, components: usize, largest: usize,
        isolated: usize, diameter: usize, longest: Ladder, pairs: Option<Vec<u64>>,
    }
    Valid { steps: usize, par: usize }
    Worksheet { title: Option<String>, paper: Paper, hints: bool, moves: Moves }
}

variants! {
    Difficulty: Easy, Medium, Hard;
    FaultKind: WrongStart, NotInList, Excluded, RepeatedWord, NotAMove, WrongEnd;
    ListFormat: Lines, Words, Table;
    Method: Auto, Scan, Matrix, Paths, Buckets, Bidirectional;
    Move: Change, Resize, Anagram;
    Paper: A4, Letter;
    Reason: DifferentLengths, TargetNotInList, TargetAvoided, NotConnected, NoWayVia, NoSuchLength;
}

/// A program may match these two with no wildcard, so they can gain no variant.
fn closed_enums(difficulty: Difficulty, paper: Paper) {
    let (Difficulty::Easy | Difficulty::Medium | Difficulty::Hard) = difficulty;
    let (Paper::A4 | Paper::Letter) = paper;
}

fn core_errors(error: Error, line: Option<u64>, text: fn() -> String) {
    let _ = [
        Error::Io(io::Error::other(text())),
        Error::Input { line, message: text() },
        Error::Request(text()),
        Error::Limit(text()),
        Error::Cancelled,
    ];
    if let Error::TooFewPuzzles { exist, message, .. } = error {
        let _: (usize, String) = (exist, message);
    }
}

fn render_errors(number: usize, text: fn() -> String) {
    let _ = [
        render::Error::PictureTooLarge { what: "words", found: number, limit: number },
        render::Error::NoLadder,
        render::Error::UnknownPaper(text()),
        render::Error::PuzzleCount { found: number, limit: number },
        render::Error::MissingLetter { letter: 'a', text: text() },
        render::Error::LadderTooLong { from: text(), to: text(), steps: number, limit: number },
        render::Error::WordTooWide { word: text(), letters: number, limit: number },
        render::Error::TitleTooLong { lines: number },
        render::Error::Pdf(text()),
    ];
}

const _: (Lengths, usize, &str, &[Method], Moves) =
    (ALL_LENGTHS, MAX_LETTERS, WORD_DATA_VERSION, Method::ALL, Moves::CHANGE);

items! {
    Batch::with_ladders: fn(&'a Solver<'a>) -> Batch<'a>;
    Batch::steps_only: fn(&'a Solver<'a>) -> Batch<'a>;
    Batch::push: fn(&mut Batch<'a>, &str, &str) -> Result<(), Error>;
    Batch::len: fn(&Batch<'a>) -> usize;
    Batch::is_empty: fn(&Batch<'a>) -> bool;
    Batch::is_full: fn(&Batch<'a>) -> bool;
    Batch::clear: fn(&mut Batch<'a>);
    Batch::solve: for<'s> fn(&'s mut Batch<'a>, Work) -> Result<BatchAnswers<'s>, Error>;
    BatchAnswer::ends: fn(BatchAnswer<'a>) -> [BatchWord<'a>; 2];
    BatchAnswer::steps: fn(BatchAnswer<'a>) -> Result<usize, Reason>;
    BatchAnswers::get: for<'s> fn(&'s BatchAnswers<'a>, usize) -> BatchAnswer<'s>;
    BatchWord::write: fn(BatchWord<'a>, &mut String);
    Cases::read: fn(Source) -> Result<Cases, Error>;
    ChosenPair::new: fn([Word; 2]) -> ChosenPair;
    ChosenPair::read_all: fn(Source) -> Result<(Vec<ChosenPair>, Vec<String>), Error>;
    Difficulty::name: fn(Difficulty) -> &'static str;
    FaultKind::name: fn(FaultKind) -> &'static str;
    Generator::notes: for<'s> fn(&'s Generator<'a>) -> &'s [String];
    Ladders::steps: fn(&Ladders) -> usize;
    Ladders::count: fn(&Ladders) -> BigUint;
    Ladders::best: fn(&Ladders) -> Ladder;
    Ladders::picture: fn(&Ladders) -> Picture;
    ListReport::notes: fn(&ListReport) -> &[String];
    ListReport::summary: fn(&ListReport) -> String;
    Method::name: fn(Method) -> &'static str;
    Method::run: fn(Method, &Solver, &Word, &Word) -> Run;
    Move::name: fn(Move) -> &'static str;
    Move::between: fn(&Word, &Word) -> Option<(Move, usize)>;
    Moves::allows: fn(Moves, Move) -> bool;
    Moves::reach: fn(Moves, Lengths) -> Lengths;
    Moves::rule: fn(Moves) -> String;
    PairReader::new: fn(Source<'a>) -> Result<PairReader<'a>, Error>;
    PairReader::read: fn(&mut PairReader<'a>) -> Result<Option<PairRows>, Error>;
    PairRow::fault: fn(&PairRow<'a>) -> Error;
    PairRows::notes: fn(&PairRows) -> &[String];
    PairRows::bytes: fn(&PairRows) -> usize;
    Puzzle::from: fn(&Puzzle) -> &Word;
    Puzzle::to: fn(&Puzzle) -> &Word;
    Puzzle::steps: fn(&Puzzle) -> usize;
    PuzzleRequest::english_lengths: fn(&PuzzleRequest, Moves) -> Lengths;
    Reason::name: fn(Reason) -> &'static str;
    Solver::new: fn(&'a WordList, &Rules) -> Solver<'a>;
    Solver::solve: fn(&Solver<'a>, &Word, &Word) -> Result<Ladder, Reason>;
    Solver::shortest: fn(&Solver<'a>, &Word, &Word) -> Result<Ladders, Reason>;
    Solver::par: fn(&Solver<'a>, &Word, &Word) -> Option<usize>;
    Solver::route:
        fn(&Solver<'a>, &Word, &Word, &Route, Work) -> Result<Result<Ladder, Reason>, Error>;
    Solver::common_alternative: fn(&Solver<'a>, &[Word]) -> Option<Ladder>;
    Solver::explain: fn(&Solver<'a>, &Word, &Word, &Route, Reason) -> Explanation;
    Solver::reach: fn(&Solver<'a>, &Word, Option<usize>) -> Vec<(Word, usize)>;
    Solver::check: fn(&Solver<'a>, &[Word], Option<&Word>, Option<&Word>) -> Result<Valid, Fault>;
    Solver::score: fn(&Solver<'a>, &Word, &Word, &str) -> Score;
    Solver::generate: fn(&Solver<'a>, &PuzzleRequest, Work) -> Result<Generator<'a>, Error>;
    Solver::puzzles_from: fn(&Solver<'a>, &[ChosenPair], &PuzzleRequest, Work)
        -> Result<(Vec<Puzzle>, Vec<String>), Error>;
    Source::file: fn(Source<'a>, &str, u64) -> Source<'a>;
    Source::encoding: fn(Source<'a>, Option<&str>) -> Result<Source<'a>, Error>;
    Word::as_str: fn(&Word) -> &str;
    Word::length: fn(&Word) -> usize;
    WordList::english: fn(Lengths) -> WordList;
    WordList::read: fn(Source, &ListOptions) -> Result<(WordList, ListReport), Error>;
    WordList::restricted: for<'s> fn(&'s WordList, &Rules) -> Cow<'s, WordList>;
    WordList::stats: fn(&WordList, Lengths, Moves, bool, Work) -> Result<Vec<Stats>, Error>;
    WordList::has_familiarity: fn(&WordList) -> bool;
    WordList::with_common_words: fn(WordList, &WordList) -> WordList;
    WordList::with_top: fn(WordList, usize) -> Result<WordList, Error>;
    WordList::merged: fn(WordList, &WordList) -> WordList;
    WordList::snapshot: fn(&WordList) -> String;
    WordList::restore: fn(&str) -> Result<WordList, Error>;
    WordList::len: fn(&WordList) -> usize;
    WordList::is_empty: fn(&WordList) -> bool;
    WordList::contains: fn(&WordList, &Word) -> bool;
    WordList::is_common: fn(&WordList, &Word) -> bool;
    Work::watched: fn(&'a dyn Watch) -> Work<'a>;
    Work::threads: fn(Work<'a>, Option<usize>) -> Work<'a>;
    split_ladder: fn(&str) -> Vec<&str>;
    render::dot: fn(&Picture) -> Result<String, render::Error>;
    render::svg: fn(&Picture) -> Result<String, render::Error>;
    render::puzzle_csv_header: fn(&Puzzle) -> String;
    render::puzzle_csv_row: fn(&Puzzle) -> String;
    render::worksheet: fn(&[Puzzle], &Worksheet) -> Result<Vec<u8>, render::Error>;
}

// The functions below are generic, or return a type with no name, so no pointer can stand for them.

fn ladder<'a>(answer: BatchAnswer<'a>) -> Option<impl Iterator<Item = BatchWord<'a>> + Shared> {
    answer.ladder()
}

fn letters(word: &Word) -> impl DoubleEndedIterator<Item = &str> + Shared {
    word.letters()
}

fn lengths(list: &WordList) -> impl Iterator<Item = usize> + Shared {
    list.lengths()
}

fn words(list: &WordList, lengths: Lengths) -> impl Iterator<Item = (Word, bool)> + Shared {
    list.words(lengths)
}

fn edges<'a>(
    list: &'a WordList,
    work: Work,
) -> Result<impl Iterator<Item = (Word, Word)> + Shared + use<'a>, Error> {
    list.edges(ALL_LENGTHS, Moves::CHANGE, work)
}

fn source<'a>(reader: impl Read + Send + 'a) -> Source<'a> {
    Source::new(reader)
}

fn visit<E>(rows: &PairRows, visit: impl FnMut(PairRow) -> Result<(), E>) -> Result<(), E> {
    rows.try_for_each::<E>(visit)
}

fn run(args: impl IntoIterator<Item = OsString>) -> u8 {
    wordladder::run(args)
}

/// These may stand for a shorter lifetime than they have.
fn shorten<'a: 'b, 'b>(
    all: (Solver<'a>, Batch<'a>, BatchAnswers<'a>, Generator<'a>, PairRow<'a>, Work<'a>),
) -> (Solver<'b>, Batch<'b>, BatchAnswers<'b>, Generator<'b>, PairRow<'b>, Work<'b>) {
    all
}

struct Watcher;

impl Watch for Watcher {
    fn proceed(&self, done: u64, total: u64) -> bool {
        done <= total
    }
}

fn share(watch: &dyn Watch) -> impl Sync {
    watch
}
