//! The integration tests, as one binary so that they link once.

mod cli;
mod examples;
mod library_language;
mod pages;
mod portable;
mod samples;
mod sandbox;
mod stack;
