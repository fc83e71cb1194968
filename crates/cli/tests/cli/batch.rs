use std::io::{BufRead, BufReader, Write};

use crate::Folder;

const ROWS: &str = "My pairs for today\n\nFrom,To\n\"HIT\";cog\n=1+1,cog\n# done\nhot\tcat\n";

#[test]
fn rows_are_answered_in_order_and_bad_ones_noted() {
    let folder = Folder::new();
    let ran = folder.feed("batch --words six.txt --format csv", ROWS);
    ran.is(2, "from,to,steps,ladder,reason\nhit,cog,4,hit hot dot dog cog,\n,,,,bad-row\nhot,cat,,,target-not-in-list");
    assert!(ran.err.contains("line 5"));
    let steps_only = r#"{"from":"hit","to":"cog","steps":4}
{"from":null,"to":null,"steps":null,"reason":"bad-row"}
{"from":"hot","to":"cat","steps":null,"reason":"target-not-in-list"}"#;
    folder.feed("batch --words six.txt --format json --steps-only", ROWS).is(2, steps_only);
    folder
        .feed("batch --words six.txt --format csv --steps-only", "hit cog")
        .is(0, "from,to,steps,ladder,reason\nhit,cog,4,,");
}

#[test]
fn json_rows_are_those_of_solve() {
    let folder = Folder::new();
    for pair in ["hit cog", "hot cat", "hot hot", "hot cogs", "zzz cog"] {
        let solved = folder.run(&format!("solve {pair} --words six.txt --format json"));
        folder.feed("batch --words six.txt --format json", pair).is(0, solved.out.trim_end());
    }
}

#[test]
fn each_line_of_a_pipe_is_answered_before_the_next_is_sent() {
    let folder = Folder::new();
    let mut child = folder.command("batch --words six.txt --steps-only").spawn().unwrap();
    let (mut stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let (sender, answers) = std::sync::mpsc::channel();
    std::thread::spawn(move || {
        BufReader::new(stdout).lines().try_for_each(|line| sender.send(line.unwrap()))
    });
    for (pair, answer) in [("hit cog", "hit\tcog\t4"), ("hot dot", "hot\tdot\t1")] {
        writeln!(stdin, "{pair}").unwrap();
        assert_eq!(answers.recv_timeout(std::time::Duration::from_secs(60)).unwrap(), answer);
    }
    drop(stdin);
    assert!(child.wait().unwrap().success());
}

#[test]
fn many_pairs_give_the_same_bytes_by_any_method_or_threads() {
    let folder = Folder::new();
    let words = folder.run("words --length 3").out;
    let words: Vec<&str> = words.lines().collect();
    let pairs: String = (0..40_000)
        .map(|n| format!("{} {}\n", words[n % words.len()], words[n / 7 % words.len()]))
        .collect();
    let [one, four, steps] = ["--threads 1", "--threads 4", "--steps-only"]
        .map(|flag| folder.feed(&format!("batch {flag}"), &pairs).out);
    assert!(one == four && one.lines().count() == 40_000);
    assert!(
        one.lines()
            .zip(steps.lines())
            .all(|(full, short)| full.split('\t').take(3).eq(short.split('\t').take(3)))
    );
}

#[test]
fn a_row_past_the_limit_ends_the_run_after_the_rows_before_it() {
    let ran = Folder::new()
        .feed("batch --words six.txt --steps-only", format!("hot dot\n{}\n", "a".repeat(70_000)));
    ran.is(2, "hot\tdot\t1");
    assert!(ran.err.contains("line 2") && ran.err.contains("64 KiB"));
}
