// The plugins in web/build provide `virtual:api-routes` and `PDF_ASSETS`.
declare module 'virtual:api-routes' {
  const routes: Record<string, Record<string, [method: string, path: string]>>;
  export default routes;
}

declare const PDF_ASSETS: string;

// The light build has the full one's interface, but ships no types.
declare module 'hls.js/light' {
  export * from 'hls.js';
  export { default } from 'hls.js';
}

/** Defined only in the prefetch script. */
declare const HEAD_START: {
  paths: Record<'course' | 'latest' | 'continue' | 'recommended', string>;
  learningFiles: string[];
};

/** A request made by the prefetch script. */
interface EarlyCall {
  name: string;
  url: string;
  reply: Promise<Response>;
  /** Set once the request has succeeded. */
  data?: unknown;
}

interface Window {
  prefetches?: Set<EarlyCall>;
}
