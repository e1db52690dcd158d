import { Divider } from '@mantine/core';
import { IconArrowBackUp } from '@tabler/icons-react';
import { Link, NavLink } from 'react-router-dom';
import { useMe } from '@/lib/me';
import { sectionsFor } from './sections';
import classes from './staff-frame.module.css';

/** With `replace`, a link takes the place of the open drawer in the history. */
export function StaffMenu({ replace }: { replace?: boolean }) {
  const { data: me } = useMe();
  const sections = me && !me.needsCode ? sectionsFor(me.roles) : [];
  return (
    <nav aria-label="Staff">
      {sections.map(({ slug, title, icon: Symbol }) => (
        <NavLink key={slug} to={`/staff/${slug}`} replace={replace} className={classes.entry}>
          <Symbol size={20} aria-hidden />
          {title}
        </NavLink>
      ))}
      {sections.length > 0 && <Divider my="xs" />}
      <Link to="/" replace={replace} className={classes.entry}>
        <IconArrowBackUp size={20} aria-hidden />
        View the site
      </Link>
    </nav>
  );
}
