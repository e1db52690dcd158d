import { NativeSelect, Switch } from '@mantine/core';
import { useAtom } from 'jotai';
import { darkThemeAtom, QUALITIES, qualityAtom, speedAtom, SPEEDS } from '@/lib/preferences';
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

export function DarkModeSwitch() {
  const [isOn, setOn] = useAtom(darkThemeAtom);
  return <Toggle label="Dark mode" isOn={isOn} setOn={setOn} />;
}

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
      data={choices.map((choice) => ({ value: String(choice.code), label: choice.label }))}
      value={String(chosen)}
      onChange={(event) => choose(Number(event.currentTarget.value))}
    />
  );
}

export function PlaybackDefaults() {
  return (
    <>
      <Choice label="Default speed" atom={speedAtom} choices={SPEEDS} />
      <Choice label="Default quality" atom={qualityAtom} choices={QUALITIES} />
    </>
  );
}
