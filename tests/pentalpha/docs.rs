//! The examples in the README, the docs and `--help` are run as they stand.

use std::path::Path;
use std::process::Command;

use crate::common::*;

/// What a command prints on both streams, run in `folder` with the programs on the path.
fn transcript(command: &str, folder: &Path) -> (i32, String) {
    let programs = Path::new(PROGRAM).parent().unwrap().display();
    let path = format!("{programs}:{}", std::env::var("PATH").unwrap());
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("exec 2>&1; {command}")]).env("PATH", path).current_dir(folder);
    let output = shell.output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
}

/// Whether the lines agree, where an expected `...` stands for any lines.
fn matches(expected: &[&str], printed: &[&str]) -> bool {
    match expected {
        [] => printed.is_empty(),
        ["...", rest @ ..] => (0..=printed.len()).any(|skipped| matches(rest, &printed[skipped..])),
        [line, rest @ ..] => {
            printed.first().is_some_and(|it| it.trim_end() == *line) && matches(rest, &printed[1..])
        }
    }
}

/// Runs each `$` command of a session, holds it to the lines under it, and counts the commands.
fn replay(session: &str, folder: &Path) -> usize {
    let run = |example: &&str| {
        let lines: Vec<_> = example.lines().collect();
        let (code, printed) = transcript(lines[0], folder);
        let is_right = matches(&lines[1..], &printed.lines().collect::<Vec<_>>());
        assert!(is_right, "`{}` printed\n{printed}", lines[0]);
        let shown = lines[0].split_once("# exit ").map_or(0, |(_, code)| code.parse().unwrap());
        assert_eq!(code, shown, "the exit code of `{}`", lines[0]);
    };
    format!("\n{session}").split("\n$ ").skip(1).inspect(run).count()
}

#[test]
#[cfg(unix)]
fn files_from_earlier_releases_give_the_same_answers() {
    let folder = project().join("tests/released/0.1.0");
    assert_eq!(replay(&read(folder.join("answers.txt")), &folder), 9);
}

#[test]
#[cfg(unix)]
fn console_examples_print_what_they_show() {
    let docs =
        std::fs::read_dir(project().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let mut examples = 0;
    for page in docs
        .filter(|path| path.extension().is_some_and(|it| it == "md"))
        .chain(["README.md".into()])
    {
        // A reader follows a page in one folder, so a later example may use an earlier one's files.
        let scratch = Scratch::new();
        std::os::unix::fs::symlink(project().join("boards"), scratch.path("boards")).unwrap();
        for block in
            read(&page).split("```console").skip(1).map(|rest| rest.split("```").next().unwrap())
        {
            examples += replay(block, &scratch.path(""));
        }
    }
    assert!(examples > 15, "only {examples} examples were found");
}

/// The anchor that a Markdown heading gets.
fn anchor(heading: &str) -> String {
    let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
    words.chars().filter(|&letter| letter.is_alphanumeric() || "-_".contains(letter)).collect()
}

#[test]
fn every_link_in_the_manual_leads_somewhere() {
    let docs =
        std::fs::read_dir(project().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    for page in docs.chain(["README.md", "CHANGELOG.md"].map(|name| project().join(name))) {
        let text = read(&page);
        let links = text.split("](").skip(1).map(|rest| rest.split(')').next().unwrap());
        for link in links.filter(|link| !link.starts_with("http")) {
            let (file, section) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            assert!(target.exists(), "{page:?} links to {link}");
            if !section.is_empty() {
                let is_section = |line: &str| line.starts_with('#') && anchor(line) == section;
                assert!(read(&target).lines().any(is_section), "{page:?} links to {link}");
            }
        }
    }
}

#[test]
fn short_help_fits_a_screen_and_uses_the_players_words() {
    for command in [
        "",
        "solve",
        "count",
        "stats",
        "check",
        "hint",
        "board",
        "draw",
        "report",
        "challenge",
        "page",
    ] {
        let help = answer(&format!("{command} -h"));
        assert!(help.lines().count() <= 24, "{help}");
    }
    let (short, long) = (answer("stats -h"), answer("stats --help"));
    assert!(short.contains("partial board") && short.contains("named start"));
    assert!(!short.contains("--threads") && long.contains("--threads"));
}

#[test]
fn help_lists_only_options_that_do_something_and_the_others_stay_accepted() {
    let lists = |command: &str, flag: &str| {
        let help = answer(&format!("{command} --help"));
        help.lines()
            .any(|line| line.split_whitespace().next() == Some(flag) && line.find('-') == Some(6))
    };
    for (command, flag) in
        [("hint", "--up-to-symmetry"), ("board", "--start"), ("challenge", "--leave")]
    {
        assert!(lists("count", flag) && !lists(command, flag), "{command} {flag}");
    }
    assert_eq!(answer("hint --up-to-symmetry"), answer("hint"));
    assert_eq!(answer("board --start A"), answer("board"));
}

#[test]
#[cfg(unix)]
fn every_command_has_examples_that_work() {
    let (help, manual, scratch) = (answer("--help"), answer("man"), Scratch::new());
    let completions = answer("completions bash");
    let listed =
        help.split("Commands:\n").nth(1).unwrap().lines().take_while(|line| !line.is_empty());
    let commands: Vec<_> =
        listed.filter_map(|line| line.strip_prefix("  ")?.split(' ').next()).collect();
    assert!(commands.contains(&"solve"));
    for command in commands.into_iter().filter(|&it| !it.is_empty() && it != "help") {
        let heading = format!(".SH \"PENTALPHA {}\"", command.to_uppercase());
        assert!(manual.lines().any(|line| line == heading), "the manual lacks {command}");
        let case = format!("pentalpha,{command})");
        assert!(completions.lines().any(|line| line.trim() == case), "bash lacks {command}");
        let help = answer(&format!("{command} --help"));
        let examples: Vec<_> =
            help.lines().filter(|line| line.starts_with("  pentalpha ")).collect();
        assert!(!examples.is_empty(), "{command} has no example");
        // `play` needs a terminal, and has tests of its own.
        for example in examples.into_iter().filter(|_| command != "play") {
            let (code, printed) = transcript(example, &scratch.path(""));
            assert_eq!(code, 0, "{example}: {printed}");
        }
    }
}
