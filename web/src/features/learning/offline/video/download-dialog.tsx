import { Anchor, Skeleton, Stack, Text } from '@mantine/core';
import { Link } from 'react-router-dom';
import { mayOpen } from '#shared/commerce/entitlements/access';
import type { CourseOutline, OutlineItem } from '#shared/content/catalog/api';
import { t } from '#shared/text/messages';
import { serverTime } from '@/lib/config';
import { useMe } from '@/lib/me';
import { rich } from '@/lib/rich';
import { Dialog } from '@/ui/dialog';
import { DownloadRow } from '../download-row';
import { useDownloads } from '../use-downloads';
import { QualityForm } from './quality-form';

interface Props {
  title: string;
  course: CourseOutline;
  lectures: OutlineItem[];
  onClose: () => void;
}

/** Offers the lectures that are not on the device yet, and shows how the others stand. */
export default function DownloadDialog({ title, course, lectures, onClose }: Props) {
  const downloads = useDownloads();
  const me = useMe();
  const kept = downloads?.filter(({ id }) => lectures.some((lecture) => lecture.id === id)) ?? [];
  const lacking = lectures.filter(
    (lecture) => !kept.some(({ id, isReplaced }) => id === lecture.id && !isReplaced),
  );
  const wanted = lacking.filter((lecture) => lecture.downloadable && mayOpen(me.data, lecture, serverTime()));
  const locked = lacking.filter((lecture) => lecture.downloadable && !wanted.includes(lecture)).length;
  const streamed = lacking.length - wanted.length - locked;
  return (
    <Dialog title={title} size="28rem" onClose={onClose}>
      {!downloads || me.isLoading ? (
        <Skeleton h={200} />
      ) : (
        <Stack>
          {wanted.length > 0 && <QualityForm course={course} lectures={wanted} />}
          {locked > 0 && (
            <Text size="sm">
              {t(
                'You need access to download {count, plural, one {# paid lecture} other {# paid lectures}}.',
                { count: locked },
              )}
            </Text>
          )}
          {streamed > 0 && (
            <Text size="sm">
              {t('{count, plural, one {# lecture} other {# lectures}} can only be watched online.', {
                count: streamed,
              })}
            </Text>
          )}
          {kept.length > 0 && (
            <div>
              {kept.map((download) => (
                <DownloadRow key={download.id} download={download} onOpen={onClose} />
              ))}
            </div>
          )}
          <Text size="sm" c="dimmed">
            {rich(
              'Downloading goes on while any page of the academy is open. Find your lectures in <link>Downloads</link>.',
              {
                link: (text) => (
                  <Anchor component={Link} to="/downloads" inherit underline="always">
                    {text}
                  </Anchor>
                ),
              },
            )}
          </Text>
        </Stack>
      )}
    </Dialog>
  );
}
