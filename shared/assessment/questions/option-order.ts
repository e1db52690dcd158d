import { OPTION_LETTERS } from './keys';

interface QuestionWording {
  options?: readonly { text: string }[];
  solution?: string;
  keepOrder?: boolean;
  translation?: { solution?: string };
}

const REFERS_TO_OTHER_OPTIONS =
  /\b(above|below|these|them|both|neither|either|foregoing|aforesaid|options?|choices?)\b|^(all|none)\.?$|उपर्युक्त|उपरोक्त|इनमें|इनमे|दोनों|सभी|कोई नहीं|विकल्प/i;
const JOINING_WORD = /\b(and|or|nor|only|but|not|are|is|correct|true|all|of)\b|और|तथा|एवं|या|केवल/gi;
const NAMES_AN_OPTION =
  /(\b(options?|answer( is|:)?|ans[.:]?|choices?)|विकल्प|उत्तर) ?(\([a-j\d]\)|[a-j\d]\b(?![.,]\d))/i;

const wordsOf = (text: string) => text.replace(/<[^<>]*>|&\w+;|\*\*/g, ' ').trim();

/** Whether the text is only two or more of the question's option labels, and joining words. */
function listsOptions(text: string, count: number) {
  const labels = text
    .replace(JOINING_WORD, ' ')
    .split(/[\s,&+/().]+/)
    .filter(Boolean);
  const known = (label: string) =>
    /^\d$/.test(label)
      ? /\(\d\)/.test(text)
      : OPTION_LETTERS.slice(0, count).split('').includes(label.toUpperCase());
  return labels.length > 1 && labels.every(known);
}

/** Whether a question seems to depend on the order of its options. A heuristic, which can miss cases. */
export const refersToOptions = ({ options = [], solution = '', translation }: QuestionWording) =>
  options.length > 0 &&
  ([solution, translation?.solution ?? ''].some((text) => NAMES_AN_OPTION.test(wordsOf(text))) ||
    options.some(
      ({ text }) =>
        REFERS_TO_OTHER_OPTIONS.test(wordsOf(text)) || listsOptions(wordsOf(text), options.length),
    ));

/** Whether a question's options stay in order even when shuffling is on. */
export const hasFixedOptionOrder = (question: QuestionWording) =>
  !!question.keepOrder || question.options?.[0]?.text === 'True' || refersToOptions(question);
