import { ActionIcon } from '@mantine/core';
import { IconDots } from '@tabler/icons-react';
import { useEffect, useRef, useState } from 'react';
import type { MenuLink } from '#shared/discovery/site/menu';
import { t } from '#shared/text/messages';
import { SiteLink } from '@/ui/site-link';
import { Popup } from './popup';
import header from './header.module.css';
import menus from './menus.module.css';
import classes from './own-header-links.module.css';

/** The links that fit stand in the header. CSS wraps the rest out of sight, and they are then listed under More. */
export function OwnHeaderLinks({ links }: { links: MenuLink[] }) {
  const row = useRef<HTMLElement>(null);
  const [fitting, setFitting] = useState(links.length);
  useEffect(() => {
    const element = row.current as HTMLElement;
    const observer = new ResizeObserver(() =>
      setFitting([...element.querySelectorAll('a')].filter(({ offsetTop }) => offsetTop === 0).length),
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return (
    <>
      <nav ref={row} aria-label={t('Links')} className={`${classes.row} mantine-visible-from-md`}>
        {links.map(({ label, to }, at) => (
          <SiteLink key={at} to={to} className={header.link} inert={at >= fitting}>
            {label}
          </SiteLink>
        ))}
      </nav>
      <ActionIcon
        visibleFrom="md"
        aria-label={t('More links')}
        popoverTarget="links-popup"
        className={classes.more}
        inert={fitting === links.length}
      >
        <IconDots />
      </ActionIcon>
      <Popup id="links-popup">
        {links.slice(fitting).map(({ label, to }, at) => (
          <SiteLink key={at} to={to} className={menus.entry}>
            {label}
          </SiteLink>
        ))}
      </Popup>
    </>
  );
}
