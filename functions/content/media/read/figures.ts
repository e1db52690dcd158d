import { posix } from 'node:path';
import { questionTexts, mapQuestionTexts } from '#shared/assessment/questions/question';
import { FIGURE_PREFIX } from '#shared/text/formats';
import { picturesIn, mapPictureUrls } from '#shared/text/pictures';
import { findingAbout, type QuestionsRead } from '../../../assessment/questions/formats';
import { type FileProblem, quoted, toProblem, Unreadable } from '../../../platform/file-problems';
import { shortHash } from '../../../platform/short-hash';
import type { Asset, Figure } from '../model';
import { isDecodableImage } from '../pictures';
import { type CourseSource, resolveCoursePath } from '../source';
import { readPicture } from './assets';

export const figureKey = ({ hash }: Pick<Asset, 'hash'>) => `${FIGURE_PREFIX}${hash}.webp`;

async function embeddedFigure(path: string, bytes: Uint8Array): Promise<Figure> {
  if (!/\.(jpe?g|png|webp|gif|tiff?)$/.test(path) || !(await isDecodableImage(bytes))) {
    const type = posix.extname(path).slice(1).toUpperCase();
    throw new Unreadable(
      `A picture (${type}) is damaged, or of a type that cannot be drawn. Put it in again as a PNG or a JPEG.`,
    );
  }
  return { path, key: figureKey({ hash: shortHash(bytes) }), bytes };
}

function decodeUrl(address: string) {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}

async function figureFile(source: CourseSource, folder: string, address: string): Promise<Figure> {
  if (/^(https?:)?\/\//i.test(address)) {
    throw new Unreadable(
      `The picture ${quoted(address)} is on another site. Save it beside the questions, and give its file's name.`,
    );
  }
  const asWritten = resolveCoursePath(address, folder);
  const path = (await source.stat(asWritten)) ? asWritten : resolveCoursePath(decodeUrl(address), folder);
  if (!(await source.stat(path)))
    throw new Unreadable(`The picture ${quoted(address)} is missing. Put it with the file of questions.`);
  return { path, key: figureKey(await readPicture(source, path)) };
}

/**
 * Finds each picture, embedded in the question file or relative to it, and replaces its path with its future
 * URL. An unusable picture is reported on each question that shows it.
 */
export async function resolveFigures(
  source: CourseSource,
  file: string,
  { questions, pictures }: QuestionsRead,
) {
  const found = new Map<string, Figure | string>();
  const problems: FileProblem[] = [];
  function find(address: string) {
    const bytes = pictures.get(address);
    const figure = bytes ? embeddedFigure(address, bytes) : figureFile(source, posix.dirname(file), address);
    return figure.catch((error: unknown) => toProblem(error).message);
  }
  for (const question of questions) {
    for (const address of new Set(questionTexts(question).flatMap(picturesIn))) {
      const figure = found.get(address) ?? (await find(address));
      found.set(address, figure);
      if (typeof figure === 'string') problems.push(findingAbout(question, figure));
    }
  }
  function addressOf(written: string) {
    const figure = found.get(written);
    return typeof figure === 'object' ? `/${figure.key}` : written;
  }
  return {
    questions: questions.map((question) =>
      mapQuestionTexts(question, (text, format) => mapPictureUrls({ text, format }, addressOf)),
    ),
    figures: [...found.values()].filter((figure) => typeof figure === 'object'),
    problems,
  };
}
