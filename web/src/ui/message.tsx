import { Text, Title } from '@mantine/core';
import type { Icon } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import classes from './message.module.css';

interface Props {
  icon: Icon;
  tone?: 'primary' | 'red' | 'teal';
  title: string;
  /** 1 where the message is the whole page. */
  level?: 1 | 2 | 3;
  text?: ReactNode;
  /** What to do about it. */
  children?: ReactNode;
}

/** An empty list, a failure or an outcome, in place of content. */
export function Message({ icon: Symbol, tone = 'red', title, level = 2, text, children }: Props) {
  return (
    <div className={classes.message}>
      <Symbol className={`${classes.symbol} ${classes[tone]}`} stroke={1.5} aria-hidden />
      <Title order={level} size="h2">
        {title}
      </Title>
      {text && <Text c="dimmed">{text}</Text>}
      {children && <div className={classes.actions}>{children}</div>}
    </div>
  );
}
