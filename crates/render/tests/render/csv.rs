use wordladder_core::{Difficulty, Puzzle};
use wordladder_render::{puzzle_csv_header, puzzle_csv_row};

use crate::fixtures::{HIT_TO_COG, puzzle};

fn table(date: Option<&str>, par_over_common: bool) -> [String; 2] {
    let mut puzzle: Puzzle = puzzle(HIT_TO_COG);
    puzzle.difficulty = Difficulty::Medium;
    (puzzle.date, puzzle.par_over_common) = (date.map(Into::into), par_over_common);
    [puzzle_csv_header(&puzzle), puzzle_csv_row(&puzzle)]
}

#[test]
fn columns_follow_what_the_puzzle_has() {
    for (date, par_over_common, more_columns, more_cells) in [
        (None, false, "", ""),
        (Some("2027-01-31"), false, ",date", ",2027-01-31"),
        (None, true, ",par_over", ",common"),
        (Some("2027-01-31"), true, ",date,par_over", ",2027-01-31,common"),
        (Some(""), true, ",date,par_over", ",,common"),
        (Some("1 May, \"27"), false, ",date", ",\"1 May, \"\"27\""),
    ] {
        let header = format!("from,to,steps,ladder,count,difficulty{more_columns}\n");
        let row = format!("hit,cog,4,hit hot dot dog cog,2,medium{more_cells}\n");
        assert_eq!(table(date, par_over_common), [header, row]);
    }
}
