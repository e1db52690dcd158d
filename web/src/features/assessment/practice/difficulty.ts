import { msg, t } from '#shared/text/messages';

const USUAL = [msg('Easy'), msg('Medium'), msg('Hard')];

/** A difficulty is the author's own word. The usual three are translated. */
export const nameDifficulty = (word: string) =>
  USUAL.filter((usual) => usual.toLowerCase() === word.toLowerCase()).map((usual) => t(usual))[0] ?? word;
