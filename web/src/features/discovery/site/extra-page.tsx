import { Skeleton, Title } from '@mantine/core';
import { useLocation, useParams } from 'react-router-dom';
import { extraPagePath } from '#shared/discovery/site/page-paths';
import { t } from '#shared/text/messages';
import { isUnknownId } from '@/lib/api-error';
import { Loaded } from '@/ui/loaded';
import { NotFound } from '@/ui/not-found';
import { Page } from '@/ui/page';
import { Prose } from '@/ui/prose';
import { Redirect } from '@/ui/redirect';
import { useExtraPage } from './queries';

const Loading = () => (
  <Page title={t('Loading')} width="medium">
    <Skeleton h={36} w="60%" mb="lg" />
    <Skeleton h={400} />
  </Page>
);

export default function ExtraPage() {
  const { slug = '' } = useParams();
  const { search, hash } = useLocation();
  const query = useExtraPage(slug);
  if (isUnknownId(query.error)) return <NotFound />;
  return (
    <Loaded query={query} what={t('this page')} skeleton={<Loading />}>
      {({ title, description, path, html }) =>
        path === extraPagePath({ slug }) ? (
          <Page title={title} description={description} canonical={path} width="medium">
            <Title mb="lg">{title}</Title>
            <Prose html={html} />
          </Page>
        ) : (
          <Redirect to={path + search + hash} />
        )
      }
    </Loaded>
  );
}
