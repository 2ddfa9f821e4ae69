//! The whole game as one file, and as a site that can be installed.

use anyhow::{Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};
use xshell::Shell;

use crate::build::{BUNDLE, build, minified};

const FILE: &str = "dist/tic-tac-toe.html";
const SITE: &str = "dist/site";

pub fn package(sh: &Shell) -> Result<()> {
    build(sh)?;
    let html = without_lines(&sh.read_file("index.html")?, is_comment);
    let style = minified(sh, "style.css")?;
    let scripts = vec![sh.read_file(BUNDLE)?, minified(sh, "www/load.js")?];

    sh.write_file(FILE, inline(&html, &style, &scripts)?)?;
    write_site(sh, &html, &style, scripts)?;
    println!("Wrote {FILE} and {SITE}/");
    Ok(())
}

/// The same one file, and what a phone needs to install it and keep it.
fn write_site(sh: &Shell, html: &str, style: &str, mut scripts: Vec<String>) -> Result<()> {
    let html = replace_once(
        html,
        "img-src data:",
        "img-src 'self'; manifest-src 'self'; worker-src 'self'",
    )?;
    // Drawing the page's SVG icon would delay the first move, so `head.html` names a PNG instead.
    let html = without_lines(&html, |line| line.starts_with(r#"<link rel="icon""#));
    let html = replace_once(&html, "<title", &(sh.read_file("www/site/head.html")? + "<title"))?;
    scripts.push(minified(sh, "www/site/register.js")?);
    let page = inline(&html, style, &scripts)?;
    let worker =
        replace_once(&sh.read_file("www/site/service-worker.js")?, "PAGE_HASH", &hash(&page))?;

    sh.remove_path(SITE)?;
    sh.write_file(format!("{SITE}/index.html"), page)?;
    sh.write_file(format!("{SITE}/service-worker.js"), worker)?;
    for file in ["manifest.json", "icon-180.png", "icon-192.png", "icon-512.png"] {
        sh.copy_file(format!("www/site/{file}"), SITE)?;
    }
    Ok(())
}

/// The page with its style and scripts inside, and a security policy that allows only those.
fn inline(html: &str, style: &str, scripts: &[String]) -> Result<String> {
    let hashes: String = scripts.iter().map(|script| format!(" '{}'", hash(script))).collect();
    let elements: String =
        scripts.iter().map(|script| format!("<script>{script}</script>")).collect();
    [
        ("script-src 'self'", format!("script-src{hashes}")),
        ("style-src 'self'; connect-src 'self'", format!("style-src '{}'", hash(style))),
        (r#"<link rel="stylesheet" href="style.css">"#, format!("<style>{style}</style>")),
        (r#"<script src="www/load.js" async></script>"#, elements),
    ]
    .iter()
    .try_fold(html.to_owned(), |page, (linked, inline)| replace_once(&page, linked, inline))
}

/// Also without indentation.
fn without_lines(html: &str, is_unwanted: fn(&str) -> bool) -> String {
    html.lines().map(str::trim).filter(|line| !is_unwanted(line)).collect::<Vec<&str>>().join("\n")
}

/// Each comment in `index.html` has a line to itself.
fn is_comment(line: &str) -> bool {
    line.starts_with("<!--") && line.ends_with("-->")
}

fn replace_once(text: &str, old: &str, new: &str) -> Result<String> {
    ensure!(text.matches(old).count() == 1, "packaging expects `{old}` exactly once");
    Ok(text.replace(old, new))
}

/// In the form that security policies and `integrity` take.
fn hash(source: &str) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(source)))
}
