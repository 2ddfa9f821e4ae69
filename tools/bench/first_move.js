// Runs before the page's own scripts. Presses the centre until it takes a mark.

/** Milliseconds from navigation to the end of the frame that shows the mark.
 * @type {Promise<number>} */
window.firstMove = new Promise((resolve) => {
  const pressing = setInterval(() => {
    const cell = document.getElementById("cell4");
    cell?.dispatchEvent(new MouseEvent("mousedown", { bubbles: true }));
    if (cell?.textContent) {
      clearInterval(pressing);
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    }
  }, 4);
});
