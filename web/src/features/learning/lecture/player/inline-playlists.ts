const PLAYLIST_TYPE = 'application/vnd.apple.mpegurl';

/** Safari before 16.4 cannot parse a lookbehind. */
const ADDRESS = /(URI=")([^"]+)|^[^#\s].*/gm;

const toDataUrl = (type: string, bytes: Uint8Array) =>
  `data:${type};base64,${btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))}`;

/**
 * For an iPhone that plays HLS by itself and so cannot send a token for the key: the playlist as a `data:` address,
 * with its renditions and the key inside it. Safari takes those, and not `blob:` addresses.
 */
export async function inlinePlaylists(
  url: string,
  key: ArrayBuffer,
  readText: (url: string) => Promise<string>,
): Promise<string> {
  const text = await readText(url);
  async function inline(address: string) {
    const absolute = new URL(address, url).href;
    if (address.startsWith('/api/')) return toDataUrl('application/octet-stream', new Uint8Array(key));
    return address.endsWith('.m3u8') ? inlinePlaylists(absolute, key, readText) : absolute;
  }
  const inlined = await Promise.all(
    Array.from(text.matchAll(ADDRESS), ([line, , quoted]) => inline(quoted ?? line)),
  );
  let at = 0;
  return toDataUrl(
    PLAYLIST_TYPE,
    new TextEncoder().encode(text.replace(ADDRESS, (_, before = '') => `${before}${inlined[at++]}`)),
  );
}
