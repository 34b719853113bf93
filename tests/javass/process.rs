//! Runs the examples as a user would.

use std::path::PathBuf;
use std::process::{Command, Output, Stdio};
use std::sync::LazyLock;

/// Built here, because `cargo test --test javass` would leave old ones in place.
static EXAMPLES: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
    let mut build = Command::new(env!("CARGO"));
    build.args(["build", "--message-format=json", "--example=javass_remote", "--example=play"]);
    let output = build.current_dir(env!("CARGO_MANIFEST_DIR")).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let messages = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<serde_json::Value>();
    messages.filter_map(|message| message.unwrap()["executable"].as_str().map(PathBuf::from)).collect()
});

pub fn example(name: &str, arguments: &[&str]) -> Command {
    let mut command = Command::new(EXAMPLES.iter().find(|path| path.file_stem().unwrap() == name).unwrap());
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// The standard output of a run that must have succeeded.
pub fn success(output: Output) -> String {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// Checks that a run failed with one line, which names `cause`.
pub fn assert_failure(output: Output, cause: &str) {
    let error = String::from_utf8(output.stderr).unwrap();
    assert!(matches!(output.status.code(), Some(1 | 2)), "{error}");
    assert!(error.contains(cause) && error.lines().count() == 1, "{error}");
}
