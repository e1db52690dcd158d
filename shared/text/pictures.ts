import { runsOf } from './document';
import { type FormattedText, PICTURE_MARKUP, pictureMarkup } from './formats';
import { parseText } from './parse';
import { parseHtml } from './parse-html';

const IMG = /<img\s(?:"[^"]*"|'[^']*'|[^<>"'])*>/gi;

/** Code is matched too, so that picture syntax inside it is skipped. */
const CODE_OR_PICTURE = new RegExp(`\`\`\`[^]*?\`\`\`|\`[^\`\\n]*\`|${PICTURE_MARKUP.source}`, 'g');

const pictureRuns = (text: FormattedText) =>
  /!\[|<img/i.test(text.text) ? runsOf(parseText(text)).filter((run) => run.type === 'picture') : [];

export const picturesIn = (text: FormattedText) => pictureRuns(text).map(({ address }) => address);

/** The same text, with each picture's URL replaced. */
export function mapPictureUrls({ text, format }: FormattedText, addressOf: (written: string) => string) {
  const shown = new Set(picturesIn({ text, format }));
  if (format !== 'html') {
    return text.replace(CODE_OR_PICTURE, (found, alt: string, address = '') =>
      shown.has((address as string).trim())
        ? pictureMarkup(addressOf((address as string).trim()), alt)
        : found,
    );
  }
  return text.replace(IMG, (tag) => {
    const [picture] = runsOf(parseHtml(tag).blocks);
    if (picture?.type !== 'picture' || !shown.has(picture.address)) return tag;
    return pictureMarkup(addressOf(picture.address), picture.alt, 'html');
  });
}
