// A classic script, so that a chosen theme is set before the first paint. `main.js` takes over.
try {
  const { theme } = JSON.parse(localStorage.getItem("bezzel:settings") ?? "").data;
  if (theme) document.documentElement.dataset.theme = theme;
} catch {
  // With nothing readable saved, the system's theme applies.
}
