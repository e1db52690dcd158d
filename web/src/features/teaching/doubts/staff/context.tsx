import { Skeleton, Stack, Text, Title } from '@mantine/core';
import { Suspense } from 'react';
import type { DoubtContext, StaffDoubt } from '#shared/teaching/doubts/staff-api';
import { KeyParts } from '@/features/assessment/questions/key-parts';
import { useTranscript } from '@/features/learning/lecture/queries';
import { formatClockTime } from '@/lib/format';
import { lazyPart } from '@/ui/lazy-part';
import { Loaded } from '@/ui/loaded';
import { placeLabel } from '../labels';
import { refOf, useContextOf } from './queries';
import classes from '../doubts.module.css';

const ContextVideo = lazyPart('the lecture', () => import('./context-video'));
const ContextPage = lazyPart('the page', () => import('./context-page'));

/** A student asks a little after what puzzled them. */
const SENTENCES = { before: 3, after: 1 };

const SKELETON = <Skeleton h={240} />;

function NearbyCaptions({ url, seconds }: { url: string; seconds: number }) {
  return (
    <Loaded query={useTranscript(url)} what="the captions" skeleton={<Skeleton h={80} />}>
      {(sentences) => {
        const at = Math.max(
          0,
          sentences.findLastIndex(({ start }) => start <= seconds),
        );
        return sentences
          .slice(Math.max(0, at - SENTENCES.before), at + SENTENCES.after + 1)
          .map((sentence, key) => (
            <Text key={key} size="sm" {...(sentence === sentences[at] ? { fw: 600 } : { c: 'dimmed' })}>
              {formatClockTime(sentence.start)} {sentence.text}
            </Text>
          ));
      }}
    </Loaded>
  );
}

interface Props {
  doubt: StaffDoubt;
  context: DoubtContext;
  renew: () => Promise<unknown>;
}

function Content({ doubt: { place, where, isHeld }, context, renew }: Props) {
  const { question, url, youtubeId, captions: [captions] = [] } = context;
  const { seconds = context.startSeconds ?? 0, page = 1 } = place;
  if (question)
    return (
      <>
        <KeyParts question={question} />
        {question.options && !question.keepOrder && (
          <Text size="sm" c="dimmed">
            Students may see the options in another order, so name one by its text and not its letter.
          </Text>
        )}
      </>
    );
  if (url && where.kind !== 'lecture') return <ContextPage url={url} page={page} renew={renew} />;
  if (!url && !youtubeId)
    return (
      <Text c="dimmed">{isHeld ? 'The question is hidden for now.' : 'It is no longer published.'}</Text>
    );
  return (
    <>
      {url ? (
        <ContextVideo url={url} seconds={seconds} renew={renew} />
      ) : (
        <iframe
          title={where.name}
          className={classes.screen}
          sandbox="allow-scripts allow-same-origin allow-presentation"
          allowFullScreen
          src={`https://www.youtube-nocookie.com/embed/${youtubeId}?start=${seconds}&rel=0`}
        />
      )}
      {captions && <NearbyCaptions url={captions.url} seconds={seconds} />}
    </>
  );
}

/** What the student was looking at. */
export function Context({ doubt }: { doubt: StaffDoubt }) {
  const query = useContextOf(refOf(doubt));
  return (
    <Stack component="section" aria-label="What it is about" gap="xs" miw={0}>
      <div className="breakable">
        <Text size="xs" c="dimmed">
          {doubt.where.courseName}
        </Text>
        <Title order={3}>{placeLabel(doubt)}</Title>
      </div>
      <Loaded query={query} what="what it is about" skeleton={SKELETON}>
        {(context) => (
          <Suspense fallback={SKELETON}>
            <Content doubt={doubt} context={context} renew={query.refetch} />
          </Suspense>
        )}
      </Loaded>
    </Stack>
  );
}
