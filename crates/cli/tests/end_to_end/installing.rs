use super::run;

#[test]
fn completions_know_the_commands_and_flags() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let script = run(&format!("completions {shell}"));
        assert_eq!(script.status, 0);
        assert!(script.stdout.contains("explain") && script.stdout.contains("threads"), "{shell}");
    }
    assert_eq!(run("completions teletype").status, 2);
}

#[test]
fn the_version_is_the_packages() {
    assert_eq!(run("--version").stdout, format!("bezzel {}\n", env!("CARGO_PKG_VERSION")));
}
