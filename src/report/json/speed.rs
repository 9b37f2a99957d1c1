//! The speed table of `compare`, as a part of one solution's result.

use serde::Serialize;

use super::milliseconds;
use crate::compare::timing::Timing;
use crate::compare::timing::growth;
use crate::report::timing::caveats;

#[derive(Serialize)]
pub struct Speed<'a> {
    sizes: Vec<AtSize<'a>>,
    growth: Option<&'a str>,
    exponent: Option<f64>,
    caveats: Vec<String>,
}

#[derive(Serialize)]
struct AtSize<'a> {
    size: &'a str,
    cells: usize,
    time_ms: f64,
    memory_kb: u64,
    reference_time_ms: Option<f64>,
    reference_memory_kb: Option<u64>,
    ratio: Option<f64>,
}

impl<'a> Speed<'a> {
    pub fn of(solution: &str, timing: &'a Timing) -> Option<Self> {
        let series = timing.solutions().iter().find(|series| series.name == solution)?;
        let mut sizes = Vec::new();
        for (at, point) in series.points.iter().enumerate() {
            let size = &timing.sizes[at];
            let reference = timing.reference().and_then(|series| series.points.get(at));
            sizes.push(AtSize {
                size: &size.label,
                cells: size.cells,
                time_ms: milliseconds(point.time),
                memory_kb: point.memory_kb,
                reference_time_ms: reference.map(|point| milliseconds(point.time)),
                reference_memory_kb: reference.map(|point| point.memory_kb),
                ratio: timing.ratio(series, at),
            });
        }
        Some(Self {
            sizes,
            growth: series.growth.exponent().map(growth::words),
            exponent: series.growth.exponent(),
            caveats: caveats(series),
        })
    }
}
