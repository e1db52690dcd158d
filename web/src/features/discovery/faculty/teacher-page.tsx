import { ActionIcon, Anchor, Button, Group, Skeleton, Stack, Text, Title } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconBrandFacebook, IconBrandInstagram, IconBrandX, IconMail, IconMapPin } from '@tabler/icons-react';
import { Link, useParams } from 'react-router-dom';
import type { LectureCard as Lecture } from '#shared/content/catalog/api';
import { facultyPath } from '#shared/content/catalog/paths';
import type { FacultyProfile } from '#shared/discovery/faculty/api';
import { msg, t } from '#shared/text/messages';
import { CardGrid, CardSkeletons, CourseCard, LectureCard } from '@/features/learning/course/cards';
import { isUnknownId } from '@/lib/api-error';
import { streamPath } from '@/lib/catalog';
import { useAtLeast } from '@/lib/screen';
import { site } from '@/lib/site';
import { absoluteUrl, academySchema } from '@/ui/head';
import { Loaded } from '@/ui/loaded';
import { Page } from '@/ui/page';
import { Portrait } from '@/ui/portrait';
import { Redirect } from '@/ui/redirect';
import { useTeacher } from './queries';

const AT_FIRST = { small: 6, large: 4 };

const NETWORKS = [
  ['facebook', 'Facebook', IconBrandFacebook],
  ['twitter', 'Twitter', IconBrandX],
  ['instagram', 'Instagram', IconBrandInstagram],
  ['email', msg('Email'), IconMail],
] as const;

function Introduction({ name, photo, streamName, quote, location, links = {} }: FacultyProfile) {
  return (
    <Group align="start" gap="lg">
      <Portrait name={name} photo={photo} size={128} />
      <Stack gap={6} flex="1 1 16rem" miw={0}>
        {streamName && (
          <Anchor
            component={Link}
            to={streamPath(streamName)}
            size="sm"
            fw={600}
            py={12}
            my={-12}
            w="fit-content"
          >
            {streamName}
          </Anchor>
        )}
        <Title>{name}</Title>
        {/* A profile may say that it has no quote with a 0. */}
        {quote && quote !== '0' && <Text fs="italic">“{quote}”</Text>}
        {location && (
          <Group gap={4} fz="sm" c="dimmed">
            <IconMapPin size={16} aria-hidden /> {location}
          </Group>
        )}
        <Group gap="xs">
          {NETWORKS.filter(([key]) => links[key]).map(([key, label, Symbol]) => (
            <ActionIcon
              key={key}
              component="a"
              variant="default"
              href={key === 'email' ? `mailto:${links[key]}` : links[key]}
              target="_blank"
              rel="noreferrer"
              aria-label={t(label)}
            >
              <Symbol size={20} />
            </ActionIcon>
          ))}
        </Group>
      </Stack>
    </Group>
  );
}

function RecentVideos({ lectures }: { lectures: Lecture[] }) {
  const [showsAll, { toggle }] = useDisclosure();
  const atFirst = useAtLeast('sm') ? AT_FIRST.large : AT_FIRST.small;
  return (
    <section aria-label={t('Recent videos')}>
      <Title order={2}>{t('Recent videos')}</Title>
      <CardGrid>
        {(showsAll ? lectures : lectures.slice(0, atFirst)).map((lecture) => (
          <LectureCard key={lecture.id} lecture={lecture} caption={lecture.courseName} />
        ))}
      </CardGrid>
      {lectures.length > atFirst && (
        <Button variant="default" mt="md" aria-expanded={showsAll} onClick={toggle}>
          {showsAll ? t('SHOW LESS') : t('SHOW MORE')}
        </Button>
      )}
    </section>
  );
}

const describe = ({ name, courses }: { name: string; courses: { name: string }[] }) =>
  `${name} teaches ${courses.map((course) => `${course.name} `).join('· ')}at ${site.brand.name}.`;

const SKELETON = (
  <Stack gap="xl">
    <Group gap="lg">
      <Skeleton circle h={128} />
      <Skeleton h={96} flex="1 1 16rem" />
    </Group>
    <CardGrid>
      <CardSkeletons />
    </CardGrid>
  </Stack>
);

export default function TeacherPage() {
  const query = useTeacher(useParams().name ?? '');
  const teacher = query.data;
  if (isUnknownId(query.error)) return <Redirect to="/" />;
  return (
    <Page
      title={teacher?.name ?? t('Faculty')}
      canonical={teacher && facultyPath(teacher)}
      description={teacher && describe(teacher)}
      schema={
        teacher && {
          '@type': 'Person',
          worksFor: academySchema(),
          image: teacher.photo && absoluteUrl(teacher.photo),
        }
      }
      image={teacher?.courses[0]?.poster}
    >
      <Loaded query={query} what={t('this teacher')} skeleton={SKELETON}>
        {({ courses, lectures, ...profile }) => (
          <Stack gap="xl">
            <Introduction {...profile} />
            <section aria-label={t('Courses')}>
              <Title order={2}>{t('Courses')}</Title>
              {courses.length === 0 && <Text c="dimmed">{t('Their first course is on its way.')}</Text>}
              <CardGrid>
                {courses.map((course) => (
                  <CourseCard key={course.id} course={course} />
                ))}
              </CardGrid>
            </section>
            {lectures.length > 0 && <RecentVideos lectures={lectures} />}
          </Stack>
        )}
      </Loaded>
    </Page>
  );
}
