//! What the documents ask of an implementation.

use std::fmt;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::corpus::embedded;
use crate::{Profile, yaml};

/// How binding a requirement is, from most to least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub enum Level {
    /// Breaking it is a bug.
    Must,
    /// Breaking it needs a reason.
    Should,
    /// It fails no one.
    May,
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(f)
    }
}

/// One statement of a source document.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Requirement {
    /// Stable: baselines name it.
    pub id: String,
    /// How binding it is.
    pub level: Level,
    /// The document that it rests on.
    pub source: Profile,
    /// The section of that document.
    pub section: String,
    /// The requirement, in one sentence.
    pub says: String,
    /// The open question that it stands for, if any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub question: Option<String>,
}

impl Requirement {
    /// Every requirement, in the order of the documents.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Requirement>> = LazyLock::new(|| {
            let mut all = Vec::<Requirement>::new();
            for file in embedded("requirements") {
                let list = yaml::parse::<Vec<_>>(file.path(), file.contents());
                all.extend(list.unwrap_or_else(|error| panic!("{error}")).value);
            }
            all.sort_by_cached_key(|requirement| {
                (requirement.source, requirement.section_number())
            });
            all
        });
        &ALL
    }

    /// The requirement with this id.
    pub fn named(id: &str) -> Option<&'static Self> {
        Self::all().iter().find(|requirement| requirement.id == id)
    }

    /// The RFC's sections go by number. Google's have none, and keep the order of their lists.
    fn section_number(&self) -> Vec<u8> {
        let number = self.section.split(' ').next().unwrap_or_default();
        number
            .split('.')
            .map(|part| part.parse().unwrap_or(u8::MAX))
            .collect()
    }
}
