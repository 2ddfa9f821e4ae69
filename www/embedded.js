// Bundled into a classic script that carries the module, for a page opened from disk.

import * as glue from "../pkg/tic_tac_toe_bg.js";
import wasm from "../pkg/tic_tac_toe_bg.wasm";

/** Called by `load.js`.
 * @returns {Game} */
globalThis.embeddedGame = () => ({ glue, wasm });
