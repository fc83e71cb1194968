//! A Hunspell dictionary: a count, and then stems with their flags. Its `.aff` file says what the
//! flags mean.

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};
use hashbrown::HashMap;

use crate::{Error, format::cells::tidy, wording::quote};

/// Hunspell's own, where the `.aff` file sets none.
pub(super) static USUAL_ENCODING: &Encoding = WINDOWS_1252;

/// The keys of the flags that mark a stem as no word by itself, or as one never to be offered.
const NON_WORD_KEYS: [&str; 5] =
    ["NEEDAFFIX", "PSEUDOROOT", "FORBIDDENWORD", "ONLYINCOMPOUND", "NOSUGGEST"];

/// What a `.aff` file says about reading stems. The default stands for a missing file.
#[derive(Default)]
pub(super) struct Affixes {
    pub encoding: Option<&'static Encoding>,
    flag_form: FlagForm,
    /// Where there are any, a stem has one of these sets of flags, by its number from 1.
    aliases: Vec<String>,
    non_word_flags: Vec<String>,
    /// From the dictionary's own spelling to the usual one, as from Dutch `ĳ` to `ij`.
    conversions: HashMap<String, String>,
    longest_conversion: usize,
    /// Characters that are no part of a word, such as the vowel points of Hebrew.
    ignored: String,
}

#[derive(Clone, Copy, Default)]
enum FlagForm {
    #[default]
    OneCharacter,
    TwoCharacters,
    NumbersWithCommas,
}

impl Affixes {
    pub fn parse(bytes: &[u8]) -> Result<Self, Error> {
        let ascii = UTF_8.decode(bytes).0;
        let label = ascii.lines().find_map(|line| match fields(line) {
            ["SET", label, _] => Some(label),
            _ => None,
        });
        let mut affixes = Self { encoding: label.map(encoding).transpose()?, ..Self::default() };
        // Real files have comments in other encodings, so what does not decode is let pass.
        for line in affixes.encoding.unwrap_or(USUAL_ENCODING).decode(bytes).0.lines() {
            match fields(line) {
                ["FLAG", "long", _] => affixes.flag_form = FlagForm::TwoCharacters,
                ["FLAG", "num", _] => affixes.flag_form = FlagForm::NumbersWithCommas,
                ["IGNORE", characters, _] => affixes.ignored = characters.into(),
                // The first such line has their count, so that the numbers start from 1.
                ["AF", flags, _] => affixes.aliases.push(flags.into()),
                ["OCONV", from, to] if !to.is_empty() && !to.starts_with('#') => {
                    affixes.longest_conversion = affixes.longest_conversion.max(from.len());
                    affixes.conversions.insert(from.into(), to.into());
                }
                [key, flag, _] if NON_WORD_KEYS.contains(&key) && !flag.is_empty() => {
                    affixes.non_word_flags.push(flag.into());
                }
                _ => {}
            }
        }
        Ok(affixes)
    }

    /// A line's stem in its usual spelling, and whether it is a word by itself.
    pub fn stem(&self, line: &str) -> (String, bool) {
        // Fields such as `po:noun` follow a tab or a space.
        let entry = line.split('\t').next().unwrap_or_default();
        let entry = if entry.contains(':') { entry.split(' ').next() } else { Some(entry) };
        let entry = entry.unwrap_or_default();
        let (stem, flags) = match entry.split_once('/') {
            Some((stem, flags)) if !stem.ends_with('\\') => (stem, fields(flags)[0]),
            _ => (entry, ""),
        };
        let stem = tidy(stem).replace(|c| self.ignored.contains(c), "");
        (self.converted(&stem), !self.marks_non_word(flags))
    }

    fn marks_non_word(&self, flags: &str) -> bool {
        let alias = flags.parse().ok().and_then(|number: usize| self.aliases.get(number));
        let flags = alias.map_or(flags, String::as_str);
        self.non_word_flags.iter().any(|flag| match self.flag_form {
            FlagForm::OneCharacter => flags.contains(flag.as_str()),
            FlagForm::TwoCharacters => flags
                .char_indices()
                .step_by(2)
                .any(|(at, _)| flags[at..].starts_with(flag.as_str())),
            FlagForm::NumbersWithCommas => flags.split(',').any(|its| its == flag),
        })
    }

    /// At each place, the longest conversion that fits applies.
    fn converted(&self, mut stem: &str) -> String {
        let mut usual = String::with_capacity(stem.len());
        while let Some(first) = stem.chars().next() {
            let mut lengths = (1..=self.longest_conversion.min(stem.len()).min(32)).rev();
            let conversion = lengths
                .find_map(|length| Some((length, &**self.conversions.get(stem.get(..length)?)?)));
            let (length, text) =
                conversion.unwrap_or((first.len_utf8(), &stem[..first.len_utf8()]));
            usual.push_str(text);
            stem = &stem[length..];
        }
        usual
    }
}

fn fields(line: &str) -> [&str; 3] {
    let mut fields = line.split_ascii_whitespace();
    [(); 3].map(|()| fields.next().unwrap_or_default())
}

fn encoding(label: &str) -> Result<&'static Encoding, Error> {
    let whatwg = label.trim_start_matches("microsoft-").replace("TIS620-2533", "tis-620");
    Encoding::for_label_no_replacement(whatwg.as_bytes()).ok_or_else(|| {
        Error::refused(format!(
            "its .aff file names the encoding {}, which cannot be read: convert both to UTF-8",
            quote(label)
        ))
    })
}
