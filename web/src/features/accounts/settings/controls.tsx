import { NativeSelect, Switch } from '@mantine/core';
import { useAtom, useAtomValue } from 'jotai';
import { LANGUAGES } from '#catalogues';
import { t } from '#shared/text/messages';
import { chooseLanguage, translatorAtom } from '@/lib/language';
import { notifyFailure } from '@/lib/notify';
import {
  audioOnlyAtom,
  autoplayNextAtom,
  darkThemeAtom,
  dataSaverAtom,
  QUALITIES,
  qualityAtom,
  speedAtom,
  SPEEDS,
} from '@/lib/preferences';
import classes from './controls.module.css';

export function Toggle({
  label,
  isOn,
  setOn,
}: {
  label: string;
  isOn: boolean;
  setOn: (isOn: boolean) => void;
}) {
  return (
    <Switch
      label={label}
      labelPosition="left"
      color="teal"
      classNames={{ body: classes.row, labelWrapper: classes.label, label: classes.label }}
      checked={isOn}
      onChange={(event) => setOn(event.currentTarget.checked)}
    />
  );
}

function StoredToggle({ label, atom }: { label: string; atom: typeof darkThemeAtom }) {
  const [isOn, setOn] = useAtom(atom);
  return <Toggle label={label} isOn={isOn} setOn={setOn} />;
}

export const DarkModeSwitch = () => <StoredToggle label={t('Dark mode')} atom={darkThemeAtom} />;

interface ChoiceProps {
  label: string;
  atom: typeof speedAtom;
  choices: { code: number; label: string }[];
}

function Choice({ label, atom, choices }: ChoiceProps) {
  const [chosen, choose] = useAtom(atom);
  return (
    <NativeSelect
      label={label}
      classNames={{ root: classes.row, label: classes.label, wrapper: classes.select }}
      data={choices.map((choice) => ({ value: String(choice.code), label: t(choice.label) }))}
      value={String(chosen)}
      onChange={(event) => choose(Number(event.currentTarget.value))}
    />
  );
}

export function LanguageChoice() {
  const { language } = useAtomValue(translatorAtom);
  return (
    LANGUAGES.length > 1 && (
      <NativeSelect
        label={t('Language')}
        classNames={{ root: classes.row, label: classes.label, wrapper: classes.select }}
        data={LANGUAGES.map(({ code, name }) => ({ value: code, label: name }))}
        value={language}
        onChange={({ target }) => void chooseLanguage(target.value).catch(notifyFailure)}
      />
    )
  );
}

export function PlaybackDefaults() {
  return (
    <>
      <Choice label={t('Default speed')} atom={speedAtom} choices={SPEEDS} />
      <Choice label={t('Default quality')} atom={qualityAtom} choices={QUALITIES} />
      <StoredToggle label={t('Data saver')} atom={dataSaverAtom} />
      <StoredToggle label={t('Audio only')} atom={audioOnlyAtom} />
      <StoredToggle label={t('Play the next lecture by itself')} atom={autoplayNextAtom} />
    </>
  );
}
