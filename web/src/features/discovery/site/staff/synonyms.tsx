import { Box } from '@mantine/core';
import { staffApi } from '@/lib/staff-api';
import { saveAndRefetch } from '@/lib/staff-queries';
import type { Field } from '@/ui/staff/forms/fields';
import { FieldsForm } from '@/ui/staff/forms/fields-form';
import { WithContent } from './with-content';

const FIELDS: Field[] = [
  {
    name: 'synonyms',
    label: 'Synonyms',
    hint: 'On each line, words that mean the same, with commas between: DBMS, database management',
    kind: 'long',
    optional: true,
  },
];

export function Synonyms() {
  return (
    <WithContent>
      {({ search: { synonyms, revision } }) => (
        <Box maw="40rem">
          <FieldsForm<{ synonyms?: string }>
            text="A search for one of them finds the others too. The initials of a lecture's name, such as BST, need no entry."
            fields={FIELDS}
            initial={{ synonyms: synonyms.join('\n') }}
            save={({ synonyms: typed = '' }) =>
              saveAndRefetch(
                staffApi.siteStaff.putSearch({
                  synonyms: typed.split('\n').filter((line) => line.trim()),
                  revision,
                }),
              )
            }
          />
        </Box>
      )}
    </WithContent>
  );
}
