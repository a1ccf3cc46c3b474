//! Which file and product token to give the oracle for an agent.
//!
//! The profiles know one product token and `*`. Where a real crawler goes by more, we ask the
//! question that comes to the same, and keep the reason, so that the answer can say so.

use std::borrow::Cow;

use bstr::ByteSlice;
use robots_reference::{Chosen, Key, Readings, RobotsTxt, records};

use super::CrawlerRules;
use crate::site::crawlers::{self, CrawlDelay, Obeys};
use crate::site::probe::GLOBAL;

/// One agent, and what is asked for it of one file.
pub struct Agent<'a> {
    pub name: &'a str,
    /// What gives its verdict.
    pub query: Query<'a>,
    /// The same without rules outside the profile.
    pub profile_query: Query<'a>,
    /// What gives its verdict if it reads the file as Google does.
    pub google_query: Query<'a>,
    pub notes: Vec<String>,
}

/// What an oracle is built from.
pub struct Query<'a> {
    pub body: Cow<'a, [u8]>,
    pub token: String,
    pub readings: Readings,
    /// Why body and token are not simply the file and the agent.
    pub special: Option<SpecialRule>,
}

/// A rule that is no part of a profile.
pub struct SpecialRule {
    pub text: String,
    pub source: Option<&'static str>,
}

/// A file under one set of readings.
pub struct ParsedFile<'a> {
    body: &'a [u8],
    lower_case: Vec<u8>,
    parsed: RobotsTxt<'a>,
    readings: Readings,
}

impl<'a> Agent<'a> {
    pub fn new(
        name: &'a str,
        file: &ParsedFile<'a>,
        googles: &ParsedFile<'a>,
        crawler_rules: CrawlerRules,
    ) -> Self {
        let [query, google_query] = [file, googles].map(|file| match crawler_rules {
            CrawlerRules::Applied => file.crawler_query(name),
            CrawlerRules::Ignored => file.profile_query(name),
        });
        Self {
            name,
            notes: notes(name, file.crawl_delay(&query)),
            query,
            profile_query: file.profile_query(name),
            google_query,
        }
    }
}

impl<'a> ParsedFile<'a> {
    pub fn new(body: &'a [u8], readings: Readings) -> Self {
        Self {
            body,
            lower_case: body.to_ascii_lowercase(),
            parsed: RobotsTxt::parse(body, &readings),
            readings,
        }
    }

    /// The last `user-agent` line of each group, in order.
    pub fn last_agent_lines(&self) -> Vec<usize> {
        let groups = self.parsed.groups.iter();
        let agents = groups.filter_map(|group| group.agents.last());
        agents.map(|agent| agent.line.number).collect()
    }

    fn has_group_for(&self, token: &str) -> bool {
        let (chosen, _) = self.parsed.groups_for(token, &self.readings);
        matches!(chosen, Chosen::Named(_))
    }

    fn crawl_delay(&self, query: &Query) -> Option<f64> {
        let delay_in = |file: &RobotsTxt| file.crawl_delay(&query.token, &self.readings);
        match query.special {
            None => delay_in(&self.parsed),
            Some(_) => delay_in(&RobotsTxt::parse(&query.body, &self.readings)),
        }
    }

    fn profile_query(&self, agent: &str) -> Query<'a> {
        // All agents that the file never mentions can share one oracle.
        let is_mentioned = self.lower_case.contains_str(agent.to_ascii_lowercase());
        Query {
            body: self.body.into(),
            token: if is_mentioned { agent } else { GLOBAL }.into(),
            readings: self.readings,
            special: None,
        }
    }

    fn crawler_query(&self, agent: &str) -> Query<'a> {
        self.respelt_query(agent)
            .or_else(|| self.vendor_query(agent))
            .unwrap_or_else(|| self.profile_query(agent))
    }

    /// For a crawler without a group of its own, if its vendor says that it does not go by `*`.
    fn vendor_query(&self, agent: &str) -> Option<Query<'a>> {
        let (vendor, crawler) = crawlers::named(agent).filter(|_| !self.has_group_for(agent))?;
        let (mut query, what) = match crawler.fallback.as_deref() {
            Some(fallback) if self.has_group_for(fallback) => (
                self.profile_query(fallback),
                format!("falls back on the group for {fallback}"),
            ),
            _ if crawler.obeys == Obeys::NamedOnly && self.has_group_for(GLOBAL) => {
                let no_rules = Query {
                    body: Cow::Borrowed(b""),
                    ..self.profile_query(agent)
                };
                (no_rules, "ignores the group for `*`".into())
            }
            _ => return None,
        };
        query.special = Some(SpecialRule {
            text: format!("{} says that {} {what}", vendor.name, crawler.token),
            source: Some(&vendor.source),
        });
        Some(query)
    }

    /// `MJ12bot` is no product token, yet that crawler knows its name. We spell the name within
    /// the grammar, in the question and wherever it is a `user-agent` line's value or starts one.
    fn respelt_query(&self, agent: &str) -> Option<Query<'a>> {
        let fits = |octet: u8| octet.is_ascii_alphabetic() || b"-_".contains(&octet);
        if agent == GLOBAL || agent.bytes().all(fits) {
            return None;
        }
        let token: String = agent
            .bytes()
            .map(|octet| if fits(octet) { octet.into() } else { '_' })
            .collect();
        let mut body = None;
        for record in records(self.body, &self.readings) {
            let start = record.value.get(..agent.len()).unwrap_or_default();
            if record.key == Key::UserAgent && start.eq_ignore_ascii_case(agent.as_bytes()) {
                let at = start.as_ptr().addr() - self.body.as_ptr().addr();
                let body = body.get_or_insert_with(|| self.body.to_vec());
                body[at..at + token.len()].copy_from_slice(token.as_bytes());
            }
        }
        let text = format!(
            "{agent} is outside the grammar of product tokens, and is taken to know its own name"
        );
        Some(Query {
            body: body?.into(),
            token,
            readings: self.readings,
            special: Some(SpecialRule { text, source: None }),
        })
    }
}

/// What else there is to know about an agent. Each completes a sentence that starts with its name.
fn notes(agent: &str, crawl_delay: Option<f64>) -> Vec<String> {
    let known = crawlers::named(agent);
    let mut notes = Vec::new();
    if let Some(seconds) = crawl_delay {
        let verb = match known.and_then(|(vendor, _)| vendor.crawl_delay) {
            Some(CrawlDelay::Obeyed) => "obeys",
            Some(CrawlDelay::Ignored) => "ignores",
            None => "may ignore",
        };
        notes.push(format!("{verb} the crawl-delay of {seconds} s"));
    }
    if let Some((vendor, crawler)) = known
        && crawler.obeys == Obeys::Optionally
    {
        notes.push(format!("may ignore robots.txt, says {}", vendor.name));
    }
    if let Some(token) = crawlers::mentioned_in(agent)
        && !token.eq_ignore_ascii_case(agent)
    {
        notes.push(format!(
            "is not a product token; did you mean --agent {token}?"
        ));
    }
    notes
}
