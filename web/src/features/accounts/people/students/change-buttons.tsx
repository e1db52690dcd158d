import { Button, Group } from '@mantine/core';
import { useState } from 'react';
import type { AccessChange, HolderRow } from '#shared/accounts/people/students-api';
import { serverTime } from '@/lib/config';
import { saveAndRefetch } from '@/lib/staff-queries';
import { type Field, REASON } from '@/ui/staff/forms/fields';
import { FormDialog } from '@/ui/staff/forms/fields-form';
import { useIdempotentGift } from '@/ui/staff/forms/use-idempotent-gift';
import { endFields, invalidEnd, readEnd, type TypedEnd } from './end-fields';

type Kind = AccessChange['kind'];

const FORMS: Record<Kind, { label: string; text: string; fields?: Field[] }> = {
  extend: {
    label: 'Extend',
    text: 'The days are added to each last day, also where it has passed. Withdrawn access stays withdrawn.',
    fields: [{ name: 'days', label: 'Days', kind: 'number' }],
  },
  setEnd: {
    label: 'Set last day',
    text: 'This shortens or lengthens the access, whether it was bought or given. Withdrawn access stays withdrawn.',
    fields: endFields('Access ends at midnight after it, in India.'),
  },
  withdraw: {
    label: 'Withdraw',
    text: 'Access ends now, whether it was bought or given. Nothing is refunded, and progress is kept.',
  },
  restore: {
    label: 'Restore',
    text: 'Access that staff withdrew runs to its last day again. A refunded purchase and a claimed seat are not restored.',
  },
  invite: {
    label: 'Invite',
    text: 'Each who waits with an e-mail address gets one invitation, unless they have had it. A large group takes hours or days.',
  },
  erase: {
    label: 'Erase unclaimed',
    text: 'The name, contacts and access of each row that nobody has claimed are erased for good. Claimed rows stay.',
  },
};

export const ALL_CHANGES = Object.keys(FORMS) as Kind[];

/** The changes that apply to at least one of these rows. */
export function changesFor(rows: HolderRow[]) {
  const isLive = ({ withdrawnBy, until }: HolderRow) => !withdrawnBy && until > serverTime();
  const hasEnd = ({ withdrawnBy, productId }: HolderRow) => !withdrawnBy && !!productId;
  const appliesTo: Record<Kind, (row: HolderRow) => boolean> = {
    extend: hasEnd,
    setEnd: hasEnd,
    withdraw: (row) => isLive(row) && !!row.productId,
    restore: ({ withdrawnBy, source, userId }) => withdrawnBy === 'staff' && !(userId && source === 'seat'),
    invite: (row) => isLive(row) && !row.userId && !!row.email && !row.invitation,
    erase: ({ userId }) => !userId,
  };
  return ALL_CHANGES.filter((kind) => rows.some(appliesTo[kind]));
}

type Typed = TypedEnd & { days: number; reason: string };

function toChange(kind: Kind, typed: Typed): AccessChange {
  if (kind === 'extend') return { kind, days: typed.days };
  if (kind !== 'setEnd') return { kind };
  const until = readEnd(typed);
  if (!until) throw invalidEnd('Give a last day, or choose For life');
  return { kind, until };
}

interface Props {
  kinds: Kind[];
  /** Whom the change is for. */
  about: string;
  send: (request: { changeId: string; change: AccessChange; reason: string }) => Promise<unknown>;
}

/** A form keeps the rows that it was opened for, though the list beneath it is fetched again. */
export function ChangeButtons({ kinds, about, send }: Props) {
  const [open, setOpen] = useState<{ kind: Kind } & Omit<Props, 'kinds'>>();
  const once = useIdempotentGift();
  const form = open && FORMS[open.kind];
  return (
    <Group gap="xs">
      {kinds.map((kind) => (
        <Button
          key={kind}
          variant="default"
          px="sm"
          aria-label={`${FORMS[kind].label}: ${about}`}
          onClick={() => setOpen({ kind, about, send })}
        >
          {FORMS[kind].label}
        </Button>
      ))}
      {form && (
        <FormDialog
          title={`${form.label}: ${open.about}`}
          text={form.text}
          fields={[...(form.fields ?? []), REASON]}
          submit="Confirm"
          onClose={() => setOpen(undefined)}
          save={(typed: Typed) =>
            saveAndRefetch(
              once((changeId) =>
                open.send({ changeId, change: toChange(open.kind, typed), reason: typed.reason }),
              ),
            )
          }
        />
      )}
    </Group>
  );
}
