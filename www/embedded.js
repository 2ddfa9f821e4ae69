// Bundled into a classic script that carries the module, for a page that can't fetch it.

import gzipped from "../pkg/embedded.wasm.gz";
import glue from "../pkg/embedded_glue.js";

/** Called by `load.js`, which reports whatever goes wrong here.
 * @returns {Promise<Game>} */
globalThis.embeddedGame = async () => {
  const unzipped = new Response(gzipped).body.pipeThrough(new DecompressionStream("gzip"));
  return { glue, wasm: await new Response(unzipped).arrayBuffer() };
};
