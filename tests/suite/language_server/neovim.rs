//! A real editor, set up by the lines in the manual.

use std::path::Path;

use super::ROBOT_PROJECT;
use crate::sandbox::{CAPY, CHECKOUT, Sandbox};

const SESSION: &str = r#"
local function wait(until_what) assert(vim.wait(60000, until_what, 10), "timed out") end
local function errors() return vim.diagnostic.get(0) end
local function place() return vim.fn.expand("%:t") .. ": " .. vim.api.nvim_get_current_line() end
local seen = {}

vim.cmd("edit a.pasm")
wait(function() return #errors() == 1 end)
local problem = errors()[1]
table.insert(seen, problem.lnum .. ":" .. problem.col .. " " .. problem.message)
vim.api.nvim_buf_set_text(0, problem.lnum, problem.col, problem.lnum, problem.end_col, { "answer" })
wait(function() return #errors() == 0 end)

vim.api.nvim_win_set_cursor(0, { problem.lnum + 1, problem.col })
vim.lsp.buf.definition()
wait(function() return vim.fn.line(".") == 1 end)
table.insert(seen, place())

vim.cmd("hide edit robot/a.src")
wait(function() return #errors() == 1 end)
vim.lsp.buf.definition()
wait(function() return vim.fn.expand("%:e") == "capy" end)
table.insert(seen, place())
vim.fn.writefile(seen, "seen")
"#;

#[test]
fn neovim_gets_errors_and_definitions() {
    let manual = std::fs::read_to_string(format!("{CHECKOUT}/docs/editors.md")).unwrap();
    let sandbox = Sandbox::with(&[
        ("init.lua", manual.split("```lua").nth(1).unwrap().split("```").next().unwrap()),
        ("session.lua", SESSION),
        ("a.pasm", "const answer = \"42\"\r\nconst all ptr[] = [\"😀\", nope]\r\n"),
        ("robot/robot.capy", ROBOT_PROJECT[0].1),
        ("robot/capy.toml", ROBOT_PROJECT[1].1),
        ("robot/a.src", "go west\n"),
    ]);
    let mut command = sandbox.command("nvim", &["--headless", "-n", "-i", "NONE", "-u", "init.lua"]);
    command.args(["-c", "luafile session.lua", "-c", "qall!"]);
    command.env("PATH", format!("{}:{}", Path::new(CAPY).parent().unwrap().display(), std::env::var("PATH").unwrap()));
    command.envs(["CONFIG", "DATA", "STATE", "CACHE"].map(|kind| (format!("XDG_{kind}_HOME"), sandbox.path("home"))));
    let output = command.output().expect("cannot run nvim; on Debian: apt-get install neovim");
    assert!(sandbox.path("seen").exists(), "{}", String::from_utf8_lossy(&output.stderr));
    let seen = "1:27 `nope` is not declared\na.pasm: const answer = \"42\"\nrobot.capy: function go\n";
    assert_eq!(sandbox.read("seen"), seen);
}
