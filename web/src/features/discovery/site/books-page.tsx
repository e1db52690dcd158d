import { Accordion, Anchor, Group, NavLink, Paper, Skeleton, Stack, Text, Title } from '@mantine/core';
import { useScrollSpy } from '@mantine/hooks';
import { IconBooks, IconStarFilled } from '@tabler/icons-react';
import type { StreamWithCourses } from '#shared/content/catalog/api';
import type { Book } from '#shared/discovery/site/api';
import { t } from '#shared/text/messages';
import { useCatalog } from '@/lib/catalog';
import { formatCount } from '@/lib/format';
import { useAtLeast } from '@/lib/screen';
import { site } from '@/lib/site';
import { Loaded } from '@/ui/loaded';
import { Emblem } from '@/ui/logo';
import { Message } from '@/ui/message';
import { NotFound } from '@/ui/not-found';
import { Page } from '@/ui/page';
import { useBooks } from './queries';
import classes from './books-page.module.css';

/** Where a heading lands under the header. */
const READING_LINE = 76;

function BookCard({ book: { name, author, cover, rating, ratingCount, url } }: { book: Book }) {
  return (
    <Paper component="article" withBorder radius="lg" p="sm">
      <Group align="start" wrap="nowrap">
        {cover ? (
          <img className={classes.cover} src={cover} alt="" loading="lazy" />
        ) : (
          <span className={classes.cover}>
            <svg viewBox="0 0 40 40" width={44} aria-hidden>
              <Emblem />
            </svg>
          </span>
        )}
        <Stack gap={2} miw={0}>
          <Title order={3}>{name}</Title>
          <Text size="sm" c="dimmed">
            {author}
          </Text>
          {rating !== undefined && (
            <Group gap={4} fz="sm">
              <IconStarFilled size={14} color="var(--mantine-color-orange-6)" title={t('Rating')} />
              {rating.toFixed(1)} {ratingCount && `(${formatCount(ratingCount)})`}
            </Group>
          )}
          {url && (
            <Anchor
              href={url}
              target="_blank"
              rel="noreferrer"
              size="sm"
              fw={600}
              py={12}
              mb={-12}
              aria-label={t('Get the book: {name}', { name })}
            >
              {t('Get the book')}
            </Anchor>
          )}
        </Stack>
      </Group>
    </Paper>
  );
}

function Shelves({ streams, books }: { streams: StreamWithCourses[]; books: Book[] }) {
  const courses = streams.flatMap((stream) => stream.courses);
  const { active } = useScrollSpy({ selector: '[data-shelf]', offset: READING_LINE });
  const onDesktop = useAtLeast('md');
  return (
    <div className={classes.layout}>
      <Paper
        component="nav"
        aria-label={t('Courses with books')}
        withBorder
        radius="lg"
        className={classes.contents}
        style={{ overflowX: 'hidden' }}
      >
        <Accordion
          key={String(onDesktop)}
          multiple
          defaultValue={onDesktop ? streams.map(({ id }) => id) : []}
          mb={-1}
        >
          {streams.map((stream) => (
            <Accordion.Item key={stream.id} value={stream.id}>
              <Accordion.Control>
                <strong>{stream.name}</strong>
              </Accordion.Control>
              <Accordion.Panel>
                {stream.courses.map(({ id, name }) => (
                  <NavLink
                    key={id}
                    href={`#${id}`}
                    label={name}
                    mih={44}
                    bdrs="md"
                    active={id === courses[active]?.id}
                    aria-current={id === courses[active]?.id}
                  />
                ))}
              </Accordion.Panel>
            </Accordion.Item>
          ))}
        </Accordion>
      </Paper>
      <Stack gap="xl">
        {courses.map(({ id, name }) => (
          <section key={id} id={id} aria-label={name} data-shelf>
            <Title order={2}>{name}</Title>
            <div className={classes.books}>
              {books.map((book, place) => book.courseId === id && <BookCard key={place} book={book} />)}
            </div>
          </section>
        ))}
      </Stack>
    </div>
  );
}

const SKELETON = (
  <div className={classes.layout}>
    <Skeleton h={240} />
    <Skeleton h={400} />
  </div>
);

function Books() {
  const [catalog, shelves] = [useCatalog(), useBooks()];

  function render(streams: StreamWithCourses[], books: Book[]) {
    const withBooks = streams
      .map((stream) => ({
        ...stream,
        courses: stream.courses.filter(({ id }) => books.some(({ courseId }) => courseId === id)),
      }))
      .filter(({ courses }) => courses.length > 0);
    return withBooks.length > 0 ? (
      <Shelves streams={withBooks} books={books} />
    ) : (
      <Message
        icon={IconBooks}
        tone="teal"
        title={t('No books yet')}
        text={t("Our teachers' choices for each course will appear here.")}
      />
    );
  }

  return (
    <Page title={t('Recommended books')}>
      <Title mb="md">{t('Recommended books')}</Title>
      <Loaded query={shelves} what={t('the books')} skeleton={SKELETON}>
        {({ books }) => (
          <Loaded query={catalog} what={t('the courses')} skeleton={SKELETON}>
            {({ streams }) => render(streams, books)}
          </Loaded>
        )}
      </Loaded>
    </Page>
  );
}

export default function BooksPage() {
  return site.features.books ? <Books /> : <NotFound />;
}
