export interface Sentence {
  /** When it begins, in seconds. */
  start: number;
  text: string;
}

const CUE = /^(\d+):(\d\d):(\d\d\.\d+) --> .*\n((?:.+\n?)+)/gm;
const ESCAPES: Record<string, string> = { '&amp;': '&', '&lt;': '<', '&gt;': '>' };
const ENDS = /[.?!।]["'’”)]?$/;

/** Automatic captions have no punctuation, so length has to end a sentence too. */
const LONG_SENTENCE = 120;

const stripMarkup = (markup: string) =>
  markup
    .replace(/<[^<>]*>/g, '')
    .replace(/&(amp|lt|gt);/g, (escape) => ESCAPES[escape] ?? '')
    .replace(/\s+/g, ' ')
    .trim();

/** Reads captions as the importer stores them, and joins the cues that a sentence was split into. */
export function sentencesOf(webVtt: string) {
  const sentences: Sentence[] = [];
  for (const [, hours, minutes, seconds, markup = ''] of webVtt.matchAll(CUE)) {
    const [last, text] = [sentences.at(-1), stripMarkup(markup)];
    const goesOn =
      last && !ENDS.test(last.text) && last.text.length < LONG_SENTENCE && !/^\p{Lu}\p{Ll}*\s/u.test(text);
    if (goesOn) last.text += ` ${text}`;
    else sentences.push({ start: Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds), text });
  }
  return sentences;
}
