//! Shell completions and the manual page, made from a program's command line.

use std::io::Write;

use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;

use super::exit::{Failure, Outcome};
use crate::io::output::Output;

pub fn completions(mut program: Command, shell: Shell) -> Result<Outcome, Failure> {
    // Into memory first: clap_complete panics on a write error.
    let (name, mut script) = (program.get_name().to_owned(), Vec::new());
    clap_complete::generate(shell, &mut program, name, &mut script);
    print(&script)
}

/// One page that holds every command with its options and examples.
pub fn man(program: Command) -> Result<Outcome, Failure> {
    let mut program = program.disable_help_subcommand(true);
    program.build();
    let (front, mut page) = (Man::new(program.clone()), Vec::new());
    front.render_title(&mut page)?;
    front.render_name_section(&mut page)?;
    front.render_synopsis_section(&mut page)?;
    front.render_description_section(&mut page)?;
    write_examples(&program, &mut page)?;
    for command in program.get_subcommands() {
        let title = format!("{} {}", program.get_name(), command.get_name()).to_uppercase();
        writeln!(page, ".SH \"{title}\"")?;
        let (part, mut sections) = (Man::new(command.clone()), Vec::new());
        part.render_synopsis_section(&mut sections)?;
        part.render_description_section(&mut sections)?;
        part.render_options_section(&mut sections)?;
        page.extend(String::from_utf8_lossy(&sections).replace(".SH ", ".SS ").bytes());
        write_examples(command, &mut page)?;
    }
    print(&page)
}

fn write_examples(command: &Command, page: &mut Vec<u8>) -> std::io::Result<()> {
    let Some(examples) = command.get_after_long_help().or(command.get_after_help()) else {
        return Ok(());
    };
    let examples = examples.to_string().replace('\\', "\\e").replace('-', "\\-");
    writeln!(page, ".PP\n.nf\n{examples}\n.fi")
}

fn print(bytes: &[u8]) -> Result<Outcome, Failure> {
    Output::open(None)?.finish_with(bytes)?;
    Ok(Outcome::Answered)
}
