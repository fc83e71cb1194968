//! Any bytes give cases and a score, or an error; and the methods agree on each case.

#![no_main]

use wordladder_core::{Judge, Method, Rules, Solver, Source, front_end::Cases};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for case in Cases::read(Source::new(bytes)).into_iter().flatten().flatten() {
        let solver = Solver::new(&case.list, &Rules::default());
        let [tuned, plain] = [Method::Auto, Method::Scan].map(|method| {
            method.run(&solver, &case.from, &case.to).outcome.unwrap().map(|l| l.len())
        });
        assert_eq!(tuned, plain);
        let score =
            Judge::new(&solver).score(&case.from, &case.to, &String::from_utf8_lossy(bytes));
        assert!((0.0..=1.0).contains(&score.reward));
    }
});
