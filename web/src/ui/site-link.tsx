import type { ComponentProps } from 'react';
import { Link } from 'react-router-dom';

/** A link that staff gave, which may lead off the site. Another site opens in a new tab. */
export function SiteLink({
  to,
  replace,
  children,
  ...props
}: ComponentProps<'a'> & { to: string; replace?: boolean }) {
  return to.startsWith('/') ? (
    <Link to={to} replace={replace} {...props}>
      {children}
    </Link>
  ) : (
    <a href={to} {...(to.startsWith('http') && { target: '_blank', rel: 'noreferrer' })} {...props}>
      {children}
    </a>
  );
}
