//! A literal reference for robots.txt. It is pure, and meant to be read beside RFC 9309:
//!
//! | section | module |
//! | --- | --- |
//! | 2.2 Formal syntax, 2.5 Limits | `syntax.rs` |
//! | 2.1 Groups, 2.2.1 The user-agent line, 2.2.4 Other records | `group.rs` |
//! | 2.2.2 The most specific match | `precedence.rs` |
//! | 2.2.2 Percent-encoding | `encoding.rs`, `uri.rs` |
//! | 2.2.3 Special characters | `pattern.rs` |
//! | 2.3 Access method, 2.4 Caching | [`fetch`] |
//! | Where Google differs | `google.rs` |
//!
//! Wherever the RFC can be read in more than one way, the code asks a [`Reader`] which
//! [`Reading`] it takes. [`evaluate`] answers for one reader. The [`Oracle`] tries every
//! permitted reader, and says [`Answer::Open`] unless they agree. Its search (`oracle.rs`,
//! `search.rs`, `relevance.rs`) adds no rule of its own, and need not be read beside the RFC.
//!
//! ```
//! use robots_reference::{Answer, Oracle, Question, Readings, Verdict};
//!
//! let robots = b"User-agent: *\nDisallow: /private\nDisallow: drafts\n";
//! let oracle = Oracle::new(robots, "FooBot", Readings::RFC9309);
//! assert_eq!(oracle.answer("http://example.com/private").verdict(), Some(Verdict::Disallow));
//! assert_eq!(oracle.answer("http://example.com/drafts"), Answer::Open(Question::MissingSlash));
//! ```

mod encoding;
pub mod fetch;
mod google;
mod group;
mod oracle;
mod pattern;
mod precedence;
mod question;
mod readings;
mod relevance;
mod search;
mod syntax;
mod uri;

pub use encoding::is_unreserved;
pub use group::{Chosen, Group, MergedGroup, RobotsTxt, Rule};
pub use oracle::{Answer, Oracle};
pub use precedence::{Decision, Match, Reason, Verdict};
pub use question::{Question, Reading};
pub use readings::{Profile, Reader, Readings};
pub use syntax::{BYTE_ORDER_MARK, Key, Line, PARSING_LIMIT, Record, lines, records};

/// May the crawler with this product token fetch the URL, for one reader of the file?
///
/// ```
/// use robots_reference::{Readings, Verdict, evaluate};
///
/// let robots = b"User-agent: *\nDisallow: /*.pdf$\n";
/// let decision = evaluate(robots, "FooBot", "http://example.com/a.pdf", &Readings::GOOGLE);
/// assert_eq!((decision.verdict, decision.line()), (Verdict::Disallow, Some(2)));
/// ```
pub fn evaluate<'a>(body: &'a [u8], token: &str, url: &str, reader: &impl Reader) -> Decision<'a> {
    RobotsTxt::parse(body, reader)
        .group_for(token, reader)
        .decide(url, reader)
}
