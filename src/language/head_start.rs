//! Starting processes while the judge is still finding out what it is to run.

use super::{Echo, Language, Launch, SpareDriver, spares};
use crate::sandbox;

/// Starts the watchdog, and one [spare](spares) if a solution in `language` can have one before its
/// problem is known. A failure only means that there is none; the run that meets it again will
/// report it.
pub fn give_head_start(language: &'static dyn Language, contained: bool) {
    sandbox::start_watchdog();
    let fits_any_solution = matches!(language.facts().spare_driver, Some(SpareDriver::AlikeForAll));
    if !fits_any_solution || spares::worker::are_waiting() {
        return;
    }
    if let Ok(model) = Echo::build(language, contained)
        && let Some(wanted) = model.program.wanted_of_spare(Launch::default())
    {
        let _ = spares::worker::start(&wanted, 1);
    }
}
