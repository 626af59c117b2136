//! `capy lsp`, over stdio and in a real editor.
