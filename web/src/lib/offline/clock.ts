import { OFFLINE_LIMIT } from '#shared/learning/offline/rules';
import { MINUTE } from '#shared/time';
import { CLOCK_CONFIRMED, CLOCK_LATEST, serverTime } from '../config';

/** A phone corrects its own clock by seconds, and the server's date header is approximate. */
const TOLERANCE = 10 * MINUTE;

function remember(key: string, time: number) {
  try {
    localStorage.setItem(key, String(time));
  } catch {
    // Only the first write needs room, since every later time is as long.
  }
  return time;
}

/**
 * The time for deciding what has expired on this device. It never goes back until the server corrects it. While the
 * device's clock is behind it, nobody knows how much time has passed, and nothing that expires may be opened.
 */
export function readClock() {
  const shown = serverTime();
  const now = remember(CLOCK_LATEST, Math.max(shown, Number(localStorage.getItem(CLOCK_LATEST))));
  const confirmedAt = Number(localStorage.getItem(CLOCK_CONFIRMED)) || remember(CLOCK_CONFIRMED, now);
  return { now, isSetBack: shown < now - TOLERANCE, isOverdue: now >= confirmedAt + OFFLINE_LIMIT };
}
