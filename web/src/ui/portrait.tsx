import { IconUser } from '@tabler/icons-react';
import classes from './portrait.module.css';

interface Props {
  name?: string;
  photo?: string;
  size: number;
}

/** A person's picture, or their initial. It is decorative: their name is always shown near it. */
export function Portrait({ name = '', photo, size }: Props) {
  return photo ? (
    <img className={classes.portrait} src={photo} alt="" width={size} height={size} loading="lazy" />
  ) : (
    <span
      className={classes.portrait}
      style={{ width: size, height: size, fontSize: size * 0.45 }}
      data-initial={Array.from(name)[0]?.toUpperCase()}
      aria-hidden
    >
      {!name && <IconUser size={size * 0.55} />}
    </span>
  );
}
