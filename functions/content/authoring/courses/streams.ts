import { studioApi } from '#shared/content/authoring/api';
import { MAX_STREAMS } from '#shared/content/authoring/limits';
import { parseId } from '#shared/content/catalog/ids';
import { audit } from '../../../platform/audit';
import { handle } from '../../../platform/http/handle';
import { handleWithFileErrors } from '../../../platform/http/handle-file-errors';
import { transact } from '../../../platform/table';
import { putStream, updateStream, type Stream } from '../../catalog';
import { mergeFields, Refused } from '../editing';
import { chooseStream, listKnownStreams, TOO_MANY_STREAMS, STANDARD_STREAMS } from '../placement';
import { reserveStream } from '../store';
import { coursesInOrder, getStream, streamsInOrder } from './listing';
import { requireUniqueName, readName } from './naming';

export const listStudioStreams = handle(studioApi.listStreams, async () => {
  const [streams, courses] = await Promise.all([streamsInOrder(), coursesInOrder()]);
  const unused = STANDARD_STREAMS.filter((usual) => !streams.some(({ id }) => id === usual.id));
  return {
    streams: streams.map((stream) => ({
      ...stream,
      courses: courses.filter(({ id }) => parseId(id).streamId === stream.id),
    })),
    usualNames: unused.map(({ name }) => name),
  };
});

/** Finds a stream by name or code. For a new stream, also returns the writes that create it. */
export async function resolveStream(typed: string) {
  const name = readName(typed);
  const { existing, known } = await listKnownStreams();
  const stream: Stream = chooseStream({ name, stream: name }, known, []);
  if (existing.includes(stream)) return { stream, writes: [] };
  if (existing.length >= MAX_STREAMS) throw new Refused(TOO_MANY_STREAMS);
  return {
    stream,
    writes: [putStream(stream), ...(known.includes(stream) ? [] : [reserveStream(stream)])],
  };
}

export const addStream = handleWithFileErrors(studioApi.addStream, async ({ user, input }) => {
  const { stream, writes } = await resolveStream(input.name);
  if (writes.length === 0) throw new Refused(`That is already the stream "${stream.name}".`);
  await transact([...writes, audit({ actor: user.id, action: 'stream.create', subject: stream.id })]);
  return { id: stream.id };
});

export const renameStream = handle(studioApi.renameStream, async ({ user, input }) => {
  const { stream, others } = await getStream(input.id);
  const typed = mergeFields({ name: stream.name }, { set: { name: input.name }, was: { name: input.was } });
  await transact([
    updateStream(stream, { name: requireUniqueName(typed.name, others, 'stream') }),
    audit({ actor: user.id, action: 'stream.rename', subject: stream.id }),
  ]);
  return {};
});

export const removeStream = handle(studioApi.removeStream, async ({ user, input }) => {
  const [{ stream }, courses] = await Promise.all([getStream(input.id), coursesInOrder(input.id)]);
  if (courses.length > 0) throw new Refused('Only a stream without courses can be removed.');
  await transact([
    updateStream(stream),
    audit({ actor: user.id, action: 'stream.remove', subject: stream.id, subjectName: stream.name }),
  ]);
  return {};
});
