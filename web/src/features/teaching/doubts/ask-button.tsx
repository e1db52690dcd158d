import { Button, type ButtonProps } from '@mantine/core';
import { IconMessageQuestion } from '@tabler/icons-react';
import { Suspense, useState } from 'react';
import { courseIdOf } from '#shared/teaching/doubts/rules';
import { msg, t } from '#shared/text/messages';
import { lazyPart } from '@/ui/lazy-part';
import type { Asking } from './ask-dialog';
import { useOfferIn } from './offer';

const AskDialog = lazyPart(msg('the form'), () => import('./ask-dialog'));

interface Props extends ButtonProps {
  itemId?: string;
  /** Called on a tap, so that the place is that moment's. */
  begin: () => Asking;
}

/** Absent where no teacher would get the doubt. */
export function AskButton({ itemId, begin, children = t('Ask a doubt'), ...button }: Props) {
  const [asking, setAsking] = useState<Asking>();
  if (!useOfferIn(courseIdOf({ itemId })).mayAsk) return null;
  return (
    <>
      <Button
        variant="default"
        px="sm"
        leftSection={<IconMessageQuestion size={20} aria-hidden />}
        {...button}
        onClick={() => setAsking(begin())}
      >
        {children}
      </Button>
      <Suspense>{asking && <AskDialog {...asking} onClose={() => setAsking(undefined)} />}</Suspense>
    </>
  );
}
