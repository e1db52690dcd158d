// The plugins in web/build provide the `virtual:` modules and `PDF_ASSETS`.
declare module 'virtual:api-routes' {
  const routes: Record<string, Record<string, [method: string, path: string]>>;
  export default routes;
}

declare module 'virtual:staff-api-routes' {
  export { default } from 'virtual:api-routes';
}

declare const PDF_ASSETS: string;

// The light build has the full one's interface, but ships no types.
declare module 'hls.js/light' {
  export * from 'hls.js';
  export { default } from 'hls.js';
}

interface Window {
  /** Set by `early.ts` on a rendered page. Stops holding taps back, and gives the button last tapped. */
  takeEarlyTap?: () => HTMLElement | undefined;
  /** The personal queries that `early.ts` has begun. One that fails gives undefined. */
  earlyQueries?: { key: string; token: string; reply: Promise<unknown> }[];
}
