// A lesson's words. Python made the HTML from Markdown, with raw HTML turned off.
export function Prose({ html }: { html: string }) {
  // Markdown makes a table's blank corner a header, which a screen reader would try to read out.
  const __html = html.replaceAll("<th></th>", "<td></td>");
  return <div class="fg-prose" dangerouslySetInnerHTML={{ __html }} />;
}
