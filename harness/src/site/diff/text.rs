//! A [`Diff`] for a terminal or a mail from cron.

use std::fmt::{self, Formatter};

use robots_cases::Expect;

use super::{Area, Change, Diff};
use crate::report::visible;
use crate::site::wording::{BOLD, coloured, list};

/// How many areas or sitemaps a list shows, unless asked for all.
const IN_BRIEF: usize = 20;

/// A diff as text, with colour codes.
pub struct Text<'a> {
    /// What to show.
    pub diff: &'a Diff,
    /// Shorten no list.
    pub verbose: bool,
}

impl fmt::Display for Text<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let Diff {
            changes,
            sitemaps,
            notes,
        } = self.diff;
        for note in notes {
            writeln!(f, "note: {note}")?;
        }
        for change in changes {
            self.change(f, change)?;
        }
        let added = sitemaps
            .added
            .iter()
            .map(|url| format!("added    {}", visible::short(url)));
        let removed = sitemaps
            .removed
            .iter()
            .map(|url| format!("removed  {}", visible::short(url)));
        if added.len() + removed.len() > 0 {
            writeln!(f, "{BOLD}Sitemaps{BOLD:#}")?;
            self.lines(f, added)?;
            self.lines(f, removed)?;
        }
        if self.diff.is_empty() {
            writeln!(f, "No change in effect.")?;
        }
        Ok(())
    }
}

impl Text<'_> {
    fn change(&self, f: &mut Formatter, change: &Change) -> fmt::Result {
        let agents = if self.verbose {
            change.agents.join(", ")
        } else {
            list(&change.agents)
        };
        let parser = change
            .only_under
            .map_or("", |_| " (only as Google's parser reads the files)");
        writeln!(f, "{BOLD}User-agent: {agents}{BOLD:#}{parser}")?;
        for verdict in [Expect::Disallow, Expect::Allow, Expect::Open] {
            let areas = change.areas.iter().filter(|area| area.after == verdict);
            self.lines(f, areas.map(area))?;
        }
        if change.is_sample {
            writeln!(
                f,
                "  and perhaps more, where a changed rule overlaps very many others"
            )?;
        }
        if let Some(delays) = change.crawl_delay {
            let [before, after] =
                delays.map(|delay| delay.map_or("none".into(), |it| format!("{it} s")));
            writeln!(f, "  crawl-delay: {before} -> {after}")?;
        }
        Ok(())
    }

    fn lines(&self, f: &mut Formatter, mut lines: impl Iterator<Item = String>) -> fmt::Result {
        for line in lines
            .by_ref()
            .take(if self.verbose { usize::MAX } else { IN_BRIEF })
        {
            writeln!(f, "  {line}")?;
        }
        match lines.count() {
            0 => Ok(()),
            more => writeln!(f, "  and {more} more of these; --verbose shows all"),
        }
    }
}

fn area(area: &Area) -> String {
    let title = match area.after {
        Expect::Disallow => "newly blocked",
        Expect::Allow => "newly allowed",
        Expect::Open => "now uncertain",
    };
    let side = |verdict, rule: &Option<String>| {
        let reason = match (verdict, rule) {
            (Expect::Open, _) => "crawlers differ".into(),
            (_, Some(rule)) => format!("`{rule}`"),
            (_, None) => "no rule".into(),
        };
        format!("{} ({reason})", coloured(verdict, 0))
    };
    let (before, after) = (
        side(area.before, &area.old_rule),
        side(area.after, &area.new_rule),
    );
    format!(
        "{title}  {}  {before} -> {after}",
        visible::short(&area.url)
    )
}
