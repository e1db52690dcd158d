import { Anchor, Skeleton, Table, Text, Title } from '@mantine/core';
import { IconCircleCheckFilled, IconMinus } from '@tabler/icons-react';
import { Link } from 'react-router-dom';
import type { ItemKind } from '#shared/content/catalog/ids';
import { capitalize } from '#shared/discovery/site/words';
import { formatList, msg, t } from '#shared/text/messages';
import { useOpenSubjects, usePaidContent } from '@/features/discovery/site/queries';
import { rich } from '@/lib/rich';
import { site } from '@/lib/site';
import { Loaded } from '@/ui/loaded';

const KINDS = {
  lecture: msg('lectures'),
  notes: msg('notes'),
  quiz: msg('quizzes'),
  slides: msg('lecture slides'),
  test: msg('tests'),
};

/** What the published courses and the practice subjects really have, on each side of the paywall. */
function rowsOf({ free, withFuel }: Record<'free' | 'withFuel', ItemKind[]>, subjects: { paid: boolean }[]) {
  const kinds = [
    ...Object.entries(KINDS).map(([kind, name]) => ({
      name: t(name),
      hasFree: free.includes(kind as ItemKind),
      hasPaid: withFuel.includes(kind as ItemKind),
    })),
    {
      name: t('practice by topic'),
      hasFree: subjects.some(({ paid }) => !paid),
      hasPaid: subjects.some(({ paid }) => paid),
    },
  ];
  const freeNames = kinds.filter(({ hasFree }) => hasFree).map(({ name }) => name);
  const { features } = site;
  const paid = [
    ...kinds
      .filter(({ hasPaid }) => hasPaid)
      .map(({ name, hasFree }) => (hasFree ? t('Paid {contents}', { contents: name }) : capitalize(name))),
    ...(features.certifications && !features.coins ? [t('Certification tests')] : []),
    t('Badges'),
    ...(features.elements ? [t('No ads')] : []),
  ];
  return [
    ...(freeNames.length > 0
      ? [{ feature: t('Free {contents}', { contents: formatList(freeNames) }), isFree: true }]
      : []),
    ...paid.map((feature) => ({ feature, isFree: false })),
  ];
}

function Mark({ included }: { included: boolean }) {
  return (
    <Table.Td ta="center" lh={0}>
      {included ? (
        <IconCircleCheckFilled color="var(--color-done)" title={t('Included')} />
      ) : (
        <IconMinus color="var(--mantine-color-dimmed)" title={t('Not included')} />
      )}
    </Table.Td>
  );
}

export function Comparison() {
  const [content, subjects] = [usePaidContent(), useOpenSubjects().data?.subjects ?? []];
  return (
    <section>
      <Title order={2}>{t('Free or {fuel}', { fuel: site.brand.words.fuel })}</Title>
      <Loaded query={content} what={t('the comparison')} skeleton={<Skeleton h={320} my="xs" />}>
        {(kinds) => (
          <Table verticalSpacing="sm" my="xs">
            <Table.Thead>
              <Table.Tr>
                <Table.Th>{t('What you get')}</Table.Th>
                <Table.Th ta="center">{t('Free')}</Table.Th>
                <Table.Th ta="center">{site.brand.words.fuel}</Table.Th>
              </Table.Tr>
            </Table.Thead>
            <Table.Tbody>
              {rowsOf(kinds, subjects).map(({ feature, isFree }) => (
                <Table.Tr key={feature}>
                  <Table.Th scope="row" fw={400}>
                    {feature}
                  </Table.Th>
                  <Mark included={isFree} />
                  <Mark included />
                </Table.Tr>
              ))}
            </Table.Tbody>
          </Table>
        )}
      </Loaded>
      <Text size="sm" c="dimmed">
        {rich('Please check <link>the current library</link> before you buy.', {
          link: (text) => (
            <Anchor component={Link} to="/" inherit underline="always">
              {text}
            </Anchor>
          ),
        })}
      </Text>
    </section>
  );
}
