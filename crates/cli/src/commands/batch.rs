use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use wordladder_core::{
    ALL_LENGTHS, Error, Solver, Source, Work,
    front_end::{Batch, BatchAnswer, PairReader, PairRows, Watch},
    wording::counted,
};

use crate::{
    Exit,
    args::{self, BomArgs, ListArgs, ThreadArgs},
    destination::is_same_file,
    loader::Loader,
    messages::{file_notes, name, note},
    output::Out,
    progress::Progress,
};

/// Text that arrives in pieces this large comes from a file or a program, and more is on its way.
const BULK_BYTES: usize = 2048;

/// How long to wait for that, since a larger block is answered faster for each pair.
const BULK_WAIT: Duration = Duration::from_millis(100);

const MAX_BAD_ROWS_HELD: usize = 1 << 16;

#[derive(clap::Args)]
#[command(mut_args = args::brief("steps-only format dictionary language words common clean moves"))]
#[command(after_help = "\
Examples:
  printf 'cold warm\\nhead tail\\n' | wordladder batch
  wordladder batch pairs.csv --steps-only --format csv > par.csv")]
pub struct Args {
    /// Two words a row
    #[arg(default_value = "-")]
    file: PathBuf,

    /// Leave out the ladders, which is far faster for many pairs
    #[arg(long)]
    steps_only: bool,

    #[arg(long, default_value = "text")]
    format: Format,

    #[command(flatten)]
    bom: BomArgs,

    #[command(flatten)]
    threads: ThreadArgs,

    #[command(flatten)]
    list: ListArgs,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Text,
    Json,
    Csv,
}

pub fn run(args: &Args, out: &mut Out) -> Result<Exit> {
    args.bom.check(args.format == Format::Csv)?;
    ensure!(
        !is_same_file(&args.file, Path::new("/dev/stdout")),
        "{} is also the output, so its answers would be read as pairs: write to another file",
        name(&args.file)
    );
    let loader = Loader::new(&args.list).threads(&args.threads);
    let source = loader.files.open(&args.file)?;
    let (list, rules) = loader.load(ALL_LENGTHS)?;
    let solver = Solver::new(&list, &rules);
    let batch =
        if args.steps_only { Batch::steps_only(&solver) } else { Batch::with_ladders(&solver) };
    let mut block = Block { args, batch, bad_rows: Vec::new(), answered: 0, coarse: 0 };
    let progress = Progress::beside(out, "solving");
    let size = if args.file == Path::new("-") {
        0
    } else {
        args.file.metadata().map_or(0, |file| file.len())
    };
    if args.format == Format::Csv {
        writeln!(out, "{}from,to,steps,ladder,reason", args.bom.mark())?;
    }

    let (arrivals, mut wait, mut bytes, mut exit) = (read_ahead(source), None, 0, Exit::Yes);
    loop {
        let arrival = match wait {
            Some(wait) => arrivals.recv_timeout(wait),
            None => arrivals.recv().map_err(Into::into),
        };
        let Ok(Ok(rows)) = arrival else {
            block.answer(out, &progress)?;
            match arrival {
                Err(RecvTimeoutError::Disconnected) => break,
                Ok(Err(error)) => return Err(error).with_context(|| name(&args.file)),
                _ => wait = None,
            }
            continue;
        };
        if !block.take(&rows, &progress) {
            exit = Exit::Trouble;
        }
        bytes += rows.bytes() as u64;
        if block.batch.is_full() || block.bad_rows.len() >= MAX_BAD_ROWS_HELD {
            block.answer(out, &progress)?;
            progress.proceed(bytes, size);
        }
        wait = Some(if rows.bytes() >= BULK_BYTES { BULK_WAIT } else { Duration::ZERO });
    }
    drop(progress);
    // Text masks the word, but programs read CSV, which has no column to mark the row.
    if block.coarse > 0 && args.format != Format::Json {
        let ladders = counted(block.coarse, "ladder");
        note(format_args!("a coarse word is needed in {ladders}: use --clean to go round them"));
    }
    Ok(exit)
}

/// Reads on another thread, so that this one can tell when nothing more is ready.
fn read_ahead(source: Source<'static>) -> Receiver<Result<PairRows, Error>> {
    let (sender, arrivals) = mpsc::sync_channel(4);
    thread::spawn(move || {
        let outcome = PairReader::new(source).and_then(|mut reader| {
            while reader.read()?.is_some_and(|rows| sender.send(Ok(rows)).is_ok()) {}
            Ok(())
        });
        outcome.map_err(|error| sender.send(Err(error)))
    });
    arrivals
}

/// The rows that have been read and not yet answered.
struct Block<'a> {
    args: &'a Args,
    batch: Batch<'a>,
    /// For each bad row, how many pairs come before it.
    bad_rows: Vec<usize>,
    answered: usize,
    /// How many answers had a coarse word between their ends.
    coarse: usize,
}

impl Block<'_> {
    /// Returns whether every row was a pair.
    fn take(&mut self, rows: &PairRows, progress: &Progress) -> bool {
        let (file, bad_before) = (&self.args.file, self.bad_rows.len());
        if !rows.notes().is_empty() {
            progress.suspend(|| file_notes(file, rows.notes()));
        }
        let Ok(()) = rows.try_for_each(|row| {
            if row.ends.is_none_or(|[from, to]| self.batch.push(from, to).is_err()) {
                self.bad_rows.push(self.batch.len());
                progress.suspend(|| note(format_args!("{}: {}", name(file), row.fault())));
            }
            Ok::<_, std::convert::Infallible>(())
        });
        self.bad_rows.len() == bad_before
    }

    fn answer(&mut self, out: &mut Out, progress: &Progress) -> Result<()> {
        let pairs = self.batch.len();
        let answers = self.batch.solve(Work::default().threads(self.args.threads.count))?;
        let (mut bad_rows, mut text) = (self.bad_rows.drain(..).peekable(), Vec::new());
        for index in 0..=pairs {
            while bad_rows.next_if_eq(&index).is_some() {
                write_row(self.args, None, &mut text);
            }
            if index < pairs {
                self.coarse +=
                    usize::from(write_row(self.args, Some(answers.get(index)), &mut text));
            }
            if text.len() >= 64 << 10 || index == pairs {
                out.write_all(&text)?;
                text.clear();
            }
        }
        self.batch.clear();
        self.answered += pairs;
        progress.say(|| counted(self.answered, "pair"));
        Ok(io::Write::flush(out)?)
    }
}

/// `None` is a bad row, whose text is never echoed. Words have no ASCII but letters and digits, so
/// nothing here needs escaping, and no cell can be a formula. Returns whether the ladder has a
/// coarse word between its ends.
#[inline]
fn write_row(args: &Args, answer: Option<BatchAnswer>, text: &mut Vec<u8>) -> bool {
    // With the format a constant, each separator is one store, and not a call to copy it.
    match args.format {
        Format::Text => write_as(Format::Text, args.steps_only, answer, text),
        Format::Json => write_as(Format::Json, args.steps_only, answer, text),
        Format::Csv => write_as(Format::Csv, args.steps_only, answer, text),
    }
}

#[inline(always)]
fn write_as(
    format: Format,
    steps_only: bool,
    answer: Option<BatchAnswer>,
    text: &mut Vec<u8>,
) -> bool {
    let put = |text: &mut Vec<u8>, part: &str| text.extend_from_slice(part.as_bytes());
    // Before, between and after the ends, and in their place.
    let [open, middle, close, no_ends] = match format {
        Format::Text => ["", "\t", "\t", "-\t-\t"],
        Format::Csv => ["", ",", ",", ",,"],
        Format::Json => {
            [r#"{"from":""#, r#"","to":""#, r#"","steps":"#, r#"{"from":null,"to":null,"steps":"#]
        }
    };
    match answer.map(BatchAnswer::ends) {
        Some([from, to]) => {
            put(text, open);
            from.write(text);
            put(text, middle);
            to.write(text);
            put(text, close);
        }
        None => put(text, no_ends),
    }
    let mut passes_coarse = false;
    match answer.map_or(Err("bad-row"), |answer| answer.steps().map_err(|reason| reason.name())) {
        Ok(steps) => {
            match u8::try_from(steps) {
                Ok(digit @ ..10) => text.push(b'0' + digit),
                _ => put(text, itoa::Buffer::new().format(steps)),
            }
            // Before, between and after the rungs, and in their place.
            let [open, middle, close, no_ladder] = match format {
                Format::Text => ["\t", " ", "", ""],
                Format::Csv => [",", " ", ",", ",,"],
                Format::Json => [r#","ladder":[""#, r#"",""#, r#""]"#, ""],
            };
            match answer.and_then(BatchAnswer::ladder) {
                Some(ladder) => {
                    put(text, open);
                    for (step, word) in ladder.enumerate() {
                        let is_coarse = word.is_coarse() && step > 0 && step != steps;
                        match is_coarse && format == Format::Text {
                            true => put(text, &word.to_word().masked()),
                            false => word.write(text),
                        }
                        put(text, middle);
                        passes_coarse |= is_coarse;
                    }
                    text.truncate(text.len() - middle.len());
                    put(text, close);
                }
                None => put(text, no_ladder),
            }
        }
        Err(reason) => {
            let [open, close] = match format {
                Format::Text => ["-\t", ""],
                Format::Csv => [",,", ""],
                Format::Json if steps_only => [r#"null,"reason":""#, "\""],
                Format::Json => [r#"null,"ladder":null,"reason":""#, "\""],
            };
            [open, reason, close].into_iter().for_each(|part| put(text, part));
        }
    }
    if format == Format::Json {
        let has_coarse_end = answer.is_some_and(|it| it.ends().iter().any(|end| end.is_coarse()));
        put(text, if passes_coarse || has_coarse_end { r#","coarse":true}"# } else { "}" });
    }
    text.push(b'\n');
    passes_coarse
}
