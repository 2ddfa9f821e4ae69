// Runs before the page's own scripts, and watches what they do.

(() => {
  const probe = { scriptMs: 0, layoutShift: 0, memory: undefined, audio: undefined };
  window.probe = probe;

  /** @type {(handler: Function) => Function} */
  const timed =
    (handler) =>
    (...values) => {
      const start = performance.now();
      handler(...values);
      probe.scriptMs += performance.now() - start;
    };

  const { addEventListener } = EventTarget.prototype;
  EventTarget.prototype.addEventListener = function (type, handler, options) {
    addEventListener.call(this, type, timed(handler), options);
  };

  // Timers wait to be fired, which keeps a reply's time apart from the move before it.
  const { setTimeout } = window;
  window.setTimeout = (handler, ms) => {
    if (ms !== 500) return setTimeout(handler, ms);
    probe.reply = timed(handler);
    return 0;
  };

  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...values) => {
    const result = await instantiate(...values);
    probe.memory = result.instance.exports.memory;
    return result;
  };

  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      probe.audio = this;
    }
  };

  // Shifts just after input count too, although the usual metric forgives them.
  new PerformanceObserver((shifts) => {
    for (const shift of shifts.getEntries()) probe.layoutShift += shift.value;
  }).observe({ type: "layout-shift", buffered: true });
})();
