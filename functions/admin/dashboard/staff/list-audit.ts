import pMap from 'p-map';
import { type AuditPart, dashboardApi } from '#shared/admin/dashboard/api';
import { AUDIT_ACTIONS, type SubjectKind } from '#shared/admin/dashboard/audit';
import { foldForSearch } from '#shared/discovery/search/rules';
import { istMonth } from '#shared/time';
import { findAuditEntries, type StoredAuditEntry } from '../../../platform/audit';
import { handle } from '../../../platform/http/handle';
import { ERASED_ACCOUNT, createSubjectResolver } from './audit-subjects';

const PAGE_SIZE = 50;

/** Names are not stored, so a search renders each entry to match it. After this many it returns a cursor. */
const MAX_SEARCHED = 2000;

const SYSTEM_ACTORS: Partial<Record<string, AuditPart>> = {
  cli: { text: 'The command line' },
  demo: { text: 'The demo' },
};

const LOOKUP_CONCURRENCY = 25;

async function describeEntry(
  entry: StoredAuditEntry,
  { person, kinds }: ReturnType<typeof createSubjectResolver>,
  isAdmin: boolean,
) {
  const [before = '', kind, after = ''] = AUDIT_ACTIONS[entry.action].split(/[{}]/);
  const [actor, subject] = await Promise.all([
    SYSTEM_ACTORS[entry.actor] ?? person(entry.actor),
    kind ? kinds[kind as SubjectKind](entry.subject, entry.subjectName) : undefined,
  ]);
  const opening = actor.text === ERASED_ACCOUNT ? { text: 'An erased account' } : actor;
  const sentence: AuditPart[] = [opening, { text: ` ${before}` }, ...(subject?.parts ?? []), { text: after }];
  return {
    ...entry,
    id: entry.sk,
    actorName: actor.path && actor.text,
    sentence: sentence
      .filter(({ text }) => text)
      .map(({ text, path }) => ({
        text,
        path: isAdmin || path?.startsWith('/staff/finance') ? path : undefined,
      })),
    quote: subject?.quote,
  };
}

type DescribedEntry = Awaited<ReturnType<typeof describeEntry>>;

function matchesQuery({ sentence, quote, reason, actor, action, subject }: DescribedEntry, q: string) {
  const said = sentence.map(({ text }) => text).join('');
  const searched = foldForSearch([said, quote, reason, actor, action, subject].join(' '));
  return foldForSearch(q)
    .split(/\s+/)
    .every((word) => searched.includes(word));
}

export const listAudit = handle(
  dashboardApi.listAudit,
  async ({ user, input: { month, q = '', cursor }, now }) => {
    const namer = createSubjectResolver();
    const items: DescribedEntry[] = [];
    let searched = 0;
    do {
      const page = await findAuditEntries(month ?? istMonth(now), { cursor, limit: PAGE_SIZE });
      const entries = await pMap(
        page.items,
        (entry) => describeEntry(entry, namer, user.roles.includes('admin')),
        { concurrency: LOOKUP_CONCURRENCY },
      );
      items.push(...entries.filter((entry) => matchesQuery(entry, q)));
      searched += PAGE_SIZE;
      ({ cursor } = page);
    } while (cursor && items.length < PAGE_SIZE && searched < MAX_SEARCHED);
    return { items, cursor };
  },
);
