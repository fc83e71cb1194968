//! Anki's export of flashcards, whose first lines declare its form: `#separator:tab`.

use super::{found::Found, html::without_html};
use crate::{
    Error,
    format::{
        cells::{FENCE, is_empty_row, is_word},
        chunks::Chunk,
        headings,
        records::Records,
        shape::SAMPLE_ROWS,
    },
};

const SEPARATORS: [(&str, u8); 5] =
    [("tab", b'\t'), ("comma", b','), ("semicolon", b';'), ("pipe", b'|'), ("colon", b':')];

pub(super) struct Export<'t> {
    delimiter: u8,
    is_html: Option<bool>,
    /// The columns of tags, decks and the like, which are no side of a card.
    others: Vec<usize>,
    headings: &'t str,
    cards: Chunk<'t>,
}

impl<'t> Export<'t> {
    pub fn of(mut cards: Chunk<'t>) -> Option<Self> {
        let (mut delimiter, mut is_html, mut others, mut headings) = (None, None, Vec::new(), "");
        while let Some((line, rest)) = cards.split_line()
            && let Some(declaration) = line.strip_prefix('#').or(line.strip_prefix(FENCE))
        {
            let (key, value) = declaration.split_once(':').unwrap_or_default();
            match key.trim().to_lowercase().as_str() {
                "separator" => {
                    let is_meant = |&(name, mark): &(&str, u8)| {
                        value.trim().eq_ignore_ascii_case(name) || value.as_bytes() == [mark]
                    };
                    delimiter = SEPARATORS.into_iter().find(is_meant).map(|(_, mark)| mark);
                }
                "html" => is_html = Some(value.trim().eq_ignore_ascii_case("true")),
                "columns" => headings = value,
                "tags column" | "deck column" | "notetype column" | "guid column" => {
                    others.extend(value.trim().parse().map(|number: usize| number.wrapping_sub(1)));
                }
                _ => {}
            }
            cards = rest;
        }
        let is_declared = is_html.is_some() || !others.is_empty();
        // A spreadsheet may have saved the file again, with another delimiter.
        let delimiter = delimiter.or(is_declared.then_some(b'\t'));
        let delimiter = delimiter.filter(|mark| cards.text.as_bytes().contains(mark))?;
        Some(Self { delimiter, is_html, others, headings, cards })
    }

    /// The word is on whichever of the first two sides has more words, unless headings say.
    pub fn read(self, found: &mut Found) -> Result<(), Error> {
        let names = headings::all_plain(self.headings.split(char::from(self.delimiter)));
        let mut sides = (0..).filter(|column| !self.others.contains(column));
        let columns = match headings::find_word_and_clue(&names) {
            [Some(word), Some(clue)] => [word, clue],
            _ => [(); 2].map(|()| sides.next().unwrap_or_default()),
        };
        let (mut cards, mut records, mut rest) = (Vec::new(), Records::default(), self.cards);
        // A card's identifier may start with `#`, so no row here is a comment.
        while let Some(below) = records.read(rest, self.delimiter) {
            let card = &records.record;
            if card.has_open_quote {
                return Err(card.open_quote().into());
            }
            let sides = columns.map(|column| card.prose(column).to_owned());
            cards.extend((!is_empty_row(card.text)).then_some((card.line, sides)));
            rest = below;
        }
        let words = |side: usize| {
            let sample = cards.iter().take(SAMPLE_ROWS);
            sample.filter(|(_, sides)| is_word(&without_html(&sides[side]))).count()
        };
        let word = usize::from(words(1) > 2 * words(0));
        found.is_html = self.is_html;
        for (line, sides) in &cards {
            found.add(*line, &sides[word], &sides[1 - word]);
        }
        Ok(())
    }
}
