//! On what share of real sites an implementation is wrong, by cause.

use std::fmt::{self, Formatter};

use super::HEADING;
use crate::report::{Sites, visible};

const UNREADABLE_IN_BRIEF: usize = 10;

pub(super) fn write(f: &mut Formatter, sites: &Sites, verbose: bool) -> fmt::Result {
    let (wrong, checked, unreadable) = (sites.wrong.any, sites.checked, sites.unreadable);
    writeln!(
        f,
        "\n{HEADING}Wrong on {wrong} of {checked} files{HEADING:#}"
    )?;
    if wrong > 0 {
        table(f, sites)?;
    }
    if unreadable > 0 {
        writeln!(
            f,
            "\n{HEADING}Unreadable or damaged: {unreadable}{HEADING:#}"
        )?;
        let most = if verbose {
            usize::MAX
        } else {
            UNREADABLE_IN_BRIEF
        };
        for input in sites.unreadable_inputs.iter().take(most) {
            writeln!(f, "  {}", visible::text(input))?;
        }
    }
    Ok(())
}

fn table(f: &mut Formatter, sites: &Sites) -> fmt::Result {
    let mut row = |cause: &str, [fetches, skips, none]: [String; 3]| {
        writeln!(f, "  {cause:30} {fetches:>24} {skips:>24} {none:>12}")
    };
    let share = |files| match files {
        0 => "-".into(),
        _ => format!("{files} ({:.1}%)", sites.percent(files)),
    };
    let headings = [
        "fetches what it must not",
        "skips what it may fetch",
        "no verdict",
    ];
    row("cause", headings.map(String::from))?;
    for (cause, wrong) in [("any", sites.wrong)].into_iter().chain(sites.causes()) {
        let files = [
            wrong.fetches_forbidden,
            wrong.skips_permitted,
            wrong.no_verdict,
        ];
        row(&visible::text(cause), files.map(share))?;
    }
    Ok(())
}
