// Finds the module and starts it, or says why it can't.
// This is a classic script because a page opened from disk may not load any other kind.

/** The module, and its glue: the functions that wasm-bindgen wrote for it to call the browser with.
 * @typedef {{ glue: WebAssembly.ModuleImports, wasm: BufferSource }} Game */

const NOT_BUILT = "The game isn't built yet.";
const WRONG_BUILD = "The game's files don't fit together, as after a build with “--target”.";
const NO_DOWNLOAD = "The game couldn't be downloaded. Check the connection, then reload.";

/** @type {(trouble: string) => string} */
const sayToBuild = (trouble) => `${trouble} Run “cargo xtask build” in the project's folder, then reload.`;

/** A new address each time, so that no cache can serve an older build.
 * @type {(file: string) => string} */
const fresh = (file) => new URL(`pkg/${file}?${Date.now()}`, document.baseURI).href;

/** Works after `cargo xtask build`, which puts the module inside `pkg/tic_tac_toe.js`.
 * @returns {Promise<Game>} */
async function fromDisk() {
  await new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = fresh("tic_tac_toe.js");
    script.onload = resolve;
    script.onerror = () => reject(sayToBuild(NOT_BUILT));
    document.head.append(script);
  });
  if (globalThis.embeddedGame) return globalThis.embeddedGame();
  // `wasm-pack build` wrote that file. Its `import` lines are a syntax error here, so it did nothing.
  const serve = "Or serve the folder with “python3 -m http.server” and open the address that it prints.";
  throw `${sayToBuild("What “wasm-pack build” makes can't be opened from disk.")} ${serve}`;
}

/** Works after either build.
 * @returns {Promise<Game>} */
async function fromServer() {
  /** @type {() => Promise<never>} */
  const noDownload = () => Promise.reject(NO_DOWNLOAD);
  /** @type {(file: string) => Promise<Response>} */
  const download = (file) => fetch(fresh(file)).catch(noDownload);

  const glue = import(fresh("tic_tac_toe_bg.js")).catch(() => null);
  const response = await download("tic_tac_toe_bg.wasm");
  if (!response.ok) throw response.status === 404 ? sayToBuild(NOT_BUILT) : NO_DOWNLOAD;
  // A failed import doesn't say why, so the server is asked again.
  if (!(await glue)) throw (await download("tic_tac_toe_bg.js")).status === 404 ? sayToBuild(WRONG_BUILD) : NO_DOWNLOAD;
  return { glue: await glue, wasm: await response.arrayBuffer().catch(noDownload) };
}

/** @returns {Promise<Game>} */
function findGame() {
  // Packaging makes this constant, which drops the other two routes from the file.
  return globalThis.PACKAGED ? globalThis.embeddedGame() : location.protocol === "file:" ? fromDisk() : fromServer();
}

/** @returns {Promise<void>} */
async function start() {
  if (!globalThis.WebAssembly) {
    throw "WebAssembly is turned off, and the game needs it. Turn it on for this page, or try another browser.";
  }
  const { glue, wasm } = await findGame();
  // From bytes, since streaming refuses a server that gives `.wasm` the wrong type.
  const { instance } = await WebAssembly.instantiate(wasm, { "./tic_tac_toe_bg.js": glue });
  // wasm-pack's entry file makes these two calls, but only a bundler can load it. The names are
  // private to wasm-bindgen, whose version `Cargo.lock` fixes. The second call runs Rust's `init`.
  glue.__wbg_set_wasm(instance.exports);
  instance.exports.__wbindgen_start();
}

/** @type {(reason: string | Error) => string} */
function explain(reason) {
  if (typeof reason === "string") return reason;
  if (!globalThis.PACKAGED && reason instanceof WebAssembly.LinkError) return sayToBuild(WRONG_BUILD);
  return `The game couldn't start (${reason.message}). Reload, get a new copy, or try a newer browser.`;
}

start().catch((/** @type {string | Error} */ reason) => {
  document.querySelector("main").dataset.state = "failed";
  document.getElementById("news").textContent = explain(reason);
});
