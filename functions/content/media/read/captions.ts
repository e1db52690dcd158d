import { decodeHTMLStrict } from 'entities';
import { UPLOAD_KINDS } from '#shared/content/media/uploads';
import { SECOND } from '#shared/time';
import {
  checkSize,
  decodeText,
  type FileProblem,
  quoted,
  toProblem,
  Unreadable,
} from '../../../platform/file-problems';

export const MAX_CAPTIONS_BYTES = UPLOAD_KINDS.captions.maxBytes;

interface Cue {
  /** In seconds. */
  start: number;
  end: number;
  /** The cue's text, without markup. */
  text: string;
  /** The cue's text as WebVTT, with emphasis and speaker tags. */
  markup: string;
  settings: string;
}

const ARROW = '-->';
const TIMESTAMP = /^(?:(\d{1,2}):)?([0-5]?\d):([0-5]?\d)(?:[.,](\d{1,3}))?$/;
const SETTING = /^(vertical|line|position|size|align):\S+$/;

/** Any other angle bracket is text, as in `#include <stdio.h>`. */
const TAG =
  /(<\/?(?:[biu]|ruby|rt|c)(?:\.[\w.-]+)?>|<\/?(?:v|lang|font)(?:[ \u00A0.][^<>\n]*)?>|<[\d:]+\.\d{3}>|\{\\an?\d+\})/i;
const SRT_ONLY_TAG = /^(<\/?font|\{)/i;

function readTime(text: string) {
  const [found, hours = 0, minutes, seconds, fraction = ''] = TIMESTAMP.exec(text) ?? [];
  if (!found) throw new Unreadable(`${quoted(text)} is not a time. Write it as 00:01:02.500.`);
  const whole = Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds);
  return (whole * SECOND + Number(fraction.padEnd(3, '0'))) / SECOND;
}

const escapeText = (text: string) =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

const normalizeLines = (text: string) =>
  text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)
    .join('\n');

function readCue(timing: string, body: string[]): Cue {
  const [from = '', rest = ''] = timing.split(ARROW);
  const [to = '', ...settings] = rest.trim().split(/\s+/);
  const [start, end] = [readTime(from.trim()), readTime(to)];
  if (end < start)
    throw new Unreadable(`The caption ends at ${to}, before it starts. Correct one of its times.`);

  // Splitting on a capture group leaves text at even indexes and tags at odd indexes.
  const parts = body.join('\n').split(TAG);
  const render = (text: (part: string) => string, tag: (part: string) => string) =>
    normalizeLines(parts.map((part, at) => (at % 2 ? tag(part) : text(decodeHTMLStrict(part)))).join(''));
  return {
    start,
    end,
    text: render(String, () => ''),
    markup: render(escapeText, (tag) => (SRT_ONLY_TAG.test(tag) ? '' : tag.replace(/\s/g, ' '))),
    settings: settings.filter((setting) => SETTING.test(setting)).join(' '),
  };
}

/** Also matches a malformed timing line, so that a mistyped arrow is reported and not shown to students. */
const isTiming = (line = '') =>
  /^\s*(-?\d[\d:.,]*\s*-->|\d+:\d\d[\d:.,]*\s*[-–—>→]+\s*\d+:\d\d[\d:.,]*\s*$)/.test(line);

const isNumber = (line = '') => /^\s*\d+\s*$/.test(line);

/**
 * Each timing line with the text under it. Blank lines are unreliable separators: editors add and drop them.
 */
function blocksOf(all: string[]) {
  const lines = all
    .map((text, at) => ({ text, line: at + 1, afterGap: !all[at - 1]?.trim() }))
    .filter(({ text }) => text.trim());
  function startsCue(at: number) {
    const [previous, { text = '', afterGap = false } = {}] = [lines[at - 1], lines[at]];
    const isNumbered = previous?.afterGap && isNumber(previous.text);
    return isTiming(text) || (text.includes(ARROW) && (afterGap || isNumbered));
  }

  const blocks: { line: number; timing: string; body: string[] }[] = [];
  let inComment = false;
  for (const [at, { text, line, afterGap }] of lines.entries()) {
    if (afterGap) inComment = /^(WEBVTT|NOTE|STYLE|REGION)(\s|$)/.test(text);
    if (startsCue(at)) {
      blocks.push({ line, timing: text, body: [] });
      inComment = false;
      continue;
    }
    // A cue's number or name.
    const isLabel =
      startsCue(at + 1) &&
      (lines[at + 1]?.afterGap ? afterGap && isNumber(text) : afterGap || isNumber(text));
    if (!inComment && !isLabel) blocks.at(-1)?.body.push(text);
  }
  return blocks;
}

/**
 * Parses WebVTT and SRT. Players' parsers silently skip an invalid cue, but an author needs its line number.
 */
export function readCaptions(bytes: Uint8Array) {
  const cues: Cue[] = [];
  const problems: FileProblem[] = [];
  try {
    checkSize(bytes.length, MAX_CAPTIONS_BYTES);
    const blocks = blocksOf(decodeText(bytes).split('\n'));
    if (blocks.length === 0) throw new Unreadable('The file holds no captions. Use WebVTT or SRT.');
    for (const { line, timing, body } of blocks) {
      try {
        if (!timing.includes(ARROW))
          throw new Unreadable(`Put " ${ARROW} " between the times ${quoted(timing)}.`);
        cues.push(readCue(timing, body));
      } catch (error) {
        problems.push(toProblem(error, line));
      }
    }
  } catch (error) {
    problems.push(toProblem(error));
  }
  return { cues: cues.filter(({ text }) => text).toSorted((a, b) => a.start - b.start), problems };
}

function writeTime(seconds: number) {
  const hours = String(Math.floor(seconds / 3600)).padStart(2, '0');
  return hours + new Date(Math.round(seconds * SECOND)).toISOString().slice(13, 23);
}

export function writeWebVtt(cues: Omit<Cue, 'text'>[]) {
  const blocks = cues.map(({ start, end, settings, markup }) => {
    const timing = `${writeTime(start)} ${ARROW} ${writeTime(end)} ${settings}`.trim();
    return `${timing}\n${markup}\n`;
  });
  return ['WEBVTT\n', ...blocks].join('\n');
}
