import pMap from 'p-map';
import { type AccessChange, studentsApi } from '#shared/accounts/people/students-api';
import { byKind } from '#shared/by-kind';
import { FOR_LIFE } from '#shared/commerce/entitlements/access';
import { describeEnd } from '#shared/commerce/products/validity';
import { groupBy } from '#shared/group-by';
import { pluralize } from '#shared/pluralize';
import { changeHeld, changeWaiting } from '../../../commerce/entitlements';
import { audit, type AuditEntry } from '../../../platform/audit';
import { ApiError, InvalidInput, NotFound } from '../../../platform/errors';
import { handle } from '../../../platform/http/handle';
import { shortHash } from '../../../platform/short-hash';
import { stableJson, transact, type Write } from '../../../platform/table';
import { enqueue } from '../../../platform/tasks/store';
import { FUEL_NEEDS_END, listGivable } from '../givable';
import { requireMail, startInvitations } from './start-invitations';
import { findChange, putChange } from './store';

const describeChange = (change: AccessChange) =>
  byKind(change, {
    extend: ({ days }) => `By ${pluralize(days, 'day')}: `,
    setEnd: ({ until }) => `Now ${describeEnd(until)}: `,
    withdraw: () => '',
    restore: () => '',
    invite: () => '',
    erase: () => '',
  });

/** Commits the audit entry once, before the change, which takes many transactions. */
async function begin(
  { changeId, reason, ...asked }: { changeId: string; change: AccessChange; reason: string },
  entry: Pick<AuditEntry, 'actor' | 'action' | 'subject'>,
  writes: Write[],
) {
  if (asked.change.kind === 'invite') requireMail();
  const hash = shortHash(stableJson(asked));
  const logged = audit({ ...entry, reason: describeChange(asked.change) + reason });
  if (await transact([putChange(changeId, hash), logged, ...writes])) return;
  if ((await findChange(changeId))?.hash !== hash)
    throw new ApiError(
      409,
      'already_given',
      'An earlier try went through with other values. Nothing more has been changed.',
    );
}

export const changeRows = handle(studentsApi.changeRows, async ({ user, input }) => {
  const { rows, change, changeId } = input;
  const waiting = rows.filter((row) => 'contactKey' in row);
  const held = groupBy(
    rows.filter((row) => 'userId' in row),
    ({ userId }) => userId,
  );
  const [onlyHolder] = waiting.length === 0 && held.size === 1 ? held.keys() : [];
  const about =
    onlyHolder && change.kind !== 'invite' && change.kind !== 'erase'
      ? ({ action: `person.access.${change.kind}`, subject: onlyHolder } as const)
      : ({ action: `access.${change.kind}`, subject: pluralize(rows.length, 'chosen row') } as const);
  await begin(input, { actor: user.id, ...about }, []);

  const request = { changeId, change };
  const steps = [
    ...waiting.map((row) => () => changeWaiting(row, request)),
    ...[...held].map(
      ([userId, own]) =>
        () =>
          changeHeld(userId, ({ id }) => own.some((row) => row.id === id), request),
    ),
  ];
  const outcomes = await pMap(steps, (step) => step(), { concurrency: 10 });
  if (change.kind === 'invite') await transact(startInvitations());
  return { changed: outcomes.filter(Boolean).length };
});

export const changeGroup = handle(studentsApi.changeGroup, async ({ user, input }) => {
  const { productId = '', batch, change, changeId } = input;
  const product = (await listGivable()).find(({ id }) => id === productId);
  if (product?.isFuel && change.kind === 'setEnd' && change.until >= FOR_LIFE)
    throw new InvalidInput(`until: ${FUEL_NEEDS_END}`);
  const subject = `everyone with ${product?.name ?? (productId || 'no product')}${batch ? ` in ${batch}` : ''}`;
  await begin(input, { actor: user.id, action: `access.${change.kind}`, subject }, [
    enqueue('changeGroupAccess', { changeId, change, productId, batch, state: 'waiting', page: 0 }),
  ]);
  return {};
});

export const getGroupChange = handle(studentsApi.getGroupChange, async ({ input }) => {
  const record = await findChange(input.changeId);
  if (!record) throw new NotFound('That change');
  return record;
});
