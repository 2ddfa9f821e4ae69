// Unpacks the module that `xtask/src/pack.rs` put at the end of the packaged page.
// This script runs before it arrives, and unpacks its code while its data is still on the way.

import { glue, pileStarts } from "../pkg/packed_glue.js";

/** The bytes that a `data` element holds, as soon as the browser has read that far.
 * @type {(id: string) => Promise<Uint8Array>} */
async function part(id) {
  const element = await new Promise((resolve) => {
    const look = () => document.getElementById(id) && resolve(document.getElementById(id));
    new MutationObserver(look).observe(document.body, { childList: true });
  });
  const text = atob(element.value);
  const gzipped = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) gzipped[index] = text.charCodeAt(index);
  const unzipped = new Response(gzipped).body.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(unzipped).arrayBuffer());
}

/** The reverse of `deal` in `xtask/src/piles.rs`, whose table says which pile to take from next.
 * @type {(piled: Uint8Array) => Uint8Array} */
function gather(piled) {
  const code = new Uint8Array(piled.length - pileStarts[0]);
  const tops = [...pileStarts];
  for (let index = 0, pile = 0; index < code.length; index++) {
    code[index] = piled[tops[pile]++];
    pile = piled[pile * 256 + code[index]];
  }
  return code;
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
