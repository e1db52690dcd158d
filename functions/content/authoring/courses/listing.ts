import { NotFound } from '../../../platform/errors';
import { CONSISTENT } from '../../../platform/table';
import { listCourseCards, listStreams, listWorkspaces } from '../../catalog';

export function stateOf(isPublished: boolean, hasDraft: boolean) {
  if (!isPublished) return 'draft' as const;
  return hasDraft ? ('changed' as const) : ('published' as const);
}

export const streamsInOrder = async () =>
  (await listStreams(CONSISTENT)).toSorted((a, b) => a.priority - b.priority);

/** The courses of one stream or of all streams, including unpublished courses. */
export async function coursesInOrder(streamId?: string) {
  const [cards, workspaces] = await Promise.all([
    listCourseCards(CONSISTENT, streamId),
    listWorkspaces(streamId),
  ]);
  const published = new Set(cards.map(({ id }) => id));
  const latest = new Map(
    [...cards.map((card) => ({ ...card, hasDraft: false })), ...workspaces].map((each) => [each.id, each]),
  );
  return [...latest.values()]
    .toSorted((a, b) => a.order - b.order || a.id.localeCompare(b.id))
    .map((course) => ({ ...course, state: stateOf(published.has(course.id), course.hasDraft) }));
}

export async function getStream(id: string) {
  const streams = await listStreams(CONSISTENT);
  const stream = streams.find((each) => each.id === id);
  if (!stream) throw new NotFound('That stream');
  return { stream, others: streams.filter((each) => each !== stream) };
}
