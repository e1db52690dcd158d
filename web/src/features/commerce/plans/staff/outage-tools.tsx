import { Group } from '@mantine/core';
import { WithContent } from '@/features/discovery/site/staff/with-content';
import { site } from '@/lib/site';
import { staffApi } from '@/lib/staff-api';
import { saveAndRefetch } from '@/lib/staff-queries';
import { type Field, REASON } from '@/ui/staff/forms/fields';
import { FieldsForm } from '@/ui/staff/forms/fields-form';
import { FormButton } from '@/ui/staff/forms/form-button';
import { useIdempotentGift } from '@/ui/staff/forms/use-idempotent-gift';
import { Panel } from '@/ui/staff/panel';
import { TwoColumns } from '@/ui/two-columns';

const STATUS: Field[] = [
  {
    name: 'salesPaused',
    label: 'Pause sales',
    hint: 'No new order can begin. Payments under way are still honoured.',
    kind: 'switch',
  },
];

export function OutageTools() {
  const giving = useIdempotentGift();
  return (
    <TwoColumns spacing="md">
      <Panel title="Sales" note="To tell students why, put up a notice in the Site console.">
        <WithContent>
          {({ status }) => (
            <FieldsForm<typeof status>
              fields={STATUS}
              initial={status}
              save={(changed) => saveAndRefetch(staffApi.siteStaff.putStatus(changed))}
            />
          )}
        </WithContent>
      </Panel>
      <Panel
        title="Make up for lost days"
        note={`Everyone whose ${site.brand.words.fuel} is running now gets more days, and a notification that says so.`}
      >
        <Group>
          <FormButton
            label={`Extend everyone's ${site.brand.words.fuel}`}
            text="This cannot be undone. It runs in the background."
            fields={[{ name: 'days', label: 'Days', kind: 'number' }, REASON]}
            submit="Extend"
            save={(gift: { days: number; reason: string }) =>
              giving((giftId) => staffApi.selling.extendEveryone({ ...gift, giftId }))
            }
          />
        </Group>
      </Panel>
    </TwoColumns>
  );
}
