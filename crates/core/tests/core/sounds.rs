//! The sounds of words, and the moves `sound` and `chunk` on real words.

use std::collections::{BTreeMap, BTreeSet};

use wordladder_core::{
    ALL_LENGTHS, Lexicon, Move, Moves, Question, Rules, Solver, Step, Word, WordList, Work,
};

use crate::{reference, word};

fn aligned(lexicon: &Lexicon, text: &str) -> String {
    let its = lexicon.sounds(&word(text)).unwrap();
    let mark = if its.breaks_rules { "!" } else { "" };
    format!("{} {}{mark}", its.spellings.join("-"), its.sounds.join("-"))
}

#[test]
fn words_are_cut_as_they_are_taught() {
    let cases = [
        ("ship", "sh-i-p ʃ-ɪ-p"),
        ("night", "n-igh-t n-aɪ-t"),
        ("cake", "c-a_e-k k-eɪ-k"),
        ("baker", "b-a-k-er b-eɪ-k-ər"),
        ("car", "c-ar k-ɑr"),
        ("box", "b-o-x b-ɑ-ks"),
        ("dog", "d-o-g d-ɑ-g"),
        ("queen", "qu-ee-n kw-iː-n"),
        ("little", "l-i-tt-le l-ɪ-t-əl"),
        ("jumped", "j-u-m-p-ed dʒ-ʌ-m-p-t"),
        ("break", "b-r-ea-k b-r-eɪ-k!"),
        ("said", "s-ai-d s-ɛ-d!"),
        ("was", "w-a-s w-ʌ-z!"),
        // These go with their clues.
        ("read", "r-ea-d r-iː-d"),
        ("wind", "w-i-n-d w-ɪ-n-d"),
        ("tear", "t-ear t-ɪr"),
    ];
    for (text, expected) in cases {
        assert_eq!(aligned(&Lexicon::default(), text), expected);
    }
}

#[test]
fn a_step_says_what_gives_way_to_what() {
    let step = |pair: &str, moves: &str| {
        let (from, to) = pair.split_once(' ').unwrap();
        let step =
            Step::between(&word(from), &word(to), moves.parse().unwrap(), &Lexicon::default())?;
        let marks = [(step.same_sounds, " alike"), (step.respells, " respells")];
        let marks: String = marks.iter().filter(|mark| mark.0).map(|mark| mark.1).collect();
        Some(format!("{} {} {}>{}{marks}", step.kind.name(), step.position, step.old, step.new))
    };
    let cases = [
        ("chip ship", "change,sound", Some("sound 0 ch>sh")),
        ("chip ship", "change", Some("change 0 c>s")),
        ("ship sheep", "sound", Some("sound 1 i>ee")),
        ("hop hope", "sound", Some("sound 1 o>o_e")),
        ("shop hop", "sound", Some("sound 0 sh>h")),
        ("sit spit", "sound", Some("sound 1 >p")),
        ("quit it", "sound", Some("sound 0 qu>")),
        ("back bake", "sound", Some("sound 1 a>a_e respells")),
        ("pain pane", "sound", Some("sound 1 ai>a_e alike")),
        ("cat car", "sound", None),
        ("cat cat", "sound,chunk", None),
        ("cat flat", "chunk", Some("chunk 0 c>fl")),
        ("nation station", "chunk", Some("chunk 0 n>st")),
        ("cat dot", "chunk", None),
    ];
    for (pair, moves, expected) in cases {
        assert_eq!(step(pair, moves).as_deref(), expected, "{pair} by {moves}");
    }
}

fn is_step(sounds: &BTreeMap<&str, Vec<&str>>, a: &str, b: &str, moves: &str) -> bool {
    let is_by_sound = |a: &[&str], b: &[&str]| {
        let without = |word: &[&str], at: usize| [&word[..at], &word[at + 1..]].concat().join(" ");
        let is_dropped =
            |a: &[&str], b: &[&str]| (0..a.len()).any(|at| without(a, at) == b.join(" "));
        (a.len() == b.len() && a.iter().zip(b).filter(|(a, b)| a != b).count() <= 1)
            || (a.len() == b.len() + 1 && is_dropped(a, b))
            || (b.len() == a.len() + 1 && is_dropped(b, a))
    };
    let said = sounds.get(a).zip(sounds.get(b)).filter(|_| moves.contains("sound"));
    a != b && (said.is_some_and(|(a, b)| is_by_sound(a, b)) || reference::is_move(a, b, moves))
}

/// The probes answer a first question and the graph the later ones, so both are held here.
#[test]
fn sound_and_chunk_agree_with_brute_force() {
    let (lexicon, english) = (Lexicon::default(), WordList::english(1..=6));
    let is_kept = |word: &Word| word.bytes().all(|letter| b"aeochkst".contains(&letter));
    let words = english
        .words(ALL_LENGTHS)
        .filter(|(word, common)| is_kept(word) && (*common || word.len() == 3));
    let words: Vec<Word> = words.map(|(word, _)| word).collect();
    let sounds =
        words.iter().filter_map(|word| Some((word.as_str(), lexicon.sounds(word)?.sounds)));
    let sounds: BTreeMap<&str, _> = sounds.collect();
    assert!(sounds.len() > 150 && sounds.len() < words.len());

    for names in ["sound", "chunk", "change,resize,sound", "sound,chunk", "anagram,sound"] {
        let moves: Moves = names.parse().unwrap();
        let around = |a: &Word| {
            (0..words.len()).filter(|&b| is_step(&sounds, a, &words[b], names)).collect()
        };
        let links: Vec<Vec<usize>> = words.iter().map(around).collect();
        let pairs = (0..words.len()).flat_map(|a| links[a].iter().map(move |&b| (a, b)));
        let edges: Vec<_> = pairs
            .filter(|(a, b)| a < b)
            .map(|(a, b)| (words[a].clone(), words[b].clone()))
            .collect();

        let (built, rules): (WordList, _) = (words.iter().collect(), Rules::default().moves(moves));
        assert_eq!(
            built.edges(ALL_LENGTHS, moves, Work::default()).unwrap().collect::<Vec<_>>(),
            edges
        );
        assert_eq!(
            built.stats(ALL_LENGTHS, moves, false, Work::default()).unwrap()[0].edges,
            edges.len() as u64
        );
        for from in (0..words.len()).step_by(53) {
            let (mut ways, mut level) =
                (BTreeMap::from([(from, (0, 1u64))]), BTreeSet::from([from]));
            for steps in 1.. {
                let mut next = BTreeMap::new();
                for (&a, &b) in level.iter().flat_map(|a| links[*a].iter().map(move |b| (a, b))) {
                    if !ways.contains_key(&b) {
                        next.entry(b).or_insert((steps, 0)).1 += ways[&a].1;
                    }
                }
                level = next.keys().copied().collect();
                ways.extend(next);
                if level.is_empty() {
                    break;
                }
            }
            let fresh = built.clone();
            for to in (from % 23..words.len()).step_by(41) {
                for list in [&fresh, &built] {
                    let found = Solver::new(list, &rules).shortest(&words[from], &words[to]).ok();
                    let found = found.map(|all| (all.steps(), all.count()));
                    let expected = ways.get(&to).map(|&(steps, count)| (steps, count.into()));
                    assert_eq!(found, expected, "{} {} by {names}", words[from], words[to]);
                }
            }
        }
    }
}

#[test]
fn a_language_with_no_sounds_refuses_the_move() {
    let recipe = wordladder_core::ListRecipe::default().language("fr".parse().unwrap());
    let list = recipe.make([[word("chat"), word("rat")].iter().collect()], None).unwrap();
    let solver = Solver::new(&list, &Rules::default().moves(Moves::CHANGE.with(Move::Sound)));
    let refusal = solver.answer(&Question::new(word("chat"), word("rat")), Work::default());
    assert!(refusal.unwrap_err().to_string().contains("sounds for English only"));
}

#[test]
fn only_the_words_like_bath_have_its_british_vowel() {
    let british: Lexicon = "en-gb".parse().unwrap();
    let is_long = |text: &str| british.sounds(&word(text)).unwrap().sounds.contains(&"ɑː");
    assert!(["bath", "paths", "plant", "grass", "ask", "dance"].into_iter().all(is_long));
    assert!(!["pant", "pants", "rant", "plastic", "lantern", "pasta"].into_iter().any(is_long));
}
