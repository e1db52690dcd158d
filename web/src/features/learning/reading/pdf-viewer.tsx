import { ActionIcon, Group, TextInput } from '@mantine/core';
import { useElementSize } from '@mantine/hooks';
import { IconZoomIn, IconZoomOut } from '@tabler/icons-react';
import { type ReactNode, useCallback, useState } from 'react';
import { flushSync } from 'react-dom';
import { t } from '#shared/text/messages';
import { LoadError } from '@/ui/load-error';
import { PdfPage } from './pdf-page';
import { usePagesWithin } from './use-pages-within';
import { type OpenPdf, usePdf } from './use-pdf';
import { useStoredPage } from './use-stored-page';
import classes from './pdf-viewer.module.css';

const ZOOM = { least: 1, most: 2.5, step: 0.5 };

/** Half a screen either way is rendered ahead. The current page is the first one below the toolbars. */
const NEAR_VIEW = '50% 0px';
const BEING_READ = '-140px 0px 0px';

function PageField({
  current,
  total,
  onGo,
}: {
  current: number;
  total: number;
  onGo: (page: number) => void;
}) {
  const [typed, setTyped] = useState<string>();
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        const page = Number(typed);
        if (Number.isInteger(page) && page > 0) onGo(page);
        setTyped(undefined);
      }}
    >
      <Group gap="xs" fz="sm">
        <TextInput
          aria-label={t('Page number')}
          inputMode="numeric"
          enterKeyHint="go"
          w={64}
          value={typed ?? current}
          onFocus={(event) => event.currentTarget.select()}
          onChange={(event) => setTyped(event.currentTarget.value)}
          onBlur={() => setTyped(undefined)}
        />
        {t('of {total}', { total })}
      </Group>
    </form>
  );
}

function Pages({
  itemId,
  pdf,
  watermark,
  actionAt,
  onFailed,
}: Pick<Props, 'itemId' | 'watermark' | 'actionAt'> & { pdf: OpenPdf; onFailed: () => void }) {
  const { ref: frame, width } = useElementSize();
  const [list, setList] = useState<HTMLOListElement | null>(null);
  const [zoom, setZoom] = useState(ZOOM.least);
  const near = usePagesWithin(list, NEAR_VIEW);
  const [beingRead] = usePagesWithin(list, BEING_READ);
  const current = beingRead ?? 1;
  const total = pdf.document.numPages;

  const goTo = (page: number) =>
    list?.children[Math.min(page, total) - 1]?.scrollIntoView({ inline: 'start' });
  useStoredPage(itemId, beingRead, goTo);
  function zoomBy(step: number) {
    flushSync(() => setZoom(zoom + step));
    goTo(current);
  }

  return (
    <div>
      <Group justify="space-between" gap={0} className={classes.toolbar}>
        <PageField current={current} total={total} onGo={goTo} />
        <Group gap={0}>
          {actionAt(current)}
          <ActionIcon
            aria-label={t('Zoom out')}
            disabled={zoom === ZOOM.least}
            onClick={() => zoomBy(-ZOOM.step)}
          >
            <IconZoomOut />
          </ActionIcon>
          <ActionIcon
            aria-label={t('Zoom in')}
            disabled={zoom === ZOOM.most}
            onClick={() => zoomBy(ZOOM.step)}
          >
            <IconZoomIn />
          </ActionIcon>
        </Group>
      </Group>
      <section
        ref={frame}
        aria-label={t('Pages')}
        className={classes.frame}
        tabIndex={zoom > ZOOM.least ? 0 : undefined}
      >
        <ol ref={setList} className={classes.pages} style={{ width: `${zoom * 100}%` }}>
          {Array.from({ length: total }, (_, index) => index + 1).map((number) => (
            <PdfPage
              key={number}
              pdf={pdf}
              number={number}
              drawnWidth={near.includes(number) ? Math.round(width * zoom) : 0}
              watermark={watermark}
              onFailed={onFailed}
            />
          ))}
        </ol>
      </section>
    </div>
  );
}

interface Props {
  itemId: string;
  url: string;
  watermark?: string;
  /** A button for the toolbar, given the page that is being read. */
  actionAt: (page: number) => ReactNode;
  skeleton: ReactNode;
  renew: () => Promise<unknown>;
}

function Document({ url, skeleton, onFailed, ...shown }: Omit<Props, 'renew'> & { onFailed: () => void }) {
  const pdf = usePdf(url, onFailed);
  return pdf ? <Pages {...shown} pdf={pdf} onFailed={onFailed} /> : skeleton;
}

/** Renders only the pages in and near view, so that a long document costs no more memory than a short one. */
export default function PdfViewer({ renew, ...props }: Props) {
  const [failed, setFailed] = useState(false);
  const fail = useCallback(() => setFailed(true), []);
  if (failed)
    return <LoadError what={t('the pages')} onRetry={() => renew().finally(() => setFailed(false))} />;
  return <Document {...props} onFailed={fail} />;
}
