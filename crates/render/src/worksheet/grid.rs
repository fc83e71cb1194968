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
const MAX_COLUMNS: usize = 5;
const COLUMN_GAP: f32 = 24.0;
const ROW_GAP: f32 = 16.0;
const MAX_ROW_GAP: f32 = 40.0;

pub fn pages(cards: &[Card], room: Area, hinted: bool, fonts: &Fonts) -> Result<Vec<Page>, Error> {
    let mut best = Grid::paginate(cards, room, WRITABLE_BOX)?;
    for box_size in WRITABLE_BOX + 1..=LARGEST_BOX {
        let larger = Grid::paginate(cards, room, box_size)?;
        // Boxes are alike on all pages, except where a ladder has to be shrunk anyway.
        let is_alike = |grid: &Grid| {
            grid.box_size == f32::from(box_size) || grid.box_size < f32::from(WRITABLE_BOX)
        };
        if larger.len() <= best.len() && larger.iter().all(is_alike) {
            best = larger;
        }
    }
    // A last page that is partly full keeps the columns of the one before it, where they suit.
    if let [.., before, last] = best.as_mut_slice() {
        let aligned = Grid { columns: before.columns.clone(), ..*last };
        let mut slots = last.cards.iter().zip(before.columns.iter().cycle());
        if slots.all(|(card, &width)| card.width(last.box_size) <= width)
            && aligned.spare_height(room) >= 0.0
        {
            *last = aligned;
        }
    }
    Ok(best.iter().map(|grid| grid.draw(room, hinted, fonts)).collect())
}

fn needs_shrinking(card: &Card, room: Area) -> bool {
    card.width(WRITABLE_BOX.into()) > room.width || card.height(WRITABLE_BOX.into()) > room.height
}

/// One page's cards, as a table.
struct Grid<'a> {
    cards: &'a [Card<'a>],
    box_size: f32,
    /// Their widths.
    columns: Vec<f32>,
}

impl<'a> Grid<'a> {
    /// Only a page that starts with too large a card gets smaller boxes than `box_size`, and a
    /// card gets boxes too small to write in only if it needs them itself.
    fn paginate(mut cards: &'a [Card], room: Area, box_size: u8) -> Result<Vec<Self>, Error> {
        let mut grids = Vec::new();
        while let Some(first) = cards.first() {
            let fullest = |size: u8| {
                let may_join = |card: &&Card| size >= WRITABLE_BOX || needs_shrinking(card, room);
                let counts = (1..).zip(cards.iter().take_while(may_join));
                counts.map_while(|(count, _)| Self::fit(&cards[..count], room, size)).last()
            };
            let grid = (SMALLEST_BOX..=box_size).rev().find_map(fullest);
            let grid = grid.ok_or_else(|| first.misfit(room, SMALLEST_BOX.into()))?;
            cards = &cards[grid.cards.len()..];
            grids.push(grid);
        }
        Ok(grids)
    }

    /// The fewest rows, in the fewest columns: rows of 3 and 3 look better than 5 and 1.
    fn fit(cards: &'a [Card], room: Area, box_size: u8) -> Option<Self> {
        let grids =
            (1..=cards.len().min(MAX_COLUMNS)).map(|count| Self::new(cards, box_size, count));
        grids
            .filter(|grid| grid.spare_width(room) >= 0.0 && grid.spare_height(room) >= 0.0)
            .min_by_key(|grid| grid.rows().len())
    }

    fn new(cards: &'a [Card], box_size: u8, columns: usize) -> Self {
        let box_size = f32::from(box_size);
        let width = |column: usize| {
            let below = cards[column..].iter().step_by(columns);
            below.map(|card| card.width(box_size)).fold(0.0, f32::max)
        };
        Self { cards, box_size, columns: (0..columns).map(width).collect() }
    }

    /// Each row's cards and height.
    fn rows(&self) -> impl ExactSizeIterator<Item = (&'a [Card<'a>], f32)> {
        self.cards
            .chunks(self.columns.len())
            .map(|row| (row, row.iter().map(|card| card.height(self.box_size)).fold(0.0, f32::max)))
    }

    fn spare_width(&self, room: Area) -> f32 {
        room.width + COLUMN_GAP - self.columns.iter().map(|width| width + COLUMN_GAP).sum::<f32>()
    }

    fn spare_height(&self, room: Area) -> f32 {
        room.height + ROW_GAP - self.rows().map(|(_, height)| height + ROW_GAP).sum::<f32>()
    }

    fn draw(&self, room: Area, hinted: bool, fonts: &Fonts) -> Page {
        let padding = self.spare_width(room) / self.columns.len() as f32;
        let extra_row_gap = self.spare_height(room) / self.rows().len() as f32;
        let (mut page, mut top) = (Page::default(), room.top);
        for (row, height) in self.rows() {
            let mut left = room.left + padding / 2.0;
            for (card, width) in row.iter().zip(&self.columns) {
                card.draw(&mut page, [left, top], self.box_size, hinted, fonts);
                left += width + COLUMN_GAP + padding;
            }
            top += height + (ROW_GAP + extra_row_gap).min(MAX_ROW_GAP);
        }
        page
    }
}
