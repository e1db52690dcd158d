import { t } from '#shared/text/messages';
import { useSiteStatus } from '@/features/discovery/site/queries';
import classes from './shell.module.css';

export function SiteNotice() {
  const notice = useSiteStatus().data?.notice;
  return (
    notice && (
      <aside aria-label={t('Notice')} className={classes.notice}>
        {notice}
      </aside>
    )
  );
}
