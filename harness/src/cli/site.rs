//! The options that `explain`, `lint` and `diff` share.

use std::fmt::Display;
use std::path::PathBuf;
use std::time::Duration;

use robots_conformance::settings::DEFAULT_TIMEOUT;
use robots_conformance::site::input::Client;
use serde::Serialize;

use super::output;
use super::target::parse_seconds;

#[derive(clap::Args)]
pub struct SiteOptions {
    /// The form of the output
    #[arg(
        long,
        value_enum,
        ignore_case = true,
        default_value_t,
        help_heading = "Output"
    )]
    format: Format,
    /// Give each result in full, however many there are
    #[arg(short, long, help_heading = "Output")]
    pub verbose: bool,
    /// How long one request may take [default: 10]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, help_heading = "Fetching")]
    timeout: Option<Duration>,
    /// Trust the certificate authorities in this PEM file instead of the usual ones
    #[arg(long, value_name = "FILE", help_heading = "Fetching")]
    ca_file: Option<PathBuf>,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
}

impl SiteOptions {
    pub fn client(&self) -> anyhow::Result<Client> {
        Client::new(
            self.timeout.unwrap_or(DEFAULT_TIMEOUT),
            self.ca_file.as_deref(),
        )
    }

    pub fn print(&self, json: &impl Serialize, text: impl Display) -> anyhow::Result<()> {
        match self.format {
            Format::Text => output::print(text),
            Format::Json => output::print_json(json),
        }
    }
}
