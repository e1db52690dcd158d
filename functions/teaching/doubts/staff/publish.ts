import { posix } from 'node:path';
import { doubtsStaffApi } from '#shared/teaching/doubts/staff-api';
import { audit } from '../../../platform/audit';
import { ApiError, InvalidInput } from '../../../platform/errors';
import { handle } from '../../../platform/http/handle';
import { transact } from '../../../platform/table';
import {
  type Answer,
  answerFolderOf,
  findAnswer,
  findAnswerPage,
  removeAnswer,
  saveAnswer,
} from '../answers/store';
import { showAnswers } from '../answers/views';
import { describePlaces } from '../describe-places';
import { erasePhotos } from '../erase';
import { type Doubt, firstAnswerOf } from '../model';
import { findRunningTests, findStandingOf } from '../secrecy';
import { saveDoubt } from '../store';
import { Held } from './errors';
import { getRoutingIfTaught, getTaughtDoubt } from './scope';

/** A published photo is a copy, since the original's path names the student. */
function photosOf({ id, messages }: Doubt) {
  const photos = messages.flatMap(({ teacherId, photos: own }) =>
    own.map((photo) => ({
      original: photo.path,
      copy: {
        ...photo,
        path: `/${answerFolderOf(id)}${posix.basename(photo.path)}`,
        from: teacherId ? ('teacher' as const) : ('student' as const),
      },
    })),
  );
  return photos.filter(({ original }, at) => photos.findIndex((other) => other.original === original) === at);
}

/** What is published, as `publish` takes it. */
export const publicationOf = (doubt: Doubt, { question, answer, photos }: Answer) => ({
  question,
  answer,
  photos: photosOf(doubt)
    .filter(({ copy }) => photos.some(({ path }) => path === copy.path))
    .map(({ original }) => original),
});

async function requirePublishable(doubt: Doubt) {
  if (!firstAnswerOf(doubt)) throw new ApiError(409, 'not_answered', 'Answer the doubt first.');
  const [standing, [test]] = await Promise.all([findStandingOf(doubt), findRunningTests(doubt)]);
  if (standing?.isSecret) throw new Held();
  if (test)
    throw new ApiError(409, 'held', `The student has seen ${test}. Publish this once its results are out.`);
}

async function auditEntry(actor: string, action: 'doubt.publish' | 'doubt.unpublish', { place }: Answer) {
  return audit({ actor, action, subject: (await describePlaces([place]))(place).name });
}

export const publish = handle(doubtsStaffApi.publish, async ({ user, input, now }) => {
  const doubt = await getTaughtDoubt(user, input);
  const [before] = await Promise.all([findAnswer(doubt), requirePublishable(doubt)]);
  const kept = photosOf(doubt).filter(({ original }) => input.photos.includes(original));
  if (kept.length < new Set(input.photos).size)
    throw new InvalidInput("photos: Choose among the doubt's photos");

  const answer: Answer = {
    id: doubt.id,
    courseId: doubt.courseId,
    place: doubt.place,
    question: input.question,
    answer: input.answer,
    photos: kept.map(({ copy }) => copy),
    teacherId: firstAnswerOf(doubt)?.teacherId,
    publishedAt: before?.publishedAt ?? now,
    version: before?.version ?? 0,
  };
  const { copyFile } = await import('../../../platform/files');
  await Promise.all(kept.map(({ original, copy }) => copyFile(original.slice(1), copy.path.slice(1))));
  const dropped = before?.photos.filter(({ path }) => !kept.some(({ copy }) => copy.path === path)) ?? [];
  await erasePhotos(dropped.map(({ path }) => path));
  await transact([
    ...saveAnswer(answer),
    // Takes the doubt's lock, so that nothing is published of one that is being deleted.
    ...saveDoubt(doubt, doubt),
    await auditEntry(user.id, 'doubt.publish', answer),
  ]);
  return {};
});

export const listPublished = handle(doubtsStaffApi.listPublished, async ({ user, input }) => {
  await getRoutingIfTaught(user, input.courseId);
  const { items, cursor } = await findAnswerPage(input.courseId, input.cursor);
  return { items: await showAnswers(items), cursor };
});

export const unpublish = handle(doubtsStaffApi.unpublish, async ({ user, input }) => {
  const [answer] = await Promise.all([findAnswer(input), getRoutingIfTaught(user, input.courseId)]);
  if (!answer) return {};
  await erasePhotos(answer.photos.map(({ path }) => path));
  await transact([...removeAnswer(answer), await auditEntry(user.id, 'doubt.unpublish', answer)]);
  return {};
});
