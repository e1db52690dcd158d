import { twoDigits } from '../catalog/ids';

/** As a player shows it: 4:05, or 1:04:05. */
export function formatClockTime(seconds: number) {
  const whole = Math.round(seconds);
  const hours = Math.floor(whole / 3600);
  const minutes = Math.floor(whole / 60) % 60;
  return `${hours ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(whole % 60)}`;
}
