//! The verdict for a URL, and why.
//!
//! ```
//! use robots_cases::Expect;
//! use robots_conformance::site::explain::{CrawlerRules, Inquiry};
//! use robots_conformance::site::input::{Input, Page};
//! use robots_reference::Readings;
//!
//! let file = Input::local("robots.txt", "User-agent: Googlebot\nDisallow: /shop/\n");
//! let inquiry = Inquiry {
//!     agents: &["Googlebot-Image".into()],
//!     readings: Readings::RFC9309,
//!     crawler_rules: CrawlerRules::Applied,
//! };
//! let explanation = inquiry.by_file(&file, &[Page::typed("/shop/boots.png")?])?;
//! let outcome = explanation.results[0].outcome;
//! assert_eq!((outcome.verdict, outcome.line), (Expect::Disallow, Some(2)));
//! # anyhow::Ok(())
//! ```

mod agent;
mod grounds;
mod oracles;
mod result;
mod text;

use std::collections::{BTreeSet, HashMap};

use anyhow::{Context, ensure};
use robots_reference::{Reader, Readings, lines};

pub use result::*;
pub use text::{Layout, Text};

use super::input::{Client, Input, Page};
use super::lint;
use super::probe::Budget;
use crate::report::visible;
use agent::{Agent, ParsedFile};
use grounds::Explainer;

const MOST_RESULTS: usize = 200_000;
const MOST_SITES: usize = 1000;
/// Only the first URLs of a site are looked into if they are folders.
const MOST_FOLDERS: usize = 1000;

/// Who asks, and whose word counts.
pub struct Inquiry<'q> {
    /// The crawlers' names.
    pub agents: &'q [String],
    /// The profile, and the readings permitted within it.
    pub readings: Readings,
    /// Whether what vendors say of their crawlers counts too.
    pub crawler_rules: CrawlerRules,
}

/// Whether rules outside the profile count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CrawlerRules {
    /// They do, and each result that they touch says so.
    Applied,
    /// The profile alone decides.
    Ignored,
}

impl Inquiry<'_> {
    /// Judges every page by one file.
    pub fn by_file(&self, input: &Input, pages: &[Page]) -> anyhow::Result<Explanation> {
        self.ensure_few_enough(pages)?;
        let results = self.explain(input, &Vec::from_iter(pages))?;
        let files = vec![self.describe(input, &results)];
        Ok(Explanation { results, files })
    }

    /// Judges each page by its site's robots.txt, which is fetched once.
    pub fn live(&self, client: &Client, pages: &[Page]) -> anyhow::Result<Explanation> {
        self.ensure_few_enough(pages)?;
        // Sites are numbered in the order in which the pages first name them.
        let mut sites: Vec<(&str, Vec<&Page>)> = Vec::new();
        let (mut numbers, mut site_of_each_page) = (HashMap::new(), Vec::new());
        for page in pages {
            let url = page.robots_txt.as_deref().with_context(|| {
                let path = visible::short(&page.url);
                format!("`{path}` names no site: give a whole URL, or the file with --robots FILE")
            })?;
            let site = *numbers.entry(url).or_insert_with(|| {
                sites.push((url, Vec::new()));
                sites.len() - 1
            });
            sites[site].1.push(page);
            site_of_each_page.push(site);
        }
        ensure!(
            sites.len() <= MOST_SITES,
            "the URLs are on more than the limit of {MOST_SITES} sites"
        );

        let (mut files, mut by_site) = (Vec::new(), Vec::new());
        for (url, pages) in sites {
            let input = client.fetch(url)?;
            let results = self.explain(&input, &pages)?;
            files.push(self.describe(&input, &results));
            by_site.push(results.into_iter());
        }
        let mut results = Vec::new();
        for file in site_of_each_page {
            let of_page = by_site[file].by_ref().take(self.agents.len());
            results.extend(of_page.map(|result| Explained { file, ..result }));
        }
        Ok(Explanation { results, files })
    }

    fn ensure_few_enough(&self, pages: &[Page]) -> anyhow::Result<()> {
        ensure!(!pages.is_empty(), "there is no URL to explain");
        let results = pages.len() * self.agents.len();
        ensure!(
            results <= MOST_RESULTS,
            "{results} verdicts are more than the limit of {MOST_RESULTS}"
        );
        Ok(())
    }

    /// A result for each page and agent.
    fn explain(&self, input: &Input, pages: &[&Page]) -> anyhow::Result<Vec<Explained>> {
        let [parsed, googles] = [self.readings, Readings::GOOGLE]
            .map(|readings| ParsedFile::new(input.policy(readings).robots_txt(), readings));
        // Without a file there is no group for a crawler's own rules to choose.
        let crawler_rules = match input.body() {
            Some(_) => self.crawler_rules,
            None => CrawlerRules::Ignored,
        };
        let agents: Vec<_> = (self.agents.iter())
            .map(|name| Agent::new(name, &parsed, &googles, crawler_rules))
            .collect();
        let url_bytes: usize = pages.iter().map(|page| page.url.len()).sum();
        let bytes = input.body().unwrap_or_default().len() + url_bytes * agents.len();
        let policy = input.policy(self.readings);
        let mut explainer = Explainer::new(&parsed, policy, Budget::for_input(bytes));

        let too_many = || format!("cannot judge so many URLs by {}", input.name);
        let mut results = Vec::new();
        for (place, page) in pages.iter().enumerate() {
            let folder = page.folder().filter(|_| place < MOST_FOLDERS);
            for agent in &agents {
                let result = explainer.explain(agent, page, folder);
                results.push(result.with_context(too_many)?);
            }
        }
        Ok(results)
    }

    /// The file, with the lines that these results cite.
    fn describe(&self, input: &Input, results: &[Explained]) -> File {
        let fetch = input.fetched().map(|fetched| {
            let meaning = fetched.meaning(self.readings.profile());
            format!("the fetch gave {}: {meaning}", fetched.summary())
        });
        let cited: BTreeSet<_> = results.iter().flat_map(Explained::lines).collect();
        let lines = lines(input.body().unwrap_or_default())
            .filter(|line| cited.contains(&line.number))
            .map(|line| (line.number, visible::short(line.text)));
        File {
            name: input.name.clone(),
            notes: fetch.into_iter().chain(lint::caveats(input)).collect(),
            lines: lines.collect(),
        }
    }
}
