import { Skeleton, Title } from '@mantine/core';
import { IconSchool } from '@tabler/icons-react';
import { atom, useAtom } from 'jotai';
import { type CSSProperties, useEffect, useRef } from 'react';
import { type Location, useLocation, useParams } from 'react-router-dom';
import type { StreamWithCourses } from '#shared/content/catalog/api';
import { languageOf } from '#shared/text/content-languages';
import { t } from '#shared/text/messages';
import { useMyCertifications } from '@/features/assessment/certificates/queries';
import { CardGrid, CardSkeletons, CourseCard } from '@/features/learning/course/cards';
import { useCatalog, useCourseLanguages } from '@/lib/catalog';
import { useProducts } from '@/lib/products';
import { setPageOutcome } from '@/lib/rendering';
import { LanguageButtons } from '@/ui/language-buttons';
import { Loaded } from '@/ui/loaded';
import { Message } from '@/ui/message';
import classes from './home.module.css';

/** Long enough for the strips above to have taken their height. */
const SCROLL_DELAY_MS = 500;

/** Not in the address, since the server renders one home page for everyone. */
const languageFilterAtom = atom('');

function Stream({ stream, showsLanguage }: { stream: StreamWithCourses; showsLanguage: boolean }) {
  const section = useRef<HTMLElement>(null);
  const isAskedFor = useParams().streamName?.toLowerCase() === stream.name.toLowerCase();
  const { key: visit, state } = useLocation() as Location<{ sideMenu?: boolean } | null>;
  const scrolledFor = useRef<string>(undefined);
  // The side menu is an entry in the history too, and neither opening nor closing it is a new visit.
  const scrollFor = isAskedFor && !state?.sideMenu ? visit : undefined;

  useEffect(() => {
    if (!scrollFor || scrolledFor.current === scrollFor) return undefined;
    const timer = setTimeout(() => {
      scrolledFor.current = scrollFor;
      section.current?.scrollIntoView();
    }, SCROLL_DELAY_MS);
    return () => clearTimeout(timer);
  }, [scrollFor]);

  const size = { '--courses': stream.courses.length } as CSSProperties;
  return (
    <section ref={section} aria-label={stream.name} className={classes.stream} style={size}>
      <Title order={2}>{stream.name}</Title>
      <CardGrid>
        {stream.courses.map((course) => (
          <CourseCard key={course.id} course={course} showsLanguage={showsLanguage} />
        ))}
      </CardGrid>
    </section>
  );
}

function FilteredStreams({ streams }: { streams: StreamWithCourses[] }) {
  const languages = useCourseLanguages();
  const [filter, setFilter] = useAtom(languageFilterAtom);
  const { streamName } = useParams();
  const chosen = languages.includes(filter) ? filter : '';
  // A link to a stream must find it, whatever was chosen before.
  useEffect(() => setFilter((was) => (streamName ? '' : was)), [streamName, setFilter]);
  const shown = streams.flatMap((stream) => {
    const courses = stream.courses.filter((course) => !chosen || languageOf(course) === chosen);
    return courses.length > 0 ? { ...stream, courses } : [];
  });
  return (
    <div className={classes.streams}>
      {languages.length > 0 && (
        <div style={{ width: '100%' }}>
          <LanguageButtons
            label={t('Course language')}
            choices={[{ value: '', name: t('All languages') }, ...languages.map((value) => ({ value }))]}
            chosen={chosen}
            onChoose={setFilter}
          />
        </div>
      )}
      {shown.map((stream) => (
        <Stream key={stream.id} stream={stream} showsLanguage={languages.length > 0} />
      ))}
    </div>
  );
}

export function Streams() {
  // Prefetches what the cards need, without waiting for the catalog.
  useMyCertifications();
  useProducts();
  const asked = useParams().streamName?.toLowerCase();
  const known = useCatalog().data?.streams.map(({ name }) => name.toLowerCase());
  if (asked && known && !known.includes(asked)) setPageOutcome({ isNotFound: true });
  const skeleton = (
    <div>
      <Skeleton h={28} w={200} />
      <CardGrid>
        <CardSkeletons />
      </CardGrid>
    </div>
  );
  return (
    <Loaded query={useCatalog()} what={t('the courses')} skeleton={skeleton}>
      {({ streams }) =>
        streams.length === 0 ? (
          <Message
            icon={IconSchool}
            tone="primary"
            title={t('No courses yet')}
            text={t('The first ones are being prepared. Check back soon.')}
          />
        ) : (
          <FilteredStreams streams={streams} />
        )
      }
    </Loaded>
  );
}
