import { addTranslation, setLanguage } from 'media-chrome/dist/utils/i18n.js';
import { activeLanguage, msg, t } from '#shared/text/messages';

/** What our controls show or announce. Media Chrome also knows each by its English. */
const LABELS = [
  msg('Play'),
  msg('Pause'),
  msg('Mute'),
  msg('Unmute'),
  msg('Seek backward'),
  msg('Seek forward'),
  msg('Enter fullscreen mode'),
  msg('Exit fullscreen mode'),
  msg('play'),
  msg('pause'),
  msg('mute'),
  msg('unmute'),
  msg('enter fullscreen mode'),
  msg('exit fullscreen mode'),
  msg('seek back {seekOffset} seconds'),
  msg('seek forward {seekOffset} seconds'),
  msg('video player'),
  msg('volume'),
  msg('seek'),
  msg('playback time'),
  msg('media loading'),
  msg('chapter: {chapterName}'),
  msg('{currentTime} of {totalTime}'),
  msg('video not loaded, unknown time.'),
  msg('hour'),
  msg('hours'),
  msg('minute'),
  msg('minutes'),
  msg('second'),
  msg('seconds'),
];

/** Media Chrome fills these in itself. */
const PLACEHOLDERS = Object.fromEntries(
  ['seekOffset', 'chapterName', 'currentTime', 'totalTime'].map((name) => [name, `{${name}}`]),
);

/** Returns the language. Call it before the controls are made, as they read their tooltips only then. */
export function translateControls() {
  const language = activeLanguage();
  addTranslation(language, Object.fromEntries(LABELS.map((label) => [label, t(label, PLACEHOLDERS)])));
  setLanguage(language);
  return language;
}
