//! Runs the examples as a user would.

use std::collections::HashMap;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::sync::{LazyLock, Mutex};

pub static EXAMPLES: LazyLock<Vec<PathBuf>> = LazyLock::new(|| build(&["--examples"]));

/// Built here, because `cargo test --test examples` would leave old ones in place. With the test's own features,
/// those of a whole `cargo test` are found ready.
fn build(targets: &[&str]) -> Vec<PathBuf> {
    let flags = [
        ("--features=serde", cfg!(feature = "serde")),
        ("--features=rayon", cfg!(feature = "rayon")),
        ("--features=pictures", cfg!(feature = "pictures")),
        ("--features=training", cfg!(feature = "training")),
        ("--features=board", cfg!(feature = "board")),
        ("--features=dobble", cfg!(feature = "dobble")),
        ("--release", !cfg!(debug_assertions)),
    ];
    let output = Command::new(env!("CARGO"))
        .args(["build", "--message-format=json-render-diagnostics"])
        .args(targets)
        .args(
            flags
                .into_iter()
                .filter_map(|(flag, is_on)| is_on.then_some(flag)),
        )
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .output()
        .unwrap();
    let messages = success(output);
    let messages = serde_json::Deserializer::from_str(&messages).into_iter::<serde_json::Value>();
    messages
        .filter_map(|message| message.unwrap()["executable"].as_str().map(PathBuf::from))
        .collect()
}

pub fn example(name: &str, arguments: &[&str]) -> Command {
    static BUILT: LazyLock<Mutex<HashMap<String, PathBuf>>> = LazyLock::new(Mutex::default);
    let mut built = BUILT.lock().unwrap();
    let path = built
        .entry(name.into())
        .or_insert_with(|| build(&["--example", name]).remove(0));
    let mut command = Command::new(path);
    command
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

/// Runs an example from the crate's folder, on a short input. The arguments are separated by spaces.
pub fn run(name: &str, arguments: &str, input: impl AsRef<[u8]>) -> Output {
    run_in(
        Path::new(env!("CARGO_MANIFEST_DIR")),
        name,
        arguments,
        input,
    )
}

/// As [`run`], from another folder.
pub fn run_in(folder: &Path, name: &str, arguments: &str, input: impl AsRef<[u8]>) -> Output {
    let mut command = example(name, &arguments.split_whitespace().collect::<Vec<_>>());
    let mut child = command.current_dir(folder).spawn().unwrap();
    // The example may end before it has read everything.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    child.wait_with_output().unwrap()
}

/// The standard output of a run that must have succeeded.
#[track_caller]
pub fn success(output: Output) -> String {
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout).unwrap()
}

/// Checks that a run failed with one line, which names `cause`.
#[track_caller]
pub fn assert_failure(output: Output, cause: &str) {
    let error = String::from_utf8(output.stderr).unwrap();
    assert!(matches!(output.status.code(), Some(1 | 2)), "{error}");
    assert!(
        error.contains(cause) && error.lines().count() == 1,
        "{error}"
    );
}
