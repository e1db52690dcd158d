import { pageAtOffset } from '#shared/page-at-offset';
import { doubtsApi } from '#shared/teaching/doubts/api';
import type { Place } from '#shared/teaching/doubts/fields';
import { courseIdOf } from '#shared/teaching/doubts/rules';
import { NotFound } from '../../../platform/errors';
import { handle } from '../../../platform/http/handle';
import type { Visit } from '../places';
import { loadRouting, teachesCourse } from '../routing';
import { loadIndex } from './cached-index';
import { answerFolderOf, findAnswer, findAnswers } from './store';

const PAGE_SIZE = 50;
const SIMILAR = { checked: 50, shown: 5 };

type Located = { id: string; place: Place };

async function keepOpen(courseId: string, answers: Located[], visit: Visit) {
  if (answers.length === 0) return [];
  const { keepReadable, isSittingExam } = await import('../on-demand');
  const [readable, isSitting] = await Promise.all([
    keepReadable(courseId, answers, visit),
    isSittingExam(visit.user.id),
  ]);
  return isSitting ? [] : readable;
}

async function show(courseId: string, answers: Located[]) {
  if (answers.length === 0) return [];
  const { showAnswers } = await import('../on-demand');
  const found = await findAnswers(answers.map(({ id }) => ({ courseId, id })));
  return showAnswers(found.filter((answer) => !!answer));
}

const pointOf = ({ place }: Located) => place.seconds ?? place.page ?? 0;

export const listAnswers = handle(doubtsApi.listAnswers, async (call) => {
  const { itemId, questionIds, cursor } = call.input;
  const courseId = courseIdOf({ itemId });
  const isHere = ({ place }: Located) =>
    questionIds ? questionIds.includes(place.questionId ?? '') : place.itemId === itemId && !place.questionId;
  const here = (await loadIndex(courseId)).filter(isHere).toSorted((a, b) => pointOf(a) - pointOf(b));
  const page = pageAtOffset(await keepOpen(courseId, here, call), cursor, PAGE_SIZE);
  return { ...page, items: await show(courseId, page.items) };
});

export const findSimilar = handle(doubtsApi.findSimilar, async (call) => {
  const courseId = courseIdOf(call.input.place);
  const { rankSimilar } = await import('../on-demand');
  const ranked = rankSimilar(await loadIndex(courseId), call.input);
  const open = await keepOpen(courseId, ranked.slice(0, SIMILAR.checked), call);
  return { answers: await show(courseId, open.slice(0, SIMILAR.shown)) };
});

export const openPhotos = handle(doubtsApi.openPhotos, async (call) => {
  const { user, input, reply } = call;
  const answer = await findAnswer(input);
  const isOpen =
    answer &&
    ((await keepOpen(input.courseId, [answer], call)).length > 0 ||
      teachesCourse(await loadRouting(), user, input.courseId));
  if (!isOpen) throw new NotFound('That answer');
  const { openFolder } = await import('../on-demand');
  await openFolder(answerFolderOf(answer.id), reply);
  return {};
});
