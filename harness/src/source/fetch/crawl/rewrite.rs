//! A case's files, rewritten for a crawler, which has only one product token.

use bstr::ByteSlice;
use robots_cases::fetch::Scenario;
use robots_reference::{Key, Line, Readings, lines, records};

/// The scenario with each [`file()`] rewritten.
pub fn scenario(scenario: &Scenario, agent: &str, token: &str) -> Option<Scenario> {
    let mut scenario = scenario.clone();
    for response in &mut scenario.serve {
        let body = response.body.to_vec();
        let rewritten = file(&body, agent, token)?;
        if rewritten != body {
            response.body = rewritten[..].into();
        }
    }
    Some(scenario)
}

/// The file with the crawler's token in the place of `agent`, and with its sitemaps on the origin,
/// since some crawlers fetch them. `None` if that cannot be done.
pub fn file(body: &[u8], agent: &str, token: &str) -> Option<Vec<u8>> {
    let (mut file, mut done) = (Vec::new(), 0);
    // Google's readings understand the most lines.
    for record in records(body, &Readings::GOOGLE).filter(|record| !record.value.is_empty()) {
        let value = match record.key {
            Key::UserAgent => rename(record.value, agent, token)?,
            Key::Sitemap => b"%origin%/sitemap.xml".into(),
            _ => continue,
        };
        let start = record.value.as_ptr().addr() - body.as_ptr().addr();
        file.extend([&body[done..start], &value].concat());
        done = start + record.value.len();
    }
    file.extend(&body[done..]);
    let leads_away = |line: Line| {
        let text = line.text.to_ascii_lowercase();
        text.contains_str("sitemap") && text.contains_str("://")
    };
    let has_stray_sitemap = lines(&file).any(leads_away);
    (!has_stray_sitemap).then_some(file)
}

/// A `user-agent` value that is to `token` what this one is to `agent`.
fn rename(value: &[u8], agent: &str, token: &str) -> Option<Vec<u8>> {
    let (lower, agent_lower) = (value.to_ascii_lowercase(), agent.to_ascii_lowercase());
    let half = token.len() / 2;
    if let Some(start) = lower.find(&agent_lower) {
        let end = start + agent.len();
        let spelling = match &value[start..end] {
            same if same == agent.as_bytes() => token.into(),
            _ if token != token.to_ascii_uppercase() => token.to_ascii_uppercase(),
            _ => token.to_ascii_lowercase(),
        };
        Some([&value[..start], spelling.as_bytes(), &value[end..]].concat())
    } else if agent_lower.as_bytes().starts_with(&lower) {
        Some(token[..half].into())
    } else if agent_lower.as_bytes().ends_with(&lower) {
        Some(token[half..].into())
    } else {
        // Any other part of one name has no counterpart in the other.
        let is_part = |name: &str| name.to_ascii_lowercase().as_bytes().contains_str(&lower);
        (!is_part(agent) && !is_part(token)).then(|| value.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_keep_their_relation_to_the_token() {
        for (value, renamed) in [
            ("FooBot", Some("Spider")),
            ("foobot", Some("SPIDER")),
            ("FooBot-News", Some("Spider-News")),
            ("Foo", Some("Spi")),
            ("Bot", Some("der")),
            ("BarBot", Some("BarBot")),
            ("*", Some("*")),
            ("ooB", None),
            ("Spider", None),
        ] {
            let line = |name| format!("User-agent: {name} # FooBot\r").into_bytes();
            assert_eq!(file(&line(value), "FooBot", "Spider"), renamed.map(line));
        }
    }

    #[test]
    fn no_sitemap_leads_off_the_origin() {
        let rewritten = |body: &str| file(body.as_bytes(), "FooBot", "Spider");
        assert_eq!(
            rewritten("Sitemap: https://example.com/a\n").unwrap(),
            b"Sitemap: %origin%/sitemap.xml\n"
        );
        assert_eq!(rewritten("# Sitemap: https://example.com/a\n"), None);
    }
}
