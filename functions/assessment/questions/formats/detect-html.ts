import { type FormattedText, isWholeHtml } from '#shared/text/formats';
import { BLOCK_TAGS, MARK_TAGS, replaceTags, type Tag } from '#shared/text/html-tags';
import { findSpans, maskSpans } from '#shared/text/inline';
import { parsePlain, splitPlain } from '#shared/text/parse-plain';
import { writeHtml, writeSource } from '#shared/text/write-html';

const ENTITY = /&(?:[a-z]{2,8}\d{0,2}|#\d{2,6}|#x[\da-f]{2,5});/i;
const NAMES_A_LANGUAGE = /\b(?:x?html\d?|xml|jsx|css|dom|markup|web ?page|javascript)\b/i;
const NAMES_TAGS = /\b(?:tags?|browsers?)\b/i;

/** As in `print('<b>x</b>')`. */
const TAG_IN_STRING = /\w\( ?["']<[a-z]+\d?>/i;

const outsideCode = (text: string) =>
  splitPlain(text)
    .map(({ written, block }) => (block?.type === 'pre' ? 'x' : maskSpans(written, findSpans(written))))
    .join('\n');

function tagsIn(text: string) {
  const tags: Tag[] = [];
  const words = replaceTags(outsideCode(text), (written, tag) => (tag ? (tags.push(tag), '\0') : written));
  return { tags, words };
}

const isFormatting = (name: string) =>
  MARK_TAGS.has(name) || BLOCK_TAGS.has(name) || /^(a|span|font)$/.test(name);

/**
 * Tags used as markup: a pair around words, an image, or a break between lines. A lone `<p>` does not count.
 */
function hasRealMarkup(text: string) {
  if (!text.includes('<')) return false;
  const { tags, words } = tagsIn(text);
  const isOpened = (name: string) => tags.some((tag) => tag.name === name && !tag.isEnd);
  const hasWords = /[^\s\0]/.test(words);
  return tags.some(
    ({ name, isEnd, written }) =>
      (name === 'img' && /\ssrc\s*=/i.test(written)) ||
      (hasWords && (name === 'br' || (isEnd && isFormatting(name) && isOpened(name)))),
  );
}

/** If the only tags are inline, such as `<sub>`, plain text's line breaks and formatting still apply. */
function asHtml(text: string): FormattedText {
  const hasLayout =
    isWholeHtml(text) || tagsIn(text).tags.some(({ name }) => name === 'br' || BLOCK_TAGS.has(name));
  if (hasLayout) return { text, format: 'html' };
  const blocks = parsePlain(text).map((block) =>
    writeHtml([block], (run) =>
      run.type === 'text' && block.type !== 'pre' && !run.marks.includes('code')
        ? run.text
        : writeSource(run),
    ),
  );
  return { text: blocks.join(''), format: 'html' };
}

/**
 * Detects the format of each of a question's texts that declares none. The stem comes first in `texts`. In a
 * question about HTML, the tags stay literal text.
 */
export function detectFormats(texts: FormattedText[]) {
  const stem = texts[0]?.text ?? '';
  // A question on CPU caches mentions "tag" bits and powers of two, but is not about HTML.
  const hasPowers = texts.some(({ text }) => /\w<su[bp]>/i.test(text));
  const subject = stem.replace(/<[^<>]*>|https?:\S+/g, ' ');
  const isAboutTags =
    NAMES_A_LANGUAGE.test(subject) ||
    (TAG_IN_STRING.test(stem) && !isWholeHtml(stem)) ||
    (NAMES_TAGS.test(subject) && !hasPowers && !isWholeHtml(stem));
  const isStemHtml = isWholeHtml(stem) || (!isAboutTags && hasRealMarkup(stem));

  let isInDoubt = false;
  const formatted = texts.map(({ text, format }): FormattedText => {
    if (format) return { text, format };
    if (isWholeHtml(text) && (isStemHtml || !isAboutTags)) return { text, format: 'html' };
    const isMarkedUp = hasRealMarkup(text) || (isStemHtml && ENTITY.test(outsideCode(text)));
    if (isMarkedUp && (!isAboutTags || (isStemHtml && ENTITY.test(text)))) return asHtml(text);
    isInDoubt ||= isMarkedUp && text.includes('</');
    return { text, format: 'plain' };
  });
  const doubt =
    'The question seems to be about HTML, so its tags are shown as text. To have them drawn, put html in a format column.';
  return { texts: formatted, warnings: isInDoubt ? [doubt] : [] };
}
