//! Tests that run the binary as a user would.

mod add;
mod authoring;
mod cache;
#[cfg(target_os = "linux")]
mod cleanup;
mod comparing;
#[cfg(target_os = "linux")]
mod containment;
mod debugging;
mod drawing;
mod explaining;
mod exporting;
mod grading;
mod judging;
mod languages;
mod pages;
mod play;
#[cfg(target_os = "linux")]
mod probe;
mod progress;
mod public_data;
mod run;
mod showing;
mod starting;
mod support;
mod watching;
