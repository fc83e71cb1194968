//! Shares figures out over pages, in their order: as few pages as boxes that one can write in
//! allow, and then the largest boxes that need no more pages.

use wordladder_core::front_end::Setting;

use super::figure::{Figure, SMALLEST_BOX};
use crate::{
    error::Error,
    print::{
        measure::block::Block,
        refusal::{refusal, use_value},
    },
};

const MAX_COLUMNS: usize = 5;
const COLUMN_GAP: f32 = 24.0;
const ROW_GAP: f32 = 18.0;
const MAX_ROW_GAP: f32 = 44.0;

/// What a layout asks of its pages. Box sizes are whole points.
pub struct Grid {
    /// The width and the height that the figures share.
    pub room: [f32; 2],
    /// Boxes are smaller than this only where a ladder needs it, or `per_page` does.
    pub writable_box: u8,
    pub largest_box: u8,
    /// The most figures that the layout would put on a page.
    pub most: usize,
    /// How many the user wants on a page.
    pub per_page: Option<usize>,
}

/// One page's figures.
#[derive(Clone, Copy)]
struct Table<'a> {
    figures: &'a [Figure<'a>],
    box_size: u8,
    columns: usize,
}

impl Grid {
    pub fn pages(&self, figures: &[Figure]) -> Result<Vec<Block>, Error> {
        let mut best = self.paginate(figures, self.writable_box)?;
        // Larger boxes share the figures out more evenly, unless the user has said how.
        let sizes = (self.writable_box + 1..=self.largest_box).filter(|_| self.per_page.is_none());
        for box_size in sizes {
            let larger = self.paginate(figures, box_size)?;
            if larger.len() > best.len() {
                break;
            }
            best = larger;
        }
        self.enlarge(&mut best);
        Ok(self.draw_all(best))
    }

    /// The same, but with one size of box throughout.
    pub fn even_pages(&self, figures: &[Figure]) -> Result<Vec<Block>, Error> {
        let paginate = |box_size| {
            let (mut rest, mut tables) = (figures, Vec::new());
            while !rest.is_empty() {
                let table = Self { writable_box: box_size, ..*self }.next_page(rest, box_size)?;
                rest = &rest[table.figures.len()..];
                tables.push(table);
            }
            Some(tables)
        };
        let Some(mut best) = (SMALLEST_BOX..=self.writable_box).rev().find_map(paginate) else {
            // No one size suits them all. This finds sizes that do, or the figure at fault.
            return self.pages(figures);
        };
        // Where nearly every figure has a page to itself, they may as well all fill theirs.
        let lone = best.iter().filter(|table| table.figures.len() == 1).count();
        let is_sparse = lone * 4 >= best.len() * 3 && self.per_page.is_none();
        let most_pages = if is_sparse { figures.len() } else { best.len() };
        for box_size in best[0].box_size + 1..=self.largest_box {
            match paginate(box_size) {
                Some(larger) if larger.len() <= most_pages => best = larger,
                _ => break,
            }
        }
        Ok(self.draw_all(best))
    }

    /// All the figures on one page, if boxes that one can write in allow it.
    pub fn one_page(&self, figures: &[Figure]) -> Option<Block> {
        let mut sizes = (self.writable_box..=self.largest_box).rev();
        sizes.find_map(|size| self.fit(figures, size)).map(|table| self.draw(table))
    }

    /// The width of each of so many columns.
    pub fn column_width(&self, columns: usize) -> f32 {
        (self.room[0] + COLUMN_GAP) / columns as f32 - COLUMN_GAP
    }

    fn draw_all(&self, mut best: Vec<Table>) -> Vec<Block> {
        // A last page that is partly full keeps the columns of the one before it, where they suit.
        if let [.., before, last] = best.as_mut_slice() {
            let aligned = Table { columns: before.columns, ..*last };
            if last.figures.len() < before.figures.len() && self.spare_height(aligned).is_some() {
                *last = aligned;
            }
        }
        best.into_iter().map(|table| self.draw(table)).collect()
    }

    /// Gives the pages the largest boxes that half of them have room for. So most pages look
    /// alike, and a few crowded ones do not keep the rest small.
    fn enlarge(&self, tables: &mut [Table]) {
        let largest = |table: &Table<'_>, most: u8| {
            (table.box_size..=most).rev().find(|&size| self.fit(table.figures, size).is_some())
        };
        let mut sizes: Vec<_> =
            tables.iter().map(|table| largest(table, self.largest_box)).collect();
        sizes.sort_unstable();
        let usual = sizes[sizes.len() / 2].unwrap_or(self.writable_box);
        let last = tables.len() - 1;
        for (at, table) in tables.iter_mut().enumerate() {
            // One row that is too tall to share its page may as well fill it.
            let is_leftover = at == last && self.per_page != Some(1);
            let is_lone_row = !is_leftover && table.figures.len() <= table.columns;
            let size = largest(table, if is_lone_row { self.largest_box } else { usual });
            *table = size.and_then(|size| self.fit(table.figures, size)).unwrap_or(*table);
        }
    }

    fn paginate<'a>(&self, mut rest: &'a [Figure], box_size: u8) -> Result<Vec<Table<'a>>, Error> {
        let mut tables = Vec::new();
        while !rest.is_empty() {
            let table = (SMALLEST_BOX..=box_size).rev().find_map(|size| self.next_page(rest, size));
            let table = table.ok_or_else(|| self.misfit(rest))?;
            rest = &rest[table.figures.len()..];
            tables.push(table);
        }
        Ok(tables)
    }

    fn next_page<'a>(&self, figures: &'a [Figure], box_size: u8) -> Option<Table<'a>> {
        if let Some(count) = self.per_page {
            return self.fit(&figures[..count.min(figures.len())], box_size);
        }
        // A figure gets boxes too small to write in only if it needs them itself.
        let may_join = |at: &usize| {
            box_size >= self.writable_box
                || self.fit(&figures[*at..=*at], self.writable_box).is_none()
        };
        let joining = (0..figures.len().min(self.most)).take_while(may_join);
        joining.map_while(|last| self.fit(&figures[..=last], box_size)).last()
    }

    /// The fewest rows, in the fewest columns: rows of 3 and 3 look better than 5 and 1.
    fn fit<'a>(&self, figures: &'a [Figure], box_size: u8) -> Option<Table<'a>> {
        let tables = (1..=figures.len().min(MAX_COLUMNS))
            .map(|columns| Table { figures, box_size, columns })
            .filter(|&table| self.spare_height(table).is_some());
        // A layout that wants a pair on a page wants each at full width.
        tables.min_by_key(
            |table| if self.most <= 2 { 0 } else { figures.len().div_ceil(table.columns) },
        )
    }

    /// `None` if the table does not fit.
    fn spare_height(&self, table: Table) -> Option<f32> {
        table.figures.chunks(table.columns).try_fold(self.room[1] + ROW_GAP, |spare, row| {
            let [top, rows] = self.tallest(row, table)?;
            Some(spare - top - rows - ROW_GAP).filter(|&spare| spare >= 0.0)
        })
    }

    /// The greatest of each of their heights, since their first boxes are in line.
    fn tallest(&self, row: &[Figure], table: Table) -> Option<[f32; 2]> {
        row.iter().try_fold([0.0; 2], |most, figure| {
            let [top, rows] = figure.heights(table.box_size, self.column_width(table.columns))?;
            Some([top.max(most[0]), rows.max(most[1])])
        })
    }

    fn misfit(&self, figures: &[Figure]) -> Error {
        let page = &figures[..self.per_page.unwrap_or(1).min(figures.len())];
        let fitting = |figures| {
            (SMALLEST_BOX..=self.writable_box).any(|size| self.fit(figures, size).is_some())
        };
        if let Some(alone) = page.chunks(1).find(|&alone| !fitting(alone)) {
            return alone[0].misfit(self.room);
        }
        let most = (1..page.len()).take_while(|&count| fitting(&page[..count])).count();
        let cause = format!("a page has room for {most} of these puzzles, not {}", page.len());
        refusal(cause, use_value(Setting::PerPage, most))
    }

    fn draw(&self, table: Table) -> Block {
        let (width, rows) = (self.column_width(table.columns), table.figures.chunks(table.columns));
        let extra = self.spare_height(table).unwrap_or(0.0) / rows.len() as f32;
        let mut page = Block::new(self.room[0]);
        for row in rows {
            let [top, rungs] = self.tallest(row, table).expect("a table is made only if it fits");
            for (column, figure) in row.iter().enumerate() {
                let block = figure.draw(table.box_size, width, top);
                page.place([column as f32 * (width + COLUMN_GAP), page.height], block);
            }
            page.space(top + rungs + (ROW_GAP + extra).min(MAX_ROW_GAP));
        }
        page
    }
}
