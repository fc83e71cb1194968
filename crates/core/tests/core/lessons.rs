//! Chains for a class that is taught spellings.

use std::collections::BTreeSet;

use wordladder_core::{
    ALL_LENGTHS, ChainRequest, Error, Judge, Lessons, Lexicon, ListRecipe, Moves, Puzzle,
    PuzzleKind, PuzzleMaker, Rules, Solver, Source, Step, Word, WordList, Work,
};

use crate::{requests::With, texts, word};

fn make(list: &WordList, request: &ChainRequest) -> Result<(Vec<Puzzle>, String), Error> {
    let solver = Solver::new(list, &Rules::default().moves(request.default_moves()));
    let (chains, notes) = PuzzleMaker::new(&solver).chains(request, Work::default())?.with_advice();
    Ok((chains, notes.iter().map(|note| format!("{note}\n")).collect()))
}

/// Each spelling of the word with its sound, as `sh=ʃ`.
fn pairs(lexicon: &Lexicon, word: &Word) -> Vec<String> {
    let its = lexicon.sounds(word).unwrap();
    its.spellings
        .iter()
        .zip(&its.sounds)
        .map(|(spelling, sound)| format!("{spelling}={sound}"))
        .collect()
}

#[test]
fn every_word_can_be_sounded_out_and_half_have_the_focus() {
    let (list, english) = (WordList::english(ALL_LENGTHS), Lexicon::default());
    let known = "s=s a=æ t=t p=p i=ɪ n=n w=w o=ɑ d=d l=l c=k k=k b=b h=h sh=ʃ a_e=eɪ oo=ʊ";
    let request =
        ChainRequest::default().with("taught", "s,a,t,p,i,n,w,o,d,l,c,k,b,h, a-e, oo = book");
    let (chains, _) = make(&list, &request.with("focus", "SH").with("number", 8)).unwrap();
    for chain in &chains {
        let words: Vec<_> = chain.ladder.iter().map(|word| pairs(&english, word)).collect();
        assert!(
            words.concat().iter().all(|pair| known.split(' ').any(|its| its == pair)),
            "{words:?}"
        );
        assert!(
            words.iter().filter(|word| word.contains(&"sh=ʃ".into())).count() >= 5,
            "{words:?}"
        );
        assert_eq!(
            chain.spellings.iter().map(Vec::len).collect::<Vec<_>>(),
            words.iter().map(Vec::len).collect::<Vec<_>>()
        );
        let step =
            |pair: &[Word]| Step::between(&pair[0], &pair[1], Moves::SOUND, &english).unwrap();
        let steps: Vec<Step> = chain.ladder.windows(2).map(step).collect();
        assert!(steps.iter().all(|step| !step.respells && !step.same_sounds), "{words:?}");
        assert!(
            steps.iter().map(|step| step.position).collect::<BTreeSet<_>>().len() >= 3,
            "{words:?}"
        );
    }
}

#[test]
fn a_word_that_breaks_the_rules_comes_in_only_by_name() {
    let list: WordList =
        ["said", "sad", "bad", "was", "wag", "head", "had"].map(word).iter().collect();
    let admits = |taught: &str, text: &str| {
        let request =
            ChainRequest::default().with("taught", taught).with("from", text).with("steps", 1);
        !make(&list, &request).is_err_and(|error| error.to_string().contains("can sound out"))
    };
    assert!(
        !admits("s,a,i,d,ai", "said")
            && !admits("s,d,ai=again", "said")
            && admits("s,d,ai=said", "said")
    );
    assert!(!admits("w,a,s,s=his,a=what", "was") && admits("w,a,g", "wag"));
    assert!(!admits("h,ea,d", "head") && admits("h,ea=bread,d", "head"));
}

#[test]
fn letters_that_are_taught_together_are_one_item() {
    let list: WordList = ["ball", "bank", "sank", "stop", "top", "call"].map(word).iter().collect();
    let chain = |taught: &str| {
        let found = make(&list, &ChainRequest::default().with("taught", taught).with("steps", 1));
        found.ok().map(|(chains, _)| texts(&chains[0].ladder).into_iter().collect::<BTreeSet<_>>())
    };
    let pair = |a: &str, b: &str| Some(BTreeSet::from([a.to_owned(), b.to_owned()]));
    assert_eq!(chain("b,c,a,ll,n,k,s"), None);
    assert_eq!(chain("b,c,-all"), pair("ball", "call"));
    assert_eq!(chain("b,s,a,nk"), pair("bank", "sank"));
    assert_eq!(chain("st,t,o,p"), pair("stop", "top"));
}

#[test]
fn a_term_has_chains_for_its_lessons_in_both_accents() {
    for language in ["en", "en-gb"] {
        let lexicon: Lexicon = language.parse().unwrap();
        let list =
            ListRecipe::default().language(lexicon.clone()).builtin_list(ALL_LENGTHS).unwrap();
        let three = ChainRequest::default().with("number", 3);
        let request = three.with("lessons", "letters-and-sounds");
        let (term, notes) = make(&list, &request).unwrap();
        let lessons: Vec<&[Puzzle]> = term.chunk_by(|a, b| a.lesson == b.lesson).collect();
        assert_eq!(lessons.len(), request.lessons.as_ref().unwrap().iter().count(), "{notes}");
        let mut dictated = term.iter().flat_map(|chain| &chain.ladder);
        assert_eq!(dictated.find(|word| ["tiled", "dam", "god"].contains(&word.as_str())), None);
        for lesson in &lessons {
            let words: Vec<&Word> = lesson.iter().flat_map(|chain| &chain.ladder).collect();
            assert_eq!(words.iter().collect::<BTreeSet<_>>().len(), words.len(), "{words:?}");
            assert!(
                words.iter().all(|word| !lexicon.sounds(word).unwrap().breaks_rules),
                "{words:?}"
            );
        }
        assert!(
            lessons[0]
                .iter()
                .flat_map(|chain| &chain.ladder)
                .all(|word| word.chars().all(|c| "satp".contains(c)))
        );
        assert!(notes.starts_with("lesson 1, “Phase 2: s a t p”, has few words"), "{notes}");
        let phase_two = lessons[..6].concat();
        assert!(phase_two.iter().flat_map(|chain| &chain.spellings).all(|word| word.len() <= 3));
        assert_eq!(
            make(&list, &three.with("lesson", "10-11").with("lessons", "letters-and-sounds"))
                .unwrap()
                .0,
            lessons[9..11].concat()
        );
    }
}

#[test]
fn a_spelling_that_no_chain_of_its_lesson_has_is_named() {
    let list: WordList = ["at", "sat", "pat", "pit", "sit", "fox"].map(word).iter().collect();
    let mut request = ChainRequest::default().with("steps", 2);
    request.lessons = Some([("One", "s a t p"), ("Two", "i x")].into_iter().collect());
    let (chains, notes) = make(&list, &request).unwrap();
    assert_eq!(chains.len(), 2);
    assert!(notes.ends_with("“Two”, gets no chain with x\n"), "{notes}");
}

#[test]
fn a_table_of_lessons_is_read_as_teachers_write_it() {
    let read = |text: &str| Lessons::read(Source::new(text.as_bytes()));
    let list: WordList =
        "at sat pat pit sit sip tip tap".split(' ').map(word).collect::<Vec<_>>().iter().collect();
    let term = |lessons: Lessons| {
        let mut request = ChainRequest::default().with("steps", 2);
        request.lessons = Some(lessons);
        make(&list, &request).map(|(chains, _)| chains)
    };
    let expected =
        term([("Week 1", "s a t p"), ("Week 2", "i"), ("Review", "")].into_iter().collect())
            .unwrap();
    assert_eq!(expected.len(), 3);
    let forms = [
        "Week 1,s a t p\nWeek 2,i\nReview,\n",
        "Week 1,s,a,t,p\r\nWeek 2,i,,,\r\nReview,,,,\r\n",
        "Week 1: s, a, t, p\nWeek 2: i\nReview\n",
        "\u{feff}Lesson;New spellings\nWeek 1;s, a, t, p\nWeek 2;I\nReview;\n",
        "date,lesson,graphemes,notes\n1 Sep,Week 1,\"s,a,t,p\",go slowly\n8 Sep,Week 2,i,\n,Review,,\n",
        "lesson,spellings\nWeek 1,s,a,t,p\nWeek 2,i\nReview\n",
        "Letters and Sounds phase,lesson,spellings\n2,Week 1,s a t p\n2,Week 2,i\n2,Review,\n",
        "spellings,lesson\ns a t p,Week 1\ni,Week 2\n,Review\n",
        "Autumn term,,\n,,\nWeek,Graphemes,\nWeek 1,s a t p,\nWeek 2,i,\nReview,,\n",
        "Autumn: phonics\n\nLesson;Spellings\nWeek 1;s, a, t, p\nWeek 2;i\nReview;\n",
        "Week 1\ts, a, t, p\nWeek 2\ti\nReview\t\n",
    ];
    for form in forms {
        assert_eq!(term(read(form).unwrap()).unwrap(), expected, "{form}");
    }
    for (form, naming) in
        [("s,a,t,p\n", "line 1"), ("One,s\nTwo i n\n", "line 2"), ("\n", "no lessons")]
    {
        assert!(read(form).unwrap_err().to_string().contains(naming), "{form}");
    }
    let refusal = term(read("One,s\nTwo,zq\n").unwrap()).unwrap_err().to_string();
    assert!(refusal.starts_with("line 2: in the lesson “Two”, “zq” is no spelling"), "{refusal}");
}

#[test]
fn a_shape_counts_sounds_where_the_moves_do() {
    let list: WordList =
        ["ship", "shop", "chip", "cake", "lake", "lick", "was", "wash"].map(word).iter().collect();
    let fits = |shape: &str, text: &str| {
        let request =
            ChainRequest::default().with("pattern", shape).with("from", text).with("steps", 1);
        let solver = Solver::new(&list, &Rules::default().moves(Moves::SOUND));
        let made = PuzzleMaker::new(&solver).chains(&request, Work::default());
        !made.is_err_and(|error| error.to_string().contains("not of the pattern"))
    };
    assert!(fits("cvc", "ship") && fits("cvce", "cake"));
    assert!(!fits("ccvc", "ship") && !fits("cvc", "cake") && !fits("cvc", "was"));
}

#[test]
fn a_typed_chain_takes_the_fewest_moves_that_it_needs() {
    let list = WordList::english(ALL_LENGTHS);
    let solver = Solver::new(&list, &Rules::default());
    let typed = |ladder: &str| {
        let words: Vec<&str> = ladder.split(' ').collect();
        let file = format!("from,to,ladder\n{},{},{ladder}\n", words[0], words[words.len() - 1]);
        let rows = Puzzle::read_all(Source::new(file.as_bytes())).unwrap().0;
        Judge::new(&solver).as_typed(&rows).map(|judged| judged.with_advice())
    };
    let cases = [
        ("cat cot dot", "change", PuzzleKind::Shortest),
        ("chip ship shop hop hot", "sound", PuzzleKind::Chain),
        ("cat car cart", "change,resize", PuzzleKind::Chain),
        ("cat car cart chart shark", "", PuzzleKind::Chain),
        ("cat car cart part park shark", "change,resize,sound", PuzzleKind::Chain),
        ("cat cot cat bat", "change", PuzzleKind::Chain),
    ];
    for (ladder, moves, kind) in cases {
        let Ok((chains, notes)) = typed(ladder) else {
            assert_eq!(moves, "", "{ladder}");
            continue;
        };
        assert_eq!((chains[0].rules.moves.to_string().as_str(), chains[0].kind), (moves, kind));
        assert_eq!(chains[0].spellings.is_empty(), !moves.contains("sound"));
        assert_eq!(
            notes.iter().any(|note| note.cause.contains("comes back to")),
            ladder.ends_with("bat")
        );
    }
    let refusal = typed("cat flat").unwrap_err().to_string();
    assert!(
        refusal.starts_with("line 2") && refusal.contains("change,resize,sound,chunk"),
        "{refusal}"
    );
}

#[test]
fn british_english_stands_on_english() {
    let [american, british] = ["en", "en-gb"].map(|code| code.parse::<Lexicon>().unwrap());
    let young = |lexicon: &Lexicon| {
        let recipe = ListRecipe::default().language(lexicon.clone()).age("7".parse().unwrap());
        let list = recipe.builtin_list(3..=6).unwrap();
        ["color", "colour", "mom", "pram", "ship"].map(|text| list.is_common(&word(text)))
    };
    assert_eq!(young(&american), [true, false, true, false, true]);
    assert_eq!(young(&british), [false, true, false, true, true]);
    for (text, expected) in [
        ("car", "c=k ar=ɑː"),
        ("bath", "b=b a=ɑː th=θ"),
        ("ship", "sh=ʃ i=ɪ p=p"),
        ("read", "r=r ea=iː d=d"),
    ] {
        assert_eq!(pairs(&british, &word(text)).join(" "), expected);
    }
    assert_eq!(british.clue(&word("ship")), american.clue(&word("ship")));
    assert!(british.clue(&word("aunt")).unwrap().contains("mum"));
}

#[test]
fn every_childs_word_has_sounds_that_spell_it_and_a_clue() {
    for lexicon in ["en", "en-gb"].map(|code| code.parse::<Lexicon>().unwrap()) {
        let recipe = ListRecipe::default().language(lexicon.clone()).age("9".parse().unwrap());
        let list = recipe.builtin_list(ALL_LENGTHS).unwrap();
        for (word, _) in list.restricted(&Rules::default().common(true)).words(ALL_LENGTHS) {
            let its = lexicon.sounds(&word).unwrap_or_else(|| panic!("{word} has no sounds"));
            let (mut letters, mut waiting) = (String::new(), "");
            for spelling in &its.spellings {
                let (own, later) = spelling.split_once('_').unwrap_or((spelling, ""));
                letters.extend([own, std::mem::replace(&mut waiting, later)]);
            }
            assert_eq!((letters.as_str(), its.spellings.len()), (word.as_str(), its.sounds.len()));
            assert!(lexicon.clue(&word).is_some(), "{word} has no clue");
        }
    }
}
