import { Button, Group, Stack, Text, Title } from '@mantine/core';
import { useState } from 'react';
import { chunk } from '#shared/chunk';
import type { SeatView } from '#shared/finance/offline-sales-api';
import { SEATS_GIVEN_AT_ONCE } from '#shared/finance/rules';
import { readSeatList } from '#shared/finance/seat-list';
import { pluralize } from '#shared/pluralize';
import { invalidInput } from '@/lib/api-error';
import { download } from '@/lib/download';
import { staffApi } from '@/lib/staff-api';
import { type Column, DataTable } from '@/ui/staff/data-table';
import { type Field, REASON } from '@/ui/staff/forms/fields';
import { FormButton } from '@/ui/staff/forms/form-button';
import { useAction } from '../queries';

const SHOWN_AT_FIRST = 100;

const PEOPLE: Field = {
  name: 'people',
  label: 'People',
  kind: 'long',
  hint: 'One on each line: a name, and an e-mail address or a mobile number. You can paste from a spreadsheet.',
};

async function giveSeats(id: string, list: string) {
  const { people, problems } = readSeatList(list);
  const problem = problems[0] ?? (people.length === 0 && 'Nobody is listed.');
  if (problem) throw invalidInput(`people: ${problem}`);
  for (const part of chunk(people, SEATS_GIVEN_AT_ONCE))
    await staffApi.offlineSales.giveSeats({ id, people: part });
}

function downloadCodes(id: string, free: SeatView[]) {
  const rows = free.map(({ number, code }) => `${number},${code},${location.origin}/redeem?code=${code}\r\n`);
  download(new Blob(['Seat,Code,Link\r\n', ...rows], { type: 'text/csv' }), `codes-${id}.csv`);
}

function Holder({ state, code, name, contact }: SeatView) {
  if (state === 'free') return <code>{code}</code>;
  return (
    <div className="breakable">
      {[name, contact].filter(Boolean).join(', ') || 'An erased account'}
      <Text size="xs" c="dimmed">
        {state === 'claimed' ? 'Claimed' : 'Waits for them to sign in'}
      </Text>
    </div>
  );
}

export function Seats({ id, seats }: { id: string; seats: SeatView[] }) {
  const [showsAll, showAll] = useState(seats.length <= SHOWN_AT_FIRST);
  const give = useAction(({ people }: { people: string }) => giveSeats(id, people));
  const release = useAction(staffApi.offlineSales.freeSeat);
  const free = seats.filter(({ state }) => state === 'free');
  const claimed = seats.filter(({ state }) => state === 'claimed');
  const rows = [...seats.filter(({ state }) => state !== 'free'), ...free];
  const columns: Column<SeatView>[] = [
    { title: 'Seat', cell: ({ number }) => number },
    { title: 'Holder or code', cell: (seat) => <Holder {...seat} /> },
    {
      title: 'Action',
      numeric: true,
      cell: ({ number, state }) =>
        state !== 'free' && (
          <FormButton<{ reason: string }>
            label="Take back"
            about={`seat ${number}`}
            text="Its holder loses access, and the seat gets a new code."
            fields={[REASON]}
            submit="Take it back"
            save={({ reason }) => release.mutateAsync({ id, number, reason })}
          />
        ),
    },
  ];
  return (
    <Stack gap="xs">
      <Title order={3}>Seats</Title>
      <Text size="sm" component="output">
        {claimed.length} claimed, {seats.length - claimed.length - free.length} waiting, {free.length} free
      </Text>
      {free.length > 0 && (
        <Group gap="xs">
          <FormButton
            label="Give seats"
            variant="filled"
            text="Each gets a seat on signing in with that address or number. Nobody is mailed."
            fields={[PEOPLE]}
            submit="Give the seats"
            save={give.mutateAsync}
          />
          <Button variant="default" onClick={() => downloadCodes(id, free)}>
            Download {pluralize(free.length, 'code')}
          </Button>
        </Group>
      )}
      <DataTable
        label="Seats"
        rows={showsAll ? rows : rows.slice(0, SHOWN_AT_FIRST)}
        columns={columns}
        keyOf={({ number }) => String(number)}
      />
      {!showsAll && (
        <Button variant="subtle" onClick={() => showAll(true)}>
          Show all {seats.length}
        </Button>
      )}
    </Stack>
  );
}
