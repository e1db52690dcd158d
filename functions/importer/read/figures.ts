import { posix } from 'node:path';
import { FIGURE_PREFIX } from '#shared/assessment/attempts';
import type { Question } from '../../questions';
import type { Asset, DraftBank } from '../draft';
import { insideCourse } from '../source';
import { readPicture } from './assets';
import type { Reading } from './chapters';
import { textsOf, type WrittenQuestion } from './questions/question';

/** Code is matched too, so that what only looks like a picture inside it is passed over. */
const CODE_OR_PICTURE = /```[^]*?```|`[^`\n]*`|!\[([^[\]]*)\]\(<?([^()<>"]+)>?(?: *"[^"]*")?\)/g;

export const figureKey = ({ hash }: Asset) => `${FIGURE_PREFIX}${hash}.webp`;

export const picturesIn = (text: string) =>
  Array.from(text.matchAll(CODE_OR_PICTURE)).flatMap(([, , path]) => path ?? []);

export const withPictures = (text: string, addressOf: (written: string) => string) =>
  text.replace(CODE_OR_PICTURE, (found, alt: string, name?: string) =>
    name ? `![${alt}](${addressOf(name)})` : found,
  );

export function withTexts<Changed extends Question>(
  question: Changed,
  change: (text: string) => string,
): Changed {
  const { text, options, solution } = question;
  return {
    ...question,
    text: change(text),
    options: options?.map((option) => ({ ...option, text: change(option.text) })),
    solution: solution && change(solution),
  };
}

/** Finds each picture, relative to the questions' file, and puts its future address in place of its path. */
export async function withFigures({ source, findings }: Reading, file: string, written: WrittenQuestion[]) {
  const figures = new Map<string, DraftBank['figures'][number] | undefined>();
  for (const question of written) {
    for (const name of textsOf(question).flatMap(picturesIn)) {
      if (figures.has(name)) continue;
      const picture = await findings.attempt({ file, line: question.line }, async () =>
        readPicture(source, insideCourse(name.trim().replaceAll('%20', ' '), posix.dirname(file))),
      );
      figures.set(name, picture && { path: picture.path, key: figureKey(picture) });
    }
  }
  const addressed = (text: string) => withPictures(text, (name) => `/${figures.get(name)?.key}`);
  return {
    questions: written.map((question) => withTexts(question, addressed)),
    figures: [...figures.values()].filter((figure) => figure !== undefined),
  };
}
