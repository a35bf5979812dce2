// A browser may show its stored copy of a page for days after the site is rebuilt. A reload asks
// the server, so this reloads once if the server has another build.
{
  const { build, top } = document.currentScript.dataset;
  const [{ type }] = performance.getEntriesByType("navigation");
  if (type !== "reload" && location.protocol !== "file:") {
    fetch(`${top}build.txt`, { cache: "no-store", signal: AbortSignal.timeout(5000) })
      .then((reply) => reply.text())
      .then((latest) => /^[0-9a-f]{12}$/.test(latest) && latest !== build && location.reload())
      .catch(() => {}); // offline
  }
}
