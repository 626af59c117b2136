//! The language server. One thread keeps the open documents and talks to the editor. All that runs library code, which
//! may take long, works on a [`workspace::View`] of those documents on a thread of its own.

mod answer;
mod board;
mod check;
mod guide;
mod libraries;
mod positions;
mod project;
mod server;
mod transport;
mod uri;
mod workspace;

pub use server::serve;
