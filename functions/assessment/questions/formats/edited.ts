import type { EditedQuestion } from '#shared/assessment/questions/edited-question';
import { keyByIndex } from '#shared/assessment/questions/keys';
import {
  MAX_TAGS,
  type Question,
  QUESTION_LABELS,
  type QuestionWithout,
  mapQuestionTexts,
} from '#shared/assessment/questions/question';
import { joinTags, splitTags } from '#shared/assessment/questions/tags';
import { isOwnFigure } from '#shared/text/formats';
import { mapPictureUrls } from '#shared/text/pictures';
import { quoted, Unreadable } from '../../../platform/file-problems';
import { trimText } from '../../../platform/tables/trim-text';
import { validateQuestion } from './question';

function requireOwnFigure(address: string) {
  if (isOwnFigure(address)) return address;
  throw new Unreadable(`The picture ${quoted(address)} is not on this site. Add it with "Add a picture".`);
}

function keyOf({
  kind,
  options = [],
  range: [least, greatest] = [],
  alsoAccepted,
  marksToAll,
}: EditedQuestion): QuestionWithout<'text'> {
  const range =
    least === undefined || greatest === undefined ? undefined : ([least, greatest] as [number, number]);
  const offered = options.map(({ text, correct }) => ({ text, correct: correct && !marksToAll }));
  const sorted = alsoAccepted?.map((key) =>
    'range' in key ? key : { options: key.options.toSorted((a, b) => a - b) },
  );
  function keysBesides(main: object) {
    const others = new Map(sorted?.map((key) => [JSON.stringify(key), key]));
    others.delete(JSON.stringify(main));
    return marksToAll ? undefined : [...others.values()];
  }
  switch (kind) {
    case 'single':
    case 'multiple':
      return {
        kind,
        options: offered,
        alsoAccepted: keysBesides({ options: keyByIndex({ options }).correctOptions }),
      };
    case 'numeric':
      return { kind, range: marksToAll ? undefined : range, alsoAccepted: keysBesides({ range }) };
  }
}

/** Normalises an edited question as the importer would, so that it survives an export and re-import. */
export function readEditedQuestion(edited: EditedQuestion): Question {
  const labels = QUESTION_LABELS.map(
    (label) => [label, edited[label]?.replace(/\s+/g, ' ') || undefined] as const,
  );
  const { options: _options, range: _range, ...fields } = edited;
  const written = mapQuestionTexts<Question>(
    {
      ...fields,
      ...Object.fromEntries(labels),
      tags: splitTags(joinTags(edited.tags)).slice(0, MAX_TAGS),
      ...keyOf(edited),
    },
    (text) => trimText(text.replace(/\r\n?/g, '\n')),
  );
  return mapQuestionTexts(validateQuestion(written), (text, format) =>
    mapPictureUrls({ text, format }, requireOwnFigure),
  );
}
