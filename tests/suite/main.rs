//! The integration tests, as one binary so that they link once.

mod authors;
mod cli;
mod examples;
mod extremes;
mod jinja;
mod library_language;
mod macro_libraries;
mod nasm;
mod pages;
mod portable;
mod reading_ahead;
mod samples;
mod sandbox;
mod saved_files;
mod stack;
mod unclosed_blocks;
mod user_text;
