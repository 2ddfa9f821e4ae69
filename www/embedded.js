// Bundled into a classic script that carries the module, for a page that can't fetch it.

import * as glue from "../pkg/tic_tac_toe_bg.js";
import gzipped from "../pkg/tic_tac_toe_bg.wasm.gz";

const unzipped = new Response(gzipped).body.pipeThrough(new DecompressionStream("gzip"));

globalThis.embeddedGame = { glue, wasm: new Response(unzipped).arrayBuffer() };
