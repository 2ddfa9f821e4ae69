//! Finding a program, and installing it into `.tools/` if it is missing or too old.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use xshell::{Cmd, Shell, cmd};

/// Where conda, cargo and npm are told to install.
pub const FOLDER: &str = ".tools";

/// A program that a command needs.
pub struct Tool {
    pub program: &'static str,
    /// The version that gets installed, and the oldest that is used if it is there already.
    pub version: &'static str,
    /// Its package on conda-forge.
    pub conda: &'static str,
    /// Where it comes from without micromamba.
    pub otherwise: Source,
}

pub enum Source {
    Cargo(&'static str),
    Npm(&'static str),
}

impl Tool {
    pub fn provide(&self, sh: &Shell) -> Result<()> {
        let Self { program, version, .. } = *self;
        if installed_version(sh, program).is_some_and(|found| Some(found) >= version_in(version)) {
            return Ok(());
        }
        eprintln!("Installing {program} {version} into {FOLDER}");
        // Conda's programs come ready-made, so it is the first choice.
        match self.otherwise {
            _ if has_conda(sh) => conda(sh, &[&format!("{}={version}", self.conda)]),
            Source::Cargo(package) => cargo(sh, package, version, &[]),
            Source::Npm(package) => npm(sh, &format!("{package}@{version}")),
        }
    }
}

/// A command for `program`. On Windows, npm's programs are `.cmd` files that only a search finds.
pub fn command<'a>(sh: &'a Shell, program: &str) -> Result<Cmd<'a>> {
    Ok(sh.cmd(find(sh, program).with_context(|| format!("{program} is not on the PATH"))?))
}

pub fn find(sh: &Shell, program: &str) -> Option<PathBuf> {
    which::which_in(program, sh.var_os("PATH"), sh.current_dir()).ok()
}

pub fn installed_version(sh: &Shell, program: &str) -> Option<Vec<u32>> {
    version_in(&command(sh, program).ok()?.arg("--version").ignore_stderr().read().ok()?)
}

/// The first word of `text` that is a version, as numbers that compare in order.
pub fn version_in(text: &str) -> Option<Vec<u32>> {
    text.split_whitespace().find_map(|word| word.split('.').map(|part| part.parse().ok()).collect())
}

/// Conda lays its folders out differently on Windows, so there the other route is taken.
pub fn has_conda(sh: &Shell) -> bool {
    cfg!(unix) && find(sh, "micromamba").is_some()
}

pub fn conda(sh: &Shell, packages: &[&str]) -> Result<()> {
    // This file makes a folder an environment, whatever cargo or npm have put there already.
    let history = format!("{FOLDER}/conda-meta/history");
    if !sh.path_exists(&history) {
        sh.write_file(history, "")?;
    }
    let prefix = sh.current_dir().join(FOLDER);
    Ok(cmd!(sh, "micromamba install --yes --prefix {prefix} --override-channels --channel conda-forge {packages...}").run()?)
}

pub fn cargo(sh: &Shell, package: &str, version: &str, more: &[&str]) -> Result<()> {
    // Unoptimised, since these take far longer to compile than to run. Untracked, since conda's
    // packages overwrite cargo's list of what is installed.
    let options = ["--locked", "--debug", "--no-track", "--force"];
    Ok(cmd!(
        sh,
        "cargo install {package} --version {version} {options...} {more...} --root {FOLDER}"
    )
    .run()?)
}

pub fn npm(sh: &Shell, package: &str) -> Result<()> {
    if find(sh, "npm").is_none() {
        ensure!(has_conda(sh), "{package} comes from npm. Install Node.js, and run this again.");
        conda(sh, &["nodejs"])?;
    }
    Ok(command(sh, "npm")?.args(["install", "--global", "--prefix", FOLDER, package]).run()?)
}

#[cfg(test)]
mod tests {
    use super::version_in;

    #[test]
    fn versions_are_found_and_compared_as_numbers() {
        assert!(version_in("wasm-opt version 108") < version_in("121"));
        assert_eq!(version_in("wasm-opt version 121 (version_121)"), Some(vec![121]));
        assert!(version_in("Version: 2.4.10") > version_in("2.4.9"));
        assert_eq!(version_in("no such option"), None);
    }
}
