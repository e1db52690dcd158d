/** Responses under this path are cached by the CDN, so they never depend on the caller. */
export const PUBLIC_PREFIX = '/api/public/';

/** The longest that a published change stays hidden behind the CDN. */
export const PUBLIC_CACHE_SECONDS = 30;

export const PUBLIC_CACHE_CONTROL = `public, max-age=0, s-maxage=${PUBLIC_CACHE_SECONDS}`;

export const MAX_BODY_BYTES = 256 * 1024;

/** The maximum nesting of arrays and objects in a body. DynamoDB allows 32 levels. */
export const MAX_BODY_DEPTH = 16;

export const PATH_FIELD = /\{(\w+)\}/g;

export const pathFields = (path: string) => Array.from(path.matchAll(PATH_FIELD), ([, name = '']) => name);

export const hasBody = (method: string) => method === 'POST' || method === 'PUT';

export const BYTES_TYPE = 'application/octet-stream';
