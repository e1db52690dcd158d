import pMap from 'p-map';
import { type AuditPart, dashboardApi } from '#shared/admin/dashboard/api';
import { AUDIT_ACTIONS, type SubjectKind } from '#shared/admin/dashboard/audit';
import { fold } from '#shared/discovery/search/rules';
import { istMonth } from '#shared/time';
import { findAuditEntries, type StoredAuditEntry } from '../../../platform/audit';
import { handle } from '../../../platform/http/handle';
import { ERASED_ACCOUNT, subjectNamer } from './audit-subjects';

const PAGE_SIZE = 50;

/** Names are not stored, so a search renders each entry to match it. After this many it returns a cursor. */
const MAX_SEARCHED = 2000;

const PROGRAMS: Partial<Record<string, AuditPart>> = {
  cli: { text: 'The command line' },
  demo: { text: 'The demo' },
};

const LOOK_UPS_AT_ONCE = 25;

async function describe(
  entry: StoredAuditEntry,
  { person, kinds }: ReturnType<typeof subjectNamer>,
  isAdmin: boolean,
) {
  const [before = '', kind, after = ''] = AUDIT_ACTIONS[entry.action].split(/[{}]/);
  const [actor, subject] = await Promise.all([
    PROGRAMS[entry.actor] ?? person(entry.actor),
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

type Described = Awaited<ReturnType<typeof describe>>;

function mentions({ sentence, quote, reason, actor, action, subject }: Described, q: string) {
  const said = sentence.map(({ text }) => text).join('');
  const searched = fold([said, quote, reason, actor, action, subject].join(' '));
  return fold(q)
    .split(/\s+/)
    .every((word) => searched.includes(word));
}

export const listAudit = handle(
  dashboardApi.listAudit,
  async ({ user, input: { month, q = '', cursor }, now }) => {
    const namer = subjectNamer();
    const items: Described[] = [];
    let searched = 0;
    do {
      const page = await findAuditEntries(month ?? istMonth(now), { cursor, limit: PAGE_SIZE });
      const entries = await pMap(
        page.items,
        (entry) => describe(entry, namer, user.roles.includes('admin')),
        { concurrency: LOOK_UPS_AT_ONCE },
      );
      items.push(...entries.filter((entry) => mentions(entry, q)));
      searched += PAGE_SIZE;
      ({ cursor } = page);
    } while (cursor && items.length < PAGE_SIZE && searched < MAX_SEARCHED);
    return { items, cursor };
  },
);
