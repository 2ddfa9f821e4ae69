// Runs before the page's own scripts. Presses the centre until it takes a mark.

/** Milliseconds from navigation to the end of the frame that shows the mark, and the layout shift so far.
 * @type {Promise<[number, number]>} */
window.firstMove = new Promise((resolve) => {
  /** @returns {void} */
  const finish = () => {
    const ms = performance.now();
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    resolve([ms, observer.takeRecords().reduce((sum, shift) => sum + shift.value, 0)]);
  };
  const pressing = setInterval(() => {
    const cell = document.getElementById("cell4");
    cell?.dispatchEvent(new MouseEvent("mousedown", { bubbles: true }));
    if (cell?.textContent) {
      clearInterval(pressing);
      requestAnimationFrame(() => setTimeout(finish));
    }
  }, 4);
});
