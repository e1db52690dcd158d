import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { site } from '@/lib/site';
import classes from './page.module.css';

interface Props {
  /** For the browser's tab, before the academy's name. */
  title?: string;
  /** For search engines. */
  description?: string;
  /** The canonical path, for a page that is served at several. */
  canonical?: string;
  width?: 'narrow' | 'medium' | 'wide';
  children: ReactNode;
}

export function Page({ title, description, canonical, width = 'wide', children }: Props) {
  const { pathname } = useLocation();
  return (
    <div className={`${classes.page} ${classes[width]}`}>
      <title>{title ? `${title} | ${site.brand.name}` : site.brand.name}</title>
      <link rel="canonical" href={location.origin + (canonical ?? pathname)} />
      {description && <meta name="description" content={description} />}
      {children}
    </div>
  );
}
