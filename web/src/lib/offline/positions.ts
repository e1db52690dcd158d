/** How far into an item someone has come on this device: a lecture's second, or a PDF's page. */
export interface StoredPosition {
  itemId: string;
  /** Absent for a visitor. */
  userId?: string;
  position: number;
  at: number;
}

const KEY = 'positions';
const MAX_POSITIONS = 100;

// Local storage, because a write to IndexedDB may not finish before the page closes.
function readAll() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? '[]') as StoredPosition[];
  } catch {
    return [];
  }
}

function writeAll(positions: StoredPosition[]) {
  try {
    localStorage.setItem(KEY, JSON.stringify(positions.slice(0, MAX_POSITIONS)));
  } catch {
    // On a full device the server still gets a lecture's position.
  }
}

export const findPosition = (itemId: string, userId: string | undefined) =>
  readAll().find((kept) => kept.itemId === itemId && kept.userId === userId);

export const storePosition = (latest: StoredPosition) =>
  writeAll([
    latest,
    ...readAll().filter(({ itemId, userId }) => itemId !== latest.itemId || userId !== latest.userId),
  ]);

export const clearPositions = () => writeAll([]);

export const clearOtherUsersPositions = (ownId: string) =>
  writeAll(readAll().filter(({ userId = ownId }) => userId === ownId));
