//! SplitMix64, the source of all chance in the judge.
//!
//! Stored `weights` boards and printed seeds depend on every bit of it, so it is spelt out here,
//! where no upgrade of a library can change it.

use std::hash::{BuildHasher, RandomState};

/// A seed for a run that was given none. It is short enough to type again.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000
}

#[derive(Debug, Clone)]
pub struct Random(u64);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// The generator for item `index` of the series that `seed` names.
    pub fn for_item(seed: u64, index: u64) -> Self {
        Self(Self(Self(seed).bits() ^ index).bits())
    }

    pub fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mut z = self.0;
        z = (z ^ (z >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        z = (z ^ (z >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        z ^ (z >> 31)
    }

    /// A number in `0..bound`, or 0 if that is empty.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.bits()) * bound as u128) >> 64) as usize
    }

    /// A number from 0 up to 1.
    pub fn fraction(&mut self) -> f64 {
        (self.bits() >> 11) as f64 / (1u64 << 53) as f64
    }

    pub fn chance(&mut self, probability: f64) -> bool {
        self.fraction() < probability
    }

    /// A number from `low` to `high`, or `low` if that is the higher.
    pub fn between(&mut self, low: i64, high: i64) -> i64 {
        let choices = u128::from(high.max(low).abs_diff(low)) + 1;
        low.wrapping_add_unsigned(((u128::from(self.bits()) * choices) >> 64) as u64)
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for at in 1..items.len() {
            items.swap(at, self.below(at + 1));
        }
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn matches_the_published_splitmix64_sequence() {
        let mut random = super::Random::new(1234567);
        assert_eq!([random.bits(), random.bits()], [6457827717110365317, 3203168211198807973]);
    }
}
