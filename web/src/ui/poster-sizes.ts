import { POSTER_SIZES } from '#shared/content/media/keys';

/** Values for a poster's `sizes` attribute. */
export const POSTER_WIDTHS = {
  card: '240px',
  course: '(min-width: 60em) 360px, 90vw',
  player: '960px',
};

export const largestPoster = (src: string) => src.replace('.480.', `.${POSTER_SIZES[2]}.`);

export const posterSrcSet = (src: string) =>
  src.startsWith('/poster/')
    ? POSTER_SIZES.map((size) => `${src.replace('.480.', `.${size}.`)} ${size}w`).join(', ')
    : undefined;
