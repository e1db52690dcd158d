import type { TextFormat } from '#shared/text/formats';
import { t } from '#shared/text/messages';
import { RichText } from './rich-text';
import classes from './question.module.css';

interface Props {
  passage?: string;
  passageFormat?: TextFormat;
  isFolded?: boolean;
}

/** A long passage scrolls in its own box, so that its question stays in sight on a phone. */
export function Passage({ passage, passageFormat, isFolded }: Props) {
  if (!passage) return null;
  return (
    <details className={classes.passage} open={!isFolded}>
      <summary>{t('Passage')}</summary>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- The keyboard must be able to scroll it. */}
      <div tabIndex={0}>
        <RichText text={passage} format={passageFormat} />
      </div>
    </details>
  );
}
