//! `init`.

use std::path::{Path, PathBuf};

use clap::builder::PossibleValuesParser;
use include_dir::{Dir, include_dir};
use robots_conformance::report::{Status, visible};

use super::output::{print, write_new};

/// One folder for each language.
static TEMPLATES: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates");

/// Write an adapter to start from
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  robots-conformance init python
  robots-conformance init go tools/conformance")]
pub struct Init {
    /// The language of your parser
    #[arg(ignore_case = true, value_parser = PossibleValuesParser::new(TEMPLATES.dirs().filter_map(|template| template.path().to_str())))]
    language: String,
    /// Where to write it; no file is ever overwritten
    #[arg(value_name = "DIR", default_value = "adapter")]
    folder: PathBuf,
}

impl Init {
    pub fn run(self) -> anyhow::Result<Status> {
        let template = TEMPLATES.get_dir(self.language.to_ascii_lowercase());
        let template = template.expect("only these names are accepted");
        let files = files_in(template, template.path());
        write_new(&self.folder, &files)?;
        for (path, _) in &files {
            print(format!(
                "Wrote {}\n",
                visible::path(&self.folder.join(path))
            ))?;
        }
        let folder = self.folder.to_string_lossy();
        print(format!(
            "\nIt allows everything until you fill in CALL YOUR PARSER HERE. Check it with:\n  {}\n",
            visible::command(&["robots-conformance", "run", "--adapter", &folder])
        ))?;
        Ok(Status::Clean)
    }
}

fn files_in(folder: &Dir, root: &Path) -> Vec<(PathBuf, Vec<u8>)> {
    let own = folder.files().map(|file| {
        let mut path = file
            .path()
            .strip_prefix(root)
            .unwrap_or(file.path())
            .to_owned();
        // Cargo would leave a folder with a real Cargo.toml out of the published crate.
        if path.extension().is_some_and(|ending| ending == "in") {
            path.set_extension("");
        }
        (path, file.contents().into())
    });
    own.chain(folder.dirs().flat_map(|inner| files_in(inner, root)))
        .collect()
}
