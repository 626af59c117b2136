//! What `-g` says of each line, and the places that a generated source states.
