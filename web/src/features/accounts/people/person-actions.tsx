import { Group } from '@mantine/core';
import { upperFirst } from '@mantine/hooks';
import { useState } from 'react';
import type { Person } from '#shared/accounts/people/api';
import { type Role, ROLES } from '#shared/accounts/roles';
import { useFuelPlanChoices } from '@/features/commerce/plans/staff/queries';
import { site } from '@/lib/site';
import { staffApi } from '@/lib/staff-api';
import { saveAndRefetch } from '@/lib/staff-queries';
import { coinsTitle } from '@/lib/words';
import { REASON } from '@/ui/staff/forms/fields';
import { FormButton } from '@/ui/staff/forms/form-button';
import { useIdempotentGift } from '@/ui/staff/forms/use-idempotent-gift';
import { SetUpCode } from './set-up-code';

type WithReason<Input> = Input & { reason: string };

const CHANGING_CONTACT =
  'First make sure that it is the owner who asks, by an invoice number for example. Every login ends, and the new contact is trusted without a code.';

export function PersonActions({ person: { id: userId, roles, suspended } }: { person: Person }) {
  const [givingFuel, givingCoins] = [useIdempotentGift(), useIdempotentGift()];
  const plans = useFuelPlanChoices();
  const [setUpCode, setSetUpCode] = useState<string>();
  const showingCode = (change: Promise<{ setUpCode?: string }>) =>
    saveAndRefetch(change.then((reply) => setSetUpCode(reply.setUpCode)));
  return (
    <Group gap="xs">
      {setUpCode && <SetUpCode code={setUpCode} />}
      <FormButton
        label={`Give ${site.brand.words.fuel}`}
        text={`${site.brand.words.fuel} that is still running keeps its plan, and gets the days added to its end.`}
        fields={[
          { name: 'days', label: 'Days', kind: 'number' },
          { name: 'plan', label: 'Plan', kind: 'one', choices: plans },
          REASON,
        ]}
        submit="Give"
        save={(gift: WithReason<{ days: number; plan: string }>) =>
          saveAndRefetch(givingFuel((giftId) => staffApi.people.giveFuel({ ...gift, userId, giftId })))
        }
      />
      {site.features.coins && (
        <FormButton
          label={`Give ${site.brand.words.coins}`}
          fields={[{ name: 'coins', label: coinsTitle(), kind: 'number' }, REASON]}
          submit="Give"
          save={(gift: WithReason<{ coins: number }>) =>
            saveAndRefetch(givingCoins((giftId) => staffApi.people.giveCoins({ ...gift, userId, giftId })))
          }
        />
      )}
      <FormButton
        label="Change roles"
        text="An admin may do everything that the other roles may."
        fields={[
          {
            name: 'roles',
            label: 'Roles',
            kind: 'several',
            choices: ROLES.map((value) => ({ value, label: upperFirst(value) })),
          },
          REASON,
        ]}
        initial={{ roles }}
        save={(change: WithReason<{ roles: Role[] }>) =>
          showingCode(staffApi.people.setRoles({ ...change, userId }))
        }
      />
      {roles.length > 0 && (
        <FormButton
          label="New set-up code"
          text="Their authenticator app and their logins stop working, and you get a code with which they set up a new app. Make sure first who is asking."
          fields={[REASON]}
          submit="Confirm"
          save={(change: WithReason<object>) =>
            showingCode(staffApi.people.resetAuthenticator({ ...change, userId }))
          }
        />
      )}
      <FormButton
        label="Change email"
        text={CHANGING_CONTACT}
        fields={[{ name: 'email', label: 'New email' }, REASON]}
        save={(change: WithReason<{ email: string }>) =>
          saveAndRefetch(staffApi.people.changeEmail({ ...change, userId }))
        }
      />
      <FormButton
        label="Change number"
        text={CHANGING_CONTACT}
        fields={[{ name: 'phone', label: 'New number', hint: 'With its prefix, such as +91.' }, REASON]}
        save={(change: WithReason<{ phone: string }>) =>
          saveAndRefetch(staffApi.people.changePhone({ ...change, userId }))
        }
      />
      <FormButton
        label={suspended ? 'Reinstate' : 'Suspend'}
        text={
          suspended
            ? 'They can log in again.'
            : `Their session ends and they cannot log in. Nothing is deleted, and ${site.brand.words.fuel} keeps running down.`
        }
        fields={[REASON]}
        submit="Confirm"
        save={(change: WithReason<object>) =>
          saveAndRefetch(staffApi.people.setSuspended({ ...change, userId, suspended: !suspended }))
        }
      />
    </Group>
  );
}
