//! Finds modules that import each other, directly or by way of others.
//!
//! A file imports whichever module a path in it leads to: a parent that names its child imports it,
//! and so does a child that takes anything from its parent. `mod child;` alone is no import.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
};

use anyhow::{Result, anyhow, bail};
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use xshell::Shell;

/// Each crate's source folder, and the module in it that is kept free of circles.
const GUARDED: &[(&str, &str)] = &[
    ("crates/cli/src", "server"),
    ("crates/engine/src", "format"),
    ("crates/media/src", "screenshot"),
];

/// The names that lead to a module or an item, from the root of its crate.
type Route = Vec<String>;

pub fn check(shell: &Shell) -> Result<()> {
    for (root, module) in GUARDED {
        let mut sources = BTreeMap::new();
        read_sources(shell, &Path::new(root).join(module), &[module.to_string()], &mut sources)?;
        if let Some(circle) = find(&sources)? {
            bail!("modules in {root} import each other: {circle}");
        }
    }
    Ok(())
}

fn read_sources(
    shell: &Shell,
    folder: &Path,
    module: &[String],
    sources: &mut BTreeMap<Route, String>,
) -> Result<()> {
    for path in shell.read_dir(folder)? {
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let route = if name == "mod" { module.to_vec() } else { [module, &[name]].concat() };
        if path.is_dir() {
            read_sources(shell, &path, &route, sources)?;
        } else if path.extension().is_some_and(|it| it == "rs") {
            sources.insert(route, shell.read_file(path)?);
        }
    }
    Ok(())
}

/// One circle, in words.
fn find(sources: &BTreeMap<Route, String>) -> Result<Option<String>> {
    let mut imports = BTreeMap::new();
    for (module, source) in sources {
        let tokens = source.parse().map_err(|error| anyhow!("{}: {error}", module.join("::")))?;
        let mut routes = Vec::new();
        collect_routes(tokens, module, module, &mut routes);
        let home_of = |route: &Route| sources.keys().rfind(|home| route.starts_with(home));
        let homes = routes.iter().filter_map(home_of).filter(|&home| home != module);
        imports.insert(module, homes.collect::<BTreeSet<_>>());
    }

    // What imports nothing that is left is on no circle. From the rest, any walk runs into one.
    while let Some((&leaf, _)) = imports.iter().find(|(_, homes)| homes.is_empty()) {
        imports.remove(leaf);
        imports.values_mut().for_each(|homes| _ = homes.remove(leaf));
    }
    let mut walk: Vec<&Route> = imports.keys().copied().take(1).collect();
    while let Some(&next) = walk.last().and_then(|last| imports[last].first()) {
        let start = walk.iter().position(|&earlier| earlier == next);
        walk.push(next);
        if let Some(start) = start {
            let names: Vec<_> = walk[start..].iter().map(|module| module.join("::")).collect();
            return Ok(Some(names.join(" → ")));
        }
    }
    Ok(None)
}

/// Adds every path among the tokens of `module`. They start from `base`, which differs from the
/// module inside the braces of `use base::{…}`.
fn collect_routes(tokens: TokenStream, module: &[String], base: &[String], found: &mut Vec<Route>) {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    let mut rest = &tokens[..];
    while let Some(first) = rest.first() {
        rest = match rest {
            // Neither a visibility nor a file's own tests are imports.
            [TokenTree::Ident(word), TokenTree::Group(_), after @ ..]
                if word == "pub" || word == "tests" =>
            {
                after
            }
            [TokenTree::Ident(_), ..] => collect_route(rest, module, base, found),
            _ => {
                if let TokenTree::Group(group) = first {
                    collect_routes(group.stream(), module, module, found);
                }
                &rest[1..]
            }
        };
    }
}

/// Adds the path at the start of `tokens`, and gives what follows it.
fn collect_route<'t>(
    mut tokens: &'t [TokenTree],
    module: &[String],
    base: &[String],
    found: &mut Vec<Route>,
) -> &'t [TokenTree] {
    // A lone name outside an import's braces is a variable, even if a module is called the same.
    let (mut route, mut is_path) = (base.to_vec(), base != module);
    while let [TokenTree::Ident(name), after @ ..] = tokens {
        match name.to_string().as_str() {
            "crate" => route.clear(),
            "super" => _ = route.pop(),
            "self" => {}
            name => route.push(name.to_owned()),
        }
        tokens = after;
        match after {
            [TokenTree::Punct(a), TokenTree::Punct(b), after @ ..]
                if a.as_char() == ':' && b.as_char() == ':' =>
            {
                (tokens, is_path) = (after, true);
            }
            _ => {
                found.extend(is_path.then_some(route));
                return tokens;
            }
        }
    }
    match tokens {
        [TokenTree::Group(group), after @ ..] if group.delimiter() == Delimiter::Brace => {
            collect_routes(group.stream(), module, &route, found);
            after
        }
        // Such as `super::*`.
        _ => {
            found.push(route);
            tokens
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn circle(parent: &str, a: &str, b: &str) -> Option<String> {
        let route = |text: &str| text.split("::").map(String::from).collect();
        let sources = [("top", parent), ("top::a", a), ("top::b", b)];
        find(&sources.map(|(name, source)| (route(name), source.to_owned())).into()).unwrap()
    }

    #[test]
    fn siblings_may_not_import_each_other() {
        for b in ["use super::a;", "use crate::{top::{a::A}};", "fn f() { dbg!(super::a::f()) }"] {
            let found = circle("", "use super::{b::{self, B}};", b);
            assert_eq!(found.as_deref(), Some("top::a → top::b → top::a"), "{b}");
        }
    }

    #[test]
    fn a_child_may_not_import_from_a_parent_that_uses_it() {
        for b in ["use super::Error;", "use super::*;", "use crate::top::{Error, Other};"] {
            let found = circle("mod a; mod b; fn f() { a::f() }", "use super::b::B;", b);
            assert_eq!(found.as_deref(), Some("top → top::a → top::b → top"), "{b}");
        }
    }

    #[test]
    fn imports_that_point_one_way_pass() {
        let parent = "mod a; mod b; pub use a::A; fn f(b: u8) -> u8 { b }";
        let a = "pub(super) struct A; // super::X\n mod tests { use crate::top::f; }";
        assert_eq!(circle(parent, a, "use super::{a::A, f}; use std::{a::b};"), None);
    }
}
