import { escapeHtml } from '../../../text/formats';
import { spellingKey } from '../spelling';
import { type KindRules, WITHOUT_OPTIONS } from './rules';

/** A few typed words, which must be one of the listed spellings. */
export const short: KindRules = {
  ...WITHOUT_OPTIONS,
  answerForm: 'text',
  keyOf: ({ spellings, caseSensitive }) => ({ spellings, caseSensitive }),
  isRight: ({ spellings = [], caseSensitive }, answer) =>
    typeof answer === 'string' &&
    spellings.map((each) => spellingKey(each, caseSensitive)).includes(spellingKey(answer, caseSensitive)),
  keyTexts: ({ spellings = [] }) => spellings,
  describeAnswer({ format, caseSensitive }, answer) {
    const spaced = String(answer).replace(/\s+/g, ' ').trim();
    const typed = caseSensitive ? spaced : spaced.toLowerCase();
    // As code, so that nothing a student types is taken as markup.
    return format === 'html' ? `<code>${escapeHtml(typed)}</code>` : `\`${typed.replaceAll('`', "'")}\``;
  },
};
