import { doubtsApi } from '#shared/teaching/doubts/api';
import { handle } from '../../platform/http/handle';
import { transact } from '../../platform/table';
import { findAnswer, listCoursesWithAnswers } from './answers/store';
import { eraseDoubt } from './erase';
import { withStatus } from './model';
import { loadRouting } from './routing';
import { findDoubt, findDoubtsOf, getDoubt, saveDoubt } from './store';

export const getOffer = handle(doubtsApi.getOffer, async ({ user, now }) => {
  const [routing, answered, own] = await Promise.all([
    loadRouting(),
    listCoursesWithAnswers(),
    findDoubtsOf(user.id, { limit: 1 }),
  ]);
  return {
    askable: routing.courseIds.filter((id) => routing.teachersOf(routing.queueFor(user, id, now)).length > 0),
    answered,
    taught: routing.coursesTaughtBy(user),
    hasAsked: own.items.length > 0,
  };
});

export const ask = handle(doubtsApi.ask, async (call) => (await import('./on-demand')).askDoubt(call));

export const followUp = handle(doubtsApi.followUp, async ({ user, input }) => {
  const { addFollowUp } = await import('./on-demand');
  await addFollowUp(await getDoubt({ userId: user.id, id: input.id }), input);
  return {};
});

export const listMine = handle(doubtsApi.listMine, async ({ user, input }) => {
  const { describePlaces, summaryOf } = await import('./on-demand');
  const { items, cursor } = await findDoubtsOf(user.id, input);
  const describe = await describePlaces(items.map(({ place }) => place));
  return { items: items.map((doubt) => summaryOf(doubt, describe(doubt.place))), cursor };
});

export const getMine = handle(doubtsApi.getMine, async ({ user, input: { id }, reply }) => {
  const { describePlaces, requireNotSitting, showMessages, summaryOf } = await import('./on-demand');
  const [doubt] = await Promise.all([getDoubt({ userId: user.id, id }), requireNotSitting(user.id)]);
  const [describe, messages, published] = await Promise.all([
    describePlaces([doubt.place]),
    showMessages(doubt, reply),
    findAnswer(doubt),
  ]);
  return {
    ...summaryOf(doubt, describe(doubt.place)),
    messages,
    quote: doubt.quote,
    isPublished: !!published,
  };
});

export const markSolved = handle(doubtsApi.markSolved, async ({ user, input: { id }, now }) => {
  const doubt = await getDoubt({ userId: user.id, id });
  if (!doubt.isSolved)
    await transact(saveDoubt({ ...withStatus(doubt, 'closed', now), isSolved: true }, doubt));
  return {};
});

export const deleteMine = handle(doubtsApi.deleteMine, async ({ user, input: { id } }) => {
  const doubt = await findDoubt({ userId: user.id, id });
  if (doubt) await eraseDoubt(doubt);
  return {};
});
