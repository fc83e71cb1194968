//! Which words may end a puzzle, and which two may end the same one.

use hashbrown::HashSet;

use super::{request::PuzzleRequest, split::Split};
use crate::{
    Error, Lexicon, Note, Remedy, Setting, Word, WordList,
    lexicon::{Forms, Table},
    list::{WordId, bare},
    wording::quote,
};

/// Two words that belong together, in the order in which their caption names them.
#[derive(Clone, Copy)]
pub(super) struct Link {
    pub ends: [WordId; 2],
    pub caption: &'static str,
}

/// The links of a lexicon's table whose words the list has.
pub(super) fn links(list: &WordList, table: Table) -> impl Iterator<Item = Link> {
    table.rows().filter_map(|(from, rest)| {
        let (to, caption) = rest.split_once('\t')?;
        Some(Link { ends: [list.find_text(from)?, list.find_text(to)?], caption })
    })
}

/// What a request asks of the ends, beyond their length and their steps.
pub(super) struct EndRules {
    /// Where ends are linked or of a theme: each link, under both orders of its ends.
    links: hashbrown::HashMap<[WordId; 2], Link>,
    needs_link: bool,
    /// Where there is a theme or there are links: the only words that can be ends.
    only: Option<HashSet<WordId>>,
    /// Where ends must be plain: the lexicon that says which are.
    plain: Option<Lexicon>,
    needs_held_out: bool,
    pub forms: Forms,
}

impl EndRules {
    pub fn new(list: &WordList, request: &PuzzleRequest) -> Result<Self, Error> {
        let lexicon = list.lexicon().cloned().unwrap_or_default();
        let mut only =
            request.theme.as_ref().map(|name| theme(list, &lexicon, name)).transpose()?;
        let needs_link = request.run.linked;
        let table = match &only {
            _ if needs_link => lexicon.require("links", "linked ends", Setting::Linked)?,
            Some(_) => lexicon.table("links"),
            None => Table::default(),
        };
        let is_on_theme = |id: &WordId| only.as_ref().is_none_or(|words| words.contains(id));
        let links = links(list, table).filter(|link| link.ends.iter().all(is_on_theme));
        let both_ways = |link @ Link { ends: [a, b], .. }| [([a, b], link), ([b, a], link)];
        let links: hashbrown::HashMap<_, _> = links.flat_map(both_ways).collect();
        if needs_link {
            only = Some(links.keys().map(|&[end, _]| end).collect());
        }
        if request.plain_ends {
            lexicon.require("bases", "word forms", Setting::PlainEnds)?;
        }
        let (forms, needs_held_out) = (lexicon.forms(), request.split == Some(Split::Test));
        Ok(Self {
            links,
            needs_link,
            only,
            plain: request.plain_ends.then_some(lexicon),
            needs_held_out,
            forms,
        })
    }

    /// Whether only a few pairs can qualify.
    pub fn are_narrow(&self) -> bool {
        self.only.is_some()
    }

    pub fn has_length(&self, length: usize) -> bool {
        self.only.as_ref().is_none_or(|words| words.iter().any(|id| id.length() == length))
    }

    /// A word that the user named need not be plain.
    pub fn admits(&self, list: &WordList, id: WordId, is_named: bool) -> bool {
        let is_plain = |lexicon: &Lexicon| lexicon.is_plain(list.headword(&list.word(id)));
        self.only.as_ref().is_none_or(|words| words.contains(&id))
            && (is_named || self.plain.as_ref().is_none_or(is_plain))
    }

    #[inline]
    pub fn admits_pair(&self, ends: [WordId; 2], words: [&Word; 2]) -> bool {
        (!self.needs_link || self.links.contains_key(&ends))
            && (!self.needs_held_out || words.into_iter().any(Split::holds_out))
    }

    /// Each link, in both directions.
    pub fn linked_pairs(&self) -> impl Iterator<Item = [WordId; 2]> {
        self.links.keys().copied()
    }

    pub fn link(&self, ends: [WordId; 2]) -> Option<Link> {
        self.links.get(&ends).copied()
    }
}

fn theme(list: &WordList, lexicon: &Lexicon, name: &str) -> Result<HashSet<WordId>, Error> {
    let themes = lexicon.require("themes", "themes", Setting::Theme)?;
    let plain = |name: &str| -> Vec<Word> {
        let words = name.split(|c: char| !c.is_alphanumeric()).flat_map(str::parse);
        words.map(|word| bare(&word, "")).collect()
    };
    let Some((_, words)) = themes.rows().find(|(its, _)| plain(its) == plain(name)) else {
        let names = lexicon.themes()?.collect::<Vec<_>>().join(", ");
        let note = Note::new(format!("{} is not a theme", quote(name)));
        return Err(note
            .remedy(Remedy::using(Setting::Theme).detail(format!("with one of {names}")))
            .into());
    };
    Ok(words.split(' ').filter_map(|word| list.find_text(word)).collect())
}
