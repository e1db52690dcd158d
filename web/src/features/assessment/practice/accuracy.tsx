import { RingProgress, Text } from '@mantine/core';

export const toPercent = (share: number) => Math.round(100 * share);

export const colorOf = (accuracy: number) =>
  accuracy < 0.5 ? 'red.7' : accuracy < 0.75 ? 'orange.7' : 'teal.7';

export function AccuracyRing({ accuracy }: { accuracy?: number }) {
  return (
    <RingProgress
      size={96}
      thickness={8}
      flex="none"
      rootColor="var(--color-line)"
      sections={accuracy ? [{ value: toPercent(accuracy), color: colorOf(accuracy) }] : []}
      label={
        <Text ta="center" fw={700}>
          {accuracy === undefined ? '–' : `${toPercent(accuracy)}%`}
        </Text>
      }
    />
  );
}
