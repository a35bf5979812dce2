// The browser's copy of the site, which lets it open offline.

/** Only a secure page has `caches`, and a browser that blocks storage refuses them. */
export async function siteCache(root: URL): Promise<Cache | undefined> {
  try {
    return await caches.open(`fugo_edu site 1 ${root.pathname}`);
  } catch {
    return undefined;
  }
}
