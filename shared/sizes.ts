export const MB = 1_000_000;

/** Rounded up, so that a size over a limit never reads as the limit itself. */
export const formatBytes = (bytes: number) =>
  bytes >= 1000 * MB ? `${Math.ceil(bytes / (100 * MB)) / 10} GB` : `${Math.ceil((10 * bytes) / MB) / 10} MB`;
