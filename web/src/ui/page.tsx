import type { ReactNode } from 'react';
import { type HeadProps, Head } from './head';
import classes from './page.module.css';

interface Props extends HeadProps {
  width?: 'narrow' | 'medium' | 'wide';
  children: ReactNode;
}

export function Page({ width = 'wide', children, ...head }: Props) {
  return (
    <div className={`${classes.page} ${classes[width]}`}>
      {children}
      <Head {...head} />
    </div>
  );
}
