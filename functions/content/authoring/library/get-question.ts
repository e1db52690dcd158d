import pMap from 'p-map';
import { libraryApi, type QuestionUse } from '#shared/assessment/library/api';
import { parseId } from '#shared/content/catalog/ids';
import { findProfiles } from '../../../accounts/account';
import {
  contentFingerprint,
  findRecords,
  isCertification,
  isTest,
  type LibraryRecord,
  listVersions,
} from '../../../assessment/library';
import { loadBank } from '../../../assessment/questions';
import { NotFound } from '../../../platform/errors';
import { handle } from '../../../platform/http/handle';
import { bankVersionOf, findWorkspace, nameIn, type WorkingCourse } from '../../catalog';
import { questionViews } from './views';

/** Each use costs reading a course and its bank. `useCount` still counts them all. */
const MAX_LISTED_USES = 30;

async function getRecord(id: string) {
  const [record] = await findRecords([id]);
  if (!record || record.deleted) throw new NotFound('That question');
  return record;
}

async function describeUse(bankId: string, { id, fingerprint }: LibraryRecord): Promise<QuestionUse[]> {
  const { published, draft = published } = await findWorkspace(parseId(bankId).courseId);
  async function fingerprintIn(course?: WorkingCourse) {
    const version = course && bankVersionOf(course, bankId);
    const listed = version && (await loadBank(version)).find((question) => question.id === id);
    return listed ? contentFingerprint(listed) : undefined;
  }
  const [shown, drafted] = await Promise.all([fingerprintIn(published), fingerprintIn(draft)]);
  const course = drafted ? draft : published;
  if (!course || !(shown ?? drafted)) return [];
  const state = shown === drafted ? (shown === fingerprint ? 'published' : 'different') : 'unpublished';
  const kind = isCertification(bankId) ? 'certification' : isTest(bankId) ? 'test' : 'quiz';
  return [{ bankId, kind, name: nameIn(course, bankId) ?? '', courseName: course.name, state }];
}

export const getLibraryQuestion = handle(libraryApi.getQuestion, async ({ input }) => {
  const record = await getRecord(input.id);
  const [[question], uses] = await Promise.all([
    questionViews([record]),
    pMap(record.uses.slice(0, MAX_LISTED_USES), (bankId) => describeUse(bankId, record), { concurrency: 5 }),
  ]);
  if (!question) throw new NotFound('That question');
  return { question, uses: uses.flat() };
});

export const getQuestionHistory = handle(libraryApi.getHistory, async ({ input }) => {
  const [versions] = await Promise.all([listVersions(input.id), getRecord(input.id)]);
  const profiles = await findProfiles(versions.flatMap(({ actor }) => actor ?? []));
  const nameOf = (actor?: string) =>
    actor === 'cli' ? 'The command line' : profiles.find((profile) => profile && profile.id === actor)?.name;
  return {
    versions: versions.map(({ version, at, actor, content }) => ({
      version,
      at,
      author: nameOf(actor),
      question: content,
    })),
  };
});
