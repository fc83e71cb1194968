//! The spellings that a class has been taught, and the words that it can sound out with them.

use hashbrown::HashMap;

use crate::{
    Age, Error, Lexicon, Note, Setting, Sounds, Word,
    lexicon::{Table, is_vowel},
    wording::quote,
};

/// A spelling, with the sound that it makes.
type Pair = (&'static str, &'static str);

/// One item of a teacher's list.
#[derive(Clone, Debug)]
enum Item {
    /// One spelling, or several that are taught together as `st` and `all` are. The word is the
    /// example that named their sounds.
    Run(Vec<Pair>, Option<Word>),
    /// Such as `ccvc`.
    Shape(String),
}

#[derive(Clone, Debug, Default)]
pub(super) struct Spellings(Vec<Item>);

impl Spellings {
    /// Reads items such as `sh`, `a_e`, `oo=book` and `cvcc`, with commas or spaces between them.
    pub fn parse(text: &str, lexicon: &Lexicon, setting: Setting) -> Result<Self, Error> {
        let sounds = lexicon.sound_table(setting)?;
        let first = lexicon.require("first-sounds", "sounds", setting)?;
        let ages = lexicon.require("ages", "words by age", setting)?;
        let text = text.to_lowercase().split('=').map(str::trim).collect::<Vec<_>>().join("=");
        let item = |text: &str| {
            let (spelling, example) = text.split_once('=').unzip();
            // Teachers write `-ck` for a spelling that ends words, and `a-e` as often as `a_e`.
            let spelling = spelling.unwrap_or(text).trim_matches(['-', '_', '/']).replace('-', "_");
            let spelling = if spelling == "q" { "qu" } else { &spelling };
            if let Some(example) = example {
                return of_example(spelling, example, sounds);
            }
            let usual = first.rows().find(|row| row.0 == spelling).map(|pair| vec![pair]);
            match usual {
                None if is_shape(spelling) => Ok(Item::Shape(spelling.into())),
                _ => usual.or_else(|| commonest_run(spelling, ages, sounds)).map(|run| Item::Run(run, None)).ok_or_else(|| {
                    Error::refused(format!(
                        "{} is no spelling that children's words have: write each by itself, as in \
                         s,a,t,sh,a_e,oo=book",
                        quote(text)
                    ))
                }),
            }
        };
        items(&text).map(item).collect::<Result<_, _>>().map(Self)
    }

    pub fn add(&mut self, more: &Self) {
        self.0.extend_from_slice(&more.0);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn runs(&self) -> impl Iterator<Item = (&[Pair], Option<&Word>)> {
        self.0.iter().filter_map(|item| match item {
            Item::Run(pairs, example) => Some((&pairs[..], example.as_ref())),
            Item::Shape(_) => None,
        })
    }

    fn shapes(&self) -> impl Iterator<Item = &str> {
        self.0.iter().filter_map(|item| match item {
            Item::Shape(shape) => Some(shape.as_str()),
            Item::Run(..) => None,
        })
    }

    /// Whether the word keeps the rules, or else was named as an example.
    pub fn trusts(&self, word: &Word, its: &Sounds) -> bool {
        !its.breaks_rules || self.runs().any(|(_, example)| example == Some(word))
    }

    /// Whether the word is made of these spellings, and can be trusted to be.
    pub fn spell(&self, word: &Word, its: &Sounds) -> bool {
        // Bit `n` says that the first `n` sounds can be read.
        let mut read = 1u64;
        for at in 0..its.sounds.len() {
            if read >> at & 1 == 1 {
                let runs = self.runs().filter(|(run, _)| has_at(its, at, run));
                read |= runs.fold(0, |ends, (run, _)| ends | 1 << (at + run.len()));
            }
        }
        read >> its.sounds.len() == 1 && self.trusts(word, its)
    }

    /// Whether the word has one of these shapes, if there are any.
    pub fn allow_shape(&self, its: &Sounds) -> bool {
        let mut shapes = self.shapes().peekable();
        shapes.peek().is_none() || {
            let own = shape_by_sounds(its);
            shapes.any(|shape| fits(&own, shape))
        }
    }

    /// The spellings that none of these words has.
    pub fn missing_from<'w>(&self, words: impl Iterator<Item = &'w Sounds>) -> Vec<String> {
        let found = words.fold(0, |bits, its| bits | self.found_in(its));
        let missing = (0..).zip(self.runs()).filter(|(at, _)| found >> (at % 64) & 1 == 0);
        let name = |(_, (run, example)): (u32, (&[Pair], Option<&Word>))| {
            let spelling: String = run.iter().map(|pair| pair.0).collect();
            example.map_or(spelling.clone(), |word| format!("{spelling}={word}"))
        };
        missing.map(name).collect()
    }

    pub fn has_shapes(&self) -> bool {
        self.shapes().next().is_some()
    }

    /// A bit for each of these spellings that the word has, or for each shape if there is no spelling.
    pub fn found_in(&self, its: &Sounds) -> u64 {
        let add = |(bits, at): (u64, u32), is_found: bool| {
            (bits | u64::from(is_found) << (at % 64), at + 1)
        };
        let has = |run| (0..its.sounds.len()).any(|at| has_at(its, at, run));
        match self.runs().next() {
            Some(_) => self.runs().map(|(run, _)| has(run)).fold((0, 0), add).0,
            None => {
                self.shapes().map(|shape| fits(&shape_by_sounds(its), shape)).fold((0, 0), add).0
            }
        }
    }
}

/// The items of a list as teachers type it.
pub(super) fn items(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| matches!(c, ',' | ';') || c.is_whitespace())
        .filter(|item| !item.is_empty())
}

fn has_at(its: &Sounds, at: usize, run: &[Pair]) -> bool {
    let is_there =
        |(pair, at): (&Pair, usize)| its.spellings[at] == pair.0 && its.sounds[at] == pair.1;
    at + run.len() <= its.sounds.len() && run.iter().zip(at..).all(is_there)
}

fn runs_spelt(its: &Sounds, spelling: &str) -> Option<Vec<Pair>> {
    let mut spans = (0..its.sounds.len())
        .flat_map(|start| (start..its.sounds.len()).map(move |last| start..last + 1));
    let span = spans.find(|span| its.spellings[span.clone()].concat() == spelling)?;
    Some(its.pairs().skip(span.start).take(span.len()).collect())
}

fn of_example(spelling: &str, example: &str, sounds: Table) -> Result<Item, Error> {
    let word: Word = example.parse()?;
    let Some(its) = sounds.get(&word).map(Sounds::from_row) else {
        return Err(Note::new(format!(
            "the sounds of “{word}” are not known: give another example"
        ))
        .into());
    };
    let run = runs_spelt(&its, spelling).ok_or_else(|| {
        let (spelling, cut) = (quote(spelling), its.spellings.join("-"));
        Error::refused(format!("“{word}” is {cut}, with no {spelling}: give another example"))
    })?;
    Ok(Item::Run(run, Some(word)))
}

/// How most children's words say these letters. Those of one syllable come first, as in class.
fn commonest_run(letters: &str, ages: Table, sounds: Table) -> Option<Vec<Pair>> {
    let mut counts = HashMap::<Vec<Pair>, [usize; 2]>::new();
    for (word, _) in
        ages.rows().filter(|(word, age)| word.contains(letters) && age.parse::<Age>().is_ok())
    {
        let Some(its) = sounds.get(word).map(Sounds::from_row).filter(|its| !its.breaks_rules)
        else {
            continue;
        };
        if let Some(run) = runs_spelt(&its, letters) {
            counts.entry(run).or_default()[usize::from(its.syllables() > 1)] += 1;
        }
    }
    counts.into_iter().max_by(|a, b| (a.1, &a.0).cmp(&(b.1, &b.0))).map(|(run, _)| run)
}

pub(super) fn is_shape(text: &str) -> bool {
    text.contains('c') && text.contains('v') && text.chars().all(|letter| "cve".contains(letter))
}

/// A `c` or a `v` for each sound, and an `e` where a split spelling has it: `cake` is `cvce`.
pub(super) fn shape_by_sounds(its: &Sounds) -> String {
    let mut shape = String::new();
    for (at, sound) in its.sounds.iter().enumerate() {
        shape.push(if is_vowel(sound) { 'v' } else { 'c' });
        shape.extend(its.spellings[..at].last().filter(|before| before.contains('_')).map(|_| 'e'));
    }
    shape
}

/// In a list of spellings, `cvc` takes in `cvce`, since the split spelling is taught by itself.
fn fits(own: &str, shape: &str) -> bool {
    own == shape || own.bytes().filter(|&letter| letter != b'e').eq(shape.bytes())
}

/// The shape of a word of one closed syllable, whose every letter makes its first sound.
pub(super) fn shape_by_letters(its: &Sounds, first: Table) -> Option<String> {
    let is_plain = |(letter, sound): Pair| letter.len() == 1 && first.get(letter) == Some(sound);
    let shape = shape_by_sounds(its);
    (its.syllables() == 1 && shape.ends_with('c') && !its.breaks_rules && its.pairs().all(is_plain))
        .then_some(shape)
}
