import { msg, t } from '#shared/text/messages';

const USUAL = [msg('Easy'), msg('Medium'), msg('Hard')];

/** A difficulty is the author's own word. The usual three are translated. */
export function nameDifficulty(word: string) {
  const usual = USUAL.find((each) => each.toLowerCase() === word.toLowerCase());
  return usual ? t(usual) : word;
}
