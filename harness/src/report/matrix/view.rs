//! The rows, ranked, scored and laid out for the templates.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use robots_cases::{Corpus, Level, Profile, Requirement};
use robots_reference::Question;
use serde::Serialize;

use super::row::{Cell, Row};
use super::sheet::Sheet;
use crate::report::text::contents::either;
use crate::report::{Sites, Wrong};

const LONGEST_FILE_STEM: usize = 48;

#[derive(Serialize)]
pub(super) struct View<'a> {
    /// Libraries, then crawlers, each from best to worst; last, those that were not run.
    pub entries: Vec<Entry<'a>>,
    tables: Vec<Table<'a>>,
    questions: Vec<Choice>,
}

#[derive(Serialize)]
pub(super) struct Entry<'a> {
    row: &'a Row,
    /// Safe in a file name, a link and an HTML id, and unique.
    pub slug: String,
    was_run: bool,
    must: Score,
    should: Score,
    fetching: Score,
    google: Score,
    real: Option<Real<'a>>,
}

/// Requirements, counted.
#[derive(Default, Serialize)]
struct Score {
    kept: usize,
    broken: usize,
    unchecked: usize,
    total: usize,
    /// Did any case of them get an answer?
    was_checked: bool,
}

#[derive(Serialize)]
struct Real<'a> {
    files: u64,
    wrong: Share<'a>,
    causes: Vec<Share<'a>>,
}

#[derive(Serialize)]
struct Share<'a> {
    cause: &'a str,
    percent: String,
    files: Wrong,
}

#[derive(Serialize)]
struct Table<'a> {
    id: Sheet,
    title: &'static str,
    profile: Profile,
    /// The entries that have any result here, by their index.
    columns: Vec<usize>,
    lines: Vec<Line<'a>>,
}

#[derive(Serialize)]
struct Line<'a> {
    requirement: &'static Requirement,
    /// One for each entry.
    marks: Vec<Mark<'a>>,
}

#[derive(Serialize)]
struct Mark<'a> {
    state: State,
    cell: Option<&'a Cell>,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
enum State {
    Kept,
    Broken,
    /// No case fails, but some could not be checked.
    Partly,
    Unchecked,
}

/// An open question, and who takes which reading.
#[derive(Serialize)]
struct Choice {
    id: &'static str,
    says: &'static str,
    camps: Vec<(String, Vec<usize>)>,
}

impl<'a> View<'a> {
    pub fn new(rows: &'a [Row], corpus: &Corpus) -> Self {
        let lists = BTreeMap::from(Sheet::ALL.map(|sheet| (sheet, requirements(sheet, corpus))));
        let mut slugs = BTreeSet::new();
        let mut entries: Vec<_> = (rows.iter())
            .map(|row| Entry::new(row, slug(&row.name, &mut slugs), &lists))
            .collect();
        entries.sort_by_key(|entry| {
            let balance = [&entry.must, &entry.should, &entry.google]
                .map(|score| score.kept as isize - score.broken as isize);
            (!entry.was_run, entry.row.kind, Reverse(balance))
        });
        let tables = lists
            .iter()
            .map(|(&sheet, list)| Table::new(sheet, list, &entries));
        let questions = Question::open().map(|question| Choice::new(question, &entries));
        Self {
            tables: tables.filter(|table| !table.columns.is_empty()).collect(),
            questions: questions
                .filter(|choice| !choice.camps.is_empty())
                .collect(),
            entries,
        }
    }
}

/// The ids of the requirements that the sheet's cases test.
fn requirements(sheet: Sheet, corpus: &Corpus) -> BTreeSet<&'static str> {
    sheet
        .cases(corpus)
        .map(|(_, requirement)| &*requirement.id)
        .collect()
}

fn slug(name: &str, taken: &mut BTreeSet<String>) -> String {
    let words = name.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
    let mut stem = Vec::from_iter(words.filter(|word| !word.is_empty()))
        .join("-")
        .to_lowercase();
    stem.truncate(LONGEST_FILE_STEM);
    if stem.is_empty() {
        stem = "unnamed".into();
    }
    let numbered = (2..).map(|number| format!("{stem}-{number}"));
    (std::iter::once(stem.clone()).chain(numbered))
        .find(|slug| taken.insert(slug.clone()))
        .expect("the numbers do not end")
}

impl<'a> Entry<'a> {
    fn new(row: &'a Row, slug: String, lists: &BTreeMap<Sheet, BTreeSet<&str>>) -> Self {
        let score = |sheet, levels: &[Level]| Score::new(row, sheet, levels, &lists[&sheet]);
        let binding = [Level::Must, Level::Should];
        Self {
            row,
            slug,
            // Not `Row::was_run`: its share of real files may be from an earlier run.
            was_run: !row.sheets.is_empty() || row.problems.is_empty(),
            must: score(Sheet::Parsing, &[Level::Must]),
            should: score(Sheet::Parsing, &[Level::Should]),
            fetching: score(Sheet::Fetching, &binding),
            google: score(Sheet::GoogleParsing, &binding),
            real: row.sites.as_ref().map(Real::new),
        }
    }
}

impl Score {
    /// Of the sheet's requirements of these levels. Those in `tested` have a case there.
    fn new(row: &Row, sheet: Sheet, levels: &[Level], tested: &BTreeSet<&str>) -> Self {
        let mut score = Self::default();
        for requirement in Requirement::all()
            .iter()
            .filter(|own| levels.contains(&own.level))
        {
            let mark = Mark::new(row, sheet, requirement);
            score.was_checked |= mark.cell.is_some();
            match mark.state {
                State::Kept => score.kept += 1,
                State::Broken => score.broken += 1,
                _ if tested.contains(&*requirement.id) => score.unchecked += 1,
                _ => {}
            }
        }
        score.total = score.kept + score.broken + score.unchecked;
        score
    }
}

impl<'a> Real<'a> {
    fn new(sites: &'a Sites) -> Self {
        let share = |cause, files: Wrong| Share {
            cause,
            percent: match sites.percent(files.any) {
                0.0 => "0%".into(),
                ..0.05 => "under 0.1%".into(),
                percent => format!("{percent:.1}%"),
            },
            files,
        };
        let causes = sites.causes().into_iter();
        Self {
            files: sites.checked,
            wrong: share("any", sites.wrong),
            causes: causes.map(|(cause, files)| share(cause, files)).collect(),
        }
    }
}

impl<'a> Table<'a> {
    fn new(sheet: Sheet, list: &BTreeSet<&str>, entries: &[Entry<'a>]) -> Self {
        let lines = Requirement::all().iter().map(|requirement| Line {
            requirement,
            marks: entries
                .iter()
                .map(|entry| Mark::new(entry.row, sheet, requirement))
                .collect(),
        });
        let is_shown = |line: &Line| {
            list.contains(&*line.requirement.id)
                || line.marks.iter().any(|mark| mark.cell.is_some())
        };
        Self {
            id: sheet,
            title: sheet.title(),
            profile: sheet.profile(),
            columns: (0..entries.len())
                .filter(|&index| entries[index].row.sheets.contains_key(&sheet))
                .collect(),
            lines: lines.filter(is_shown).collect(),
        }
    }
}

impl<'a> Mark<'a> {
    fn new(row: &'a Row, sheet: Sheet, requirement: &Requirement) -> Self {
        let cell = row
            .sheets
            .get(&sheet)
            .and_then(|cells| cells.get(&requirement.id));
        let state = match cell {
            None => State::Unchecked,
            Some(Cell { failed: 1.., .. }) => State::Broken,
            Some(Cell { unchecked: 1.., .. }) => State::Partly,
            Some(_) => State::Kept,
        };
        Self { state, cell }
    }
}

impl Choice {
    fn new(question: Question, entries: &[Entry]) -> Self {
        let mut camps = BTreeMap::<String, Vec<usize>>::new();
        for (index, entry) in entries.iter().enumerate() {
            if let Some(fitting) = entry.row.readings.get(question.id()) {
                camps.entry(either(fitting)).or_default().push(index);
            }
        }
        let mut camps = Vec::from_iter(camps);
        camps.sort_by_key(|(_, members)| Reverse(members.len()));
        let requirement = (Requirement::all().iter())
            .find(|requirement| requirement.question.as_deref() == Some(question.id()));
        Self {
            id: question.id(),
            says: requirement.map_or("", |requirement| requirement.says.trim()),
            camps,
        }
    }
}
