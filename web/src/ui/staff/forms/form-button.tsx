import { Button, type ButtonProps } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { FormDialog, type FormProps } from './fields-form';

interface Props<Saved> extends FormProps<Saved>, Pick<ButtonProps, 'variant'> {
  label: string;
  /** Distinguishes the button from others with the same label. */
  about?: string;
}

/** A button that opens a form. */
export function FormButton<Saved>({ label, about, variant = 'default', ...form }: Props<Saved>) {
  const [isOpen, { open, close }] = useDisclosure();
  const title = about ? `${label}: ${about}` : label;
  return (
    <>
      <Button variant={variant} px="sm" flex="none" aria-label={title} onClick={open}>
        {label}
      </Button>
      {isOpen && <FormDialog title={title} onClose={close} {...form} />}
    </>
  );
}
