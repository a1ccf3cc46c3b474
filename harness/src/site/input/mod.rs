//! Where a robots.txt comes from: a file, standard input or a site.

mod client;
mod fetched;
mod page;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, ensure};
use robots_reference::fetch::Policy;
use robots_reference::{Profile, Reader, Readings};

pub use client::Client;
pub use fetched::Fetched;
pub use page::Page;

use crate::report::visible;

/// The most bytes of a robots.txt that are read, after decompression.
const LARGEST_FILE: u64 = 8 * MIB;
const MIB: u64 = 1 << 20;

/// A robots.txt, or a site's failure to serve one.
#[derive(Debug)]
pub struct Input {
    /// What to call it.
    pub name: String,
    /// What was read.
    pub content: Content,
}

/// What was read.
#[derive(Debug)]
pub enum Content {
    /// The bytes of a file or of standard input.
    Local(Vec<u8>),
    /// What a site answered.
    Live(Fetched),
}

impl Input {
    /// A file that is at hand.
    pub fn local(name: impl Into<String>, body: impl Into<Vec<u8>>) -> Self {
        Self {
            name: name.into(),
            content: Content::Local(body.into()),
        }
    }

    /// Reads a file, or standard input for `-`. Only what starts with `http://` or `https://` is
    /// fetched, so that a mistyped file name never is; any URL stands for its site's robots.txt.
    pub fn read(argument: &Path, client: &Client) -> anyhow::Result<Self> {
        if let Some(url) = argument.to_str().filter(|text| page::has_scheme(text)) {
            return client.fetch(url);
        }
        let name = name_of(argument);
        ensure!(
            is_stdin(argument) || argument.try_exists().unwrap_or(true),
            "{name}: no such file (only what starts with https:// or http:// is fetched)"
        );
        Ok(Self::local(name, read_local(argument, LARGEST_FILE)?))
    }

    /// What a crawler that has never seen the site goes by.
    pub fn policy(&self, readings: Readings) -> Policy<'_> {
        match &self.content {
            Content::Local(body) => Policy::Rules(body),
            Content::Live(fetched) => fetched.policy(readings.profile()),
        }
    }

    /// The file, if there is one.
    pub fn body(&self) -> Option<&[u8]> {
        match self.policy(Profile::Rfc9309.into()) {
            Policy::Rules(body) => Some(body),
            Policy::AllowAll | Policy::DisallowAll => None,
        }
    }

    /// What the site answered, if one was asked.
    pub fn fetched(&self) -> Option<&Fetched> {
        match &self.content {
            Content::Local(_) => None,
            Content::Live(fetched) => Some(fetched),
        }
    }
}

/// Standard input is empty the second time, which would pass for a file that allows everything.
pub fn ensure_one_stdin<'a>(arguments: impl Iterator<Item = &'a Path>) -> anyhow::Result<()> {
    let uses = arguments.filter(|argument| is_stdin(argument)).count();
    ensure!(
        uses <= 1,
        "`-` stands for standard input, which can be read only once"
    );
    Ok(())
}

fn is_stdin(argument: &Path) -> bool {
    argument == Path::new("-")
}

fn name_of(argument: &Path) -> String {
    match is_stdin(argument) {
        true => "<stdin>".into(),
        false => visible::text(argument.as_os_str().as_encoded_bytes()),
    }
}

fn read_local(argument: &Path, limit: u64) -> anyhow::Result<Vec<u8>> {
    let read = match is_stdin(argument) {
        true => read_up_to(io::stdin(), limit),
        false => File::open(argument).and_then(|file| read_up_to(file, limit)),
    };
    read.with_context(|| format!("cannot read {}", name_of(argument)))
}

fn read_up_to(source: impl Read, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if source.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        let cause = format!("it is larger than the limit of {} MiB", limit / MIB);
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, cause));
    }
    Ok(bytes)
}
