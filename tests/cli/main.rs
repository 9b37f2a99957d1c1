//! Tests that run the binary as a user would.

mod add;
mod authoring;
mod c_family;
mod c_family_nodes;
mod cache;
mod catalogue;
mod checkers;
#[cfg(target_os = "linux")]
mod cleanup;
mod comparing;
mod compatibility;
mod conditions;
#[cfg(target_os = "linux")]
mod containment;
mod debugging;
mod downloads;
mod drawing;
mod drawing_gallery;
mod drawing_nodes;
mod editors;
mod exporting;
mod first_build;
mod go;
mod grading;
mod handouts;
#[cfg(target_os = "linux")]
mod head_start;
mod importing;
mod java;
mod judging;
mod languages;
mod listing;
mod locating;
mod marks;
mod mistakes;
mod mocks;
mod mutating;
mod namesakes;
mod node;
mod overruns;
mod own_examples;
mod own_types;
mod pages;
mod pane;
mod play;
#[cfg(target_os = "linux")]
mod probe;
mod progress;
mod public_data;
mod python;
#[cfg(target_os = "linux")]
mod ready_for_saves;
mod recognising;
mod reviewing;
mod rosters;
mod run;
mod rust;
mod scripts;
mod showing;
mod shrinking;
mod starting;
mod statements;
mod structures;
mod support;
mod toolchains;
mod unfinished_problems;
mod varied_inputs;
mod watching;
