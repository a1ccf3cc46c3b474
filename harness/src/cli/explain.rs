//! `explain`.

use std::path::PathBuf;

use anyhow::ensure;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use robots_cases::Expect;
use robots_conformance::report::Status;
use robots_conformance::site::crawlers;
use robots_conformance::site::explain::{CrawlerRules, Inquiry, Layout, Text};
use robots_conformance::site::input::{Input, Page, ensure_one_stdin};

use super::judging::Authority;
use super::site::SiteOptions;

/// More results than this get a line each, unless asked for all.
const MOST_IN_FULL: usize = 10;

/// Say whether a crawler may fetch a URL, and why
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  robots-conformance explain --agent Googlebot https://example.com/private/page
  robots-conformance explain --robots robots.txt --crawlers /blog/
  robots-conformance explain --robots robots.txt --urls landing-pages.txt --expect allow

Exit status: 0 whatever the verdict, 1 if --expect is not met, 2 could not run.")]
pub struct Explain {
    /// URLs, with or without https://; with --robots also paths
    #[arg(value_name = "URL", required_unless_present = "urls")]
    url: Vec<String>,
    /// Read more URLs from this file, one a line; - is standard input
    #[arg(long, value_name = "FILE")]
    urls: Option<PathBuf>,
    /// Go by this file instead of fetching each site's own; - is standard input
    #[arg(long, value_name = "FILE")]
    robots: Option<PathBuf>,
    /// The crawler's product token; may be repeated. * is any crawler that the file does not name
    #[arg(long, value_name = "TOKEN", default_value = "*", value_parser = parse_agent)]
    agent: Vec<String>,
    /// Answer for each known crawler
    #[arg(long, conflicts_with = "agent")]
    crawlers: bool,
    /// Leave out what vendors add for their crawlers, such as Googlebot-Image obeying Googlebot's group
    #[arg(long)]
    profile_only: bool,
    /// Exit with 1 unless every verdict is this one
    #[arg(long, value_name = "VERDICT", ignore_case = true, value_parser = PossibleValuesParser::new(["allow", "disallow"])
        .map(|name| if name.eq_ignore_ascii_case("allow") { Expect::Allow } else { Expect::Disallow }))]
    expect: Option<Expect>,
    #[command(flatten)]
    authority: Authority,
    #[command(flatten)]
    options: SiteOptions,
}

impl Explain {
    pub fn run(self) -> anyhow::Result<Status> {
        ensure_one_stdin(self.robots.iter().chain(&self.urls).map(PathBuf::as_path))?;
        let mut agents = self.agent.clone();
        if self.crawlers {
            let known = crawlers::all().map(|(_, crawler)| crawler.token.clone());
            agents = known.chain(agents).collect();
        }
        let inquiry = Inquiry {
            agents: &agents,
            readings: self.authority.settings()?.readings(),
            crawler_rules: if self.profile_only {
                CrawlerRules::Ignored
            } else {
                CrawlerRules::Applied
            },
        };
        let (pages, client) = (self.pages()?, self.options.client()?);
        let explanation = &match &self.robots {
            Some(file) => inquiry.by_file(&Input::read(file, &client)?, &pages)?,
            None => inquiry.live(&client, &pages)?,
        };
        let layout = match explanation.results.len() {
            _ if self.options.verbose => Layout::Full,
            _ if self.crawlers => Layout::Crawlers,
            ..=MOST_IN_FULL => Layout::Full,
            _ => Layout::Lines,
        };
        let text = Text {
            explanation,
            layout,
            expected: self.expect,
        };
        self.options.print(explanation, text)?;
        Ok(match self.expect {
            Some(expected) if explanation.other_than(expected).next().is_some() => Status::Findings,
            _ => Status::Clean,
        })
    }

    fn pages(&self) -> anyhow::Result<Vec<Page>> {
        let mut pages = Vec::new();
        for typed in &self.url {
            // A saved robots.txt is often named after its site.
            let is_file =
                self.robots.is_none() && !typed.starts_with('/') && PathBuf::from(typed).is_file();
            ensure!(
                !is_file,
                "{typed} is a file: give it with --robots or --urls, or start a URL with https://"
            );
            pages.push(Page::typed(typed)?);
        }
        if let Some(list) = &self.urls {
            pages.extend(Page::read_list(list)?);
        }
        Ok(pages)
    }
}

fn parse_agent(text: &str) -> anyhow::Result<String> {
    ensure!(!text.trim().is_empty(), "expected a crawler's name, or *");
    Ok(text.trim().into())
}
