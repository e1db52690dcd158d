import { NativeSelect, type NativeSelectProps } from '@mantine/core';
import { nameOfLanguage } from '#shared/text/content-languages';
import { COMMON_LANGUAGES, readLanguage } from '#shared/text/read-language';

const LETTERS = 'abcdefghijklmnopqrstuvwxyz'.split('');

/** India's languages that have no code of two letters. */
const LONGER_CODES = ['bho', 'brx', 'doi', 'kok', 'mai', 'mni', 'sat'];

/** Codes that browsers name as they do `bho` and `ak`. */
const ALIASES = ['bh', 'tw'];

const OTHERS = [
  ...LETTERS.flatMap((first) => LETTERS.map((second) => first + second)),
  ...LONGER_CODES,
].filter((tag) => ![...COMMON_LANGUAGES, ...ALIASES].includes(tag) && readLanguage(tag) === tag);

const toOption = (value: string) => ({ value, label: nameOfLanguage(value) });

export function LanguageSelect(props: NativeSelectProps) {
  const chosen = String(props.value);
  const others = [...new Set([...OTHERS, ...(COMMON_LANGUAGES.includes(chosen) ? [] : [chosen])])];
  const items = others.map(toOption).toSorted((a, b) => a.label.localeCompare(b.label));
  return <NativeSelect data={[...COMMON_LANGUAGES.map(toOption), { group: 'Others', items }]} {...props} />;
}
