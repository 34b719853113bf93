//! The reference results: extracts that come with the crate, and the whole files where they are at hand.

use std::path::{Path, PathBuf};

pub fn extracts() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/javass")
}

pub fn whole_files() -> PathBuf {
    Path::new(&std::env::var_os("JASS_REFERENCE_DATA").expect("JASS_REFERENCE_DATA names a folder"))
        .join("javass")
}

/// The rows of a table, of which there must be `count`.
pub fn rows<const COLUMNS: usize>(file: &Path, count: usize) -> Vec<[String; COLUMNS]> {
    let text = std::fs::read_to_string(file).unwrap();
    let lines = text.lines().filter(|line| !line.starts_with('#'));
    let rows: Vec<_> = lines
        .map(|line| {
            line.split('\t')
                .map(String::from)
                .collect::<Vec<_>>()
                .try_into()
                .unwrap()
        })
        .collect();
    assert_eq!(rows.len(), count, "{}", file.display());
    rows
}

pub fn hex<T: TryFrom<u64, Error: std::fmt::Debug>>(number: &str) -> T {
    u64::from_str_radix(number, 16).unwrap().try_into().unwrap()
}
