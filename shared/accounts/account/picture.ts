/**
 * The browser resizes a profile picture to a JPEG within these limits, and the server accepts nothing else.
 */
export const MAX_PICTURE_PIXELS = 200;
export const MAX_PICTURE_BYTES = 150_000;
