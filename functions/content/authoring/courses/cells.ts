import { quoted, Unreadable } from '../../../platform/file-problems';

const HOUR = 3600;
const MAX_LECTURE_HOURS = 12;

/**
 * From this many hours up, h:mm:00 is more likely mm:ss reformatted by a spreadsheet than a real duration.
 */
const UNLIKELY_HOURS = 4;

const CLOCK = /^(?:(\d+):(?=[0-5]?\d:))?(\d+):([0-5]\d(?:\.\d+)?)$/;
const UNITS =
  /^(?:pt)?(?:([\d.]+) ?h(?:ours?|rs?)?)?[ ,]*(?:([\d.]+) ?m(?:inutes?|ins?)?)?[ ,]*(?:([\d.]+) ?s(?:econds?|ecs?)?)?$/;

function parseSeconds(text: string) {
  // Ambiguous: below 100 a point may separate minutes from seconds, and three digits may be thousands.
  if (/^\d{1,2}[.,]\d*[1-9]\d*$|^\d{1,3},\d{3}$|^\d{1,2}\.0{2,}$/.test(text)) {
    throw new Unreadable(
      `The duration ${quoted(text)} could be read in more than one way. Write it as mm:ss, or as whole seconds.`,
    );
  }
  if (/^\d+([.,]\d+)?$/.test(text)) return Number(text.replace(',', '.'));
  const parts = CLOCK.exec(text) ?? UNITS.exec(text.toLowerCase().replace(/\s+/g, ' '));
  const [, hours = 0, minutes = 0, seconds = 0] = parts ?? [];
  return parts ? Number(hours) * HOUR + Number(minutes) * 60 + Number(seconds) : NaN;
}

/** Returns seconds. A spreadsheet reads a typed `12:34` as hours and minutes, and exports `12:34:00`. */
export function readDuration(text: string, warn: (message: string) => void) {
  const seconds = Math.round(parseSeconds(text));
  if (!(seconds > 0)) {
    throw new Unreadable(`${quoted(text)} is not a duration. Write it as 12:34, 1:02:03, 754 or 12 min.`);
  }
  const [, hours, minutes] = /^0?([1-9]\d*):(\d\d):00$/.exec(text) ?? [];
  if (hours) {
    const doubt = `The duration ${quoted(text)} may be a spreadsheet's spelling of ${hours} min ${minutes} s. Write "${hours}m ${minutes}s" or "${hours}h ${minutes}m".`;
    if (Number(hours) >= UNLIKELY_HOURS) throw new Unreadable(doubt);
    warn(`${doubt} It is taken as hours.`);
  }
  if (seconds > MAX_LECTURE_HOURS * HOUR) {
    throw new Unreadable(`The duration ${quoted(text)} is over the limit of ${MAX_LECTURE_HOURS} hours.`);
  }
  return seconds;
}

export function readPaid(text: string) {
  if (/^(yes|y|true|1(\.0+)?|paid)$/i.test(text)) return true;
  if (/^(no|n|false|0(\.0+)?|free)$/i.test(text)) return false;
  throw new Unreadable(`${quoted(text)} does not say whether it is paid. Write yes or no.`);
}
