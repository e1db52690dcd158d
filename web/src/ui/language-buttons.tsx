import { Button, Group, type GroupProps } from '@mantine/core';
import { nameOfLanguage } from '#shared/text/content-languages';

interface Props extends Pick<GroupProps, 'justify'> {
  label: string;
  /** One without a name is a language's tag, and is named in that language. */
  choices: { value: string; name?: string }[];
  chosen: string;
  onChoose: (value: string) => void;
}

export function LanguageButtons({ label, choices, chosen, onChoose, ...layout }: Props) {
  return (
    <Group component="fieldset" aria-label={label} gap={6} m={0} p={0} bd={0} miw={0} {...layout}>
      {choices.map(({ value, name }) => (
        <Button
          key={value}
          variant={value === chosen ? 'light' : 'default'}
          px="sm"
          aria-pressed={value === chosen}
          lang={name ? undefined : value}
          onClick={() => onChoose(value)}
        >
          {name ?? nameOfLanguage(value, value)}
        </Button>
      ))}
    </Group>
  );
}
