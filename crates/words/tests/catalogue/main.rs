//! Holds the catalogue against the `message!` calls in the workspace's source.

mod calls;
mod entries;

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

use bezzel_engine::{Technique, Vocabulary};
use bezzel_words::{Argument, Message, Terms, message};

use calls::Call;
use entries::Entries;

/// Each game's own file, which stands beside all the shared ones.
const GAME_FILES: [&str; 2] = ["queens.ftl", "star-battle.ftl"];

fn files_under(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        if entry.file_type().unwrap().is_dir() {
            files.extend(files_under(&entry.path(), extension));
        } else if entry.path().extension().is_some_and(|it| it == extension) {
            files.push(entry.path());
        }
    }
    files
}

/// The entries that one game sees.
fn entries_with(game_file: &str) -> Entries {
    let files = files_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("locales/en"), "ftl");
    let is_seen = |path: &&PathBuf| {
        path.ends_with(game_file) || !GAME_FILES.iter().any(|file| path.ends_with(file))
    };
    Entries::parse(files.iter().filter(is_seen).map(|path| fs::read_to_string(path).unwrap()))
}

fn workspace_calls() -> Vec<Call> {
    let crates = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("..")).unwrap();
    let sources = crates.map(|it| it.unwrap().path().join("src")).filter(|it| it.is_dir());
    let files = sources.flat_map(|folder| files_under(&folder, "rs"));
    files.flat_map(|path| calls::find(&fs::read_to_string(path).unwrap())).collect()
}

/// The table of techniques makes these ids, so no call spells them out.
fn technique_ids() -> Vec<String> {
    let ids = |technique| {
        ["name", "summary", "lesson"].map(|part| format!("technique-{technique}-{part}"))
    };
    Technique::all().flat_map(ids).collect()
}

fn faults(entries: &Entries, calls: &[Call], also_used: &[String]) -> BTreeSet<String> {
    let mut faults = BTreeSet::new();
    for Call { id, arguments } in calls.iter().filter(|call| entries.has(&call.id)) {
        let wanted = entries.arguments_of(id);
        if wanted != *arguments {
            faults.insert(format!("{id} takes {wanted:?}, but is given {arguments:?}"));
        }
    }
    let named = calls.iter().map(|call| &call.id);
    let used = entries.reached_from(named.chain(also_used.iter().filter(|id| entries.has(id))));
    faults.extend(used.iter().filter(|id| !entries.has(id)).map(|id| format!("{id} is missing")));
    faults
        .extend(entries.ids().filter(|id| !used.contains(*id)).map(|id| format!("{id} is unused")));
    faults
}

#[test]
fn no_message_is_missing_unused_or_given_the_wrong_arguments() {
    let calls = workspace_calls();
    for game_file in GAME_FILES {
        let faults = faults(&entries_with(game_file), &calls, &technique_ids());
        assert!(faults.is_empty(), "with {game_file}: {faults:#?}");
    }
}

#[test]
fn each_kind_of_fault_is_found() {
    let catalogue = "
fine = { $count ->
    [one] { inner }
   *[other] { -term }
}
inner = { $size }
-term = it
-spare = it
spare = { -absent }
broken = { nowhere }
";
    let source = r#"fn f() {
        // message!("spare")
        message!("fine", count = add(a, b), size = message!("absent"));
        message!("fine", count = |a, b| a == b);
        message!("broken", extra = 1);
    }"#;
    let found = faults(&Entries::parse([catalogue.to_owned()]), &calls::find(source), &[]);
    let expected = [
        "-spare is unused",
        "absent is missing",
        r#"broken takes {}, but is given {"extra"}"#,
        r#"fine takes {"count", "size"}, but is given {"count"}"#,
        "nowhere is missing",
        "spare is unused",
    ];
    assert_eq!(Vec::from_iter(found), expected);
}

/// This fails for a file that is in the folder but not in catalogue.rs.
#[test]
fn every_call_can_be_worded() {
    for Call { id, arguments } in workspace_calls() {
        let arguments = arguments.into_iter().map(|name| (&*name.leak(), Argument::Number(2)));
        let message = Message::new(id.leak(), arguments.collect());
        for terms in [Terms::Queens, Terms::StarBattle] {
            assert!(!message.worded(terms).contains(['{', '\n']), "{message:?}");
        }
    }
}

#[test]
fn every_technique_has_its_words() {
    for technique in Technique::all() {
        for vocabulary in [Vocabulary::Queens, Vocabulary::StarBattle] {
            let texts = [technique.summary(vocabulary), technique.lesson(vocabulary)];
            assert!(!technique.name().is_empty() && !texts.iter().any(String::is_empty));
        }
    }
}

#[test]
fn arguments_are_put_in_unchanged() {
    let text = "two\nlines, { $braces }";
    assert_eq!(message!("list", first = text, rest = 1).to_string(), format!("{text}, 1"));
    let huge = message!("piece-count", count = usize::MAX);
    assert_eq!(huge.to_string(), format!("{} stars", usize::MAX));
}
