//! `capy man`: writes one manual page for all the subcommands.

use std::process::ExitCode;

use anyhow::Result;
use clap::CommandFactory;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};

#[derive(clap::Args)]
pub struct Arguments {}

impl Arguments {
    pub fn run(self) -> Result<ExitCode> {
        let mut command = super::Cli::command().disable_help_subcommand(true);
        command.build();
        let (whole, mut page) = (Man::new(command.clone()), Vec::new());
        whole.render_title(&mut page)?;
        whole.render_name_section(&mut page)?;
        whole.render_synopsis_section(&mut page)?;
        whole.render_options_section(&mut page)?;
        for subcommand in command.get_subcommands() {
            // Those that all share are under the options above.
            let own = subcommand.clone().mut_args(|flag| {
                let is_shared = flag.is_global_set() || flag.get_id() == "help";
                flag.hide(is_shared)
            });
            let mut flags = Vec::new();
            Man::new(own).render_options_section(&mut flags)?;
            let about = subcommand.get_about().map(ToString::to_string).unwrap_or_default();
            let heading = format!("CAPY {}", subcommand.get_name().to_uppercase());
            let usage = subcommand.clone().render_usage().to_string();
            let mut opening = Roff::new();
            opening.control("SH", [&*heading]).text([bold(usage.trim_start_matches("Usage: "))]);
            opening.control("PP", []).text([roman(about + ".")]).to_writer(&mut page)?;
            page.extend(String::from_utf8(flags)?.replace(".SH OPTIONS\n", "").bytes());
        }
        let mut ending = Roff::new();
        ending.control("SH", ["NOTES"]).text([roman(super::EXIT_STATUS)]).control("PP", []);
        ending
            .text([roman("Colour is used only on a terminal, and never if NO_COLOR is set.")])
            .to_writer(&mut page)?;
        super::output::print(page)?;
        Ok(ExitCode::SUCCESS)
    }
}
