//! `capy lsp`, driven over stdio as an editor drives it.

mod client;
mod diagnostics;
mod editor;
mod il;
mod libraries;
mod macro_languages;
mod neovim;
mod portable;
mod protocol;

/// A small language of a user's own.
const ROBOT: &str = r#"description "Drives a robot"

preprocess
    include "use"
end

context
    spots {}    # where each named spot lies
end

type direction
    description "A point of the compass"
    options "north" "south"
end

function go
    description "Moves the robot"
    arg capture way direction
    arg capture steps int default "1" "How far"
    write `${way} ${doubled steps}\n`
end

function spot
    arg literal ".mark spot"
    arg capture name ident
    set context.spots[name] line
end

function visit
    arg capture target ident
    write `${context.spots[target]}\n`
end

function routine
    arg capture name ident
    block_closer done
    write body
end

# Twice as much.
helper doubled n = n * 2
"#;

const ROBOT_PROJECT: [(&str, &str); 2] = [("robot.capy", ROBOT), ("capy.toml", "library = \"robot.capy\"\n")];
