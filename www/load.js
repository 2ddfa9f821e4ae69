// Finds the module and starts it, or says why it can't.
// This is a classic script because a page opened from disk may not load any other kind.

/** @typedef {{ glue: WebAssembly.ModuleImports, wasm: Promise<ArrayBuffer> }} Game */

const BUILD = "Run “cargo xtask build” in the project's folder, then reload.";
const NOT_BUILT = "The game isn't built yet.";

/** A new address each time, so that no cache can serve an older build.
 * @type {(file: string) => string} */
const fresh = (file) => new URL(`pkg/${file}?${Date.now()}`, document.baseURI).href;

/** Works after `cargo xtask build`, which writes `embedded.js`, bundled, over wasm-pack's entry file.
 * @returns {Promise<Game>} */
async function fromDisk() {
  await new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = fresh("tic_tac_toe.js");
    script.onload = resolve;
    script.onerror = () => reject(`${NOT_BUILT} ${BUILD}`);
    document.head.append(script);
  });
  if (globalThis.embeddedGame) return globalThis.embeddedGame();
  const serve = "Or serve the folder with “python3 -m http.server” and open the address that it prints.";
  throw `What “wasm-pack build” makes can't be opened from disk. ${BUILD} ${serve}`;
}

/** Works after either build.
 * @returns {Promise<Game>} */
async function fromServer() {
  const glue = import(fresh("tic_tac_toe_bg.js"));
  // A failure is reported below, after the more telling one of the module itself.
  glue.catch(() => {});
  const response = await fetch(fresh("tic_tac_toe_bg.wasm"));
  if (response.status === 404) throw `${NOT_BUILT} ${BUILD}`;
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return { wasm: response.arrayBuffer(), glue: await glue };
}

/** @returns {Game | Promise<Game>} */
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
  const { instance } = await WebAssembly.instantiate(await wasm, { "./tic_tac_toe_bg.js": glue });
  glue.__wbg_set_wasm(instance.exports);
  instance.exports.__wbindgen_start();
}

start().catch((/** @type {string | Error} */ reason) => {
  document.querySelector("main").className = "failed";
  document.getElementById("status").textContent =
    typeof reason === "string"
      ? reason
      : `The game couldn't start (${reason.message}). Reload, or try a newer browser.`;
});
