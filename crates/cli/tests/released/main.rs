//! Puts the requests that each release answered to today's binary. `README.md` in this folder says
//! how they were recorded.

use std::{collections::HashMap, fs, path::Path, process::Command};

/// A request of a transcript, with what it printed and its exit code.
struct Record<'a> {
    request: &'a str,
    lines: Vec<&'a str>,
    code: i32,
}

fn records(transcript: &str) -> Vec<Record<'_>> {
    let record = |text| {
        let mut lines = str::lines(text).filter(|line| !line.is_empty() && !line.starts_with("# "));
        let request = lines.next().unwrap();
        let code = lines.next_back().and_then(|last| last.strip_prefix("exit ")).expect(request);
        Record { request, lines: lines.collect(), code: code.parse().unwrap() }
    };
    transcript.split("\n$ ").skip(1).map(record).collect()
}

/// Whether a line has the old fields with the old values. New fields or columns may follow them.
fn extends(new: &str, old: &str) -> bool {
    let fields = old.strip_suffix('}').filter(|_| old.starts_with('{'));
    let fields = fields.or(Some(old).filter(|old| old.contains(',') && !old.starts_with('[')));
    let added = fields.and_then(|fields| new.strip_prefix(fields));
    new == old || added.is_some_and(|added| added.starts_with(','))
}

/// A row of JSON or CSV with a blank for each word between the ends of its ladder.
fn without_rungs(row: &str) -> String {
    let blanked = |ladder: &str, separator: &str| {
        let mut words: Vec<_> = ladder.split(separator).collect();
        let rungs = words.len().saturating_sub(2);
        words.iter_mut().skip(1).take(rungs).for_each(|word| *word = "_");
        words.join(separator)
    };
    match row.split_once(":[").and_then(|(head, rest)| Some((head, rest.split_once(']')?))) {
        Some((head, (ladder, tail))) => format!("{head}:[{}]{tail}", blanked(ladder, ",")),
        None => row.split(',').map(|cell| blanked(cell, " ")).collect::<Vec<_>>().join(","),
    }
}

impl Record<'_> {
    /// The first way in which a run differs from the record.
    fn difference(&self, out: &str, code: i32) -> Option<String> {
        let request = self.request.split(" > ").next().unwrap();
        let has_other_rungs = include_str!("other-rungs.txt").lines().any(|it| it == request);
        let compared = if has_other_rungs { without_rungs } else { str::to_owned };
        let mut found = out.lines();
        for old in &self.lines {
            if let Some(left_out) = old.strip_prefix("... ") {
                found.nth(left_out.trim_end_matches(" lines").parse::<usize>().unwrap() - 1);
                continue;
            }
            let new = found.next().unwrap_or("(no line)");
            if !extends(&compared(new), &compared(old)) {
                return Some(format!("  was {old}\n  now {new}"));
            }
        }
        let extra = found.next().map(|line| format!("  has the further line {line}"));
        extra.or((code != self.code).then(|| format!("  exits {code}, not {}", self.code)))
    }
}

#[test]
fn requests_give_the_released_values_and_stored_files_open() {
    let here = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released");
    let folder = tempfile::tempdir().unwrap();
    for input in fs::read_dir(here.join("sample")).unwrap().map(Result::unwrap) {
        fs::copy(input.path(), folder.path().join(input.file_name())).unwrap();
    }
    let corrected = records(include_str!("corrected.txt"));
    let mut corrected: HashMap<_, _> = corrected.iter().map(|it| (it.request, it)).collect();
    let releases = [include_str!("f056dda.txt"), include_str!("d2885a8.txt")];
    let released: Vec<Record> = releases.into_iter().flat_map(records).collect();
    assert!(released.len() > 185);

    let mut faults = Vec::new();
    for record in &released {
        let (request, stored) = record.request.split_once(" > ").unwrap_or((record.request, ""));
        if !stored.is_empty() {
            // Later requests read the release's own bytes.
            fs::write(folder.path().join(stored), record.lines.join("\n") + "\n").unwrap();
        }
        let mut command = Command::new(env!("CARGO_BIN_EXE_wordladder"));
        let ran = command.args(request.split(' ')).current_dir(&folder).output().unwrap();
        let (out, code) = (String::from_utf8(ran.stdout).unwrap(), ran.status.code().unwrap());
        // What a seed draws with these holds for one version of the word data.
        let by_data = ["--linked", "--age", "--clues", "--language", "chain"];
        if request.split(' ').any(|flag| by_data.contains(&flag)) && !stored.is_empty() {
            assert_eq!(code, record.code, "{request}");
            continue;
        }
        let fault = match (corrected.remove(record.request), record.difference(&out, code)) {
            (Some(_), None) => Some("  is as it was, yet is listed as corrected".into()),
            (Some(correction), Some(_)) => correction.difference(&out, code),
            (None, difference) => difference,
        };
        let notes = String::from_utf8_lossy(&ran.stderr);
        faults.extend(fault.map(|fault| format!("{request}\n{fault}\n{notes}")));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert!(corrected.is_empty(), "corrected, but never recorded: {:?}", corrected.keys());
}

#[test]
fn blanking_the_rungs_keeps_ends_par_and_grade() {
    assert_eq!(without_rungs("a,d,3,a b c d,2,easy"), "a,d,3,a _ _ d,2,easy");
    assert_eq!(
        without_rungs(r#"{"steps":2,"ladder":["a","b","c"],"difficulty":"easy"}"#),
        r#"{"steps":2,"ladder":["a",_,"c"],"difficulty":"easy"}"#
    );
}

#[test]
fn only_added_fields_pass_the_comparison() {
    let record = &records("\n$ any\n{\"a\":1}\n... 2 lines\nb,2\nexit 0\n")[0];
    for same in ["{\"a\":1}\nx\ny\nb,2", "{\"a\":1,\"z\":0}\nx\ny\nb,2,0"] {
        assert_eq!(record.difference(same, 0), None);
        assert!(record.difference(same, 1).is_some());
    }
    for other in [
        "{\"a\":12}\nx\ny\nb,2",
        "{\"z\":0,\"a\":1}\nx\ny\nb,2",
        "{\"a\":1}\nx\ny\nb,20",
        "{\"a\":1}\nx\nb,2",
        "{\"a\":1}\nx\ny\nb,2\nc,3",
    ] {
        assert!(record.difference(other, 0).is_some(), "{other}");
    }
}
