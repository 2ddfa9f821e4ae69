// Finds the module and starts it, or says why it can't.
// This is a classic script because a page opened from disk may not load any other kind.

/** @typedef {{ glue: WebAssembly.ModuleImports, wasm: Promise<ArrayBuffer> }} Game */

(async () => {
  const BUILD = "Run “cargo xtask build” in the project's folder, then reload.";
  const NOT_BUILT = `The game isn't built yet. ${BUILD}`;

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
      script.onerror = () => reject(NOT_BUILT);
      document.head.append(script);
    });
    return (
      globalThis.embeddedGame ??
      Promise.reject(
        `What “wasm-pack build” makes can't be opened from disk. ${BUILD} ` +
          "Or serve the folder with “python3 -m http.server” and open the address that it prints.",
      )
    );
  }

  /** Works after either build.
   * @returns {Promise<Game>} */
  async function fromServer() {
    const response = fetch(fresh("tic_tac_toe_bg.wasm"));
    const glue = import(fresh("tic_tac_toe_bg.js")).catch(() => null);
    if (!(await response).ok) throw NOT_BUILT;
    return { wasm: (await response).arrayBuffer(), glue: await glue };
  }

  try {
    if (!globalThis.WebAssembly) {
      throw "WebAssembly is turned off, and the game needs it. Turn it on for this page, or try another browser.";
    }
    const { glue, wasm } =
      globalThis.embeddedGame ?? (await (location.protocol === "file:" ? fromDisk() : fromServer()));
    // From bytes, since streaming refuses a server that gives `.wasm` the wrong type.
    const { instance } = await WebAssembly.instantiate(await wasm, { "./tic_tac_toe_bg.js": glue });
    glue.__wbg_set_wasm(instance.exports);
    instance.exports.__wbindgen_start();
  } catch (reason) {
    const status = document.getElementById("status");
    status.className = "failed";
    status.textContent =
      reason instanceof Error ? `The game couldn't start (${reason.message}). Reload, or try a newer browser.` : reason;
  }
})();
