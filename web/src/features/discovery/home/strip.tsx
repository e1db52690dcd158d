import { ActionIcon, Group, Title } from '@mantine/core';
import { IconChevronLeft, IconChevronRight } from '@tabler/icons-react';
import { type ReactNode, useCallback, useEffect, useRef, useState } from 'react';
import { t } from '#shared/text/messages';
import { CardSkeletons } from '@/features/learning/course/cards';
import { Loaded, type LoadedProps } from '@/ui/loaded';
import classes from './home.module.css';

interface Props {
  title: string;
  /** For a few cards that should all be seen. */
  gridOnPhone?: boolean;
  cards?: 'narrow' | 'wide';
  /** With nothing inside to focus, the keyboard scrolls the row itself. */
  hasNoLinks?: boolean;
}

/** A titled row of cards that scrolls sideways, by touch or a screenful per arrow. */
export function Strip({ title, gridOnPhone, cards, hasNoLinks, children }: Props & { children: ReactNode }) {
  const row = useRef<HTMLDivElement>(null);
  const [canGoBack, setCanGoBack] = useState(false);
  const [canGoOn, setCanGoOn] = useState(false);

  const measure = useCallback(() => {
    const { scrollLeft = 0, clientWidth = 0, scrollWidth = 0 } = row.current ?? {};
    setCanGoBack(scrollLeft > 1);
    setCanGoOn(scrollLeft + clientWidth < scrollWidth - 1);
  }, []);

  useEffect(() => {
    const observer = new ResizeObserver(measure);
    if (row.current) observer.observe(row.current);
    return () => observer.disconnect();
  }, [measure]);

  const move = (direction: number) => row.current?.scrollBy({ left: direction * row.current.clientWidth });

  return (
    <section aria-label={title}>
      <Group justify="space-between" wrap="nowrap" mih={44} mb={4}>
        <Title order={2} miw={0}>
          {title}
        </Title>
        {(canGoBack || canGoOn) && (
          <Group gap="xs" flex="none" visibleFrom="sm">
            <ActionIcon
              variant="default"
              aria-label={t('Scroll back')}
              disabled={!canGoBack}
              onClick={() => move(-1)}
            >
              <IconChevronLeft />
            </ActionIcon>
            <ActionIcon
              variant="default"
              aria-label={t('Scroll on')}
              disabled={!canGoOn}
              onClick={() => move(1)}
            >
              <IconChevronRight />
            </ActionIcon>
          </Group>
        )}
      </Group>
      <div
        ref={row}
        className={classes.strip}
        data-grid={gridOnPhone}
        data-cards={cards}
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard has to reach a row that scrolls.
        tabIndex={hasNoLinks ? 0 : undefined}
        onScroll={measure}
      >
        {children}
      </div>
    </section>
  );
}

interface LoadedStripProps<Data> extends Props, Pick<LoadedProps<Data>, 'query' | 'what'> {
  children: (data: Data) => ReactNode[];
}

/** With no cards, there is no section. */
export function LoadedStrip<Data>({ query, what, children, ...strip }: LoadedStripProps<Data>) {
  const skeleton = (
    <Strip key="skeleton" {...strip}>
      <CardSkeletons />
    </Strip>
  );
  return (
    <Loaded query={query} what={what} skeleton={skeleton}>
      {(data) => {
        const cards = children(data);
        return cards.length > 0 && <Strip {...strip}>{cards}</Strip>;
      }}
    </Loaded>
  );
}
