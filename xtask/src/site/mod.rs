//! Builds the static site.
//!
//! All files but the page, the manifest and the service worker go in a folder named after their
//! contents, so that no cache can ever mix two releases.

mod page;
mod toolchain;

use std::{
    collections::BTreeMap,
    hash::{DefaultHasher, Hash, Hasher},
    path::Path,
};

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;
use xshell::Shell;

const FOLDER: &str = "target/site";

/// Contents by path, with `/` between the parts.
type Files = BTreeMap<String, Vec<u8>>;

pub fn build(shell: &Shell) -> Result<()> {
    let mut files = Files::new();
    gather(shell, Path::new("web/app"), "", &mut files)?;
    gather(shell, Path::new("web/site"), "site/", &mut files)?;
    for module in ["small", "medium", "full"] {
        let bindings = compile_engine(shell, module)?;
        gather(shell, Path::new(&bindings), &format!("site/{module}/"), &mut files)?;
    }

    let mut hasher = DefaultHasher::new();
    // A change in how the page is adapted makes a new release too.
    (&files, include_str!("page.rs")).hash(&mut hasher);
    let release = format!("release-{:016x}", hasher.finish());

    let mut take = |path: &str| -> Result<String> {
        Ok(String::from_utf8(files.remove(path).with_context(|| format!("{path} is missing"))?)?)
    };
    let (index, worker) = (take("index.html")?, take("site/service-worker.js")?);
    let manifest = take("site/manifest.json")?;
    let index = page::for_site(&index, &release, &files)?;

    let mut site: Files =
        files.into_iter().map(|(path, data)| (format!("{release}/{path}"), data)).collect();
    site.insert(
        "manifest.json".into(),
        manifest.replace("icons/", &format!("{release}/site/icons/")).into(),
    );
    let sizes: BTreeMap<_, _> = site.iter().map(|(path, data)| (path, data.len())).collect();
    let worker = format!("const RELEASE = {release:?};\nconst SIZES = {sizes:?};\n\n{worker}");
    site.insert("service-worker.js".into(), worker.into());
    site.insert("index.html".into(), index.into());

    shell.remove_path(FOLDER)?;
    for (path, data) in site {
        shell.write_file(Path::new(FOLDER).join(path), data)?;
    }
    eprintln!("The site is in {FOLDER}");
    Ok(())
}

/// Gives the folder that holds the WebAssembly module and its JavaScript bindings.
fn compile_engine(shell: &Shell, module: &str) -> Result<String> {
    let (target, bindings) = (toolchain::TARGET, format!("target/wasm/bindings-{module}"));
    toolchain::cargo(shell)?
        .args(["build", "--locked", "-p", "bezzel-wasm", "--profile", "wasm"])
        .args(["--target", target, "--target-dir", "target/wasm", "--features", module])
        .run()?;
    let root = shell.current_dir();
    Bindgen::new()
        .input_path(root.join(format!("target/wasm/{target}/wasm/bezzel_wasm.wasm")))
        .out_name("engine")
        .web(true)?
        .typescript(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(root.join(&bindings))?;
    Ok(bindings)
}

/// Adds the files under `folder`, less those that only developers need.
fn gather(shell: &Shell, folder: &Path, prefix: &str, files: &mut Files) -> Result<()> {
    for path in shell.read_dir(folder)? {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if path.is_dir() {
            gather(shell, &path, &format!("{prefix}{name}/"), files)?;
        } else if !name.starts_with('.') && !name.ends_with(".d.ts") && name != "tsconfig.json" {
            files.insert(format!("{prefix}{name}"), shell.read_binary_file(&path)?);
        }
    }
    Ok(())
}
