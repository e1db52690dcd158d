/** A text of several lines may be code, so an indent of two spaces or more stays on its first line. */
export function trimText(text: string) {
  const trimmed = text.trim();
  if (!trimmed.includes('\n')) return trimmed;
  const before = text.slice(0, text.length - text.trimStart().length);
  const indent = before.slice(before.lastIndexOf('\n') + 1);
  return indent.startsWith('  ') ? indent + trimmed : trimmed;
}
