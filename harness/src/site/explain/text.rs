//! An [`Explanation`] for a terminal.

use std::fmt::{self, Formatter};

use robots_cases::Expect;

use super::{Explained, Explanation, File, Open, Outcome, Why};
use crate::report::visible;
use crate::site::probe::GLOBAL;
use crate::site::wording::{BOLD, coloured, count};

/// The widths of columns: those of the longest verdict, known crawler and purpose.
const VERDICT: usize = "disallow".len();
const AGENT: usize = "Google-CloudVertexBot".len();
const PURPOSE: usize = "ai-user-triggered".len();

/// An explanation as text, with colour codes.
pub struct Text<'a> {
    /// What to show.
    pub explanation: &'a Explanation,
    /// How.
    pub layout: Layout,
    /// The verdict that every result should have.
    pub expected: Option<Expect>,
}

/// How results are laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// Each with all its grounds.
    Full,
    /// A line for each.
    Lines,
    /// For each URL, a line for each crawler.
    Crawlers,
}

impl fmt::Display for Text<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let Explanation { results, files } = self.explanation;
        let mut last: Option<&Explained> = None;
        for result in results {
            let file = &files[result.file];
            if last.is_none_or(|last| last.file != result.file) {
                writeln!(f, "{}By {}", last.map_or("", |_| "\n"), file.name)?;
                for note in &file.notes {
                    writeln!(f, "  {note}")?;
                }
            }
            let (url, agent) = (visible::short(&result.url), visible::short(&result.agent));
            let verdict = coloured(result.outcome.verdict, VERDICT);
            match self.layout {
                Layout::Full => full(f, result, file)?,
                Layout::Lines => writeln!(f, "{verdict}  {url}  for {agent}: {}", summary(result))?,
                Layout::Crawlers => {
                    if last.is_none_or(|last| last.url != result.url) {
                        writeln!(f, "\n{BOLD}{url}{BOLD:#}")?;
                    }
                    let purpose = match result.purpose {
                        Some(purpose) => purpose.to_string(),
                        None => "anyone else".into(),
                    };
                    let summary = summary(result);
                    writeln!(
                        f,
                        "  {verdict}  {agent:AGENT$}  {purpose:PURPOSE$}  {summary}"
                    )?;
                }
            }
            last = Some(result);
        }
        self.expectation(f)
    }
}

impl Text<'_> {
    fn expectation(&self, f: &mut Formatter) -> fmt::Result {
        let Some(expected) = self.expected else {
            return Ok(());
        };
        let results = &self.explanation.results;
        let unmet: Vec<_> = self.explanation.other_than(expected).collect();
        let (met, all) = (results.len() - unmet.len(), count(results.len(), "verdict"));
        let expected = coloured(expected, 0);
        writeln!(f, "\nExpected {expected}: met by {met} of {all}.")?;
        for result in unmet {
            let (url, agent) = (visible::short(&result.url), visible::short(&result.agent));
            let verdict = coloured(result.outcome.verdict, VERDICT);
            writeln!(f, "  {verdict}  {url}  for {agent}")?;
        }
        Ok(())
    }
}

fn summary(result: &Explained) -> String {
    let mut parts = vec![match (result.outcome.line, &result.open) {
        (Some(line), _) => format!("line {line}"),
        (_, Some(open)) => format!("depends on {}", open.question),
        _ => reason(result.reason).into(),
    }];
    if let Some(google) = result.google {
        parts.push(format!("Google's verdict is {}", cited(google)));
    }
    if let Some(special) = &result.crawler_rule
        && special.profile_alone.verdict != result.outcome.verdict
    {
        let alone = cited(special.profile_alone);
        parts.push(format!("without its own rules the profile says {alone}"));
    }
    parts.extend_from_slice(&result.notes);
    parts.join("; ")
}

fn full(f: &mut Formatter, result: &Explained, file: &File) -> fmt::Result {
    let url = visible::short(&result.url);
    let agent = match result.agent == GLOBAL {
        true => "any unnamed crawler".into(),
        false => visible::short(&result.agent),
    };
    let (verdict, reason) = (coloured(result.outcome.verdict, 0), reason(result.reason));
    writeln!(f, "\n{verdict} {BOLD}{url}{BOLD:#} for {agent}: {reason}")?;
    if let Some(own) = result.robots_txt.as_ref().filter(|&it| *it != file.name) {
        writeln!(f, "  Crawlers go by {own}; the file stands in for it.")?;
    }
    excerpt(f, result, file)?;
    if let Some(open) = &result.open {
        readings(f, open)?;
    }
    if let Some(google) = result.google {
        writeln!(f, "  Google's verdict is {}.", cited(google))?;
    }
    if let Some(special) = &result.crawler_rule {
        let alone = cited(special.profile_alone);
        writeln!(f, "  {}.", visible::text(&special.rule))?;
        writeln!(f, "  The profile alone says {alone}.")?;
    }
    for inside in &result.inside {
        let (url, verdict) = (visible::short(&inside.url), cited(inside.outcome));
        writeln!(
            f,
            "  Inside this folder, the verdict for {url} is {verdict}."
        )?;
    }
    for note in &result.notes {
        writeln!(f, "  Note: {agent} {note}")?;
    }
    Ok(())
}

fn readings(f: &mut Formatter, open: &Open) -> fmt::Result {
    writeln!(f, "  Crawlers differ on {}:", open.about)?;
    let widths = open.readings.iter().map(|under| under.reading.len());
    let (question, width) = (open.question, widths.max().unwrap_or(0));
    for under in &open.readings {
        let (reading, verdict) = (under.reading, cited(under.outcome));
        writeln!(f, "    --reading {question}={reading:width$}  {verdict}")?;
    }
    Ok(())
}

/// The lines that matter, in the file's order, with `>` at the one that decides.
fn excerpt(f: &mut Formatter, result: &Explained, file: &File) -> fmt::Result {
    let lines = result.lines();
    let digits = lines.last().map_or(0, |line| line.to_string().len());
    let widths = lines.iter().map(|line| file.lines[line].chars().count());
    let width = widths.max().unwrap_or(0);
    for line in lines {
        let is_this = |other| other == Some(line);
        let remark = match result.matches.iter().find(|it| is_this(it.outcome.line)) {
            Some(matched) => format!("matches with {}", count(matched.octets, "octet")),
            None if is_this(result.group_line) => "the group that applies".into(),
            None => String::new(),
        };
        let mark = if is_this(result.outcome.line) {
            '>'
        } else {
            ' '
        };
        let text = &file.lines[&line];
        let shown = format!("  {mark} {line:digits$} | {text:width$}   {remark}");
        writeln!(f, "{}", shown.trim_end())?;
    }
    match result.more_matches {
        Some(more) => writeln!(f, "    and {more} more that match, none of them longer"),
        None => Ok(()),
    }
}

fn cited(outcome: Outcome) -> String {
    let line = outcome.line.map(|line| format!(" (line {line})"));
    coloured(outcome.verdict, 0) + &line.unwrap_or_default()
}

fn reason(why: Why) -> &'static str {
    match why {
        Why::Rule => "the longest match decides, and an allow wins a tie",
        Why::NoMatch => "no rule matches",
        Why::NoGroup => "no group applies",
        Why::RobotsTxt => "robots.txt itself is always allowed",
        Why::Open => "the standard permits either verdict",
        Why::Unavailable => "the site has no robots.txt",
        Why::Unreachable => "robots.txt is unreachable",
    }
}
