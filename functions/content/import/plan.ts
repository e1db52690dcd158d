import pMap from 'p-map';
import { loadBank } from '../../assessment/questions';
import { TooLarge } from '../../platform/errors';
import { quoted, Unreadable } from '../../platform/file-problems';
import {
  jsonRoundTrip,
  diffCourses,
  EMPTY_ID_REGISTRY,
  findIdRegistry,
  findLeakedQuestions,
  isJsonEqual,
  nameKey,
  syncIdRegistryWithCourses,
  resolveCourse,
  posterVersionsOf,
  findPublishProblems,
  putIdRegistry,
  publishablePart,
  sharesALecture,
} from '../authoring';
import {
  bankVersionOf,
  checkCourseSize,
  type Course,
  type Faculty,
  findFaculty,
  findWorkspace,
  itemsOf,
  mediaPrefixesOf,
} from '../catalog';
import type { Asset } from '../media';
import { composeCourse, instructorId } from './compose';
import type { Draft } from './draft';
import { overwritesOf, remainingStudioEdits } from './overwrites';

const DEFAULT_FACULTY_PRIORITY = 100;

/** Content-addressed, so that the photo shows nowhere until a published profile points to it. */
export const photoKey = ({ hash }: Asset) => `poster/faculty/${hash}.jpeg`;

/** Whether storing `next` over `stored` would change one of its fields. */
const differs = <Item extends object>(stored: Item | undefined, next: Item) =>
  !stored || !isJsonEqual(stored, { ...stored, ...next });

/** The version of each bank, by its quiz's id or, for the certification, the course's. */
const banksOf = (course?: Course) =>
  new Map(
    (course ? [course, ...itemsOf(course)] : []).flatMap(({ id }) => {
      const version = course && bankVersionOf(course, id);
      return version ? [[id, version] as const] : [];
    }),
  );

const loadBanks = async (course?: Course) =>
  new Map(
    await pMap(banksOf(course), async ([id, version]) => [id, await loadBank(version)] as const, {
      concurrency: 8,
    }),
  );

/** Courses share instructors, so an import adds to a profile and never clears a field. */
async function planFaculty({ details }: Draft, streamId: string) {
  const given = new Map(details?.instructors.map((instructor) => [instructorId(instructor), instructor]));
  const stored = await findFaculty([...given.keys()], { consistent: true });
  return [...given].flatMap(([id, { id: _written, photo, ...instructor }]) => {
    const before = stored.find((faculty) => faculty.id === id);
    const isNewPhoto = photo && !before?.photo?.includes(`/${photo.hash}`);
    const stated = jsonRoundTrip({
      ...instructor,
      photo: isNewPhoto ? `/${photoKey(photo)}` : undefined,
    }) as Partial<Faculty>;
    const undoesEdit =
      !!before &&
      !before.imported &&
      Object.entries(stated).some(
        ([field, value]) => !isJsonEqual(before[field as keyof Faculty] ?? value, value),
      );
    const profile: Faculty = {
      id,
      name: instructor.name,
      streamId,
      priority: DEFAULT_FACULTY_PRIORITY,
      ...before,
      ...stated,
      imported: !before || undoesEdit || before.imported,
    };
    return differs(before, profile) ? { profile, photo: isNewPhoto ? photo : undefined, undoesEdit } : [];
  });
}

function compareItems(course: Course, published?: Course) {
  const before = new Map((published ? itemsOf(published) : []).map((item) => [item.id, item]));
  const items = itemsOf(course);
  const ids = new Set(items.map(({ id }) => id));
  return {
    added: items.filter(({ id }) => !before.has(id)),
    changed: items.filter((item) => before.has(item.id) && differs(before.get(item.id), item)),
    removed: [...before.values()].filter(({ id }) => !ids.has(id)),
  };
}

/** `pinned` is the course whose id the files give. */
function validateCourse(course: Course, pinned?: Course) {
  try {
    checkCourseSize(course);
  } catch (error) {
    throw error instanceof TooLarge ? new Unreadable(error.message) : error;
  }
  if (
    pinned &&
    nameKey(pinned.name) !== nameKey(course.name) &&
    pinned.chapters[0] &&
    !sharesALecture(pinned, course)
  ) {
    throw new Unreadable(
      `The id ${course.id} belongs to ${quoted(pinned.name)}, which has nothing in common with this course. Remove the id to make a new course.`,
    );
  }
}

/** Computes everything that importing a draft would change. It writes nothing. */
export async function planImport(draft: Draft) {
  const { courseId, reservations, ...placement } = await resolveCourse(draft);
  // Read order matters: the id registry is stored before or with its course, so read second it is never
  // stale.
  const workspace = await findWorkspace(courseId);
  const known = await findIdRegistry(courseId);
  const { published } = workspace;
  const base = published ?? (workspace.draft && publishablePart(workspace.draft));
  const observed = syncIdRegistryWithCourses(
    known ?? EMPTY_ID_REGISTRY,
    published,
    workspace.draft ?? published,
  );
  const { course, registry, idColumn, media, posters, banks } = composeCourse(draft, courseId, observed, {
    published: base,
    present: await loadBanks(draft.details && base),
  });
  validateCourse(course, draft.id ? base : undefined);
  if (!published && !draft.details) {
    // A table imported alone inherits the draft's certification, which has not been validated yet.
    const [problem] = [...(await findPublishProblems(course)), ...(await findLeakedQuestions(course))];
    if (problem) throw new Unreadable(problem);
  }

  const faculty = await planFaculty(draft, placement.stream.id);
  const changesCourse = differs(published, { ...course, revision: course.revision - 1 });
  const [stored, drawn] = [mediaPrefixesOf(base), posterVersionsOf(base)];
  const storedBanks = new Set(banksOf(base).values());
  const editedProfiles = faculty.filter(({ undoesEdit }) => undoesEdit).map(({ profile }) => profile);
  const changesAnything = changesCourse || faculty.length > 0;
  return {
    ...placement,
    workspace,
    course,
    faculty,
    changesAnything,
    items: compareItems(course, base),
    changes: base && diffCourses(base, course).map(({ text }) => text),
    overwrites: changesAnything ? overwritesOf(workspace, course, { editedProfiles, idColumn }) : [],
    edited: remainingStudioEdits(workspace, draft),
    reservations: [...reservations, putIdRegistry(courseId, registry, known?.revision)],
    newPrefixes: [...mediaPrefixesOf(course)].filter((prefix) => !stored.has(prefix)),
    newMedia: media.filter(({ prefix }) => !stored.has(prefix)),
    newBanks: banks.filter(({ version }) => !storedBanks.has(version)),
    newPosters: posters.filter(({ id, version }) => drawn.get(id) !== version),
  };
}

export type ImportPlan = Awaited<ReturnType<typeof planImport>>;
