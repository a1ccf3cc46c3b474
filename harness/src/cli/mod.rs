//! One module for each command, and one for each group of options that commands share.

mod crawl;
mod diff;
mod differential;
mod explain;
mod export;
mod fuzz;
mod init;
mod judging;
mod lint;
mod matrix;
pub mod output;
mod replay;
mod rerun;
mod run;
mod serve;
mod site;
mod target;

use clap::{CommandFactory, Parser, Subcommand};
use robots_conformance::report::Status;

/// Checks any robots.txt parser or crawler against RFC 9309 or Google's behaviour.
#[derive(Parser)]
#[command(
    version,
    max_term_width = 100,
    after_help = "\
Examples:
  robots-conformance init python my-adapter
  robots-conformance run --adapter my-adapter
  robots-conformance explain --robots robots.txt /private/page

Exit status: 0 nothing found, 1 findings, 2 could not run."
)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Run(run::Run),
    Crawl(crawl::Crawl),
    Fuzz(fuzz::Fuzz),
    Replay(replay::Replay),
    Matrix(matrix::Matrix),
    Export(export::Export),
    Init(init::Init),
    Explain(explain::Explain),
    Lint(lint::Lint),
    Diff(diff::Diff),
    Serve(serve::Serve),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(robots-conformance completions bash)")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

impl Cli {
    pub fn run(self) -> anyhow::Result<Status> {
        match self.command {
            Command::Run(command) => command.run(),
            Command::Crawl(command) => command.run(),
            Command::Fuzz(command) => command.run(),
            Command::Replay(command) => command.run(),
            Command::Matrix(command) => command.run(),
            Command::Export(command) => command.run(),
            Command::Init(command) => command.run(),
            Command::Explain(command) => command.run(),
            Command::Lint(command) => command.run(),
            Command::Diff(command) => command.run(),
            Command::Serve(command) => command.run(),
            Command::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(
                    shell,
                    &mut Self::command(),
                    env!("CARGO_BIN_NAME"),
                    &mut script,
                );
                output::print(String::from_utf8_lossy(&script)).map(|()| Status::Clean)
            }
        }
    }
}
