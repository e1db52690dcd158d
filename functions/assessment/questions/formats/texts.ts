import { MAX_QUESTION_LENGTH } from '#shared/assessment/questions/question';
import { documentText } from '#shared/text/document';
import type { FormattedText, TextFormat } from '#shared/text/formats';
import { parseText } from '#shared/text/parse';
import { parseHtml } from '#shared/text/parse-html';
import { writeHtml } from '#shared/text/write-html';
import { writePlain } from '#shared/text/write-plain';
import { quoted, Unreadable } from '../../../platform/file-problems';
import { detectFormats } from './detect-html';
import { convertMathml } from './math/mathml';
import { embedPicture, type ParsedQuestion } from './parsed';
import { TOO_LONG } from './question';

/** Markup from an editor can be many times the length of its words. */
const MAX_HTML_LENGTH = 10 * MAX_QUESTION_LENGTH;

const DATA_URL = /(?<=src=["']|\]\()data:image\/([a-z]+)[\w+]*;base64,([\w+/=\s]+)/gi;
const STRAY_TAG = /<\/[a-z][^<>\s]*>|<[a-z]+ [^<>]*=["'][^<>]*>/i;

const extractDataUrls = (text: string, pictures: Map<string, Uint8Array>) =>
  text.replace(DATA_URL, (_, type: string, data: string) =>
    embedPicture(pictures, Buffer.from(data, 'base64'), type),
  );

/** An option with every spelling that an answer might use. `written` is its text before any conversion. */
export function namedOption(label: string, { text, format }: FormattedText, written = text) {
  const words = /[*`<\\_&]/.test(text) ? documentText(parseText({ text, format })) : text;
  return { label, text, spellings: [...new Set([words, text, written])] };
}

function htmlProblems({ text }: FormattedText) {
  const { blocks, leftOut } = parseHtml(text);
  // In code, a tag that was escaped is meant to be read.
  const [stray] = STRAY_TAG.exec(documentText(blocks))?.filter((tag) => text.includes(tag)) ?? [];
  return [
    ...leftOut.map(
      (name) => `A <${name}> element cannot be part of a question, and is left out with all that it holds.`,
    ),
    ...(stray
      ? [
          `${quoted(stray)} is not a tag that can be drawn, and is shown as text. Remove it if it is not meant to be read.`,
        ]
      : []),
  ];
}

/** Converts texts to one format: their own if they all agree, or else the simplest lossless format. */
function inOneFormat(texts: FormattedText[], isVerbatim = false): { texts: string[]; format?: TextFormat } {
  const [{ format } = { format: undefined }] = texts;
  if (texts.every((each) => each.format === format) && (format !== 'html' || isVerbatim))
    return { texts: texts.map(({ text }) => text), format };
  const plain = texts.map((each) => (each.format === 'plain' ? each.text : writePlain(parseText(each))));
  if (plain.every((text) => text !== undefined)) return { texts: plain, format: 'plain' };
  return { texts: texts.map((each) => writeHtml(parseText(each))), format: 'html' };
}

/** The first of the texts is the one that the others belong to. */
function withFormats(given: FormattedText[], pictures: Map<string, Uint8Array>) {
  const written = given.map(({ text, format }) =>
    convertMathml({ text: extractDataUrls(text, pictures), format }, given[0]?.text ?? ''),
  );
  const lengthOf = (isHtml: boolean) =>
    written
      .filter(({ text }) => text.includes('</') === isHtml)
      .reduce((sum, { text }) => sum + text.length, 0);
  if (lengthOf(false) > MAX_QUESTION_LENGTH || lengthOf(true) > MAX_HTML_LENGTH)
    throw new Unreadable(TOO_LONG);

  const { texts, warnings } = detectFormats(written);
  return {
    texts,
    warnings: [...warnings, ...texts.filter(({ format }) => format === 'html').flatMap(htmlProblems)],
  };
}

/** Converted apart from its question, so that it comes out the same for the whole group. */
function readPassage(
  { passage, translation, isVerbatim }: ParsedQuestion,
  pictures: Map<string, Uint8Array>,
) {
  if (!passage?.text) return undefined;
  const { texts, warnings } = withFormats([passage, ...filled(translation?.passage)], pictures);
  return { ...inOneFormat(texts, isVerbatim), warnings };
}

const filled = (...texts: (FormattedText | undefined)[]) => texts.flatMap((each) => (each?.text ? each : []));

/** Each translated option or match, with the index of its original among `parts`. */
function pairParts({ options, translation }: ParsedQuestion, parts: FormattedText[]) {
  return (translation?.options ?? []).flatMap((translated) =>
    (['text', 'match'] as const).flatMap((side) => {
      const [text, original] = [
        translated[side],
        options.find(({ label }) => label === translated.label)?.[side],
      ];
      if (!text?.text) return [];
      if (original?.text) return { text, at: parts.indexOf(original) };
      throw new Unreadable(
        `${side === 'text' ? 'Option' : 'Match'} ${translated.label.toUpperCase()} is empty, but has a translation. Check that the translations are under the right letters.`,
      );
    }),
  );
}

/** Converts a parsed question's texts for storage. Pictures in data URLs are moved to `pictures`. */
export function readTexts(found: ParsedQuestion, pictures: Map<string, Uint8Array>) {
  const { translation } = found;
  const parts = found.options.flatMap(({ text, match }) => (match ? [text, match] : text));
  const paired = pairParts(found, parts);
  const asking = [found.text, ...parts, ...paired.map(({ text }) => text), ...filled(translation?.text)];
  const solutions = filled(found.solution, translation?.solution);
  const { texts, warnings } = withFormats([...asking, ...solutions], pictures);
  const asked = inOneFormat(texts.slice(0, asking.length), found.isVerbatim);
  const worked = inOneFormat(texts.slice(asking.length), found.isVerbatim);
  const passage = readPassage(found, pictures);
  const [text = '', ...converted] = asked.texts;
  const translated = converted.splice(parts.length);
  return {
    text,
    format: asked.format,
    passage: passage?.texts[0],
    passageFormat: passage?.format,
    translation: translation && {
      language: translation.language ?? '',
      text: translated[paired.length] ?? '',
      passage: passage ? passage.texts[1] : translation.passage.text,
      parts: paired.map(({ at }, place) => ({
        original: converted[at] ?? '',
        text: translated[place] ?? '',
      })),
      solution: translation.solution.text && worked.texts.at(-1),
    },
    options: found.options.map(({ label, text: given, match }) => ({
      ...namedOption(label, { text: converted.shift() ?? '', format: asked.format }, given.text),
      match: match && converted.shift(),
    })),
    solution: found.solution?.text && worked.texts[0],
    solutionFormat: worked.format,
    warnings: [...(passage?.warnings ?? []), ...warnings],
  };
}
