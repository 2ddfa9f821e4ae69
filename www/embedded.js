// Bundled into a classic script that carries the module, for a page opened from disk or packaged.

import * as glue from "../pkg/tic_tac_toe_bg.js";
import gzipped from "../pkg/tic_tac_toe_bg.wasm.gz";

/** Called by `load.js`, which reports whatever goes wrong here.
 * @returns {Promise<Game>} */
globalThis.embeddedGame = async () => {
  const unzipped = new Response(gzipped).body.pipeThrough(new DecompressionStream("gzip"));
  return { glue, wasm: await new Response(unzipped).arrayBuffer() };
};
