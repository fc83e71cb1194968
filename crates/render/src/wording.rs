//! Phrases that pictures and worksheets share.

use wordladder_core::{BigUint, wording::counted};

/// Counts a noun in a bounded width: exactly up to 15 digits, then as "about 1.2 × 10^20".
pub fn counted_briefly(number: &BigUint, noun: &str) -> String {
    const EXACT_DIGITS: usize = 15;
    let digits = number.to_string();
    if digits.len() <= EXACT_DIGITS {
        return counted(digits, noun);
    }
    let half_a_unit = BigUint::from(10u8).pow(digits.len() as u32 - 3) * 5u8;
    let rounded = (number + half_a_unit).to_string();
    format!("about {}.{} × 10^{} {noun}s", &rounded[..1], &rounded[1..2], rounded.len() - 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn large_counts_are_rounded() {
        let brief = |digits: &str| counted_briefly(&digits.parse().unwrap(), "ladder");
        assert_eq!(brief("1"), "1 ladder");
        assert_eq!(brief("999999999999999"), "999,999,999,999,999 ladders");
        assert_eq!(brief("1249999999999999"), "about 1.2 × 10^15 ladders");
        assert_eq!(brief("1250000000000000"), "about 1.3 × 10^15 ladders");
        assert_eq!(brief("9960000000000000"), "about 1.0 × 10^16 ladders");
    }
}
