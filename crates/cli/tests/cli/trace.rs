use crate::Folder;

const CASE: &str =
    r#"beginWord = "hit", endWord = "cog", wordList = ["hot","dot","dog","lot","log","cog"]"#;

#[test]
fn json_has_a_row_for_each_level_before_the_answer() {
    let folder = Folder::new();
    let third_rows = [
        ("auto", r#"{"side":"to","level":1,"words":["dog","log"]}"#),
        ("scan", r#"{"side":"from","level":3,"words":["dog","log"]}"#),
        ("matrix", r#"{"side":"from","level":3,"words":["dog","log"]}"#),
        ("paths", r#"{"side":"from","level":3,"words":["dog","log"],"paths":4}"#),
        (
            "buckets",
            r#"{"side":"from","level":3,"words":["dog","log"],"patterns":["d*t","do*","l*t","lo*"]}"#,
        ),
        ("bidirectional", r#"{"side":"to","level":1,"words":["dog","log"]}"#),
    ];
    for (method, third) in third_rows {
        let solve = format!("solve hit cog --words six.txt --method {method} --format json");
        let traced = folder.run(&format!("{solve} --trace")).out;
        let levels = traced.strip_suffix(&folder.run(&solve).out).unwrap();
        assert_eq!((levels.lines().count(), levels.lines().nth(2)), (4, Some(third)));
        let leetcode =
            folder.feed(&format!("leetcode --method {method} --format json --trace"), CASE);
        leetcode.is(0, &format!(r#"{levels}{{"from":"hit","to":"cog","answer":5}}"#));
    }
}

#[test]
fn a_search_that_finds_no_ladder_is_traced_too() {
    let ran =
        Folder::new().run("solve hit cog --words six.txt --avoid dog,log --trace --method scan");
    assert!(
        ran.out.contains("dot lot\nThe next level is empty.\n") && ran.code == 1,
        "{}",
        ran.out
    );
}

#[test]
fn a_trace_is_refused_where_there_is_no_one_search_to_show() {
    for flag in ["--via dot", "--steps 5", "--hint", "--format svg"] {
        let ran = Folder::new().run(&format!("solve hit cog --words six.txt --trace {flag}"));
        ran.is_refusal(&["--trace"]);
    }
}

#[test]
fn compare_counts_letter_operations_and_knows_a_small_input() {
    let folder = Folder::new();
    let small = folder.run("compare hit cog --words six.txt --format json");
    assert!(small.rows()[1]["operations"] == 51 && small.err.contains("too small"));
    let large = folder.run("compare cat dog");
    assert!(large.out.contains("letter operations") && large.err.is_empty(), "{}", large.err);
}

#[test]
fn a_list_that_is_read_twice_gives_its_notes_once_and_the_answer_of_one_reading() {
    let folder = Folder::new();
    let words = "a am amn amno amnop amnopz mnopz nopz opz pz z".replace(' ', "\n") + "\nİx";
    folder.write("long.txt", &words);
    let solve = "solve a z --moves resize --clean --words";
    let (twice, once) =
        (folder.run(&format!("{solve} long.txt")), folder.feed(&format!("{solve} -"), words));
    assert!(twice.out.ends_with("10 steps, 11 words\n") && twice.out == once.out, "{}", twice.out);
    assert_eq!(twice.err.lines().count(), 1, "{}", twice.err);
    assert_eq!(twice.err, once.err.replace("standard input", "long.txt"));
}
