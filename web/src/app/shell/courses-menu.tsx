import { SimpleGrid, Tabs, Text } from '@mantine/core';
import { Link } from 'react-router-dom';
import { t } from '#shared/text/messages';
import { describeContents, useCatalog } from '@/lib/catalog';
import { Loaded } from '@/ui/loaded';
import { PageLoader } from '@/ui/page-loader';
import classes from './menus.module.css';

export default function CoursesMenu() {
  return (
    <Loaded query={useCatalog()} what={t('the courses')} skeleton={<PageLoader height="14rem" />}>
      {({ streams }) =>
        streams.length === 0 ? (
          <Text p="md">{t('No courses have been published yet.')}</Text>
        ) : (
          <Tabs
            orientation="vertical"
            variant="pills"
            defaultValue={streams[0]?.id}
            styles={{ tabLabel: { textAlign: 'left' } }}
            p="xs"
          >
            <Tabs.List aria-label={t('Streams')} w="16rem" className={classes.streams}>
              {streams.map(({ id, name }) => (
                <Tabs.Tab key={id} value={id} mih={44} fw={600}>
                  {name}
                </Tabs.Tab>
              ))}
            </Tabs.List>
            {streams.map(({ id, courses }) => (
              <Tabs.Panel key={id} value={id} pl="md">
                <SimpleGrid cols={4} spacing="xs">
                  {courses.map((course) => (
                    <Link key={course.id} to={course.path} className={classes.course}>
                      <strong>{course.name}</strong>
                      <Text span size="xs" c="dimmed">
                        {describeContents(course)}
                      </Text>
                    </Link>
                  ))}
                </SimpleGrid>
              </Tabs.Panel>
            ))}
          </Tabs>
        )
      }
    </Loaded>
  );
}
