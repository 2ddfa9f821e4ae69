//! Copies of the built game, outside the checkout.

use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};

use flate2::{Compression, read::GzEncoder};
use tempfile::TempDir;
use url::Url;

use crate::Server;

/// The checkout.
pub fn project() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// `bytes` at gzip's default level, as most hosts send them.
pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut gzipped = Vec::new();
    GzEncoder::new(bytes, Compression::default()).read_to_end(&mut gzipped).unwrap();
    gzipped
}

/// A temporary folder, with spaces and an accent in its path, that is also served.
pub struct Site {
    /// Serves the folder.
    pub server: Server,
    folder: TempDir,
}

impl Site {
    /// The built checkout's page, in a subfolder.
    pub const PAGE: &str = "game/index.html";
    /// The packaged file, alone in its folder and under another name.
    pub const PACKAGE: &str = "alone/noughts.html";

    /// The page of the site that can be installed, in a subfolder.
    pub const HOSTED: &str = "some/folder/index.html";

    /// A site with [`PAGE`](Self::PAGE), [`PACKAGE`](Self::PACKAGE) and [`HOSTED`](Self::HOSTED), as
    /// last built.
    pub fn built() -> Self {
        let folder = TempDir::with_prefix("jeux d'été ").unwrap();
        let site = Self { server: Server::start(folder.path()), folder };
        for files in ["index.html", "style.css", "style/*", "www/*.js", "pkg/*"] {
            site.copy(project(), files, "game");
        }
        site.copy(&project().join("dist/site"), "*", "some/folder");
        let package = fs::read(project().join("dist/tic-tac-toe.html"));
        site.write(Self::PACKAGE, package.expect("`cargo xtask package` should have run"));
        site
    }

    fn copy(&self, from: &Path, files: &str, to: &str) {
        let pattern = format!("{}/{files}", glob::Pattern::escape(from.to_str().unwrap()));
        for source in glob::glob(&pattern).unwrap().flatten() {
            self.write(
                Path::new(to).join(source.strip_prefix(from).unwrap()),
                fs::read(source).unwrap(),
            );
        }
    }

    /// Where `file` is.
    pub fn path(&self, file: impl AsRef<Path>) -> PathBuf {
        self.folder.path().join(file)
    }

    /// The text of a file.
    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    /// Adds or replaces a file.
    pub fn write(&self, file: impl AsRef<Path>, contents: impl AsRef<[u8]>) {
        let path = self.path(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    /// The `file:` address of `file`.
    pub fn on_disk(&self, file: &str) -> String {
        Url::from_file_path(self.path(file)).unwrap().into()
    }
}
