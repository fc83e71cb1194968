//! The headings that give a column, or a key of a JSON object, its meaning.

/// A column of words, the most telling first.
pub(super) const WORD: &str = "word words wort wörter mot mots palabra parola palavra woord ord \
    słowo слово 单词 headword spelling term entry token lemma";

/// A column of clues, the most telling first.
const CLUE: &str = "clue clues hint hints definition definitions meaning description \
    indice définition hinweis bedeutung erklärung pista definición significado definizione \
    omschrijving question frage";

/// The words that a table of clues asks for, besides [`WORD`].
const ANSWER: &str = "answer solution réponse antwort lösung respuesta";

/// Parts of the headings of columns where higher is more familiar.
pub(super) const SCORE: &str =
    "freq fréq frec count score zipf occur familiar popular weight häufig anzahl częst частот 频";

/// Parts of the headings of columns where lower is more familiar.
pub(super) const RANK: &str = "rank rang ранг";

/// The columns of tables whose rows need no ends: of ladders, of pinned days and of lessons.
pub(super) const WITHOUT_ENDS: &str = "ladder theme spellings graphemes";

/// Others that such tables have.
pub(super) const BESIDE_THOSE: &str = "date lesson name week caption";

/// The two ends of a pair.
const ENDS: &[[&str; 2]] = &[
    ["from", "to"],
    ["start", "end"],
    ["start", "target"],
    ["start", "goal"],
    ["start", "finish"],
    ["source", "target"],
    ["begin", "end"],
    ["word1", "word2"],
];

/// A heading as the tables here have it: `Start Word` and `start_word` are both `startword`.
pub(crate) fn plain(heading: &str) -> String {
    heading.to_lowercase().chars().filter(|c| c.is_alphanumeric()).collect()
}

pub(super) fn all_plain<'a>(headings: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    headings.into_iter().map(plain).collect()
}

pub(super) fn names_words(heading: &str) -> bool {
    let heading = heading.to_lowercase();
    WORD.split(' ').any(|name| name == heading)
}

pub(super) fn has_part(heading: &str, parts: &str) -> bool {
    let heading = heading.to_lowercase();
    parts.split(' ').any(|part| heading.contains(part))
}

/// Whether this heads a column of words, scores, ranks or clues.
pub(super) fn is_known(heading: &str) -> bool {
    names_words(heading) || [SCORE, RANK, CLUE].into_iter().any(|parts| has_part(heading, parts))
}

/// Where the first of `names` stands among these plain headings.
pub(super) fn find(headings: &[String], names: &str) -> Option<usize> {
    names.split(' ').find_map(|name| headings.iter().position(|heading| heading == name))
}

/// Where the two ends stand among these plain headings. Each may end in `word`.
pub(crate) fn find_ends(headings: &[String]) -> Option<[usize; 2]> {
    let find = |name| {
        let with_word = || headings.iter().position(|its| its.strip_suffix("word") == Some(name));
        find(headings, name).or_else(with_word)
    };
    ENDS.iter().find_map(|&[from, to]| Some([find(from)?, find(to)?]))
}

/// Where a word and its clue stand among these plain headings.
pub(super) fn find_word_and_clue(headings: &[String]) -> [Option<usize>; 2] {
    [find(headings, WORD).or_else(|| find(headings, ANSWER)), find(headings, CLUE)]
}

/// False for nearly every row that is no header of pairs, at little cost.
pub(super) fn may_name_ends(row: &str) -> bool {
    let is_first_end = |token: &str| {
        let starts =
            |name: &str| token.get(..name.len()).is_some_and(|t| t.eq_ignore_ascii_case(name));
        ["from", "start", "source", "begin", "word"].into_iter().any(starts)
    };
    row.split(|c: char| !c.is_ascii_alphabetic()).any(is_first_end)
}
