import { practiceApi, type PracticeTopic } from '#shared/assessment/practice/api';
import { weakestFirst } from '#shared/assessment/practice/rules';
import { findHistory, type History } from '../../learning/revision';
import { handle } from '../../platform/http/handle';
import { loadAccess } from './access';
import { finishIfOverdue } from './mark';
import { type SetRecord, slotsOf } from './model';
import { findLatestSet } from './store';
import { type SubjectIndex, subjectIn } from './topic-index';

const USUAL_DIFFICULTIES = ['easy', 'medium', 'moderate', 'hard', 'difficult'];

const byDifficulty = (a: string, b: string) =>
  USUAL_DIFFICULTIES.indexOf(a) - USUAL_DIFFICULTIES.indexOf(b) || a.localeCompare(b);

/** The history names only questions, so it is counted under the labels that they have now. */
function describeSubject({ cells, byShortId }: SubjectIndex, { outcomes, bookmarks }: History) {
  const topics = new Map<string, PracticeTopic>();
  const years = new Set<number>();
  const difficulties = new Map<string, string>();
  for (const { topic: key, difficulty, year, entries } of cells.values()) {
    const row = entries[0]?.row;
    const topic = topics.get(key) ?? {
      name: row?.topic ?? '',
      total: 0,
      right: 0,
      wrong: 0,
      left: 0,
      bookmarked: 0,
    };
    topic.total += entries.length;
    topics.set(key, topic);
    if (year) years.add(year);
    if (row?.difficulty && !difficulties.has(difficulty)) difficulties.set(difficulty, row.difficulty);
  }
  function count(shortId: string, field: Exclude<keyof PracticeTopic, 'name'>) {
    const entry = byShortId.get(shortId);
    const topic = entry && topics.get(entry.cell.topic);
    if (topic) topic[field]++;
  }
  for (const [shortId, outcome] of outcomes) count(shortId, outcome);
  for (const shortId of bookmarks) count(shortId, 'bookmarked');
  return {
    topics: weakestFirst([...topics.values()]),
    years: [...years].toSorted((a, b) => a - b),
    difficulties: [...difficulties].toSorted(([a], [b]) => byDifficulty(a, b)).map(([, name]) => name),
  };
}

function describeUnfinished(set: SetRecord, mayAsk: (id: string) => boolean) {
  const slots = slotsOf(set).filter(({ id }) => mayAsk(id));
  const answered = slots.filter(
    ({ response }) => response && (response.outcome || response.answer !== null),
  ).length;
  if (set.finishedAt || (!set.deadline && answered === slots.length)) return undefined;
  return { id: set.id, subject: set.subject, total: slots.length, answered, isTimed: !!set.deadline };
}

export const getOverview = handle(practiceApi.getOverview, async (call) => {
  const { id } = call.user;
  const [access, latest, known] = await Promise.all([loadAccess(call), findLatestSet(id), findHistory(id)]);
  const isOpen = latest && access.mayOpen(access.offer.subjectNamed(latest.subject));
  const current = isOpen ? await finishIfOverdue(access, latest) : undefined;
  const history = current && current !== latest ? await findHistory(id) : known;
  return {
    subjects: access.offer.subjects
      .map((subject) => ({
        ...subject,
        ...describeSubject(subjectIn(access.library, subject.name), history),
      }))
      .filter(({ topics }) => topics.length > 0),
    unfinished: current && describeUnfinished(current, access.mayAsk),
  };
});
