//! How a command gives its verdict.

use std::process::ExitStatus;

use regex::Regex;
use robots_cases::ORIGIN;
use robots_reference::Verdict;

use super::template::Question;
use crate::Fault;
use crate::report::visible;

/// Where to find the verdict of a command that has ended.
#[derive(Clone, Debug)]
pub enum Answer {
    /// On standard output. It may exit with 0, or with 1 if it disallows, as Google's tool does.
    Printed {
        /// What it prints if the URL may be fetched.
        allowed: Regex,
        /// What it prints if not.
        disallowed: Regex,
    },
    /// In its exit code.
    ExitCode {
        /// The code if the URL may be fetched.
        allowed: i32,
        /// The code if not.
        disallowed: i32,
    },
}

impl Answer {
    /// A printed verdict. A pattern that is left out is the word that Google's tool prints.
    pub fn printed(allowed: Option<Regex>, disallowed: Option<Regex>) -> Self {
        let word = |word| Regex::new(&format!(r"\b{word}\b")).expect("the pattern is valid");
        Self::Printed {
            allowed: allowed.unwrap_or_else(|| word("ALLOWED")),
            disallowed: disallowed.unwrap_or_else(|| word("DISALLOWED")),
        }
    }

    pub(super) fn read(
        &self,
        status: ExitStatus,
        output: &str,
        question: Question,
    ) -> Result<Verdict, Fault> {
        let crash = |remark| Err(Fault::Crash(format!("it ended with {status}{remark}")));
        match self {
            Self::ExitCode { allowed, .. } if status.code() == Some(*allowed) => Ok(Verdict::Allow),
            Self::ExitCode { disallowed, .. } if status.code() == Some(*disallowed) => {
                Ok(Verdict::Disallow)
            }
            Self::ExitCode { .. } => crash(""),
            Self::Printed {
                allowed,
                disallowed,
            } => match (
                status.code(),
                printed(allowed, disallowed, output, question),
            ) {
                (Some(0), Some(verdict)) | (Some(1), Some(verdict @ Verdict::Disallow)) => {
                    Ok(verdict)
                }
                (Some(0), None) if output.trim().is_empty() => Err(Fault::Error(
                    "it printed nothing (if its exit code is the verdict, pass --exit-codes)"
                        .into(),
                )),
                (Some(0), None) => Err(Fault::Error(format!(
                    "its output must match either `{allowed}` or `{disallowed}`, and is: {}",
                    visible::short(output.trim())
                ))),
                (Some(1), None) => crash(" (if that is its verdict, pass --exit-codes)"),
                _ => crash(""),
            },
        }
    }
}

/// The one verdict in the output, apart from any that is only an echo of the question.
fn printed(
    allowed: &Regex,
    disallowed: &Regex,
    output: &str,
    question: Question,
) -> Option<Verdict> {
    let path = question.url.strip_prefix(ORIGIN).unwrap_or(question.url);
    let mut output = output.replace(question.robots, "robots.txt");
    if !path.is_empty() {
        output = output.replace(path, "/");
    }
    match found(allowed, disallowed, &output) {
        Found::One(verdict) => Some(verdict),
        Found::Neither => None,
        // It may have echoed the agent, or the URL in another spelling. Then it means the other.
        Found::Both => {
            [question.agent, path]
                .iter()
                .find_map(|echo| match found(allowed, disallowed, echo) {
                    Found::One(Verdict::Allow) => Some(Verdict::Disallow),
                    Found::One(Verdict::Disallow) => Some(Verdict::Allow),
                    Found::Neither | Found::Both => None,
                })
        }
    }
}

/// The verdicts that a text names.
enum Found {
    Neither,
    One(Verdict),
    Both,
}

fn found(allowed: &Regex, disallowed: &Regex, text: &str) -> Found {
    let names = |own, other| text.lines().any(|line| matches_alone(own, other, line));
    match (names(allowed, disallowed), names(disallowed, allowed)) {
        (false, false) => Found::Neither,
        (true, false) => Found::One(Verdict::Allow),
        (false, true) => Found::One(Verdict::Disallow),
        (true, true) => Found::Both,
    }
}

/// Does `own` match other than within a match of `other`, as "allowed" does in "not allowed"?
fn matches_alone(own: &Regex, other: &Regex, line: &str) -> bool {
    let mut others = other.find_iter(line).peekable();
    own.find_iter(line).any(|own| {
        while others.next_if(|other| other.end() < own.end()).is_some() {}
        others
            .peek()
            .is_none_or(|other| other.start() > own.start())
    })
}
