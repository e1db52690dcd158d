import { IconDoorExit } from '@tabler/icons-react';
import { DELETION_REASONS } from '#shared/accounts/privacy/deletion';
import { formatDate } from '@/lib/format';
import { DataTable } from '@/ui/staff/data-table';
import { PagedList } from '@/ui/staff/paged-list';
import { useDeletions } from './queries';

const EMPTY = {
  icon: IconDoorExit,
  title: 'Nobody is leaving',
  text: 'Accounts that await erasure appear here, with what their owners told us.',
};

export function PendingDeletions() {
  const query = useDeletions();
  return (
    <PagedList query={query} what="the deletions" empty={EMPTY}>
      {(requests) => (
        <DataTable
          label="Deletions"
          rows={requests}
          keyOf={({ userId }) => userId}
          linkOf={({ userId }) => `?person=${userId}`}
          columns={[
            { title: 'Erased on', cell: ({ eraseAt }) => formatDate(eraseAt) },
            { title: 'Reason', cell: ({ reason }) => DELETION_REASONS[reason] },
            { title: 'Feedback', cell: ({ feedback }) => feedback },
          ]}
        />
      )}
    </PagedList>
  );
}
