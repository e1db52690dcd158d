import { ActionIcon, Group, Skeleton } from '@mantine/core';
import { useElementSize } from '@mantine/hooks';
import { IconChevronLeft, IconChevronRight } from '@tabler/icons-react';
import { useCallback, useState } from 'react';
import { PdfPage } from '@/features/learning/reading/pdf-page';
import { usePdf } from '@/features/learning/reading/use-pdf';
import { LoadError } from '@/ui/load-error';
import classes from '@/features/learning/reading/pdf-viewer.module.css';

interface Props {
  url: string;
  page: number;
  renew: () => Promise<unknown>;
}

function Sheet({ url, page, onFailed }: Omit<Props, 'renew'> & { onFailed: () => void }) {
  const { ref, width } = useElementSize();
  const [wanted, turnTo] = useState(page);
  const pdf = usePdf(url, onFailed);
  const total = pdf?.document.numPages ?? wanted;
  const number = Math.min(wanted, total);
  return (
    <div ref={ref}>
      {pdf ? (
        <>
          <ol className={classes.pages} style={{ border: '1px solid var(--color-line)' }}>
            <PdfPage
              key={number}
              pdf={pdf}
              number={number}
              drawnWidth={Math.round(width)}
              onFailed={onFailed}
            />
          </ol>
          <Group justify="center" gap="xs" fz="sm">
            <ActionIcon aria-label="Previous page" disabled={number === 1} onClick={() => turnTo(number - 1)}>
              <IconChevronLeft aria-hidden />
            </ActionIcon>
            Page {number} of {total}
            <ActionIcon aria-label="Next page" disabled={number === total} onClick={() => turnTo(number + 1)}>
              <IconChevronRight aria-hidden />
            </ActionIcon>
          </Group>
        </>
      ) : (
        <Skeleton h={320} />
      )}
    </div>
  );
}

/** The page of notes or slides that the student was reading. */
export default function ContextPage({ renew, ...shown }: Props) {
  const [hasFailed, setFailed] = useState(false);
  const fail = useCallback(() => setFailed(true), []);
  if (hasFailed) return <LoadError what="the page" onRetry={() => renew().finally(() => setFailed(false))} />;
  return <Sheet {...shown} onFailed={fail} />;
}
