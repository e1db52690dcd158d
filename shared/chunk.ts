/** Splits a list into consecutive lists of at most `size`. */
export const chunk = <Entry>(entries: readonly Entry[], size: number) =>
  Array.from({ length: Math.ceil(entries.length / size) }, (_, at) =>
    entries.slice(at * size, (at + 1) * size),
  );
