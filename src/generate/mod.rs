//! Making inputs from a problem's constraints: at random, or all the small ones in order.

mod dependencies;
mod domain;
pub mod enumerate;
mod estimate;
mod graphs;
mod mend;
mod sample;
mod size;
mod trees;
mod varied;
mod vary;

pub use domain::Domain;
pub use estimate::estimate;
pub use mend::mend;
pub use size::Size;
pub use varied::{MAX_WALKED_CELLS, Material};
pub use vary::Varier;

use crate::diagnostic::Result;
use crate::problem::{Problem, Rules};
use crate::value::random::Random;
use crate::value::{Input, Param, cells};
use sample::{Plan, Recipe, Sampler};

/// The longest side of a small input.
const SMALL: usize = 8;
/// The largest size where the constraints name none, and where they name a huge one.
const DEFAULT_LARGEST: usize = 100;
const MAX_LARGEST: usize = 1_000_000;
/// How many times an input is drawn again before the rules are taken to allow too few.
const MAX_TRIES: u64 = 200;

/// Drawing again also stops after this many cells, since large inputs take long to make and check.
const MAX_CELLS_REDRAWN: usize = 4_000_000;

/// A seeded series of valid inputs. Each depends on the seed and its own number alone.
pub struct Generator<'p> {
    problem: &'p Problem,
    seed: u64,
    /// The size of the largest input: the highest bound on a length, or else on a number.
    pub largest: usize,
    /// Every input has the same shape, so a size can only mean how hard it is.
    pub fixed_shape: bool,
}

/// Valid inputs, and how many that the rules' own generator made were not.
#[derive(Default)]
pub struct Batch {
    pub inputs: Vec<Input>,
    pub invalid: usize,
}

impl<'p> Generator<'p> {
    pub fn new(problem: &'p Problem, seed: u64) -> Self {
        let params = problem.kind.first_params();
        let own = |param: &Param| problem.constraints.of(&param.name);
        let arrays: Vec<&Param> =
            params.iter().filter(|param| problem.constraints.form(param).has_size()).collect();
        let lengths = arrays
            .iter()
            .flat_map(|param| [own(param).outer(), own(param).inner()])
            .flatten()
            .map(|bounds| bounds.high);
        let numbers =
            params.iter().filter_map(|param| usize::try_from(own(param).int_range()?.1).ok());
        // The size of a graph is its number of nodes, which may be another input.
        let has_edges = arrays.iter().any(|param| own(param).edges.is_some());
        let largest = if arrays.is_empty() {
            numbers.max()
        } else if has_edges {
            lengths.chain(numbers).max()
        } else {
            lengths.max()
        };
        let is_fixed = |param: &&Param| {
            let sides = [own(param).outer(), own(param).inner()];
            sides[..param.ty.depth().min(2)]
                .iter()
                .all(|side| side.is_some_and(|side| side.low == side.high))
        };
        Self {
            problem,
            seed,
            largest: largest.unwrap_or(DEFAULT_LARGEST).clamp(1, MAX_LARGEST),
            fixed_shape: !arrays.is_empty() && arrays.iter().all(is_fixed),
        }
    }

    /// The small inputs with these numbers. The first few of the series are the smallest.
    pub fn small(&self, numbers: std::ops::Range<usize>, rules: &mut dyn Rules) -> Result<Batch> {
        self.draw(numbers.collect(), rules, |number, random| {
            let mut top =
                if self.largest <= SMALL + 2 || self.fixed_shape { self.largest } else { SMALL };
            if random.chance(0.02) {
                top = self.largest.min(2 * top);
            }
            top = top.min(2 + number / 16);
            // Hard puzzles are slow to make and to solve, so most are easy.
            let fraction =
                if self.fixed_shape { random.fraction().powi(4) } else { random.fraction().sqrt() };
            Plan::Small(1 + (fraction * top as f64) as usize)
        })
    }

    /// A few inputs at the largest size, with a single row and a single column among them.
    pub fn large(&self, rules: &mut dyn Rules) -> Result<Batch> {
        self.draw((0..6).map(|number| usize::MAX - number).collect(), rules, |number, _| {
            match usize::MAX - number {
                0 => Plan::Thin { size: self.largest, tall: false },
                1 => Plan::Thin { size: self.largest, tall: true },
                other => Plan::Full { size: self.largest, texture: other - 2 },
            }
        })
    }

    /// Inputs of one size, from plain to dense. The same textures come at every size.
    pub fn at_size(&self, size: usize, rules: &mut dyn Rules) -> Result<Batch> {
        self.draw((0..sample::DENSITIES.len()).collect(), rules, |texture, _| Plan::Full {
            size,
            texture,
        })
    }

    /// A valid input for each of `numbers`, where one is found. `plan` says what to draw for each.
    fn draw(
        &self,
        numbers: Vec<usize>,
        rules: &mut dyn Rules,
        plan: impl Fn(usize, &mut Random) -> Plan,
    ) -> Result<Batch> {
        self.draw_within(MAX_TRIES, numbers, rules, plan)
    }

    /// The same, with so many `tries` for each.
    fn draw_within(
        &self,
        tries: u64,
        numbers: Vec<usize>,
        rules: &mut dyn Rules,
        plan: impl Fn(usize, &mut Random) -> Plan,
    ) -> Result<Batch> {
        let recipe = Recipe::of(self.problem);
        let mut drawn: Vec<Option<Input>> = vec![None; numbers.len()];
        let mut invalid = 0;
        let mut cells_redrawn = 0;
        for attempt in 0..tries {
            let missing: Vec<usize> =
                (0..numbers.len()).filter(|&at| drawn[at].is_none()).collect();
            if missing.is_empty() || cells_redrawn > MAX_CELLS_REDRAWN {
                break;
            }
            let seed = self.seed.wrapping_add(attempt << 48);
            let mut samplers = Vec::with_capacity(missing.len());
            let mut seeds_and_sizes = Vec::with_capacity(missing.len());
            for &at in &missing {
                let mut random = Random::for_item(seed, numbers[at] as u64);
                let plan = plan(numbers[at], &mut random);
                seeds_and_sizes.push(((random.bits() >> 33) as i32, plan.size()));
                samplers.push(Sampler::new(&recipe, plan, random));
            }
            let from_rules = rules.generate(&seeds_and_sizes)?;
            let has_own_generator = from_rules.is_some();
            // Each input is checked as soon as it is drawn, while the processor has it at hand.
            let inputs: Box<dyn Iterator<Item = Input>> = match from_rules {
                Some(inputs) => Box::new(inputs.into_iter()),
                None => Box::new(samplers.into_iter().map(Sampler::input)),
            };
            let inputs = inputs.inspect(|input| {
                if attempt > 0 {
                    cells_redrawn += cells(input);
                }
            });
            let kept = keep_valid(self.problem, missing.iter().copied().zip(inputs), rules)?;
            if has_own_generator {
                invalid += missing.len() - kept.len();
            }
            for (at, input) in kept {
                drawn[at] = Some(input);
            }
        }
        Ok(Batch { inputs: drawn.into_iter().flatten().collect(), invalid })
    }
}

/// Those of the inputs, each with a tag, that meet the constraints and the rules. Every input that the
/// judge makes up goes through here before it reaches a solution.
pub fn keep_valid<T>(
    problem: &Problem,
    tagged: impl IntoIterator<Item = (T, Input)>,
    rules: &mut dyn Rules,
) -> Result<Vec<(T, Input)>> {
    let (tags, inputs): (Vec<T>, Vec<Input>) =
        tagged.into_iter().filter(|(_, input)| problem.check(input).is_ok()).unzip();
    let mut valid = rules.valid(&inputs)?.into_iter();
    let mut kept: Vec<(T, Input)> = tags.into_iter().zip(inputs).collect();
    kept.retain(|_| valid.next() == Some(true));
    Ok(kept)
}

/// The same, for inputs that have no tags.
pub fn only_valid(
    problem: &Problem,
    inputs: impl IntoIterator<Item = Input>,
    rules: &mut dyn Rules,
) -> Result<Vec<Input>> {
    let kept = keep_valid(problem, inputs.into_iter().map(|input| ((), input)), rules)?;
    Ok(kept.into_iter().map(|((), input)| input).collect())
}

#[cfg(test)]
pub mod structured_tests;

#[cfg(test)]
pub mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::value::{Value, leaves};

    /// A problem that has no rules file.
    pub struct NoRules;

    impl Rules for NoRules {
        fn valid(&mut self, inputs: &[Input]) -> Result<Vec<bool>> {
            Ok(vec![true; inputs.len()])
        }

        fn generate(&mut self, _: &[(i32, usize)]) -> Result<Option<Vec<Input>>> {
            Ok(None)
        }
    }

    #[test]
    fn an_input_depends_on_the_seed_and_its_number_alone() {
        let problem = Problem::built_in("minesweeper");
        let small = |seed, numbers| {
            Generator::new(&problem, seed).small(numbers, &mut NoRules).unwrap().inputs
        };
        assert_eq!(small(1, 0..300)[200..], small(1, 200..300));
        assert_ne!(small(1, 200..300), small(2, 200..300));
    }

    #[test]
    fn inputs_vary_and_reach_every_bound() {
        let problem = Problem::from_text(
            "title = 'T'\nsignature = 'f(grid: int[][], r: int, word: string, k: long, pairs: int[][]) -> int'
            [input]
            grid = { rows = [2, 40], cols = [1, 30], cells = [2, 900], range = [-5, 1000] }
            r = { row_of = 'grid' }
            word = { len = [0, 12], symbols = 'xyz' }
            k = { range = [3, 9000000000] }
            pairs = { len = [1, 6], cols = [2, 2], range = [0, 2], distinct = true }",
        );
        let generator = Generator::new(&problem, 7);
        let mut inputs = generator.small(0..2000, &mut NoRules).unwrap().inputs;
        assert_eq!(inputs.len(), 2000);
        assert!(inputs.iter().collect::<HashSet<_>>().len() > 1900);
        inputs.extend(generator.large(&mut NoRules).unwrap().inputs);
        assert!(inputs.iter().all(|input| problem.check(input).is_ok()));
        let span = |measure: &dyn Fn(&Input) -> Vec<i64>| {
            let all: Vec<i64> = inputs.iter().flat_map(measure).collect();
            (*all.iter().min().unwrap(), *all.iter().max().unwrap())
        };
        let numbers = |value: &Value| {
            leaves(value).iter().map(|leaf| leaf.as_number().unwrap() as i64).collect()
        };
        assert_eq!(span(&|input| vec![input[0].shape().0 as i64]), (2, 40));
        assert_eq!(span(&|input| vec![input[0].shape().1 as i64]), (1, 30));
        assert_eq!(span(&|input| numbers(&input[0])), (-5, 1000));
        assert_eq!(span(&|input| vec![input[2].cells() as i64]), (0, 12));
        assert_eq!(span(&|input| numbers(&input[3])), (3, 9_000_000_000));
        assert_eq!(span(&|input| vec![input[4].items().len() as i64]), (1, 6));
    }
}
