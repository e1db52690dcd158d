import type { TestOverview } from '#shared/assessment/tests/api';
import { pluralize } from '#shared/pluralize';
import { msg, t } from '#shared/text/messages';

const KINDS = {
  single: msg('One right option'),
  multiple: msg('One or more right options'),
  numeric: msg('Numbers and other answers'),
} as const;

const rounded = (marks: number) => Math.round(100 * marks) / 100;

function markingRules({ marking, ownMarks, partMarks }: TestOverview) {
  const byKind = (Object.keys(KINDS) as (keyof typeof KINDS)[]).map((kind) => {
    const { marks, penalty } = marking[kind];
    const loss = penalty > 0 ? `−${rounded(penalty)} if wrong` : t('nothing lost if wrong');
    return `${KINDS[kind]}: +${rounded(marks)} if right, ${loss}.`;
  });
  return [
    ...byKind,
    ownMarks &&
      t(
        'A question may carry other marks than these, and then loses in proportion unless it says otherwise. Each question shows its own.',
      ),
    partMarks > 0
      ? `If you choose only some of the right options, and no wrong one, each earns +${rounded(partMarks)}.`
      : t('Where several options are right, choose all of them and no others. There are no part marks.'),
    t('A question that you leave earns and loses nothing.'),
  ];
}

function tieRule({ tieBreaks }: TestOverview) {
  const steps = tieBreaks.map(
    ({ by, subject }) =>
      (by === 'marks' ? t('higher marks') : t('fewer wrong answers for each right one')) +
      (subject ? ` in ${subject}` : ''),
  );
  return steps.length > 0
    ? `Ties are broken by ${steps.join('; then ')}. Those still level share a rank.`
    : t('Candidates with equal marks share a rank.');
}

/** The instructions for a test, by heading. */
export function instructionsOf(test: TestOverview, { extraMinutes = 0, isPractice = false }) {
  const { minutes, sections, closesAt, calculator } = test;
  const timed = sections.flatMap(({ name, minutes: own }) =>
    own ? `${name}, ${pluralize(own, 'minute')}` : [],
  );
  const headings = {
    Time: [
      `You have ${pluralize(minutes + extraMinutes, 'minute')}${extraMinutes ? `, with your ${extraMinutes} extra` : ''}. The clock runs on even if you close this page.`,
      !isPractice &&
        closesAt !== undefined &&
        `The test ends ${extraMinutes ? `${pluralize(extraMinutes, 'minute')} after` : 'at'} its closing time, however late you start.`,
      timed.length > 0
        ? `Sections are timed, and come in this order: ${timed.join('; ')}. Each locks when its time ends, and only then does the next begin.`
        : sections.length > 1 && t('You can move between sections at any time.'),
      t('When the time is up, your answers are submitted for you.'),
    ],
    Marks: [
      ...markingRules(test),
      ...sections.map(
        ({ name, answerAny, questionCount }) =>
          !!answerAny && `${name}: answer any ${answerAny} of its ${questionCount} questions.`,
      ),
      isPractice ? t('This sitting is practice. It shows the rank that it would have had.') : tieRule(test),
    ],
    Answering: [
      t(
        'An answer counts once you choose Save & Next, or Mark for Review & Next. Moving to another question in any other way does not save it.',
      ),
      t('Clear Response removes your answer.'),
      `Enter numbers on the keypad on screen. ${calculator ? 'A calculator is provided.' : 'There is no calculator.'}`,
      t(
        'If your connection drops, carry on. Your answers are sent when it is back, and must reach us by the end.',
      ),
    ],
  };
  return Object.entries(headings).map(([heading, lines]) => ({
    heading,
    lines: lines.flatMap((line) => line || []),
  }));
}
