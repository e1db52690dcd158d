/** Moodle's matching and ordering questions. */
import type { FormattedText } from '#shared/text/formats';
import { Unreadable } from '../../../platform/file-problems';
import { childOf, childrenOf, type XmlElement } from '../../../platform/xml';
import { LETTERS } from './question';

type TextOf = (element?: XmlElement, inherited?: FormattedText['format']) => FormattedText;

const settingOf = (question: XmlElement, name: string) =>
  childOf(question, name)?.text.trim().toUpperCase() ?? '';

/** Moodle shows a match in a drop-down list, so as plain text. Its drag-and-drop plug-in states a format. */
export const readMatching = (question: XmlElement, textOf: TextOf) => ({
  kind: 'matching' as const,
  answer: '',
  options: childrenOf(question, 'subquestion').map((pair, at) => ({
    label: LETTERS[at] ?? '',
    text: textOf(pair),
    match: textOf(childOf(pair, 'answer'), 'plain'),
  })),
});

/** The items stand in their right order, and an export also numbers them in `fraction`. */
export function readOrdering(question: XmlElement, textOf: TextOf) {
  const items = childrenOf(question, 'answer');
  const places = items.map(({ attributes }) => Number(attributes.fraction ?? 0));
  if (places.some((place, at) => place < (places[at - 1] ?? place)))
    throw new Unreadable(
      "The items' numbers and their order in the file disagree. Export it from Moodle again.",
    );
  const count = Number(settingOf(question, 'selectcount'));
  const isSubset =
    /^(RANDOM|CONTIGUOUS)$/.test(settingOf(question, 'selecttype')) && count > 0 && count < items.length;
  return {
    kind: 'ordering' as const,
    answer: '',
    options: items.map((item, at) => ({ label: LETTERS[at] ?? '', text: textOf(item) })),
    warnings: [
      ...(isSubset ? [`Moodle shows ${count} of the items. Here a student orders all ${items.length}.`] : []),
      ...(settingOf(question, 'gradingtype') === 'ALL_OR_NOTHING'
        ? []
        : ['There are no part marks, so every item must be in its place.']),
    ],
  };
}
