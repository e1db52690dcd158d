import { Button, Group, Paper, Stack, Text } from '@mantine/core';
import { IconMath } from '@tabler/icons-react';
import { type ComponentProps, type ReactNode, useDeferredValue, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { MAX_DOUBT_LENGTH } from '#shared/teaching/doubts/rules';
import { t } from '#shared/text/messages';
import { RichText } from '@/features/assessment/questions/rich-text';
import { WritingBox } from '@/ui/writing-box';
import { MATH_KEYS, type MathKey, pressKey } from './math-keys';
import classes from '../doubts.module.css';

const HAS_MARKUP = /[$`\\]|\*\*/;

interface Props extends Omit<ComponentProps<typeof WritingBox>, 'value'> {
  value: string;
  /** Buttons beside the one for symbols. */
  tools?: ReactNode;
}

/** A text box with keys for mathematics, and a preview once there is a formula. */
export function MathBox({ value, onChange, tools, ...textarea }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const [showsKeys, showKeys] = useState(false);
  const previewed = useDeferredValue(value);

  function press(key: MathKey) {
    const box = frame.current?.querySelector('textarea');
    if (!box || box.readOnly) return;
    const { text, start, end } = pressKey(
      { text: value, start: box.selectionStart, end: box.selectionEnd },
      key,
    );
    flushSync(() => onChange(text));
    box.focus();
    box.setSelectionRange(start, end);
  }

  return (
    <Stack gap="xs" ref={frame}>
      <WritingBox
        minRows={3}
        {...textarea}
        value={value}
        error={
          value.length > MAX_DOUBT_LENGTH &&
          t('Too long: {length} of {most} characters', { length: value.length, most: MAX_DOUBT_LENGTH })
        }
        onChange={onChange}
      />
      <Group gap={6}>
        <Button
          variant={showsKeys ? 'light' : 'default'}
          px="xs"
          aria-expanded={showsKeys}
          leftSection={<IconMath size={18} aria-hidden />}
          onClick={() => showKeys(!showsKeys)}
        >
          {t('Maths')}
        </Button>
        {tools}
      </Group>
      {showsKeys && (
        <div className={classes.keys}>
          {MATH_KEYS.map((key) => (
            <Button
              key={key.name}
              variant="default"
              px={0}
              fz="md"
              fw={400}
              aria-label={`${t(key.name)} ${key.sign}`}
              // Taking the focus would close a phone's keyboard.
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => press(key)}
            >
              {key.sign}
            </Button>
          ))}
        </div>
      )}
      {HAS_MARKUP.test(previewed) && previewed.length <= MAX_DOUBT_LENGTH && (
        <Paper bg="var(--color-surface)" p="sm">
          <Text size="xs" fw={700} c="dimmed">
            {t('Preview')}
          </Text>
          <RichText text={previewed} />
        </Paper>
      )}
    </Stack>
  );
}
