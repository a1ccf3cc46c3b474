//! Any octets in YAML, which has no way to write them: text, hex and repetition.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_untagged::UntaggedEnumVisitor;

/// The most that one value may expand to.
const MOST_OCTETS: usize = 16 << 20;

/// Line ends to some YAML readers and not to others, so we never write them as text.
const YAML_1_1_BREAKS: [char; 3] = ['\u{85}', '\u{2028}', '\u{2029}'];

/// What stands for the count in a repeated text.
const COUNTER: &str = "{n}";

/// The length of a line of filler, with its line end.
const FILLER_LINE: usize = 64;

/// Something is written as a repetition if it comes at least so often, and is then longer than so
/// many octets.
const FOLD_FROM_TIMES: usize = 3;
const FOLD_ABOVE_OCTETS: usize = 80;

/// A string, or a list of parts to join.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Octets(Vec<Part>);

/// A piece of a file or URL.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(untagged, deny_unknown_fields)]
pub enum Part {
    /// Text, as UTF-8.
    Text(String),
    /// Raw octets.
    Hex {
        /// Pairs of hex digits; white space between them is ignored.
        #[serde(serialize_with = "hex::serialize_upper")]
        #[cfg_attr(feature = "schemars", schemars(with = "String"))]
        hex: Vec<u8>,
    },
    /// The same text many times.
    Repeat {
        /// How often.
        repeat: usize,
        /// `{n}` in it counts from 1.
        text: String,
    },
    /// Comment lines, as filler.
    Pad {
        /// How many octets there are once the filler is added.
        #[serde(rename = "pad-to")]
        size: usize,
    },
}

impl Octets {
    /// Joins the parts, unless they are too large or pad to a size already passed.
    pub fn new(parts: Vec<Part>) -> Result<Self, String> {
        let mut size = 0_usize;
        for part in &parts {
            size = match part {
                Part::Text(text) => size + text.len(),
                Part::Hex { hex } => size + hex.len(),
                Part::Repeat { repeat, text } => size.saturating_add(repeated_size(*repeat, text)),
                Part::Pad { size: to } if *to >= size => *to,
                Part::Pad { size: to } => {
                    return Err(format!(
                        "cannot pad to {to} bytes: there are {size} already"
                    ));
                }
            };
            if size > MOST_OCTETS {
                return Err(format!("expands to more than {} MiB", MOST_OCTETS >> 20));
            }
        }
        Ok(Self(parts))
    }

    /// The octets themselves.
    pub fn to_vec(&self) -> Vec<u8> {
        let mut octets = Vec::new();
        for part in &self.0 {
            match part {
                Part::Text(text) => octets.extend(text.as_bytes()),
                Part::Hex { hex } => octets.extend(hex),
                Part::Repeat { repeat, text } if text.contains(COUNTER) => {
                    for n in 1..=*repeat {
                        octets.extend(text.replace(COUNTER, &n.to_string()).as_bytes());
                    }
                }
                Part::Repeat { repeat, text } => octets.extend(text.as_bytes().repeat(*repeat)),
                Part::Pad { size } => pad(&mut octets, *size),
            }
        }
        octets
    }

    /// Appends a character, as part of the last text if there is one.
    fn push_character(&mut self, character: &str) {
        match self.0.last_mut() {
            _ if character.contains(YAML_1_1_BREAKS) => self.0.push(Part::Hex {
                hex: character.into(),
            }),
            Some(Part::Text(last)) => last.push_str(character),
            _ => self.0.push(Part::Text(character.into())),
        }
    }

    /// Appends the units, with each long run of equal ones as a repetition.
    fn push_runs(&mut self, units: &[&str], push_one: impl Fn(&mut Self, &str)) {
        for run in units.chunk_by(|a, b| a == b) {
            if run.len() >= FOLD_FROM_TIMES
                && run.len() * run[0].len() > FOLD_ABOVE_OCTETS
                && !run[0].contains(COUNTER)
                && !run[0].contains(YAML_1_1_BREAKS)
            {
                self.0.push(Part::Repeat {
                    repeat: run.len(),
                    text: run[0].into(),
                });
            } else {
                run.iter().for_each(|unit| push_one(self, unit));
            }
        }
    }
}

/// How many octets a repetition comes to, without making it.
fn repeated_size(repeat: usize, text: &str) -> usize {
    if repeat > MOST_OCTETS {
        return usize::MAX;
    }
    // Each count has one digit for every power of ten that it reaches.
    let digits: usize = (0..=MOST_OCTETS.ilog10())
        .map(|power| (repeat + 1).saturating_sub(10_usize.pow(power)))
        .sum();
    let counters = text.matches(COUNTER).count();
    let fixed = repeat.saturating_mul(text.len() - counters * COUNTER.len());
    fixed.saturating_add(counters.saturating_mul(digits))
}

fn pad(octets: &mut Vec<u8>, size: usize) {
    while octets.len() < size {
        // Never leave one octet over: it would make a blank line.
        let rest = size - octets.len();
        let line = if rest <= FILLER_LINE + 1 {
            rest
        } else {
            FILLER_LINE
        };
        octets.resize(octets.len() + line - 1, b'#');
        octets.push(b'\n');
    }
}

/// Spells any octets readably: as text where they are UTF-8, with repeated lines and characters folded.
impl From<&[u8]> for Octets {
    fn from(octets: &[u8]) -> Self {
        let mut spelt = Self::default();
        for chunk in octets.utf8_chunks() {
            let lines: Vec<_> = chunk.valid().split_inclusive('\n').collect();
            spelt.push_runs(&lines, |spelt, line| {
                let characters: Vec<_> = line.split_inclusive(|_| true).collect();
                spelt.push_runs(&characters, Self::push_character);
            });
            if !chunk.invalid().is_empty() {
                spelt.0.push(Part::Hex {
                    hex: chunk.invalid().into(),
                });
            }
        }
        spelt
    }
}

impl Serialize for Octets {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.0[..] {
            [] => "".serialize(serializer),
            [Part::Text(text)] => text.serialize(serializer),
            parts => parts.serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for Octets {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        UntaggedEnumVisitor::new()
            .string(|text| Ok(Self(vec![Part::Text(text.into())])))
            .seq(|parts| Self::new(parts.deserialize()?).map_err(de::Error::custom))
            .deserialize(deserializer)
    }
}

impl<'de> Deserialize<'de> for Part {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        UntaggedEnumVisitor::new()
            .string(|text| Ok(Self::Text(text.into())))
            .map(|map| {
                map.deserialize::<Fields>()?
                    .part()
                    .map_err(de::Error::custom)
            })
            .deserialize(deserializer)
    }
}

/// A part that is written as a mapping. A derived untagged enum would hide which field is wrong.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct Fields {
    hex: Option<String>,
    repeat: Option<usize>,
    text: Option<String>,
    pad_to: Option<usize>,
}

impl Fields {
    fn part(self) -> Result<Part, String> {
        match (self.hex, self.repeat, self.text, self.pad_to) {
            (Some(digits), None, None, None) => {
                hex::decode(digits.replace(char::is_whitespace, ""))
                    .map(|hex| Part::Hex { hex })
                    .map_err(|error| format!("bad `hex`: {error}"))
            }
            (None, Some(repeat), Some(text), None) => Ok(Part::Repeat { repeat, text }),
            (None, None, None, Some(size)) => Ok(Part::Pad { size }),
            _ => Err("a part has `hex`, or `repeat` and `text`, or `pad-to`".into()),
        }
    }
}

#[cfg(feature = "schemars")]
impl schemars::JsonSchema for Octets {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Octets".into()
    }

    fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({ "anyOf": [{ "type": "string" }, generator.subschema_for::<Vec<Part>>()] })
    }
}
