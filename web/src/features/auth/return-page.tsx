import { Button } from '@mantine/core';
import { IconCircleX } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { withinSite } from '#shared/site-path';
import { messageOf } from '../../lib/api-error';
import { Message } from '../../ui/message';
import { Page } from '../../ui/page';
import { Redirect } from '../../ui/redirect';
import { Waiting } from '../../ui/waiting';
import { comeBack, recallTrip } from './social';

/** Where a login through Google or Facebook ends. */
export default function ReturnPage() {
  const [trip] = useState(recallTrip);
  const { data: me, error } = useQuery({
    queryKey: ['provider-return'],
    queryFn: () => trip && comeBack(trip),
    staleTime: Infinity,
    refetchOnWindowFocus: false,
    refetchOnReconnect: false,
  });
  if (!trip) return <Redirect to="/login" />;
  const redirect = withinSite(trip.redirect);
  if (me)
    return me.name ? <Redirect to={redirect} /> : <Redirect to="/user-verification" state={{ redirect }} />;
  return (
    <Page title="Login" width="narrow">
      {error ? (
        <Message icon={IconCircleX} level={1} title="You are not logged in" text={messageOf(error)}>
          <Button component={Link} to="/login" replace state={{ redirect }}>
            Back to login
          </Button>
        </Message>
      ) : (
        <Waiting title="Logging you in" text={`${trip.provider} has sent you back.`} />
      )}
    </Page>
  );
}
