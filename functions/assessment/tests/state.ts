import { randomInt } from 'node:crypto';
import type { Notice } from '#shared/assessment/tests/fields';
import { layOutPaper, sectionKey } from '#shared/assessment/tests/paper';
import type { MarkingRules, TestSettings } from '#shared/assessment/tests/settings';
import { retryIfChanged } from '../../platform/revisions';
import { shortHash } from '../../platform/short-hash';
import { CONSISTENT, getItem, getItems, put } from '../../platform/table';
import type { AssessmentQuestion } from '../questions';

/** Every save of every candidate reads the state. One key serves 3,000 such reads a second. */
const COPIES = 8;

/** One pass over a test's candidates, which marks and ranks them all. */
export interface RankingRun {
  id: string;
  startedAt: number;
  /** The published bank and settings that it marks by. */
  bank: string;
  rules: MarkingRules & Pick<TestSettings, 'tieBreaks' | 'pattern'>;
}

/** What happens to a test after it is published. Its questions and settings are in its course. */
export interface TestState {
  revision: number;
  extendedTo?: number;
  notices?: Notice[];

  /** Copied from the published test, as are the four below, so that a save need not read its course. */
  closesAt?: number;
  endsAt?: number;
  /** By `extraTimeKeyOf`. */
  extraMinutes?: Record<string, number>;
  challengeHours?: number;
  shape?: string;

  /** When the next `advanceTest` is due. */
  wakeAt?: number;
  /** The opening time for which reminders have been sent. */
  remindedFor?: number;
  running?: RankingRun;
  /** The latest that has finished. `basis` is a hash of its bank and rules. */
  ranking?: Pick<RankingRun, 'id' | 'startedAt'> & { basis: string; candidates: number };
  /** How the attempts have changed since the latest ranking began. */
  recount?: 'added' | 'changed';
  /** When the results of a test with a closing time were first shown. */
  releasedAt?: number;
  toldRankingId?: string;
}

const keyOf = (testId: string, copy = randomInt(COPIES)) => ({
  pk: `TEST#${testId}#STATE#${copy}`,
  sk: 'STATE',
});

const orNew = (state?: TestState): TestState => state ?? { revision: 0 };

export const findTestState = async (testId: string) =>
  orNew(await getItem<TestState>(keyOf(testId), CONSISTENT));

export async function findTestStates(testIds: string[]) {
  const keys = testIds.map((id) => keyOf(id));
  return (await getItems<TestState>(keys, CONSISTENT)).map(orNew);
}

/** Fails with `RETRY` if the state has changed since `state.revision`. */
export const saveTestState = (testId: string, state: TestState) =>
  Array.from({ length: COPIES }, (_, copy) =>
    put(
      { ...state, ...keyOf(testId, copy), type: 'testState', revision: state.revision + 1 },
      copy === 0 ? retryIfChanged('revision', state.revision) : {},
    ),
  );

/** Attempts and the state name a student's e-mail address or phone number only by this. */
export const extraTimeKeyOf = (contact: string) => shortHash(contact);

export const extraTimeKeysOf = (profile?: { email?: string; phone?: string }) =>
  [profile?.email?.toLowerCase(), profile?.phone].flatMap((contact) =>
    contact ? extraTimeKeyOf(contact) : [],
  );

export const extraMinutesByContact = ({ extraTime }: Pick<TestSettings, 'extraTime'>) =>
  Object.fromEntries(extraTime.map(({ contact, minutes }) => [extraTimeKeyOf(contact), minutes]));

export const extraMinutesOf = (contactKeys: string[], byContact: Record<string, number> = {}) =>
  Math.max(0, ...contactKeys.map((key) => byContact[key] ?? 0));

/** Equal for papers that ask the same questions in the same order and sections, however they are worded or marked. */
export const paperShapeOf = (questions: AssessmentQuestion[], rules: MarkingRules) =>
  shortHash(
    layOutPaper(questions, rules)
      .questions.map(({ question, section }) => `${question.id} ${sectionKey(section.name)}`)
      .join('\n'),
  );
