//! Shares the puzzles out over pages, in their order: as few pages as boxes that a child can write
//! in allow, and then the largest boxes that need no more pages.

use super::{
    card::Card,
    font::Fonts,
    page::{Area, Page},
};
use crate::Error;

/// Box sizes are whole points: 16, 9 and 5 mm.
const LARGEST_BOX: u8 = 45;
const WRITABLE_BOX: u8 = 26;
const SMALLEST_BOX: u8 = 14;
const COLUMN_GAP: f32 = 24.0;
const ROW_GAP: f32 = 16.0;
const MAX_ROW_GAP: f32 = 40.0;

pub fn pages(cards: &[Card], room: Area, hinted: bool, fonts: &Fonts) -> Result<Vec<Page>, Error> {
    let mut best = Grid::paginate(cards, room, WRITABLE_BOX)?;
    for box_size in WRITABLE_BOX + 1..=LARGEST_BOX {
        let larger = Grid::paginate(cards, room, box_size)?;
        if larger.len() <= best.len() {
            best = larger;
        }
    }
    // A last page that is partly full keeps the columns of the one before it.
    if let [.., before, last] = best.as_mut_slice()
        && last.box_size == before.box_size
        && last.cards.len() <= before.columns
        && last.column_width <= before.column_width
    {
        (last.columns, last.column_width) = (before.columns, before.column_width);
    }
    Ok(best.iter().map(|grid| grid.draw(room, hinted, fonts)).collect())
}

/// One page's cards, in columns of equal width.
struct Grid<'a> {
    cards: &'a [Card<'a>],
    box_size: f32,
    columns: usize,
    column_width: f32,
}

impl<'a> Grid<'a> {
    /// Only a page that starts with too large a card gets smaller boxes than `box_size`.
    fn paginate(mut cards: &'a [Card], room: Area, box_size: u8) -> Result<Vec<Self>, Error> {
        let mut grids = Vec::new();
        while let Some(first) = cards.first() {
            let fullest = |size: u8| {
                (1..=cards.len()).map_while(|count| Self::fit(&cards[..count], room, size)).last()
            };
            let grid = (SMALLEST_BOX..=box_size).rev().find_map(fullest);
            let grid = grid.ok_or_else(|| first.misfit(room, SMALLEST_BOX.into()))?;
            cards = &cards[grid.cards.len()..];
            grids.push(grid);
        }
        Ok(grids)
    }

    fn fit(cards: &'a [Card], room: Area, box_size: u8) -> Option<Self> {
        let box_size = f32::from(box_size);
        let column_width = cards.iter().map(|card| card.width(box_size)).fold(0.0, f32::max);
        let most_columns = ((room.width + COLUMN_GAP) / (column_width + COLUMN_GAP)) as usize;
        if most_columns == 0 {
            return None;
        }
        // Rows of 3 and 3 look better than 5 and 1.
        let even_columns = cards.len().div_ceil(cards.len().div_ceil(most_columns));
        let grids = (even_columns..=most_columns.min(cards.len())).map(|columns| Self {
            cards,
            box_size,
            columns,
            column_width,
        });
        grids.into_iter().find(|grid| grid.spare_height(room) >= 0.0)
    }

    /// Each row's cards and height.
    fn rows(&self) -> impl ExactSizeIterator<Item = (&'a [Card<'a>], f32)> {
        let height = |card: &Card| card.height(self.box_size);
        self.cards
            .chunks(self.columns)
            .map(move |row| (row, row.iter().map(height).fold(0.0, f32::max)))
    }

    fn spare_height(&self, room: Area) -> f32 {
        room.height + ROW_GAP - self.rows().map(|(_, height)| height + ROW_GAP).sum::<f32>()
    }

    fn draw(&self, room: Area, hinted: bool, fonts: &Fonts) -> Page {
        let columns = self.columns as f32;
        let spare_width = room.width + COLUMN_GAP - columns * (self.column_width + COLUMN_GAP);
        let padding = spare_width / columns;
        let extra_row_gap = self.spare_height(room) / self.rows().len() as f32;
        let (mut page, mut top) = (Page::default(), room.top);
        for (row, height) in self.rows() {
            let mut left = room.left + padding / 2.0;
            for card in row {
                let centring = (self.column_width - card.width(self.box_size)) / 2.0;
                card.draw(&mut page, [left + centring, top], self.box_size, hinted, fonts);
                left += self.column_width + COLUMN_GAP + padding;
            }
            top += height + (ROW_GAP + extra_row_gap).min(MAX_ROW_GAP);
        }
        page
    }
}
