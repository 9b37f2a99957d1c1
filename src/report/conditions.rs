//! The words for when a solution fails. People and programs get the same ones.

use crate::diagnostic::text::{count, grouped};
use crate::judge::{Children, Condition, Feature, Judgement, Measure, Region, Relation, Trait};
use crate::problem::{Form, Problem};
use crate::value::Value;

/// One sentence for each of the judgement's conditions.
pub fn all_of(judgement: &Judgement) -> Vec<String> {
    let Some(problem) = &judgement.problem else { return Vec::new() };
    judgement.conditions.iter().map(|condition| sentence(problem, condition)).collect()
}

fn sentence(problem: &Problem, condition: &Condition) -> String {
    let words = Words { problem };
    match condition {
        Condition::OnlyWhen { feature, others } => {
            format!(
                "It fails only {}: it was right on all {} other inputs that were tried.",
                words.feature(feature),
                grouped(others)
            )
        }
        Condition::Always { relation, wrong } => {
            format!(
                "On a failing input, {}: that held for all {} wrong answers that were seen.",
                words.relation(relation),
                grouped(wrong)
            )
        }
    }
}

struct Words<'p> {
    problem: &'p Problem,
}

impl Words<'_> {
    fn name(&self, param: usize) -> String {
        format!("`{}`", self.problem.kind.first_params()[param].name)
    }

    fn form(&self, param: usize) -> Form {
        self.problem.constraints.form(&self.problem.kind.first_params()[param])
    }

    /// " in `name`", unless the input has no other board or list.
    fn within(&self, param: usize) -> String {
        let params = 0..self.problem.kind.first_params().len();
        let arrays = params.filter(|&at| self.form(at).has_size());
        if arrays.count() > 1 { format!(" in {}", self.name(param)) } else { String::new() }
    }

    fn item(&self, param: usize) -> &'static str {
        match self.form(param) {
            Form::Board => "cell",
            _ if self.problem.kind.first_params()[param].ty.node().is_some() => "node",
            _ if self.problem.kind.first_params()[param].ty.is_string() => "character",
            _ if self.problem.display.moves.is_some() => "move",
            _ => "item",
        }
    }

    fn feature(&self, feature: &Feature) -> String {
        use Measure::{Columns, Rows};
        match feature {
            Feature::AtLeast(measure, bound) => self.at_least(measure, *bound),
            Feature::AtMost(measure, bound) => self.at_most(measure, *bound),
            Feature::Odd(measure) => format!("when {} is odd", self.measure(measure)),
            Feature::Even(measure) => format!("when {} is even", self.measure(measure)),
            Feature::Greater(Columns(one), Rows(other)) if one == other => {
                format!("when there are more columns than rows{}", self.within(*one))
            }
            Feature::Greater(Rows(one), Columns(other)) if one == other => {
                format!("when there are more rows than columns{}", self.within(*one))
            }
            Feature::Equal(Rows(one), Columns(other)) if one == other => {
                format!("when {} is square", self.name(*one))
            }
            Feature::Unequal(Rows(one), Columns(other)) if one == other => {
                format!("when {} is not square", self.name(*one))
            }
            Feature::Greater(one, other) => {
                format!("when {} is greater than {}", self.measure(one), self.measure(other))
            }
            Feature::Equal(one, other) => {
                format!("when {} equals {}", self.measure(one), self.measure(other))
            }
            Feature::Unequal(one, other) => {
                format!("when {} differs from {}", self.measure(one), self.measure(other))
            }
            Feature::Cells { param, has, which } => self.cells(*param, *has, which),
            Feature::PointsInto { param, region } => {
                format!("when {} is {}", self.name(*param), region_words(*region, "cell"))
            }
            Feature::PointsAt { param, is, value } => {
                format!("when the cell at {} is {}{value}", self.name(*param), not(*is))
            }
            Feature::Answer { is, value } => {
                format!("when the right answer is {}{}", not(*is), answer(value))
            }
        }
    }

    /// The noun that a measure counts, and what follows it, if it counts something.
    fn counted(&self, measure: &Measure) -> Option<(&'static str, String)> {
        match *measure {
            Measure::Rows(param) => Some(("row", self.within(param))),
            Measure::Columns(param) => Some(("column", self.within(param))),
            Measure::Length(param) => Some((self.item(param), self.within(param))),
            Measure::Levels(param) => Some(("level", self.within(param))),
            Measure::Calls => Some(("call", String::new())),
            Measure::Number(_)
            | Measure::Count(..)
            | Measure::Largest(_)
            | Measure::Smallest(_) => None,
        }
    }

    fn measure(&self, measure: &Measure) -> String {
        if let Some((noun, within)) = self.counted(measure) {
            return format!("the number of {noun}s{within}");
        }
        match measure {
            Measure::Count(param, value) => format!("the count of {value}{}", self.within(*param)),
            Measure::Largest(param) => format!("the largest number{}", self.within(*param)),
            Measure::Smallest(param) => format!("the smallest number{}", self.within(*param)),
            Measure::Number(param)
            | Measure::Rows(param)
            | Measure::Columns(param)
            | Measure::Levels(param)
            | Measure::Length(param) => self.name(*param),
            Measure::Calls => String::new(),
        }
    }

    fn at_least(&self, measure: &Measure, bound: i64) -> String {
        match (self.counted(measure), measure) {
            (Some((noun, within)), _) => format!("from {} up{within}", count(bound as usize, noun)),
            (None, Measure::Count(param, value)) => format!(
                "when {value} occurs at least {}{}",
                count(bound as usize, "time"),
                self.within(*param)
            ),
            (None, Measure::Largest(param)) => {
                format!("with a number of {bound} or more{}", self.within(*param))
            }
            (None, _) => format!("when {} is {bound} or more", self.measure(measure)),
        }
    }

    fn at_most(&self, measure: &Measure, bound: i64) -> String {
        match (self.counted(measure), measure) {
            (Some((noun, within)), _) if bound == 0 => format!("with no {noun}s{within}"),
            (Some((noun, within)), _) => {
                format!("with at most {}{within}", count(bound as usize, noun))
            }
            (None, Measure::Count(param, value)) => format!(
                "when {value} occurs at most {}{}",
                count(bound as usize, "time"),
                self.within(*param)
            ),
            (None, Measure::Smallest(param)) => {
                format!("with a number of {bound} or less{}", self.within(*param))
            }
            (None, _) => format!("when {} is {bound} or less", self.measure(measure)),
        }
    }

    fn cells(&self, param: usize, has: bool, which: &Trait) -> String {
        let name = self.name(param);
        let within = self.within(param);
        let item = self.item(param);
        let with = if has { "with" } else { "without" };
        let holds = if has { "holds" } else { "does not hold" };
        let place = |region: &Region| match self.form(param) {
            Form::Tree => "at the root".to_owned(),
            _ => region_words(*region, item),
        };
        match which {
            Trait::NodeWith(children) => {
                let children = match children {
                    Children::Both => "two children",
                    Children::OnlyLeft => "only a left child",
                    Children::OnlyRight => "only a right child",
                    Children::OnlyOne => "just one child",
                };
                format!("when {} node{within} has {children}", if has { "some" } else { "no" })
            }
            Trait::OneLine if has => format!("with a single row or a single column{within}"),
            Trait::OneLine => format!("with at least 2 rows and 2 columns{within}"),
            Trait::Holds(value) => format!("when {name} {holds} {value}"),
            Trait::Negative => format!("{with} negative numbers{within}"),
            Trait::OnlyNegative => format!("when {}every number{within} is negative", not(has)),
            Trait::Duplicates => format!("{with} duplicates{within}"),
            Trait::EqualNeighbours => format!("{with} equal {item}s next to each other{within}"),
            Trait::Sorted => format!("when {name} is {}sorted", not(has)),
            Trait::HoldsIn(value, region) => {
                format!("when {name} has {value} {}", place(region))
            }
            Trait::LargestIn(region) => {
                format!("when the largest number{within} is {}", place(region))
            }
            Trait::SmallestIn(region) => {
                format!("when the smallest number{within} is {}", place(region))
            }
            Trait::HoldsParameter(other) => format!("when {name} {holds} {}", self.name(*other)),
        }
    }

    fn relation(&self, relation: &Relation) -> String {
        let off = |offset: i64| {
            format!(
                "exactly {} too {}",
                grouped(offset.unsigned_abs()),
                if offset > 0 { "large" } else { "small" }
            )
        };
        let is = match relation {
            Relation::Offset(offset) => format!("is always {}", off(*offset)),
            Relation::Multiple(-1) => "always has the wrong sign".to_owned(),
            Relation::Multiple(factor) => format!("is always {factor} times the expected one"),
            Relation::Constant(value) => format!("is always {}", answer(value)),
            Relation::Unchanged(param) => format!("is always {} unchanged", self.name(*param)),
            Relation::Transposed => "is the expected one transposed".to_owned(),
            Relation::Reversed => "is the expected one in reverse order".to_owned(),
            Relation::Mirrored => "is the expected one with each row reversed".to_owned(),
            Relation::CutShort(Some(1)) => "is the expected one without its last item".to_owned(),
            Relation::CutShort(Some(items)) => {
                format!("is the expected one without its last {items} items")
            }
            Relation::CutShort(None) => {
                "starts as the expected one does, and ends too early".to_owned()
            }
            Relation::GoesOn => "is the expected one with more after it".to_owned(),
            Relation::Reordered => "has the right items in another order".to_owned(),
            Relation::ItemsMissing => {
                "lacks some of the expected items, and has no others".to_owned()
            }
            Relation::ItemsExtra => "has all the expected items, and some more".to_owned(),
            Relation::CellsSwapped(right, wrong) => {
                format!("differs only by having {wrong} in place of {right}")
            }
            Relation::CellsOffset(offset) => {
                format!("differs only by values that are {}", off(*offset))
            }
            Relation::CellsIn(region) => format!("differs only {}", region_words(*region, "place")),
            Relation::TooLarge => "is always too large".to_owned(),
            Relation::TooSmall => "is always too small".to_owned(),
        };
        format!("the answer {is}")
    }
}

fn not(is: bool) -> &'static str {
    if is { "" } else { "not " }
}

fn answer(value: &Value) -> String {
    if value.is_list() && value.items().is_empty() { "empty".to_owned() } else { value.excerpt(40) }
}

fn region_words(region: Region, item: &str) -> String {
    match region {
        Region::FirstCell => format!("in the first {item}"),
        Region::LastCell => format!("in the last {item}"),
        Region::FirstRow => "in the first row".to_owned(),
        Region::LastRow => "in the last row".to_owned(),
        Region::FirstColumn => "in the first column".to_owned(),
        Region::LastColumn => "in the last column".to_owned(),
        Region::Border => "on the border".to_owned(),
        Region::Inside => "away from the border".to_owned(),
    }
}
