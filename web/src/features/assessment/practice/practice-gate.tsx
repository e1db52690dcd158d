import { Outlet } from 'react-router-dom';
import { t } from '#shared/text/messages';
import { useOpenSubjects } from '@/features/discovery/site/queries';
import { Loaded } from '@/ui/loaded';
import { NotFound } from '@/ui/not-found';
import { PageLoader } from '@/ui/page-loader';

export function PracticeGate() {
  return (
    <Loaded query={useOpenSubjects()} what={t('this page')} skeleton={<PageLoader />}>
      {({ subjects }) => (subjects.length > 0 ? <Outlet /> : <NotFound />)}
    </Loaded>
  );
}
