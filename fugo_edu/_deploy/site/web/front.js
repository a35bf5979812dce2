// Chooses the front page's language before it is drawn.
{
  const root = document.documentElement;
  const asked = [new URLSearchParams(location.search).get("lang"), ...navigator.languages];
  // A stored copy of the first release's front page loads this file, and lists no languages.
  const offered = (document.currentScript.dataset.languages ?? "en ja").split(" ");
  const known = asked.map((name) => name?.split(/[-_]/)[0]).find((name) => offered.includes(name));
  root.lang = known ?? root.lang;
  root.dataset.protocol = location.protocol;
  addEventListener("DOMContentLoaded", () => {
    document.title = document.querySelector(`main[lang="${root.lang}"]`).dataset.title;
  });
}
