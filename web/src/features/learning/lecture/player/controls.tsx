import { IconBadgeCc, IconBadgeCcFilled } from '@tabler/icons-react';
import {
  MediaControlBar,
  MediaFullscreenButton,
  MediaLoadingIndicator,
  MediaMuteButton,
  MediaPlayButton,
  MediaSeekBackwardButton,
  MediaSeekForwardButton,
  MediaTimeDisplay,
  MediaVolumeRange,
} from 'media-chrome/react';
import { t } from '#shared/text/messages';
import { FillWindowButton } from './fill-window-button';
import { SKIP_SECONDS } from './skip';
import { type PreviewSource, Timeline } from './timeline';
import classes from './player.module.css';

export interface Choice {
  label: string;
  value: number;
  options: { value: number; label: string }[];
  onChange: (value: number) => void;
}

/** The browser's own list fits any screen, full screen included, which a menu inside a small player does not. */
function Select({ label, value, options, onChange }: Choice) {
  return (
    <select
      aria-label={label}
      title={label}
      className={classes.choice}
      value={value}
      onChange={(event) => onChange(Number(event.currentTarget.value))}
      // Tells the player that these keys are not meant for it.
      {...{ keysused: 'ArrowUp ArrowDown ArrowLeft ArrowRight Space' }}
    >
      {options.map((option) => (
        <option key={option.value} value={option.value}>
          {option.label}
        </option>
      ))}
    </select>
  );
}

interface Toggle {
  on: boolean;
  toggle: () => void;
}

/** media-chrome's own button gives screen readers a state that its role does not allow. */
function CaptionsButton({ on, toggle }: Toggle) {
  const Symbol = on ? IconBadgeCcFilled : IconBadgeCc;
  return (
    <button
      type="button"
      className={classes.choice}
      aria-label={t('Captions')}
      title={t('Captions')}
      aria-pressed={on}
      onClick={toggle}
      {...{ keysused: 'Space' }}
    >
      <Symbol size={28} stroke={1.5} display="block" style={{ margin: 'auto' }} aria-hidden />
    </button>
  );
}

interface Props {
  captions?: Toggle;
  choices: Choice[];
  preview?: PreviewSource;
  isMarked: boolean;
}

export function Controls({ captions, choices, preview, isMarked }: Props) {
  return (
    <>
      <MediaLoadingIndicator slot="centered-chrome" noAutohide style={{ position: 'absolute' }} />
      <MediaPlayButton slot="centered-chrome" className={classes.bigPlay} />
      <Timeline preview={preview} />
      <MediaControlBar className={classes.bar}>
        <MediaPlayButton />
        <MediaSeekBackwardButton seekOffset={SKIP_SECONDS} className={classes.roomy} />
        <MediaSeekForwardButton seekOffset={SKIP_SECONDS} className={classes.roomy} />
        <MediaMuteButton className={classes.roomy} />
        <MediaVolumeRange className={classes.roomy} />
        <MediaTimeDisplay showDuration noToggle />
        <span className={classes.spacer} />
        {captions && <CaptionsButton {...captions} />}
        {choices.map((choice) => choice.options.length > 1 && <Select key={choice.label} {...choice} />)}
        {isMarked && !document.fullscreenEnabled ? <FillWindowButton /> : <MediaFullscreenButton />}
      </MediaControlBar>
    </>
  );
}
