//! Patterns and paths, cut from the same few pieces.

use percent_encoding::percent_encode_byte;
use robots_cases::ORIGIN;

use super::dice::{Dice, Oddity};

const PLAIN: &[&str] = &["a", "b", "/", "a", "b", "c"];

/// Kinds of further pieces. A probe takes a few pieces each from up to three kinds.
#[rustfmt::skip]
const KINDS: &[&[&str]] = &[
    &["A", "B", "Ab", "Z"],
    &["-", "_", "~", "1", "20", "0", ".", "--", "..", "A"],
    // Special in regular expressions, globs and format strings.
    &[".", "+", "(", ")", "[", "]", "?", "|", "^", "{", "}"],
    &[".", "+", "(a)", "[ab]", "[a-c]", "a{2}", "{a,b}", "a|b", "[!a]", "(?i)", "a+", "a?", "%s"],
    // Special in URLs.
    &["?", "?", "?a=", "?b=a&a=b", "&", "=", "/?", "??"],
    &[";", ";a=b", "//", "/", ":", "@", ",", "!", "'", "=", "&", "&amp;", "+"],
    &["?u=http://a", "?u=/a", "?u=a:b", "?u=http%3A%2F%2Fa", "?u=%2Fa"],
    &["é", "É", "ツ", "😀", "e\u{301}", "ß", "İ", "ı", "ñ", "Å", "à", "…", "я", "\u{212A}", "\u{FB01}", "a\u{2028}a", "a\u{85}a", "a\u{A0}a"],
    &["é", "ツ", "à", "Å", "😀", "ê", "\u{80}", "a\u{FEFF}a", "\u{E000}", "\u{20BB7}"],
    &["%2F", "%2F", "%3F", "%23", "%25", "%2561", "%252F", "%20", "%2B", "%26", "%3D", "%2C", "%0A", "%00", "%E9", "%FF", "%7C"],
    &["%2A", "%24", "a%2Ab", "%24a"],
    &[".php", ".html", "/index.html", "/index.htm", "/index.php", "robots.txt", "/robots.txt", "example.com", "favicon.ico", "sitemap.xml", "/.well-known/"],
    &[";jsessionid=a", "?utm_source=a", "?a=/../", "..a", "aab", "ab", "bc"],
    &["allow:", "disallow:", "user-agent:", "Disallow", "sitemap:", "http://example.com/", "<a>"],
];

/// What a pattern may hold though no URL does, or though its meaning is open.
const STRAYS: &[&[u8]] = &[
    b" ", b" /", b"\t", b"$", b"%", b"%2", b"%zz", b"\\", b"\\d", b"\"", b"`", b"\xE9", b"\xFF",
    b"\xC3", b"\0", b"\x01", b"\x7F",
];

type Pieces = Vec<&'static str>;

pub struct Paths {
    pieces: Pieces,
    /// The paths that patterns are cut from.
    targets: Vec<Pieces>,
    patterns: Vec<Pieces>,
    wildcards: Oddity,
    leading_wildcards: Oddity,
    anchors: Oddity,
    empty: Oddity,
    strays: Oddity,
    escapes_in_patterns: Oddity,
    escapes_in_urls: Oddity,
    lower_hex: Oddity,
    url_parts: Oddity,
}

impl Paths {
    pub fn new(dice: &mut Dice) -> Self {
        let mut pieces = PLAIN.to_vec();
        for _ in 0..dice.pick(&[0, 0, 1, 1, 1, 1, 2, 3]) {
            let kind = dice.pick(KINDS);
            pieces.extend((0..dice.within(2..=5)).map(|_| dice.pick(kind)));
        }
        // These need no escape, which is just why parsers forget to decode them.
        let has_marks = pieces
            .iter()
            .any(|piece| ["-", "_", "~", "1"].contains(piece));
        let mut paths = Self {
            pieces,
            targets: Vec::new(),
            patterns: Vec::new(),
            wildcards: dice.oddity(2),
            leading_wildcards: dice.oddity(10),
            anchors: dice.oddity(3),
            empty: dice.oddity(10),
            strays: dice.oddity(14),
            escapes_in_patterns: dice.oddity(if has_marks { 3 } else { 8 }),
            escapes_in_urls: dice.oddity(if has_marks { 2 } else { 6 }),
            lower_hex: dice.oddity(2),
            url_parts: dice.oddity(6),
        };
        for _ in 0..dice.within(1..=2) {
            let mut target = match dice.one_in(40) {
                true => vec!["/", "robots", ".txt"],
                false => [vec!["/"], paths.text(dice, 6)].concat(),
            };
            // URL libraries leave these alone only in the query.
            if target
                .iter()
                .any(|piece| piece.contains(['^', '{', '}', '|']))
                && dice.one_in(2)
            {
                target.insert(1, "?");
            }
            paths.targets.push(target);
        }
        paths
    }

    /// A new pattern, as spelt in the file.
    pub fn pattern(&mut self, dice: &mut Dice) -> Vec<u8> {
        if dice.shows(self.empty) && dice.one_in(2) {
            return Vec::new();
        }
        let pattern = self.pattern_pieces(dice);
        let mut spelt = self
            .spell(dice, &pattern, self.escapes_in_patterns)
            .into_bytes();
        self.patterns.push(pattern);
        if dice.shows(self.strays) {
            let at = dice.within(0..=spelt.len());
            match dice.within(0..=5) {
                0 => drop(spelt.remove(0)),
                1 => drop(spelt.splice(..0, ORIGIN.bytes())),
                _ => drop(spelt.splice(at..at, dice.pick(STRAYS).iter().copied())),
            }
        }
        spelt
    }

    fn pattern_pieces(&self, dice: &mut Dice) -> Pieces {
        if !self.patterns.is_empty() && dice.one_in(6) {
            // The same again, or what a careless parser takes for the same.
            let mut again = dice.pick(&self.patterns);
            if again.len() > 1 && dice.one_in(3) {
                let at = dice.within(1..=again.len() - 1);
                again[at] = near_miss(dice, again[at]);
            }
            return again;
        }
        let mut pattern = dice.pick(&self.targets);
        if !dice.one_in(3) {
            pattern.truncate(dice.within(1..=pattern.len()));
        }
        if dice.one_in(4) {
            self.vary(dice, &mut pattern);
        }
        if dice.shows(self.wildcards) {
            for _ in 0..dice.pick(&[1, 1, 1, 2, 2, 2, 3, 4]) {
                let at = dice.within(1..=pattern.len());
                pattern.splice(at..pattern.len().min(at + dice.pick(&[0, 0, 1, 2])), ["*"]);
            }
        }
        if dice.shows(self.leading_wildcards) {
            pattern.splice(..dice.within(0..=pattern.len().min(2)), ["*"]);
        }
        if dice.shows(self.anchors) {
            pattern.push("$");
        }
        pattern
    }

    /// Paths that the patterns match or nearly match.
    pub fn to_ask(&self, dice: &mut Dice) -> Vec<String> {
        let one = |dice: &mut Dice, index: usize| {
            let mut path = match self.targets.get(index) {
                Some(target) => target.clone(),
                None if self.patterns.is_empty() => dice.pick(&self.targets),
                None => self.instance(dice),
            };
            if index >= 6 {
                self.vary(dice, &mut path);
            }
            let mut path = self.spell(dice, &path, self.escapes_in_urls);
            if dice.shows(self.url_parts) {
                match dice.within(0..=4) {
                    0 => path += dice.pick(&["?", "?a", "?a=b", ";a", "/", "$", "*", "%0A", "#!a"]),
                    1 => path += &format!("#{}", self.text(dice, 3).concat()),
                    2 => path = path.replace("%2A", "*").replace("%24", "$"),
                    3 if path == "/" || path.starts_with("/?") => drop(path.remove(0)),
                    _ => {
                        path = dice
                            .pick(&[
                                "",
                                "/",
                                "?a",
                                "/robots.txt",
                                "/robots.txt?a",
                                "/Robots.txt",
                                "/a/robots.txt",
                                "/robots_txt",
                                "/#a#b",
                                "/robots.txt.a",
                            ])
                            .into()
                    }
                }
            }
            // The escapes of `*` and `$` are there to match the characters themselves.
            if dice.one_in(2) {
                path.replace("%2A", "*").replace("%24", "$")
            } else {
                path
            }
        };
        (0..14).map(|index| one(dice, index)).collect()
    }

    /// A path that one of the patterns matches.
    fn instance(&self, dice: &mut Dice) -> Pieces {
        let pattern = dice.pick(&self.patterns);
        let mut path = Pieces::new();
        for (at, &piece) in pattern.iter().enumerate() {
            match (piece, dice.within(0..=3)) {
                ("$", _) | ("*", 0) => {}
                // What follows the wildcard comes twice, so the first place that fits is not the last.
                ("*", 1) => {
                    path.extend(
                        pattern[at + 1..]
                            .iter()
                            .take_while(|next| !["*", "$"].contains(next)),
                    );
                    path.extend(self.text(dice, 2));
                }
                ("*", _) => path.extend(self.text(dice, 3)),
                _ => path.push(piece),
            }
        }
        if !path.first().is_some_and(|first| first.starts_with('/')) {
            path.insert(0, "/");
        }
        path
    }

    /// One small change, which leaves the first piece.
    fn vary(&self, dice: &mut Dice, path: &mut Pieces) {
        let (at, last) = (dice.within(1..=path.len()), path.len() - 1);
        match dice.within(0..=7) {
            0 => path.extend(self.text(dice, 2)),
            1 => path.truncate(last.max(1)),
            2 => path.insert(at, dice.pick(&self.pieces)),
            3 => drop(path.splice(1..1, [dice.pick(&self.pieces), "/"])),
            _ if at > last => path.push(dice.pick(&self.pieces)),
            4 => drop(path.remove(at)),
            5 => path[at] = dice.pick(&self.pieces),
            _ => path[at] = near_miss(dice, path[at]),
        }
    }

    fn text(&self, dice: &mut Dice, most_pieces: usize) -> Pieces {
        (0..dice.within(0..=most_pieces))
            .map(|_| dice.pick(&self.pieces))
            .collect()
    }

    /// The same path, with some characters as escapes.
    fn spell(&self, dice: &mut Dice, path: &Pieces, escapes: Oddity) -> String {
        let mut spelt = String::new();
        for (at, &piece) in path.iter().enumerate() {
            let escapes = dice.shows(escapes) || !piece.is_ascii() && dice.one_in(2);
            let piece = match piece.strip_prefix("?u=") {
                Some(value) if dice.one_in(2) => {
                    format!("?u={}", value.replace(':', "%3A").replace('/', "%2F"))
                }
                _ if escapes && at > 0 && !piece.contains(['*', '$', '%', '.']) => {
                    piece.bytes().map(percent_encode_byte).collect()
                }
                _ => piece.to_owned(),
            };
            let lowered = match piece.starts_with('%') && dice.shows(self.lower_hex) {
                true => dice.pick(&[piece.len(), piece.len(), piece.len() - 1]),
                false => 0,
            };
            let (lower, rest) = piece.split_at(piece.floor_char_boundary(lowered));
            spelt += &(lower.to_ascii_lowercase() + rest);
        }
        spelt
    }
}

/// What a careless parser takes for the same.
fn near_miss(dice: &mut Dice, piece: &'static str) -> &'static str {
    #[rustfmt::skip]
    const PAIRS: &[(&str, &str)] = &[
        ("a", "A"), ("b", "B"), ("Ab", "ab"), ("é", "É"), ("é", "e\u{301}"), ("é", "e"), ("é", "%E9"), ("ß", "ss"),
        ("\u{212A}", "K"), ("\u{FB01}", "fi"), ("/", "//"), ("/", "%2F"), ("?", "%3F"), ("+", "%20"), ("%2B", "%20"),
        ("%2561", "%61"), ("%2561", "a"), ("%252F", "%2F"), ("%E9", "%FF"), ("-", "_"), ("&amp;", "&"), ("(a)", "a"),
        ("[ab]", "a"), ("[a-c]", "b"), ("a{2}", "aa"), ("{a,b}", "a"), ("a+", "aa"), ("?b=a&a=b", "?a=b&b=a"),
        (".php", "aphp"), (".php", ".PHP"), (".html", ".htm"), ("/index.html", "/"), ("/index.htm", "/"), ("%23", "#"),
    ];
    let partners = PAIRS
        .iter()
        .filter_map(|&(a, b)| (piece == a).then_some(b).or((piece == b).then_some(a)));
    match partners.collect::<Pieces>() {
        partners if partners.is_empty() => "c",
        partners => dice.pick(&partners),
    }
}
