/** The browser shrinks a profile picture to a JPEG within these, and the server takes nothing else. */
export const MAX_PICTURE_PIXELS = 200;
export const MAX_PICTURE_BYTES = 150_000;
