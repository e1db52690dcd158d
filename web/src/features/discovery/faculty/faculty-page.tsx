import { Title } from '@mantine/core';
import { IconChalkboard } from '@tabler/icons-react';
import { Loaded } from '@/ui/loaded';
import { Message } from '@/ui/message';
import { Page } from '@/ui/page';
import { FACULTY_SKELETON, FacultyGrid } from './faculty-grid';
import { useFaculty } from './queries';

export default function FacultyPage() {
  return (
    <Page title="Faculty">
      <Title mb="md">Faculty</Title>
      <Loaded query={useFaculty()} what="the faculty" skeleton={FACULTY_SKELETON}>
        {({ faculty }) =>
          faculty.length > 0 ? (
            <FacultyGrid faculty={faculty} />
          ) : (
            <Message
              icon={IconChalkboard}
              tone="teal"
              title="No teachers yet"
              text="They will appear here with their first courses."
            />
          )
        }
      </Loaded>
    </Page>
  );
}
