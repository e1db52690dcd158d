import { Anchor, Button, Loader, Stack, Text, VisuallyHidden } from '@mantine/core';
import { Fragment, type ReactNode, useEffect, useRef } from 'react';
import type { SupportMessage } from '#shared/community/support/api';
import { msg, t } from '#shared/text/messages';
import { splitAtUrls } from '#shared/text/urls';
import { DAY } from '#shared/time';
import { serverTime } from '@/lib/config';
import { formatDate, formatTime } from '@/lib/format';
import { FormError } from '@/ui/form-error';
import { Loaded } from '@/ui/loaded';
import type { MessagesQuery } from './queries';
import classes from './chat.module.css';

const THUMBNAIL_PIXELS = 240;
const SENDERS = { student: msg('Student'), staff: msg('Support') };

function dayOf(time: number) {
  const date = formatDate(time);
  if (date === formatDate(serverTime())) return t('Today');
  return date === formatDate(serverTime() - DAY) ? t('Yesterday') : date;
}

function Thumbnail({ path, width, height }: NonNullable<SupportMessage['image']>) {
  // Of a long screenshot, only the top is shown here.
  const shownHeight = Math.min(height, 2 * width);
  const scale = Math.min(1, THUMBNAIL_PIXELS / Math.max(width, shownHeight));
  return (
    <a href={path} target="_blank" rel="noreferrer">
      <img
        className={classes.image}
        src={path}
        alt={t('Attachment')}
        width={Math.ceil(width * scale)}
        height={Math.ceil(shownHeight * scale)}
        style={{ aspectRatio: width / shownHeight }}
      />
    </a>
  );
}

/** Only staff messages get links, so that no stranger can send staff a link to tap. */
const withLinks = (text: string) =>
  splitAtUrls(text).map(({ part, isAddress }, place) =>
    isAddress ? (
      <Anchor key={place} href={part} target="_blank" rel="noreferrer" inherit c="inherit" underline="always">
        {part}
      </Anchor>
    ) : (
      part
    ),
  );

function Bubble({ message: { from, text, image, sentAt }, own }: { message: SupportMessage; own: boolean }) {
  return (
    <div className={classes.bubble} data-own={own || undefined}>
      <VisuallyHidden>{t(SENDERS[from])}: </VisuallyHidden>
      {image && <Thumbnail {...image} />}
      <Text size="sm">{from === 'staff' ? withLinks(text) : text}</Text>
      <time dateTime={new Date(sentAt).toISOString()}>{formatTime(sentAt)}</time>
    </div>
  );
}

interface Props {
  query: MessagesQuery;
  /** Whose messages are aligned right. */
  side: SupportMessage['from'];
  empty?: ReactNode;
  /** Follows the last message. */
  children?: ReactNode;
}

export function History({ query, side, empty, children }: Props) {
  const view = useRef<HTMLDivElement>(null);
  const latest = query.data?.[0]?.number;
  useEffect(() => {
    if (latest) view.current?.scrollTo({ top: 0 });
  }, [latest]);

  function render(newestFirst: SupportMessage[]) {
    if (newestFirst.length === 0) return <div className={classes.centred}>{empty}</div>;
    return (
      <Stack gap={6}>
        {query.hasNextPage && (
          <Button
            variant="subtle"
            loading={query.isFetchingNextPage}
            onClick={() => void query.fetchNextPage()}
          >
            {t('Show earlier messages')}
          </Button>
        )}
        <FormError error={query.isFetchNextPageError && query.error} />
        {newestFirst.toReversed().map((message, index, messages) => {
          const [day, before] = [dayOf(message.sentAt), messages[index - 1]];
          return (
            <Fragment key={message.number}>
              {(!before || dayOf(before.sentAt) !== day) && <div className={classes.day}>{day}</div>}
              <Bubble message={message} own={message.from === side} />
            </Fragment>
          );
        })}
        {children}
      </Stack>
    );
  }

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard has to be able to scroll it
    <div ref={view} className={classes.history} role="log" aria-label={t('Messages')} tabIndex={0}>
      <Loaded query={query} what={t('the messages')} skeleton={<Loader className={classes.centred} />}>
        {render}
      </Loaded>
    </div>
  );
}
