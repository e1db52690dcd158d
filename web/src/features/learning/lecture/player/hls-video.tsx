import { useAtom, useAtomValue } from 'jotai';
import { MediaController } from 'media-chrome/react';
import { useEffect, useState } from 'react';
import type { OpenedItem } from '#shared/learning/items/api';
import { captionsAtom, heightOf, qualityAtom, rateOf, speedAtom, SPEEDS } from '@/lib/preferences';
import { languageName } from '../language-name';
import { type Choice, Controls } from './controls';
import { levelWithin, type PlaybackProps } from './playback';
import { useHls } from './use-hls';
import { usePageHotkeys } from './use-page-hotkeys';
import classes from './player.module.css';

const AUTO = 0;

interface Props extends PlaybackProps {
  url: string;
  captions: OpenedItem['captions'];
  poster?: string;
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

function showCaptions(video: HTMLVideoElement, shown: number) {
  Array.from(video.textTracks).forEach(
    (track, index) => (track.mode = index === shown ? 'showing' : 'disabled'),
  );
}

/** Which track is showing, or -1. Whether one is showing carries over to the next lecture. */
function useCaptions(video: HTMLVideoElement | null) {
  const [wanted, setWanted] = useAtom(captionsAtom);
  const [wantedAtFirst] = useState(wanted);
  const [shown, setShown] = useState(-1);

  useEffect(() => {
    if (!video?.textTracks.length) return undefined;
    const tracks = video.textTracks;
    function follow() {
      const index = Array.from(tracks).findIndex((track) => track.mode === 'showing');
      setShown(index);
      setWanted(index >= 0);
    }
    if (wantedAtFirst) showCaptions(video, 0);
    tracks.addEventListener('change', follow);
    return () => tracks.removeEventListener('change', follow);
  }, [video, wantedAtFirst, setWanted]);

  return shown;
}

export default function HlsVideo({
  url,
  captions,
  poster,
  renew,
  title,
  startAt,
  autoplay,
  seekTo,
  ...on
}: Props) {
  const [controller, setController] = useState<HTMLElement | null>(null);
  const [video, setVideo] = useState<HTMLVideoElement | null>(null);
  const defaults = {
    rate: rateOf(useAtomValue(speedAtom)),
    height: heightOf(useAtomValue(qualityAtom)) ?? AUTO,
  };
  const [playingRate, setPlayingRate] = useState(defaults.rate);
  const [chosenHeight, chooseHeight] = useState<number>();
  const maxHeight = chosenHeight ?? defaults.height;
  const heights = useHls(video, {
    url,
    startAt,
    maxHeight: maxHeight || undefined,
    renew,
    onFailed: on.onFailed,
  });
  const shownCaptions = useCaptions(video);
  usePageHotkeys(controller);

  useEffect(() => {
    if (video) setRate(video, defaults.rate);
  }, [video, defaults.rate]);
  useEffect(() => {
    if (video && seekTo) seek(video, seekTo.seconds);
  }, [video, seekTo]);

  const captionsToggle = {
    on: shownCaptions >= 0,
    toggle: () => video && showCaptions(video, shownCaptions < 0 ? 0 : -1),
  };
  const choices: Choice[] = [
    {
      label: 'Caption language',
      value: Math.max(shownCaptions, 0),
      options: captions.map(({ language }, value) => ({ value, label: language.toUpperCase() })),
      onChange: (index) => video && showCaptions(video, index),
    },
    {
      label: 'Speed',
      value: playingRate,
      // The < and > keys also reach speeds between ours.
      options: [...new Set([...SPEEDS.map(({ rate }) => rate), playingRate])]
        .toSorted((a, b) => a - b)
        .map((value) => ({ value, label: `${value}x` })),
      onChange: (rate) => video && setRate(video, rate),
    },
    {
      label: 'Quality',
      value: maxHeight && (heights[levelWithin(heights, maxHeight)] ?? AUTO),
      options: [AUTO, ...new Set(heights)].map((value) => ({ value, label: value ? `${value}p` : 'Auto' })),
      onChange: chooseHeight,
    },
  ];

  return (
    <MediaController ref={setController} className={classes.controller} tabIndex={-1}>
      {/* oxlint-disable-next-line jsx-a11y/media-has-caption -- The tracks come from a list, which the rule cannot see. */}
      <video
        ref={setVideo}
        slot="media"
        aria-label={title}
        poster={poster?.replace('.480.', '.960.')}
        playsInline
        tabIndex={-1}
        onLoadedMetadata={(event) => autoplay && tryToPlay(event.currentTarget)}
        onTimeUpdate={({ currentTarget }) =>
          currentTarget.readyState > 0 && !currentTarget.ended && on.onTime(currentTarget.currentTime)
        }
        onRateChange={(event) => setPlayingRate(event.currentTarget.playbackRate)}
        onPlay={on.onPlay}
        onPause={({ currentTarget }) => !currentTarget.ended && on.onPause()}
        onEnded={on.onEnded}
        onError={({ target, currentTarget }) =>
          target === currentTarget && heights.length === 0 && on.onFailed()
        }
      >
        {captions.map(({ language, url: src }) => (
          <track key={src} kind="captions" src={src} srcLang={language} label={languageName(language)} />
        ))}
      </video>
      <Controls captions={captions.length > 0 ? captionsToggle : undefined} choices={choices} />
    </MediaController>
  );
}
