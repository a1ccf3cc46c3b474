//! From rows to Markdown, HTML and SVG. Every value is escaped unless a template says otherwise.

use std::path::PathBuf;

use minijinja::syntax::SyntaxConfig;
use minijinja::value::Serde;
use minijinja::{AutoEscape, Environment, UndefinedBehavior, Value, context, escape_formatter};
use robots_cases::Corpus;

use super::view::View;
use super::{MARK, Row};
use crate::report::visible;

const TEMPLATES: [(&str, &str); 6] = [
    ("overview.md", include_str!("templates/overview.md.jinja")),
    (
        "implementation.md",
        include_str!("templates/implementation.md.jinja"),
    ),
    ("parts.md", include_str!("templates/parts.md.jinja")),
    ("page.html", include_str!("templates/page.html.jinja")),
    ("matrix.html", include_str!("templates/matrix.html.jinja")),
    ("badge.xml", include_str!("templates/badge.svg.jinja")),
];

/// Each file, by its path within the folder.
pub(super) fn pages(rows: &[Row], corpus: &Corpus) -> anyhow::Result<Vec<(PathBuf, String)>> {
    let (view, mut environment) = (View::new(rows, corpus), environment()?);
    environment.add_global("view", Value::from(Serde(&view)));
    let page = |path: &str, template, index: usize| {
        let template = environment.get_template(template)?;
        anyhow::Ok((path.into(), template.render(context! { index })? + "\n"))
    };
    let mut pages = vec![
        page("CONFORMANCE.md", "overview.md", 0)?,
        page("results/index.html", "page.html", 0)?,
    ];
    for (index, slug) in view.entries.iter().map(|entry| &entry.slug).enumerate() {
        let (own, badge) = (
            format!("results/implementations/{slug}.md"),
            format!("results/badges/{slug}.svg"),
        );
        pages.push(page(&own, "implementation.md", index)?);
        pages.push(page(&badge, "badge.xml", index)?);
    }
    Ok(pages)
}

fn environment() -> anyhow::Result<Environment<'static>> {
    let mut environment = Environment::new();
    environment.set_syntax(
        SyntaxConfig::builder()
            .trim_blocks(true)
            .lstrip_blocks(true)
            .build()?,
    );
    environment.set_undefined_behavior(UndefinedBehavior::SemiStrict);
    environment.set_auto_escape_callback(|name| match name.ends_with(".md") {
        true => AutoEscape::Custom("markdown".into()),
        false => AutoEscape::Html,
    });
    environment.set_formatter(|out, state, value| {
        let Some(text) = value.as_str().filter(|_| !value.is_safe()) else {
            return Ok(write!(out, "{value}")?);
        };
        match state.auto_escape() {
            AutoEscape::Html => escape_formatter(out, state, &visible::text(text).into()),
            _ => Ok(out.write_str(&markdown(&visible::text(text)))?),
        }
    });
    // For a line of a code block. It must not start with a backtick, which could end the block.
    environment.add_filter("verbatim", |line: &str| {
        Value::from_safe_string(visible::text(line))
    });
    environment.add_global("mark", MARK);
    let style = [
        include_str!("templates/page.css"),
        include_str!("templates/matrix.css"),
    ];
    environment.add_global("style", style.concat());
    environment.add_global("script", include_str!("templates/page.js"));
    for (name, source) in TEMPLATES {
        environment.add_template(name, source)?;
    }
    Ok(environment)
}

/// Text that stays text within a line or a table cell.
fn markdown(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars() {
        match c {
            '<' => escaped += "&lt;",
            '>' => escaped += "&gt;",
            '&' => escaped += "&amp;",
            '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '~' | '$' | '#' => escaped.extend(['\\', c]),
            _ => escaped.push(c),
        }
    }
    escaped
}
