import { Button, Title } from '@mantine/core';
import { IconShieldLock } from '@tabler/icons-react';
import { Suspense } from 'react';
import { Link, useParams } from 'react-router-dom';
import type { Role } from '#shared/accounts/roles';
import { useMe } from '@/lib/me';
import { Loaded } from '@/ui/loaded';
import { Message } from '@/ui/message';
import { NotFound } from '@/ui/not-found';
import { Page } from '@/ui/page';
import { PageLoader } from '@/ui/page-loader';
import { Redirect } from '@/ui/redirect';
import { SecondFactor } from './second-factor';
import { SECTIONS, sectionsFor } from './sections';

function AccessDenied({ text }: { text: string }) {
  return (
    <Page title="Staff">
      <Message icon={IconShieldLock} level={1} title="Nothing here for your account" text={text}>
        <Button component={Link} to="/">
          Take me home
        </Button>
      </Message>
    </Page>
  );
}

/** This only chooses what to show. The server checks the role on every call. */
function Consoles({ roles }: { roles: Role[] }) {
  const { section: slug } = useParams();
  const own = sectionsFor(roles);
  if (roles.length === 0) return <AccessDenied text="These pages are for the academy's staff." />;
  if (!slug)
    return own[0] ? (
      <Redirect to={`/staff/${own[0].slug}`} />
    ) : (
      <AccessDenied text="Your role has no console." />
    );
  const section = SECTIONS.find((candidate) => candidate.slug === slug);
  if (!section) return <NotFound />;
  if (!own.includes(section)) return <AccessDenied text={`This console needs the ${section.role} role.`} />;

  return (
    <Page title={section.title}>
      <Title mb="md">{section.title}</Title>
      <Suspense fallback={<PageLoader />}>
        <section.Console />
      </Suspense>
    </Page>
  );
}

export default function StaffPage() {
  return (
    <Loaded query={useMe()} what="your account" skeleton={<PageLoader />}>
      {({ roles, needsCode }) => (needsCode ? <SecondFactor /> : <Consoles roles={roles} />)}
    </Loaded>
  );
}
