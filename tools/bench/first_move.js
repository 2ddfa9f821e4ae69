// Runs before the page's own scripts. Presses the centre until it takes a mark.

/** Milliseconds from navigation to the end of the frame that shows the mark, and to the first paint
 * of any content. Then the layout shift so far.
 * @type {Promise<[number, number, number]>} */
window.firstMove = new Promise((resolve) => {
  /** @returns {void} */
  const finish = () => {
    const ms = performance.now();
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    const shift = observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
    new PerformanceObserver((paints) => {
      for (const paint of paints.getEntriesByName("first-contentful-paint")) resolve([ms, paint.startTime, shift]);
    }).observe({ type: "paint", buffered: true });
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
