//! What each command needs. Every step is safe to run again.

use std::{env, path::Path};

use anyhow::{Context, Result, bail};
use xshell::{Shell, cmd};

use crate::tool::Source::{Cargo, Npm};
use crate::tool::{self, FOLDER, Tool};

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";

const WASM_PACK: Tool = Tool {
    program: "wasm-pack",
    version: "0.14.0",
    conda: "wasm-pack",
    otherwise: Cargo("wasm-pack"),
};
const WASM_OPT: Tool =
    Tool { program: "wasm-opt", version: "121", conda: "binaryen", otherwise: Npm("binaryen") };
const ESBUILD: Tool =
    Tool { program: "esbuild", version: "0.28.0", conda: "esbuild", otherwise: Npm("esbuild") };
const WATCHEXEC: Tool = Tool {
    program: "watchexec",
    version: "2.5.1",
    conda: "watchexec",
    otherwise: Cargo("watchexec-cli"),
};
const BIOME: Tool =
    Tool { program: "biome", version: "2.4.10", conda: "biome", otherwise: Npm("@biomejs/biome") };
const GECKODRIVER: Tool = Tool {
    program: "geckodriver",
    version: "0.37.1",
    conda: "geckodriver",
    otherwise: Cargo("geckodriver"),
};

/// Real letters for the layout tests: a language of each script, and Debian's fonts for it.
const FONTS: [(&str, &str); 2] = [("hi", "fonts-noto-core"), ("ja", "fonts-noto-cjk")];

/// A shell in the project's folder that finds the project's own tools first.
pub fn shell() -> Result<Shell> {
    let sh = Shell::new()?;
    let xtask = sh.var("CARGO_MANIFEST_DIR").context("run this as `cargo xtask`")?;
    sh.change_dir(Path::new(&xtask).parent().context("xtask has no parent")?);
    let tools = sh.current_dir().join(FOLDER);
    let inherited = sh.var_os("PATH").unwrap_or_default();
    // On Windows, npm puts programs in the folder itself.
    let folders = [tools.join("bin"), tools].into_iter().chain(env::split_paths(&inherited));
    sh.set_var("PATH", env::join_paths(folders)?);
    Ok(sh)
}

pub fn for_building(sh: &Shell) -> Result<()> {
    wasm_target(sh)?;
    WASM_OPT.provide(sh)?;
    ESBUILD.provide(sh)?;
    wasm_bindgen(sh)
}

pub fn for_watching(sh: &Shell) -> Result<()> {
    for_building(sh)?;
    WASM_PACK.provide(sh)?;
    WATCHEXEC.provide(sh)
}

pub fn for_linting(sh: &Shell) -> Result<()> {
    wasm_target(sh)?;
    BIOME.provide(sh)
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
        .filter(|(program, _)| tool::find(sh, program).is_none())
        .map(|(_, package)| package)
        .chain(
            FONTS
                .into_iter()
                .filter(|(language, _)| !has_font(sh, language))
                .map(|(_, package)| package),
        )
        .collect();
    if !missing.is_empty() {
        if tool::find(sh, "apt-get").is_some() && cmd!(sh, "id -u").read()? == "0" {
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
    GECKODRIVER.provide(sh)?;
    WASM_PACK.provide(sh)?;
    if !sh.path_exists(format!("{FOLDER}/lib/node_modules/axe-core")) {
        tool::npm(sh, "axe-core@4.14.1")?;
    }
    Ok(())
}

fn has_font(sh: &Shell, language: &str) -> bool {
    cmd!(sh, "fc-list :lang={language} family")
        .read()
        .is_ok_and(|families| families.contains("Noto"))
}

fn wasm_target(sh: &Shell) -> Result<()> {
    if sh.path_exists(cmd!(sh, "rustc --print target-libdir --target {WASM_TARGET}").read()?) {
        Ok(())
    } else if tool::has_conda(sh) {
        // Before rustup, which hangs where it can't download.
        tool::conda(sh, &["rust=1.96.0", "rust-std-wasm32-unknown-unknown=1.96.0"])
    } else if tool::find(sh, "rustup").is_some() {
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
    if tool::installed_version(sh, "wasm-bindgen") != tool::version_in(version) {
        eprintln!("Compiling wasm-bindgen {version}. This takes a minute or two, once.");
        // Its default feature is a TLS library, for a test runner that isn't used here.
        tool::cargo(
            sh,
            "wasm-bindgen-cli",
            version,
            &["--no-default-features", "--bin=wasm-bindgen"],
        )?;
    }
    Ok(())
}
