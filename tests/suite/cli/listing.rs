//! The commands that only tell: `list`, `show`, `completions` and `man`.

use insta::assert_snapshot;

use crate::sandbox::{CHECKOUT, Sandbox, assert_has};

#[test]
fn every_listed_library_is_described_and_clean() {
    let sandbox = Sandbox::with(&[]);
    let listing = sandbox.capy(&["list"]).ok();
    let (libraries, parts) = listing.split_once("Shared parts").unwrap();
    assert_has(libraries, "stack/riscv64");
    assert_has(parts, "stack/language");
    assert!(!libraries.contains("machine/") && !libraries.contains("/language"), "{listing}");
    for line in libraries.lines().filter(|line| line.starts_with(' ')) {
        let (name, _description) = line.trim().split_once("  ").unwrap_or_else(|| panic!("no description: {line}"));
        assert_eq!(sandbox.capy(&["check", name]).ok(), format!("{name}: ok\n"));
    }
}

#[test]
fn show_lists_public_statements_and_their_operands() {
    let library = r##"description "A toy"
type Register
    options "r0" "r1"
end
function constant
    bare
    arg literal "#"
    arg capture n int
end
function load
    description "Loads a register."
    arg capture to Register "where it goes"
    arg capture from constant default "#0"
end
function if
    arg capture test any
    block_sections else closer end
end
function secret
    private
end
"##;
    assert_snapshot!(Sandbox::with(&[("lib.capy", library)]).capy(&["show", "lib.capy"]).ok(), @"
    A toy

    Statements:
      load <to: Register> [<from: constant>]
          Loads a register.
          to: where it goes; `r0` or `r1`
          from: by default `#0`
      if <test: any> … [else …] end

    Operands:
      constant = # <n: int>
    ");
}

#[test]
fn show_gives_the_text_of_a_shared_part_too() {
    let text = std::fs::read_to_string(format!("{CHECKOUT}/libraries/stack/language.capy")).unwrap();
    assert_eq!(Sandbox::with(&[]).capy(&["show", "--text", "stack/language"]).ok(), text);
}

#[test]
fn bash_completes_a_subcommand() {
    let line = r#"$CAPY completions bash >script
                  bash -c '. ./script; COMP_WORDS=(capy bu); COMP_CWORD=1; _capy capy bu capy; echo "${COMPREPLY[@]}"'"#;
    assert_eq!(Sandbox::with(&[]).shell(line).ok(), "build\n");
}

#[test]
fn the_manuals_cover_every_subcommand_and_flag() {
    let sandbox = Sandbox::with(&[]);
    let page = sandbox.capy(&["man"]).ok().replace("\\-", "-");
    let manual = std::fs::read_to_string(format!("{CHECKOUT}/docs/commands.md")).unwrap();
    let help = sandbox.capy(&["--help"]).ok();
    let listed = help.split_once("Commands:\n").unwrap().1.lines().map_while(|line| line.split_whitespace().next());
    for name in listed.filter(|name| *name != "help") {
        assert_has(&page, &format!("CAPY {}", name.to_uppercase()));
        assert_has(&manual, &format!("`capy {name}"));
        let help = sandbox.capy(&[name, "--help"]).ok();
        for flag in help.split_whitespace().filter(|word| word.starts_with("--") && *word != "--help") {
            assert_has(&page, flag);
            assert_has(&manual, flag);
        }
    }
}
