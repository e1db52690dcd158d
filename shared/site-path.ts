const SITE = 'https://site.invalid';

/** A redirect's target if it stays on this site, and otherwise the home page. */
export function safeRedirectPath(target: string | null | undefined, origin = SITE) {
  try {
    const url = new URL(target ?? '/', origin);
    // A path that starts with two slashes would be read as a URL on another host.
    return url.origin === origin && /^\/(?!\/)/.test(url.pathname)
      ? url.pathname + url.search + url.hash
      : '/';
  } catch {
    return '/';
  }
}
