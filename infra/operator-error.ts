/** An error that the person at the terminal can fix. Only its message is shown, with no stack trace. */
export class OperatorError extends Error {
  override name = 'OperatorError';
}
