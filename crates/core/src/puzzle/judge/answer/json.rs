//! Answers that hold a JSON document.

use serde_json::{Map, Value};

use super::{
    Ends,
    tokens::{self, first_attempt},
};

/// Keys whose values are never the answer.
const THINKING: [&str; 6] =
    ["think", "thinking", "thought", "thoughts", "reasoning", "explanation"];

/// Keys that hold a ladder, or one of its rungs.
const ANSWERS: [&str; 6] = ["answer", "final_answer", "ladder", "solution", "path", "word"];

/// The text with the words of its JSON in place of that JSON, if it has any.
pub(super) fn flattened(text: &str, ends: Ends) -> Option<String> {
    let (start, end) = (text.find(['{', '['])?, text.rfind(['}', ']'])?);
    let value: Value = serde_json::from_str(text.get(start..=end)?).ok()?;
    Some([&text[..start], &words(&value, ends), &text[end + 1..]].concat())
}

fn words(value: &Value, ends: Ends) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => {
            items.iter().map(|item| words(item, ends)).collect::<Vec<_>>().join(", ")
        }
        Value::Object(members) => answers(members, ends).join(", "),
        other => other.to_string(),
    }
}

/// Every member that could be the ladder, so that two candidates fail together. Where none stands
/// out, all the strings are its rungs.
fn answers(members: &Map<String, Value>, ends: Ends) -> Vec<String> {
    let (mut answers, mut others) = (Vec::new(), Vec::new());
    for (key, value) in members {
        let key = key.to_lowercase();
        let is_text = value.is_string();
        if THINKING.contains(&&*key) || !(is_text || value.is_array() || value.is_object()) {
            continue;
        }
        let text = words(value, ends);
        if !is_text || ANSWERS.contains(&&*key) || first_attempt(&tokens::of(&text), ends).is_some()
        {
            answers.push(text);
        } else {
            // Keys such as "step 10" go after "step 9".
            others.push((key.len(), key, text));
        }
    }
    others.sort_unstable();
    if answers.is_empty() { others.into_iter().map(|(.., text)| text).collect() } else { answers }
}
