//! The printed sentences. They come from `wording.tsv` in each language's word data.

use std::fmt::Display;

use wordladder_core::{Difficulty, Lexicon};

pub struct Wording {
    language: Lexicon,
}

impl Wording {
    pub fn new(language: Lexicon) -> Self {
        Self { language }
    }

    pub fn language(&self) -> &Lexicon {
        &self.language
    }

    pub fn code(&self) -> &'static str {
        self.language.code()
    }

    /// A sentence that the language lacks is in English.
    pub fn say(&self, key: &str) -> &'static str {
        self.first_of(&[key])
    }

    /// The sentence with each `{name}` filled in.
    pub fn fill(&self, key: &str, values: &[(&str, &dyn Display)]) -> String {
        filled(self.say(key), values)
    }

    /// The row for this very number, such as `steps.1`, or else `steps.other`. So a language can
    /// have as many plurals and ordinals as it needs.
    pub fn count(&self, key: &str, number: u64) -> String {
        let sentence = self.first_of(&[&format!("{key}.{number}"), &format!("{key}.other")]);
        filled(sentence, &[("number", &self.number(number))])
    }

    /// The first of these sentences that the language has.
    pub fn first_of(&self, keys: &[&str]) -> &'static str {
        let find = |language: &Lexicon| keys.iter().find_map(|key| language.wording(key));
        find(&self.language).or_else(|| find(&Lexicon::default())).expect("English has every key")
    }

    pub fn grade(&self, grade: Difficulty) -> &'static str {
        self.say(&format!("grade.{}", grade.name()))
    }

    /// A date with the name of its month. Text that is not YYYY-MM-DD stays as it is.
    pub fn long_date(&self, date: &str) -> String {
        let Some([year, month, day]) = date_parts(date) else { return date.into() };
        let Ok(day) = day.parse() else { return date.into() };
        let month = self.say(&format!("month.{month}"));
        filled(&self.count("date.long", day), &[("year", &year), ("month", &month)])
    }

    /// A date in figures. Text that is not YYYY-MM-DD stays as it is.
    pub fn short_date(&self, date: &str) -> String {
        date_parts(date).map_or(date.into(), |[year, month, day]| {
            self.fill("date.short", &[("year", &year), ("month", &month), ("day", &day)])
        })
    }

    fn number(&self, number: u64) -> String {
        if number < 1000 {
            return number.to_string();
        }
        let (thousands, units) = (self.number(number / 1000), format!("{:03}", number % 1000));
        self.fill("thousands", &[("thousands", &thousands), ("units", &units)])
    }
}

fn filled(sentence: &str, values: &[(&str, &dyn Display)]) -> String {
    values.iter().fold(sentence.into(), |sentence: String, (name, value)| {
        sentence.replace(&format!("{{{name}}}"), &value.to_string())
    })
}

pub fn date_parts(date: &str) -> Option<[&str; 3]> {
    let parts: [&str; 3] = date.split('-').collect::<Vec<_>>().try_into().ok()?;
    let is_date = parts.map(str::len) == [4, 2, 2]
        && ("01"..="12").contains(&parts[1])
        && parts.iter().all(|part| part.bytes().all(|byte| byte.is_ascii_digit()));
    is_date.then_some(parts)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::print::measure::font::printable;

    fn table(code: &str) -> BTreeMap<String, String> {
        let path = format!("{}/../words/data/{code}/wording.tsv", env!("CARGO_MANIFEST_DIR"));
        let text = std::fs::read_to_string(path).unwrap();
        let rows = text.lines().filter_map(|row| row.split_once('\t'));
        rows.map(|(key, sentence)| (key.into(), sentence.into())).collect()
    }

    fn blanks(sentence: &str) -> Vec<&str> {
        let mut names: Vec<_> = sentence.split(['{', '}']).skip(1).step_by(2).collect();
        names.sort_unstable();
        names
    }

    #[test]
    fn the_built_in_languages_have_every_sentence_with_its_blanks() {
        let english = table("en");
        for code in ["en", "fr", "de", "es"] {
            let own = table(code);
            for (key, sentence) in &english {
                assert_eq!(
                    own.get(key).map(|own| blanks(own)),
                    Some(blanks(sentence)),
                    "{code} {key}"
                );
            }
            for sentence in own.into_values() {
                assert_eq!(printable(&sentence), Ok(sentence));
            }
        }
    }

    #[test]
    fn each_language_has_its_own_plurals_ordinals_and_dates() {
        let [fr, de, es] = ["fr", "de", "es"].map(|code| Wording::new(code.parse().unwrap()));
        assert_eq!([1, 2].map(|steps| de.count("steps", steps)), ["1 Schritt", "2 Schritte"]);
        assert_eq!(de.count("step.change", 9), "Ändere den 9.\u{a0}Buchstaben");
        assert_eq!(de.count("steps", 1_200), "1.200 Schritte");
        assert_eq!(de.short_date("2027-03-01"), "01.03.2027");
        assert_eq!(fr.long_date("2027-08-01"), "1er août 2027");
        assert_eq!(fr.long_date("2027-08-02"), "2 août 2027");
        assert_eq!(es.long_date("2027-08-01"), "1 de agosto de 2027");
    }

    #[test]
    fn numbers_and_dates_read_as_in_english() {
        let wording = Wording::new(Lexicon::default());
        assert_eq!(wording.count("steps", 1), "1 step");
        assert_eq!(wording.count("steps", 1_002_030), "1,002,030 steps");
        assert_eq!(wording.long_date("2027-02-08"), "8 February 2027");
        for other in ["2027-13-01", "Week 3", "1-2-3"] {
            assert_eq!(wording.long_date(other), other);
        }
    }
}
