import { Accordion, Skeleton, Text, Title } from '@mantine/core';
import { useAtomValue } from 'jotai';
import { type ComponentType, lazy, Suspense } from 'react';
import type { FaqEntry } from '#shared/discovery/site/api';
import { faqTexts } from '#shared/discovery/site/faq-texts';
import { t } from '#shared/text/messages';
import { useFaq } from '@/features/discovery/site/queries';
import { useIsHydrated } from '@/lib/rendering';
import { siteAtom } from '@/lib/site';
import { Loaded } from '@/ui/loaded';
import { type Invitation, StillAQuestion } from './message-us';

const FaqAnswer = lazy<ComponentType<{ text: string }>>(() =>
  import('./faq-answer').catch(() => ({ default: ({ text }: { text: string }) => text })),
);

/** An answer without any of this syntax renders the same as plain text, and needs no Markdown parser. */
const MARKUP = /[*_`[@]|:\/\/|www\.|^\s*(?:[-+>]|\d+[.)]) /m;

const Answer = ({ text }: { text: string }) =>
  useIsHydrated() && MARKUP.test(text) ? (
    <Suspense fallback={text}>
      <FaqAnswer text={text} />
    </Suspense>
  ) : (
    text
  );

export function Faq({ topic, invitation = 'prompt' }: Pick<FaqEntry, 'topic'> & { invitation?: Invitation }) {
  // `site` has these words translated already.
  const words = useAtomValue(siteAtom)?.brand.words;
  const defaults = words ? Object.values(faqTexts(words)).flat() : [];
  const translate = (text: string) => t(defaults.find(({ english }) => english === text) ?? text);
  return (
    <Loaded query={useFaq(topic)} what={t('the questions')} skeleton={<Skeleton h={280} />}>
      {({ entries }) =>
        entries.length > 0 && (
          <section>
            <Title order={2}>{t('Frequently Asked Questions')}</Title>
            <Text c="dimmed" mb="xs">
              {t('Quick answers to questions you may have.')}
            </Text>
            <Accordion order={3} styles={{ label: { paddingRight: 8 }, panel: { whiteSpace: 'pre-line' } }}>
              {entries.map(({ question, answer }, index) => (
                <Accordion.Item key={question} value={String(index)}>
                  <Accordion.Control px="xs">{translate(question)}</Accordion.Control>
                  <Accordion.Panel c="dimmed">
                    <Answer text={translate(answer)} />
                  </Accordion.Panel>
                </Accordion.Item>
              ))}
            </Accordion>
            <StillAQuestion as={invitation} />
          </section>
        )
      }
    </Loaded>
  );
}
