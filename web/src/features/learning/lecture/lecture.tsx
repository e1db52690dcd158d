import { Box, Button, Group, Stack, Title } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import {
  type Icon,
  IconAlignLeft,
  IconPencil,
  IconPlayerSkipBack,
  IconPlayerSkipForward,
} from '@tabler/icons-react';
import { lazy, Suspense } from 'react';
import { Link } from 'react-router-dom';
import { useUserId } from '../../../lib/me';
import { useAuthPrompt } from '../../../lib/use-auth-prompt';
import { Later } from '../../../ui/later';
import { useLectureNotes } from '../../notebook/queries';
import { CompleteButton } from '../complete-button';
import { lecturesIn, type Place } from '../course-gate';
import { KIND_ICONS, KIND_NAMES } from '../item-row';
import { Opened } from '../opened-item';
import { useOpenedItem } from '../opening';
import { Trail } from '../trail';
import { useCompletion } from '../use-completion';
import { Player, Still } from './player/player';
import { PLAYER_ID } from './playhead';
import classes from './lecture-page.module.css';

const LectureNotes = lazy(() => import('../../notebook/lecture-notes'));
const MoreMenu = lazy(() => import('./more-menu'));
const Transcript = lazy(() => import('./transcript'));

interface PanelButtonProps {
  label: string;
  icon: Icon;
  isOpen: boolean;
  onClick: () => void;
}

function PanelButton({ label, icon: Symbol, isOpen, onClick }: PanelButtonProps) {
  return (
    <Button
      variant={isOpen ? 'light' : 'default'}
      px="sm"
      aria-expanded={isOpen}
      leftSection={<Symbol size={18} aria-hidden />}
      onClick={onClick}
    >
      {label}
    </Button>
  );
}

export function Lecture({ course, chapter, item }: Place) {
  const completion = useCompletion(item);
  const [showsTranscript, { toggle: toggleTranscript }] = useDisclosure();
  const [showsNotes, { toggle: toggleNotes }] = useDisclosure();
  const signedIn = !!useUserId();
  const { suggest } = useAuthPrompt();
  const noteCount = useLectureNotes(item.id).data?.length;
  // `Opened` does the opening. This only looks on.
  const captions = useOpenedItem(item.id, false).data?.captions ?? [];
  const lectures = lecturesIn(course);
  const index = lectures.indexOf(item);
  const links = [
    { to: lectures[index - 1], label: 'Previous', Symbol: IconPlayerSkipBack },
    { to: lectures[index + 1], label: 'Next lecture', Symbol: IconPlayerSkipForward },
    ...(['notes', 'slides', 'quiz'] as const).map((kind) => ({
      to: chapter.items.find((each) => each.kind === kind),
      label: KIND_NAMES[kind],
      Symbol: KIND_ICONS[kind],
    })),
  ];

  return (
    <Stack gap="sm">
      <div id={PLAYER_ID} className={classes.screen}>
        <Opened item={item} skeleton={<Still lecture={item} />}>
          {(opened, renew) => (
            <Player
              lecture={item}
              opened={opened}
              next={lectures[index + 1]}
              renew={renew}
              onEnded={completion.markQuietly}
            />
          )}
        </Opened>
      </div>
      <div>
        <Trail steps={[course, { name: chapter.name }]} />
        <Group justify="space-between" align="start" wrap="nowrap" gap="xs">
          <Title size="h2" mt={8} miw={0}>
            {item.name}
          </Title>
          <Box miw={44} h={44}>
            {/* Its many small files would queue ahead of the call that opens the lecture. */}
            <Later>
              <Suspense>
                <MoreMenu lecture={item} completion={completion} />
              </Suspense>
            </Later>
          </Box>
        </Group>
      </div>
      <Group gap="xs" className={classes.actions}>
        <CompleteButton completion={completion} />
        {links.map(
          ({ to, label, Symbol }) =>
            to && (
              <Button
                key={label}
                component={Link}
                to={to.path}
                variant="default"
                px="sm"
                leftSection={<Symbol size={18} aria-hidden />}
              >
                {label}
              </Button>
            ),
        )}
        <div className={classes.panels}>
          <PanelButton
            label={noteCount ? `My notes (${noteCount})` : 'My notes'}
            icon={IconPencil}
            isOpen={showsNotes}
            onClick={() => (signedIn ? toggleNotes() : suggest('Login to take notes.'))}
          />
          {captions.length > 0 && (
            <PanelButton
              label="Transcript"
              icon={IconAlignLeft}
              isOpen={showsTranscript}
              onClick={toggleTranscript}
            />
          )}
        </div>
      </Group>
      <Suspense>{signedIn && showsNotes && <LectureNotes course={course} lectureId={item.id} />}</Suspense>
      <Suspense>{showsTranscript && <Transcript captions={captions} />}</Suspense>
    </Stack>
  );
}
