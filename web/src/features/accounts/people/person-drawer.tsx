import { Alert, Skeleton, Stack } from '@mantine/core';
import { upperFirst } from '@mantine/hooks';
import { Purchases } from '@/features/community/support/staff/purchases';
import { formatDate, formatCount } from '@/lib/format';
import { useIsAdmin } from '@/lib/me';
import { coinsTitle } from '@/lib/words';
import { Facts } from '@/ui/facts';
import { Loaded } from '@/ui/loaded';
import { DetailDrawer } from '@/ui/staff/detail-drawer';
import { Attempts } from './attempts';
import { Certificates } from './certificates';
import { PersonActions } from './person-actions';
import { usePerson } from './queries';
import { Holdings } from './students/holdings';

export function PersonDrawer({ userId, onClose }: { userId: string; onClose: () => void }) {
  const query = usePerson(userId);
  const isAdmin = useIsAdmin();
  return (
    <DetailDrawer title={query.data?.name || 'Person'} onClose={onClose}>
      <Loaded query={query} what="this person" skeleton={<Skeleton h={320} />}>
        {(person) => (
          <Stack gap="lg">
            {person.suspended && <Alert color="red">This account is suspended, and cannot log in.</Alert>}
            <Facts
              label="Account"
              rows={[
                ['Email', person.email],
                ['Number', person.phone],
                ['Joined', formatDate(person.createdAt)],
                ['Roles', person.roles.map(upperFirst).join(', ') || 'None'],
                [
                  'Authenticator',
                  person.roles.length > 0
                    ? person.hasAuthenticator
                      ? 'Set up'
                      : 'Not set up yet'
                    : undefined,
                ],
                [coinsTitle(), formatCount(person.coins)],
                ['Id', person.id],
              ]}
            />
            {isAdmin && <PersonActions person={person} />}
            <Holdings userId={userId} />
            <Purchases userId={userId} />
            <Certificates {...person} />
            <Attempts userId={userId} />
          </Stack>
        )}
      </Loaded>
    </DetailDrawer>
  );
}
