//! Making puzzles and chains.

use pyo3::{
    prelude::*,
    types::{PyDict, PyList, PyMapping},
};
use wordladder_core::{
    ChainRequest, Clues, Error, Lessons, Pin, PuzzleMaker, PuzzleRequest, Puzzles, Rules,
    RunSettings, Solver, Work,
};

use crate::{
    arguments, by_name::Arguments, errors::warn, files, lists::List, pairs, results,
    word_list::WordList,
};

#[pymethods]
impl WordList {
    /// Puzzles whose `steps` is true par, and whose answers have only common words.
    ///
    /// `length` and `steps` take a number, or the least and the greatest as a pair. The same `seed`
    /// gives the same puzzles, and a greater `number` only adds to their end. Where fewer exist
    /// than `number`, a ValueError says how many.
    ///
    /// `start` and `end` fix an end. `ends` has words that each give one, or both with `both_ends`.
    /// `linked` ends belong together, a `theme` gives both from one topic, and `plain_ends` are not
    /// inflected. `clues` gives each word a clue, and `clue_file` is a file or a mapping of your
    /// own. `age` keeps to the words of a child of 7, 9 or 12.
    ///
    /// `unique` asks for exactly one shortest ladder. `difficulty` is "easy", "medium" or "hard",
    /// or a list of them that repeats. `split` is "train" or "test". `start_date` gives each puzzle
    /// a day, and then `difficulty` may be "weekly", and `pin` gives days a pair or a theme.
    /// `clue_style` is "plain" or "witty". With `common`, par is over common words only.
    ///
    /// `exclude` has pairs or puzzles to leave out, and `pairs` has those to use in place of
    /// drawing. Each is an iterable or the path of a file.
    #[pyo3(signature = (**settings))]
    fn generate<'py>(
        &self,
        py: Python<'py>,
        settings: Option<&Bound<'py, PyDict>>,
    ) -> PyResult<Bound<'py, PyList>> {
        let given = Arguments::new(py, settings)?;
        let rows = given.take("pairs", pairs::rows)?;
        let (exclude, pin) = (given.take("exclude", pairs::rows)?, given.take("pin", pins)?);
        let (list, mut request) =
            self.request(&given, |request: &mut PuzzleRequest| &mut request.run)?;
        (request.exclude, request.pin) = (exclude.unwrap_or_default(), pin.unwrap_or_default());
        let setting = list.honouring(py, rows.as_deref().unwrap_or_default(), given.rest())?;
        make(py, setting, move |solver, work| match rows {
            Some(rows) => PuzzleMaker::new(solver).complete(&rows, &request, work),
            None => PuzzleMaker::new(solver).draw(&request, work),
        })
    }

    /// Ladders to teach with, as a list of Chain. They have exactly `steps` steps, and no par.
    ///
    /// `pattern` has shapes such as "cvc", which every word has in spelling and in sound, and
    /// `letters` has the only letters to use. The words of `through` become rungs: with no
    /// `number`, it makes chains until every usable one is in one.
    ///
    /// `taught` has the only spellings to use, such as "s,a,t,sh,a_e,oo=book", and at least half of
    /// the words have the spelling in `focus`. `lessons` is "letters-and-sounds", a file, or a
    /// mapping from each lesson's name to the spellings that it adds. Each lesson gets `number`
    /// chains, and `lesson` picks some, counting from 1. With these the moves are "sound", unless
    /// you give others. The rest is as for `generate`.
    #[pyo3(signature = (**settings))]
    fn chain<'py>(
        &self,
        py: Python<'py>,
        settings: Option<&Bound<'py, PyDict>>,
    ) -> PyResult<Bound<'py, PyList>> {
        let given = Arguments::new(py, settings)?;
        let lessons = given.take("lessons", lessons)?;
        let (list, mut request) =
            self.request(&given, |request: &mut ChainRequest| &mut request.run)?;
        request.lessons = lessons;
        let moves = crate::rules::with_moves(given.rest())?.1.unwrap_or(request.default_moves());
        let (list, rules) = list.honouring(py, &[], given.rest())?;
        make(py, (list, rules.moves(moves)), move |solver, work| {
            PuzzleMaker::new(solver).chains(&request, work)
        })
    }

    /// How many puzzles `generate` can give, up to `number`. It draws none.
    #[pyo3(signature = (**settings))]
    fn _count_puzzles(&self, py: Python, settings: Option<&Bound<PyDict>>) -> PyResult<usize> {
        let given = Arguments::new(py, settings)?;
        let mut request: PuzzleRequest = given.take_request()?;
        request.run.or_fewer = true;
        self.0.shared.run(py, crate::rules::parse(given.rest())?, move |solver, stop| {
            match PuzzleMaker::new(solver).draw(&request, stop.work()) {
                Err(Error::TooFewPuzzles { exist, .. }) => Ok(exist),
                run => Ok(run?.len()),
            }
        })
    }
}

impl WordList {
    /// The list for the given age, and their request, whose shared settings are its `run`.
    fn request<T: Default + serde::Serialize + serde::de::DeserializeOwned>(
        &self,
        given: &Arguments,
        run: impl Fn(&mut T) -> &mut RunSettings,
    ) -> PyResult<(List, T)> {
        let py = given.py();
        let age = arguments::age(given.take("age", |age| age.extract())?)?;
        let seed = arguments::seed(py, given.take("seed", |seed| Ok(seed.clone()))?.as_ref())?;
        let clues = given.take("clue_file", own_clues)?;
        let mut request = given.take_request()?;
        let run = run(&mut request);
        (run.seed, run.clue_file) = (seed, clues);
        Ok((self.0.for_age(py, age)?, request))
    }
}

/// The caller's own clues, from a file or from a mapping of word to clues.
fn own_clues(given: &Bound<PyAny>) -> PyResult<Clues> {
    if given.cast::<PyMapping>().is_ok() {
        return crate::by_name::convert("clue_file", given);
    }
    let (clues, notes) = files::read(given, None, Clues::read)?;
    warn(given.py(), notes).map(|()| clues)
}

/// Pins from a file, or from mappings.
fn pins(given: &Bound<PyAny>) -> PyResult<Vec<Pin>> {
    if !files::is_path(given)? {
        return crate::by_name::convert("pin", given);
    }
    let (pins, notes) = files::read(given, None, Pin::read_all)?;
    warn(given.py(), notes).map(|()| pins)
}

/// Lessons from a built-in table's name, a file, a mapping, or pairs of name and spellings.
fn lessons(given: &Bound<PyAny>) -> PyResult<Lessons> {
    let is_builtin = given.extract::<&str>().is_ok_and(Lessons::is_builtin);
    match given.cast::<PyMapping>() {
        // As pairs, the lessons keep their order.
        Ok(mapping) => crate::by_name::convert("lessons", mapping.items()?.as_any()),
        Err(_) if is_builtin || !files::is_path(given)? => {
            crate::by_name::convert("lessons", given)
        }
        Err(_) => files::read(given, None, Lessons::read),
    }
}

/// Gives the advice of a run as warnings, and returns its puzzles.
fn make<'py>(
    py: Python<'py>,
    (list, rules): (List, Rules),
    job: impl for<'a> FnOnce(&Solver<'a>, Work) -> Result<Puzzles<'a>, Error> + Send + 'static,
) -> PyResult<Bound<'py, PyList>> {
    let (puzzles, notes) = list.shared.run(py, rules, |solver, stop| {
        let puzzles = job(solver, stop.work())?;
        let notes = puzzles.advice().to_vec();
        Ok((stop.collect(puzzles)?, notes))
    })?;
    warn(py, notes)?;
    results::list_of(py, puzzles, |puzzle| results::puzzle(py, &puzzle))
}
