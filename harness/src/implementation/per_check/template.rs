//! A command line with placeholders, and how text is put into it so that it stays text.

use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

use anyhow::{Context, bail};
use regex::{Captures, Regex};

use crate::implementation::process::CommandLine;

/// Each placeholder, and the environment variable that stands for it in a shell script.
const PLACEHOLDERS: [(&str, &str); 3] = [
    ("%robots%", "ROBOTS_FILE"),
    ("%url%", "ROBOTS_URL"),
    ("%user-agent%", "ROBOTS_USER_AGENT"),
];

const SHELLS: [&str; 6] = ["sh", "ash", "bash", "dash", "ksh", "zsh"];

/// A placeholder, or what changes the quoting in a shell script.
static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"%robots%|%url%|%user-agent%|\\["'\\]|["']"#).expect("the pattern is valid")
});

/// What one run of the command is asked.
#[derive(Clone, Copy)]
pub(super) struct Question<'a> {
    /// The path of the file.
    pub robots: &'a str,
    pub url: &'a str,
    pub agent: &'a str,
}

/// A command that holds `%robots%`, `%url%` and `%user-agent%`.
#[derive(Clone, Debug)]
pub struct Template(CommandLine);

impl Template {
    /// `None` if the command holds no placeholder; an error if it holds only some.
    pub fn find(command: &CommandLine) -> anyhow::Result<Option<Self>> {
        let missing: Vec<_> = (PLACEHOLDERS.iter().map(|(placeholder, _)| *placeholder))
            .filter(|placeholder| !command.words.iter().any(|word| word.contains(placeholder)))
            .collect();
        match missing[..] {
            [] => {}
            [_, _, _] => return Ok(None),
            ["%robots%", "%user-agent%"] => {
                bail!("a command with %url% alone is a whole crawler: check it with `crawl`")
            }
            _ => bail!("the command lacks {}", missing.join(" and ")),
        }
        let mut command = command.clone();
        // Google's suite takes the whole command as one argument.
        if let [whole] = &command.words[..] {
            command.words = shlex::split(whole).context("the command has an unclosed quote")?;
        }
        let program = command.words.first().map_or("", String::as_str);
        let folder = command.folder.as_deref().unwrap_or(Path::new("."));
        which::which_in(program, std::env::var_os("PATH"), folder)
            .with_context(|| format!("cannot start `{program}`"))?;
        Ok(Some(Self(command)))
    }

    /// The file name of the program.
    pub fn program(&self) -> &str {
        file_name(&self.0.words[0])
    }

    pub(super) fn command(&self, question: Question) -> Command {
        let values = [question.robots, question.url, question.agent];
        let script = self.script();
        let mut filled = self.0.clone();
        for (index, word) in filled.words.iter_mut().enumerate() {
            *word = match script == Some(index) {
                true => with_variables(word),
                false => with_values(word, values),
            };
        }
        let mut command = filled.command();
        if script.is_some() {
            command.envs(PLACEHOLDERS.iter().map(|(_, name)| name).zip(values));
        }
        command
    }

    /// Which word is the script of `sh -c`, if any.
    fn script(&self) -> Option<usize> {
        let words = &self.0.words;
        (0..words.len())
            .filter(|&index| SHELLS.contains(&file_name(&words[index])))
            .find_map(|shell| Some(shell + 1 + script_among(&words[shell + 1..])?))
    }
}

/// A shell's script is the first argument after its options, if `-c` is one of those. Later
/// arguments are not the shell's own, even if they look like options.
fn script_among(arguments: &[String]) -> Option<usize> {
    let (mut index, mut has_script) = (0, false);
    loop {
        match arguments.get(index)?.as_str() {
            "--rcfile" | "--init-file" => index += 2,
            long if long.starts_with("--") => index += 1,
            short if short.starts_with(['-', '+']) => {
                has_script |= short.contains('c');
                // Each `o` takes a value, as in `-euo pipefail`.
                index += 1 + short.matches(['o', 'O']).count();
            }
            _ => return has_script.then_some(index),
        }
    }
}

fn file_name(path: &str) -> &str {
    path.rsplit(std::path::is_separator).next().unwrap_or(path)
}

fn placeholder(token: &str) -> Option<usize> {
    PLACEHOLDERS.iter().position(|(text, _)| *text == token)
}

/// In one pass, since a URL may itself hold a placeholder.
fn with_values(word: &str, values: [&str; 3]) -> String {
    let fill = |token: &Captures| {
        placeholder(&token[0]).map_or_else(|| token[0].to_owned(), |index| values[index].into())
    };
    TOKEN.replace_all(word, fill).into()
}

/// A shell would run a URL that was spliced into its script, but never the value of a variable.
fn with_variables(script: &str) -> String {
    let mut quote = "";
    let fill = |token: &Captures| {
        let token = &token[0];
        if let Some(index) = placeholder(token) {
            // Leaves the quotes that it is in, and enters them again.
            return format!("{quote}\"${}\"{quote}", PLACEHOLDERS[index].1);
        }
        quote = match (quote, token) {
            ("", "'") => "'",
            ("", "\"") => "\"",
            // Within single quotes, a backslash escapes nothing.
            ("'", "'" | r"\'") | ("\"", "\"") => "",
            _ => quote,
        };
        token.to_owned()
    };
    TOKEN.replace_all(script, fill).into()
}
