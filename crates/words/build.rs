//! Packs each folder of `data` into named parts. `docs/languages.md` describes the files.
//!
//! The word lists become a *section* for each length, so that a question touches only its own.
//! `lexicon/section.rs` in the core describes a section, and reads it. Every other text file
//! becomes a *table*: its rows without comments, sorted by their first cell for binary search.

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    env,
    fmt::Write,
    fs,
    path::{Path, PathBuf},
};

/// The languages that have a cargo feature. Any other folder is always embedded.
const OPTIONAL: [&str; 4] = ["de", "en", "es", "fr"];

/// These are embedded whatever the features, since they are small and serve a user's own list.
const ALWAYS_EMBEDDED: [&str; 4] = ["language", "wording", "forms", "endings"];

/// These go into the sections, and not into tables.
const WORD_LISTS: [&str; 6] = ["accepted", "common", "known", "small", "medium", "huge"];

/// The bits of a word's familiarity, as `list/familiarity.rs` in the core has them.
const COARSE: u32 = 1 << 31;
const UNFIT: u32 = 1 << 30;
const UNCOMMON: u32 = 1 << 29;
const UNRANKED: u32 = UNCOMMON - 1;

type Parts = Vec<(String, Vec<u8>)>;

fn main() {
    println!("cargo::rerun-if-changed=data");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    let (mut code, mut hash) = (String::from("&[\n"), 0x811c_9dc5_u32);
    let paths = sorted_entries(Path::new("data"));
    let folders = paths.iter().filter(|path| path.is_dir());
    let folders: BTreeMap<&str, Folder> =
        folders.map(|path| (stem(path), Folder::read(path))).collect();
    for (&name, folder) in &folders {
        let base = folder.base();
        let words =
            folders.get(base.unwrap_or(name)).filter(|its| its.files.contains_key("accepted"));
        let words =
            words.unwrap_or_else(|| panic!("{name} needs an accepted.txt, or a base that has one"));
        let mut parts = [folder.sections(), folder.tables(words)].concat();
        // FNV-1a, over everything that can change an answer.
        let content = parts.iter().flat_map(|(_, bytes)| bytes);
        hash = content.fold(hash, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
        parts.push(("notices".into(), folder.notices.clone().into()));
        parts.sort_by_key(|(name, _)| !ALWAYS_EMBEDDED.contains(&name.as_str()));

        let feature = base.unwrap_or(name);
        let is_on = !OPTIONAL.contains(&feature)
            || env::var_os(format!("CARGO_FEATURE_{}", feature.to_uppercase())).is_some();
        let (mut bytes, mut ranges, mut end) = (Vec::new(), String::new(), 0);
        for (part, content) in &parts {
            write!(ranges, "({part:?}, {end}..{}),", end + content.len()).unwrap();
            end += content.len();
            if is_on || ALWAYS_EMBEDDED.contains(&part.as_str()) {
                bytes.extend(content);
            }
        }
        fs::write(out.join(name), bytes).expect("OUT_DIR is writable");
        let common = words.rows("common").count();
        let ranked = common + words.rows("known").count();
        writeln!(
            code,
            "Language {{ code: {name:?}, base: {base:?}, common: {common}, ranked: {ranked}, \
             parts: &[{ranges}], \
             bytes: include_bytes!(concat!(env!(\"OUT_DIR\"), \"/{name}\")) }},"
        )
        .unwrap();
    }
    fs::write(out.join("languages.rs"), code + "]").expect("OUT_DIR is writable");
    let english = read(Path::new("data/en/VERSION"));
    let source = english.split('+').next().unwrap_or_default().trim();
    println!("cargo::rustc-env=WORD_DATA_VERSION={source}+{hash:08x}");
}

fn sorted_entries(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).expect("a folder of word data");
    let mut paths: Vec<_> = entries.map(|entry| entry.expect("an entry").path()).collect();
    paths.sort();
    paths
}

fn stem(path: &Path) -> &str {
    path.file_stem().and_then(|stem| stem.to_str()).expect("a name in UTF-8")
}

fn read(path: &Path) -> String {
    let text = fs::read_to_string(path);
    text.unwrap_or_else(|error| panic!("{}: {error}: save it as UTF-8", path.display()))
}

/// The files of one language.
struct Folder {
    /// The `.txt` and `.tsv` files, by their names without the ending.
    files: BTreeMap<String, String>,
    /// The README from its credit on, and then the licences.
    notices: String,
}

impl Folder {
    fn read(path: &Path) -> Self {
        let (mut files, mut notices) = (BTreeMap::new(), String::new());
        for file in sorted_entries(path) {
            let name = stem(&file);
            if name == "README" {
                let readme = read(&file);
                notices.insert_str(0, &readme[readme.find("## Credit").unwrap_or(0)..]);
            } else if name.starts_with("LICENSE") {
                write!(notices, "\n--- {name} ---\n\n{}", read(&file)).unwrap();
            } else if file.extension().is_some_and(|ending| ending == "txt" || ending == "tsv") {
                files.insert(name.into(), read(&file));
            }
        }
        Self { files, notices }
    }

    /// A file that is absent has no rows.
    fn rows(&self, name: &str) -> impl Iterator<Item = &str> + use<'_> {
        let text = self.files.get(name).map_or("", |text| text.trim_start_matches('\u{feff}'));
        text.lines().map(str::trim_end).filter(|row| !row.is_empty() && !row.starts_with('#'))
    }

    /// The language that this one stands on, and so has the words of.
    fn base(&self) -> Option<&str> {
        self.rows("language").find_map(|row| row.strip_prefix("base\t"))
    }

    /// `words` is the folder that has the word lists.
    fn tables(&self, words: &Self) -> Parts {
        let table = |name: &String| {
            let mut rows: Vec<String> = match name.as_str() {
                "forms" => self.rows(name).flat_map(rows_of_group).collect(),
                "ranks" => words.reranked(self.rows(name)),
                _ => self.rows(name).map(|row| format!("{row}\n")).collect(),
            };
            rows.sort_by(|a, b| a.split(['\t', '\n']).next().cmp(&b.split(['\t', '\n']).next()));
            (name.clone(), rows.concat().into())
        };
        self.files.keys().filter(|name| !WORD_LISTS.contains(&name.as_str())).map(table).collect()
    }

    /// Each word with its new familiarity. A row names the word whose rank it shares, or has `-` for
    /// a word that is no longer common.
    fn reranked<'a>(&self, rows: impl Iterator<Item = &'a str>) -> Vec<String> {
        let familiarity = self.familiarity();
        let bits = |word| familiarity.get(word).copied().unwrap_or(UNCOMMON | UNRANKED);
        let row = |row: &'a str| match row.split_once('\t').expect("ranks.tsv has two columns") {
            (word, "-") => format!("{word}\t{}\n", bits(word) | UNCOMMON),
            (word, like) => format!("{word}\t{}\n", bits(like) | bits(word) & (COARSE | UNFIT)),
        };
        rows.map(row).collect()
    }

    fn familiarity(&self) -> HashMap<&str, u32> {
        let common = self.rows("common").zip(1..);
        let known = self.rows("known").zip(self.rows("common").count() as u32 + 1..);
        let mut familiarity: HashMap<&str, u32> =
            known.map(|(word, rank)| (word, UNCOMMON | rank)).chain(common).collect();
        for (table, bits) in [("unfit", UNFIT), ("coarse", COARSE | UNFIT)] {
            for word in self.rows(table) {
                *familiarity.entry(word).or_insert(UNCOMMON | UNRANKED) |= bits;
            }
        }
        familiarity
    }

    /// For each length: the accepted words as `4`, and where the language has dictionaries of
    /// several sizes, the smallest size that holds each as `4-sizes`, and the further words as
    /// `4-huge`.
    fn sections(&self) -> Parts {
        let familiarity = self.familiarity();
        let sizes = ["small", "medium"].map(|size| self.rows(size).collect::<HashSet<_>>());
        let size = |word: &str| sizes.iter().take_while(|size| !size.contains(word)).count() as u8;

        // An empty part, which only says that there are sizes.
        let mut parts = Parts::from_iter((!sizes[0].is_empty()).then(|| ("sizes".into(), vec![])));
        for (list, suffix) in [("accepted", ""), ("huge", "-huge")] {
            let mut by_length: BTreeMap<usize, Vec<&str>> = BTreeMap::new();
            for word in self.rows(list) {
                let is_word = word.chars().all(|c| c.is_alphanumeric() && !c.is_uppercase());
                assert!(is_word, "{list}.txt: “{word}” is not a word in lower case and NFC");
                by_length.entry(word.chars().count()).or_default().push(word);
            }
            for (length, mut words) in by_length {
                words.sort_by_key(|&word| (!word.is_ascii(), word));
                words.dedup();
                parts.push((format!("{length}{suffix}"), section(&words, &familiarity)));
                if list == "accepted" && !sizes[0].is_empty() {
                    parts.push((
                        format!("{length}-sizes"),
                        words.iter().copied().map(size).collect(),
                    ));
                }
            }
        }
        parts
    }
}

/// A group of forms becomes a row for each of its words, so that any of them finds the group.
fn rows_of_group(group: &str) -> impl Iterator<Item = String> {
    group.split(' ').map(move |word| format!("{word}\t{group}\n"))
}

/// `words` has the ASCII ones first.
fn section(words: &[&str], familiarity: &HashMap<&str, u32>) -> Vec<u8> {
    let (ascii, accented) = words.split_at(words.partition_point(|word| word.is_ascii()));
    let marks = (0..).zip(words).filter_map(|(index, word)| Some([index, *familiarity.get(word)?]));
    let marks: Vec<[u32; 2]> = marks.collect();
    let header = [ascii.len() as u32, marks.len() as u32];
    let numbers = header.iter().chain(marks.as_flattened());
    let text = ascii.concat() + &accented.join("\n");
    numbers.flat_map(|number| number.to_le_bytes()).chain(text.bytes()).collect()
}
