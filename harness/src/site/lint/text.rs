//! A lint [`Report`] as a compiler would print it.

use std::fmt::{self, Formatter};

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use super::{Diagnostic, Report, Severity};
use crate::report::visible;
use crate::site::wording::{count, list};

/// A report as text, with colour codes.
pub struct Text<'a>(pub &'a Report);

impl fmt::Display for Text<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let Report {
            diagnostics, files, ..
        } = self.0;
        for diagnostic in diagnostics {
            writeln!(f, "{}\n", Renderer::styled().render(&[group(diagnostic)]))?;
        }
        let severities = [
            (Severity::Error, "error"),
            (Severity::Warning, "warning"),
            (Severity::Hint, "hint"),
        ];
        let counts = severities.into_iter().filter_map(|(severity, noun)| {
            let alike = diagnostics.iter().filter(|it| it.severity == severity);
            let number = alike.count();
            (number > 0).then(|| count(number, noun))
        });
        match (*files, diagnostics.len()) {
            (0, _) => Ok(()),
            (files, 0) => writeln!(f, "No problems in {}.", count(files, "file")),
            (files, _) => writeln!(f, "{} in {}.", list(counts), count(files, "file")),
        }
    }
}

fn group(diagnostic: &Diagnostic) -> Group<'_> {
    let Diagnostic {
        file,
        message,
        more_lines,
        ..
    } = diagnostic;
    let level = match diagnostic.severity {
        Severity::Error => Level::ERROR,
        Severity::Warning => Level::WARNING,
        Severity::Hint => Level::HELP.with_name("hint"),
    };
    let title = level.primary_title(message).id(diagnostic.code.to_string());
    let group = match diagnostic.source.as_ref().zip(diagnostic.line) {
        Some(((text, span), line)) => {
            let snippet = Snippet::source(text).path(file).line_start(line);
            title.element(snippet.annotation(AnnotationKind::Primary.span(span.clone())))
        }
        None => title.element(Origin::path(file)),
    };
    let also = match more_lines[..] {
        [] => None,
        [line] => Some(format!("line {line}")),
        _ => Some(format!("lines {}", list(more_lines))),
    };
    let notes = [
        ("effect", Some(diagnostic.effect.clone())),
        ("example", diagnostic.example.as_ref().map(visible::short)),
        ("fix", Some(diagnostic.fix.clone())),
        ("also", also),
    ];
    group.elements(
        notes
            .into_iter()
            .filter_map(|(name, text)| Some(Level::NOTE.with_name(name).message(text?))),
    )
}
