import type { Finding } from '#shared/content/authoring/files-api';
import { MAX_STREAMS } from '#shared/content/authoring/limits';
import { makeCourseId, parseId } from '#shared/content/catalog/ids';
import { quoted, Unreadable } from '../../platform/file-problems';
import { CONSISTENT, type Write } from '../../platform/table';
import { listCourseCards, listStreams, listWorkspaces, type Stream } from '../catalog';
import { nameKey } from './names';
import {
  listReservedCourses,
  listReservedStreams,
  type NamedId,
  reserveCourse,
  reserveStream,
} from './store';

/** How an import or an author identifies a course. */
interface CourseIdentity {
  id?: string;
  name: string;
  stream?: string;
}

const OTHERS = { id: 'ot', name: 'Others', priority: 100 };

/** The footer links to these streams, so they have the same codes in every academy. */
export const STANDARD_STREAMS: Stream[] = [
  { id: 'cs', name: 'Computer Science', priority: 1 },
  { id: 'pl', name: 'Programming Languages', priority: 2 },
  { id: 'ee', name: 'Electrical', priority: 3 },
  { id: 'ec', name: 'Electronics & Communication', priority: 4 },
  OTHERS,
];

export const TOO_MANY_STREAMS = `An academy has at most ${MAX_STREAMS} streams. Use one of those that exist.`;

const LETTERS = 'abcdefghijklmnopqrstuvwxyz'.split('');
const MAX_COURSE_NUMBER = 999;

/** Removes duplicates by id, keeping the first. */
const distinct = <Entry extends NamedId>(entries: Entry[]) =>
  entries.filter((entry, index) => entries.findIndex(({ id }) => id === entry.id) === index);

/** Tries the name's initials, then its first letter with another of its letters, then any two letters. */
function findUnusedCode(name: string, streams: Stream[]) {
  const words =
    name
      .normalize('NFKD')
      .toLowerCase()
      .match(/[a-z]+/g) ?? [];
  const initials = words.filter((word) => !['and', 'of', 'the'].includes(word)).map((word) => word.charAt(0));
  const seconds = [...initials.slice(1), ...words.join('').slice(1).split(''), ...LETTERS];
  const codes = [...initials.slice(0, 1), ...LETTERS].flatMap((first) =>
    seconds.map((second) => first + second),
  );
  const code = codes.find((candidate) => !streams.some(({ id }) => id === candidate));
  if (!code) throw new Unreadable('Every two-letter code is taken. Use one of the streams that exist.');
  return code;
}

export function chooseStream(draft: CourseIdentity, streams: Stream[], namesakes: NamedId[]): Stream {
  const withId = (id?: string) => streams.find((stream) => stream.id === id);
  const pinned = draft.id && parseId(draft.id).streamId;
  const wanted = draft.stream;
  if (wanted === undefined) {
    if (!pinned && namesakes.length > 1) {
      const ids = namesakes.map(({ id }) => id).join(', ');
      throw new Unreadable(`Several courses are named ${quoted(draft.name)} (${ids}). Name the stream.`);
    }
    const stream = withId(pinned ?? parseId(namesakes[0]?.id ?? OTHERS.id).streamId);
    if (!stream) throw new Unreadable(`No stream has the code of the id ${draft.id}. Name the stream.`);
    return stream;
  }

  const known = streams.find(({ name }) => nameKey(name) === nameKey(wanted)) ?? withId(wanted.toLowerCase());
  if (pinned && known !== withId(pinned)) {
    throw new Unreadable(
      `The id ${draft.id} is not of the stream ${quoted(wanted)}. A course cannot change its stream: correct one of them, or remove the id to make a new course.`,
    );
  }
  return known ?? { id: pinned ?? findUnusedCode(wanted, streams), name: wanted, priority: streams.length };
}

export function nextCourseId(stream: Stream, courses: NamedId[]) {
  const numbers = courses.map(({ id }) => parseId(id)).filter(({ streamId }) => streamId === stream.id);
  const number = Math.max(0, ...numbers.map(({ courseNumber }) => courseNumber)) + 1;
  if (number > MAX_COURSE_NUMBER) throw new Unreadable(`${quoted(stream.name)} has no course number left.`);
  return makeCourseId(stream.id, number);
}

/**
 * `known` includes ids that are only reserved. `firstNames` has the original names, which files may still
 * use.
 */
export async function listKnownStreams() {
  const [existing, reserved] = await Promise.all([listStreams(CONSISTENT), listReservedStreams()]);
  const firstNames = [...reserved, ...STANDARD_STREAMS];
  return { existing, known: distinct([...existing, ...firstNames]), firstNames };
}

/** As `listKnownStreams`, for the courses of one stream or of all. */
export async function listKnownCourses(streamId?: string) {
  const [cards, workspaces, reserved] = await Promise.all([
    listCourseCards(CONSISTENT, streamId),
    listWorkspaces(streamId),
    listReservedCourses(streamId),
  ]);
  const existing: NamedId[] = [...cards, ...workspaces];
  const firstNames = reserved.filter(({ id }) =>
    workspaces.some(({ edited }) => edited.includes(`${id}:name`)),
  );
  return { existing, known: distinct([...existing, ...reserved]), firstNames };
}

/** Finds the stream and course that a draft refers to, or the ids that they would get if new. */
export async function resolveCourse(draft: CourseIdentity) {
  const [streams, courses] = await Promise.all([listKnownStreams(), listKnownCourses()]);
  const namesakes = distinct(
    [...courses.existing, ...courses.known, ...courses.firstNames].filter(
      ({ name }) => nameKey(name) === nameKey(draft.name),
    ),
  );

  const isWanted = ({ name }: Stream) => nameKey(name) === nameKey(draft.stream ?? '');
  const renamed = streams.known.some(isWanted)
    ? undefined
    : streams.firstNames.find((old) => isWanted(old) && namesakes.some(({ id }) => id.startsWith(old.id)));
  const stream = chooseStream({ ...draft, stream: renamed?.id ?? draft.stream }, streams.known, namesakes);
  const namesake = namesakes.find(({ id }) => parseId(id).streamId === stream.id);
  const courseId = draft.id ?? namesake?.id ?? nextCourseId(stream, courses.known);
  if (namesake && namesake.id !== courseId && courses.existing.some(({ id }) => id === namesake.id)) {
    throw new Unreadable(
      `${quoted(draft.name)} is already the course ${namesake.id}. Correct the id or the name.`,
    );
  }

  const reservations: Write[] = [];
  const warnings: Finding[] = [];
  if (!streams.known.includes(stream)) reservations.push(reserveStream(stream));
  if (!courses.known.some(({ id }) => id === courseId)) {
    reservations.push(reserveCourse({ id: courseId, name: draft.name }));
    for (const { id } of namesakes)
      warnings.push({ message: `The course ${id} has the same name, and stays.` });
  }
  const { id, name, priority } = stream;
  const isNewStream = !streams.existing.includes(stream);
  if (isNewStream && streams.existing.length >= MAX_STREAMS) throw new Unreadable(TOO_MANY_STREAMS);
  return { courseId, stream: { id, name, priority }, isNewStream, reservations, warnings };
}
