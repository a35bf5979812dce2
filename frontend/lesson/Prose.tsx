// A lesson's words. Python made the HTML from Markdown, with raw HTML turned off.
export function Prose({ html }: { html: string }) {
  return <div class="fg-prose" dangerouslySetInnerHTML={{ __html: html }} />;
}
