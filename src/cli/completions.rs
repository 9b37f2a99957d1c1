//! `gridjudge completions`

use clap::builder::PossibleValuesParser;
use clap::{Arg, Command, CommandFactory};
use clap_complete::Shell;

use super::{Cli, Context, Status};
use crate::diagnostic::Result;
use crate::language;
use crate::practice::built_in_page_starters;
use crate::problem::built_in_slugs;

/// Print a script that makes a shell complete commands, flags and problems
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  \
    source <(gridjudge completions bash)\n  \
    gridjudge completions zsh > \"${fpath[1]}/_gridjudge\"\n  \
    gridjudge completions fish > ~/.config/fish/completions/gridjudge.fish")]
pub struct Args {
    shell: Shell,
}

pub fn run(args: &Args, context: &mut Context) -> Result<Status> {
    let mut command = Cli::command().mut_subcommands(|command: Command| {
        let writes_pages = command.get_name() == "start";
        command.mut_args(|arg| offer(arg, writes_pages))
    });
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "gridjudge", &mut script);
    context.terminal.write(|out| out.write_all(&script));
    Ok(Status::Accepted)
}

/// Adds the names that an argument can take. A workspace's own are left out: they are text from
/// outside, and would go into a script.
fn offer(arg: Arg, writes_pages: bool) -> Arg {
    let languages = language::ALL.iter().map(|known| known.facts().name);
    let names: Vec<&'static str> = match arg.get_id().as_str() {
        "problem" | "problems" => built_in_slugs().collect(),
        "lang" if writes_pages => languages.chain(built_in_page_starters()).collect(),
        "lang" | "languages" => languages.collect(),
        _ => return arg,
    };
    arg.value_parser(PossibleValuesParser::new(names))
}
