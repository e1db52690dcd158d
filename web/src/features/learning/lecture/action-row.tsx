import { Button, type ButtonProps } from '@mantine/core';
import {
  type Icon,
  IconAlignLeft,
  IconCircleCheck,
  IconCircleCheckFilled,
  IconPencil,
  IconPlayerSkipBack,
  IconPlayerSkipForward,
} from '@tabler/icons-react';
import { Link } from 'react-router-dom';
import type { OutlineItem } from '#shared/content/catalog/api';
import { t } from '#shared/text/messages';
import { CompleteButton } from '@/features/learning/items/complete-button';
import { KIND_ICONS, KIND_NAMES } from '@/features/learning/items/item-row';
import type { Completion } from '@/features/learning/items/use-completion';
import { rich } from '@/lib/rich';
import classes from './action-row.module.css';

interface Panel {
  isOpen: boolean;
  toggle: () => void;
}

interface Props {
  completion: Completion;
  previous?: OutlineItem;
  next?: OutlineItem;
  /** The chapter's notes, slides and quiz. A phone has them in the more-menu. */
  materials: OutlineItem[];
  notes: Panel & { count?: number };
  transcript?: Panel;
}

const lookOf = (Symbol: Icon): ButtonProps => ({
  variant: 'default',
  classNames: { root: classes.action, inner: classes.inner, section: classes.symbol, label: classes.label },
  leftSection: <Symbol size={20} aria-hidden />,
});

function PanelButton({ label, icon, isOpen, toggle }: Panel & { label: string; icon: Icon }) {
  return (
    <Button {...lookOf(icon)} variant={isOpen ? 'light' : 'default'} aria-expanded={isOpen} onClick={toggle}>
      {label}
    </Button>
  );
}

function CompactCompleteButton({ completion: { done, locked, label, mark } }: Pick<Props, 'completion'>) {
  if (locked && !done) return null;
  return (
    <Button
      {...lookOf(done ? IconCircleCheckFilled : IconCircleCheck)}
      c={done ? 'var(--color-done)' : undefined}
      hiddenFrom="sm"
      aria-label={label}
      disabled={done}
      onClick={mark}
    >
      {done ? label : t('Complete')}
    </Button>
  );
}

export function ActionRow({ completion, previous, next, materials, notes, transcript }: Props) {
  return (
    <div className={classes.row}>
      <CompleteButton completion={completion} visibleFrom="sm" />
      <CompactCompleteButton completion={completion} />
      {previous && (
        <Button {...lookOf(IconPlayerSkipBack)} component={Link} to={previous.path}>
          {t('Previous')}
        </Button>
      )}
      {next && (
        <Button
          {...lookOf(IconPlayerSkipForward)}
          component={Link}
          to={next.path}
          aria-label={t('Next lecture')}
        >
          <span>
            {rich('Next<wide> lecture</wide>', {
              wide: (text) => <span className="mantine-visible-from-sm">{text}</span>,
            })}
          </span>
        </Button>
      )}
      {materials.map(({ id, kind, path }) => (
        <Button key={id} {...lookOf(KIND_ICONS[kind])} component={Link} to={path} visibleFrom="sm">
          {t(KIND_NAMES[kind])}
        </Button>
      ))}
      <div className={classes.panels}>
        <PanelButton
          {...notes}
          label={notes.count ? `${t('My notes')} (${notes.count})` : t('My notes')}
          icon={IconPencil}
        />
        {transcript && <PanelButton {...transcript} label={t('Transcript')} icon={IconAlignLeft} />}
      </div>
    </div>
  );
}
