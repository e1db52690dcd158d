import { Anchor, Group, NativeSelect, Skeleton, Stack, Text } from '@mantine/core';
import { IconUsers } from '@tabler/icons-react';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { MAX_CHOSEN_ROWS } from '#shared/accounts/people/students';
import type { HolderGroup, HolderRow } from '#shared/accounts/people/students-api';
import { chunk } from '#shared/chunk';
import { pluralize } from '#shared/pluralize';
import { useIsAdmin } from '@/lib/me';
import { staffApi } from '@/lib/staff-api';
import { useFilters } from '@/lib/use-filters';
import { Loaded } from '@/ui/loaded';
import { type Column, DataTable } from '@/ui/staff/data-table';
import { PagedList } from '@/ui/staff/paged-list';
import { SearchFilter } from '@/ui/staff/search-filter';
import { PersonDrawer } from '../person-drawer';
import { ALL_CHANGES, ChangeButtons, changesFor } from './change-buttons';
import { GroupChange } from './group-change';
import { lastDayCell, rowReference, SOURCE_NAMES, statusCell } from './holder-cells';
import { type Choices, productLabel, useChoices, useHolders } from './queries';

/** In the URL, where an empty value means the first product. No id has a hyphen. */
const NO_PRODUCT = 'no-product';

const STATES = [
  { value: 'claimed', label: 'Claimed' },
  { value: 'waiting', label: 'Waiting to be claimed' },
];

const EMPTY = {
  claimed: {
    title: 'Nobody here holds it',
    text: 'Imported students are under Waiting to be claimed, until they sign up.',
  },
  waiting: { title: 'Nobody is waiting', text: 'Those who have signed up are under Claimed.' },
  search: { title: 'Nothing matches', text: 'Type a whole email or number.' },
};

const keyOf = ({ id, userId, contactKey }: HolderRow) => `${userId ?? contactKey} ${id}`;
const nameOf = ({ name, email, phone }: HolderRow) => name || email || phone || 'No name yet';

function NameCell({ row }: { row: HolderRow }) {
  const filters = useFilters();
  if (!row.userId) return nameOf(row);
  return (
    <Anchor
      component={Link}
      to={filters.linkTo({ person: row.userId })}
      size="sm"
      fw={600}
      display="block"
      py={12}
      my={-10}
    >
      {nameOf(row)}
    </Anchor>
  );
}

const columnsFor = (isSearch: boolean): Column<HolderRow>[] => [
  { title: 'Name', cell: (row) => <NameCell row={row} /> },
  isSearch
    ? { title: 'Product', cell: ({ productName }) => productName || 'None' }
    : { title: 'Contact', cell: ({ email, phone }) => email ?? phone, wideOnly: true },
  { title: 'Batch', cell: ({ batch }) => batch, wideOnly: true },
  { title: 'From', cell: ({ source }) => SOURCE_NAMES[source], wideOnly: 'lg' },
  { title: 'Last day', cell: lastDayCell, wideOnly: isSearch },
  { title: 'Status', cell: statusCell },
];

interface ListProps {
  group: HolderGroup;
  groupName: string;
  state: 'claimed' | 'waiting';
  q: string;
  canInvite: boolean;
}

function HolderList({ group, groupName, state, q, canInvite }: ListProps) {
  const [changeId, setChangeId] = useState<string>();
  const isAdmin = useIsAdmin();
  const query = useHolders(group, state, q);
  const [keys, setKeys] = useState(new Set<string>());
  const chosen = query.data?.filter((row) => keys.has(keyOf(row))) ?? [];
  const isWhole = chosen.length === 0 && !q;
  const forWhole = ALL_CHANGES.filter((kind) =>
    kind === 'invite' || kind === 'erase' ? state === 'waiting' : !!group.productId,
  );
  const kinds = (isWhole && query.data?.length ? forWhole : changesFor(chosen)).filter(
    (kind) => canInvite || kind !== 'invite',
  );
  const about = isWhole ? `everyone with ${groupName}` : pluralize(chosen.length, 'chosen row');

  return (
    <Stack>
      {isAdmin && (
        <Stack gap={4}>
          {kinds.length > 0 && (
            <Text size="sm" c="dimmed" className="breakable">
              For {about}
              {isWhole && ', claimed or not. Tick rows to change only those.'}
            </Text>
          )}
          <ChangeButtons
            kinds={kinds}
            about={about}
            send={async (request) => {
              if (isWhole) await staffApi.students.changeGroup({ ...request, ...group });
              // A change's id belongs to one request, so each part numbers it.
              for (const [part, rows] of chunk(chosen.map(rowReference), MAX_CHOSEN_ROWS).entries()) {
                const partId = request.changeId.slice(0, -3) + String(part).padStart(3, '0');
                await staffApi.students.changeRows({ ...request, changeId: partId, rows });
              }
              setKeys(new Set());
              setChangeId(isWhole ? request.changeId : undefined);
            }}
          />
        </Stack>
      )}
      {changeId && <GroupChange key={changeId} changeId={changeId} />}
      <PagedList
        query={query}
        what="the students"
        empty={{ icon: IconUsers, ...EMPTY[q ? 'search' : state] }}
      >
        {(rows) => (
          <DataTable
            label="Students"
            rows={rows}
            columns={columnsFor(!!q)}
            keyOf={keyOf}
            selection={isAdmin ? { keys, nameOf, onChange: setKeys } : undefined}
          />
        )}
      </PagedList>
    </Stack>
  );
}

function FilteredHolders({ products, batches, canInvite }: Choices) {
  const filters = useFilters();
  const choices = [
    ...products.map((each) => ({ value: each.id, label: productLabel(each) })),
    ...(batches.some(({ productId }) => !productId) ? [{ value: NO_PRODUCT, label: 'No product' }] : []),
  ];
  const wanted = filters.get('product') || (batches[0] && (batches[0].productId || NO_PRODUCT));
  const product = choices.find(({ value }) => value === wanted) ?? choices[0];
  const productId = product?.value === NO_PRODUCT ? undefined : product?.value;
  const batchNames = batches
    .flatMap((each) => (each.productId === (productId ?? '') && each.batch) || [])
    .toSorted();
  const batch = filters.oneOf('batch', batchNames);
  const state = filters.oneOf('state', ['waiting'] as const) ?? ('claimed' as const);
  const q = filters.get('q');
  const userId = filters.get('person');
  const select = { size: 'md', disabled: !!q, w: { base: '100%', sm: '14rem' } };
  return (
    <Stack>
      <Group gap="xs">
        <NativeSelect
          {...select}
          aria-label="Product"
          data={choices}
          value={product?.value}
          onChange={({ target }) => filters.set({ product: target.value, batch: '' })}
        />
        {batchNames.length > 0 && (
          <NativeSelect
            {...select}
            aria-label="Batch"
            data={[{ value: '', label: 'All batches' }, ...batchNames]}
            value={batch ?? ''}
            onChange={({ target }) => filters.set({ batch: target.value })}
          />
        )}
        <NativeSelect
          {...select}
          aria-label="Show"
          data={STATES}
          value={state}
          onChange={({ target }) => filters.set({ state: target.value })}
        />
        <SearchFilter label="A whole email or number" />
      </Group>
      <HolderList
        key={[productId, batch, state, q].join()}
        group={{ productId, batch }}
        groupName={`${productId ? product?.label : 'no product'}${batch ? ` in ${batch}` : ''}`}
        {...{ state, q, canInvite }}
      />
      {userId && <PersonDrawer key={userId} userId={userId} onClose={() => filters.set({ person: '' })} />}
    </Stack>
  );
}

export function Holders() {
  return (
    <Loaded query={useChoices()} what="the products" skeleton={<Skeleton h={260} />}>
      {(choices) => <FilteredHolders {...choices} />}
    </Loaded>
  );
}
