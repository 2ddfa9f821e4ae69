// Goes first into every page under test, since WebDriver has no standard way to read the console.

window.pageErrors = [];
addEventListener("error", (event) => pageErrors.push(event.message ?? `not loaded: ${event.target.outerHTML}`), true);
addEventListener("unhandledrejection", (event) => pageErrors.push(`rejected: ${event.reason}`));
addEventListener("securitypolicyviolation", (event) => pageErrors.push(`refused: ${event.effectiveDirective}`));
for (const level of ["error", "warn"]) {
  console[level] = (...values) => pageErrors.push(`logged: ${values}`);
}
