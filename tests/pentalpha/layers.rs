//! The source keeps to the layers that `docs/development.md` states.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use crate::common::*;

fn rust_files(path: &Path) -> Vec<PathBuf> {
    if path.is_dir() {
        let entries = std::fs::read_dir(path).unwrap();
        entries.flat_map(|entry| rust_files(&entry.unwrap().path())).collect()
    } else if path.extension().is_some_and(|extension| extension == "rs") {
        vec![path.to_owned()]
    } else {
        Vec::new()
    }
}

/// A file's code without its comments and its tests, which may use anything.
fn code_of(file: &Path) -> String {
    if file.ends_with("tests.rs") || file.parent().unwrap().ends_with("tests") {
        return String::new();
    }
    let text = read(file);
    let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
    code.lines().filter(|line| !line.trim().starts_with("//")).collect::<Vec<_>>().join("\n")
}

fn first_name(text: &str) -> String {
    text.trim().chars().take_while(|&letter| letter.is_alphanumeric() || letter == '_').collect()
}

/// The names that follow the `prefix`: `a` for `prefix::a::b`, and `a` and `c` for `prefix::{a::b, c}`.
fn names_after(prefix: &str, code: &str) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for rest in code.split(&format!("{prefix}::")).skip(1) {
        match rest.strip_prefix('{') {
            Some(list) => names.extend(list.split(';').next().unwrap().split(',').map(first_name)),
            None => names.extend([first_name(rest)]),
        }
    }
    names.remove("");
    names
}

/// Each module of the table under "Layout", with the modules that it may use.
fn stated_layers() -> BTreeMap<String, BTreeSet<String>> {
    let page = read("docs/development.md");
    let section = page.split("\n## Layout\n").nth(1).unwrap().split("\n## ").next().unwrap();
    let quoted = |cell: &str| cell.split('`').skip(1).step_by(2).map(String::from).collect();
    let mut layers = BTreeMap::new();
    for row in section.lines().filter(|line| line.starts_with("| `")) {
        let cells: Vec<&str> = row.split('|').collect();
        let module = first_name(cells[1].trim().trim_matches('`'));
        let mut allowed: BTreeSet<String> = quoted(cells[3]);
        if cells[3].contains("all the above") {
            allowed = layers.keys().cloned().collect();
        }
        assert!(allowed.iter().all(|used| layers.contains_key(used)), "{module} uses a later row");
        allowed.insert(module.clone());
        layers.insert(module, allowed);
    }
    layers
}

#[test]
fn each_module_uses_only_the_modules_that_the_docs_allow() {
    let layers = stated_layers();
    let source = project().join("src");
    for file in rust_files(&source).into_iter().filter(|file| *file != source.join("lib.rs")) {
        let top = file.strip_prefix(&source).unwrap().iter().next().unwrap();
        let module = first_name(top.to_str().unwrap());
        // The program `pente` is a crate of its own, and reaches the library by its name.
        let root = if module == "pente" { "pentalpha" } else { "crate" };
        for used in names_after(root, &code_of(&file)) {
            // The last layer of the library may also use the names that the library exports.
            let is_allowed = layers[&module].contains(&used) || module == "app";
            assert!(is_allowed, "{} uses {used}", file.display());
        }
    }
}

/// The file beside this one that a name after `super::` comes from, directly or by a re-export.
fn sibling_behind(name: &str, file: &Path) -> Option<PathBuf> {
    let folder = file.parent().unwrap();
    let sibling = |module: &str| Some(folder.join(format!("{module}.rs"))).filter(|it| it.exists());
    if let Some(file) = sibling(name) {
        return Some(file);
    }
    let parents = [folder.join("mod.rs"), folder.with_extension("rs")];
    let parent = code_of(parents.iter().find(|parent| parent.exists())?);
    let imports = parent.split("use ").skip(1).map(|rest| rest.split(';').next().unwrap());
    let mut holding = imports.filter(|import| {
        import.split(|letter: char| !letter.is_alphanumeric() && letter != '_').any(|it| it == name)
    });
    sibling(&first_name(holding.next()?.trim_start_matches("self::")))
}

#[test]
fn no_two_files_of_a_folder_import_each_other() {
    let mut imports = BTreeSet::new();
    for file in rust_files(&project().join("src")).iter().filter(|file| !file.ends_with("mod.rs")) {
        for name in names_after("super", &code_of(file)) {
            imports.extend(sibling_behind(&name, file).map(|sibling| (file.clone(), sibling)));
        }
    }
    assert!(imports.len() > 200, "only {} imports were found", imports.len());
    let is_mutual = |(from, to): &&(PathBuf, PathBuf)| {
        from < to && imports.contains(&(to.clone(), from.clone()))
    };
    let tied: Vec<_> = imports.iter().filter(is_mutual).collect();
    assert!(tied.is_empty(), "these files import each other: {tied:#?}");
}
