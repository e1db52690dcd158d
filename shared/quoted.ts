const MAX_QUOTED_LENGTH = 80;

/**
 * Quotes a user's value for a message: truncated, and without control characters that could act on a
 * terminal. Backslashes are not escaped, so that a quoted formula or path can be searched for.
 */
export const quoted = (value: string) =>
  JSON.stringify(
    value.length > MAX_QUOTED_LENGTH ? `${value.slice(0, MAX_QUOTED_LENGTH)}…` : value,
  ).replaceAll('\\\\', '\\');
