//! The speed table of `compare`.

use std::time::Duration;

use super::layout::{Canvas, Line, Tone};
use super::units::{duration, megabytes};
use crate::compare::timing::growth::{self, Growth};
use crate::compare::timing::{Series, Timing, Weakness};

const MAX_BAR_WIDTH: usize = 10;
/// The end of a bar, for each number of eighths of a character.
const BAR_ENDS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

pub fn draw(canvas: &mut Canvas, timing: &Timing) {
    let heading = Line::of(&format!("Speed on {}", timing.problem.slug()), Tone::Strong)
        .add(" (the slowest input of each size; bars on a log scale)", Tone::Faint);
    canvas.say("");
    canvas.wrap(heading, 2);
    canvas.margin = 2;
    canvas.gap();
    let blocks = (0..timing.series.len()).map(|index| block(timing, index, canvas.room()));
    canvas.columns(blocks.collect());
    canvas.gap();
    for (index, series) in timing.series.iter().enumerate() {
        let mut line = title(timing, index);
        line.push(&format!(": {}", describe_growth(series)), Tone::Plain);
        if !series.caveats.is_empty() {
            line.push(&format!("; {}", caveats(series).join("; ")), Tone::Faint);
        }
        canvas.wrap(line, 2);
    }
    canvas.margin = 0;
}

/// Why the figures of a series are weak, each as a clause.
pub(super) fn caveats(series: &Series) -> Vec<String> {
    let clause = |weakness: &Weakness| match *weakness {
        Weakness::OtherLanguage { own, reference } => format!(
            "the ratio sets {} against {}, so it says more of the languages than of the code",
            own.unwrap_or("a command"),
            reference.unwrap_or("a command")
        ),
        Weakness::IncludesStartUp => {
            "a command's time includes its start-up, so the growth is understated".to_owned()
        }
        Weakness::TooShort => "the times are too short to trust".to_owned(),
        Weakness::Noisy => "the times are noisy".to_owned(),
    };
    series.caveats.iter().map(clause).collect()
}

fn is_reference(timing: &Timing, index: usize) -> bool {
    timing.has_reference && index == 0
}

fn title(timing: &Timing, index: usize) -> Line {
    let is_problems_own = is_reference(timing, index) && !timing.has_oracle;
    let name = if is_problems_own { "reference" } else { &timing.series[index].name };
    Line::of(name, Tone::Strong)
}

fn describe_growth(series: &Series) -> String {
    match series.growth {
        Growth::Exponent(exponent) => {
            format!("{} (time ∝ size^{exponent:.1})", growth::words(exponent))
        }
        Growth::Between(least, most) => {
            format!("growth not clear (from size^{least:.1} to size^{most:.1})")
        }
        Growth::TooQuick => "growth not measured, since the times hardly differ".to_owned(),
        Growth::TooFewSizes => "growth not measured, for want of two sizes".to_owned(),
    }
}

/// The lines of the series at `index`: its title, and its figures for each size.
fn block(timing: &Timing, index: usize, room: usize) -> Vec<Line> {
    let series = &timing.series[index];
    let scale = LogScale::of(timing);
    let label_width = timing.sizes.iter().map(|size| size.label.chars().count()).max().unwrap_or(0);
    let mut lines = vec![title(timing, index)];
    for (size, label) in timing.sizes.iter().map(|size| &size.label).enumerate() {
        let mut line = Line::of(&format!("{label:>label_width$}"), Tone::Faint);
        let Some(point) = series.points.get(size) else {
            lines.push(line.add("  over a limit", Tone::Bad));
            break;
        };
        line.push(&format!("{:>8}", duration(point.time)), Tone::Plain);
        line.push(&format!("{:>7}", megabytes(point.memory_kb)), Tone::Faint);
        if !is_reference(timing, index)
            && let Some(ratio) = timing.ratio(series, size)
        {
            let decimals = match ratio {
                ..0.0095 => 4,
                0.0095..0.095 => 2,
                0.095..9.95 => 1,
                _ => 0,
            };
            line.push(&format!("{ratio:>6.decimals$}×"), Tone::Plain);
        }
        let full_width = MAX_BAR_WIDTH.min(room.saturating_sub(line.width() + 1));
        line.push(" ", Tone::Plain);
        line.push(&bar(scale.share(point.time), full_width), Tone::Accent);
        lines.push(line);
    }
    lines
}

/// The logarithms of the shortest and the longest time in a table.
struct LogScale {
    min: f64,
    max: f64,
}

impl LogScale {
    fn of(timing: &Timing) -> Self {
        let mut scale = Self { min: f64::MAX, max: 0.0 };
        for point in timing.series.iter().flat_map(|series| &series.points) {
            scale.min = scale.min.min(logarithm(point.time));
            scale.max = scale.max.max(logarithm(point.time));
        }
        scale
    }

    /// Where `time` lies on the scale, from 0 to 1. A short scale is not stretched, so that times
    /// which hardly differ get bars which hardly differ.
    fn share(&self, time: Duration) -> f64 {
        (logarithm(time) - self.min) / (self.max - self.min).max(1.0)
    }
}

fn logarithm(time: Duration) -> f64 {
    (time.as_nanos().max(1) as f64).ln()
}

/// A bar of at least an eighth of a character, and of `full_width` characters for a `share` of 1.
fn bar(share: f64, full_width: usize) -> String {
    let eighths = (share * (8 * full_width) as f64).round() as usize;
    let eighths = eighths.max(1);
    "█".repeat(eighths / 8) + BAR_ENDS[eighths % 8]
}
