import { Box } from '@mantine/core';
import { staffApi } from '@/lib/staff-api';
import { saveAndRefetch } from '@/lib/staff-queries';
import type { Field } from '@/ui/staff/forms/fields';
import { FieldsForm } from '@/ui/staff/forms/fields-form';
import { WithContent } from './with-content';

const FIELDS: Field[] = [
  {
    name: 'notice',
    label: 'Notice',
    hint: 'It stands at the top of every page.',
    kind: 'long',
    optional: true,
  },
];

export function Notice() {
  return (
    <WithContent>
      {({ status }) => (
        <Box maw="40rem">
          <FieldsForm<typeof status>
            fields={FIELDS}
            initial={status}
            save={(changed) => saveAndRefetch(staffApi.siteStaff.putStatus(changed))}
          />
        </Box>
      )}
    </WithContent>
  );
}
