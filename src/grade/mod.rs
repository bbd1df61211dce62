//! Grades a student's game by playing it.

mod marks;
