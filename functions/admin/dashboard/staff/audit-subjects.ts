import type { AuditPart } from '#shared/admin/dashboard/api';
import type { SubjectKind } from '#shared/admin/dashboard/audit';
import { parseId } from '#shared/content/catalog/ids';
import { LEGAL_TITLES } from '#shared/discovery/site/rules';
import { monthName } from '#shared/finance/periods';
import { findProfile } from '../../../accounts/account';
import { findByPublicId } from '../../../assessment/certificates';
import { findCapturesById } from '../../../commerce/orders';
import { findLiveOrArchivedComment } from '../../../community/comments';
import { findFaculty, findStream, findWorkspace, nameIn } from '../../../content/catalog';

const PAGES: Partial<Record<string, string>> = {
  brand: 'the brand',
  switches: 'which parts are switched on',
  faq: 'the FAQ',
  home: 'the home page',
  menu: 'the menus',
  books: 'the recommended books',
  about: 'the About page',
  careers: 'the Careers page',
  search: "search's synonyms",
  ...Object.fromEntries(Object.entries(LEGAL_TITLES).map(([name, title]) => [name, `the ${title}`])),
};

export const ERASED_ACCOUNT = 'an erased account';

const staffPath = (section: string, query: Record<string, string>) =>
  `/staff/${section}?${new URLSearchParams(query).toString()}`;

/** Memoizes a lookup, since many entries name the same key. */
function memoize<Value>(find: (key: string) => Promise<Value>) {
  const found = new Map<string, Promise<Value>>();
  return (key: string) => found.get(key) ?? (found.set(key, find(key)).get(key) as Promise<Value>);
}

export interface AuditSubject {
  parts: AuditPart[];
  /** A comment's text. */
  quote?: string;
}

/** Resolves audit subjects to names and links. Create one per request, since it caches its reads. */
export function createSubjectResolver() {
  const profileOf = memoize(findProfile);
  const courseOf = memoize(async (id) => {
    const { draft, published } = await findWorkspace(id);
    return draft ?? published;
  });

  async function person(id?: string): Promise<AuditPart> {
    const profile = id && (await profileOf(id));
    if (!profile) return { text: ERASED_ACCOUNT };
    const text = profile.name || 'Someone with no name yet';
    return { text, path: staffPath('people', { person: profile.id }) };
  }

  async function content(id: string, storedName?: string): Promise<AuditPart[]> {
    const { courseId } = parseId(id);
    const course = await courseOf(courseId);
    const name = storedName ?? (course && nameIn(course, id)) ?? id;
    if (!course) return [{ text: `“${name}”` }];
    const coursePart = { text: course.name, path: `/staff/courses/${courseId}` };
    return id === courseId ? [coursePart] : [{ text: `“${name}” in ` }, coursePart];
  }

  const only = (...parts: AuditPart[]) => ({ parts });

  const kinds: Record<
    SubjectKind,
    (id: string, storedName?: string) => AuditSubject | Promise<AuditSubject>
  > = {
    person: async (id) => only(await person(id)),
    attempt: async (id) => only(await person(id.split('/')[0])),
    // A name locked before any certificate is issued is corrected by user id, so `id` may be either.
    certificate: async (id) => only(await person((await findByPublicId(id))?.userId ?? id)),
    content: async (id, storedName) => only(...(await content(id, storedName))),
    question: (id) => only({ text: 'a question', path: staffPath('questions', { question: id }) }),
    stream: async (id, storedName) => only({ text: storedName ?? (await findStream(id))?.name ?? id }),
    teacher: async (id, storedName) => only({ text: storedName ?? (await findFaculty([id]))[0]?.name ?? id }),
    async comment(subject) {
      const [lectureId = '', id = ''] = subject.split('/');
      const comment = await findLiveOrArchivedComment({ lectureId, id });
      const by = comment ? [{ text: 'by ' }, await person(comment.authorId), { text: ' ' }] : [];
      return { parts: [...by, { text: 'on ' }, ...(await content(lectureId))], quote: comment?.text };
    },
    async payment(id) {
      const payment = { text: id, path: staffPath('finance', { timeline: id }) };
      const owner = (await findCapturesById([id]))[0]?.userId;
      return owner ? only(payment, { text: ', paid by ' }, await person(owner)) : only(payment);
    },
    coupon: (code) => only({ text: code, path: staffPath('selling', { tab: 'coupons', q: code }) }),
    month: (month) => only({ text: monthName(month), path: staffPath('finance', { month }) }),
    page: (name) => only({ text: PAGES[name] ?? name }),
    text: (text) => only({ text }),
  };
  return { person, kinds };
}
