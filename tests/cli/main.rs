//! Tests that run the binary as a user would.

mod cache;
#[cfg(target_os = "linux")]
mod cleanup;
#[cfg(target_os = "linux")]
mod containment;
mod languages;
mod play;
#[cfg(target_os = "linux")]
mod probe;
mod support;
