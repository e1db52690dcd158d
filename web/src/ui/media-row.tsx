import { AspectRatio, Skeleton, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Lockable } from '#shared/commerce/entitlements/access';
import { languageByScript } from '#shared/text/content-languages';
import { PaidTag } from './paid-tag';
import { Poster } from './poster';
import classes from './media-row.module.css';

interface Props extends Partial<Lockable> {
  name: string;
  caption: string;
  language?: string;
  /** Absent for what no longer exists. */
  path?: string;
  poster?: string;
  action?: ReactNode;
  children?: ReactNode;
}

/** A line of a list, with its poster on the left. */
export function MediaRow({
  id = '',
  name,
  caption,
  language,
  path,
  poster,
  paid = false,
  outsideFuel,
  action,
  children,
}: Props) {
  const content = (
    <>
      <Poster src={poster} sizes="160px">
        <span className={classes.tag}>
          <PaidTag item={{ id, paid, outsideFuel }} />
        </span>
      </Poster>
      <div>
        <Text fw={600} lh={1.35} lineClamp={2} lang={language ?? languageByScript(name)}>
          {name}
        </Text>
        <Text size="sm" c="dimmed">
          {caption}
        </Text>
        {children}
      </div>
    </>
  );
  return (
    <div className={classes.row}>
      {path ? (
        <Link to={path} className={classes.link}>
          {content}
        </Link>
      ) : (
        <div className={classes.link}>{content}</div>
      )}
      {action}
    </div>
  );
}

export function MediaRowSkeletons() {
  return (
    <div>
      {[1, 2, 3, 4].map((key) => (
        <div key={key} className={classes.row}>
          <div className={classes.link}>
            <AspectRatio ratio={16 / 9}>
              <Skeleton />
            </AspectRatio>
            <div>
              <Skeleton h={16} my={3} w="70%" />
              <Skeleton h={14} mt={8} w="40%" />
            </div>
          </div>
        </div>
      ))}
    </div>
  );
}
