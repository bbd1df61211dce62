//! The tests of the built program, in one executable.

#[cfg(target_os = "linux")]
mod check;
#[cfg(target_os = "linux")]
mod class;
mod common;
#[cfg(target_os = "linux")]
mod confinement;
#[cfg(target_os = "linux")]
mod courses;
#[cfg(target_os = "linux")]
mod dialects;
#[cfg(target_os = "linux")]
mod docs;
#[cfg(target_os = "linux")]
mod examples;
mod fairness;
#[cfg(target_os = "linux")]
mod feedback;
#[cfg(target_os = "linux")]
mod firmware;
mod golden;
#[cfg(target_os = "linux")]
mod grade;
#[cfg(target_os = "linux")]
mod hand_ins;
#[cfg(target_os = "linux")]
mod harmless;
#[cfg(target_os = "linux")]
mod help;
#[cfg(target_os = "linux")]
mod keys;
#[cfg(target_os = "linux")]
mod labelled;
#[cfg(target_os = "linux")]
mod languages;
#[cfg(target_os = "linux")]
mod layout;
#[cfg(target_os = "linux")]
mod older_kernels;
mod play;
#[cfg(target_os = "linux")]
mod programs;
#[cfg(target_os = "linux")]
mod record;
#[cfg(target_os = "linux")]
mod results;
mod rubric_from;
#[cfg(target_os = "linux")]
mod rubric_rules;
mod rules;
#[cfg(target_os = "linux")]
mod sample;
mod scores;
#[cfg(target_os = "linux")]
mod serial;
#[cfg(target_os = "linux")]
mod stand_ins;
#[cfg(target_os = "linux")]
mod suite;
#[cfg(target_os = "linux")]
mod terminal;
