use serde_json::{Value, json};

use crate::{Folder, case_files, cases_folder};

const METHODS: [&str; 6] = ["auto", "scan", "matrix", "paths", "buckets", "bidirectional"];

#[test]
fn judge_cases_pass_with_every_method() {
    let (folder, cases) =
        (Folder::new(), std::fs::read_to_string(cases_folder().join("judge.jsonl")).unwrap());
    assert_eq!(cases.lines().count(), 18);
    for case in cases.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let raw = format!("{}\n{}\n{}\n", case["from"], case["to"], case["words"]);
        for method in &METHODS[..if case["problem"] == 126 { 1 } else { 6 }] {
            let args = format!("leetcode --problem {} --method {method}", case["problem"]);
            folder.feed(&args, &raw).is(0, &case["answer"].to_string());
        }
    }
}

#[test]
fn pasted_cases_pass_with_every_method() {
    let folder = Folder::new();
    for file in case_files("pasted", 5) {
        for method in METHODS {
            folder
                .feed(&format!("leetcode --method {method}"), std::fs::read(&file).unwrap())
                .is(0, "5\n0");
        }
    }
}

#[test]
fn explain_gives_a_ladder_or_the_cause() {
    let cases = std::fs::read(cases_folder().join("pasted/raw.txt")).unwrap();
    let expected = "5\n  4 steps, 5 words: hit → hot → dot → dog → cog\n0\n  No ladder. “cog” is not in the word list.";
    Folder::new().feed("leetcode --explain", &cases).is(0, expected);
    let rows = Folder::new().feed("leetcode --explain --format json", &cases).rows();
    assert_eq!((&rows[0]["answer"], &rows[1]["reason"]), (&json!(5), &json!("target-not-in-list")));
}

#[test]
fn a_gene_case_is_answered_in_steps() {
    let ran =
        Folder::new().feed("leetcode", r#"startGene = "AAC", endGene = "AAT", bank = ["AAT"]"#);
    ran.is(0, "1");
    assert!(ran.err.contains("433"));
}

#[test]
fn an_answer_too_large_to_sort_gives_its_count() {
    let spell =
        |done: usize, middle| format!("{}{middle}{}", "bb".repeat(done), "aa".repeat(39 - done));
    let words: Vec<String> =
        (0..40).flat_map(|done| ["ab", "ba", "bb"].map(|middle| spell(done, middle))).collect();
    let raw = format!("{}\n{}\n{}", json!(spell(0, "aa")), json!(spell(39, "bb")), json!(words));
    Folder::new().feed("leetcode --problem 126", raw).is_refusal(&["1099511627776", "256 MiB"]);
}

#[test]
fn compare_has_a_row_for_each_method() {
    let folder = Folder::new();
    let ran = folder.run("compare hit cog --words six.txt --format json");
    let rows: Vec<_> = ran
        .rows()
        .iter()
        .map(|row| {
            json!([row["method"], row["steps"], row["visited"].is_u64(), row["seconds"].is_f64()])
        })
        .collect();
    assert_eq!(
        (ran.code, rows),
        (0, METHODS.map(|method| json!([method, 4, true, true])).to_vec())
    );
    folder.write("case.txt", "\"hot\"\n\"dog\"\n[\"dog\"]");
    let ran = folder.run("compare --case case.txt --format json");
    assert!(ran.code == 1 && ran.rows().iter().all(|row| row.get("steps") == Some(&Value::Null)));
}
