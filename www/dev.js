// `cargo xtask dev` serves this in place of the loader: the same, but it reloads when a file changes.

import page from "../index.html";
import wasm from "../pkg/tic_tac_toe_bg.wasm";
import "../style.css";
import "./load.js";

// esbuild watches only the files that a script imports and uses.
console.debug("Watching", page, wasm);
// Chromium keeps only ten calls, and those of a panic are all inside the standard library.
Error.stackTraceLimit = 50;

new EventSource("/esbuild").addEventListener("change", () => location.reload());
