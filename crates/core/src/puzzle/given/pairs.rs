//! Puzzles from pairs that the user chose, or from rows that were stored and edited.

use hashbrown::HashSet;

use super::stale::StaleClues;
use crate::{
    Clues, Difficulty, Error, Grades, Judge, Moves, Note, Puzzle, PuzzleKind, PuzzleMaker,
    PuzzleRequest, Puzzles, Remedy, Setting, Word, Work,
    puzzle::{
        clues::{ClueBook, unclued_note},
        dates::{parse_date, read_saved},
    },
    search::Start,
    wording::{counted, listed},
};

/// One way in which a puzzle falls short.
struct Flaw {
    text: String,
    /// The setting that asked for better. Where there is none, the flaw is only noted.
    asked_by: Option<Setting>,
}

impl Flaw {
    fn of(applies: bool, text: &str, setting: Setting, is_asked: bool) -> Option<Self> {
        applies.then(|| Self { text: text.into(), asked_by: is_asked.then_some(setting) })
    }

    fn noted(applies: bool, text: &str) -> Option<Self> {
        applies.then(|| Self { text: text.into(), asked_by: None })
    }
}

fn sentence<'f>(flaws: impl IntoIterator<Item = &'f Flaw>) -> String {
    flaws.into_iter().map(|flaw| flaw.text.as_str()).collect::<Vec<_>>().join("; ")
}

impl PuzzleMaker<'_> {
    /// A puzzle for each row. A row keeps its caption, its clues and its own columns, and also its
    /// ladder while that is an everyday ladder of par. A chain stays as it is written, and so does
    /// a longer ladder whose row states no ends.
    ///
    /// A pair with no ladder is an error, and so is one that cannot meet the rules or the
    /// `request`. One that only falls short of what [`Self::draw`] guarantees gets a note.
    pub fn complete(
        &self,
        rows: &[Puzzle],
        request: &PuzzleRequest,
        work: Work,
    ) -> Result<Puzzles<'static>, Error> {
        self.solver.check_lengths()?;
        if let Some(setting) = request.drawing_setting() {
            let note = Note::new("the pairs are given, so nothing is drawn");
            return Err(note.remedy(Remedy::dropping(setting)).into());
        }
        if rows.is_empty() {
            return Err(Error::refused(
                "there are no pairs: write one on each line, as in “cold warm”",
            ));
        }
        let (list, run) = (self.solver.list, &request.run);
        // In a file with clues, a rung that the best ladder brings in needs one too.
        let written = rows.iter().any(|row| !row.clues.is_empty()).then(Clues::default);
        let book = ClueBook::new(list, run.style(), run.clue_file.as_ref().or(written.as_ref()))?;
        if run.linked {
            list.lexicon().cloned().unwrap_or_default().require(
                "links",
                "linked ends",
                Setting::Linked,
            )?;
        }
        let unordered = |row: &Puzzle| {
            let [a, b] = [row.from(), row.to()].map(|end| list.spelling(end).into_owned());
            if a < b { [a, b] } else { [b, a] }
        };
        let excluded: HashSet<_> = request.exclude.iter().map(unordered).collect();
        let (mut seen, mut puzzles, mut notes) = (HashSet::new(), Vec::new(), self.list_notes());
        let stale = StaleClues::new(list);
        let (mut impossible, mut in_the_way) = (Vec::new(), Vec::new());
        for (at, (row, date)) in rows.iter().zip(dates(rows, request)?).enumerate() {
            work.report(at, rows.len())?;
            self.check_list(row)?;
            let mut puzzle = match self.of_row(row) {
                Ok(puzzle) => {
                    Puzzle { date, lesson: row.lesson.clone(), extra: row.extra.clone(), ..puzzle }
                }
                Err(why) => {
                    impossible.push(format!("{}: {why}", name(row)));
                    in_the_way.push(None);
                    continue;
                }
            };
            puzzle.caption =
                row.caption.clone().or_else(|| run.linked.then(|| self.caption(&puzzle))?);
            let misclued: Vec<&Word> = stale.of(row).map(|(word, _)| word).collect();
            puzzle.clues = book
                .as_ref()
                .map(|book| self.clues(row, &misclued, &puzzle.ladder, book))
                .unwrap_or_default();

            let mut flaws = self.flaws(row, &puzzle, request, grade(request, at, &puzzle)?);
            flaws.extend(Flaw::of(
                run.linked && puzzle.caption.is_none(),
                "it has no caption",
                Setting::Linked,
                true,
            ));
            flaws.extend(Flaw::of(
                excluded.contains(&unordered(row)),
                "it is among the excluded",
                Setting::Exclude,
                true,
            ));
            flaws.extend(Flaw::noted(!seen.insert(unordered(row)), "it came before"));
            let renewed = listed(misclued.into_iter().filter(|word| puzzle.ladder.contains(word)));
            flaws.extend(renewed.and_then(|words| {
                Flaw::noted(true, &format!("{words} had another word's clue, and got its own"))
            }));
            let faults: Vec<&Flaw> = flaws.iter().filter(|flaw| flaw.asked_by.is_some()).collect();
            if !faults.is_empty() {
                in_the_way.extend(faults.iter().map(|flaw| flaw.asked_by));
                impossible.push(format!("{}: {}", name(row), sentence(faults)));
            } else if !flaws.is_empty() {
                let note = Note::new(format!("{}: {}", name(row), sentence(&flaws)));
                notes.push(note.remedies(self.everyday_way(&puzzle)));
            }
            puzzles.push(puzzle);
        }
        if !impossible.is_empty() {
            return Err(refusal(rows.len(), &impossible, &in_the_way));
        }
        let clued = puzzles.iter().flat_map(|puzzle| puzzle.ladder.iter().zip(&puzzle.clues));
        let unclued = clued.filter(|&(word, clue)| clue.is_none() && !list.is_coarse(word));
        notes.extend(unclued_note(unclued.map(|(word, _)| word)));
        Ok(Puzzles::new(puzzles, notes))
    }

    /// Why a pair falls short of what [`Self::draw`] guarantees, where its answer shows that.
    pub(in crate::puzzle) fn why_no_puzzle(
        &self,
        ends: &[Word; 2],
        request: &PuzzleRequest,
    ) -> Option<String> {
        let ([from, to], row) = (ends, Puzzle::pair(ends.clone()));
        let cause = match self.of_row(&row) {
            Ok(puzzle) => {
                sentence(&self.flaws(&row, &puzzle, request, grade(request, 0, &puzzle).ok()?))
            }
            Err(why) => why,
        };
        let cause = Some(cause.trim_end_matches('.')).filter(|cause| !cause.is_empty())?;
        Some(format!("0 puzzles exist for {from} → {to}: {cause}"))
    }

    /// The row's puzzle, or why it has none.
    fn of_row(&self, row: &Puzzle) -> Result<Puzzle, String> {
        let (list, from, to) = (self.solver.list, row.from(), row.to());
        if row.kind == PuzzleKind::Chain || (row.is_typed && row.steps() > 1) {
            let alone = [Puzzle { line: None, clues: Vec::new(), ..row.clone() }];
            let judge = Judge::new(&self.solver);
            let judged = match row.is_typed && self.solver.moves == Moves::CHANGE {
                true => judge.as_typed(&alone),
                false => judge.as_written(&alone),
            };
            let judged = judged.map_err(|error| error.to_string())?.next();
            if let Some(chain) = judged.filter(|its| its.kind == PuzzleKind::Chain) {
                return Ok(chain);
            }
        }
        if let Err(reason) = self.for_par.solve(from, to) {
            return Err(self.for_par.why_not(from, to, reason));
        }
        let ends = list.find(from).zip(list.find(to));
        let ends @ [a, b] =
            ends.ok_or_else(|| format!("“{from}” is not in the word list."))?.into();
        let best = self.puzzle(ends).filter(|_| a != b).ok_or("Its ends are the same word.")?;
        let written: Vec<Word> =
            row.ladder.iter().map(|word| list.spelling(word).into_owned()).collect();
        let is_everyday = |word: &Word| {
            list.find(word).is_some_and(|id| {
                list.familiarity(id).is_everyday() && !self.solver.avoided.contains(&id)
            })
        };
        let stands = written.len() == best.ladder.len()
            && written[1..best.steps()].iter().all(is_everyday)
            && Judge::new(&self.for_par)
                .check(&written, Some(best.from()), Some(best.to()))
                .is_ok();
        let coarse = written.iter().any(|word| list.is_coarse(word));
        Ok(if stands { Puzzle { ladder: written, coarse, ..best } } else { best })
    }

    fn flaws(
        &self,
        row: &Puzzle,
        puzzle: &Puzzle,
        request: &PuzzleRequest,
        grade: Option<Difficulty>,
    ) -> Vec<Flaw> {
        let (list, has_par) = (self.solver.list, puzzle.kind == PuzzleKind::Shortest);
        // A stored row met its age when it was made, and must open whatever the data says now.
        let is_new_age =
            list.traits.age.is_some() && (row.rules.age.is_none() || row.ladder.is_empty());
        let rungs = &puzzle.ladder[1..puzzle.steps()];
        let needs = |words: &[Word], test: &dyn Fn(&Word) -> bool, what, setting, is_asked| {
            let found: Vec<String> =
                words.iter().filter(|word| test(word)).map(|word| list.shown(word)).collect();
            Flaw::of(
                !found.is_empty(),
                &format!("its answer needs {what} ({})", found.join(", ")),
                setting,
                is_asked,
            )
        };
        let (is_rare, is_coarse) =
            (|word: &Word| !list.is_common(word), |word: &Word| list.is_coarse(word));
        let (ends, ladders) = (puzzle.ends(), counted(&puzzle.count, "shortest ladder"));
        let has_other_par =
            request.steps.as_ref().is_some_and(|its| !its.contains(&puzzle.steps()));
        let forms = list.lexicon().cloned().unwrap_or_default().forms();
        let is_replaced = !row.ladder.is_empty()
            && !row
                .ladder
                .iter()
                .map(|word| list.spelling(word).into_owned())
                .eq(puzzle.ladder.iter().cloned());
        let flaws = [
            needs(rungs, &is_rare, "uncommon words", Setting::Age, is_new_age),
            needs(&ends, &is_rare, "uncommon ends", Setting::Age, false),
            needs(rungs, &is_coarse, "coarse words", Setting::Clean, self.is_clean),
            needs(&ends, &|word| self.is_too_coarse(word), "coarse ends", Setting::Age, is_new_age),
            needs(
                &puzzle.ladder,
                &|word| list.is_unfit(word),
                "words that may be unfit to print",
                Setting::Age,
                false,
            ),
            needs(
                &puzzle.ladder,
                &|word| self.solver.avoids(word),
                "avoided words",
                Setting::Avoid,
                true,
            ),
            Flaw::of(
                has_par && request.unique && puzzle.count != 1u8.into(),
                &format!("it has {ladders}"),
                Setting::Unique,
                true,
            ),
            Flaw::of(
                has_par
                    && list.traits.age.is_some()
                    && self.may_pass_coarse_word(puzzle) == Some(true),
                "a shortest ladder passes a coarse word, which a pupil could find",
                Setting::Age,
                is_new_age,
            ),
            Flaw::of(
                has_other_par,
                &format!("its par is {}", puzzle.steps()),
                Setting::Steps,
                true,
            ),
            Flaw::of(
                has_par && grade.is_some_and(|grade| grade != puzzle.difficulty),
                &format!("it is {}", puzzle.difficulty.name()),
                Setting::Difficulty,
                true,
            ),
            Flaw::noted(
                has_par && forms.of_one_word(&ends[0], &ends[1]),
                "its ends look like two forms of one word",
            ),
            Flaw::noted(
                is_replaced,
                "the best ladder replaces the written one, which print would keep",
            ),
        ];
        let changed = row.change_to(puzzle).map(|text| Flaw { text, asked_by: None });
        flaws.into_iter().flatten().chain(changed).collect()
    }

    /// The way to an answer of common words, where the puzzle's has others.
    fn everyday_way(&self, puzzle: &Puzzle) -> Option<Remedy> {
        let ladder =
            self.for_par.common_alternative(&puzzle.ladder).filter(|_| puzzle.is_graded())?;
        let steps = counted(ladder.len() - 1, "step");
        Some(Remedy::using(Setting::Common).detail(format!("for an everyday answer of {steps}")))
    }

    /// Whether any shortest ladder has a coarse word between the puzzle's ends.
    fn may_pass_coarse_word(&self, puzzle: &Puzzle) -> Option<bool> {
        let list = self.solver.list;
        let (from, to) = (list.find(puzzle.from())?, list.find(puzzle.to())?);
        self.for_par.search(Start::Listed(from), to, |layers| self.passes_coarse_word(layers))
    }

    /// A word keeps the clue that its row gave it, unless it is `misclued`.
    fn clues(
        &self,
        row: &Puzzle,
        misclued: &[&Word],
        ladder: &[Word],
        book: &ClueBook,
    ) -> Vec<Option<String>> {
        let spelt = |word| self.solver.list.spelling(word);
        let written = |word: &Word| {
            row.ladder.iter().zip(&row.clues).find(|(its, _)| *spelt(its) == *word)?.1.clone()
        };
        let clues = ladder.iter().zip(book.for_ladder(ladder));
        clues
            .map(|(word, clue)| written(word).filter(|_| !misclued.contains(&word)).or(clue))
            .collect()
    }
}

fn name(row: &Puzzle) -> String {
    let line = row.line.map(|line| format!("line {line}: ")).unwrap_or_default();
    format!("{line}{} → {}", row.from(), row.to())
}

/// It offers to drop a setting only where that is all that is `in_the_way`.
fn refusal(rows: usize, impossible: &[String], in_the_way: &[Option<Setting>]) -> Error {
    let (made, pairs) = (rows - impossible.len(), counted(rows, "pair"));
    let only = in_the_way[0].filter(|&first| in_the_way.iter().all(|&its| its == Some(first)));
    let list = impossible.join("\n");
    let cause = format!("only {made} of {pairs} can be puzzles. Change or remove these:\n{list}");
    Note::new(cause).remedies(only.map(Remedy::dropping)).into()
}

/// The grade that the request wants of the puzzle at this place.
fn grade(request: &PuzzleRequest, at: usize, puzzle: &Puzzle) -> Result<Option<Difficulty>, Error> {
    Ok(match &request.difficulty {
        Grades::InTurn(grades) => grades.get(at % grades.len().max(1)).copied(),
        weekly => puzzle
            .date
            .as_deref()
            .map(parse_date)
            .transpose()?
            .map(|day| weekly.in_turn(Some(day))[0]),
    })
}

/// The request's dates, or else the rows' own.
fn dates(rows: &[Puzzle], request: &PuzzleRequest) -> Result<Vec<Option<String>>, Error> {
    let own: Vec<&str> = rows.iter().filter_map(|row| row.date.as_deref()).collect();
    if request.start_date.is_some() || own.is_empty() {
        return Ok(request.dates(rows.len())?.collect());
    }
    let dates = match rows.iter().find(|row| row.date.is_none()) {
        Some(row) => Err(format!("{} has no date, and others have; give it one", name(row))),
        None => read_saved(&own),
    };
    let anew = Remedy::using(Setting::StartDate).detail("to date them anew");
    Ok(dates.map_err(|cause| Note::new(cause).remedy(anew))?.into_iter().map(Some).collect())
}
