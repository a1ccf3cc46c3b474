//! Files that are large in one way, with the rules that decide on either side of the bulk.

use robots_reference::PARSING_LIMIT;

use super::dice::Dice;

/// Leaves room for the lines around the filler.
const ROOM: usize = PARSING_LIMIT - 400;

/// Closes `/a` before the bulk. After it, opens `/a/b` and closes `/b`.
const FIRST: &str = "Disallow: /a\n";
const LAST: &str = "Allow: /a/b\nDisallow: /b\n";

/// Past the round numbers at which a parser might stop counting, yet quick to read.
const AMPLE_COUNT: usize = 10_100;
const AMPLE_LENGTH: usize = 70_000;

const MOST_WILDCARDS: usize = 1200;

/// Each way to be large. A low size limit is the commonest fault, and comments are quick to read.
const KINDS: &[fn(&mut Bulk) -> String] = &[
    |bulk| bulk.between_rules(|word| format!("Disallow: /x{word}\n")),
    |bulk| bulk.between_rules(|word| format!("Allow: /x{word}\n")),
    |bulk| bulk.before_group(|word| format!("User-agent: x{word}\nAllow: /\n")),
    |bulk| bulk.before_group(|word| format!("User-agent: x{word}\n")),
    padded,
    repeated_line,
    long_pattern,
    long_rivals,
    padded,
    long_url,
    long_white_space,
    many_wildcards,
    padded,
    backtracking,
];

/// How large a file is.
#[derive(Clone, Copy, PartialEq)]
enum Size {
    /// Low caps are the commonest, and cheap to pass.
    Modest,
    Ample,
    /// Anything up to the parsing limit.
    Any,
}

struct Bulk<'a, 'b, 'c> {
    dice: &'c mut Dice<'a, 'b>,
    size: Size,
    /// The crawler's `user-agent` line.
    agent: String,
    paths: Vec<String>,
}

/// A file of any kind and size, and the paths to ask about.
pub fn file(dice: &mut Dice, token: &str) -> (Vec<u8>, Vec<String>) {
    let size = if dice.one_in(8) {
        Size::Any
    } else {
        Size::Modest
    };
    let kind = dice.within(0..=KINDS.len() - 1);
    of_kind(dice, token, kind, size)
}

/// An ample file of each kind in turn. There is time for few, so chance would leave some kinds out.
pub fn in_turn(dice: &mut Dice, token: &str, turn: u64) -> (Vec<u8>, Vec<String>) {
    of_kind(
        dice,
        token,
        (turn % KINDS.len() as u64) as usize,
        Size::Ample,
    )
}

fn of_kind(dice: &mut Dice, token: &str, kind: usize, size: Size) -> (Vec<u8>, Vec<String>) {
    let mut bulk = Bulk {
        agent: format!("User-agent: {}\n", dice.pick(&[token, "*"])),
        paths: ["/a", "/b", "/a/b", "/c"].map(String::from).into(),
        dice,
        size,
    };
    (KINDS[kind](&mut bulk).into(), bulk.paths)
}

impl Bulk<'_, '_, '_> {
    fn amount(&mut self, ample: usize, most: usize) -> usize {
        match self.size {
            Size::Modest => self.dice.within(5..=300),
            Size::Ample => ample.min(most),
            Size::Any => self.dice.magnitude(most),
        }
    }

    fn many(&mut self, line: impl Fn(&str) -> String) -> String {
        let count = self.amount(AMPLE_COUNT, ROOM / line(&word(0)).len());
        (0..count).map(|number| line(&word(number))).collect()
    }

    fn between_rules(&mut self, line: impl Fn(&str) -> String) -> String {
        let many = self.many(line);
        format!("{}{FIRST}{many}{LAST}", self.agent)
    }

    fn before_group(&mut self, line: impl Fn(&str) -> String) -> String {
        self.many(line) + &self.agent + FIRST
    }

    /// A long path, which is asked about with `b` and with `c` after it.
    fn long_path(&mut self) -> String {
        // Some lines end right where Google cuts them.
        let length = match self.size == Size::Any && self.dice.one_in(2) {
            true => self.dice.within(16_645..=16_665),
            false => self.amount(AMPLE_LENGTH, AMPLE_LENGTH),
        };
        let filler = self.dice.pick(&["a", "/a", "é"]).chars().cycle();
        let long = format!("/a{}", String::from_iter(filler.take(length)));
        self.paths.extend([format!("{long}b"), format!("{long}c")]);
        long
    }
}

fn repeated_line(bulk: &mut Bulk) -> String {
    let group = format!("{}{FIRST}", bulk.agent);
    let line = bulk
        .dice
        .pick(&["\n", "#\n", "junk\n", "Sitemap: /s\n", FIRST, &group]);
    bulk.between_rules(|_| line.into())
}

fn long_pattern(bulk: &mut Bulk) -> String {
    let long = bulk.long_path();
    format!("{}Disallow: {long}b\n", bulk.agent)
}

fn long_rivals(bulk: &mut Bulk) -> String {
    let long = bulk.long_path();
    let half = &long[..long.floor_char_boundary(long.len() / 2)];
    format!(
        "{}Disallow: {half}\nAllow: {long}\nDisallow: {long}b\n",
        bulk.agent
    )
}

fn long_url(bulk: &mut Bulk) -> String {
    bulk.long_path();
    format!("{}Disallow: /*b$\n", bulk.agent)
}

fn long_white_space(bulk: &mut Bulk) -> String {
    let length = bulk.amount(AMPLE_LENGTH, AMPLE_LENGTH);
    let (agent, spaces, dashes) = (&bulk.agent, " ".repeat(length), "-".repeat(length));
    match bulk.dice.one_in(2) {
        true => format!("{agent}Disallow:{spaces}/a #{dashes}\n{LAST}"),
        false => format!("{agent}#{spaces}{FIRST}{LAST}"),
    }
}

/// Even a backtracking matcher gets through these.
fn many_wildcards(bulk: &mut Bulk) -> String {
    let count = bulk.amount(MOST_WILDCARDS, MOST_WILDCARDS);
    let pieces: Vec<_> = (0..count).map(|number| word(number) + "-").collect();
    bulk.paths.push(format!("/{}", pieces.join("_")));
    let key = bulk.dice.pick(&["Disallow", "Disallow: /\nAllow"]);
    format!("{}{key}: /{}\n", bulk.agent, pieces.join("*"))
}

/// A matcher that tries every way to fit these never ends.
fn backtracking(
    Bulk {
        dice, agent, paths, ..
    }: &mut Bulk,
) -> String {
    *paths = vec![format!("/{}", "a".repeat(dice.within(60..=100)))];
    let wildcards = dice.pick(&["*a", "*a", "**a"]).repeat(dice.within(15..=30));
    format!(
        "{agent}Disallow: /{wildcards}{}\n",
        dice.pick(&["*b", "b$"])
    )
}

/// Comments up to the limit, or a little past it, where Google cuts; sometimes more after the rules.
fn padded(bulk: &mut Bulk) -> String {
    if bulk.size == Size::Modest {
        return bulk.between_rules(|word| format!("# {word}\n"));
    }
    let is_ample = bulk.size == Size::Ample;
    let (head, dice) = (format!("{}{FIRST}", bulk.agent), &mut *bulk.dice);
    let comment = format!("#{}\n", "-".repeat(dice.pick(&[200, 200, 20_000])));
    let comments = |size: usize| {
        format!(
            "{}{}\n",
            comment.repeat((size - 1) / comment.len()),
            "#".repeat((size - 1) % comment.len())
        )
    };
    let last = dice.pick(&[LAST, LAST.trim_end()]);
    let filler = PARSING_LIMIT - head.len() - last.len();
    let choices: &[u8] = if is_ample { &[0, 0, 2] } else { &[0, 1, 2] };
    match dice.pick(choices) {
        0 => format!("{head}{}{last}", comments(filler)),
        1 => format!("{head}{}{last}", comments(filler + dice.within(1..=16))),
        _ => format!(
            "{head}{LAST}{}",
            comments(dice.pick(&[PARSING_LIMIT, 1_100_000]))
        ),
    }
}

/// The number in four letters, as product tokens have no digits.
fn word(number: usize) -> String {
    (0..4)
        .map(|place| char::from(b'a' + (number / 26_usize.pow(place) % 26) as u8))
        .collect()
}
