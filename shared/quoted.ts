const MAX_QUOTED_LENGTH = 80;

/**
 * Someone's value inside a message: short, and with no control character left to act on a terminal. A backslash stays
 * single, so that a formula or a path can be searched for as it is quoted.
 */
export const quoted = (value: string) =>
  JSON.stringify(
    value.length > MAX_QUOTED_LENGTH ? `${value.slice(0, MAX_QUOTED_LENGTH)}…` : value,
  ).replaceAll('\\\\', '\\');
