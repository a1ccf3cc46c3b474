//! `crawl`.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Context;
use robots_conformance::implementation::crawler::{Crawler, DEFAULT_TIMEOUT};
use robots_conformance::report::Status;
use robots_conformance::source::fetch::crawl::{self, Cases, DEFAULT_JOBS};

use super::run::CorpusOptions;
use super::target::{Target, parse_seconds};

/// Run the fetch cases on a whole crawler
///
/// The crawler is started once for each case, on a page of links on loopback, and is judged by
/// what it requests. In its command, %url% is that page and %ca% a PEM certificate to trust for
/// HTTPS.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  robots-conformance crawl --agent Wget -- wget --recursive --tries=1 --timeout=3 %url%
  robots-conformance crawl --agent MyBot --parsing -- python3 my_crawler.py %url%
  robots-conformance crawl --adapter adapters/scrapy --filter redirect --verbose")]
pub struct Crawl {
    /// Also run the parsing cases, as far as links can show them
    #[arg(long)]
    parsing: bool,
    #[command(flatten)]
    options: CorpusOptions,
    #[command(flatten)]
    crawler: CrawlerOptions,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Crawler")]
struct CrawlerOptions {
    /// The crawler's product token; an adapter's manifest has its own
    #[arg(long, value_name = "TOKEN", required_unless_present = "adapter")]
    agent: Option<String>,
    /// A folder with a crawler's adapter.toml; it is installed on first use
    #[arg(long, value_name = "DIR", conflicts_with = "command")]
    adapter: Option<PathBuf>,
    /// How long it may go without a new request or an end [default: 30]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    timeout: Option<Duration>,
    /// The command that crawls from %url%, follows links and then ends; it is run without a shell
    #[arg(last = true, required_unless_present = "adapter")]
    command: Vec<String>,
}

impl Crawl {
    pub fn run(self) -> anyhow::Result<Status> {
        let (corpus, settings) = (self.options.corpus()?, self.options.settings(DEFAULT_JOBS)?);
        let (crawler, rerun) = self.crawler.resolve()?;
        let cases = match self.parsing {
            true => Cases::All,
            false => Cases::Fetching,
        };
        let report = crawl::run(&corpus, &self.options.filter, cases, &crawler, &settings)?;
        self.options.conclude(report, &settings, rerun)
    }
}

impl CrawlerOptions {
    /// The crawler, installed if need be, and the arguments that name it again.
    fn resolve(self) -> anyhow::Result<(Crawler, Vec<String>)> {
        let target = Target::new(self.adapter, self.timeout, self.command);
        let (command, manifest) = target.resolve()?;
        let listed = manifest.as_ref().and_then(|it| it.agent.as_ref());
        let token = (self.agent.as_ref().or(listed))
            .context("this adapter is a library, with no `agent`: check it with `run`")?;
        let timeout = self.timeout.unwrap_or(DEFAULT_TIMEOUT);
        let mut crawler = Crawler::new(&command.words, token, timeout)?;
        if let Some(manifest) = &manifest {
            crawler = crawler.described_by(manifest);
        }
        let agent = (self.agent.into_iter()).flat_map(|token| ["--agent".into(), token]);
        Ok((crawler, agent.chain(target.rerun()).collect()))
    }
}
