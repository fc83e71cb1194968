//! The usual good solution: a two-ended search with std's `HashSet` and a-z substitution, over
//! the words of the asked length. It finds only the steps, and copies no word.
//!
//!     baseline LIST FROM TO    prints the steps, or -1
//!     baseline LIST PAIRS      the same for each line of PAIRS, and then the seconds of searching

use std::{collections::HashSet, env, error::Error, fs, time::Instant};

type Words<'a> = HashSet<&'a [u8]>;

fn steps(words: &Words, from: &[u8], to: &[u8]) -> i32 {
    if !words.contains(to) {
        return -1;
    }
    if from == to {
        return 0;
    }
    let (mut near, mut far) = (Words::from([from]), Words::from([to]));
    let mut seen = Words::from([from, to]);
    let mut steps = 1;
    while !near.is_empty() {
        let mut next = Words::new();
        for word in &near {
            let mut trial = word.to_vec();
            for at in 0..word.len() {
                for letter in b'a'..=b'z' {
                    trial[at] = letter;
                    let Some(&found) = words.get(&trial[..]) else { continue };
                    if far.contains(found) {
                        return steps;
                    }
                    if seen.insert(found) {
                        next.insert(found);
                    }
                }
                trial[at] = word[at];
            }
        }
        (near, far) = if next.len() <= far.len() { (next, far) } else { (far, next) };
        steps += 1;
    }
    -1
}

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = env::args().skip(1).collect();
    let mut list = fs::read_to_string(args.first().ok_or("give a list")?)?;
    list.make_ascii_lowercase();
    let of_length =
        |length| list.lines().filter(|word| word.len() == length).map(str::as_bytes).collect();
    match &args[1..] {
        [from, to] => println!("{}", steps(&of_length(to.len()), from.as_bytes(), to.as_bytes())),
        [pairs] => {
            let pairs = fs::read_to_string(pairs)?;
            let pairs: Vec<_> = pairs.lines().filter_map(|line| line.split_once(' ')).collect();
            let words = of_length(pairs.first().ok_or("give some pairs")?.1.len());
            let started = Instant::now();
            let answers: Vec<_> =
                pairs.iter().map(|(a, b)| steps(&words, a.as_bytes(), b.as_bytes())).collect();
            let seconds = started.elapsed().as_secs_f64();
            answers.iter().for_each(|steps| println!("{steps}"));
            println!("{seconds}");
        }
        _ => return Err("give two words, or a file of pairs".into()),
    }
    Ok(())
}
