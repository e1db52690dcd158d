/** How far into an item someone has come on this device: a lecture's second, or a PDF's page. */
export interface KeptPosition {
  itemId: string;
  /** Absent for a visitor. */
  userId?: string;
  position: number;
  at: number;
}

const KEY = 'positions';
const MAX_KEPT = 100;

// Local storage, because a write to IndexedDB may not finish before the page closes.
function readAll() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? '[]') as KeptPosition[];
  } catch {
    return [];
  }
}

function writeAll(positions: KeptPosition[]) {
  try {
    localStorage.setItem(KEY, JSON.stringify(positions.slice(0, MAX_KEPT)));
  } catch {
    // On a full device the server still gets a lecture's position.
  }
}

export const findPosition = (itemId: string, userId: string | undefined) =>
  readAll().find((kept) => kept.itemId === itemId && kept.userId === userId);

export const keepPosition = (latest: KeptPosition) =>
  writeAll([
    latest,
    ...readAll().filter(({ itemId, userId }) => itemId !== latest.itemId || userId !== latest.userId),
  ]);

export const forgetPositions = () => writeAll([]);

export const forgetOthersPositions = (ownId: string) =>
  writeAll(readAll().filter(({ userId = ownId }) => userId === ownId));
