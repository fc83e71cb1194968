//! What each step does: which boxes it touches, and how to say it.

use std::ops::Range;

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};
use wordladder_core::{Move, Moves, Step, Word};

use super::{
    rung::{Cuts, Rung, Tile},
    wording::Wording,
};

/// How much a rung says of its step.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Telling {
    Nothing,
    Kind,
    /// Also where in the word it is.
    Place,
}

/// Marks the boxes that each step touches, and words it.
pub fn describe(
    rungs: &mut [Rung],
    ladder: &[Word],
    cuts: &Cuts,
    moves: Moves,
    telling: Telling,
    wording: &Wording,
) {
    for (row, [from, to]) in ladder.array_windows().enumerate() {
        let step = step(from, to, moves, wording);
        let [above, below] = rungs.get_disjoint_mut([row, row + 1]).expect("they are two rows");
        let [old, new] = [&cuts.words[row], &cuts.words[row + 1]];
        let by_sound = step.as_ref().filter(|step| step.kind == Move::Sound && cuts.are_sounds);
        let [gone, come] = by_sound.map_or_else(
            || differing_runs(old, new),
            |step| {
                [&step.old, &step.new]
                    .map(|text| step.position..step.position + usize::from(!text.is_empty()))
            },
        );
        let is_run = step.as_ref().is_some_and(|step| step.kind != Move::Anagram);
        for (at, tile) in below.tiles.iter_mut().enumerate() {
            // Outside the run, a sound that stays may be spelt anew.
            let before = if at < come.end { at } else { at + gone.len() - come.len() };
            tile.is_new = (is_run && come.contains(&at)) || old.get(before) != Some(&new[at]);
        }
        for tile in above.tiles[gone.clone()].iter_mut().filter(|_| come.is_empty()) {
            tile.is_dropped = true;
        }
        if is_run {
            below.change = change(&above.tiles, &below.tiles, [gone, come], cuts.are_sounds);
        }
        if let Some(step) = step.filter(|_| telling != Telling::Nothing) {
            below.instruction = instruction(&step, [from, to], telling == Telling::Place, wording);
        }
    }
}

/// Where accents do not count, a step may change some besides.
fn step(from: &Word, to: &Word, moves: Moves, wording: &Wording) -> Option<Step> {
    let between = |from: &Word, to: &Word| Step::between(from, to, moves, wording.language());
    let bare = |word: &Word| {
        word.nfd().filter(|&mark| !is_combining_mark(mark)).collect::<String>().parse().ok()
    };
    between(from, to).or_else(|| between(&bare(from)?, &bare(to)?))
}

/// What is left of each without the start and the end that they share.
fn differing_runs(old: &[&str], new: &[&str]) -> [Range<usize>; 2] {
    let start = old.iter().zip(new).take_while(|(a, b)| a == b).count();
    let ends = old[start..].iter().rev().zip(new[start..].iter().rev());
    let end = ends.take_while(|(a, b)| a == b).count();
    [start..old.len() - end, start..new.len() - end]
}

/// Each exchange of tiles: that of the run, and then any new spelling of a sound that stays.
fn change(old: &[Tile], new: &[Tile], [gone, come]: [Range<usize>; 2], are_sounds: bool) -> String {
    let named = |tiles: &[Tile]| {
        tiles.iter().map(Tile::name).collect::<Vec<_>>().join(if are_sounds { " " } else { "" })
    };
    let kept = old[..gone.start].iter().chain(&old[gone.end..]);
    let kept = kept.zip(new[..come.start].iter().chain(&new[come.end..]));
    let respelt = kept.filter(|(_, new)| new.is_new).map(|(old, new)| [old.name(), new.name()]);
    let exchanges =
        [[named(&old[gone.clone()]), named(&new[come.clone()])]].into_iter().chain(respelt);
    let exchanges = exchanges.map(|[old, new]| match old.is_empty() || new.is_empty() {
        true => old + &new,
        false => format!("{old}\u{a0}→\u{a0}{new}"),
    });
    exchanges.collect::<Vec<_>>().join(", ")
}

fn instruction(step: &Step, words: [&Word; 2], is_exact: bool, wording: &Wording) -> String {
    let say = |key| wording.say(key).to_owned();
    let [old, new] =
        [&step.old, &step.new].map(|run| run.parse::<Word>().map_or(0, |letters| letters.length()));
    let (at, length) = (step.position, words[1].length());
    // `end` is where the run ends, in a word of `length` letters or sounds.
    let placed = |said: String, end: usize, length: usize| {
        let key = match at {
            _ if !is_exact => return said,
            0 => "step.at.start",
            _ if end == length => "step.at.end",
            _ => "step.at.middle",
        };
        wording.fill(key, &[("step", &said)])
    };
    match step.kind {
        Move::Anagram => say("step.rearrange"),
        Move::Sound if step.same_sounds => say("step.sound.same"),
        Move::Sound => {
            let sounds =
                words.map(|word| wording.language().sounds(word).map_or(0, |its| its.sounds.len()));
            let sounds = sounds[0].max(sounds[1]);
            let said = match () {
                () if step.old.is_empty() => placed(say("step.sound.add"), at + 1, sounds),
                () if step.new.is_empty() => placed(say("step.sound.drop"), at + 1, sounds),
                () if !is_exact || sounds == 1 => say("step.sound"),
                () if at + 1 == sounds => say("step.sound.last"),
                () if (at, sounds) == (1, 3) => say("step.sound.middle"),
                () => wording.count("step.sound", at as u64 + 1),
            };
            match step.respells && is_exact {
                true => wording.fill("step.sound.respell", &[("step", &said)]),
                false => said,
            }
        }
        _ => match (old, new) {
            (0, 1) => say("step.add"),
            (1, 0) => say("step.drop"),
            (1, 1) if !is_exact || length == 1 => say("step.change"),
            (1, 1) if at + 1 == length => say("step.change.last"),
            (1, 1) => wording.count("step.change", at as u64 + 1),
            _ => {
                let key = match (old, new) {
                    (0, _) => "step.chunk.add",
                    (_, 0) => "step.chunk.drop",
                    _ if old == new => "step.chunk",
                    _ => "step.chunk.swap",
                };
                let [gone, come] =
                    [old, new].map(|count| wording.count("step.letters", count as u64));
                placed(wording.fill(key, &[("old", &gone), ("new", &come)]), at + new, length)
            }
        },
    }
}
