//! The integration tests, as one binary so that they link once.

mod authors;
mod cli;
mod debuggers;
mod examples;
mod extremes;
mod hosts;
mod jinja;
mod language_server;
mod library_language;
mod line_tables;
mod macro_libraries;
mod nasm;
mod pages;
mod peepholes;
mod portable;
mod reading_ahead;
mod samples;
mod sandbox;
mod saved_files;
mod small_cpus;
mod soft_floats;
mod stack;
mod thirty_two;
mod unclosed_blocks;
mod user_text;
