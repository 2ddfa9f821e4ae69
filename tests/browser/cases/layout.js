// Measures the page for the layout tests.

/** An element's box, from the top left of the page.
 * @type {(element: Element) => { left: number, top: number, right: number, bottom: number }} */
const box = (element) => {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  return { left, top: top + scrollY, right, bottom: bottom + scrollY };
};

/** @type {(selector: string) => HTMLElement[]} */
const shown = (selector) =>
  [...document.querySelectorAll(selector)].filter(
    (element) => element.offsetHeight > 1 && !element.closest("details:not([open]) .sheet"),
  );

/** Where everything is that must never move.
 * @type {(selector: string) => string} */
window.places = (selector) =>
  shown(selector)
    .map((element) => Object.values(box(element)).map(Math.round))
    .join(" ");

/** @type {(one: Element, other: Element) => boolean} */
const overlap = (one, other) => {
  const [a, b] = [box(one), box(other)];
  const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return across > 1 && down > 1;
};

/** @type {(element: Element) => string} */
const called = (element) => element.id || element.textContent.trim();

/** The controls under the warning, and the warning itself if it leaves the page.
 * @type {() => string[]} */
window.covered = () => {
  const warning = document.getElementById("trouble");
  const { left, top, right } = box(warning);
  const under = shown("td, .tile, .player, #btnRetry").filter((control) => overlap(control, warning));
  return [...under, ...(left < 0 || top < 0 || right > innerWidth ? [warning] : [])].map(called);
};

/** Whatever is cut off, sticks out, overlaps or is too small to press.
 * @type {() => string[]} */
window.misfits = () => {
  const found = document.documentElement.scrollWidth > innerWidth ? ["the page scrolls sideways"] : [];
  const parts = shown(
    "h1, #board, .tile, .item, .player, .draws, strong, small, #advice, #btnRetry, #progress, .sheet p, #question",
  );
  /** @type {(element: Element) => Element | null} */
  const layer = (element) => element.closest(".sheet, dialog");
  for (const [index, part] of parts.entries()) {
    const a = box(part);
    if (part.scrollWidth > part.clientWidth + 1 && !part.matches("summary")) found.push(`${called(part)} is cut`);
    if (a.left < 0 || a.right > innerWidth) found.push(`${called(part)} is off the screen`);
    if (part.matches("button, .tile, .item, .player") && a.bottom - a.top < 43.9) found.push(`${called(part)} is low`);
    for (const other of parts.slice(0, index).filter((other) => layer(other) === layer(part))) {
      if (overlap(part, other)) found.push(`${called(part)} overlaps ${called(other)}`);
    }
  }
  return found;
};

/** The names in an element that are cut, and the words that run over two lines.
 * @type {(element: Element) => string[]} */
window.brokenWords = (element) => {
  const names = [...element.querySelectorAll("bdi")].filter((name) => name.scrollWidth > name.clientWidth);
  const found = names.map(called);
  const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    // Chinese and Japanese may break between any two characters.
    for (const word of texts.currentNode.data.matchAll(/[\p{sc=Latin}\p{sc=Arabic}\p{sc=Devanagari}]+/gu)) {
      const range = new Range();
      range.setStart(texts.currentNode, word.index);
      range.setEnd(texts.currentNode, word.index + word[0].length);
      const tops = [...range.getClientRects()].filter(({ width }) => width > 0).map(({ top }) => top);
      if (Math.max(...tops) - Math.min(...tops) > 8) found.push(word[0]);
    }
  }
  return found;
};
