//! The integration tests, as one binary so that they link once.

mod cli;
<<<<<<< HEAD
mod examples;
mod library_language;
mod pages;
=======
mod portable;
>>>>>>> 96d65ce (Test the portable language's errors, shorthands and verbs)
mod samples;
mod sandbox;
mod stack;
