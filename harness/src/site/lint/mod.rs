//! What is wrong with a robots.txt.
//!
//! The checks go from the outside in: the `delivery`, the `content` as a whole, each line's
//! `syntax`, the `extensions`, and then the `effects` of the groups and their rules.
//!
//! ```
//! use robots_conformance::site::input::Input;
//! use robots_conformance::site::lint::{self, Code};
//!
//! let found = lint::check(&Input::local("robots.txt", "User-agent: *\nDisallow: drafts/\n"));
//! assert_eq!((found[0].code, found[0].line), (Code::MissingSlash, Some(2)));
//! assert_eq!(found[0].fix, "write `/drafts/`");
//! ```

mod code;
mod content;
mod delivery;
mod diagnostic;
mod effects;
mod extensions;
mod report;
mod syntax;
mod text;

use robots_reference::{Reading, Readings, RobotsTxt};

pub use code::{Code, Severity};
pub use diagnostic::Diagnostic;
pub use report::{Repeats, Report};
pub use text::Text;

use super::input::Input;

/// Reads a file as its author meant it, so that one slip does not cause a second diagnostic.
const AS_MEANT: Readings = Readings::RFC9309
    .pin(Reading::MisspeltAccepted)
    .pin(Reading::SpaceForColon)
    .pin(Reading::Unlimited);

/// Tells whom a `user-agent` line is meant for. The RFC's usual reading would cut `*BadBot*` to `*`.
const ADDRESSEE: Readings = Readings::GOOGLE;

/// All that is wrong with a file, hints included, line by line.
pub fn check(input: &Input) -> Vec<Diagnostic> {
    let mut found = delivery::check(input);
    if let Some(body) = input.body() {
        match content::not_robots_txt(body) {
            Some(diagnostic) => found.push(diagnostic),
            None => found.extend(check_lines(body)),
        }
    }
    found.sort_by_key(|found| (found.line, found.code));
    found.dedup_by_key(|found| (found.line, found.code));
    for diagnostic in &mut found {
        diagnostic.file.clone_from(&input.name);
    }
    found
}

/// What should make one doubt any verdict from this file, a phrase each.
pub(super) fn caveats(input: &Input) -> impl Iterator<Item = String> {
    let mut found = delivery::check(input);
    found.retain(|found| matches!(found.code, Code::WrongLocation | Code::WrongMediaType));
    found.extend(input.body().and_then(content::not_robots_txt));
    (found.into_iter()).map(|found| format!("{}: {}", found.message, found.effect))
}

fn check_lines(whole: &[u8]) -> Vec<Diagnostic> {
    let (body, too_large) = content::within_limit(whole);
    let file = RobotsTxt::parse(body, &AS_MEANT);
    let mut found = syntax::check(body, &file);
    found.extend(effects::check(body, &file, &found));
    found.extend(extensions::check(&file));
    found.extend(too_large);
    found
}
