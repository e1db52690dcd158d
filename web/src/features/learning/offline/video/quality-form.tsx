import { Alert, Button, Group, Radio, Skeleton, Stack, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useAtom } from 'jotai';
import type { CourseOutline, OutlineItem } from '#shared/content/catalog/api';
import { formatBytes } from '#shared/sizes';
import { t } from '#shared/text/messages';
import { isTransient } from '@/lib/api-error';
import { usePersonalQuery } from '@/lib/me';
import { storedAtom } from '@/lib/stored';
import { FormError } from '@/ui/form-error';
import { Loaded } from '@/ui/loaded';
import { qualityName } from '../download-row';
import { useFreeBytes } from '../storage';
import { choicesAmong, findOffers, type Offer, queueDownloads } from './offers';
import { renditionFor } from './renditions';

const wantedAtom = storedAtom('playback-download-quality', 480);

function Choices({ course, offers }: { course: CourseOutline; offers: Offer[] }) {
  const [wanted, setWanted] = useAtom(wantedAtom);
  const choices = choicesAmong(offers);
  const { quality = 0, bytes = 0 } = renditionFor(choices.toReversed(), wanted) ?? {};
  const free = useFreeBytes() ?? Infinity;
  const queueing = useMutation({ mutationFn: () => queueDownloads(course, offers, quality) });
  return (
    <Stack>
      <Radio.Group
        label={t('Quality')}
        value={String(quality)}
        onChange={(value) => setWanted(Number(value))}
      >
        {choices.map((choice) => (
          <Radio
            key={choice.quality}
            value={String(choice.quality)}
            size="md"
            py={10}
            styles={{ labelWrapper: { flex: 1 } }}
            label={
              <Group component="span" justify="space-between">
                {qualityName(choice.quality)}{' '}
                <Text span inherit c="dimmed">
                  {t('about {size}', { size: formatBytes(choice.bytes) })}
                </Text>
              </Group>
            }
          />
        ))}
      </Radio.Group>
      {bytes > free && (
        <Alert color="red" p="sm">
          {t('This device has room for only {size}. Choose a lower quality, or remove something first.', {
            size: formatBytes(free),
          })}
        </Alert>
      )}
      <FormError error={queueing.error} />
      <Button loading={queueing.isPending} onClick={() => queueing.mutate()}>
        {offers.length > 1
          ? t('Download {count, plural, one {# lecture} other {# lectures}}', { count: offers.length })
          : t('Download')}
      </Button>
    </Stack>
  );
}

export function QualityForm({ course, lectures }: { course: CourseOutline; lectures: OutlineItem[] }) {
  const offers = usePersonalQuery(
    ['download-sizes', lectures.map(({ id }) => id)],
    () => findOffers(lectures),
    {
      staleTime: Infinity,
      gcTime: 0,
    },
  );
  if (offers.error && !isTransient(offers.error)) return <FormError error={offers.error} />;
  return (
    <Loaded query={offers} what={t('the sizes')} skeleton={<Skeleton h={200} />}>
      {(found) => <Choices course={course} offers={found} />}
    </Loaded>
  );
}
