//! Options spelt out again, for the command that reruns one case.

use std::path::Path;
use std::time::Duration;

/// An option that names a file or folder; nothing if it was not given.
pub fn path(option: &str, path: Option<&Path>) -> Vec<String> {
    path.map_or(Vec::new(), |path| {
        vec![option.into(), path.display().to_string()]
    })
}

/// `--timeout`; nothing if it was not given.
pub fn timeout(timeout: Option<Duration>) -> Vec<String> {
    timeout.map_or(Vec::new(), |time| {
        vec!["--timeout".into(), time.as_secs_f64().to_string()]
    })
}
