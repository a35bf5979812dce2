// Asks the Jupyter server that served this page for a room. The kernel takes no part.
import type { Label } from "../fixtures/messages";
import type { Lang } from "../protocol";

export type Opened = { room: string; key: string } | { refusal: string } | { trouble: Label };

export async function openRoom(name: string, lang: Lang): Promise<Opened> {
  const config = document.getElementById("jupyter-config-data")?.textContent;
  const { baseUrl, token } = JSON.parse(config || "{}");
  if (!baseUrl) return { trouble: "widget_no_jupyter" };
  const xsrf = document.cookie.match(/(?:^|; )_xsrf=([^;]*)/)?.[1];
  try {
    const response = await fetch(`${baseUrl.replace(/\/?$/, "/")}fugo_edu/room`, {
      method: "POST",
      headers: {
        "Content-Type": "application/json",
        ...(token && { Authorization: `token ${token}` }),
        ...(xsrf && { "X-XSRFToken": xsrf }),
      },
      body: JSON.stringify({ name, lang }),
    });
    if ([404, 405, 501].includes(response.status)) return { trouble: "widget_off" };
    if ([401, 403].includes(response.status)) return { trouble: "widget_forbidden" };
    const { room, key, refusal } = await response.json();
    if (refusal) return { refusal };
    return room ? { room: new URL(room, response.url).href, key } : { trouble: "widget_failed" };
  } catch {
    return { trouble: "widget_failed" };
  }
}
