//! If a tool is missing, install it. Every step is safe to run again.

use std::{env, path::Path};

use anyhow::{Context, Result, bail};
use xshell::{Shell, cmd};

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";

/// Conda, cargo and npm all put their programs in `bin` under this folder.
const TOOLS: &str = ".tools";

/// A shell in the project's folder that finds the project's own tools first.
pub fn shell() -> Result<Shell> {
    let sh = Shell::new()?;
    sh.change_dir(
        Path::new(&sh.var("CARGO_MANIFEST_DIR").context("run this as `cargo xtask`")?)
            .parent()
            .context("xtask has no parent")?,
    );
    let inherited = sh.var_os("PATH").unwrap_or_default();
    let folders =
        [sh.current_dir().join(TOOLS).join("bin")].into_iter().chain(env::split_paths(&inherited));
    sh.set_var("PATH", env::join_paths(folders)?);
    Ok(sh)
}

pub fn for_building(sh: &Shell) -> Result<()> {
    wasm_target(sh)?;
    program(sh, "wasm-pack", "wasm-pack=0.14.0", || cargo(sh, "wasm-pack", "0.14.0"))?;
    program(sh, "wasm-opt", "binaryen=121", || npm(sh, "binaryen@121.0.0"))?;
    program(sh, "esbuild", "esbuild=0.28.0", || npm(sh, "esbuild@0.28.0"))?;
    wasm_bindgen(sh)
}

pub fn for_linting(sh: &Shell) -> Result<()> {
    wasm_target(sh)?;
    program(sh, "biome", "biome=2.4.10", || npm(sh, "@biomejs/biome@2.4.10"))
}

pub fn for_browsers(sh: &Shell) -> Result<()> {
    let debian_packages = [
        ("chromium", "chromium"),
        ("chromedriver", "chromium-driver"),
        ("firefox-esr", "firefox-esr"),
        ("WebKitWebDriver", "webkit2gtk-driver"),
        ("Xvfb", "xvfb"),
    ];
    let missing: Vec<&str> = debian_packages
        .into_iter()
        .filter(|(program, _)| !has(sh, program))
        .map(|(_, package)| package)
        .collect();
    if !missing.is_empty() {
        if has(sh, "apt-get") && cmd!(sh, "id -u").read()? == "0" {
            cmd!(sh, "apt-get update").run()?;
            cmd!(sh, "apt-get install --yes {missing...}")
                .env("DEBIAN_FRONTEND", "noninteractive")
                .run()?;
        } else {
            eprintln!(
                "Not found, by their Debian names: {}. Each engine is tested if it and its driver are installed.",
                missing.join(" ")
            );
        }
    }
    program(sh, "geckodriver", "geckodriver=0.37.1", || cargo(sh, "geckodriver", "0.37.1"))?;
    if !sh.path_exists(format!("{TOOLS}/lib/node_modules/axe-core")) {
        npm(sh, "axe-core@4.14.1")?;
    }
    Ok(())
}

fn wasm_target(sh: &Shell) -> Result<()> {
    if sh.path_exists(cmd!(sh, "rustc --print target-libdir --target {WASM_TARGET}").read()?) {
        Ok(())
    } else if has(sh, "micromamba") {
        // Before rustup, which hangs where it can't download.
        conda(sh, &["rust=1.96.0", "rust-std-wasm32-unknown-unknown=1.96.0"])
    } else if has(sh, "rustup") {
        Ok(cmd!(sh, "rustup target add {WASM_TARGET}").run()?)
    } else {
        bail!(
            "Rust's {WASM_TARGET} target is missing. Install it, or rustup or micromamba, and run this again."
        )
    }
}

/// The program has to be the very version of the library in `Cargo.lock`.
fn wasm_bindgen(sh: &Shell) -> Result<()> {
    let package = cmd!(sh, "cargo pkgid wasm-bindgen").read()?;
    let (_, version) = package.rsplit_once('@').context("wasm-bindgen has no version")?;
    if !cmd!(sh, "wasm-bindgen --version")
        .read()
        .is_ok_and(|found| found.split(' ').any(|word| word == version))
    {
        eprintln!("Compiling wasm-bindgen {version}. This takes a minute or two, once.");
        cargo(sh, "wasm-bindgen-cli", version)?;
    }
    Ok(())
}

/// Conda's programs come ready-made, so it is the first choice wherever it is installed.
fn program(
    sh: &Shell,
    name: &str,
    conda_package: &str,
    otherwise: impl Fn() -> Result<()>,
) -> Result<()> {
    if has(sh, name) {
        Ok(())
    } else if has(sh, "micromamba") {
        conda(sh, &[conda_package])
    } else {
        otherwise()
    }
}

fn conda(sh: &Shell, packages: &[&str]) -> Result<()> {
    // This file makes a folder an environment, whatever cargo or npm have put there already.
    let history = format!("{TOOLS}/conda-meta/history");
    if !sh.path_exists(&history) {
        sh.write_file(history, "")?;
    }
    let prefix = sh.current_dir().join(TOOLS);
    Ok(cmd!(sh, "micromamba install --yes --prefix {prefix} --override-channels --channel conda-forge {packages...}").run()?)
}

fn cargo(sh: &Shell, package: &str, version: &str) -> Result<()> {
    // Unoptimised, since these take far longer to compile than to run. Untracked, since conda's
    // packages overwrite cargo's list of what is installed.
    let options = ["--locked", "--debug", "--no-track", "--force"];
    Ok(cmd!(sh, "cargo install {package} --version {version} {options...} --root {TOOLS}").run()?)
}

fn npm(sh: &Shell, package: &str) -> Result<()> {
    program(sh, "npm", "nodejs", || {
        bail!("{package} comes from npm. Install Node.js, and run this again.")
    })?;
    Ok(cmd!(sh, "npm install --global --prefix {TOOLS} {package}").run()?)
}

fn has(sh: &Shell, program: &str) -> bool {
    which::which_in(program, sh.var_os("PATH"), sh.current_dir()).is_ok()
}
