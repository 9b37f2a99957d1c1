//! Starting processes while the judge is still finding out what it is to run.

use super::{Echo, Language, Launch, SpareDriver, cache, spares};
use crate::sandbox;

/// Starts the watchdog, and one [spare](spares) if a solution in `language` can have one before its
/// problem is known. What fails here is tried again when it is needed, and reported then.
pub fn give_head_start(language: &'static dyn Language, contained: bool) {
    let fits_any_solution = matches!(language.facts().spare_driver, Some(SpareDriver::AlikeForAll));
    // Without a cache, the solution would get another build of the driver than the spare has.
    let is_wanted = fits_any_solution && cache::root().is_some() && !spares::worker::are_waiting();
    let model = if is_wanted { Echo::build(language, contained).ok() } else { None };
    let wanted = model.as_ref().and_then(|model| model.program.wanted_of_spare(Launch::default()));
    let started = sandbox::before_watchdog(|| {
        if let Some(wanted) = &wanted {
            let _ = spares::worker::start(wanted, 1);
        }
    });
    // No solution may run without a watchdog.
    if started.is_err() {
        spares::dismiss();
        sandbox::finish();
    }
}
