// Unpacks the module that `xtask/src/pack.rs` put at the end of the packaged page.
// Its code comes first, and is unpacked while its data is still on the way.

import { glue, pileStarts } from "../pkg/packed.js";

/** The bytes that a `data` element holds, as soon as the browser has read that far.
 * @type {(id: string) => Promise<Uint8Array>} */
async function part(id) {
  const element = await new Promise((resolve) => {
    const look = () => document.getElementById(id) && resolve(document.getElementById(id));
    new MutationObserver(look).observe(document.body, { childList: true });
  });
  const text = atob(element.value);
  const gzipped = new Response(new Uint8Array(text.length).map((_, index) => text.charCodeAt(index)));
  return new Uint8Array(await new Response(gzipped.body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
}

/** Puts the bytes back in order. Before the piles is a table that says which pile to take from next.
 * @type {(piled: Uint8Array) => Uint8Array} */
function gather(piled) {
  let pile = 0;
  return piled.subarray(pileStarts[0]).map(() => {
    const byte = piled[pileStarts[pile]++];
    pile = piled[pile * 256 + byte];
    return byte;
  });
}

/** Called by `load.js`, which reports whatever goes wrong here.
 * @returns {Promise<Game>} */
globalThis.embeddedGame = async () => {
  const [code, data] = await Promise.all([part("moduleCode").then(gather), part("moduleData")]);
  const wasm = new Uint8Array(code.length + data.length);
  wasm.set(code);
  wasm.set(data, code.length);
  return { glue, wasm };
};
