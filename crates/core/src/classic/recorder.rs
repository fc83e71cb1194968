//! The observer that turns a classic method's events into a trace.

use hashbrown::HashMap;

use super::{
    buckets::WILDCARD,
    meter::{Event, Observer},
};
use crate::{Level, Side, Trace, Word, WordList};

#[derive(Default)]
pub(super) struct Recorder {
    /// The level of each word, by side and word. The two ends are at 0, and need no entry.
    depths: HashMap<(usize, usize), usize>,
    drafts: Vec<Draft>,
}

/// A level whose words are still indexes.
#[derive(Default)]
struct Draft {
    side: usize,
    level: usize,
    words: Vec<usize>,
    /// The paths of this level's length.
    paths: usize,
    /// The paths in the queue when the last of those was made, shorter ones too.
    queued: usize,
    /// Each pattern as a word, and the position of the wildcard.
    patterns: Vec<(usize, usize)>,
    operations: u64,
}

impl Observer for Recorder {
    fn hear(&mut self, event: Event, operations: u64) {
        match event {
            Event::Reached { side, word, parent } => {
                self.reach(side, self.depth(side, parent) + 1, word, operations);
            }
            Event::Extended { path, waiting } => {
                let draft = self.reach(0, path.len() - 1, path[path.len() - 1], operations);
                (draft.paths, draft.queued) = (draft.paths + 1, waiting + 1);
            }
            Event::Opened { word, pattern } => {
                let position = pattern.iter().take_while(|&&letter| letter != WILDCARD).count();
                self.draft(0, self.depth(0, word) + 1).patterns.push((word, position));
            }
        }
    }
}

impl Recorder {
    fn depth(&self, side: usize, word: usize) -> usize {
        self.depths.get(&(side, word)).copied().unwrap_or(0)
    }

    /// Every method finishes a level before it starts another, so only the last can grow.
    fn draft(&mut self, side: usize, level: usize) -> &mut Draft {
        if self.drafts.last().is_none_or(|last| (last.side, last.level) != (side, level)) {
            self.drafts.push(Draft { side, level, ..Draft::default() });
        }
        self.drafts.last_mut().expect("there is one now")
    }

    fn reach(&mut self, side: usize, level: usize, word: usize, operations: u64) -> &mut Draft {
        let is_new = self.depths.try_insert((side, word), level).is_ok();
        let draft = self.draft(side, level);
        draft.words.extend(is_new.then_some(word));
        draft.operations = operations;
        draft
    }

    /// `ran_dry` says that the method emptied its queue, and so finished its last level.
    pub fn finish(self, list: &WordList, spell: impl Fn(usize) -> Word, ran_dry: bool) -> Trace {
        let pattern = |&(word, position): &(usize, usize)| -> String {
            let word = spell(word);
            (0..)
                .zip(word.letters())
                .map(|(at, it)| if at == position { "*" } else { it })
                .collect()
        };
        let (mut trace, count) = (Trace::default(), self.drafts.len());
        for (number, draft) in (1..).zip(self.drafts) {
            if draft.words.is_empty() && draft.paths == 0 {
                continue;
            }
            let words = draft.words.iter().map(|&word| spell(word)).collect();
            let mut level =
                Level::new(list, [Side::From, Side::To][draft.side], draft.level, words);
            let paths = if number < count || ran_dry { draft.paths } else { draft.queued };
            level.paths = (paths > 0).then_some(paths);
            let mut patterns: Vec<String> = draft.patterns.iter().map(pattern).collect();
            patterns.sort_unstable();
            level.patterns = (!patterns.is_empty()).then_some(patterns);
            trace.push(level, draft.operations);
        }
        trace
    }
}
