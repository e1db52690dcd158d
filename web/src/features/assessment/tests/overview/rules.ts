import type { TestOverview } from '#shared/assessment/tests/api';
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
    const loss =
      penalty > 0 ? t('−{marks} if wrong', { marks: rounded(penalty) }) : t('nothing lost if wrong');
    return t('{kind}: +{marks} if right, {loss}.', { kind: t(KINDS[kind]), marks: rounded(marks), loss });
  });
  return [
    ...byKind,
    ownMarks &&
      t(
        'A question may carry other marks than these, and then loses in proportion unless it says otherwise. Each question shows its own.',
      ),
    partMarks > 0
      ? t('If you choose only some of the right options, and no wrong one, each earns +{marks}.', {
          marks: rounded(partMarks),
        })
      : t('Where several options are right, choose all of them and no others. There are no part marks.'),
    t('A question that you leave earns and loses nothing.'),
  ];
}

function tieRule({ tieBreaks }: TestOverview) {
  const steps = tieBreaks.map(({ by, subject }) => {
    const rule = by === 'marks' ? t('higher marks') : t('fewer wrong answers for each right one');
    return subject ? t('{rule} in {subject}', { rule, subject }) : rule;
  });
  return steps.length > 0
    ? t('Ties are broken by {rules}. Those still level share a rank.', {
        rules: steps.reduce((first, second) => t('{first}; then {second}', { first, second })),
      })
    : t('Candidates with equal marks share a rank.');
}

/** The instructions for a test, by heading. */
export function instructionsOf(test: TestOverview, { extraMinutes = 0, isPractice = false }) {
  const { minutes, sections, closesAt, calculator } = test;
  const timed = sections.flatMap(({ name, minutes: own }) =>
    own ? `${name}, ${t('{count, plural, one {# minute} other {# minutes}}', { count: own })}` : [],
  );
  const headings = {
    [t('Time')]: [
      t(
        extraMinutes
          ? 'You have {count, plural, one {# minute} other {# minutes}}, with your {extra} extra. The clock runs on even if you close this page.'
          : 'You have {count, plural, one {# minute} other {# minutes}}. The clock runs on even if you close this page.',
        { count: minutes + extraMinutes, extra: extraMinutes },
      ),
      !isPractice &&
        closesAt !== undefined &&
        (extraMinutes
          ? t(
              'The test ends {count, plural, one {# minute} other {# minutes}} after its closing time, however late you start.',
              { count: extraMinutes },
            )
          : t('The test ends at its closing time, however late you start.')),
      timed.length > 0
        ? t(
            'Sections are timed, and come in this order: {sections}. Each locks when its time ends, and only then does the next begin.',
            { sections: timed.join('; ') },
          )
        : sections.length > 1 && t('You can move between sections at any time.'),
      t('When the time is up, your answers are submitted for you.'),
    ],
    [t('Marks')]: [
      ...markingRules(test),
      ...sections.map(
        ({ name, answerAny, questionCount }) =>
          !!answerAny &&
          t('{name}: answer any {count} of its {total} questions.', {
            name,
            count: answerAny,
            total: questionCount,
          }),
      ),
      isPractice ? t('This sitting is practice. It shows the rank that it would have had.') : tieRule(test),
    ],
    [t('Answering')]: [
      t(
        'An answer counts once you choose Save & Next, or Mark for Review & Next. Moving to another question in any other way does not save it.',
      ),
      t('Clear Response removes your answer.'),
      `${t('Enter numbers on the keypad on screen.')} ${calculator ? t('A calculator is provided.') : t('There is no calculator.')}`,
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
