import { pluralize } from '#shared/pluralize';
import { MAX_ADDED_AT_ONCE } from '#shared/teaching/batches/rules';
import type { StaffBatch } from '#shared/teaching/batches/staff-api';
import { SECOND } from '#shared/time';
import { notify } from '@/lib/notify';
import { staffApi } from '@/lib/staff-api';
import { saveAndRefetch } from '@/lib/staff-queries';
import { toChoices } from '@/ui/staff/choices';
import { FormButton } from '@/ui/staff/forms/form-button';
import { useBatchChoices } from './queries';

const NOTHING = 'no-product';

/** A number may have spaces in it, and an address has none. */
const splitContacts = (typed: string) =>
  typed
    .split(/[\n,;\t]/)
    .flatMap((part) => (part.includes('@') && !part.includes('<') ? part.split(' ') : part))
    .filter((part) => part.trim());

export function AddMembers({ batch }: { batch: StaffBatch }) {
  const products = useBatchChoices().data?.products ?? [];
  async function save({ contacts, productId }: { contacts: string; productId: string }) {
    const adding = staffApi.roster.addMembers({
      id: batch.id,
      contacts: splitContacts(contacts),
      productId: productId === NOTHING ? undefined : productId,
    });
    await saveAndRefetch(adding);
    const { joined, waiting } = await adding;
    const later =
      waiting > 0 ? ` ${waiting} more will join on signing up, and until then wait under People.` : '';
    notify({
      tone: 'success',
      message: `${pluralize(joined, 'student')} joined.${later}`,
      showFor: 8 * SECOND,
    });
  }
  return (
    <FormButton
      label="Add students"
      text={`For more than ${MAX_ADDED_AT_ONCE}, import a sheet under People, with this batch's name in its batch column.`}
      fields={[
        { name: 'contacts', label: 'Emails or mobile numbers', kind: 'long', hint: 'One on each line.' },
        {
          name: 'productId',
          label: 'Also give them',
          kind: 'one',
          hint: "Until the batch's last day. Being in a batch opens nothing that is paid.",
          choices: [{ value: NOTHING, label: 'Nothing' }, ...toChoices(products)],
        },
      ]}
      submit="Add"
      isDraft
      save={save}
    />
  );
}
