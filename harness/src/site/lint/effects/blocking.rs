//! Rules that keep search engines from what they need: the whole site, or its CSS and JavaScript.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex::bytes::Regex;
use robots_reference::{Reason, Rule, Verdict};

use super::{ANY_PATH, Analysis, Code, Diagnostic, disallows};
use crate::site::crawlers;
use crate::site::probe::{GLOBAL, Shape, TooComplex};
use crate::site::wording::list;

/// A pattern for every file of a kind, or for a folder of them near the top of a site.
static ASSETS: LazyLock<Regex> = LazyLock::new(|| {
    let files = r"^/?\*\.(?:css|js)[$*]?$";
    let top = r"^(?:/|\*/|/\*/|/(?:assets|static|media|public)/)";
    let folders = r"(?:(?<css>css|styles|stylesheets)|js|javascripts?)(?:/\*?)?$";
    let bundles = r"^/(?:wp-includes|wp-content/themes|_next|_next/static|_nuxt)(?:/\*?)?$";
    Regex::new(&format!("(?i-u){files}|{top}{folders}|{bundles}")).expect("the pattern is valid")
});

pub fn check(analysis: &Analysis) -> Result<Vec<Diagnostic>, TooComplex> {
    Ok([closed_site(analysis)?, blocked_assets(analysis)?].concat())
}

fn closed_site(analysis: &Analysis) -> Result<Vec<Diagnostic>, TooComplex> {
    // By line: a rule, and the engines that it shuts out.
    let mut closing = BTreeMap::new();
    let mut is_closed_to_all = true;
    for (_, engine) in crawlers::search_engines() {
        match closing_rule(analysis, &engine.token)? {
            Some(rule) => {
                let (_, engines) = closing.entry(rule.line).or_insert((rule, Vec::new()));
                engines.push(&engine.token);
            }
            None => is_closed_to_all = false,
        }
    }
    if is_closed_to_all && let Some(rule) = closing_rule(analysis, GLOBAL)? {
        let message = "this rule closes the whole site to every search engine";
        let diagnostic = Diagnostic::new(Code::BlocksEveryone, message)
            .effect("none of them fetches a page, and the site fades from their results")
            .fix("if the file is left over from staging, write `Disallow:` with no path");
        return Ok(vec![analysis.at_rule(&rule, diagnostic)]);
    }
    let diagnostics = closing.values().map(|(rule, engines)| {
        let message = format!("this rule closes the whole site to {}", list(engines));
        let diagnostic = Diagnostic::new(Code::BlocksSearchEngine, message)
            .effect("the site fades from the results of each search engine that is shut out")
            .fix(
                "if that is not meant, disallow only the paths to keep out, \
                 or add a group that lets the engine in",
            );
        analysis.at_rule(rule, diagnostic)
    });
    Ok(diagnostics.collect())
}

/// The rule that keeps a crawler from every page. A group that lets it into some is meant so.
fn closing_rule<'a>(analysis: &Analysis<'a>, token: &str) -> Result<Option<Rule<'a>>, TooComplex> {
    let Some((audience, _)) = analysis.audiences.obeyed_by(token) else {
        return Ok(None);
    };
    let closing = match analysis.decide(audience, ANY_PATH)?.reason {
        Reason::Rule(winner) if winner.rule.verdict == Verdict::Disallow => winner.rule,
        _ => return Ok(None),
    };
    for rule in analysis.rules(audience) {
        let is_page = !rule.pattern.ends_with(b".txt") && !rule.pattern.ends_with(b".xml");
        if rule.verdict == Verdict::Allow && is_page {
            let path = Shape::of(rule.pattern).example();
            if analysis.decide(audience, &path)?.verdict == Verdict::Allow {
                return Ok(None);
            }
        }
    }
    Ok(Some(closing))
}

fn blocked_assets(analysis: &Analysis) -> Result<Vec<Diagnostic>, TooComplex> {
    let Some((googlebot, _)) = analysis.audiences.obeyed_by("Googlebot") else {
        return Ok(Vec::new());
    };
    let mut found = Vec::new();
    for rule in disallows(analysis.rules(googlebot)) {
        let Some(kind) = ASSETS.captures(rule.pattern) else {
            continue;
        };
        let mut path = Shape::of(rule.pattern).example();
        if !path.contains('.') {
            let file = kind.name("css").map_or("site.js", |_| "site.css");
            path = format!("{}/{file}", path.trim_end_matches('/'));
        }
        if analysis.decide(googlebot, &path)?.line() == Some(rule.line) {
            let message = "this rule keeps Googlebot from CSS or JavaScript";
            let effect = "Google renders pages without them, \
                and may misjudge their content and layout";
            let diagnostic = Diagnostic::new(Code::BlocksAssets, message)
                .effect(effect)
                .fix("remove the rule, or allow the files that pages load")
                .example(path);
            found.push(analysis.at_rule(rule, diagnostic));
        }
    }
    Ok(found)
}
