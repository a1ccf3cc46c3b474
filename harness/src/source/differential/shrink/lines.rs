//! The cheap, coarse part of shrinking: fewer URLs and lines, plainly spelt.

use robots_reference::lines;

use super::tidying::{TIDYING, one_slip_mended};
use super::{Guard, MANY, Shrinker};
use crate::source::differential::Probe;
use crate::source::differential::attribution::MOST_LINES;

/// A line of filler.
const COMMENT: &[u8] = b"###############################################################\n";

impl Shrinker<'_> {
    pub fn shrink_lines(&mut self) {
        self.guard = Guard::KnownCauses;
        self.remove_urls();
        self.guess();
        self.remove_lines();
        if count(self.probe()) <= MOST_LINES {
            let _ = self
                .probe()
                .clone()
                .lone_rules()
                .any(|lone| self.attempt(lone));
        }
        self.mend_slip();
        for edit in TIDYING {
            self.attempt(edit(self.probe()));
        }
        self.turn_filler_into_comments();
    }

    /// A wrong verdict is on the last URL; a fault may be on any.
    fn remove_urls(&mut self) {
        let probe = self.probe().clone();
        let alone = |url: &String| Probe {
            urls: vec![url.clone()],
            ..probe.clone()
        };
        let suspects = self.failure.symptom.fault().map_or(1, |_| probe.urls.len());
        if !probe
            .urls
            .iter()
            .rev()
            .take(suspects)
            .any(|url| self.attempt(alone(url)))
        {
            self.remove_chunks(
                |probe| probe.urls.len() - 1,
                |probe, chunk| {
                    let mut fewer = probe.clone();
                    fewer.urls.drain(chunk);
                    Some(fewer)
                },
            );
        }
    }

    /// The smallest guesses first: a wrong guess is cheap, but a right one may cost a time-out.
    fn guess(&mut self) {
        let probe = self.probe().clone();
        let deciding = probe.deciding_lines(self.readings);
        let first_lines = probe.with_lines(|line| deciding.contains(&line) || line <= MANY / 4);
        let focused = probe.with_lines(|line| deciding.contains(&line));
        let tidy = |probe: &Probe| {
            TIDYING
                .iter()
                .fold(probe.clone(), |probe, edit| edit(&probe))
        };
        let tidied = [&focused, &probe]
            .into_iter()
            .flat_map(|probe| [tidy(probe), probe.clone()]);
        let most_lines = count(&probe);
        let mut guesses = first_lines
            .single_rules()
            .chain(tidied)
            .filter(|guess| count(guess) <= most_lines);
        let _ = guesses.any(|guess| guess == probe || self.attempt(guess));
    }

    /// The lines that decide are spared until few are left.
    fn remove_lines(&mut self) {
        let readings = self.readings;
        let removable = |probe: &Probe| {
            let (all, deciding) = (count(probe), probe.deciding_lines(readings));
            Vec::from_iter((1..=all).filter(|line| all < MOST_LINES || !deciding.contains(line)))
        };
        self.remove_chunks(
            |probe| removable(probe).len(),
            |probe, chunk| {
                let unwanted = &removable(probe)[chunk];
                Some(probe.with_lines(|line| unwanted.binary_search(&line).is_err()))
            },
        );
    }

    /// If it fails with the slip mended too, the slip is no cause, even if what is left is known.
    fn mend_slip(&mut self) {
        self.guard = Guard::None;
        let _ = one_slip_mended(&self.probe().clone()).any(|mended| self.attempt(mended));
        self.guard = Guard::KnownCauses;
    }

    /// If comments of the same size do as well, the cause is the size and not some count.
    fn turn_filler_into_comments(&mut self) {
        let probe = self.probe();
        let deciding = probe.deciding_lines(self.readings);
        let focused = probe.with_lines(|line| deciding.contains(&line));
        let filler = probe.robots.len() - focused.robots.len();
        if filler > 1000 && !probe.robots.starts_with(COMMENT) {
            self.attempt(focused.with_range(0..0, &COMMENT.repeat(filler.div_ceil(COMMENT.len()))));
        }
    }
}

pub(super) fn count(probe: &Probe) -> usize {
    lines(&probe.robots).count()
}
