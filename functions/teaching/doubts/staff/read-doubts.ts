import { hasRole } from '#shared/accounts/roles';
import { mediaPrefix } from '#shared/content/media/keys';
import { doubtsStaffApi } from '#shared/teaching/doubts/staff-api';
import { getVersions } from '../../../assessment/library';
import { findCachedCourse, itemsOf, mediaUrlsOf } from '../../../content/catalog';
import type { Caller } from '../../../platform/caller';
import { handle } from '../../../platform/http/handle';
import { findAnswer } from '../answers/store';
import { openFolder } from '../open-folder';
import { loadRouting } from '../routing';
import { findRunningTests, findStandingOf } from '../secrecy';
import { findDoubtsOf, findQueued, listQueues } from '../store';
import { showMessages } from '../views';
import { publicationOf } from './publish';
import { describeDoubts, getTaughtDoubt } from './scope';

async function findOwnQueues(user: Caller, { status, courseId }: { status: string; courseId?: string }) {
  if (hasRole(user.roles, 'admin') && !courseId) return 'all';
  const [queues, routing] = await Promise.all([listQueues(), loadRouting()]);
  return queues.filter(
    (queue) =>
      (!courseId || queue.courseId === courseId) &&
      (status !== 'waiting' || queue.waiting > 0) &&
      routing.mayAnswer(user, queue),
  );
}

export const listDoubts = handle(doubtsStaffApi.listDoubts, async (call) => {
  const { user, input } = call;
  const { items, cursor } = await findQueued(input.status, await findOwnQueues(user, input), input);
  return { doubts: items.map(await describeDoubts(items, call)), cursor };
});

export const listOfStudent = handle(doubtsStaffApi.listOfStudent, async (call) => {
  const { userId, cursor } = call.input;
  const [page, routing] = await Promise.all([findDoubtsOf(userId, { cursor }), loadRouting()]);
  const items = page.items.filter((doubt) => routing.mayAnswer(call.user, doubt));
  return { items: items.map(await describeDoubts(items, call)), cursor: page.cursor };
});

export const getDoubt = handle(doubtsStaffApi.getDoubt, async (call) => {
  const doubt = await getTaughtDoubt(call.user, call.input);
  const [describe, messages, standing, runningTests, published] = await Promise.all([
    describeDoubts([doubt], call),
    showMessages(doubt, call.reply),
    findStandingOf(doubt),
    findRunningTests(doubt),
    findAnswer(doubt),
  ]);
  return {
    ...describe(doubt),
    messages,
    isHeld: !!standing?.isSecret,
    runningTests,
    publication: published && publicationOf(doubt, published),
  };
});

/** The doubt is what entitles its teacher to the item, who may have neither Fuel nor the author role. */
export const getContext = handle(doubtsStaffApi.getContext, async ({ user, input, reply }) => {
  const doubt = await getTaughtDoubt(user, input);
  if (doubt.place.questionId) {
    const standing = await findStandingOf(doubt);
    const [latest] = await getVersions(standing && !standing.isSecret ? [standing.record] : []);
    return { question: latest?.content };
  }
  const course = await findCachedCourse(doubt.courseId);
  const item = course && itemsOf(course).find(({ id }) => id === doubt.place.itemId);
  if (!item) return {};
  await openFolder(mediaPrefix(item.id), reply);
  return mediaUrlsOf(item);
});
