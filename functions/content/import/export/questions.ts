import { questionTexts, mapQuestionTexts } from '#shared/assessment/questions/question';
import { isOwnFigure } from '#shared/text/formats';
import { picturesIn, mapPictureUrls } from '#shared/text/pictures';
import type { AssessmentQuestion } from '../../../assessment/questions';
import { type ExportFolder, hashInUrl } from './folder';

/** Copies the questions' pictures under `prefix`, and returns the questions as a file there refers to them. */
export async function exportFigures<Listed extends AssessmentQuestion>(
  folder: ExportFolder,
  prefix: string,
  questions: Listed[],
) {
  for (const address of new Set(questions.flatMap(questionTexts).flatMap(picturesIn).filter(isOwnFigure)))
    await folder.picture(prefix + address.slice(1), address.slice(1), hashInUrl(address));
  return questions.map((question) =>
    mapQuestionTexts(question, (text, format) =>
      mapPictureUrls({ text, format }, (address) => (isOwnFigure(address) ? address.slice(1) : address)),
    ),
  );
}
