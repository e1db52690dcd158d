import pMap from 'p-map';
import { MAX_LIBRARY_QUESTIONS } from '#shared/assessment/library/limits';
import { parseId } from '#shared/content/catalog/ids';
import { isTest, type Library, LibraryFull, loadLibrary } from '../../assessment/library';
import { loadBank } from '../../assessment/questions';
import { TooLarge } from '../../platform/errors';
import { quoted, Unreadable } from '../../platform/file-problems';
import {
  jsonRoundTrip,
  diffCourses,
  EMPTY_ID_REGISTRY,
  findIdRegistry,
  findLeakedQuestions,
  type IdRegistry,
  isJsonEqual,
  nameKey,
  syncIdRegistryWithCourses,
  resolveCourse,
  posterVersionsOf,
  findPublishProblems,
  putIdRegistry,
  publishablePart,
  sharesALectureOrTest,
  findTestProblems,
} from '../authoring';
import {
  banksOf,
  checkCourseSize,
  type Course,
  type Faculty,
  findFaculty,
  findWorkspace,
  itemsOf,
  mediaPrefixesOf,
} from '../catalog';
import type { Asset } from '../media';
import type { ComposedBank } from './banks/compose-bank';
import { composeCourse, instructorId } from './compose';
import type { Draft } from './draft';
import { overwritesOf, remainingStudioEdits } from './overwrites';
import { planProduct } from './plan-product';

const DEFAULT_FACULTY_PRIORITY = 100;

/** Content-addressed, so that the photo shows nowhere until a published profile points to it. */
export const photoKey = ({ hash }: Asset) => `poster/faculty/${hash}.jpeg`;

/** Whether storing `next` over `stored` would change one of its fields. */
const differs = <Item extends object>(stored: Item | undefined, next: Item) =>
  !stored || !isJsonEqual(stored, { ...stored, ...next });

/** A table imported alone changes no questions, so it needs none of them. */
async function loadStoredQuestions({ details }: Draft, { quizzes = {} }: IdRegistry, course?: Course) {
  const removed = Object.values(quizzes).flatMap(({ id, bank }) => (bank ? [[id, bank] as const] : []));
  const versions = new Map(details ? [...removed, ...banksOf(course)] : []);
  const [library, banks] = await Promise.all([
    loadLibrary(),
    pMap(versions, async ([id, version]) => [id, await loadBank(version)] as const, { concurrency: 8 }),
  ]);
  return { library, banks: new Map(banks) };
}

function checkLibraryRoom({ rows }: Library, banks: ComposedBank[]) {
  const added = new Set(
    banks.flatMap(({ questions }) => questions.map(({ id }) => id)).filter((id) => !rows.has(id)),
  );
  if (added.size > 0 && rows.size + added.size > MAX_LIBRARY_QUESTIONS)
    throw new Unreadable(new LibraryFull().message);
}

/** The files have been checked for the same wording already. */
function findSharedQuestions(courseId: string, banks: ComposedBank[]) {
  const inQuizzes = new Set(
    banks.flatMap(({ bankId, questions }) => (bankId === courseId ? [] : questions.map(({ id }) => id))),
  );
  return banks.flatMap(({ bankId, questions }) =>
    bankId === courseId ? questions.filter(({ id }) => inQuizzes.has(id)) : [],
  );
}

/** A quiz in another course can leave out a certification's question, but a test's paper is fixed. */
const findTestsShowing = (courseId: string, banks: ComposedBank[], { rows }: Library) =>
  (banks.find(({ bankId }) => bankId === courseId)?.questions ?? [])
    .filter(({ id }) => rows.get(id)?.uses.some((use) => isTest(use) && parseId(use).courseId !== courseId))
    .map(
      ({ text }) =>
        `Another course's test shows the answer to the certification's question ${quoted(text)}. Remove it.`,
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
    !sharesALectureOrTest(pinned, course)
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
  const questions = await loadStoredQuestions(draft, observed, base);
  const { course, registry, idColumn, media, posters, banks } = composeCourse(draft, courseId, observed, {
    published: base,
    stored: questions,
  });
  checkLibraryRoom(questions.library, banks);
  validateCourse(course, draft.id ? base : undefined);
  const [leak] = draft.certification ? findSharedQuestions(courseId, banks) : [];
  if (leak)
    throw new Unreadable(
      `A quiz or a test has the id of the certification's question ${quoted(leak.text)}. Keep it in one of them.`,
    );
  if (!published && !draft.details) {
    // A table imported alone inherits the draft's certification, which has not been validated yet.
    const [problem] = [...(await findPublishProblems(course)), ...(await findLeakedQuestions(course))];
    if (problem) throw new Unreadable(problem);
  }

  const loadQuestions = async (version: string) =>
    banks.find((bank) => bank.version === version)?.questions ?? loadBank(version);
  const [testProblem] = [
    ...(await findTestProblems(course, loadQuestions)),
    ...findTestsShowing(courseId, banks, questions.library),
  ];
  if (testProblem) throw new Unreadable(testProblem);

  const faculty = await planFaculty(draft, placement.stream.id);
  const product = await planProduct(draft, courseId);
  const changesCourse = differs(published, { ...course, revision: course.revision - 1 });
  const [stored, drawn] = [mediaPrefixesOf(base), posterVersionsOf(base)];
  const storedBanks = banksOf(base);
  const editedProfiles = faculty.filter(({ undoesEdit }) => undoesEdit).map(({ profile }) => profile);
  const marksExamOnly = ({ edits }: ComposedBank) => edits.some((edit) => 'examOnly' in edit);
  const changesAnything = changesCourse || faculty.length > 0 || !!product || banks.some(marksExamOnly);
  return {
    ...placement,
    warnings: [...placement.warnings, ...banks.flatMap(({ warnings }) => warnings)],
    workspace,
    course,
    faculty,
    product,
    changesAnything,
    items: compareItems(course, base),
    changes: base && [
      ...diffCourses(base, course).map(({ text }) => text),
      ...(product ? [product.change] : []),
    ],
    overwrites: changesAnything
      ? [
          ...(await overwritesOf(workspace, course, { editedProfiles, idColumn })),
          ...(product?.overwrite ? [product.overwrite] : []),
        ]
      : [],
    edited: remainingStudioEdits(workspace, draft),
    reservations: [...reservations, putIdRegistry(courseId, registry, known?.revision)],
    newPrefixes: [...mediaPrefixesOf(course)].filter((prefix) => !stored.has(prefix)),
    newMedia: media.filter(({ prefix }) => !stored.has(prefix)),
    newBanks: banks.filter((bank) => storedBanks.get(bank.bankId) !== bank.version || marksExamOnly(bank)),
    newPosters: posters.filter(({ id, version }) => drawn.get(id) !== version),
  };
}

export type ImportPlan = Awaited<ReturnType<typeof planImport>>;
