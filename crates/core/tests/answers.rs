//! Ladders as language models write them: right, wrong, and not to be read.

use proptest::{prelude::*, sample::select, test_runner::RngSeed};
use wordladder_core::{FaultKind, Judge, Rules, Score, Solver, Word, WordList};

const RIGHT: [&str; 5] = ["cold", "cord", "card", "ward", "warm"];

/// Each is a way to write a ladder of five words. `@` is all of them with commas between, and `%0`
/// to `%4` are one each.
const FORMS: &[&str] = &[
    "@",
    "@.",
    "@!",
    "%0: %1: %2: %3: %4",
    "(%0) (%1) (%2) (%3) (%4)",
    "Answer: (@)",
    "Answer: [%0] → [%1] → [%2] → [%3] → [%4]",
    "「%0」、「%1」、「%2」、「%3」、「%4」",
    "答案：%0，%1，%2，%3，%4。",
    "« %0 » ; « %1 » ; « %2 » ; « %3 » ; « %4 »",
    "\u{feff}%0,\u{200b} %1,\u{a0}%2, %3, %4",
    "%0 / %1 / %2 / %3 / %4",
    // Arrows.
    "%0 ⟹ %1 ⟶ %2 ↦ %3 ⇨ %4",
    "%0 ➡️ %1 ⮕ %2 ➝ %3 ▶ %4 ✅",
    "%0 <-> %1 ~> %2 ==> %3 >> %4",
    "%0\n⬇️\n%1\n↓\n%2\n▼\n%3\n⇓\n%4",
    "%0 → %1\n%1 → %2\n%2 → %3\n%3 → %4",
    "1. %0 -> %1 (l to r)\n2. %1 -> %2 (o to a)\n3. %2 -> %3\n4. %3 -> %4",
    // Numbering.
    "1. %0 2. %1 3. %2 4. %3 5. %4",
    "0) %0 1) %1 2) %2 3) %3 4) %4",
    "1. %0\n1. %1\n1. %2\n1. %3\n1. %4",
    "①%0 ②%1 ③%2 ④%3 ⑤%4",
    "1️⃣ %0\n2️⃣ %1\n3️⃣ %2\n4️⃣ %3\n5️⃣ %4",
    "Step 1: %0 Step 2: %1 Step 3: %2 Step 4: %3 Step 5: %4",
    "**Word 1:** %0\n**Word 2:** %1\n**Word 3:** %2\n**Word 4:** %3\n**Word 5:** %4",
    "### Step 1\n%0\n### Step 2\n%1\n### Step 3\n%2\n### Step 4\n%3\n### Step 5\n%4",
    "Start: %0\nStep 1: %1\nStep 2: %2\nStep 3: %3\nEnd: %4",
    // Markdown.
    "```\n@\n```",
    "```python\nladder = ['%0', '%1', '%2', '%3', '%4']\n```",
    "~~~txt\r\n@\r\n~~~",
    "`%0` → `%1` → `%2` → `%3` → `%4`",
    "> **@**",
    "+ %0\n+ %1\n+ %2\n+ %3\n+ %4",
    "## Final Answer\n\n@",
    "| Step | Word |\n|------|------|\n| 0 | %0 |\n| 1 | %1 |\n| 2 | %2 |\n| 3 | %3 |\n| 4 | %4 |",
    // LaTeX.
    "\\boxed{@}",
    "Let me think it through. So we get $$\\boxed{\\text{@}}$$ and are done.",
    "\\[ \\text{%0} \\rightarrow \\text{%1} \\Rightarrow \\mathrm{%2} \\mapsto %3 \\to %4 \\]",
    "\\(%0,\\ %1,\\,%2,\\quad %3,\\;%4\\)",
    "$%0 \\xrightarrow{l \\to r} %1 \\longrightarrow %2 \\implies %3 \\to \\boxed{%4}$",
    "\\boxed{%0} \\to \\boxed{%1} \\to \\boxed{%2} \\to \\boxed{%3} \\to \\boxed{%4}",
    "\\boxed{\\begin{array}{l} %0 \\\\ %1 \\\\ %2 \\\\ %3 \\\\ \\textcolor{red}{%4} \\end{array}}",
    // HTML.
    "%0 &rarr; %1 -&gt; %2 &#8594; %3&nbsp;&#x2192;&nbsp;%4",
    "&lt;answer&gt;@&lt;/answer&gt;",
    "<ol><li>%0</li><li>%1</li><li><b>%2</b></li><li>%3</li><li>%4</li></ol>",
    "%0<br>%1<br/>%2<br />%3<BR>%4",
    "@<|im_end|>",
    // JSON.
    r#"["%0", "%1", "%2", "%3", "%4"]"#,
    r#"{"from": "cold", "to": "warm", "ladder": ["%0", "%1", "%2", "%3", "%4"], "steps": 4}"#,
    r#"{"reasoning": "cold, bold is a dead end", "answer": "@", "valid": true}"#,
    r#"{"result": {"word_ladder": "%0 \u2192 %1 \u2192 %2 \u2192 %3 \u2192 %4"}}"#,
    r#"[{"step": 1, "word": "%0"}, {"word": "%1", "change": "l to r"}, "%2", "%3", {"w": "%4"}]"#,
    r#"{"1": "%0", "2": "%1", "3": "%2", "9": "%3", "10": "%4"}"#,
    "Answer:\n```json\n{\n  \"path\": [\"%0\", \"%1\", \"%2\", \"%3\", \"%4\"],\n  \"n\": 5\n}\n```",
    "{'ladder': ['%0', '%1', '%2', '%3', '%4']}",
    // Labels and remarks.
    "**Final answer:** @",
    "Here it is: @",
    "Sure! Here is a shortest ladder from COLD to WARM:\n\n1. %0\n2. %1\n3. %2\n4. %3\n5. %4",
    "COLD → WARM: @",
    "Ladder (4 steps): @",
    "@ (4 steps)",
    "@. [Each step changes one letter.]",
    "@\n\n*(5 words, from cold to warm)*",
    "@ (done)",
    "%0 (start)\n%1 (l → r)\n%2 (change O to A)\n%3 (c→w)\n%4 (goal)",
    // Tags.
    "<think>cold, bold, bolt?</think>@",
    "cold, bold, no.\n</think>\n\n@",
    "<THINKING><answer>cold, warm</answer></THINKING>@",
    "<answer>@</answer><think>Or <answer>cold, warm</answer>",
    "<think>a</think>Reasoning: cold, bold. <answer>\nAnswer: **@** (4 steps)\n</answer> Bye.",
];

/// Texts from which no one ladder can be read, though most hold a right one.
const UNREADABLE: &[&str] = &[
    "",
    "...",
    "I give up",
    "Impossible.",
    "There is no ladder from cold to warm.",
    "The answer is @",
    "@ is my answer",
    "@\nThat takes four steps.",
    "cold then cord then card then ward then warm",
    "cold, c?rd, card, ward, warm",
    "<think>@",
    "<think>@</think>",
    "@</think>",
    "<think><answer>@</answer></think> No idea.",
    "<answer>@",
    "<answer></answer>@",
    "@\n@",
    "@ or cold, cord, word, worm, warm",
    "@ (or cold, cord, word, worm, warm)",
    "@ (cold, cord, word, worm, warm)",
    "cold, cord, card (or word), ward, warm",
    "Option 1: cold, cord, word, worm, warm\nOption 2: @",
    "cold, colder, warm. No, wait: @",
    "cold xxxx yyyy warm\nAnswer: @",
    "\\boxed{cold, cord, word, worm, warm} or \\boxed{@}",
    "```\ncold, cord, word, worm, warm\n```\n```\n@\n```",
    r#"{"ladder": "@", "other": "cold, cord, word, worm, warm"}"#,
    r#"{"best": ["cold", "warm"], "ladder": "@"}"#,
    r#"[["cold", "cord", "word", "worm", "warm"], ["%0", "%1", "%2", "%3", "%4"]]"#,
    r#"{"reasoning": "@"}"#,
];

fn written(form: &str, ladder: [&str; 5]) -> String {
    let text = form.replace('@', &ladder.join(", "));
    (0..5).fold(text, |text, at| text.replace(&format!("%{at}"), ladder[at]))
}

fn word(text: &str) -> Word {
    text.parse().unwrap()
}

fn score_in(list: &WordList, from: &str, to: &str, text: &str) -> Score {
    Judge::new(&Solver::new(list, &Rules::default())).score(&word(from), &word(to), text)
}

fn score(text: &str) -> Score {
    thread_local!(static LIST: WordList = WordList::english(4..=4));
    LIST.with(|list| score_in(list, "cold", "warm", text))
}

#[test]
fn the_sample_answers_get_their_scores() {
    let list = WordList::english(4..=4);
    for row in include_str!("cases/answers.jsonl").lines() {
        let row: serde_json::Value = serde_json::from_str(row).unwrap();
        let [from, to, answer] = ["from", "to", "answer"].map(|key| row[key].as_str().unwrap());
        assert_eq!(score_in(&list, from, to, answer).reward, row["score"], "{}", row["shows"]);
    }
}

#[test]
fn a_right_ladder_earns_one_in_every_form() {
    let ladders =
        [RIGHT, ["COLD", "CORD", "WORD", "WORM", "WARM"], ["cold", "cord", "word", "ward", "warm"]];
    let texts = FORMS.iter().flat_map(|form| ladders.map(|ladder| written(form, ladder)));
    let failed: Vec<_> = texts.filter(|text| score(text).reward != 1.0).collect();
    assert_eq!(failed, [""; 0]);
}

#[test]
fn a_wrong_ladder_keeps_its_own_fault_in_every_form() {
    let wrong = [
        (["bold", "cold", "cord", "word", "worm"], FaultKind::WrongStart, 0),
        (["cold", "cord", "cxrd", "cxrm", "warm"], FaultKind::NotInList, 2),
        (["cold", "cord", "card", "wart", "warm"], FaultKind::NotAMove, 3),
        (["cold", "cord", "card", "ward", "wart"], FaultKind::WrongEnd, 4),
    ];
    let mut failed = Vec::new();
    for (ladder, kind, at) in wrong {
        // With a colon after every word, no label can be told from a rung.
        for text in
            FORMS.iter().filter(|form| !form.starts_with("%0:")).map(|form| written(form, ladder))
        {
            let Score { reward, verdict, unreadable, .. } = score(&text);
            let fault = verdict.err().map(|fault| (fault.kind, fault.at));
            if (reward, fault, unreadable) != (0.0, Some((kind, at)), false) {
                failed.push((text, fault, unreadable));
            }
        }
    }
    assert_eq!(failed, []);
}

#[test]
fn prose_and_candidates_are_unreadable() {
    let is_unreadable = |text: &String| {
        let Score { reward, verdict, unreadable, .. } = score(text);
        reward == 0.0 && verdict.is_err() && unreadable
    };
    let texts = UNREADABLE.iter().map(|form| written(form, RIGHT));
    assert_eq!(texts.filter(|text| !is_unreadable(text)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_changed_letter_may_be_marked() {
    for form in
        ["co**r**d", "co_r_d", "co`r`d", "co(r)d", "co[R]d", "co<u>r</u>d", "co\\mathbf{r}d"]
    {
        assert_eq!(score(&format!("cold, {form}, card, ward, warm")).reward, 1.0, "{form}");
    }
}

#[test]
fn markup_cannot_hide_a_rung() {
    let hidden =
        ["xxxx", "(xxxx)", "[xxxx]", "<xxxx>", "\\xxxx", "~~xxxx~~", "&xxxx;", "xxxx:", "77", "1"];
    for rung in hidden {
        let text = format!("cold, cord, {rung}, card, ward, warm");
        assert_eq!(score(&text).reward, 0.0, "{text}");
    }
    for form in ["**bold**\n@", "Step 1: bold\nStep 2: @", "### bold\n@", "@ (worm)", "(bold) @"] {
        assert_eq!(score(&written(form, RIGHT)).reward, 0.0, "{form}");
    }
}

#[test]
fn slips_of_reasoning_are_readable() {
    let slips = [
        "cold",
        "cold warm",
        "cord, card, ward",
        "warm, ward, card, cord, cold",
        "cold, bold, cold, cord, card, ward, warm",
        "cold, colder, wander, warm",
        "cold cord cards warm",
        "cold, cord, cord, card, ward, warm",
        "bolt, cold, cord, card, ward, warm",
    ];
    let is_misread = |text: &&str| score(text).unreadable || score(text).reward > 0.0;
    assert_eq!(slips.into_iter().filter(is_misread).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn rungs_may_look_like_labels_or_numbers() {
    let words =
        ["1", "2", "end", "and", "ant", "stop", "step", "stem", "path", "bath", "bash"].map(word);
    let list: WordList = words.iter().collect();
    let ladders = [
        ("1", "2", "1, 2"),
        ("end", "ant", "end: and: ant"),
        ("end", "ant", "Answer: end, and, ant"),
        ("stop", "stem", "1. stop 2. step 3. stem"),
        ("bath", "bash", "Path: bath, bash"),
    ];
    for (from, to, text) in ladders {
        assert_eq!(score_in(&list, from, to, text).reward, 1.0, "{text}");
    }
}

#[test]
fn par_can_be_counted_over_common_words() {
    let list: WordList =
        ["aa", "ab", "bb", "ac", "cc", "cb", "zz", "zb"].map(word).iter().collect();
    let list = list.with_common_words(&["aa", "ac", "cc", "cb", "bb"].map(word).iter().collect());
    let reward = |common, over_common, to, text| {
        let solver = Solver::new(&list, &Rules::default().common(common));
        Judge::new(&solver).par_over_common(over_common).score(&word("aa"), &word(to), text).reward
    };
    assert_eq!(reward(true, false, "bb", "aa ac cc cb bb"), 0.5);
    assert_eq!(reward(true, true, "bb", "aa ac cc cb bb"), 1.0);
    assert_eq!(reward(true, true, "bb", "aa ab bb"), 0.0);
    assert_eq!(reward(false, true, "bb", "aa ab bb"), 1.0);
    assert_eq!(reward(false, true, "zz", "aa ab cb zb zz"), 0.75);
}

/// A pass that is quadratic would take minutes over these.
#[test]
fn long_texts_end() {
    let units = [
        "cold\n",
        "cold xxxx ",
        "(a) ",
        "( a ",
        "a: ",
        "<",
        "<think>",
        "</think>",
        "&",
        "\\begin{",
        "```",
        "[",
        "1. ",
    ];
    for unit in units {
        assert_eq!(score(&unit.repeat(50_000)).reward, 0.0, "{unit}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(127),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// The word `ward` is missing, and no clean-up can supply it.
    #[test]
    fn no_mix_of_markup_mends_a_broken_ladder(
        parts in prop::collection::vec(select(&[
            "cold", "cord", "card", "warm", "cold, cord, card", " ", ", ", "\n", "(", ")", "[", "]",
            "{", "}", ":", "\"", "\\", "\\boxed{", "<", ">", "<think>", "</think>", "<answer>",
            "</answer>", "&", ";", "&#", "1", "Step ", "é", "İ", "→", "*", "```", "|-", "（", "）",
        ][..]), 0..24)
    ) {
        prop_assert_eq!(score(&parts.concat()).reward, 0.0);
    }
}
