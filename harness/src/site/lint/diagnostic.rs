//! One thing that is wrong.

use std::ops::Range;

use robots_reference::Line;
use serde::Serialize;

use super::{Code, Severity};
use crate::report::visible;

/// One thing that is wrong, what comes of it and how to mend it.
#[derive(Clone, Debug, Serialize)]
pub struct Diagnostic {
    /// The file's path or URL.
    pub file: String,
    /// The kind of mistake.
    pub code: Code,
    /// How much it matters.
    pub severity: Severity,
    /// Counted from 1. None for what a site answered.
    pub line: Option<usize>,
    /// What is wrong.
    pub message: String,
    /// What crawlers make of it.
    pub effect: String,
    /// What to do.
    pub fix: String,
    /// A path that shows the effect.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub example: Option<String>,
    /// Further lines with this code, which get no diagnostic of their own.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub more_lines: Vec<usize>,
    /// The line as shown, and the part of that to underline.
    #[serde(skip)]
    pub(super) source: Option<(String, Range<usize>)>,
}

impl Diagnostic {
    pub(super) fn new(code: Code, message: impl Into<String>) -> Self {
        Self {
            file: String::new(),
            code,
            severity: code.severity(),
            line: None,
            message: message.into(),
            effect: String::new(),
            fix: String::new(),
            example: None,
            more_lines: Vec::new(),
            source: None,
        }
    }

    pub(super) fn on(self, line: Line) -> Self {
        self.at(line, line.text)
    }

    /// Points at a part of a line, which must be a slice of that very line.
    pub(super) fn at(mut self, line: Line, part: &[u8]) -> Self {
        let part = if part.is_empty() { line.text } else { part };
        let (before, rest) = line
            .text
            .split_at(part.as_ptr().addr() - line.text.as_ptr().addr());
        let [before, part, after] = [before, part, &rest[part.len()..]].map(visible::short);
        let span = before.len()..before.len() + part.len();
        (self.line, self.source) = (Some(line.number), Some((before + &part + &after, span)));
        self
    }

    pub(super) fn effect(mut self, effect: impl Into<String>) -> Self {
        self.effect = effect.into();
        self
    }

    pub(super) fn fix(mut self, fix: impl Into<String>) -> Self {
        self.fix = fix.into();
        self
    }

    pub(super) fn example(mut self, path: impl Into<String>) -> Self {
        self.example = Some(path.into());
        self
    }
}
