import { IconChevronDown } from '@tabler/icons-react';
import { lazy } from 'react';
import { Link } from 'react-router-dom';
import { t } from '#shared/text/messages';
import { Tag } from '@/ui/tag';
import { isOffered, LINKS, ownLinksIn } from './links';
import { OwnHeaderLinks } from './own-header-links';
import { Popup } from './popup';
import classes from './header.module.css';

const CoursesMenu = lazy(() => import('./courses-menu'));

/** The header's links on a desktop. A phone has them in the side menu. */
export function MainLinks({ isSearching }: { isSearching: boolean }) {
  const own = isSearching ? [] : ownLinksIn('header');
  return (
    <>
      <nav aria-label={t('Main')} className={`${classes.group} mantine-visible-from-md`}>
        <button type="button" className={classes.link} popoverTarget="courses-popup">
          {t('Courses')} <IconChevronDown size={16} aria-hidden />
        </button>
        <Popup id="courses-popup" wide>
          <CoursesMenu />
        </Popup>
        {isOffered(LINKS.certifications) && (
          <Link to={LINKS.certifications.to} className={classes.link}>
            {t(LINKS.certifications.label)} <Tag>{t('New')}</Tag>
          </Link>
        )}
        {!isSearching && isOffered(LINKS.books) && (
          <Link to={LINKS.books.to} className={classes.link}>
            {t(LINKS.books.label)}
          </Link>
        )}
      </nav>
      {own.length > 0 && <OwnHeaderLinks key={JSON.stringify(own)} links={own} />}
    </>
  );
}
