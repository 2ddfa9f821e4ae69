// `cargo xtask dev` serves this in place of the loader: the same, but it reloads when a file changes.

import page from "../index.html";
import wasm from "../pkg/tic_tac_toe_bg.wasm";
import style from "../style.css";
import "./load.js";

// esbuild watches only the files that a script imports and uses.
console.debug("Reloading when one of these changes:", page, wasm, style);
new EventSource("/esbuild").addEventListener("change", () => location.reload());
