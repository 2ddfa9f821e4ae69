//! The whole game as one file.

use anyhow::{Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};
use xshell::Shell;

use crate::build::{BUNDLE, build, minified};

const PACKAGE: &str = "dist/tic-tac-toe.html";

pub fn package(sh: &Shell) -> Result<()> {
    build(sh)?;
    let style = minified(sh, "style.css")?;
    let script = sh.read_file(BUNDLE)? + &minified(sh, "www/load.js")?;

    let mut page =
        sh.read_file("index.html")?.lines().map(str::trim).collect::<Vec<&str>>().join("\n");
    for (linked, inline) in [
        ("script-src 'self'", format!("script-src {}", hash(&script))),
        ("style-src 'self'; connect-src 'self'", format!("style-src {}", hash(&style))),
        (r#"<link rel="stylesheet" href="style.css">"#, format!("<style>{style}</style>")),
        (r#"<script src="www/load.js" async></script>"#, format!("<script>{script}</script>")),
    ] {
        ensure!(
            page.matches(linked).count() == 1,
            "index.html must contain `{linked}` exactly once"
        );
        page = page.replace(linked, &inline);
    }
    sh.write_file(PACKAGE, &page)?;
    println!("Wrote {PACKAGE} ({} bytes)", page.len());
    Ok(())
}

/// How a content security policy allows one inline script or style and no other.
fn hash(source: &str) -> String {
    format!("'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(source)))
}
