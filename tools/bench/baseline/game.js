window.onload = () => {
  for (const cell of document.querySelectorAll("td")) {
    cell.onmousedown = () => {
      cell.textContent = "X";
    };
  }
};
