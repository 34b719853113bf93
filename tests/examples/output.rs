//! The rule by which every example writes its files.

#[path = "../../examples/common/output.rs"]
mod rule;

use rule::OutputFile;
use std::fs;
use std::io::Read;
use std::path::Path;

fn text(path: &Path) -> String {
    fs::read_to_string(path).unwrap()
}

#[track_caller]
fn assert_refused<T>(result: anyhow::Result<T>, cause: &str) {
    let error = format!("{:#}", result.map(drop).unwrap_err());
    assert!(error.contains(cause), "{error}");
}

#[test]
fn only_a_new_or_empty_file_is_written_unless_it_is_handed_over() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.txt");
    let mut file = OutputFile::create(&path).unwrap();
    assert!(!path.exists());
    for contents in ["the first", "more", ""] {
        file.write(contents).unwrap();
        assert_eq!(text(file.path()), contents);
    }
    OutputFile::create(&path).unwrap().write("kept").unwrap();
    assert_refused(OutputFile::create(&path), "game.txt: it exists");
    assert_eq!(text(&path), "kept");
    OutputFile::take_over(&path)
        .unwrap()
        .write("resumed")
        .unwrap();
    assert_eq!(text(&path), "resumed");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn of_two_runs_on_one_file_the_later_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.txt");
    for (claim, contents) in [
        (OutputFile::create as fn(&Path) -> _, "one"),
        (OutputFile::take_over, "one more"),
    ] {
        let [mut first, mut second] = [claim(&path).unwrap(), claim(&path).unwrap()];
        first.write(contents).unwrap();
        assert!(first.is_unchanged() && !second.is_unchanged());
        assert_refused(second.write("another"), "choose another name");
        assert_eq!(text(&path), contents);
    }
}

#[test]
fn what_cannot_be_written_is_refused_before_any_work() {
    let folder = tempfile::tempdir().unwrap();
    assert_refused(OutputFile::take_over(folder.path()), "not a file");
    assert_refused(
        OutputFile::create(&folder.path().join("missing/game.txt")),
        "cannot write",
    );
    for name in ["", "-", "new/"] {
        assert_refused(OutputFile::create(Path::new(name)), "not a file's name");
    }
}

#[test]
fn a_packed_file_stays_packed() {
    let folder = tempfile::tempdir().unwrap();
    let (path, mut unpacked) = (folder.path().join("game.txt.gz"), String::new());
    OutputFile::create(&path).unwrap().write("a game").unwrap();
    flate2::read::GzDecoder::new(fs::File::open(path).unwrap())
        .read_to_string(&mut unpacked)
        .unwrap();
    assert_eq!(unpacked, "a game");
}

#[cfg(unix)]
#[test]
fn modes_and_links_are_kept() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    let [real, link, twin, usual] =
        ["real", "link", "twin", "usual"].map(|name| folder.path().join(name));
    let mode = |path: &Path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    let set_mode = |mode| fs::set_permissions(&real, fs::Permissions::from_mode(mode)).unwrap();

    symlink("real", &link).unwrap();
    let mut file = OutputFile::create(&link).unwrap();
    file.write("new").unwrap();
    fs::write(&usual, "").unwrap();
    assert_eq!((text(&real), mode(&real)), ("new".into(), mode(&usual)));
    assert!(file.is_at(&real) && !file.is_at(&usual));

    set_mode(0o600);
    file.write("private").unwrap();
    assert_eq!(
        (text(&real), mode(&real), link.is_symlink()),
        ("private".into(), 0o600, true)
    );

    fs::hard_link(&real, &twin).unwrap();
    file.write("both").unwrap();
    assert_eq!(text(&twin), "both");

    set_mode(0o400);
    assert_refused(file.write("lost"), "read-only");
    assert_eq!(text(&real), "both");
}
