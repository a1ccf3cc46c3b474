//! A set of cases, built in or from a folder.

use std::borrow::Cow;
use std::collections::HashMap;
use std::path::Path;
use std::sync::LazyLock;

use include_dir::{Dir, File, include_dir};
use walkdir::WalkDir;

use crate::Case;
use crate::yaml::{self, Document, Error};

static EMBEDDED: Dir = include_dir!("$CARGO_MANIFEST_DIR/corpus");

/// A set of cases, each valid, with unique ids and known requirements.
///
/// ```
/// use robots_cases::Corpus;
///
/// let file = r#"
/// - id: mine/closed-folder
///   about: A folder is closed.
///   requirement: prefix-match
///   robots: "User-agent: *\nDisallow: /a\n"
///   checks: [{ url: /a/b, expect: disallow }]"#;
///
/// let mut corpus = Corpus::default();
/// corpus.add("mine.yaml".as_ref(), file.as_bytes())?;
/// let case = &corpus.cases()[0];
/// assert_eq!(case.body(), b"User-agent: *\nDisallow: /a\n");
/// assert_eq!(case.checks[0].url(), "http://example.com/a/b");
///
/// let error = corpus.add("again.yaml".as_ref(), file.as_bytes()).unwrap_err();
/// assert!(error.to_string().starts_with("again.yaml:2: case `mine/closed-folder`: duplicate id"));
/// # Ok::<_, robots_cases::yaml::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Corpus {
    cases: Vec<Case>,
    /// The file and line of each, by its id.
    places: HashMap<String, String>,
}

impl Corpus {
    /// The cases that ship with the crate.
    pub fn built_in() -> &'static Self {
        static BUILT_IN: LazyLock<Corpus> = LazyLock::new(|| {
            let mut corpus = Corpus::default();
            for file in embedded("parsing").chain(embedded("fetching")) {
                corpus
                    .add(file.path(), file.contents())
                    .unwrap_or_else(|error| panic!("{error}"));
            }
            corpus
        });
        &BUILT_IN
    }

    /// The cases in one file, or in every `.yaml` and `.yml` file below a folder.
    pub fn load(path: &Path) -> Result<Self, Error> {
        let mut corpus = Self::default();
        for entry in WalkDir::new(path).follow_links(true).sort_by_file_name() {
            let entry = entry.map_err(|error| match error.io_error() {
                Some(cause) => Error::new(error.path().unwrap_or(path), None, cause),
                None => Error::new(path, None, error),
            })?;
            let file = entry.path();
            if !entry.file_type().is_dir() && (entry.depth() == 0 || holds_cases(file)) {
                corpus.extend(file, yaml::read(file)?)?;
            }
        }
        Ok(corpus)
    }

    /// The cases at the path if there is one, or else the built-in ones.
    pub fn load_or_built_in(path: Option<&Path>) -> Result<Cow<'static, Self>, Error> {
        match path {
            Some(path) => Self::load(path).map(Cow::Owned),
            None => Ok(Cow::Borrowed(Self::built_in())),
        }
    }

    /// Adds the cases in `bytes`, which came from `file`.
    pub fn add(&mut self, file: &Path, bytes: &[u8]) -> Result<(), Error> {
        self.extend(file, yaml::parse(file, bytes)?)
    }

    fn extend(
        &mut self,
        file: &Path,
        mut document: Document<Option<Vec<Case>>>,
    ) -> Result<(), Error> {
        for (index, case) in document.value.take().into_iter().flatten().enumerate() {
            let line = document.line(&[&index.to_string()]);
            let error = |cause| Error::new(file, line, format!("case `{}`: {cause}", case.id));
            case.validate().map_err(error)?;
            if let Some(place) = self.places.get(&case.id) {
                return Err(error(format!("duplicate id, first used at {place}")));
            }
            self.places.insert(case.id.clone(), yaml::place(file, line));
            self.cases.push(case);
        }
        Ok(())
    }

    /// The cases, in the order of their files.
    pub fn cases(&self) -> &[Case] {
        &self.cases
    }

    /// Is there a case with this id?
    pub fn contains(&self, id: &str) -> bool {
        self.places.contains_key(id)
    }
}

fn holds_cases(file: &Path) -> bool {
    let ending = file.extension().unwrap_or_default().to_ascii_lowercase();
    // A copy of the built-in corpus has its lists of requirements beside the cases.
    let is_list = embedded("requirements").any(|list| file.ends_with(list.path()));
    (ending == "yaml" || ending == "yml") && !is_list
}

/// The files in one folder of the built-in corpus.
pub(crate) fn embedded(folder: &str) -> impl Iterator<Item = &'static File<'static>> {
    EMBEDDED.get_dir(folder).into_iter().flat_map(Dir::files)
}
