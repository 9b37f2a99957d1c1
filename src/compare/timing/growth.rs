//! How fast a solution's time grows with its input, stated only where the times leave no doubt.

use std::time::Duration;

/// Below this, the clock and the call itself are too much of the time.
const MEASURABLE: Duration = Duration::from_micros(5);
/// A call that takes this long, whatever its input, is doing work of its own.
pub const TRUSTWORTHY: Duration = Duration::from_micros(100);
/// The least exponent that is called linear.
pub const LEAST_LINEAR: f64 = 0.7;

/// The times at one size.
#[derive(Debug, Clone, Copy)]
pub struct Sample {
    pub cells: usize,
    pub best: Duration,
    /// How far this lies from the best shows the noise.
    pub second_best: Duration,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Growth {
    /// The time is the number of cells to this power.
    Exponent(f64),
    /// Noise, warm-up or the fixed cost of a call could make it any power between these.
    Between(f64, f64),
    /// The times say more of the clock and the call than of the solution.
    TooQuick,
    TooFewSizes,
}

impl Growth {
    /// Judges by the last three of `samples`, which are in the order of their sizes. The smallest
    /// shows what a call costs at any size.
    pub fn of(samples: &[Sample]) -> Self {
        let [smallest, .., largest] = samples else { return Self::TooFewSizes };
        let last_three = &samples[samples.len().saturating_sub(3)..];
        let from = last_three.iter().position(|sample| sample.best >= MEASURABLE);
        let used = match from {
            Some(from) => &last_three[from.min(last_three.len() - 2)..],
            None => return Self::TooQuick,
        };
        let exponent = slope(used[0].cells, used[0].best, largest.cells, largest.best);
        if samples.iter().all(|sample| sample.best < smallest.best * 2) {
            let is_flat = largest.best >= TRUSTWORTHY && largest.cells >= 16 * smallest.cells;
            return if is_flat { Self::Exponent(exponent.clamp(0.0, 0.3)) } else { Self::TooQuick };
        }
        let fixed_cost = if used.len() < samples.len() { smallest.best } else { Duration::ZERO };
        let (least, most) = bounds(used, fixed_cost);
        if words(least) == words(most) {
            Self::Exponent(exponent)
        } else {
            Self::Between(least.max(0.0), most)
        }
    }

    pub fn exponent(self) -> Option<f64> {
        match self {
            Self::Exponent(exponent) => Some(exponent),
            Self::Between(..) | Self::TooQuick | Self::TooFewSizes => None,
        }
    }
}

/// The usual name for growth by this power.
pub fn words(exponent: f64) -> &'static str {
    match exponent {
        ..0.35 => "constant",
        ..LEAST_LINEAR => "less than linear",
        ..1.35 => "linear",
        ..1.7 => "between linear and quadratic",
        ..2.45 => "quadratic",
        _ => "worse than quadratic",
    }
}

/// The least and the greatest exponent that two or more samples allow.
fn bounds(samples: &[Sample], fixed_cost: Duration) -> (f64, f64) {
    let first = samples[0];
    let last = samples[samples.len() - 1];
    let least = slope(first.cells, first.second_best, last.cells, last.best);
    // At least a tenth of the time is taken to be the solution's own.
    let own = |time: Duration| time.saturating_sub(fixed_cost).max(time / 10);
    let mut most = slope(first.cells, own(first.best), last.cells, own(last.second_best));
    if least < LEAST_LINEAR {
        // A runtime that compiles only what runs long makes one step look far too cheap. Growth
        // below linear must therefore show in every step.
        for pair in samples.windows(2) {
            most = most.max(slope(pair[0].cells, pair[0].best, pair[1].cells, pair[1].best));
        }
    }
    (least, most)
}

/// The slope of time over cells, both on logarithmic scales.
pub fn slope(few_cells: usize, short: Duration, many_cells: usize, long: Duration) -> f64 {
    let log = |time: Duration| (time.as_nanos().max(1) as f64).ln();
    (log(long) - log(short)) / (many_cells as f64 / few_cells as f64).ln()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stated(noise: f64, nanoseconds: impl Fn(f64) -> f64) -> Option<&'static str> {
        let samples = [25, 100, 400, 1600, 6400, 25_600].map(|cells| {
            let best = Duration::from_nanos(nanoseconds(cells as f64) as u64);
            Sample { cells, best, second_best: best.mul_f64(noise) }
        });
        Growth::of(&samples).exponent().map(words)
    }

    #[test]
    fn tells_linear_from_quadratic_despite_a_fixed_cost() {
        assert_eq!(stated(1.1, |_| 900_000.0), Some("constant"));
        assert_eq!(stated(1.1, |n| 900.0 * n.sqrt()), Some("less than linear"));
        assert_eq!(stated(1.1, |n| 2000.0 + 8.0 * n), Some("linear"));
        assert_eq!(stated(1.1, |n| 5.0 * n * n.log2()), Some("linear"));
        assert_eq!(stated(1.1, |n| 2000.0 + 8.0 * n + n * n / 4.0), Some("quadratic"));
    }

    #[test]
    fn states_nothing_that_warm_up_noise_or_the_cost_of_a_call_could_explain() {
        let compiled_when_large = |n: f64| if n > 2000.0 { 10.0 * n } else { 60.0 * n };
        assert_eq!(stated(1.0, compiled_when_large), None);
        assert_eq!(stated(3.0, |n| 80.0 * n), None);
        assert_eq!(stated(1.0, |n| 40_000.0 + 6.0 * n), None);
        assert_eq!(stated(1.0, |n| 6000.0 + 10.0 * n.sqrt()), None);
        assert_eq!(stated(1.0, |_| 900.0), None);
    }
}
