import { Button, type ButtonProps, Skeleton } from '@mantine/core';
import { IconMessages } from '@tabler/icons-react';
import { type ReactNode, Suspense, useState } from 'react';
import type { Place, PublishedAnswer } from '#shared/teaching/doubts/fields';
import { courseIdOf } from '#shared/teaching/doubts/rules';
import { msg, t } from '#shared/text/messages';
import { lazyPart } from '@/ui/lazy-part';
import { LoadError } from '@/ui/load-error';
import { useAnswers } from './answer-queries';
import { useOfferIn } from './offer';

const AnswerList = lazyPart(msg('the answers'), async () => ({
  default: (await import('./answer-list')).AnswerList,
}));

interface Props extends ButtonProps, Pick<Place, 'itemId' | 'questionId'> {
  actionOf?: (answer: PublishedAnswer) => ReactNode;
}

/** A button that unfolds the published answers of an item or a question. Put it in a row that wraps. */
export function AnsweredHere({ itemId, questionId, actionOf, ...button }: Props) {
  const [isOpen, setOpen] = useState(false);
  const query = useAnswers({ itemId, questionId }, useOfferIn(courseIdOf({ itemId })).hasAnswers);
  const { data: answers = [], isLoadingError } = query;
  if (answers.length === 0 && !isLoadingError) return null;
  return (
    <>
      <Button
        variant="default"
        px="sm"
        leftSection={<IconMessages size={20} aria-hidden />}
        {...button}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        {t('Answered')}
        {!isLoadingError && ` (${answers.length})`}
      </Button>
      {isOpen && (
        <section aria-label={t('Answered doubts')} style={{ width: '100%', order: 1 }}>
          {isLoadingError ? (
            <LoadError what={t('the answers')} error={query.error} onRetry={query.refetch} />
          ) : (
            <Suspense fallback={<Skeleton h={60} />}>
              <AnswerList answers={answers} actionOf={actionOf} />
            </Suspense>
          )}
        </section>
      )}
    </>
  );
}
