//! The flags of `build` and `exec` that are for the linker.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::builder::NonEmptyStringValueParser;
use clap::{Arg, ArgAction, ArgMatches, Command, ValueHint, value_parser};

use crate::tools::toolchain::{LinkOption, Part};

/// Each option in the order given, with the number of further files before it. Clap's derive would lose that order.
/// In a subcommand's arguments this stands above `ProgramFlags`, which takes the files out of the matches.
pub struct LinkFlags(Vec<(usize, LinkOption)>);

impl LinkFlags {
    pub const GROUP: &str = "linking";

    /// Puts the options among the main source and the further files, which are one part each.
    pub fn add_to(&self, parts: &mut Vec<Part>) {
        for (files_before, option) in self.0.iter().rev() {
            parts.insert(1 + files_before, Part::Option(option.clone()));
        }
    }
}

impl clap::Args for LinkFlags {
    fn augment_args(command: Command) -> Command {
        let flags = [
            Arg::new("link_library")
                .short('l')
                .value_name("NAME")
                .value_parser(NonEmptyStringValueParser::new())
                .help("Link with the library of this name"),
            Arg::new("link_folder")
                .short('L')
                .value_name("DIR")
                .value_parser(value_parser!(PathBuf))
                .value_hint(ValueHint::DirPath)
                .help("Also look in this folder for such libraries"),
            Arg::new("link_argument")
                .long("link-arg")
                .value_name("ARG")
                .value_parser(value_parser!(OsString))
                .allow_hyphen_values(true)
                .help("Give this argument to the link command"),
            Arg::new("link_list")
                .short('W')
                .value_name("l,ARGS")
                .value_parser(linker_list)
                .help("Give -Wl,ARGS to the link command, as --link-arg does"),
        ];
        let group = clap::ArgGroup::new(Self::GROUP).multiple(true).args(flags.iter().map(Arg::get_id));
        command.args(flags.map(|flag| flag.action(ArgAction::Append).help_heading("Linking"))).group(group)
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for LinkFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<LinkFlags, clap::Error> {
        let mut all = [
            given(matches, "link_library", |name: String| LinkOption::Library(name.into())),
            given(matches, "link_folder", LinkOption::Folder),
            given(matches, "link_argument", LinkOption::Verbatim),
            given(matches, "link_list", LinkOption::Verbatim),
        ]
        .concat();
        all.sort_by_key(|(index, _)| *index);
        let files_before = |index| matches.indices_of("more").into_iter().flatten().filter(|at| *at < index).count();
        Ok(LinkFlags(all.into_iter().map(|(index, option)| (files_before(index), option)).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        LinkFlags::from_arg_matches(matches).map(|flags| *self = flags)
    }
}

/// Each use of one flag, with its place on the command line.
fn given<T: Clone + Send + Sync + 'static>(
    matches: &ArgMatches,
    flag: &str,
    option: fn(T) -> LinkOption,
) -> Vec<(usize, LinkOption)> {
    let values = matches.get_many::<T>(flag).into_iter().flatten().cloned().map(option);
    matches.indices_of(flag).into_iter().flatten().zip(values).collect()
}

/// The argument as it was typed.
fn linker_list(rest: &str) -> Result<OsString, &'static str> {
    rest.starts_with("l,").then(|| format!("-W{rest}").into()).ok_or("expected `-Wl,` and the linker's arguments")
}
