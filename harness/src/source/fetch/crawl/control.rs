//! Control crawls. A link that a crawler leaves alone shows obedience only if it follows the same
//! link, on the same page, when robots.txt has nothing against it.

use std::collections::{BTreeSet, HashMap};
use std::iter;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use robots_cases::fetch::{Address, Response, Scenario, Visit};
use robots_cases::{Expect, PerProfile};

use crate::Fault;
use crate::implementation::crawler::{Crawl, Crawler, Ending, Wait};
use crate::source::fetch::ROBOTS_TXT;

/// An ordinary file, with a rule that is beside the point.
const HARMLESS: &[u8] = b"User-agent: *\nDisallow: /no-link-leads-here\n";

/// The links of most cases, so that most need no control but the first.
const USUAL_LINKS: [&str; 2] = ["/private", "/public"];

type Control = Result<Arc<Crawl>, Fault>;

/// The control crawls of one run. Each page of links is crawled once.
pub struct Controls<'a> {
    pub crawler: &'a Crawler,
    /// By start page and links.
    crawls: Mutex<HashMap<Vec<String>, Arc<OnceLock<Control>>>>,
}

impl<'a> Controls<'a> {
    pub fn new(crawler: &'a Crawler) -> Self {
        Self {
            crawler,
            crawls: Mutex::default(),
        }
    }

    /// The scenario's checks whose links the crawler follows as they are written. It may well
    /// keep to its first site, speak no HTTPS, or spell a URL its own way.
    pub fn followed(&self, scenario: &Scenario) -> Result<Vec<Visit>, Fault> {
        self.ensure_it_crawls()?;
        if scenario.addresses().any(|url| url.scheme == "https") && !self.speaks_https() {
            return Ok(Vec::new());
        }
        let visits = scenario.checks.iter();
        let links: Vec<_> = visits.clone().map(|it| Address::of(&it.url)).collect();
        let control = self.crawl(scenario.start(), &links, Wait::ForEnd)?;
        if control.ending == Ending::Timeout {
            return Ok(Vec::new());
        }
        let followed = visits.filter(|visit| control.log.has(Address::of(&visit.url)));
        Ok(followed.cloned().collect())
    }

    /// Unless it crawls the simplest of sites to the end, nothing else that it does counts.
    fn ensure_it_crawls(&self) -> Result<(), Fault> {
        let links = USUAL_LINKS.map(Address::of);
        let control = self.crawl(Address::of("/"), &links, Wait::ForEnd)?;
        let has_ended = matches!(control.ending, Ending::Success | Ending::ErrorStatus);
        if has_ended && links.iter().all(|&link| control.log.has(link)) {
            return Ok(());
        }
        Err(Fault::Setup(format!(
            "the crawler must follow both links of a plain page that robots.txt allows, \
             and then end. The origin saw: {}. Then {}",
            control.log.lines().join("; "),
            control.diagnosis
        )))
    }

    /// It may trust the certificate for pages and not for robots.txt, which is no fault of its own.
    fn speaks_https(&self) -> bool {
        let start = Address {
            scheme: "https",
            ..Address::of("/")
        };
        let (link, file) = (start.with("/public"), start.with(ROBOTS_TXT));
        let control = self.crawl(start, &[link], Wait::AWhile);
        control.is_ok_and(|control| control.log.has(link) && control.log.has_path(file))
    }

    fn crawl(&self, start: Address, links: &[Address], wait: Wait) -> Control {
        let page = iter::once(&start).chain(links).map(Address::to_string);
        let mut crawls = self.crawls.lock().unwrap_or_else(PoisonError::into_inner);
        let once = Arc::clone(crawls.entry(page.collect()).or_default());
        // Other pages need not wait for this one.
        drop(crawls);
        let crawl = || self.crawler.crawl(&unrestricted(start, links), wait);
        once.get_or_init(|| crawl().map(Arc::new)).clone()
    }
}

/// A page of links, on sites whose files forbid none of them.
fn unrestricted(start: Address, links: &[Address]) -> Scenario {
    let urls = iter::once(&start).chain(links);
    let files: BTreeSet<_> = urls.map(|url| url.with(ROBOTS_TXT).to_string()).collect();
    let file = |url| Response {
        url,
        body: HARMLESS.into(),
        ..Response::default()
    };
    let visit = |link: &Address| Visit {
        url: link.to_string(),
        hour: 0,
        expect: PerProfile::Both(Expect::Allow),
    };
    Scenario {
        start: Some(start.to_string()),
        serve: files.into_iter().map(file).collect(),
        checks: links.iter().map(visit).collect(),
    }
}
