import type { EditedQuestion } from '#shared/assessment/questions/edited-question';
import {
  MAX_TAGS,
  type Question,
  QUESTION_LABELS,
  mapQuestionTexts,
} from '#shared/assessment/questions/question';
import { joinTags, splitTags } from '#shared/assessment/questions/tags';
import { isOwnFigure } from '#shared/text/formats';
import { mapPictureUrls } from '#shared/text/pictures';
import { quoted, Unreadable } from '../../../platform/file-problems';
import { trimText } from '../../../platform/tables/trim-text';
import { handlerOf } from '../kinds';
import { validateQuestion } from './validate';

function requireOwnFigure(address: string) {
  if (isOwnFigure(address)) return address;
  throw new Unreadable(`The picture ${quoted(address)} is not on this site. Add it with "Add a picture".`);
}

/** The kind's handler supplies those of these that it has. */
const KEY_FIELDS = new Set([
  'options',
  'range',
  'alsoAccepted',
  'spellings',
  'caseSensitive',
  'pairs',
  'spareChoices',
  'items',
]);

/** Normalises an edited question as the importer would, so that it survives an export and re-import. */
export function readEditedQuestion(edited: EditedQuestion): Question {
  const labels = QUESTION_LABELS.map(
    (label) => [label, edited[label]?.replace(/\s+/g, ' ') || undefined] as const,
  );
  const fields = Object.entries(edited).filter(([field]) => !KEY_FIELDS.has(field));
  const written = mapQuestionTexts<Question>(
    {
      ...Object.fromEntries([...fields, ...labels]),
      text: edited.text,
      tags: splitTags(joinTags(edited.tags)).slice(0, MAX_TAGS),
      ...handlerOf(edited).fromEdited(edited),
    },
    (text) => trimText(text.replace(/\r\n?/g, '\n')),
  );
  return mapQuestionTexts(validateQuestion(written), (text, format) =>
    mapPictureUrls({ text, format }, requireOwnFigure),
  );
}
