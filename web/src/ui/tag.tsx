import type { ReactNode } from 'react';
import classes from './tag.module.css';

export function Tag({
  tone = 'teal',
  children,
}: {
  tone?: 'primary' | 'red' | 'teal' | 'dark';
  children: ReactNode;
}) {
  return <span className={`${classes.tag} ${classes[tone]}`}>{children}</span>;
}
