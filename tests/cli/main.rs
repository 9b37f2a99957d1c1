//! Tests that run the binary as a user would.

mod languages;
mod support;
