import { IconHeadphones } from '@tabler/icons-react';
import { useAtomValue } from 'jotai';
import { MediaController } from 'media-chrome/react';
import { useEffect, useRef, useState } from 'react';
import type { OpenedItem } from '#shared/learning/items/api';
import { t } from '#shared/text/messages';
import { onPauseRequest } from '@/features/learning/items/playhead';
import { isAudioOnDevice } from '@/lib/offline/downloaded-media';
import { rateOf, speedAtom, SPEEDS } from '@/lib/preferences';
import { largestPoster } from '@/ui/poster-sizes';
import { languageName } from '../language-name';
import { type Choice, Controls } from './controls';
import { DoubleTap } from './double-tap';
import { type PlaybackProps } from './playback';
import { translateControls } from './translate-controls';
import { showCaptions, useCaptions } from './use-captions';
import { useChapterTrack } from './use-chapter-track';
import { useHls } from './use-hls';
import { type NowPlaying, useMediaSession } from './use-media-session';
import { usePageHotkeys } from './use-page-hotkeys';
import { useQuality } from './use-quality';
import type { VideoKey } from './video-key';
import { Watermark } from './watermark';
import classes from './player.module.css';

interface Props extends PlaybackProps, NowPlaying, Pick<OpenedItem, 'captions' | 'chapterMarks'> {
  url: string;
  videoKey?: VideoKey;
  /** With one, the picture may not be shown anywhere outside the player. */
  watermark?: string;
  renew: () => Promise<unknown>;
}

/** A browser may block autoplay with sound before a user gesture. The play button still works. */
const tryToPlay = (video: HTMLVideoElement) => void video.play().catch(() => undefined);

function setRate(video: HTMLVideoElement, rate: number) {
  video.playbackRate = video.defaultPlaybackRate = rate;
}

function seek(video: HTMLVideoElement, seconds: number) {
  video.currentTime = seconds;
  tryToPlay(video);
}

export default function HlsVideo(props: Props) {
  const { url, videoKey, captions, poster, renew, title, seekTo, watermark, ...on } = props;
  const isMarked = !!watermark;
  const [controller, setController] = useState<HTMLElement | null>(null);
  const [video, setVideo] = useState<HTMLVideoElement | null>(null);
  const [labelLanguage] = useState(translateControls);
  const [duration, setDuration] = useState(0);
  const [ratio, setRatio] = useState(16 / 9);
  // The source changes for audio only, and when a protected copy takes over. Playback goes on as it was.
  const resume = useRef({ seconds: props.startAt, isPlaying: props.autoplay });
  const usualRate = rateOf(useAtomValue(speedAtom));
  const [playingRate, setPlayingRate] = useState(usualRate);
  const { wanted, choiceAmong } = useQuality();
  const renditions = useHls(video, {
    ...wanted,
    url,
    videoKey,
    startAt: () => resume.current.seconds,
    renew,
    onFailed: on.onFailed,
  });
  const isListening = (wanted.audioOnly && renditions.hasAudioOnly) || isAudioOnDevice(url);
  const shownCaptions = useCaptions(video);
  useChapterTrack(video, props.chapterMarks, duration);
  useMediaSession(video, props);
  usePageHotkeys(controller);

  useEffect(() => {
    if (video) setRate(video, usualRate);
  }, [video, usualRate]);
  useEffect(() => {
    if (video && seekTo) seek(video, seekTo.seconds);
  }, [video, seekTo]);
  useEffect(() => onPauseRequest(() => video?.pause()), [video]);

  const captionsToggle = {
    on: shownCaptions >= 0,
    toggle: () => video && showCaptions(video, shownCaptions < 0 ? 0 : -1),
  };
  const choices: Choice[] = [
    {
      label: t('Caption language'),
      value: Math.max(shownCaptions, 0),
      options: captions.map(({ language }, value) => ({ value, label: language.toUpperCase() })),
      onChange: (index) => video && showCaptions(video, index),
    },
    {
      label: t('Speed'),
      value: playingRate,
      // The < and > keys also reach speeds between ours.
      options: [...new Set([...SPEEDS.map(({ rate }) => rate), playingRate])]
        .toSorted((a, b) => a - b)
        .map((value) => ({ value, label: `${value}x` })),
      onChange: (rate) => video && setRate(video, rate),
    },
    choiceAmong(renditions),
  ];

  return (
    <MediaController ref={setController} lang={labelLanguage} className={classes.controller} tabIndex={-1}>
      {/* oxlint-disable-next-line jsx-a11y/media-has-caption -- The tracks come from a list, which the rule cannot see. */}
      <video
        ref={setVideo}
        slot="media"
        aria-label={title}
        poster={poster && largestPoster(poster)}
        playsInline
        disablePictureInPicture={isMarked}
        disableRemotePlayback={isMarked || undefined}
        tabIndex={-1}
        onContextMenu={(event) => isMarked && event.preventDefault()}
        onLoadedMetadata={({ currentTarget }) => {
          setDuration((known) => known || currentTarget.duration);
          if (resume.current.isPlaying) tryToPlay(currentTarget);
        }}
        onTimeUpdate={({ currentTarget: { readyState, ended, currentTime } }) => {
          if (readyState === 0 || ended) return;
          resume.current.seconds = currentTime;
          on.onTime(currentTime);
        }}
        onResize={({ currentTarget: { videoWidth, videoHeight } }) =>
          videoHeight && setRatio(videoWidth / videoHeight)
        }
        onRateChange={(event) => setPlayingRate(event.currentTarget.playbackRate)}
        onPlay={() => {
          resume.current.isPlaying = true;
          on.onPlay();
        }}
        onPause={({ currentTarget }) => {
          resume.current.isPlaying = false;
          if (!currentTarget.ended) on.onPause();
        }}
        onEnded={() => {
          // The end screen is outside the element that goes full screen.
          if (document.fullscreenElement) void document.exitFullscreen();
          on.onEnded();
        }}
        onError={({ target, currentTarget }) =>
          target === currentTarget && renditions.heights.length === 0 && on.onFailed()
        }
      >
        {captions.map(({ language, url: src }) => (
          <track key={language} kind="captions" src={src} srcLang={language} label={languageName(language)} />
        ))}
      </video>
      {isListening && (
        <p className={classes.listening} {...{ noautohide: '' }}>
          <IconHeadphones size={18} aria-hidden /> {t('Audio only')}
        </p>
      )}
      {watermark && <Watermark text={watermark} ratio={ratio} />}
      <DoubleTap video={video} />
      <Controls
        captions={captions.length > 0 ? captionsToggle : undefined}
        choices={choices}
        preview={wanted.savesData || wanted.audioOnly || isListening ? undefined : { url, videoKey }}
        isMarked={isMarked}
      />
    </MediaController>
  );
}
